// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `sqs` of the `aws` provider.

use ::utils::binding as rt;

rt::missing! { policy queue_url redrive_allow_policy statement version }

rt::builder! {
    /// `aws:sqs/queue:Queue`
    Queue [] preset {} required {} optional {
        content_based_deduplication "contentBasedDeduplication": rt::Input<bool>;
        deduplication_scope "deduplicationScope": rt::Input<String>;
        delay_seconds "delaySeconds": rt::Input<i64>;
        fifo_queue "fifoQueue": rt::Input<bool>;
        fifo_throughput_limit "fifoThroughputLimit": rt::Input<String>;
        kms_data_key_reuse_period_seconds "kmsDataKeyReusePeriodSeconds": rt::Input<i64>;
        kms_master_key_id "kmsMasterKeyId": rt::Input<String>;
        max_message_size "maxMessageSize": rt::Input<i64>;
        message_retention_seconds "messageRetentionSeconds": rt::Input<i64>;
        name "name": rt::Input<String>;
        name_prefix "namePrefix": rt::Input<String>;
        policy "policy": rt::Input<String>;
        receive_wait_time_seconds "receiveWaitTimeSeconds": rt::Input<i64>;
        redrive_allow_policy "redriveAllowPolicy": rt::Input<String>;
        redrive_policy "redrivePolicy": rt::Input<String>;
        region "region": rt::Input<String>;
        sqs_managed_sse_enabled "sqsManagedSseEnabled": rt::Input<bool>;
        tags "tags": rt::Input<rt::Map<String>>;
        visibility_timeout_seconds "visibilityTimeoutSeconds": rt::Input<i64>;
    }
}
rt::resource! {
    Queue [] crate::aws::PACKAGE, "aws:sqs/queue:Queue" secret [] replace []
    /// The outputs of a [`Queue`].
    QueueHandle {
        arn "arn": String;
        content_based_deduplication "contentBasedDeduplication": bool;
        deduplication_scope "deduplicationScope": String;
        delay_seconds "delaySeconds": i64;
        fifo_queue "fifoQueue": bool;
        fifo_throughput_limit "fifoThroughputLimit": String;
        kms_data_key_reuse_period_seconds "kmsDataKeyReusePeriodSeconds": i64;
        kms_master_key_id "kmsMasterKeyId": String;
        max_message_size "maxMessageSize": i64;
        message_retention_seconds "messageRetentionSeconds": i64;
        name "name": String;
        name_prefix "namePrefix": String;
        policy "policy": String;
        receive_wait_time_seconds "receiveWaitTimeSeconds": i64;
        redrive_allow_policy "redriveAllowPolicy": String;
        redrive_policy "redrivePolicy": String;
        region "region": String;
        sqs_managed_sse_enabled "sqsManagedSseEnabled": bool;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        url "url": String;
        visibility_timeout_seconds "visibilityTimeoutSeconds": i64;
    }
}

rt::builder! {
    /// `aws:sqs/queuePolicy:QueuePolicy`
    QueuePolicy [_1 policy, _2 queue_url] preset {} required {
        policy<_W> "policy": rt::Fits<rt::OneOf<(String, PolicyDocument)>, _W> => QueuePolicy<rt::Set, _2>;
        queue_url "queueUrl": rt::Input<String> => QueuePolicy<_1, rt::Set>;
    } optional {
        region "region": rt::Input<String>;
    }
}
rt::resource! {
    QueuePolicy [_1, _2] crate::aws::PACKAGE, "aws:sqs/queuePolicy:QueuePolicy" secret [] replace []
    /// The outputs of a [`QueuePolicy`].
    QueuePolicyHandle {
        policy "policy": String;
        queue_url "queueUrl": String;
        region "region": String;
    }
}

rt::builder! {
    /// `aws:sqs/redriveAllowPolicy:RedriveAllowPolicy`
    RedriveAllowPolicy [_1 queue_url, _2 redrive_allow_policy] preset {} required {
        queue_url "queueUrl": rt::Input<String> => RedriveAllowPolicy<rt::Set, _2>;
        redrive_allow_policy "redriveAllowPolicy": rt::Input<String> => RedriveAllowPolicy<_1, rt::Set>;
    } optional {
        region "region": rt::Input<String>;
    }
}
rt::resource! {
    RedriveAllowPolicy [_1, _2] crate::aws::PACKAGE, "aws:sqs/redriveAllowPolicy:RedriveAllowPolicy" secret [] replace []
    /// The outputs of a [`RedriveAllowPolicy`].
    RedriveAllowPolicyHandle {
        queue_url "queueUrl": String;
        redrive_allow_policy "redriveAllowPolicy": String;
        region "region": String;
    }
}

rt::builder! {
    /// `aws:sqs/PolicyDocument:PolicyDocument`
    PolicyDocument [_1 statement, _2 version] preset {} required {
        statement "Statement": rt::Input<Vec<crate::aws::iam::PolicyStatement>> => PolicyDocument<rt::Set, _2>;
        version "Version": rt::Input<crate::aws::iam::PolicyDocumentVersion> => PolicyDocument<_1, rt::Set>;
    } optional {
        id "Id": rt::Input<String>;
    }
}
rt::object! { PolicyDocument [_1, _2] }
