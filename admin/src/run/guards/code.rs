//! Whether the code, its config and the command's flags are fit to deploy.

use anyhow::Result;
use engine::value::is_within;
use utils::program::Source;
use utils::{Problem, Problems, StackId};

use crate::Plan;
use crate::run::Session;
use crate::sync::StackFile;

/// For each provider, the config key that ties it to one account.
const ACCOUNT_PINS: [(&str, &str, &str); 2] = [
    ("aws", "allowedAccountIds", "'[\"ACCOUNT_ID\"]' --yaml"),
    ("azure-native", "subscriptionId", "SUBSCRIPTION_ID"),
];

impl Session<'_> {
    /// A `--set` or `--replace` that no stack of the plan takes.
    pub(super) fn unknown_requests(&self, plan: &Plan) -> Result<Vec<Problem>> {
        let (mut params, mut resources) = (Vec::new(), Vec::new());
        for id in plan.ids() {
            params.extend(&self.catalog.snapshot(id)?.program.params);
            if let Some(state) = self.deployed(id)?.filter(|_| !self.options.replace.is_empty()) {
                resources.extend(state.declared().map(|resource| (id, resource.name().to_owned())));
            }
        }
        let mut problems = Vec::new();
        for name in self.options.params.keys().filter(|name| !params.contains(name)) {
            let problem = Problem::new(format!("no selected stack has a parameter `{name}`"));
            problems.push(problem.suggest(name, &params, "a stack declares one with `stack.param(…)`"));
        }
        for request in &self.options.replace {
            let found: Vec<_> =
                resources.iter().filter(|(id, name)| self.asks_to_replace(request, id, name)).collect();
            match found[..] {
                [] => {
                    let problem =
                        Problem::new(format!("no selected stack has a deployed resource `{request}`"));
                    let names = resources.iter().map(|(_, name)| name);
                    problems.push(problem.suggest(
                        request,
                        names,
                        "use its name as `cargo xtask show STACK` gives it",
                    ));
                }
                [(first, name), (second, _), ..] if first != second && name == request => {
                    let problem =
                        Problem::new(format!("both `{first}` and `{second}` have a resource `{name}`"));
                    problems.push(problem.hint(format!("name the stack too: --replace {first}:{name}")));
                }
                _ => {}
            }
        }
        Ok(problems)
    }

    /// What the sandbox stands in for, and a cloud must really have.
    pub(super) fn unfit_for_the_cloud(&self, id: &StackId) -> Result<Vec<Problem>> {
        if self.target.is_sandbox() {
            return Ok(Vec::new());
        }
        let program = &self.catalog.snapshot(id)?.program;
        let short = |key: &'_ str| key.strip_prefix(&format!("{}:", id.project())).unwrap_or(key).to_owned();
        let mut problems = Vec::new();
        for key in program.examples.iter().map(|key| short(key)) {
            let problem = Problem::new(format!("`{key}` still has its example value"));
            problems.push(problem.hint(format!("cargo xtask config set {key} VALUE --stack {id}")));
        }
        let secrets = StackFile::load(&self.target.stack_file(id))?;
        let is_set = |key: &&String| {
            secrets.imports_environments() || secrets.secrets().keys().any(|path| is_within(path, key))
        };
        for key in program.secrets.iter().filter(|key| !is_set(key)) {
            let mut problem = Problem::new(format!("the secret `{}` is not set", short(key)));
            problem.location = self
                .catalog
                .rendered(id)
                .and_then(|it| it.origins.get(&Source::Secret(key.clone()).to_string()).cloned());
            problems
                .push(problem.hint(format!("cargo xtask config set {} --secret --stack {id}", short(key))));
        }
        let params = self.params(id, self.deployed(id)?.as_deref())?;
        for name in program.params.iter().filter(|name| !params.contains_key(*name)) {
            let problem = Problem::new(format!("the parameter `{name}` has no value yet"));
            problems.push(problem.hint(format!("add --set {name}=VALUE; later deploys keep it")));
        }
        problems.extend(self.unpinned_accounts(id, &secrets)?);
        let mut problems: Vec<_> = problems.into_iter().map(|problem| problem.in_stack(id)).collect();
        problems.extend(self.target.check_passphrase(id).err().iter().flat_map(Problems::of));
        Ok(problems)
    }

    /// Without a pin, the wrong credentials would deploy production into another account.
    fn unpinned_accounts(&self, id: &StackId, file: &StackFile) -> Result<Vec<Problem>> {
        let snapshot = self.catalog.snapshot(id)?;
        let program = &snapshot.program;
        let mut problems = Vec::new();
        for (package, key, example) in ACCOUNT_PINS.iter().filter(|_| self.catalog.workspace.is_protected(id))
        {
            let full_key = format!("{package}:{key}");
            let is_blank = |value: &serde_json::Value| {
                value.as_str() == Some("") || value.as_array().is_some_and(Vec::is_empty)
            };
            let pinned = snapshot.config.get(&full_key).is_some_and(|value| !is_blank(value))
                || file.secrets().contains_key(&full_key);
            let prefix = format!("{package}:");
            let by_default = program
                .resources
                .values()
                .any(|it| !it.component && it.provider.is_none() && it.token.starts_with(&prefix));
            if by_default && !pinned {
                let problem =
                    Problem::new(format!("a protected environment must pin its account with `{full_key}`"));
                problems.push(
                    problem.hint(format!("cargo xtask config set {full_key} {example} --env {}", id.env())),
                );
            }
            let provider = format!("{}{package}", engine::state::PROVIDER_PREFIX);
            for (name, resource) in program.resources.iter().filter(|(_, it)| it.token == provider) {
                if !resource.sent_inputs()?.contains_key(*key) {
                    let problem = Problem::new(format!(
                        "the provider `{name}` of a protected environment must pin its account"
                    ));
                    problems.push(problem.hint(format!(
                        "set its `{key}`; an explicit provider does not read the stack's config"
                    )));
                }
            }
        }
        Ok(problems)
    }

    pub(super) fn unreviewed(&self, id: &StackId) -> Result<Option<Problem>> {
        Ok((self.is_protected(id)? && !self.catalog.equals_its_snapshot(id)).then(|| {
            Problem::new(
                "it differs from its snapshot, and a protected environment deploys only what was reviewed",
            )
            .in_stack(id)
            .hint("accept the change with `cargo xtask snapshot`, and have it reviewed")
        }))
    }
}
