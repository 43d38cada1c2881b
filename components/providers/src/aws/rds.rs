// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `rds` of the `aws` provider.

use ::utils::binding as rt;

rt::missing! { bucket_name family ingestion_role instance_class name source_engine source_engine_version subnet_ids value }

rt::builder! {
    /// `aws:rds/instance:Instance`
    Instance [_1 instance_class] preset {} required {
        instance_class<_W> "instanceClass": rt::Fits<rt::OneOf<(String, InstanceType)>, _W> => Instance<rt::Set>;
    } optional {
        allocated_storage "allocatedStorage": rt::Input<i64>;
        allow_major_version_upgrade "allowMajorVersionUpgrade": rt::Input<bool>;
        apply_immediately "applyImmediately": rt::Input<bool>;
        auto_minor_version_upgrade "autoMinorVersionUpgrade": rt::Input<bool>;
        availability_zone "availabilityZone": rt::Input<String>;
        backup_retention_period "backupRetentionPeriod": rt::Input<i64>;
        backup_target "backupTarget": rt::Input<String>;
        backup_window "backupWindow": rt::Input<String>;
        blue_green_update "blueGreenUpdate": rt::Input<InstanceBlueGreenUpdate>;
        ca_cert_identifier "caCertIdentifier": rt::Input<String>;
        character_set_name "characterSetName": rt::Input<String>;
        copy_tags_to_snapshot "copyTagsToSnapshot": rt::Input<bool>;
        custom_iam_instance_profile "customIamInstanceProfile": rt::Input<String>;
        customer_owned_ip_enabled "customerOwnedIpEnabled": rt::Input<bool>;
        database_insights_mode "databaseInsightsMode": rt::Input<String>;
        db_name "dbName": rt::Input<String>;
        db_subnet_group_name "dbSubnetGroupName": rt::Input<String>;
        dedicated_log_volume "dedicatedLogVolume": rt::Input<bool>;
        delete_automated_backups "deleteAutomatedBackups": rt::Input<bool>;
        deletion_protection "deletionProtection": rt::Input<bool>;
        domain "domain": rt::Input<String>;
        domain_auth_secret_arn "domainAuthSecretArn": rt::Input<String>;
        domain_dns_ips "domainDnsIps": rt::Input<Vec<String>>;
        domain_fqdn "domainFqdn": rt::Input<String>;
        domain_iam_role_name "domainIamRoleName": rt::Input<String>;
        domain_ou "domainOu": rt::Input<String>;
        enabled_cloudwatch_logs_exports "enabledCloudwatchLogsExports": rt::Input<Vec<String>>;
        engine "engine": rt::Input<String>;
        engine_lifecycle_support "engineLifecycleSupport": rt::Input<String>;
        engine_version "engineVersion": rt::Input<String>;
        final_snapshot_identifier "finalSnapshotIdentifier": rt::Input<String>;
        iam_database_authentication_enabled "iamDatabaseAuthenticationEnabled": rt::Input<bool>;
        identifier "identifier": rt::Input<String>;
        identifier_prefix "identifierPrefix": rt::Input<String>;
        iops "iops": rt::Input<i64>;
        kms_key_id "kmsKeyId": rt::Input<String>;
        license_model "licenseModel": rt::Input<String>;
        maintenance_window "maintenanceWindow": rt::Input<String>;
        manage_master_user_password "manageMasterUserPassword": rt::Input<bool>;
        master_user_secret_kms_key_id "masterUserSecretKmsKeyId": rt::Input<String>;
        max_allocated_storage "maxAllocatedStorage": rt::Input<i64>;
        monitoring_interval "monitoringInterval": rt::Input<i64>;
        monitoring_role_arn "monitoringRoleArn": rt::Input<String>;
        multi_az "multiAz": rt::Input<bool>;
        nchar_character_set_name "ncharCharacterSetName": rt::Input<String>;
        network_type "networkType": rt::Input<String>;
        option_group_name "optionGroupName": rt::Input<String>;
        parameter_group_name "parameterGroupName": rt::Input<String>;
        password "password" secret: rt::Input<String>;
        password_wo "passwordWo" secret: rt::Input<String>;
        password_wo_version "passwordWoVersion": rt::Input<i64>;
        performance_insights_enabled "performanceInsightsEnabled": rt::Input<bool>;
        performance_insights_kms_key_id "performanceInsightsKmsKeyId": rt::Input<String>;
        performance_insights_retention_period "performanceInsightsRetentionPeriod": rt::Input<i64>;
        port "port": rt::Input<i64>;
        publicly_accessible "publiclyAccessible": rt::Input<bool>;
        region "region": rt::Input<String>;
        replica_mode "replicaMode": rt::Input<String>;
        replicate_source_db "replicateSourceDb": rt::Input<String>;
        restore_to_point_in_time "restoreToPointInTime": rt::Input<InstanceRestoreToPointInTime>;
        s3_import "s3Import": rt::Input<InstanceS3Import>;
        skip_final_snapshot "skipFinalSnapshot": rt::Input<bool>;
        snapshot_identifier "snapshotIdentifier": rt::Input<String>;
        storage_encrypted "storageEncrypted": rt::Input<bool>;
        storage_throughput "storageThroughput": rt::Input<i64>;
        storage_type<_W> "storageType": rt::Fits<rt::OneOf<(String, StorageType)>, _W>;
        tags "tags": rt::Input<rt::Map<String>>;
        timezone "timezone": rt::Input<String>;
        upgrade_storage_config "upgradeStorageConfig": rt::Input<bool>;
        username "username": rt::Input<String>;
        vpc_security_group_ids "vpcSecurityGroupIds": rt::Input<Vec<String>>;
        warning_event_categories "warningEventCategories": rt::Input<Vec<String>>;
    }
}
rt::resource! {
    Instance [_1] crate::aws::PACKAGE, "aws:rds/instance:Instance" secret ["password", "passwordWo"] replace []
    /// The outputs of a [`Instance`].
    InstanceHandle {
        address "address": String;
        allocated_storage "allocatedStorage": i64;
        allow_major_version_upgrade "allowMajorVersionUpgrade": bool;
        apply_immediately "applyImmediately": bool;
        arn "arn": String;
        auto_minor_version_upgrade "autoMinorVersionUpgrade": bool;
        availability_zone "availabilityZone": String;
        backup_retention_period "backupRetentionPeriod": i64;
        backup_target "backupTarget": String;
        backup_window "backupWindow": String;
        blue_green_update "blueGreenUpdate": InstanceBlueGreenUpdate;
        ca_cert_identifier "caCertIdentifier": String;
        character_set_name "characterSetName": String;
        copy_tags_to_snapshot "copyTagsToSnapshot": bool;
        custom_iam_instance_profile "customIamInstanceProfile": String;
        customer_owned_ip_enabled "customerOwnedIpEnabled": bool;
        database_insights_mode "databaseInsightsMode": String;
        db_name "dbName": String;
        db_subnet_group_name "dbSubnetGroupName": String;
        dedicated_log_volume "dedicatedLogVolume": bool;
        delete_automated_backups "deleteAutomatedBackups": bool;
        deletion_protection "deletionProtection": bool;
        domain "domain": String;
        domain_auth_secret_arn "domainAuthSecretArn": String;
        domain_dns_ips "domainDnsIps": Vec<String>;
        domain_fqdn "domainFqdn": String;
        domain_iam_role_name "domainIamRoleName": String;
        domain_ou "domainOu": String;
        enabled_cloudwatch_logs_exports "enabledCloudwatchLogsExports": Vec<String>;
        endpoint "endpoint": String;
        engine "engine": String;
        engine_lifecycle_support "engineLifecycleSupport": String;
        engine_version "engineVersion": String;
        engine_version_actual "engineVersionActual": String;
        final_snapshot_identifier "finalSnapshotIdentifier": String;
        hosted_zone_id "hostedZoneId": String;
        iam_database_authentication_enabled "iamDatabaseAuthenticationEnabled": bool;
        identifier "identifier": String;
        identifier_prefix "identifierPrefix": String;
        instance_class "instanceClass": String;
        iops "iops": i64;
        kms_key_id "kmsKeyId": String;
        latest_restorable_time "latestRestorableTime": String;
        license_model "licenseModel": String;
        listener_endpoints "listenerEndpoints": Vec<InstanceListenerEndpoint>;
        maintenance_window "maintenanceWindow": String;
        manage_master_user_password "manageMasterUserPassword": bool;
        master_user_secret_kms_key_id "masterUserSecretKmsKeyId": String;
        master_user_secrets "masterUserSecrets": Vec<InstanceMasterUserSecret>;
        max_allocated_storage "maxAllocatedStorage": i64;
        monitoring_interval "monitoringInterval": i64;
        monitoring_role_arn "monitoringRoleArn": String;
        multi_az "multiAz": bool;
        nchar_character_set_name "ncharCharacterSetName": String;
        network_type "networkType": String;
        option_group_name "optionGroupName": String;
        parameter_group_name "parameterGroupName": String;
        password "password": String;
        password_wo "passwordWo": String;
        password_wo_version "passwordWoVersion": i64;
        performance_insights_enabled "performanceInsightsEnabled": bool;
        performance_insights_kms_key_id "performanceInsightsKmsKeyId": String;
        performance_insights_retention_period "performanceInsightsRetentionPeriod": i64;
        port "port": i64;
        publicly_accessible "publiclyAccessible": bool;
        region "region": String;
        replica_mode "replicaMode": String;
        replicas "replicas": Vec<String>;
        replicate_source_db "replicateSourceDb": String;
        resource_id "resourceId": String;
        restore_to_point_in_time "restoreToPointInTime": InstanceRestoreToPointInTime;
        s3_import "s3Import": InstanceS3Import;
        skip_final_snapshot "skipFinalSnapshot": bool;
        snapshot_identifier "snapshotIdentifier": String;
        status "status": String;
        storage_encrypted "storageEncrypted": bool;
        storage_throughput "storageThroughput": i64;
        storage_type "storageType": String;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        timezone "timezone": String;
        upgrade_rollout_order "upgradeRolloutOrder": String;
        upgrade_storage_config "upgradeStorageConfig": bool;
        username "username": String;
        vpc_security_group_ids "vpcSecurityGroupIds": Vec<String>;
        warning_event_categories "warningEventCategories": Vec<String>;
    }
}

