// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `network` of the `azure-native` provider.

use ::utils::binding as rt;

rt::missing! { access direction enabled firewall_policy_name next_hop_type private_endpoint_name protocol resource_group_name virtual_network_community virtual_network_name }

rt::builder! {
    /// `azure-native:network:AzureFirewall`
    AzureFirewall [_1 resource_group_name] preset {} required {
        resource_group_name "resourceGroupName": rt::Input<String> => AzureFirewall<rt::Set>;
    } optional {
        additional_properties "additionalProperties": rt::Input<rt::Map<String>>;
        application_rule_collections "applicationRuleCollections": rt::Input<Vec<AzureFirewallApplicationRuleCollection>>;
        autoscale_configuration "autoscaleConfiguration": rt::Input<AzureFirewallAutoscaleConfiguration>;
        azure_firewall_name "azureFirewallName": rt::Input<String>;
        firewall_policy "firewallPolicy": rt::Input<SubResource>;
        hub_ip_addresses "hubIPAddresses": rt::Input<HubIPAddresses>;
        id "id": rt::Input<String>;
        ip_configurations "ipConfigurations": rt::Input<Vec<AzureFirewallIPConfiguration>>;
        location "location": rt::Input<String>;
        management_ip_configuration "managementIpConfiguration": rt::Input<AzureFirewallIPConfiguration>;
        nat_rule_collections "natRuleCollections": rt::Input<Vec<AzureFirewallNatRuleCollection>>;
        network_rule_collections "networkRuleCollections": rt::Input<Vec<AzureFirewallNetworkRuleCollection>>;
        sku "sku": rt::Input<AzureFirewallSku>;
        tags "tags": rt::Input<rt::Map<String>>;
        threat_intel_mode<_W> "threatIntelMode": rt::Fits<rt::OneOf<(String, AzureFirewallThreatIntelMode)>, _W>;
        virtual_hub "virtualHub": rt::Input<SubResource>;
        zones "zones": rt::Input<Vec<String>>;
    }
}
rt::resource! {
    AzureFirewall [_1] crate::azure_native::PACKAGE, "azure-native:network:AzureFirewall" secret [] replace []
    /// The outputs of a [`AzureFirewall`].
    AzureFirewallHandle {
        additional_properties "additionalProperties": rt::Map<String>;
        application_rule_collections "applicationRuleCollections": Vec<AzureFirewallApplicationRuleCollectionResponse>;
        autoscale_configuration "autoscaleConfiguration": AzureFirewallAutoscaleConfigurationResponse;
        azure_api_version "azureApiVersion": String;
        etag "etag": String;
        firewall_policy "firewallPolicy": SubResourceResponse;
        hub_ip_addresses "hubIPAddresses": HubIPAddressesResponse;
        ip_configurations "ipConfigurations": Vec<AzureFirewallIPConfigurationResponse>;
        ip_groups "ipGroups": Vec<AzureFirewallIpGroupsResponse>;
        location "location": String;
        management_ip_configuration "managementIpConfiguration": AzureFirewallIPConfigurationResponse;
        name "name": String;
        nat_rule_collections "natRuleCollections": Vec<AzureFirewallNatRuleCollectionResponse>;
        network_rule_collections "networkRuleCollections": Vec<AzureFirewallNetworkRuleCollectionResponse>;
        provisioning_state "provisioningState": String;
        sku "sku": AzureFirewallSkuResponse;
        tags "tags": rt::Map<String>;
        threat_intel_mode "threatIntelMode": String;
        r#type "type": String;
        virtual_hub "virtualHub": SubResourceResponse;
        zones "zones": Vec<String>;
    }
}

