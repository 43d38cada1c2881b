// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `meta::v1` of the `kubernetes` provider.

use ::utils::binding as rt;

rt::missing! { api_version key kind name operator uid }

/// `kubernetes:meta/v1:Condition`
pub enum Condition {}
rt::view! {
    /// A [`Condition`] that is known at deploy time.
    ConditionView of Condition {
        last_transition_time "lastTransitionTime": String;
        message "message": String;
        observed_generation "observedGeneration": i64;
        reason "reason": String;
        status "status": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `kubernetes:meta/v1:LabelSelector`
    LabelSelector [] preset {} required {} optional {
        match_expressions "matchExpressions": rt::Input<Vec<LabelSelectorRequirement>>;
        match_labels "matchLabels": rt::Input<rt::Map<String>>;
    }
}
rt::object! { LabelSelector [] }
rt::view! {
    /// A [`LabelSelector`] that is known at deploy time.
    LabelSelectorView of LabelSelector {
        match_expressions "matchExpressions": Vec<LabelSelectorRequirement>;
        match_labels "matchLabels": rt::Map<String>;
    }
}

rt::builder! {
    /// `kubernetes:meta/v1:LabelSelectorRequirement`
    LabelSelectorRequirement [_1 key, _2 operator] preset {} required {
        key "key": rt::Input<String> => LabelSelectorRequirement<rt::Set, _2>;
        operator "operator": rt::Input<String> => LabelSelectorRequirement<_1, rt::Set>;
    } optional {
        values "values": rt::Input<Vec<String>>;
    }
}
rt::object! { LabelSelectorRequirement [_1, _2] }
rt::view! {
    /// A [`LabelSelectorRequirement`] that is known at deploy time.
    LabelSelectorRequirementView of LabelSelectorRequirement {
        key "key": String;
        operator "operator": String;
        values "values": Vec<String>;
    }
}

rt::builder! {
    /// `kubernetes:meta/v1:ManagedFieldsEntry`
    ManagedFieldsEntry [] preset {} required {} optional {
        api_version "apiVersion": rt::Input<String>;
        fields_type "fieldsType": rt::Input<String>;
        fields_v1 "fieldsV1": rt::ToExpr;
        manager "manager": rt::Input<String>;
        operation "operation": rt::Input<String>;
        subresource "subresource": rt::Input<String>;
        time "time": rt::Input<String>;
    }
}
rt::object! { ManagedFieldsEntry [] }
rt::view! {
    /// A [`ManagedFieldsEntry`] that is known at deploy time.
    ManagedFieldsEntryView of ManagedFieldsEntry {
        api_version "apiVersion": String;
        fields_type "fieldsType": String;
        fields_v1 "fieldsV1": rt::Expr;
        manager "manager": String;
        operation "operation": String;
        subresource "subresource": String;
        time "time": String;
    }
}

rt::builder! {
    /// `kubernetes:meta/v1:ObjectMeta`
    ObjectMeta [] preset {} required {} optional {
        annotations "annotations": rt::Input<rt::Map<String>>;
        cluster_name "clusterName": rt::Input<String>;
        creation_timestamp "creationTimestamp": rt::Input<String>;
        deletion_grace_period_seconds "deletionGracePeriodSeconds": rt::Input<i64>;
        deletion_timestamp "deletionTimestamp": rt::Input<String>;
        finalizers "finalizers": rt::Input<Vec<String>>;
        generate_name "generateName": rt::Input<String>;
        generation "generation": rt::Input<i64>;
        labels "labels": rt::Input<rt::Map<String>>;
        managed_fields "managedFields": rt::Input<Vec<ManagedFieldsEntry>>;
        name "name": rt::Input<String>;
        namespace "namespace": rt::Input<String>;
        owner_references "ownerReferences": rt::Input<Vec<OwnerReference>>;
        resource_version "resourceVersion": rt::Input<String>;
        self_link "selfLink": rt::Input<String>;
        uid "uid": rt::Input<String>;
    }
}
rt::object! { ObjectMeta [] }
rt::view! {
    /// A [`ObjectMeta`] that is known at deploy time.
    ObjectMetaView of ObjectMeta {
        annotations "annotations": rt::Map<String>;
        cluster_name "clusterName": String;
        creation_timestamp "creationTimestamp": String;
        deletion_grace_period_seconds "deletionGracePeriodSeconds": i64;
        deletion_timestamp "deletionTimestamp": String;
        finalizers "finalizers": Vec<String>;
        generate_name "generateName": String;
        generation "generation": i64;
        labels "labels": rt::Map<String>;
        managed_fields "managedFields": Vec<ManagedFieldsEntry>;
        name "name": String;
        namespace "namespace": String;
        owner_references "ownerReferences": Vec<OwnerReference>;
        resource_version "resourceVersion": String;
        self_link "selfLink": String;
        uid "uid": String;
    }
}

rt::builder! {
    /// `kubernetes:meta/v1:OwnerReference`
    OwnerReference [_1 api_version, _2 kind, _3 name, _4 uid] preset {} required {
        api_version "apiVersion": rt::Input<String> => OwnerReference<rt::Set, _2, _3, _4>;
        kind "kind": rt::Input<String> => OwnerReference<_1, rt::Set, _3, _4>;
        name "name": rt::Input<String> => OwnerReference<_1, _2, rt::Set, _4>;
        uid "uid": rt::Input<String> => OwnerReference<_1, _2, _3, rt::Set>;
    } optional {
        block_owner_deletion "blockOwnerDeletion": rt::Input<bool>;
        controller "controller": rt::Input<bool>;
    }
}
rt::object! { OwnerReference [_1, _2, _3, _4] }
rt::view! {
    /// A [`OwnerReference`] that is known at deploy time.
    OwnerReferenceView of OwnerReference {
        api_version "apiVersion": String;
        block_owner_deletion "blockOwnerDeletion": bool;
        controller "controller": bool;
        kind "kind": String;
        name "name": String;
        uid "uid": String;
    }
}
