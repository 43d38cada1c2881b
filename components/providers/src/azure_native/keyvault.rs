// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `keyvault` of the `azure-native` provider.

use ::utils::binding as rt;

rt::missing! { family id name object_id permissions properties resource_group_name sku tenant_id value vault_name }

rt::builder! {
    /// `azure-native:keyvault:Key`
    Key [_1 properties, _2 resource_group_name, _3 vault_name] preset {} required {
        properties "properties": rt::Input<KeyProperties> => Key<rt::Set, _2, _3>;
        resource_group_name "resourceGroupName": rt::Input<String> => Key<_1, rt::Set, _3>;
        vault_name "vaultName": rt::Input<String> => Key<_1, _2, rt::Set>;
    } optional {
        key_name "keyName": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    Key [_1, _2, _3] crate::azure_native::PACKAGE, "azure-native:keyvault:Key" secret [] replace []
    /// The outputs of a [`Key`].
    KeyHandle {
        attributes "attributes": KeyAttributesResponse;
        azure_api_version "azureApiVersion": String;
        curve_name "curveName": String;
        key_ops "keyOps": Vec<String>;
        key_size "keySize": i64;
        key_uri "keyUri": String;
        key_uri_with_version "keyUriWithVersion": String;
        kty "kty": String;
        location "location": String;
        name "name": String;
        release_policy "releasePolicy": KeyReleasePolicyResponse;
        rotation_policy "rotationPolicy": RotationPolicyResponse;
        tags "tags": rt::Map<String>;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:keyvault:Vault`
    Vault [_1 properties, _2 resource_group_name] preset {} required {
        properties "properties": rt::Input<VaultProperties> => Vault<rt::Set, _2>;
        resource_group_name "resourceGroupName": rt::Input<String> => Vault<_1, rt::Set>;
    } optional {
        location "location": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
        vault_name "vaultName": rt::Input<String>;
    }
}
rt::resource! {
    Vault [_1, _2] crate::azure_native::PACKAGE, "azure-native:keyvault:Vault" secret [] replace []
    /// The outputs of a [`Vault`].
    VaultHandle {
        azure_api_version "azureApiVersion": String;
        location "location": String;
        name "name": String;
        properties "properties": VaultPropertiesResponse;
        system_data "systemData": SystemDataResponse;
        tags "tags": rt::Map<String>;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:keyvault:AccessPolicyEntry`
    AccessPolicyEntry [_1 object_id, _2 permissions, _3 tenant_id] preset {} required {
        object_id "objectId": rt::Input<String> => AccessPolicyEntry<rt::Set, _2, _3>;
        permissions "permissions": rt::Input<Permissions> => AccessPolicyEntry<_1, rt::Set, _3>;
        tenant_id "tenantId": rt::Input<String> => AccessPolicyEntry<_1, _2, rt::Set>;
    } optional {
        application_id "applicationId": rt::Input<String>;
    }
}
rt::object! { AccessPolicyEntry [_1, _2, _3] }

/// `azure-native:keyvault:AccessPolicyEntryResponse`
pub enum AccessPolicyEntryResponse {}
rt::view! {
    /// A [`AccessPolicyEntryResponse`] that is known at deploy time.
    AccessPolicyEntryResponseView of AccessPolicyEntryResponse {
        application_id "applicationId": String;
        object_id "objectId": String;
        permissions "permissions": PermissionsResponse;
        tenant_id "tenantId": String;
    }
}

rt::builder! {
    /// `azure-native:keyvault:Action`
    Action [] preset {} required {} optional {
        r#type "type": rt::Input<KeyRotationPolicyActionType>;
    }
}
rt::object! { Action [] }

/// `azure-native:keyvault:ActionResponse`
pub enum ActionResponse {}
rt::view! {
    /// A [`ActionResponse`] that is known at deploy time.
    ActionResponseView of ActionResponse {
        r#type "type": String;
    }
}

rt::enumeration! {
    /// `azure-native:keyvault:CertificatePermissions`
    CertificatePermissions: String {
        All = "all",
        Get = "get",
        List = "list",
        Delete = "delete",
        Create = "create",
        Import = "import",
        Update = "update",
        Managecontacts = "managecontacts",
        Getissuers = "getissuers",
        Listissuers = "listissuers",
        Setissuers = "setissuers",
        Deleteissuers = "deleteissuers",
        Manageissuers = "manageissuers",
        Recover = "recover",
        Purge = "purge",
        Backup = "backup",
        Restore = "restore",
    }
}

rt::enumeration! {
    /// `azure-native:keyvault:CreateMode`
    CreateMode: String {
        Recover = "recover",
        Default = "default",
    }
}

rt::builder! {
    /// `azure-native:keyvault:IPRule`
    IPRule [_1 value] preset {} required {
        value "value": rt::Input<String> => IPRule<rt::Set>;
    } optional {}
}
rt::object! { IPRule [_1] }

/// `azure-native:keyvault:IPRuleResponse`
pub enum IPRuleResponse {}
rt::view! {
    /// A [`IPRuleResponse`] that is known at deploy time.
    IPRuleResponseView of IPRuleResponse {
        value "value": String;
    }
}

rt::enumeration! {
    /// `azure-native:keyvault:JsonWebKeyCurveName`
    JsonWebKeyCurveName: String {
        P256 = "P-256",
        P384 = "P-384",
        P521 = "P-521",
        P256k = "P-256K",
    }
}

rt::enumeration! {
    /// `azure-native:keyvault:JsonWebKeyOperation`
    JsonWebKeyOperation: String {
        Encrypt = "encrypt",
        Decrypt = "decrypt",
        Sign = "sign",
        Verify = "verify",
        WrapKey = "wrapKey",
        UnwrapKey = "unwrapKey",
        Import = "import",
        Release = "release",
    }
}

rt::enumeration! {
    /// `azure-native:keyvault:JsonWebKeyType`
    JsonWebKeyType: String {
        Ec = "EC",
        EcHsm = "EC-HSM",
        Rsa = "RSA",
        RsaHsm = "RSA-HSM",
    }
}

rt::builder! {
    /// `azure-native:keyvault:KeyAttributes`
    KeyAttributes [] preset {
        "exportable" = false;
    } required {} optional {
        enabled "enabled": rt::Input<bool>;
        expires "expires": rt::Input<f64>;
        exportable "exportable": rt::Input<bool>;
        not_before "notBefore": rt::Input<f64>;
    }
}
rt::object! { KeyAttributes [] }

/// `azure-native:keyvault:KeyAttributesResponse`
pub enum KeyAttributesResponse {}
rt::view! {
    /// A [`KeyAttributesResponse`] that is known at deploy time.
    KeyAttributesResponseView of KeyAttributesResponse {
        created "created": f64;
        enabled "enabled": bool;
        expires "expires": f64;
        exportable "exportable": bool;
        not_before "notBefore": f64;
        recovery_level "recoveryLevel": String;
        updated "updated": f64;
    }
}

rt::enumeration! {
    /// `azure-native:keyvault:KeyPermissions`
    KeyPermissions: String {
        All = "all",
        Encrypt = "encrypt",
        Decrypt = "decrypt",
        WrapKey = "wrapKey",
        UnwrapKey = "unwrapKey",
        Sign = "sign",
        Verify = "verify",
        Get = "get",
        List = "list",
        Create = "create",
        Update = "update",
        Import = "import",
        Delete = "delete",
        Backup = "backup",
        Restore = "restore",
        Recover = "recover",
        Purge = "purge",
        Release = "release",
        Rotate = "rotate",
        Getrotationpolicy = "getrotationpolicy",
        Setrotationpolicy = "setrotationpolicy",
    }
}

rt::builder! {
    /// `azure-native:keyvault:KeyProperties`
    KeyProperties [] preset {} required {} optional {
        attributes "attributes": rt::Input<KeyAttributes>;
        curve_name<_W> "curveName": rt::Fits<rt::OneOf<(String, JsonWebKeyCurveName)>, _W>;
        key_ops<_W> "keyOps": rt::Fits<Vec<rt::OneOf<(String, JsonWebKeyOperation)>>, _W>;
        key_size "keySize": rt::Input<i64>;
        kty<_W> "kty": rt::Fits<rt::OneOf<(String, JsonWebKeyType)>, _W>;
        release_policy "releasePolicy": rt::Input<KeyReleasePolicy>;
        rotation_policy "rotationPolicy": rt::Input<RotationPolicy>;
    }
}
rt::object! { KeyProperties [] }

rt::builder! {
    /// `azure-native:keyvault:KeyReleasePolicy`
    KeyReleasePolicy [] preset {
        "contentType" = "application/json; charset=utf-8";
    } required {} optional {
        content_type "contentType": rt::Input<String>;
        data "data": rt::Input<String>;
    }
}
rt::object! { KeyReleasePolicy [] }

/// `azure-native:keyvault:KeyReleasePolicyResponse`
pub enum KeyReleasePolicyResponse {}
rt::view! {
    /// A [`KeyReleasePolicyResponse`] that is known at deploy time.
    KeyReleasePolicyResponseView of KeyReleasePolicyResponse {
        content_type "contentType": String;
        data "data": String;
    }
}

rt::enumeration! {
    /// `azure-native:keyvault:KeyRotationPolicyActionType`
    KeyRotationPolicyActionType: String {
        Rotate = "rotate",
        Notify = "notify",
    }
}

rt::builder! {
    /// `azure-native:keyvault:KeyRotationPolicyAttributes`
    KeyRotationPolicyAttributes [] preset {} required {} optional {
        expiry_time "expiryTime": rt::Input<String>;
    }
}
rt::object! { KeyRotationPolicyAttributes [] }

/// `azure-native:keyvault:KeyRotationPolicyAttributesResponse`
pub enum KeyRotationPolicyAttributesResponse {}
rt::view! {
    /// A [`KeyRotationPolicyAttributesResponse`] that is known at deploy time.
    KeyRotationPolicyAttributesResponseView of KeyRotationPolicyAttributesResponse {
        created "created": f64;
        expiry_time "expiryTime": String;
        updated "updated": f64;
    }
}

rt::builder! {
    /// `azure-native:keyvault:LifetimeAction`
    LifetimeAction [] preset {} required {} optional {
        action "action": rt::Input<Action>;
        trigger "trigger": rt::Input<Trigger>;
    }
}
rt::object! { LifetimeAction [] }

/// `azure-native:keyvault:LifetimeActionResponse`
pub enum LifetimeActionResponse {}
rt::view! {
    /// A [`LifetimeActionResponse`] that is known at deploy time.
    LifetimeActionResponseView of LifetimeActionResponse {
        action "action": ActionResponse;
        trigger "trigger": TriggerResponse;
    }
}

rt::enumeration! {
    /// `azure-native:keyvault:NetworkRuleAction`
    NetworkRuleAction: String {
        Allow = "Allow",
        Deny = "Deny",
    }
}

rt::enumeration! {
    /// `azure-native:keyvault:NetworkRuleBypassOptions`
    NetworkRuleBypassOptions: String {
        AzureServices = "AzureServices",
        None = "None",
    }
}

rt::builder! {
    /// `azure-native:keyvault:NetworkRuleSet`
    NetworkRuleSet [] preset {} required {} optional {
        bypass<_W> "bypass": rt::Fits<rt::OneOf<(String, NetworkRuleBypassOptions)>, _W>;
        default_action<_W> "defaultAction": rt::Fits<rt::OneOf<(String, NetworkRuleAction)>, _W>;
        ip_rules "ipRules": rt::Input<Vec<IPRule>>;
        virtual_network_rules "virtualNetworkRules": rt::Input<Vec<VirtualNetworkRule>>;
    }
}
rt::object! { NetworkRuleSet [] }

/// `azure-native:keyvault:NetworkRuleSetResponse`
pub enum NetworkRuleSetResponse {}
rt::view! {
    /// A [`NetworkRuleSetResponse`] that is known at deploy time.
    NetworkRuleSetResponseView of NetworkRuleSetResponse {
        bypass "bypass": String;
        default_action "defaultAction": String;
        ip_rules "ipRules": Vec<IPRuleResponse>;
        virtual_network_rules "virtualNetworkRules": Vec<VirtualNetworkRuleResponse>;
    }
}

rt::builder! {
    /// `azure-native:keyvault:Permissions`
    Permissions [] preset {} required {} optional {
        certificates<_W> "certificates": rt::Fits<Vec<rt::OneOf<(String, CertificatePermissions)>>, _W>;
        keys<_W> "keys": rt::Fits<Vec<rt::OneOf<(String, KeyPermissions)>>, _W>;
        secrets<_W> "secrets": rt::Fits<Vec<rt::OneOf<(String, SecretPermissions)>>, _W>;
        storage<_W> "storage": rt::Fits<Vec<rt::OneOf<(String, StoragePermissions)>>, _W>;
    }
}
rt::object! { Permissions [] }

/// `azure-native:keyvault:PermissionsResponse`
pub enum PermissionsResponse {}
rt::view! {
    /// A [`PermissionsResponse`] that is known at deploy time.
    PermissionsResponseView of PermissionsResponse {
        certificates "certificates": Vec<String>;
        keys "keys": Vec<String>;
        secrets "secrets": Vec<String>;
        storage "storage": Vec<String>;
    }
}

/// `azure-native:keyvault:PrivateEndpointConnectionItemResponse`
pub enum PrivateEndpointConnectionItemResponse {}
rt::view! {
    /// A [`PrivateEndpointConnectionItemResponse`] that is known at deploy time.
    PrivateEndpointConnectionItemResponseView of PrivateEndpointConnectionItemResponse {
        etag "etag": String;
        id "id": String;
        private_endpoint "privateEndpoint": PrivateEndpointResponse;
        private_link_service_connection_state "privateLinkServiceConnectionState": PrivateLinkServiceConnectionStateResponse;
        provisioning_state "provisioningState": String;
    }
}

/// `azure-native:keyvault:PrivateEndpointResponse`
pub enum PrivateEndpointResponse {}
rt::view! {
    /// A [`PrivateEndpointResponse`] that is known at deploy time.
    PrivateEndpointResponseView of PrivateEndpointResponse {
        id "id": String;
    }
}

/// `azure-native:keyvault:PrivateLinkServiceConnectionStateResponse`
pub enum PrivateLinkServiceConnectionStateResponse {}
rt::view! {
    /// A [`PrivateLinkServiceConnectionStateResponse`] that is known at deploy time.
    PrivateLinkServiceConnectionStateResponseView of PrivateLinkServiceConnectionStateResponse {
        actions_required "actionsRequired": String;
        description "description": String;
        status "status": String;
    }
}

rt::builder! {
    /// `azure-native:keyvault:RotationPolicy`
    RotationPolicy [] preset {} required {} optional {
        attributes "attributes": rt::Input<KeyRotationPolicyAttributes>;
        lifetime_actions "lifetimeActions": rt::Input<Vec<LifetimeAction>>;
    }
}
rt::object! { RotationPolicy [] }

/// `azure-native:keyvault:RotationPolicyResponse`
pub enum RotationPolicyResponse {}
rt::view! {
    /// A [`RotationPolicyResponse`] that is known at deploy time.
    RotationPolicyResponseView of RotationPolicyResponse {
        attributes "attributes": KeyRotationPolicyAttributesResponse;
        lifetime_actions "lifetimeActions": Vec<LifetimeActionResponse>;
    }
}

rt::enumeration! {
    /// `azure-native:keyvault:SecretPermissions`
    SecretPermissions: String {
        All = "all",
        Get = "get",
        List = "list",
        Set = "set",
        Delete = "delete",
        Backup = "backup",
        Restore = "restore",
        Recover = "recover",
        Purge = "purge",
    }
}

rt::builder! {
    /// `azure-native:keyvault:Sku`
    Sku [_1 family, _2 name] preset {} required {
        family<_W> "family": rt::Fits<rt::OneOf<(String, SkuFamily)>, _W> => Sku<rt::Set, _2>;
        name "name": rt::Input<SkuName> => Sku<_1, rt::Set>;
    } optional {}
}
rt::object! { Sku [_1, _2] }

rt::enumeration! {
    /// `azure-native:keyvault:SkuFamily`
    SkuFamily: String {
        A = "A",
    }
}

rt::enumeration! {
    /// `azure-native:keyvault:SkuName`
    SkuName: String {
        Standard = "standard",
        Premium = "premium",
    }
}

/// `azure-native:keyvault:SkuResponse`
pub enum SkuResponse {}
rt::view! {
    /// A [`SkuResponse`] that is known at deploy time.
    SkuResponseView of SkuResponse {
        family "family": String;
        name "name": String;
    }
}

rt::enumeration! {
    /// `azure-native:keyvault:StoragePermissions`
    StoragePermissions: String {
        All = "all",
        Get = "get",
        List = "list",
        Delete = "delete",
        Set = "set",
        Update = "update",
        Regeneratekey = "regeneratekey",
        Recover = "recover",
        Purge = "purge",
        Backup = "backup",
        Restore = "restore",
        Setsas = "setsas",
        Listsas = "listsas",
        Getsas = "getsas",
        Deletesas = "deletesas",
    }
}

/// `azure-native:keyvault:SystemDataResponse`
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
    /// `azure-native:keyvault:Trigger`
    Trigger [] preset {} required {} optional {
        time_after_create "timeAfterCreate": rt::Input<String>;
        time_before_expiry "timeBeforeExpiry": rt::Input<String>;
    }
}
rt::object! { Trigger [] }

/// `azure-native:keyvault:TriggerResponse`
pub enum TriggerResponse {}
rt::view! {
    /// A [`TriggerResponse`] that is known at deploy time.
    TriggerResponseView of TriggerResponse {
        time_after_create "timeAfterCreate": String;
        time_before_expiry "timeBeforeExpiry": String;
    }
}

rt::builder! {
    /// `azure-native:keyvault:VaultProperties`
    VaultProperties [_1 sku, _2 tenant_id] preset {
        "enableRbacAuthorization" = false;
        "enableSoftDelete" = true;
        "enabledForDeployment" = false;
        "enabledForDiskEncryption" = false;
        "enabledForTemplateDeployment" = false;
        "publicNetworkAccess" = "enabled";
        "softDeleteRetentionInDays" = 90_i64;
    } required {
        sku "sku": rt::Input<Sku> => VaultProperties<rt::Set, _2>;
        tenant_id "tenantId": rt::Input<String> => VaultProperties<_1, rt::Set>;
    } optional {
        access_policies "accessPolicies": rt::Input<Vec<AccessPolicyEntry>>;
        create_mode "createMode": rt::Input<CreateMode>;
        enable_purge_protection "enablePurgeProtection": rt::Input<bool>;
        enable_rbac_authorization "enableRbacAuthorization": rt::Input<bool>;
        enable_soft_delete "enableSoftDelete": rt::Input<bool>;
        enabled_for_deployment "enabledForDeployment": rt::Input<bool>;
        enabled_for_disk_encryption "enabledForDiskEncryption": rt::Input<bool>;
        enabled_for_template_deployment "enabledForTemplateDeployment": rt::Input<bool>;
        network_acls "networkAcls": rt::Input<NetworkRuleSet>;
        public_network_access "publicNetworkAccess": rt::Input<String>;
        soft_delete_retention_in_days "softDeleteRetentionInDays": rt::Input<i64>;
    }
}
rt::object! { VaultProperties [_1, _2] }

/// `azure-native:keyvault:VaultPropertiesResponse`
pub enum VaultPropertiesResponse {}
rt::view! {
    /// A [`VaultPropertiesResponse`] that is known at deploy time.
    VaultPropertiesResponseView of VaultPropertiesResponse {
        access_policies "accessPolicies": Vec<AccessPolicyEntryResponse>;
        enable_purge_protection "enablePurgeProtection": bool;
        enable_rbac_authorization "enableRbacAuthorization": bool;
        enable_soft_delete "enableSoftDelete": bool;
        enabled_for_deployment "enabledForDeployment": bool;
        enabled_for_disk_encryption "enabledForDiskEncryption": bool;
        enabled_for_template_deployment "enabledForTemplateDeployment": bool;
        hsm_pool_resource_id "hsmPoolResourceId": String;
        network_acls "networkAcls": NetworkRuleSetResponse;
        private_endpoint_connections "privateEndpointConnections": Vec<PrivateEndpointConnectionItemResponse>;
        provisioning_state "provisioningState": String;
        public_network_access "publicNetworkAccess": String;
        sku "sku": SkuResponse;
        soft_delete_retention_in_days "softDeleteRetentionInDays": i64;
        tenant_id "tenantId": String;
        vault_uri "vaultUri": String;
    }
}

rt::builder! {
    /// `azure-native:keyvault:VirtualNetworkRule`
    VirtualNetworkRule [_1 id] preset {} required {
        id "id": rt::Input<String> => VirtualNetworkRule<rt::Set>;
    } optional {
        ignore_missing_vnet_service_endpoint "ignoreMissingVnetServiceEndpoint": rt::Input<bool>;
    }
}
rt::object! { VirtualNetworkRule [_1] }

/// `azure-native:keyvault:VirtualNetworkRuleResponse`
pub enum VirtualNetworkRuleResponse {}
rt::view! {
    /// A [`VirtualNetworkRuleResponse`] that is known at deploy time.
    VirtualNetworkRuleResponseView of VirtualNetworkRuleResponse {
        id "id": String;
        ignore_missing_vnet_service_endpoint "ignoreMissingVnetServiceEndpoint": bool;
    }
}
