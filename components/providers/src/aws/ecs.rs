// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `ecs` of the `aws` provider.

use ::utils::binding as rt;

rt::missing! { alarm_names alternate_target_group_arn authorization_config aws_pca_authority_arn capacity_provider container_definitions container_name container_port credentials_parameter domain enable enabled exact family file_system_arn file_system_id format issuer_cert_authority lifecycle_stages log_driver managed_ebs_volume name namespace port port_name production_listener_rule r#type registry_arn resource_type role_arn rollback root_directory size_in_gib subnets target_group_arn value value_from }

rt::builder! {
    /// `aws:ecs/cluster:Cluster`
    Cluster [] preset {} required {} optional {
        configuration "configuration": rt::Input<ClusterConfiguration>;
        name "name": rt::Input<String>;
        region "region": rt::Input<String>;
        service_connect_defaults "serviceConnectDefaults": rt::Input<ClusterServiceConnectDefaults>;
        settings "settings": rt::Input<Vec<ClusterSetting>>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    Cluster [] crate::aws::PACKAGE, "aws:ecs/cluster:Cluster" secret [] replace []
    /// The outputs of a [`Cluster`].
    ClusterHandle {
        arn "arn": String;
        configuration "configuration": ClusterConfiguration;
        name "name": String;
        region "region": String;
        service_connect_defaults "serviceConnectDefaults": ClusterServiceConnectDefaults;
        settings "settings": Vec<ClusterSetting>;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
    }
}

rt::builder! {
    /// `aws:ecs/service:Service`
    Service [] preset {} required {} optional {
        alarms "alarms": rt::Input<ServiceAlarms>;
        availability_zone_rebalancing "availabilityZoneRebalancing": rt::Input<String>;
        capacity_provider_strategies "capacityProviderStrategies": rt::Input<Vec<ServiceCapacityProviderStrategy>>;
        cluster "cluster": rt::Input<String>;
        deployment_circuit_breaker "deploymentCircuitBreaker": rt::Input<ServiceDeploymentCircuitBreaker>;
        deployment_configuration "deploymentConfiguration": rt::Input<ServiceDeploymentConfiguration>;
        deployment_controller "deploymentController": rt::Input<ServiceDeploymentController>;
        deployment_maximum_percent "deploymentMaximumPercent": rt::Input<i64>;
        deployment_minimum_healthy_percent "deploymentMinimumHealthyPercent": rt::Input<i64>;
        desired_count "desiredCount": rt::Input<i64>;
        enable_ecs_managed_tags "enableEcsManagedTags": rt::Input<bool>;
        enable_execute_command "enableExecuteCommand": rt::Input<bool>;
        force_delete "forceDelete": rt::Input<bool>;
        force_new_deployment "forceNewDeployment": rt::Input<bool>;
        health_check_grace_period_seconds "healthCheckGracePeriodSeconds": rt::Input<i64>;
        iam_role "iamRole": rt::Input<String>;
        launch_type "launchType": rt::Input<String>;
        load_balancers "loadBalancers": rt::Input<Vec<ServiceLoadBalancer>>;
        name "name": rt::Input<String>;
        network_configuration "networkConfiguration": rt::Input<ServiceNetworkConfiguration>;
        ordered_placement_strategies "orderedPlacementStrategies": rt::Input<Vec<ServiceOrderedPlacementStrategy>>;
        placement_constraints "placementConstraints": rt::Input<Vec<ServicePlacementConstraint>>;
        platform_version "platformVersion": rt::Input<String>;
        propagate_tags "propagateTags": rt::Input<String>;
        region "region": rt::Input<String>;
        scheduling_strategy "schedulingStrategy": rt::Input<String>;
        service_connect_configuration "serviceConnectConfiguration": rt::Input<ServiceServiceConnectConfiguration>;
        service_registries "serviceRegistries": rt::Input<ServiceServiceRegistries>;
        sigint_rollback "sigintRollback": rt::Input<bool>;
        tags "tags": rt::Input<rt::Map<String>>;
        task_definition "taskDefinition": rt::Input<String>;
        triggers "triggers": rt::Input<rt::Map<String>>;
        volume_configuration "volumeConfiguration": rt::Input<ServiceVolumeConfiguration>;
        vpc_lattice_configurations "vpcLatticeConfigurations": rt::Input<Vec<ServiceVpcLatticeConfiguration>>;
        wait_for_steady_state "waitForSteadyState": rt::Input<bool>;
    }
}
rt::resource! {
    Service [] crate::aws::PACKAGE, "aws:ecs/service:Service" secret [] replace []
    /// The outputs of a [`Service`].
    ServiceHandle {
        alarms "alarms": ServiceAlarms;
        arn "arn": String;
        availability_zone_rebalancing "availabilityZoneRebalancing": String;
        capacity_provider_strategies "capacityProviderStrategies": Vec<ServiceCapacityProviderStrategy>;
        cluster "cluster": String;
        deployment_circuit_breaker "deploymentCircuitBreaker": ServiceDeploymentCircuitBreaker;
        deployment_configuration "deploymentConfiguration": ServiceDeploymentConfiguration;
        deployment_controller "deploymentController": ServiceDeploymentController;
        deployment_maximum_percent "deploymentMaximumPercent": i64;
        deployment_minimum_healthy_percent "deploymentMinimumHealthyPercent": i64;
        desired_count "desiredCount": i64;
        enable_ecs_managed_tags "enableEcsManagedTags": bool;
        enable_execute_command "enableExecuteCommand": bool;
        force_delete "forceDelete": bool;
        force_new_deployment "forceNewDeployment": bool;
        health_check_grace_period_seconds "healthCheckGracePeriodSeconds": i64;
        iam_role "iamRole": String;
        launch_type "launchType": String;
        load_balancers "loadBalancers": Vec<ServiceLoadBalancer>;
        name "name": String;
        network_configuration "networkConfiguration": ServiceNetworkConfiguration;
        ordered_placement_strategies "orderedPlacementStrategies": Vec<ServiceOrderedPlacementStrategy>;
        placement_constraints "placementConstraints": Vec<ServicePlacementConstraint>;
        platform_version "platformVersion": String;
        propagate_tags "propagateTags": String;
        region "region": String;
        scheduling_strategy "schedulingStrategy": String;
        service_connect_configuration "serviceConnectConfiguration": ServiceServiceConnectConfiguration;
        service_registries "serviceRegistries": ServiceServiceRegistries;
        sigint_rollback "sigintRollback": bool;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        task_definition "taskDefinition": String;
        triggers "triggers": rt::Map<String>;
        volume_configuration "volumeConfiguration": ServiceVolumeConfiguration;
        vpc_lattice_configurations "vpcLatticeConfigurations": Vec<ServiceVpcLatticeConfiguration>;
        wait_for_steady_state "waitForSteadyState": bool;
    }
}

rt::builder! {
    /// `aws:ecs/taskDefinition:TaskDefinition`
    TaskDefinition [_1 container_definitions, _2 family] preset {} required {
        container_definitions "containerDefinitions": rt::Input<String> => TaskDefinition<rt::Set, _2>;
        family "family": rt::Input<String> => TaskDefinition<_1, rt::Set>;
    } optional {
        cpu "cpu": rt::Input<String>;
        enable_fault_injection "enableFaultInjection": rt::Input<bool>;
        ephemeral_storage "ephemeralStorage": rt::Input<TaskDefinitionEphemeralStorage>;
        execution_role_arn "executionRoleArn": rt::Input<String>;
        ipc_mode "ipcMode": rt::Input<String>;
        memory "memory": rt::Input<String>;
        network_mode "networkMode": rt::Input<String>;
        pid_mode "pidMode": rt::Input<String>;
        placement_constraints "placementConstraints": rt::Input<Vec<TaskDefinitionPlacementConstraint>>;
        proxy_configuration "proxyConfiguration": rt::Input<TaskDefinitionProxyConfiguration>;
        region "region": rt::Input<String>;
        requires_compatibilities "requiresCompatibilities": rt::Input<Vec<String>>;
        runtime_platform "runtimePlatform": rt::Input<TaskDefinitionRuntimePlatform>;
        skip_destroy "skipDestroy": rt::Input<bool>;
        tags "tags": rt::Input<rt::Map<String>>;
        task_role_arn "taskRoleArn": rt::Input<String>;
        track_latest "trackLatest": rt::Input<bool>;
        volumes "volumes": rt::Input<Vec<TaskDefinitionVolume>>;
    }
}
rt::resource! {
    TaskDefinition [_1, _2] crate::aws::PACKAGE, "aws:ecs/taskDefinition:TaskDefinition" secret [] replace []
    /// The outputs of a [`TaskDefinition`].
    TaskDefinitionHandle {
        arn "arn": String;
        arn_without_revision "arnWithoutRevision": String;
        container_definitions "containerDefinitions": String;
        cpu "cpu": String;
        enable_fault_injection "enableFaultInjection": bool;
        ephemeral_storage "ephemeralStorage": TaskDefinitionEphemeralStorage;
        execution_role_arn "executionRoleArn": String;
        family "family": String;
        ipc_mode "ipcMode": String;
        memory "memory": String;
        network_mode "networkMode": String;
        pid_mode "pidMode": String;
        placement_constraints "placementConstraints": Vec<TaskDefinitionPlacementConstraint>;
        proxy_configuration "proxyConfiguration": TaskDefinitionProxyConfiguration;
        region "region": String;
        requires_compatibilities "requiresCompatibilities": Vec<String>;
        revision "revision": i64;
        runtime_platform "runtimePlatform": TaskDefinitionRuntimePlatform;
        skip_destroy "skipDestroy": bool;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        task_role_arn "taskRoleArn": String;
        track_latest "trackLatest": bool;
        volumes "volumes": Vec<TaskDefinitionVolume>;
    }
}

rt::builder! {
    /// `aws:ecs/ClusterConfiguration:ClusterConfiguration`
    ClusterConfiguration [] preset {} required {} optional {
        execute_command_configuration "executeCommandConfiguration": rt::Input<ClusterConfigurationExecuteCommandConfiguration>;
        managed_storage_configuration "managedStorageConfiguration": rt::Input<ClusterConfigurationManagedStorageConfiguration>;
    }
}
rt::object! { ClusterConfiguration [] }
rt::view! {
    /// A [`ClusterConfiguration`] that is known at deploy time.
    ClusterConfigurationView of ClusterConfiguration {
        execute_command_configuration "executeCommandConfiguration": ClusterConfigurationExecuteCommandConfiguration;
        managed_storage_configuration "managedStorageConfiguration": ClusterConfigurationManagedStorageConfiguration;
    }
}

rt::builder! {
    /// `aws:ecs/ClusterConfigurationExecuteCommandConfiguration:ClusterConfigurationExecuteCommandConfiguration`
    ClusterConfigurationExecuteCommandConfiguration [] preset {} required {} optional {
        kms_key_id "kmsKeyId": rt::Input<String>;
        log_configuration "logConfiguration": rt::Input<ClusterConfigurationExecuteCommandConfigurationLogConfiguration>;
        logging "logging": rt::Input<String>;
    }
}
rt::object! { ClusterConfigurationExecuteCommandConfiguration [] }
rt::view! {
    /// A [`ClusterConfigurationExecuteCommandConfiguration`] that is known at deploy time.
    ClusterConfigurationExecuteCommandConfigurationView of ClusterConfigurationExecuteCommandConfiguration {
        kms_key_id "kmsKeyId": String;
        log_configuration "logConfiguration": ClusterConfigurationExecuteCommandConfigurationLogConfiguration;
        logging "logging": String;
    }
}

rt::builder! {
    /// `aws:ecs/ClusterConfigurationExecuteCommandConfigurationLogConfiguration:ClusterConfigurationExecuteCommandConfigurationLogConfiguration`
    ClusterConfigurationExecuteCommandConfigurationLogConfiguration [] preset {} required {} optional {
        cloud_watch_encryption_enabled "cloudWatchEncryptionEnabled": rt::Input<bool>;
        cloud_watch_log_group_name "cloudWatchLogGroupName": rt::Input<String>;
        s3_bucket_encryption_enabled "s3BucketEncryptionEnabled": rt::Input<bool>;
        s3_bucket_name "s3BucketName": rt::Input<String>;
        s3_key_prefix "s3KeyPrefix": rt::Input<String>;
    }
}
rt::object! { ClusterConfigurationExecuteCommandConfigurationLogConfiguration [] }
rt::view! {
    /// A [`ClusterConfigurationExecuteCommandConfigurationLogConfiguration`] that is known at deploy time.
    ClusterConfigurationExecuteCommandConfigurationLogConfigurationView of ClusterConfigurationExecuteCommandConfigurationLogConfiguration {
        cloud_watch_encryption_enabled "cloudWatchEncryptionEnabled": bool;
        cloud_watch_log_group_name "cloudWatchLogGroupName": String;
        s3_bucket_encryption_enabled "s3BucketEncryptionEnabled": bool;
        s3_bucket_name "s3BucketName": String;
        s3_key_prefix "s3KeyPrefix": String;
    }
}

rt::builder! {
    /// `aws:ecs/ClusterConfigurationManagedStorageConfiguration:ClusterConfigurationManagedStorageConfiguration`
    ClusterConfigurationManagedStorageConfiguration [] preset {} required {} optional {
        fargate_ephemeral_storage_kms_key_id "fargateEphemeralStorageKmsKeyId": rt::Input<String>;
        kms_key_id "kmsKeyId": rt::Input<String>;
    }
}
rt::object! { ClusterConfigurationManagedStorageConfiguration [] }
rt::view! {
    /// A [`ClusterConfigurationManagedStorageConfiguration`] that is known at deploy time.
    ClusterConfigurationManagedStorageConfigurationView of ClusterConfigurationManagedStorageConfiguration {
        fargate_ephemeral_storage_kms_key_id "fargateEphemeralStorageKmsKeyId": String;
        kms_key_id "kmsKeyId": String;
    }
}

rt::builder! {
    /// `aws:ecs/ClusterServiceConnectDefaults:ClusterServiceConnectDefaults`
    ClusterServiceConnectDefaults [_1 namespace] preset {} required {
        namespace "namespace": rt::Input<String> => ClusterServiceConnectDefaults<rt::Set>;
    } optional {}
}
rt::object! { ClusterServiceConnectDefaults [_1] }
rt::view! {
    /// A [`ClusterServiceConnectDefaults`] that is known at deploy time.
    ClusterServiceConnectDefaultsView of ClusterServiceConnectDefaults {
        namespace "namespace": String;
    }
}

rt::builder! {
    /// `aws:ecs/ClusterSetting:ClusterSetting`
    ClusterSetting [_1 name, _2 value] preset {} required {
        name "name": rt::Input<String> => ClusterSetting<rt::Set, _2>;
        value "value": rt::Input<String> => ClusterSetting<_1, rt::Set>;
    } optional {}
}
rt::object! { ClusterSetting [_1, _2] }
rt::view! {
    /// A [`ClusterSetting`] that is known at deploy time.
    ClusterSettingView of ClusterSetting {
        name "name": String;
        value "value": String;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceAlarms:ServiceAlarms`
    ServiceAlarms [_1 alarm_names, _2 enable, _3 rollback] preset {} required {
        alarm_names "alarmNames": rt::Input<Vec<String>> => ServiceAlarms<rt::Set, _2, _3>;
        enable "enable": rt::Input<bool> => ServiceAlarms<_1, rt::Set, _3>;
        rollback "rollback": rt::Input<bool> => ServiceAlarms<_1, _2, rt::Set>;
    } optional {}
}
rt::object! { ServiceAlarms [_1, _2, _3] }
rt::view! {
    /// A [`ServiceAlarms`] that is known at deploy time.
    ServiceAlarmsView of ServiceAlarms {
        alarm_names "alarmNames": Vec<String>;
        enable "enable": bool;
        rollback "rollback": bool;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceCapacityProviderStrategy:ServiceCapacityProviderStrategy`
    ServiceCapacityProviderStrategy [_1 capacity_provider] preset {} required {
        capacity_provider "capacityProvider": rt::Input<String> => ServiceCapacityProviderStrategy<rt::Set>;
    } optional {
        base "base": rt::Input<i64>;
        weight "weight": rt::Input<i64>;
    }
}
rt::object! { ServiceCapacityProviderStrategy [_1] }
rt::view! {
    /// A [`ServiceCapacityProviderStrategy`] that is known at deploy time.
    ServiceCapacityProviderStrategyView of ServiceCapacityProviderStrategy {
        base "base": i64;
        capacity_provider "capacityProvider": String;
        weight "weight": i64;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceDeploymentCircuitBreaker:ServiceDeploymentCircuitBreaker`
    ServiceDeploymentCircuitBreaker [_1 enable, _2 rollback] preset {} required {
        enable "enable": rt::Input<bool> => ServiceDeploymentCircuitBreaker<rt::Set, _2>;
        rollback "rollback": rt::Input<bool> => ServiceDeploymentCircuitBreaker<_1, rt::Set>;
    } optional {}
}
rt::object! { ServiceDeploymentCircuitBreaker [_1, _2] }
rt::view! {
    /// A [`ServiceDeploymentCircuitBreaker`] that is known at deploy time.
    ServiceDeploymentCircuitBreakerView of ServiceDeploymentCircuitBreaker {
        enable "enable": bool;
        rollback "rollback": bool;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceDeploymentConfiguration:ServiceDeploymentConfiguration`
    ServiceDeploymentConfiguration [] preset {} required {} optional {
        bake_time_in_minutes "bakeTimeInMinutes": rt::Input<String>;
        canary_configuration "canaryConfiguration": rt::Input<ServiceDeploymentConfigurationCanaryConfiguration>;
        lifecycle_hooks "lifecycleHooks": rt::Input<Vec<ServiceDeploymentConfigurationLifecycleHook>>;
        linear_configuration "linearConfiguration": rt::Input<ServiceDeploymentConfigurationLinearConfiguration>;
        strategy "strategy": rt::Input<String>;
    }
}
rt::object! { ServiceDeploymentConfiguration [] }
rt::view! {
    /// A [`ServiceDeploymentConfiguration`] that is known at deploy time.
    ServiceDeploymentConfigurationView of ServiceDeploymentConfiguration {
        bake_time_in_minutes "bakeTimeInMinutes": String;
        canary_configuration "canaryConfiguration": ServiceDeploymentConfigurationCanaryConfiguration;
        lifecycle_hooks "lifecycleHooks": Vec<ServiceDeploymentConfigurationLifecycleHook>;
        linear_configuration "linearConfiguration": ServiceDeploymentConfigurationLinearConfiguration;
        strategy "strategy": String;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceDeploymentConfigurationCanaryConfiguration:ServiceDeploymentConfigurationCanaryConfiguration`
    ServiceDeploymentConfigurationCanaryConfiguration [] preset {} required {} optional {
        canary_bake_time_in_minutes "canaryBakeTimeInMinutes": rt::Input<String>;
        canary_percent "canaryPercent": rt::Input<f64>;
    }
}
rt::object! { ServiceDeploymentConfigurationCanaryConfiguration [] }
rt::view! {
    /// A [`ServiceDeploymentConfigurationCanaryConfiguration`] that is known at deploy time.
    ServiceDeploymentConfigurationCanaryConfigurationView of ServiceDeploymentConfigurationCanaryConfiguration {
        canary_bake_time_in_minutes "canaryBakeTimeInMinutes": String;
        canary_percent "canaryPercent": f64;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceDeploymentConfigurationLifecycleHook:ServiceDeploymentConfigurationLifecycleHook`
    ServiceDeploymentConfigurationLifecycleHook [_1 lifecycle_stages] preset {} required {
        lifecycle_stages "lifecycleStages": rt::Input<Vec<String>> => ServiceDeploymentConfigurationLifecycleHook<rt::Set>;
    } optional {
        hook_details "hookDetails": rt::Input<String>;
        hook_target_arn "hookTargetArn": rt::Input<String>;
        role_arn "roleArn": rt::Input<String>;
        target_type "targetType": rt::Input<String>;
        timeout_configuration "timeoutConfiguration": rt::Input<ServiceDeploymentConfigurationLifecycleHookTimeoutConfiguration>;
    }
}
rt::object! { ServiceDeploymentConfigurationLifecycleHook [_1] }
rt::view! {
    /// A [`ServiceDeploymentConfigurationLifecycleHook`] that is known at deploy time.
    ServiceDeploymentConfigurationLifecycleHookView of ServiceDeploymentConfigurationLifecycleHook {
        hook_details "hookDetails": String;
        hook_target_arn "hookTargetArn": String;
        lifecycle_stages "lifecycleStages": Vec<String>;
        role_arn "roleArn": String;
        target_type "targetType": String;
        timeout_configuration "timeoutConfiguration": ServiceDeploymentConfigurationLifecycleHookTimeoutConfiguration;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceDeploymentConfigurationLifecycleHookTimeoutConfiguration:ServiceDeploymentConfigurationLifecycleHookTimeoutConfiguration`
    ServiceDeploymentConfigurationLifecycleHookTimeoutConfiguration [] preset {} required {} optional {
        action "action": rt::Input<String>;
        timeout_in_minutes "timeoutInMinutes": rt::Input<String>;
    }
}
rt::object! { ServiceDeploymentConfigurationLifecycleHookTimeoutConfiguration [] }
rt::view! {
    /// A [`ServiceDeploymentConfigurationLifecycleHookTimeoutConfiguration`] that is known at deploy time.
    ServiceDeploymentConfigurationLifecycleHookTimeoutConfigurationView of ServiceDeploymentConfigurationLifecycleHookTimeoutConfiguration {
        action "action": String;
        timeout_in_minutes "timeoutInMinutes": String;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceDeploymentConfigurationLinearConfiguration:ServiceDeploymentConfigurationLinearConfiguration`
    ServiceDeploymentConfigurationLinearConfiguration [] preset {} required {} optional {
        step_bake_time_in_minutes "stepBakeTimeInMinutes": rt::Input<String>;
        step_percent "stepPercent": rt::Input<f64>;
    }
}
rt::object! { ServiceDeploymentConfigurationLinearConfiguration [] }
rt::view! {
    /// A [`ServiceDeploymentConfigurationLinearConfiguration`] that is known at deploy time.
    ServiceDeploymentConfigurationLinearConfigurationView of ServiceDeploymentConfigurationLinearConfiguration {
        step_bake_time_in_minutes "stepBakeTimeInMinutes": String;
        step_percent "stepPercent": f64;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceDeploymentController:ServiceDeploymentController`
    ServiceDeploymentController [] preset {} required {} optional {
        r#type "type": rt::Input<String>;
    }
}
rt::object! { ServiceDeploymentController [] }
rt::view! {
    /// A [`ServiceDeploymentController`] that is known at deploy time.
    ServiceDeploymentControllerView of ServiceDeploymentController {
        r#type "type": String;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceLoadBalancer:ServiceLoadBalancer`
    ServiceLoadBalancer [_1 container_name, _2 container_port] preset {} required {
        container_name "containerName": rt::Input<String> => ServiceLoadBalancer<rt::Set, _2>;
        container_port "containerPort": rt::Input<i64> => ServiceLoadBalancer<_1, rt::Set>;
    } optional {
        advanced_configuration "advancedConfiguration": rt::Input<ServiceLoadBalancerAdvancedConfiguration>;
        elb_name "elbName": rt::Input<String>;
        target_group_arn "targetGroupArn": rt::Input<String>;
    }
}
rt::object! { ServiceLoadBalancer [_1, _2] }
rt::view! {
    /// A [`ServiceLoadBalancer`] that is known at deploy time.
    ServiceLoadBalancerView of ServiceLoadBalancer {
        advanced_configuration "advancedConfiguration": ServiceLoadBalancerAdvancedConfiguration;
        container_name "containerName": String;
        container_port "containerPort": i64;
        elb_name "elbName": String;
        target_group_arn "targetGroupArn": String;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceLoadBalancerAdvancedConfiguration:ServiceLoadBalancerAdvancedConfiguration`
    ServiceLoadBalancerAdvancedConfiguration [_1 alternate_target_group_arn, _2 production_listener_rule, _3 role_arn] preset {} required {
        alternate_target_group_arn "alternateTargetGroupArn": rt::Input<String> => ServiceLoadBalancerAdvancedConfiguration<rt::Set, _2, _3>;
        production_listener_rule "productionListenerRule": rt::Input<String> => ServiceLoadBalancerAdvancedConfiguration<_1, rt::Set, _3>;
        role_arn "roleArn": rt::Input<String> => ServiceLoadBalancerAdvancedConfiguration<_1, _2, rt::Set>;
    } optional {
        test_listener_rule "testListenerRule": rt::Input<String>;
    }
}
rt::object! { ServiceLoadBalancerAdvancedConfiguration [_1, _2, _3] }
rt::view! {
    /// A [`ServiceLoadBalancerAdvancedConfiguration`] that is known at deploy time.
    ServiceLoadBalancerAdvancedConfigurationView of ServiceLoadBalancerAdvancedConfiguration {
        alternate_target_group_arn "alternateTargetGroupArn": String;
        production_listener_rule "productionListenerRule": String;
        role_arn "roleArn": String;
        test_listener_rule "testListenerRule": String;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceNetworkConfiguration:ServiceNetworkConfiguration`
    ServiceNetworkConfiguration [_1 subnets] preset {} required {
        subnets "subnets": rt::Input<Vec<String>> => ServiceNetworkConfiguration<rt::Set>;
    } optional {
        assign_public_ip "assignPublicIp": rt::Input<bool>;
        security_groups "securityGroups": rt::Input<Vec<String>>;
    }
}
rt::object! { ServiceNetworkConfiguration [_1] }
rt::view! {
    /// A [`ServiceNetworkConfiguration`] that is known at deploy time.
    ServiceNetworkConfigurationView of ServiceNetworkConfiguration {
        assign_public_ip "assignPublicIp": bool;
        security_groups "securityGroups": Vec<String>;
        subnets "subnets": Vec<String>;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceOrderedPlacementStrategy:ServiceOrderedPlacementStrategy`
    ServiceOrderedPlacementStrategy [_1 r#type] preset {} required {
        r#type "type": rt::Input<String> => ServiceOrderedPlacementStrategy<rt::Set>;
    } optional {
        field "field": rt::Input<String>;
    }
}
rt::object! { ServiceOrderedPlacementStrategy [_1] }
rt::view! {
    /// A [`ServiceOrderedPlacementStrategy`] that is known at deploy time.
    ServiceOrderedPlacementStrategyView of ServiceOrderedPlacementStrategy {
        field "field": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `aws:ecs/ServicePlacementConstraint:ServicePlacementConstraint`
    ServicePlacementConstraint [_1 r#type] preset {} required {
        r#type "type": rt::Input<String> => ServicePlacementConstraint<rt::Set>;
    } optional {
        expression "expression": rt::Input<String>;
    }
}
rt::object! { ServicePlacementConstraint [_1] }
rt::view! {
    /// A [`ServicePlacementConstraint`] that is known at deploy time.
    ServicePlacementConstraintView of ServicePlacementConstraint {
        expression "expression": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceServiceConnectConfiguration:ServiceServiceConnectConfiguration`
    ServiceServiceConnectConfiguration [_1 enabled] preset {} required {
        enabled "enabled": rt::Input<bool> => ServiceServiceConnectConfiguration<rt::Set>;
    } optional {
        access_log_configuration "accessLogConfiguration": rt::Input<ServiceServiceConnectConfigurationAccessLogConfiguration>;
        log_configuration "logConfiguration": rt::Input<ServiceServiceConnectConfigurationLogConfiguration>;
        namespace "namespace": rt::Input<String>;
        services "services": rt::Input<Vec<ServiceServiceConnectConfigurationService>>;
    }
}
rt::object! { ServiceServiceConnectConfiguration [_1] }
rt::view! {
    /// A [`ServiceServiceConnectConfiguration`] that is known at deploy time.
    ServiceServiceConnectConfigurationView of ServiceServiceConnectConfiguration {
        access_log_configuration "accessLogConfiguration": ServiceServiceConnectConfigurationAccessLogConfiguration;
        enabled "enabled": bool;
        log_configuration "logConfiguration": ServiceServiceConnectConfigurationLogConfiguration;
        namespace "namespace": String;
        services "services": Vec<ServiceServiceConnectConfigurationService>;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceServiceConnectConfigurationAccessLogConfiguration:ServiceServiceConnectConfigurationAccessLogConfiguration`
    ServiceServiceConnectConfigurationAccessLogConfiguration [_1 format] preset {} required {
        format "format": rt::Input<String> => ServiceServiceConnectConfigurationAccessLogConfiguration<rt::Set>;
    } optional {
        include_query_parameters "includeQueryParameters": rt::Input<String>;
    }
}
rt::object! { ServiceServiceConnectConfigurationAccessLogConfiguration [_1] }
rt::view! {
    /// A [`ServiceServiceConnectConfigurationAccessLogConfiguration`] that is known at deploy time.
    ServiceServiceConnectConfigurationAccessLogConfigurationView of ServiceServiceConnectConfigurationAccessLogConfiguration {
        format "format": String;
        include_query_parameters "includeQueryParameters": String;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceServiceConnectConfigurationLogConfiguration:ServiceServiceConnectConfigurationLogConfiguration`
    ServiceServiceConnectConfigurationLogConfiguration [_1 log_driver] preset {} required {
        log_driver "logDriver": rt::Input<String> => ServiceServiceConnectConfigurationLogConfiguration<rt::Set>;
    } optional {
        options "options": rt::Input<rt::Map<String>>;
        secret_options "secretOptions": rt::Input<Vec<ServiceServiceConnectConfigurationLogConfigurationSecretOption>>;
    }
}
rt::object! { ServiceServiceConnectConfigurationLogConfiguration [_1] }
rt::view! {
    /// A [`ServiceServiceConnectConfigurationLogConfiguration`] that is known at deploy time.
    ServiceServiceConnectConfigurationLogConfigurationView of ServiceServiceConnectConfigurationLogConfiguration {
        log_driver "logDriver": String;
        options "options": rt::Map<String>;
        secret_options "secretOptions": Vec<ServiceServiceConnectConfigurationLogConfigurationSecretOption>;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceServiceConnectConfigurationLogConfigurationSecretOption:ServiceServiceConnectConfigurationLogConfigurationSecretOption`
    ServiceServiceConnectConfigurationLogConfigurationSecretOption [_1 name, _2 value_from] preset {} required {
        name "name": rt::Input<String> => ServiceServiceConnectConfigurationLogConfigurationSecretOption<rt::Set, _2>;
        value_from "valueFrom": rt::Input<String> => ServiceServiceConnectConfigurationLogConfigurationSecretOption<_1, rt::Set>;
    } optional {}
}
rt::object! { ServiceServiceConnectConfigurationLogConfigurationSecretOption [_1, _2] }
rt::view! {
    /// A [`ServiceServiceConnectConfigurationLogConfigurationSecretOption`] that is known at deploy time.
    ServiceServiceConnectConfigurationLogConfigurationSecretOptionView of ServiceServiceConnectConfigurationLogConfigurationSecretOption {
        name "name": String;
        value_from "valueFrom": String;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceServiceConnectConfigurationService:ServiceServiceConnectConfigurationService`
    ServiceServiceConnectConfigurationService [_1 port_name] preset {} required {
        port_name "portName": rt::Input<String> => ServiceServiceConnectConfigurationService<rt::Set>;
    } optional {
        client_alias "clientAlias": rt::Input<Vec<ServiceServiceConnectConfigurationServiceClientAlias>>;
        discovery_name "discoveryName": rt::Input<String>;
        ingress_port_override "ingressPortOverride": rt::Input<i64>;
        timeout "timeout": rt::Input<ServiceServiceConnectConfigurationServiceTimeout>;
        tls "tls": rt::Input<ServiceServiceConnectConfigurationServiceTls>;
    }
}
rt::object! { ServiceServiceConnectConfigurationService [_1] }
rt::view! {
    /// A [`ServiceServiceConnectConfigurationService`] that is known at deploy time.
    ServiceServiceConnectConfigurationServiceView of ServiceServiceConnectConfigurationService {
        client_alias "clientAlias": Vec<ServiceServiceConnectConfigurationServiceClientAlias>;
        discovery_name "discoveryName": String;
        ingress_port_override "ingressPortOverride": i64;
        port_name "portName": String;
        timeout "timeout": ServiceServiceConnectConfigurationServiceTimeout;
        tls "tls": ServiceServiceConnectConfigurationServiceTls;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceServiceConnectConfigurationServiceClientAlias:ServiceServiceConnectConfigurationServiceClientAlias`
    ServiceServiceConnectConfigurationServiceClientAlias [_1 port] preset {} required {
        port "port": rt::Input<i64> => ServiceServiceConnectConfigurationServiceClientAlias<rt::Set>;
    } optional {
        dns_name "dnsName": rt::Input<String>;
        test_traffic_rules "testTrafficRules": rt::Input<Vec<ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRule>>;
    }
}
rt::object! { ServiceServiceConnectConfigurationServiceClientAlias [_1] }
rt::view! {
    /// A [`ServiceServiceConnectConfigurationServiceClientAlias`] that is known at deploy time.
    ServiceServiceConnectConfigurationServiceClientAliasView of ServiceServiceConnectConfigurationServiceClientAlias {
        dns_name "dnsName": String;
        port "port": i64;
        test_traffic_rules "testTrafficRules": Vec<ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRule>;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRule:ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRule`
    ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRule [] preset {} required {} optional {
        header "header": rt::Input<ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeader>;
    }
}
rt::object! { ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRule [] }
rt::view! {
    /// A [`ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRule`] that is known at deploy time.
    ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleView of ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRule {
        header "header": ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeader;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeader:ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeader`
    ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeader [_1 name, _2 value] preset {} required {
        name "name": rt::Input<String> => ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeader<rt::Set, _2>;
        value "value": rt::Input<ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeaderValue> => ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeader<_1, rt::Set>;
    } optional {}
}
rt::object! { ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeader [_1, _2] }
rt::view! {
    /// A [`ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeader`] that is known at deploy time.
    ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeaderView of ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeader {
        name "name": String;
        value "value": ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeaderValue;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeaderValue:ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeaderValue`
    ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeaderValue [_1 exact] preset {} required {
        exact "exact": rt::Input<String> => ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeaderValue<rt::Set>;
    } optional {}
}
rt::object! { ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeaderValue [_1] }
rt::view! {
    /// A [`ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeaderValue`] that is known at deploy time.
    ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeaderValueView of ServiceServiceConnectConfigurationServiceClientAliasTestTrafficRuleHeaderValue {
        exact "exact": String;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceServiceConnectConfigurationServiceTimeout:ServiceServiceConnectConfigurationServiceTimeout`
    ServiceServiceConnectConfigurationServiceTimeout [] preset {} required {} optional {
        idle_timeout_seconds "idleTimeoutSeconds": rt::Input<i64>;
        per_request_timeout_seconds "perRequestTimeoutSeconds": rt::Input<i64>;
    }
}
rt::object! { ServiceServiceConnectConfigurationServiceTimeout [] }
rt::view! {
    /// A [`ServiceServiceConnectConfigurationServiceTimeout`] that is known at deploy time.
    ServiceServiceConnectConfigurationServiceTimeoutView of ServiceServiceConnectConfigurationServiceTimeout {
        idle_timeout_seconds "idleTimeoutSeconds": i64;
        per_request_timeout_seconds "perRequestTimeoutSeconds": i64;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceServiceConnectConfigurationServiceTls:ServiceServiceConnectConfigurationServiceTls`
    ServiceServiceConnectConfigurationServiceTls [_1 issuer_cert_authority] preset {} required {
        issuer_cert_authority "issuerCertAuthority": rt::Input<ServiceServiceConnectConfigurationServiceTlsIssuerCertAuthority> => ServiceServiceConnectConfigurationServiceTls<rt::Set>;
    } optional {
        kms_key "kmsKey": rt::Input<String>;
        role_arn "roleArn": rt::Input<String>;
    }
}
rt::object! { ServiceServiceConnectConfigurationServiceTls [_1] }
rt::view! {
    /// A [`ServiceServiceConnectConfigurationServiceTls`] that is known at deploy time.
    ServiceServiceConnectConfigurationServiceTlsView of ServiceServiceConnectConfigurationServiceTls {
        issuer_cert_authority "issuerCertAuthority": ServiceServiceConnectConfigurationServiceTlsIssuerCertAuthority;
        kms_key "kmsKey": String;
        role_arn "roleArn": String;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceServiceConnectConfigurationServiceTlsIssuerCertAuthority:ServiceServiceConnectConfigurationServiceTlsIssuerCertAuthority`
    ServiceServiceConnectConfigurationServiceTlsIssuerCertAuthority [_1 aws_pca_authority_arn] preset {} required {
        aws_pca_authority_arn "awsPcaAuthorityArn": rt::Input<String> => ServiceServiceConnectConfigurationServiceTlsIssuerCertAuthority<rt::Set>;
    } optional {}
}
rt::object! { ServiceServiceConnectConfigurationServiceTlsIssuerCertAuthority [_1] }
rt::view! {
    /// A [`ServiceServiceConnectConfigurationServiceTlsIssuerCertAuthority`] that is known at deploy time.
    ServiceServiceConnectConfigurationServiceTlsIssuerCertAuthorityView of ServiceServiceConnectConfigurationServiceTlsIssuerCertAuthority {
        aws_pca_authority_arn "awsPcaAuthorityArn": String;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceServiceRegistries:ServiceServiceRegistries`
    ServiceServiceRegistries [_1 registry_arn] preset {} required {
        registry_arn "registryArn": rt::Input<String> => ServiceServiceRegistries<rt::Set>;
    } optional {
        container_name "containerName": rt::Input<String>;
        container_port "containerPort": rt::Input<i64>;
        port "port": rt::Input<i64>;
    }
}
rt::object! { ServiceServiceRegistries [_1] }
rt::view! {
    /// A [`ServiceServiceRegistries`] that is known at deploy time.
    ServiceServiceRegistriesView of ServiceServiceRegistries {
        container_name "containerName": String;
        container_port "containerPort": i64;
        port "port": i64;
        registry_arn "registryArn": String;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceVolumeConfiguration:ServiceVolumeConfiguration`
    ServiceVolumeConfiguration [_1 managed_ebs_volume, _2 name] preset {} required {
        managed_ebs_volume "managedEbsVolume": rt::Input<ServiceVolumeConfigurationManagedEbsVolume> => ServiceVolumeConfiguration<rt::Set, _2>;
        name "name": rt::Input<String> => ServiceVolumeConfiguration<_1, rt::Set>;
    } optional {}
}
rt::object! { ServiceVolumeConfiguration [_1, _2] }
rt::view! {
    /// A [`ServiceVolumeConfiguration`] that is known at deploy time.
    ServiceVolumeConfigurationView of ServiceVolumeConfiguration {
        managed_ebs_volume "managedEbsVolume": ServiceVolumeConfigurationManagedEbsVolume;
        name "name": String;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceVolumeConfigurationManagedEbsVolume:ServiceVolumeConfigurationManagedEbsVolume`
    ServiceVolumeConfigurationManagedEbsVolume [_1 role_arn] preset {} required {
        role_arn "roleArn": rt::Input<String> => ServiceVolumeConfigurationManagedEbsVolume<rt::Set>;
    } optional {
        encrypted "encrypted": rt::Input<bool>;
        file_system_type "fileSystemType": rt::Input<String>;
        iops "iops": rt::Input<i64>;
        kms_key_id "kmsKeyId": rt::Input<String>;
        size_in_gb "sizeInGb": rt::Input<i64>;
        snapshot_id "snapshotId": rt::Input<String>;
        tag_specifications "tagSpecifications": rt::Input<Vec<ServiceVolumeConfigurationManagedEbsVolumeTagSpecification>>;
        throughput "throughput": rt::Input<i64>;
        volume_initialization_rate "volumeInitializationRate": rt::Input<i64>;
        volume_type "volumeType": rt::Input<String>;
    }
}
rt::object! { ServiceVolumeConfigurationManagedEbsVolume [_1] }
rt::view! {
    /// A [`ServiceVolumeConfigurationManagedEbsVolume`] that is known at deploy time.
    ServiceVolumeConfigurationManagedEbsVolumeView of ServiceVolumeConfigurationManagedEbsVolume {
        encrypted "encrypted": bool;
        file_system_type "fileSystemType": String;
        iops "iops": i64;
        kms_key_id "kmsKeyId": String;
        role_arn "roleArn": String;
        size_in_gb "sizeInGb": i64;
        snapshot_id "snapshotId": String;
        tag_specifications "tagSpecifications": Vec<ServiceVolumeConfigurationManagedEbsVolumeTagSpecification>;
        throughput "throughput": i64;
        volume_initialization_rate "volumeInitializationRate": i64;
        volume_type "volumeType": String;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceVolumeConfigurationManagedEbsVolumeTagSpecification:ServiceVolumeConfigurationManagedEbsVolumeTagSpecification`
    ServiceVolumeConfigurationManagedEbsVolumeTagSpecification [_1 resource_type] preset {} required {
        resource_type "resourceType": rt::Input<String> => ServiceVolumeConfigurationManagedEbsVolumeTagSpecification<rt::Set>;
    } optional {
        propagate_tags "propagateTags": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::object! { ServiceVolumeConfigurationManagedEbsVolumeTagSpecification [_1] }
rt::view! {
    /// A [`ServiceVolumeConfigurationManagedEbsVolumeTagSpecification`] that is known at deploy time.
    ServiceVolumeConfigurationManagedEbsVolumeTagSpecificationView of ServiceVolumeConfigurationManagedEbsVolumeTagSpecification {
        propagate_tags "propagateTags": String;
        resource_type "resourceType": String;
        tags "tags": rt::Map<String>;
    }
}

rt::builder! {
    /// `aws:ecs/ServiceVpcLatticeConfiguration:ServiceVpcLatticeConfiguration`
    ServiceVpcLatticeConfiguration [_1 port_name, _2 role_arn, _3 target_group_arn] preset {} required {
        port_name "portName": rt::Input<String> => ServiceVpcLatticeConfiguration<rt::Set, _2, _3>;
        role_arn "roleArn": rt::Input<String> => ServiceVpcLatticeConfiguration<_1, rt::Set, _3>;
        target_group_arn "targetGroupArn": rt::Input<String> => ServiceVpcLatticeConfiguration<_1, _2, rt::Set>;
    } optional {}
}
rt::object! { ServiceVpcLatticeConfiguration [_1, _2, _3] }
rt::view! {
    /// A [`ServiceVpcLatticeConfiguration`] that is known at deploy time.
    ServiceVpcLatticeConfigurationView of ServiceVpcLatticeConfiguration {
        port_name "portName": String;
        role_arn "roleArn": String;
        target_group_arn "targetGroupArn": String;
    }
}

rt::builder! {
    /// `aws:ecs/TaskDefinitionEphemeralStorage:TaskDefinitionEphemeralStorage`
    TaskDefinitionEphemeralStorage [_1 size_in_gib] preset {} required {
        size_in_gib "sizeInGib": rt::Input<i64> => TaskDefinitionEphemeralStorage<rt::Set>;
    } optional {}
}
rt::object! { TaskDefinitionEphemeralStorage [_1] }
rt::view! {
    /// A [`TaskDefinitionEphemeralStorage`] that is known at deploy time.
    TaskDefinitionEphemeralStorageView of TaskDefinitionEphemeralStorage {
        size_in_gib "sizeInGib": i64;
    }
}

rt::builder! {
    /// `aws:ecs/TaskDefinitionPlacementConstraint:TaskDefinitionPlacementConstraint`
    TaskDefinitionPlacementConstraint [_1 r#type] preset {} required {
        r#type "type": rt::Input<String> => TaskDefinitionPlacementConstraint<rt::Set>;
    } optional {
        expression "expression": rt::Input<String>;
    }
}
rt::object! { TaskDefinitionPlacementConstraint [_1] }
rt::view! {
    /// A [`TaskDefinitionPlacementConstraint`] that is known at deploy time.
    TaskDefinitionPlacementConstraintView of TaskDefinitionPlacementConstraint {
        expression "expression": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `aws:ecs/TaskDefinitionProxyConfiguration:TaskDefinitionProxyConfiguration`
    TaskDefinitionProxyConfiguration [_1 container_name] preset {} required {
        container_name "containerName": rt::Input<String> => TaskDefinitionProxyConfiguration<rt::Set>;
    } optional {
        properties "properties": rt::Input<rt::Map<String>>;
        r#type "type": rt::Input<String>;
    }
}
rt::object! { TaskDefinitionProxyConfiguration [_1] }
rt::view! {
    /// A [`TaskDefinitionProxyConfiguration`] that is known at deploy time.
    TaskDefinitionProxyConfigurationView of TaskDefinitionProxyConfiguration {
        container_name "containerName": String;
        properties "properties": rt::Map<String>;
        r#type "type": String;
    }
}

rt::builder! {
    /// `aws:ecs/TaskDefinitionRuntimePlatform:TaskDefinitionRuntimePlatform`
    TaskDefinitionRuntimePlatform [] preset {} required {} optional {
        cpu_architecture "cpuArchitecture": rt::Input<String>;
        operating_system_family "operatingSystemFamily": rt::Input<String>;
    }
}
rt::object! { TaskDefinitionRuntimePlatform [] }
rt::view! {
    /// A [`TaskDefinitionRuntimePlatform`] that is known at deploy time.
    TaskDefinitionRuntimePlatformView of TaskDefinitionRuntimePlatform {
        cpu_architecture "cpuArchitecture": String;
        operating_system_family "operatingSystemFamily": String;
    }
}

rt::builder! {
    /// `aws:ecs/TaskDefinitionVolume:TaskDefinitionVolume`
    TaskDefinitionVolume [_1 name] preset {} required {
        name "name": rt::Input<String> => TaskDefinitionVolume<rt::Set>;
    } optional {
        configure_at_launch "configureAtLaunch": rt::Input<bool>;
        docker_volume_configuration "dockerVolumeConfiguration": rt::Input<TaskDefinitionVolumeDockerVolumeConfiguration>;
        efs_volume_configuration "efsVolumeConfiguration": rt::Input<TaskDefinitionVolumeEfsVolumeConfiguration>;
        fsx_windows_file_server_volume_configuration "fsxWindowsFileServerVolumeConfiguration": rt::Input<TaskDefinitionVolumeFsxWindowsFileServerVolumeConfiguration>;
        host_path "hostPath": rt::Input<String>;
        s3files_volume_configuration "s3filesVolumeConfiguration": rt::Input<TaskDefinitionVolumeS3filesVolumeConfiguration>;
    }
}
rt::object! { TaskDefinitionVolume [_1] }
rt::view! {
    /// A [`TaskDefinitionVolume`] that is known at deploy time.
    TaskDefinitionVolumeView of TaskDefinitionVolume {
        configure_at_launch "configureAtLaunch": bool;
        docker_volume_configuration "dockerVolumeConfiguration": TaskDefinitionVolumeDockerVolumeConfiguration;
        efs_volume_configuration "efsVolumeConfiguration": TaskDefinitionVolumeEfsVolumeConfiguration;
        fsx_windows_file_server_volume_configuration "fsxWindowsFileServerVolumeConfiguration": TaskDefinitionVolumeFsxWindowsFileServerVolumeConfiguration;
        host_path "hostPath": String;
        name "name": String;
        s3files_volume_configuration "s3filesVolumeConfiguration": TaskDefinitionVolumeS3filesVolumeConfiguration;
    }
}

rt::builder! {
    /// `aws:ecs/TaskDefinitionVolumeDockerVolumeConfiguration:TaskDefinitionVolumeDockerVolumeConfiguration`
    TaskDefinitionVolumeDockerVolumeConfiguration [] preset {} required {} optional {
        autoprovision "autoprovision": rt::Input<bool>;
        driver "driver": rt::Input<String>;
        driver_opts "driverOpts": rt::Input<rt::Map<String>>;
        labels "labels": rt::Input<rt::Map<String>>;
        scope "scope": rt::Input<String>;
    }
}
rt::object! { TaskDefinitionVolumeDockerVolumeConfiguration [] }
rt::view! {
    /// A [`TaskDefinitionVolumeDockerVolumeConfiguration`] that is known at deploy time.
    TaskDefinitionVolumeDockerVolumeConfigurationView of TaskDefinitionVolumeDockerVolumeConfiguration {
        autoprovision "autoprovision": bool;
        driver "driver": String;
        driver_opts "driverOpts": rt::Map<String>;
        labels "labels": rt::Map<String>;
        scope "scope": String;
    }
}

rt::builder! {
    /// `aws:ecs/TaskDefinitionVolumeEfsVolumeConfiguration:TaskDefinitionVolumeEfsVolumeConfiguration`
    TaskDefinitionVolumeEfsVolumeConfiguration [_1 file_system_id] preset {} required {
        file_system_id "fileSystemId": rt::Input<String> => TaskDefinitionVolumeEfsVolumeConfiguration<rt::Set>;
    } optional {
        authorization_config "authorizationConfig": rt::Input<TaskDefinitionVolumeEfsVolumeConfigurationAuthorizationConfig>;
        root_directory "rootDirectory": rt::Input<String>;
        transit_encryption "transitEncryption": rt::Input<String>;
        transit_encryption_port "transitEncryptionPort": rt::Input<i64>;
    }
}
rt::object! { TaskDefinitionVolumeEfsVolumeConfiguration [_1] }
rt::view! {
    /// A [`TaskDefinitionVolumeEfsVolumeConfiguration`] that is known at deploy time.
    TaskDefinitionVolumeEfsVolumeConfigurationView of TaskDefinitionVolumeEfsVolumeConfiguration {
        authorization_config "authorizationConfig": TaskDefinitionVolumeEfsVolumeConfigurationAuthorizationConfig;
        file_system_id "fileSystemId": String;
        root_directory "rootDirectory": String;
        transit_encryption "transitEncryption": String;
        transit_encryption_port "transitEncryptionPort": i64;
    }
}

rt::builder! {
    /// `aws:ecs/TaskDefinitionVolumeEfsVolumeConfigurationAuthorizationConfig:TaskDefinitionVolumeEfsVolumeConfigurationAuthorizationConfig`
    TaskDefinitionVolumeEfsVolumeConfigurationAuthorizationConfig [] preset {} required {} optional {
        access_point_id "accessPointId": rt::Input<String>;
        iam "iam": rt::Input<String>;
    }
}
rt::object! { TaskDefinitionVolumeEfsVolumeConfigurationAuthorizationConfig [] }
rt::view! {
    /// A [`TaskDefinitionVolumeEfsVolumeConfigurationAuthorizationConfig`] that is known at deploy time.
    TaskDefinitionVolumeEfsVolumeConfigurationAuthorizationConfigView of TaskDefinitionVolumeEfsVolumeConfigurationAuthorizationConfig {
        access_point_id "accessPointId": String;
        iam "iam": String;
    }
}

rt::builder! {
    /// `aws:ecs/TaskDefinitionVolumeFsxWindowsFileServerVolumeConfiguration:TaskDefinitionVolumeFsxWindowsFileServerVolumeConfiguration`
    TaskDefinitionVolumeFsxWindowsFileServerVolumeConfiguration [_1 authorization_config, _2 file_system_id, _3 root_directory] preset {} required {
        authorization_config "authorizationConfig": rt::Input<TaskDefinitionVolumeFsxWindowsFileServerVolumeConfigurationAuthorizationConfig> => TaskDefinitionVolumeFsxWindowsFileServerVolumeConfiguration<rt::Set, _2, _3>;
        file_system_id "fileSystemId": rt::Input<String> => TaskDefinitionVolumeFsxWindowsFileServerVolumeConfiguration<_1, rt::Set, _3>;
        root_directory "rootDirectory": rt::Input<String> => TaskDefinitionVolumeFsxWindowsFileServerVolumeConfiguration<_1, _2, rt::Set>;
    } optional {}
}
rt::object! { TaskDefinitionVolumeFsxWindowsFileServerVolumeConfiguration [_1, _2, _3] }
rt::view! {
    /// A [`TaskDefinitionVolumeFsxWindowsFileServerVolumeConfiguration`] that is known at deploy time.
    TaskDefinitionVolumeFsxWindowsFileServerVolumeConfigurationView of TaskDefinitionVolumeFsxWindowsFileServerVolumeConfiguration {
        authorization_config "authorizationConfig": TaskDefinitionVolumeFsxWindowsFileServerVolumeConfigurationAuthorizationConfig;
        file_system_id "fileSystemId": String;
        root_directory "rootDirectory": String;
    }
}

rt::builder! {
    /// `aws:ecs/TaskDefinitionVolumeFsxWindowsFileServerVolumeConfigurationAuthorizationConfig:TaskDefinitionVolumeFsxWindowsFileServerVolumeConfigurationAuthorizationConfig`
    TaskDefinitionVolumeFsxWindowsFileServerVolumeConfigurationAuthorizationConfig [_1 credentials_parameter, _2 domain] preset {} required {
        credentials_parameter "credentialsParameter": rt::Input<String> => TaskDefinitionVolumeFsxWindowsFileServerVolumeConfigurationAuthorizationConfig<rt::Set, _2>;
        domain "domain": rt::Input<String> => TaskDefinitionVolumeFsxWindowsFileServerVolumeConfigurationAuthorizationConfig<_1, rt::Set>;
    } optional {}
}
rt::object! { TaskDefinitionVolumeFsxWindowsFileServerVolumeConfigurationAuthorizationConfig [_1, _2] }
rt::view! {
    /// A [`TaskDefinitionVolumeFsxWindowsFileServerVolumeConfigurationAuthorizationConfig`] that is known at deploy time.
    TaskDefinitionVolumeFsxWindowsFileServerVolumeConfigurationAuthorizationConfigView of TaskDefinitionVolumeFsxWindowsFileServerVolumeConfigurationAuthorizationConfig {
        credentials_parameter "credentialsParameter": String;
        domain "domain": String;
    }
}

rt::builder! {
    /// `aws:ecs/TaskDefinitionVolumeS3filesVolumeConfiguration:TaskDefinitionVolumeS3filesVolumeConfiguration`
    TaskDefinitionVolumeS3filesVolumeConfiguration [_1 file_system_arn] preset {} required {
        file_system_arn "fileSystemArn": rt::Input<String> => TaskDefinitionVolumeS3filesVolumeConfiguration<rt::Set>;
    } optional {
        access_point_arn "accessPointArn": rt::Input<String>;
        root_directory "rootDirectory": rt::Input<String>;
        transit_encryption_port "transitEncryptionPort": rt::Input<i64>;
    }
}
rt::object! { TaskDefinitionVolumeS3filesVolumeConfiguration [_1] }
rt::view! {
    /// A [`TaskDefinitionVolumeS3filesVolumeConfiguration`] that is known at deploy time.
    TaskDefinitionVolumeS3filesVolumeConfigurationView of TaskDefinitionVolumeS3filesVolumeConfiguration {
        access_point_arn "accessPointArn": String;
        file_system_arn "fileSystemArn": String;
        root_directory "rootDirectory": String;
        transit_encryption_port "transitEncryptionPort": i64;
    }
}
