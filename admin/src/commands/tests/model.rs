//! A model of Pulumi over one backend and one cloud. It keeps the engine's order: resources, the receipt, the
//! deletes, and last the exports. A change of the input `name` replaces a resource.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use anyhow::{Result, bail, ensure};
use engine::host::{Scope, evaluate};
use engine::receipt::Registered;
use engine::record::{self, MARKER_TYPE, RECEIPT_TYPE, ReadValues};
use engine::state::{REFERENCE_TYPE, ROOT_TYPE, StateResource, reference_name, referenced_exports};
use engine::{Op, Outcome, Properties, PropertyChange, State, Step, Value, urn};
use parking_lot::Mutex;
use utils::StackId;
use utils::internal::PropertyPath;
use utils::program::{Alias, Resource, Source, package_of};

use crate::executor::{Engine, MayDelete, Stage};
use crate::planner::deployed::{Ancestry, Deployed, LockHolder, Unreadable};
use crate::planner::facts::{Facts, Stack};
use crate::planner::update::Intent;
use crate::report::Transfer;
use crate::state::Reach;

#[derive(Default)]
pub struct Model(pub Mutex<Inner>);

#[derive(Default)]
pub struct Inner {
    pub states: BTreeMap<String, State>,
    pub unreadable: BTreeSet<String>,
    pub locks: BTreeMap<StackId, Vec<LockHolder>>,
    pub commits: BTreeMap<String, Ancestry>,
    /// By id: the stack that made each resource, and its inputs.
    pub cloud: BTreeMap<String, (String, Properties)>,
    /// What was done to the cloud, as `create a-dev/thing`.
    pub journal: Vec<String>,
    /// Each run of the engine, as `preview a-dev`.
    pub runs: Vec<String>,
    /// The deletes of resources that another stack's resource was using.
    pub deleted_in_use: Vec<String>,
    /// An operation, as the journal or `runs` would have it, that fails.
    pub failing: Option<String>,
    /// How many more writes succeed before the run is killed.
    pub writes_left: Option<usize>,
    /// What another run does just before this stack's next update is prepared.
    pub meanwhile: Option<(String, State)>,
    /// The states as the moves that this run has rehearsed will leave them.
    pub rehearsed: BTreeMap<String, State>,
    plans: BTreeMap<String, Vec<Step>>,
    pub serial: usize,
}

/// One preview or update of one stack.
struct Run<'a> {
    model: &'a Model,
    stack: &'a Stack,
    intent: &'a Intent,
    is_preview: bool,
    before: State,
    state: State,
    steps: Vec<Step>,
}

impl Engine for &Model {
    fn read(&self, deployed: &mut Deployed, stacks: &[&Stack], reach: Reach) -> Result<()> {
        let inner = self.0.lock();
        (deployed.locks, deployed.commits) = (inner.locks.clone(), inner.commits.clone());
        for stack in stacks {
            let states = deployed.backends.entry(stack.backend.clone()).or_default();
            let mut names = vec![stack.id.to_string()];
            names.extend(stack.program().reads.keys().filter(|_| reach == Reach::Upstreams).cloned());
            names.extend(
                inner.states.keys().chain(&inner.unreadable).filter(|_| reach == Reach::Backend).cloned(),
            );
            states.is_whole |= reach == Reach::Backend;
            names.retain(|name| !states.has(name));
            for name in names {
                let error =
                    inner.unreadable.contains(&name).then(|| Unreadable(format!("`{name}` is damaged")));
                states.insert(&name, error.map_or_else(|| Ok(inner.states.get(&name).cloned()), Err));
            }
        }
        Ok(())
    }

    fn preview(&self, stack: &Stack, _: Option<&State>, intent: &Intent, _: bool) -> Result<Outcome> {
        let outcome = Run::new(self, stack, intent, true).outcome(&|_| true);
        self.0.lock().plans.insert(stack.id.to_string(), outcome.steps.clone());
        Ok(outcome)
    }

    fn update(
        &self,
        stack: &Stack,
        _: Option<&State>,
        intent: &Intent,
        may_delete: MayDelete<'_>,
    ) -> Result<Outcome> {
        let outcome = Run::new(self, stack, intent, false).outcome(may_delete);
        let mut inner = self.0.lock();
        if let Some((name, state)) = inner.meanwhile.take() {
            inner.states.insert(name, state);
        }
        Ok(outcome)
    }

