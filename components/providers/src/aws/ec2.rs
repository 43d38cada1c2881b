// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `ec2` of the `aws` provider.

use ::utils::binding as rt;

rt::missing! { configured from_port license_configuration_arn memory_mib min protocol resource_type route_table_id tag_keys to_port vcpu_count vpc_id }

rt::builder! {
    /// `aws:ec2/defaultSecurityGroup:DefaultSecurityGroup`
    DefaultSecurityGroup [] preset {} required {} optional {
        egress "egress": rt::Input<Vec<DefaultSecurityGroupEgress>>;
        ingress "ingress": rt::Input<Vec<DefaultSecurityGroupIngress>>;
        region "region": rt::Input<String>;
        revoke_rules_on_delete "revokeRulesOnDelete": rt::Input<bool>;
        tags "tags": rt::Input<rt::Map<String>>;
        vpc_id "vpcId": rt::Input<String>;
    }
}
rt::resource! {
    DefaultSecurityGroup [] crate::aws::PACKAGE, "aws:ec2/defaultSecurityGroup:DefaultSecurityGroup" secret [] replace []
    /// The outputs of a [`DefaultSecurityGroup`].
    DefaultSecurityGroupHandle {
        arn "arn": String;
        description "description": String;
        egress "egress": Vec<DefaultSecurityGroupEgress>;
        ingress "ingress": Vec<DefaultSecurityGroupIngress>;
        name "name": String;
        name_prefix "namePrefix": String;
        owner_id "ownerId": String;
        region "region": String;
        revoke_rules_on_delete "revokeRulesOnDelete": bool;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        vpc_id "vpcId": String;
    }
}

