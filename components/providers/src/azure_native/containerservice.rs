// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `containerservice` of the `azure-native` provider.

use ::utils::binding as rt;

rt::missing! { admin_username client_id enabled identity key_data mode name namespace pod_labels public_keys resource_group_name resource_name ssh }

rt::builder! {
    /// `azure-native:containerservice:AgentPool`
    AgentPool [_1 resource_group_name, _2 resource_name] preset {} required {
        resource_group_name "resourceGroupName": rt::Input<String> => AgentPool<rt::Set, _2>;
        resource_name "resourceName": rt::Input<String> => AgentPool<_1, rt::Set>;
    } optional {
        agent_pool_name "agentPoolName": rt::Input<String>;
        availability_zones "availabilityZones": rt::Input<Vec<String>>;
        capacity_reservation_group_id "capacityReservationGroupID": rt::Input<String>;
        count "count": rt::Input<i64>;
        creation_data "creationData": rt::Input<CreationData>;
        enable_auto_scaling "enableAutoScaling": rt::Input<bool>;
        enable_encryption_at_host "enableEncryptionAtHost": rt::Input<bool>;
        enable_fips "enableFIPS": rt::Input<bool>;
        enable_node_public_ip "enableNodePublicIP": rt::Input<bool>;
        enable_ultra_ssd "enableUltraSSD": rt::Input<bool>;
        gateway_profile "gatewayProfile": rt::Input<AgentPoolGatewayProfile>;
        gpu_instance_profile<_W> "gpuInstanceProfile": rt::Fits<rt::OneOf<(String, GPUInstanceProfile)>, _W>;
        gpu_profile "gpuProfile": rt::Input<GPUProfile>;
        host_group_id "hostGroupID": rt::Input<String>;
        kubelet_config "kubeletConfig": rt::Input<KubeletConfig>;
        kubelet_disk_type<_W> "kubeletDiskType": rt::Fits<rt::OneOf<(String, KubeletDiskType)>, _W>;
        linux_os_config "linuxOSConfig": rt::Input<LinuxOSConfig>;
        local_dns_profile "localDNSProfile": rt::Input<LocalDNSProfile>;
        max_count "maxCount": rt::Input<i64>;
        max_pods "maxPods": rt::Input<i64>;
        message_of_the_day "messageOfTheDay": rt::Input<String>;
        min_count "minCount": rt::Input<i64>;
        mode<_W> "mode": rt::Fits<rt::OneOf<(String, AgentPoolMode)>, _W>;
        network_profile "networkProfile": rt::Input<AgentPoolNetworkProfile>;
        node_labels "nodeLabels": rt::Input<rt::Map<String>>;
        node_public_ip_prefix_id "nodePublicIPPrefixID": rt::Input<String>;
        node_taints "nodeTaints": rt::Input<Vec<String>>;
        orchestrator_version "orchestratorVersion": rt::Input<String>;
        os_disk_size_gb "osDiskSizeGB": rt::Input<i64>;
        os_disk_type<_W> "osDiskType": rt::Fits<rt::OneOf<(String, OSDiskType)>, _W>;
        os_sku<_W> "osSKU": rt::Fits<rt::OneOf<(String, OSSKU)>, _W>;
        os_type<_W> "osType": rt::Fits<rt::OneOf<(String, OSType)>, _W>;
        pod_ip_allocation_mode<_W> "podIPAllocationMode": rt::Fits<rt::OneOf<(String, PodIPAllocationMode)>, _W>;
        pod_subnet_id "podSubnetID": rt::Input<String>;
        power_state "powerState": rt::Input<PowerState>;
        proximity_placement_group_id "proximityPlacementGroupID": rt::Input<String>;
        scale_down_mode<_W> "scaleDownMode": rt::Fits<rt::OneOf<(String, ScaleDownMode)>, _W>;
        scale_set_eviction_policy<_W> "scaleSetEvictionPolicy": rt::Fits<rt::OneOf<(String, ScaleSetEvictionPolicy)>, _W>;
        scale_set_priority<_W> "scaleSetPriority": rt::Fits<rt::OneOf<(String, ScaleSetPriority)>, _W>;
        security_profile "securityProfile": rt::Input<AgentPoolSecurityProfile>;
        spot_max_price "spotMaxPrice": rt::Input<f64>;
        tags "tags": rt::Input<rt::Map<String>>;
        r#type<_W> "type": rt::Fits<rt::OneOf<(String, AgentPoolType)>, _W>;
        upgrade_settings "upgradeSettings": rt::Input<AgentPoolUpgradeSettings>;
        virtual_machine_nodes_status "virtualMachineNodesStatus": rt::Input<Vec<VirtualMachineNodes>>;
        virtual_machines_profile "virtualMachinesProfile": rt::Input<VirtualMachinesProfile>;
        vm_size "vmSize": rt::Input<String>;
        vnet_subnet_id "vnetSubnetID": rt::Input<String>;
        windows_profile "windowsProfile": rt::Input<AgentPoolWindowsProfile>;
        workload_runtime<_W> "workloadRuntime": rt::Fits<rt::OneOf<(String, WorkloadRuntime)>, _W>;
    }
}
rt::resource! {
    AgentPool [_1, _2] crate::azure_native::PACKAGE, "azure-native:containerservice:AgentPool" secret [] replace []
    /// The outputs of a [`AgentPool`].
    AgentPoolHandle {
        availability_zones "availabilityZones": Vec<String>;
        azure_api_version "azureApiVersion": String;
        capacity_reservation_group_id "capacityReservationGroupID": String;
        count "count": i64;
        creation_data "creationData": CreationDataResponse;
        current_orchestrator_version "currentOrchestratorVersion": String;
        e_tag "eTag": String;
        enable_auto_scaling "enableAutoScaling": bool;
        enable_encryption_at_host "enableEncryptionAtHost": bool;
        enable_fips "enableFIPS": bool;
        enable_node_public_ip "enableNodePublicIP": bool;
        enable_ultra_ssd "enableUltraSSD": bool;
        gateway_profile "gatewayProfile": AgentPoolGatewayProfileResponse;
        gpu_instance_profile "gpuInstanceProfile": String;
        gpu_profile "gpuProfile": GPUProfileResponse;
        host_group_id "hostGroupID": String;
        kubelet_config "kubeletConfig": KubeletConfigResponse;
        kubelet_disk_type "kubeletDiskType": String;
        linux_os_config "linuxOSConfig": LinuxOSConfigResponse;
        local_dns_profile "localDNSProfile": LocalDNSProfileResponse;
        max_count "maxCount": i64;
        max_pods "maxPods": i64;
        message_of_the_day "messageOfTheDay": String;
        min_count "minCount": i64;
        mode "mode": String;
        name "name": String;
        network_profile "networkProfile": AgentPoolNetworkProfileResponse;
        node_image_version "nodeImageVersion": String;
        node_labels "nodeLabels": rt::Map<String>;
        node_public_ip_prefix_id "nodePublicIPPrefixID": String;
        node_taints "nodeTaints": Vec<String>;
        orchestrator_version "orchestratorVersion": String;
        os_disk_size_gb "osDiskSizeGB": i64;
        os_disk_type "osDiskType": String;
        os_sku "osSKU": String;
        os_type "osType": String;
        pod_ip_allocation_mode "podIPAllocationMode": String;
        pod_subnet_id "podSubnetID": String;
        power_state "powerState": PowerStateResponse;
        provisioning_state "provisioningState": String;
        proximity_placement_group_id "proximityPlacementGroupID": String;
        scale_down_mode "scaleDownMode": String;
        scale_set_eviction_policy "scaleSetEvictionPolicy": String;
        scale_set_priority "scaleSetPriority": String;
        security_profile "securityProfile": AgentPoolSecurityProfileResponse;
        spot_max_price "spotMaxPrice": f64;
        status "status": AgentPoolStatusResponse;
        tags "tags": rt::Map<String>;
        r#type "type": String;
        upgrade_settings "upgradeSettings": AgentPoolUpgradeSettingsResponse;
        virtual_machine_nodes_status "virtualMachineNodesStatus": Vec<VirtualMachineNodesResponse>;
        virtual_machines_profile "virtualMachinesProfile": VirtualMachinesProfileResponse;
        vm_size "vmSize": String;
        vnet_subnet_id "vnetSubnetID": String;
        windows_profile "windowsProfile": AgentPoolWindowsProfileResponse;
        workload_runtime "workloadRuntime": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedCluster`
    ManagedCluster [_1 resource_group_name] preset {} required {
        resource_group_name "resourceGroupName": rt::Input<String> => ManagedCluster<rt::Set>;
    } optional {
        aad_profile "aadProfile": rt::Input<ManagedClusterAADProfile>;
        addon_profiles "addonProfiles": rt::Input<rt::Map<ManagedClusterAddonProfile>>;
        agent_pool_profiles "agentPoolProfiles": rt::Input<Vec<ManagedClusterAgentPoolProfile>>;
        ai_toolchain_operator_profile "aiToolchainOperatorProfile": rt::Input<ManagedClusterAIToolchainOperatorProfile>;
        api_server_access_profile "apiServerAccessProfile": rt::Input<ManagedClusterAPIServerAccessProfile>;
        auto_scaler_profile "autoScalerProfile": rt::Input<ManagedClusterPropertiesAutoScalerProfile>;
        auto_upgrade_profile "autoUpgradeProfile": rt::Input<ManagedClusterAutoUpgradeProfile>;
        azure_monitor_profile "azureMonitorProfile": rt::Input<ManagedClusterAzureMonitorProfile>;
        bootstrap_profile "bootstrapProfile": rt::Input<ManagedClusterBootstrapProfile>;
        disable_local_accounts "disableLocalAccounts": rt::Input<bool>;
        disk_encryption_set_id "diskEncryptionSetID": rt::Input<String>;
        dns_prefix "dnsPrefix": rt::Input<String>;
        enable_rbac "enableRBAC": rt::Input<bool>;
        extended_location "extendedLocation": rt::Input<ExtendedLocation>;
        fqdn_subdomain "fqdnSubdomain": rt::Input<String>;
        http_proxy_config "httpProxyConfig": rt::Input<ManagedClusterHTTPProxyConfig>;
        identity "identity": rt::Input<ManagedClusterIdentity>;
        identity_profile "identityProfile": rt::Input<rt::Map<UserAssignedIdentity>>;
        ingress_profile "ingressProfile": rt::Input<ManagedClusterIngressProfile>;
        kind "kind": rt::Input<String>;
        kubernetes_version "kubernetesVersion": rt::Input<String>;
        linux_profile "linuxProfile": rt::Input<ContainerServiceLinuxProfile>;
        location "location": rt::Input<String>;
        metrics_profile "metricsProfile": rt::Input<ManagedClusterMetricsProfile>;
        network_profile "networkProfile": rt::Input<ContainerServiceNetworkProfile>;
        node_provisioning_profile "nodeProvisioningProfile": rt::Input<ManagedClusterNodeProvisioningProfile>;
        node_resource_group "nodeResourceGroup": rt::Input<String>;
        node_resource_group_profile "nodeResourceGroupProfile": rt::Input<ManagedClusterNodeResourceGroupProfile>;
        oidc_issuer_profile "oidcIssuerProfile": rt::Input<ManagedClusterOIDCIssuerProfile>;
        pod_identity_profile "podIdentityProfile": rt::Input<ManagedClusterPodIdentityProfile>;
        private_link_resources "privateLinkResources": rt::Input<Vec<PrivateLinkResource>>;
        public_network_access<_W> "publicNetworkAccess": rt::Fits<rt::OneOf<(String, PublicNetworkAccess)>, _W>;
        resource_name "resourceName": rt::Input<String>;
        security_profile "securityProfile": rt::Input<ManagedClusterSecurityProfile>;
        service_mesh_profile "serviceMeshProfile": rt::Input<ServiceMeshProfile>;
        service_principal_profile "servicePrincipalProfile": rt::Input<ManagedClusterServicePrincipalProfile>;
        sku "sku": rt::Input<ManagedClusterSKU>;
        storage_profile "storageProfile": rt::Input<ManagedClusterStorageProfile>;
        support_plan<_W> "supportPlan": rt::Fits<rt::OneOf<(String, KubernetesSupportPlan)>, _W>;
        tags "tags": rt::Input<rt::Map<String>>;
        upgrade_settings "upgradeSettings": rt::Input<ClusterUpgradeSettings>;
        windows_profile "windowsProfile": rt::Input<ManagedClusterWindowsProfile>;
        workload_auto_scaler_profile "workloadAutoScalerProfile": rt::Input<ManagedClusterWorkloadAutoScalerProfile>;
    }
}
rt::resource! {
    ManagedCluster [_1] crate::azure_native::PACKAGE, "azure-native:containerservice:ManagedCluster" secret [] replace []
    /// The outputs of a [`ManagedCluster`].
    ManagedClusterHandle {
        aad_profile "aadProfile": ManagedClusterAADProfileResponse;
        addon_profiles "addonProfiles": rt::Map<ManagedClusterAddonProfileResponse>;
        agent_pool_profiles "agentPoolProfiles": Vec<ManagedClusterAgentPoolProfileResponse>;
        ai_toolchain_operator_profile "aiToolchainOperatorProfile": ManagedClusterAIToolchainOperatorProfileResponse;
        api_server_access_profile "apiServerAccessProfile": ManagedClusterAPIServerAccessProfileResponse;
        auto_scaler_profile "autoScalerProfile": ManagedClusterPropertiesResponseAutoScalerProfile;
        auto_upgrade_profile "autoUpgradeProfile": ManagedClusterAutoUpgradeProfileResponse;
        azure_api_version "azureApiVersion": String;
        azure_monitor_profile "azureMonitorProfile": ManagedClusterAzureMonitorProfileResponse;
        azure_portal_fqdn "azurePortalFQDN": String;
        bootstrap_profile "bootstrapProfile": ManagedClusterBootstrapProfileResponse;
        current_kubernetes_version "currentKubernetesVersion": String;
        disable_local_accounts "disableLocalAccounts": bool;
        disk_encryption_set_id "diskEncryptionSetID": String;
        dns_prefix "dnsPrefix": String;
        e_tag "eTag": String;
        enable_rbac "enableRBAC": bool;
        extended_location "extendedLocation": ExtendedLocationResponse;
        fqdn "fqdn": String;
        fqdn_subdomain "fqdnSubdomain": String;
        http_proxy_config "httpProxyConfig": ManagedClusterHTTPProxyConfigResponse;
        identity "identity": ManagedClusterIdentityResponse;
        identity_profile "identityProfile": rt::Map<UserAssignedIdentityManagedClusterResponse>;
        ingress_profile "ingressProfile": ManagedClusterIngressProfileResponse;
        kind "kind": String;
        kubernetes_version "kubernetesVersion": String;
        linux_profile "linuxProfile": ContainerServiceLinuxProfileResponse;
        location "location": String;
        max_agent_pools "maxAgentPools": i64;
        metrics_profile "metricsProfile": ManagedClusterMetricsProfileResponse;
        name "name": String;
        network_profile "networkProfile": ContainerServiceNetworkProfileResponse;
        node_provisioning_profile "nodeProvisioningProfile": ManagedClusterNodeProvisioningProfileResponse;
        node_resource_group "nodeResourceGroup": String;
        node_resource_group_profile "nodeResourceGroupProfile": ManagedClusterNodeResourceGroupProfileResponse;
        oidc_issuer_profile "oidcIssuerProfile": ManagedClusterOIDCIssuerProfileResponse;
        pod_identity_profile "podIdentityProfile": ManagedClusterPodIdentityProfileResponse;
        power_state "powerState": PowerStateResponse;
        private_fqdn "privateFQDN": String;
        private_link_resources "privateLinkResources": Vec<PrivateLinkResourceResponse>;
        provisioning_state "provisioningState": String;
        public_network_access "publicNetworkAccess": String;
        resource_uid "resourceUID": String;
        security_profile "securityProfile": ManagedClusterSecurityProfileResponse;
        service_mesh_profile "serviceMeshProfile": ServiceMeshProfileResponse;
        service_principal_profile "servicePrincipalProfile": ManagedClusterServicePrincipalProfileResponse;
        sku "sku": ManagedClusterSKUResponse;
        status "status": ManagedClusterStatusResponse;
        storage_profile "storageProfile": ManagedClusterStorageProfileResponse;
        support_plan "supportPlan": String;
        system_data "systemData": SystemDataResponse;
        tags "tags": rt::Map<String>;
        r#type "type": String;
        upgrade_settings "upgradeSettings": ClusterUpgradeSettingsResponse;
        windows_profile "windowsProfile": ManagedClusterWindowsProfileResponse;
        workload_auto_scaler_profile "workloadAutoScalerProfile": ManagedClusterWorkloadAutoScalerProfileResponse;
    }
}

rt::builder! {
    /// `azure-native:containerservice:getManagedCluster`
    GetManagedCluster [] preset {} required {} optional {
        resource_group_name "resourceGroupName": rt::Input<String>;
        resource_name "resourceName": rt::Input<String>;
    }
}
rt::view! {
    /// What [`GetManagedCluster`] returns.
    GetManagedClusterResult of GetManagedClusterResult {
        aad_profile "aadProfile": ManagedClusterAADProfileResponse;
        addon_profiles "addonProfiles": rt::Map<ManagedClusterAddonProfileResponse>;
        agent_pool_profiles "agentPoolProfiles": Vec<ManagedClusterAgentPoolProfileResponse>;
        ai_toolchain_operator_profile "aiToolchainOperatorProfile": ManagedClusterAIToolchainOperatorProfileResponse;
        api_server_access_profile "apiServerAccessProfile": ManagedClusterAPIServerAccessProfileResponse;
        auto_scaler_profile "autoScalerProfile": ManagedClusterPropertiesResponseAutoScalerProfile;
        auto_upgrade_profile "autoUpgradeProfile": ManagedClusterAutoUpgradeProfileResponse;
        azure_api_version "azureApiVersion": String;
        azure_monitor_profile "azureMonitorProfile": ManagedClusterAzureMonitorProfileResponse;
        azure_portal_fqdn "azurePortalFQDN": String;
        bootstrap_profile "bootstrapProfile": ManagedClusterBootstrapProfileResponse;
        current_kubernetes_version "currentKubernetesVersion": String;
        disable_local_accounts "disableLocalAccounts": bool;
        disk_encryption_set_id "diskEncryptionSetID": String;
        dns_prefix "dnsPrefix": String;
        e_tag "eTag": String;
        enable_rbac "enableRBAC": bool;
        extended_location "extendedLocation": ExtendedLocationResponse;
        fqdn "fqdn": String;
        fqdn_subdomain "fqdnSubdomain": String;
        http_proxy_config "httpProxyConfig": ManagedClusterHTTPProxyConfigResponse;
        id "id": String;
        identity "identity": ManagedClusterIdentityResponse;
        identity_profile "identityProfile": rt::Map<UserAssignedIdentityManagedClusterResponse>;
        ingress_profile "ingressProfile": ManagedClusterIngressProfileResponse;
        kind "kind": String;
        kubernetes_version "kubernetesVersion": String;
        linux_profile "linuxProfile": ContainerServiceLinuxProfileResponse;
        location "location": String;
        max_agent_pools "maxAgentPools": i64;
        metrics_profile "metricsProfile": ManagedClusterMetricsProfileResponse;
        name "name": String;
        network_profile "networkProfile": ContainerServiceNetworkProfileResponse;
        node_provisioning_profile "nodeProvisioningProfile": ManagedClusterNodeProvisioningProfileResponse;
        node_resource_group "nodeResourceGroup": String;
        node_resource_group_profile "nodeResourceGroupProfile": ManagedClusterNodeResourceGroupProfileResponse;
        oidc_issuer_profile "oidcIssuerProfile": ManagedClusterOIDCIssuerProfileResponse;
        pod_identity_profile "podIdentityProfile": ManagedClusterPodIdentityProfileResponse;
        power_state "powerState": PowerStateResponse;
        private_fqdn "privateFQDN": String;
        private_link_resources "privateLinkResources": Vec<PrivateLinkResourceResponse>;
        provisioning_state "provisioningState": String;
        public_network_access "publicNetworkAccess": String;
        resource_uid "resourceUID": String;
        security_profile "securityProfile": ManagedClusterSecurityProfileResponse;
        service_mesh_profile "serviceMeshProfile": ServiceMeshProfileResponse;
        service_principal_profile "servicePrincipalProfile": ManagedClusterServicePrincipalProfileResponse;
        sku "sku": ManagedClusterSKUResponse;
        status "status": ManagedClusterStatusResponse;
        storage_profile "storageProfile": ManagedClusterStorageProfileResponse;
        support_plan "supportPlan": String;
        system_data "systemData": SystemDataResponse;
        tags "tags": rt::Map<String>;
        r#type "type": String;
        upgrade_settings "upgradeSettings": ClusterUpgradeSettingsResponse;
        windows_profile "windowsProfile": ManagedClusterWindowsProfileResponse;
        workload_auto_scaler_profile "workloadAutoScalerProfile": ManagedClusterWorkloadAutoScalerProfileResponse;
    }
}
rt::function! { GetManagedCluster [] crate::azure_native::PACKAGE, "azure-native:containerservice:getManagedCluster" secret [] -> GetManagedClusterResult }

rt::builder! {
    /// `azure-native:containerservice:listManagedClusterAdminCredentials`
    ListManagedClusterAdminCredentials [] preset {} required {} optional {
        resource_group_name "resourceGroupName": rt::Input<String>;
        resource_name "resourceName": rt::Input<String>;
        server_fqdn "serverFqdn": rt::Input<String>;
    }
}
rt::view! {
    /// What [`ListManagedClusterAdminCredentials`] returns.
    ListManagedClusterAdminCredentialsResult of ListManagedClusterAdminCredentialsResult {
        kubeconfigs "kubeconfigs": Vec<CredentialResultResponse>;
    }
}
rt::function! { ListManagedClusterAdminCredentials [] crate::azure_native::PACKAGE, "azure-native:containerservice:listManagedClusterAdminCredentials" secret [] -> ListManagedClusterAdminCredentialsResult }

rt::builder! {
    /// `azure-native:containerservice:listManagedClusterUserCredentials`
    ListManagedClusterUserCredentials [] preset {} required {} optional {
        format "format": rt::Input<String>;
        resource_group_name "resourceGroupName": rt::Input<String>;
        resource_name "resourceName": rt::Input<String>;
        server_fqdn "serverFqdn": rt::Input<String>;
    }
}
rt::view! {
    /// What [`ListManagedClusterUserCredentials`] returns.
    ListManagedClusterUserCredentialsResult of ListManagedClusterUserCredentialsResult {
        kubeconfigs "kubeconfigs": Vec<CredentialResultResponse>;
    }
}
rt::function! { ListManagedClusterUserCredentials [] crate::azure_native::PACKAGE, "azure-native:containerservice:listManagedClusterUserCredentials" secret [] -> ListManagedClusterUserCredentialsResult }

rt::enumeration! {
    /// `azure-native:containerservice:AdvancedNetworkPolicies`
    AdvancedNetworkPolicies: String {
        L7 = "L7",
        Fqdn = "FQDN",
        None = "None",
    }
}

rt::builder! {
    /// `azure-native:containerservice:AdvancedNetworking`
    AdvancedNetworking [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
        observability "observability": rt::Input<AdvancedNetworkingObservability>;
        security "security": rt::Input<AdvancedNetworkingSecurity>;
    }
}
rt::object! { AdvancedNetworking [] }

rt::builder! {
    /// `azure-native:containerservice:AdvancedNetworkingObservability`
    AdvancedNetworkingObservability [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { AdvancedNetworkingObservability [] }

/// `azure-native:containerservice:AdvancedNetworkingObservabilityResponse`
pub enum AdvancedNetworkingObservabilityResponse {}
rt::view! {
    /// A [`AdvancedNetworkingObservabilityResponse`] that is known at deploy time.
    AdvancedNetworkingObservabilityResponseView of AdvancedNetworkingObservabilityResponse {
        enabled "enabled": bool;
    }
}

/// `azure-native:containerservice:AdvancedNetworkingResponse`
pub enum AdvancedNetworkingResponse {}
rt::view! {
    /// A [`AdvancedNetworkingResponse`] that is known at deploy time.
    AdvancedNetworkingResponseView of AdvancedNetworkingResponse {
        enabled "enabled": bool;
        observability "observability": AdvancedNetworkingObservabilityResponse;
        security "security": AdvancedNetworkingSecurityResponse;
    }
}

rt::builder! {
    /// `azure-native:containerservice:AdvancedNetworkingSecurity`
    AdvancedNetworkingSecurity [] preset {} required {} optional {
        advanced_network_policies<_W> "advancedNetworkPolicies": rt::Fits<rt::OneOf<(String, AdvancedNetworkPolicies)>, _W>;
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { AdvancedNetworkingSecurity [] }

/// `azure-native:containerservice:AdvancedNetworkingSecurityResponse`
pub enum AdvancedNetworkingSecurityResponse {}
rt::view! {
    /// A [`AdvancedNetworkingSecurityResponse`] that is known at deploy time.
    AdvancedNetworkingSecurityResponseView of AdvancedNetworkingSecurityResponse {
        advanced_network_policies "advancedNetworkPolicies": String;
        enabled "enabled": bool;
    }
}

rt::builder! {
    /// `azure-native:containerservice:AgentPoolGatewayProfile`
    AgentPoolGatewayProfile [] preset {
        "publicIPPrefixSize" = 31_i64;
    } required {} optional {
        public_ip_prefix_size "publicIPPrefixSize": rt::Input<i64>;
    }
}
rt::object! { AgentPoolGatewayProfile [] }

/// `azure-native:containerservice:AgentPoolGatewayProfileResponse`
pub enum AgentPoolGatewayProfileResponse {}
rt::view! {
    /// A [`AgentPoolGatewayProfileResponse`] that is known at deploy time.
    AgentPoolGatewayProfileResponseView of AgentPoolGatewayProfileResponse {
        public_ip_prefix_size "publicIPPrefixSize": i64;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:AgentPoolMode`
    AgentPoolMode: String {
        System = "System",
        User = "User",
        Gateway = "Gateway",
    }
}

rt::builder! {
    /// `azure-native:containerservice:AgentPoolNetworkProfile`
    AgentPoolNetworkProfile [] preset {} required {} optional {
        allowed_host_ports "allowedHostPorts": rt::Input<Vec<PortRange>>;
        application_security_groups "applicationSecurityGroups": rt::Input<Vec<String>>;
        node_public_ip_tags "nodePublicIPTags": rt::Input<Vec<IPTag>>;
    }
}
rt::object! { AgentPoolNetworkProfile [] }

/// `azure-native:containerservice:AgentPoolNetworkProfileResponse`
pub enum AgentPoolNetworkProfileResponse {}
rt::view! {
    /// A [`AgentPoolNetworkProfileResponse`] that is known at deploy time.
    AgentPoolNetworkProfileResponseView of AgentPoolNetworkProfileResponse {
        allowed_host_ports "allowedHostPorts": Vec<PortRangeResponse>;
        application_security_groups "applicationSecurityGroups": Vec<String>;
        node_public_ip_tags "nodePublicIPTags": Vec<IPTagResponse>;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:AgentPoolSSHAccess`
    AgentPoolSSHAccess: String {
        LocalUser = "LocalUser",
        Disabled = "Disabled",
    }
}

rt::builder! {
    /// `azure-native:containerservice:AgentPoolSecurityProfile`
    AgentPoolSecurityProfile [] preset {} required {} optional {
        enable_secure_boot "enableSecureBoot": rt::Input<bool>;
        enable_vtpm "enableVTPM": rt::Input<bool>;
        ssh_access<_W> "sshAccess": rt::Fits<rt::OneOf<(String, AgentPoolSSHAccess)>, _W>;
    }
}
rt::object! { AgentPoolSecurityProfile [] }

/// `azure-native:containerservice:AgentPoolSecurityProfileResponse`
pub enum AgentPoolSecurityProfileResponse {}
rt::view! {
    /// A [`AgentPoolSecurityProfileResponse`] that is known at deploy time.
    AgentPoolSecurityProfileResponseView of AgentPoolSecurityProfileResponse {
        enable_secure_boot "enableSecureBoot": bool;
        enable_vtpm "enableVTPM": bool;
        ssh_access "sshAccess": String;
    }
}

/// `azure-native:containerservice:AgentPoolStatusResponse`
pub enum AgentPoolStatusResponse {}
rt::view! {
    /// A [`AgentPoolStatusResponse`] that is known at deploy time.
    AgentPoolStatusResponseView of AgentPoolStatusResponse {
        provisioning_error "provisioningError": ErrorDetailResponse;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:AgentPoolType`
    AgentPoolType: String {
        VirtualMachineScaleSets = "VirtualMachineScaleSets",
        AvailabilitySet = "AvailabilitySet",
        VirtualMachines = "VirtualMachines",
    }
}

rt::builder! {
    /// `azure-native:containerservice:AgentPoolUpgradeSettings`
    AgentPoolUpgradeSettings [] preset {} required {} optional {
        drain_timeout_in_minutes "drainTimeoutInMinutes": rt::Input<i64>;
        max_surge "maxSurge": rt::Input<String>;
        max_unavailable "maxUnavailable": rt::Input<String>;
        node_soak_duration_in_minutes "nodeSoakDurationInMinutes": rt::Input<i64>;
        undrainable_node_behavior<_W> "undrainableNodeBehavior": rt::Fits<rt::OneOf<(String, UndrainableNodeBehavior)>, _W>;
    }
}
rt::object! { AgentPoolUpgradeSettings [] }

/// `azure-native:containerservice:AgentPoolUpgradeSettingsResponse`
pub enum AgentPoolUpgradeSettingsResponse {}
rt::view! {
    /// A [`AgentPoolUpgradeSettingsResponse`] that is known at deploy time.
    AgentPoolUpgradeSettingsResponseView of AgentPoolUpgradeSettingsResponse {
        drain_timeout_in_minutes "drainTimeoutInMinutes": i64;
        max_surge "maxSurge": String;
        max_unavailable "maxUnavailable": String;
        node_soak_duration_in_minutes "nodeSoakDurationInMinutes": i64;
        undrainable_node_behavior "undrainableNodeBehavior": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:AgentPoolWindowsProfile`
    AgentPoolWindowsProfile [] preset {} required {} optional {
        disable_outbound_nat "disableOutboundNat": rt::Input<bool>;
    }
}
rt::object! { AgentPoolWindowsProfile [] }

/// `azure-native:containerservice:AgentPoolWindowsProfileResponse`
pub enum AgentPoolWindowsProfileResponse {}
rt::view! {
    /// A [`AgentPoolWindowsProfileResponse`] that is known at deploy time.
    AgentPoolWindowsProfileResponseView of AgentPoolWindowsProfileResponse {
        disable_outbound_nat "disableOutboundNat": bool;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:ArtifactSource`
    ArtifactSource: String {
        Cache = "Cache",
        Direct = "Direct",
    }
}

rt::builder! {
    /// `azure-native:containerservice:AzureKeyVaultKms`
    AzureKeyVaultKms [] preset {
        "keyVaultNetworkAccess" = "Public";
    } required {} optional {
        enabled "enabled": rt::Input<bool>;
        key_id "keyId": rt::Input<String>;
        key_vault_network_access<_W> "keyVaultNetworkAccess": rt::Fits<rt::OneOf<(String, KeyVaultNetworkAccessTypes)>, _W>;
        key_vault_resource_id "keyVaultResourceId": rt::Input<String>;
    }
}
rt::object! { AzureKeyVaultKms [] }

/// `azure-native:containerservice:AzureKeyVaultKmsResponse`
pub enum AzureKeyVaultKmsResponse {}
rt::view! {
    /// A [`AzureKeyVaultKmsResponse`] that is known at deploy time.
    AzureKeyVaultKmsResponseView of AzureKeyVaultKmsResponse {
        enabled "enabled": bool;
        key_id "keyId": String;
        key_vault_network_access "keyVaultNetworkAccess": String;
        key_vault_resource_id "keyVaultResourceId": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:BackendPoolType`
    BackendPoolType: String {
        NodeIpConfiguration = "NodeIPConfiguration",
        NodeIp = "NodeIP",
    }
}

rt::builder! {
    /// `azure-native:containerservice:ClusterUpgradeSettings`
    ClusterUpgradeSettings [] preset {} required {} optional {
        override_settings "overrideSettings": rt::Input<UpgradeOverrideSettings>;
    }
}
rt::object! { ClusterUpgradeSettings [] }

/// `azure-native:containerservice:ClusterUpgradeSettingsResponse`
pub enum ClusterUpgradeSettingsResponse {}
rt::view! {
    /// A [`ClusterUpgradeSettingsResponse`] that is known at deploy time.
    ClusterUpgradeSettingsResponseView of ClusterUpgradeSettingsResponse {
        override_settings "overrideSettings": UpgradeOverrideSettingsResponse;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:Code`
    Code: String {
        Running = "Running",
        Stopped = "Stopped",
    }
}

rt::builder! {
    /// `azure-native:containerservice:ContainerServiceLinuxProfile`
    ContainerServiceLinuxProfile [_1 admin_username, _2 ssh] preset {} required {
        admin_username "adminUsername": rt::Input<String> => ContainerServiceLinuxProfile<rt::Set, _2>;
        ssh "ssh": rt::Input<ContainerServiceSshConfiguration> => ContainerServiceLinuxProfile<_1, rt::Set>;
    } optional {}
}
rt::object! { ContainerServiceLinuxProfile [_1, _2] }

/// `azure-native:containerservice:ContainerServiceLinuxProfileResponse`
pub enum ContainerServiceLinuxProfileResponse {}
rt::view! {
    /// A [`ContainerServiceLinuxProfileResponse`] that is known at deploy time.
    ContainerServiceLinuxProfileResponseView of ContainerServiceLinuxProfileResponse {
        admin_username "adminUsername": String;
        ssh "ssh": ContainerServiceSshConfigurationResponse;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ContainerServiceNetworkProfile`
    ContainerServiceNetworkProfile [] preset {
        "dnsServiceIP" = "10.0.0.10";
        "outboundType" = "loadBalancer";
        "podCidr" = "10.244.0.0/16";
        "serviceCidr" = "10.0.0.0/16";
    } required {} optional {
        advanced_networking "advancedNetworking": rt::Input<AdvancedNetworking>;
        dns_service_ip "dnsServiceIP": rt::Input<String>;
        ip_families<_W> "ipFamilies": rt::Fits<Vec<rt::OneOf<(String, IpFamily)>>, _W>;
        load_balancer_profile "loadBalancerProfile": rt::Input<ManagedClusterLoadBalancerProfile>;
        load_balancer_sku<_W> "loadBalancerSku": rt::Fits<rt::OneOf<(String, LoadBalancerSku)>, _W>;
        nat_gateway_profile "natGatewayProfile": rt::Input<ManagedClusterNATGatewayProfile>;
        network_dataplane<_W> "networkDataplane": rt::Fits<rt::OneOf<(String, NetworkDataplane)>, _W>;
        network_mode<_W> "networkMode": rt::Fits<rt::OneOf<(String, NetworkMode)>, _W>;
        network_plugin<_W> "networkPlugin": rt::Fits<rt::OneOf<(String, NetworkPlugin)>, _W>;
        network_plugin_mode<_W> "networkPluginMode": rt::Fits<rt::OneOf<(String, NetworkPluginMode)>, _W>;
        network_policy<_W> "networkPolicy": rt::Fits<rt::OneOf<(String, NetworkPolicy)>, _W>;
        outbound_type<_W> "outboundType": rt::Fits<rt::OneOf<(String, OutboundType)>, _W>;
        pod_cidr "podCidr": rt::Input<String>;
        pod_cidrs "podCidrs": rt::Input<Vec<String>>;
        service_cidr "serviceCidr": rt::Input<String>;
        service_cidrs "serviceCidrs": rt::Input<Vec<String>>;
        static_egress_gateway_profile "staticEgressGatewayProfile": rt::Input<ManagedClusterStaticEgressGatewayProfile>;
    }
}
rt::object! { ContainerServiceNetworkProfile [] }

/// `azure-native:containerservice:ContainerServiceNetworkProfileResponse`
pub enum ContainerServiceNetworkProfileResponse {}
rt::view! {
    /// A [`ContainerServiceNetworkProfileResponse`] that is known at deploy time.
    ContainerServiceNetworkProfileResponseView of ContainerServiceNetworkProfileResponse {
        advanced_networking "advancedNetworking": AdvancedNetworkingResponse;
        dns_service_ip "dnsServiceIP": String;
        ip_families "ipFamilies": Vec<String>;
        load_balancer_profile "loadBalancerProfile": ManagedClusterLoadBalancerProfileResponse;
        load_balancer_sku "loadBalancerSku": String;
        nat_gateway_profile "natGatewayProfile": ManagedClusterNATGatewayProfileResponse;
        network_dataplane "networkDataplane": String;
        network_mode "networkMode": String;
        network_plugin "networkPlugin": String;
        network_plugin_mode "networkPluginMode": String;
        network_policy "networkPolicy": String;
        outbound_type "outboundType": String;
        pod_cidr "podCidr": String;
        pod_cidrs "podCidrs": Vec<String>;
        service_cidr "serviceCidr": String;
        service_cidrs "serviceCidrs": Vec<String>;
        static_egress_gateway_profile "staticEgressGatewayProfile": ManagedClusterStaticEgressGatewayProfileResponse;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ContainerServiceSshConfiguration`
    ContainerServiceSshConfiguration [_1 public_keys] preset {} required {
        public_keys "publicKeys": rt::Input<Vec<ContainerServiceSshPublicKey>> => ContainerServiceSshConfiguration<rt::Set>;
    } optional {}
}
rt::object! { ContainerServiceSshConfiguration [_1] }

/// `azure-native:containerservice:ContainerServiceSshConfigurationResponse`
pub enum ContainerServiceSshConfigurationResponse {}
rt::view! {
    /// A [`ContainerServiceSshConfigurationResponse`] that is known at deploy time.
    ContainerServiceSshConfigurationResponseView of ContainerServiceSshConfigurationResponse {
        public_keys "publicKeys": Vec<ContainerServiceSshPublicKeyResponse>;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ContainerServiceSshPublicKey`
    ContainerServiceSshPublicKey [_1 key_data] preset {} required {
        key_data "keyData": rt::Input<String> => ContainerServiceSshPublicKey<rt::Set>;
    } optional {}
}
rt::object! { ContainerServiceSshPublicKey [_1] }

/// `azure-native:containerservice:ContainerServiceSshPublicKeyResponse`
pub enum ContainerServiceSshPublicKeyResponse {}
rt::view! {
    /// A [`ContainerServiceSshPublicKeyResponse`] that is known at deploy time.
    ContainerServiceSshPublicKeyResponseView of ContainerServiceSshPublicKeyResponse {
        key_data "keyData": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:CreationData`
    CreationData [] preset {} required {} optional {
        source_resource_id "sourceResourceId": rt::Input<String>;
    }
}
rt::object! { CreationData [] }

/// `azure-native:containerservice:CreationDataResponse`
pub enum CreationDataResponse {}
rt::view! {
    /// A [`CreationDataResponse`] that is known at deploy time.
    CreationDataResponseView of CreationDataResponse {
        source_resource_id "sourceResourceId": String;
    }
}

/// `azure-native:containerservice:CredentialResultResponse`
pub enum CredentialResultResponse {}
rt::view! {
    /// A [`CredentialResultResponse`] that is known at deploy time.
    CredentialResultResponseView of CredentialResultResponse {
        name "name": String;
        value "value": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:DelegatedResource`
    DelegatedResource [] preset {} required {} optional {
        location "location": rt::Input<String>;
        referral_resource "referralResource": rt::Input<String>;
        resource_id "resourceId": rt::Input<String>;
        tenant_id "tenantId": rt::Input<String>;
    }
}
rt::object! { DelegatedResource [] }

/// `azure-native:containerservice:DelegatedResourceResponse`
pub enum DelegatedResourceResponse {}
rt::view! {
    /// A [`DelegatedResourceResponse`] that is known at deploy time.
    DelegatedResourceResponseView of DelegatedResourceResponse {
        location "location": String;
        referral_resource "referralResource": String;
        resource_id "resourceId": String;
        tenant_id "tenantId": String;
    }
}

/// `azure-native:containerservice:ErrorAdditionalInfoResponse`
pub enum ErrorAdditionalInfoResponse {}
rt::view! {
    /// A [`ErrorAdditionalInfoResponse`] that is known at deploy time.
    ErrorAdditionalInfoResponseView of ErrorAdditionalInfoResponse {
        info "info": rt::Expr;
        r#type "type": String;
    }
}

/// `azure-native:containerservice:ErrorDetailResponse`
pub enum ErrorDetailResponse {}
rt::view! {
    /// A [`ErrorDetailResponse`] that is known at deploy time.
    ErrorDetailResponseView of ErrorDetailResponse {
        additional_info "additionalInfo": Vec<ErrorAdditionalInfoResponse>;
        code "code": String;
        details "details": Vec<ErrorDetailResponse>;
        message "message": String;
        target "target": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:Expander`
    Expander: String {
        LeastWaste = "least-waste",
        MostPods = "most-pods",
        Priority = "priority",
        Random = "random",
    }
}

rt::builder! {
    /// `azure-native:containerservice:ExtendedLocation`
    ExtendedLocation [] preset {} required {} optional {
        name "name": rt::Input<String>;
        r#type<_W> "type": rt::Fits<rt::OneOf<(String, ExtendedLocationTypes)>, _W>;
    }
}
rt::object! { ExtendedLocation [] }

/// `azure-native:containerservice:ExtendedLocationResponse`
pub enum ExtendedLocationResponse {}
rt::view! {
    /// A [`ExtendedLocationResponse`] that is known at deploy time.
    ExtendedLocationResponseView of ExtendedLocationResponse {
        name "name": String;
        r#type "type": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:ExtendedLocationTypes`
    ExtendedLocationTypes: String {
        EdgeZone = "EdgeZone",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:GPUDriver`
    GPUDriver: String {
        Install = "Install",
        None = "None",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:GPUInstanceProfile`
    GPUInstanceProfile: String {
        Mig1g = "MIG1g",
        Mig2g = "MIG2g",
        Mig3g = "MIG3g",
        Mig4g = "MIG4g",
        Mig7g = "MIG7g",
    }
}

rt::builder! {
    /// `azure-native:containerservice:GPUProfile`
    GPUProfile [] preset {} required {} optional {
        driver<_W> "driver": rt::Fits<rt::OneOf<(String, GPUDriver)>, _W>;
    }
}
rt::object! { GPUProfile [] }

/// `azure-native:containerservice:GPUProfileResponse`
pub enum GPUProfileResponse {}
rt::view! {
    /// A [`GPUProfileResponse`] that is known at deploy time.
    GPUProfileResponseView of GPUProfileResponse {
        driver "driver": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:IPTag`
    IPTag [] preset {} required {} optional {
        ip_tag_type "ipTagType": rt::Input<String>;
        tag "tag": rt::Input<String>;
    }
}
rt::object! { IPTag [] }

/// `azure-native:containerservice:IPTagResponse`
pub enum IPTagResponse {}
rt::view! {
    /// A [`IPTagResponse`] that is known at deploy time.
    IPTagResponseView of IPTagResponse {
        ip_tag_type "ipTagType": String;
        tag "tag": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:IpFamily`
    IpFamily: String {
        IPv4 = "IPv4",
        IPv6 = "IPv6",
    }
}

rt::builder! {
    /// `azure-native:containerservice:IstioCertificateAuthority`
    IstioCertificateAuthority [] preset {} required {} optional {
        plugin "plugin": rt::Input<IstioPluginCertificateAuthority>;
    }
}
rt::object! { IstioCertificateAuthority [] }

/// `azure-native:containerservice:IstioCertificateAuthorityResponse`
pub enum IstioCertificateAuthorityResponse {}
rt::view! {
    /// A [`IstioCertificateAuthorityResponse`] that is known at deploy time.
    IstioCertificateAuthorityResponseView of IstioCertificateAuthorityResponse {
        plugin "plugin": IstioPluginCertificateAuthorityResponse;
    }
}

rt::builder! {
    /// `azure-native:containerservice:IstioComponents`
    IstioComponents [] preset {} required {} optional {
        egress_gateways "egressGateways": rt::Input<Vec<IstioEgressGateway>>;
        ingress_gateways "ingressGateways": rt::Input<Vec<IstioIngressGateway>>;
    }
}
rt::object! { IstioComponents [] }

/// `azure-native:containerservice:IstioComponentsResponse`
pub enum IstioComponentsResponse {}
rt::view! {
    /// A [`IstioComponentsResponse`] that is known at deploy time.
    IstioComponentsResponseView of IstioComponentsResponse {
        egress_gateways "egressGateways": Vec<IstioEgressGatewayResponse>;
        ingress_gateways "ingressGateways": Vec<IstioIngressGatewayResponse>;
    }
}

rt::builder! {
    /// `azure-native:containerservice:IstioEgressGateway`
    IstioEgressGateway [_1 enabled, _2 name] preset {} required {
        enabled "enabled": rt::Input<bool> => IstioEgressGateway<rt::Set, _2>;
        name "name": rt::Input<String> => IstioEgressGateway<_1, rt::Set>;
    } optional {
        gateway_configuration_name "gatewayConfigurationName": rt::Input<String>;
        namespace "namespace": rt::Input<String>;
    }
}
rt::object! { IstioEgressGateway [_1, _2] }

/// `azure-native:containerservice:IstioEgressGatewayResponse`
pub enum IstioEgressGatewayResponse {}
rt::view! {
    /// A [`IstioEgressGatewayResponse`] that is known at deploy time.
    IstioEgressGatewayResponseView of IstioEgressGatewayResponse {
        enabled "enabled": bool;
        gateway_configuration_name "gatewayConfigurationName": String;
        name "name": String;
        namespace "namespace": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:IstioIngressGateway`
    IstioIngressGateway [_1 enabled, _2 mode] preset {} required {
        enabled "enabled": rt::Input<bool> => IstioIngressGateway<rt::Set, _2>;
        mode<_W> "mode": rt::Fits<rt::OneOf<(String, IstioIngressGatewayMode)>, _W> => IstioIngressGateway<_1, rt::Set>;
    } optional {}
}
rt::object! { IstioIngressGateway [_1, _2] }

rt::enumeration! {
    /// `azure-native:containerservice:IstioIngressGatewayMode`
    IstioIngressGatewayMode: String {
        External = "External",
        Internal = "Internal",
    }
}

/// `azure-native:containerservice:IstioIngressGatewayResponse`
pub enum IstioIngressGatewayResponse {}
rt::view! {
    /// A [`IstioIngressGatewayResponse`] that is known at deploy time.
    IstioIngressGatewayResponseView of IstioIngressGatewayResponse {
        enabled "enabled": bool;
        mode "mode": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:IstioPluginCertificateAuthority`
    IstioPluginCertificateAuthority [] preset {} required {} optional {
        cert_chain_object_name "certChainObjectName": rt::Input<String>;
        cert_object_name "certObjectName": rt::Input<String>;
        key_object_name "keyObjectName": rt::Input<String>;
        key_vault_id "keyVaultId": rt::Input<String>;
        root_cert_object_name "rootCertObjectName": rt::Input<String>;
    }
}
rt::object! { IstioPluginCertificateAuthority [] }

/// `azure-native:containerservice:IstioPluginCertificateAuthorityResponse`
pub enum IstioPluginCertificateAuthorityResponse {}
rt::view! {
    /// A [`IstioPluginCertificateAuthorityResponse`] that is known at deploy time.
    IstioPluginCertificateAuthorityResponseView of IstioPluginCertificateAuthorityResponse {
        cert_chain_object_name "certChainObjectName": String;
        cert_object_name "certObjectName": String;
        key_object_name "keyObjectName": String;
        key_vault_id "keyVaultId": String;
        root_cert_object_name "rootCertObjectName": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:IstioServiceMesh`
    IstioServiceMesh [] preset {} required {} optional {
        certificate_authority "certificateAuthority": rt::Input<IstioCertificateAuthority>;
        components "components": rt::Input<IstioComponents>;
        revisions "revisions": rt::Input<Vec<String>>;
    }
}
rt::object! { IstioServiceMesh [] }

/// `azure-native:containerservice:IstioServiceMeshResponse`
pub enum IstioServiceMeshResponse {}
rt::view! {
    /// A [`IstioServiceMeshResponse`] that is known at deploy time.
    IstioServiceMeshResponseView of IstioServiceMeshResponse {
        certificate_authority "certificateAuthority": IstioCertificateAuthorityResponse;
        components "components": IstioComponentsResponse;
        revisions "revisions": Vec<String>;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:KeyVaultNetworkAccessTypes`
    KeyVaultNetworkAccessTypes: String {
        Public = "Public",
        Private = "Private",
    }
}

rt::builder! {
    /// `azure-native:containerservice:KubeletConfig`
    KubeletConfig [] preset {} required {} optional {
        allowed_unsafe_sysctls "allowedUnsafeSysctls": rt::Input<Vec<String>>;
        container_log_max_files "containerLogMaxFiles": rt::Input<i64>;
        container_log_max_size_mb "containerLogMaxSizeMB": rt::Input<i64>;
        cpu_cfs_quota "cpuCfsQuota": rt::Input<bool>;
        cpu_cfs_quota_period "cpuCfsQuotaPeriod": rt::Input<String>;
        cpu_manager_policy "cpuManagerPolicy": rt::Input<String>;
        fail_swap_on "failSwapOn": rt::Input<bool>;
        image_gc_high_threshold "imageGcHighThreshold": rt::Input<i64>;
        image_gc_low_threshold "imageGcLowThreshold": rt::Input<i64>;
        pod_max_pids "podMaxPids": rt::Input<i64>;
        topology_manager_policy "topologyManagerPolicy": rt::Input<String>;
    }
}
rt::object! { KubeletConfig [] }

/// `azure-native:containerservice:KubeletConfigResponse`
pub enum KubeletConfigResponse {}
rt::view! {
    /// A [`KubeletConfigResponse`] that is known at deploy time.
    KubeletConfigResponseView of KubeletConfigResponse {
        allowed_unsafe_sysctls "allowedUnsafeSysctls": Vec<String>;
        container_log_max_files "containerLogMaxFiles": i64;
        container_log_max_size_mb "containerLogMaxSizeMB": i64;
        cpu_cfs_quota "cpuCfsQuota": bool;
        cpu_cfs_quota_period "cpuCfsQuotaPeriod": String;
        cpu_manager_policy "cpuManagerPolicy": String;
        fail_swap_on "failSwapOn": bool;
        image_gc_high_threshold "imageGcHighThreshold": i64;
        image_gc_low_threshold "imageGcLowThreshold": i64;
        pod_max_pids "podMaxPids": i64;
        topology_manager_policy "topologyManagerPolicy": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:KubeletDiskType`
    KubeletDiskType: String {
        Os = "OS",
        Temporary = "Temporary",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:KubernetesSupportPlan`
    KubernetesSupportPlan: String {
        KubernetesOfficial = "KubernetesOfficial",
        AksLongTermSupport = "AKSLongTermSupport",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:LicenseType`
    LicenseType: String {
        None = "None",
        WindowsServer = "Windows_Server",
    }
}

rt::builder! {
    /// `azure-native:containerservice:LinuxOSConfig`
    LinuxOSConfig [] preset {} required {} optional {
        swap_file_size_mb "swapFileSizeMB": rt::Input<i64>;
        sysctls "sysctls": rt::Input<SysctlConfig>;
        transparent_huge_page_defrag "transparentHugePageDefrag": rt::Input<String>;
        transparent_huge_page_enabled "transparentHugePageEnabled": rt::Input<String>;
    }
}
rt::object! { LinuxOSConfig [] }

/// `azure-native:containerservice:LinuxOSConfigResponse`
pub enum LinuxOSConfigResponse {}
rt::view! {
    /// A [`LinuxOSConfigResponse`] that is known at deploy time.
    LinuxOSConfigResponseView of LinuxOSConfigResponse {
        swap_file_size_mb "swapFileSizeMB": i64;
        sysctls "sysctls": SysctlConfigResponse;
        transparent_huge_page_defrag "transparentHugePageDefrag": String;
        transparent_huge_page_enabled "transparentHugePageEnabled": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:LoadBalancerSku`
    LoadBalancerSku: String {
        Standard = "standard",
        Basic = "basic",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:LocalDNSForwardDestination`
    LocalDNSForwardDestination: String {
        ClusterCoreDns = "ClusterCoreDNS",
        VnetDns = "VnetDNS",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:LocalDNSForwardPolicy`
    LocalDNSForwardPolicy: String {
        Sequential = "Sequential",
        RoundRobin = "RoundRobin",
        Random = "Random",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:LocalDNSMode`
    LocalDNSMode: String {
        Preferred = "Preferred",
        Required = "Required",
        Disabled = "Disabled",
    }
}

rt::builder! {
    /// `azure-native:containerservice:LocalDNSOverride`
    LocalDNSOverride [] preset {
        "cacheDurationInSeconds" = 3600_i64;
        "forwardDestination" = "ClusterCoreDNS";
        "forwardPolicy" = "Sequential";
        "maxConcurrent" = 1000_i64;
        "protocol" = "PreferUDP";
        "queryLogging" = "Error";
        "serveStale" = "Immediate";
        "serveStaleDurationInSeconds" = 3600_i64;
    } required {} optional {
        cache_duration_in_seconds "cacheDurationInSeconds": rt::Input<i64>;
        forward_destination<_W> "forwardDestination": rt::Fits<rt::OneOf<(String, LocalDNSForwardDestination)>, _W>;
        forward_policy<_W> "forwardPolicy": rt::Fits<rt::OneOf<(String, LocalDNSForwardPolicy)>, _W>;
        max_concurrent "maxConcurrent": rt::Input<i64>;
        protocol<_W> "protocol": rt::Fits<rt::OneOf<(String, LocalDNSProtocol)>, _W>;
        query_logging<_W> "queryLogging": rt::Fits<rt::OneOf<(String, LocalDNSQueryLogging)>, _W>;
        serve_stale<_W> "serveStale": rt::Fits<rt::OneOf<(String, LocalDNSServeStale)>, _W>;
        serve_stale_duration_in_seconds "serveStaleDurationInSeconds": rt::Input<i64>;
    }
}
rt::object! { LocalDNSOverride [] }

/// `azure-native:containerservice:LocalDNSOverrideResponse`
pub enum LocalDNSOverrideResponse {}
rt::view! {
    /// A [`LocalDNSOverrideResponse`] that is known at deploy time.
    LocalDNSOverrideResponseView of LocalDNSOverrideResponse {
        cache_duration_in_seconds "cacheDurationInSeconds": i64;
        forward_destination "forwardDestination": String;
        forward_policy "forwardPolicy": String;
        max_concurrent "maxConcurrent": i64;
        protocol "protocol": String;
        query_logging "queryLogging": String;
        serve_stale "serveStale": String;
        serve_stale_duration_in_seconds "serveStaleDurationInSeconds": i64;
    }
}

rt::builder! {
    /// `azure-native:containerservice:LocalDNSProfile`
    LocalDNSProfile [] preset {
        "mode" = "Preferred";
    } required {} optional {
        kube_dns_overrides "kubeDNSOverrides": rt::Input<rt::Map<LocalDNSOverride>>;
        mode<_W> "mode": rt::Fits<rt::OneOf<(String, LocalDNSMode)>, _W>;
        vnet_dns_overrides "vnetDNSOverrides": rt::Input<rt::Map<LocalDNSOverride>>;
    }
}
rt::object! { LocalDNSProfile [] }

/// `azure-native:containerservice:LocalDNSProfileResponse`
pub enum LocalDNSProfileResponse {}
rt::view! {
    /// A [`LocalDNSProfileResponse`] that is known at deploy time.
    LocalDNSProfileResponseView of LocalDNSProfileResponse {
        kube_dns_overrides "kubeDNSOverrides": rt::Map<LocalDNSOverrideResponse>;
        mode "mode": String;
        state "state": String;
        vnet_dns_overrides "vnetDNSOverrides": rt::Map<LocalDNSOverrideResponse>;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:LocalDNSProtocol`
    LocalDNSProtocol: String {
        PreferUdp = "PreferUDP",
        ForceTcp = "ForceTCP",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:LocalDNSQueryLogging`
    LocalDNSQueryLogging: String {
        Error = "Error",
        Log = "Log",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:LocalDNSServeStale`
    LocalDNSServeStale: String {
        Verify = "Verify",
        Immediate = "Immediate",
        Disable = "Disable",
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterAADProfile`
    ManagedClusterAADProfile [] preset {} required {} optional {
        admin_group_object_ids "adminGroupObjectIDs": rt::Input<Vec<String>>;
        client_app_id "clientAppID": rt::Input<String>;
        enable_azure_rbac "enableAzureRBAC": rt::Input<bool>;
        managed "managed": rt::Input<bool>;
        server_app_id "serverAppID": rt::Input<String>;
        server_app_secret "serverAppSecret": rt::Input<String>;
        tenant_id "tenantID": rt::Input<String>;
    }
}
rt::object! { ManagedClusterAADProfile [] }

/// `azure-native:containerservice:ManagedClusterAADProfileResponse`
pub enum ManagedClusterAADProfileResponse {}
rt::view! {
    /// A [`ManagedClusterAADProfileResponse`] that is known at deploy time.
    ManagedClusterAADProfileResponseView of ManagedClusterAADProfileResponse {
        admin_group_object_ids "adminGroupObjectIDs": Vec<String>;
        client_app_id "clientAppID": String;
        enable_azure_rbac "enableAzureRBAC": bool;
        managed "managed": bool;
        server_app_id "serverAppID": String;
        server_app_secret "serverAppSecret": String;
        tenant_id "tenantID": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterAIToolchainOperatorProfile`
    ManagedClusterAIToolchainOperatorProfile [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { ManagedClusterAIToolchainOperatorProfile [] }

/// `azure-native:containerservice:ManagedClusterAIToolchainOperatorProfileResponse`
pub enum ManagedClusterAIToolchainOperatorProfileResponse {}
rt::view! {
    /// A [`ManagedClusterAIToolchainOperatorProfileResponse`] that is known at deploy time.
    ManagedClusterAIToolchainOperatorProfileResponseView of ManagedClusterAIToolchainOperatorProfileResponse {
        enabled "enabled": bool;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterAPIServerAccessProfile`
    ManagedClusterAPIServerAccessProfile [] preset {} required {} optional {
        authorized_ip_ranges "authorizedIPRanges": rt::Input<Vec<String>>;
        disable_run_command "disableRunCommand": rt::Input<bool>;
        enable_private_cluster "enablePrivateCluster": rt::Input<bool>;
        enable_private_cluster_public_fqdn "enablePrivateClusterPublicFQDN": rt::Input<bool>;
        enable_vnet_integration "enableVnetIntegration": rt::Input<bool>;
        private_dns_zone "privateDNSZone": rt::Input<String>;
        subnet_id "subnetId": rt::Input<String>;
    }
}
rt::object! { ManagedClusterAPIServerAccessProfile [] }

/// `azure-native:containerservice:ManagedClusterAPIServerAccessProfileResponse`
pub enum ManagedClusterAPIServerAccessProfileResponse {}
rt::view! {
    /// A [`ManagedClusterAPIServerAccessProfileResponse`] that is known at deploy time.
    ManagedClusterAPIServerAccessProfileResponseView of ManagedClusterAPIServerAccessProfileResponse {
        authorized_ip_ranges "authorizedIPRanges": Vec<String>;
        disable_run_command "disableRunCommand": bool;
        enable_private_cluster "enablePrivateCluster": bool;
        enable_private_cluster_public_fqdn "enablePrivateClusterPublicFQDN": bool;
        enable_vnet_integration "enableVnetIntegration": bool;
        private_dns_zone "privateDNSZone": String;
        subnet_id "subnetId": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterAddonProfile`
    ManagedClusterAddonProfile [_1 enabled] preset {} required {
        enabled "enabled": rt::Input<bool> => ManagedClusterAddonProfile<rt::Set>;
    } optional {
        config "config": rt::Input<rt::Map<String>>;
    }
}
rt::object! { ManagedClusterAddonProfile [_1] }

/// `azure-native:containerservice:ManagedClusterAddonProfileResponse`
pub enum ManagedClusterAddonProfileResponse {}
rt::view! {
    /// A [`ManagedClusterAddonProfileResponse`] that is known at deploy time.
    ManagedClusterAddonProfileResponseView of ManagedClusterAddonProfileResponse {
        config "config": rt::Map<String>;
        enabled "enabled": bool;
        identity "identity": ManagedClusterAddonProfileResponseIdentity;
    }
}

/// `azure-native:containerservice:ManagedClusterAddonProfileResponseIdentity`
pub enum ManagedClusterAddonProfileResponseIdentity {}
rt::view! {
    /// A [`ManagedClusterAddonProfileResponseIdentity`] that is known at deploy time.
    ManagedClusterAddonProfileResponseIdentityView of ManagedClusterAddonProfileResponseIdentity {
        client_id "clientId": String;
        object_id "objectId": String;
        resource_id "resourceId": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterAgentPoolProfile`
    ManagedClusterAgentPoolProfile [_1 name] preset {} required {
        name "name": rt::Input<String> => ManagedClusterAgentPoolProfile<rt::Set>;
    } optional {
        availability_zones "availabilityZones": rt::Input<Vec<String>>;
        capacity_reservation_group_id "capacityReservationGroupID": rt::Input<String>;
        count "count": rt::Input<i64>;
        creation_data "creationData": rt::Input<CreationData>;
        enable_auto_scaling "enableAutoScaling": rt::Input<bool>;
        enable_encryption_at_host "enableEncryptionAtHost": rt::Input<bool>;
        enable_fips "enableFIPS": rt::Input<bool>;
        enable_node_public_ip "enableNodePublicIP": rt::Input<bool>;
        enable_ultra_ssd "enableUltraSSD": rt::Input<bool>;
        gateway_profile "gatewayProfile": rt::Input<AgentPoolGatewayProfile>;
        gpu_instance_profile<_W> "gpuInstanceProfile": rt::Fits<rt::OneOf<(String, GPUInstanceProfile)>, _W>;
        gpu_profile "gpuProfile": rt::Input<GPUProfile>;
        host_group_id "hostGroupID": rt::Input<String>;
        kubelet_config "kubeletConfig": rt::Input<KubeletConfig>;
        kubelet_disk_type<_W> "kubeletDiskType": rt::Fits<rt::OneOf<(String, KubeletDiskType)>, _W>;
        linux_os_config "linuxOSConfig": rt::Input<LinuxOSConfig>;
        local_dns_profile "localDNSProfile": rt::Input<LocalDNSProfile>;
        max_count "maxCount": rt::Input<i64>;
        max_pods "maxPods": rt::Input<i64>;
        message_of_the_day "messageOfTheDay": rt::Input<String>;
        min_count "minCount": rt::Input<i64>;
        mode<_W> "mode": rt::Fits<rt::OneOf<(String, AgentPoolMode)>, _W>;
        network_profile "networkProfile": rt::Input<AgentPoolNetworkProfile>;
        node_labels "nodeLabels": rt::Input<rt::Map<String>>;
        node_public_ip_prefix_id "nodePublicIPPrefixID": rt::Input<String>;
        node_taints "nodeTaints": rt::Input<Vec<String>>;
        orchestrator_version "orchestratorVersion": rt::Input<String>;
        os_disk_size_gb "osDiskSizeGB": rt::Input<i64>;
        os_disk_type<_W> "osDiskType": rt::Fits<rt::OneOf<(String, OSDiskType)>, _W>;
        os_sku<_W> "osSKU": rt::Fits<rt::OneOf<(String, OSSKU)>, _W>;
        os_type<_W> "osType": rt::Fits<rt::OneOf<(String, OSType)>, _W>;
        pod_ip_allocation_mode<_W> "podIPAllocationMode": rt::Fits<rt::OneOf<(String, PodIPAllocationMode)>, _W>;
        pod_subnet_id "podSubnetID": rt::Input<String>;
        power_state "powerState": rt::Input<PowerState>;
        proximity_placement_group_id "proximityPlacementGroupID": rt::Input<String>;
        scale_down_mode<_W> "scaleDownMode": rt::Fits<rt::OneOf<(String, ScaleDownMode)>, _W>;
        scale_set_eviction_policy<_W> "scaleSetEvictionPolicy": rt::Fits<rt::OneOf<(String, ScaleSetEvictionPolicy)>, _W>;
        scale_set_priority<_W> "scaleSetPriority": rt::Fits<rt::OneOf<(String, ScaleSetPriority)>, _W>;
        security_profile "securityProfile": rt::Input<AgentPoolSecurityProfile>;
        spot_max_price "spotMaxPrice": rt::Input<f64>;
        tags "tags": rt::Input<rt::Map<String>>;
        r#type<_W> "type": rt::Fits<rt::OneOf<(String, AgentPoolType)>, _W>;
        upgrade_settings "upgradeSettings": rt::Input<AgentPoolUpgradeSettings>;
        virtual_machine_nodes_status "virtualMachineNodesStatus": rt::Input<Vec<VirtualMachineNodes>>;
        virtual_machines_profile "virtualMachinesProfile": rt::Input<VirtualMachinesProfile>;
        vm_size "vmSize": rt::Input<String>;
        vnet_subnet_id "vnetSubnetID": rt::Input<String>;
        windows_profile "windowsProfile": rt::Input<AgentPoolWindowsProfile>;
        workload_runtime<_W> "workloadRuntime": rt::Fits<rt::OneOf<(String, WorkloadRuntime)>, _W>;
    }
}
rt::object! { ManagedClusterAgentPoolProfile [_1] }

/// `azure-native:containerservice:ManagedClusterAgentPoolProfileResponse`
pub enum ManagedClusterAgentPoolProfileResponse {}
rt::view! {
    /// A [`ManagedClusterAgentPoolProfileResponse`] that is known at deploy time.
    ManagedClusterAgentPoolProfileResponseView of ManagedClusterAgentPoolProfileResponse {
        availability_zones "availabilityZones": Vec<String>;
        capacity_reservation_group_id "capacityReservationGroupID": String;
        count "count": i64;
        creation_data "creationData": CreationDataResponse;
        current_orchestrator_version "currentOrchestratorVersion": String;
        e_tag "eTag": String;
        enable_auto_scaling "enableAutoScaling": bool;
        enable_encryption_at_host "enableEncryptionAtHost": bool;
        enable_fips "enableFIPS": bool;
        enable_node_public_ip "enableNodePublicIP": bool;
        enable_ultra_ssd "enableUltraSSD": bool;
        gateway_profile "gatewayProfile": AgentPoolGatewayProfileResponse;
        gpu_instance_profile "gpuInstanceProfile": String;
        gpu_profile "gpuProfile": GPUProfileResponse;
        host_group_id "hostGroupID": String;
        kubelet_config "kubeletConfig": KubeletConfigResponse;
        kubelet_disk_type "kubeletDiskType": String;
        linux_os_config "linuxOSConfig": LinuxOSConfigResponse;
        local_dns_profile "localDNSProfile": LocalDNSProfileResponse;
        max_count "maxCount": i64;
        max_pods "maxPods": i64;
        message_of_the_day "messageOfTheDay": String;
        min_count "minCount": i64;
        mode "mode": String;
        name "name": String;
        network_profile "networkProfile": AgentPoolNetworkProfileResponse;
        node_image_version "nodeImageVersion": String;
        node_labels "nodeLabels": rt::Map<String>;
        node_public_ip_prefix_id "nodePublicIPPrefixID": String;
        node_taints "nodeTaints": Vec<String>;
        orchestrator_version "orchestratorVersion": String;
        os_disk_size_gb "osDiskSizeGB": i64;
        os_disk_type "osDiskType": String;
        os_sku "osSKU": String;
        os_type "osType": String;
        pod_ip_allocation_mode "podIPAllocationMode": String;
        pod_subnet_id "podSubnetID": String;
        power_state "powerState": PowerStateResponse;
        provisioning_state "provisioningState": String;
        proximity_placement_group_id "proximityPlacementGroupID": String;
        scale_down_mode "scaleDownMode": String;
        scale_set_eviction_policy "scaleSetEvictionPolicy": String;
        scale_set_priority "scaleSetPriority": String;
        security_profile "securityProfile": AgentPoolSecurityProfileResponse;
        spot_max_price "spotMaxPrice": f64;
        status "status": AgentPoolStatusResponse;
        tags "tags": rt::Map<String>;
        r#type "type": String;
        upgrade_settings "upgradeSettings": AgentPoolUpgradeSettingsResponse;
        virtual_machine_nodes_status "virtualMachineNodesStatus": Vec<VirtualMachineNodesResponse>;
        virtual_machines_profile "virtualMachinesProfile": VirtualMachinesProfileResponse;
        vm_size "vmSize": String;
        vnet_subnet_id "vnetSubnetID": String;
        windows_profile "windowsProfile": AgentPoolWindowsProfileResponse;
        workload_runtime "workloadRuntime": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterAutoUpgradeProfile`
    ManagedClusterAutoUpgradeProfile [] preset {} required {} optional {
        node_os_upgrade_channel<_W> "nodeOSUpgradeChannel": rt::Fits<rt::OneOf<(String, NodeOSUpgradeChannel)>, _W>;
        upgrade_channel<_W> "upgradeChannel": rt::Fits<rt::OneOf<(String, UpgradeChannel)>, _W>;
    }
}
rt::object! { ManagedClusterAutoUpgradeProfile [] }

/// `azure-native:containerservice:ManagedClusterAutoUpgradeProfileResponse`
pub enum ManagedClusterAutoUpgradeProfileResponse {}
rt::view! {
    /// A [`ManagedClusterAutoUpgradeProfileResponse`] that is known at deploy time.
    ManagedClusterAutoUpgradeProfileResponseView of ManagedClusterAutoUpgradeProfileResponse {
        node_os_upgrade_channel "nodeOSUpgradeChannel": String;
        upgrade_channel "upgradeChannel": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterAzureMonitorProfile`
    ManagedClusterAzureMonitorProfile [] preset {} required {} optional {
        metrics "metrics": rt::Input<ManagedClusterAzureMonitorProfileMetrics>;
    }
}
rt::object! { ManagedClusterAzureMonitorProfile [] }

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterAzureMonitorProfileKubeStateMetrics`
    ManagedClusterAzureMonitorProfileKubeStateMetrics [] preset {} required {} optional {
        metric_annotations_allow_list "metricAnnotationsAllowList": rt::Input<String>;
        metric_labels_allowlist "metricLabelsAllowlist": rt::Input<String>;
    }
}
rt::object! { ManagedClusterAzureMonitorProfileKubeStateMetrics [] }

/// `azure-native:containerservice:ManagedClusterAzureMonitorProfileKubeStateMetricsResponse`
pub enum ManagedClusterAzureMonitorProfileKubeStateMetricsResponse {}
rt::view! {
    /// A [`ManagedClusterAzureMonitorProfileKubeStateMetricsResponse`] that is known at deploy time.
    ManagedClusterAzureMonitorProfileKubeStateMetricsResponseView of ManagedClusterAzureMonitorProfileKubeStateMetricsResponse {
        metric_annotations_allow_list "metricAnnotationsAllowList": String;
        metric_labels_allowlist "metricLabelsAllowlist": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterAzureMonitorProfileMetrics`
    ManagedClusterAzureMonitorProfileMetrics [_1 enabled] preset {} required {
        enabled "enabled": rt::Input<bool> => ManagedClusterAzureMonitorProfileMetrics<rt::Set>;
    } optional {
        kube_state_metrics "kubeStateMetrics": rt::Input<ManagedClusterAzureMonitorProfileKubeStateMetrics>;
    }
}
rt::object! { ManagedClusterAzureMonitorProfileMetrics [_1] }

/// `azure-native:containerservice:ManagedClusterAzureMonitorProfileMetricsResponse`
pub enum ManagedClusterAzureMonitorProfileMetricsResponse {}
rt::view! {
    /// A [`ManagedClusterAzureMonitorProfileMetricsResponse`] that is known at deploy time.
    ManagedClusterAzureMonitorProfileMetricsResponseView of ManagedClusterAzureMonitorProfileMetricsResponse {
        enabled "enabled": bool;
        kube_state_metrics "kubeStateMetrics": ManagedClusterAzureMonitorProfileKubeStateMetricsResponse;
    }
}

/// `azure-native:containerservice:ManagedClusterAzureMonitorProfileResponse`
pub enum ManagedClusterAzureMonitorProfileResponse {}
rt::view! {
    /// A [`ManagedClusterAzureMonitorProfileResponse`] that is known at deploy time.
    ManagedClusterAzureMonitorProfileResponseView of ManagedClusterAzureMonitorProfileResponse {
        metrics "metrics": ManagedClusterAzureMonitorProfileMetricsResponse;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterBootstrapProfile`
    ManagedClusterBootstrapProfile [] preset {
        "artifactSource" = "Direct";
    } required {} optional {
        artifact_source<_W> "artifactSource": rt::Fits<rt::OneOf<(String, ArtifactSource)>, _W>;
        container_registry_id "containerRegistryId": rt::Input<String>;
    }
}
rt::object! { ManagedClusterBootstrapProfile [] }

/// `azure-native:containerservice:ManagedClusterBootstrapProfileResponse`
pub enum ManagedClusterBootstrapProfileResponse {}
rt::view! {
    /// A [`ManagedClusterBootstrapProfileResponse`] that is known at deploy time.
    ManagedClusterBootstrapProfileResponseView of ManagedClusterBootstrapProfileResponse {
        artifact_source "artifactSource": String;
        container_registry_id "containerRegistryId": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterCostAnalysis`
    ManagedClusterCostAnalysis [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { ManagedClusterCostAnalysis [] }

/// `azure-native:containerservice:ManagedClusterCostAnalysisResponse`
pub enum ManagedClusterCostAnalysisResponse {}
rt::view! {
    /// A [`ManagedClusterCostAnalysisResponse`] that is known at deploy time.
    ManagedClusterCostAnalysisResponseView of ManagedClusterCostAnalysisResponse {
        enabled "enabled": bool;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterHTTPProxyConfig`
    ManagedClusterHTTPProxyConfig [] preset {} required {} optional {
        http_proxy "httpProxy": rt::Input<String>;
        https_proxy "httpsProxy": rt::Input<String>;
        no_proxy "noProxy": rt::Input<Vec<String>>;
        trusted_ca "trustedCa": rt::Input<String>;
    }
}
rt::object! { ManagedClusterHTTPProxyConfig [] }

/// `azure-native:containerservice:ManagedClusterHTTPProxyConfigResponse`
pub enum ManagedClusterHTTPProxyConfigResponse {}
rt::view! {
    /// A [`ManagedClusterHTTPProxyConfigResponse`] that is known at deploy time.
    ManagedClusterHTTPProxyConfigResponseView of ManagedClusterHTTPProxyConfigResponse {
        http_proxy "httpProxy": String;
        https_proxy "httpsProxy": String;
        no_proxy "noProxy": Vec<String>;
        trusted_ca "trustedCa": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterIdentity`
    ManagedClusterIdentity [] preset {} required {} optional {
        delegated_resources "delegatedResources": rt::Input<rt::Map<DelegatedResource>>;
        r#type "type": rt::Input<ResourceIdentityType>;
        user_assigned_identities "userAssignedIdentities": rt::Input<Vec<String>>;
    }
}
rt::object! { ManagedClusterIdentity [] }

/// `azure-native:containerservice:ManagedClusterIdentityResponse`
pub enum ManagedClusterIdentityResponse {}
rt::view! {
    /// A [`ManagedClusterIdentityResponse`] that is known at deploy time.
    ManagedClusterIdentityResponseView of ManagedClusterIdentityResponse {
        delegated_resources "delegatedResources": rt::Map<DelegatedResourceResponse>;
        principal_id "principalId": String;
        tenant_id "tenantId": String;
        r#type "type": String;
        user_assigned_identities "userAssignedIdentities": rt::Map<ManagedClusterIdentityResponseUserAssignedIdentities>;
    }
}

/// `azure-native:containerservice:ManagedClusterIdentityResponseUserAssignedIdentities`
pub enum ManagedClusterIdentityResponseUserAssignedIdentities {}
rt::view! {
    /// A [`ManagedClusterIdentityResponseUserAssignedIdentities`] that is known at deploy time.
    ManagedClusterIdentityResponseUserAssignedIdentitiesView of ManagedClusterIdentityResponseUserAssignedIdentities {
        client_id "clientId": String;
        principal_id "principalId": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterIngressProfile`
    ManagedClusterIngressProfile [] preset {} required {} optional {
        web_app_routing "webAppRouting": rt::Input<ManagedClusterIngressProfileWebAppRouting>;
    }
}
rt::object! { ManagedClusterIngressProfile [] }

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterIngressProfileNginx`
    ManagedClusterIngressProfileNginx [] preset {} required {} optional {
        default_ingress_controller_type<_W> "defaultIngressControllerType": rt::Fits<rt::OneOf<(String, NginxIngressControllerType)>, _W>;
    }
}
rt::object! { ManagedClusterIngressProfileNginx [] }

/// `azure-native:containerservice:ManagedClusterIngressProfileNginxResponse`
pub enum ManagedClusterIngressProfileNginxResponse {}
rt::view! {
    /// A [`ManagedClusterIngressProfileNginxResponse`] that is known at deploy time.
    ManagedClusterIngressProfileNginxResponseView of ManagedClusterIngressProfileNginxResponse {
        default_ingress_controller_type "defaultIngressControllerType": String;
    }
}

/// `azure-native:containerservice:ManagedClusterIngressProfileResponse`
pub enum ManagedClusterIngressProfileResponse {}
rt::view! {
    /// A [`ManagedClusterIngressProfileResponse`] that is known at deploy time.
    ManagedClusterIngressProfileResponseView of ManagedClusterIngressProfileResponse {
        web_app_routing "webAppRouting": ManagedClusterIngressProfileWebAppRoutingResponse;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterIngressProfileWebAppRouting`
    ManagedClusterIngressProfileWebAppRouting [] preset {} required {} optional {
        dns_zone_resource_ids "dnsZoneResourceIds": rt::Input<Vec<String>>;
        enabled "enabled": rt::Input<bool>;
        nginx "nginx": rt::Input<ManagedClusterIngressProfileNginx>;
    }
}
rt::object! { ManagedClusterIngressProfileWebAppRouting [] }

/// `azure-native:containerservice:ManagedClusterIngressProfileWebAppRoutingResponse`
pub enum ManagedClusterIngressProfileWebAppRoutingResponse {}
rt::view! {
    /// A [`ManagedClusterIngressProfileWebAppRoutingResponse`] that is known at deploy time.
    ManagedClusterIngressProfileWebAppRoutingResponseView of ManagedClusterIngressProfileWebAppRoutingResponse {
        dns_zone_resource_ids "dnsZoneResourceIds": Vec<String>;
        enabled "enabled": bool;
        identity "identity": UserAssignedIdentityManagedClusterResponse;
        nginx "nginx": ManagedClusterIngressProfileNginxResponse;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterLoadBalancerProfile`
    ManagedClusterLoadBalancerProfile [] preset {
        "allocatedOutboundPorts" = 0_i64;
        "backendPoolType" = "NodeIPConfiguration";
        "idleTimeoutInMinutes" = 30_i64;
    } required {} optional {
        allocated_outbound_ports "allocatedOutboundPorts": rt::Input<i64>;
        backend_pool_type<_W> "backendPoolType": rt::Fits<rt::OneOf<(String, BackendPoolType)>, _W>;
        enable_multiple_standard_load_balancers "enableMultipleStandardLoadBalancers": rt::Input<bool>;
        idle_timeout_in_minutes "idleTimeoutInMinutes": rt::Input<i64>;
        managed_outbound_ips "managedOutboundIPs": rt::Input<ManagedClusterLoadBalancerProfileManagedOutboundIPs>;
        outbound_ip_prefixes "outboundIPPrefixes": rt::Input<ManagedClusterLoadBalancerProfileOutboundIPPrefixes>;
        outbound_ips "outboundIPs": rt::Input<ManagedClusterLoadBalancerProfileOutboundIPs>;
    }
}
rt::object! { ManagedClusterLoadBalancerProfile [] }

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterLoadBalancerProfileManagedOutboundIPs`
    ManagedClusterLoadBalancerProfileManagedOutboundIPs [] preset {
        "count" = 1_i64;
        "countIPv6" = 0_i64;
    } required {} optional {
        count "count": rt::Input<i64>;
        count_ipv6 "countIPv6": rt::Input<i64>;
    }
}
rt::object! { ManagedClusterLoadBalancerProfileManagedOutboundIPs [] }

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterLoadBalancerProfileOutboundIPPrefixes`
    ManagedClusterLoadBalancerProfileOutboundIPPrefixes [] preset {} required {} optional {
        public_ip_prefixes "publicIPPrefixes": rt::Input<Vec<ResourceReference>>;
    }
}
rt::object! { ManagedClusterLoadBalancerProfileOutboundIPPrefixes [] }

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterLoadBalancerProfileOutboundIPs`
    ManagedClusterLoadBalancerProfileOutboundIPs [] preset {} required {} optional {
        public_ips "publicIPs": rt::Input<Vec<ResourceReference>>;
    }
}
rt::object! { ManagedClusterLoadBalancerProfileOutboundIPs [] }

/// `azure-native:containerservice:ManagedClusterLoadBalancerProfileResponse`
pub enum ManagedClusterLoadBalancerProfileResponse {}
rt::view! {
    /// A [`ManagedClusterLoadBalancerProfileResponse`] that is known at deploy time.
    ManagedClusterLoadBalancerProfileResponseView of ManagedClusterLoadBalancerProfileResponse {
        allocated_outbound_ports "allocatedOutboundPorts": i64;
        backend_pool_type "backendPoolType": String;
        effective_outbound_ips "effectiveOutboundIPs": Vec<ResourceReferenceResponse>;
        enable_multiple_standard_load_balancers "enableMultipleStandardLoadBalancers": bool;
        idle_timeout_in_minutes "idleTimeoutInMinutes": i64;
        managed_outbound_ips "managedOutboundIPs": ManagedClusterLoadBalancerProfileResponseManagedOutboundIPs;
        outbound_ip_prefixes "outboundIPPrefixes": ManagedClusterLoadBalancerProfileResponseOutboundIPPrefixes;
        outbound_ips "outboundIPs": ManagedClusterLoadBalancerProfileResponseOutboundIPs;
    }
}

/// `azure-native:containerservice:ManagedClusterLoadBalancerProfileResponseManagedOutboundIPs`
pub enum ManagedClusterLoadBalancerProfileResponseManagedOutboundIPs {}
rt::view! {
    /// A [`ManagedClusterLoadBalancerProfileResponseManagedOutboundIPs`] that is known at deploy time.
    ManagedClusterLoadBalancerProfileResponseManagedOutboundIPsView of ManagedClusterLoadBalancerProfileResponseManagedOutboundIPs {
        count "count": i64;
        count_ipv6 "countIPv6": i64;
    }
}

/// `azure-native:containerservice:ManagedClusterLoadBalancerProfileResponseOutboundIPPrefixes`
pub enum ManagedClusterLoadBalancerProfileResponseOutboundIPPrefixes {}
rt::view! {
    /// A [`ManagedClusterLoadBalancerProfileResponseOutboundIPPrefixes`] that is known at deploy time.
    ManagedClusterLoadBalancerProfileResponseOutboundIPPrefixesView of ManagedClusterLoadBalancerProfileResponseOutboundIPPrefixes {
        public_ip_prefixes "publicIPPrefixes": Vec<ResourceReferenceResponse>;
    }
}

/// `azure-native:containerservice:ManagedClusterLoadBalancerProfileResponseOutboundIPs`
pub enum ManagedClusterLoadBalancerProfileResponseOutboundIPs {}
rt::view! {
    /// A [`ManagedClusterLoadBalancerProfileResponseOutboundIPs`] that is known at deploy time.
    ManagedClusterLoadBalancerProfileResponseOutboundIPsView of ManagedClusterLoadBalancerProfileResponseOutboundIPs {
        public_ips "publicIPs": Vec<ResourceReferenceResponse>;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterManagedOutboundIPProfile`
    ManagedClusterManagedOutboundIPProfile [] preset {
        "count" = 1_i64;
    } required {} optional {
        count "count": rt::Input<i64>;
    }
}
rt::object! { ManagedClusterManagedOutboundIPProfile [] }

/// `azure-native:containerservice:ManagedClusterManagedOutboundIPProfileResponse`
pub enum ManagedClusterManagedOutboundIPProfileResponse {}
rt::view! {
    /// A [`ManagedClusterManagedOutboundIPProfileResponse`] that is known at deploy time.
    ManagedClusterManagedOutboundIPProfileResponseView of ManagedClusterManagedOutboundIPProfileResponse {
        count "count": i64;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterMetricsProfile`
    ManagedClusterMetricsProfile [] preset {} required {} optional {
        cost_analysis "costAnalysis": rt::Input<ManagedClusterCostAnalysis>;
    }
}
rt::object! { ManagedClusterMetricsProfile [] }

/// `azure-native:containerservice:ManagedClusterMetricsProfileResponse`
pub enum ManagedClusterMetricsProfileResponse {}
rt::view! {
    /// A [`ManagedClusterMetricsProfileResponse`] that is known at deploy time.
    ManagedClusterMetricsProfileResponseView of ManagedClusterMetricsProfileResponse {
        cost_analysis "costAnalysis": ManagedClusterCostAnalysisResponse;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterNATGatewayProfile`
    ManagedClusterNATGatewayProfile [] preset {
        "idleTimeoutInMinutes" = 4_i64;
    } required {} optional {
        idle_timeout_in_minutes "idleTimeoutInMinutes": rt::Input<i64>;
        managed_outbound_ip_profile "managedOutboundIPProfile": rt::Input<ManagedClusterManagedOutboundIPProfile>;
    }
}
rt::object! { ManagedClusterNATGatewayProfile [] }

/// `azure-native:containerservice:ManagedClusterNATGatewayProfileResponse`
pub enum ManagedClusterNATGatewayProfileResponse {}
rt::view! {
    /// A [`ManagedClusterNATGatewayProfileResponse`] that is known at deploy time.
    ManagedClusterNATGatewayProfileResponseView of ManagedClusterNATGatewayProfileResponse {
        effective_outbound_ips "effectiveOutboundIPs": Vec<ResourceReferenceResponse>;
        idle_timeout_in_minutes "idleTimeoutInMinutes": i64;
        managed_outbound_ip_profile "managedOutboundIPProfile": ManagedClusterManagedOutboundIPProfileResponse;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterNodeProvisioningProfile`
    ManagedClusterNodeProvisioningProfile [] preset {
        "defaultNodePools" = "Auto";
    } required {} optional {
        default_node_pools<_W> "defaultNodePools": rt::Fits<rt::OneOf<(String, NodeProvisioningDefaultNodePools)>, _W>;
        mode<_W> "mode": rt::Fits<rt::OneOf<(String, NodeProvisioningMode)>, _W>;
    }
}
rt::object! { ManagedClusterNodeProvisioningProfile [] }

/// `azure-native:containerservice:ManagedClusterNodeProvisioningProfileResponse`
pub enum ManagedClusterNodeProvisioningProfileResponse {}
rt::view! {
    /// A [`ManagedClusterNodeProvisioningProfileResponse`] that is known at deploy time.
    ManagedClusterNodeProvisioningProfileResponseView of ManagedClusterNodeProvisioningProfileResponse {
        default_node_pools "defaultNodePools": String;
        mode "mode": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterNodeResourceGroupProfile`
    ManagedClusterNodeResourceGroupProfile [] preset {} required {} optional {
        restriction_level<_W> "restrictionLevel": rt::Fits<rt::OneOf<(String, RestrictionLevel)>, _W>;
    }
}
rt::object! { ManagedClusterNodeResourceGroupProfile [] }

/// `azure-native:containerservice:ManagedClusterNodeResourceGroupProfileResponse`
pub enum ManagedClusterNodeResourceGroupProfileResponse {}
rt::view! {
    /// A [`ManagedClusterNodeResourceGroupProfileResponse`] that is known at deploy time.
    ManagedClusterNodeResourceGroupProfileResponseView of ManagedClusterNodeResourceGroupProfileResponse {
        restriction_level "restrictionLevel": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterOIDCIssuerProfile`
    ManagedClusterOIDCIssuerProfile [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { ManagedClusterOIDCIssuerProfile [] }

/// `azure-native:containerservice:ManagedClusterOIDCIssuerProfileResponse`
pub enum ManagedClusterOIDCIssuerProfileResponse {}
rt::view! {
    /// A [`ManagedClusterOIDCIssuerProfileResponse`] that is known at deploy time.
    ManagedClusterOIDCIssuerProfileResponseView of ManagedClusterOIDCIssuerProfileResponse {
        enabled "enabled": bool;
        issuer_url "issuerURL": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterPodIdentity`
    ManagedClusterPodIdentity [_1 identity, _2 name, _3 namespace] preset {} required {
        identity "identity": rt::Input<UserAssignedIdentity> => ManagedClusterPodIdentity<rt::Set, _2, _3>;
        name "name": rt::Input<String> => ManagedClusterPodIdentity<_1, rt::Set, _3>;
        namespace "namespace": rt::Input<String> => ManagedClusterPodIdentity<_1, _2, rt::Set>;
    } optional {
        binding_selector "bindingSelector": rt::Input<String>;
    }
}
rt::object! { ManagedClusterPodIdentity [_1, _2, _3] }

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterPodIdentityException`
    ManagedClusterPodIdentityException [_1 name, _2 namespace, _3 pod_labels] preset {} required {
        name "name": rt::Input<String> => ManagedClusterPodIdentityException<rt::Set, _2, _3>;
        namespace "namespace": rt::Input<String> => ManagedClusterPodIdentityException<_1, rt::Set, _3>;
        pod_labels "podLabels": rt::Input<rt::Map<String>> => ManagedClusterPodIdentityException<_1, _2, rt::Set>;
    } optional {}
}
rt::object! { ManagedClusterPodIdentityException [_1, _2, _3] }

/// `azure-native:containerservice:ManagedClusterPodIdentityExceptionResponse`
pub enum ManagedClusterPodIdentityExceptionResponse {}
rt::view! {
    /// A [`ManagedClusterPodIdentityExceptionResponse`] that is known at deploy time.
    ManagedClusterPodIdentityExceptionResponseView of ManagedClusterPodIdentityExceptionResponse {
        name "name": String;
        namespace "namespace": String;
        pod_labels "podLabels": rt::Map<String>;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterPodIdentityProfile`
    ManagedClusterPodIdentityProfile [] preset {} required {} optional {
        allow_network_plugin_kubenet "allowNetworkPluginKubenet": rt::Input<bool>;
        enabled "enabled": rt::Input<bool>;
        user_assigned_identities "userAssignedIdentities": rt::Input<Vec<ManagedClusterPodIdentity>>;
        user_assigned_identity_exceptions "userAssignedIdentityExceptions": rt::Input<Vec<ManagedClusterPodIdentityException>>;
    }
}
rt::object! { ManagedClusterPodIdentityProfile [] }

/// `azure-native:containerservice:ManagedClusterPodIdentityProfileResponse`
pub enum ManagedClusterPodIdentityProfileResponse {}
rt::view! {
    /// A [`ManagedClusterPodIdentityProfileResponse`] that is known at deploy time.
    ManagedClusterPodIdentityProfileResponseView of ManagedClusterPodIdentityProfileResponse {
        allow_network_plugin_kubenet "allowNetworkPluginKubenet": bool;
        enabled "enabled": bool;
        user_assigned_identities "userAssignedIdentities": Vec<ManagedClusterPodIdentityResponse>;
        user_assigned_identity_exceptions "userAssignedIdentityExceptions": Vec<ManagedClusterPodIdentityExceptionResponse>;
    }
}

/// `azure-native:containerservice:ManagedClusterPodIdentityProvisioningErrorBodyResponse`
pub enum ManagedClusterPodIdentityProvisioningErrorBodyResponse {}
rt::view! {
    /// A [`ManagedClusterPodIdentityProvisioningErrorBodyResponse`] that is known at deploy time.
    ManagedClusterPodIdentityProvisioningErrorBodyResponseView of ManagedClusterPodIdentityProvisioningErrorBodyResponse {
        code "code": String;
        details "details": Vec<ManagedClusterPodIdentityProvisioningErrorBodyResponse>;
        message "message": String;
        target "target": String;
    }
}

/// `azure-native:containerservice:ManagedClusterPodIdentityProvisioningErrorResponse`
pub enum ManagedClusterPodIdentityProvisioningErrorResponse {}
rt::view! {
    /// A [`ManagedClusterPodIdentityProvisioningErrorResponse`] that is known at deploy time.
    ManagedClusterPodIdentityProvisioningErrorResponseView of ManagedClusterPodIdentityProvisioningErrorResponse {
        error "error": ManagedClusterPodIdentityProvisioningErrorBodyResponse;
    }
}

/// `azure-native:containerservice:ManagedClusterPodIdentityResponse`
pub enum ManagedClusterPodIdentityResponse {}
rt::view! {
    /// A [`ManagedClusterPodIdentityResponse`] that is known at deploy time.
    ManagedClusterPodIdentityResponseView of ManagedClusterPodIdentityResponse {
        binding_selector "bindingSelector": String;
        identity "identity": UserAssignedIdentityManagedClusterResponse;
        name "name": String;
        namespace "namespace": String;
        provisioning_info "provisioningInfo": ManagedClusterPodIdentityResponseProvisioningInfo;
        provisioning_state "provisioningState": String;
    }
}

/// `azure-native:containerservice:ManagedClusterPodIdentityResponseProvisioningInfo`
pub enum ManagedClusterPodIdentityResponseProvisioningInfo {}
rt::view! {
    /// A [`ManagedClusterPodIdentityResponseProvisioningInfo`] that is known at deploy time.
    ManagedClusterPodIdentityResponseProvisioningInfoView of ManagedClusterPodIdentityResponseProvisioningInfo {
        error "error": ManagedClusterPodIdentityProvisioningErrorResponse;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterPropertiesAutoScalerProfile`
    ManagedClusterPropertiesAutoScalerProfile [] preset {} required {} optional {
        balance_similar_node_groups "balanceSimilarNodeGroups": rt::Input<String>;
        daemonset_eviction_for_empty_nodes "daemonsetEvictionForEmptyNodes": rt::Input<bool>;
        daemonset_eviction_for_occupied_nodes "daemonsetEvictionForOccupiedNodes": rt::Input<bool>;
        expander<_W> "expander": rt::Fits<rt::OneOf<(String, Expander)>, _W>;
        ignore_daemonsets_utilization "ignoreDaemonsetsUtilization": rt::Input<bool>;
        max_empty_bulk_delete "maxEmptyBulkDelete": rt::Input<String>;
        max_graceful_termination_sec "maxGracefulTerminationSec": rt::Input<String>;
        max_node_provision_time "maxNodeProvisionTime": rt::Input<String>;
        max_total_unready_percentage "maxTotalUnreadyPercentage": rt::Input<String>;
        new_pod_scale_up_delay "newPodScaleUpDelay": rt::Input<String>;
        ok_total_unready_count "okTotalUnreadyCount": rt::Input<String>;
        scale_down_delay_after_add "scaleDownDelayAfterAdd": rt::Input<String>;
        scale_down_delay_after_delete "scaleDownDelayAfterDelete": rt::Input<String>;
        scale_down_delay_after_failure "scaleDownDelayAfterFailure": rt::Input<String>;
        scale_down_unneeded_time "scaleDownUnneededTime": rt::Input<String>;
        scale_down_unready_time "scaleDownUnreadyTime": rt::Input<String>;
        scale_down_utilization_threshold "scaleDownUtilizationThreshold": rt::Input<String>;
        scan_interval "scanInterval": rt::Input<String>;
        skip_nodes_with_local_storage "skipNodesWithLocalStorage": rt::Input<String>;
        skip_nodes_with_system_pods "skipNodesWithSystemPods": rt::Input<String>;
    }
}
rt::object! { ManagedClusterPropertiesAutoScalerProfile [] }

/// `azure-native:containerservice:ManagedClusterPropertiesResponseAutoScalerProfile`
pub enum ManagedClusterPropertiesResponseAutoScalerProfile {}
rt::view! {
    /// A [`ManagedClusterPropertiesResponseAutoScalerProfile`] that is known at deploy time.
    ManagedClusterPropertiesResponseAutoScalerProfileView of ManagedClusterPropertiesResponseAutoScalerProfile {
        balance_similar_node_groups "balanceSimilarNodeGroups": String;
        daemonset_eviction_for_empty_nodes "daemonsetEvictionForEmptyNodes": bool;
        daemonset_eviction_for_occupied_nodes "daemonsetEvictionForOccupiedNodes": bool;
        expander "expander": String;
        ignore_daemonsets_utilization "ignoreDaemonsetsUtilization": bool;
        max_empty_bulk_delete "maxEmptyBulkDelete": String;
        max_graceful_termination_sec "maxGracefulTerminationSec": String;
        max_node_provision_time "maxNodeProvisionTime": String;
        max_total_unready_percentage "maxTotalUnreadyPercentage": String;
        new_pod_scale_up_delay "newPodScaleUpDelay": String;
        ok_total_unready_count "okTotalUnreadyCount": String;
        scale_down_delay_after_add "scaleDownDelayAfterAdd": String;
        scale_down_delay_after_delete "scaleDownDelayAfterDelete": String;
        scale_down_delay_after_failure "scaleDownDelayAfterFailure": String;
        scale_down_unneeded_time "scaleDownUnneededTime": String;
        scale_down_unready_time "scaleDownUnreadyTime": String;
        scale_down_utilization_threshold "scaleDownUtilizationThreshold": String;
        scan_interval "scanInterval": String;
        skip_nodes_with_local_storage "skipNodesWithLocalStorage": String;
        skip_nodes_with_system_pods "skipNodesWithSystemPods": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterSKU`
    ManagedClusterSKU [] preset {} required {} optional {
        name<_W> "name": rt::Fits<rt::OneOf<(String, ManagedClusterSKUName)>, _W>;
        tier<_W> "tier": rt::Fits<rt::OneOf<(String, ManagedClusterSKUTier)>, _W>;
    }
}
rt::object! { ManagedClusterSKU [] }

rt::enumeration! {
    /// `azure-native:containerservice:ManagedClusterSKUName`
    ManagedClusterSKUName: String {
        Base = "Base",
        Automatic = "Automatic",
    }
}

/// `azure-native:containerservice:ManagedClusterSKUResponse`
pub enum ManagedClusterSKUResponse {}
rt::view! {
    /// A [`ManagedClusterSKUResponse`] that is known at deploy time.
    ManagedClusterSKUResponseView of ManagedClusterSKUResponse {
        name "name": String;
        tier "tier": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:ManagedClusterSKUTier`
    ManagedClusterSKUTier: String {
        Premium = "Premium",
        Standard = "Standard",
        Free = "Free",
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterSecurityProfile`
    ManagedClusterSecurityProfile [] preset {} required {} optional {
        azure_key_vault_kms "azureKeyVaultKms": rt::Input<AzureKeyVaultKms>;
        custom_ca_trust_certificates "customCATrustCertificates": rt::Input<Vec<String>>;
        defender "defender": rt::Input<ManagedClusterSecurityProfileDefender>;
        image_cleaner "imageCleaner": rt::Input<ManagedClusterSecurityProfileImageCleaner>;
        workload_identity "workloadIdentity": rt::Input<ManagedClusterSecurityProfileWorkloadIdentity>;
    }
}
rt::object! { ManagedClusterSecurityProfile [] }

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterSecurityProfileDefender`
    ManagedClusterSecurityProfileDefender [] preset {} required {} optional {
        log_analytics_workspace_resource_id "logAnalyticsWorkspaceResourceId": rt::Input<String>;
        security_monitoring "securityMonitoring": rt::Input<ManagedClusterSecurityProfileDefenderSecurityMonitoring>;
    }
}
rt::object! { ManagedClusterSecurityProfileDefender [] }

/// `azure-native:containerservice:ManagedClusterSecurityProfileDefenderResponse`
pub enum ManagedClusterSecurityProfileDefenderResponse {}
rt::view! {
    /// A [`ManagedClusterSecurityProfileDefenderResponse`] that is known at deploy time.
    ManagedClusterSecurityProfileDefenderResponseView of ManagedClusterSecurityProfileDefenderResponse {
        log_analytics_workspace_resource_id "logAnalyticsWorkspaceResourceId": String;
        security_monitoring "securityMonitoring": ManagedClusterSecurityProfileDefenderSecurityMonitoringResponse;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterSecurityProfileDefenderSecurityMonitoring`
    ManagedClusterSecurityProfileDefenderSecurityMonitoring [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { ManagedClusterSecurityProfileDefenderSecurityMonitoring [] }

/// `azure-native:containerservice:ManagedClusterSecurityProfileDefenderSecurityMonitoringResponse`
pub enum ManagedClusterSecurityProfileDefenderSecurityMonitoringResponse {}
rt::view! {
    /// A [`ManagedClusterSecurityProfileDefenderSecurityMonitoringResponse`] that is known at deploy time.
    ManagedClusterSecurityProfileDefenderSecurityMonitoringResponseView of ManagedClusterSecurityProfileDefenderSecurityMonitoringResponse {
        enabled "enabled": bool;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterSecurityProfileImageCleaner`
    ManagedClusterSecurityProfileImageCleaner [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
        interval_hours "intervalHours": rt::Input<i64>;
    }
}
rt::object! { ManagedClusterSecurityProfileImageCleaner [] }

/// `azure-native:containerservice:ManagedClusterSecurityProfileImageCleanerResponse`
pub enum ManagedClusterSecurityProfileImageCleanerResponse {}
rt::view! {
    /// A [`ManagedClusterSecurityProfileImageCleanerResponse`] that is known at deploy time.
    ManagedClusterSecurityProfileImageCleanerResponseView of ManagedClusterSecurityProfileImageCleanerResponse {
        enabled "enabled": bool;
        interval_hours "intervalHours": i64;
    }
}

/// `azure-native:containerservice:ManagedClusterSecurityProfileResponse`
pub enum ManagedClusterSecurityProfileResponse {}
rt::view! {
    /// A [`ManagedClusterSecurityProfileResponse`] that is known at deploy time.
    ManagedClusterSecurityProfileResponseView of ManagedClusterSecurityProfileResponse {
        azure_key_vault_kms "azureKeyVaultKms": AzureKeyVaultKmsResponse;
        custom_ca_trust_certificates "customCATrustCertificates": Vec<String>;
        defender "defender": ManagedClusterSecurityProfileDefenderResponse;
        image_cleaner "imageCleaner": ManagedClusterSecurityProfileImageCleanerResponse;
        workload_identity "workloadIdentity": ManagedClusterSecurityProfileWorkloadIdentityResponse;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterSecurityProfileWorkloadIdentity`
    ManagedClusterSecurityProfileWorkloadIdentity [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { ManagedClusterSecurityProfileWorkloadIdentity [] }

/// `azure-native:containerservice:ManagedClusterSecurityProfileWorkloadIdentityResponse`
pub enum ManagedClusterSecurityProfileWorkloadIdentityResponse {}
rt::view! {
    /// A [`ManagedClusterSecurityProfileWorkloadIdentityResponse`] that is known at deploy time.
    ManagedClusterSecurityProfileWorkloadIdentityResponseView of ManagedClusterSecurityProfileWorkloadIdentityResponse {
        enabled "enabled": bool;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterServicePrincipalProfile`
    ManagedClusterServicePrincipalProfile [_1 client_id] preset {} required {
        client_id "clientId": rt::Input<String> => ManagedClusterServicePrincipalProfile<rt::Set>;
    } optional {
        secret "secret": rt::Input<String>;
    }
}
rt::object! { ManagedClusterServicePrincipalProfile [_1] }

/// `azure-native:containerservice:ManagedClusterServicePrincipalProfileResponse`
pub enum ManagedClusterServicePrincipalProfileResponse {}
rt::view! {
    /// A [`ManagedClusterServicePrincipalProfileResponse`] that is known at deploy time.
    ManagedClusterServicePrincipalProfileResponseView of ManagedClusterServicePrincipalProfileResponse {
        client_id "clientId": String;
        secret "secret": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterStaticEgressGatewayProfile`
    ManagedClusterStaticEgressGatewayProfile [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { ManagedClusterStaticEgressGatewayProfile [] }

/// `azure-native:containerservice:ManagedClusterStaticEgressGatewayProfileResponse`
pub enum ManagedClusterStaticEgressGatewayProfileResponse {}
rt::view! {
    /// A [`ManagedClusterStaticEgressGatewayProfileResponse`] that is known at deploy time.
    ManagedClusterStaticEgressGatewayProfileResponseView of ManagedClusterStaticEgressGatewayProfileResponse {
        enabled "enabled": bool;
    }
}

/// `azure-native:containerservice:ManagedClusterStatusResponse`
pub enum ManagedClusterStatusResponse {}
rt::view! {
    /// A [`ManagedClusterStatusResponse`] that is known at deploy time.
    ManagedClusterStatusResponseView of ManagedClusterStatusResponse {
        provisioning_error "provisioningError": ErrorDetailResponse;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterStorageProfile`
    ManagedClusterStorageProfile [] preset {} required {} optional {
        blob_csi_driver "blobCSIDriver": rt::Input<ManagedClusterStorageProfileBlobCSIDriver>;
        disk_csi_driver "diskCSIDriver": rt::Input<ManagedClusterStorageProfileDiskCSIDriver>;
        file_csi_driver "fileCSIDriver": rt::Input<ManagedClusterStorageProfileFileCSIDriver>;
        snapshot_controller "snapshotController": rt::Input<ManagedClusterStorageProfileSnapshotController>;
    }
}
rt::object! { ManagedClusterStorageProfile [] }

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterStorageProfileBlobCSIDriver`
    ManagedClusterStorageProfileBlobCSIDriver [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { ManagedClusterStorageProfileBlobCSIDriver [] }

/// `azure-native:containerservice:ManagedClusterStorageProfileBlobCSIDriverResponse`
pub enum ManagedClusterStorageProfileBlobCSIDriverResponse {}
rt::view! {
    /// A [`ManagedClusterStorageProfileBlobCSIDriverResponse`] that is known at deploy time.
    ManagedClusterStorageProfileBlobCSIDriverResponseView of ManagedClusterStorageProfileBlobCSIDriverResponse {
        enabled "enabled": bool;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterStorageProfileDiskCSIDriver`
    ManagedClusterStorageProfileDiskCSIDriver [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { ManagedClusterStorageProfileDiskCSIDriver [] }

/// `azure-native:containerservice:ManagedClusterStorageProfileDiskCSIDriverResponse`
pub enum ManagedClusterStorageProfileDiskCSIDriverResponse {}
rt::view! {
    /// A [`ManagedClusterStorageProfileDiskCSIDriverResponse`] that is known at deploy time.
    ManagedClusterStorageProfileDiskCSIDriverResponseView of ManagedClusterStorageProfileDiskCSIDriverResponse {
        enabled "enabled": bool;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterStorageProfileFileCSIDriver`
    ManagedClusterStorageProfileFileCSIDriver [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { ManagedClusterStorageProfileFileCSIDriver [] }

/// `azure-native:containerservice:ManagedClusterStorageProfileFileCSIDriverResponse`
pub enum ManagedClusterStorageProfileFileCSIDriverResponse {}
rt::view! {
    /// A [`ManagedClusterStorageProfileFileCSIDriverResponse`] that is known at deploy time.
    ManagedClusterStorageProfileFileCSIDriverResponseView of ManagedClusterStorageProfileFileCSIDriverResponse {
        enabled "enabled": bool;
    }
}

/// `azure-native:containerservice:ManagedClusterStorageProfileResponse`
pub enum ManagedClusterStorageProfileResponse {}
rt::view! {
    /// A [`ManagedClusterStorageProfileResponse`] that is known at deploy time.
    ManagedClusterStorageProfileResponseView of ManagedClusterStorageProfileResponse {
        blob_csi_driver "blobCSIDriver": ManagedClusterStorageProfileBlobCSIDriverResponse;
        disk_csi_driver "diskCSIDriver": ManagedClusterStorageProfileDiskCSIDriverResponse;
        file_csi_driver "fileCSIDriver": ManagedClusterStorageProfileFileCSIDriverResponse;
        snapshot_controller "snapshotController": ManagedClusterStorageProfileSnapshotControllerResponse;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterStorageProfileSnapshotController`
    ManagedClusterStorageProfileSnapshotController [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { ManagedClusterStorageProfileSnapshotController [] }

/// `azure-native:containerservice:ManagedClusterStorageProfileSnapshotControllerResponse`
pub enum ManagedClusterStorageProfileSnapshotControllerResponse {}
rt::view! {
    /// A [`ManagedClusterStorageProfileSnapshotControllerResponse`] that is known at deploy time.
    ManagedClusterStorageProfileSnapshotControllerResponseView of ManagedClusterStorageProfileSnapshotControllerResponse {
        enabled "enabled": bool;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterWindowsProfile`
    ManagedClusterWindowsProfile [_1 admin_username] preset {} required {
        admin_username "adminUsername": rt::Input<String> => ManagedClusterWindowsProfile<rt::Set>;
    } optional {
        admin_password "adminPassword": rt::Input<String>;
        enable_csi_proxy "enableCSIProxy": rt::Input<bool>;
        gmsa_profile "gmsaProfile": rt::Input<WindowsGmsaProfile>;
        license_type<_W> "licenseType": rt::Fits<rt::OneOf<(String, LicenseType)>, _W>;
    }
}
rt::object! { ManagedClusterWindowsProfile [_1] }

/// `azure-native:containerservice:ManagedClusterWindowsProfileResponse`
pub enum ManagedClusterWindowsProfileResponse {}
rt::view! {
    /// A [`ManagedClusterWindowsProfileResponse`] that is known at deploy time.
    ManagedClusterWindowsProfileResponseView of ManagedClusterWindowsProfileResponse {
        admin_password "adminPassword": String;
        admin_username "adminUsername": String;
        enable_csi_proxy "enableCSIProxy": bool;
        gmsa_profile "gmsaProfile": WindowsGmsaProfileResponse;
        license_type "licenseType": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterWorkloadAutoScalerProfile`
    ManagedClusterWorkloadAutoScalerProfile [] preset {} required {} optional {
        keda "keda": rt::Input<ManagedClusterWorkloadAutoScalerProfileKeda>;
        vertical_pod_autoscaler "verticalPodAutoscaler": rt::Input<ManagedClusterWorkloadAutoScalerProfileVerticalPodAutoscaler>;
    }
}
rt::object! { ManagedClusterWorkloadAutoScalerProfile [] }

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterWorkloadAutoScalerProfileKeda`
    ManagedClusterWorkloadAutoScalerProfileKeda [_1 enabled] preset {} required {
        enabled "enabled": rt::Input<bool> => ManagedClusterWorkloadAutoScalerProfileKeda<rt::Set>;
    } optional {}
}
rt::object! { ManagedClusterWorkloadAutoScalerProfileKeda [_1] }

/// `azure-native:containerservice:ManagedClusterWorkloadAutoScalerProfileKedaResponse`
pub enum ManagedClusterWorkloadAutoScalerProfileKedaResponse {}
rt::view! {
    /// A [`ManagedClusterWorkloadAutoScalerProfileKedaResponse`] that is known at deploy time.
    ManagedClusterWorkloadAutoScalerProfileKedaResponseView of ManagedClusterWorkloadAutoScalerProfileKedaResponse {
        enabled "enabled": bool;
    }
}

/// `azure-native:containerservice:ManagedClusterWorkloadAutoScalerProfileResponse`
pub enum ManagedClusterWorkloadAutoScalerProfileResponse {}
rt::view! {
    /// A [`ManagedClusterWorkloadAutoScalerProfileResponse`] that is known at deploy time.
    ManagedClusterWorkloadAutoScalerProfileResponseView of ManagedClusterWorkloadAutoScalerProfileResponse {
        keda "keda": ManagedClusterWorkloadAutoScalerProfileKedaResponse;
        vertical_pod_autoscaler "verticalPodAutoscaler": ManagedClusterWorkloadAutoScalerProfileVerticalPodAutoscalerResponse;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManagedClusterWorkloadAutoScalerProfileVerticalPodAutoscaler`
    ManagedClusterWorkloadAutoScalerProfileVerticalPodAutoscaler [] preset {
        "enabled" = false;
    } required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { ManagedClusterWorkloadAutoScalerProfileVerticalPodAutoscaler [] }

/// `azure-native:containerservice:ManagedClusterWorkloadAutoScalerProfileVerticalPodAutoscalerResponse`
pub enum ManagedClusterWorkloadAutoScalerProfileVerticalPodAutoscalerResponse {}
rt::view! {
    /// A [`ManagedClusterWorkloadAutoScalerProfileVerticalPodAutoscalerResponse`] that is known at deploy time.
    ManagedClusterWorkloadAutoScalerProfileVerticalPodAutoscalerResponseView of ManagedClusterWorkloadAutoScalerProfileVerticalPodAutoscalerResponse {
        enabled "enabled": bool;
    }
}

rt::builder! {
    /// `azure-native:containerservice:ManualScaleProfile`
    ManualScaleProfile [] preset {} required {} optional {
        count "count": rt::Input<i64>;
        size "size": rt::Input<String>;
    }
}
rt::object! { ManualScaleProfile [] }

/// `azure-native:containerservice:ManualScaleProfileResponse`
pub enum ManualScaleProfileResponse {}
rt::view! {
    /// A [`ManualScaleProfileResponse`] that is known at deploy time.
    ManualScaleProfileResponseView of ManualScaleProfileResponse {
        count "count": i64;
        size "size": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:NetworkDataplane`
    NetworkDataplane: String {
        Azure = "azure",
        Cilium = "cilium",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:NetworkMode`
    NetworkMode: String {
        Transparent = "transparent",
        Bridge = "bridge",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:NetworkPlugin`
    NetworkPlugin: String {
        Azure = "azure",
        Kubenet = "kubenet",
        None = "none",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:NetworkPluginMode`
    NetworkPluginMode: String {
        Overlay = "overlay",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:NetworkPolicy`
    NetworkPolicy: String {
        None = "none",
        Calico = "calico",
        Azure = "azure",
        Cilium = "cilium",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:NginxIngressControllerType`
    NginxIngressControllerType: String {
        AnnotationControlled = "AnnotationControlled",
        External = "External",
        Internal = "Internal",
        None = "None",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:NodeOSUpgradeChannel`
    NodeOSUpgradeChannel: String {
        None = "None",
        Unmanaged = "Unmanaged",
        NodeImage = "NodeImage",
        SecurityPatch = "SecurityPatch",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:NodeProvisioningDefaultNodePools`
    NodeProvisioningDefaultNodePools: String {
        None = "None",
        Auto = "Auto",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:NodeProvisioningMode`
    NodeProvisioningMode: String {
        Manual = "Manual",
        Auto = "Auto",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:OSDiskType`
    OSDiskType: String {
        Managed = "Managed",
        Ephemeral = "Ephemeral",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:OSSKU`
    OSSKU: String {
        Ubuntu = "Ubuntu",
        AzureLinux = "AzureLinux",
        AzureLinux3 = "AzureLinux3",
        CblMariner = "CBLMariner",
        Windows2019 = "Windows2019",
        Windows2022 = "Windows2022",
        Ubuntu2204 = "Ubuntu2204",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:OSType`
    OSType: String {
        Linux = "Linux",
        Windows = "Windows",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:OutboundType`
    OutboundType: String {
        LoadBalancer = "loadBalancer",
        UserDefinedRouting = "userDefinedRouting",
        ManagedNatGateway = "managedNATGateway",
        UserAssignedNatGateway = "userAssignedNATGateway",
        None = "none",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:PodIPAllocationMode`
    PodIPAllocationMode: String {
        DynamicIndividual = "DynamicIndividual",
        StaticBlock = "StaticBlock",
    }
}

rt::builder! {
    /// `azure-native:containerservice:PortRange`
    PortRange [] preset {} required {} optional {
        port_end "portEnd": rt::Input<i64>;
        port_start "portStart": rt::Input<i64>;
        protocol<_W> "protocol": rt::Fits<rt::OneOf<(String, Protocol)>, _W>;
    }
}
rt::object! { PortRange [] }

/// `azure-native:containerservice:PortRangeResponse`
pub enum PortRangeResponse {}
rt::view! {
    /// A [`PortRangeResponse`] that is known at deploy time.
    PortRangeResponseView of PortRangeResponse {
        port_end "portEnd": i64;
        port_start "portStart": i64;
        protocol "protocol": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:PowerState`
    PowerState [] preset {} required {} optional {
        code<_W> "code": rt::Fits<rt::OneOf<(String, Code)>, _W>;
    }
}
rt::object! { PowerState [] }

/// `azure-native:containerservice:PowerStateResponse`
pub enum PowerStateResponse {}
rt::view! {
    /// A [`PowerStateResponse`] that is known at deploy time.
    PowerStateResponseView of PowerStateResponse {
        code "code": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:PrivateLinkResource`
    PrivateLinkResource [] preset {} required {} optional {
        group_id "groupId": rt::Input<String>;
        id "id": rt::Input<String>;
        name "name": rt::Input<String>;
        required_members "requiredMembers": rt::Input<Vec<String>>;
        r#type "type": rt::Input<String>;
    }
}
rt::object! { PrivateLinkResource [] }

/// `azure-native:containerservice:PrivateLinkResourceResponse`
pub enum PrivateLinkResourceResponse {}
rt::view! {
    /// A [`PrivateLinkResourceResponse`] that is known at deploy time.
    PrivateLinkResourceResponseView of PrivateLinkResourceResponse {
        group_id "groupId": String;
        id "id": String;
        name "name": String;
        private_link_service_id "privateLinkServiceID": String;
        required_members "requiredMembers": Vec<String>;
        r#type "type": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:Protocol`
    Protocol: String {
        Tcp = "TCP",
        Udp = "UDP",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:PublicNetworkAccess`
    PublicNetworkAccess: String {
        Enabled = "Enabled",
        Disabled = "Disabled",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:ResourceIdentityType`
    ResourceIdentityType: String {
        SystemAssigned = "SystemAssigned",
        UserAssigned = "UserAssigned",
        None = "None",
    }
}

rt::builder! {
    /// `azure-native:containerservice:ResourceReference`
    ResourceReference [] preset {} required {} optional {
        id "id": rt::Input<String>;
    }
}
rt::object! { ResourceReference [] }

/// `azure-native:containerservice:ResourceReferenceResponse`
pub enum ResourceReferenceResponse {}
rt::view! {
    /// A [`ResourceReferenceResponse`] that is known at deploy time.
    ResourceReferenceResponseView of ResourceReferenceResponse {
        id "id": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:RestrictionLevel`
    RestrictionLevel: String {
        Unrestricted = "Unrestricted",
        ReadOnly = "ReadOnly",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:ScaleDownMode`
    ScaleDownMode: String {
        Delete = "Delete",
        Deallocate = "Deallocate",
    }
}

rt::builder! {
    /// `azure-native:containerservice:ScaleProfile`
    ScaleProfile [] preset {} required {} optional {
        manual "manual": rt::Input<Vec<ManualScaleProfile>>;
    }
}
rt::object! { ScaleProfile [] }

/// `azure-native:containerservice:ScaleProfileResponse`
pub enum ScaleProfileResponse {}
rt::view! {
    /// A [`ScaleProfileResponse`] that is known at deploy time.
    ScaleProfileResponseView of ScaleProfileResponse {
        manual "manual": Vec<ManualScaleProfileResponse>;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:ScaleSetEvictionPolicy`
    ScaleSetEvictionPolicy: String {
        Delete = "Delete",
        Deallocate = "Deallocate",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:ScaleSetPriority`
    ScaleSetPriority: String {
        Spot = "Spot",
        Regular = "Regular",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:ServiceMeshMode`
    ServiceMeshMode: String {
        Istio = "Istio",
        Disabled = "Disabled",
    }
}

rt::builder! {
    /// `azure-native:containerservice:ServiceMeshProfile`
    ServiceMeshProfile [_1 mode] preset {} required {
        mode<_W> "mode": rt::Fits<rt::OneOf<(String, ServiceMeshMode)>, _W> => ServiceMeshProfile<rt::Set>;
    } optional {
        istio "istio": rt::Input<IstioServiceMesh>;
    }
}
rt::object! { ServiceMeshProfile [_1] }

/// `azure-native:containerservice:ServiceMeshProfileResponse`
pub enum ServiceMeshProfileResponse {}
rt::view! {
    /// A [`ServiceMeshProfileResponse`] that is known at deploy time.
    ServiceMeshProfileResponseView of ServiceMeshProfileResponse {
        istio "istio": IstioServiceMeshResponse;
        mode "mode": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:SysctlConfig`
    SysctlConfig [] preset {} required {} optional {
        fs_aio_max_nr "fsAioMaxNr": rt::Input<i64>;
        fs_file_max "fsFileMax": rt::Input<i64>;
        fs_inotify_max_user_watches "fsInotifyMaxUserWatches": rt::Input<i64>;
        fs_nr_open "fsNrOpen": rt::Input<i64>;
        kernel_threads_max "kernelThreadsMax": rt::Input<i64>;
        net_core_netdev_max_backlog "netCoreNetdevMaxBacklog": rt::Input<i64>;
        net_core_optmem_max "netCoreOptmemMax": rt::Input<i64>;
        net_core_rmem_default "netCoreRmemDefault": rt::Input<i64>;
        net_core_rmem_max "netCoreRmemMax": rt::Input<i64>;
        net_core_somaxconn "netCoreSomaxconn": rt::Input<i64>;
        net_core_wmem_default "netCoreWmemDefault": rt::Input<i64>;
        net_core_wmem_max "netCoreWmemMax": rt::Input<i64>;
        net_ipv4_ip_local_port_range "netIpv4IpLocalPortRange": rt::Input<String>;
        net_ipv4_neigh_default_gc_thresh1 "netIpv4NeighDefaultGcThresh1": rt::Input<i64>;
        net_ipv4_neigh_default_gc_thresh2 "netIpv4NeighDefaultGcThresh2": rt::Input<i64>;
        net_ipv4_neigh_default_gc_thresh3 "netIpv4NeighDefaultGcThresh3": rt::Input<i64>;
        net_ipv4_tcp_fin_timeout "netIpv4TcpFinTimeout": rt::Input<i64>;
        net_ipv4_tcp_keepalive_probes "netIpv4TcpKeepaliveProbes": rt::Input<i64>;
        net_ipv4_tcp_keepalive_time "netIpv4TcpKeepaliveTime": rt::Input<i64>;
        net_ipv4_tcp_max_syn_backlog "netIpv4TcpMaxSynBacklog": rt::Input<i64>;
        net_ipv4_tcp_max_tw_buckets "netIpv4TcpMaxTwBuckets": rt::Input<i64>;
        net_ipv4_tcp_tw_reuse "netIpv4TcpTwReuse": rt::Input<bool>;
        net_ipv4_tcpkeepalive_intvl "netIpv4TcpkeepaliveIntvl": rt::Input<i64>;
        net_netfilter_nf_conntrack_buckets "netNetfilterNfConntrackBuckets": rt::Input<i64>;
        net_netfilter_nf_conntrack_max "netNetfilterNfConntrackMax": rt::Input<i64>;
        vm_max_map_count "vmMaxMapCount": rt::Input<i64>;
        vm_swappiness "vmSwappiness": rt::Input<i64>;
        vm_vfs_cache_pressure "vmVfsCachePressure": rt::Input<i64>;
    }
}
rt::object! { SysctlConfig [] }

/// `azure-native:containerservice:SysctlConfigResponse`
pub enum SysctlConfigResponse {}
rt::view! {
    /// A [`SysctlConfigResponse`] that is known at deploy time.
    SysctlConfigResponseView of SysctlConfigResponse {
        fs_aio_max_nr "fsAioMaxNr": i64;
        fs_file_max "fsFileMax": i64;
        fs_inotify_max_user_watches "fsInotifyMaxUserWatches": i64;
        fs_nr_open "fsNrOpen": i64;
        kernel_threads_max "kernelThreadsMax": i64;
        net_core_netdev_max_backlog "netCoreNetdevMaxBacklog": i64;
        net_core_optmem_max "netCoreOptmemMax": i64;
        net_core_rmem_default "netCoreRmemDefault": i64;
        net_core_rmem_max "netCoreRmemMax": i64;
        net_core_somaxconn "netCoreSomaxconn": i64;
        net_core_wmem_default "netCoreWmemDefault": i64;
        net_core_wmem_max "netCoreWmemMax": i64;
        net_ipv4_ip_local_port_range "netIpv4IpLocalPortRange": String;
        net_ipv4_neigh_default_gc_thresh1 "netIpv4NeighDefaultGcThresh1": i64;
        net_ipv4_neigh_default_gc_thresh2 "netIpv4NeighDefaultGcThresh2": i64;
        net_ipv4_neigh_default_gc_thresh3 "netIpv4NeighDefaultGcThresh3": i64;
        net_ipv4_tcp_fin_timeout "netIpv4TcpFinTimeout": i64;
        net_ipv4_tcp_keepalive_probes "netIpv4TcpKeepaliveProbes": i64;
        net_ipv4_tcp_keepalive_time "netIpv4TcpKeepaliveTime": i64;
        net_ipv4_tcp_max_syn_backlog "netIpv4TcpMaxSynBacklog": i64;
        net_ipv4_tcp_max_tw_buckets "netIpv4TcpMaxTwBuckets": i64;
        net_ipv4_tcp_tw_reuse "netIpv4TcpTwReuse": bool;
        net_ipv4_tcpkeepalive_intvl "netIpv4TcpkeepaliveIntvl": i64;
        net_netfilter_nf_conntrack_buckets "netNetfilterNfConntrackBuckets": i64;
        net_netfilter_nf_conntrack_max "netNetfilterNfConntrackMax": i64;
        vm_max_map_count "vmMaxMapCount": i64;
        vm_swappiness "vmSwappiness": i64;
        vm_vfs_cache_pressure "vmVfsCachePressure": i64;
    }
}

/// `azure-native:containerservice:SystemDataResponse`
pub enum SystemDataResponse {}
rt::view! {
    /// A [`SystemDataResponse`] that is known at deploy time.
    SystemDataResponseView of SystemDataResponse {
        created_at "createdAt": String;
        created_by "createdBy": String;
        created_by_type "createdByType": String;
        last_modified_at "lastModifiedAt": String;
        last_modified_by "lastModifiedBy": String;
        last_modified_by_type "lastModifiedByType": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:UndrainableNodeBehavior`
    UndrainableNodeBehavior: String {
        Cordon = "Cordon",
        Schedule = "Schedule",
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:UpgradeChannel`
    UpgradeChannel: String {
        Rapid = "rapid",
        Stable = "stable",
        Patch = "patch",
        NodeImage = "node-image",
        None = "none",
    }
}

rt::builder! {
    /// `azure-native:containerservice:UpgradeOverrideSettings`
    UpgradeOverrideSettings [] preset {} required {} optional {
        force_upgrade "forceUpgrade": rt::Input<bool>;
        until "until": rt::Input<String>;
    }
}
rt::object! { UpgradeOverrideSettings [] }

/// `azure-native:containerservice:UpgradeOverrideSettingsResponse`
pub enum UpgradeOverrideSettingsResponse {}
rt::view! {
    /// A [`UpgradeOverrideSettingsResponse`] that is known at deploy time.
    UpgradeOverrideSettingsResponseView of UpgradeOverrideSettingsResponse {
        force_upgrade "forceUpgrade": bool;
        until "until": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:UserAssignedIdentity`
    UserAssignedIdentity [] preset {} required {} optional {
        client_id "clientId": rt::Input<String>;
        object_id "objectId": rt::Input<String>;
        resource_id "resourceId": rt::Input<String>;
    }
}
rt::object! { UserAssignedIdentity [] }

/// `azure-native:containerservice:UserAssignedIdentityManagedClusterResponse`
pub enum UserAssignedIdentityManagedClusterResponse {}
rt::view! {
    /// A [`UserAssignedIdentityManagedClusterResponse`] that is known at deploy time.
    UserAssignedIdentityManagedClusterResponseView of UserAssignedIdentityManagedClusterResponse {
        client_id "clientId": String;
        object_id "objectId": String;
        resource_id "resourceId": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:VirtualMachineNodes`
    VirtualMachineNodes [] preset {} required {} optional {
        count "count": rt::Input<i64>;
        size "size": rt::Input<String>;
    }
}
rt::object! { VirtualMachineNodes [] }

/// `azure-native:containerservice:VirtualMachineNodesResponse`
pub enum VirtualMachineNodesResponse {}
rt::view! {
    /// A [`VirtualMachineNodesResponse`] that is known at deploy time.
    VirtualMachineNodesResponseView of VirtualMachineNodesResponse {
        count "count": i64;
        size "size": String;
    }
}

rt::builder! {
    /// `azure-native:containerservice:VirtualMachinesProfile`
    VirtualMachinesProfile [] preset {} required {} optional {
        scale "scale": rt::Input<ScaleProfile>;
    }
}
rt::object! { VirtualMachinesProfile [] }

/// `azure-native:containerservice:VirtualMachinesProfileResponse`
pub enum VirtualMachinesProfileResponse {}
rt::view! {
    /// A [`VirtualMachinesProfileResponse`] that is known at deploy time.
    VirtualMachinesProfileResponseView of VirtualMachinesProfileResponse {
        scale "scale": ScaleProfileResponse;
    }
}

rt::builder! {
    /// `azure-native:containerservice:WindowsGmsaProfile`
    WindowsGmsaProfile [] preset {} required {} optional {
        dns_server "dnsServer": rt::Input<String>;
        enabled "enabled": rt::Input<bool>;
        root_domain_name "rootDomainName": rt::Input<String>;
    }
}
rt::object! { WindowsGmsaProfile [] }

/// `azure-native:containerservice:WindowsGmsaProfileResponse`
pub enum WindowsGmsaProfileResponse {}
rt::view! {
    /// A [`WindowsGmsaProfileResponse`] that is known at deploy time.
    WindowsGmsaProfileResponseView of WindowsGmsaProfileResponse {
        dns_server "dnsServer": String;
        enabled "enabled": bool;
        root_domain_name "rootDomainName": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerservice:WorkloadRuntime`
    WorkloadRuntime: String {
        OciContainer = "OCIContainer",
        WasmWasi = "WasmWasi",
        KataVmIsolation = "KataVmIsolation",
    }
}
