//! A container that runs once for each new image, before anything else takes that image.
//!
//! The run is a resource: a call of a function that starts the task and waits for its end. So the engine orders it,
//! shows it in a preview and stops at its failure, and the provider makes it with its own credentials and account.
//! A check could do none of that under plain Pulumi.

use std::time::Duration;

use providers::aws::{dynamodb, lambda};
use utils::{Options, Output, Problem, Result, Stack, exports, json};

use super::container::{APP, Job, LONGEST_NAME, Purpose, Task};
use super::names::{self, GROUP_PREFIX, physical};
use super::policy::allow;
use super::region::Region;
use super::script::Script;
use super::target::{source_of, wait_for};
use super::{Container, Handle, NetworkRef, Size, migration_order};
use crate::guards::Keeping;
use crate::setup::{Name, Setup, setup_methods};

/// Lambda ends a call after 15 minutes, so a longer wait takes several calls.
const SECONDS_PER_CALL: u64 = 14 * 60;
const LONGEST_WAIT: Duration = Duration::from_secs(4 * 60 * 60);

exports! {
    /// What a migration has done.
    pub struct MigrationRef {
        /// The image's tag, once its migration has succeeded. Another stack that runs this tag is never ahead of the
        /// database.
        migrated_tag: String,
    }
}

/// Runs a container to its end during the deploy, once for each new image.
///
/// Every service, worker, scheduled job and function of the stack that runs the same tag waits for it. If it does not
/// exit with 0 the deploy fails: they keep their image, nothing is deleted, and the next deploy runs it again. A
/// rollback does not run it, since the earlier image has been migrated before.
#[derive(Debug, Clone)]
#[must_use]
pub struct Migration {
    network: NetworkRef,
    container: Container,
    timeout: Duration,
    setup: Setup,
}

impl Migration {
    /// A migration that runs this container, usually [with a command](Container::with_command) of its own.
    pub fn new(network: &NetworkRef, container: &Container) -> Self {
        Self {
            network: network.clone(),
            container: container.clone(),
            timeout: Duration::from_secs(SECONDS_PER_CALL),
            setup: Setup::default(),
        }
    }

    /// Sets how long a deploy waits for it, in place of 14 minutes. The most is 4 hours. After that the deploy fails
    /// but the task is left running, and the next deploy goes on waiting for it.
    pub fn timeout(mut self, timeout: Duration) -> Self {
        self.timeout = timeout;
        self
    }

    setup_methods!();

