//! A message sent to a queue on a schedule.

mod expression;

use providers::aws::scheduler;
use utils::program::Expr;
use utils::{Options, Output, Problem, Result, Stack, ToExpr, exports, json};

use super::names::{self, LONGEST_ROLE};
use super::policy::{allow, principal};
use super::queue::SEND;
use super::region::account;
use super::target::is_set;
use super::{Handle, QueueRef, Role};
use crate::setup::{Name, Setup, setup_methods};

exports! {
    /// A schedule.
    pub struct ScheduleRef {
        /// Its ARN.
        arn: String,
    }
}

/// Sends a message to a queue at set times. One that cannot be delivered within an hour goes to the queue's
/// dead letters.
#[derive(Debug, Clone)]
#[must_use]
pub struct Schedule {
    expression: String,
    queue: QueueRef,
    message: Expr,
    time_zone: String,
    enabled: bool,
    setup: Setup,
}

impl Schedule {
    /// Runs at `cron(0 3 * * ? *)` or `rate(15 minutes)`.
    pub fn new(expression: &str, queue: &QueueRef) -> Self {
        Self {
            expression: expression.to_owned(),
            queue: queue.clone(),
            message: json!({}),
            time_zone: "UTC".to_owned(),
            enabled: true,
            setup: Setup::default(),
        }
    }

    /// Sets the message, which is sent as JSON, in place of `{}`.
    pub fn message(mut self, message: impl ToExpr) -> Self {
        self.message = message.to_expr();
        self
    }

    /// Sets a time zone such as `Europe/Paris`, in place of UTC.
    pub fn time_zone(mut self, name: &str) -> Self {
        self.time_zone = name.to_owned();
        self
    }

    /// Whether it runs, as it does by default.
    pub fn enabled(mut self, enabled: bool) -> Self {
        self.enabled = enabled;
        self
    }

    setup_methods!();

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<Handle<ScheduleRef>> {
        let name = &self.setup.name(name);
        let physical = names::checked(stack, "schedule", name.physical(), LONGEST_ROLE - "-sender".len());
        if let Err(fault) = expression::check(&self.expression) {
            stack.report(Problem::new(format!("the schedule `{}` {fault}", self.expression.escape_debug())).hint(
                "write `rate(15 minutes)`, or `cron(minutes hours day-of-month month day-of-week year)` as in \
                 `cron(0 3 * * ? *)`",
            ));
        }
        Ok(self.setup.component(stack, "microstack:aws:Schedule", name, |stack, component| {
            let group = stack.add(&format!("{name}-group"), scheduler::ScheduleGroup::new().name(&physical));
            let role = self.add_sender(stack, name, group.arn());
            let schedule = scheduler::Schedule::new()
                .name(physical)
                .group_name(group.name())
                .schedule_expression(&self.expression)
                .schedule_expression_timezone(&self.time_zone)
                .flexible_time_window(scheduler::ScheduleFlexibleTimeWindow::new().mode("OFF"))
                .state(if self.enabled { "ENABLED" } else { "DISABLED" })
                .target(self.target(&role));
            let schedule =
                stack.add_with(&format!("{name}-timer"), schedule, Options::new().depends_on(role));
            Handle::new(component, ScheduleRef { arn: schedule.arn() })
        }))
    }

    /// Scheduler asks for the role in the name of the group, not of the schedule.
    fn add_sender(&self, stack: &mut Stack, name: &Name, group_arn: Output<String>) -> Role {
        let caller = json!({ "aws:SourceAccount": account(stack), "aws:SourceArn": group_arn });
        let trust = json!({
            "Effect": "Allow",
            "Principal": principal("scheduler"),
            "Action": "sts:AssumeRole",
            "Condition": { "StringEquals": caller },
        });
        let role = Role::add(stack, &name.part("sender"), trust);
        let queues = [&self.queue.arn, &self.queue.dead_letter_arn].into_iter().filter(|arn| is_set(arn));
        let send = allow(SEND.actions, Vec::from_iter(queues));
        role.add_policy(stack, "send", [send]);
        SEND.require(stack, &role.child("send"), &self.queue.arn);
        role
    }

    fn target(&self, sender: &Role) -> scheduler::ScheduleTarget {
        let retries = scheduler::ScheduleTargetRetryPolicy::new()
            .maximum_retry_attempts(10)
            .maximum_event_age_in_seconds(3600);
        let dead_letters = scheduler::ScheduleTargetDeadLetterConfig::new().arn(&self.queue.dead_letter_arn);
        let target = scheduler::ScheduleTarget::new()
            .arn(&self.queue.arn)
            .role_arn(sender.arn())
            .input(self.message.to_json())
            .retry_policy(retries);
        if is_set(&self.queue.dead_letter_arn) { target.dead_letter_config(dead_letters) } else { target }
    }
}
