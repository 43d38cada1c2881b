// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `scheduling::v1alpha3` of the `kubernetes` provider.

use ::utils::binding as rt;

rt::missing! { key name }

rt::builder! {
    /// `kubernetes:scheduling.k8s.io/v1alpha3:TopologyConstraint`
    TopologyConstraint [_1 key] preset {} required {
        key "key": rt::Input<String> => TopologyConstraint<rt::Set>;
    } optional {}
}
rt::object! { TopologyConstraint [_1] }
rt::view! {
    /// A [`TopologyConstraint`] that is known at deploy time.
    TopologyConstraintView of TopologyConstraint {
        key "key": String;
    }
}

rt::builder! {
    /// `kubernetes:scheduling.k8s.io/v1alpha3:WorkloadPodGroupAllDisruptionMode`
    WorkloadPodGroupAllDisruptionMode [] preset {} required {} optional {}
}
rt::object! { WorkloadPodGroupAllDisruptionMode [] }
rt::view! {
    /// A [`WorkloadPodGroupAllDisruptionMode`] that is known at deploy time.
    WorkloadPodGroupAllDisruptionModeView of WorkloadPodGroupAllDisruptionMode {}
}

rt::builder! {
    /// `kubernetes:scheduling.k8s.io/v1alpha3:WorkloadPodGroupBasicSchedulingPolicy`
    WorkloadPodGroupBasicSchedulingPolicy [] preset {} required {} optional {}
}
rt::object! { WorkloadPodGroupBasicSchedulingPolicy [] }
rt::view! {
    /// A [`WorkloadPodGroupBasicSchedulingPolicy`] that is known at deploy time.
    WorkloadPodGroupBasicSchedulingPolicyView of WorkloadPodGroupBasicSchedulingPolicy {}
}

rt::builder! {
    /// `kubernetes:scheduling.k8s.io/v1alpha3:WorkloadPodGroupDisruptionMode`
    WorkloadPodGroupDisruptionMode [] preset {} required {} optional {
        all "all": rt::Input<WorkloadPodGroupAllDisruptionMode>;
        single "single": rt::Input<WorkloadPodGroupSingleDisruptionMode>;
    }
}
rt::object! { WorkloadPodGroupDisruptionMode [] }
rt::view! {
    /// A [`WorkloadPodGroupDisruptionMode`] that is known at deploy time.
    WorkloadPodGroupDisruptionModeView of WorkloadPodGroupDisruptionMode {
        all "all": WorkloadPodGroupAllDisruptionMode;
        single "single": WorkloadPodGroupSingleDisruptionMode;
    }
}

rt::builder! {
    /// `kubernetes:scheduling.k8s.io/v1alpha3:WorkloadPodGroupGangSchedulingPolicy`
    WorkloadPodGroupGangSchedulingPolicy [] preset {} required {} optional {
        min_count "minCount": rt::Input<i64>;
    }
}
rt::object! { WorkloadPodGroupGangSchedulingPolicy [] }
rt::view! {
    /// A [`WorkloadPodGroupGangSchedulingPolicy`] that is known at deploy time.
    WorkloadPodGroupGangSchedulingPolicyView of WorkloadPodGroupGangSchedulingPolicy {
        min_count "minCount": i64;
    }
}

rt::builder! {
    /// `kubernetes:scheduling.k8s.io/v1alpha3:WorkloadPodGroupResourceClaim`
    WorkloadPodGroupResourceClaim [_1 name] preset {} required {
        name "name": rt::Input<String> => WorkloadPodGroupResourceClaim<rt::Set>;
    } optional {
        resource_claim_name "resourceClaimName": rt::Input<String>;
        resource_claim_template_name "resourceClaimTemplateName": rt::Input<String>;
    }
}
rt::object! { WorkloadPodGroupResourceClaim [_1] }
rt::view! {
    /// A [`WorkloadPodGroupResourceClaim`] that is known at deploy time.
    WorkloadPodGroupResourceClaimView of WorkloadPodGroupResourceClaim {
        name "name": String;
        resource_claim_name "resourceClaimName": String;
        resource_claim_template_name "resourceClaimTemplateName": String;
    }
}

rt::builder! {
    /// `kubernetes:scheduling.k8s.io/v1alpha3:WorkloadPodGroupSchedulingConstraints`
    WorkloadPodGroupSchedulingConstraints [] preset {} required {} optional {
        topology "topology": rt::Input<Vec<TopologyConstraint>>;
    }
}
rt::object! { WorkloadPodGroupSchedulingConstraints [] }
rt::view! {
    /// A [`WorkloadPodGroupSchedulingConstraints`] that is known at deploy time.
    WorkloadPodGroupSchedulingConstraintsView of WorkloadPodGroupSchedulingConstraints {
        topology "topology": Vec<TopologyConstraint>;
    }
}

rt::builder! {
    /// `kubernetes:scheduling.k8s.io/v1alpha3:WorkloadPodGroupSchedulingPolicy`
    WorkloadPodGroupSchedulingPolicy [] preset {} required {} optional {
        basic "basic": rt::Input<WorkloadPodGroupBasicSchedulingPolicy>;
        gang "gang": rt::Input<WorkloadPodGroupGangSchedulingPolicy>;
    }
}
rt::object! { WorkloadPodGroupSchedulingPolicy [] }
rt::view! {
    /// A [`WorkloadPodGroupSchedulingPolicy`] that is known at deploy time.
    WorkloadPodGroupSchedulingPolicyView of WorkloadPodGroupSchedulingPolicy {
        basic "basic": WorkloadPodGroupBasicSchedulingPolicy;
        gang "gang": WorkloadPodGroupGangSchedulingPolicy;
    }
}

rt::builder! {
    /// `kubernetes:scheduling.k8s.io/v1alpha3:WorkloadPodGroupSingleDisruptionMode`
    WorkloadPodGroupSingleDisruptionMode [] preset {} required {} optional {}
}
rt::object! { WorkloadPodGroupSingleDisruptionMode [] }
rt::view! {
    /// A [`WorkloadPodGroupSingleDisruptionMode`] that is known at deploy time.
    WorkloadPodGroupSingleDisruptionModeView of WorkloadPodGroupSingleDisruptionMode {}
}