    fn read_back(&self, _: &Stack, _: &State) -> Result<()> {
        unreachable!("no step of the model is half applied")
    }

    fn retain(&self, stack: &Stack, urns: &[String]) -> Result<()> {
        let mut inner = self.0.lock();
        let resources = &mut inner.states.get_mut(&stack.id.to_string()).unwrap().resources;
        resources.iter_mut().for_each(|it| it.retain_on_delete |= urns.contains(&it.urn));
        Ok(())
    }

    fn create(&self, stack: &Stack) -> Result<()> {
        self.0.lock().states.entry(stack.id.to_string()).or_default();
        Ok(())
    }

    fn transfer(&self, facts: &Facts, transfer: &Transfer, stage: Stage) -> Result<Vec<(String, State)>> {
        self.0.lock().transfer(facts, transfer, stage)
    }

    fn remove(&self, id: &StackId) -> Result<()> {
        self.0.lock().states.remove(&id.to_string());
        Ok(())
    }

    fn log(&self, _: &StackId) -> Option<PathBuf> {
        None
    }
}

impl<'a> Run<'a> {
    fn new(model: &'a Model, stack: &'a Stack, intent: &'a Intent, is_preview: bool) -> Self {
        let before = model.0.lock().state(&stack.id);
        Self { model, stack, intent, is_preview, state: before.clone(), before, steps: Vec::new() }
    }

    fn outcome(mut self, may_delete: MayDelete<'_>) -> Outcome {
        let ran = self.run(may_delete);
        let errors = ran.as_ref().err().map(ToString::to_string).into_iter().collect();
        let (exports, waits) = ran.map_or((None, false), |(exports, waits)| (Some(exports), waits));
        Outcome { steps: self.steps, errors, exports, waits, ..Outcome::default() }
    }

    fn run(&mut self, may_delete: MayDelete<'_>) -> Result<(Properties, bool)> {
        let (name, program, deploy) = (self.stack.id.to_string(), self.stack.program(), &self.intent.deploy);
        let run = format!("{} {}", if self.is_preview { "preview" } else { "up" }, self.stack.id.name());
        self.model.0.lock().runs.push(run.clone());
        ensure!(self.model.0.lock().failing.as_ref() != Some(&run), "{run} failed");
        let root = name.replace('/', "-");
        let mut kept = BTreeSet::from([self.put(ROOT_TYPE, &root, None)?]);
        let reads = self.read_stacks(&mut kept)?;
        kept.insert(self.put(MARKER_TYPE, record::NAME, Some(record::marker(deploy, &self.before)))?);
        kept.insert(self.put(RECEIPT_TYPE, record::NAME, None)?);

        let mut values: BTreeMap<_, _> =
            reads.iter().map(|(stack, it)| (Source::Stack(stack.clone()), Value::Map(it.clone()))).collect();
        values.extend(
            deploy.params.iter().map(|(name, value)| (Source::Param(name.clone()), value.as_str().into())),
        );
        let (mut registered, preview) = (Registered::default(), self.is_preview);
        let computed = |exprs: &BTreeMap<String, _>, values: &BTreeMap<_, _>| -> Result<Properties> {
            let scope = Scope { values, preview, project_dir: Path::new("") };
            exprs.iter().map(|(key, expr)| Ok((key.clone(), evaluate(expr, &scope)?))).collect()
        };
        for (own, resource) in &program.resources {
            let entry = self.register(own, resource, computed(&resource.inputs, &values)?)?;
            registered.add(&entry.urn, &entry.id, entry.protect, &entry.outputs);
            let id = if entry.id.is_empty() { Value::Unknown } else { entry.id.as_str().into() };
            values.insert(
                Source::Resource(own.clone()),
                Value::Map(entry.outputs.into_iter().chain([("id".into(), id)]).collect()),
            );
            kept.extend([entry.urn, urn::new(&name, &provider_type(resource), "default")]);
        }
        let exports = computed(&program.exports, &values)?;
        let waits = !preview
            && registered.removal(&self.before, program, &exports).is_some_and(|it| !may_delete(&it));
        self.put(RECEIPT_TYPE, record::NAME, Some(registered.receipt(deploy, &reads, &exports, waits)))?;

        let deleted = if waits { Ok(()) } else { self.delete_all_but(&kept) };
        let old = self.before.outputs().clone().into_iter().filter(|_| waits || deleted.is_err());
        self.put(ROOT_TYPE, &root, Some(old.chain(exports.clone()).collect()))?;
        deleted.map(|()| (exports, waits))
    }

