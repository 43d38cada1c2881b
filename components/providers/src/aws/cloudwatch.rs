// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `cloudwatch` of the `aws` provider.

use ::utils::binding as rt;

rt::missing! { id metric_name period promql_criteria query stat wall_clock_window warm_up_period_duration_in_minutes }

rt::builder! {
    /// `aws:cloudwatch/logGroup:LogGroup`
    LogGroup [] preset {} required {} optional {
        deletion_protection_enabled "deletionProtectionEnabled": rt::Input<bool>;
        kms_key_id "kmsKeyId": rt::Input<String>;
        log_group_class "logGroupClass": rt::Input<String>;
        name "name": rt::Input<String>;
        name_prefix "namePrefix": rt::Input<String>;
        region "region": rt::Input<String>;
        retention_in_days "retentionInDays": rt::Input<i64>;
        skip_destroy "skipDestroy": rt::Input<bool>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    LogGroup [] crate::aws::PACKAGE, "aws:cloudwatch/logGroup:LogGroup" secret [] replace []
    /// The outputs of a [`LogGroup`].
    LogGroupHandle {
        arn "arn": String;
        deletion_protection_enabled "deletionProtectionEnabled": bool;
        kms_key_id "kmsKeyId": String;
        log_group_class "logGroupClass": String;
        name "name": String;
        name_prefix "namePrefix": String;
        region "region": String;
        retention_in_days "retentionInDays": i64;
        skip_destroy "skipDestroy": bool;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
    }
}

rt::builder! {
    /// `aws:cloudwatch/metricAlarm:MetricAlarm`
    MetricAlarm [] preset {} required {} optional {
        actions_enabled "actionsEnabled": rt::Input<bool>;
        alarm_actions "alarmActions": rt::Input<Vec<String>>;
        alarm_description "alarmDescription": rt::Input<String>;
        comparison_operator "comparisonOperator": rt::Input<String>;
        datapoints_to_alarm "datapointsToAlarm": rt::Input<i64>;
        dimensions "dimensions": rt::Input<rt::Map<String>>;
        evaluate_low_sample_count_percentiles "evaluateLowSampleCountPercentiles": rt::Input<String>;
        evaluation_criteria "evaluationCriteria": rt::Input<MetricAlarmEvaluationCriteria>;
        evaluation_interval "evaluationInterval": rt::Input<i64>;
        evaluation_periods "evaluationPeriods": rt::Input<i64>;
        evaluation_window "evaluationWindow": rt::Input<MetricAlarmEvaluationWindow>;
        extended_statistic "extendedStatistic": rt::Input<String>;
        insufficient_data_actions "insufficientDataActions": rt::Input<Vec<String>>;
        metric_name "metricName": rt::Input<String>;
        metric_queries "metricQueries": rt::Input<Vec<MetricAlarmMetricQuery>>;
        name "name": rt::Input<String>;
        namespace "namespace": rt::Input<String>;
        ok_actions "okActions": rt::Input<Vec<String>>;
        period "period": rt::Input<i64>;
        region "region": rt::Input<String>;
        statistic "statistic": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
        threshold "threshold": rt::Input<f64>;
        threshold_metric_id "thresholdMetricId": rt::Input<String>;
        treat_missing_data "treatMissingData": rt::Input<String>;
        unit "unit": rt::Input<String>;
        warm_up_configuration "warmUpConfiguration": rt::Input<MetricAlarmWarmUpConfiguration>;
    }
}
rt::resource! {
    MetricAlarm [] crate::aws::PACKAGE, "aws:cloudwatch/metricAlarm:MetricAlarm" secret [] replace []
    /// The outputs of a [`MetricAlarm`].
    MetricAlarmHandle {
        actions_enabled "actionsEnabled": bool;
        alarm_actions "alarmActions": Vec<String>;
        alarm_description "alarmDescription": String;
        arn "arn": String;
        comparison_operator "comparisonOperator": String;
        datapoints_to_alarm "datapointsToAlarm": i64;
        dimensions "dimensions": rt::Map<String>;
        evaluate_low_sample_count_percentiles "evaluateLowSampleCountPercentiles": String;
        evaluation_criteria "evaluationCriteria": MetricAlarmEvaluationCriteria;
        evaluation_interval "evaluationInterval": i64;
        evaluation_periods "evaluationPeriods": i64;
        evaluation_window "evaluationWindow": MetricAlarmEvaluationWindow;
        extended_statistic "extendedStatistic": String;
        insufficient_data_actions "insufficientDataActions": Vec<String>;
        metric_name "metricName": String;
        metric_queries "metricQueries": Vec<MetricAlarmMetricQuery>;
        name "name": String;
        namespace "namespace": String;
        ok_actions "okActions": Vec<String>;
        period "period": i64;
        region "region": String;
        statistic "statistic": String;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        threshold "threshold": f64;
        threshold_metric_id "thresholdMetricId": String;
        treat_missing_data "treatMissingData": String;
        unit "unit": String;
        warm_up_configuration "warmUpConfiguration": MetricAlarmWarmUpConfiguration;
    }
}

rt::builder! {
    /// `aws:cloudwatch/MetricAlarmEvaluationCriteria:MetricAlarmEvaluationCriteria`
    MetricAlarmEvaluationCriteria [_1 promql_criteria] preset {} required {
        promql_criteria "promqlCriteria": rt::Input<MetricAlarmEvaluationCriteriaPromqlCriteria> => MetricAlarmEvaluationCriteria<rt::Set>;
    } optional {}
}
rt::object! { MetricAlarmEvaluationCriteria [_1] }
rt::view! {
    /// A [`MetricAlarmEvaluationCriteria`] that is known at deploy time.
    MetricAlarmEvaluationCriteriaView of MetricAlarmEvaluationCriteria {
        promql_criteria "promqlCriteria": MetricAlarmEvaluationCriteriaPromqlCriteria;
    }
}

rt::builder! {
    /// `aws:cloudwatch/MetricAlarmEvaluationCriteriaPromqlCriteria:MetricAlarmEvaluationCriteriaPromqlCriteria`
    MetricAlarmEvaluationCriteriaPromqlCriteria [_1 query] preset {} required {
        query "query": rt::Input<String> => MetricAlarmEvaluationCriteriaPromqlCriteria<rt::Set>;
    } optional {
        pending_period "pendingPeriod": rt::Input<i64>;
        recovery_period "recoveryPeriod": rt::Input<i64>;
    }
}
rt::object! { MetricAlarmEvaluationCriteriaPromqlCriteria [_1] }
rt::view! {
    /// A [`MetricAlarmEvaluationCriteriaPromqlCriteria`] that is known at deploy time.
    MetricAlarmEvaluationCriteriaPromqlCriteriaView of MetricAlarmEvaluationCriteriaPromqlCriteria {
        pending_period "pendingPeriod": i64;
        query "query": String;
        recovery_period "recoveryPeriod": i64;
    }
}

rt::builder! {
    /// `aws:cloudwatch/MetricAlarmEvaluationWindow:MetricAlarmEvaluationWindow`
    MetricAlarmEvaluationWindow [_1 wall_clock_window] preset {} required {
        wall_clock_window "wallClockWindow": rt::Input<MetricAlarmEvaluationWindowWallClockWindow> => MetricAlarmEvaluationWindow<rt::Set>;
    } optional {}
}
rt::object! { MetricAlarmEvaluationWindow [_1] }
rt::view! {
    /// A [`MetricAlarmEvaluationWindow`] that is known at deploy time.
    MetricAlarmEvaluationWindowView of MetricAlarmEvaluationWindow {
        wall_clock_window "wallClockWindow": MetricAlarmEvaluationWindowWallClockWindow;
    }
}

rt::builder! {
    /// `aws:cloudwatch/MetricAlarmEvaluationWindowWallClockWindow:MetricAlarmEvaluationWindowWallClockWindow`
    MetricAlarmEvaluationWindowWallClockWindow [] preset {} required {} optional {
        timezone "timezone": rt::Input<String>;
    }
}
rt::object! { MetricAlarmEvaluationWindowWallClockWindow [] }
rt::view! {
    /// A [`MetricAlarmEvaluationWindowWallClockWindow`] that is known at deploy time.
    MetricAlarmEvaluationWindowWallClockWindowView of MetricAlarmEvaluationWindowWallClockWindow {
        timezone "timezone": String;
    }
}

rt::builder! {
    /// `aws:cloudwatch/MetricAlarmMetricQuery:MetricAlarmMetricQuery`
    MetricAlarmMetricQuery [_1 id] preset {} required {
        id "id": rt::Input<String> => MetricAlarmMetricQuery<rt::Set>;
    } optional {
        account_id "accountId": rt::Input<String>;
        expression "expression": rt::Input<String>;
        label "label": rt::Input<String>;
        metric "metric": rt::Input<MetricAlarmMetricQueryMetric>;
        period "period": rt::Input<i64>;
        return_data "returnData": rt::Input<bool>;
    }
}
rt::object! { MetricAlarmMetricQuery [_1] }
rt::view! {
    /// A [`MetricAlarmMetricQuery`] that is known at deploy time.
    MetricAlarmMetricQueryView of MetricAlarmMetricQuery {
        account_id "accountId": String;
        expression "expression": String;
        id "id": String;
        label "label": String;
        metric "metric": MetricAlarmMetricQueryMetric;
        period "period": i64;
        return_data "returnData": bool;
    }
}

rt::builder! {
    /// `aws:cloudwatch/MetricAlarmMetricQueryMetric:MetricAlarmMetricQueryMetric`
    MetricAlarmMetricQueryMetric [_1 metric_name, _2 period, _3 stat] preset {} required {
        metric_name "metricName": rt::Input<String> => MetricAlarmMetricQueryMetric<rt::Set, _2, _3>;
        period "period": rt::Input<i64> => MetricAlarmMetricQueryMetric<_1, rt::Set, _3>;
        stat "stat": rt::Input<String> => MetricAlarmMetricQueryMetric<_1, _2, rt::Set>;
    } optional {
        dimensions "dimensions": rt::Input<rt::Map<String>>;
        namespace "namespace": rt::Input<String>;
        unit "unit": rt::Input<String>;
    }
}
rt::object! { MetricAlarmMetricQueryMetric [_1, _2, _3] }
rt::view! {
    /// A [`MetricAlarmMetricQueryMetric`] that is known at deploy time.
    MetricAlarmMetricQueryMetricView of MetricAlarmMetricQueryMetric {
        dimensions "dimensions": rt::Map<String>;
        metric_name "metricName": String;
        namespace "namespace": String;
        period "period": i64;
        stat "stat": String;
        unit "unit": String;
    }
}

rt::builder! {
    /// `aws:cloudwatch/MetricAlarmWarmUpConfiguration:MetricAlarmWarmUpConfiguration`
    MetricAlarmWarmUpConfiguration [_1 warm_up_period_duration_in_minutes] preset {} required {
        warm_up_period_duration_in_minutes "warmUpPeriodDurationInMinutes": rt::Input<i64> => MetricAlarmWarmUpConfiguration<rt::Set>;
    } optional {
        only_start_evaluating_after_warm_up_period_ends "onlyStartEvaluatingAfterWarmUpPeriodEnds": rt::Input<bool>;
    }
}
rt::object! { MetricAlarmWarmUpConfiguration [_1] }
rt::view! {
    /// A [`MetricAlarmWarmUpConfiguration`] that is known at deploy time.
    MetricAlarmWarmUpConfigurationView of MetricAlarmWarmUpConfiguration {
        only_start_evaluating_after_warm_up_period_ends "onlyStartEvaluatingAfterWarmUpPeriodEnds": bool;
        warm_up_period_duration_in_minutes "warmUpPeriodDurationInMinutes": i64;
    }
}
