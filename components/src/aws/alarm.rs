//! An alarm on a queue's dead letters.

use providers::aws::{cloudwatch, sns};
use utils::{Options, Output, Result, Stack, exports, json};

use super::key::{add_key, owner_statement};
use super::policy::{document, principal};
use super::region::{Region, account};
use super::sharing::require_same_account;
use super::target::require;
use super::{Handle, QueueRef, names};
use crate::guards::Keeping;
use crate::setup::{Setup, setup_methods};

exports! {
    /// Where an alarm reports.
    pub struct AlarmRef {
        /// The SNS topic. Nobody hears of the alarm until you subscribe to it.
        alarm_topic_arn: String,
    }
}

/// Tells an encrypted SNS topic when a queue has dead letters, and when it has none again.
#[derive(Debug, Clone)]
#[must_use]
pub struct DeadLetterAlarm {
    queue: QueueRef,
    setup: Setup,
}

impl DeadLetterAlarm {
    /// An alarm on this queue's dead letters.
    pub fn new(queue: &QueueRef) -> Self {
        Self { queue: queue.clone(), setup: Setup::default() }
    }

    setup_methods!();

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<Handle<AlarmRef>> {
        let name = &self.setup.name(name);
        let physical = names::checked(stack, "alarm", name.physical(), 256 - "alias/".len());
        require(stack, "dead_letter_name", &self.queue.dead_letter_name);
        let (region, keeping) = (Region::of(stack, &self.setup.options)?, Keeping::of(stack)?);
        Ok(self.setup.component(stack, "microstack:aws:DeadLetterAlarm", name, |stack, component| {
            let policy = key_policy(stack, &region);
            let key = add_key(stack, name, keeping, Options::new(), Some(policy)).arn();
            let topic =
                stack.add(&format!("{name}-topic"), sns::Topic::new().name(&physical).kms_master_key_id(key));
            let alarm = cloudwatch::MetricAlarm::new()
                .name(physical)
                .alarm_description("Messages failed repeatedly and are in the dead-letter queue")
                .namespace("AWS/SQS")
                .metric_name("ApproximateNumberOfMessagesVisible")
                .dimensions([("QueueName", &self.queue.dead_letter_name)])
                .statistic("Maximum")
                .period(300)
                .evaluation_periods(1)
                .comparison_operator("GreaterThanThreshold")
                .threshold(0)
                // A queue that nobody touches for hours stops sending metrics, even with messages in it.
                .treat_missing_data("ignore")
                .alarm_actions([topic.arn()])
                .ok_actions([topic.arn()]);
            let alarm_name = format!("{name}-dead-letters");
            stack.add(&alarm_name, alarm);
            require_same_account(
                stack,
                &alarm_name,
                &self.queue.arn,
                "the queue",
                "so the alarm would never see its metrics",
            );
            Handle::new(component, AlarmRef { alarm_topic_arn: topic.arn() })
        }))
    }
}

/// CloudWatch cannot publish through SNS's own key, and fails without a word.
fn key_policy(stack: &mut Stack, region: &Region) -> Output<String> {
    let account = account(stack);
    let owner = owner_statement(stack, region);
    let alarms = json!({
        "Effect": "Allow",
        "Principal": principal("cloudwatch"),
        "Action": ["kms:Decrypt", "kms:GenerateDataKey*"],
        "Resource": "*",
        "Condition": { "StringEquals": { "aws:SourceAccount": account } },
    });
    document([owner, alarms])
}