    fn read_stacks(&mut self, kept: &mut BTreeSet<String>) -> Result<ReadValues> {
        let mut reads = ReadValues::new();
        for (upstream, read) in &self.stack.program().reads {
            let live =
                self.model.0.lock().states.get(upstream).map(|it| it.outputs().clone()).unwrap_or_default();
            let (given, used) = (
                self.intent.assumed.get(upstream).unwrap_or(&live),
                reads.entry(upstream.clone()).or_default(),
            );
            for export in referenced_exports(read) {
                let copy = [("outputs".to_owned(), Value::Map(live.clone()))].into();
                let urn = self.put(REFERENCE_TYPE, &reference_name(upstream, export), Some(copy))?;
                let reference = self.state.resources.iter_mut().find(|it| it.urn == urn).unwrap();
                reference.id = format!("organization/{upstream}");
                kept.insert(urn);
                match given.get(export).cloned().or(self.is_preview.then_some(Value::Unknown)) {
                    _ if export.is_empty() => {}
                    Some(value) => drop(used.insert(export.to_owned(), value)),
                    None => bail!("`{upstream}` has no deployed export `{export}`"),
                }
            }
        }
        Ok(reads)
    }

    fn register(&mut self, name: &str, resource: &Resource, inputs: Properties) -> Result<StateResource> {
        let (stack, program) = (self.stack.id.to_string(), self.stack.program());
        let urns: Vec<_> = [&Alias::default()]
            .into_iter()
            .chain(&resource.aliases)
            .map(|it| urn::declared(&stack, program, name, it))
            .collect();
        let position = self.state.resources.iter().position(|it| !it.delete && urns.contains(&it.urn));
        let old = position.map(|at| self.state.resources[at].clone());
        let settings = self.stack.snapshot.provider_settings(package_of(&resource.token), None);
        let provider = self.put(&provider_type(resource), "default", None)?;
        let entry = self.state.resources.iter_mut().find(|it| it.urn == provider).unwrap();
        entry.inputs = settings
            .iter()
            .map(|(key, it)| (key.clone(), Value::from_json(&it.to_plain_json().unwrap())))
            .collect();
        let mut new = StateResource {
            urn: urns[0].clone(),
            token: resource.token.clone(),
            custom: true,
            id: old.as_ref().map(|old| old.id.clone()).or(resource.import.clone()).unwrap_or_default(),
            protect: resource.protect,
            retain_on_delete: resource.retain_on_delete,
            provider: format!("{provider}::"),
            import_id: resource.import.clone().unwrap_or_default(),
            outputs: inputs.clone(),
            inputs,
            ..StateResource::default()
        };
        let op = match &old {
            None => Some(if resource.import.is_some() { Op::Import } else { Op::Create }),
            Some(old)
                if old.inputs.get("name") != new.inputs.get("name")
                    || self.intent.replace.contains(&old.urn) =>
            {
                Some(Op::Replace)
            }
            Some(old) => (old.inputs != new.inputs).then_some(Op::Update),
        };
        if let Some(op) = op {
            ensure!(
                op != Op::Replace || !new.protect || old.as_ref().is_some_and(|it| !it.protect),
                "`{name}` is protected"
            );
            let differs =
                |key: &&String| old.as_ref().is_none_or(|old| old.inputs.get(*key) != new.inputs.get(*key));
            let change = |key: &String| PropertyChange {
                path: PropertyPath::of_keys([key]),
                old: None,
                new: None,
                replaces: false,
            };
            let step = Step {
                properties: new.inputs.keys().filter(differs).map(change).collect(),
                former_urn: old.as_ref().map(|old| old.urn.clone()).filter(|urn| *urn != new.urn),
                deletes_first: op == Op::Replace && resource.delete_before_replace,
                ..Step::on(op, &new)
            };
            self.begin(&step)?;
            let mut inner = self.model.0.lock();
            if matches!(op, Op::Create | Op::Replace) {
                inner.serial += 1;
                new.id = if self.is_preview { String::new() } else { format!("<{}>", inner.serial) };
            }
            if !self.is_preview {
                inner.cloud.retain(|id, _| !step.deletes_first || *id != step.id);
                inner.cloud.insert(new.id.clone(), (stack, new.inputs.clone()));
            }
            self.steps.push(step);
        }
        match position {
            Some(at) if op == Some(Op::Replace) && !resource.delete_before_replace => {
                self.state.resources[at].delete = true
            }
            Some(at) => drop(self.state.resources.remove(at)),
            None => {}
        }
        self.state.resources.push(new.clone());
        self.save();
        Ok(new)
    }

