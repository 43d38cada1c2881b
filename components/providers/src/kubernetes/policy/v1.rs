// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `policy::v1` of the `kubernetes` provider.

use ::utils::binding as rt;

rt::builder! {
    /// `kubernetes:policy/v1:PodDisruptionBudget`
    PodDisruptionBudget [] preset {
        "apiVersion" = "policy/v1";
        "kind" = "PodDisruptionBudget";
    } required {} optional {
        metadata "metadata": rt::Input<crate::kubernetes::meta::v1::ObjectMeta>;
        spec "spec": rt::Input<PodDisruptionBudgetSpec>;
    }
}
rt::resource! {
    PodDisruptionBudget [] crate::kubernetes::PACKAGE, "kubernetes:policy/v1:PodDisruptionBudget" secret [] replace []
    /// The outputs of a [`PodDisruptionBudget`].
    PodDisruptionBudgetHandle {
        api_version "apiVersion": String;
        kind "kind": String;
        metadata "metadata": crate::kubernetes::meta::v1::ObjectMeta;
        spec "spec": PodDisruptionBudgetSpec;
        status "status": PodDisruptionBudgetStatus;
    }
}

rt::builder! {
    /// `kubernetes:policy/v1:PodDisruptionBudgetSpec`
    PodDisruptionBudgetSpec [] preset {} required {} optional {
        max_unavailable<_W> "maxUnavailable": rt::Fits<rt::OneOf<(i64, String)>, _W>;
        min_available<_W> "minAvailable": rt::Fits<rt::OneOf<(i64, String)>, _W>;
        selector "selector": rt::Input<crate::kubernetes::meta::v1::LabelSelector>;
        unhealthy_pod_eviction_policy "unhealthyPodEvictionPolicy": rt::Input<String>;
    }
}
rt::object! { PodDisruptionBudgetSpec [] }
rt::view! {
    /// A [`PodDisruptionBudgetSpec`] that is known at deploy time.
    PodDisruptionBudgetSpecView of PodDisruptionBudgetSpec {
        max_unavailable "maxUnavailable": rt::OneOf<(i64, String)>;
        min_available "minAvailable": rt::OneOf<(i64, String)>;
        selector "selector": crate::kubernetes::meta::v1::LabelSelector;
        unhealthy_pod_eviction_policy "unhealthyPodEvictionPolicy": String;
    }
}

/// `kubernetes:policy/v1:PodDisruptionBudgetStatus`
pub enum PodDisruptionBudgetStatus {}
rt::view! {
    /// A [`PodDisruptionBudgetStatus`] that is known at deploy time.
    PodDisruptionBudgetStatusView of PodDisruptionBudgetStatus {
        conditions "conditions": Vec<crate::kubernetes::meta::v1::Condition>;
        current_healthy "currentHealthy": i64;
        desired_healthy "desiredHealthy": i64;
        disrupted_pods "disruptedPods": rt::Map<String>;
        disruptions_allowed "disruptionsAllowed": i64;
        expected_pods "expectedPods": i64;
        observed_generation "observedGeneration": i64;
    }
}
