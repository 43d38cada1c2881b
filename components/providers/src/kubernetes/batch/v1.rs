// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `batch::v1` of the `kubernetes` provider.

use ::utils::binding as rt;

rt::missing! { action operator r#type rules template values }

rt::builder! {
    /// `kubernetes:batch/v1:Job`
    Job [] preset {
        "apiVersion" = "batch/v1";
        "kind" = "Job";
    } required {} optional {
        metadata "metadata": rt::Input<crate::kubernetes::meta::v1::ObjectMeta>;
        spec "spec": rt::Input<JobSpec>;
    }
}
rt::resource! {
    Job [] crate::kubernetes::PACKAGE, "kubernetes:batch/v1:Job" secret [] replace []
    /// The outputs of a [`Job`].
    JobHandle {
        api_version "apiVersion": String;
        kind "kind": String;
        metadata "metadata": crate::kubernetes::meta::v1::ObjectMeta;
        spec "spec": JobSpec;
        status "status": JobStatus;
    }
}

/// `kubernetes:batch/v1:JobCondition`
pub enum JobCondition {}
rt::view! {
    /// A [`JobCondition`] that is known at deploy time.
    JobConditionView of JobCondition {
        last_probe_time "lastProbeTime": String;
        last_transition_time "lastTransitionTime": String;
        message "message": String;
        reason "reason": String;
        status "status": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `kubernetes:batch/v1:JobSchedulingConfiguration`
    JobSchedulingConfiguration [] preset {} required {} optional {
        disruption_mode "disruptionMode": rt::Input<crate::kubernetes::scheduling::v1alpha3::WorkloadPodGroupDisruptionMode>;
        resource_claims "resourceClaims": rt::Input<Vec<crate::kubernetes::scheduling::v1alpha3::WorkloadPodGroupResourceClaim>>;
        scheduling_constraints "schedulingConstraints": rt::Input<crate::kubernetes::scheduling::v1alpha3::WorkloadPodGroupSchedulingConstraints>;
        scheduling_policy "schedulingPolicy": rt::Input<crate::kubernetes::scheduling::v1alpha3::WorkloadPodGroupSchedulingPolicy>;
    }
}
rt::object! { JobSchedulingConfiguration [] }
rt::view! {
    /// A [`JobSchedulingConfiguration`] that is known at deploy time.
    JobSchedulingConfigurationView of JobSchedulingConfiguration {
        disruption_mode "disruptionMode": crate::kubernetes::scheduling::v1alpha3::WorkloadPodGroupDisruptionMode;
        resource_claims "resourceClaims": Vec<crate::kubernetes::scheduling::v1alpha3::WorkloadPodGroupResourceClaim>;
        scheduling_constraints "schedulingConstraints": crate::kubernetes::scheduling::v1alpha3::WorkloadPodGroupSchedulingConstraints;
        scheduling_policy "schedulingPolicy": crate::kubernetes::scheduling::v1alpha3::WorkloadPodGroupSchedulingPolicy;
    }
}

rt::builder! {
    /// `kubernetes:batch/v1:JobSpec`
    JobSpec [_1 template] preset {} required {
        template "template": rt::Input<crate::kubernetes::core::v1::PodTemplateSpec> => JobSpec<rt::Set>;
    } optional {
        active_deadline_seconds "activeDeadlineSeconds": rt::Input<i64>;
        backoff_limit "backoffLimit": rt::Input<i64>;
        backoff_limit_per_index "backoffLimitPerIndex": rt::Input<i64>;
        completion_mode "completionMode": rt::Input<String>;
        completions "completions": rt::Input<i64>;
        managed_by "managedBy": rt::Input<String>;
        manual_selector "manualSelector": rt::Input<bool>;
        max_failed_indexes "maxFailedIndexes": rt::Input<i64>;
        parallelism "parallelism": rt::Input<i64>;
        pod_failure_policy "podFailurePolicy": rt::Input<PodFailurePolicy>;
        pod_replacement_policy "podReplacementPolicy": rt::Input<String>;
        scheduling "scheduling": rt::Input<JobSchedulingConfiguration>;
        selector "selector": rt::Input<crate::kubernetes::meta::v1::LabelSelector>;
        success_policy "successPolicy": rt::Input<SuccessPolicy>;
        suspend "suspend": rt::Input<bool>;
        ttl_seconds_after_finished "ttlSecondsAfterFinished": rt::Input<i64>;
    }
}
rt::object! { JobSpec [_1] }
rt::view! {
    /// A [`JobSpec`] that is known at deploy time.
    JobSpecView of JobSpec {
        active_deadline_seconds "activeDeadlineSeconds": i64;
        backoff_limit "backoffLimit": i64;
        backoff_limit_per_index "backoffLimitPerIndex": i64;
        completion_mode "completionMode": String;
        completions "completions": i64;
        managed_by "managedBy": String;
        manual_selector "manualSelector": bool;
        max_failed_indexes "maxFailedIndexes": i64;
        parallelism "parallelism": i64;
        pod_failure_policy "podFailurePolicy": PodFailurePolicy;
        pod_replacement_policy "podReplacementPolicy": String;
        scheduling "scheduling": JobSchedulingConfiguration;
        selector "selector": crate::kubernetes::meta::v1::LabelSelector;
        success_policy "successPolicy": SuccessPolicy;
        suspend "suspend": bool;
        template "template": crate::kubernetes::core::v1::PodTemplateSpec;
        ttl_seconds_after_finished "ttlSecondsAfterFinished": i64;
    }
}

/// `kubernetes:batch/v1:JobStatus`
pub enum JobStatus {}
rt::view! {
    /// A [`JobStatus`] that is known at deploy time.
    JobStatusView of JobStatus {
        active "active": i64;
        completed_indexes "completedIndexes": String;
        completion_time "completionTime": String;
        conditions "conditions": Vec<JobCondition>;
        failed "failed": i64;
        failed_indexes "failedIndexes": String;
        ready "ready": i64;
        start_time "startTime": String;
        succeeded "succeeded": i64;
        terminating "terminating": i64;
        uncounted_terminated_pods "uncountedTerminatedPods": UncountedTerminatedPods;
    }
}

rt::builder! {
    /// `kubernetes:batch/v1:PodFailurePolicy`
    PodFailurePolicy [_1 rules] preset {} required {
        rules "rules": rt::Input<Vec<PodFailurePolicyRule>> => PodFailurePolicy<rt::Set>;
    } optional {}
}
rt::object! { PodFailurePolicy [_1] }
rt::view! {
    /// A [`PodFailurePolicy`] that is known at deploy time.
    PodFailurePolicyView of PodFailurePolicy {
        rules "rules": Vec<PodFailurePolicyRule>;
    }
}

rt::builder! {
    /// `kubernetes:batch/v1:PodFailurePolicyOnExitCodesRequirement`
    PodFailurePolicyOnExitCodesRequirement [_1 operator, _2 values] preset {} required {
        operator "operator": rt::Input<String> => PodFailurePolicyOnExitCodesRequirement<rt::Set, _2>;
        values "values": rt::Input<Vec<i64>> => PodFailurePolicyOnExitCodesRequirement<_1, rt::Set>;
    } optional {
        container_name "containerName": rt::Input<String>;
    }
}
rt::object! { PodFailurePolicyOnExitCodesRequirement [_1, _2] }
rt::view! {
    /// A [`PodFailurePolicyOnExitCodesRequirement`] that is known at deploy time.
    PodFailurePolicyOnExitCodesRequirementView of PodFailurePolicyOnExitCodesRequirement {
        container_name "containerName": String;
        operator "operator": String;
        values "values": Vec<i64>;
    }
}

rt::builder! {
    /// `kubernetes:batch/v1:PodFailurePolicyOnPodConditionsPattern`
    PodFailurePolicyOnPodConditionsPattern [_1 r#type] preset {} required {
        r#type "type": rt::Input<String> => PodFailurePolicyOnPodConditionsPattern<rt::Set>;
    } optional {
        status "status": rt::Input<String>;
    }
}
rt::object! { PodFailurePolicyOnPodConditionsPattern [_1] }
rt::view! {
    /// A [`PodFailurePolicyOnPodConditionsPattern`] that is known at deploy time.
    PodFailurePolicyOnPodConditionsPatternView of PodFailurePolicyOnPodConditionsPattern {
        status "status": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `kubernetes:batch/v1:PodFailurePolicyRule`
    PodFailurePolicyRule [_1 action] preset {} required {
        action "action": rt::Input<String> => PodFailurePolicyRule<rt::Set>;
    } optional {
        on_exit_codes "onExitCodes": rt::Input<PodFailurePolicyOnExitCodesRequirement>;
        on_pod_conditions "onPodConditions": rt::Input<Vec<PodFailurePolicyOnPodConditionsPattern>>;
    }
}
rt::object! { PodFailurePolicyRule [_1] }
rt::view! {
    /// A [`PodFailurePolicyRule`] that is known at deploy time.
    PodFailurePolicyRuleView of PodFailurePolicyRule {
        action "action": String;
        on_exit_codes "onExitCodes": PodFailurePolicyOnExitCodesRequirement;
        on_pod_conditions "onPodConditions": Vec<PodFailurePolicyOnPodConditionsPattern>;
    }
}

rt::builder! {
    /// `kubernetes:batch/v1:SuccessPolicy`
    SuccessPolicy [_1 rules] preset {} required {
        rules "rules": rt::Input<Vec<SuccessPolicyRule>> => SuccessPolicy<rt::Set>;
    } optional {}
}
rt::object! { SuccessPolicy [_1] }
rt::view! {
    /// A [`SuccessPolicy`] that is known at deploy time.
    SuccessPolicyView of SuccessPolicy {
        rules "rules": Vec<SuccessPolicyRule>;
    }
}

rt::builder! {
    /// `kubernetes:batch/v1:SuccessPolicyRule`
    SuccessPolicyRule [] preset {} required {} optional {
        succeeded_count "succeededCount": rt::Input<i64>;
        succeeded_indexes "succeededIndexes": rt::Input<String>;
    }
}
rt::object! { SuccessPolicyRule [] }
rt::view! {
    /// A [`SuccessPolicyRule`] that is known at deploy time.
    SuccessPolicyRuleView of SuccessPolicyRule {
        succeeded_count "succeededCount": i64;
        succeeded_indexes "succeededIndexes": String;
    }
}

/// `kubernetes:batch/v1:UncountedTerminatedPods`
pub enum UncountedTerminatedPods {}
rt::view! {
    /// A [`UncountedTerminatedPods`] that is known at deploy time.
    UncountedTerminatedPodsView of UncountedTerminatedPods {
        failed "failed": Vec<String>;
        succeeded "succeeded": Vec<String>;
    }
}
