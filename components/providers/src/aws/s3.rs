// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `s3` of the `aws` provider.

use ::utils::binding as rt;

rt::missing! { allowed_methods allowed_origins bucket default_retention destination enabled id key noncurrent_days owner permissions policy r#type role rule rules sse_algorithm statement status storage_class target_bucket value version versioning_configuration }

rt::builder! {
    /// `aws:s3/bucket:Bucket`
    Bucket [] preset {} required {} optional {
        /// **Deprecated.**
        acceleration_status "accelerationStatus": rt::Input<String>;
        /// **Deprecated.**
        acl<_W> "acl": rt::Fits<rt::OneOf<(String, CannedAcl)>, _W>;
        bucket "bucket": rt::Input<String>;
        bucket_namespace "bucketNamespace": rt::Input<String>;
        bucket_prefix "bucketPrefix": rt::Input<String>;
        /// **Deprecated.**
        cors_rules "corsRules": rt::Input<Vec<BucketCorsRule>>;
        force_destroy "forceDestroy": rt::Input<bool>;
        /// **Deprecated.**
        grants "grants": rt::Input<Vec<BucketGrant>>;
        /// **Deprecated.**
        lifecycle_rules "lifecycleRules": rt::Input<Vec<BucketLifecycleRule>>;
        /// **Deprecated.**
        logging "logging": rt::Input<BucketLogging>;
        /// **Deprecated.**
        object_lock_configuration "objectLockConfiguration": rt::Input<BucketObjectLockConfiguration>;
        object_lock_enabled "objectLockEnabled": rt::Input<bool>;
        /// **Deprecated.**
        policy<_W> "policy": rt::Fits<rt::OneOf<(String, PolicyDocument)>, _W>;
        region "region": rt::Input<String>;
        /// **Deprecated.**
        replication_configuration "replicationConfiguration": rt::Input<BucketReplicationConfiguration>;
        /// **Deprecated.**
        request_payer "requestPayer": rt::Input<String>;
        /// **Deprecated.**
        server_side_encryption_configuration "serverSideEncryptionConfiguration": rt::Input<BucketServerSideEncryptionConfiguration>;
        tags "tags": rt::Input<rt::Map<String>>;
        /// **Deprecated.**
        versioning "versioning": rt::Input<BucketVersioningArgs>;
        /// **Deprecated.**
        website "website": rt::Input<BucketWebsite>;
    }
}
rt::resource! {
    Bucket [] crate::aws::PACKAGE, "aws:s3/bucket:Bucket" secret [] replace []
    /// The outputs of a [`Bucket`].
    BucketHandle {
        /// **Deprecated.**
        acceleration_status "accelerationStatus": String;
        /// **Deprecated.**
        acl "acl": String;
        arn "arn": String;
        bucket "bucket": String;
        bucket_domain_name "bucketDomainName": String;
        bucket_namespace "bucketNamespace": String;
        bucket_prefix "bucketPrefix": String;
        bucket_region "bucketRegion": String;
        bucket_regional_domain_name "bucketRegionalDomainName": String;
        /// **Deprecated.**
        cors_rules "corsRules": Vec<BucketCorsRule>;
        force_destroy "forceDestroy": bool;
        /// **Deprecated.**
        grants "grants": Vec<BucketGrant>;
        hosted_zone_id "hostedZoneId": String;
        /// **Deprecated.**
        lifecycle_rules "lifecycleRules": Vec<BucketLifecycleRule>;
        /// **Deprecated.**
        logging "logging": BucketLogging;
        /// **Deprecated.**
        object_lock_configuration "objectLockConfiguration": BucketObjectLockConfiguration;
        object_lock_enabled "objectLockEnabled": bool;
        /// **Deprecated.**
        policy "policy": String;
        region "region": String;
        /// **Deprecated.**
        replication_configuration "replicationConfiguration": BucketReplicationConfiguration;
        /// **Deprecated.**
        request_payer "requestPayer": String;
        /// **Deprecated.**
        server_side_encryption_configuration "serverSideEncryptionConfiguration": BucketServerSideEncryptionConfiguration;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        /// **Deprecated.**
        versioning "versioning": BucketVersioningArgs;
        /// **Deprecated.**
        website "website": BucketWebsite;
        /// **Deprecated.**
        website_domain "websiteDomain": String;
        /// **Deprecated.**
        website_endpoint "websiteEndpoint": String;
    }
}

rt::builder! {
    /// `aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration`
    BucketLifecycleConfiguration [_1 bucket] preset {} required {
        bucket "bucket": rt::Input<String> => BucketLifecycleConfiguration<rt::Set>;
    } optional {
        /// **Deprecated.**
        expected_bucket_owner "expectedBucketOwner": rt::Input<String>;
        region "region": rt::Input<String>;
        rules "rules": rt::Input<Vec<BucketLifecycleConfigurationRule>>;
        timeouts "timeouts": rt::Input<BucketLifecycleConfigurationTimeouts>;
        transition_default_minimum_object_size "transitionDefaultMinimumObjectSize": rt::Input<String>;
    }
}
rt::resource! {
    BucketLifecycleConfiguration [_1] crate::aws::PACKAGE, "aws:s3/bucketLifecycleConfiguration:BucketLifecycleConfiguration" secret [] replace []
    /// The outputs of a [`BucketLifecycleConfiguration`].
    BucketLifecycleConfigurationHandle {
        bucket "bucket": String;
        /// **Deprecated.**
        expected_bucket_owner "expectedBucketOwner": String;
        region "region": String;
        rules "rules": Vec<BucketLifecycleConfigurationRule>;
        timeouts "timeouts": BucketLifecycleConfigurationTimeouts;
        transition_default_minimum_object_size "transitionDefaultMinimumObjectSize": String;
    }
}

rt::builder! {
    /// `aws:s3/bucketObjectv2:BucketObjectv2`
    BucketObjectv2 [_1 bucket] preset {} required {
        bucket "bucket": rt::Input<String> => BucketObjectv2<rt::Set>;
    } optional {
        acl "acl": rt::Input<String>;
        bucket_key_enabled "bucketKeyEnabled": rt::Input<bool>;
        cache_control "cacheControl": rt::Input<String>;
        checksum_algorithm "checksumAlgorithm": rt::Input<String>;
        content "content": rt::Input<String>;
        content_base64 "contentBase64": rt::Input<String>;
        content_disposition "contentDisposition": rt::Input<String>;
        content_encoding "contentEncoding": rt::Input<String>;
        content_language "contentLanguage": rt::Input<String>;
        content_type "contentType": rt::Input<String>;
        etag "etag": rt::Input<String>;
        force_destroy "forceDestroy": rt::Input<bool>;
        key "key": rt::Input<String>;
        kms_key_id "kmsKeyId": rt::Input<String>;
        metadata "metadata": rt::Input<rt::Map<String>>;
        object_lock_legal_hold_status "objectLockLegalHoldStatus": rt::Input<String>;
        object_lock_mode "objectLockMode": rt::Input<String>;
        object_lock_retain_until_date "objectLockRetainUntilDate": rt::Input<String>;
        override_provider "overrideProvider": rt::Input<BucketObjectv2OverrideProvider>;
        region "region": rt::Input<String>;
        server_side_encryption "serverSideEncryption": rt::Input<String>;
        source "source": rt::Input<rt::Asset>;
        source_hash "sourceHash": rt::Input<String>;
        storage_class "storageClass": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
        website_redirect "websiteRedirect": rt::Input<String>;
    }
}
rt::resource! {
    BucketObjectv2 [_1] crate::aws::PACKAGE, "aws:s3/bucketObjectv2:BucketObjectv2" secret [] replace []
    /// The outputs of a [`BucketObjectv2`].
    BucketObjectv2Handle {
        acl "acl": String;
        arn "arn": String;
        bucket "bucket": String;
        bucket_key_enabled "bucketKeyEnabled": bool;
        cache_control "cacheControl": String;
        checksum_algorithm "checksumAlgorithm": String;
        checksum_crc32 "checksumCrc32": String;
        checksum_crc32c "checksumCrc32c": String;
        checksum_crc64nvme "checksumCrc64nvme": String;
        checksum_sha1 "checksumSha1": String;
        checksum_sha256 "checksumSha256": String;
        content "content": String;
        content_base64 "contentBase64": String;
        content_disposition "contentDisposition": String;
        content_encoding "contentEncoding": String;
        content_language "contentLanguage": String;
        content_type "contentType": String;
        etag "etag": String;
        force_destroy "forceDestroy": bool;
        key "key": String;
        kms_key_id "kmsKeyId": String;
        metadata "metadata": rt::Map<String>;
        object_lock_legal_hold_status "objectLockLegalHoldStatus": String;
        object_lock_mode "objectLockMode": String;
        object_lock_retain_until_date "objectLockRetainUntilDate": String;
        override_provider "overrideProvider": BucketObjectv2OverrideProvider;
        region "region": String;
        server_side_encryption "serverSideEncryption": String;
        source "source": rt::Asset;
        source_hash "sourceHash": String;
        storage_class "storageClass": String;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        version_id "versionId": String;
        website_redirect "websiteRedirect": String;
    }
}

rt::builder! {
    /// `aws:s3/bucketPolicy:BucketPolicy`
    BucketPolicy [_1 bucket, _2 policy] preset {} required {
        bucket "bucket": rt::Input<String> => BucketPolicy<rt::Set, _2>;
        policy<_W> "policy": rt::Fits<rt::OneOf<(String, PolicyDocument)>, _W> => BucketPolicy<_1, rt::Set>;
    } optional {
        region "region": rt::Input<String>;
    }
}
rt::resource! {
    BucketPolicy [_1, _2] crate::aws::PACKAGE, "aws:s3/bucketPolicy:BucketPolicy" secret [] replace []
    /// The outputs of a [`BucketPolicy`].
    BucketPolicyHandle {
        bucket "bucket": String;
        policy "policy": String;
        region "region": String;
    }
}

rt::builder! {
    /// `aws:s3/bucketPublicAccessBlock:BucketPublicAccessBlock`
    BucketPublicAccessBlock [_1 bucket] preset {} required {
        bucket "bucket": rt::Input<String> => BucketPublicAccessBlock<rt::Set>;
    } optional {
        block_public_acls "blockPublicAcls": rt::Input<bool>;
        block_public_policy "blockPublicPolicy": rt::Input<bool>;
        ignore_public_acls "ignorePublicAcls": rt::Input<bool>;
        region "region": rt::Input<String>;
        restrict_public_buckets "restrictPublicBuckets": rt::Input<bool>;
        skip_destroy "skipDestroy": rt::Input<bool>;
    }
}
rt::resource! {
    BucketPublicAccessBlock [_1] crate::aws::PACKAGE, "aws:s3/bucketPublicAccessBlock:BucketPublicAccessBlock" secret [] replace []
    /// The outputs of a [`BucketPublicAccessBlock`].
    BucketPublicAccessBlockHandle {
        block_public_acls "blockPublicAcls": bool;
        block_public_policy "blockPublicPolicy": bool;
        bucket "bucket": String;
        ignore_public_acls "ignorePublicAcls": bool;
        region "region": String;
        restrict_public_buckets "restrictPublicBuckets": bool;
        skip_destroy "skipDestroy": bool;
    }
}

rt::builder! {
    /// `aws:s3/bucketVersioning:BucketVersioning`
    BucketVersioning [_1 bucket, _2 versioning_configuration] preset {} required {
        bucket "bucket": rt::Input<String> => BucketVersioning<rt::Set, _2>;
        versioning_configuration "versioningConfiguration": rt::Input<BucketVersioningVersioningConfiguration> => BucketVersioning<_1, rt::Set>;
    } optional {
        /// **Deprecated.**
        expected_bucket_owner "expectedBucketOwner": rt::Input<String>;
        mfa "mfa": rt::Input<String>;
        region "region": rt::Input<String>;
    }
}
rt::resource! {
    BucketVersioning [_1, _2] crate::aws::PACKAGE, "aws:s3/bucketVersioning:BucketVersioning" secret [] replace []
    /// The outputs of a [`BucketVersioning`].
    BucketVersioningHandle {
        bucket "bucket": String;
        /// **Deprecated.**
        expected_bucket_owner "expectedBucketOwner": String;
        mfa "mfa": String;
        region "region": String;
        versioning_configuration "versioningConfiguration": BucketVersioningVersioningConfiguration;
    }
}

rt::builder! {
    /// `aws:s3/BucketCorsRule:BucketCorsRule`
    BucketCorsRule [_1 allowed_methods, _2 allowed_origins] preset {} required {
        allowed_methods "allowedMethods": rt::Input<Vec<String>> => BucketCorsRule<rt::Set, _2>;
        allowed_origins "allowedOrigins": rt::Input<Vec<String>> => BucketCorsRule<_1, rt::Set>;
    } optional {
        allowed_headers "allowedHeaders": rt::Input<Vec<String>>;
        expose_headers "exposeHeaders": rt::Input<Vec<String>>;
        max_age_seconds "maxAgeSeconds": rt::Input<i64>;
    }
}
rt::object! { BucketCorsRule [_1, _2] }
rt::view! {
    /// A [`BucketCorsRule`] that is known at deploy time.
    BucketCorsRuleView of BucketCorsRule {
        allowed_headers "allowedHeaders": Vec<String>;
        allowed_methods "allowedMethods": Vec<String>;
        allowed_origins "allowedOrigins": Vec<String>;
        expose_headers "exposeHeaders": Vec<String>;
        max_age_seconds "maxAgeSeconds": i64;
    }
}

rt::builder! {
    /// `aws:s3/BucketGrant:BucketGrant`
    BucketGrant [_1 permissions, _2 r#type] preset {} required {
        permissions "permissions": rt::Input<Vec<String>> => BucketGrant<rt::Set, _2>;
        r#type "type": rt::Input<String> => BucketGrant<_1, rt::Set>;
    } optional {
        id "id": rt::Input<String>;
        uri "uri": rt::Input<String>;
    }
}
rt::object! { BucketGrant [_1, _2] }
rt::view! {
    /// A [`BucketGrant`] that is known at deploy time.
    BucketGrantView of BucketGrant {
        id "id": String;
        permissions "permissions": Vec<String>;
        r#type "type": String;
        uri "uri": String;
    }
}

rt::builder! {
    /// `aws:s3/BucketLifecycleConfigurationRule:BucketLifecycleConfigurationRule`
    BucketLifecycleConfigurationRule [_1 id, _2 status] preset {} required {
        id "id": rt::Input<String> => BucketLifecycleConfigurationRule<rt::Set, _2>;
        status "status": rt::Input<String> => BucketLifecycleConfigurationRule<_1, rt::Set>;
    } optional {
        abort_incomplete_multipart_upload "abortIncompleteMultipartUpload": rt::Input<BucketLifecycleConfigurationRuleAbortIncompleteMultipartUpload>;
        expiration "expiration": rt::Input<BucketLifecycleConfigurationRuleExpiration>;
        filter "filter": rt::Input<BucketLifecycleConfigurationRuleFilter>;
        noncurrent_version_expiration "noncurrentVersionExpiration": rt::Input<BucketLifecycleConfigurationRuleNoncurrentVersionExpiration>;
        noncurrent_version_transitions "noncurrentVersionTransitions": rt::Input<Vec<BucketLifecycleConfigurationRuleNoncurrentVersionTransition>>;
        /// **Deprecated.**
        prefix "prefix": rt::Input<String>;
        transitions "transitions": rt::Input<Vec<BucketLifecycleConfigurationRuleTransition>>;
    }
}
rt::object! { BucketLifecycleConfigurationRule [_1, _2] }
rt::view! {
    /// A [`BucketLifecycleConfigurationRule`] that is known at deploy time.
    BucketLifecycleConfigurationRuleView of BucketLifecycleConfigurationRule {
        abort_incomplete_multipart_upload "abortIncompleteMultipartUpload": BucketLifecycleConfigurationRuleAbortIncompleteMultipartUpload;
        expiration "expiration": BucketLifecycleConfigurationRuleExpiration;
        filter "filter": BucketLifecycleConfigurationRuleFilter;
        id "id": String;
        noncurrent_version_expiration "noncurrentVersionExpiration": BucketLifecycleConfigurationRuleNoncurrentVersionExpiration;
        noncurrent_version_transitions "noncurrentVersionTransitions": Vec<BucketLifecycleConfigurationRuleNoncurrentVersionTransition>;
        /// **Deprecated.**
        prefix "prefix": String;
        status "status": String;
        transitions "transitions": Vec<BucketLifecycleConfigurationRuleTransition>;
    }
}

rt::builder! {
    /// `aws:s3/BucketLifecycleConfigurationRuleAbortIncompleteMultipartUpload:BucketLifecycleConfigurationRuleAbortIncompleteMultipartUpload`
    BucketLifecycleConfigurationRuleAbortIncompleteMultipartUpload [] preset {} required {} optional {
        days_after_initiation "daysAfterInitiation": rt::Input<i64>;
    }
}
rt::object! { BucketLifecycleConfigurationRuleAbortIncompleteMultipartUpload [] }
rt::view! {
    /// A [`BucketLifecycleConfigurationRuleAbortIncompleteMultipartUpload`] that is known at deploy time.
    BucketLifecycleConfigurationRuleAbortIncompleteMultipartUploadView of BucketLifecycleConfigurationRuleAbortIncompleteMultipartUpload {
        days_after_initiation "daysAfterInitiation": i64;
    }
}

rt::builder! {
    /// `aws:s3/BucketLifecycleConfigurationRuleExpiration:BucketLifecycleConfigurationRuleExpiration`
    BucketLifecycleConfigurationRuleExpiration [] preset {} required {} optional {
        date "date": rt::Input<String>;
        days "days": rt::Input<i64>;
        expired_object_delete_marker "expiredObjectDeleteMarker": rt::Input<bool>;
    }
}
rt::object! { BucketLifecycleConfigurationRuleExpiration [] }
rt::view! {
    /// A [`BucketLifecycleConfigurationRuleExpiration`] that is known at deploy time.
    BucketLifecycleConfigurationRuleExpirationView of BucketLifecycleConfigurationRuleExpiration {
        date "date": String;
        days "days": i64;
        expired_object_delete_marker "expiredObjectDeleteMarker": bool;
    }
}

rt::builder! {
    /// `aws:s3/BucketLifecycleConfigurationRuleFilter:BucketLifecycleConfigurationRuleFilter`
    BucketLifecycleConfigurationRuleFilter [] preset {} required {} optional {
        and "and": rt::Input<BucketLifecycleConfigurationRuleFilterAnd>;
        object_size_greater_than "objectSizeGreaterThan": rt::Input<i64>;
        object_size_less_than "objectSizeLessThan": rt::Input<i64>;
        prefix "prefix": rt::Input<String>;
        tag "tag": rt::Input<BucketLifecycleConfigurationRuleFilterTag>;
    }
}
rt::object! { BucketLifecycleConfigurationRuleFilter [] }
rt::view! {
    /// A [`BucketLifecycleConfigurationRuleFilter`] that is known at deploy time.
    BucketLifecycleConfigurationRuleFilterView of BucketLifecycleConfigurationRuleFilter {
        and "and": BucketLifecycleConfigurationRuleFilterAnd;
        object_size_greater_than "objectSizeGreaterThan": i64;
        object_size_less_than "objectSizeLessThan": i64;
        prefix "prefix": String;
        tag "tag": BucketLifecycleConfigurationRuleFilterTag;
    }
}

rt::builder! {
    /// `aws:s3/BucketLifecycleConfigurationRuleFilterAnd:BucketLifecycleConfigurationRuleFilterAnd`
    BucketLifecycleConfigurationRuleFilterAnd [] preset {} required {} optional {
        object_size_greater_than "objectSizeGreaterThan": rt::Input<i64>;
        object_size_less_than "objectSizeLessThan": rt::Input<i64>;
        prefix "prefix": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::object! { BucketLifecycleConfigurationRuleFilterAnd [] }
rt::view! {
    /// A [`BucketLifecycleConfigurationRuleFilterAnd`] that is known at deploy time.
    BucketLifecycleConfigurationRuleFilterAndView of BucketLifecycleConfigurationRuleFilterAnd {
        object_size_greater_than "objectSizeGreaterThan": i64;
        object_size_less_than "objectSizeLessThan": i64;
        prefix "prefix": String;
        tags "tags": rt::Map<String>;
    }
}

rt::builder! {
    /// `aws:s3/BucketLifecycleConfigurationRuleFilterTag:BucketLifecycleConfigurationRuleFilterTag`
    BucketLifecycleConfigurationRuleFilterTag [_1 key, _2 value] preset {} required {
        key "key": rt::Input<String> => BucketLifecycleConfigurationRuleFilterTag<rt::Set, _2>;
        value "value": rt::Input<String> => BucketLifecycleConfigurationRuleFilterTag<_1, rt::Set>;
    } optional {}
}
rt::object! { BucketLifecycleConfigurationRuleFilterTag [_1, _2] }
rt::view! {
    /// A [`BucketLifecycleConfigurationRuleFilterTag`] that is known at deploy time.
    BucketLifecycleConfigurationRuleFilterTagView of BucketLifecycleConfigurationRuleFilterTag {
        key "key": String;
        value "value": String;
    }
}

rt::builder! {
    /// `aws:s3/BucketLifecycleConfigurationRuleNoncurrentVersionExpiration:BucketLifecycleConfigurationRuleNoncurrentVersionExpiration`
    BucketLifecycleConfigurationRuleNoncurrentVersionExpiration [_1 noncurrent_days] preset {} required {
        noncurrent_days "noncurrentDays": rt::Input<i64> => BucketLifecycleConfigurationRuleNoncurrentVersionExpiration<rt::Set>;
    } optional {
        newer_noncurrent_versions "newerNoncurrentVersions": rt::Input<i64>;
    }
}
rt::object! { BucketLifecycleConfigurationRuleNoncurrentVersionExpiration [_1] }
rt::view! {
    /// A [`BucketLifecycleConfigurationRuleNoncurrentVersionExpiration`] that is known at deploy time.
    BucketLifecycleConfigurationRuleNoncurrentVersionExpirationView of BucketLifecycleConfigurationRuleNoncurrentVersionExpiration {
        newer_noncurrent_versions "newerNoncurrentVersions": i64;
        noncurrent_days "noncurrentDays": i64;
    }
}

rt::builder! {
    /// `aws:s3/BucketLifecycleConfigurationRuleNoncurrentVersionTransition:BucketLifecycleConfigurationRuleNoncurrentVersionTransition`
    BucketLifecycleConfigurationRuleNoncurrentVersionTransition [_1 noncurrent_days, _2 storage_class] preset {} required {
        noncurrent_days "noncurrentDays": rt::Input<i64> => BucketLifecycleConfigurationRuleNoncurrentVersionTransition<rt::Set, _2>;
        storage_class "storageClass": rt::Input<String> => BucketLifecycleConfigurationRuleNoncurrentVersionTransition<_1, rt::Set>;
    } optional {
        newer_noncurrent_versions "newerNoncurrentVersions": rt::Input<i64>;
    }
}
rt::object! { BucketLifecycleConfigurationRuleNoncurrentVersionTransition [_1, _2] }
rt::view! {
    /// A [`BucketLifecycleConfigurationRuleNoncurrentVersionTransition`] that is known at deploy time.
    BucketLifecycleConfigurationRuleNoncurrentVersionTransitionView of BucketLifecycleConfigurationRuleNoncurrentVersionTransition {
        newer_noncurrent_versions "newerNoncurrentVersions": i64;
        noncurrent_days "noncurrentDays": i64;
        storage_class "storageClass": String;
    }
}

rt::builder! {
    /// `aws:s3/BucketLifecycleConfigurationRuleTransition:BucketLifecycleConfigurationRuleTransition`
    BucketLifecycleConfigurationRuleTransition [_1 storage_class] preset {} required {
        storage_class "storageClass": rt::Input<String> => BucketLifecycleConfigurationRuleTransition<rt::Set>;
    } optional {
        date "date": rt::Input<String>;
        days "days": rt::Input<i64>;
    }
}
rt::object! { BucketLifecycleConfigurationRuleTransition [_1] }
rt::view! {
    /// A [`BucketLifecycleConfigurationRuleTransition`] that is known at deploy time.
    BucketLifecycleConfigurationRuleTransitionView of BucketLifecycleConfigurationRuleTransition {
        date "date": String;
        days "days": i64;
        storage_class "storageClass": String;
    }
}

rt::builder! {
    /// `aws:s3/BucketLifecycleConfigurationTimeouts:BucketLifecycleConfigurationTimeouts`
    BucketLifecycleConfigurationTimeouts [] preset {} required {} optional {
        create "create": rt::Input<String>;
        update "update": rt::Input<String>;
    }
}
rt::object! { BucketLifecycleConfigurationTimeouts [] }
rt::view! {
    /// A [`BucketLifecycleConfigurationTimeouts`] that is known at deploy time.
    BucketLifecycleConfigurationTimeoutsView of BucketLifecycleConfigurationTimeouts {
        create "create": String;
        update "update": String;
    }
}

rt::builder! {
    /// `aws:s3/BucketLifecycleRule:BucketLifecycleRule`
    BucketLifecycleRule [_1 enabled] preset {} required {
        enabled "enabled": rt::Input<bool> => BucketLifecycleRule<rt::Set>;
    } optional {
        abort_incomplete_multipart_upload_days "abortIncompleteMultipartUploadDays": rt::Input<i64>;
        expiration "expiration": rt::Input<BucketLifecycleRuleExpiration>;
        id "id": rt::Input<String>;
        noncurrent_version_expiration "noncurrentVersionExpiration": rt::Input<BucketLifecycleRuleNoncurrentVersionExpiration>;
        noncurrent_version_transitions "noncurrentVersionTransitions": rt::Input<Vec<BucketLifecycleRuleNoncurrentVersionTransition>>;
        prefix "prefix": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
        transitions "transitions": rt::Input<Vec<BucketLifecycleRuleTransition>>;
    }
}
rt::object! { BucketLifecycleRule [_1] }
rt::view! {
    /// A [`BucketLifecycleRule`] that is known at deploy time.
    BucketLifecycleRuleView of BucketLifecycleRule {
        abort_incomplete_multipart_upload_days "abortIncompleteMultipartUploadDays": i64;
        enabled "enabled": bool;
        expiration "expiration": BucketLifecycleRuleExpiration;
        id "id": String;
        noncurrent_version_expiration "noncurrentVersionExpiration": BucketLifecycleRuleNoncurrentVersionExpiration;
        noncurrent_version_transitions "noncurrentVersionTransitions": Vec<BucketLifecycleRuleNoncurrentVersionTransition>;
        prefix "prefix": String;
        tags "tags": rt::Map<String>;
        transitions "transitions": Vec<BucketLifecycleRuleTransition>;
    }
}

rt::builder! {
    /// `aws:s3/BucketLifecycleRuleExpiration:BucketLifecycleRuleExpiration`
    BucketLifecycleRuleExpiration [] preset {} required {} optional {
        date "date": rt::Input<String>;
        days "days": rt::Input<i64>;
        expired_object_delete_marker "expiredObjectDeleteMarker": rt::Input<bool>;
    }
}
rt::object! { BucketLifecycleRuleExpiration [] }
rt::view! {
    /// A [`BucketLifecycleRuleExpiration`] that is known at deploy time.
    BucketLifecycleRuleExpirationView of BucketLifecycleRuleExpiration {
        date "date": String;
        days "days": i64;
        expired_object_delete_marker "expiredObjectDeleteMarker": bool;
    }
}

rt::builder! {
    /// `aws:s3/BucketLifecycleRuleNoncurrentVersionExpiration:BucketLifecycleRuleNoncurrentVersionExpiration`
    BucketLifecycleRuleNoncurrentVersionExpiration [] preset {} required {} optional {
        days "days": rt::Input<i64>;
    }
}
rt::object! { BucketLifecycleRuleNoncurrentVersionExpiration [] }
rt::view! {
    /// A [`BucketLifecycleRuleNoncurrentVersionExpiration`] that is known at deploy time.
    BucketLifecycleRuleNoncurrentVersionExpirationView of BucketLifecycleRuleNoncurrentVersionExpiration {
        days "days": i64;
    }
}

rt::builder! {
    /// `aws:s3/BucketLifecycleRuleNoncurrentVersionTransition:BucketLifecycleRuleNoncurrentVersionTransition`
    BucketLifecycleRuleNoncurrentVersionTransition [_1 storage_class] preset {} required {
        storage_class "storageClass": rt::Input<String> => BucketLifecycleRuleNoncurrentVersionTransition<rt::Set>;
    } optional {
        days "days": rt::Input<i64>;
    }
}
rt::object! { BucketLifecycleRuleNoncurrentVersionTransition [_1] }
rt::view! {
    /// A [`BucketLifecycleRuleNoncurrentVersionTransition`] that is known at deploy time.
    BucketLifecycleRuleNoncurrentVersionTransitionView of BucketLifecycleRuleNoncurrentVersionTransition {
        days "days": i64;
        storage_class "storageClass": String;
    }
}

rt::builder! {
    /// `aws:s3/BucketLifecycleRuleTransition:BucketLifecycleRuleTransition`
    BucketLifecycleRuleTransition [_1 storage_class] preset {} required {
        storage_class "storageClass": rt::Input<String> => BucketLifecycleRuleTransition<rt::Set>;
    } optional {
        date "date": rt::Input<String>;
        days "days": rt::Input<i64>;
    }
}
rt::object! { BucketLifecycleRuleTransition [_1] }
rt::view! {
    /// A [`BucketLifecycleRuleTransition`] that is known at deploy time.
    BucketLifecycleRuleTransitionView of BucketLifecycleRuleTransition {
        date "date": String;
        days "days": i64;
        storage_class "storageClass": String;
    }
}

rt::builder! {
    /// `aws:s3/BucketLogging:BucketLogging`
    BucketLogging [_1 target_bucket] preset {} required {
        target_bucket "targetBucket": rt::Input<String> => BucketLogging<rt::Set>;
    } optional {
        target_prefix "targetPrefix": rt::Input<String>;
    }
}
rt::object! { BucketLogging [_1] }
rt::view! {
    /// A [`BucketLogging`] that is known at deploy time.
    BucketLoggingView of BucketLogging {
        target_bucket "targetBucket": String;
        target_prefix "targetPrefix": String;
    }
}

rt::builder! {
    /// `aws:s3/BucketObjectLockConfiguration:BucketObjectLockConfiguration`
    BucketObjectLockConfiguration [] preset {} required {} optional {
        /// **Deprecated.**
        object_lock_enabled "objectLockEnabled": rt::Input<String>;
        /// **Deprecated.**
        rule "rule": rt::Input<BucketObjectLockConfigurationRule>;
    }
}
rt::object! { BucketObjectLockConfiguration [] }
rt::view! {
    /// A [`BucketObjectLockConfiguration`] that is known at deploy time.
    BucketObjectLockConfigurationView of BucketObjectLockConfiguration {
        /// **Deprecated.**
        object_lock_enabled "objectLockEnabled": String;
        /// **Deprecated.**
        rule "rule": BucketObjectLockConfigurationRule;
    }
}

rt::builder! {
    /// `aws:s3/BucketObjectLockConfigurationRule:BucketObjectLockConfigurationRule`
    BucketObjectLockConfigurationRule [_1 default_retention] preset {} required {
        default_retention "defaultRetention": rt::Input<BucketObjectLockConfigurationRuleDefaultRetention> => BucketObjectLockConfigurationRule<rt::Set>;
    } optional {}
}
rt::object! { BucketObjectLockConfigurationRule [_1] }
rt::view! {
    /// A [`BucketObjectLockConfigurationRule`] that is known at deploy time.
    BucketObjectLockConfigurationRuleView of BucketObjectLockConfigurationRule {
        default_retention "defaultRetention": BucketObjectLockConfigurationRuleDefaultRetention;
    }
}

rt::builder! {
    /// `aws:s3/BucketObjectLockConfigurationRuleDefaultRetention:BucketObjectLockConfigurationRuleDefaultRetention`
    BucketObjectLockConfigurationRuleDefaultRetention [] preset {} required {} optional {
        days "days": rt::Input<i64>;
        mode "mode": rt::Input<String>;
        years "years": rt::Input<i64>;
    }
}
rt::object! { BucketObjectLockConfigurationRuleDefaultRetention [] }
rt::view! {
    /// A [`BucketObjectLockConfigurationRuleDefaultRetention`] that is known at deploy time.
    BucketObjectLockConfigurationRuleDefaultRetentionView of BucketObjectLockConfigurationRuleDefaultRetention {
        days "days": i64;
        mode "mode": String;
        years "years": i64;
    }
}

rt::builder! {
    /// `aws:s3/BucketObjectv2OverrideProvider:BucketObjectv2OverrideProvider`
    BucketObjectv2OverrideProvider [] preset {} required {} optional {
        default_tags "defaultTags": rt::Input<BucketObjectv2OverrideProviderDefaultTags>;
    }
}
rt::object! { BucketObjectv2OverrideProvider [] }
rt::view! {
    /// A [`BucketObjectv2OverrideProvider`] that is known at deploy time.
    BucketObjectv2OverrideProviderView of BucketObjectv2OverrideProvider {
        default_tags "defaultTags": BucketObjectv2OverrideProviderDefaultTags;
    }
}

rt::builder! {
    /// `aws:s3/BucketObjectv2OverrideProviderDefaultTags:BucketObjectv2OverrideProviderDefaultTags`
    BucketObjectv2OverrideProviderDefaultTags [] preset {} required {} optional {
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::object! { BucketObjectv2OverrideProviderDefaultTags [] }
rt::view! {
    /// A [`BucketObjectv2OverrideProviderDefaultTags`] that is known at deploy time.
    BucketObjectv2OverrideProviderDefaultTagsView of BucketObjectv2OverrideProviderDefaultTags {
        tags "tags": rt::Map<String>;
    }
}

rt::builder! {
    /// `aws:s3/BucketReplicationConfiguration:BucketReplicationConfiguration`
    BucketReplicationConfiguration [_1 role, _2 rules] preset {} required {
        role "role": rt::Input<String> => BucketReplicationConfiguration<rt::Set, _2>;
        rules "rules": rt::Input<Vec<BucketReplicationConfigurationRule>> => BucketReplicationConfiguration<_1, rt::Set>;
    } optional {}
}
rt::object! { BucketReplicationConfiguration [_1, _2] }
rt::view! {
    /// A [`BucketReplicationConfiguration`] that is known at deploy time.
    BucketReplicationConfigurationView of BucketReplicationConfiguration {
        role "role": String;
        rules "rules": Vec<BucketReplicationConfigurationRule>;
    }
}

rt::builder! {
    /// `aws:s3/BucketReplicationConfigurationRule:BucketReplicationConfigurationRule`
    BucketReplicationConfigurationRule [_1 destination, _2 status] preset {} required {
        destination "destination": rt::Input<BucketReplicationConfigurationRuleDestination> => BucketReplicationConfigurationRule<rt::Set, _2>;
        status "status": rt::Input<String> => BucketReplicationConfigurationRule<_1, rt::Set>;
    } optional {
        delete_marker_replication_status "deleteMarkerReplicationStatus": rt::Input<String>;
        filter "filter": rt::Input<BucketReplicationConfigurationRuleFilter>;
        id "id": rt::Input<String>;
        prefix "prefix": rt::Input<String>;
        priority "priority": rt::Input<i64>;
        source_selection_criteria "sourceSelectionCriteria": rt::Input<BucketReplicationConfigurationRuleSourceSelectionCriteria>;
    }
}
rt::object! { BucketReplicationConfigurationRule [_1, _2] }
rt::view! {
    /// A [`BucketReplicationConfigurationRule`] that is known at deploy time.
    BucketReplicationConfigurationRuleView of BucketReplicationConfigurationRule {
        delete_marker_replication_status "deleteMarkerReplicationStatus": String;
        destination "destination": BucketReplicationConfigurationRuleDestination;
        filter "filter": BucketReplicationConfigurationRuleFilter;
        id "id": String;
        prefix "prefix": String;
        priority "priority": i64;
        source_selection_criteria "sourceSelectionCriteria": BucketReplicationConfigurationRuleSourceSelectionCriteria;
        status "status": String;
    }
}

rt::builder! {
    /// `aws:s3/BucketReplicationConfigurationRuleDestination:BucketReplicationConfigurationRuleDestination`
    BucketReplicationConfigurationRuleDestination [_1 bucket] preset {} required {
        bucket "bucket": rt::Input<String> => BucketReplicationConfigurationRuleDestination<rt::Set>;
    } optional {
        access_control_translation "accessControlTranslation": rt::Input<BucketReplicationConfigurationRuleDestinationAccessControlTranslation>;
        account_id "accountId": rt::Input<String>;
        metrics "metrics": rt::Input<BucketReplicationConfigurationRuleDestinationMetrics>;
        replica_kms_key_id "replicaKmsKeyId": rt::Input<String>;
        replication_time "replicationTime": rt::Input<BucketReplicationConfigurationRuleDestinationReplicationTime>;
        storage_class "storageClass": rt::Input<String>;
    }
}
rt::object! { BucketReplicationConfigurationRuleDestination [_1] }
rt::view! {
    /// A [`BucketReplicationConfigurationRuleDestination`] that is known at deploy time.
    BucketReplicationConfigurationRuleDestinationView of BucketReplicationConfigurationRuleDestination {
        access_control_translation "accessControlTranslation": BucketReplicationConfigurationRuleDestinationAccessControlTranslation;
        account_id "accountId": String;
        bucket "bucket": String;
        metrics "metrics": BucketReplicationConfigurationRuleDestinationMetrics;
        replica_kms_key_id "replicaKmsKeyId": String;
        replication_time "replicationTime": BucketReplicationConfigurationRuleDestinationReplicationTime;
        storage_class "storageClass": String;
    }
}

rt::builder! {
    /// `aws:s3/BucketReplicationConfigurationRuleDestinationAccessControlTranslation:BucketReplicationConfigurationRuleDestinationAccessControlTranslation`
    BucketReplicationConfigurationRuleDestinationAccessControlTranslation [_1 owner] preset {} required {
        owner "owner": rt::Input<String> => BucketReplicationConfigurationRuleDestinationAccessControlTranslation<rt::Set>;
    } optional {}
}
rt::object! { BucketReplicationConfigurationRuleDestinationAccessControlTranslation [_1] }
rt::view! {
    /// A [`BucketReplicationConfigurationRuleDestinationAccessControlTranslation`] that is known at deploy time.
    BucketReplicationConfigurationRuleDestinationAccessControlTranslationView of BucketReplicationConfigurationRuleDestinationAccessControlTranslation {
        owner "owner": String;
    }
}

rt::builder! {
    /// `aws:s3/BucketReplicationConfigurationRuleDestinationMetrics:BucketReplicationConfigurationRuleDestinationMetrics`
    BucketReplicationConfigurationRuleDestinationMetrics [] preset {} required {} optional {
        minutes "minutes": rt::Input<i64>;
        status "status": rt::Input<String>;
    }
}
rt::object! { BucketReplicationConfigurationRuleDestinationMetrics [] }
rt::view! {
    /// A [`BucketReplicationConfigurationRuleDestinationMetrics`] that is known at deploy time.
    BucketReplicationConfigurationRuleDestinationMetricsView of BucketReplicationConfigurationRuleDestinationMetrics {
        minutes "minutes": i64;
        status "status": String;
    }
}

rt::builder! {
    /// `aws:s3/BucketReplicationConfigurationRuleDestinationReplicationTime:BucketReplicationConfigurationRuleDestinationReplicationTime`
    BucketReplicationConfigurationRuleDestinationReplicationTime [] preset {} required {} optional {
        minutes "minutes": rt::Input<i64>;
        status "status": rt::Input<String>;
    }
}
rt::object! { BucketReplicationConfigurationRuleDestinationReplicationTime [] }
rt::view! {
    /// A [`BucketReplicationConfigurationRuleDestinationReplicationTime`] that is known at deploy time.
    BucketReplicationConfigurationRuleDestinationReplicationTimeView of BucketReplicationConfigurationRuleDestinationReplicationTime {
        minutes "minutes": i64;
        status "status": String;
    }
}

rt::builder! {
    /// `aws:s3/BucketReplicationConfigurationRuleFilter:BucketReplicationConfigurationRuleFilter`
    BucketReplicationConfigurationRuleFilter [] preset {} required {} optional {
        prefix "prefix": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::object! { BucketReplicationConfigurationRuleFilter [] }
rt::view! {
    /// A [`BucketReplicationConfigurationRuleFilter`] that is known at deploy time.
    BucketReplicationConfigurationRuleFilterView of BucketReplicationConfigurationRuleFilter {
        prefix "prefix": String;
        tags "tags": rt::Map<String>;
    }
}

rt::builder! {
    /// `aws:s3/BucketReplicationConfigurationRuleSourceSelectionCriteria:BucketReplicationConfigurationRuleSourceSelectionCriteria`
    BucketReplicationConfigurationRuleSourceSelectionCriteria [] preset {} required {} optional {
        sse_kms_encrypted_objects "sseKmsEncryptedObjects": rt::Input<BucketReplicationConfigurationRuleSourceSelectionCriteriaSseKmsEncryptedObjects>;
    }
}
rt::object! { BucketReplicationConfigurationRuleSourceSelectionCriteria [] }
rt::view! {
    /// A [`BucketReplicationConfigurationRuleSourceSelectionCriteria`] that is known at deploy time.
    BucketReplicationConfigurationRuleSourceSelectionCriteriaView of BucketReplicationConfigurationRuleSourceSelectionCriteria {
        sse_kms_encrypted_objects "sseKmsEncryptedObjects": BucketReplicationConfigurationRuleSourceSelectionCriteriaSseKmsEncryptedObjects;
    }
}

rt::builder! {
    /// `aws:s3/BucketReplicationConfigurationRuleSourceSelectionCriteriaSseKmsEncryptedObjects:BucketReplicationConfigurationRuleSourceSelectionCriteriaSseKmsEncryptedObjects`
    BucketReplicationConfigurationRuleSourceSelectionCriteriaSseKmsEncryptedObjects [_1 enabled] preset {} required {
        enabled "enabled": rt::Input<bool> => BucketReplicationConfigurationRuleSourceSelectionCriteriaSseKmsEncryptedObjects<rt::Set>;
    } optional {}
}
rt::object! { BucketReplicationConfigurationRuleSourceSelectionCriteriaSseKmsEncryptedObjects [_1] }
rt::view! {
    /// A [`BucketReplicationConfigurationRuleSourceSelectionCriteriaSseKmsEncryptedObjects`] that is known at deploy time.
    BucketReplicationConfigurationRuleSourceSelectionCriteriaSseKmsEncryptedObjectsView of BucketReplicationConfigurationRuleSourceSelectionCriteriaSseKmsEncryptedObjects {
        enabled "enabled": bool;
    }
}

rt::builder! {
    /// `aws:s3/BucketServerSideEncryptionConfiguration:BucketServerSideEncryptionConfiguration`
    BucketServerSideEncryptionConfiguration [_1 rule] preset {} required {
        rule "rule": rt::Input<BucketServerSideEncryptionConfigurationRule> => BucketServerSideEncryptionConfiguration<rt::Set>;
    } optional {}
}
rt::object! { BucketServerSideEncryptionConfiguration [_1] }
rt::view! {
    /// A [`BucketServerSideEncryptionConfiguration`] that is known at deploy time.
    BucketServerSideEncryptionConfigurationView of BucketServerSideEncryptionConfiguration {
        rule "rule": BucketServerSideEncryptionConfigurationRule;
    }
}

rt::builder! {
    /// `aws:s3/BucketServerSideEncryptionConfigurationRule:BucketServerSideEncryptionConfigurationRule`
    BucketServerSideEncryptionConfigurationRule [] preset {} required {} optional {
        apply_server_side_encryption_by_default "applyServerSideEncryptionByDefault": rt::Input<BucketServerSideEncryptionConfigurationRuleApplyServerSideEncryptionByDefault>;
        blocked_encryption_types "blockedEncryptionTypes": rt::Input<Vec<String>>;
        bucket_key_enabled "bucketKeyEnabled": rt::Input<bool>;
    }
}
rt::object! { BucketServerSideEncryptionConfigurationRule [] }
rt::view! {
    /// A [`BucketServerSideEncryptionConfigurationRule`] that is known at deploy time.
    BucketServerSideEncryptionConfigurationRuleView of BucketServerSideEncryptionConfigurationRule {
        apply_server_side_encryption_by_default "applyServerSideEncryptionByDefault": BucketServerSideEncryptionConfigurationRuleApplyServerSideEncryptionByDefault;
        blocked_encryption_types "blockedEncryptionTypes": Vec<String>;
        bucket_key_enabled "bucketKeyEnabled": bool;
    }
}

rt::builder! {
    /// `aws:s3/BucketServerSideEncryptionConfigurationRuleApplyServerSideEncryptionByDefault:BucketServerSideEncryptionConfigurationRuleApplyServerSideEncryptionByDefault`
    BucketServerSideEncryptionConfigurationRuleApplyServerSideEncryptionByDefault [_1 sse_algorithm] preset {} required {
        sse_algorithm "sseAlgorithm": rt::Input<String> => BucketServerSideEncryptionConfigurationRuleApplyServerSideEncryptionByDefault<rt::Set>;
    } optional {
        kms_master_key_id "kmsMasterKeyId": rt::Input<String>;
    }
}
rt::object! { BucketServerSideEncryptionConfigurationRuleApplyServerSideEncryptionByDefault [_1] }
rt::view! {
    /// A [`BucketServerSideEncryptionConfigurationRuleApplyServerSideEncryptionByDefault`] that is known at deploy time.
    BucketServerSideEncryptionConfigurationRuleApplyServerSideEncryptionByDefaultView of BucketServerSideEncryptionConfigurationRuleApplyServerSideEncryptionByDefault {
        kms_master_key_id "kmsMasterKeyId": String;
        sse_algorithm "sseAlgorithm": String;
    }
}

rt::builder! {
    /// `aws:s3/BucketVersioning:BucketVersioning`
    BucketVersioningArgs [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
        mfa_delete "mfaDelete": rt::Input<bool>;
    }
}
rt::object! { BucketVersioningArgs [] }
rt::view! {
    /// A [`BucketVersioningArgs`] that is known at deploy time.
    BucketVersioningArgsView of BucketVersioningArgs {
        enabled "enabled": bool;
        mfa_delete "mfaDelete": bool;
    }
}

rt::builder! {
    /// `aws:s3/BucketVersioningVersioningConfiguration:BucketVersioningVersioningConfiguration`
    BucketVersioningVersioningConfiguration [_1 status] preset {} required {
        status "status": rt::Input<String> => BucketVersioningVersioningConfiguration<rt::Set>;
    } optional {
        mfa_delete "mfaDelete": rt::Input<String>;
    }
}
rt::object! { BucketVersioningVersioningConfiguration [_1] }
rt::view! {
    /// A [`BucketVersioningVersioningConfiguration`] that is known at deploy time.
    BucketVersioningVersioningConfigurationView of BucketVersioningVersioningConfiguration {
        mfa_delete "mfaDelete": String;
        status "status": String;
    }
}

rt::builder! {
    /// `aws:s3/BucketWebsite:BucketWebsite`
    BucketWebsite [] preset {} required {} optional {
        error_document "errorDocument": rt::Input<String>;
        index_document "indexDocument": rt::Input<String>;
        redirect_all_requests_to "redirectAllRequestsTo": rt::Input<String>;
        routing_rules "routingRules": rt::Input<String>;
    }
}
rt::object! { BucketWebsite [] }
rt::view! {
    /// A [`BucketWebsite`] that is known at deploy time.
    BucketWebsiteView of BucketWebsite {
        error_document "errorDocument": String;
        index_document "indexDocument": String;
        redirect_all_requests_to "redirectAllRequestsTo": String;
        routing_rules "routingRules": String;
    }
}

rt::enumeration! {
    /// `aws:s3/CannedAcl:CannedAcl`
    CannedAcl: String {
        Private = "private",
        PublicRead = "public-read",
        PublicReadWrite = "public-read-write",
        AwsExecRead = "aws-exec-read",
        AuthenticatedRead = "authenticated-read",
        BucketOwnerRead = "bucket-owner-read",
        BucketOwnerFullControl = "bucket-owner-full-control",
        LogDeliveryWrite = "log-delivery-write",
    }
}

rt::builder! {
    /// `aws:s3/PolicyDocument:PolicyDocument`
    PolicyDocument [_1 statement, _2 version] preset {} required {
        statement "Statement": rt::Input<Vec<crate::aws::iam::PolicyStatement>> => PolicyDocument<rt::Set, _2>;
        version "Version": rt::Input<crate::aws::iam::PolicyDocumentVersion> => PolicyDocument<_1, rt::Set>;
    } optional {
        id "Id": rt::Input<String>;
    }
}
rt::object! { PolicyDocument [_1, _2] }
