// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `eks` of the `aws` provider.

use ::utils::binding as rt;

rt::missing! { access_scope addon_name cluster_name control_plane_instance_type desired_size effect key key_arn max_size min_repair_wait_time_mins min_size namespace node_monitoring_condition node_role_arn node_unhealthy_reason outpost_arns policy_arn principal_arn provider r#type repair_action resources role_arn scaling_config service_account subnet_ids version vpc_config }

rt::builder! {
    /// `aws:eks/accessEntry:AccessEntry`
    AccessEntry [_1 cluster_name, _2 principal_arn] preset {} required {
        cluster_name "clusterName": rt::Input<String> => AccessEntry<rt::Set, _2>;
        principal_arn "principalArn": rt::Input<String> => AccessEntry<_1, rt::Set>;
    } optional {
        kubernetes_groups "kubernetesGroups": rt::Input<Vec<String>>;
        region "region": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
        r#type "type": rt::Input<String>;
        user_name "userName": rt::Input<String>;
    }
}
rt::resource! {
    AccessEntry [_1, _2] crate::aws::PACKAGE, "aws:eks/accessEntry:AccessEntry" secret [] replace []
    /// The outputs of a [`AccessEntry`].
    AccessEntryHandle {
        access_entry_arn "accessEntryArn": String;
        cluster_name "clusterName": String;
        created_at "createdAt": String;
        kubernetes_groups "kubernetesGroups": Vec<String>;
        modified_at "modifiedAt": String;
        principal_arn "principalArn": String;
        region "region": String;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        r#type "type": String;
        user_name "userName": String;
    }
}

rt::builder! {
    /// `aws:eks/accessPolicyAssociation:AccessPolicyAssociation`
    AccessPolicyAssociation [_1 access_scope, _2 cluster_name, _3 policy_arn, _4 principal_arn] preset {} required {
        access_scope "accessScope": rt::Input<AccessPolicyAssociationAccessScope> => AccessPolicyAssociation<rt::Set, _2, _3, _4>;
        cluster_name "clusterName": rt::Input<String> => AccessPolicyAssociation<_1, rt::Set, _3, _4>;
        policy_arn "policyArn": rt::Input<String> => AccessPolicyAssociation<_1, _2, rt::Set, _4>;
        principal_arn "principalArn": rt::Input<String> => AccessPolicyAssociation<_1, _2, _3, rt::Set>;
    } optional {
        region "region": rt::Input<String>;
    }
}
rt::resource! {
    AccessPolicyAssociation [_1, _2, _3, _4] crate::aws::PACKAGE, "aws:eks/accessPolicyAssociation:AccessPolicyAssociation" secret [] replace []
    /// The outputs of a [`AccessPolicyAssociation`].
    AccessPolicyAssociationHandle {
        access_scope "accessScope": AccessPolicyAssociationAccessScope;
        associated_at "associatedAt": String;
        cluster_name "clusterName": String;
        modified_at "modifiedAt": String;
        policy_arn "policyArn": String;
        principal_arn "principalArn": String;
        region "region": String;
    }
}

rt::builder! {
    /// `aws:eks/addon:Addon`
    Addon [_1 addon_name, _2 cluster_name] preset {} required {
        addon_name "addonName": rt::Input<String> => Addon<rt::Set, _2>;
        cluster_name "clusterName": rt::Input<String> => Addon<_1, rt::Set>;
    } optional {
        addon_version "addonVersion": rt::Input<String>;
        configuration_values "configurationValues": rt::Input<String>;
        namespace_config "namespaceConfig": rt::Input<AddonNamespaceConfig>;
        pod_identity_associations "podIdentityAssociations": rt::Input<Vec<AddonPodIdentityAssociation>>;
        preserve "preserve": rt::Input<bool>;
        region "region": rt::Input<String>;
        resolve_conflicts_on_create "resolveConflictsOnCreate": rt::Input<String>;
        resolve_conflicts_on_update "resolveConflictsOnUpdate": rt::Input<String>;
        service_account_role_arn "serviceAccountRoleArn": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    Addon [_1, _2] crate::aws::PACKAGE, "aws:eks/addon:Addon" secret [] replace []
    /// The outputs of a [`Addon`].
    AddonHandle {
        addon_name "addonName": String;
        addon_version "addonVersion": String;
        arn "arn": String;
        cluster_name "clusterName": String;
        configuration_values "configurationValues": String;
        created_at "createdAt": String;
        modified_at "modifiedAt": String;
        namespace_config "namespaceConfig": AddonNamespaceConfig;
        pod_identity_associations "podIdentityAssociations": Vec<AddonPodIdentityAssociation>;
        preserve "preserve": bool;
        region "region": String;
        resolve_conflicts_on_create "resolveConflictsOnCreate": String;
        resolve_conflicts_on_update "resolveConflictsOnUpdate": String;
        service_account_role_arn "serviceAccountRoleArn": String;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
    }
}

rt::builder! {
    /// `aws:eks/cluster:Cluster`
    Cluster [_1 role_arn, _2 vpc_config] preset {} required {
        role_arn "roleArn": rt::Input<String> => Cluster<rt::Set, _2>;
        vpc_config "vpcConfig": rt::Input<ClusterVpcConfig> => Cluster<_1, rt::Set>;
    } optional {
        access_config "accessConfig": rt::Input<ClusterAccessConfig>;
        bootstrap_self_managed_addons "bootstrapSelfManagedAddons": rt::Input<bool>;
        compute_config "computeConfig": rt::Input<ClusterComputeConfig>;
        control_plane_scaling_config "controlPlaneScalingConfig": rt::Input<ClusterControlPlaneScalingConfig>;
        /// **Deprecated.**
        default_addons_to_removes "defaultAddonsToRemoves": rt::Input<Vec<String>>;
        deletion_protection "deletionProtection": rt::Input<bool>;
        enabled_cluster_log_types "enabledClusterLogTypes": rt::Input<Vec<String>>;
        encryption_config "encryptionConfig": rt::Input<ClusterEncryptionConfig>;
        force_update_version "forceUpdateVersion": rt::Input<bool>;
        kube_api_server_config "kubeApiServerConfig": rt::Input<ClusterKubeApiServerConfig>;
        kube_controller_manager_config "kubeControllerManagerConfig": rt::Input<ClusterKubeControllerManagerConfig>;
        kube_scheduler_config "kubeSchedulerConfig": rt::Input<ClusterKubeSchedulerConfig>;
        kubernetes_network_config "kubernetesNetworkConfig": rt::Input<ClusterKubernetesNetworkConfig>;
        name "name": rt::Input<String>;
        outpost_config "outpostConfig": rt::Input<ClusterOutpostConfig>;
        region "region": rt::Input<String>;
        remote_network_config "remoteNetworkConfig": rt::Input<ClusterRemoteNetworkConfig>;
        storage_config "storageConfig": rt::Input<ClusterStorageConfig>;
        tags "tags": rt::Input<rt::Map<String>>;
        upgrade_policy "upgradePolicy": rt::Input<ClusterUpgradePolicy>;
        version "version": rt::Input<String>;
        zonal_shift_config "zonalShiftConfig": rt::Input<ClusterZonalShiftConfig>;
    }
}
rt::resource! {
    Cluster [_1, _2] crate::aws::PACKAGE, "aws:eks/cluster:Cluster" secret [] replace []
    /// The outputs of a [`Cluster`].
    ClusterHandle {
        access_config "accessConfig": ClusterAccessConfig;
        arn "arn": String;
        bootstrap_self_managed_addons "bootstrapSelfManagedAddons": bool;
        certificate_authority "certificateAuthority": ClusterCertificateAuthority;
        cluster_id "clusterId": String;
        compute_config "computeConfig": ClusterComputeConfig;
        control_plane_scaling_config "controlPlaneScalingConfig": ClusterControlPlaneScalingConfig;
        created_at "createdAt": String;
        /// **Deprecated.**
        default_addons_to_removes "defaultAddonsToRemoves": Vec<String>;
        deletion_protection "deletionProtection": bool;
        enabled_cluster_log_types "enabledClusterLogTypes": Vec<String>;
        encryption_config "encryptionConfig": ClusterEncryptionConfig;
        endpoint "endpoint": String;
        force_update_version "forceUpdateVersion": bool;
        identities "identities": Vec<ClusterIdentity>;
        kube_api_server_config "kubeApiServerConfig": ClusterKubeApiServerConfig;
        kube_controller_manager_config "kubeControllerManagerConfig": ClusterKubeControllerManagerConfig;
        kube_scheduler_config "kubeSchedulerConfig": ClusterKubeSchedulerConfig;
        kubernetes_network_config "kubernetesNetworkConfig": ClusterKubernetesNetworkConfig;
        name "name": String;
        outpost_config "outpostConfig": ClusterOutpostConfig;
        platform_version "platformVersion": String;
        region "region": String;
        remote_network_config "remoteNetworkConfig": ClusterRemoteNetworkConfig;
        role_arn "roleArn": String;
        status "status": String;
        storage_config "storageConfig": ClusterStorageConfig;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        upgrade_policy "upgradePolicy": ClusterUpgradePolicy;
        version "version": String;
        vpc_config "vpcConfig": ClusterVpcConfig;
        zonal_shift_config "zonalShiftConfig": ClusterZonalShiftConfig;
    }
}

rt::builder! {
    /// `aws:eks/nodeGroup:NodeGroup`
    NodeGroup [_1 cluster_name, _2 node_role_arn, _3 scaling_config, _4 subnet_ids] preset {} required {
        cluster_name "clusterName": rt::Input<String> => NodeGroup<rt::Set, _2, _3, _4>;
        node_role_arn "nodeRoleArn": rt::Input<String> => NodeGroup<_1, rt::Set, _3, _4>;
        scaling_config "scalingConfig": rt::Input<NodeGroupScalingConfig> => NodeGroup<_1, _2, rt::Set, _4>;
        subnet_ids "subnetIds": rt::Input<Vec<String>> => NodeGroup<_1, _2, _3, rt::Set>;
    } optional {
        ami_type "amiType": rt::Input<String>;
        capacity_type "capacityType": rt::Input<String>;
        disk_size "diskSize": rt::Input<i64>;
        force_update_version "forceUpdateVersion": rt::Input<bool>;
        instance_types "instanceTypes": rt::Input<Vec<String>>;
        labels "labels": rt::Input<rt::Map<String>>;
        launch_template "launchTemplate": rt::Input<NodeGroupLaunchTemplate>;
        node_group_name "nodeGroupName": rt::Input<String>;
        node_group_name_prefix "nodeGroupNamePrefix": rt::Input<String>;
        node_repair_config "nodeRepairConfig": rt::Input<NodeGroupNodeRepairConfig>;
        region "region": rt::Input<String>;
        release_version "releaseVersion": rt::Input<String>;
        remote_access "remoteAccess": rt::Input<NodeGroupRemoteAccess>;
        tags "tags": rt::Input<rt::Map<String>>;
        taints "taints": rt::Input<Vec<NodeGroupTaint>>;
        update_config "updateConfig": rt::Input<NodeGroupUpdateConfig>;
        version "version": rt::Input<String>;
        warm_pool_config "warmPoolConfig": rt::Input<NodeGroupWarmPoolConfig>;
    }
}
rt::resource! {
    NodeGroup [_1, _2, _3, _4] crate::aws::PACKAGE, "aws:eks/nodeGroup:NodeGroup" secret [] replace []
    /// The outputs of a [`NodeGroup`].
    NodeGroupHandle {
        ami_type "amiType": String;
        arn "arn": String;
        capacity_type "capacityType": String;
        cluster_name "clusterName": String;
        disk_size "diskSize": i64;
        force_update_version "forceUpdateVersion": bool;
        instance_types "instanceTypes": Vec<String>;
        labels "labels": rt::Map<String>;
        launch_template "launchTemplate": NodeGroupLaunchTemplate;
        node_group_name "nodeGroupName": String;
        node_group_name_prefix "nodeGroupNamePrefix": String;
        node_repair_config "nodeRepairConfig": NodeGroupNodeRepairConfig;
        node_role_arn "nodeRoleArn": String;
        region "region": String;
        release_version "releaseVersion": String;
        remote_access "remoteAccess": NodeGroupRemoteAccess;
        resources "resources": Vec<NodeGroupResource>;
        scaling_config "scalingConfig": NodeGroupScalingConfig;
        status "status": String;
        subnet_ids "subnetIds": Vec<String>;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        taints "taints": Vec<NodeGroupTaint>;
        update_config "updateConfig": NodeGroupUpdateConfig;
        version "version": String;
        warm_pool_config "warmPoolConfig": NodeGroupWarmPoolConfig;
    }
}

rt::builder! {
    /// `aws:eks/podIdentityAssociation:PodIdentityAssociation`
    PodIdentityAssociation [_1 cluster_name, _2 namespace, _3 role_arn, _4 service_account] preset {} required {
        cluster_name "clusterName": rt::Input<String> => PodIdentityAssociation<rt::Set, _2, _3, _4>;
        namespace "namespace": rt::Input<String> => PodIdentityAssociation<_1, rt::Set, _3, _4>;
        role_arn "roleArn": rt::Input<String> => PodIdentityAssociation<_1, _2, rt::Set, _4>;
        service_account "serviceAccount": rt::Input<String> => PodIdentityAssociation<_1, _2, _3, rt::Set>;
    } optional {
        disable_session_tags "disableSessionTags": rt::Input<bool>;
        policy "policy": rt::Input<String>;
        region "region": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
        target_role_arn "targetRoleArn": rt::Input<String>;
    }
}
rt::resource! {
    PodIdentityAssociation [_1, _2, _3, _4] crate::aws::PACKAGE, "aws:eks/podIdentityAssociation:PodIdentityAssociation" secret [] replace []
    /// The outputs of a [`PodIdentityAssociation`].
    PodIdentityAssociationHandle {
        association_arn "associationArn": String;
        association_id "associationId": String;
        cluster_name "clusterName": String;
        disable_session_tags "disableSessionTags": bool;
        external_id "externalId": String;
        namespace "namespace": String;
        policy "policy": String;
        region "region": String;
        role_arn "roleArn": String;
        service_account "serviceAccount": String;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        target_role_arn "targetRoleArn": String;
    }
}

rt::builder! {
    /// `aws:eks/AccessPolicyAssociationAccessScope:AccessPolicyAssociationAccessScope`
    AccessPolicyAssociationAccessScope [_1 r#type] preset {} required {
        r#type "type": rt::Input<String> => AccessPolicyAssociationAccessScope<rt::Set>;
    } optional {
        namespaces "namespaces": rt::Input<Vec<String>>;
    }
}
rt::object! { AccessPolicyAssociationAccessScope [_1] }
rt::view! {
    /// A [`AccessPolicyAssociationAccessScope`] that is known at deploy time.
    AccessPolicyAssociationAccessScopeView of AccessPolicyAssociationAccessScope {
        namespaces "namespaces": Vec<String>;
        r#type "type": String;
    }
}

rt::builder! {
    /// `aws:eks/AddonNamespaceConfig:AddonNamespaceConfig`
    AddonNamespaceConfig [] preset {} required {} optional {
        namespace "namespace": rt::Input<String>;
    }
}
rt::object! { AddonNamespaceConfig [] }
rt::view! {
    /// A [`AddonNamespaceConfig`] that is known at deploy time.
    AddonNamespaceConfigView of AddonNamespaceConfig {
        namespace "namespace": String;
    }
}

rt::builder! {
    /// `aws:eks/AddonPodIdentityAssociation:AddonPodIdentityAssociation`
    AddonPodIdentityAssociation [_1 role_arn, _2 service_account] preset {} required {
        role_arn "roleArn": rt::Input<String> => AddonPodIdentityAssociation<rt::Set, _2>;
        service_account "serviceAccount": rt::Input<String> => AddonPodIdentityAssociation<_1, rt::Set>;
    } optional {}
}
rt::object! { AddonPodIdentityAssociation [_1, _2] }
rt::view! {
    /// A [`AddonPodIdentityAssociation`] that is known at deploy time.
    AddonPodIdentityAssociationView of AddonPodIdentityAssociation {
        role_arn "roleArn": String;
        service_account "serviceAccount": String;
    }
}

rt::builder! {
    /// `aws:eks/ClusterAccessConfig:ClusterAccessConfig`
    ClusterAccessConfig [] preset {} required {} optional {
        authentication_mode "authenticationMode": rt::Input<String>;
        bootstrap_cluster_creator_admin_permissions "bootstrapClusterCreatorAdminPermissions": rt::Input<bool>;
    }
}
rt::object! { ClusterAccessConfig [] }
rt::view! {
    /// A [`ClusterAccessConfig`] that is known at deploy time.
    ClusterAccessConfigView of ClusterAccessConfig {
        authentication_mode "authenticationMode": String;
        bootstrap_cluster_creator_admin_permissions "bootstrapClusterCreatorAdminPermissions": bool;
    }
}

/// `aws:eks/ClusterCertificateAuthority:ClusterCertificateAuthority`
pub enum ClusterCertificateAuthority {}
rt::view! {
    /// A [`ClusterCertificateAuthority`] that is known at deploy time.
    ClusterCertificateAuthorityView of ClusterCertificateAuthority {
        data "data": String;
    }
}

rt::builder! {
    /// `aws:eks/ClusterComputeConfig:ClusterComputeConfig`
    ClusterComputeConfig [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
        node_pools "nodePools": rt::Input<Vec<String>>;
        node_role_arn "nodeRoleArn": rt::Input<String>;
    }
}
rt::object! { ClusterComputeConfig [] }
rt::view! {
    /// A [`ClusterComputeConfig`] that is known at deploy time.
    ClusterComputeConfigView of ClusterComputeConfig {
        enabled "enabled": bool;
        node_pools "nodePools": Vec<String>;
        node_role_arn "nodeRoleArn": String;
    }
}

rt::builder! {
    /// `aws:eks/ClusterControlPlaneScalingConfig:ClusterControlPlaneScalingConfig`
    ClusterControlPlaneScalingConfig [] preset {} required {} optional {
        tier "tier": rt::Input<String>;
    }
}
rt::object! { ClusterControlPlaneScalingConfig [] }
rt::view! {
    /// A [`ClusterControlPlaneScalingConfig`] that is known at deploy time.
    ClusterControlPlaneScalingConfigView of ClusterControlPlaneScalingConfig {
        tier "tier": String;
    }
}

rt::builder! {
    /// `aws:eks/ClusterEncryptionConfig:ClusterEncryptionConfig`
    ClusterEncryptionConfig [_1 provider, _2 resources] preset {} required {
        provider "provider": rt::Input<ClusterEncryptionConfigProvider> => ClusterEncryptionConfig<rt::Set, _2>;
        resources "resources": rt::Input<Vec<String>> => ClusterEncryptionConfig<_1, rt::Set>;
    } optional {}
}
rt::object! { ClusterEncryptionConfig [_1, _2] }
rt::view! {
    /// A [`ClusterEncryptionConfig`] that is known at deploy time.
    ClusterEncryptionConfigView of ClusterEncryptionConfig {
        provider "provider": ClusterEncryptionConfigProvider;
        resources "resources": Vec<String>;
    }
}

rt::builder! {
    /// `aws:eks/ClusterEncryptionConfigProvider:ClusterEncryptionConfigProvider`
    ClusterEncryptionConfigProvider [_1 key_arn] preset {} required {
        key_arn "keyArn": rt::Input<String> => ClusterEncryptionConfigProvider<rt::Set>;
    } optional {}
}
rt::object! { ClusterEncryptionConfigProvider [_1] }
rt::view! {
    /// A [`ClusterEncryptionConfigProvider`] that is known at deploy time.
    ClusterEncryptionConfigProviderView of ClusterEncryptionConfigProvider {
        key_arn "keyArn": String;
    }
}

/// `aws:eks/ClusterIdentity:ClusterIdentity`
pub enum ClusterIdentity {}
rt::view! {
    /// A [`ClusterIdentity`] that is known at deploy time.
    ClusterIdentityView of ClusterIdentity {
        oidcs "oidcs": Vec<ClusterIdentityOidc>;
    }
}

/// `aws:eks/ClusterIdentityOidc:ClusterIdentityOidc`
pub enum ClusterIdentityOidc {}
rt::view! {
    /// A [`ClusterIdentityOidc`] that is known at deploy time.
    ClusterIdentityOidcView of ClusterIdentityOidc {
        issuer "issuer": String;
    }
}

rt::builder! {
    /// `aws:eks/ClusterKubeApiServerConfig:ClusterKubeApiServerConfig`
    ClusterKubeApiServerConfig [] preset {} required {} optional {
        event_ttl "eventTtl": rt::Input<String>;
        service_node_port_range "serviceNodePortRange": rt::Input<ClusterKubeApiServerConfigServiceNodePortRange>;
    }
}
rt::object! { ClusterKubeApiServerConfig [] }
rt::view! {
    /// A [`ClusterKubeApiServerConfig`] that is known at deploy time.
    ClusterKubeApiServerConfigView of ClusterKubeApiServerConfig {
        event_ttl "eventTtl": String;
        service_node_port_range "serviceNodePortRange": ClusterKubeApiServerConfigServiceNodePortRange;
    }
}

rt::builder! {
    /// `aws:eks/ClusterKubeApiServerConfigServiceNodePortRange:ClusterKubeApiServerConfigServiceNodePortRange`
    ClusterKubeApiServerConfigServiceNodePortRange [] preset {} required {} optional {
        max_port "maxPort": rt::Input<i64>;
        min_port "minPort": rt::Input<i64>;
    }
}
rt::object! { ClusterKubeApiServerConfigServiceNodePortRange [] }
rt::view! {
    /// A [`ClusterKubeApiServerConfigServiceNodePortRange`] that is known at deploy time.
    ClusterKubeApiServerConfigServiceNodePortRangeView of ClusterKubeApiServerConfigServiceNodePortRange {
        max_port "maxPort": i64;
        min_port "minPort": i64;
    }
}

rt::builder! {
    /// `aws:eks/ClusterKubeControllerManagerConfig:ClusterKubeControllerManagerConfig`
    ClusterKubeControllerManagerConfig [] preset {} required {} optional {
        horizontal_pod_autoscaler_controller_config "horizontalPodAutoscalerControllerConfig": rt::Input<ClusterKubeControllerManagerConfigHorizontalPodAutoscalerControllerConfig>;
        pod_gc_controller_config "podGcControllerConfig": rt::Input<ClusterKubeControllerManagerConfigPodGcControllerConfig>;
    }
}
rt::object! { ClusterKubeControllerManagerConfig [] }
rt::view! {
    /// A [`ClusterKubeControllerManagerConfig`] that is known at deploy time.
    ClusterKubeControllerManagerConfigView of ClusterKubeControllerManagerConfig {
        horizontal_pod_autoscaler_controller_config "horizontalPodAutoscalerControllerConfig": ClusterKubeControllerManagerConfigHorizontalPodAutoscalerControllerConfig;
        pod_gc_controller_config "podGcControllerConfig": ClusterKubeControllerManagerConfigPodGcControllerConfig;
    }
}

rt::builder! {
    /// `aws:eks/ClusterKubeControllerManagerConfigHorizontalPodAutoscalerControllerConfig:ClusterKubeControllerManagerConfigHorizontalPodAutoscalerControllerConfig`
    ClusterKubeControllerManagerConfigHorizontalPodAutoscalerControllerConfig [] preset {} required {} optional {
        horizontal_pod_autoscaler_sync_period "horizontalPodAutoscalerSyncPeriod": rt::Input<String>;
    }
}
rt::object! { ClusterKubeControllerManagerConfigHorizontalPodAutoscalerControllerConfig [] }
rt::view! {
    /// A [`ClusterKubeControllerManagerConfigHorizontalPodAutoscalerControllerConfig`] that is known at deploy time.
    ClusterKubeControllerManagerConfigHorizontalPodAutoscalerControllerConfigView of ClusterKubeControllerManagerConfigHorizontalPodAutoscalerControllerConfig {
        horizontal_pod_autoscaler_sync_period "horizontalPodAutoscalerSyncPeriod": String;
    }
}

rt::builder! {
    /// `aws:eks/ClusterKubeControllerManagerConfigPodGcControllerConfig:ClusterKubeControllerManagerConfigPodGcControllerConfig`
    ClusterKubeControllerManagerConfigPodGcControllerConfig [] preset {} required {} optional {
        terminated_pod_gc_threshold "terminatedPodGcThreshold": rt::Input<i64>;
    }
}
rt::object! { ClusterKubeControllerManagerConfigPodGcControllerConfig [] }
rt::view! {
    /// A [`ClusterKubeControllerManagerConfigPodGcControllerConfig`] that is known at deploy time.
    ClusterKubeControllerManagerConfigPodGcControllerConfigView of ClusterKubeControllerManagerConfigPodGcControllerConfig {
        terminated_pod_gc_threshold "terminatedPodGcThreshold": i64;
    }
}

rt::builder! {
    /// `aws:eks/ClusterKubeSchedulerConfig:ClusterKubeSchedulerConfig`
    ClusterKubeSchedulerConfig [] preset {} required {} optional {
        node_resources_fit "nodeResourcesFit": rt::Input<ClusterKubeSchedulerConfigNodeResourcesFit>;
    }
}
rt::object! { ClusterKubeSchedulerConfig [] }
rt::view! {
    /// A [`ClusterKubeSchedulerConfig`] that is known at deploy time.
    ClusterKubeSchedulerConfigView of ClusterKubeSchedulerConfig {
        node_resources_fit "nodeResourcesFit": ClusterKubeSchedulerConfigNodeResourcesFit;
    }
}

rt::builder! {
    /// `aws:eks/ClusterKubeSchedulerConfigNodeResourcesFit:ClusterKubeSchedulerConfigNodeResourcesFit`
    ClusterKubeSchedulerConfigNodeResourcesFit [] preset {} required {} optional {
        scoring_strategy "scoringStrategy": rt::Input<ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategy>;
    }
}
rt::object! { ClusterKubeSchedulerConfigNodeResourcesFit [] }
rt::view! {
    /// A [`ClusterKubeSchedulerConfigNodeResourcesFit`] that is known at deploy time.
    ClusterKubeSchedulerConfigNodeResourcesFitView of ClusterKubeSchedulerConfigNodeResourcesFit {
        scoring_strategy "scoringStrategy": ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategy;
    }
}

rt::builder! {
    /// `aws:eks/ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategy:ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategy`
    ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategy [] preset {} required {} optional {
        resources "resources": rt::Input<Vec<ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategyResource>>;
        r#type "type": rt::Input<String>;
    }
}
rt::object! { ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategy [] }
rt::view! {
    /// A [`ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategy`] that is known at deploy time.
    ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategyView of ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategy {
        resources "resources": Vec<ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategyResource>;
        r#type "type": String;
    }
}

rt::builder! {
    /// `aws:eks/ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategyResource:ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategyResource`
    ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategyResource [] preset {} required {} optional {
        name "name": rt::Input<String>;
        weight "weight": rt::Input<i64>;
    }
}
rt::object! { ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategyResource [] }
rt::view! {
    /// A [`ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategyResource`] that is known at deploy time.
    ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategyResourceView of ClusterKubeSchedulerConfigNodeResourcesFitScoringStrategyResource {
        name "name": String;
        weight "weight": i64;
    }
}

rt::builder! {
    /// `aws:eks/ClusterKubernetesNetworkConfig:ClusterKubernetesNetworkConfig`
    ClusterKubernetesNetworkConfig [] preset {} required {} optional {
        elastic_load_balancing "elasticLoadBalancing": rt::Input<ClusterKubernetesNetworkConfigElasticLoadBalancing>;
        ip_family "ipFamily": rt::Input<String>;
        service_ipv4_cidr "serviceIpv4Cidr": rt::Input<String>;
        service_ipv6_cidr "serviceIpv6Cidr": rt::Input<String>;
    }
}
rt::object! { ClusterKubernetesNetworkConfig [] }
rt::view! {
    /// A [`ClusterKubernetesNetworkConfig`] that is known at deploy time.
    ClusterKubernetesNetworkConfigView of ClusterKubernetesNetworkConfig {
        elastic_load_balancing "elasticLoadBalancing": ClusterKubernetesNetworkConfigElasticLoadBalancing;
        ip_family "ipFamily": String;
        service_ipv4_cidr "serviceIpv4Cidr": String;
        service_ipv6_cidr "serviceIpv6Cidr": String;
    }
}

rt::builder! {
    /// `aws:eks/ClusterKubernetesNetworkConfigElasticLoadBalancing:ClusterKubernetesNetworkConfigElasticLoadBalancing`
    ClusterKubernetesNetworkConfigElasticLoadBalancing [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { ClusterKubernetesNetworkConfigElasticLoadBalancing [] }
rt::view! {
    /// A [`ClusterKubernetesNetworkConfigElasticLoadBalancing`] that is known at deploy time.
    ClusterKubernetesNetworkConfigElasticLoadBalancingView of ClusterKubernetesNetworkConfigElasticLoadBalancing {
        enabled "enabled": bool;
    }
}

rt::builder! {
    /// `aws:eks/ClusterOutpostConfig:ClusterOutpostConfig`
    ClusterOutpostConfig [_1 control_plane_instance_type, _2 outpost_arns] preset {} required {
        control_plane_instance_type "controlPlaneInstanceType": rt::Input<String> => ClusterOutpostConfig<rt::Set, _2>;
        outpost_arns "outpostArns": rt::Input<Vec<String>> => ClusterOutpostConfig<_1, rt::Set>;
    } optional {
        control_plane_placement "controlPlanePlacement": rt::Input<ClusterOutpostConfigControlPlanePlacement>;
        etcd_instance_type "etcdInstanceType": rt::Input<String>;
        etcd_placement "etcdPlacement": rt::Input<ClusterOutpostConfigEtcdPlacement>;
    }
}
rt::object! { ClusterOutpostConfig [_1, _2] }
rt::view! {
    /// A [`ClusterOutpostConfig`] that is known at deploy time.
    ClusterOutpostConfigView of ClusterOutpostConfig {
        control_plane_instance_type "controlPlaneInstanceType": String;
        control_plane_placement "controlPlanePlacement": ClusterOutpostConfigControlPlanePlacement;
        etcd_instance_type "etcdInstanceType": String;
        etcd_placement "etcdPlacement": ClusterOutpostConfigEtcdPlacement;
        outpost_arns "outpostArns": Vec<String>;
    }
}

rt::builder! {
    /// `aws:eks/ClusterOutpostConfigControlPlanePlacement:ClusterOutpostConfigControlPlanePlacement`
    ClusterOutpostConfigControlPlanePlacement [] preset {} required {} optional {
        group_name "groupName": rt::Input<String>;
        spread_level "spreadLevel": rt::Input<String>;
    }
}
rt::object! { ClusterOutpostConfigControlPlanePlacement [] }
rt::view! {
    /// A [`ClusterOutpostConfigControlPlanePlacement`] that is known at deploy time.
    ClusterOutpostConfigControlPlanePlacementView of ClusterOutpostConfigControlPlanePlacement {
        group_name "groupName": String;
        spread_level "spreadLevel": String;
    }
}

rt::builder! {
    /// `aws:eks/ClusterOutpostConfigEtcdPlacement:ClusterOutpostConfigEtcdPlacement`
    ClusterOutpostConfigEtcdPlacement [] preset {} required {} optional {
        spread_level "spreadLevel": rt::Input<String>;
    }
}
rt::object! { ClusterOutpostConfigEtcdPlacement [] }
rt::view! {
    /// A [`ClusterOutpostConfigEtcdPlacement`] that is known at deploy time.
    ClusterOutpostConfigEtcdPlacementView of ClusterOutpostConfigEtcdPlacement {
        spread_level "spreadLevel": String;
    }
}

rt::builder! {
    /// `aws:eks/ClusterRemoteNetworkConfig:ClusterRemoteNetworkConfig`
    ClusterRemoteNetworkConfig [] preset {} required {} optional {
        remote_node_networks "remoteNodeNetworks": rt::Input<ClusterRemoteNetworkConfigRemoteNodeNetworks>;
        remote_pod_networks "remotePodNetworks": rt::Input<ClusterRemoteNetworkConfigRemotePodNetworks>;
    }
}
rt::object! { ClusterRemoteNetworkConfig [] }
rt::view! {
    /// A [`ClusterRemoteNetworkConfig`] that is known at deploy time.
    ClusterRemoteNetworkConfigView of ClusterRemoteNetworkConfig {
        remote_node_networks "remoteNodeNetworks": ClusterRemoteNetworkConfigRemoteNodeNetworks;
        remote_pod_networks "remotePodNetworks": ClusterRemoteNetworkConfigRemotePodNetworks;
    }
}

rt::builder! {
    /// `aws:eks/ClusterRemoteNetworkConfigRemoteNodeNetworks:ClusterRemoteNetworkConfigRemoteNodeNetworks`
    ClusterRemoteNetworkConfigRemoteNodeNetworks [] preset {} required {} optional {
        cidrs "cidrs": rt::Input<Vec<String>>;
    }
}
rt::object! { ClusterRemoteNetworkConfigRemoteNodeNetworks [] }
rt::view! {
    /// A [`ClusterRemoteNetworkConfigRemoteNodeNetworks`] that is known at deploy time.
    ClusterRemoteNetworkConfigRemoteNodeNetworksView of ClusterRemoteNetworkConfigRemoteNodeNetworks {
        cidrs "cidrs": Vec<String>;
    }
}

rt::builder! {
    /// `aws:eks/ClusterRemoteNetworkConfigRemotePodNetworks:ClusterRemoteNetworkConfigRemotePodNetworks`
    ClusterRemoteNetworkConfigRemotePodNetworks [] preset {} required {} optional {
        cidrs "cidrs": rt::Input<Vec<String>>;
    }
}
rt::object! { ClusterRemoteNetworkConfigRemotePodNetworks [] }
rt::view! {
    /// A [`ClusterRemoteNetworkConfigRemotePodNetworks`] that is known at deploy time.
    ClusterRemoteNetworkConfigRemotePodNetworksView of ClusterRemoteNetworkConfigRemotePodNetworks {
        cidrs "cidrs": Vec<String>;
    }
}

rt::builder! {
    /// `aws:eks/ClusterStorageConfig:ClusterStorageConfig`
    ClusterStorageConfig [] preset {} required {} optional {
        block_storage "blockStorage": rt::Input<ClusterStorageConfigBlockStorage>;
    }
}
rt::object! { ClusterStorageConfig [] }
rt::view! {
    /// A [`ClusterStorageConfig`] that is known at deploy time.
    ClusterStorageConfigView of ClusterStorageConfig {
        block_storage "blockStorage": ClusterStorageConfigBlockStorage;
    }
}

rt::builder! {
    /// `aws:eks/ClusterStorageConfigBlockStorage:ClusterStorageConfigBlockStorage`
    ClusterStorageConfigBlockStorage [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { ClusterStorageConfigBlockStorage [] }
rt::view! {
    /// A [`ClusterStorageConfigBlockStorage`] that is known at deploy time.
    ClusterStorageConfigBlockStorageView of ClusterStorageConfigBlockStorage {
        enabled "enabled": bool;
    }
}

rt::builder! {
    /// `aws:eks/ClusterUpgradePolicy:ClusterUpgradePolicy`
    ClusterUpgradePolicy [] preset {} required {} optional {
        support_type "supportType": rt::Input<String>;
    }
}
rt::object! { ClusterUpgradePolicy [] }
rt::view! {
    /// A [`ClusterUpgradePolicy`] that is known at deploy time.
    ClusterUpgradePolicyView of ClusterUpgradePolicy {
        support_type "supportType": String;
    }
}

rt::builder! {
    /// `aws:eks/ClusterVpcConfig:ClusterVpcConfig`
    ClusterVpcConfig [_1 subnet_ids] preset {} required {
        subnet_ids "subnetIds": rt::Input<Vec<String>> => ClusterVpcConfig<rt::Set>;
    } optional {
        cluster_security_group_id "clusterSecurityGroupId": rt::Input<String>;
        control_plane_egress_mode "controlPlaneEgressMode": rt::Input<String>;
        endpoint_private_access "endpointPrivateAccess": rt::Input<bool>;
        endpoint_public_access "endpointPublicAccess": rt::Input<bool>;
        public_access_cidrs "publicAccessCidrs": rt::Input<Vec<String>>;
        security_group_ids "securityGroupIds": rt::Input<Vec<String>>;
        vpc_id "vpcId": rt::Input<String>;
    }
}
rt::object! { ClusterVpcConfig [_1] }
rt::view! {
    /// A [`ClusterVpcConfig`] that is known at deploy time.
    ClusterVpcConfigView of ClusterVpcConfig {
        cluster_security_group_id "clusterSecurityGroupId": String;
        control_plane_egress_mode "controlPlaneEgressMode": String;
        endpoint_private_access "endpointPrivateAccess": bool;
        endpoint_public_access "endpointPublicAccess": bool;
        public_access_cidrs "publicAccessCidrs": Vec<String>;
        security_group_ids "securityGroupIds": Vec<String>;
        subnet_ids "subnetIds": Vec<String>;
        vpc_id "vpcId": String;
    }
}

rt::builder! {
    /// `aws:eks/ClusterZonalShiftConfig:ClusterZonalShiftConfig`
    ClusterZonalShiftConfig [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { ClusterZonalShiftConfig [] }
rt::view! {
    /// A [`ClusterZonalShiftConfig`] that is known at deploy time.
    ClusterZonalShiftConfigView of ClusterZonalShiftConfig {
        enabled "enabled": bool;
    }
}

rt::builder! {
    /// `aws:eks/NodeGroupLaunchTemplate:NodeGroupLaunchTemplate`
    NodeGroupLaunchTemplate [_1 version] preset {} required {
        version "version": rt::Input<String> => NodeGroupLaunchTemplate<rt::Set>;
    } optional {
        id "id": rt::Input<String>;
        name "name": rt::Input<String>;
    }
}
rt::object! { NodeGroupLaunchTemplate [_1] }
rt::view! {
    /// A [`NodeGroupLaunchTemplate`] that is known at deploy time.
    NodeGroupLaunchTemplateView of NodeGroupLaunchTemplate {
        id "id": String;
        name "name": String;
        version "version": String;
    }
}

rt::builder! {
    /// `aws:eks/NodeGroupNodeRepairConfig:NodeGroupNodeRepairConfig`
    NodeGroupNodeRepairConfig [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
        max_parallel_nodes_repaired_count "maxParallelNodesRepairedCount": rt::Input<i64>;
        max_parallel_nodes_repaired_percentage "maxParallelNodesRepairedPercentage": rt::Input<i64>;
        max_unhealthy_node_threshold_count "maxUnhealthyNodeThresholdCount": rt::Input<i64>;
        max_unhealthy_node_threshold_percentage "maxUnhealthyNodeThresholdPercentage": rt::Input<i64>;
        node_repair_config_overrides "nodeRepairConfigOverrides": rt::Input<Vec<NodeGroupNodeRepairConfigNodeRepairConfigOverride>>;
    }
}
rt::object! { NodeGroupNodeRepairConfig [] }
rt::view! {
    /// A [`NodeGroupNodeRepairConfig`] that is known at deploy time.
    NodeGroupNodeRepairConfigView of NodeGroupNodeRepairConfig {
        enabled "enabled": bool;
        max_parallel_nodes_repaired_count "maxParallelNodesRepairedCount": i64;
        max_parallel_nodes_repaired_percentage "maxParallelNodesRepairedPercentage": i64;
        max_unhealthy_node_threshold_count "maxUnhealthyNodeThresholdCount": i64;
        max_unhealthy_node_threshold_percentage "maxUnhealthyNodeThresholdPercentage": i64;
        node_repair_config_overrides "nodeRepairConfigOverrides": Vec<NodeGroupNodeRepairConfigNodeRepairConfigOverride>;
    }
}

rt::builder! {
    /// `aws:eks/NodeGroupNodeRepairConfigNodeRepairConfigOverride:NodeGroupNodeRepairConfigNodeRepairConfigOverride`
    NodeGroupNodeRepairConfigNodeRepairConfigOverride [_1 min_repair_wait_time_mins, _2 node_monitoring_condition, _3 node_unhealthy_reason, _4 repair_action] preset {} required {
        min_repair_wait_time_mins "minRepairWaitTimeMins": rt::Input<i64> => NodeGroupNodeRepairConfigNodeRepairConfigOverride<rt::Set, _2, _3, _4>;
        node_monitoring_condition "nodeMonitoringCondition": rt::Input<String> => NodeGroupNodeRepairConfigNodeRepairConfigOverride<_1, rt::Set, _3, _4>;
        node_unhealthy_reason "nodeUnhealthyReason": rt::Input<String> => NodeGroupNodeRepairConfigNodeRepairConfigOverride<_1, _2, rt::Set, _4>;
        repair_action "repairAction": rt::Input<String> => NodeGroupNodeRepairConfigNodeRepairConfigOverride<_1, _2, _3, rt::Set>;
    } optional {}
}
rt::object! { NodeGroupNodeRepairConfigNodeRepairConfigOverride [_1, _2, _3, _4] }
rt::view! {
    /// A [`NodeGroupNodeRepairConfigNodeRepairConfigOverride`] that is known at deploy time.
    NodeGroupNodeRepairConfigNodeRepairConfigOverrideView of NodeGroupNodeRepairConfigNodeRepairConfigOverride {
        min_repair_wait_time_mins "minRepairWaitTimeMins": i64;
        node_monitoring_condition "nodeMonitoringCondition": String;
        node_unhealthy_reason "nodeUnhealthyReason": String;
        repair_action "repairAction": String;
    }
}

rt::builder! {
    /// `aws:eks/NodeGroupRemoteAccess:NodeGroupRemoteAccess`
    NodeGroupRemoteAccess [] preset {} required {} optional {
        ec2_ssh_key "ec2SshKey": rt::Input<String>;
        source_security_group_ids "sourceSecurityGroupIds": rt::Input<Vec<String>>;
    }
}
rt::object! { NodeGroupRemoteAccess [] }
rt::view! {
    /// A [`NodeGroupRemoteAccess`] that is known at deploy time.
    NodeGroupRemoteAccessView of NodeGroupRemoteAccess {
        ec2_ssh_key "ec2SshKey": String;
        source_security_group_ids "sourceSecurityGroupIds": Vec<String>;
    }
}

/// `aws:eks/NodeGroupResource:NodeGroupResource`
pub enum NodeGroupResource {}
rt::view! {
    /// A [`NodeGroupResource`] that is known at deploy time.
    NodeGroupResourceView of NodeGroupResource {
        autoscaling_groups "autoscalingGroups": Vec<NodeGroupResourceAutoscalingGroup>;
        remote_access_security_group_id "remoteAccessSecurityGroupId": String;
    }
}

/// `aws:eks/NodeGroupResourceAutoscalingGroup:NodeGroupResourceAutoscalingGroup`
pub enum NodeGroupResourceAutoscalingGroup {}
rt::view! {
    /// A [`NodeGroupResourceAutoscalingGroup`] that is known at deploy time.
    NodeGroupResourceAutoscalingGroupView of NodeGroupResourceAutoscalingGroup {
        name "name": String;
    }
}

rt::builder! {
    /// `aws:eks/NodeGroupScalingConfig:NodeGroupScalingConfig`
    NodeGroupScalingConfig [_1 desired_size, _2 max_size, _3 min_size] preset {} required {
        desired_size "desiredSize": rt::Input<i64> => NodeGroupScalingConfig<rt::Set, _2, _3>;
        max_size "maxSize": rt::Input<i64> => NodeGroupScalingConfig<_1, rt::Set, _3>;
        min_size "minSize": rt::Input<i64> => NodeGroupScalingConfig<_1, _2, rt::Set>;
    } optional {}
}
rt::object! { NodeGroupScalingConfig [_1, _2, _3] }
rt::view! {
    /// A [`NodeGroupScalingConfig`] that is known at deploy time.
    NodeGroupScalingConfigView of NodeGroupScalingConfig {
        desired_size "desiredSize": i64;
        max_size "maxSize": i64;
        min_size "minSize": i64;
    }
}

rt::builder! {
    /// `aws:eks/NodeGroupTaint:NodeGroupTaint`
    NodeGroupTaint [_1 effect, _2 key] preset {} required {
        effect "effect": rt::Input<String> => NodeGroupTaint<rt::Set, _2>;
        key "key": rt::Input<String> => NodeGroupTaint<_1, rt::Set>;
    } optional {
        value "value": rt::Input<String>;
    }
}
rt::object! { NodeGroupTaint [_1, _2] }
rt::view! {
    /// A [`NodeGroupTaint`] that is known at deploy time.
    NodeGroupTaintView of NodeGroupTaint {
        effect "effect": String;
        key "key": String;
        value "value": String;
    }
}

rt::builder! {
    /// `aws:eks/NodeGroupUpdateConfig:NodeGroupUpdateConfig`
    NodeGroupUpdateConfig [] preset {} required {} optional {
        max_unavailable "maxUnavailable": rt::Input<i64>;
        max_unavailable_percentage "maxUnavailablePercentage": rt::Input<i64>;
        update_strategy "updateStrategy": rt::Input<String>;
    }
}
rt::object! { NodeGroupUpdateConfig [] }
rt::view! {
    /// A [`NodeGroupUpdateConfig`] that is known at deploy time.
    NodeGroupUpdateConfigView of NodeGroupUpdateConfig {
        max_unavailable "maxUnavailable": i64;
        max_unavailable_percentage "maxUnavailablePercentage": i64;
        update_strategy "updateStrategy": String;
    }
}

rt::builder! {
    /// `aws:eks/NodeGroupWarmPoolConfig:NodeGroupWarmPoolConfig`
    NodeGroupWarmPoolConfig [] preset {} required {} optional {
        max_group_prepared_capacity "maxGroupPreparedCapacity": rt::Input<i64>;
        min_size "minSize": rt::Input<i64>;
        pool_state "poolState": rt::Input<String>;
        reuse_on_scale_in "reuseOnScaleIn": rt::Input<bool>;
    }
}
rt::object! { NodeGroupWarmPoolConfig [] }
rt::view! {
    /// A [`NodeGroupWarmPoolConfig`] that is known at deploy time.
    NodeGroupWarmPoolConfigView of NodeGroupWarmPoolConfig {
        max_group_prepared_capacity "maxGroupPreparedCapacity": i64;
        min_size "minSize": i64;
        pool_state "poolState": String;
        reuse_on_scale_in "reuseOnScaleIn": bool;
    }
}
