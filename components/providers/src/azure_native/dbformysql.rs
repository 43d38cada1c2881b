// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `dbformysql` of the `azure-native` provider.

use ::utils::binding as rt;

rt::missing! { name resource_group_name server_name tier }

rt::builder! {
    /// `azure-native:dbformysql:Configuration`
    Configuration [_1 resource_group_name, _2 server_name] preset {} required {
        resource_group_name "resourceGroupName": rt::Input<String> => Configuration<rt::Set, _2>;
        server_name "serverName": rt::Input<String> => Configuration<_1, rt::Set>;
    } optional {
        configuration_name "configurationName": rt::Input<String>;
        current_value "currentValue": rt::Input<String>;
        source<_W> "source": rt::Fits<rt::OneOf<(String, ConfigurationSource)>, _W>;
        value "value": rt::Input<String>;
    }
}
rt::resource! {
    Configuration [_1, _2] crate::azure_native::PACKAGE, "azure-native:dbformysql:Configuration" secret [] replace []
    /// The outputs of a [`Configuration`].
    ConfigurationHandle {
        allowed_values "allowedValues": String;
        azure_api_version "azureApiVersion": String;
        current_value "currentValue": String;
        data_type "dataType": String;
        default_value "defaultValue": String;
        description "description": String;
        documentation_link "documentationLink": String;
        is_config_pending_restart "isConfigPendingRestart": String;
        is_dynamic_config "isDynamicConfig": String;
        is_read_only "isReadOnly": String;
        name "name": String;
        source "source": String;
        system_data "systemData": SystemDataResponse;
        r#type "type": String;
        value "value": String;
    }
}