rt::builder! {
    /// `azure-native:network:FirewallPolicy`
    FirewallPolicy [_1 resource_group_name] preset {} required {
        resource_group_name "resourceGroupName": rt::Input<String> => FirewallPolicy<rt::Set>;
    } optional {
        base_policy "basePolicy": rt::Input<SubResource>;
        dns_settings "dnsSettings": rt::Input<DnsSettings>;
        explicit_proxy "explicitProxy": rt::Input<ExplicitProxy>;
        firewall_policy_name "firewallPolicyName": rt::Input<String>;
        id "id": rt::Input<String>;
        identity "identity": rt::Input<ManagedServiceIdentity>;
        insights "insights": rt::Input<FirewallPolicyInsights>;
        intrusion_detection "intrusionDetection": rt::Input<FirewallPolicyIntrusionDetection>;
        location "location": rt::Input<String>;
        sku "sku": rt::Input<FirewallPolicySku>;
        snat "snat": rt::Input<FirewallPolicySNAT>;
        sql "sql": rt::Input<FirewallPolicySQL>;
        tags "tags": rt::Input<rt::Map<String>>;
        threat_intel_mode<_W> "threatIntelMode": rt::Fits<rt::OneOf<(String, AzureFirewallThreatIntelMode)>, _W>;
        threat_intel_whitelist "threatIntelWhitelist": rt::Input<FirewallPolicyThreatIntelWhitelist>;
        transport_security "transportSecurity": rt::Input<FirewallPolicyTransportSecurity>;
    }
}
rt::resource! {
    FirewallPolicy [_1] crate::azure_native::PACKAGE, "azure-native:network:FirewallPolicy" secret [] replace []
    /// The outputs of a [`FirewallPolicy`].
    FirewallPolicyHandle {
        azure_api_version "azureApiVersion": String;
        base_policy "basePolicy": SubResourceResponse;
        child_policies "childPolicies": Vec<SubResourceResponse>;
        dns_settings "dnsSettings": DnsSettingsResponse;
        etag "etag": String;
        explicit_proxy "explicitProxy": ExplicitProxyResponse;
        firewalls "firewalls": Vec<SubResourceResponse>;
        identity "identity": ManagedServiceIdentityResponse;
        insights "insights": FirewallPolicyInsightsResponse;
        intrusion_detection "intrusionDetection": FirewallPolicyIntrusionDetectionResponse;
        location "location": String;
        name "name": String;
        provisioning_state "provisioningState": String;
        rule_collection_groups "ruleCollectionGroups": Vec<SubResourceResponse>;
        size "size": String;
        sku "sku": FirewallPolicySkuResponse;
        snat "snat": FirewallPolicySNATResponse;
        sql "sql": FirewallPolicySQLResponse;
        tags "tags": rt::Map<String>;
        threat_intel_mode "threatIntelMode": String;
        threat_intel_whitelist "threatIntelWhitelist": FirewallPolicyThreatIntelWhitelistResponse;
        transport_security "transportSecurity": FirewallPolicyTransportSecurityResponse;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:network:FirewallPolicyRuleCollectionGroup`
    FirewallPolicyRuleCollectionGroup [_1 firewall_policy_name, _2 resource_group_name] preset {} required {
        firewall_policy_name "firewallPolicyName": rt::Input<String> => FirewallPolicyRuleCollectionGroup<rt::Set, _2>;
        resource_group_name "resourceGroupName": rt::Input<String> => FirewallPolicyRuleCollectionGroup<_1, rt::Set>;
    } optional {
        id "id": rt::Input<String>;
        name "name": rt::Input<String>;
        priority "priority": rt::Input<i64>;
        rule_collection_group_name "ruleCollectionGroupName": rt::Input<String>;
        rule_collections<_W> "ruleCollections": rt::Fits<Vec<rt::OneOf<(FirewallPolicyFilterRuleCollection, FirewallPolicyNatRuleCollection)>>, _W>;
    }
}
rt::resource! {
    FirewallPolicyRuleCollectionGroup [_1, _2] crate::azure_native::PACKAGE, "azure-native:network:FirewallPolicyRuleCollectionGroup" secret [] replace []
    /// The outputs of a [`FirewallPolicyRuleCollectionGroup`].
    FirewallPolicyRuleCollectionGroupHandle {
        azure_api_version "azureApiVersion": String;
        etag "etag": String;
        name "name": String;
        priority "priority": i64;
        provisioning_state "provisioningState": String;
        rule_collections "ruleCollections": Vec<rt::Expr>;
        size "size": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:network:PrivateDnsZoneGroup`
    PrivateDnsZoneGroup [_1 private_endpoint_name, _2 resource_group_name] preset {} required {
        private_endpoint_name "privateEndpointName": rt::Input<String> => PrivateDnsZoneGroup<rt::Set, _2>;
        resource_group_name "resourceGroupName": rt::Input<String> => PrivateDnsZoneGroup<_1, rt::Set>;
    } optional {
        id "id": rt::Input<String>;
        name "name": rt::Input<String>;
        private_dns_zone_configs "privateDnsZoneConfigs": rt::Input<Vec<PrivateDnsZoneConfig>>;
        private_dns_zone_group_name "privateDnsZoneGroupName": rt::Input<String>;
    }
}
rt::resource! {
    PrivateDnsZoneGroup [_1, _2] crate::azure_native::PACKAGE, "azure-native:network:PrivateDnsZoneGroup" secret [] replace []
    /// The outputs of a [`PrivateDnsZoneGroup`].
    PrivateDnsZoneGroupHandle {
        azure_api_version "azureApiVersion": String;
        etag "etag": String;
        name "name": String;
        private_dns_zone_configs "privateDnsZoneConfigs": Vec<PrivateDnsZoneConfigResponse>;
        provisioning_state "provisioningState": String;
    }
}

rt::builder! {
    /// `azure-native:network:PrivateEndpoint`
    PrivateEndpoint [_1 resource_group_name] preset {} required {
        resource_group_name "resourceGroupName": rt::Input<String> => PrivateEndpoint<rt::Set>;
    } optional {
        application_security_groups "applicationSecurityGroups": rt::Input<Vec<ApplicationSecurityGroup>>;
        custom_dns_configs "customDnsConfigs": rt::Input<Vec<CustomDnsConfigPropertiesFormat>>;
        custom_network_interface_name "customNetworkInterfaceName": rt::Input<String>;
        extended_location "extendedLocation": rt::Input<ExtendedLocation>;
        id "id": rt::Input<String>;
        ip_configurations "ipConfigurations": rt::Input<Vec<PrivateEndpointIPConfiguration>>;
        location "location": rt::Input<String>;
        manual_private_link_service_connections "manualPrivateLinkServiceConnections": rt::Input<Vec<PrivateLinkServiceConnection>>;
        private_endpoint_name "privateEndpointName": rt::Input<String>;
        private_link_service_connections "privateLinkServiceConnections": rt::Input<Vec<PrivateLinkServiceConnection>>;
        subnet "subnet": rt::Input<SubnetArgs>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    PrivateEndpoint [_1] crate::azure_native::PACKAGE, "azure-native:network:PrivateEndpoint" secret [] replace []
    /// The outputs of a [`PrivateEndpoint`].
    PrivateEndpointHandle {
        application_security_groups "applicationSecurityGroups": Vec<ApplicationSecurityGroupResponse>;
        azure_api_version "azureApiVersion": String;
        custom_dns_configs "customDnsConfigs": Vec<CustomDnsConfigPropertiesFormatResponse>;
        custom_network_interface_name "customNetworkInterfaceName": String;
        etag "etag": String;
        extended_location "extendedLocation": ExtendedLocationResponse;
        ip_configurations "ipConfigurations": Vec<PrivateEndpointIPConfigurationResponse>;
        location "location": String;
        manual_private_link_service_connections "manualPrivateLinkServiceConnections": Vec<PrivateLinkServiceConnectionResponse>;
        name "name": String;
        network_interfaces "networkInterfaces": Vec<NetworkInterfaceResponse>;
        private_link_service_connections "privateLinkServiceConnections": Vec<PrivateLinkServiceConnectionResponse>;
        provisioning_state "provisioningState": String;
        subnet "subnet": SubnetResponse;
        tags "tags": rt::Map<String>;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:network:PublicIPAddress`
    PublicIPAddress [_1 resource_group_name] preset {} required {
        resource_group_name "resourceGroupName": rt::Input<String> => PublicIPAddress<rt::Set>;
    } optional {
        ddos_settings "ddosSettings": rt::Input<DdosSettings>;
        delete_option<_W> "deleteOption": rt::Fits<rt::OneOf<(String, DeleteOptions)>, _W>;
        dns_settings "dnsSettings": rt::Input<PublicIPAddressDnsSettings>;
        extended_location "extendedLocation": rt::Input<ExtendedLocation>;
        id "id": rt::Input<String>;
        idle_timeout_in_minutes "idleTimeoutInMinutes": rt::Input<i64>;
        ip_address "ipAddress": rt::Input<String>;
        ip_tags "ipTags": rt::Input<Vec<IpTag>>;
        linked_public_ip_address "linkedPublicIPAddress": rt::Input<PublicIPAddressArgs>;
        location "location": rt::Input<String>;
        migration_phase<_W> "migrationPhase": rt::Fits<rt::OneOf<(String, PublicIPAddressMigrationPhase)>, _W>;
        nat_gateway "natGateway": rt::Input<NatGateway>;
        public_ip_address_version<_W> "publicIPAddressVersion": rt::Fits<rt::OneOf<(String, IPVersion)>, _W>;
        public_ip_allocation_method<_W> "publicIPAllocationMethod": rt::Fits<rt::OneOf<(String, IPAllocationMethod)>, _W>;
        public_ip_prefix "publicIPPrefix": rt::Input<SubResource>;
        public_ip_address_name "publicIpAddressName": rt::Input<String>;
        service_public_ip_address "servicePublicIPAddress": rt::Input<PublicIPAddressArgs>;
        sku "sku": rt::Input<PublicIPAddressSku>;
        tags "tags": rt::Input<rt::Map<String>>;
        zones "zones": rt::Input<Vec<String>>;
    }
}
rt::resource! {
    PublicIPAddress [_1] crate::azure_native::PACKAGE, "azure-native:network:PublicIPAddress" secret [] replace []
    /// The outputs of a [`PublicIPAddress`].
    PublicIPAddressHandle {
        azure_api_version "azureApiVersion": String;
        ddos_settings "ddosSettings": DdosSettingsResponse;
        delete_option "deleteOption": String;
        dns_settings "dnsSettings": PublicIPAddressDnsSettingsResponse;
        etag "etag": String;
        extended_location "extendedLocation": ExtendedLocationResponse;
        idle_timeout_in_minutes "idleTimeoutInMinutes": i64;
        ip_address "ipAddress": String;
        ip_configuration "ipConfiguration": IPConfigurationResponse;
        ip_tags "ipTags": Vec<IpTagResponse>;
        linked_public_ip_address "linkedPublicIPAddress": PublicIPAddressResponse;
        location "location": String;
        migration_phase "migrationPhase": String;
        name "name": String;
        nat_gateway "natGateway": NatGatewayResponse;
        provisioning_state "provisioningState": String;
        public_ip_address_version "publicIPAddressVersion": String;
        public_ip_allocation_method "publicIPAllocationMethod": String;
        public_ip_prefix "publicIPPrefix": SubResourceResponse;
        resource_guid "resourceGuid": String;
        service_public_ip_address "servicePublicIPAddress": PublicIPAddressResponse;
        sku "sku": PublicIPAddressSkuResponse;
        tags "tags": rt::Map<String>;
        r#type "type": String;
        zones "zones": Vec<String>;
    }
}

rt::builder! {
    /// `azure-native:network:RouteTable`
    RouteTable [_1 resource_group_name] preset {} required {
        resource_group_name "resourceGroupName": rt::Input<String> => RouteTable<rt::Set>;
    } optional {
        disable_bgp_route_propagation "disableBgpRoutePropagation": rt::Input<bool>;
        id "id": rt::Input<String>;
        location "location": rt::Input<String>;
        route_table_name "routeTableName": rt::Input<String>;
        routes "routes": rt::Input<Vec<Route>>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    RouteTable [_1] crate::azure_native::PACKAGE, "azure-native:network:RouteTable" secret [] replace []
    /// The outputs of a [`RouteTable`].
    RouteTableHandle {
        azure_api_version "azureApiVersion": String;
        disable_bgp_route_propagation "disableBgpRoutePropagation": bool;
        etag "etag": String;
        location "location": String;
        name "name": String;
        provisioning_state "provisioningState": String;
        resource_guid "resourceGuid": String;
        routes "routes": Vec<RouteResponse>;
        subnets "subnets": Vec<SubnetResponse>;
        tags "tags": rt::Map<String>;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:network:Subnet`
    Subnet [_1 resource_group_name, _2 virtual_network_name] preset {
        "privateEndpointNetworkPolicies" = "Disabled";
        "privateLinkServiceNetworkPolicies" = "Enabled";
    } required {
        resource_group_name "resourceGroupName": rt::Input<String> => Subnet<rt::Set, _2>;
        virtual_network_name "virtualNetworkName": rt::Input<String> => Subnet<_1, rt::Set>;
    } optional {
        address_prefix "addressPrefix": rt::Input<String>;
        address_prefixes "addressPrefixes": rt::Input<Vec<String>>;
        application_gateway_ip_configurations "applicationGatewayIPConfigurations": rt::Input<Vec<ApplicationGatewayIPConfiguration>>;
        default_outbound_access "defaultOutboundAccess": rt::Input<bool>;
        delegations "delegations": rt::Input<Vec<Delegation>>;
        id "id": rt::Input<String>;
        ip_allocations "ipAllocations": rt::Input<Vec<SubResource>>;
        ipam_pool_prefix_allocations "ipamPoolPrefixAllocations": rt::Input<Vec<IpamPoolPrefixAllocation>>;
        name "name": rt::Input<String>;
        nat_gateway "natGateway": rt::Input<SubResource>;
        network_security_group "networkSecurityGroup": rt::Input<NetworkSecurityGroup>;
        private_endpoint_network_policies<_W> "privateEndpointNetworkPolicies": rt::Fits<rt::OneOf<(String, VirtualNetworkPrivateEndpointNetworkPolicies)>, _W>;
        private_link_service_network_policies<_W> "privateLinkServiceNetworkPolicies": rt::Fits<rt::OneOf<(String, VirtualNetworkPrivateLinkServiceNetworkPolicies)>, _W>;
        route_table "routeTable": rt::Input<RouteTableArgs>;
        service_endpoint_policies "serviceEndpointPolicies": rt::Input<Vec<ServiceEndpointPolicy>>;
        service_endpoints "serviceEndpoints": rt::Input<Vec<ServiceEndpointPropertiesFormat>>;
        sharing_scope<_W> "sharingScope": rt::Fits<rt::OneOf<(String, SharingScope)>, _W>;
        subnet_name "subnetName": rt::Input<String>;
        r#type "type": rt::Input<String>;
    }
}
rt::resource! {
    Subnet [_1, _2] crate::azure_native::PACKAGE, "azure-native:network:Subnet" secret [] replace []
    /// The outputs of a [`Subnet`].
    SubnetHandle {
        address_prefix "addressPrefix": String;
        address_prefixes "addressPrefixes": Vec<String>;
        application_gateway_ip_configurations "applicationGatewayIPConfigurations": Vec<ApplicationGatewayIPConfigurationResponse>;
        azure_api_version "azureApiVersion": String;
        default_outbound_access "defaultOutboundAccess": bool;
        delegations "delegations": Vec<DelegationResponse>;
        etag "etag": String;
        ip_allocations "ipAllocations": Vec<SubResourceResponse>;
        ip_configuration_profiles "ipConfigurationProfiles": Vec<IPConfigurationProfileResponse>;
        ip_configurations "ipConfigurations": Vec<IPConfigurationResponse>;
        ipam_pool_prefix_allocations "ipamPoolPrefixAllocations": Vec<IpamPoolPrefixAllocationResponse>;
        name "name": String;
        nat_gateway "natGateway": SubResourceResponse;
        network_security_group "networkSecurityGroup": NetworkSecurityGroupResponse;
        private_endpoint_network_policies "privateEndpointNetworkPolicies": String;
        private_endpoints "privateEndpoints": Vec<PrivateEndpointResponse>;
        private_link_service_network_policies "privateLinkServiceNetworkPolicies": String;
        provisioning_state "provisioningState": String;
        purpose "purpose": String;
        resource_navigation_links "resourceNavigationLinks": Vec<ResourceNavigationLinkResponse>;
        route_table "routeTable": RouteTableResponse;
        service_association_links "serviceAssociationLinks": Vec<ServiceAssociationLinkResponse>;
        service_endpoint_policies "serviceEndpointPolicies": Vec<ServiceEndpointPolicyResponse>;
        service_endpoints "serviceEndpoints": Vec<ServiceEndpointPropertiesFormatResponse>;
        sharing_scope "sharingScope": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:network:VirtualNetwork`
    VirtualNetwork [_1 resource_group_name] preset {
        "enableDdosProtection" = false;
        "enableVmProtection" = false;
    } required {
        resource_group_name "resourceGroupName": rt::Input<String> => VirtualNetwork<rt::Set>;
    } optional {
        address_space "addressSpace": rt::Input<AddressSpace>;
        bgp_communities "bgpCommunities": rt::Input<VirtualNetworkBgpCommunities>;
        ddos_protection_plan "ddosProtectionPlan": rt::Input<SubResource>;
        dhcp_options "dhcpOptions": rt::Input<DhcpOptions>;
        enable_ddos_protection "enableDdosProtection": rt::Input<bool>;
        enable_vm_protection "enableVmProtection": rt::Input<bool>;
        encryption "encryption": rt::Input<VirtualNetworkEncryption>;
        extended_location "extendedLocation": rt::Input<ExtendedLocation>;
        flow_timeout_in_minutes "flowTimeoutInMinutes": rt::Input<i64>;
        id "id": rt::Input<String>;
        ip_allocations "ipAllocations": rt::Input<Vec<SubResource>>;
        location "location": rt::Input<String>;
        private_endpoint_v_net_policies<_W> "privateEndpointVNetPolicies": rt::Fits<rt::OneOf<(String, PrivateEndpointVNetPolicies)>, _W>;
        subnets "subnets": rt::Input<Vec<SubnetArgs>>;
        tags "tags": rt::Input<rt::Map<String>>;
        virtual_network_name "virtualNetworkName": rt::Input<String>;
        virtual_network_peerings "virtualNetworkPeerings": rt::Input<Vec<VirtualNetworkPeeringArgs>>;
    }
}
rt::resource! {
    VirtualNetwork [_1] crate::azure_native::PACKAGE, "azure-native:network:VirtualNetwork" secret [] replace []
    /// The outputs of a [`VirtualNetwork`].
    VirtualNetworkHandle {
        address_space "addressSpace": AddressSpaceResponse;
        azure_api_version "azureApiVersion": String;
        bgp_communities "bgpCommunities": VirtualNetworkBgpCommunitiesResponse;
        ddos_protection_plan "ddosProtectionPlan": SubResourceResponse;
        dhcp_options "dhcpOptions": DhcpOptionsResponse;
        enable_ddos_protection "enableDdosProtection": bool;
        enable_vm_protection "enableVmProtection": bool;
        encryption "encryption": VirtualNetworkEncryptionResponse;
        etag "etag": String;
        extended_location "extendedLocation": ExtendedLocationResponse;
        flow_logs "flowLogs": Vec<FlowLogResponse>;
        flow_timeout_in_minutes "flowTimeoutInMinutes": i64;
        ip_allocations "ipAllocations": Vec<SubResourceResponse>;
        location "location": String;
        name "name": String;
        private_endpoint_v_net_policies "privateEndpointVNetPolicies": String;
        provisioning_state "provisioningState": String;
        resource_guid "resourceGuid": String;
        subnets "subnets": Vec<SubnetResponse>;
        tags "tags": rt::Map<String>;
        r#type "type": String;
        virtual_network_peerings "virtualNetworkPeerings": Vec<VirtualNetworkPeeringVirtualNetworkResponse>;
    }
}

rt::builder! {
    /// `azure-native:network:VirtualNetworkPeering`
    VirtualNetworkPeering [_1 resource_group_name, _2 virtual_network_name] preset {} required {
        resource_group_name "resourceGroupName": rt::Input<String> => VirtualNetworkPeering<rt::Set, _2>;
        virtual_network_name "virtualNetworkName": rt::Input<String> => VirtualNetworkPeering<_1, rt::Set>;
    } optional {
        allow_forwarded_traffic "allowForwardedTraffic": rt::Input<bool>;
        allow_gateway_transit "allowGatewayTransit": rt::Input<bool>;
        allow_virtual_network_access "allowVirtualNetworkAccess": rt::Input<bool>;
        do_not_verify_remote_gateways "doNotVerifyRemoteGateways": rt::Input<bool>;
        enable_only_ipv6_peering "enableOnlyIPv6Peering": rt::Input<bool>;
        id "id": rt::Input<String>;
        local_address_space "localAddressSpace": rt::Input<AddressSpace>;
        local_subnet_names "localSubnetNames": rt::Input<Vec<String>>;
        local_virtual_network_address_space "localVirtualNetworkAddressSpace": rt::Input<AddressSpace>;
        name "name": rt::Input<String>;
        peer_complete_vnets "peerCompleteVnets": rt::Input<bool>;
        peering_state<_W> "peeringState": rt::Fits<rt::OneOf<(String, VirtualNetworkPeeringState)>, _W>;
        peering_sync_level<_W> "peeringSyncLevel": rt::Fits<rt::OneOf<(String, VirtualNetworkPeeringLevel)>, _W>;
        remote_address_space "remoteAddressSpace": rt::Input<AddressSpace>;
        remote_bgp_communities "remoteBgpCommunities": rt::Input<VirtualNetworkBgpCommunities>;
        remote_subnet_names "remoteSubnetNames": rt::Input<Vec<String>>;
        remote_virtual_network "remoteVirtualNetwork": rt::Input<SubResource>;
        remote_virtual_network_address_space "remoteVirtualNetworkAddressSpace": rt::Input<AddressSpace>;
        sync_remote_address_space "syncRemoteAddressSpace": rt::Input<String>;
        r#type "type": rt::Input<String>;
        use_remote_gateways "useRemoteGateways": rt::Input<bool>;
        virtual_network_peering_name "virtualNetworkPeeringName": rt::Input<String>;
    }
}
rt::resource! {
    VirtualNetworkPeering [_1, _2] crate::azure_native::PACKAGE, "azure-native:network:VirtualNetworkPeering" secret [] replace []
    /// The outputs of a [`VirtualNetworkPeering`].
    VirtualNetworkPeeringHandle {
        allow_forwarded_traffic "allowForwardedTraffic": bool;
        allow_gateway_transit "allowGatewayTransit": bool;
        allow_virtual_network_access "allowVirtualNetworkAccess": bool;
        azure_api_version "azureApiVersion": String;
        do_not_verify_remote_gateways "doNotVerifyRemoteGateways": bool;
        enable_only_ipv6_peering "enableOnlyIPv6Peering": bool;
        etag "etag": String;
        local_address_space "localAddressSpace": AddressSpaceResponse;
        local_subnet_names "localSubnetNames": Vec<String>;
        local_virtual_network_address_space "localVirtualNetworkAddressSpace": AddressSpaceResponse;
        name "name": String;
        peer_complete_vnets "peerCompleteVnets": bool;
        peering_state "peeringState": String;
        peering_sync_level "peeringSyncLevel": String;
        provisioning_state "provisioningState": String;
        remote_address_space "remoteAddressSpace": AddressSpaceResponse;
        remote_bgp_communities "remoteBgpCommunities": VirtualNetworkBgpCommunitiesResponse;
        remote_subnet_names "remoteSubnetNames": Vec<String>;
        remote_virtual_network "remoteVirtualNetwork": SubResourceResponse;
        remote_virtual_network_address_space "remoteVirtualNetworkAddressSpace": AddressSpaceResponse;
        remote_virtual_network_encryption "remoteVirtualNetworkEncryption": VirtualNetworkEncryptionResponse;
        resource_guid "resourceGuid": String;
        r#type "type": String;
        use_remote_gateways "useRemoteGateways": bool;
    }
}

rt::builder! {
    /// `azure-native:network:AddressSpace`
    AddressSpace [] preset {} required {} optional {
        address_prefixes "addressPrefixes": rt::Input<Vec<String>>;
        ipam_pool_prefix_allocations "ipamPoolPrefixAllocations": rt::Input<Vec<IpamPoolPrefixAllocation>>;
    }
}
rt::object! { AddressSpace [] }

/// `azure-native:network:AddressSpaceResponse`
pub enum AddressSpaceResponse {}
rt::view! {
    /// A [`AddressSpaceResponse`] that is known at deploy time.
    AddressSpaceResponseView of AddressSpaceResponse {
        address_prefixes "addressPrefixes": Vec<String>;
        ipam_pool_prefix_allocations "ipamPoolPrefixAllocations": Vec<IpamPoolPrefixAllocationResponse>;
    }
}

/// `azure-native:network:ApplicationGatewayBackendAddressPoolResponse`
pub enum ApplicationGatewayBackendAddressPoolResponse {}
rt::view! {
    /// A [`ApplicationGatewayBackendAddressPoolResponse`] that is known at deploy time.
    ApplicationGatewayBackendAddressPoolResponseView of ApplicationGatewayBackendAddressPoolResponse {
        backend_addresses "backendAddresses": Vec<ApplicationGatewayBackendAddressResponse>;
        backend_ip_configurations "backendIPConfigurations": Vec<NetworkInterfaceIPConfigurationResponse>;
        etag "etag": String;
        id "id": String;
        name "name": String;
        provisioning_state "provisioningState": String;
        r#type "type": String;
    }
}

/// `azure-native:network:ApplicationGatewayBackendAddressResponse`
pub enum ApplicationGatewayBackendAddressResponse {}
rt::view! {
    /// A [`ApplicationGatewayBackendAddressResponse`] that is known at deploy time.
    ApplicationGatewayBackendAddressResponseView of ApplicationGatewayBackendAddressResponse {
        fqdn "fqdn": String;
        ip_address "ipAddress": String;
    }
}

rt::builder! {
    /// `azure-native:network:ApplicationGatewayIPConfiguration`
    ApplicationGatewayIPConfiguration [] preset {} required {} optional {
        id "id": rt::Input<String>;
        name "name": rt::Input<String>;
        subnet "subnet": rt::Input<SubResource>;
    }
}
rt::object! { ApplicationGatewayIPConfiguration [] }

/// `azure-native:network:ApplicationGatewayIPConfigurationResponse`
pub enum ApplicationGatewayIPConfigurationResponse {}
rt::view! {
    /// A [`ApplicationGatewayIPConfigurationResponse`] that is known at deploy time.
    ApplicationGatewayIPConfigurationResponseView of ApplicationGatewayIPConfigurationResponse {
        etag "etag": String;
        id "id": String;
        name "name": String;
        provisioning_state "provisioningState": String;
        subnet "subnet": SubResourceResponse;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:network:ApplicationRule`
    ApplicationRule [] preset {
        "ruleType" = "ApplicationRule";
    } required {} optional {
        description "description": rt::Input<String>;
        destination_addresses "destinationAddresses": rt::Input<Vec<String>>;
        fqdn_tags "fqdnTags": rt::Input<Vec<String>>;
        http_headers_to_insert "httpHeadersToInsert": rt::Input<Vec<FirewallPolicyHttpHeaderToInsert>>;
        name "name": rt::Input<String>;
        protocols "protocols": rt::Input<Vec<FirewallPolicyRuleApplicationProtocol>>;
        source_addresses "sourceAddresses": rt::Input<Vec<String>>;
        source_ip_groups "sourceIpGroups": rt::Input<Vec<String>>;
        target_fqdns "targetFqdns": rt::Input<Vec<String>>;
        target_urls "targetUrls": rt::Input<Vec<String>>;
        terminate_tls "terminateTLS": rt::Input<bool>;
        web_categories "webCategories": rt::Input<Vec<String>>;
    }
}
rt::object! { ApplicationRule [] }

rt::builder! {
    /// `azure-native:network:ApplicationSecurityGroup`
    ApplicationSecurityGroup [] preset {} required {} optional {
        id "id": rt::Input<String>;
        location "location": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::object! { ApplicationSecurityGroup [] }

/// `azure-native:network:ApplicationSecurityGroupResponse`
pub enum ApplicationSecurityGroupResponse {}
rt::view! {
    /// A [`ApplicationSecurityGroupResponse`] that is known at deploy time.
    ApplicationSecurityGroupResponseView of ApplicationSecurityGroupResponse {
        etag "etag": String;
        id "id": String;
        location "location": String;
        name "name": String;
        provisioning_state "provisioningState": String;
        resource_guid "resourceGuid": String;
        tags "tags": rt::Map<String>;
        r#type "type": String;
    }
}

rt::enumeration! {
    /// `azure-native:network:AutoLearnPrivateRangesMode`
    AutoLearnPrivateRangesMode: String {
        Enabled = "Enabled",
        Disabled = "Disabled",
    }
}

rt::builder! {
    /// `azure-native:network:AzureFirewallApplicationRule`
    AzureFirewallApplicationRule [] preset {} required {} optional {
        description "description": rt::Input<String>;
        fqdn_tags "fqdnTags": rt::Input<Vec<String>>;
        name "name": rt::Input<String>;
        protocols "protocols": rt::Input<Vec<AzureFirewallApplicationRuleProtocol>>;
        source_addresses "sourceAddresses": rt::Input<Vec<String>>;
        source_ip_groups "sourceIpGroups": rt::Input<Vec<String>>;
        target_fqdns "targetFqdns": rt::Input<Vec<String>>;
    }
}
rt::object! { AzureFirewallApplicationRule [] }

rt::builder! {
    /// `azure-native:network:AzureFirewallApplicationRuleCollection`
    AzureFirewallApplicationRuleCollection [] preset {} required {} optional {
        action "action": rt::Input<AzureFirewallRCAction>;
        id "id": rt::Input<String>;
        name "name": rt::Input<String>;
        priority "priority": rt::Input<i64>;
        rules "rules": rt::Input<Vec<AzureFirewallApplicationRule>>;
    }
}
rt::object! { AzureFirewallApplicationRuleCollection [] }

/// `azure-native:network:AzureFirewallApplicationRuleCollectionResponse`
pub enum AzureFirewallApplicationRuleCollectionResponse {}
rt::view! {
    /// A [`AzureFirewallApplicationRuleCollectionResponse`] that is known at deploy time.
    AzureFirewallApplicationRuleCollectionResponseView of AzureFirewallApplicationRuleCollectionResponse {
        action "action": AzureFirewallRCActionResponse;
        etag "etag": String;
        id "id": String;
        name "name": String;
        priority "priority": i64;
        provisioning_state "provisioningState": String;
        rules "rules": Vec<AzureFirewallApplicationRuleResponse>;
    }
}

rt::builder! {
    /// `azure-native:network:AzureFirewallApplicationRuleProtocol`
    AzureFirewallApplicationRuleProtocol [] preset {} required {} optional {
        port "port": rt::Input<i64>;
        protocol_type<_W> "protocolType": rt::Fits<rt::OneOf<(String, AzureFirewallApplicationRuleProtocolType)>, _W>;
    }
}
rt::object! { AzureFirewallApplicationRuleProtocol [] }

/// `azure-native:network:AzureFirewallApplicationRuleProtocolResponse`
pub enum AzureFirewallApplicationRuleProtocolResponse {}
rt::view! {
    /// A [`AzureFirewallApplicationRuleProtocolResponse`] that is known at deploy time.
    AzureFirewallApplicationRuleProtocolResponseView of AzureFirewallApplicationRuleProtocolResponse {
        port "port": i64;
        protocol_type "protocolType": String;
    }
}

rt::enumeration! {
    /// `azure-native:network:AzureFirewallApplicationRuleProtocolType`
    AzureFirewallApplicationRuleProtocolType: String {
        Http = "Http",
        Https = "Https",
        Mssql = "Mssql",
    }
}

/// `azure-native:network:AzureFirewallApplicationRuleResponse`
pub enum AzureFirewallApplicationRuleResponse {}
rt::view! {
    /// A [`AzureFirewallApplicationRuleResponse`] that is known at deploy time.
    AzureFirewallApplicationRuleResponseView of AzureFirewallApplicationRuleResponse {
        description "description": String;
        fqdn_tags "fqdnTags": Vec<String>;
        name "name": String;
        protocols "protocols": Vec<AzureFirewallApplicationRuleProtocolResponse>;
        source_addresses "sourceAddresses": Vec<String>;
        source_ip_groups "sourceIpGroups": Vec<String>;
        target_fqdns "targetFqdns": Vec<String>;
    }
}

rt::builder! {
    /// `azure-native:network:AzureFirewallAutoscaleConfiguration`
    AzureFirewallAutoscaleConfiguration [] preset {} required {} optional {
        max_capacity "maxCapacity": rt::Input<i64>;
        min_capacity "minCapacity": rt::Input<i64>;
    }
}
rt::object! { AzureFirewallAutoscaleConfiguration [] }

/// `azure-native:network:AzureFirewallAutoscaleConfigurationResponse`
pub enum AzureFirewallAutoscaleConfigurationResponse {}
rt::view! {
    /// A [`AzureFirewallAutoscaleConfigurationResponse`] that is known at deploy time.
    AzureFirewallAutoscaleConfigurationResponseView of AzureFirewallAutoscaleConfigurationResponse {
        max_capacity "maxCapacity": i64;
        min_capacity "minCapacity": i64;
    }
}

rt::builder! {
    /// `azure-native:network:AzureFirewallIPConfiguration`
    AzureFirewallIPConfiguration [] preset {} required {} optional {
        id "id": rt::Input<String>;
        name "name": rt::Input<String>;
        public_ip_address "publicIPAddress": rt::Input<SubResource>;
        subnet "subnet": rt::Input<SubResource>;
    }
}
rt::object! { AzureFirewallIPConfiguration [] }

/// `azure-native:network:AzureFirewallIPConfigurationResponse`
pub enum AzureFirewallIPConfigurationResponse {}
rt::view! {
    /// A [`AzureFirewallIPConfigurationResponse`] that is known at deploy time.
    AzureFirewallIPConfigurationResponseView of AzureFirewallIPConfigurationResponse {
        etag "etag": String;
        id "id": String;
        name "name": String;
        private_ip_address "privateIPAddress": String;
        provisioning_state "provisioningState": String;
        public_ip_address "publicIPAddress": SubResourceResponse;
        subnet "subnet": SubResourceResponse;
        r#type "type": String;
    }
}

/// `azure-native:network:AzureFirewallIpGroupsResponse`
pub enum AzureFirewallIpGroupsResponse {}
rt::view! {
    /// A [`AzureFirewallIpGroupsResponse`] that is known at deploy time.
    AzureFirewallIpGroupsResponseView of AzureFirewallIpGroupsResponse {
        change_number "changeNumber": String;
        id "id": String;
    }
}

rt::builder! {
    /// `azure-native:network:AzureFirewallNatRCAction`
    AzureFirewallNatRCAction [] preset {} required {} optional {
        r#type<_W> "type": rt::Fits<rt::OneOf<(String, AzureFirewallNatRCActionType)>, _W>;
    }
}
rt::object! { AzureFirewallNatRCAction [] }

/// `azure-native:network:AzureFirewallNatRCActionResponse`
pub enum AzureFirewallNatRCActionResponse {}
rt::view! {
    /// A [`AzureFirewallNatRCActionResponse`] that is known at deploy time.
    AzureFirewallNatRCActionResponseView of AzureFirewallNatRCActionResponse {
        r#type "type": String;
    }
}

rt::enumeration! {
    /// `azure-native:network:AzureFirewallNatRCActionType`
    AzureFirewallNatRCActionType: String {
        Snat = "Snat",
        Dnat = "Dnat",
    }
}

rt::builder! {
    /// `azure-native:network:AzureFirewallNatRule`
    AzureFirewallNatRule [] preset {} required {} optional {
        description "description": rt::Input<String>;
        destination_addresses "destinationAddresses": rt::Input<Vec<String>>;
        destination_ports "destinationPorts": rt::Input<Vec<String>>;
        name "name": rt::Input<String>;
        protocols<_W> "protocols": rt::Fits<Vec<rt::OneOf<(String, AzureFirewallNetworkRuleProtocol)>>, _W>;
        source_addresses "sourceAddresses": rt::Input<Vec<String>>;
        source_ip_groups "sourceIpGroups": rt::Input<Vec<String>>;
        translated_address "translatedAddress": rt::Input<String>;
        translated_fqdn "translatedFqdn": rt::Input<String>;
        translated_port "translatedPort": rt::Input<String>;
    }
}
rt::object! { AzureFirewallNatRule [] }

rt::builder! {
    /// `azure-native:network:AzureFirewallNatRuleCollection`
    AzureFirewallNatRuleCollection [] preset {} required {} optional {
        action "action": rt::Input<AzureFirewallNatRCAction>;
        id "id": rt::Input<String>;
        name "name": rt::Input<String>;
        priority "priority": rt::Input<i64>;
        rules "rules": rt::Input<Vec<AzureFirewallNatRule>>;
    }
}
rt::object! { AzureFirewallNatRuleCollection [] }

/// `azure-native:network:AzureFirewallNatRuleCollectionResponse`
pub enum AzureFirewallNatRuleCollectionResponse {}
rt::view! {
    /// A [`AzureFirewallNatRuleCollectionResponse`] that is known at deploy time.
    AzureFirewallNatRuleCollectionResponseView of AzureFirewallNatRuleCollectionResponse {
        action "action": AzureFirewallNatRCActionResponse;
        etag "etag": String;
        id "id": String;
        name "name": String;
        priority "priority": i64;
        provisioning_state "provisioningState": String;
        rules "rules": Vec<AzureFirewallNatRuleResponse>;
    }
}

/// `azure-native:network:AzureFirewallNatRuleResponse`
pub enum AzureFirewallNatRuleResponse {}
rt::view! {
    /// A [`AzureFirewallNatRuleResponse`] that is known at deploy time.
    AzureFirewallNatRuleResponseView of AzureFirewallNatRuleResponse {
        description "description": String;
        destination_addresses "destinationAddresses": Vec<String>;
        destination_ports "destinationPorts": Vec<String>;
        name "name": String;
        protocols "protocols": Vec<String>;
        source_addresses "sourceAddresses": Vec<String>;
        source_ip_groups "sourceIpGroups": Vec<String>;
        translated_address "translatedAddress": String;
        translated_fqdn "translatedFqdn": String;
        translated_port "translatedPort": String;
    }
}

rt::builder! {
    /// `azure-native:network:AzureFirewallNetworkRule`
    AzureFirewallNetworkRule [] preset {} required {} optional {
        description "description": rt::Input<String>;
        destination_addresses "destinationAddresses": rt::Input<Vec<String>>;
        destination_fqdns "destinationFqdns": rt::Input<Vec<String>>;
        destination_ip_groups "destinationIpGroups": rt::Input<Vec<String>>;
        destination_ports "destinationPorts": rt::Input<Vec<String>>;
        name "name": rt::Input<String>;
        protocols<_W> "protocols": rt::Fits<Vec<rt::OneOf<(String, AzureFirewallNetworkRuleProtocol)>>, _W>;
        source_addresses "sourceAddresses": rt::Input<Vec<String>>;
        source_ip_groups "sourceIpGroups": rt::Input<Vec<String>>;
    }
}
rt::object! { AzureFirewallNetworkRule [] }

rt::builder! {
    /// `azure-native:network:AzureFirewallNetworkRuleCollection`
    AzureFirewallNetworkRuleCollection [] preset {} required {} optional {
        action "action": rt::Input<AzureFirewallRCAction>;
        id "id": rt::Input<String>;
        name "name": rt::Input<String>;
        priority "priority": rt::Input<i64>;
        rules "rules": rt::Input<Vec<AzureFirewallNetworkRule>>;
    }
}
rt::object! { AzureFirewallNetworkRuleCollection [] }

/// `azure-native:network:AzureFirewallNetworkRuleCollectionResponse`
pub enum AzureFirewallNetworkRuleCollectionResponse {}
rt::view! {
    /// A [`AzureFirewallNetworkRuleCollectionResponse`] that is known at deploy time.
    AzureFirewallNetworkRuleCollectionResponseView of AzureFirewallNetworkRuleCollectionResponse {
        action "action": AzureFirewallRCActionResponse;
        etag "etag": String;
        id "id": String;
        name "name": String;
        priority "priority": i64;
        provisioning_state "provisioningState": String;
        rules "rules": Vec<AzureFirewallNetworkRuleResponse>;
    }
}

rt::enumeration! {
    /// `azure-native:network:AzureFirewallNetworkRuleProtocol`
    AzureFirewallNetworkRuleProtocol: String {
        Tcp = "TCP",
        Udp = "UDP",
        Any = "Any",
        Icmp = "ICMP",
    }
}

/// `azure-native:network:AzureFirewallNetworkRuleResponse`
pub enum AzureFirewallNetworkRuleResponse {}
rt::view! {
    /// A [`AzureFirewallNetworkRuleResponse`] that is known at deploy time.
    AzureFirewallNetworkRuleResponseView of AzureFirewallNetworkRuleResponse {
        description "description": String;
        destination_addresses "destinationAddresses": Vec<String>;
        destination_fqdns "destinationFqdns": Vec<String>;
        destination_ip_groups "destinationIpGroups": Vec<String>;
        destination_ports "destinationPorts": Vec<String>;
        name "name": String;
        protocols "protocols": Vec<String>;
        source_addresses "sourceAddresses": Vec<String>;
        source_ip_groups "sourceIpGroups": Vec<String>;
    }
}

rt::builder! {
    /// `azure-native:network:AzureFirewallPublicIPAddress`
    AzureFirewallPublicIPAddress [] preset {} required {} optional {
        address "address": rt::Input<String>;
    }
}
rt::object! { AzureFirewallPublicIPAddress [] }

/// `azure-native:network:AzureFirewallPublicIPAddressResponse`
pub enum AzureFirewallPublicIPAddressResponse {}
rt::view! {
    /// A [`AzureFirewallPublicIPAddressResponse`] that is known at deploy time.
    AzureFirewallPublicIPAddressResponseView of AzureFirewallPublicIPAddressResponse {
        address "address": String;
    }
}

rt::builder! {
    /// `azure-native:network:AzureFirewallRCAction`
    AzureFirewallRCAction [] preset {} required {} optional {
        r#type<_W> "type": rt::Fits<rt::OneOf<(String, AzureFirewallRCActionType)>, _W>;
    }
}
rt::object! { AzureFirewallRCAction [] }

/// `azure-native:network:AzureFirewallRCActionResponse`
pub enum AzureFirewallRCActionResponse {}
rt::view! {
    /// A [`AzureFirewallRCActionResponse`] that is known at deploy time.
    AzureFirewallRCActionResponseView of AzureFirewallRCActionResponse {
        r#type "type": String;
    }
}

rt::enumeration! {
    /// `azure-native:network:AzureFirewallRCActionType`
    AzureFirewallRCActionType: String {
        Allow = "Allow",
        Deny = "Deny",
    }
}

rt::builder! {
    /// `azure-native:network:AzureFirewallSku`
    AzureFirewallSku [] preset {} required {} optional {
        name<_W> "name": rt::Fits<rt::OneOf<(String, AzureFirewallSkuName)>, _W>;
        tier<_W> "tier": rt::Fits<rt::OneOf<(String, AzureFirewallSkuTier)>, _W>;
    }
}
rt::object! { AzureFirewallSku [] }

rt::enumeration! {
    /// `azure-native:network:AzureFirewallSkuName`
    AzureFirewallSkuName: String {
        AzfwVNet = "AZFW_VNet",
        AzfwHub = "AZFW_Hub",
    }
}

/// `azure-native:network:AzureFirewallSkuResponse`
pub enum AzureFirewallSkuResponse {}
rt::view! {
    /// A [`AzureFirewallSkuResponse`] that is known at deploy time.
    AzureFirewallSkuResponseView of AzureFirewallSkuResponse {
        name "name": String;
        tier "tier": String;
    }
}

rt::enumeration! {
    /// `azure-native:network:AzureFirewallSkuTier`
    AzureFirewallSkuTier: String {
        Standard = "Standard",
        Premium = "Premium",
        Basic = "Basic",
    }
}

rt::enumeration! {
    /// `azure-native:network:AzureFirewallThreatIntelMode`
    AzureFirewallThreatIntelMode: String {
        Alert = "Alert",
        Deny = "Deny",
        Off = "Off",
    }
}

/// `azure-native:network:BackendAddressPoolResponse`
pub enum BackendAddressPoolResponse {}
rt::view! {
    /// A [`BackendAddressPoolResponse`] that is known at deploy time.
    BackendAddressPoolResponseView of BackendAddressPoolResponse {
        backend_ip_configurations "backendIPConfigurations": Vec<NetworkInterfaceIPConfigurationResponse>;
        drain_period_in_seconds "drainPeriodInSeconds": i64;
        etag "etag": String;
        id "id": String;
        inbound_nat_rules "inboundNatRules": Vec<SubResourceResponse>;
        load_balancer_backend_addresses "loadBalancerBackendAddresses": Vec<LoadBalancerBackendAddressResponse>;
        load_balancing_rules "loadBalancingRules": Vec<SubResourceResponse>;
        location "location": String;
        name "name": String;
        outbound_rule "outboundRule": SubResourceResponse;
        outbound_rules "outboundRules": Vec<SubResourceResponse>;
        provisioning_state "provisioningState": String;
        sync_mode "syncMode": String;
        tunnel_interfaces "tunnelInterfaces": Vec<GatewayLoadBalancerTunnelInterfaceResponse>;
        r#type "type": String;
        virtual_network "virtualNetwork": SubResourceResponse;
    }
}

rt::builder! {
    /// `azure-native:network:CustomDnsConfigPropertiesFormat`
    CustomDnsConfigPropertiesFormat [] preset {} required {} optional {
        fqdn "fqdn": rt::Input<String>;
        ip_addresses "ipAddresses": rt::Input<Vec<String>>;
    }
}
rt::object! { CustomDnsConfigPropertiesFormat [] }

/// `azure-native:network:CustomDnsConfigPropertiesFormatResponse`
pub enum CustomDnsConfigPropertiesFormatResponse {}
rt::view! {
    /// A [`CustomDnsConfigPropertiesFormatResponse`] that is known at deploy time.
    CustomDnsConfigPropertiesFormatResponseView of CustomDnsConfigPropertiesFormatResponse {
        fqdn "fqdn": String;
        ip_addresses "ipAddresses": Vec<String>;
    }
}

rt::builder! {
    /// `azure-native:network:DdosSettings`
    DdosSettings [] preset {} required {} optional {
        ddos_protection_plan "ddosProtectionPlan": rt::Input<SubResource>;
        protection_mode<_W> "protectionMode": rt::Fits<rt::OneOf<(String, DdosSettingsProtectionMode)>, _W>;
    }
}
rt::object! { DdosSettings [] }

rt::enumeration! {
    /// `azure-native:network:DdosSettingsProtectionMode`
    DdosSettingsProtectionMode: String {
        VirtualNetworkInherited = "VirtualNetworkInherited",
        Enabled = "Enabled",
        Disabled = "Disabled",
    }
}

/// `azure-native:network:DdosSettingsResponse`
pub enum DdosSettingsResponse {}
rt::view! {
    /// A [`DdosSettingsResponse`] that is known at deploy time.
    DdosSettingsResponseView of DdosSettingsResponse {
        ddos_protection_plan "ddosProtectionPlan": SubResourceResponse;
        protection_mode "protectionMode": String;
    }
}

rt::builder! {
    /// `azure-native:network:Delegation`
    Delegation [] preset {} required {} optional {
        actions "actions": rt::Input<Vec<String>>;
        etag "etag": rt::Input<String>;
        id "id": rt::Input<String>;
        name "name": rt::Input<String>;
        service_name "serviceName": rt::Input<String>;
        r#type "type": rt::Input<String>;
    }
}
rt::object! { Delegation [] }

/// `azure-native:network:DelegationResponse`
pub enum DelegationResponse {}
rt::view! {
    /// A [`DelegationResponse`] that is known at deploy time.
    DelegationResponseView of DelegationResponse {
        actions "actions": Vec<String>;
        etag "etag": String;
        id "id": String;
        name "name": String;
        provisioning_state "provisioningState": String;
        service_name "serviceName": String;
        r#type "type": String;
    }
}

rt::enumeration! {
    /// `azure-native:network:DeleteOptions`
    DeleteOptions: String {
        Delete = "Delete",
        Detach = "Detach",
    }
}

rt::builder! {
    /// `azure-native:network:DhcpOptions`
    DhcpOptions [] preset {} required {} optional {
        dns_servers "dnsServers": rt::Input<Vec<String>>;
    }
}
rt::object! { DhcpOptions [] }

/// `azure-native:network:DhcpOptionsResponse`
pub enum DhcpOptionsResponse {}
rt::view! {
    /// A [`DhcpOptionsResponse`] that is known at deploy time.
    DhcpOptionsResponseView of DhcpOptionsResponse {
        dns_servers "dnsServers": Vec<String>;
    }
}

rt::builder! {
    /// `azure-native:network:DnsSettings`
    DnsSettings [] preset {} required {} optional {
        enable_proxy "enableProxy": rt::Input<bool>;
        require_proxy_for_network_rules "requireProxyForNetworkRules": rt::Input<bool>;
        servers "servers": rt::Input<Vec<String>>;
    }
}
rt::object! { DnsSettings [] }

/// `azure-native:network:DnsSettingsResponse`
pub enum DnsSettingsResponse {}
rt::view! {
    /// A [`DnsSettingsResponse`] that is known at deploy time.
    DnsSettingsResponseView of DnsSettingsResponse {
        enable_proxy "enableProxy": bool;
        require_proxy_for_network_rules "requireProxyForNetworkRules": bool;
        servers "servers": Vec<String>;
    }
}

rt::builder! {
    /// `azure-native:network:ExplicitProxy`
    ExplicitProxy [] preset {} required {} optional {
        enable_explicit_proxy "enableExplicitProxy": rt::Input<bool>;
        enable_pac_file "enablePacFile": rt::Input<bool>;
        http_port "httpPort": rt::Input<i64>;
        https_port "httpsPort": rt::Input<i64>;
        pac_file "pacFile": rt::Input<String>;
        pac_file_port "pacFilePort": rt::Input<i64>;
    }
}
rt::object! { ExplicitProxy [] }

/// `azure-native:network:ExplicitProxyResponse`
pub enum ExplicitProxyResponse {}
rt::view! {
    /// A [`ExplicitProxyResponse`] that is known at deploy time.
    ExplicitProxyResponseView of ExplicitProxyResponse {
        enable_explicit_proxy "enableExplicitProxy": bool;
        enable_pac_file "enablePacFile": bool;
        http_port "httpPort": i64;
        https_port "httpsPort": i64;
        pac_file "pacFile": String;
        pac_file_port "pacFilePort": i64;
    }
}

rt::builder! {
    /// `azure-native:network:ExtendedLocation`
    ExtendedLocation [] preset {} required {} optional {
        name "name": rt::Input<String>;
        r#type<_W> "type": rt::Fits<rt::OneOf<(String, ExtendedLocationTypes)>, _W>;
    }
}
rt::object! { ExtendedLocation [] }

/// `azure-native:network:ExtendedLocationResponse`
pub enum ExtendedLocationResponse {}
rt::view! {
    /// A [`ExtendedLocationResponse`] that is known at deploy time.
    ExtendedLocationResponseView of ExtendedLocationResponse {
        name "name": String;
        r#type "type": String;
    }
}

rt::enumeration! {
    /// `azure-native:network:ExtendedLocationTypes`
    ExtendedLocationTypes: String {
        EdgeZone = "EdgeZone",
    }
}

rt::builder! {
    /// `azure-native:network:FirewallPolicyCertificateAuthority`
    FirewallPolicyCertificateAuthority [] preset {} required {} optional {
        key_vault_secret_id "keyVaultSecretId": rt::Input<String>;
        name "name": rt::Input<String>;
    }
}
rt::object! { FirewallPolicyCertificateAuthority [] }

/// `azure-native:network:FirewallPolicyCertificateAuthorityResponse`
pub enum FirewallPolicyCertificateAuthorityResponse {}
rt::view! {
    /// A [`FirewallPolicyCertificateAuthorityResponse`] that is known at deploy time.
    FirewallPolicyCertificateAuthorityResponseView of FirewallPolicyCertificateAuthorityResponse {
        key_vault_secret_id "keyVaultSecretId": String;
        name "name": String;
    }
}

rt::builder! {
    /// `azure-native:network:FirewallPolicyFilterRuleCollection`
    FirewallPolicyFilterRuleCollection [] preset {
        "ruleCollectionType" = "FirewallPolicyFilterRuleCollection";
    } required {} optional {
        action "action": rt::Input<FirewallPolicyFilterRuleCollectionAction>;
        name "name": rt::Input<String>;
        priority "priority": rt::Input<i64>;
        rules<_W> "rules": rt::Fits<Vec<rt::OneOf<(ApplicationRule, NatRule, NetworkRule)>>, _W>;
    }
}
rt::object! { FirewallPolicyFilterRuleCollection [] }

rt::builder! {
    /// `azure-native:network:FirewallPolicyFilterRuleCollectionAction`
    FirewallPolicyFilterRuleCollectionAction [] preset {} required {} optional {
        r#type<_W> "type": rt::Fits<rt::OneOf<(String, FirewallPolicyFilterRuleCollectionActionType)>, _W>;
    }
}
rt::object! { FirewallPolicyFilterRuleCollectionAction [] }

rt::enumeration! {
    /// `azure-native:network:FirewallPolicyFilterRuleCollectionActionType`
    FirewallPolicyFilterRuleCollectionActionType: String {
        Allow = "Allow",
        Deny = "Deny",
    }
}

rt::builder! {
    /// `azure-native:network:FirewallPolicyHttpHeaderToInsert`
    FirewallPolicyHttpHeaderToInsert [] preset {} required {} optional {
        header_name "headerName": rt::Input<String>;
        header_value "headerValue": rt::Input<String>;
    }
}
rt::object! { FirewallPolicyHttpHeaderToInsert [] }

rt::builder! {
    /// `azure-native:network:FirewallPolicyInsights`
    FirewallPolicyInsights [] preset {} required {} optional {
        is_enabled "isEnabled": rt::Input<bool>;
        log_analytics_resources "logAnalyticsResources": rt::Input<FirewallPolicyLogAnalyticsResources>;
        retention_days "retentionDays": rt::Input<i64>;
    }
}
rt::object! { FirewallPolicyInsights [] }

/// `azure-native:network:FirewallPolicyInsightsResponse`
pub enum FirewallPolicyInsightsResponse {}
rt::view! {
    /// A [`FirewallPolicyInsightsResponse`] that is known at deploy time.
    FirewallPolicyInsightsResponseView of FirewallPolicyInsightsResponse {
        is_enabled "isEnabled": bool;
        log_analytics_resources "logAnalyticsResources": FirewallPolicyLogAnalyticsResourcesResponse;
        retention_days "retentionDays": i64;
    }
}

rt::builder! {
    /// `azure-native:network:FirewallPolicyIntrusionDetection`
    FirewallPolicyIntrusionDetection [] preset {} required {} optional {
        configuration "configuration": rt::Input<FirewallPolicyIntrusionDetectionConfiguration>;
        mode<_W> "mode": rt::Fits<rt::OneOf<(String, FirewallPolicyIntrusionDetectionStateType)>, _W>;
        profile<_W> "profile": rt::Fits<rt::OneOf<(String, FirewallPolicyIntrusionDetectionProfileType)>, _W>;
    }
}
rt::object! { FirewallPolicyIntrusionDetection [] }

rt::builder! {
    /// `azure-native:network:FirewallPolicyIntrusionDetectionBypassTrafficSpecifications`
    FirewallPolicyIntrusionDetectionBypassTrafficSpecifications [] preset {} required {} optional {
        description "description": rt::Input<String>;
        destination_addresses "destinationAddresses": rt::Input<Vec<String>>;
        destination_ip_groups "destinationIpGroups": rt::Input<Vec<String>>;
        destination_ports "destinationPorts": rt::Input<Vec<String>>;
        name "name": rt::Input<String>;
        protocol<_W> "protocol": rt::Fits<rt::OneOf<(String, FirewallPolicyIntrusionDetectionProtocol)>, _W>;
        source_addresses "sourceAddresses": rt::Input<Vec<String>>;
        source_ip_groups "sourceIpGroups": rt::Input<Vec<String>>;
    }
}
rt::object! { FirewallPolicyIntrusionDetectionBypassTrafficSpecifications [] }

/// `azure-native:network:FirewallPolicyIntrusionDetectionBypassTrafficSpecificationsResponse`
pub enum FirewallPolicyIntrusionDetectionBypassTrafficSpecificationsResponse {}
rt::view! {
    /// A [`FirewallPolicyIntrusionDetectionBypassTrafficSpecificationsResponse`] that is known at deploy time.
    FirewallPolicyIntrusionDetectionBypassTrafficSpecificationsResponseView of FirewallPolicyIntrusionDetectionBypassTrafficSpecificationsResponse {
        description "description": String;
        destination_addresses "destinationAddresses": Vec<String>;
        destination_ip_groups "destinationIpGroups": Vec<String>;
        destination_ports "destinationPorts": Vec<String>;
        name "name": String;
        protocol "protocol": String;
        source_addresses "sourceAddresses": Vec<String>;
        source_ip_groups "sourceIpGroups": Vec<String>;
    }
}

rt::builder! {
    /// `azure-native:network:FirewallPolicyIntrusionDetectionConfiguration`
    FirewallPolicyIntrusionDetectionConfiguration [] preset {} required {} optional {
        bypass_traffic_settings "bypassTrafficSettings": rt::Input<Vec<FirewallPolicyIntrusionDetectionBypassTrafficSpecifications>>;
        private_ranges "privateRanges": rt::Input<Vec<String>>;
        signature_overrides "signatureOverrides": rt::Input<Vec<FirewallPolicyIntrusionDetectionSignatureSpecification>>;
    }
}
rt::object! { FirewallPolicyIntrusionDetectionConfiguration [] }

/// `azure-native:network:FirewallPolicyIntrusionDetectionConfigurationResponse`
pub enum FirewallPolicyIntrusionDetectionConfigurationResponse {}
rt::view! {
    /// A [`FirewallPolicyIntrusionDetectionConfigurationResponse`] that is known at deploy time.
    FirewallPolicyIntrusionDetectionConfigurationResponseView of FirewallPolicyIntrusionDetectionConfigurationResponse {
        bypass_traffic_settings "bypassTrafficSettings": Vec<FirewallPolicyIntrusionDetectionBypassTrafficSpecificationsResponse>;
        private_ranges "privateRanges": Vec<String>;
        signature_overrides "signatureOverrides": Vec<FirewallPolicyIntrusionDetectionSignatureSpecificationResponse>;
    }
}

rt::enumeration! {
    /// `azure-native:network:FirewallPolicyIntrusionDetectionProfileType`
    FirewallPolicyIntrusionDetectionProfileType: String {
        Basic = "Basic",
        Standard = "Standard",
        Advanced = "Advanced",
        Extended = "Extended",
    }
}

rt::enumeration! {
    /// `azure-native:network:FirewallPolicyIntrusionDetectionProtocol`
    FirewallPolicyIntrusionDetectionProtocol: String {
        Tcp = "TCP",
        Udp = "UDP",
        Icmp = "ICMP",
        Any = "ANY",
    }
}

/// `azure-native:network:FirewallPolicyIntrusionDetectionResponse`
pub enum FirewallPolicyIntrusionDetectionResponse {}
rt::view! {
    /// A [`FirewallPolicyIntrusionDetectionResponse`] that is known at deploy time.
    FirewallPolicyIntrusionDetectionResponseView of FirewallPolicyIntrusionDetectionResponse {
        configuration "configuration": FirewallPolicyIntrusionDetectionConfigurationResponse;
        mode "mode": String;
        profile "profile": String;
    }
}

rt::builder! {
    /// `azure-native:network:FirewallPolicyIntrusionDetectionSignatureSpecification`
    FirewallPolicyIntrusionDetectionSignatureSpecification [] preset {} required {} optional {
        id "id": rt::Input<String>;
        mode<_W> "mode": rt::Fits<rt::OneOf<(String, FirewallPolicyIntrusionDetectionStateType)>, _W>;
    }
}
rt::object! { FirewallPolicyIntrusionDetectionSignatureSpecification [] }

/// `azure-native:network:FirewallPolicyIntrusionDetectionSignatureSpecificationResponse`
pub enum FirewallPolicyIntrusionDetectionSignatureSpecificationResponse {}
rt::view! {
    /// A [`FirewallPolicyIntrusionDetectionSignatureSpecificationResponse`] that is known at deploy time.
    FirewallPolicyIntrusionDetectionSignatureSpecificationResponseView of FirewallPolicyIntrusionDetectionSignatureSpecificationResponse {
        id "id": String;
        mode "mode": String;
    }
}

rt::enumeration! {
    /// `azure-native:network:FirewallPolicyIntrusionDetectionStateType`
    FirewallPolicyIntrusionDetectionStateType: String {
        Off = "Off",
        Alert = "Alert",
        Deny = "Deny",
    }
}

rt::builder! {
    /// `azure-native:network:FirewallPolicyLogAnalyticsResources`
    FirewallPolicyLogAnalyticsResources [] preset {} required {} optional {
        default_workspace_id "defaultWorkspaceId": rt::Input<SubResource>;
        workspaces "workspaces": rt::Input<Vec<FirewallPolicyLogAnalyticsWorkspace>>;
    }
}
rt::object! { FirewallPolicyLogAnalyticsResources [] }

/// `azure-native:network:FirewallPolicyLogAnalyticsResourcesResponse`
pub enum FirewallPolicyLogAnalyticsResourcesResponse {}
rt::view! {
    /// A [`FirewallPolicyLogAnalyticsResourcesResponse`] that is known at deploy time.
    FirewallPolicyLogAnalyticsResourcesResponseView of FirewallPolicyLogAnalyticsResourcesResponse {
        default_workspace_id "defaultWorkspaceId": SubResourceResponse;
        workspaces "workspaces": Vec<FirewallPolicyLogAnalyticsWorkspaceResponse>;
    }
}

rt::builder! {
    /// `azure-native:network:FirewallPolicyLogAnalyticsWorkspace`
    FirewallPolicyLogAnalyticsWorkspace [] preset {} required {} optional {
        region "region": rt::Input<String>;
        workspace_id "workspaceId": rt::Input<SubResource>;
    }
}
rt::object! { FirewallPolicyLogAnalyticsWorkspace [] }

/// `azure-native:network:FirewallPolicyLogAnalyticsWorkspaceResponse`
pub enum FirewallPolicyLogAnalyticsWorkspaceResponse {}
rt::view! {
    /// A [`FirewallPolicyLogAnalyticsWorkspaceResponse`] that is known at deploy time.
    FirewallPolicyLogAnalyticsWorkspaceResponseView of FirewallPolicyLogAnalyticsWorkspaceResponse {
        region "region": String;
        workspace_id "workspaceId": SubResourceResponse;
    }
}

rt::builder! {
    /// `azure-native:network:FirewallPolicyNatRuleCollection`
    FirewallPolicyNatRuleCollection [] preset {
        "ruleCollectionType" = "FirewallPolicyNatRuleCollection";
    } required {} optional {
        action "action": rt::Input<FirewallPolicyNatRuleCollectionAction>;
        name "name": rt::Input<String>;
        priority "priority": rt::Input<i64>;
        rules<_W> "rules": rt::Fits<Vec<rt::OneOf<(ApplicationRule, NatRule, NetworkRule)>>, _W>;
    }
}
rt::object! { FirewallPolicyNatRuleCollection [] }

rt::builder! {
    /// `azure-native:network:FirewallPolicyNatRuleCollectionAction`
    FirewallPolicyNatRuleCollectionAction [] preset {} required {} optional {
        r#type<_W> "type": rt::Fits<rt::OneOf<(String, FirewallPolicyNatRuleCollectionActionType)>, _W>;
    }
}
rt::object! { FirewallPolicyNatRuleCollectionAction [] }

rt::enumeration! {
    /// `azure-native:network:FirewallPolicyNatRuleCollectionActionType`
    FirewallPolicyNatRuleCollectionActionType: String {
        Dnat = "DNAT",
    }
}

rt::builder! {
    /// `azure-native:network:FirewallPolicyRuleApplicationProtocol`
    FirewallPolicyRuleApplicationProtocol [] preset {} required {} optional {
        port "port": rt::Input<i64>;
        protocol_type<_W> "protocolType": rt::Fits<rt::OneOf<(String, FirewallPolicyRuleApplicationProtocolType)>, _W>;
    }
}
rt::object! { FirewallPolicyRuleApplicationProtocol [] }

rt::enumeration! {
    /// `azure-native:network:FirewallPolicyRuleApplicationProtocolType`
    FirewallPolicyRuleApplicationProtocolType: String {
        Http = "Http",
        Https = "Https",
    }
}

rt::enumeration! {
    /// `azure-native:network:FirewallPolicyRuleNetworkProtocol`
    FirewallPolicyRuleNetworkProtocol: String {
        Tcp = "TCP",
        Udp = "UDP",
        Any = "Any",
        Icmp = "ICMP",
    }
}

rt::builder! {
    /// `azure-native:network:FirewallPolicySNAT`
    FirewallPolicySNAT [] preset {} required {} optional {
        auto_learn_private_ranges<_W> "autoLearnPrivateRanges": rt::Fits<rt::OneOf<(String, AutoLearnPrivateRangesMode)>, _W>;
        private_ranges "privateRanges": rt::Input<Vec<String>>;
    }
}
rt::object! { FirewallPolicySNAT [] }

/// `azure-native:network:FirewallPolicySNATResponse`
pub enum FirewallPolicySNATResponse {}
rt::view! {
    /// A [`FirewallPolicySNATResponse`] that is known at deploy time.
    FirewallPolicySNATResponseView of FirewallPolicySNATResponse {
        auto_learn_private_ranges "autoLearnPrivateRanges": String;
        private_ranges "privateRanges": Vec<String>;
    }
}

rt::builder! {
    /// `azure-native:network:FirewallPolicySQL`
    FirewallPolicySQL [] preset {} required {} optional {
        allow_sql_redirect "allowSqlRedirect": rt::Input<bool>;
    }
}
rt::object! { FirewallPolicySQL [] }

/// `azure-native:network:FirewallPolicySQLResponse`
pub enum FirewallPolicySQLResponse {}
rt::view! {
    /// A [`FirewallPolicySQLResponse`] that is known at deploy time.
    FirewallPolicySQLResponseView of FirewallPolicySQLResponse {
        allow_sql_redirect "allowSqlRedirect": bool;
    }
}

rt::builder! {
    /// `azure-native:network:FirewallPolicySku`
    FirewallPolicySku [] preset {} required {} optional {
        tier<_W> "tier": rt::Fits<rt::OneOf<(String, FirewallPolicySkuTier)>, _W>;
    }
}
rt::object! { FirewallPolicySku [] }

/// `azure-native:network:FirewallPolicySkuResponse`
pub enum FirewallPolicySkuResponse {}
rt::view! {
    /// A [`FirewallPolicySkuResponse`] that is known at deploy time.
    FirewallPolicySkuResponseView of FirewallPolicySkuResponse {
        tier "tier": String;
    }
}

rt::enumeration! {
    /// `azure-native:network:FirewallPolicySkuTier`
    FirewallPolicySkuTier: String {
        Standard = "Standard",
        Premium = "Premium",
        Basic = "Basic",
    }
}

rt::builder! {
    /// `azure-native:network:FirewallPolicyThreatIntelWhitelist`
    FirewallPolicyThreatIntelWhitelist [] preset {} required {} optional {
        fqdns "fqdns": rt::Input<Vec<String>>;
        ip_addresses "ipAddresses": rt::Input<Vec<String>>;
    }
}
rt::object! { FirewallPolicyThreatIntelWhitelist [] }

/// `azure-native:network:FirewallPolicyThreatIntelWhitelistResponse`
pub enum FirewallPolicyThreatIntelWhitelistResponse {}
rt::view! {
    /// A [`FirewallPolicyThreatIntelWhitelistResponse`] that is known at deploy time.
    FirewallPolicyThreatIntelWhitelistResponseView of FirewallPolicyThreatIntelWhitelistResponse {
        fqdns "fqdns": Vec<String>;
        ip_addresses "ipAddresses": Vec<String>;
    }
}

rt::builder! {
    /// `azure-native:network:FirewallPolicyTransportSecurity`
    FirewallPolicyTransportSecurity [] preset {} required {} optional {
        certificate_authority "certificateAuthority": rt::Input<FirewallPolicyCertificateAuthority>;
    }
}
rt::object! { FirewallPolicyTransportSecurity [] }

/// `azure-native:network:FirewallPolicyTransportSecurityResponse`
pub enum FirewallPolicyTransportSecurityResponse {}
rt::view! {
    /// A [`FirewallPolicyTransportSecurityResponse`] that is known at deploy time.
    FirewallPolicyTransportSecurityResponseView of FirewallPolicyTransportSecurityResponse {
        certificate_authority "certificateAuthority": FirewallPolicyCertificateAuthorityResponse;
    }
}

/// `azure-native:network:FlowLogFormatParametersResponse`
pub enum FlowLogFormatParametersResponse {}
rt::view! {
    /// A [`FlowLogFormatParametersResponse`] that is known at deploy time.
    FlowLogFormatParametersResponseView of FlowLogFormatParametersResponse {
        r#type "type": String;
        version "version": i64;
    }
}

/// `azure-native:network:FlowLogResponse`
pub enum FlowLogResponse {}
rt::view! {
    /// A [`FlowLogResponse`] that is known at deploy time.
    FlowLogResponseView of FlowLogResponse {
        enabled "enabled": bool;
        enabled_filtering_criteria "enabledFilteringCriteria": String;
        etag "etag": String;
        flow_analytics_configuration "flowAnalyticsConfiguration": TrafficAnalyticsPropertiesResponse;
        format "format": FlowLogFormatParametersResponse;
        id "id": String;
        identity "identity": ManagedServiceIdentityResponse;
        location "location": String;
        name "name": String;
        provisioning_state "provisioningState": String;
        retention_policy "retentionPolicy": RetentionPolicyParametersResponse;
        storage_id "storageId": String;
        tags "tags": rt::Map<String>;
        target_resource_guid "targetResourceGuid": String;
        target_resource_id "targetResourceId": String;
        r#type "type": String;
    }
}

/// `azure-native:network:FrontendIPConfigurationResponse`
pub enum FrontendIPConfigurationResponse {}
rt::view! {
    /// A [`FrontendIPConfigurationResponse`] that is known at deploy time.
    FrontendIPConfigurationResponseView of FrontendIPConfigurationResponse {
        etag "etag": String;
        gateway_load_balancer "gatewayLoadBalancer": SubResourceResponse;
        id "id": String;
        inbound_nat_pools "inboundNatPools": Vec<SubResourceResponse>;
        inbound_nat_rules "inboundNatRules": Vec<SubResourceResponse>;
        load_balancing_rules "loadBalancingRules": Vec<SubResourceResponse>;
        name "name": String;
        outbound_rules "outboundRules": Vec<SubResourceResponse>;
        private_ip_address "privateIPAddress": String;
        private_ip_address_version "privateIPAddressVersion": String;
        private_ip_allocation_method "privateIPAllocationMethod": String;
        provisioning_state "provisioningState": String;
        public_ip_address "publicIPAddress": PublicIPAddressResponse;
        public_ip_prefix "publicIPPrefix": SubResourceResponse;
        subnet "subnet": SubnetResponse;
        r#type "type": String;
        zones "zones": Vec<String>;
    }
}

/// `azure-native:network:GatewayLoadBalancerTunnelInterfaceResponse`
pub enum GatewayLoadBalancerTunnelInterfaceResponse {}
rt::view! {
    /// A [`GatewayLoadBalancerTunnelInterfaceResponse`] that is known at deploy time.
    GatewayLoadBalancerTunnelInterfaceResponseView of GatewayLoadBalancerTunnelInterfaceResponse {
        identifier "identifier": i64;
        port "port": i64;
        protocol "protocol": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:network:HubIPAddresses`
    HubIPAddresses [] preset {} required {} optional {
        private_ip_address "privateIPAddress": rt::Input<String>;
        public_ips "publicIPs": rt::Input<HubPublicIPAddresses>;
    }
}
rt::object! { HubIPAddresses [] }

/// `azure-native:network:HubIPAddressesResponse`
pub enum HubIPAddressesResponse {}
rt::view! {
    /// A [`HubIPAddressesResponse`] that is known at deploy time.
    HubIPAddressesResponseView of HubIPAddressesResponse {
        private_ip_address "privateIPAddress": String;
        public_ips "publicIPs": HubPublicIPAddressesResponse;
    }
}

rt::builder! {
    /// `azure-native:network:HubPublicIPAddresses`
    HubPublicIPAddresses [] preset {} required {} optional {
        addresses "addresses": rt::Input<Vec<AzureFirewallPublicIPAddress>>;
        count "count": rt::Input<i64>;
    }
}
rt::object! { HubPublicIPAddresses [] }

/// `azure-native:network:HubPublicIPAddressesResponse`
pub enum HubPublicIPAddressesResponse {}
rt::view! {
    /// A [`HubPublicIPAddressesResponse`] that is known at deploy time.
    HubPublicIPAddressesResponseView of HubPublicIPAddressesResponse {
        addresses "addresses": Vec<AzureFirewallPublicIPAddressResponse>;
        count "count": i64;
    }
}

rt::enumeration! {
    /// `azure-native:network:IPAllocationMethod`
    IPAllocationMethod: String {
        Static = "Static",
        Dynamic = "Dynamic",
    }
}

/// `azure-native:network:IPConfigurationProfileResponse`
pub enum IPConfigurationProfileResponse {}
rt::view! {
    /// A [`IPConfigurationProfileResponse`] that is known at deploy time.
    IPConfigurationProfileResponseView of IPConfigurationProfileResponse {
        etag "etag": String;
        id "id": String;
        name "name": String;
        provisioning_state "provisioningState": String;
        subnet "subnet": SubnetResponse;
        r#type "type": String;
    }
}

/// `azure-native:network:IPConfigurationResponse`
pub enum IPConfigurationResponse {}
rt::view! {
    /// A [`IPConfigurationResponse`] that is known at deploy time.
    IPConfigurationResponseView of IPConfigurationResponse {
        etag "etag": String;
        id "id": String;
        name "name": String;
        private_ip_address "privateIPAddress": String;
        private_ip_allocation_method "privateIPAllocationMethod": String;
        provisioning_state "provisioningState": String;
        public_ip_address "publicIPAddress": PublicIPAddressResponse;
        subnet "subnet": SubnetResponse;
    }
}

rt::enumeration! {
    /// `azure-native:network:IPVersion`
    IPVersion: String {
        IPv4 = "IPv4",
        IPv6 = "IPv6",
    }
}

/// `azure-native:network:InboundNatRuleResponse`
pub enum InboundNatRuleResponse {}
rt::view! {
    /// A [`InboundNatRuleResponse`] that is known at deploy time.
    InboundNatRuleResponseView of InboundNatRuleResponse {
        backend_address_pool "backendAddressPool": SubResourceResponse;
        backend_ip_configuration "backendIPConfiguration": NetworkInterfaceIPConfigurationResponse;
        backend_port "backendPort": i64;
        enable_floating_ip "enableFloatingIP": bool;
        enable_tcp_reset "enableTcpReset": bool;
        etag "etag": String;
        frontend_ip_configuration "frontendIPConfiguration": SubResourceResponse;
        frontend_port "frontendPort": i64;
        frontend_port_range_end "frontendPortRangeEnd": i64;
        frontend_port_range_start "frontendPortRangeStart": i64;
        id "id": String;
        idle_timeout_in_minutes "idleTimeoutInMinutes": i64;
        name "name": String;
        protocol "protocol": String;
        provisioning_state "provisioningState": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:network:IpTag`
    IpTag [] preset {} required {} optional {
        ip_tag_type "ipTagType": rt::Input<String>;
        tag "tag": rt::Input<String>;
    }
}
rt::object! { IpTag [] }

/// `azure-native:network:IpTagResponse`
pub enum IpTagResponse {}
rt::view! {
    /// A [`IpTagResponse`] that is known at deploy time.
    IpTagResponseView of IpTagResponse {
        ip_tag_type "ipTagType": String;
        tag "tag": String;
    }
}

rt::builder! {
    /// `azure-native:network:IpamPoolPrefixAllocation`
    IpamPoolPrefixAllocation [] preset {} required {} optional {
        id "id": rt::Input<String>;
        number_of_ip_addresses "numberOfIpAddresses": rt::Input<String>;
    }
}
rt::object! { IpamPoolPrefixAllocation [] }

/// `azure-native:network:IpamPoolPrefixAllocationResponse`
pub enum IpamPoolPrefixAllocationResponse {}
rt::view! {
    /// A [`IpamPoolPrefixAllocationResponse`] that is known at deploy time.
    IpamPoolPrefixAllocationResponseView of IpamPoolPrefixAllocationResponse {
        allocated_address_prefixes "allocatedAddressPrefixes": Vec<String>;
        id "id": String;
        number_of_ip_addresses "numberOfIpAddresses": String;
    }
}

/// `azure-native:network:LoadBalancerBackendAddressResponse`
pub enum LoadBalancerBackendAddressResponse {}
rt::view! {
    /// A [`LoadBalancerBackendAddressResponse`] that is known at deploy time.
    LoadBalancerBackendAddressResponseView of LoadBalancerBackendAddressResponse {
        admin_state "adminState": String;
        inbound_nat_rules_port_mapping "inboundNatRulesPortMapping": Vec<NatRulePortMappingResponse>;
        ip_address "ipAddress": String;
        load_balancer_frontend_ip_configuration "loadBalancerFrontendIPConfiguration": SubResourceResponse;
        name "name": String;
        network_interface_ip_configuration "networkInterfaceIPConfiguration": SubResourceResponse;
        subnet "subnet": SubResourceResponse;
        virtual_network "virtualNetwork": SubResourceResponse;
    }
}

rt::builder! {
    /// `azure-native:network:ManagedServiceIdentity`
    ManagedServiceIdentity [] preset {} required {} optional {
        r#type "type": rt::Input<ResourceIdentityType>;
        user_assigned_identities "userAssignedIdentities": rt::Input<Vec<String>>;
    }
}
rt::object! { ManagedServiceIdentity [] }

/// `azure-native:network:ManagedServiceIdentityResponse`
pub enum ManagedServiceIdentityResponse {}
rt::view! {
    /// A [`ManagedServiceIdentityResponse`] that is known at deploy time.
    ManagedServiceIdentityResponseView of ManagedServiceIdentityResponse {
        principal_id "principalId": String;
        tenant_id "tenantId": String;
        r#type "type": String;
        user_assigned_identities "userAssignedIdentities": rt::Map<ManagedServiceIdentityResponseUserAssignedIdentities>;
    }
}

/// `azure-native:network:ManagedServiceIdentityResponseUserAssignedIdentities`
pub enum ManagedServiceIdentityResponseUserAssignedIdentities {}
rt::view! {
    /// A [`ManagedServiceIdentityResponseUserAssignedIdentities`] that is known at deploy time.
    ManagedServiceIdentityResponseUserAssignedIdentitiesView of ManagedServiceIdentityResponseUserAssignedIdentities {
        client_id "clientId": String;
        principal_id "principalId": String;
    }
}

rt::builder! {
    /// `azure-native:network:NatGateway`
    NatGateway [] preset {} required {} optional {
        id "id": rt::Input<String>;
        idle_timeout_in_minutes "idleTimeoutInMinutes": rt::Input<i64>;
        location "location": rt::Input<String>;
        public_ip_addresses "publicIpAddresses": rt::Input<Vec<SubResource>>;
        public_ip_prefixes "publicIpPrefixes": rt::Input<Vec<SubResource>>;
        sku "sku": rt::Input<NatGatewaySku>;
        tags "tags": rt::Input<rt::Map<String>>;
        zones "zones": rt::Input<Vec<String>>;
    }
}
rt::object! { NatGateway [] }

/// `azure-native:network:NatGatewayResponse`
pub enum NatGatewayResponse {}
rt::view! {
    /// A [`NatGatewayResponse`] that is known at deploy time.
    NatGatewayResponseView of NatGatewayResponse {
        etag "etag": String;
        id "id": String;
        idle_timeout_in_minutes "idleTimeoutInMinutes": i64;
        location "location": String;
        name "name": String;
        provisioning_state "provisioningState": String;
        public_ip_addresses "publicIpAddresses": Vec<SubResourceResponse>;
        public_ip_prefixes "publicIpPrefixes": Vec<SubResourceResponse>;
        resource_guid "resourceGuid": String;
        sku "sku": NatGatewaySkuResponse;
        subnets "subnets": Vec<SubResourceResponse>;
        tags "tags": rt::Map<String>;
        r#type "type": String;
        zones "zones": Vec<String>;
    }
}

rt::builder! {
    /// `azure-native:network:NatGatewaySku`
    NatGatewaySku [] preset {} required {} optional {
        name<_W> "name": rt::Fits<rt::OneOf<(String, NatGatewaySkuName)>, _W>;
    }
}
rt::object! { NatGatewaySku [] }

rt::enumeration! {
    /// `azure-native:network:NatGatewaySkuName`
    NatGatewaySkuName: String {
        Standard = "Standard",
    }
}

/// `azure-native:network:NatGatewaySkuResponse`
pub enum NatGatewaySkuResponse {}
rt::view! {
    /// A [`NatGatewaySkuResponse`] that is known at deploy time.
    NatGatewaySkuResponseView of NatGatewaySkuResponse {
        name "name": String;
    }
}

rt::builder! {
    /// `azure-native:network:NatRule`
    NatRule [] preset {
        "ruleType" = "NatRule";
    } required {} optional {
        description "description": rt::Input<String>;
        destination_addresses "destinationAddresses": rt::Input<Vec<String>>;
        destination_ports "destinationPorts": rt::Input<Vec<String>>;
        ip_protocols<_W> "ipProtocols": rt::Fits<Vec<rt::OneOf<(String, FirewallPolicyRuleNetworkProtocol)>>, _W>;
        name "name": rt::Input<String>;
        source_addresses "sourceAddresses": rt::Input<Vec<String>>;
        source_ip_groups "sourceIpGroups": rt::Input<Vec<String>>;
        translated_address "translatedAddress": rt::Input<String>;
        translated_fqdn "translatedFqdn": rt::Input<String>;
        translated_port "translatedPort": rt::Input<String>;
    }
}
rt::object! { NatRule [] }

/// `azure-native:network:NatRulePortMappingResponse`
pub enum NatRulePortMappingResponse {}
rt::view! {
    /// A [`NatRulePortMappingResponse`] that is known at deploy time.
    NatRulePortMappingResponseView of NatRulePortMappingResponse {
        backend_port "backendPort": i64;
        frontend_port "frontendPort": i64;
        inbound_nat_rule_name "inboundNatRuleName": String;
    }
}

/// `azure-native:network:NetworkInterfaceDnsSettingsResponse`
pub enum NetworkInterfaceDnsSettingsResponse {}
rt::view! {
    /// A [`NetworkInterfaceDnsSettingsResponse`] that is known at deploy time.
    NetworkInterfaceDnsSettingsResponseView of NetworkInterfaceDnsSettingsResponse {
        applied_dns_servers "appliedDnsServers": Vec<String>;
        dns_servers "dnsServers": Vec<String>;
        internal_dns_name_label "internalDnsNameLabel": String;
        internal_domain_name_suffix "internalDomainNameSuffix": String;
        internal_fqdn "internalFqdn": String;
    }
}

/// `azure-native:network:NetworkInterfaceIPConfigurationPrivateLinkConnectionPropertiesResponse`
pub enum NetworkInterfaceIPConfigurationPrivateLinkConnectionPropertiesResponse {}
rt::view! {
    /// A [`NetworkInterfaceIPConfigurationPrivateLinkConnectionPropertiesResponse`] that is known at deploy time.
    NetworkInterfaceIPConfigurationPrivateLinkConnectionPropertiesResponseView of NetworkInterfaceIPConfigurationPrivateLinkConnectionPropertiesResponse {
        fqdns "fqdns": Vec<String>;
        group_id "groupId": String;
        required_member_name "requiredMemberName": String;
    }
}

/// `azure-native:network:NetworkInterfaceIPConfigurationResponse`
pub enum NetworkInterfaceIPConfigurationResponse {}
rt::view! {
    /// A [`NetworkInterfaceIPConfigurationResponse`] that is known at deploy time.
    NetworkInterfaceIPConfigurationResponseView of NetworkInterfaceIPConfigurationResponse {
        application_gateway_backend_address_pools "applicationGatewayBackendAddressPools": Vec<ApplicationGatewayBackendAddressPoolResponse>;
        application_security_groups "applicationSecurityGroups": Vec<ApplicationSecurityGroupResponse>;
        etag "etag": String;
        gateway_load_balancer "gatewayLoadBalancer": SubResourceResponse;
        id "id": String;
        load_balancer_backend_address_pools "loadBalancerBackendAddressPools": Vec<BackendAddressPoolResponse>;
        load_balancer_inbound_nat_rules "loadBalancerInboundNatRules": Vec<InboundNatRuleResponse>;
        name "name": String;
        primary "primary": bool;
        private_ip_address "privateIPAddress": String;
        private_ip_address_prefix_length "privateIPAddressPrefixLength": i64;
        private_ip_address_version "privateIPAddressVersion": String;
        private_ip_allocation_method "privateIPAllocationMethod": String;
        private_link_connection_properties "privateLinkConnectionProperties": NetworkInterfaceIPConfigurationPrivateLinkConnectionPropertiesResponse;
        provisioning_state "provisioningState": String;
        public_ip_address "publicIPAddress": PublicIPAddressResponse;
        subnet "subnet": SubnetResponse;
        r#type "type": String;
        virtual_network_taps "virtualNetworkTaps": Vec<VirtualNetworkTapResponse>;
    }
}

/// `azure-native:network:NetworkInterfaceResponse`
pub enum NetworkInterfaceResponse {}
rt::view! {
    /// A [`NetworkInterfaceResponse`] that is known at deploy time.
    NetworkInterfaceResponseView of NetworkInterfaceResponse {
        auxiliary_mode "auxiliaryMode": String;
        auxiliary_sku "auxiliarySku": String;
        default_outbound_connectivity_enabled "defaultOutboundConnectivityEnabled": bool;
        disable_tcp_state_tracking "disableTcpStateTracking": bool;
        dns_settings "dnsSettings": NetworkInterfaceDnsSettingsResponse;
        dscp_configuration "dscpConfiguration": SubResourceResponse;
        enable_accelerated_networking "enableAcceleratedNetworking": bool;
        enable_ip_forwarding "enableIPForwarding": bool;
        etag "etag": String;
        extended_location "extendedLocation": ExtendedLocationResponse;
        hosted_workloads "hostedWorkloads": Vec<String>;
        id "id": String;
        ip_configurations "ipConfigurations": Vec<NetworkInterfaceIPConfigurationResponse>;
        location "location": String;
        mac_address "macAddress": String;
        migration_phase "migrationPhase": String;
        name "name": String;
        network_security_group "networkSecurityGroup": NetworkSecurityGroupResponse;
        nic_type "nicType": String;
        primary "primary": bool;
        private_endpoint "privateEndpoint": PrivateEndpointResponse;
        private_link_service "privateLinkService": PrivateLinkServiceResponse;
        provisioning_state "provisioningState": String;
        resource_guid "resourceGuid": String;
        tags "tags": rt::Map<String>;
        tap_configurations "tapConfigurations": Vec<NetworkInterfaceTapConfigurationResponse>;
        r#type "type": String;
        virtual_machine "virtualMachine": SubResourceResponse;
        vnet_encryption_supported "vnetEncryptionSupported": bool;
        workload_type "workloadType": String;
    }
}

/// `azure-native:network:NetworkInterfaceTapConfigurationResponse`
pub enum NetworkInterfaceTapConfigurationResponse {}
rt::view! {
    /// A [`NetworkInterfaceTapConfigurationResponse`] that is known at deploy time.
    NetworkInterfaceTapConfigurationResponseView of NetworkInterfaceTapConfigurationResponse {
        etag "etag": String;
        id "id": String;
        name "name": String;
        provisioning_state "provisioningState": String;
        r#type "type": String;
        virtual_network_tap "virtualNetworkTap": VirtualNetworkTapResponse;
    }
}

rt::builder! {
    /// `azure-native:network:NetworkRule`
    NetworkRule [] preset {
        "ruleType" = "NetworkRule";
    } required {} optional {
        description "description": rt::Input<String>;
        destination_addresses "destinationAddresses": rt::Input<Vec<String>>;
        destination_fqdns "destinationFqdns": rt::Input<Vec<String>>;
        destination_ip_groups "destinationIpGroups": rt::Input<Vec<String>>;
        destination_ports "destinationPorts": rt::Input<Vec<String>>;
        ip_protocols<_W> "ipProtocols": rt::Fits<Vec<rt::OneOf<(String, FirewallPolicyRuleNetworkProtocol)>>, _W>;
        name "name": rt::Input<String>;
        source_addresses "sourceAddresses": rt::Input<Vec<String>>;
        source_ip_groups "sourceIpGroups": rt::Input<Vec<String>>;
    }
}
rt::object! { NetworkRule [] }

rt::builder! {
    /// `azure-native:network:NetworkSecurityGroup`
    NetworkSecurityGroup [] preset {} required {} optional {
        default_security_rules "defaultSecurityRules": rt::Input<Vec<SecurityRule>>;
        etag "etag": rt::Input<String>;
        flush_connection "flushConnection": rt::Input<bool>;
        id "id": rt::Input<String>;
        location "location": rt::Input<String>;
        provisioning_state "provisioningState": rt::Input<String>;
        resource_guid "resourceGuid": rt::Input<String>;
        security_rules "securityRules": rt::Input<Vec<SecurityRule>>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::object! { NetworkSecurityGroup [] }

/// `azure-native:network:NetworkSecurityGroupResponse`
pub enum NetworkSecurityGroupResponse {}
rt::view! {
    /// A [`NetworkSecurityGroupResponse`] that is known at deploy time.
    NetworkSecurityGroupResponseView of NetworkSecurityGroupResponse {
        default_security_rules "defaultSecurityRules": Vec<SecurityRuleResponse>;
        etag "etag": String;
        flow_logs "flowLogs": Vec<FlowLogResponse>;
        flush_connection "flushConnection": bool;
        id "id": String;
        location "location": String;
        name "name": String;
        network_interfaces "networkInterfaces": Vec<NetworkInterfaceResponse>;
        provisioning_state "provisioningState": String;
        resource_guid "resourceGuid": String;
        security_rules "securityRules": Vec<SecurityRuleResponse>;
        subnets "subnets": Vec<SubnetResponse>;
        tags "tags": rt::Map<String>;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:network:PrivateDnsZoneConfig`
    PrivateDnsZoneConfig [] preset {} required {} optional {
        name "name": rt::Input<String>;
        private_dns_zone_id "privateDnsZoneId": rt::Input<String>;
    }
}
rt::object! { PrivateDnsZoneConfig [] }

/// `azure-native:network:PrivateDnsZoneConfigResponse`
pub enum PrivateDnsZoneConfigResponse {}
rt::view! {
    /// A [`PrivateDnsZoneConfigResponse`] that is known at deploy time.
    PrivateDnsZoneConfigResponseView of PrivateDnsZoneConfigResponse {
        name "name": String;
        private_dns_zone_id "privateDnsZoneId": String;
        record_sets "recordSets": Vec<RecordSetResponse>;
    }
}

/// `azure-native:network:PrivateEndpointConnectionResponse`
pub enum PrivateEndpointConnectionResponse {}
rt::view! {
    /// A [`PrivateEndpointConnectionResponse`] that is known at deploy time.
    PrivateEndpointConnectionResponseView of PrivateEndpointConnectionResponse {
        etag "etag": String;
        id "id": String;
        link_identifier "linkIdentifier": String;
        name "name": String;
        private_endpoint "privateEndpoint": PrivateEndpointResponse;
        private_endpoint_location "privateEndpointLocation": String;
        private_link_service_connection_state "privateLinkServiceConnectionState": PrivateLinkServiceConnectionStateResponse;
        provisioning_state "provisioningState": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:network:PrivateEndpointIPConfiguration`
    PrivateEndpointIPConfiguration [] preset {} required {} optional {
        group_id "groupId": rt::Input<String>;
        member_name "memberName": rt::Input<String>;
        name "name": rt::Input<String>;
        private_ip_address "privateIPAddress": rt::Input<String>;
    }
}
rt::object! { PrivateEndpointIPConfiguration [] }

/// `azure-native:network:PrivateEndpointIPConfigurationResponse`
pub enum PrivateEndpointIPConfigurationResponse {}
rt::view! {
    /// A [`PrivateEndpointIPConfigurationResponse`] that is known at deploy time.
    PrivateEndpointIPConfigurationResponseView of PrivateEndpointIPConfigurationResponse {
        etag "etag": String;
        group_id "groupId": String;
        member_name "memberName": String;
        name "name": String;
        private_ip_address "privateIPAddress": String;
        r#type "type": String;
    }
}

/// `azure-native:network:PrivateEndpointResponse`
pub enum PrivateEndpointResponse {}
rt::view! {
    /// A [`PrivateEndpointResponse`] that is known at deploy time.
    PrivateEndpointResponseView of PrivateEndpointResponse {
        application_security_groups "applicationSecurityGroups": Vec<ApplicationSecurityGroupResponse>;
        custom_dns_configs "customDnsConfigs": Vec<CustomDnsConfigPropertiesFormatResponse>;
        custom_network_interface_name "customNetworkInterfaceName": String;
        etag "etag": String;
        extended_location "extendedLocation": ExtendedLocationResponse;
        id "id": String;
        ip_configurations "ipConfigurations": Vec<PrivateEndpointIPConfigurationResponse>;
        location "location": String;
        manual_private_link_service_connections "manualPrivateLinkServiceConnections": Vec<PrivateLinkServiceConnectionResponse>;
        name "name": String;
        network_interfaces "networkInterfaces": Vec<NetworkInterfaceResponse>;
        private_link_service_connections "privateLinkServiceConnections": Vec<PrivateLinkServiceConnectionResponse>;
        provisioning_state "provisioningState": String;
        subnet "subnet": SubnetResponse;
        tags "tags": rt::Map<String>;
        r#type "type": String;
    }
}

rt::enumeration! {
    /// `azure-native:network:PrivateEndpointVNetPolicies`
    PrivateEndpointVNetPolicies: String {
        Disabled = "Disabled",
        Basic = "Basic",
    }
}

rt::builder! {
    /// `azure-native:network:PrivateLinkServiceConnection`
    PrivateLinkServiceConnection [] preset {} required {} optional {
        group_ids "groupIds": rt::Input<Vec<String>>;
        id "id": rt::Input<String>;
        name "name": rt::Input<String>;
        private_link_service_connection_state "privateLinkServiceConnectionState": rt::Input<PrivateLinkServiceConnectionState>;
        private_link_service_id "privateLinkServiceId": rt::Input<String>;
        request_message "requestMessage": rt::Input<String>;
    }
}
rt::object! { PrivateLinkServiceConnection [] }

/// `azure-native:network:PrivateLinkServiceConnectionResponse`
pub enum PrivateLinkServiceConnectionResponse {}
rt::view! {
    /// A [`PrivateLinkServiceConnectionResponse`] that is known at deploy time.
    PrivateLinkServiceConnectionResponseView of PrivateLinkServiceConnectionResponse {
        etag "etag": String;
        group_ids "groupIds": Vec<String>;
        id "id": String;
        name "name": String;
        private_link_service_connection_state "privateLinkServiceConnectionState": PrivateLinkServiceConnectionStateResponse;
        private_link_service_id "privateLinkServiceId": String;
        provisioning_state "provisioningState": String;
        request_message "requestMessage": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:network:PrivateLinkServiceConnectionState`
    PrivateLinkServiceConnectionState [] preset {} required {} optional {
        actions_required "actionsRequired": rt::Input<String>;
        description "description": rt::Input<String>;
        status "status": rt::Input<String>;
    }
}
rt::object! { PrivateLinkServiceConnectionState [] }

/// `azure-native:network:PrivateLinkServiceConnectionStateResponse`
pub enum PrivateLinkServiceConnectionStateResponse {}
rt::view! {
    /// A [`PrivateLinkServiceConnectionStateResponse`] that is known at deploy time.
    PrivateLinkServiceConnectionStateResponseView of PrivateLinkServiceConnectionStateResponse {
        actions_required "actionsRequired": String;
        description "description": String;
        status "status": String;
    }
}

/// `azure-native:network:PrivateLinkServiceIpConfigurationResponse`
pub enum PrivateLinkServiceIpConfigurationResponse {}
rt::view! {
    /// A [`PrivateLinkServiceIpConfigurationResponse`] that is known at deploy time.
    PrivateLinkServiceIpConfigurationResponseView of PrivateLinkServiceIpConfigurationResponse {
        etag "etag": String;
        id "id": String;
        name "name": String;
        primary "primary": bool;
        private_ip_address "privateIPAddress": String;
        private_ip_address_version "privateIPAddressVersion": String;
        private_ip_allocation_method "privateIPAllocationMethod": String;
        provisioning_state "provisioningState": String;
        subnet "subnet": SubnetResponse;
        r#type "type": String;
    }
}

/// `azure-native:network:PrivateLinkServicePropertiesResponseAutoApproval`
pub enum PrivateLinkServicePropertiesResponseAutoApproval {}
rt::view! {
    /// A [`PrivateLinkServicePropertiesResponseAutoApproval`] that is known at deploy time.
    PrivateLinkServicePropertiesResponseAutoApprovalView of PrivateLinkServicePropertiesResponseAutoApproval {
        subscriptions "subscriptions": Vec<String>;
    }
}

/// `azure-native:network:PrivateLinkServicePropertiesResponseVisibility`
pub enum PrivateLinkServicePropertiesResponseVisibility {}
rt::view! {
    /// A [`PrivateLinkServicePropertiesResponseVisibility`] that is known at deploy time.
    PrivateLinkServicePropertiesResponseVisibilityView of PrivateLinkServicePropertiesResponseVisibility {
        subscriptions "subscriptions": Vec<String>;
    }
}

/// `azure-native:network:PrivateLinkServiceResponse`
pub enum PrivateLinkServiceResponse {}
rt::view! {
    /// A [`PrivateLinkServiceResponse`] that is known at deploy time.
    PrivateLinkServiceResponseView of PrivateLinkServiceResponse {
        alias "alias": String;
        auto_approval "autoApproval": PrivateLinkServicePropertiesResponseAutoApproval;
        destination_ip_address "destinationIPAddress": String;
        enable_proxy_protocol "enableProxyProtocol": bool;
        etag "etag": String;
        extended_location "extendedLocation": ExtendedLocationResponse;
        fqdns "fqdns": Vec<String>;
        id "id": String;
        ip_configurations "ipConfigurations": Vec<PrivateLinkServiceIpConfigurationResponse>;
        load_balancer_frontend_ip_configurations "loadBalancerFrontendIpConfigurations": Vec<FrontendIPConfigurationResponse>;
        location "location": String;
        name "name": String;
        network_interfaces "networkInterfaces": Vec<NetworkInterfaceResponse>;
        private_endpoint_connections "privateEndpointConnections": Vec<PrivateEndpointConnectionResponse>;
        provisioning_state "provisioningState": String;
        tags "tags": rt::Map<String>;
        r#type "type": String;
        visibility "visibility": PrivateLinkServicePropertiesResponseVisibility;
    }
}

rt::builder! {
    /// `azure-native:network:PublicIPAddress`
    PublicIPAddressArgs [] preset {} required {} optional {
        ddos_settings "ddosSettings": rt::Input<DdosSettings>;
        delete_option<_W> "deleteOption": rt::Fits<rt::OneOf<(String, DeleteOptions)>, _W>;
        dns_settings "dnsSettings": rt::Input<PublicIPAddressDnsSettings>;
        extended_location "extendedLocation": rt::Input<ExtendedLocation>;
        id "id": rt::Input<String>;
        idle_timeout_in_minutes "idleTimeoutInMinutes": rt::Input<i64>;
        ip_address "ipAddress": rt::Input<String>;
        ip_tags "ipTags": rt::Input<Vec<IpTag>>;
        linked_public_ip_address "linkedPublicIPAddress": rt::Input<PublicIPAddressArgs>;
        location "location": rt::Input<String>;
        migration_phase<_W> "migrationPhase": rt::Fits<rt::OneOf<(String, PublicIPAddressMigrationPhase)>, _W>;
        nat_gateway "natGateway": rt::Input<NatGateway>;
        public_ip_address_version<_W> "publicIPAddressVersion": rt::Fits<rt::OneOf<(String, IPVersion)>, _W>;
        public_ip_allocation_method<_W> "publicIPAllocationMethod": rt::Fits<rt::OneOf<(String, IPAllocationMethod)>, _W>;
        public_ip_prefix "publicIPPrefix": rt::Input<SubResource>;
        service_public_ip_address "servicePublicIPAddress": rt::Input<PublicIPAddressArgs>;
        sku "sku": rt::Input<PublicIPAddressSku>;
        tags "tags": rt::Input<rt::Map<String>>;
        zones "zones": rt::Input<Vec<String>>;
    }
}
rt::object! { PublicIPAddressArgs [] }

rt::builder! {
    /// `azure-native:network:PublicIPAddressDnsSettings`
    PublicIPAddressDnsSettings [] preset {} required {} optional {
        domain_name_label "domainNameLabel": rt::Input<String>;
        domain_name_label_scope "domainNameLabelScope": rt::Input<PublicIpAddressDnsSettingsDomainNameLabelScope>;
        fqdn "fqdn": rt::Input<String>;
        reverse_fqdn "reverseFqdn": rt::Input<String>;
    }
}
rt::object! { PublicIPAddressDnsSettings [] }

/// `azure-native:network:PublicIPAddressDnsSettingsResponse`
pub enum PublicIPAddressDnsSettingsResponse {}
rt::view! {
    /// A [`PublicIPAddressDnsSettingsResponse`] that is known at deploy time.
    PublicIPAddressDnsSettingsResponseView of PublicIPAddressDnsSettingsResponse {
        domain_name_label "domainNameLabel": String;
        domain_name_label_scope "domainNameLabelScope": String;
        fqdn "fqdn": String;
        reverse_fqdn "reverseFqdn": String;
    }
}

rt::enumeration! {
    /// `azure-native:network:PublicIPAddressMigrationPhase`
    PublicIPAddressMigrationPhase: String {
        None = "None",
        Prepare = "Prepare",
        Commit = "Commit",
        Abort = "Abort",
        Committed = "Committed",
    }
}

/// `azure-native:network:PublicIPAddressResponse`
pub enum PublicIPAddressResponse {}
rt::view! {
    /// A [`PublicIPAddressResponse`] that is known at deploy time.
    PublicIPAddressResponseView of PublicIPAddressResponse {
        ddos_settings "ddosSettings": DdosSettingsResponse;
        delete_option "deleteOption": String;
        dns_settings "dnsSettings": PublicIPAddressDnsSettingsResponse;
        etag "etag": String;
        extended_location "extendedLocation": ExtendedLocationResponse;
        id "id": String;
        idle_timeout_in_minutes "idleTimeoutInMinutes": i64;
        ip_address "ipAddress": String;
        ip_configuration "ipConfiguration": IPConfigurationResponse;
        ip_tags "ipTags": Vec<IpTagResponse>;
        linked_public_ip_address "linkedPublicIPAddress": PublicIPAddressResponse;
        location "location": String;
        migration_phase "migrationPhase": String;
        name "name": String;
        nat_gateway "natGateway": NatGatewayResponse;
        provisioning_state "provisioningState": String;
        public_ip_address_version "publicIPAddressVersion": String;
        public_ip_allocation_method "publicIPAllocationMethod": String;
        public_ip_prefix "publicIPPrefix": SubResourceResponse;
        resource_guid "resourceGuid": String;
        service_public_ip_address "servicePublicIPAddress": PublicIPAddressResponse;
        sku "sku": PublicIPAddressSkuResponse;
        tags "tags": rt::Map<String>;
        r#type "type": String;
        zones "zones": Vec<String>;
    }
}

rt::builder! {
    /// `azure-native:network:PublicIPAddressSku`
    PublicIPAddressSku [] preset {} required {} optional {
        name<_W> "name": rt::Fits<rt::OneOf<(String, PublicIPAddressSkuName)>, _W>;
        tier<_W> "tier": rt::Fits<rt::OneOf<(String, PublicIPAddressSkuTier)>, _W>;
    }
}
rt::object! { PublicIPAddressSku [] }

rt::enumeration! {
    /// `azure-native:network:PublicIPAddressSkuName`
    PublicIPAddressSkuName: String {
        Basic = "Basic",
        Standard = "Standard",
    }
}

/// `azure-native:network:PublicIPAddressSkuResponse`
pub enum PublicIPAddressSkuResponse {}
rt::view! {
    /// A [`PublicIPAddressSkuResponse`] that is known at deploy time.
    PublicIPAddressSkuResponseView of PublicIPAddressSkuResponse {
        name "name": String;
        tier "tier": String;
    }
}

rt::enumeration! {
    /// `azure-native:network:PublicIPAddressSkuTier`
    PublicIPAddressSkuTier: String {
        Regional = "Regional",
        Global = "Global",
    }
}

rt::enumeration! {
    /// `azure-native:network:PublicIpAddressDnsSettingsDomainNameLabelScope`
    PublicIpAddressDnsSettingsDomainNameLabelScope: String {
        TenantReuse = "TenantReuse",
        SubscriptionReuse = "SubscriptionReuse",
        ResourceGroupReuse = "ResourceGroupReuse",
        NoReuse = "NoReuse",
    }
}

/// `azure-native:network:RecordSetResponse`
pub enum RecordSetResponse {}
rt::view! {
    /// A [`RecordSetResponse`] that is known at deploy time.
    RecordSetResponseView of RecordSetResponse {
        fqdn "fqdn": String;
        ip_addresses "ipAddresses": Vec<String>;
        provisioning_state "provisioningState": String;
        record_set_name "recordSetName": String;
        record_type "recordType": String;
        ttl "ttl": i64;
    }
}

rt::enumeration! {
    /// `azure-native:network:ResourceIdentityType`
    ResourceIdentityType: String {
        SystemAssigned = "SystemAssigned",
        UserAssigned = "UserAssigned",
        SystemAssignedUserAssigned = "SystemAssigned, UserAssigned",
        None = "None",
    }
}

rt::builder! {
    /// `azure-native:network:ResourceNavigationLink`
    ResourceNavigationLink [] preset {} required {} optional {
        id "id": rt::Input<String>;
        link "link": rt::Input<String>;
        linked_resource_type "linkedResourceType": rt::Input<String>;
        name "name": rt::Input<String>;
    }
}
rt::object! { ResourceNavigationLink [] }

/// `azure-native:network:ResourceNavigationLinkResponse`
pub enum ResourceNavigationLinkResponse {}
rt::view! {
    /// A [`ResourceNavigationLinkResponse`] that is known at deploy time.
    ResourceNavigationLinkResponseView of ResourceNavigationLinkResponse {
        etag "etag": String;
        id "id": String;
        link "link": String;
        linked_resource_type "linkedResourceType": String;
        name "name": String;
        provisioning_state "provisioningState": String;
        r#type "type": String;
    }
}

/// `azure-native:network:RetentionPolicyParametersResponse`
pub enum RetentionPolicyParametersResponse {}
rt::view! {
    /// A [`RetentionPolicyParametersResponse`] that is known at deploy time.
    RetentionPolicyParametersResponseView of RetentionPolicyParametersResponse {
        days "days": i64;
        enabled "enabled": bool;
    }
}

rt::builder! {
    /// `azure-native:network:Route`
    Route [_1 next_hop_type] preset {} required {
        next_hop_type<_W> "nextHopType": rt::Fits<rt::OneOf<(String, RouteNextHopType)>, _W> => Route<rt::Set>;
    } optional {
        address_prefix "addressPrefix": rt::Input<String>;
        etag "etag": rt::Input<String>;
        id "id": rt::Input<String>;
        name "name": rt::Input<String>;
        next_hop_ip_address "nextHopIpAddress": rt::Input<String>;
        provisioning_state "provisioningState": rt::Input<String>;
        r#type "type": rt::Input<String>;
    }
}
rt::object! { Route [_1] }

rt::enumeration! {
    /// `azure-native:network:RouteNextHopType`
    RouteNextHopType: String {
        VirtualNetworkGateway = "VirtualNetworkGateway",
        VnetLocal = "VnetLocal",
        Internet = "Internet",
        VirtualAppliance = "VirtualAppliance",
        None = "None",
    }
}

/// `azure-native:network:RouteResponse`
pub enum RouteResponse {}
rt::view! {
    /// A [`RouteResponse`] that is known at deploy time.
    RouteResponseView of RouteResponse {
        address_prefix "addressPrefix": String;
        etag "etag": String;
        has_bgp_override "hasBgpOverride": bool;
        id "id": String;
        name "name": String;
        next_hop_ip_address "nextHopIpAddress": String;
        next_hop_type "nextHopType": String;
        provisioning_state "provisioningState": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:network:RouteTable`
    RouteTableArgs [] preset {} required {} optional {
        disable_bgp_route_propagation "disableBgpRoutePropagation": rt::Input<bool>;
        etag "etag": rt::Input<String>;
        id "id": rt::Input<String>;
        location "location": rt::Input<String>;
        provisioning_state "provisioningState": rt::Input<String>;
        routes "routes": rt::Input<Vec<Route>>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::object! { RouteTableArgs [] }

/// `azure-native:network:RouteTableResponse`
pub enum RouteTableResponse {}
rt::view! {
    /// A [`RouteTableResponse`] that is known at deploy time.
    RouteTableResponseView of RouteTableResponse {
        disable_bgp_route_propagation "disableBgpRoutePropagation": bool;
        etag "etag": String;
        id "id": String;
        location "location": String;
        name "name": String;
        provisioning_state "provisioningState": String;
        resource_guid "resourceGuid": String;
        routes "routes": Vec<RouteResponse>;
        subnets "subnets": Vec<SubnetResponse>;
        tags "tags": rt::Map<String>;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:network:SecurityRule`
    SecurityRule [_1 access, _2 direction, _3 protocol] preset {} required {
        access<_W> "access": rt::Fits<rt::OneOf<(String, SecurityRuleAccess)>, _W> => SecurityRule<rt::Set, _2, _3>;
        direction<_W> "direction": rt::Fits<rt::OneOf<(String, SecurityRuleDirection)>, _W> => SecurityRule<_1, rt::Set, _3>;
        protocol<_W> "protocol": rt::Fits<rt::OneOf<(String, SecurityRuleProtocol)>, _W> => SecurityRule<_1, _2, rt::Set>;
    } optional {
        description "description": rt::Input<String>;
        destination_address_prefix "destinationAddressPrefix": rt::Input<String>;
        destination_address_prefixes "destinationAddressPrefixes": rt::Input<Vec<String>>;
        destination_application_security_groups "destinationApplicationSecurityGroups": rt::Input<Vec<ApplicationSecurityGroup>>;
        destination_port_range "destinationPortRange": rt::Input<String>;
        destination_port_ranges "destinationPortRanges": rt::Input<Vec<String>>;
        etag "etag": rt::Input<String>;
        id "id": rt::Input<String>;
        name "name": rt::Input<String>;
        priority "priority": rt::Input<i64>;
        provisioning_state "provisioningState": rt::Input<String>;
        source_address_prefix "sourceAddressPrefix": rt::Input<String>;
        source_address_prefixes "sourceAddressPrefixes": rt::Input<Vec<String>>;
        source_application_security_groups "sourceApplicationSecurityGroups": rt::Input<Vec<ApplicationSecurityGroup>>;
        source_port_range "sourcePortRange": rt::Input<String>;
        source_port_ranges "sourcePortRanges": rt::Input<Vec<String>>;
        r#type "type": rt::Input<String>;
    }
}
rt::object! { SecurityRule [_1, _2, _3] }

rt::enumeration! {
    /// `azure-native:network:SecurityRuleAccess`
    SecurityRuleAccess: String {
        Allow = "Allow",
        Deny = "Deny",
    }
}

rt::enumeration! {
    /// `azure-native:network:SecurityRuleDirection`
    SecurityRuleDirection: String {
        Inbound = "Inbound",
        Outbound = "Outbound",
    }
}

rt::enumeration! {
    /// `azure-native:network:SecurityRuleProtocol`
    SecurityRuleProtocol: String {
        Tcp = "Tcp",
        Udp = "Udp",
        Icmp = "Icmp",
        Esp = "Esp",
        Asterisk = "*",
        Ah = "Ah",
    }
}

/// `azure-native:network:SecurityRuleResponse`
pub enum SecurityRuleResponse {}
rt::view! {
    /// A [`SecurityRuleResponse`] that is known at deploy time.
    SecurityRuleResponseView of SecurityRuleResponse {
        access "access": String;
        description "description": String;
        destination_address_prefix "destinationAddressPrefix": String;
        destination_address_prefixes "destinationAddressPrefixes": Vec<String>;
        destination_application_security_groups "destinationApplicationSecurityGroups": Vec<ApplicationSecurityGroupResponse>;
        destination_port_range "destinationPortRange": String;
        destination_port_ranges "destinationPortRanges": Vec<String>;
        direction "direction": String;
        etag "etag": String;
        id "id": String;
        name "name": String;
        priority "priority": i64;
        protocol "protocol": String;
        provisioning_state "provisioningState": String;
        source_address_prefix "sourceAddressPrefix": String;
        source_address_prefixes "sourceAddressPrefixes": Vec<String>;
        source_application_security_groups "sourceApplicationSecurityGroups": Vec<ApplicationSecurityGroupResponse>;
        source_port_range "sourcePortRange": String;
        source_port_ranges "sourcePortRanges": Vec<String>;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:network:ServiceAssociationLink`
    ServiceAssociationLink [] preset {} required {} optional {
        id "id": rt::Input<String>;
        link "link": rt::Input<String>;
        linked_resource_type "linkedResourceType": rt::Input<String>;
        name "name": rt::Input<String>;
    }
}
rt::object! { ServiceAssociationLink [] }

/// `azure-native:network:ServiceAssociationLinkResponse`
pub enum ServiceAssociationLinkResponse {}
rt::view! {
    /// A [`ServiceAssociationLinkResponse`] that is known at deploy time.
    ServiceAssociationLinkResponseView of ServiceAssociationLinkResponse {
        allow_delete "allowDelete": bool;
        etag "etag": String;
        id "id": String;
        link "link": String;
        linked_resource_type "linkedResourceType": String;
        locations "locations": Vec<String>;
        name "name": String;
        provisioning_state "provisioningState": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:network:ServiceEndpointPolicy`
    ServiceEndpointPolicy [] preset {} required {} optional {
        contextual_service_endpoint_policies "contextualServiceEndpointPolicies": rt::Input<Vec<String>>;
        etag "etag": rt::Input<String>;
        id "id": rt::Input<String>;
        location "location": rt::Input<String>;
        service_alias "serviceAlias": rt::Input<String>;
        service_endpoint_policy_definitions "serviceEndpointPolicyDefinitions": rt::Input<Vec<ServiceEndpointPolicyDefinition>>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::object! { ServiceEndpointPolicy [] }

rt::builder! {
    /// `azure-native:network:ServiceEndpointPolicyDefinition`
    ServiceEndpointPolicyDefinition [] preset {} required {} optional {
        description "description": rt::Input<String>;
        etag "etag": rt::Input<String>;
        id "id": rt::Input<String>;
        name "name": rt::Input<String>;
        service "service": rt::Input<String>;
        service_resources "serviceResources": rt::Input<Vec<String>>;
        r#type "type": rt::Input<String>;
    }
}
rt::object! { ServiceEndpointPolicyDefinition [] }

/// `azure-native:network:ServiceEndpointPolicyDefinitionResponse`
pub enum ServiceEndpointPolicyDefinitionResponse {}
rt::view! {
    /// A [`ServiceEndpointPolicyDefinitionResponse`] that is known at deploy time.
    ServiceEndpointPolicyDefinitionResponseView of ServiceEndpointPolicyDefinitionResponse {
        description "description": String;
        etag "etag": String;
        id "id": String;
        name "name": String;
        provisioning_state "provisioningState": String;
        service "service": String;
        service_resources "serviceResources": Vec<String>;
        r#type "type": String;
    }
}

/// `azure-native:network:ServiceEndpointPolicyResponse`
pub enum ServiceEndpointPolicyResponse {}
rt::view! {
    /// A [`ServiceEndpointPolicyResponse`] that is known at deploy time.
    ServiceEndpointPolicyResponseView of ServiceEndpointPolicyResponse {
        contextual_service_endpoint_policies "contextualServiceEndpointPolicies": Vec<String>;
        etag "etag": String;
        id "id": String;
        kind "kind": String;
        location "location": String;
        name "name": String;
        provisioning_state "provisioningState": String;
        resource_guid "resourceGuid": String;
        service_alias "serviceAlias": String;
        service_endpoint_policy_definitions "serviceEndpointPolicyDefinitions": Vec<ServiceEndpointPolicyDefinitionResponse>;
        subnets "subnets": Vec<SubnetResponse>;
        tags "tags": rt::Map<String>;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:network:ServiceEndpointPropertiesFormat`
    ServiceEndpointPropertiesFormat [] preset {} required {} optional {
        locations "locations": rt::Input<Vec<String>>;
        network_identifier "networkIdentifier": rt::Input<SubResource>;
        provisioning_state "provisioningState": rt::Input<String>;
        service "service": rt::Input<String>;
    }
}
rt::object! { ServiceEndpointPropertiesFormat [] }

/// `azure-native:network:ServiceEndpointPropertiesFormatResponse`
pub enum ServiceEndpointPropertiesFormatResponse {}
rt::view! {
    /// A [`ServiceEndpointPropertiesFormatResponse`] that is known at deploy time.
    ServiceEndpointPropertiesFormatResponseView of ServiceEndpointPropertiesFormatResponse {
        locations "locations": Vec<String>;
        network_identifier "networkIdentifier": SubResourceResponse;
        provisioning_state "provisioningState": String;
        service "service": String;
    }
}

rt::enumeration! {
    /// `azure-native:network:SharingScope`
    SharingScope: String {
        Tenant = "Tenant",
        DelegatedServices = "DelegatedServices",
    }
}

rt::builder! {
    /// `azure-native:network:SubResource`
    SubResource [] preset {} required {} optional {
        id "id": rt::Input<String>;
    }
}
rt::object! { SubResource [] }

/// `azure-native:network:SubResourceResponse`
pub enum SubResourceResponse {}
rt::view! {
    /// A [`SubResourceResponse`] that is known at deploy time.
    SubResourceResponseView of SubResourceResponse {
        id "id": String;
    }
}

rt::builder! {
    /// `azure-native:network:Subnet`
    SubnetArgs [] preset {
        "privateEndpointNetworkPolicies" = "Disabled";
        "privateLinkServiceNetworkPolicies" = "Enabled";
    } required {} optional {
        address_prefix "addressPrefix": rt::Input<String>;
        address_prefixes "addressPrefixes": rt::Input<Vec<String>>;
        application_gateway_ip_configurations "applicationGatewayIPConfigurations": rt::Input<Vec<ApplicationGatewayIPConfiguration>>;
        default_outbound_access "defaultOutboundAccess": rt::Input<bool>;
        delegations "delegations": rt::Input<Vec<Delegation>>;
        etag "etag": rt::Input<String>;
        id "id": rt::Input<String>;
        ip_allocations "ipAllocations": rt::Input<Vec<SubResource>>;
        ipam_pool_prefix_allocations "ipamPoolPrefixAllocations": rt::Input<Vec<IpamPoolPrefixAllocation>>;
        name "name": rt::Input<String>;
        nat_gateway "natGateway": rt::Input<SubResource>;
        network_security_group "networkSecurityGroup": rt::Input<NetworkSecurityGroup>;
        private_endpoint_network_policies<_W> "privateEndpointNetworkPolicies": rt::Fits<rt::OneOf<(String, VirtualNetworkPrivateEndpointNetworkPolicies)>, _W>;
        private_link_service_network_policies<_W> "privateLinkServiceNetworkPolicies": rt::Fits<rt::OneOf<(String, VirtualNetworkPrivateLinkServiceNetworkPolicies)>, _W>;
        provisioning_state "provisioningState": rt::Input<String>;
        resource_navigation_links "resourceNavigationLinks": rt::Input<Vec<ResourceNavigationLink>>;
        route_table "routeTable": rt::Input<RouteTableArgs>;
        service_association_links "serviceAssociationLinks": rt::Input<Vec<ServiceAssociationLink>>;
        service_endpoint_policies "serviceEndpointPolicies": rt::Input<Vec<ServiceEndpointPolicy>>;
        service_endpoints "serviceEndpoints": rt::Input<Vec<ServiceEndpointPropertiesFormat>>;
        service_gateway "serviceGateway": rt::Input<SubResource>;
        sharing_scope<_W> "sharingScope": rt::Fits<rt::OneOf<(String, SharingScope)>, _W>;
        r#type "type": rt::Input<String>;
    }
}
rt::object! { SubnetArgs [] }

/// `azure-native:network:SubnetResponse`
pub enum SubnetResponse {}
rt::view! {
    /// A [`SubnetResponse`] that is known at deploy time.
    SubnetResponseView of SubnetResponse {
        address_prefix "addressPrefix": String;
        address_prefixes "addressPrefixes": Vec<String>;
        application_gateway_ip_configurations "applicationGatewayIPConfigurations": Vec<ApplicationGatewayIPConfigurationResponse>;
        default_outbound_access "defaultOutboundAccess": bool;
        delegations "delegations": Vec<DelegationResponse>;
        etag "etag": String;
        id "id": String;
        ip_allocations "ipAllocations": Vec<SubResourceResponse>;
        ip_configuration_profiles "ipConfigurationProfiles": Vec<IPConfigurationProfileResponse>;
        ip_configurations "ipConfigurations": Vec<IPConfigurationResponse>;
        ipam_pool_prefix_allocations "ipamPoolPrefixAllocations": Vec<IpamPoolPrefixAllocationResponse>;
        name "name": String;
        nat_gateway "natGateway": SubResourceResponse;
        network_security_group "networkSecurityGroup": NetworkSecurityGroupResponse;
        private_endpoint_network_policies "privateEndpointNetworkPolicies": String;
        private_endpoints "privateEndpoints": Vec<PrivateEndpointResponse>;
        private_link_service_network_policies "privateLinkServiceNetworkPolicies": String;
        provisioning_state "provisioningState": String;
        purpose "purpose": String;
        resource_navigation_links "resourceNavigationLinks": Vec<ResourceNavigationLinkResponse>;
        route_table "routeTable": RouteTableResponse;
        service_association_links "serviceAssociationLinks": Vec<ServiceAssociationLinkResponse>;
        service_endpoint_policies "serviceEndpointPolicies": Vec<ServiceEndpointPolicyResponse>;
        service_endpoints "serviceEndpoints": Vec<ServiceEndpointPropertiesFormatResponse>;
        sharing_scope "sharingScope": String;
        r#type "type": String;
    }
}

/// `azure-native:network:TrafficAnalyticsConfigurationPropertiesResponse`
pub enum TrafficAnalyticsConfigurationPropertiesResponse {}
rt::view! {
    /// A [`TrafficAnalyticsConfigurationPropertiesResponse`] that is known at deploy time.
    TrafficAnalyticsConfigurationPropertiesResponseView of TrafficAnalyticsConfigurationPropertiesResponse {
        enabled "enabled": bool;
        traffic_analytics_interval "trafficAnalyticsInterval": i64;
        workspace_id "workspaceId": String;
        workspace_region "workspaceRegion": String;
        workspace_resource_id "workspaceResourceId": String;
    }
}

/// `azure-native:network:TrafficAnalyticsPropertiesResponse`
pub enum TrafficAnalyticsPropertiesResponse {}
rt::view! {
    /// A [`TrafficAnalyticsPropertiesResponse`] that is known at deploy time.
    TrafficAnalyticsPropertiesResponseView of TrafficAnalyticsPropertiesResponse {
        network_watcher_flow_analytics_configuration "networkWatcherFlowAnalyticsConfiguration": TrafficAnalyticsConfigurationPropertiesResponse;
    }
}

rt::builder! {
    /// `azure-native:network:VirtualNetworkBgpCommunities`
    VirtualNetworkBgpCommunities [_1 virtual_network_community] preset {} required {
        virtual_network_community "virtualNetworkCommunity": rt::Input<String> => VirtualNetworkBgpCommunities<rt::Set>;
    } optional {}
}
rt::object! { VirtualNetworkBgpCommunities [_1] }

/// `azure-native:network:VirtualNetworkBgpCommunitiesResponse`
pub enum VirtualNetworkBgpCommunitiesResponse {}
rt::view! {
    /// A [`VirtualNetworkBgpCommunitiesResponse`] that is known at deploy time.
    VirtualNetworkBgpCommunitiesResponseView of VirtualNetworkBgpCommunitiesResponse {
        regional_community "regionalCommunity": String;
        virtual_network_community "virtualNetworkCommunity": String;
    }
}

rt::builder! {
    /// `azure-native:network:VirtualNetworkEncryption`
    VirtualNetworkEncryption [_1 enabled] preset {} required {
        enabled "enabled": rt::Input<bool> => VirtualNetworkEncryption<rt::Set>;
    } optional {
        enforcement<_W> "enforcement": rt::Fits<rt::OneOf<(String, VirtualNetworkEncryptionEnforcement)>, _W>;
    }
}
rt::object! { VirtualNetworkEncryption [_1] }

rt::enumeration! {
    /// `azure-native:network:VirtualNetworkEncryptionEnforcement`
    VirtualNetworkEncryptionEnforcement: String {
        DropUnencrypted = "DropUnencrypted",
        AllowUnencrypted = "AllowUnencrypted",
    }
}

/// `azure-native:network:VirtualNetworkEncryptionResponse`
pub enum VirtualNetworkEncryptionResponse {}
rt::view! {
    /// A [`VirtualNetworkEncryptionResponse`] that is known at deploy time.
    VirtualNetworkEncryptionResponseView of VirtualNetworkEncryptionResponse {
        enabled "enabled": bool;
        enforcement "enforcement": String;
    }
}

rt::builder! {
    /// `azure-native:network:VirtualNetworkPeering`
    VirtualNetworkPeeringArgs [] preset {} required {} optional {
        allow_forwarded_traffic "allowForwardedTraffic": rt::Input<bool>;
        allow_gateway_transit "allowGatewayTransit": rt::Input<bool>;
        allow_virtual_network_access "allowVirtualNetworkAccess": rt::Input<bool>;
        do_not_verify_remote_gateways "doNotVerifyRemoteGateways": rt::Input<bool>;
        enable_only_ipv6_peering "enableOnlyIPv6Peering": rt::Input<bool>;
        id "id": rt::Input<String>;
        local_address_space "localAddressSpace": rt::Input<AddressSpace>;
        local_subnet_names "localSubnetNames": rt::Input<Vec<String>>;
        local_virtual_network_address_space "localVirtualNetworkAddressSpace": rt::Input<AddressSpace>;
        name "name": rt::Input<String>;
        peer_complete_vnets "peerCompleteVnets": rt::Input<bool>;
        peering_state<_W> "peeringState": rt::Fits<rt::OneOf<(String, VirtualNetworkPeeringState)>, _W>;
        peering_sync_level<_W> "peeringSyncLevel": rt::Fits<rt::OneOf<(String, VirtualNetworkPeeringLevel)>, _W>;
        remote_address_space "remoteAddressSpace": rt::Input<AddressSpace>;
        remote_bgp_communities "remoteBgpCommunities": rt::Input<VirtualNetworkBgpCommunities>;
        remote_subnet_names "remoteSubnetNames": rt::Input<Vec<String>>;
        remote_virtual_network "remoteVirtualNetwork": rt::Input<SubResource>;
        remote_virtual_network_address_space "remoteVirtualNetworkAddressSpace": rt::Input<AddressSpace>;
        r#type "type": rt::Input<String>;
        use_remote_gateways "useRemoteGateways": rt::Input<bool>;
    }
}
rt::object! { VirtualNetworkPeeringArgs [] }

rt::enumeration! {
    /// `azure-native:network:VirtualNetworkPeeringLevel`
    VirtualNetworkPeeringLevel: String {
        FullyInSync = "FullyInSync",
        RemoteNotInSync = "RemoteNotInSync",
        LocalNotInSync = "LocalNotInSync",
        LocalAndRemoteNotInSync = "LocalAndRemoteNotInSync",
    }
}

rt::enumeration! {
    /// `azure-native:network:VirtualNetworkPeeringState`
    VirtualNetworkPeeringState: String {
        Initiated = "Initiated",
        Connected = "Connected",
        Disconnected = "Disconnected",
    }
}

/// `azure-native:network:VirtualNetworkPeeringVirtualNetworkResponse`
pub enum VirtualNetworkPeeringVirtualNetworkResponse {}
rt::view! {
    /// A [`VirtualNetworkPeeringVirtualNetworkResponse`] that is known at deploy time.
    VirtualNetworkPeeringVirtualNetworkResponseView of VirtualNetworkPeeringVirtualNetworkResponse {
        allow_forwarded_traffic "allowForwardedTraffic": bool;
        allow_gateway_transit "allowGatewayTransit": bool;
        allow_virtual_network_access "allowVirtualNetworkAccess": bool;
        do_not_verify_remote_gateways "doNotVerifyRemoteGateways": bool;
        enable_only_ipv6_peering "enableOnlyIPv6Peering": bool;
        etag "etag": String;
        id "id": String;
        local_address_space "localAddressSpace": AddressSpaceResponse;
        local_subnet_names "localSubnetNames": Vec<String>;
        local_virtual_network_address_space "localVirtualNetworkAddressSpace": AddressSpaceResponse;
        name "name": String;
        peer_complete_vnets "peerCompleteVnets": bool;
        peering_state "peeringState": String;
        peering_sync_level "peeringSyncLevel": String;
        provisioning_state "provisioningState": String;
        remote_address_space "remoteAddressSpace": AddressSpaceResponse;
        remote_bgp_communities "remoteBgpCommunities": VirtualNetworkBgpCommunitiesResponse;
        remote_subnet_names "remoteSubnetNames": Vec<String>;
        remote_virtual_network "remoteVirtualNetwork": SubResourceResponse;
        remote_virtual_network_address_space "remoteVirtualNetworkAddressSpace": AddressSpaceResponse;
        remote_virtual_network_encryption "remoteVirtualNetworkEncryption": VirtualNetworkEncryptionResponse;
        resource_guid "resourceGuid": String;
        r#type "type": String;
        use_remote_gateways "useRemoteGateways": bool;
    }
}

rt::enumeration! {
    /// `azure-native:network:VirtualNetworkPrivateEndpointNetworkPolicies`
    VirtualNetworkPrivateEndpointNetworkPolicies: String {
        Enabled = "Enabled",
        Disabled = "Disabled",
        NetworkSecurityGroupEnabled = "NetworkSecurityGroupEnabled",
        RouteTableEnabled = "RouteTableEnabled",
    }
}

rt::enumeration! {
    /// `azure-native:network:VirtualNetworkPrivateLinkServiceNetworkPolicies`
    VirtualNetworkPrivateLinkServiceNetworkPolicies: String {
        Enabled = "Enabled",
        Disabled = "Disabled",
    }
}

/// `azure-native:network:VirtualNetworkTapResponse`
pub enum VirtualNetworkTapResponse {}
rt::view! {
    /// A [`VirtualNetworkTapResponse`] that is known at deploy time.
    VirtualNetworkTapResponseView of VirtualNetworkTapResponse {
        destination_load_balancer_front_end_ip_configuration "destinationLoadBalancerFrontEndIPConfiguration": FrontendIPConfigurationResponse;
        destination_network_interface_ip_configuration "destinationNetworkInterfaceIPConfiguration": NetworkInterfaceIPConfigurationResponse;
        destination_port "destinationPort": i64;
        etag "etag": String;
        id "id": String;
        location "location": String;
        name "name": String;
        network_interface_tap_configurations "networkInterfaceTapConfigurations": Vec<NetworkInterfaceTapConfigurationResponse>;
        provisioning_state "provisioningState": String;
        resource_guid "resourceGuid": String;
        tags "tags": rt::Map<String>;
        r#type "type": String;
    }
}
