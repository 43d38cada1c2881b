// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `route53` of the `aws` provider.

use ::utils::binding as rt;

rt::missing! { collection_id evaluate_target_health latitude location_name longitude name r#type region vpc_id weight zone_id }

rt::builder! {
    /// `aws:route53/record:Record`
    Record [_1 name, _2 r#type, _3 zone_id] preset {} required {
        name "name": rt::Input<String> => Record<rt::Set, _2, _3>;
        r#type<_W> "type": rt::Fits<rt::OneOf<(String, RecordType)>, _W> => Record<_1, rt::Set, _3>;
        zone_id "zoneId": rt::Input<String> => Record<_1, _2, rt::Set>;
    } optional {
        aliases "aliases": rt::Input<Vec<RecordAlias>>;
        allow_overwrite "allowOverwrite": rt::Input<bool>;
        cidr_routing_policy "cidrRoutingPolicy": rt::Input<RecordCidrRoutingPolicy>;
        failover_routing_policies "failoverRoutingPolicies": rt::Input<Vec<RecordFailoverRoutingPolicy>>;
        geolocation_routing_policies "geolocationRoutingPolicies": rt::Input<Vec<RecordGeolocationRoutingPolicy>>;
        geoproximity_routing_policy "geoproximityRoutingPolicy": rt::Input<RecordGeoproximityRoutingPolicy>;
        health_check_id "healthCheckId": rt::Input<String>;
        latency_routing_policies "latencyRoutingPolicies": rt::Input<Vec<RecordLatencyRoutingPolicy>>;
        multivalue_answer_routing_policy "multivalueAnswerRoutingPolicy": rt::Input<bool>;
        records "records": rt::Input<Vec<String>>;
        set_identifier "setIdentifier": rt::Input<String>;
        ttl "ttl": rt::Input<i64>;
        weighted_routing_policies "weightedRoutingPolicies": rt::Input<Vec<RecordWeightedRoutingPolicy>>;
    }
}
rt::resource! {
    Record [_1, _2, _3] crate::aws::PACKAGE, "aws:route53/record:Record" secret [] replace []
    /// The outputs of a [`Record`].
    RecordHandle {
        aliases "aliases": Vec<RecordAlias>;
        allow_overwrite "allowOverwrite": bool;
        cidr_routing_policy "cidrRoutingPolicy": RecordCidrRoutingPolicy;
        failover_routing_policies "failoverRoutingPolicies": Vec<RecordFailoverRoutingPolicy>;
        fqdn "fqdn": String;
        geolocation_routing_policies "geolocationRoutingPolicies": Vec<RecordGeolocationRoutingPolicy>;
        geoproximity_routing_policy "geoproximityRoutingPolicy": RecordGeoproximityRoutingPolicy;
        health_check_id "healthCheckId": String;
        latency_routing_policies "latencyRoutingPolicies": Vec<RecordLatencyRoutingPolicy>;
        multivalue_answer_routing_policy "multivalueAnswerRoutingPolicy": bool;
        name "name": String;
        records "records": Vec<String>;
        set_identifier "setIdentifier": String;
        ttl "ttl": i64;
        r#type "type": String;
        weighted_routing_policies "weightedRoutingPolicies": Vec<RecordWeightedRoutingPolicy>;
        zone_id "zoneId": String;
    }
}

rt::builder! {
    /// `aws:route53/zone:Zone`
    Zone [] preset {
        "comment" = "Managed by Pulumi";
    } required {} optional {
        comment "comment": rt::Input<String>;
        delegation_set_id "delegationSetId": rt::Input<String>;
        enable_accelerated_recovery "enableAcceleratedRecovery": rt::Input<bool>;
        force_destroy "forceDestroy": rt::Input<bool>;
        name "name": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
        vpcs "vpcs": rt::Input<Vec<ZoneVpc>>;
    }
}
rt::resource! {
    Zone [] crate::aws::PACKAGE, "aws:route53/zone:Zone" secret [] replace []
    /// The outputs of a [`Zone`].
    ZoneHandle {
        arn "arn": String;
        comment "comment": String;
        delegation_set_id "delegationSetId": String;
        enable_accelerated_recovery "enableAcceleratedRecovery": bool;
        force_destroy "forceDestroy": bool;
        name "name": String;
        name_servers "nameServers": Vec<String>;
        primary_name_server "primaryNameServer": String;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        vpcs "vpcs": Vec<ZoneVpc>;
        zone_id "zoneId": String;
    }
}

rt::builder! {
    /// `aws:route53/RecordAlias:RecordAlias`
    RecordAlias [_1 evaluate_target_health, _2 name, _3 zone_id] preset {} required {
        evaluate_target_health "evaluateTargetHealth": rt::Input<bool> => RecordAlias<rt::Set, _2, _3>;
        name "name": rt::Input<String> => RecordAlias<_1, rt::Set, _3>;
        zone_id "zoneId": rt::Input<String> => RecordAlias<_1, _2, rt::Set>;
    } optional {}
}
rt::object! { RecordAlias [_1, _2, _3] }
rt::view! {
    /// A [`RecordAlias`] that is known at deploy time.
    RecordAliasView of RecordAlias {
        evaluate_target_health "evaluateTargetHealth": bool;
        name "name": String;
        zone_id "zoneId": String;
    }
}

rt::builder! {
    /// `aws:route53/RecordCidrRoutingPolicy:RecordCidrRoutingPolicy`
    RecordCidrRoutingPolicy [_1 collection_id, _2 location_name] preset {} required {
        collection_id "collectionId": rt::Input<String> => RecordCidrRoutingPolicy<rt::Set, _2>;
        location_name "locationName": rt::Input<String> => RecordCidrRoutingPolicy<_1, rt::Set>;
    } optional {}
}
rt::object! { RecordCidrRoutingPolicy [_1, _2] }
rt::view! {
    /// A [`RecordCidrRoutingPolicy`] that is known at deploy time.
    RecordCidrRoutingPolicyView of RecordCidrRoutingPolicy {
        collection_id "collectionId": String;
        location_name "locationName": String;
    }
}

rt::builder! {
    /// `aws:route53/RecordFailoverRoutingPolicy:RecordFailoverRoutingPolicy`
    RecordFailoverRoutingPolicy [_1 r#type] preset {} required {
        r#type "type": rt::Input<String> => RecordFailoverRoutingPolicy<rt::Set>;
    } optional {}
}
rt::object! { RecordFailoverRoutingPolicy [_1] }
rt::view! {
    /// A [`RecordFailoverRoutingPolicy`] that is known at deploy time.
    RecordFailoverRoutingPolicyView of RecordFailoverRoutingPolicy {
        r#type "type": String;
    }
}

rt::builder! {
    /// `aws:route53/RecordGeolocationRoutingPolicy:RecordGeolocationRoutingPolicy`
    RecordGeolocationRoutingPolicy [] preset {} required {} optional {
        continent "continent": rt::Input<String>;
        country "country": rt::Input<String>;
        subdivision "subdivision": rt::Input<String>;
    }
}
rt::object! { RecordGeolocationRoutingPolicy [] }
rt::view! {
    /// A [`RecordGeolocationRoutingPolicy`] that is known at deploy time.
    RecordGeolocationRoutingPolicyView of RecordGeolocationRoutingPolicy {
        continent "continent": String;
        country "country": String;
        subdivision "subdivision": String;
    }
}

rt::builder! {
    /// `aws:route53/RecordGeoproximityRoutingPolicy:RecordGeoproximityRoutingPolicy`
    RecordGeoproximityRoutingPolicy [] preset {} required {} optional {
        aws_region "awsRegion": rt::Input<String>;
        bias "bias": rt::Input<i64>;
        coordinates "coordinates": rt::Input<Vec<RecordGeoproximityRoutingPolicyCoordinate>>;
        local_zone_group "localZoneGroup": rt::Input<String>;
    }
}
rt::object! { RecordGeoproximityRoutingPolicy [] }
rt::view! {
    /// A [`RecordGeoproximityRoutingPolicy`] that is known at deploy time.
    RecordGeoproximityRoutingPolicyView of RecordGeoproximityRoutingPolicy {
        aws_region "awsRegion": String;
        bias "bias": i64;
        coordinates "coordinates": Vec<RecordGeoproximityRoutingPolicyCoordinate>;
        local_zone_group "localZoneGroup": String;
    }
}

rt::builder! {
    /// `aws:route53/RecordGeoproximityRoutingPolicyCoordinate:RecordGeoproximityRoutingPolicyCoordinate`
    RecordGeoproximityRoutingPolicyCoordinate [_1 latitude, _2 longitude] preset {} required {
        latitude "latitude": rt::Input<String> => RecordGeoproximityRoutingPolicyCoordinate<rt::Set, _2>;
        longitude "longitude": rt::Input<String> => RecordGeoproximityRoutingPolicyCoordinate<_1, rt::Set>;
    } optional {}
}
rt::object! { RecordGeoproximityRoutingPolicyCoordinate [_1, _2] }
rt::view! {
    /// A [`RecordGeoproximityRoutingPolicyCoordinate`] that is known at deploy time.
    RecordGeoproximityRoutingPolicyCoordinateView of RecordGeoproximityRoutingPolicyCoordinate {
        latitude "latitude": String;
        longitude "longitude": String;
    }
}

rt::builder! {
    /// `aws:route53/RecordLatencyRoutingPolicy:RecordLatencyRoutingPolicy`
    RecordLatencyRoutingPolicy [_1 region] preset {} required {
        region "region": rt::Input<String> => RecordLatencyRoutingPolicy<rt::Set>;
    } optional {}
}
rt::object! { RecordLatencyRoutingPolicy [_1] }
rt::view! {
    /// A [`RecordLatencyRoutingPolicy`] that is known at deploy time.
    RecordLatencyRoutingPolicyView of RecordLatencyRoutingPolicy {
        region "region": String;
    }
}

rt::enumeration! {
    /// `aws:route53/RecordType:RecordType`
    RecordType: String {
        A = "A",
        Aaaa = "AAAA",
        Cname = "CNAME",
        Caa = "CAA",
        Mx = "MX",
        Naptr = "NAPTR",
        Ns = "NS",
        Ptr = "PTR",
        Soa = "SOA",
        Spf = "SPF",
        Srv = "SRV",
        Txt = "TXT",
    }
}

rt::builder! {
    /// `aws:route53/RecordWeightedRoutingPolicy:RecordWeightedRoutingPolicy`
    RecordWeightedRoutingPolicy [_1 weight] preset {} required {
        weight "weight": rt::Input<i64> => RecordWeightedRoutingPolicy<rt::Set>;
    } optional {}
}
rt::object! { RecordWeightedRoutingPolicy [_1] }
rt::view! {
    /// A [`RecordWeightedRoutingPolicy`] that is known at deploy time.
    RecordWeightedRoutingPolicyView of RecordWeightedRoutingPolicy {
        weight "weight": i64;
    }
}

rt::builder! {
    /// `aws:route53/ZoneVpc:ZoneVpc`
    ZoneVpc [_1 vpc_id] preset {} required {
        vpc_id "vpcId": rt::Input<String> => ZoneVpc<rt::Set>;
    } optional {
        vpc_region "vpcRegion": rt::Input<String>;
    }
}
rt::object! { ZoneVpc [_1] }
rt::view! {
    /// A [`ZoneVpc`] that is known at deploy time.
    ZoneVpcView of ZoneVpc {
        vpc_id "vpcId": String;
        vpc_region "vpcRegion": String;
    }
}
