// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `appautoscaling` of the `aws` provider.

use ::utils::binding as rt;

rt::missing! { id max_capacity metric metric_data_queries metric_name metric_specifications min_capacity name namespace predefined_metric_type resource_id scalable_dimension scaling_adjustment service_namespace stat target_value value }

rt::builder! {
    /// `aws:appautoscaling/policy:Policy`
    Policy [_1 resource_id, _2 scalable_dimension, _3 service_namespace] preset {} required {
        resource_id "resourceId": rt::Input<String> => Policy<rt::Set, _2, _3>;
        scalable_dimension "scalableDimension": rt::Input<String> => Policy<_1, rt::Set, _3>;
        service_namespace "serviceNamespace": rt::Input<String> => Policy<_1, _2, rt::Set>;
    } optional {
        name "name": rt::Input<String>;
        policy_type "policyType": rt::Input<String>;
        predictive_scaling_policy_configuration "predictiveScalingPolicyConfiguration": rt::Input<PolicyPredictiveScalingPolicyConfiguration>;
        region "region": rt::Input<String>;
        step_scaling_policy_configuration "stepScalingPolicyConfiguration": rt::Input<PolicyStepScalingPolicyConfiguration>;
        target_tracking_scaling_policy_configuration "targetTrackingScalingPolicyConfiguration": rt::Input<PolicyTargetTrackingScalingPolicyConfiguration>;
    }
}
rt::resource! {
    Policy [_1, _2, _3] crate::aws::PACKAGE, "aws:appautoscaling/policy:Policy" secret [] replace []
    /// The outputs of a [`Policy`].
    PolicyHandle {
        alarm_arns "alarmArns": Vec<String>;
        arn "arn": String;
        name "name": String;
        policy_type "policyType": String;
        predictive_scaling_policy_configuration "predictiveScalingPolicyConfiguration": PolicyPredictiveScalingPolicyConfiguration;
        region "region": String;
        resource_id "resourceId": String;
        scalable_dimension "scalableDimension": String;
        service_namespace "serviceNamespace": String;
        step_scaling_policy_configuration "stepScalingPolicyConfiguration": PolicyStepScalingPolicyConfiguration;
        target_tracking_scaling_policy_configuration "targetTrackingScalingPolicyConfiguration": PolicyTargetTrackingScalingPolicyConfiguration;
    }
}