rt::builder! {
    /// `aws:rds/parameterGroup:ParameterGroup`
    ParameterGroup [_1 family] preset {
        "description" = "Managed by Pulumi";
    } required {
        family "family": rt::Input<String> => ParameterGroup<rt::Set>;
    } optional {
        description "description": rt::Input<String>;
        name "name": rt::Input<String>;
        name_prefix "namePrefix": rt::Input<String>;
        parameters "parameters": rt::Input<Vec<ParameterGroupParameter>>;
        region "region": rt::Input<String>;
        skip_destroy "skipDestroy": rt::Input<bool>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    ParameterGroup [_1] crate::aws::PACKAGE, "aws:rds/parameterGroup:ParameterGroup" secret [] replace []
    /// The outputs of a [`ParameterGroup`].
    ParameterGroupHandle {
        arn "arn": String;
        description "description": String;
        family "family": String;
        name "name": String;
        name_prefix "namePrefix": String;
        parameters "parameters": Vec<ParameterGroupParameter>;
        region "region": String;
        skip_destroy "skipDestroy": bool;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
    }
}

rt::builder! {
    /// `aws:rds/subnetGroup:SubnetGroup`
    SubnetGroup [_1 subnet_ids] preset {
        "description" = "Managed by Pulumi";
    } required {
        subnet_ids "subnetIds": rt::Input<Vec<String>> => SubnetGroup<rt::Set>;
    } optional {
        description "description": rt::Input<String>;
        name "name": rt::Input<String>;
        name_prefix "namePrefix": rt::Input<String>;
        region "region": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    SubnetGroup [_1] crate::aws::PACKAGE, "aws:rds/subnetGroup:SubnetGroup" secret [] replace []
    /// The outputs of a [`SubnetGroup`].
    SubnetGroupHandle {
        arn "arn": String;
        description "description": String;
        name "name": String;
        name_prefix "namePrefix": String;
        region "region": String;
        subnet_ids "subnetIds": Vec<String>;
        supported_network_types "supportedNetworkTypes": Vec<String>;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        vpc_id "vpcId": String;
    }
}

rt::builder! {
    /// `aws:rds/InstanceBlueGreenUpdate:InstanceBlueGreenUpdate`
    InstanceBlueGreenUpdate [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { InstanceBlueGreenUpdate [] }
rt::view! {
    /// A [`InstanceBlueGreenUpdate`] that is known at deploy time.
    InstanceBlueGreenUpdateView of InstanceBlueGreenUpdate {
        enabled "enabled": bool;
    }
}

/// `aws:rds/InstanceListenerEndpoint:InstanceListenerEndpoint`
pub enum InstanceListenerEndpoint {}
rt::view! {
    /// A [`InstanceListenerEndpoint`] that is known at deploy time.
    InstanceListenerEndpointView of InstanceListenerEndpoint {
        address "address": String;
        hosted_zone_id "hostedZoneId": String;
        port "port": i64;
    }
}

/// `aws:rds/InstanceMasterUserSecret:InstanceMasterUserSecret`
pub enum InstanceMasterUserSecret {}
rt::view! {
    /// A [`InstanceMasterUserSecret`] that is known at deploy time.
    InstanceMasterUserSecretView of InstanceMasterUserSecret {
        kms_key_id "kmsKeyId": String;
        secret_arn "secretArn": String;
        secret_status "secretStatus": String;
    }
}

rt::builder! {
    /// `aws:rds/InstanceRestoreToPointInTime:InstanceRestoreToPointInTime`
    InstanceRestoreToPointInTime [] preset {} required {} optional {
        restore_time "restoreTime": rt::Input<String>;
        source_db_instance_automated_backups_arn "sourceDbInstanceAutomatedBackupsArn": rt::Input<String>;
        source_db_instance_identifier "sourceDbInstanceIdentifier": rt::Input<String>;
        source_dbi_resource_id "sourceDbiResourceId": rt::Input<String>;
        use_latest_restorable_time "useLatestRestorableTime": rt::Input<bool>;
    }
}
rt::object! { InstanceRestoreToPointInTime [] }
rt::view! {
    /// A [`InstanceRestoreToPointInTime`] that is known at deploy time.
    InstanceRestoreToPointInTimeView of InstanceRestoreToPointInTime {
        restore_time "restoreTime": String;
        source_db_instance_automated_backups_arn "sourceDbInstanceAutomatedBackupsArn": String;
        source_db_instance_identifier "sourceDbInstanceIdentifier": String;
        source_dbi_resource_id "sourceDbiResourceId": String;
        use_latest_restorable_time "useLatestRestorableTime": bool;
    }
}

rt::builder! {
    /// `aws:rds/InstanceS3Import:InstanceS3Import`
    InstanceS3Import [_1 bucket_name, _2 ingestion_role, _3 source_engine, _4 source_engine_version] preset {} required {
        bucket_name "bucketName": rt::Input<String> => InstanceS3Import<rt::Set, _2, _3, _4>;
        ingestion_role "ingestionRole": rt::Input<String> => InstanceS3Import<_1, rt::Set, _3, _4>;
        source_engine "sourceEngine": rt::Input<String> => InstanceS3Import<_1, _2, rt::Set, _4>;
        source_engine_version "sourceEngineVersion": rt::Input<String> => InstanceS3Import<_1, _2, _3, rt::Set>;
    } optional {
        bucket_prefix "bucketPrefix": rt::Input<String>;
    }
}
rt::object! { InstanceS3Import [_1, _2, _3, _4] }
rt::view! {
    /// A [`InstanceS3Import`] that is known at deploy time.
    InstanceS3ImportView of InstanceS3Import {
        bucket_name "bucketName": String;
        bucket_prefix "bucketPrefix": String;
        ingestion_role "ingestionRole": String;
        source_engine "sourceEngine": String;
        source_engine_version "sourceEngineVersion": String;
    }
}

rt::enumeration! {
    /// `aws:rds/InstanceType:InstanceType`
    InstanceType: String {
        DbT4gMicro = "db.t4g.micro",
        DbT4gSmall = "db.t4g.small",
        DbT4gMedium = "db.t4g.medium",
        DbT4gLarge = "db.t4g.large",
        DbT4gXlarge = "db.t4g.xlarge",
        DbT4g2xlarge = "db.t4g.2xlarge",
        DbT3Micro = "db.t3.micro",
        DbT3Small = "db.t3.small",
        DbT3Medium = "db.t3.medium",
        DbT3Large = "db.t3.large",
        DbT3Xlarge = "db.t3.xlarge",
        DbT3_2xlarge = "db.t3.2xlarge",
        DbT2Micro = "db.t2.micro",
        DbT2Small = "db.t2.small",
        DbT2Medium = "db.t2.medium",
        DbT2Large = "db.t2.large",
        DbT2Xlarge = "db.t2.xlarge",
        DbT2_2xlarge = "db.t2.2xlarge",
        DbM1Small = "db.m1.small",
        DbM1Medium = "db.m1.medium",
        DbM1Large = "db.m1.large",
        DbM1Xlarge = "db.m1.xlarge",
        DbM2Xlarge = "db.m2.xlarge",
        DbM2_2xlarge = "db.m2.2xlarge",
        DbM2_4xlarge = "db.m2.4xlarge",
        DbM3Medium = "db.m3.medium",
        DbM3Large = "db.m3.large",
        DbM3Xlarge = "db.m3.xlarge",
        DbM3_2xlarge = "db.m3.2xlarge",
        DbM4Large = "db.m4.large",
        DbM4Xlarge = "db.m4.xlarge",
        DbM4_2xlarge = "db.m4.2xlarge",
        DbM4_4xlarge = "db.m4.4xlarge",
        DbM4_10xlarge = "db.m4.10xlarge",
        DbM4_10xlarge2 = "db.m4.10xlarge",
        DbM5Large = "db.m5.large",
        DbM5Xlarge = "db.m5.xlarge",
        DbM5_2xlarge = "db.m5.2xlarge",
        DbM5_4xlarge = "db.m5.4xlarge",
        DbM5_12xlarge = "db.m5.12xlarge",
        DbM5_24xlarge = "db.m5.24xlarge",
        DbM6gLarge = "db.m6g.large",
        DbM6gXlarge = "db.m6g.xlarge",
        DbM6g2xlarge = "db.m6g.2xlarge",
        DbM6g4xlarge = "db.m6g.4xlarge",
        DbM6g8xlarge = "db.m6g.8xlarge",
        DbM6g12xlarge = "db.m6g.12xlarge",
        DbM6g16xlarge = "db.m6g.16xlarge",
        DbR3Large = "db.r3.large",
        DbR3Xlarge = "db.r3.xlarge",
        DbR3_2xlarge = "db.r3.2xlarge",
        DbR3_4xlarge = "db.r3.4xlarge",
        DbR3_8xlarge = "db.r3.8xlarge",
        DbR4Large = "db.r4.large",
        DbR4Xlarge = "db.r4.xlarge",
        DbR4_2xlarge = "db.r4.2xlarge",
        DbR4_4xlarge = "db.r4.4xlarge",
        DbR4_8xlarge = "db.r4.8xlarge",
        DbR4_16xlarge = "db.r4.16xlarge",
        DbR5Large = "db.r5.large",
        DbR5Xlarge = "db.r5.xlarge",
        DbR5_2xlarge = "db.r5.2xlarge",
        DbR5_4xlarge = "db.r5.4xlarge",
        DbR5_12xlarge = "db.r5.12xlarge",
        DbR5_24xlarge = "db.r5.24xlarge",
        DbR6gLarge = "db.r6g.large",
        DbR6gXlarge = "db.r6g.xlarge",
        DbR6g2xlarge = "db.r6g.2xlarge",
        DbR6g4xlarge = "db.r6g.4xlarge",
        DbR6g8xlarge = "db.r6g.8xlarge",
        DbR6g12xlarge = "db.r6g.12xlarge",
        DbR6g16xlarge = "db.r6g.16xlarge",
        DbX1_16xlarge = "db.x1.16xlarge",
        DbX1_32xlarge = "db.x1.32xlarge",
        DbX1eXlarge = "db.x1e.xlarge",
        DbX1e2xlarge = "db.x1e.2xlarge",
        DbX1e4xlarge = "db.x1e.4xlarge",
        DbX1e8xlarge = "db.x1e.8xlarge",
        DbX1e32xlarge = "db.x1e.32xlarge",
    }
}

rt::builder! {
    /// `aws:rds/ParameterGroupParameter:ParameterGroupParameter`
    ParameterGroupParameter [_1 name, _2 value] preset {
        "applyMethod" = "immediate";
    } required {
        name "name": rt::Input<String> => ParameterGroupParameter<rt::Set, _2>;
        value "value": rt::Input<String> => ParameterGroupParameter<_1, rt::Set>;
    } optional {
        apply_method "applyMethod": rt::Input<String>;
    }
}
rt::object! { ParameterGroupParameter [_1, _2] }
rt::view! {
    /// A [`ParameterGroupParameter`] that is known at deploy time.
    ParameterGroupParameterView of ParameterGroupParameter {
        apply_method "applyMethod": String;
        name "name": String;
        value "value": String;
    }
}

rt::enumeration! {
    /// `aws:rds/StorageType:StorageType`
    StorageType: String {
        Standard = "standard",
        Gp2 = "gp2",
        Gp3 = "gp3",
        Io1 = "io1",
    }
}
