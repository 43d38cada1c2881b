// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `kms` of the `aws` provider.

use ::utils::binding as rt;

rt::missing! { key_id policy target_key_id }

rt::builder! {
    /// `aws:kms/alias:Alias`
    Alias [_1 target_key_id] preset {} required {
        target_key_id "targetKeyId": rt::Input<String> => Alias<rt::Set>;
    } optional {
        name "name": rt::Input<String>;
        name_prefix "namePrefix": rt::Input<String>;
        region "region": rt::Input<String>;
    }
}
rt::resource! {
    Alias [_1] crate::aws::PACKAGE, "aws:kms/alias:Alias" secret [] replace []
    /// The outputs of a [`Alias`].
    AliasHandle {
        arn "arn": String;
        name "name": String;
        name_prefix "namePrefix": String;
        region "region": String;
        target_key_arn "targetKeyArn": String;
        target_key_id "targetKeyId": String;
    }
}

rt::builder! {
    /// `aws:kms/key:Key`
    Key [] preset {} required {} optional {
        bypass_policy_lockout_safety_check "bypassPolicyLockoutSafetyCheck": rt::Input<bool>;
        custom_key_store_id "customKeyStoreId": rt::Input<String>;
        customer_master_key_spec "customerMasterKeySpec": rt::Input<String>;
        deletion_window_in_days "deletionWindowInDays": rt::Input<i64>;
        description "description": rt::Input<String>;
        enable_key_rotation "enableKeyRotation": rt::Input<bool>;
        is_enabled "isEnabled": rt::Input<bool>;
        key_usage "keyUsage": rt::Input<String>;
        multi_region "multiRegion": rt::Input<bool>;
        policy "policy": rt::Input<String>;
        region "region": rt::Input<String>;
        rotation_period_in_days "rotationPeriodInDays": rt::Input<i64>;
        tags "tags": rt::Input<rt::Map<String>>;
        xks_key_id "xksKeyId": rt::Input<String>;
    }
}
rt::resource! {
    Key [] crate::aws::PACKAGE, "aws:kms/key:Key" secret [] replace []
    /// The outputs of a [`Key`].
    KeyHandle {
        arn "arn": String;
        bypass_policy_lockout_safety_check "bypassPolicyLockoutSafetyCheck": bool;
        custom_key_store_id "customKeyStoreId": String;
        customer_master_key_spec "customerMasterKeySpec": String;
        deletion_window_in_days "deletionWindowInDays": i64;
        description "description": String;
        enable_key_rotation "enableKeyRotation": bool;
        is_enabled "isEnabled": bool;
        key_id "keyId": String;
        key_usage "keyUsage": String;
        multi_region "multiRegion": bool;
        policy "policy": String;
        region "region": String;
        rotation_period_in_days "rotationPeriodInDays": i64;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        xks_key_id "xksKeyId": String;
    }
}

rt::builder! {
    /// `aws:kms/keyPolicy:KeyPolicy`
    KeyPolicy [_1 key_id, _2 policy] preset {} required {
        key_id "keyId": rt::Input<String> => KeyPolicy<rt::Set, _2>;
        policy "policy": rt::Input<String> => KeyPolicy<_1, rt::Set>;
    } optional {
        bypass_policy_lockout_safety_check "bypassPolicyLockoutSafetyCheck": rt::Input<bool>;
        region "region": rt::Input<String>;
    }
}
rt::resource! {
    KeyPolicy [_1, _2] crate::aws::PACKAGE, "aws:kms/keyPolicy:KeyPolicy" secret [] replace []
    /// The outputs of a [`KeyPolicy`].
    KeyPolicyHandle {
        bypass_policy_lockout_safety_check "bypassPolicyLockoutSafetyCheck": bool;
        key_id "keyId": String;
        policy "policy": String;
        region "region": String;
    }
}