rt::builder! {
    /// `aws:appautoscaling/target:Target`
    Target [_1 max_capacity, _2 min_capacity, _3 resource_id, _4 scalable_dimension, _5 service_namespace] preset {} required {
        max_capacity "maxCapacity": rt::Input<i64> => Target<rt::Set, _2, _3, _4, _5>;
        min_capacity "minCapacity": rt::Input<i64> => Target<_1, rt::Set, _3, _4, _5>;
        resource_id "resourceId": rt::Input<String> => Target<_1, _2, rt::Set, _4, _5>;
        scalable_dimension "scalableDimension": rt::Input<String> => Target<_1, _2, _3, rt::Set, _5>;
        service_namespace "serviceNamespace": rt::Input<String> => Target<_1, _2, _3, _4, rt::Set>;
    } optional {
        region "region": rt::Input<String>;
        role_arn "roleArn": rt::Input<String>;
        suspended_state "suspendedState": rt::Input<TargetSuspendedState>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    Target [_1, _2, _3, _4, _5] crate::aws::PACKAGE, "aws:appautoscaling/target:Target" secret [] replace []
    /// The outputs of a [`Target`].
    TargetHandle {
        arn "arn": String;
        max_capacity "maxCapacity": i64;
        min_capacity "minCapacity": i64;
        region "region": String;
        resource_id "resourceId": String;
        role_arn "roleArn": String;
        scalable_dimension "scalableDimension": String;
        service_namespace "serviceNamespace": String;
        suspended_state "suspendedState": TargetSuspendedState;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfiguration:PolicyPredictiveScalingPolicyConfiguration`
    PolicyPredictiveScalingPolicyConfiguration [_1 metric_specifications] preset {} required {
        metric_specifications "metricSpecifications": rt::Input<Vec<PolicyPredictiveScalingPolicyConfigurationMetricSpecification>> => PolicyPredictiveScalingPolicyConfiguration<rt::Set>;
    } optional {
        max_capacity_breach_behavior "maxCapacityBreachBehavior": rt::Input<String>;
        max_capacity_buffer "maxCapacityBuffer": rt::Input<i64>;
        mode "mode": rt::Input<String>;
        scheduling_buffer_time "schedulingBufferTime": rt::Input<i64>;
    }
}
rt::object! { PolicyPredictiveScalingPolicyConfiguration [_1] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfiguration`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationView of PolicyPredictiveScalingPolicyConfiguration {
        max_capacity_breach_behavior "maxCapacityBreachBehavior": String;
        max_capacity_buffer "maxCapacityBuffer": i64;
        metric_specifications "metricSpecifications": Vec<PolicyPredictiveScalingPolicyConfigurationMetricSpecification>;
        mode "mode": String;
        scheduling_buffer_time "schedulingBufferTime": i64;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecification:PolicyPredictiveScalingPolicyConfigurationMetricSpecification`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecification [_1 target_value] preset {} required {
        target_value "targetValue": rt::Input<String> => PolicyPredictiveScalingPolicyConfigurationMetricSpecification<rt::Set>;
    } optional {
        customized_capacity_metric_specification "customizedCapacityMetricSpecification": rt::Input<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecification>;
        customized_load_metric_specification "customizedLoadMetricSpecification": rt::Input<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecification>;
        customized_scaling_metric_specification "customizedScalingMetricSpecification": rt::Input<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecification>;
        predefined_load_metric_specification "predefinedLoadMetricSpecification": rt::Input<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedLoadMetricSpecification>;
        predefined_metric_pair_specification "predefinedMetricPairSpecification": rt::Input<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedMetricPairSpecification>;
        predefined_scaling_metric_specification "predefinedScalingMetricSpecification": rt::Input<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedScalingMetricSpecification>;
    }
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecification [_1] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecification`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationView of PolicyPredictiveScalingPolicyConfigurationMetricSpecification {
        customized_capacity_metric_specification "customizedCapacityMetricSpecification": PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecification;
        customized_load_metric_specification "customizedLoadMetricSpecification": PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecification;
        customized_scaling_metric_specification "customizedScalingMetricSpecification": PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecification;
        predefined_load_metric_specification "predefinedLoadMetricSpecification": PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedLoadMetricSpecification;
        predefined_metric_pair_specification "predefinedMetricPairSpecification": PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedMetricPairSpecification;
        predefined_scaling_metric_specification "predefinedScalingMetricSpecification": PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedScalingMetricSpecification;
        target_value "targetValue": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecification:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecification`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecification [_1 metric_data_queries] preset {} required {
        metric_data_queries "metricDataQueries": rt::Input<Vec<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQuery>> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecification<rt::Set>;
    } optional {}
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecification [_1] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecification`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecification {
        metric_data_queries "metricDataQueries": Vec<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQuery>;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQuery:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQuery`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQuery [_1 id] preset {} required {
        id "id": rt::Input<String> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQuery<rt::Set>;
    } optional {
        expression "expression": rt::Input<String>;
        label "label": rt::Input<String>;
        metric_stat "metricStat": rt::Input<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStat>;
        return_data "returnData": rt::Input<bool>;
    }
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQuery [_1] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQuery`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQuery {
        expression "expression": String;
        id "id": String;
        label "label": String;
        metric_stat "metricStat": PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStat;
        return_data "returnData": bool;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStat:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStat`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStat [_1 metric, _2 stat] preset {} required {
        metric "metric": rt::Input<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetric> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStat<rt::Set, _2>;
        stat "stat": rt::Input<String> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStat<_1, rt::Set>;
    } optional {
        unit "unit": rt::Input<String>;
    }
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStat [_1, _2] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStat`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStat {
        metric "metric": PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetric;
        stat "stat": String;
        unit "unit": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetric:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetric`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetric [] preset {} required {} optional {
        dimensions "dimensions": rt::Input<Vec<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetricDimension>>;
        metric_name "metricName": rt::Input<String>;
        namespace "namespace": rt::Input<String>;
    }
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetric [] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetric`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetricView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetric {
        dimensions "dimensions": Vec<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetricDimension>;
        metric_name "metricName": String;
        namespace "namespace": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetricDimension:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetricDimension`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetricDimension [_1 name, _2 value] preset {} required {
        name "name": rt::Input<String> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetricDimension<rt::Set, _2>;
        value "value": rt::Input<String> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetricDimension<_1, rt::Set>;
    } optional {}
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetricDimension [_1, _2] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetricDimension`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetricDimensionView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedCapacityMetricSpecificationMetricDataQueryMetricStatMetricDimension {
        name "name": String;
        value "value": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecification:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecification`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecification [_1 metric_data_queries] preset {} required {
        metric_data_queries "metricDataQueries": rt::Input<Vec<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQuery>> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecification<rt::Set>;
    } optional {}
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecification [_1] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecification`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecification {
        metric_data_queries "metricDataQueries": Vec<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQuery>;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQuery:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQuery`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQuery [_1 id] preset {} required {
        id "id": rt::Input<String> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQuery<rt::Set>;
    } optional {
        expression "expression": rt::Input<String>;
        label "label": rt::Input<String>;
        metric_stat "metricStat": rt::Input<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStat>;
        return_data "returnData": rt::Input<bool>;
    }
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQuery [_1] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQuery`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQuery {
        expression "expression": String;
        id "id": String;
        label "label": String;
        metric_stat "metricStat": PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStat;
        return_data "returnData": bool;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStat:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStat`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStat [_1 metric, _2 stat] preset {} required {
        metric "metric": rt::Input<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetric> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStat<rt::Set, _2>;
        stat "stat": rt::Input<String> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStat<_1, rt::Set>;
    } optional {
        unit "unit": rt::Input<String>;
    }
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStat [_1, _2] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStat`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStat {
        metric "metric": PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetric;
        stat "stat": String;
        unit "unit": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetric:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetric`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetric [] preset {} required {} optional {
        dimensions "dimensions": rt::Input<Vec<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetricDimension>>;
        metric_name "metricName": rt::Input<String>;
        namespace "namespace": rt::Input<String>;
    }
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetric [] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetric`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetricView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetric {
        dimensions "dimensions": Vec<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetricDimension>;
        metric_name "metricName": String;
        namespace "namespace": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetricDimension:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetricDimension`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetricDimension [_1 name, _2 value] preset {} required {
        name "name": rt::Input<String> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetricDimension<rt::Set, _2>;
        value "value": rt::Input<String> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetricDimension<_1, rt::Set>;
    } optional {}
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetricDimension [_1, _2] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetricDimension`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetricDimensionView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedLoadMetricSpecificationMetricDataQueryMetricStatMetricDimension {
        name "name": String;
        value "value": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecification:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecification`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecification [_1 metric_data_queries] preset {} required {
        metric_data_queries "metricDataQueries": rt::Input<Vec<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQuery>> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecification<rt::Set>;
    } optional {}
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecification [_1] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecification`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecification {
        metric_data_queries "metricDataQueries": Vec<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQuery>;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQuery:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQuery`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQuery [_1 id] preset {} required {
        id "id": rt::Input<String> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQuery<rt::Set>;
    } optional {
        expression "expression": rt::Input<String>;
        label "label": rt::Input<String>;
        metric_stat "metricStat": rt::Input<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStat>;
        return_data "returnData": rt::Input<bool>;
    }
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQuery [_1] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQuery`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQuery {
        expression "expression": String;
        id "id": String;
        label "label": String;
        metric_stat "metricStat": PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStat;
        return_data "returnData": bool;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStat:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStat`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStat [_1 metric, _2 stat] preset {} required {
        metric "metric": rt::Input<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetric> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStat<rt::Set, _2>;
        stat "stat": rt::Input<String> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStat<_1, rt::Set>;
    } optional {
        unit "unit": rt::Input<String>;
    }
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStat [_1, _2] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStat`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStat {
        metric "metric": PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetric;
        stat "stat": String;
        unit "unit": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetric:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetric`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetric [] preset {} required {} optional {
        dimensions "dimensions": rt::Input<Vec<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetricDimension>>;
        metric_name "metricName": rt::Input<String>;
        namespace "namespace": rt::Input<String>;
    }
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetric [] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetric`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetricView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetric {
        dimensions "dimensions": Vec<PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetricDimension>;
        metric_name "metricName": String;
        namespace "namespace": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetricDimension:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetricDimension`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetricDimension [_1 name, _2 value] preset {} required {
        name "name": rt::Input<String> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetricDimension<rt::Set, _2>;
        value "value": rt::Input<String> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetricDimension<_1, rt::Set>;
    } optional {}
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetricDimension [_1, _2] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetricDimension`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetricDimensionView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationCustomizedScalingMetricSpecificationMetricDataQueryMetricStatMetricDimension {
        name "name": String;
        value "value": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedLoadMetricSpecification:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedLoadMetricSpecification`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedLoadMetricSpecification [_1 predefined_metric_type] preset {} required {
        predefined_metric_type "predefinedMetricType": rt::Input<String> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedLoadMetricSpecification<rt::Set>;
    } optional {
        resource_label "resourceLabel": rt::Input<String>;
    }
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedLoadMetricSpecification [_1] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedLoadMetricSpecification`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedLoadMetricSpecificationView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedLoadMetricSpecification {
        predefined_metric_type "predefinedMetricType": String;
        resource_label "resourceLabel": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedMetricPairSpecification:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedMetricPairSpecification`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedMetricPairSpecification [_1 predefined_metric_type] preset {} required {
        predefined_metric_type "predefinedMetricType": rt::Input<String> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedMetricPairSpecification<rt::Set>;
    } optional {
        resource_label "resourceLabel": rt::Input<String>;
    }
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedMetricPairSpecification [_1] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedMetricPairSpecification`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedMetricPairSpecificationView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedMetricPairSpecification {
        predefined_metric_type "predefinedMetricType": String;
        resource_label "resourceLabel": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedScalingMetricSpecification:PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedScalingMetricSpecification`
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedScalingMetricSpecification [_1 predefined_metric_type] preset {} required {
        predefined_metric_type "predefinedMetricType": rt::Input<String> => PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedScalingMetricSpecification<rt::Set>;
    } optional {
        resource_label "resourceLabel": rt::Input<String>;
    }
}
rt::object! { PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedScalingMetricSpecification [_1] }
rt::view! {
    /// A [`PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedScalingMetricSpecification`] that is known at deploy time.
    PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedScalingMetricSpecificationView of PolicyPredictiveScalingPolicyConfigurationMetricSpecificationPredefinedScalingMetricSpecification {
        predefined_metric_type "predefinedMetricType": String;
        resource_label "resourceLabel": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyStepScalingPolicyConfiguration:PolicyStepScalingPolicyConfiguration`
    PolicyStepScalingPolicyConfiguration [] preset {} required {} optional {
        adjustment_type "adjustmentType": rt::Input<String>;
        cooldown "cooldown": rt::Input<i64>;
        metric_aggregation_type "metricAggregationType": rt::Input<String>;
        min_adjustment_magnitude "minAdjustmentMagnitude": rt::Input<i64>;
        step_adjustments "stepAdjustments": rt::Input<Vec<PolicyStepScalingPolicyConfigurationStepAdjustment>>;
    }
}
rt::object! { PolicyStepScalingPolicyConfiguration [] }
rt::view! {
    /// A [`PolicyStepScalingPolicyConfiguration`] that is known at deploy time.
    PolicyStepScalingPolicyConfigurationView of PolicyStepScalingPolicyConfiguration {
        adjustment_type "adjustmentType": String;
        cooldown "cooldown": i64;
        metric_aggregation_type "metricAggregationType": String;
        min_adjustment_magnitude "minAdjustmentMagnitude": i64;
        step_adjustments "stepAdjustments": Vec<PolicyStepScalingPolicyConfigurationStepAdjustment>;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyStepScalingPolicyConfigurationStepAdjustment:PolicyStepScalingPolicyConfigurationStepAdjustment`
    PolicyStepScalingPolicyConfigurationStepAdjustment [_1 scaling_adjustment] preset {} required {
        scaling_adjustment "scalingAdjustment": rt::Input<i64> => PolicyStepScalingPolicyConfigurationStepAdjustment<rt::Set>;
    } optional {
        metric_interval_lower_bound "metricIntervalLowerBound": rt::Input<String>;
        metric_interval_upper_bound "metricIntervalUpperBound": rt::Input<String>;
    }
}
rt::object! { PolicyStepScalingPolicyConfigurationStepAdjustment [_1] }
rt::view! {
    /// A [`PolicyStepScalingPolicyConfigurationStepAdjustment`] that is known at deploy time.
    PolicyStepScalingPolicyConfigurationStepAdjustmentView of PolicyStepScalingPolicyConfigurationStepAdjustment {
        metric_interval_lower_bound "metricIntervalLowerBound": String;
        metric_interval_upper_bound "metricIntervalUpperBound": String;
        scaling_adjustment "scalingAdjustment": i64;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyTargetTrackingScalingPolicyConfiguration:PolicyTargetTrackingScalingPolicyConfiguration`
    PolicyTargetTrackingScalingPolicyConfiguration [_1 target_value] preset {} required {
        target_value "targetValue": rt::Input<f64> => PolicyTargetTrackingScalingPolicyConfiguration<rt::Set>;
    } optional {
        customized_metric_specification "customizedMetricSpecification": rt::Input<PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecification>;
        disable_scale_in "disableScaleIn": rt::Input<bool>;
        predefined_metric_specification "predefinedMetricSpecification": rt::Input<PolicyTargetTrackingScalingPolicyConfigurationPredefinedMetricSpecification>;
        scale_in_cooldown "scaleInCooldown": rt::Input<i64>;
        scale_out_cooldown "scaleOutCooldown": rt::Input<i64>;
    }
}
rt::object! { PolicyTargetTrackingScalingPolicyConfiguration [_1] }
rt::view! {
    /// A [`PolicyTargetTrackingScalingPolicyConfiguration`] that is known at deploy time.
    PolicyTargetTrackingScalingPolicyConfigurationView of PolicyTargetTrackingScalingPolicyConfiguration {
        customized_metric_specification "customizedMetricSpecification": PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecification;
        disable_scale_in "disableScaleIn": bool;
        predefined_metric_specification "predefinedMetricSpecification": PolicyTargetTrackingScalingPolicyConfigurationPredefinedMetricSpecification;
        scale_in_cooldown "scaleInCooldown": i64;
        scale_out_cooldown "scaleOutCooldown": i64;
        target_value "targetValue": f64;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecification:PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecification`
    PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecification [] preset {} required {} optional {
        dimensions "dimensions": rt::Input<Vec<PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationDimension>>;
        metric_name "metricName": rt::Input<String>;
        metrics "metrics": rt::Input<Vec<PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetric>>;
        namespace "namespace": rt::Input<String>;
        statistic "statistic": rt::Input<String>;
        unit "unit": rt::Input<String>;
    }
}
rt::object! { PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecification [] }
rt::view! {
    /// A [`PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecification`] that is known at deploy time.
    PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationView of PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecification {
        dimensions "dimensions": Vec<PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationDimension>;
        metric_name "metricName": String;
        metrics "metrics": Vec<PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetric>;
        namespace "namespace": String;
        statistic "statistic": String;
        unit "unit": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationDimension:PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationDimension`
    PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationDimension [_1 name, _2 value] preset {} required {
        name "name": rt::Input<String> => PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationDimension<rt::Set, _2>;
        value "value": rt::Input<String> => PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationDimension<_1, rt::Set>;
    } optional {}
}
rt::object! { PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationDimension [_1, _2] }
rt::view! {
    /// A [`PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationDimension`] that is known at deploy time.
    PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationDimensionView of PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationDimension {
        name "name": String;
        value "value": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetric:PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetric`
    PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetric [_1 id] preset {} required {
        id "id": rt::Input<String> => PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetric<rt::Set>;
    } optional {
        expression "expression": rt::Input<String>;
        label "label": rt::Input<String>;
        metric_stat "metricStat": rt::Input<PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStat>;
        return_data "returnData": rt::Input<bool>;
    }
}
rt::object! { PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetric [_1] }
rt::view! {
    /// A [`PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetric`] that is known at deploy time.
    PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricView of PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetric {
        expression "expression": String;
        id "id": String;
        label "label": String;
        metric_stat "metricStat": PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStat;
        return_data "returnData": bool;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStat:PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStat`
    PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStat [_1 metric, _2 stat] preset {} required {
        metric "metric": rt::Input<PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetric> => PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStat<rt::Set, _2>;
        stat "stat": rt::Input<String> => PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStat<_1, rt::Set>;
    } optional {
        unit "unit": rt::Input<String>;
    }
}
rt::object! { PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStat [_1, _2] }
rt::view! {
    /// A [`PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStat`] that is known at deploy time.
    PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatView of PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStat {
        metric "metric": PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetric;
        stat "stat": String;
        unit "unit": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetric:PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetric`
    PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetric [_1 metric_name, _2 namespace] preset {} required {
        metric_name "metricName": rt::Input<String> => PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetric<rt::Set, _2>;
        namespace "namespace": rt::Input<String> => PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetric<_1, rt::Set>;
    } optional {
        dimensions "dimensions": rt::Input<Vec<PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetricDimension>>;
    }
}
rt::object! { PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetric [_1, _2] }
rt::view! {
    /// A [`PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetric`] that is known at deploy time.
    PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetricView of PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetric {
        dimensions "dimensions": Vec<PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetricDimension>;
        metric_name "metricName": String;
        namespace "namespace": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetricDimension:PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetricDimension`
    PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetricDimension [_1 name, _2 value] preset {} required {
        name "name": rt::Input<String> => PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetricDimension<rt::Set, _2>;
        value "value": rt::Input<String> => PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetricDimension<_1, rt::Set>;
    } optional {}
}
rt::object! { PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetricDimension [_1, _2] }
rt::view! {
    /// A [`PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetricDimension`] that is known at deploy time.
    PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetricDimensionView of PolicyTargetTrackingScalingPolicyConfigurationCustomizedMetricSpecificationMetricMetricStatMetricDimension {
        name "name": String;
        value "value": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/PolicyTargetTrackingScalingPolicyConfigurationPredefinedMetricSpecification:PolicyTargetTrackingScalingPolicyConfigurationPredefinedMetricSpecification`
    PolicyTargetTrackingScalingPolicyConfigurationPredefinedMetricSpecification [_1 predefined_metric_type] preset {} required {
        predefined_metric_type "predefinedMetricType": rt::Input<String> => PolicyTargetTrackingScalingPolicyConfigurationPredefinedMetricSpecification<rt::Set>;
    } optional {
        resource_label "resourceLabel": rt::Input<String>;
    }
}
rt::object! { PolicyTargetTrackingScalingPolicyConfigurationPredefinedMetricSpecification [_1] }
rt::view! {
    /// A [`PolicyTargetTrackingScalingPolicyConfigurationPredefinedMetricSpecification`] that is known at deploy time.
    PolicyTargetTrackingScalingPolicyConfigurationPredefinedMetricSpecificationView of PolicyTargetTrackingScalingPolicyConfigurationPredefinedMetricSpecification {
        predefined_metric_type "predefinedMetricType": String;
        resource_label "resourceLabel": String;
    }
}

rt::builder! {
    /// `aws:appautoscaling/TargetSuspendedState:TargetSuspendedState`
    TargetSuspendedState [] preset {} required {} optional {
        dynamic_scaling_in_suspended "dynamicScalingInSuspended": rt::Input<bool>;
        dynamic_scaling_out_suspended "dynamicScalingOutSuspended": rt::Input<bool>;
        scheduled_scaling_suspended "scheduledScalingSuspended": rt::Input<bool>;
    }
}
rt::object! { TargetSuspendedState [] }
rt::view! {
    /// A [`TargetSuspendedState`] that is known at deploy time.
    TargetSuspendedStateView of TargetSuspendedState {
        dynamic_scaling_in_suspended "dynamicScalingInSuspended": bool;
        dynamic_scaling_out_suspended "dynamicScalingOutSuspended": bool;
        scheduled_scaling_suspended "scheduledScalingSuspended": bool;
    }
}
