// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `scheduler` of the `aws` provider.

use ::utils::binding as rt;

rt::missing! { arn capacity_provider detail_type flexible_time_window mode name partition_key r#type role_arn schedule_expression source subnets target task_definition_arn value }

rt::builder! {
    /// `aws:scheduler/schedule:Schedule`
    Schedule [_1 flexible_time_window, _2 schedule_expression, _3 target] preset {} required {
        flexible_time_window "flexibleTimeWindow": rt::Input<ScheduleFlexibleTimeWindow> => Schedule<rt::Set, _2, _3>;
        schedule_expression "scheduleExpression": rt::Input<String> => Schedule<_1, rt::Set, _3>;
        target "target": rt::Input<ScheduleTarget> => Schedule<_1, _2, rt::Set>;
    } optional {
        action_after_completion "actionAfterCompletion": rt::Input<String>;
        description "description": rt::Input<String>;
        end_date "endDate": rt::Input<String>;
        group_name "groupName": rt::Input<String>;
        kms_key_arn "kmsKeyArn": rt::Input<String>;
        name "name": rt::Input<String>;
        name_prefix "namePrefix": rt::Input<String>;
        region "region": rt::Input<String>;
        schedule_expression_timezone "scheduleExpressionTimezone": rt::Input<String>;
        start_date "startDate": rt::Input<String>;
        state "state": rt::Input<String>;
    }
}
rt::resource! {
    Schedule [_1, _2, _3] crate::aws::PACKAGE, "aws:scheduler/schedule:Schedule" secret [] replace []
    /// The outputs of a [`Schedule`].
    ScheduleHandle {
        action_after_completion "actionAfterCompletion": String;
        arn "arn": String;
        description "description": String;
        end_date "endDate": String;
        flexible_time_window "flexibleTimeWindow": ScheduleFlexibleTimeWindow;
        group_name "groupName": String;
        kms_key_arn "kmsKeyArn": String;
        name "name": String;
        name_prefix "namePrefix": String;
        region "region": String;
        schedule_expression "scheduleExpression": String;
        schedule_expression_timezone "scheduleExpressionTimezone": String;
        start_date "startDate": String;
        state "state": String;
        target "target": ScheduleTarget;
    }
}

rt::builder! {
    /// `aws:scheduler/scheduleGroup:ScheduleGroup`
    ScheduleGroup [] preset {} required {} optional {
        name "name": rt::Input<String>;
        name_prefix "namePrefix": rt::Input<String>;
        region "region": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    ScheduleGroup [] crate::aws::PACKAGE, "aws:scheduler/scheduleGroup:ScheduleGroup" secret [] replace []
    /// The outputs of a [`ScheduleGroup`].
    ScheduleGroupHandle {
        arn "arn": String;
        creation_date "creationDate": String;
        last_modification_date "lastModificationDate": String;
        name "name": String;
        name_prefix "namePrefix": String;
        region "region": String;
        state "state": String;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
    }
}

rt::builder! {
    /// `aws:scheduler/ScheduleFlexibleTimeWindow:ScheduleFlexibleTimeWindow`
    ScheduleFlexibleTimeWindow [_1 mode] preset {} required {
        mode "mode": rt::Input<String> => ScheduleFlexibleTimeWindow<rt::Set>;
    } optional {
        maximum_window_in_minutes "maximumWindowInMinutes": rt::Input<i64>;
    }
}
rt::object! { ScheduleFlexibleTimeWindow [_1] }
rt::view! {
    /// A [`ScheduleFlexibleTimeWindow`] that is known at deploy time.
    ScheduleFlexibleTimeWindowView of ScheduleFlexibleTimeWindow {
        maximum_window_in_minutes "maximumWindowInMinutes": i64;
        mode "mode": String;
    }
}

rt::builder! {
    /// `aws:scheduler/ScheduleTarget:ScheduleTarget`
    ScheduleTarget [_1 arn, _2 role_arn] preset {} required {
        arn "arn": rt::Input<String> => ScheduleTarget<rt::Set, _2>;
        role_arn "roleArn": rt::Input<String> => ScheduleTarget<_1, rt::Set>;
    } optional {
        dead_letter_config "deadLetterConfig": rt::Input<ScheduleTargetDeadLetterConfig>;
        ecs_parameters "ecsParameters": rt::Input<ScheduleTargetEcsParameters>;
        eventbridge_parameters "eventbridgeParameters": rt::Input<ScheduleTargetEventbridgeParameters>;
        input "input": rt::Input<String>;
        kinesis_parameters "kinesisParameters": rt::Input<ScheduleTargetKinesisParameters>;
        retry_policy "retryPolicy": rt::Input<ScheduleTargetRetryPolicy>;
        sagemaker_pipeline_parameters "sagemakerPipelineParameters": rt::Input<ScheduleTargetSagemakerPipelineParameters>;
        sqs_parameters "sqsParameters": rt::Input<ScheduleTargetSqsParameters>;
    }
}
rt::object! { ScheduleTarget [_1, _2] }
rt::view! {
    /// A [`ScheduleTarget`] that is known at deploy time.
    ScheduleTargetView of ScheduleTarget {
        arn "arn": String;
        dead_letter_config "deadLetterConfig": ScheduleTargetDeadLetterConfig;
        ecs_parameters "ecsParameters": ScheduleTargetEcsParameters;
        eventbridge_parameters "eventbridgeParameters": ScheduleTargetEventbridgeParameters;
        input "input": String;
        kinesis_parameters "kinesisParameters": ScheduleTargetKinesisParameters;
        retry_policy "retryPolicy": ScheduleTargetRetryPolicy;
        role_arn "roleArn": String;
        sagemaker_pipeline_parameters "sagemakerPipelineParameters": ScheduleTargetSagemakerPipelineParameters;
        sqs_parameters "sqsParameters": ScheduleTargetSqsParameters;
    }
}

rt::builder! {
    /// `aws:scheduler/ScheduleTargetDeadLetterConfig:ScheduleTargetDeadLetterConfig`
    ScheduleTargetDeadLetterConfig [_1 arn] preset {} required {
        arn "arn": rt::Input<String> => ScheduleTargetDeadLetterConfig<rt::Set>;
    } optional {}
}
rt::object! { ScheduleTargetDeadLetterConfig [_1] }
rt::view! {
    /// A [`ScheduleTargetDeadLetterConfig`] that is known at deploy time.
    ScheduleTargetDeadLetterConfigView of ScheduleTargetDeadLetterConfig {
        arn "arn": String;
    }
}

rt::builder! {
    /// `aws:scheduler/ScheduleTargetEcsParameters:ScheduleTargetEcsParameters`
    ScheduleTargetEcsParameters [_1 task_definition_arn] preset {} required {
        task_definition_arn "taskDefinitionArn": rt::Input<String> => ScheduleTargetEcsParameters<rt::Set>;
    } optional {
        capacity_provider_strategies "capacityProviderStrategies": rt::Input<Vec<ScheduleTargetEcsParametersCapacityProviderStrategy>>;
        enable_ecs_managed_tags "enableEcsManagedTags": rt::Input<bool>;
        enable_execute_command "enableExecuteCommand": rt::Input<bool>;
        group "group": rt::Input<String>;
        launch_type "launchType": rt::Input<String>;
        network_configuration "networkConfiguration": rt::Input<ScheduleTargetEcsParametersNetworkConfiguration>;
        placement_constraints "placementConstraints": rt::Input<Vec<ScheduleTargetEcsParametersPlacementConstraint>>;
        placement_strategies "placementStrategies": rt::Input<Vec<ScheduleTargetEcsParametersPlacementStrategy>>;
        platform_version "platformVersion": rt::Input<String>;
        propagate_tags "propagateTags": rt::Input<String>;
        reference_id "referenceId": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
        task_count "taskCount": rt::Input<i64>;
    }
}
rt::object! { ScheduleTargetEcsParameters [_1] }
rt::view! {
    /// A [`ScheduleTargetEcsParameters`] that is known at deploy time.
    ScheduleTargetEcsParametersView of ScheduleTargetEcsParameters {
        capacity_provider_strategies "capacityProviderStrategies": Vec<ScheduleTargetEcsParametersCapacityProviderStrategy>;
        enable_ecs_managed_tags "enableEcsManagedTags": bool;
        enable_execute_command "enableExecuteCommand": bool;
        group "group": String;
        launch_type "launchType": String;
        network_configuration "networkConfiguration": ScheduleTargetEcsParametersNetworkConfiguration;
        placement_constraints "placementConstraints": Vec<ScheduleTargetEcsParametersPlacementConstraint>;
        placement_strategies "placementStrategies": Vec<ScheduleTargetEcsParametersPlacementStrategy>;
        platform_version "platformVersion": String;
        propagate_tags "propagateTags": String;
        reference_id "referenceId": String;
        tags "tags": rt::Map<String>;
        task_count "taskCount": i64;
        task_definition_arn "taskDefinitionArn": String;
    }
}

rt::builder! {
    /// `aws:scheduler/ScheduleTargetEcsParametersCapacityProviderStrategy:ScheduleTargetEcsParametersCapacityProviderStrategy`
    ScheduleTargetEcsParametersCapacityProviderStrategy [_1 capacity_provider] preset {} required {
        capacity_provider "capacityProvider": rt::Input<String> => ScheduleTargetEcsParametersCapacityProviderStrategy<rt::Set>;
    } optional {
        base "base": rt::Input<i64>;
        weight "weight": rt::Input<i64>;
    }
}
rt::object! { ScheduleTargetEcsParametersCapacityProviderStrategy [_1] }
rt::view! {
    /// A [`ScheduleTargetEcsParametersCapacityProviderStrategy`] that is known at deploy time.
    ScheduleTargetEcsParametersCapacityProviderStrategyView of ScheduleTargetEcsParametersCapacityProviderStrategy {
        base "base": i64;
        capacity_provider "capacityProvider": String;
        weight "weight": i64;
    }
}

rt::builder! {
    /// `aws:scheduler/ScheduleTargetEcsParametersNetworkConfiguration:ScheduleTargetEcsParametersNetworkConfiguration`
    ScheduleTargetEcsParametersNetworkConfiguration [_1 subnets] preset {} required {
        subnets "subnets": rt::Input<Vec<String>> => ScheduleTargetEcsParametersNetworkConfiguration<rt::Set>;
    } optional {
        assign_public_ip "assignPublicIp": rt::Input<bool>;
        security_groups "securityGroups": rt::Input<Vec<String>>;
    }
}
rt::object! { ScheduleTargetEcsParametersNetworkConfiguration [_1] }
rt::view! {
    /// A [`ScheduleTargetEcsParametersNetworkConfiguration`] that is known at deploy time.
    ScheduleTargetEcsParametersNetworkConfigurationView of ScheduleTargetEcsParametersNetworkConfiguration {
        assign_public_ip "assignPublicIp": bool;
        security_groups "securityGroups": Vec<String>;
        subnets "subnets": Vec<String>;
    }
}

rt::builder! {
    /// `aws:scheduler/ScheduleTargetEcsParametersPlacementConstraint:ScheduleTargetEcsParametersPlacementConstraint`
    ScheduleTargetEcsParametersPlacementConstraint [_1 r#type] preset {} required {
        r#type "type": rt::Input<String> => ScheduleTargetEcsParametersPlacementConstraint<rt::Set>;
    } optional {
        expression "expression": rt::Input<String>;
    }
}
rt::object! { ScheduleTargetEcsParametersPlacementConstraint [_1] }
rt::view! {
    /// A [`ScheduleTargetEcsParametersPlacementConstraint`] that is known at deploy time.
    ScheduleTargetEcsParametersPlacementConstraintView of ScheduleTargetEcsParametersPlacementConstraint {
        expression "expression": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `aws:scheduler/ScheduleTargetEcsParametersPlacementStrategy:ScheduleTargetEcsParametersPlacementStrategy`
    ScheduleTargetEcsParametersPlacementStrategy [_1 r#type] preset {} required {
        r#type "type": rt::Input<String> => ScheduleTargetEcsParametersPlacementStrategy<rt::Set>;
    } optional {
        field "field": rt::Input<String>;
    }
}
rt::object! { ScheduleTargetEcsParametersPlacementStrategy [_1] }
rt::view! {
    /// A [`ScheduleTargetEcsParametersPlacementStrategy`] that is known at deploy time.
    ScheduleTargetEcsParametersPlacementStrategyView of ScheduleTargetEcsParametersPlacementStrategy {
        field "field": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `aws:scheduler/ScheduleTargetEventbridgeParameters:ScheduleTargetEventbridgeParameters`
    ScheduleTargetEventbridgeParameters [_1 detail_type, _2 source] preset {} required {
        detail_type "detailType": rt::Input<String> => ScheduleTargetEventbridgeParameters<rt::Set, _2>;
        source "source": rt::Input<String> => ScheduleTargetEventbridgeParameters<_1, rt::Set>;
    } optional {}
}
rt::object! { ScheduleTargetEventbridgeParameters [_1, _2] }
rt::view! {
    /// A [`ScheduleTargetEventbridgeParameters`] that is known at deploy time.
    ScheduleTargetEventbridgeParametersView of ScheduleTargetEventbridgeParameters {
        detail_type "detailType": String;
        source "source": String;
    }
}

rt::builder! {
    /// `aws:scheduler/ScheduleTargetKinesisParameters:ScheduleTargetKinesisParameters`
    ScheduleTargetKinesisParameters [_1 partition_key] preset {} required {
        partition_key "partitionKey": rt::Input<String> => ScheduleTargetKinesisParameters<rt::Set>;
    } optional {}
}
rt::object! { ScheduleTargetKinesisParameters [_1] }
rt::view! {
    /// A [`ScheduleTargetKinesisParameters`] that is known at deploy time.
    ScheduleTargetKinesisParametersView of ScheduleTargetKinesisParameters {
        partition_key "partitionKey": String;
    }
}

rt::builder! {
    /// `aws:scheduler/ScheduleTargetRetryPolicy:ScheduleTargetRetryPolicy`
    ScheduleTargetRetryPolicy [] preset {} required {} optional {
        maximum_event_age_in_seconds "maximumEventAgeInSeconds": rt::Input<i64>;
        maximum_retry_attempts "maximumRetryAttempts": rt::Input<i64>;
    }
}
rt::object! { ScheduleTargetRetryPolicy [] }
rt::view! {
    /// A [`ScheduleTargetRetryPolicy`] that is known at deploy time.
    ScheduleTargetRetryPolicyView of ScheduleTargetRetryPolicy {
        maximum_event_age_in_seconds "maximumEventAgeInSeconds": i64;
        maximum_retry_attempts "maximumRetryAttempts": i64;
    }
}

rt::builder! {
    /// `aws:scheduler/ScheduleTargetSagemakerPipelineParameters:ScheduleTargetSagemakerPipelineParameters`
    ScheduleTargetSagemakerPipelineParameters [] preset {} required {} optional {
        pipeline_parameters "pipelineParameters": rt::Input<Vec<ScheduleTargetSagemakerPipelineParametersPipelineParameter>>;
    }
}
rt::object! { ScheduleTargetSagemakerPipelineParameters [] }
rt::view! {
    /// A [`ScheduleTargetSagemakerPipelineParameters`] that is known at deploy time.
    ScheduleTargetSagemakerPipelineParametersView of ScheduleTargetSagemakerPipelineParameters {
        pipeline_parameters "pipelineParameters": Vec<ScheduleTargetSagemakerPipelineParametersPipelineParameter>;
    }
}

rt::builder! {
    /// `aws:scheduler/ScheduleTargetSagemakerPipelineParametersPipelineParameter:ScheduleTargetSagemakerPipelineParametersPipelineParameter`
    ScheduleTargetSagemakerPipelineParametersPipelineParameter [_1 name, _2 value] preset {} required {
        name "name": rt::Input<String> => ScheduleTargetSagemakerPipelineParametersPipelineParameter<rt::Set, _2>;
        value "value": rt::Input<String> => ScheduleTargetSagemakerPipelineParametersPipelineParameter<_1, rt::Set>;
    } optional {}
}
rt::object! { ScheduleTargetSagemakerPipelineParametersPipelineParameter [_1, _2] }
rt::view! {
    /// A [`ScheduleTargetSagemakerPipelineParametersPipelineParameter`] that is known at deploy time.
    ScheduleTargetSagemakerPipelineParametersPipelineParameterView of ScheduleTargetSagemakerPipelineParametersPipelineParameter {
        name "name": String;
        value "value": String;
    }
}

rt::builder! {
    /// `aws:scheduler/ScheduleTargetSqsParameters:ScheduleTargetSqsParameters`
    ScheduleTargetSqsParameters [] preset {} required {} optional {
        message_group_id "messageGroupId": rt::Input<String>;
    }
}
rt::object! { ScheduleTargetSqsParameters [] }
rt::view! {
    /// A [`ScheduleTargetSqsParameters`] that is known at deploy time.
    ScheduleTargetSqsParametersView of ScheduleTargetSqsParameters {
        message_group_id "messageGroupId": String;
    }
}
