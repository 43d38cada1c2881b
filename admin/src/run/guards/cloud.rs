//! What the sandbox stands in for, and a cloud must really have.

use anyhow::Result;
use engine::state::PROVIDER_PREFIX;
use serde_json::Value;
use utils::program::Source;
use utils::{Problem, Problems, StackId};

use crate::Catalog;
use crate::config::{set_command, short_key};
use crate::planner::pins::{self, Pin};
use crate::run::Session;
use crate::sync::StackFile;

pub(in crate::run) fn example_values(catalog: &Catalog, id: &StackId) -> Vec<Problem> {
    let refusal = |key: &String| {
        let usage = catalog.rendered(id).and_then(|stack| stack.example_usages.get(key));
        let problem = Problem::new(format!("`{}` still has its example value", short_key(id.project(), key)));
        problem.hint(set_command(id, key, usage.map_or("VALUE", String::as_str)))
    };
    catalog.snapshot(id).iter().flat_map(|snapshot| &snapshot.program.examples).map(refusal).collect()
}

impl Session<'_> {
    pub(super) fn unfit_for_the_cloud(&self, id: &StackId) -> Result<Vec<Problem>> {
        if self.target.is_sandbox() {
            return Ok(Vec::new());
        }
        let program = &self.catalog.snapshot(id)?.program;
        let file = StackFile::load(&self.target.stack_file(id))?;
        let mut problems = example_values(&self.catalog, id);
        for key in program.secrets.iter().filter(|key| !file.may_provide(key)) {
            let mut problem =
                Problem::new(format!("the secret `{}` is not set", short_key(id.project(), key)));
            problem.location = self.catalog.origin(id, &Source::Secret(key.clone()));
            problems.push(problem.hint(set_command(id, key, "--secret")));
        }
        let params = self.params(id, self.deployed(id)?.as_deref())?;
        for name in program.params.iter().filter(|name| !params.contains_key(*name)) {
            let problem = Problem::new(format!("the parameter `{name}` has no value yet"));
            problems.push(problem.hint(format!("add --set {name}=VALUE; later deploys keep it")));
        }
        if self.catalog.workspace.is_protected(id) {
            for pin in [&pins::AWS, &pins::AZURE] {
                problems.extend(self.unpinned(id, pin, &file)?);
            }
        }
        let mut problems: Vec<_> = problems.into_iter().map(|problem| problem.in_stack(id)).collect();
        problems.extend(self.target.check_passphrase(id).err().iter().flat_map(Problems::of));
        Ok(problems)
    }

    fn unpinned(&self, id: &StackId, pin: &Pin, file: &StackFile) -> Result<Vec<Problem>> {
        let snapshot = self.catalog.snapshot(id)?;
        let (resources, key) = (&snapshot.program.resources, pin.key());
        let mut problems = Vec::new();

        let is_blank =
            |value: &Value| value.as_str() == Some("") || value.as_array().is_some_and(Vec::is_empty);
        let pinned = snapshot.config.get(&key).is_some_and(|value| !is_blank(value))
            || file.secrets().contains_key(&key);
        if !pinned && pin.places_a_resource(&snapshot.program) {
            let problem = Problem::new(format!("a protected environment must pin its account with `{key}`"));
            problems.push(problem.hint(pin.command(id.env())));
        }

        let provider = format!("{PROVIDER_PREFIX}{}", pin.package);
        for (name, resource) in resources.iter().filter(|(_, it)| it.token == provider) {
            if !resource.sent_inputs()?.contains_key(pin.name) {
                let problem = Problem::new(format!(
                    "the provider `{name}` of a protected environment must pin its account"
                ));
                let hint =
                    format!("set its `{}`; an explicit provider does not read the stack's config", pin.name);
                problems.push(problem.hint(hint));
            }
        }
        Ok(problems)
    }
}
