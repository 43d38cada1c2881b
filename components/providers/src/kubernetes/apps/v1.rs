// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `apps::v1` of the `kubernetes` provider.

use ::utils::binding as rt;

rt::missing! { selector spec template }

rt::builder! {
    /// `kubernetes:apps/v1:Deployment`
    Deployment [_1 spec] preset {
        "apiVersion" = "apps/v1";
        "kind" = "Deployment";
    } required {
        spec "spec": rt::Input<DeploymentSpec> => Deployment<rt::Set>;
    } optional {
        metadata "metadata": rt::Input<crate::kubernetes::meta::v1::ObjectMeta>;
    }
}
rt::resource! {
    Deployment [_1] crate::kubernetes::PACKAGE, "kubernetes:apps/v1:Deployment" secret [] replace []
    /// The outputs of a [`Deployment`].
    DeploymentHandle {
        api_version "apiVersion": String;
        kind "kind": String;
        metadata "metadata": crate::kubernetes::meta::v1::ObjectMeta;
        spec "spec": DeploymentSpec;
        status "status": DeploymentStatus;
    }
}

/// `kubernetes:apps/v1:DeploymentCondition`
pub enum DeploymentCondition {}
rt::view! {
    /// A [`DeploymentCondition`] that is known at deploy time.
    DeploymentConditionView of DeploymentCondition {
        last_transition_time "lastTransitionTime": String;
        last_update_time "lastUpdateTime": String;
        message "message": String;
        reason "reason": String;
        status "status": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `kubernetes:apps/v1:DeploymentSpec`
    DeploymentSpec [_1 selector, _2 template] preset {} required {
        selector "selector": rt::Input<crate::kubernetes::meta::v1::LabelSelector> => DeploymentSpec<rt::Set, _2>;
        template "template": rt::Input<crate::kubernetes::core::v1::PodTemplateSpec> => DeploymentSpec<_1, rt::Set>;
    } optional {
        min_ready_seconds "minReadySeconds": rt::Input<i64>;
        paused "paused": rt::Input<bool>;
        progress_deadline_seconds "progressDeadlineSeconds": rt::Input<i64>;
        replicas "replicas": rt::Input<i64>;
        revision_history_limit "revisionHistoryLimit": rt::Input<i64>;
        strategy "strategy": rt::Input<DeploymentStrategy>;
    }
}
rt::object! { DeploymentSpec [_1, _2] }
rt::view! {
    /// A [`DeploymentSpec`] that is known at deploy time.
    DeploymentSpecView of DeploymentSpec {
        min_ready_seconds "minReadySeconds": i64;
        paused "paused": bool;
        progress_deadline_seconds "progressDeadlineSeconds": i64;
        replicas "replicas": i64;
        revision_history_limit "revisionHistoryLimit": i64;
        selector "selector": crate::kubernetes::meta::v1::LabelSelector;
        strategy "strategy": DeploymentStrategy;
        template "template": crate::kubernetes::core::v1::PodTemplateSpec;
    }
}

/// `kubernetes:apps/v1:DeploymentStatus`
pub enum DeploymentStatus {}
rt::view! {
    /// A [`DeploymentStatus`] that is known at deploy time.
    DeploymentStatusView of DeploymentStatus {
        available_replicas "availableReplicas": i64;
        collision_count "collisionCount": i64;
        conditions "conditions": Vec<DeploymentCondition>;
        observed_generation "observedGeneration": i64;
        ready_replicas "readyReplicas": i64;
        replicas "replicas": i64;
        terminating_replicas "terminatingReplicas": i64;
        unavailable_replicas "unavailableReplicas": i64;
        updated_replicas "updatedReplicas": i64;
    }
}

rt::builder! {
    /// `kubernetes:apps/v1:DeploymentStrategy`
    DeploymentStrategy [] preset {} required {} optional {
        rolling_update "rollingUpdate": rt::Input<RollingUpdateDeployment>;
        r#type "type": rt::Input<String>;
    }
}
rt::object! { DeploymentStrategy [] }
rt::view! {
    /// A [`DeploymentStrategy`] that is known at deploy time.
    DeploymentStrategyView of DeploymentStrategy {
        rolling_update "rollingUpdate": RollingUpdateDeployment;
        r#type "type": String;
    }
}

rt::builder! {
    /// `kubernetes:apps/v1:RollingUpdateDeployment`
    RollingUpdateDeployment [] preset {} required {} optional {
        max_surge<_W> "maxSurge": rt::Fits<rt::OneOf<(i64, String)>, _W>;
        max_unavailable<_W> "maxUnavailable": rt::Fits<rt::OneOf<(i64, String)>, _W>;
    }
}
rt::object! { RollingUpdateDeployment [] }
rt::view! {
    /// A [`RollingUpdateDeployment`] that is known at deploy time.
    RollingUpdateDeploymentView of RollingUpdateDeployment {
        max_surge "maxSurge": rt::OneOf<(i64, String)>;
        max_unavailable "maxUnavailable": rt::OneOf<(i64, String)>;
    }
}
