// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `containerregistry` of the `azure-native` provider.

use ::utils::binding as rt;

rt::missing! { i_p_address_or_range name resource_group_name sku }

rt::builder! {
    /// `azure-native:containerregistry:Registry`
    Registry [_1 resource_group_name, _2 sku] preset {
        "adminUserEnabled" = false;
        "anonymousPullEnabled" = false;
        "networkRuleBypassOptions" = "AzureServices";
        "publicNetworkAccess" = "Enabled";
        "zoneRedundancy" = "Disabled";
    } required {
        resource_group_name "resourceGroupName": rt::Input<String> => Registry<rt::Set, _2>;
        sku "sku": rt::Input<Sku> => Registry<_1, rt::Set>;
    } optional {
        admin_user_enabled "adminUserEnabled": rt::Input<bool>;
        anonymous_pull_enabled "anonymousPullEnabled": rt::Input<bool>;
        data_endpoint_enabled "dataEndpointEnabled": rt::Input<bool>;
        encryption "encryption": rt::Input<EncryptionProperty>;
        identity "identity": rt::Input<IdentityProperties>;
        location "location": rt::Input<String>;
        network_rule_bypass_options<_W> "networkRuleBypassOptions": rt::Fits<rt::OneOf<(String, NetworkRuleBypassOptions)>, _W>;
        network_rule_set "networkRuleSet": rt::Input<NetworkRuleSet>;
        policies "policies": rt::Input<Policies>;
        public_network_access<_W> "publicNetworkAccess": rt::Fits<rt::OneOf<(String, PublicNetworkAccess)>, _W>;
        registry_name "registryName": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
        zone_redundancy<_W> "zoneRedundancy": rt::Fits<rt::OneOf<(String, ZoneRedundancy)>, _W>;
    }
}
rt::resource! {
    Registry [_1, _2] crate::azure_native::PACKAGE, "azure-native:containerregistry:Registry" secret [] replace []
    /// The outputs of a [`Registry`].
    RegistryHandle {
        admin_user_enabled "adminUserEnabled": bool;
        anonymous_pull_enabled "anonymousPullEnabled": bool;
        azure_api_version "azureApiVersion": String;
        creation_date "creationDate": String;
        data_endpoint_enabled "dataEndpointEnabled": bool;
        data_endpoint_host_names "dataEndpointHostNames": Vec<String>;
        encryption "encryption": EncryptionPropertyResponse;
        identity "identity": IdentityPropertiesResponse;
        location "location": String;
        login_server "loginServer": String;
        name "name": String;
        network_rule_bypass_options "networkRuleBypassOptions": String;
        network_rule_set "networkRuleSet": NetworkRuleSetResponse;
        policies "policies": PoliciesResponse;
        private_endpoint_connections "privateEndpointConnections": Vec<PrivateEndpointConnectionResponse>;
        provisioning_state "provisioningState": String;
        public_network_access "publicNetworkAccess": String;
        sku "sku": SkuResponse;
        status "status": StatusResponse;
        system_data "systemData": SystemDataResponse;
        tags "tags": rt::Map<String>;
        r#type "type": String;
        zone_redundancy "zoneRedundancy": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerregistry:Action`
    Action: String {
        Allow = "Allow",
    }
}

rt::builder! {
    /// `azure-native:containerregistry:AzureADAuthenticationAsArmPolicy`
    AzureADAuthenticationAsArmPolicy [] preset {
        "status" = "enabled";
    } required {} optional {
        status<_W> "status": rt::Fits<rt::OneOf<(String, AzureADAuthenticationAsArmPolicyStatus)>, _W>;
    }
}
rt::object! { AzureADAuthenticationAsArmPolicy [] }

/// `azure-native:containerregistry:AzureADAuthenticationAsArmPolicyResponse`
pub enum AzureADAuthenticationAsArmPolicyResponse {}
rt::view! {
    /// A [`AzureADAuthenticationAsArmPolicyResponse`] that is known at deploy time.
    AzureADAuthenticationAsArmPolicyResponseView of AzureADAuthenticationAsArmPolicyResponse {
        status "status": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerregistry:AzureADAuthenticationAsArmPolicyStatus`
    AzureADAuthenticationAsArmPolicyStatus: String {
        Enabled = "enabled",
        Disabled = "disabled",
    }
}

rt::enumeration! {
    /// `azure-native:containerregistry:DefaultAction`
    DefaultAction: String {
        Allow = "Allow",
        Deny = "Deny",
    }
}

rt::builder! {
    /// `azure-native:containerregistry:EncryptionProperty`
    EncryptionProperty [] preset {} required {} optional {
        key_vault_properties "keyVaultProperties": rt::Input<KeyVaultProperties>;
        status<_W> "status": rt::Fits<rt::OneOf<(String, EncryptionStatus)>, _W>;
    }
}
rt::object! { EncryptionProperty [] }

/// `azure-native:containerregistry:EncryptionPropertyResponse`
pub enum EncryptionPropertyResponse {}
rt::view! {
    /// A [`EncryptionPropertyResponse`] that is known at deploy time.
    EncryptionPropertyResponseView of EncryptionPropertyResponse {
        key_vault_properties "keyVaultProperties": KeyVaultPropertiesResponse;
        status "status": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerregistry:EncryptionStatus`
    EncryptionStatus: String {
        Enabled = "enabled",
        Disabled = "disabled",
    }
}

rt::builder! {
    /// `azure-native:containerregistry:ExportPolicy`
    ExportPolicy [] preset {
        "status" = "enabled";
    } required {} optional {
        status<_W> "status": rt::Fits<rt::OneOf<(String, ExportPolicyStatus)>, _W>;
    }
}
rt::object! { ExportPolicy [] }

/// `azure-native:containerregistry:ExportPolicyResponse`
pub enum ExportPolicyResponse {}
rt::view! {
    /// A [`ExportPolicyResponse`] that is known at deploy time.
    ExportPolicyResponseView of ExportPolicyResponse {
        status "status": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerregistry:ExportPolicyStatus`
    ExportPolicyStatus: String {
        Enabled = "enabled",
        Disabled = "disabled",
    }
}

rt::builder! {
    /// `azure-native:containerregistry:IPRule`
    IPRule [_1 i_p_address_or_range] preset {
        "action" = "Allow";
    } required {
        i_p_address_or_range "iPAddressOrRange": rt::Input<String> => IPRule<rt::Set>;
    } optional {
        action<_W> "action": rt::Fits<rt::OneOf<(String, Action)>, _W>;
    }
}
rt::object! { IPRule [_1] }

/// `azure-native:containerregistry:IPRuleResponse`
pub enum IPRuleResponse {}
rt::view! {
    /// A [`IPRuleResponse`] that is known at deploy time.
    IPRuleResponseView of IPRuleResponse {
        action "action": String;
        i_p_address_or_range "iPAddressOrRange": String;
    }
}

rt::builder! {
    /// `azure-native:containerregistry:IdentityProperties`
    IdentityProperties [] preset {} required {} optional {
        principal_id "principalId": rt::Input<String>;
        tenant_id "tenantId": rt::Input<String>;
        r#type "type": rt::Input<ResourceIdentityType>;
        user_assigned_identities "userAssignedIdentities": rt::Input<rt::Map<UserIdentityProperties>>;
    }
}
rt::object! { IdentityProperties [] }

/// `azure-native:containerregistry:IdentityPropertiesResponse`
pub enum IdentityPropertiesResponse {}
rt::view! {
    /// A [`IdentityPropertiesResponse`] that is known at deploy time.
    IdentityPropertiesResponseView of IdentityPropertiesResponse {
        principal_id "principalId": String;
        tenant_id "tenantId": String;
        r#type "type": String;
        user_assigned_identities "userAssignedIdentities": rt::Map<UserIdentityPropertiesResponse>;
    }
}

rt::builder! {
    /// `azure-native:containerregistry:KeyVaultProperties`
    KeyVaultProperties [] preset {} required {} optional {
        identity "identity": rt::Input<String>;
        key_identifier "keyIdentifier": rt::Input<String>;
    }
}
rt::object! { KeyVaultProperties [] }

/// `azure-native:containerregistry:KeyVaultPropertiesResponse`
pub enum KeyVaultPropertiesResponse {}
rt::view! {
    /// A [`KeyVaultPropertiesResponse`] that is known at deploy time.
    KeyVaultPropertiesResponseView of KeyVaultPropertiesResponse {
        identity "identity": String;
        key_identifier "keyIdentifier": String;
        key_rotation_enabled "keyRotationEnabled": bool;
        last_key_rotation_timestamp "lastKeyRotationTimestamp": String;
        versioned_key_identifier "versionedKeyIdentifier": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerregistry:NetworkRuleBypassOptions`
    NetworkRuleBypassOptions: String {
        AzureServices = "AzureServices",
        None = "None",
    }
}

rt::builder! {
    /// `azure-native:containerregistry:NetworkRuleSet`
    NetworkRuleSet [] preset {
        "defaultAction" = "Allow";
    } required {} optional {
        default_action<_W> "defaultAction": rt::Fits<rt::OneOf<(String, DefaultAction)>, _W>;
        ip_rules "ipRules": rt::Input<Vec<IPRule>>;
    }
}
rt::object! { NetworkRuleSet [] }

/// `azure-native:containerregistry:NetworkRuleSetResponse`
pub enum NetworkRuleSetResponse {}
rt::view! {
    /// A [`NetworkRuleSetResponse`] that is known at deploy time.
    NetworkRuleSetResponseView of NetworkRuleSetResponse {
        default_action "defaultAction": String;
        ip_rules "ipRules": Vec<IPRuleResponse>;
    }
}

rt::builder! {
    /// `azure-native:containerregistry:Policies`
    Policies [] preset {} required {} optional {
        azure_ad_authentication_as_arm_policy "azureADAuthenticationAsArmPolicy": rt::Input<AzureADAuthenticationAsArmPolicy>;
        export_policy "exportPolicy": rt::Input<ExportPolicy>;
        quarantine_policy "quarantinePolicy": rt::Input<QuarantinePolicy>;
        retention_policy "retentionPolicy": rt::Input<RetentionPolicy>;
        soft_delete_policy "softDeletePolicy": rt::Input<SoftDeletePolicy>;
        trust_policy "trustPolicy": rt::Input<TrustPolicy>;
    }
}
rt::object! { Policies [] }

/// `azure-native:containerregistry:PoliciesResponse`
pub enum PoliciesResponse {}
rt::view! {
    /// A [`PoliciesResponse`] that is known at deploy time.
    PoliciesResponseView of PoliciesResponse {
        azure_ad_authentication_as_arm_policy "azureADAuthenticationAsArmPolicy": AzureADAuthenticationAsArmPolicyResponse;
        export_policy "exportPolicy": ExportPolicyResponse;
        quarantine_policy "quarantinePolicy": QuarantinePolicyResponse;
        retention_policy "retentionPolicy": RetentionPolicyResponse;
        soft_delete_policy "softDeletePolicy": SoftDeletePolicyResponse;
        trust_policy "trustPolicy": TrustPolicyResponse;
    }
}

rt::enumeration! {
    /// `azure-native:containerregistry:PolicyStatus`
    PolicyStatus: String {
        Enabled = "enabled",
        Disabled = "disabled",
    }
}

/// `azure-native:containerregistry:PrivateEndpointConnectionResponse`
pub enum PrivateEndpointConnectionResponse {}
rt::view! {
    /// A [`PrivateEndpointConnectionResponse`] that is known at deploy time.
    PrivateEndpointConnectionResponseView of PrivateEndpointConnectionResponse {
        id "id": String;
        name "name": String;
        private_endpoint "privateEndpoint": PrivateEndpointResponse;
        private_link_service_connection_state "privateLinkServiceConnectionState": PrivateLinkServiceConnectionStateResponse;
        provisioning_state "provisioningState": String;
        system_data "systemData": SystemDataResponse;
        r#type "type": String;
    }
}

/// `azure-native:containerregistry:PrivateEndpointResponse`
pub enum PrivateEndpointResponse {}
rt::view! {
    /// A [`PrivateEndpointResponse`] that is known at deploy time.
    PrivateEndpointResponseView of PrivateEndpointResponse {
        id "id": String;
    }
}

/// `azure-native:containerregistry:PrivateLinkServiceConnectionStateResponse`
pub enum PrivateLinkServiceConnectionStateResponse {}
rt::view! {
    /// A [`PrivateLinkServiceConnectionStateResponse`] that is known at deploy time.
    PrivateLinkServiceConnectionStateResponseView of PrivateLinkServiceConnectionStateResponse {
        actions_required "actionsRequired": String;
        description "description": String;
        status "status": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerregistry:PublicNetworkAccess`
    PublicNetworkAccess: String {
        Enabled = "Enabled",
        Disabled = "Disabled",
    }
}

rt::builder! {
    /// `azure-native:containerregistry:QuarantinePolicy`
    QuarantinePolicy [] preset {
        "status" = "disabled";
    } required {} optional {
        status<_W> "status": rt::Fits<rt::OneOf<(String, PolicyStatus)>, _W>;
    }
}
rt::object! { QuarantinePolicy [] }

/// `azure-native:containerregistry:QuarantinePolicyResponse`
pub enum QuarantinePolicyResponse {}
rt::view! {
    /// A [`QuarantinePolicyResponse`] that is known at deploy time.
    QuarantinePolicyResponseView of QuarantinePolicyResponse {
        status "status": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerregistry:ResourceIdentityType`
    ResourceIdentityType: String {
        SystemAssigned = "SystemAssigned",
        UserAssigned = "UserAssigned",
        SystemAssignedUserAssigned = "SystemAssigned, UserAssigned",
        None = "None",
    }
}

rt::builder! {
    /// `azure-native:containerregistry:RetentionPolicy`
    RetentionPolicy [] preset {
        "days" = 7_i64;
        "status" = "disabled";
    } required {} optional {
        days "days": rt::Input<i64>;
        status<_W> "status": rt::Fits<rt::OneOf<(String, PolicyStatus)>, _W>;
    }
}
rt::object! { RetentionPolicy [] }

/// `azure-native:containerregistry:RetentionPolicyResponse`
pub enum RetentionPolicyResponse {}
rt::view! {
    /// A [`RetentionPolicyResponse`] that is known at deploy time.
    RetentionPolicyResponseView of RetentionPolicyResponse {
        days "days": i64;
        last_updated_time "lastUpdatedTime": String;
        status "status": String;
    }
}

rt::builder! {
    /// `azure-native:containerregistry:Sku`
    Sku [_1 name] preset {} required {
        name<_W> "name": rt::Fits<rt::OneOf<(String, SkuName)>, _W> => Sku<rt::Set>;
    } optional {}
}
rt::object! { Sku [_1] }

rt::enumeration! {
    /// `azure-native:containerregistry:SkuName`
    SkuName: String {
        Classic = "Classic",
        Basic = "Basic",
        Standard = "Standard",
        Premium = "Premium",
    }
}

/// `azure-native:containerregistry:SkuResponse`
pub enum SkuResponse {}
rt::view! {
    /// A [`SkuResponse`] that is known at deploy time.
    SkuResponseView of SkuResponse {
        name "name": String;
        tier "tier": String;
    }
}

rt::builder! {
    /// `azure-native:containerregistry:SoftDeletePolicy`
    SoftDeletePolicy [] preset {
        "retentionDays" = 7_i64;
        "status" = "disabled";
    } required {} optional {
        retention_days "retentionDays": rt::Input<i64>;
        status<_W> "status": rt::Fits<rt::OneOf<(String, PolicyStatus)>, _W>;
    }
}
rt::object! { SoftDeletePolicy [] }

/// `azure-native:containerregistry:SoftDeletePolicyResponse`
pub enum SoftDeletePolicyResponse {}
rt::view! {
    /// A [`SoftDeletePolicyResponse`] that is known at deploy time.
    SoftDeletePolicyResponseView of SoftDeletePolicyResponse {
        last_updated_time "lastUpdatedTime": String;
        retention_days "retentionDays": i64;
        status "status": String;
    }
}

/// `azure-native:containerregistry:StatusResponse`
pub enum StatusResponse {}
rt::view! {
    /// A [`StatusResponse`] that is known at deploy time.
    StatusResponseView of StatusResponse {
        display_status "displayStatus": String;
        message "message": String;
        timestamp "timestamp": String;
    }
}

/// `azure-native:containerregistry:SystemDataResponse`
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

rt::builder! {
    /// `azure-native:containerregistry:TrustPolicy`
    TrustPolicy [] preset {
        "status" = "disabled";
        "type" = "Notary";
    } required {} optional {
        status<_W> "status": rt::Fits<rt::OneOf<(String, PolicyStatus)>, _W>;
        r#type<_W> "type": rt::Fits<rt::OneOf<(String, TrustPolicyType)>, _W>;
    }
}
rt::object! { TrustPolicy [] }

/// `azure-native:containerregistry:TrustPolicyResponse`
pub enum TrustPolicyResponse {}
rt::view! {
    /// A [`TrustPolicyResponse`] that is known at deploy time.
    TrustPolicyResponseView of TrustPolicyResponse {
        status "status": String;
        r#type "type": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerregistry:TrustPolicyType`
    TrustPolicyType: String {
        Notary = "Notary",
    }
}

rt::builder! {
    /// `azure-native:containerregistry:UserIdentityProperties`
    UserIdentityProperties [] preset {} required {} optional {
        client_id "clientId": rt::Input<String>;
        principal_id "principalId": rt::Input<String>;
    }
}
rt::object! { UserIdentityProperties [] }

/// `azure-native:containerregistry:UserIdentityPropertiesResponse`
pub enum UserIdentityPropertiesResponse {}
rt::view! {
    /// A [`UserIdentityPropertiesResponse`] that is known at deploy time.
    UserIdentityPropertiesResponseView of UserIdentityPropertiesResponse {
        client_id "clientId": String;
        principal_id "principalId": String;
    }
}

rt::enumeration! {
    /// `azure-native:containerregistry:ZoneRedundancy`
    ZoneRedundancy: String {
        Enabled = "Enabled",
        Disabled = "Disabled",
    }
}
