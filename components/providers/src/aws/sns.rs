// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `sns` of the `aws` provider.

use ::utils::binding as rt;

rt::builder! {
    /// `aws:sns/topic:Topic`
    Topic [] preset {} required {} optional {
        application_failure_feedback_role_arn "applicationFailureFeedbackRoleArn": rt::Input<String>;
        application_success_feedback_role_arn "applicationSuccessFeedbackRoleArn": rt::Input<String>;
        application_success_feedback_sample_rate "applicationSuccessFeedbackSampleRate": rt::Input<i64>;
        archive_policy "archivePolicy": rt::Input<String>;
        content_based_deduplication "contentBasedDeduplication": rt::Input<bool>;
        delivery_policy "deliveryPolicy": rt::Input<String>;
        display_name "displayName": rt::Input<String>;
        fifo_throughput_scope "fifoThroughputScope": rt::Input<String>;
        fifo_topic "fifoTopic": rt::Input<bool>;
        firehose_failure_feedback_role_arn "firehoseFailureFeedbackRoleArn": rt::Input<String>;
        firehose_success_feedback_role_arn "firehoseSuccessFeedbackRoleArn": rt::Input<String>;
        firehose_success_feedback_sample_rate "firehoseSuccessFeedbackSampleRate": rt::Input<i64>;
        http_failure_feedback_role_arn "httpFailureFeedbackRoleArn": rt::Input<String>;
        http_success_feedback_role_arn "httpSuccessFeedbackRoleArn": rt::Input<String>;
        http_success_feedback_sample_rate "httpSuccessFeedbackSampleRate": rt::Input<i64>;
        kms_master_key_id "kmsMasterKeyId": rt::Input<String>;
        lambda_failure_feedback_role_arn "lambdaFailureFeedbackRoleArn": rt::Input<String>;
        lambda_success_feedback_role_arn "lambdaSuccessFeedbackRoleArn": rt::Input<String>;
        lambda_success_feedback_sample_rate "lambdaSuccessFeedbackSampleRate": rt::Input<i64>;
        maximum_message_size "maximumMessageSize": rt::Input<i64>;
        name "name": rt::Input<String>;
        name_prefix "namePrefix": rt::Input<String>;
        policy "policy": rt::Input<String>;
        region "region": rt::Input<String>;
        signature_version "signatureVersion": rt::Input<i64>;
        sqs_failure_feedback_role_arn "sqsFailureFeedbackRoleArn": rt::Input<String>;
        sqs_success_feedback_role_arn "sqsSuccessFeedbackRoleArn": rt::Input<String>;
        sqs_success_feedback_sample_rate "sqsSuccessFeedbackSampleRate": rt::Input<i64>;
        tags "tags": rt::Input<rt::Map<String>>;
        tracing_config "tracingConfig": rt::Input<String>;
    }
}
rt::resource! {
    Topic [] crate::aws::PACKAGE, "aws:sns/topic:Topic" secret [] replace []
    /// The outputs of a [`Topic`].
    TopicHandle {
        application_failure_feedback_role_arn "applicationFailureFeedbackRoleArn": String;
        application_success_feedback_role_arn "applicationSuccessFeedbackRoleArn": String;
        application_success_feedback_sample_rate "applicationSuccessFeedbackSampleRate": i64;
        archive_policy "archivePolicy": String;
        arn "arn": String;
        beginning_archive_time "beginningArchiveTime": String;
        content_based_deduplication "contentBasedDeduplication": bool;
        delivery_policy "deliveryPolicy": String;
        display_name "displayName": String;
        fifo_throughput_scope "fifoThroughputScope": String;
        fifo_topic "fifoTopic": bool;
        firehose_failure_feedback_role_arn "firehoseFailureFeedbackRoleArn": String;
        firehose_success_feedback_role_arn "firehoseSuccessFeedbackRoleArn": String;
        firehose_success_feedback_sample_rate "firehoseSuccessFeedbackSampleRate": i64;
        http_failure_feedback_role_arn "httpFailureFeedbackRoleArn": String;
        http_success_feedback_role_arn "httpSuccessFeedbackRoleArn": String;
        http_success_feedback_sample_rate "httpSuccessFeedbackSampleRate": i64;
        kms_master_key_id "kmsMasterKeyId": String;
        lambda_failure_feedback_role_arn "lambdaFailureFeedbackRoleArn": String;
        lambda_success_feedback_role_arn "lambdaSuccessFeedbackRoleArn": String;
        lambda_success_feedback_sample_rate "lambdaSuccessFeedbackSampleRate": i64;
        maximum_message_size "maximumMessageSize": i64;
        name "name": String;
        name_prefix "namePrefix": String;
        owner "owner": String;
        policy "policy": String;
        region "region": String;
        signature_version "signatureVersion": i64;
        sqs_failure_feedback_role_arn "sqsFailureFeedbackRoleArn": String;
        sqs_success_feedback_role_arn "sqsSuccessFeedbackRoleArn": String;
        sqs_success_feedback_sample_rate "sqsSuccessFeedbackSampleRate": i64;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        tracing_config "tracingConfig": String;
    }
}