rt::builder! {
    /// `aws:ec2/eip:Eip`
    Eip [] preset {} required {} optional {
        address "address": rt::Input<String>;
        associate_with_private_ip "associateWithPrivateIp": rt::Input<String>;
        customer_owned_ipv4_pool "customerOwnedIpv4Pool": rt::Input<String>;
        domain "domain": rt::Input<String>;
        instance "instance": rt::Input<String>;
        ipam_pool_id "ipamPoolId": rt::Input<String>;
        network_border_group "networkBorderGroup": rt::Input<String>;
        network_interface "networkInterface": rt::Input<String>;
        public_ipv4_pool "publicIpv4Pool": rt::Input<String>;
        region "region": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    Eip [] crate::aws::PACKAGE, "aws:ec2/eip:Eip" secret [] replace []
    /// The outputs of a [`Eip`].
    EipHandle {
        address "address": String;
        allocation_id "allocationId": String;
        arn "arn": String;
        associate_with_private_ip "associateWithPrivateIp": String;
        association_id "associationId": String;
        carrier_ip "carrierIp": String;
        customer_owned_ip "customerOwnedIp": String;
        customer_owned_ipv4_pool "customerOwnedIpv4Pool": String;
        domain "domain": String;
        instance "instance": String;
        ipam_pool_id "ipamPoolId": String;
        network_border_group "networkBorderGroup": String;
        network_interface "networkInterface": String;
        private_dns "privateDns": String;
        private_ip "privateIp": String;
        ptr_record "ptrRecord": String;
        public_dns "publicDns": String;
        public_ip "publicIp": String;
        public_ipv4_pool "publicIpv4Pool": String;
        region "region": String;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
    }
}

rt::builder! {
    /// `aws:ec2/flowLog:FlowLog`
    FlowLog [] preset {} required {} optional {
        deliver_cross_account_role "deliverCrossAccountRole": rt::Input<String>;
        destination_options "destinationOptions": rt::Input<FlowLogDestinationOptions>;
        eni_id "eniId": rt::Input<String>;
        iam_role_arn "iamRoleArn": rt::Input<String>;
        log_destination "logDestination": rt::Input<String>;
        log_destination_type "logDestinationType": rt::Input<String>;
        log_format "logFormat": rt::Input<String>;
        max_aggregation_interval "maxAggregationInterval": rt::Input<i64>;
        region "region": rt::Input<String>;
        regional_nat_gateway_id "regionalNatGatewayId": rt::Input<String>;
        subnet_id "subnetId": rt::Input<String>;
        tag_field_specifications "tagFieldSpecifications": rt::Input<Vec<FlowLogTagFieldSpecification>>;
        tags "tags": rt::Input<rt::Map<String>>;
        traffic_type "trafficType": rt::Input<String>;
        transit_gateway_attachment_id "transitGatewayAttachmentId": rt::Input<String>;
        transit_gateway_id "transitGatewayId": rt::Input<String>;
        vpc_id "vpcId": rt::Input<String>;
    }
}
rt::resource! {
    FlowLog [] crate::aws::PACKAGE, "aws:ec2/flowLog:FlowLog" secret [] replace []
    /// The outputs of a [`FlowLog`].
    FlowLogHandle {
        arn "arn": String;
        deliver_cross_account_role "deliverCrossAccountRole": String;
        destination_options "destinationOptions": FlowLogDestinationOptions;
        eni_id "eniId": String;
        iam_role_arn "iamRoleArn": String;
        log_destination "logDestination": String;
        log_destination_type "logDestinationType": String;
        log_format "logFormat": String;
        max_aggregation_interval "maxAggregationInterval": i64;
        region "region": String;
        regional_nat_gateway_id "regionalNatGatewayId": String;
        subnet_id "subnetId": String;
        tag_field_specifications "tagFieldSpecifications": Vec<FlowLogTagFieldSpecification>;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        traffic_type "trafficType": String;
        transit_gateway_attachment_id "transitGatewayAttachmentId": String;
        transit_gateway_id "transitGatewayId": String;
        vpc_id "vpcId": String;
    }
}

rt::builder! {
    /// `aws:ec2/internetGateway:InternetGateway`
    InternetGateway [] preset {} required {} optional {
        region "region": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
        vpc_id "vpcId": rt::Input<String>;
    }
}
rt::resource! {
    InternetGateway [] crate::aws::PACKAGE, "aws:ec2/internetGateway:InternetGateway" secret [] replace []
    /// The outputs of a [`InternetGateway`].
    InternetGatewayHandle {
        arn "arn": String;
        owner_id "ownerId": String;
        region "region": String;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        vpc_id "vpcId": String;
    }
}

rt::builder! {
    /// `aws:ec2/launchTemplate:LaunchTemplate`
    LaunchTemplate [] preset {} required {} optional {
        block_device_mappings "blockDeviceMappings": rt::Input<Vec<LaunchTemplateBlockDeviceMapping>>;
        capacity_reservation_specification "capacityReservationSpecification": rt::Input<LaunchTemplateCapacityReservationSpecification>;
        cpu_options "cpuOptions": rt::Input<LaunchTemplateCpuOptions>;
        credit_specification "creditSpecification": rt::Input<LaunchTemplateCreditSpecification>;
        default_version "defaultVersion": rt::Input<i64>;
        description "description": rt::Input<String>;
        disable_api_stop "disableApiStop": rt::Input<bool>;
        disable_api_termination "disableApiTermination": rt::Input<bool>;
        ebs_optimized "ebsOptimized": rt::Input<String>;
        enclave_options "enclaveOptions": rt::Input<LaunchTemplateEnclaveOptions>;
        hibernation_options "hibernationOptions": rt::Input<LaunchTemplateHibernationOptions>;
        iam_instance_profile "iamInstanceProfile": rt::Input<LaunchTemplateIamInstanceProfile>;
        image_id "imageId": rt::Input<String>;
        instance_initiated_shutdown_behavior "instanceInitiatedShutdownBehavior": rt::Input<String>;
        instance_market_options "instanceMarketOptions": rt::Input<LaunchTemplateInstanceMarketOptions>;
        instance_requirements "instanceRequirements": rt::Input<LaunchTemplateInstanceRequirements>;
        instance_type "instanceType": rt::Input<String>;
        kernel_id "kernelId": rt::Input<String>;
        key_name "keyName": rt::Input<String>;
        license_specifications "licenseSpecifications": rt::Input<Vec<LaunchTemplateLicenseSpecification>>;
        maintenance_options "maintenanceOptions": rt::Input<LaunchTemplateMaintenanceOptions>;
        metadata_options "metadataOptions": rt::Input<LaunchTemplateMetadataOptions>;
        monitoring "monitoring": rt::Input<LaunchTemplateMonitoring>;
        name "name": rt::Input<String>;
        name_prefix "namePrefix": rt::Input<String>;
        network_interfaces "networkInterfaces": rt::Input<Vec<LaunchTemplateNetworkInterface>>;
        network_performance_options "networkPerformanceOptions": rt::Input<LaunchTemplateNetworkPerformanceOptions>;
        placement "placement": rt::Input<LaunchTemplatePlacement>;
        private_dns_name_options "privateDnsNameOptions": rt::Input<LaunchTemplatePrivateDnsNameOptions>;
        ram_disk_id "ramDiskId": rt::Input<String>;
        region "region": rt::Input<String>;
        secondary_interfaces "secondaryInterfaces": rt::Input<Vec<LaunchTemplateSecondaryInterface>>;
        security_group_names "securityGroupNames": rt::Input<Vec<String>>;
        tag_specifications "tagSpecifications": rt::Input<Vec<LaunchTemplateTagSpecification>>;
        tags "tags": rt::Input<rt::Map<String>>;
        update_default_version "updateDefaultVersion": rt::Input<bool>;
        user_data "userData": rt::Input<String>;
        vpc_security_group_ids "vpcSecurityGroupIds": rt::Input<Vec<String>>;
    }
}
rt::resource! {
    LaunchTemplate [] crate::aws::PACKAGE, "aws:ec2/launchTemplate:LaunchTemplate" secret [] replace []
    /// The outputs of a [`LaunchTemplate`].
    LaunchTemplateHandle {
        arn "arn": String;
        block_device_mappings "blockDeviceMappings": Vec<LaunchTemplateBlockDeviceMapping>;
        capacity_reservation_specification "capacityReservationSpecification": LaunchTemplateCapacityReservationSpecification;
        cpu_options "cpuOptions": LaunchTemplateCpuOptions;
        credit_specification "creditSpecification": LaunchTemplateCreditSpecification;
        default_version "defaultVersion": i64;
        description "description": String;
        disable_api_stop "disableApiStop": bool;
        disable_api_termination "disableApiTermination": bool;
        ebs_optimized "ebsOptimized": String;
        enclave_options "enclaveOptions": LaunchTemplateEnclaveOptions;
        hibernation_options "hibernationOptions": LaunchTemplateHibernationOptions;
        iam_instance_profile "iamInstanceProfile": LaunchTemplateIamInstanceProfile;
        image_id "imageId": String;
        instance_initiated_shutdown_behavior "instanceInitiatedShutdownBehavior": String;
        instance_market_options "instanceMarketOptions": LaunchTemplateInstanceMarketOptions;
        instance_requirements "instanceRequirements": LaunchTemplateInstanceRequirements;
        instance_type "instanceType": String;
        kernel_id "kernelId": String;
        key_name "keyName": String;
        latest_version "latestVersion": i64;
        license_specifications "licenseSpecifications": Vec<LaunchTemplateLicenseSpecification>;
        maintenance_options "maintenanceOptions": LaunchTemplateMaintenanceOptions;
        metadata_options "metadataOptions": LaunchTemplateMetadataOptions;
        monitoring "monitoring": LaunchTemplateMonitoring;
        name "name": String;
        name_prefix "namePrefix": String;
        network_interfaces "networkInterfaces": Vec<LaunchTemplateNetworkInterface>;
        network_performance_options "networkPerformanceOptions": LaunchTemplateNetworkPerformanceOptions;
        placement "placement": LaunchTemplatePlacement;
        private_dns_name_options "privateDnsNameOptions": LaunchTemplatePrivateDnsNameOptions;
        ram_disk_id "ramDiskId": String;
        region "region": String;
        secondary_interfaces "secondaryInterfaces": Vec<LaunchTemplateSecondaryInterface>;
        security_group_names "securityGroupNames": Vec<String>;
        tag_specifications "tagSpecifications": Vec<LaunchTemplateTagSpecification>;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        update_default_version "updateDefaultVersion": bool;
        user_data "userData": String;
        vpc_security_group_ids "vpcSecurityGroupIds": Vec<String>;
    }
}

rt::builder! {
    /// `aws:ec2/natGateway:NatGateway`
    NatGateway [] preset {} required {} optional {
        allocation_id "allocationId": rt::Input<String>;
        availability_mode "availabilityMode": rt::Input<String>;
        availability_zone_addresses "availabilityZoneAddresses": rt::Input<Vec<NatGatewayAvailabilityZoneAddress>>;
        connectivity_type "connectivityType": rt::Input<String>;
        private_ip "privateIp": rt::Input<String>;
        region "region": rt::Input<String>;
        secondary_allocation_ids "secondaryAllocationIds": rt::Input<Vec<String>>;
        secondary_private_ip_address_count "secondaryPrivateIpAddressCount": rt::Input<i64>;
        secondary_private_ip_addresses "secondaryPrivateIpAddresses": rt::Input<Vec<String>>;
        subnet_id "subnetId": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
        vpc_id "vpcId": rt::Input<String>;
    }
}
rt::resource! {
    NatGateway [] crate::aws::PACKAGE, "aws:ec2/natGateway:NatGateway" secret [] replace []
    /// The outputs of a [`NatGateway`].
    NatGatewayHandle {
        allocation_id "allocationId": String;
        association_id "associationId": String;
        auto_provision_zones "autoProvisionZones": String;
        auto_scaling_ips "autoScalingIps": String;
        availability_mode "availabilityMode": String;
        availability_zone_addresses "availabilityZoneAddresses": Vec<NatGatewayAvailabilityZoneAddress>;
        connectivity_type "connectivityType": String;
        network_interface_id "networkInterfaceId": String;
        private_ip "privateIp": String;
        public_ip "publicIp": String;
        region "region": String;
        regional_nat_gateway_addresses "regionalNatGatewayAddresses": Vec<NatGatewayRegionalNatGatewayAddress>;
        regional_nat_gateway_auto_mode "regionalNatGatewayAutoMode": String;
        route_table_id "routeTableId": String;
        secondary_allocation_ids "secondaryAllocationIds": Vec<String>;
        secondary_private_ip_address_count "secondaryPrivateIpAddressCount": i64;
        secondary_private_ip_addresses "secondaryPrivateIpAddresses": Vec<String>;
        subnet_id "subnetId": String;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        vpc_id "vpcId": String;
    }
}

rt::builder! {
    /// `aws:ec2/route:Route`
    Route [_1 route_table_id] preset {} required {
        route_table_id "routeTableId": rt::Input<String> => Route<rt::Set>;
    } optional {
        carrier_gateway_id "carrierGatewayId": rt::Input<String>;
        core_network_arn "coreNetworkArn": rt::Input<String>;
        destination_cidr_block "destinationCidrBlock": rt::Input<String>;
        destination_ipv6_cidr_block "destinationIpv6CidrBlock": rt::Input<String>;
        destination_prefix_list_id "destinationPrefixListId": rt::Input<String>;
        egress_only_gateway_id "egressOnlyGatewayId": rt::Input<String>;
        gateway_id "gatewayId": rt::Input<String>;
        local_gateway_id "localGatewayId": rt::Input<String>;
        nat_gateway_id "natGatewayId": rt::Input<String>;
        network_interface_id "networkInterfaceId": rt::Input<String>;
        odb_network_arn "odbNetworkArn": rt::Input<String>;
        region "region": rt::Input<String>;
        transit_gateway_id "transitGatewayId": rt::Input<String>;
        vpc_endpoint_id "vpcEndpointId": rt::Input<String>;
        vpc_peering_connection_id "vpcPeeringConnectionId": rt::Input<String>;
    }
}
rt::resource! {
    Route [_1] crate::aws::PACKAGE, "aws:ec2/route:Route" secret [] replace []
    /// The outputs of a [`Route`].
    RouteHandle {
        carrier_gateway_id "carrierGatewayId": String;
        core_network_arn "coreNetworkArn": String;
        destination_cidr_block "destinationCidrBlock": String;
        destination_ipv6_cidr_block "destinationIpv6CidrBlock": String;
        destination_prefix_list_id "destinationPrefixListId": String;
        egress_only_gateway_id "egressOnlyGatewayId": String;
        gateway_id "gatewayId": String;
        instance_id "instanceId": String;
        instance_owner_id "instanceOwnerId": String;
        local_gateway_id "localGatewayId": String;
        nat_gateway_id "natGatewayId": String;
        network_interface_id "networkInterfaceId": String;
        odb_network_arn "odbNetworkArn": String;
        origin "origin": String;
        region "region": String;
        route_table_id "routeTableId": String;
        state "state": String;
        transit_gateway_id "transitGatewayId": String;
        vpc_endpoint_id "vpcEndpointId": String;
        vpc_peering_connection_id "vpcPeeringConnectionId": String;
    }
}

rt::builder! {
    /// `aws:ec2/routeTable:RouteTable`
    RouteTable [_1 vpc_id] preset {} required {
        vpc_id "vpcId": rt::Input<String> => RouteTable<rt::Set>;
    } optional {
        propagating_vgws "propagatingVgws": rt::Input<Vec<String>>;
        region "region": rt::Input<String>;
        routes "routes": rt::Input<Vec<RouteTableRoute>>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    RouteTable [_1] crate::aws::PACKAGE, "aws:ec2/routeTable:RouteTable" secret [] replace []
    /// The outputs of a [`RouteTable`].
    RouteTableHandle {
        arn "arn": String;
        owner_id "ownerId": String;
        propagating_vgws "propagatingVgws": Vec<String>;
        region "region": String;
        routes "routes": Vec<RouteTableRoute>;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        vpc_id "vpcId": String;
    }
}

rt::builder! {
    /// `aws:ec2/routeTableAssociation:RouteTableAssociation`
    RouteTableAssociation [_1 route_table_id] preset {} required {
        route_table_id "routeTableId": rt::Input<String> => RouteTableAssociation<rt::Set>;
    } optional {
        gateway_id "gatewayId": rt::Input<String>;
        region "region": rt::Input<String>;
        subnet_id "subnetId": rt::Input<String>;
    }
}
rt::resource! {
    RouteTableAssociation [_1] crate::aws::PACKAGE, "aws:ec2/routeTableAssociation:RouteTableAssociation" secret [] replace []
    /// The outputs of a [`RouteTableAssociation`].
    RouteTableAssociationHandle {
        gateway_id "gatewayId": String;
        region "region": String;
        route_table_id "routeTableId": String;
        subnet_id "subnetId": String;
    }
}

rt::builder! {
    /// `aws:ec2/securityGroup:SecurityGroup`
    SecurityGroup [] preset {
        "description" = "Managed by Pulumi";
    } required {} optional {
        description "description": rt::Input<String>;
        egress "egress": rt::Input<Vec<SecurityGroupEgress>>;
        ingress "ingress": rt::Input<Vec<SecurityGroupIngress>>;
        name "name": rt::Input<String>;
        name_prefix "namePrefix": rt::Input<String>;
        region "region": rt::Input<String>;
        revoke_rules_on_delete "revokeRulesOnDelete": rt::Input<bool>;
        tags "tags": rt::Input<rt::Map<String>>;
        vpc_id "vpcId": rt::Input<String>;
    }
}
rt::resource! {
    SecurityGroup [] crate::aws::PACKAGE, "aws:ec2/securityGroup:SecurityGroup" secret [] replace []
    /// The outputs of a [`SecurityGroup`].
    SecurityGroupHandle {
        arn "arn": String;
        description "description": String;
        egress "egress": Vec<SecurityGroupEgress>;
        ingress "ingress": Vec<SecurityGroupIngress>;
        name "name": String;
        name_prefix "namePrefix": String;
        owner_id "ownerId": String;
        region "region": String;
        revoke_rules_on_delete "revokeRulesOnDelete": bool;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        vpc_id "vpcId": String;
    }
}

rt::builder! {
    /// `aws:ec2/subnet:Subnet`
    Subnet [_1 vpc_id] preset {} required {
        vpc_id "vpcId": rt::Input<String> => Subnet<rt::Set>;
    } optional {
        assign_ipv6_address_on_creation "assignIpv6AddressOnCreation": rt::Input<bool>;
        availability_zone "availabilityZone": rt::Input<String>;
        availability_zone_id "availabilityZoneId": rt::Input<String>;
        cidr_block "cidrBlock": rt::Input<String>;
        customer_owned_ipv4_pool "customerOwnedIpv4Pool": rt::Input<String>;
        enable_dns64 "enableDns64": rt::Input<bool>;
        enable_lni_at_device_index "enableLniAtDeviceIndex": rt::Input<i64>;
        enable_resource_name_dns_a_record_on_launch "enableResourceNameDnsARecordOnLaunch": rt::Input<bool>;
        enable_resource_name_dns_aaaa_record_on_launch "enableResourceNameDnsAaaaRecordOnLaunch": rt::Input<bool>;
        ipv4_ipam_pool_id "ipv4IpamPoolId": rt::Input<String>;
        ipv4_netmask_length "ipv4NetmaskLength": rt::Input<i64>;
        ipv6_cidr_block "ipv6CidrBlock": rt::Input<String>;
        ipv6_ipam_pool_id "ipv6IpamPoolId": rt::Input<String>;
        ipv6_native "ipv6Native": rt::Input<bool>;
        ipv6_netmask_length "ipv6NetmaskLength": rt::Input<i64>;
        map_customer_owned_ip_on_launch "mapCustomerOwnedIpOnLaunch": rt::Input<bool>;
        map_public_ip_on_launch "mapPublicIpOnLaunch": rt::Input<bool>;
        outpost_arn "outpostArn": rt::Input<String>;
        private_dns_hostname_type_on_launch "privateDnsHostnameTypeOnLaunch": rt::Input<String>;
        region "region": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    Subnet [_1] crate::aws::PACKAGE, "aws:ec2/subnet:Subnet" secret [] replace []
    /// The outputs of a [`Subnet`].
    SubnetHandle {
        arn "arn": String;
        assign_ipv6_address_on_creation "assignIpv6AddressOnCreation": bool;
        availability_zone "availabilityZone": String;
        availability_zone_id "availabilityZoneId": String;
        cidr_block "cidrBlock": String;
        customer_owned_ipv4_pool "customerOwnedIpv4Pool": String;
        enable_dns64 "enableDns64": bool;
        enable_lni_at_device_index "enableLniAtDeviceIndex": i64;
        enable_resource_name_dns_a_record_on_launch "enableResourceNameDnsARecordOnLaunch": bool;
        enable_resource_name_dns_aaaa_record_on_launch "enableResourceNameDnsAaaaRecordOnLaunch": bool;
        ipv4_ipam_pool_id "ipv4IpamPoolId": String;
        ipv4_netmask_length "ipv4NetmaskLength": i64;
        ipv6_cidr_block "ipv6CidrBlock": String;
        ipv6_cidr_block_association_id "ipv6CidrBlockAssociationId": String;
        ipv6_ipam_pool_id "ipv6IpamPoolId": String;
        ipv6_native "ipv6Native": bool;
        ipv6_netmask_length "ipv6NetmaskLength": i64;
        map_customer_owned_ip_on_launch "mapCustomerOwnedIpOnLaunch": bool;
        map_public_ip_on_launch "mapPublicIpOnLaunch": bool;
        outpost_arn "outpostArn": String;
        owner_id "ownerId": String;
        private_dns_hostname_type_on_launch "privateDnsHostnameTypeOnLaunch": String;
        region "region": String;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        vpc_id "vpcId": String;
    }
}

rt::builder! {
    /// `aws:ec2/vpc:Vpc`
    Vpc [] preset {} required {} optional {
        assign_generated_ipv6_cidr_block "assignGeneratedIpv6CidrBlock": rt::Input<bool>;
        cidr_block "cidrBlock": rt::Input<String>;
        enable_dns_hostnames "enableDnsHostnames": rt::Input<bool>;
        enable_dns_support "enableDnsSupport": rt::Input<bool>;
        enable_network_address_usage_metrics "enableNetworkAddressUsageMetrics": rt::Input<bool>;
        instance_tenancy "instanceTenancy": rt::Input<String>;
        ipv4_ipam_pool_id "ipv4IpamPoolId": rt::Input<String>;
        ipv4_netmask_length "ipv4NetmaskLength": rt::Input<i64>;
        ipv6_cidr_block "ipv6CidrBlock": rt::Input<String>;
        ipv6_cidr_block_network_border_group "ipv6CidrBlockNetworkBorderGroup": rt::Input<String>;
        ipv6_ipam_pool_id "ipv6IpamPoolId": rt::Input<String>;
        ipv6_netmask_length "ipv6NetmaskLength": rt::Input<i64>;
        region "region": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    Vpc [] crate::aws::PACKAGE, "aws:ec2/vpc:Vpc" secret [] replace []
    /// The outputs of a [`Vpc`].
    VpcHandle {
        arn "arn": String;
        assign_generated_ipv6_cidr_block "assignGeneratedIpv6CidrBlock": bool;
        cidr_block "cidrBlock": String;
        default_network_acl_id "defaultNetworkAclId": String;
        default_route_table_id "defaultRouteTableId": String;
        default_security_group_id "defaultSecurityGroupId": String;
        dhcp_options_id "dhcpOptionsId": String;
        enable_dns_hostnames "enableDnsHostnames": bool;
        enable_dns_support "enableDnsSupport": bool;
        enable_network_address_usage_metrics "enableNetworkAddressUsageMetrics": bool;
        instance_tenancy "instanceTenancy": String;
        ipv4_ipam_pool_id "ipv4IpamPoolId": String;
        ipv4_netmask_length "ipv4NetmaskLength": i64;
        ipv6_association_id "ipv6AssociationId": String;
        ipv6_cidr_block "ipv6CidrBlock": String;
        ipv6_cidr_block_network_border_group "ipv6CidrBlockNetworkBorderGroup": String;
        ipv6_ipam_pool_id "ipv6IpamPoolId": String;
        ipv6_netmask_length "ipv6NetmaskLength": i64;
        main_route_table_id "mainRouteTableId": String;
        owner_id "ownerId": String;
        region "region": String;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
    }
}

rt::builder! {
    /// `aws:ec2/vpcEndpoint:VpcEndpoint`
    VpcEndpoint [_1 vpc_id] preset {} required {
        vpc_id "vpcId": rt::Input<String> => VpcEndpoint<rt::Set>;
    } optional {
        auto_accept "autoAccept": rt::Input<bool>;
        dns_options "dnsOptions": rt::Input<VpcEndpointDnsOptions>;
        ip_address_type "ipAddressType": rt::Input<String>;
        policy "policy": rt::Input<String>;
        private_dns_enabled "privateDnsEnabled": rt::Input<bool>;
        region "region": rt::Input<String>;
        resource_configuration_arn "resourceConfigurationArn": rt::Input<String>;
        route_table_ids "routeTableIds": rt::Input<Vec<String>>;
        security_group_ids "securityGroupIds": rt::Input<Vec<String>>;
        service_name "serviceName": rt::Input<String>;
        service_network_arn "serviceNetworkArn": rt::Input<String>;
        service_region "serviceRegion": rt::Input<String>;
        subnet_configurations "subnetConfigurations": rt::Input<Vec<VpcEndpointSubnetConfiguration>>;
        subnet_ids "subnetIds": rt::Input<Vec<String>>;
        tags "tags": rt::Input<rt::Map<String>>;
        vpc_endpoint_type "vpcEndpointType": rt::Input<String>;
    }
}
rt::resource! {
    VpcEndpoint [_1] crate::aws::PACKAGE, "aws:ec2/vpcEndpoint:VpcEndpoint" secret [] replace []
    /// The outputs of a [`VpcEndpoint`].
    VpcEndpointHandle {
        arn "arn": String;
        auto_accept "autoAccept": bool;
        cidr_blocks "cidrBlocks": Vec<String>;
        dns_entries "dnsEntries": Vec<VpcEndpointDnsEntry>;
        dns_options "dnsOptions": VpcEndpointDnsOptions;
        ip_address_type "ipAddressType": String;
        network_interface_ids "networkInterfaceIds": Vec<String>;
        owner_id "ownerId": String;
        policy "policy": String;
        prefix_list_id "prefixListId": String;
        private_dns_enabled "privateDnsEnabled": bool;
        region "region": String;
        requester_managed "requesterManaged": bool;
        resource_configuration_arn "resourceConfigurationArn": String;
        route_table_ids "routeTableIds": Vec<String>;
        security_group_ids "securityGroupIds": Vec<String>;
        service_name "serviceName": String;
        service_network_arn "serviceNetworkArn": String;
        service_region "serviceRegion": String;
        state "state": String;
        subnet_configurations "subnetConfigurations": Vec<VpcEndpointSubnetConfiguration>;
        subnet_ids "subnetIds": Vec<String>;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        vpc_endpoint_type "vpcEndpointType": String;
        vpc_id "vpcId": String;
    }
}

rt::builder! {
    /// `aws:ec2/DefaultSecurityGroupEgress:DefaultSecurityGroupEgress`
    DefaultSecurityGroupEgress [_1 from_port, _2 protocol, _3 to_port] preset {} required {
        from_port "fromPort": rt::Input<i64> => DefaultSecurityGroupEgress<rt::Set, _2, _3>;
        protocol "protocol": rt::Input<String> => DefaultSecurityGroupEgress<_1, rt::Set, _3>;
        to_port "toPort": rt::Input<i64> => DefaultSecurityGroupEgress<_1, _2, rt::Set>;
    } optional {
        cidr_blocks "cidrBlocks": rt::Input<Vec<String>>;
        description "description": rt::Input<String>;
        ipv6_cidr_blocks "ipv6CidrBlocks": rt::Input<Vec<String>>;
        prefix_list_ids "prefixListIds": rt::Input<Vec<String>>;
        security_groups "securityGroups": rt::Input<Vec<String>>;
        self_ "self": rt::Input<bool>;
    }
}
rt::object! { DefaultSecurityGroupEgress [_1, _2, _3] }
rt::view! {
    /// A [`DefaultSecurityGroupEgress`] that is known at deploy time.
    DefaultSecurityGroupEgressView of DefaultSecurityGroupEgress {
        cidr_blocks "cidrBlocks": Vec<String>;
        description "description": String;
        from_port "fromPort": i64;
        ipv6_cidr_blocks "ipv6CidrBlocks": Vec<String>;
        prefix_list_ids "prefixListIds": Vec<String>;
        protocol "protocol": String;
        security_groups "securityGroups": Vec<String>;
        self_ "self": bool;
        to_port "toPort": i64;
    }
}

rt::builder! {
    /// `aws:ec2/DefaultSecurityGroupIngress:DefaultSecurityGroupIngress`
    DefaultSecurityGroupIngress [_1 from_port, _2 protocol, _3 to_port] preset {} required {
        from_port "fromPort": rt::Input<i64> => DefaultSecurityGroupIngress<rt::Set, _2, _3>;
        protocol "protocol": rt::Input<String> => DefaultSecurityGroupIngress<_1, rt::Set, _3>;
        to_port "toPort": rt::Input<i64> => DefaultSecurityGroupIngress<_1, _2, rt::Set>;
    } optional {
        cidr_blocks "cidrBlocks": rt::Input<Vec<String>>;
        description "description": rt::Input<String>;
        ipv6_cidr_blocks "ipv6CidrBlocks": rt::Input<Vec<String>>;
        prefix_list_ids "prefixListIds": rt::Input<Vec<String>>;
        security_groups "securityGroups": rt::Input<Vec<String>>;
        self_ "self": rt::Input<bool>;
    }
}
rt::object! { DefaultSecurityGroupIngress [_1, _2, _3] }
rt::view! {
    /// A [`DefaultSecurityGroupIngress`] that is known at deploy time.
    DefaultSecurityGroupIngressView of DefaultSecurityGroupIngress {
        cidr_blocks "cidrBlocks": Vec<String>;
        description "description": String;
        from_port "fromPort": i64;
        ipv6_cidr_blocks "ipv6CidrBlocks": Vec<String>;
        prefix_list_ids "prefixListIds": Vec<String>;
        protocol "protocol": String;
        security_groups "securityGroups": Vec<String>;
        self_ "self": bool;
        to_port "toPort": i64;
    }
}

rt::builder! {
    /// `aws:ec2/FlowLogDestinationOptions:FlowLogDestinationOptions`
    FlowLogDestinationOptions [] preset {} required {} optional {
        file_format "fileFormat": rt::Input<String>;
        hive_compatible_partitions "hiveCompatiblePartitions": rt::Input<bool>;
        per_hour_partition "perHourPartition": rt::Input<bool>;
    }
}
rt::object! { FlowLogDestinationOptions [] }
rt::view! {
    /// A [`FlowLogDestinationOptions`] that is known at deploy time.
    FlowLogDestinationOptionsView of FlowLogDestinationOptions {
        file_format "fileFormat": String;
        hive_compatible_partitions "hiveCompatiblePartitions": bool;
        per_hour_partition "perHourPartition": bool;
    }
}

rt::builder! {
    /// `aws:ec2/FlowLogTagFieldSpecification:FlowLogTagFieldSpecification`
    FlowLogTagFieldSpecification [_1 resource_type, _2 tag_keys] preset {} required {
        resource_type "resourceType": rt::Input<String> => FlowLogTagFieldSpecification<rt::Set, _2>;
        tag_keys "tagKeys": rt::Input<Vec<String>> => FlowLogTagFieldSpecification<_1, rt::Set>;
    } optional {}
}
rt::object! { FlowLogTagFieldSpecification [_1, _2] }
rt::view! {
    /// A [`FlowLogTagFieldSpecification`] that is known at deploy time.
    FlowLogTagFieldSpecificationView of FlowLogTagFieldSpecification {
        resource_type "resourceType": String;
        tag_keys "tagKeys": Vec<String>;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateBlockDeviceMapping:LaunchTemplateBlockDeviceMapping`
    LaunchTemplateBlockDeviceMapping [] preset {} required {} optional {
        device_name "deviceName": rt::Input<String>;
        ebs "ebs": rt::Input<LaunchTemplateBlockDeviceMappingEbs>;
        no_device "noDevice": rt::Input<String>;
        virtual_name "virtualName": rt::Input<String>;
    }
}
rt::object! { LaunchTemplateBlockDeviceMapping [] }
rt::view! {
    /// A [`LaunchTemplateBlockDeviceMapping`] that is known at deploy time.
    LaunchTemplateBlockDeviceMappingView of LaunchTemplateBlockDeviceMapping {
        device_name "deviceName": String;
        ebs "ebs": LaunchTemplateBlockDeviceMappingEbs;
        no_device "noDevice": String;
        virtual_name "virtualName": String;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateBlockDeviceMappingEbs:LaunchTemplateBlockDeviceMappingEbs`
    LaunchTemplateBlockDeviceMappingEbs [] preset {} required {} optional {
        delete_on_termination "deleteOnTermination": rt::Input<String>;
        encrypted "encrypted": rt::Input<String>;
        iops "iops": rt::Input<i64>;
        kms_key_id "kmsKeyId": rt::Input<String>;
        snapshot_id "snapshotId": rt::Input<String>;
        throughput "throughput": rt::Input<i64>;
        volume_initialization_rate "volumeInitializationRate": rt::Input<i64>;
        volume_size "volumeSize": rt::Input<i64>;
        volume_type "volumeType": rt::Input<String>;
    }
}
rt::object! { LaunchTemplateBlockDeviceMappingEbs [] }
rt::view! {
    /// A [`LaunchTemplateBlockDeviceMappingEbs`] that is known at deploy time.
    LaunchTemplateBlockDeviceMappingEbsView of LaunchTemplateBlockDeviceMappingEbs {
        delete_on_termination "deleteOnTermination": String;
        encrypted "encrypted": String;
        iops "iops": i64;
        kms_key_id "kmsKeyId": String;
        snapshot_id "snapshotId": String;
        throughput "throughput": i64;
        volume_initialization_rate "volumeInitializationRate": i64;
        volume_size "volumeSize": i64;
        volume_type "volumeType": String;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateCapacityReservationSpecification:LaunchTemplateCapacityReservationSpecification`
    LaunchTemplateCapacityReservationSpecification [] preset {} required {} optional {
        capacity_reservation_preference "capacityReservationPreference": rt::Input<String>;
        capacity_reservation_target "capacityReservationTarget": rt::Input<LaunchTemplateCapacityReservationSpecificationCapacityReservationTarget>;
    }
}
rt::object! { LaunchTemplateCapacityReservationSpecification [] }
rt::view! {
    /// A [`LaunchTemplateCapacityReservationSpecification`] that is known at deploy time.
    LaunchTemplateCapacityReservationSpecificationView of LaunchTemplateCapacityReservationSpecification {
        capacity_reservation_preference "capacityReservationPreference": String;
        capacity_reservation_target "capacityReservationTarget": LaunchTemplateCapacityReservationSpecificationCapacityReservationTarget;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateCapacityReservationSpecificationCapacityReservationTarget:LaunchTemplateCapacityReservationSpecificationCapacityReservationTarget`
    LaunchTemplateCapacityReservationSpecificationCapacityReservationTarget [] preset {} required {} optional {
        capacity_reservation_id "capacityReservationId": rt::Input<String>;
        capacity_reservation_resource_group_arn "capacityReservationResourceGroupArn": rt::Input<String>;
    }
}
rt::object! { LaunchTemplateCapacityReservationSpecificationCapacityReservationTarget [] }
rt::view! {
    /// A [`LaunchTemplateCapacityReservationSpecificationCapacityReservationTarget`] that is known at deploy time.
    LaunchTemplateCapacityReservationSpecificationCapacityReservationTargetView of LaunchTemplateCapacityReservationSpecificationCapacityReservationTarget {
        capacity_reservation_id "capacityReservationId": String;
        capacity_reservation_resource_group_arn "capacityReservationResourceGroupArn": String;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateCpuOptions:LaunchTemplateCpuOptions`
    LaunchTemplateCpuOptions [] preset {} required {} optional {
        amd_sev_snp "amdSevSnp": rt::Input<String>;
        core_count "coreCount": rt::Input<i64>;
        nested_virtualization "nestedVirtualization": rt::Input<String>;
        threads_per_core "threadsPerCore": rt::Input<i64>;
    }
}
rt::object! { LaunchTemplateCpuOptions [] }
rt::view! {
    /// A [`LaunchTemplateCpuOptions`] that is known at deploy time.
    LaunchTemplateCpuOptionsView of LaunchTemplateCpuOptions {
        amd_sev_snp "amdSevSnp": String;
        core_count "coreCount": i64;
        nested_virtualization "nestedVirtualization": String;
        threads_per_core "threadsPerCore": i64;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateCreditSpecification:LaunchTemplateCreditSpecification`
    LaunchTemplateCreditSpecification [] preset {} required {} optional {
        cpu_credits "cpuCredits": rt::Input<String>;
    }
}
rt::object! { LaunchTemplateCreditSpecification [] }
rt::view! {
    /// A [`LaunchTemplateCreditSpecification`] that is known at deploy time.
    LaunchTemplateCreditSpecificationView of LaunchTemplateCreditSpecification {
        cpu_credits "cpuCredits": String;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateEnclaveOptions:LaunchTemplateEnclaveOptions`
    LaunchTemplateEnclaveOptions [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { LaunchTemplateEnclaveOptions [] }
rt::view! {
    /// A [`LaunchTemplateEnclaveOptions`] that is known at deploy time.
    LaunchTemplateEnclaveOptionsView of LaunchTemplateEnclaveOptions {
        enabled "enabled": bool;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateHibernationOptions:LaunchTemplateHibernationOptions`
    LaunchTemplateHibernationOptions [_1 configured] preset {} required {
        configured "configured": rt::Input<bool> => LaunchTemplateHibernationOptions<rt::Set>;
    } optional {}
}
rt::object! { LaunchTemplateHibernationOptions [_1] }
rt::view! {
    /// A [`LaunchTemplateHibernationOptions`] that is known at deploy time.
    LaunchTemplateHibernationOptionsView of LaunchTemplateHibernationOptions {
        configured "configured": bool;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateIamInstanceProfile:LaunchTemplateIamInstanceProfile`
    LaunchTemplateIamInstanceProfile [] preset {} required {} optional {
        arn "arn": rt::Input<String>;
        name "name": rt::Input<String>;
    }
}
rt::object! { LaunchTemplateIamInstanceProfile [] }
rt::view! {
    /// A [`LaunchTemplateIamInstanceProfile`] that is known at deploy time.
    LaunchTemplateIamInstanceProfileView of LaunchTemplateIamInstanceProfile {
        arn "arn": String;
        name "name": String;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateInstanceMarketOptions:LaunchTemplateInstanceMarketOptions`
    LaunchTemplateInstanceMarketOptions [] preset {} required {} optional {
        market_type "marketType": rt::Input<String>;
        spot_options "spotOptions": rt::Input<LaunchTemplateInstanceMarketOptionsSpotOptions>;
    }
}
rt::object! { LaunchTemplateInstanceMarketOptions [] }
rt::view! {
    /// A [`LaunchTemplateInstanceMarketOptions`] that is known at deploy time.
    LaunchTemplateInstanceMarketOptionsView of LaunchTemplateInstanceMarketOptions {
        market_type "marketType": String;
        spot_options "spotOptions": LaunchTemplateInstanceMarketOptionsSpotOptions;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateInstanceMarketOptionsSpotOptions:LaunchTemplateInstanceMarketOptionsSpotOptions`
    LaunchTemplateInstanceMarketOptionsSpotOptions [] preset {} required {} optional {
        block_duration_minutes "blockDurationMinutes": rt::Input<i64>;
        instance_interruption_behavior "instanceInterruptionBehavior": rt::Input<String>;
        max_price "maxPrice": rt::Input<String>;
        spot_instance_type "spotInstanceType": rt::Input<String>;
        valid_until "validUntil": rt::Input<String>;
    }
}
rt::object! { LaunchTemplateInstanceMarketOptionsSpotOptions [] }
rt::view! {
    /// A [`LaunchTemplateInstanceMarketOptionsSpotOptions`] that is known at deploy time.
    LaunchTemplateInstanceMarketOptionsSpotOptionsView of LaunchTemplateInstanceMarketOptionsSpotOptions {
        block_duration_minutes "blockDurationMinutes": i64;
        instance_interruption_behavior "instanceInterruptionBehavior": String;
        max_price "maxPrice": String;
        spot_instance_type "spotInstanceType": String;
        valid_until "validUntil": String;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateInstanceRequirements:LaunchTemplateInstanceRequirements`
    LaunchTemplateInstanceRequirements [_1 memory_mib, _2 vcpu_count] preset {} required {
        memory_mib "memoryMib": rt::Input<LaunchTemplateInstanceRequirementsMemoryMib> => LaunchTemplateInstanceRequirements<rt::Set, _2>;
        vcpu_count "vcpuCount": rt::Input<LaunchTemplateInstanceRequirementsVcpuCount> => LaunchTemplateInstanceRequirements<_1, rt::Set>;
    } optional {
        accelerator_count "acceleratorCount": rt::Input<LaunchTemplateInstanceRequirementsAcceleratorCount>;
        accelerator_manufacturers "acceleratorManufacturers": rt::Input<Vec<String>>;
        accelerator_names "acceleratorNames": rt::Input<Vec<String>>;
        accelerator_total_memory_mib "acceleratorTotalMemoryMib": rt::Input<LaunchTemplateInstanceRequirementsAcceleratorTotalMemoryMib>;
        accelerator_types "acceleratorTypes": rt::Input<Vec<String>>;
        allowed_instance_types "allowedInstanceTypes": rt::Input<Vec<String>>;
        bare_metal "bareMetal": rt::Input<String>;
        baseline_ebs_bandwidth_mbps "baselineEbsBandwidthMbps": rt::Input<LaunchTemplateInstanceRequirementsBaselineEbsBandwidthMbps>;
        burstable_performance "burstablePerformance": rt::Input<String>;
        cpu_manufacturers "cpuManufacturers": rt::Input<Vec<String>>;
        excluded_instance_types "excludedInstanceTypes": rt::Input<Vec<String>>;
        instance_generations "instanceGenerations": rt::Input<Vec<String>>;
        local_storage "localStorage": rt::Input<String>;
        local_storage_types "localStorageTypes": rt::Input<Vec<String>>;
        max_spot_price_as_percentage_of_optimal_on_demand_price "maxSpotPriceAsPercentageOfOptimalOnDemandPrice": rt::Input<i64>;
        memory_gib_per_vcpu "memoryGibPerVcpu": rt::Input<LaunchTemplateInstanceRequirementsMemoryGibPerVcpu>;
        network_bandwidth_gbps "networkBandwidthGbps": rt::Input<LaunchTemplateInstanceRequirementsNetworkBandwidthGbps>;
        network_interface_count "networkInterfaceCount": rt::Input<LaunchTemplateInstanceRequirementsNetworkInterfaceCount>;
        on_demand_max_price_percentage_over_lowest_price "onDemandMaxPricePercentageOverLowestPrice": rt::Input<i64>;
        require_hibernate_support "requireHibernateSupport": rt::Input<bool>;
        spot_max_price_percentage_over_lowest_price "spotMaxPricePercentageOverLowestPrice": rt::Input<i64>;
        total_local_storage_gb "totalLocalStorageGb": rt::Input<LaunchTemplateInstanceRequirementsTotalLocalStorageGb>;
    }
}
rt::object! { LaunchTemplateInstanceRequirements [_1, _2] }
rt::view! {
    /// A [`LaunchTemplateInstanceRequirements`] that is known at deploy time.
    LaunchTemplateInstanceRequirementsView of LaunchTemplateInstanceRequirements {
        accelerator_count "acceleratorCount": LaunchTemplateInstanceRequirementsAcceleratorCount;
        accelerator_manufacturers "acceleratorManufacturers": Vec<String>;
        accelerator_names "acceleratorNames": Vec<String>;
        accelerator_total_memory_mib "acceleratorTotalMemoryMib": LaunchTemplateInstanceRequirementsAcceleratorTotalMemoryMib;
        accelerator_types "acceleratorTypes": Vec<String>;
        allowed_instance_types "allowedInstanceTypes": Vec<String>;
        bare_metal "bareMetal": String;
        baseline_ebs_bandwidth_mbps "baselineEbsBandwidthMbps": LaunchTemplateInstanceRequirementsBaselineEbsBandwidthMbps;
        burstable_performance "burstablePerformance": String;
        cpu_manufacturers "cpuManufacturers": Vec<String>;
        excluded_instance_types "excludedInstanceTypes": Vec<String>;
        instance_generations "instanceGenerations": Vec<String>;
        local_storage "localStorage": String;
        local_storage_types "localStorageTypes": Vec<String>;
        max_spot_price_as_percentage_of_optimal_on_demand_price "maxSpotPriceAsPercentageOfOptimalOnDemandPrice": i64;
        memory_gib_per_vcpu "memoryGibPerVcpu": LaunchTemplateInstanceRequirementsMemoryGibPerVcpu;
        memory_mib "memoryMib": LaunchTemplateInstanceRequirementsMemoryMib;
        network_bandwidth_gbps "networkBandwidthGbps": LaunchTemplateInstanceRequirementsNetworkBandwidthGbps;
        network_interface_count "networkInterfaceCount": LaunchTemplateInstanceRequirementsNetworkInterfaceCount;
        on_demand_max_price_percentage_over_lowest_price "onDemandMaxPricePercentageOverLowestPrice": i64;
        require_hibernate_support "requireHibernateSupport": bool;
        spot_max_price_percentage_over_lowest_price "spotMaxPricePercentageOverLowestPrice": i64;
        total_local_storage_gb "totalLocalStorageGb": LaunchTemplateInstanceRequirementsTotalLocalStorageGb;
        vcpu_count "vcpuCount": LaunchTemplateInstanceRequirementsVcpuCount;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateInstanceRequirementsAcceleratorCount:LaunchTemplateInstanceRequirementsAcceleratorCount`
    LaunchTemplateInstanceRequirementsAcceleratorCount [] preset {} required {} optional {
        max "max": rt::Input<i64>;
        min "min": rt::Input<i64>;
    }
}
rt::object! { LaunchTemplateInstanceRequirementsAcceleratorCount [] }
rt::view! {
    /// A [`LaunchTemplateInstanceRequirementsAcceleratorCount`] that is known at deploy time.
    LaunchTemplateInstanceRequirementsAcceleratorCountView of LaunchTemplateInstanceRequirementsAcceleratorCount {
        max "max": i64;
        min "min": i64;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateInstanceRequirementsAcceleratorTotalMemoryMib:LaunchTemplateInstanceRequirementsAcceleratorTotalMemoryMib`
    LaunchTemplateInstanceRequirementsAcceleratorTotalMemoryMib [] preset {} required {} optional {
        max "max": rt::Input<i64>;
        min "min": rt::Input<i64>;
    }
}
rt::object! { LaunchTemplateInstanceRequirementsAcceleratorTotalMemoryMib [] }
rt::view! {
    /// A [`LaunchTemplateInstanceRequirementsAcceleratorTotalMemoryMib`] that is known at deploy time.
    LaunchTemplateInstanceRequirementsAcceleratorTotalMemoryMibView of LaunchTemplateInstanceRequirementsAcceleratorTotalMemoryMib {
        max "max": i64;
        min "min": i64;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateInstanceRequirementsBaselineEbsBandwidthMbps:LaunchTemplateInstanceRequirementsBaselineEbsBandwidthMbps`
    LaunchTemplateInstanceRequirementsBaselineEbsBandwidthMbps [] preset {} required {} optional {
        max "max": rt::Input<i64>;
        min "min": rt::Input<i64>;
    }
}
rt::object! { LaunchTemplateInstanceRequirementsBaselineEbsBandwidthMbps [] }
rt::view! {
    /// A [`LaunchTemplateInstanceRequirementsBaselineEbsBandwidthMbps`] that is known at deploy time.
    LaunchTemplateInstanceRequirementsBaselineEbsBandwidthMbpsView of LaunchTemplateInstanceRequirementsBaselineEbsBandwidthMbps {
        max "max": i64;
        min "min": i64;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateInstanceRequirementsMemoryGibPerVcpu:LaunchTemplateInstanceRequirementsMemoryGibPerVcpu`
    LaunchTemplateInstanceRequirementsMemoryGibPerVcpu [] preset {} required {} optional {
        max "max": rt::Input<f64>;
        min "min": rt::Input<f64>;
    }
}
rt::object! { LaunchTemplateInstanceRequirementsMemoryGibPerVcpu [] }
rt::view! {
    /// A [`LaunchTemplateInstanceRequirementsMemoryGibPerVcpu`] that is known at deploy time.
    LaunchTemplateInstanceRequirementsMemoryGibPerVcpuView of LaunchTemplateInstanceRequirementsMemoryGibPerVcpu {
        max "max": f64;
        min "min": f64;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateInstanceRequirementsMemoryMib:LaunchTemplateInstanceRequirementsMemoryMib`
    LaunchTemplateInstanceRequirementsMemoryMib [_1 min] preset {} required {
        min "min": rt::Input<i64> => LaunchTemplateInstanceRequirementsMemoryMib<rt::Set>;
    } optional {
        max "max": rt::Input<i64>;
    }
}
rt::object! { LaunchTemplateInstanceRequirementsMemoryMib [_1] }
rt::view! {
    /// A [`LaunchTemplateInstanceRequirementsMemoryMib`] that is known at deploy time.
    LaunchTemplateInstanceRequirementsMemoryMibView of LaunchTemplateInstanceRequirementsMemoryMib {
        max "max": i64;
        min "min": i64;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateInstanceRequirementsNetworkBandwidthGbps:LaunchTemplateInstanceRequirementsNetworkBandwidthGbps`
    LaunchTemplateInstanceRequirementsNetworkBandwidthGbps [] preset {} required {} optional {
        max "max": rt::Input<f64>;
        min "min": rt::Input<f64>;
    }
}
rt::object! { LaunchTemplateInstanceRequirementsNetworkBandwidthGbps [] }
rt::view! {
    /// A [`LaunchTemplateInstanceRequirementsNetworkBandwidthGbps`] that is known at deploy time.
    LaunchTemplateInstanceRequirementsNetworkBandwidthGbpsView of LaunchTemplateInstanceRequirementsNetworkBandwidthGbps {
        max "max": f64;
        min "min": f64;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateInstanceRequirementsNetworkInterfaceCount:LaunchTemplateInstanceRequirementsNetworkInterfaceCount`
    LaunchTemplateInstanceRequirementsNetworkInterfaceCount [] preset {} required {} optional {
        max "max": rt::Input<i64>;
        min "min": rt::Input<i64>;
    }
}
rt::object! { LaunchTemplateInstanceRequirementsNetworkInterfaceCount [] }
rt::view! {
    /// A [`LaunchTemplateInstanceRequirementsNetworkInterfaceCount`] that is known at deploy time.
    LaunchTemplateInstanceRequirementsNetworkInterfaceCountView of LaunchTemplateInstanceRequirementsNetworkInterfaceCount {
        max "max": i64;
        min "min": i64;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateInstanceRequirementsTotalLocalStorageGb:LaunchTemplateInstanceRequirementsTotalLocalStorageGb`
    LaunchTemplateInstanceRequirementsTotalLocalStorageGb [] preset {} required {} optional {
        max "max": rt::Input<f64>;
        min "min": rt::Input<f64>;
    }
}
rt::object! { LaunchTemplateInstanceRequirementsTotalLocalStorageGb [] }
rt::view! {
    /// A [`LaunchTemplateInstanceRequirementsTotalLocalStorageGb`] that is known at deploy time.
    LaunchTemplateInstanceRequirementsTotalLocalStorageGbView of LaunchTemplateInstanceRequirementsTotalLocalStorageGb {
        max "max": f64;
        min "min": f64;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateInstanceRequirementsVcpuCount:LaunchTemplateInstanceRequirementsVcpuCount`
    LaunchTemplateInstanceRequirementsVcpuCount [_1 min] preset {} required {
        min "min": rt::Input<i64> => LaunchTemplateInstanceRequirementsVcpuCount<rt::Set>;
    } optional {
        max "max": rt::Input<i64>;
    }
}
rt::object! { LaunchTemplateInstanceRequirementsVcpuCount [_1] }
rt::view! {
    /// A [`LaunchTemplateInstanceRequirementsVcpuCount`] that is known at deploy time.
    LaunchTemplateInstanceRequirementsVcpuCountView of LaunchTemplateInstanceRequirementsVcpuCount {
        max "max": i64;
        min "min": i64;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateLicenseSpecification:LaunchTemplateLicenseSpecification`
    LaunchTemplateLicenseSpecification [_1 license_configuration_arn] preset {} required {
        license_configuration_arn "licenseConfigurationArn": rt::Input<String> => LaunchTemplateLicenseSpecification<rt::Set>;
    } optional {}
}
rt::object! { LaunchTemplateLicenseSpecification [_1] }
rt::view! {
    /// A [`LaunchTemplateLicenseSpecification`] that is known at deploy time.
    LaunchTemplateLicenseSpecificationView of LaunchTemplateLicenseSpecification {
        license_configuration_arn "licenseConfigurationArn": String;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateMaintenanceOptions:LaunchTemplateMaintenanceOptions`
    LaunchTemplateMaintenanceOptions [] preset {} required {} optional {
        auto_recovery "autoRecovery": rt::Input<String>;
    }
}
rt::object! { LaunchTemplateMaintenanceOptions [] }
rt::view! {
    /// A [`LaunchTemplateMaintenanceOptions`] that is known at deploy time.
    LaunchTemplateMaintenanceOptionsView of LaunchTemplateMaintenanceOptions {
        auto_recovery "autoRecovery": String;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateMetadataOptions:LaunchTemplateMetadataOptions`
    LaunchTemplateMetadataOptions [] preset {} required {} optional {
        http_endpoint "httpEndpoint": rt::Input<String>;
        http_protocol_ipv6 "httpProtocolIpv6": rt::Input<String>;
        http_put_response_hop_limit "httpPutResponseHopLimit": rt::Input<i64>;
        http_tokens "httpTokens": rt::Input<String>;
        instance_metadata_tags "instanceMetadataTags": rt::Input<String>;
    }
}
rt::object! { LaunchTemplateMetadataOptions [] }
rt::view! {
    /// A [`LaunchTemplateMetadataOptions`] that is known at deploy time.
    LaunchTemplateMetadataOptionsView of LaunchTemplateMetadataOptions {
        http_endpoint "httpEndpoint": String;
        http_protocol_ipv6 "httpProtocolIpv6": String;
        http_put_response_hop_limit "httpPutResponseHopLimit": i64;
        http_tokens "httpTokens": String;
        instance_metadata_tags "instanceMetadataTags": String;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateMonitoring:LaunchTemplateMonitoring`
    LaunchTemplateMonitoring [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { LaunchTemplateMonitoring [] }
rt::view! {
    /// A [`LaunchTemplateMonitoring`] that is known at deploy time.
    LaunchTemplateMonitoringView of LaunchTemplateMonitoring {
        enabled "enabled": bool;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateNetworkInterface:LaunchTemplateNetworkInterface`
    LaunchTemplateNetworkInterface [] preset {} required {} optional {
        associate_carrier_ip_address "associateCarrierIpAddress": rt::Input<String>;
        associate_public_ip_address "associatePublicIpAddress": rt::Input<String>;
        connection_tracking_specification "connectionTrackingSpecification": rt::Input<LaunchTemplateNetworkInterfaceConnectionTrackingSpecification>;
        delete_on_termination "deleteOnTermination": rt::Input<String>;
        description "description": rt::Input<String>;
        device_index "deviceIndex": rt::Input<i64>;
        ena_queue_count "enaQueueCount": rt::Input<i64>;
        ena_srd_specification "enaSrdSpecification": rt::Input<LaunchTemplateNetworkInterfaceEnaSrdSpecification>;
        interface_type "interfaceType": rt::Input<String>;
        ipv4_address_count "ipv4AddressCount": rt::Input<i64>;
        ipv4_addresses "ipv4Addresses": rt::Input<Vec<String>>;
        ipv4_prefix_count "ipv4PrefixCount": rt::Input<i64>;
        ipv4_prefixes "ipv4Prefixes": rt::Input<Vec<String>>;
        ipv6_address_count "ipv6AddressCount": rt::Input<i64>;
        ipv6_addresses "ipv6Addresses": rt::Input<Vec<String>>;
        ipv6_prefix_count "ipv6PrefixCount": rt::Input<i64>;
        ipv6_prefixes "ipv6Prefixes": rt::Input<Vec<String>>;
        network_card_index "networkCardIndex": rt::Input<i64>;
        network_interface_id "networkInterfaceId": rt::Input<String>;
        primary_ipv6 "primaryIpv6": rt::Input<String>;
        private_ip_address "privateIpAddress": rt::Input<String>;
        security_groups "securityGroups": rt::Input<Vec<String>>;
        subnet_id "subnetId": rt::Input<String>;
    }
}
rt::object! { LaunchTemplateNetworkInterface [] }
rt::view! {
    /// A [`LaunchTemplateNetworkInterface`] that is known at deploy time.
    LaunchTemplateNetworkInterfaceView of LaunchTemplateNetworkInterface {
        associate_carrier_ip_address "associateCarrierIpAddress": String;
        associate_public_ip_address "associatePublicIpAddress": String;
        connection_tracking_specification "connectionTrackingSpecification": LaunchTemplateNetworkInterfaceConnectionTrackingSpecification;
        delete_on_termination "deleteOnTermination": String;
        description "description": String;
        device_index "deviceIndex": i64;
        ena_queue_count "enaQueueCount": i64;
        ena_srd_specification "enaSrdSpecification": LaunchTemplateNetworkInterfaceEnaSrdSpecification;
        interface_type "interfaceType": String;
        ipv4_address_count "ipv4AddressCount": i64;
        ipv4_addresses "ipv4Addresses": Vec<String>;
        ipv4_prefix_count "ipv4PrefixCount": i64;
        ipv4_prefixes "ipv4Prefixes": Vec<String>;
        ipv6_address_count "ipv6AddressCount": i64;
        ipv6_addresses "ipv6Addresses": Vec<String>;
        ipv6_prefix_count "ipv6PrefixCount": i64;
        ipv6_prefixes "ipv6Prefixes": Vec<String>;
        network_card_index "networkCardIndex": i64;
        network_interface_id "networkInterfaceId": String;
        primary_ipv6 "primaryIpv6": String;
        private_ip_address "privateIpAddress": String;
        security_groups "securityGroups": Vec<String>;
        subnet_id "subnetId": String;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateNetworkInterfaceConnectionTrackingSpecification:LaunchTemplateNetworkInterfaceConnectionTrackingSpecification`
    LaunchTemplateNetworkInterfaceConnectionTrackingSpecification [] preset {} required {} optional {
        tcp_established_timeout "tcpEstablishedTimeout": rt::Input<i64>;
        udp_stream_timeout "udpStreamTimeout": rt::Input<i64>;
        udp_timeout "udpTimeout": rt::Input<i64>;
    }
}
rt::object! { LaunchTemplateNetworkInterfaceConnectionTrackingSpecification [] }
rt::view! {
    /// A [`LaunchTemplateNetworkInterfaceConnectionTrackingSpecification`] that is known at deploy time.
    LaunchTemplateNetworkInterfaceConnectionTrackingSpecificationView of LaunchTemplateNetworkInterfaceConnectionTrackingSpecification {
        tcp_established_timeout "tcpEstablishedTimeout": i64;
        udp_stream_timeout "udpStreamTimeout": i64;
        udp_timeout "udpTimeout": i64;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateNetworkInterfaceEnaSrdSpecification:LaunchTemplateNetworkInterfaceEnaSrdSpecification`
    LaunchTemplateNetworkInterfaceEnaSrdSpecification [] preset {} required {} optional {
        ena_srd_enabled "enaSrdEnabled": rt::Input<bool>;
        ena_srd_udp_specification "enaSrdUdpSpecification": rt::Input<LaunchTemplateNetworkInterfaceEnaSrdSpecificationEnaSrdUdpSpecification>;
    }
}
rt::object! { LaunchTemplateNetworkInterfaceEnaSrdSpecification [] }
rt::view! {
    /// A [`LaunchTemplateNetworkInterfaceEnaSrdSpecification`] that is known at deploy time.
    LaunchTemplateNetworkInterfaceEnaSrdSpecificationView of LaunchTemplateNetworkInterfaceEnaSrdSpecification {
        ena_srd_enabled "enaSrdEnabled": bool;
        ena_srd_udp_specification "enaSrdUdpSpecification": LaunchTemplateNetworkInterfaceEnaSrdSpecificationEnaSrdUdpSpecification;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateNetworkInterfaceEnaSrdSpecificationEnaSrdUdpSpecification:LaunchTemplateNetworkInterfaceEnaSrdSpecificationEnaSrdUdpSpecification`
    LaunchTemplateNetworkInterfaceEnaSrdSpecificationEnaSrdUdpSpecification [] preset {} required {} optional {
        ena_srd_udp_enabled "enaSrdUdpEnabled": rt::Input<bool>;
    }
}
rt::object! { LaunchTemplateNetworkInterfaceEnaSrdSpecificationEnaSrdUdpSpecification [] }
rt::view! {
    /// A [`LaunchTemplateNetworkInterfaceEnaSrdSpecificationEnaSrdUdpSpecification`] that is known at deploy time.
    LaunchTemplateNetworkInterfaceEnaSrdSpecificationEnaSrdUdpSpecificationView of LaunchTemplateNetworkInterfaceEnaSrdSpecificationEnaSrdUdpSpecification {
        ena_srd_udp_enabled "enaSrdUdpEnabled": bool;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateNetworkPerformanceOptions:LaunchTemplateNetworkPerformanceOptions`
    LaunchTemplateNetworkPerformanceOptions [] preset {} required {} optional {
        bandwidth_weighting "bandwidthWeighting": rt::Input<String>;
    }
}
rt::object! { LaunchTemplateNetworkPerformanceOptions [] }
rt::view! {
    /// A [`LaunchTemplateNetworkPerformanceOptions`] that is known at deploy time.
    LaunchTemplateNetworkPerformanceOptionsView of LaunchTemplateNetworkPerformanceOptions {
        bandwidth_weighting "bandwidthWeighting": String;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplatePlacement:LaunchTemplatePlacement`
    LaunchTemplatePlacement [] preset {} required {} optional {
        affinity "affinity": rt::Input<String>;
        availability_zone "availabilityZone": rt::Input<String>;
        group_id "groupId": rt::Input<String>;
        group_name "groupName": rt::Input<String>;
        host_id "hostId": rt::Input<String>;
        host_resource_group_arn "hostResourceGroupArn": rt::Input<String>;
        partition_number "partitionNumber": rt::Input<i64>;
        spread_domain "spreadDomain": rt::Input<String>;
        tenancy "tenancy": rt::Input<String>;
    }
}
rt::object! { LaunchTemplatePlacement [] }
rt::view! {
    /// A [`LaunchTemplatePlacement`] that is known at deploy time.
    LaunchTemplatePlacementView of LaunchTemplatePlacement {
        affinity "affinity": String;
        availability_zone "availabilityZone": String;
        group_id "groupId": String;
        group_name "groupName": String;
        host_id "hostId": String;
        host_resource_group_arn "hostResourceGroupArn": String;
        partition_number "partitionNumber": i64;
        spread_domain "spreadDomain": String;
        tenancy "tenancy": String;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplatePrivateDnsNameOptions:LaunchTemplatePrivateDnsNameOptions`
    LaunchTemplatePrivateDnsNameOptions [] preset {} required {} optional {
        enable_resource_name_dns_a_record "enableResourceNameDnsARecord": rt::Input<bool>;
        enable_resource_name_dns_aaaa_record "enableResourceNameDnsAaaaRecord": rt::Input<bool>;
        hostname_type "hostnameType": rt::Input<String>;
    }
}
rt::object! { LaunchTemplatePrivateDnsNameOptions [] }
rt::view! {
    /// A [`LaunchTemplatePrivateDnsNameOptions`] that is known at deploy time.
    LaunchTemplatePrivateDnsNameOptionsView of LaunchTemplatePrivateDnsNameOptions {
        enable_resource_name_dns_a_record "enableResourceNameDnsARecord": bool;
        enable_resource_name_dns_aaaa_record "enableResourceNameDnsAaaaRecord": bool;
        hostname_type "hostnameType": String;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateSecondaryInterface:LaunchTemplateSecondaryInterface`
    LaunchTemplateSecondaryInterface [] preset {} required {} optional {
        delete_on_termination "deleteOnTermination": rt::Input<bool>;
        device_index "deviceIndex": rt::Input<i64>;
        interface_type "interfaceType": rt::Input<String>;
        network_card_index "networkCardIndex": rt::Input<i64>;
        private_ip_address_count "privateIpAddressCount": rt::Input<i64>;
        private_ip_addresses "privateIpAddresses": rt::Input<Vec<String>>;
        secondary_subnet_id "secondarySubnetId": rt::Input<String>;
    }
}
rt::object! { LaunchTemplateSecondaryInterface [] }
rt::view! {
    /// A [`LaunchTemplateSecondaryInterface`] that is known at deploy time.
    LaunchTemplateSecondaryInterfaceView of LaunchTemplateSecondaryInterface {
        delete_on_termination "deleteOnTermination": bool;
        device_index "deviceIndex": i64;
        interface_type "interfaceType": String;
        network_card_index "networkCardIndex": i64;
        private_ip_address_count "privateIpAddressCount": i64;
        private_ip_addresses "privateIpAddresses": Vec<String>;
        secondary_subnet_id "secondarySubnetId": String;
    }
}

rt::builder! {
    /// `aws:ec2/LaunchTemplateTagSpecification:LaunchTemplateTagSpecification`
    LaunchTemplateTagSpecification [] preset {} required {} optional {
        resource_type "resourceType": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::object! { LaunchTemplateTagSpecification [] }
rt::view! {
    /// A [`LaunchTemplateTagSpecification`] that is known at deploy time.
    LaunchTemplateTagSpecificationView of LaunchTemplateTagSpecification {
        resource_type "resourceType": String;
        tags "tags": rt::Map<String>;
    }
}

rt::builder! {
    /// `aws:ec2/NatGatewayAvailabilityZoneAddress:NatGatewayAvailabilityZoneAddress`
    NatGatewayAvailabilityZoneAddress [] preset {} required {} optional {
        allocation_ids "allocationIds": rt::Input<Vec<String>>;
        availability_zone "availabilityZone": rt::Input<String>;
        availability_zone_id "availabilityZoneId": rt::Input<String>;
    }
}
rt::object! { NatGatewayAvailabilityZoneAddress [] }
rt::view! {
    /// A [`NatGatewayAvailabilityZoneAddress`] that is known at deploy time.
    NatGatewayAvailabilityZoneAddressView of NatGatewayAvailabilityZoneAddress {
        allocation_ids "allocationIds": Vec<String>;
        availability_zone "availabilityZone": String;
        availability_zone_id "availabilityZoneId": String;
    }
}

/// `aws:ec2/NatGatewayRegionalNatGatewayAddress:NatGatewayRegionalNatGatewayAddress`
pub enum NatGatewayRegionalNatGatewayAddress {}
rt::view! {
    /// A [`NatGatewayRegionalNatGatewayAddress`] that is known at deploy time.
    NatGatewayRegionalNatGatewayAddressView of NatGatewayRegionalNatGatewayAddress {
        allocation_id "allocationId": String;
        association_id "associationId": String;
        availability_zone "availabilityZone": String;
        availability_zone_id "availabilityZoneId": String;
        network_interface_id "networkInterfaceId": String;
        public_ip "publicIp": String;
        status "status": String;
    }
}

rt::builder! {
    /// `aws:ec2/RouteTableRoute:RouteTableRoute`
    RouteTableRoute [] preset {} required {} optional {
        carrier_gateway_id "carrierGatewayId": rt::Input<String>;
        cidr_block "cidrBlock": rt::Input<String>;
        core_network_arn "coreNetworkArn": rt::Input<String>;
        destination_prefix_list_id "destinationPrefixListId": rt::Input<String>;
        egress_only_gateway_id "egressOnlyGatewayId": rt::Input<String>;
        gateway_id "gatewayId": rt::Input<String>;
        ipv6_cidr_block "ipv6CidrBlock": rt::Input<String>;
        local_gateway_id "localGatewayId": rt::Input<String>;
        nat_gateway_id "natGatewayId": rt::Input<String>;
        network_interface_id "networkInterfaceId": rt::Input<String>;
        odb_network_arn "odbNetworkArn": rt::Input<String>;
        transit_gateway_id "transitGatewayId": rt::Input<String>;
        vpc_endpoint_id "vpcEndpointId": rt::Input<String>;
        vpc_peering_connection_id "vpcPeeringConnectionId": rt::Input<String>;
    }
}
rt::object! { RouteTableRoute [] }
rt::view! {
    /// A [`RouteTableRoute`] that is known at deploy time.
    RouteTableRouteView of RouteTableRoute {
        carrier_gateway_id "carrierGatewayId": String;
        cidr_block "cidrBlock": String;
        core_network_arn "coreNetworkArn": String;
        destination_prefix_list_id "destinationPrefixListId": String;
        egress_only_gateway_id "egressOnlyGatewayId": String;
        gateway_id "gatewayId": String;
        ipv6_cidr_block "ipv6CidrBlock": String;
        local_gateway_id "localGatewayId": String;
        nat_gateway_id "natGatewayId": String;
        network_interface_id "networkInterfaceId": String;
        odb_network_arn "odbNetworkArn": String;
        transit_gateway_id "transitGatewayId": String;
        vpc_endpoint_id "vpcEndpointId": String;
        vpc_peering_connection_id "vpcPeeringConnectionId": String;
    }
}

rt::builder! {
    /// `aws:ec2/SecurityGroupEgress:SecurityGroupEgress`
    SecurityGroupEgress [_1 from_port, _2 protocol, _3 to_port] preset {} required {
        from_port "fromPort": rt::Input<i64> => SecurityGroupEgress<rt::Set, _2, _3>;
        protocol "protocol": rt::Input<String> => SecurityGroupEgress<_1, rt::Set, _3>;
        to_port "toPort": rt::Input<i64> => SecurityGroupEgress<_1, _2, rt::Set>;
    } optional {
        cidr_blocks "cidrBlocks": rt::Input<Vec<String>>;
        description "description": rt::Input<String>;
        ipv6_cidr_blocks "ipv6CidrBlocks": rt::Input<Vec<String>>;
        prefix_list_ids "prefixListIds": rt::Input<Vec<String>>;
        security_groups "securityGroups": rt::Input<Vec<String>>;
        self_ "self": rt::Input<bool>;
    }
}
rt::object! { SecurityGroupEgress [_1, _2, _3] }
rt::view! {
    /// A [`SecurityGroupEgress`] that is known at deploy time.
    SecurityGroupEgressView of SecurityGroupEgress {
        cidr_blocks "cidrBlocks": Vec<String>;
        description "description": String;
        from_port "fromPort": i64;
        ipv6_cidr_blocks "ipv6CidrBlocks": Vec<String>;
        prefix_list_ids "prefixListIds": Vec<String>;
        protocol "protocol": String;
        security_groups "securityGroups": Vec<String>;
        self_ "self": bool;
        to_port "toPort": i64;
    }
}

rt::builder! {
    /// `aws:ec2/SecurityGroupIngress:SecurityGroupIngress`
    SecurityGroupIngress [_1 from_port, _2 protocol, _3 to_port] preset {} required {
        from_port "fromPort": rt::Input<i64> => SecurityGroupIngress<rt::Set, _2, _3>;
        protocol "protocol": rt::Input<String> => SecurityGroupIngress<_1, rt::Set, _3>;
        to_port "toPort": rt::Input<i64> => SecurityGroupIngress<_1, _2, rt::Set>;
    } optional {
        cidr_blocks "cidrBlocks": rt::Input<Vec<String>>;
        description "description": rt::Input<String>;
        ipv6_cidr_blocks "ipv6CidrBlocks": rt::Input<Vec<String>>;
        prefix_list_ids "prefixListIds": rt::Input<Vec<String>>;
        security_groups "securityGroups": rt::Input<Vec<String>>;
        self_ "self": rt::Input<bool>;
    }
}
rt::object! { SecurityGroupIngress [_1, _2, _3] }
rt::view! {
    /// A [`SecurityGroupIngress`] that is known at deploy time.
    SecurityGroupIngressView of SecurityGroupIngress {
        cidr_blocks "cidrBlocks": Vec<String>;
        description "description": String;
        from_port "fromPort": i64;
        ipv6_cidr_blocks "ipv6CidrBlocks": Vec<String>;
        prefix_list_ids "prefixListIds": Vec<String>;
        protocol "protocol": String;
        security_groups "securityGroups": Vec<String>;
        self_ "self": bool;
        to_port "toPort": i64;
    }
}

/// `aws:ec2/VpcEndpointDnsEntry:VpcEndpointDnsEntry`
pub enum VpcEndpointDnsEntry {}
rt::view! {
    /// A [`VpcEndpointDnsEntry`] that is known at deploy time.
    VpcEndpointDnsEntryView of VpcEndpointDnsEntry {
        dns_name "dnsName": String;
        hosted_zone_id "hostedZoneId": String;
    }
}

rt::builder! {
    /// `aws:ec2/VpcEndpointDnsOptions:VpcEndpointDnsOptions`
    VpcEndpointDnsOptions [] preset {} required {} optional {
        dns_record_ip_type "dnsRecordIpType": rt::Input<String>;
        private_dns_only_for_inbound_resolver_endpoint "privateDnsOnlyForInboundResolverEndpoint": rt::Input<bool>;
        private_dns_preference "privateDnsPreference": rt::Input<String>;
        private_dns_specified_domains "privateDnsSpecifiedDomains": rt::Input<Vec<String>>;
    }
}
rt::object! { VpcEndpointDnsOptions [] }
rt::view! {
    /// A [`VpcEndpointDnsOptions`] that is known at deploy time.
    VpcEndpointDnsOptionsView of VpcEndpointDnsOptions {
        dns_record_ip_type "dnsRecordIpType": String;
        private_dns_only_for_inbound_resolver_endpoint "privateDnsOnlyForInboundResolverEndpoint": bool;
        private_dns_preference "privateDnsPreference": String;
        private_dns_specified_domains "privateDnsSpecifiedDomains": Vec<String>;
    }
}

rt::builder! {
    /// `aws:ec2/VpcEndpointSubnetConfiguration:VpcEndpointSubnetConfiguration`
    VpcEndpointSubnetConfiguration [] preset {} required {} optional {
        ipv4 "ipv4": rt::Input<String>;
        ipv6 "ipv6": rt::Input<String>;
        subnet_id "subnetId": rt::Input<String>;
    }
}
rt::object! { VpcEndpointSubnetConfiguration [] }
rt::view! {
    /// A [`VpcEndpointSubnetConfiguration`] that is known at deploy time.
    VpcEndpointSubnetConfigurationView of VpcEndpointSubnetConfiguration {
        ipv4 "ipv4": String;
        ipv6 "ipv6": String;
        subnet_id "subnetId": String;
    }
}