rt::builder! {
    /// `azure-native:dbformysql:Database`
    Database [_1 resource_group_name, _2 server_name] preset {} required {
        resource_group_name "resourceGroupName": rt::Input<String> => Database<rt::Set, _2>;
        server_name "serverName": rt::Input<String> => Database<_1, rt::Set>;
    } optional {
        charset "charset": rt::Input<String>;
        collation "collation": rt::Input<String>;
        database_name "databaseName": rt::Input<String>;
    }
}
rt::resource! {
    Database [_1, _2] crate::azure_native::PACKAGE, "azure-native:dbformysql:Database" secret [] replace []
    /// The outputs of a [`Database`].
    DatabaseHandle {
        azure_api_version "azureApiVersion": String;
        charset "charset": String;
        collation "collation": String;
        name "name": String;
        system_data "systemData": SystemDataResponse;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:dbformysql:Server`
    Server [_1 resource_group_name] preset {} required {
        resource_group_name "resourceGroupName": rt::Input<String> => Server<rt::Set>;
    } optional {
        administrator_login "administratorLogin": rt::Input<String>;
        administrator_login_password "administratorLoginPassword": rt::Input<String>;
        availability_zone "availabilityZone": rt::Input<String>;
        backup "backup": rt::Input<Backup>;
        create_mode<_W> "createMode": rt::Fits<rt::OneOf<(String, CreateMode)>, _W>;
        data_encryption "dataEncryption": rt::Input<DataEncryption>;
        high_availability "highAvailability": rt::Input<HighAvailability>;
        identity "identity": rt::Input<MySQLServerIdentity>;
        import_source_properties "importSourceProperties": rt::Input<ImportSourceProperties>;
        location "location": rt::Input<String>;
        maintenance_window "maintenanceWindow": rt::Input<MaintenanceWindow>;
        network "network": rt::Input<Network>;
        replication_role<_W> "replicationRole": rt::Fits<rt::OneOf<(String, ReplicationRole)>, _W>;
        restore_point_in_time "restorePointInTime": rt::Input<String>;
        server_name "serverName": rt::Input<String>;
        sku "sku": rt::Input<MySQLServerSku>;
        source_server_resource_id "sourceServerResourceId": rt::Input<String>;
        storage "storage": rt::Input<Storage>;
        tags "tags": rt::Input<rt::Map<String>>;
        version<_W> "version": rt::Fits<rt::OneOf<(String, ServerVersion)>, _W>;
    }
}
rt::resource! {
    Server [_1] crate::azure_native::PACKAGE, "azure-native:dbformysql:Server" secret [] replace []
    /// The outputs of a [`Server`].
    ServerHandle {
        administrator_login "administratorLogin": String;
        availability_zone "availabilityZone": String;
        azure_api_version "azureApiVersion": String;
        backup "backup": BackupResponse;
        data_encryption "dataEncryption": DataEncryptionResponse;
        fully_qualified_domain_name "fullyQualifiedDomainName": String;
        high_availability "highAvailability": HighAvailabilityResponse;
        identity "identity": MySQLServerIdentityResponse;
        import_source_properties "importSourceProperties": ImportSourcePropertiesResponse;
        location "location": String;
        maintenance_window "maintenanceWindow": MaintenanceWindowResponse;
        name "name": String;
        network "network": NetworkResponse;
        private_endpoint_connections "privateEndpointConnections": Vec<PrivateEndpointConnectionResponse>;
        replica_capacity "replicaCapacity": i64;
        replication_role "replicationRole": String;
        sku "sku": MySQLServerSkuResponse;
        source_server_resource_id "sourceServerResourceId": String;
        state "state": String;
        storage "storage": StorageResponse;
        system_data "systemData": SystemDataResponse;
        tags "tags": rt::Map<String>;
        r#type "type": String;
        version "version": String;
    }
}

rt::builder! {
    /// `azure-native:dbformysql:Backup`
    Backup [] preset {
        "geoRedundantBackup" = "Disabled";
    } required {} optional {
        backup_interval_hours "backupIntervalHours": rt::Input<i64>;
        backup_retention_days "backupRetentionDays": rt::Input<i64>;
        geo_redundant_backup<_W> "geoRedundantBackup": rt::Fits<rt::OneOf<(String, EnableStatusEnum)>, _W>;
    }
}
rt::object! { Backup [] }

/// `azure-native:dbformysql:BackupResponse`
pub enum BackupResponse {}
rt::view! {
    /// A [`BackupResponse`] that is known at deploy time.
    BackupResponseView of BackupResponse {
        backup_interval_hours "backupIntervalHours": i64;
        backup_retention_days "backupRetentionDays": i64;
        earliest_restore_date "earliestRestoreDate": String;
        geo_redundant_backup "geoRedundantBackup": String;
    }
}

rt::enumeration! {
    /// `azure-native:dbformysql:ConfigurationSource`
    ConfigurationSource: String {
        SystemDefault = "system-default",
        UserOverride = "user-override",
    }
}

rt::enumeration! {
    /// `azure-native:dbformysql:CreateMode`
    CreateMode: String {
        Default = "Default",
        PointInTimeRestore = "PointInTimeRestore",
        GeoRestore = "GeoRestore",
        Replica = "Replica",
    }
}

rt::builder! {
    /// `azure-native:dbformysql:DataEncryption`
    DataEncryption [] preset {} required {} optional {
        geo_backup_key_uri "geoBackupKeyURI": rt::Input<String>;
        geo_backup_user_assigned_identity_id "geoBackupUserAssignedIdentityId": rt::Input<String>;
        primary_key_uri "primaryKeyURI": rt::Input<String>;
        primary_user_assigned_identity_id "primaryUserAssignedIdentityId": rt::Input<String>;
        r#type "type": rt::Input<DataEncryptionType>;
    }
}
rt::object! { DataEncryption [] }

/// `azure-native:dbformysql:DataEncryptionResponse`
pub enum DataEncryptionResponse {}
rt::view! {
    /// A [`DataEncryptionResponse`] that is known at deploy time.
    DataEncryptionResponseView of DataEncryptionResponse {
        geo_backup_key_uri "geoBackupKeyURI": String;
        geo_backup_user_assigned_identity_id "geoBackupUserAssignedIdentityId": String;
        primary_key_uri "primaryKeyURI": String;
        primary_user_assigned_identity_id "primaryUserAssignedIdentityId": String;
        r#type "type": String;
    }
}

rt::enumeration! {
    /// `azure-native:dbformysql:DataEncryptionType`
    DataEncryptionType: String {
        AzureKeyVault = "AzureKeyVault",
        SystemManaged = "SystemManaged",
    }
}

rt::enumeration! {
    /// `azure-native:dbformysql:EnableStatusEnum`
    EnableStatusEnum: String {
        Enabled = "Enabled",
        Disabled = "Disabled",
    }
}

rt::builder! {
    /// `azure-native:dbformysql:HighAvailability`
    HighAvailability [] preset {} required {} optional {
        mode<_W> "mode": rt::Fits<rt::OneOf<(String, HighAvailabilityMode)>, _W>;
        standby_availability_zone "standbyAvailabilityZone": rt::Input<String>;
    }
}
rt::object! { HighAvailability [] }

rt::enumeration! {
    /// `azure-native:dbformysql:HighAvailabilityMode`
    HighAvailabilityMode: String {
        Disabled = "Disabled",
        ZoneRedundant = "ZoneRedundant",
        SameZone = "SameZone",
    }
}

/// `azure-native:dbformysql:HighAvailabilityResponse`
pub enum HighAvailabilityResponse {}
rt::view! {
    /// A [`HighAvailabilityResponse`] that is known at deploy time.
    HighAvailabilityResponseView of HighAvailabilityResponse {
        mode "mode": String;
        standby_availability_zone "standbyAvailabilityZone": String;
        state "state": String;
    }
}

rt::builder! {
    /// `azure-native:dbformysql:ImportSourceProperties`
    ImportSourceProperties [] preset {} required {} optional {
        data_dir_path "dataDirPath": rt::Input<String>;
        sas_token "sasToken": rt::Input<String>;
        storage_type<_W> "storageType": rt::Fits<rt::OneOf<(String, ImportSourceStorageType)>, _W>;
        storage_url "storageUrl": rt::Input<String>;
    }
}
rt::object! { ImportSourceProperties [] }

/// `azure-native:dbformysql:ImportSourcePropertiesResponse`
pub enum ImportSourcePropertiesResponse {}
rt::view! {
    /// A [`ImportSourcePropertiesResponse`] that is known at deploy time.
    ImportSourcePropertiesResponseView of ImportSourcePropertiesResponse {
        data_dir_path "dataDirPath": String;
        storage_type "storageType": String;
        storage_url "storageUrl": String;
    }
}

rt::enumeration! {
    /// `azure-native:dbformysql:ImportSourceStorageType`
    ImportSourceStorageType: String {
        AzureBlob = "AzureBlob",
    }
}

rt::builder! {
    /// `azure-native:dbformysql:MaintenanceWindow`
    MaintenanceWindow [] preset {} required {} optional {
        custom_window "customWindow": rt::Input<String>;
        day_of_week "dayOfWeek": rt::Input<i64>;
        start_hour "startHour": rt::Input<i64>;
        start_minute "startMinute": rt::Input<i64>;
    }
}
rt::object! { MaintenanceWindow [] }

/// `azure-native:dbformysql:MaintenanceWindowResponse`
pub enum MaintenanceWindowResponse {}
rt::view! {
    /// A [`MaintenanceWindowResponse`] that is known at deploy time.
    MaintenanceWindowResponseView of MaintenanceWindowResponse {
        custom_window "customWindow": String;
        day_of_week "dayOfWeek": i64;
        start_hour "startHour": i64;
        start_minute "startMinute": i64;
    }
}

rt::enumeration! {
    /// `azure-native:dbformysql:ManagedServiceIdentityType`
    ManagedServiceIdentityType: String {
        UserAssigned = "UserAssigned",
    }
}

rt::builder! {
    /// `azure-native:dbformysql:MySQLServerIdentity`
    MySQLServerIdentity [] preset {} required {} optional {
        r#type<_W> "type": rt::Fits<rt::OneOf<(String, ManagedServiceIdentityType)>, _W>;
        user_assigned_identities "userAssignedIdentities": rt::Input<Vec<String>>;
    }
}
rt::object! { MySQLServerIdentity [] }

/// `azure-native:dbformysql:MySQLServerIdentityResponse`
pub enum MySQLServerIdentityResponse {}
rt::view! {
    /// A [`MySQLServerIdentityResponse`] that is known at deploy time.
    MySQLServerIdentityResponseView of MySQLServerIdentityResponse {
        principal_id "principalId": String;
        tenant_id "tenantId": String;
        r#type "type": String;
        user_assigned_identities "userAssignedIdentities": rt::Map<UserAssignedIdentityResponse>;
    }
}

rt::builder! {
    /// `azure-native:dbformysql:MySQLServerSku`
    MySQLServerSku [_1 name, _2 tier] preset {} required {
        name "name": rt::Input<String> => MySQLServerSku<rt::Set, _2>;
        tier<_W> "tier": rt::Fits<rt::OneOf<(String, ServerSkuTier)>, _W> => MySQLServerSku<_1, rt::Set>;
    } optional {}
}
rt::object! { MySQLServerSku [_1, _2] }

/// `azure-native:dbformysql:MySQLServerSkuResponse`
pub enum MySQLServerSkuResponse {}
rt::view! {
    /// A [`MySQLServerSkuResponse`] that is known at deploy time.
    MySQLServerSkuResponseView of MySQLServerSkuResponse {
        name "name": String;
        tier "tier": String;
    }
}

rt::builder! {
    /// `azure-native:dbformysql:Network`
    Network [] preset {} required {} optional {
        delegated_subnet_resource_id "delegatedSubnetResourceId": rt::Input<String>;
        private_dns_zone_resource_id "privateDnsZoneResourceId": rt::Input<String>;
        public_network_access<_W> "publicNetworkAccess": rt::Fits<rt::OneOf<(String, EnableStatusEnum)>, _W>;
    }
}
rt::object! { Network [] }

/// `azure-native:dbformysql:NetworkResponse`
pub enum NetworkResponse {}
rt::view! {
    /// A [`NetworkResponse`] that is known at deploy time.
    NetworkResponseView of NetworkResponse {
        delegated_subnet_resource_id "delegatedSubnetResourceId": String;
        private_dns_zone_resource_id "privateDnsZoneResourceId": String;
        public_network_access "publicNetworkAccess": String;
    }
}

/// `azure-native:dbformysql:PrivateEndpointConnectionResponse`
pub enum PrivateEndpointConnectionResponse {}
rt::view! {
    /// A [`PrivateEndpointConnectionResponse`] that is known at deploy time.
    PrivateEndpointConnectionResponseView of PrivateEndpointConnectionResponse {
        group_ids "groupIds": Vec<String>;
        id "id": String;
        name "name": String;
        private_endpoint "privateEndpoint": PrivateEndpointResponse;
        private_link_service_connection_state "privateLinkServiceConnectionState": PrivateLinkServiceConnectionStateResponse;
        provisioning_state "provisioningState": String;
        system_data "systemData": SystemDataResponse;
        r#type "type": String;
    }
}

/// `azure-native:dbformysql:PrivateEndpointResponse`
pub enum PrivateEndpointResponse {}
rt::view! {
    /// A [`PrivateEndpointResponse`] that is known at deploy time.
    PrivateEndpointResponseView of PrivateEndpointResponse {
        id "id": String;
    }
}

/// `azure-native:dbformysql:PrivateLinkServiceConnectionStateResponse`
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
    /// `azure-native:dbformysql:ReplicationRole`
    ReplicationRole: String {
        None = "None",
        Source = "Source",
        Replica = "Replica",
    }
}

rt::enumeration! {
    /// `azure-native:dbformysql:ServerSkuTier`
    ServerSkuTier: String {
        Burstable = "Burstable",
        GeneralPurpose = "GeneralPurpose",
        MemoryOptimized = "MemoryOptimized",
    }
}

rt::enumeration! {
    /// `azure-native:dbformysql:ServerVersion`
    ServerVersion: String {
        V5_7 = "5.7",
        V8_0_21 = "8.0.21",
    }
}

rt::builder! {
    /// `azure-native:dbformysql:Storage`
    Storage [] preset {
        "autoGrow" = "Disabled";
        "autoIoScaling" = "Enabled";
        "logOnDisk" = "Disabled";
        "storageRedundancy" = "LocalRedundancy";
    } required {} optional {
        auto_grow<_W> "autoGrow": rt::Fits<rt::OneOf<(String, EnableStatusEnum)>, _W>;
        auto_io_scaling<_W> "autoIoScaling": rt::Fits<rt::OneOf<(String, EnableStatusEnum)>, _W>;
        iops "iops": rt::Input<i64>;
        log_on_disk<_W> "logOnDisk": rt::Fits<rt::OneOf<(String, EnableStatusEnum)>, _W>;
        storage_redundancy<_W> "storageRedundancy": rt::Fits<rt::OneOf<(String, StorageRedundancyEnum)>, _W>;
        storage_size_gb "storageSizeGB": rt::Input<i64>;
    }
}
rt::object! { Storage [] }

rt::enumeration! {
    /// `azure-native:dbformysql:StorageRedundancyEnum`
    StorageRedundancyEnum: String {
        LocalRedundancy = "LocalRedundancy",
        ZoneRedundancy = "ZoneRedundancy",
    }
}

/// `azure-native:dbformysql:StorageResponse`
pub enum StorageResponse {}
rt::view! {
    /// A [`StorageResponse`] that is known at deploy time.
    StorageResponseView of StorageResponse {
        auto_grow "autoGrow": String;
        auto_io_scaling "autoIoScaling": String;
        iops "iops": i64;
        log_on_disk "logOnDisk": String;
        storage_redundancy "storageRedundancy": String;
        storage_size_gb "storageSizeGB": i64;
        storage_sku "storageSku": String;
    }
}

/// `azure-native:dbformysql:SystemDataResponse`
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

/// `azure-native:dbformysql:UserAssignedIdentityResponse`
pub enum UserAssignedIdentityResponse {}
rt::view! {
    /// A [`UserAssignedIdentityResponse`] that is known at deploy time.
    UserAssignedIdentityResponseView of UserAssignedIdentityResponse {
        client_id "clientId": String;
        principal_id "principalId": String;
    }
}