    /// Adds it to the stack. That must come before whatever else runs the same tag.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<Handle<MigrationRef>> {
        let name = &self.setup.name(name);
        names::checked(stack, "migration", name.physical(), LONGEST_NAME);
        names::check_prefix(stack, "migration", name.physical(), &[GROUP_PREFIX]);
        let (region, keeping) = (&Region::of(stack, &self.setup.options)?, Keeping::of(stack)?);
        let Self { network, container, .. } = &self;
        let mut problems = container.problems();
        problems.extend(migration_order::too_late(stack, name.logical(), container.tag()));
        if !(Duration::from_secs(60)..=LONGEST_WAIT).contains(&self.timeout) {
            let seconds = self.timeout.as_secs();
            let problem = Problem::new(format!("a migration cannot have a timeout of {seconds} seconds"));
            problems.push(problem.hint("give one from 1 minute to 4 hours"));
        }
        for problem in problems {
            stack.report(problem);
        }
        let handle = self.setup.component(stack, "microstack:aws:Migration", name, |stack, component| {
            let task =
                Task { name, container, network, purpose: Purpose::Job, size: Size::Small, region, keeping };
            let job = task.add_job(stack);
            let history = add_history(stack, &name.part("history"));
            let runner = add_runner(stack, &name.part("runner"), &job, &history, keeping);
            let migrated_tag = self.add_calls(stack, name, &job, &history, &runner);
            Handle::new(component, MigrationRef { migrated_tag })
        });
        migration_order::note_migration(stack, name.logical(), container.tag());
        Ok(handle)
    }

    /// Adds the calls of the runner, each after the one before. Gives the tag as an output of the last.
    fn add_calls(
        &self,
        stack: &mut Stack,
        name: &Name,
        job: &Job,
        history: &dynamodb::TableHandle,
        runner: &lambda::FunctionHandle,
    ) -> Output<String> {
        let container = &self.container;
        let placement =
            json!({ "subnets": job.subnets, "securityGroups": job.groups, "assignPublicIp": "DISABLED" });
        let task = json!({
            "cluster": job.cluster_arn,
            "taskDefinition": job.definition_arn,
            "launchType": "FARGATE",
            "networkConfiguration": { "awsvpcConfiguration": placement },
            "propagateTags": "TASK_DEFINITION",
        });
        let mut tag = container.tag().clone();
        let mut needs = job.needs.clone();
        let whole_wait = self.timeout.min(LONGEST_WAIT).as_secs();
        let calls = whole_wait.div_ceil(SECONDS_PER_CALL);
        for number in 1..=calls {
            let request = json!({
                "image": container.image(),
                "command": container.command(),
                // A database that was destroyed and built again has a new client group, and needs the migration again.
                "servers": container.client_groups(),
                "task": task,
                "container": APP,
                "logGroup": job.log_group,
                "history": history.name(),
                "seconds": SECONDS_PER_CALL.min(whole_wait - (number - 1) * SECONDS_PER_CALL),
                "isFirstCall": number == 1,
                "isLastCall": number == calls,
            });
            let call = lambda::Invocation::new()
                .function_name(runner.name())
                .input(request.to_json())
                .triggers([("tag", container.tag())]);
            let call_name = if number == 1 { format!("{name}-run") } else { format!("{name}-run-{number}") };
            let options = needs.iter().fold(Options::new().replaceable(true), Options::depends_on);
            let call = stack.add_with(&call_name, call, options);
            self.wait_for_network_and_servers(stack, &call_name);
            tag = call.triggers().get("tag");
            needs = vec![call.as_ref().clone()];
        }
        tag
    }

    /// ECS starts a service's tasks again until they work, but a migration has one try. So it waits for all of a
    /// network or a database of its own stack, whose routes and rules it does not refer to.
    fn wait_for_network_and_servers(&self, stack: &mut Stack, call: &str) {
        for value in [&self.network.vpc_id].into_iter().chain(self.container.client_groups()) {
            if let Some(component) = source_of(stack, value).and_then(|source| source.parent.clone()) {
                wait_for(stack, call, &component);
            }
        }
    }
}

/// Adds the table of the images that have been migrated. The state knows only the latest, and an earlier image's
/// migration tool may well fail on a newer schema, which would block a rollback.
fn add_history(stack: &mut Stack, name: &Name) -> dynamodb::TableHandle {
    let table = dynamodb::Table::new()
        .name(physical(name))
        .billing_mode("PAY_PER_REQUEST")
        .hash_key("id")
        .attributes([dynamodb::TableAttribute::new().name("id").r#type("S")]);
    let table = stack.add(name.logical(), table);
    stack.waive("protect-data", &table, "it only lists the images that have been migrated");
    table
}

fn add_runner(
    stack: &mut Stack,
    name: &Name,
    job: &Job,
    history: &dynamodb::TableHandle,
    keeping: Keeping,
) -> lambda::FunctionHandle {
    let script = Script::begin(stack, name, keeping);
    let list_tasks = json!({
        "Effect": "Allow",
        "Action": ["ecs:ListTasks"],
        "Resource": "*",
        "Condition": { "ArnEquals": { "ecs:cluster": job.cluster_arn } },
    });
    let mut statements = job.start.clone();
    statements.extend([
        list_tasks,
        allow(&["ecs:DescribeTasks"], &job.tasks),
        allow(&["dynamodb:DeleteItem", "dynamodb:GetItem", "dynamodb:PutItem"], history.arn()),
        script.write_logs.clone(),
    ]);
    script.role.add_policy(stack, "migrate", statements);
    let function = script.function("runner", include_str!("runner.py")).memory_size(256);
    script.finish(stack, function)
}