    fn delete_all_but(&mut self, kept: &BTreeSet<String>) -> Result<()> {
        let is_doomed = |it: &StateResource| it.delete || !kept.contains(&it.urn);
        // References go after the resources that used them.
        let mut doomed: Vec<_> = self.state.resources.iter().filter(|it| is_doomed(it)).cloned().collect();
        doomed.sort_by_key(|it| !it.custom);
        for old in doomed {
            if old.custom {
                let step = Step::on(Op::Delete, &old);
                let ends_a_replacement = self.steps.iter().any(|it| it.op == Op::Replace && it.id == old.id);
                ensure!(!old.protect || old.delete, "`{}` is protected", old.name());
                self.begin(&step)?;
                let mut inner = self.model.0.lock();
                if !self.is_preview && !old.retain_on_delete {
                    let owner = self.stack.id.to_string();
                    let uses_it =
                        |inputs: &Properties| Value::Map(inputs.clone()).quotes(&old.id.as_str().into());
                    let user =
                        inner.cloud.values().find(|(stack, inputs)| *stack != owner && uses_it(inputs));
                    let violation =
                        user.map(|(user, _)| format!("{owner} deleted {}, which {user} uses", old.name()));
                    inner.deleted_in_use.extend(violation);
                    inner.cloud.remove(&old.id);
                }
                self.steps.extend((!ends_a_replacement).then_some(step));
            } else {
                self.spend_a_write()?;
            }
            self.state.resources.retain(|it| (&it.urn, &it.id) != (&old.urn, &old.id));
            self.save();
        }
        Ok(())
    }

    /// Fails a step that is beyond the plan, or that the test wants to fail.
    fn begin(&mut self, step: &Step) -> Result<()> {
        self.spend_a_write()?;
        let (mut inner, id) = (self.model.0.lock(), &self.stack.id);
        let line = format!("{} {}/{}", step.op.verb(), id.name(), step.name);
        if !self.is_preview {
            let is_it = |it: &Step| it.urn == step.urn || it.former_urn.as_ref() == Some(&step.urn);
            let allows = |it: &Step| is_it(it) && (it.op == step.op || it.op == Op::Replace);
            let is_planned = inner.plans.get(&id.to_string()).is_some_and(|plan| plan.iter().any(allows));
            ensure!(is_planned || !self.intent.is_planned, "{line} violates plan");
            ensure!(inner.failing.as_ref() != Some(&line), "{line} failed");
            inner.journal.push(line);
        }
        Ok(())
    }

    /// Registers something that is no cloud resource. With no `outputs` it keeps those that it has.
    fn put(&mut self, token: &str, name: &str, outputs: Option<Properties>) -> Result<String> {
        let urn = urn::new(&self.stack.id.to_string(), token, name);
        if self.state.resources.iter().all(|it| it.urn != urn) {
            self.state.resources.push(StateResource {
                urn: urn.clone(),
                token: token.to_owned(),
                ..StateResource::default()
            });
        }
        if let Some(outputs) = outputs {
            self.spend_a_write()?;
            self.state.resources.iter_mut().find(|it| it.urn == urn).unwrap().outputs = outputs;
            // A reference is saved with the next write, once it has its id.
            if token != REFERENCE_TYPE {
                self.save();
            }
        }
        Ok(urn)
    }

    fn spend_a_write(&self) -> Result<()> {
        if let Some(left) = self.model.0.lock().writes_left.as_mut().filter(|_| !self.is_preview) {
            *left = left.checked_sub(1).ok_or_else(|| anyhow::anyhow!("killed"))?;
        }
        Ok(())
    }

    fn save(&mut self) {
        let mut inner = self.model.0.lock();
        if !self.is_preview {
            inner.serial += 1;
            self.state.stored_hash = Some(inner.serial.to_string());
            inner.states.insert(self.stack.id.to_string(), self.state.clone());
        }
    }
}

fn provider_type(resource: &Resource) -> String {
    format!("pulumi:providers:{}", package_of(&resource.token))
}
