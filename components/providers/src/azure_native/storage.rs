// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `storage` of the `azure-native` provider.

use ::utils::binding as rt;

rt::missing! { account_name allowed_headers allowed_methods allowed_origins directory_service_options domain_guid domain_name enable enabled exposed_headers i_p_address_or_range key_expiration_period_in_days kind max_age_in_seconds name r#type resource_group_name sas_expiration_period sku virtual_network_resource_id }

rt::builder! {
    /// `azure-native:storage:BlobContainer`
    BlobContainer [_1 account_name, _2 resource_group_name] preset {} required {
        account_name "accountName": rt::Input<String> => BlobContainer<rt::Set, _2>;
        resource_group_name "resourceGroupName": rt::Input<String> => BlobContainer<_1, rt::Set>;
    } optional {
        container_name "containerName": rt::Input<String>;
        default_encryption_scope "defaultEncryptionScope": rt::Input<String>;
        deny_encryption_scope_override "denyEncryptionScopeOverride": rt::Input<bool>;
        enable_nfs_v3_all_squash "enableNfsV3AllSquash": rt::Input<bool>;
        enable_nfs_v3_root_squash "enableNfsV3RootSquash": rt::Input<bool>;
        immutable_storage_with_versioning "immutableStorageWithVersioning": rt::Input<ImmutableStorageWithVersioning>;
        metadata "metadata": rt::Input<rt::Map<String>>;
        public_access "publicAccess": rt::Input<PublicAccess>;
    }
}
rt::resource! {
    BlobContainer [_1, _2] crate::azure_native::PACKAGE, "azure-native:storage:BlobContainer" secret [] replace []
    /// The outputs of a [`BlobContainer`].
    BlobContainerHandle {
        azure_api_version "azureApiVersion": String;
        default_encryption_scope "defaultEncryptionScope": String;
        deleted "deleted": bool;
        deleted_time "deletedTime": String;
        deny_encryption_scope_override "denyEncryptionScopeOverride": bool;
        enable_nfs_v3_all_squash "enableNfsV3AllSquash": bool;
        enable_nfs_v3_root_squash "enableNfsV3RootSquash": bool;
        etag "etag": String;
        has_immutability_policy "hasImmutabilityPolicy": bool;
        has_legal_hold "hasLegalHold": bool;
        immutability_policy "immutabilityPolicy": ImmutabilityPolicyPropertiesResponse;
        immutable_storage_with_versioning "immutableStorageWithVersioning": ImmutableStorageWithVersioningResponse;
        last_modified_time "lastModifiedTime": String;
        lease_duration "leaseDuration": String;
        lease_state "leaseState": String;
        lease_status "leaseStatus": String;
        legal_hold "legalHold": LegalHoldPropertiesResponse;
        metadata "metadata": rt::Map<String>;
        name "name": String;
        public_access "publicAccess": String;
        remaining_retention_days "remainingRetentionDays": i64;
        r#type "type": String;
        version "version": String;
    }
}

rt::builder! {
    /// `azure-native:storage:BlobServiceProperties`
    BlobServiceProperties [_1 account_name, _2 resource_group_name] preset {} required {
        account_name "accountName": rt::Input<String> => BlobServiceProperties<rt::Set, _2>;
        resource_group_name "resourceGroupName": rt::Input<String> => BlobServiceProperties<_1, rt::Set>;
    } optional {
        automatic_snapshot_policy_enabled "automaticSnapshotPolicyEnabled": rt::Input<bool>;
        blob_services_name "blobServicesName": rt::Input<String>;
        change_feed "changeFeed": rt::Input<ChangeFeed>;
        container_delete_retention_policy "containerDeleteRetentionPolicy": rt::Input<DeleteRetentionPolicy>;
        cors "cors": rt::Input<CorsRules>;
        default_service_version "defaultServiceVersion": rt::Input<String>;
        delete_retention_policy "deleteRetentionPolicy": rt::Input<DeleteRetentionPolicy>;
        is_versioning_enabled "isVersioningEnabled": rt::Input<bool>;
        last_access_time_tracking_policy "lastAccessTimeTrackingPolicy": rt::Input<LastAccessTimeTrackingPolicy>;
        restore_policy "restorePolicy": rt::Input<RestorePolicyProperties>;
    }
}
rt::resource! {
    BlobServiceProperties [_1, _2] crate::azure_native::PACKAGE, "azure-native:storage:BlobServiceProperties" secret [] replace []
    /// The outputs of a [`BlobServiceProperties`].
    BlobServicePropertiesHandle {
        automatic_snapshot_policy_enabled "automaticSnapshotPolicyEnabled": bool;
        azure_api_version "azureApiVersion": String;
        change_feed "changeFeed": ChangeFeedResponse;
        container_delete_retention_policy "containerDeleteRetentionPolicy": DeleteRetentionPolicyResponse;
        cors "cors": CorsRulesResponse;
        default_service_version "defaultServiceVersion": String;
        delete_retention_policy "deleteRetentionPolicy": DeleteRetentionPolicyResponse;
        is_versioning_enabled "isVersioningEnabled": bool;
        last_access_time_tracking_policy "lastAccessTimeTrackingPolicy": LastAccessTimeTrackingPolicyResponse;
        name "name": String;
        restore_policy "restorePolicy": RestorePolicyPropertiesResponse;
        sku "sku": SkuResponse;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:storage:StorageAccount`
    StorageAccount [_1 kind, _2 resource_group_name, _3 sku] preset {} required {
        kind<_W> "kind": rt::Fits<rt::OneOf<(String, Kind)>, _W> => StorageAccount<rt::Set, _2, _3>;
        resource_group_name "resourceGroupName": rt::Input<String> => StorageAccount<_1, rt::Set, _3>;
        sku "sku": rt::Input<Sku> => StorageAccount<_1, _2, rt::Set>;
    } optional {
        access_tier "accessTier": rt::Input<AccessTier>;
        account_name "accountName": rt::Input<String>;
        allow_blob_public_access "allowBlobPublicAccess": rt::Input<bool>;
        allow_cross_tenant_replication "allowCrossTenantReplication": rt::Input<bool>;
        allow_shared_key_access "allowSharedKeyAccess": rt::Input<bool>;
        allowed_copy_scope<_W> "allowedCopyScope": rt::Fits<rt::OneOf<(String, AllowedCopyScope)>, _W>;
        azure_files_identity_based_authentication "azureFilesIdentityBasedAuthentication": rt::Input<AzureFilesIdentityBasedAuthentication>;
        custom_domain "customDomain": rt::Input<CustomDomain>;
        default_to_o_auth_authentication "defaultToOAuthAuthentication": rt::Input<bool>;
        dns_endpoint_type<_W> "dnsEndpointType": rt::Fits<rt::OneOf<(String, DnsEndpointType)>, _W>;
        enable_extended_groups "enableExtendedGroups": rt::Input<bool>;
        enable_https_traffic_only "enableHttpsTrafficOnly": rt::Input<bool>;
        enable_nfs_v3 "enableNfsV3": rt::Input<bool>;
        encryption "encryption": rt::Input<Encryption>;
        extended_location "extendedLocation": rt::Input<ExtendedLocation>;
        identity "identity": rt::Input<Identity>;
        immutable_storage_with_versioning "immutableStorageWithVersioning": rt::Input<ImmutableStorageAccount>;
        is_hns_enabled "isHnsEnabled": rt::Input<bool>;
        is_local_user_enabled "isLocalUserEnabled": rt::Input<bool>;
        is_sftp_enabled "isSftpEnabled": rt::Input<bool>;
        key_policy "keyPolicy": rt::Input<KeyPolicy>;
        large_file_shares_state<_W> "largeFileSharesState": rt::Fits<rt::OneOf<(String, LargeFileSharesState)>, _W>;
        location "location": rt::Input<String>;
        minimum_tls_version<_W> "minimumTlsVersion": rt::Fits<rt::OneOf<(String, MinimumTlsVersion)>, _W>;
        network_rule_set "networkRuleSet": rt::Input<NetworkRuleSet>;
        public_network_access<_W> "publicNetworkAccess": rt::Fits<rt::OneOf<(String, PublicNetworkAccess)>, _W>;
        routing_preference "routingPreference": rt::Input<RoutingPreference>;
        sas_policy "sasPolicy": rt::Input<SasPolicy>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    StorageAccount [_1, _2, _3] crate::azure_native::PACKAGE, "azure-native:storage:StorageAccount" secret [] replace []
    /// The outputs of a [`StorageAccount`].
    StorageAccountHandle {
        access_tier "accessTier": String;
        account_migration_in_progress "accountMigrationInProgress": bool;
        allow_blob_public_access "allowBlobPublicAccess": bool;
        allow_cross_tenant_replication "allowCrossTenantReplication": bool;
        allow_shared_key_access "allowSharedKeyAccess": bool;
        allowed_copy_scope "allowedCopyScope": String;
        azure_api_version "azureApiVersion": String;
        azure_files_identity_based_authentication "azureFilesIdentityBasedAuthentication": AzureFilesIdentityBasedAuthenticationResponse;
        blob_restore_status "blobRestoreStatus": BlobRestoreStatusResponse;
        creation_time "creationTime": String;
        custom_domain "customDomain": CustomDomainResponse;
        default_to_o_auth_authentication "defaultToOAuthAuthentication": bool;
        dns_endpoint_type "dnsEndpointType": String;
        enable_extended_groups "enableExtendedGroups": bool;
        enable_https_traffic_only "enableHttpsTrafficOnly": bool;
        enable_nfs_v3 "enableNfsV3": bool;
        encryption "encryption": EncryptionResponse;
        extended_location "extendedLocation": ExtendedLocationResponse;
        failover_in_progress "failoverInProgress": bool;
        geo_replication_stats "geoReplicationStats": GeoReplicationStatsResponse;
        identity "identity": IdentityResponse;
        immutable_storage_with_versioning "immutableStorageWithVersioning": ImmutableStorageAccountResponse;
        is_hns_enabled "isHnsEnabled": bool;
        is_local_user_enabled "isLocalUserEnabled": bool;
        is_sftp_enabled "isSftpEnabled": bool;
        is_sku_conversion_blocked "isSkuConversionBlocked": bool;
        key_creation_time "keyCreationTime": KeyCreationTimeResponse;
        key_policy "keyPolicy": KeyPolicyResponse;
        kind "kind": String;
        large_file_shares_state "largeFileSharesState": String;
        last_geo_failover_time "lastGeoFailoverTime": String;
        location "location": String;
        minimum_tls_version "minimumTlsVersion": String;
        name "name": String;
        network_rule_set "networkRuleSet": NetworkRuleSetResponse;
        primary_endpoints "primaryEndpoints": EndpointsResponse;
        primary_location "primaryLocation": String;
        private_endpoint_connections "privateEndpointConnections": Vec<PrivateEndpointConnectionResponse>;
        provisioning_state "provisioningState": String;
        public_network_access "publicNetworkAccess": String;
        routing_preference "routingPreference": RoutingPreferenceResponse;
        sas_policy "sasPolicy": SasPolicyResponse;
        secondary_endpoints "secondaryEndpoints": EndpointsResponse;
        secondary_location "secondaryLocation": String;
        sku "sku": SkuResponse;
        status_of_primary "statusOfPrimary": String;
        status_of_secondary "statusOfSecondary": String;
        storage_account_sku_conversion_status "storageAccountSkuConversionStatus": StorageAccountSkuConversionStatusResponse;
        tags "tags": rt::Map<String>;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:storage:listStorageAccountKeys`
    ListStorageAccountKeys [] preset {} required {} optional {
        account_name "accountName": rt::Input<String>;
        expand "expand": rt::Input<String>;
        resource_group_name "resourceGroupName": rt::Input<String>;
    }
}
rt::view! {
    /// What [`ListStorageAccountKeys`] returns.
    ListStorageAccountKeysResult of ListStorageAccountKeysResult {
        keys "keys": Vec<StorageAccountKeyResponse>;
    }
}
rt::function! { ListStorageAccountKeys [] crate::azure_native::PACKAGE, "azure-native:storage:listStorageAccountKeys" secret [] -> ListStorageAccountKeysResult }

rt::enumeration! {
    /// `azure-native:storage:AccessTier`
    AccessTier: String {
        Hot = "Hot",
        Cool = "Cool",
        Premium = "Premium",
        Cold = "Cold",
    }
}

rt::builder! {
    /// `azure-native:storage:AccountImmutabilityPolicyProperties`
    AccountImmutabilityPolicyProperties [] preset {} required {} optional {
        allow_protected_append_writes "allowProtectedAppendWrites": rt::Input<bool>;
        immutability_period_since_creation_in_days "immutabilityPeriodSinceCreationInDays": rt::Input<i64>;
        state<_W> "state": rt::Fits<rt::OneOf<(String, AccountImmutabilityPolicyState)>, _W>;
    }
}
rt::object! { AccountImmutabilityPolicyProperties [] }

/// `azure-native:storage:AccountImmutabilityPolicyPropertiesResponse`
pub enum AccountImmutabilityPolicyPropertiesResponse {}
rt::view! {
    /// A [`AccountImmutabilityPolicyPropertiesResponse`] that is known at deploy time.
    AccountImmutabilityPolicyPropertiesResponseView of AccountImmutabilityPolicyPropertiesResponse {
        allow_protected_append_writes "allowProtectedAppendWrites": bool;
        immutability_period_since_creation_in_days "immutabilityPeriodSinceCreationInDays": i64;
        state "state": String;
    }
}

rt::enumeration! {
    /// `azure-native:storage:AccountImmutabilityPolicyState`
    AccountImmutabilityPolicyState: String {
        Unlocked = "Unlocked",
        Locked = "Locked",
        Disabled = "Disabled",
    }
}

rt::enumeration! {
    /// `azure-native:storage:AccountType`
    AccountType: String {
        User = "User",
        Computer = "Computer",
    }
}

rt::enumeration! {
    /// `azure-native:storage:Action`
    Action: String {
        Allow = "Allow",
    }
}

rt::builder! {
    /// `azure-native:storage:ActiveDirectoryProperties`
    ActiveDirectoryProperties [_1 domain_guid, _2 domain_name] preset {} required {
        domain_guid "domainGuid": rt::Input<String> => ActiveDirectoryProperties<rt::Set, _2>;
        domain_name "domainName": rt::Input<String> => ActiveDirectoryProperties<_1, rt::Set>;
    } optional {
        account_type<_W> "accountType": rt::Fits<rt::OneOf<(String, AccountType)>, _W>;
        azure_storage_sid "azureStorageSid": rt::Input<String>;
        domain_sid "domainSid": rt::Input<String>;
        forest_name "forestName": rt::Input<String>;
        net_bios_domain_name "netBiosDomainName": rt::Input<String>;
        sam_account_name "samAccountName": rt::Input<String>;
    }
}
rt::object! { ActiveDirectoryProperties [_1, _2] }

/// `azure-native:storage:ActiveDirectoryPropertiesResponse`
pub enum ActiveDirectoryPropertiesResponse {}
rt::view! {
    /// A [`ActiveDirectoryPropertiesResponse`] that is known at deploy time.
    ActiveDirectoryPropertiesResponseView of ActiveDirectoryPropertiesResponse {
        account_type "accountType": String;
        azure_storage_sid "azureStorageSid": String;
        domain_guid "domainGuid": String;
        domain_name "domainName": String;
        domain_sid "domainSid": String;
        forest_name "forestName": String;
        net_bios_domain_name "netBiosDomainName": String;
        sam_account_name "samAccountName": String;
    }
}

rt::enumeration! {
    /// `azure-native:storage:AllowedCopyScope`
    AllowedCopyScope: String {
        PrivateLink = "PrivateLink",
        Aad = "AAD",
    }
}

rt::enumeration! {
    /// `azure-native:storage:AllowedMethods`
    AllowedMethods: String {
        Delete = "DELETE",
        Get = "GET",
        Head = "HEAD",
        Merge = "MERGE",
        Post = "POST",
        Options = "OPTIONS",
        Put = "PUT",
        Patch = "PATCH",
        Connect = "CONNECT",
        Trace = "TRACE",
    }
}

rt::builder! {
    /// `azure-native:storage:AzureFilesIdentityBasedAuthentication`
    AzureFilesIdentityBasedAuthentication [_1 directory_service_options] preset {} required {
        directory_service_options<_W> "directoryServiceOptions": rt::Fits<rt::OneOf<(String, DirectoryServiceOptions)>, _W> => AzureFilesIdentityBasedAuthentication<rt::Set>;
    } optional {
        active_directory_properties "activeDirectoryProperties": rt::Input<ActiveDirectoryProperties>;
        default_share_permission<_W> "defaultSharePermission": rt::Fits<rt::OneOf<(String, DefaultSharePermission)>, _W>;
    }
}
rt::object! { AzureFilesIdentityBasedAuthentication [_1] }

/// `azure-native:storage:AzureFilesIdentityBasedAuthenticationResponse`
pub enum AzureFilesIdentityBasedAuthenticationResponse {}
rt::view! {
    /// A [`AzureFilesIdentityBasedAuthenticationResponse`] that is known at deploy time.
    AzureFilesIdentityBasedAuthenticationResponseView of AzureFilesIdentityBasedAuthenticationResponse {
        active_directory_properties "activeDirectoryProperties": ActiveDirectoryPropertiesResponse;
        default_share_permission "defaultSharePermission": String;
        directory_service_options "directoryServiceOptions": String;
    }
}

/// `azure-native:storage:BlobRestoreParametersResponse`
pub enum BlobRestoreParametersResponse {}
rt::view! {
    /// A [`BlobRestoreParametersResponse`] that is known at deploy time.
    BlobRestoreParametersResponseView of BlobRestoreParametersResponse {
        blob_ranges "blobRanges": Vec<BlobRestoreRangeResponse>;
        time_to_restore "timeToRestore": String;
    }
}

/// `azure-native:storage:BlobRestoreRangeResponse`
pub enum BlobRestoreRangeResponse {}
rt::view! {
    /// A [`BlobRestoreRangeResponse`] that is known at deploy time.
    BlobRestoreRangeResponseView of BlobRestoreRangeResponse {
        end_range "endRange": String;
        start_range "startRange": String;
    }
}

/// `azure-native:storage:BlobRestoreStatusResponse`
pub enum BlobRestoreStatusResponse {}
rt::view! {
    /// A [`BlobRestoreStatusResponse`] that is known at deploy time.
    BlobRestoreStatusResponseView of BlobRestoreStatusResponse {
        failure_reason "failureReason": String;
        parameters "parameters": BlobRestoreParametersResponse;
        restore_id "restoreId": String;
        status "status": String;
    }
}

rt::enumeration! {
    /// `azure-native:storage:Bypass`
    Bypass: String {
        None = "None",
        Logging = "Logging",
        Metrics = "Metrics",
        AzureServices = "AzureServices",
    }
}

rt::builder! {
    /// `azure-native:storage:ChangeFeed`
    ChangeFeed [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
        retention_in_days "retentionInDays": rt::Input<i64>;
    }
}
rt::object! { ChangeFeed [] }

/// `azure-native:storage:ChangeFeedResponse`
pub enum ChangeFeedResponse {}
rt::view! {
    /// A [`ChangeFeedResponse`] that is known at deploy time.
    ChangeFeedResponseView of ChangeFeedResponse {
        enabled "enabled": bool;
        retention_in_days "retentionInDays": i64;
    }
}

rt::builder! {
    /// `azure-native:storage:CorsRule`
    CorsRule [_1 allowed_headers, _2 allowed_methods, _3 allowed_origins, _4 exposed_headers, _5 max_age_in_seconds] preset {} required {
        allowed_headers "allowedHeaders": rt::Input<Vec<String>> => CorsRule<rt::Set, _2, _3, _4, _5>;
        allowed_methods<_W> "allowedMethods": rt::Fits<Vec<rt::OneOf<(String, AllowedMethods)>>, _W> => CorsRule<_1, rt::Set, _3, _4, _5>;
        allowed_origins "allowedOrigins": rt::Input<Vec<String>> => CorsRule<_1, _2, rt::Set, _4, _5>;
        exposed_headers "exposedHeaders": rt::Input<Vec<String>> => CorsRule<_1, _2, _3, rt::Set, _5>;
        max_age_in_seconds "maxAgeInSeconds": rt::Input<i64> => CorsRule<_1, _2, _3, _4, rt::Set>;
    } optional {}
}
rt::object! { CorsRule [_1, _2, _3, _4, _5] }

/// `azure-native:storage:CorsRuleResponse`
pub enum CorsRuleResponse {}
rt::view! {
    /// A [`CorsRuleResponse`] that is known at deploy time.
    CorsRuleResponseView of CorsRuleResponse {
        allowed_headers "allowedHeaders": Vec<String>;
        allowed_methods "allowedMethods": Vec<String>;
        allowed_origins "allowedOrigins": Vec<String>;
        exposed_headers "exposedHeaders": Vec<String>;
        max_age_in_seconds "maxAgeInSeconds": i64;
    }
}

rt::builder! {
    /// `azure-native:storage:CorsRules`
    CorsRules [] preset {} required {} optional {
        cors_rules "corsRules": rt::Input<Vec<CorsRule>>;
    }
}
rt::object! { CorsRules [] }

/// `azure-native:storage:CorsRulesResponse`
pub enum CorsRulesResponse {}
rt::view! {
    /// A [`CorsRulesResponse`] that is known at deploy time.
    CorsRulesResponseView of CorsRulesResponse {
        cors_rules "corsRules": Vec<CorsRuleResponse>;
    }
}

rt::builder! {
    /// `azure-native:storage:CustomDomain`
    CustomDomain [_1 name] preset {} required {
        name "name": rt::Input<String> => CustomDomain<rt::Set>;
    } optional {
        use_sub_domain_name "useSubDomainName": rt::Input<bool>;
    }
}
rt::object! { CustomDomain [_1] }

/// `azure-native:storage:CustomDomainResponse`
pub enum CustomDomainResponse {}
rt::view! {
    /// A [`CustomDomainResponse`] that is known at deploy time.
    CustomDomainResponseView of CustomDomainResponse {
        name "name": String;
        use_sub_domain_name "useSubDomainName": bool;
    }
}

rt::enumeration! {
    /// `azure-native:storage:DefaultAction`
    DefaultAction: String {
        Allow = "Allow",
        Deny = "Deny",
    }
}

rt::enumeration! {
    /// `azure-native:storage:DefaultSharePermission`
    DefaultSharePermission: String {
        None = "None",
        StorageFileDataSmbShareReader = "StorageFileDataSmbShareReader",
        StorageFileDataSmbShareContributor = "StorageFileDataSmbShareContributor",
        StorageFileDataSmbShareElevatedContributor = "StorageFileDataSmbShareElevatedContributor",
    }
}

rt::builder! {
    /// `azure-native:storage:DeleteRetentionPolicy`
    DeleteRetentionPolicy [] preset {} required {} optional {
        allow_permanent_delete "allowPermanentDelete": rt::Input<bool>;
        days "days": rt::Input<i64>;
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { DeleteRetentionPolicy [] }

/// `azure-native:storage:DeleteRetentionPolicyResponse`
pub enum DeleteRetentionPolicyResponse {}
rt::view! {
    /// A [`DeleteRetentionPolicyResponse`] that is known at deploy time.
    DeleteRetentionPolicyResponseView of DeleteRetentionPolicyResponse {
        allow_permanent_delete "allowPermanentDelete": bool;
        days "days": i64;
        enabled "enabled": bool;
    }
}

rt::enumeration! {
    /// `azure-native:storage:DirectoryServiceOptions`
    DirectoryServiceOptions: String {
        None = "None",
        Aadds = "AADDS",
        Ad = "AD",
        Aadkerb = "AADKERB",
    }
}

rt::enumeration! {
    /// `azure-native:storage:DnsEndpointType`
    DnsEndpointType: String {
        Standard = "Standard",
        AzureDnsZone = "AzureDnsZone",
    }
}

rt::builder! {
    /// `azure-native:storage:Encryption`
    Encryption [] preset {
        "keySource" = "Microsoft.Storage";
    } required {} optional {
        encryption_identity "encryptionIdentity": rt::Input<EncryptionIdentity>;
        key_source<_W> "keySource": rt::Fits<rt::OneOf<(String, KeySource)>, _W>;
        key_vault_properties "keyVaultProperties": rt::Input<KeyVaultProperties>;
        require_infrastructure_encryption "requireInfrastructureEncryption": rt::Input<bool>;
        services "services": rt::Input<EncryptionServices>;
    }
}
rt::object! { Encryption [] }

rt::builder! {
    /// `azure-native:storage:EncryptionIdentity`
    EncryptionIdentity [] preset {} required {} optional {
        encryption_federated_identity_client_id "encryptionFederatedIdentityClientId": rt::Input<String>;
        encryption_user_assigned_identity "encryptionUserAssignedIdentity": rt::Input<String>;
    }
}
rt::object! { EncryptionIdentity [] }

/// `azure-native:storage:EncryptionIdentityResponse`
pub enum EncryptionIdentityResponse {}
rt::view! {
    /// A [`EncryptionIdentityResponse`] that is known at deploy time.
    EncryptionIdentityResponseView of EncryptionIdentityResponse {
        encryption_federated_identity_client_id "encryptionFederatedIdentityClientId": String;
        encryption_user_assigned_identity "encryptionUserAssignedIdentity": String;
    }
}

/// `azure-native:storage:EncryptionResponse`
pub enum EncryptionResponse {}
rt::view! {
    /// A [`EncryptionResponse`] that is known at deploy time.
    EncryptionResponseView of EncryptionResponse {
        encryption_identity "encryptionIdentity": EncryptionIdentityResponse;
        key_source "keySource": String;
        key_vault_properties "keyVaultProperties": KeyVaultPropertiesResponse;
        require_infrastructure_encryption "requireInfrastructureEncryption": bool;
        services "services": EncryptionServicesResponse;
    }
}

rt::builder! {
    /// `azure-native:storage:EncryptionService`
    EncryptionService [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
        key_type<_W> "keyType": rt::Fits<rt::OneOf<(String, KeyType)>, _W>;
    }
}
rt::object! { EncryptionService [] }

/// `azure-native:storage:EncryptionServiceResponse`
pub enum EncryptionServiceResponse {}
rt::view! {
    /// A [`EncryptionServiceResponse`] that is known at deploy time.
    EncryptionServiceResponseView of EncryptionServiceResponse {
        enabled "enabled": bool;
        key_type "keyType": String;
        last_enabled_time "lastEnabledTime": String;
    }
}

rt::builder! {
    /// `azure-native:storage:EncryptionServices`
    EncryptionServices [] preset {} required {} optional {
        blob "blob": rt::Input<EncryptionService>;
        file "file": rt::Input<EncryptionService>;
        queue "queue": rt::Input<EncryptionService>;
        table "table": rt::Input<EncryptionService>;
    }
}
rt::object! { EncryptionServices [] }

/// `azure-native:storage:EncryptionServicesResponse`
pub enum EncryptionServicesResponse {}
rt::view! {
    /// A [`EncryptionServicesResponse`] that is known at deploy time.
    EncryptionServicesResponseView of EncryptionServicesResponse {
        blob "blob": EncryptionServiceResponse;
        file "file": EncryptionServiceResponse;
        queue "queue": EncryptionServiceResponse;
        table "table": EncryptionServiceResponse;
    }
}

/// `azure-native:storage:EndpointsResponse`
pub enum EndpointsResponse {}
rt::view! {
    /// A [`EndpointsResponse`] that is known at deploy time.
    EndpointsResponseView of EndpointsResponse {
        blob "blob": String;
        dfs "dfs": String;
        file "file": String;
        internet_endpoints "internetEndpoints": StorageAccountInternetEndpointsResponse;
        microsoft_endpoints "microsoftEndpoints": StorageAccountMicrosoftEndpointsResponse;
        queue "queue": String;
        table "table": String;
        web "web": String;
    }
}

rt::enumeration! {
    /// `azure-native:storage:ExpirationAction`
    ExpirationAction: String {
        Log = "Log",
        Block = "Block",
    }
}

rt::builder! {
    /// `azure-native:storage:ExtendedLocation`
    ExtendedLocation [] preset {} required {} optional {
        name "name": rt::Input<String>;
        r#type<_W> "type": rt::Fits<rt::OneOf<(String, ExtendedLocationTypes)>, _W>;
    }
}
rt::object! { ExtendedLocation [] }

/// `azure-native:storage:ExtendedLocationResponse`
pub enum ExtendedLocationResponse {}
rt::view! {
    /// A [`ExtendedLocationResponse`] that is known at deploy time.
    ExtendedLocationResponseView of ExtendedLocationResponse {
        name "name": String;
        r#type "type": String;
    }
}

rt::enumeration! {
    /// `azure-native:storage:ExtendedLocationTypes`
    ExtendedLocationTypes: String {
        EdgeZone = "EdgeZone",
    }
}

/// `azure-native:storage:GeoReplicationStatsResponse`
pub enum GeoReplicationStatsResponse {}
rt::view! {
    /// A [`GeoReplicationStatsResponse`] that is known at deploy time.
    GeoReplicationStatsResponseView of GeoReplicationStatsResponse {
        can_failover "canFailover": bool;
        can_planned_failover "canPlannedFailover": bool;
        last_sync_time "lastSyncTime": String;
        post_failover_redundancy "postFailoverRedundancy": String;
        post_planned_failover_redundancy "postPlannedFailoverRedundancy": String;
        status "status": String;
    }
}

rt::builder! {
    /// `azure-native:storage:IPRule`
    IPRule [_1 i_p_address_or_range] preset {
        "action" = "Allow";
    } required {
        i_p_address_or_range "iPAddressOrRange": rt::Input<String> => IPRule<rt::Set>;
    } optional {
        action "action": rt::Input<Action>;
    }
}
rt::object! { IPRule [_1] }

/// `azure-native:storage:IPRuleResponse`
pub enum IPRuleResponse {}
rt::view! {
    /// A [`IPRuleResponse`] that is known at deploy time.
    IPRuleResponseView of IPRuleResponse {
        action "action": String;
        i_p_address_or_range "iPAddressOrRange": String;
    }
}

rt::builder! {
    /// `azure-native:storage:Identity`
    Identity [_1 r#type] preset {} required {
        r#type<_W> "type": rt::Fits<rt::OneOf<(String, IdentityType)>, _W> => Identity<rt::Set>;
    } optional {
        user_assigned_identities "userAssignedIdentities": rt::Input<Vec<String>>;
    }
}
rt::object! { Identity [_1] }

/// `azure-native:storage:IdentityResponse`
pub enum IdentityResponse {}
rt::view! {
    /// A [`IdentityResponse`] that is known at deploy time.
    IdentityResponseView of IdentityResponse {
        principal_id "principalId": String;
        tenant_id "tenantId": String;
        r#type "type": String;
        user_assigned_identities "userAssignedIdentities": rt::Map<UserAssignedIdentityResponse>;
    }
}

rt::enumeration! {
    /// `azure-native:storage:IdentityType`
    IdentityType: String {
        None = "None",
        SystemAssigned = "SystemAssigned",
        UserAssigned = "UserAssigned",
        SystemAssignedUserAssigned = "SystemAssigned,UserAssigned",
    }
}

/// `azure-native:storage:ImmutabilityPolicyPropertiesResponse`
pub enum ImmutabilityPolicyPropertiesResponse {}
rt::view! {
    /// A [`ImmutabilityPolicyPropertiesResponse`] that is known at deploy time.
    ImmutabilityPolicyPropertiesResponseView of ImmutabilityPolicyPropertiesResponse {
        allow_protected_append_writes "allowProtectedAppendWrites": bool;
        allow_protected_append_writes_all "allowProtectedAppendWritesAll": bool;
        etag "etag": String;
        immutability_period_since_creation_in_days "immutabilityPeriodSinceCreationInDays": i64;
        state "state": String;
        update_history "updateHistory": Vec<UpdateHistoryPropertyResponse>;
    }
}

rt::builder! {
    /// `azure-native:storage:ImmutableStorageAccount`
    ImmutableStorageAccount [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
        immutability_policy "immutabilityPolicy": rt::Input<AccountImmutabilityPolicyProperties>;
    }
}
rt::object! { ImmutableStorageAccount [] }

/// `azure-native:storage:ImmutableStorageAccountResponse`
pub enum ImmutableStorageAccountResponse {}
rt::view! {
    /// A [`ImmutableStorageAccountResponse`] that is known at deploy time.
    ImmutableStorageAccountResponseView of ImmutableStorageAccountResponse {
        enabled "enabled": bool;
        immutability_policy "immutabilityPolicy": AccountImmutabilityPolicyPropertiesResponse;
    }
}

rt::builder! {
    /// `azure-native:storage:ImmutableStorageWithVersioning`
    ImmutableStorageWithVersioning [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { ImmutableStorageWithVersioning [] }

/// `azure-native:storage:ImmutableStorageWithVersioningResponse`
pub enum ImmutableStorageWithVersioningResponse {}
rt::view! {
    /// A [`ImmutableStorageWithVersioningResponse`] that is known at deploy time.
    ImmutableStorageWithVersioningResponseView of ImmutableStorageWithVersioningResponse {
        enabled "enabled": bool;
        migration_state "migrationState": String;
        time_stamp "timeStamp": String;
    }
}

/// `azure-native:storage:KeyCreationTimeResponse`
pub enum KeyCreationTimeResponse {}
rt::view! {
    /// A [`KeyCreationTimeResponse`] that is known at deploy time.
    KeyCreationTimeResponseView of KeyCreationTimeResponse {
        key1 "key1": String;
        key2 "key2": String;
    }
}

rt::builder! {
    /// `azure-native:storage:KeyPolicy`
    KeyPolicy [_1 key_expiration_period_in_days] preset {} required {
        key_expiration_period_in_days "keyExpirationPeriodInDays": rt::Input<i64> => KeyPolicy<rt::Set>;
    } optional {}
}
rt::object! { KeyPolicy [_1] }

/// `azure-native:storage:KeyPolicyResponse`
pub enum KeyPolicyResponse {}
rt::view! {
    /// A [`KeyPolicyResponse`] that is known at deploy time.
    KeyPolicyResponseView of KeyPolicyResponse {
        key_expiration_period_in_days "keyExpirationPeriodInDays": i64;
    }
}

rt::enumeration! {
    /// `azure-native:storage:KeySource`
    KeySource: String {
        MicrosoftStorage = "Microsoft.Storage",
        MicrosoftKeyvault = "Microsoft.Keyvault",
    }
}

rt::enumeration! {
    /// `azure-native:storage:KeyType`
    KeyType: String {
        Service = "Service",
        Account = "Account",
    }
}

rt::builder! {
    /// `azure-native:storage:KeyVaultProperties`
    KeyVaultProperties [] preset {} required {} optional {
        key_name "keyName": rt::Input<String>;
        key_vault_uri "keyVaultUri": rt::Input<String>;
        key_version "keyVersion": rt::Input<String>;
    }
}
rt::object! { KeyVaultProperties [] }

/// `azure-native:storage:KeyVaultPropertiesResponse`
pub enum KeyVaultPropertiesResponse {}
rt::view! {
    /// A [`KeyVaultPropertiesResponse`] that is known at deploy time.
    KeyVaultPropertiesResponseView of KeyVaultPropertiesResponse {
        current_versioned_key_expiration_timestamp "currentVersionedKeyExpirationTimestamp": String;
        current_versioned_key_identifier "currentVersionedKeyIdentifier": String;
        key_name "keyName": String;
        key_vault_uri "keyVaultUri": String;
        key_version "keyVersion": String;
        last_key_rotation_timestamp "lastKeyRotationTimestamp": String;
    }
}

rt::enumeration! {
    /// `azure-native:storage:Kind`
    Kind: String {
        Storage = "Storage",
        StorageV2 = "StorageV2",
        BlobStorage = "BlobStorage",
        FileStorage = "FileStorage",
        BlockBlobStorage = "BlockBlobStorage",
    }
}

rt::enumeration! {
    /// `azure-native:storage:LargeFileSharesState`
    LargeFileSharesState: String {
        Disabled = "Disabled",
        Enabled = "Enabled",
    }
}

rt::builder! {
    /// `azure-native:storage:LastAccessTimeTrackingPolicy`
    LastAccessTimeTrackingPolicy [_1 enable] preset {} required {
        enable "enable": rt::Input<bool> => LastAccessTimeTrackingPolicy<rt::Set>;
    } optional {
        blob_type "blobType": rt::Input<Vec<String>>;
        name<_W> "name": rt::Fits<rt::OneOf<(String, Name)>, _W>;
        tracking_granularity_in_days "trackingGranularityInDays": rt::Input<i64>;
    }
}
rt::object! { LastAccessTimeTrackingPolicy [_1] }

/// `azure-native:storage:LastAccessTimeTrackingPolicyResponse`
pub enum LastAccessTimeTrackingPolicyResponse {}
rt::view! {
    /// A [`LastAccessTimeTrackingPolicyResponse`] that is known at deploy time.
    LastAccessTimeTrackingPolicyResponseView of LastAccessTimeTrackingPolicyResponse {
        blob_type "blobType": Vec<String>;
        enable "enable": bool;
        name "name": String;
        tracking_granularity_in_days "trackingGranularityInDays": i64;
    }
}

/// `azure-native:storage:LegalHoldPropertiesResponse`
pub enum LegalHoldPropertiesResponse {}
rt::view! {
    /// A [`LegalHoldPropertiesResponse`] that is known at deploy time.
    LegalHoldPropertiesResponseView of LegalHoldPropertiesResponse {
        has_legal_hold "hasLegalHold": bool;
        protected_append_writes_history "protectedAppendWritesHistory": ProtectedAppendWritesHistoryResponse;
        tags "tags": Vec<TagPropertyResponse>;
    }
}

rt::enumeration! {
    /// `azure-native:storage:MinimumTlsVersion`
    MinimumTlsVersion: String {
        Tls1_0 = "TLS1_0",
        Tls1_1 = "TLS1_1",
        Tls1_2 = "TLS1_2",
        Tls1_3 = "TLS1_3",
    }
}

rt::enumeration! {
    /// `azure-native:storage:Name`
    Name: String {
        AccessTimeTracking = "AccessTimeTracking",
    }
}

rt::builder! {
    /// `azure-native:storage:NetworkRuleSet`
    NetworkRuleSet [] preset {
        "bypass" = "AzureServices";
        "defaultAction" = "Allow";
    } required {} optional {
        bypass<_W> "bypass": rt::Fits<rt::OneOf<(String, Bypass)>, _W>;
        default_action "defaultAction": rt::Input<DefaultAction>;
        ip_rules "ipRules": rt::Input<Vec<IPRule>>;
        resource_access_rules "resourceAccessRules": rt::Input<Vec<ResourceAccessRule>>;
        virtual_network_rules "virtualNetworkRules": rt::Input<Vec<VirtualNetworkRule>>;
    }
}
rt::object! { NetworkRuleSet [] }

/// `azure-native:storage:NetworkRuleSetResponse`
pub enum NetworkRuleSetResponse {}
rt::view! {
    /// A [`NetworkRuleSetResponse`] that is known at deploy time.
    NetworkRuleSetResponseView of NetworkRuleSetResponse {
        bypass "bypass": String;
        default_action "defaultAction": String;
        ip_rules "ipRules": Vec<IPRuleResponse>;
        resource_access_rules "resourceAccessRules": Vec<ResourceAccessRuleResponse>;
        virtual_network_rules "virtualNetworkRules": Vec<VirtualNetworkRuleResponse>;
    }
}

/// `azure-native:storage:PrivateEndpointConnectionResponse`
pub enum PrivateEndpointConnectionResponse {}
rt::view! {
    /// A [`PrivateEndpointConnectionResponse`] that is known at deploy time.
    PrivateEndpointConnectionResponseView of PrivateEndpointConnectionResponse {
        id "id": String;
        name "name": String;
        private_endpoint "privateEndpoint": PrivateEndpointResponse;
        private_link_service_connection_state "privateLinkServiceConnectionState": PrivateLinkServiceConnectionStateResponse;
        provisioning_state "provisioningState": String;
        r#type "type": String;
    }
}

/// `azure-native:storage:PrivateEndpointResponse`
pub enum PrivateEndpointResponse {}
rt::view! {
    /// A [`PrivateEndpointResponse`] that is known at deploy time.
    PrivateEndpointResponseView of PrivateEndpointResponse {
        id "id": String;
    }
}

/// `azure-native:storage:PrivateLinkServiceConnectionStateResponse`
pub enum PrivateLinkServiceConnectionStateResponse {}
rt::view! {
    /// A [`PrivateLinkServiceConnectionStateResponse`] that is known at deploy time.
    PrivateLinkServiceConnectionStateResponseView of PrivateLinkServiceConnectionStateResponse {
        action_required "actionRequired": String;
        description "description": String;
        status "status": String;
    }
}

/// `azure-native:storage:ProtectedAppendWritesHistoryResponse`
pub enum ProtectedAppendWritesHistoryResponse {}
rt::view! {
    /// A [`ProtectedAppendWritesHistoryResponse`] that is known at deploy time.
    ProtectedAppendWritesHistoryResponseView of ProtectedAppendWritesHistoryResponse {
        allow_protected_append_writes_all "allowProtectedAppendWritesAll": bool;
        timestamp "timestamp": String;
    }
}

rt::enumeration! {
    /// `azure-native:storage:PublicAccess`
    PublicAccess: String {
        Container = "Container",
        Blob = "Blob",
        None = "None",
    }
}

rt::enumeration! {
    /// `azure-native:storage:PublicNetworkAccess`
    PublicNetworkAccess: String {
        Enabled = "Enabled",
        Disabled = "Disabled",
        SecuredByPerimeter = "SecuredByPerimeter",
    }
}

rt::builder! {
    /// `azure-native:storage:ResourceAccessRule`
    ResourceAccessRule [] preset {} required {} optional {
        resource_id "resourceId": rt::Input<String>;
        tenant_id "tenantId": rt::Input<String>;
    }
}
rt::object! { ResourceAccessRule [] }

/// `azure-native:storage:ResourceAccessRuleResponse`
pub enum ResourceAccessRuleResponse {}
rt::view! {
    /// A [`ResourceAccessRuleResponse`] that is known at deploy time.
    ResourceAccessRuleResponseView of ResourceAccessRuleResponse {
        resource_id "resourceId": String;
        tenant_id "tenantId": String;
    }
}

rt::builder! {
    /// `azure-native:storage:RestorePolicyProperties`
    RestorePolicyProperties [_1 enabled] preset {} required {
        enabled "enabled": rt::Input<bool> => RestorePolicyProperties<rt::Set>;
    } optional {
        days "days": rt::Input<i64>;
    }
}
rt::object! { RestorePolicyProperties [_1] }

/// `azure-native:storage:RestorePolicyPropertiesResponse`
pub enum RestorePolicyPropertiesResponse {}
rt::view! {
    /// A [`RestorePolicyPropertiesResponse`] that is known at deploy time.
    RestorePolicyPropertiesResponseView of RestorePolicyPropertiesResponse {
        days "days": i64;
        enabled "enabled": bool;
        last_enabled_time "lastEnabledTime": String;
        min_restore_time "minRestoreTime": String;
    }
}

rt::enumeration! {
    /// `azure-native:storage:RoutingChoice`
    RoutingChoice: String {
        MicrosoftRouting = "MicrosoftRouting",
        InternetRouting = "InternetRouting",
    }
}

rt::builder! {
    /// `azure-native:storage:RoutingPreference`
    RoutingPreference [] preset {} required {} optional {
        publish_internet_endpoints "publishInternetEndpoints": rt::Input<bool>;
        publish_microsoft_endpoints "publishMicrosoftEndpoints": rt::Input<bool>;
        routing_choice<_W> "routingChoice": rt::Fits<rt::OneOf<(String, RoutingChoice)>, _W>;
    }
}
rt::object! { RoutingPreference [] }

/// `azure-native:storage:RoutingPreferenceResponse`
pub enum RoutingPreferenceResponse {}
rt::view! {
    /// A [`RoutingPreferenceResponse`] that is known at deploy time.
    RoutingPreferenceResponseView of RoutingPreferenceResponse {
        publish_internet_endpoints "publishInternetEndpoints": bool;
        publish_microsoft_endpoints "publishMicrosoftEndpoints": bool;
        routing_choice "routingChoice": String;
    }
}

rt::builder! {
    /// `azure-native:storage:SasPolicy`
    SasPolicy [_1 sas_expiration_period] preset {
        "expirationAction" = "Log";
    } required {
        sas_expiration_period "sasExpirationPeriod": rt::Input<String> => SasPolicy<rt::Set>;
    } optional {
        expiration_action<_W> "expirationAction": rt::Fits<rt::OneOf<(String, ExpirationAction)>, _W>;
    }
}
rt::object! { SasPolicy [_1] }

/// `azure-native:storage:SasPolicyResponse`
pub enum SasPolicyResponse {}
rt::view! {
    /// A [`SasPolicyResponse`] that is known at deploy time.
    SasPolicyResponseView of SasPolicyResponse {
        expiration_action "expirationAction": String;
        sas_expiration_period "sasExpirationPeriod": String;
    }
}

rt::builder! {
    /// `azure-native:storage:Sku`
    Sku [_1 name] preset {} required {
        name<_W> "name": rt::Fits<rt::OneOf<(String, SkuName)>, _W> => Sku<rt::Set>;
    } optional {}
}
rt::object! { Sku [_1] }

rt::enumeration! {
    /// `azure-native:storage:SkuName`
    SkuName: String {
        StandardLrs = "Standard_LRS",
        StandardGrs = "Standard_GRS",
        StandardRagrs = "Standard_RAGRS",
        StandardZrs = "Standard_ZRS",
        PremiumLrs = "Premium_LRS",
        PremiumZrs = "Premium_ZRS",
        StandardGzrs = "Standard_GZRS",
        StandardRagzrs = "Standard_RAGZRS",
        StandardV2Lrs = "StandardV2_LRS",
        StandardV2Grs = "StandardV2_GRS",
        StandardV2Zrs = "StandardV2_ZRS",
        StandardV2Gzrs = "StandardV2_GZRS",
        PremiumV2Lrs = "PremiumV2_LRS",
        PremiumV2Zrs = "PremiumV2_ZRS",
    }
}

/// `azure-native:storage:SkuResponse`
pub enum SkuResponse {}
rt::view! {
    /// A [`SkuResponse`] that is known at deploy time.
    SkuResponseView of SkuResponse {
        name "name": String;
        tier "tier": String;
    }
}

rt::enumeration! {
    /// `azure-native:storage:State`
    State: String {
        Provisioning = "Provisioning",
        Deprovisioning = "Deprovisioning",
        Succeeded = "Succeeded",
        Failed = "Failed",
        NetworkSourceDeleted = "NetworkSourceDeleted",
    }
}

/// `azure-native:storage:StorageAccountInternetEndpointsResponse`
pub enum StorageAccountInternetEndpointsResponse {}
rt::view! {
    /// A [`StorageAccountInternetEndpointsResponse`] that is known at deploy time.
    StorageAccountInternetEndpointsResponseView of StorageAccountInternetEndpointsResponse {
        blob "blob": String;
        dfs "dfs": String;
        file "file": String;
        web "web": String;
    }
}

/// `azure-native:storage:StorageAccountKeyResponse`
pub enum StorageAccountKeyResponse {}
rt::view! {
    /// A [`StorageAccountKeyResponse`] that is known at deploy time.
    StorageAccountKeyResponseView of StorageAccountKeyResponse {
        creation_time "creationTime": String;
        key_name "keyName": String;
        permissions "permissions": String;
        value "value": String;
    }
}

/// `azure-native:storage:StorageAccountMicrosoftEndpointsResponse`
pub enum StorageAccountMicrosoftEndpointsResponse {}
rt::view! {
    /// A [`StorageAccountMicrosoftEndpointsResponse`] that is known at deploy time.
    StorageAccountMicrosoftEndpointsResponseView of StorageAccountMicrosoftEndpointsResponse {
        blob "blob": String;
        dfs "dfs": String;
        file "file": String;
        queue "queue": String;
        table "table": String;
        web "web": String;
    }
}

/// `azure-native:storage:StorageAccountSkuConversionStatusResponse`
pub enum StorageAccountSkuConversionStatusResponse {}
rt::view! {
    /// A [`StorageAccountSkuConversionStatusResponse`] that is known at deploy time.
    StorageAccountSkuConversionStatusResponseView of StorageAccountSkuConversionStatusResponse {
        end_time "endTime": String;
        sku_conversion_status "skuConversionStatus": String;
        start_time "startTime": String;
        target_sku_name "targetSkuName": String;
    }
}

/// `azure-native:storage:TagPropertyResponse`
pub enum TagPropertyResponse {}
rt::view! {
    /// A [`TagPropertyResponse`] that is known at deploy time.
    TagPropertyResponseView of TagPropertyResponse {
        object_identifier "objectIdentifier": String;
        tag "tag": String;
        tenant_id "tenantId": String;
        timestamp "timestamp": String;
        upn "upn": String;
    }
}

/// `azure-native:storage:UpdateHistoryPropertyResponse`
pub enum UpdateHistoryPropertyResponse {}
rt::view! {
    /// A [`UpdateHistoryPropertyResponse`] that is known at deploy time.
    UpdateHistoryPropertyResponseView of UpdateHistoryPropertyResponse {
        allow_protected_append_writes "allowProtectedAppendWrites": bool;
        allow_protected_append_writes_all "allowProtectedAppendWritesAll": bool;
        immutability_period_since_creation_in_days "immutabilityPeriodSinceCreationInDays": i64;
        object_identifier "objectIdentifier": String;
        tenant_id "tenantId": String;
        timestamp "timestamp": String;
        update "update": String;
        upn "upn": String;
    }
}

/// `azure-native:storage:UserAssignedIdentityResponse`
pub enum UserAssignedIdentityResponse {}
rt::view! {
    /// A [`UserAssignedIdentityResponse`] that is known at deploy time.
    UserAssignedIdentityResponseView of UserAssignedIdentityResponse {
        client_id "clientId": String;
        principal_id "principalId": String;
    }
}

rt::builder! {
    /// `azure-native:storage:VirtualNetworkRule`
    VirtualNetworkRule [_1 virtual_network_resource_id] preset {
        "action" = "Allow";
    } required {
        virtual_network_resource_id "virtualNetworkResourceId": rt::Input<String> => VirtualNetworkRule<rt::Set>;
    } optional {
        action "action": rt::Input<Action>;
        state<_W> "state": rt::Fits<rt::OneOf<(String, State)>, _W>;
    }
}
rt::object! { VirtualNetworkRule [_1] }

/// `azure-native:storage:VirtualNetworkRuleResponse`
pub enum VirtualNetworkRuleResponse {}
rt::view! {
    /// A [`VirtualNetworkRuleResponse`] that is known at deploy time.
    VirtualNetworkRuleResponseView of VirtualNetworkRuleResponse {
        action "action": String;
        state "state": String;
        virtual_network_resource_id "virtualNetworkResourceId": String;
    }
}
