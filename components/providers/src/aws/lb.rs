// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `lb` of the `aws` provider.

use ::utils::binding as rt;

rt::missing! { arn authorization_endpoint bucket capacity_units client_id client_secret content_type default_actions duration enable_unhealthy_connection_termination format ipv4_ipam_pool_id issuer jwks_endpoint load_balancer_arn mode name on_deregistration on_unhealthy r#type status_code subnet_id target_groups token_endpoint user_info_endpoint user_pool_arn user_pool_client_id user_pool_domain values }

rt::builder! {
    /// `aws:lb/listener:Listener`
    Listener [_1 default_actions, _2 load_balancer_arn] preset {} required {
        default_actions "defaultActions": rt::Input<Vec<ListenerDefaultAction>> => Listener<rt::Set, _2>;
        load_balancer_arn "loadBalancerArn": rt::Input<String> => Listener<_1, rt::Set>;
    } optional {
        alpn_policy "alpnPolicy": rt::Input<String>;
        certificate_arn "certificateArn": rt::Input<String>;
        mutual_authentication "mutualAuthentication": rt::Input<ListenerMutualAuthentication>;
        port "port": rt::Input<i64>;
        protocol "protocol": rt::Input<String>;
        region "region": rt::Input<String>;
        routing_http_request_x_amzn_mtls_clientcert_header_name "routingHttpRequestXAmznMtlsClientcertHeaderName": rt::Input<String>;
        routing_http_request_x_amzn_mtls_clientcert_issuer_header_name "routingHttpRequestXAmznMtlsClientcertIssuerHeaderName": rt::Input<String>;
        routing_http_request_x_amzn_mtls_clientcert_leaf_header_name "routingHttpRequestXAmznMtlsClientcertLeafHeaderName": rt::Input<String>;
        routing_http_request_x_amzn_mtls_clientcert_serial_number_header_name "routingHttpRequestXAmznMtlsClientcertSerialNumberHeaderName": rt::Input<String>;
        routing_http_request_x_amzn_mtls_clientcert_subject_header_name "routingHttpRequestXAmznMtlsClientcertSubjectHeaderName": rt::Input<String>;
        routing_http_request_x_amzn_mtls_clientcert_validity_header_name "routingHttpRequestXAmznMtlsClientcertValidityHeaderName": rt::Input<String>;
        routing_http_request_x_amzn_tls_cipher_suite_header_name "routingHttpRequestXAmznTlsCipherSuiteHeaderName": rt::Input<String>;
        routing_http_request_x_amzn_tls_version_header_name "routingHttpRequestXAmznTlsVersionHeaderName": rt::Input<String>;
        routing_http_response_access_control_allow_credentials_header_value "routingHttpResponseAccessControlAllowCredentialsHeaderValue": rt::Input<String>;
        routing_http_response_access_control_allow_headers_header_value "routingHttpResponseAccessControlAllowHeadersHeaderValue": rt::Input<String>;
        routing_http_response_access_control_allow_methods_header_value "routingHttpResponseAccessControlAllowMethodsHeaderValue": rt::Input<String>;
        routing_http_response_access_control_allow_origin_header_value "routingHttpResponseAccessControlAllowOriginHeaderValue": rt::Input<String>;
        routing_http_response_access_control_expose_headers_header_value "routingHttpResponseAccessControlExposeHeadersHeaderValue": rt::Input<String>;
        routing_http_response_access_control_max_age_header_value "routingHttpResponseAccessControlMaxAgeHeaderValue": rt::Input<String>;
        routing_http_response_content_security_policy_header_value "routingHttpResponseContentSecurityPolicyHeaderValue": rt::Input<String>;
        routing_http_response_server_enabled "routingHttpResponseServerEnabled": rt::Input<bool>;
        routing_http_response_strict_transport_security_header_value "routingHttpResponseStrictTransportSecurityHeaderValue": rt::Input<String>;
        routing_http_response_x_content_type_options_header_value "routingHttpResponseXContentTypeOptionsHeaderValue": rt::Input<String>;
        routing_http_response_x_frame_options_header_value "routingHttpResponseXFrameOptionsHeaderValue": rt::Input<String>;
        ssl_policy "sslPolicy": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
        tcp_idle_timeout_seconds "tcpIdleTimeoutSeconds": rt::Input<i64>;
    }
}
rt::resource! {
    Listener [_1, _2] crate::aws::PACKAGE, "aws:lb/listener:Listener" secret [] replace []
    /// The outputs of a [`Listener`].
    ListenerHandle {
        alpn_policy "alpnPolicy": String;
        arn "arn": String;
        certificate_arn "certificateArn": String;
        default_actions "defaultActions": Vec<ListenerDefaultAction>;
        load_balancer_arn "loadBalancerArn": String;
        mutual_authentication "mutualAuthentication": ListenerMutualAuthentication;
        port "port": i64;
        protocol "protocol": String;
        region "region": String;
        routing_http_request_x_amzn_mtls_clientcert_header_name "routingHttpRequestXAmznMtlsClientcertHeaderName": String;
        routing_http_request_x_amzn_mtls_clientcert_issuer_header_name "routingHttpRequestXAmznMtlsClientcertIssuerHeaderName": String;
        routing_http_request_x_amzn_mtls_clientcert_leaf_header_name "routingHttpRequestXAmznMtlsClientcertLeafHeaderName": String;
        routing_http_request_x_amzn_mtls_clientcert_serial_number_header_name "routingHttpRequestXAmznMtlsClientcertSerialNumberHeaderName": String;
        routing_http_request_x_amzn_mtls_clientcert_subject_header_name "routingHttpRequestXAmznMtlsClientcertSubjectHeaderName": String;
        routing_http_request_x_amzn_mtls_clientcert_validity_header_name "routingHttpRequestXAmznMtlsClientcertValidityHeaderName": String;
        routing_http_request_x_amzn_tls_cipher_suite_header_name "routingHttpRequestXAmznTlsCipherSuiteHeaderName": String;
        routing_http_request_x_amzn_tls_version_header_name "routingHttpRequestXAmznTlsVersionHeaderName": String;
        routing_http_response_access_control_allow_credentials_header_value "routingHttpResponseAccessControlAllowCredentialsHeaderValue": String;
        routing_http_response_access_control_allow_headers_header_value "routingHttpResponseAccessControlAllowHeadersHeaderValue": String;
        routing_http_response_access_control_allow_methods_header_value "routingHttpResponseAccessControlAllowMethodsHeaderValue": String;
        routing_http_response_access_control_allow_origin_header_value "routingHttpResponseAccessControlAllowOriginHeaderValue": String;
        routing_http_response_access_control_expose_headers_header_value "routingHttpResponseAccessControlExposeHeadersHeaderValue": String;
        routing_http_response_access_control_max_age_header_value "routingHttpResponseAccessControlMaxAgeHeaderValue": String;
        routing_http_response_content_security_policy_header_value "routingHttpResponseContentSecurityPolicyHeaderValue": String;
        routing_http_response_server_enabled "routingHttpResponseServerEnabled": bool;
        routing_http_response_strict_transport_security_header_value "routingHttpResponseStrictTransportSecurityHeaderValue": String;
        routing_http_response_x_content_type_options_header_value "routingHttpResponseXContentTypeOptionsHeaderValue": String;
        routing_http_response_x_frame_options_header_value "routingHttpResponseXFrameOptionsHeaderValue": String;
        ssl_policy "sslPolicy": String;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        tcp_idle_timeout_seconds "tcpIdleTimeoutSeconds": i64;
    }
}

rt::builder! {
    /// `aws:lb/loadBalancer:LoadBalancer`
    LoadBalancer [] preset {} required {} optional {
        access_logs "accessLogs": rt::Input<LoadBalancerAccessLogs>;
        client_keep_alive "clientKeepAlive": rt::Input<i64>;
        connection_logs "connectionLogs": rt::Input<LoadBalancerConnectionLogs>;
        customer_owned_ipv4_pool "customerOwnedIpv4Pool": rt::Input<String>;
        desync_mitigation_mode "desyncMitigationMode": rt::Input<String>;
        dns_record_client_routing_policy "dnsRecordClientRoutingPolicy": rt::Input<String>;
        drop_invalid_header_fields "dropInvalidHeaderFields": rt::Input<bool>;
        enable_cross_zone_load_balancing "enableCrossZoneLoadBalancing": rt::Input<bool>;
        enable_deletion_protection "enableDeletionProtection": rt::Input<bool>;
        enable_http2 "enableHttp2": rt::Input<bool>;
        enable_prefix_for_ipv6_source_nat "enablePrefixForIpv6SourceNat": rt::Input<String>;
        enable_tls_version_and_cipher_suite_headers "enableTlsVersionAndCipherSuiteHeaders": rt::Input<bool>;
        enable_waf_fail_open "enableWafFailOpen": rt::Input<bool>;
        enable_xff_client_port "enableXffClientPort": rt::Input<bool>;
        enable_zonal_shift "enableZonalShift": rt::Input<bool>;
        enforce_security_group_inbound_rules_on_private_link_traffic "enforceSecurityGroupInboundRulesOnPrivateLinkTraffic": rt::Input<String>;
        health_check_logs "healthCheckLogs": rt::Input<LoadBalancerHealthCheckLogs>;
        idle_timeout "idleTimeout": rt::Input<i64>;
        internal "internal": rt::Input<bool>;
        ip_address_type "ipAddressType": rt::Input<String>;
        ipam_pools "ipamPools": rt::Input<LoadBalancerIpamPools>;
        load_balancer_type "loadBalancerType": rt::Input<String>;
        minimum_load_balancer_capacity "minimumLoadBalancerCapacity": rt::Input<LoadBalancerMinimumLoadBalancerCapacity>;
        name "name": rt::Input<String>;
        name_prefix "namePrefix": rt::Input<String>;
        preserve_host_header "preserveHostHeader": rt::Input<bool>;
        region "region": rt::Input<String>;
        secondary_ips_auto_assigned_per_subnet "secondaryIpsAutoAssignedPerSubnet": rt::Input<i64>;
        security_groups "securityGroups": rt::Input<Vec<String>>;
        subnet_mappings "subnetMappings": rt::Input<Vec<LoadBalancerSubnetMapping>>;
        subnets "subnets": rt::Input<Vec<String>>;
        tags "tags": rt::Input<rt::Map<String>>;
        xff_header_processing_mode "xffHeaderProcessingMode": rt::Input<String>;
    }
}
rt::resource! {
    LoadBalancer [] crate::aws::PACKAGE, "aws:lb/loadBalancer:LoadBalancer" secret [] replace []
    /// The outputs of a [`LoadBalancer`].
    LoadBalancerHandle {
        access_logs "accessLogs": LoadBalancerAccessLogs;
        arn "arn": String;
        arn_suffix "arnSuffix": String;
        client_keep_alive "clientKeepAlive": i64;
        connection_logs "connectionLogs": LoadBalancerConnectionLogs;
        customer_owned_ipv4_pool "customerOwnedIpv4Pool": String;
        desync_mitigation_mode "desyncMitigationMode": String;
        dns_name "dnsName": String;
        dns_record_client_routing_policy "dnsRecordClientRoutingPolicy": String;
        drop_invalid_header_fields "dropInvalidHeaderFields": bool;
        enable_cross_zone_load_balancing "enableCrossZoneLoadBalancing": bool;
        enable_deletion_protection "enableDeletionProtection": bool;
        enable_http2 "enableHttp2": bool;
        enable_prefix_for_ipv6_source_nat "enablePrefixForIpv6SourceNat": String;
        enable_tls_version_and_cipher_suite_headers "enableTlsVersionAndCipherSuiteHeaders": bool;
        enable_waf_fail_open "enableWafFailOpen": bool;
        enable_xff_client_port "enableXffClientPort": bool;
        enable_zonal_shift "enableZonalShift": bool;
        enforce_security_group_inbound_rules_on_private_link_traffic "enforceSecurityGroupInboundRulesOnPrivateLinkTraffic": String;
        health_check_logs "healthCheckLogs": LoadBalancerHealthCheckLogs;
        idle_timeout "idleTimeout": i64;
        internal "internal": bool;
        ip_address_type "ipAddressType": String;
        ipam_pools "ipamPools": LoadBalancerIpamPools;
        load_balancer_type "loadBalancerType": String;
        minimum_load_balancer_capacity "minimumLoadBalancerCapacity": LoadBalancerMinimumLoadBalancerCapacity;
        name "name": String;
        name_prefix "namePrefix": String;
        preserve_host_header "preserveHostHeader": bool;
        region "region": String;
        secondary_ips_auto_assigned_per_subnet "secondaryIpsAutoAssignedPerSubnet": i64;
        security_groups "securityGroups": Vec<String>;
        subnet_mappings "subnetMappings": Vec<LoadBalancerSubnetMapping>;
        subnets "subnets": Vec<String>;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        vpc_id "vpcId": String;
        xff_header_processing_mode "xffHeaderProcessingMode": String;
        zone_id "zoneId": String;
    }
}

rt::builder! {
    /// `aws:lb/targetGroup:TargetGroup`
    TargetGroup [] preset {} required {} optional {
        connection_termination "connectionTermination": rt::Input<bool>;
        deregistration_delay "deregistrationDelay": rt::Input<i64>;
        health_check "healthCheck": rt::Input<TargetGroupHealthCheck>;
        ip_address_type "ipAddressType": rt::Input<String>;
        lambda_multi_value_headers_enabled "lambdaMultiValueHeadersEnabled": rt::Input<bool>;
        load_balancing_algorithm_type "loadBalancingAlgorithmType": rt::Input<String>;
        load_balancing_anomaly_mitigation "loadBalancingAnomalyMitigation": rt::Input<String>;
        load_balancing_cross_zone_enabled "loadBalancingCrossZoneEnabled": rt::Input<String>;
        name "name": rt::Input<String>;
        name_prefix "namePrefix": rt::Input<String>;
        port "port": rt::Input<i64>;
        preserve_client_ip "preserveClientIp": rt::Input<String>;
        protocol "protocol": rt::Input<String>;
        protocol_version "protocolVersion": rt::Input<String>;
        proxy_protocol_v2 "proxyProtocolV2": rt::Input<bool>;
        region "region": rt::Input<String>;
        slow_start "slowStart": rt::Input<i64>;
        stickiness "stickiness": rt::Input<TargetGroupStickiness>;
        tags "tags": rt::Input<rt::Map<String>>;
        target_control_port "targetControlPort": rt::Input<i64>;
        target_failovers "targetFailovers": rt::Input<Vec<TargetGroupTargetFailover>>;
        target_group_health "targetGroupHealth": rt::Input<TargetGroupTargetGroupHealth>;
        target_health_states "targetHealthStates": rt::Input<Vec<TargetGroupTargetHealthState>>;
        target_type "targetType": rt::Input<String>;
        vpc_id "vpcId": rt::Input<String>;
    }
}
rt::resource! {
    TargetGroup [] crate::aws::PACKAGE, "aws:lb/targetGroup:TargetGroup" secret [] replace []
    /// The outputs of a [`TargetGroup`].
    TargetGroupHandle {
        arn "arn": String;
        arn_suffix "arnSuffix": String;
        connection_termination "connectionTermination": bool;
        deregistration_delay "deregistrationDelay": i64;
        health_check "healthCheck": TargetGroupHealthCheck;
        ip_address_type "ipAddressType": String;
        lambda_multi_value_headers_enabled "lambdaMultiValueHeadersEnabled": bool;
        load_balancer_arns "loadBalancerArns": Vec<String>;
        load_balancing_algorithm_type "loadBalancingAlgorithmType": String;
        load_balancing_anomaly_mitigation "loadBalancingAnomalyMitigation": String;
        load_balancing_cross_zone_enabled "loadBalancingCrossZoneEnabled": String;
        name "name": String;
        name_prefix "namePrefix": String;
        port "port": i64;
        preserve_client_ip "preserveClientIp": String;
        protocol "protocol": String;
        protocol_version "protocolVersion": String;
        proxy_protocol_v2 "proxyProtocolV2": bool;
        region "region": String;
        slow_start "slowStart": i64;
        stickiness "stickiness": TargetGroupStickiness;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        target_control_port "targetControlPort": i64;
        target_failovers "targetFailovers": Vec<TargetGroupTargetFailover>;
        target_group_health "targetGroupHealth": TargetGroupTargetGroupHealth;
        target_health_states "targetHealthStates": Vec<TargetGroupTargetHealthState>;
        target_type "targetType": String;
        vpc_id "vpcId": String;
    }
}

rt::builder! {
    /// `aws:lb/ListenerDefaultAction:ListenerDefaultAction`
    ListenerDefaultAction [_1 r#type] preset {} required {
        r#type "type": rt::Input<String> => ListenerDefaultAction<rt::Set>;
    } optional {
        authenticate_cognito "authenticateCognito": rt::Input<ListenerDefaultActionAuthenticateCognito>;
        authenticate_oidc "authenticateOidc": rt::Input<ListenerDefaultActionAuthenticateOidc>;
        fixed_response "fixedResponse": rt::Input<ListenerDefaultActionFixedResponse>;
        forward "forward": rt::Input<ListenerDefaultActionForward>;
        jwt_validation "jwtValidation": rt::Input<ListenerDefaultActionJwtValidation>;
        order "order": rt::Input<i64>;
        redirect "redirect": rt::Input<ListenerDefaultActionRedirect>;
        target_group_arn "targetGroupArn": rt::Input<String>;
    }
}
rt::object! { ListenerDefaultAction [_1] }
rt::view! {
    /// A [`ListenerDefaultAction`] that is known at deploy time.
    ListenerDefaultActionView of ListenerDefaultAction {
        authenticate_cognito "authenticateCognito": ListenerDefaultActionAuthenticateCognito;
        authenticate_oidc "authenticateOidc": ListenerDefaultActionAuthenticateOidc;
        fixed_response "fixedResponse": ListenerDefaultActionFixedResponse;
        forward "forward": ListenerDefaultActionForward;
        jwt_validation "jwtValidation": ListenerDefaultActionJwtValidation;
        order "order": i64;
        redirect "redirect": ListenerDefaultActionRedirect;
        target_group_arn "targetGroupArn": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `aws:lb/ListenerDefaultActionAuthenticateCognito:ListenerDefaultActionAuthenticateCognito`
    ListenerDefaultActionAuthenticateCognito [_1 user_pool_arn, _2 user_pool_client_id, _3 user_pool_domain] preset {} required {
        user_pool_arn "userPoolArn": rt::Input<String> => ListenerDefaultActionAuthenticateCognito<rt::Set, _2, _3>;
        user_pool_client_id "userPoolClientId": rt::Input<String> => ListenerDefaultActionAuthenticateCognito<_1, rt::Set, _3>;
        user_pool_domain "userPoolDomain": rt::Input<String> => ListenerDefaultActionAuthenticateCognito<_1, _2, rt::Set>;
    } optional {
        authentication_request_extra_params "authenticationRequestExtraParams": rt::Input<rt::Map<String>>;
        on_unauthenticated_request "onUnauthenticatedRequest": rt::Input<String>;
        scope "scope": rt::Input<String>;
        session_cookie_name "sessionCookieName": rt::Input<String>;
        session_timeout "sessionTimeout": rt::Input<i64>;
    }
}
rt::object! { ListenerDefaultActionAuthenticateCognito [_1, _2, _3] }
rt::view! {
    /// A [`ListenerDefaultActionAuthenticateCognito`] that is known at deploy time.
    ListenerDefaultActionAuthenticateCognitoView of ListenerDefaultActionAuthenticateCognito {
        authentication_request_extra_params "authenticationRequestExtraParams": rt::Map<String>;
        on_unauthenticated_request "onUnauthenticatedRequest": String;
        scope "scope": String;
        session_cookie_name "sessionCookieName": String;
        session_timeout "sessionTimeout": i64;
        user_pool_arn "userPoolArn": String;
        user_pool_client_id "userPoolClientId": String;
        user_pool_domain "userPoolDomain": String;
    }
}

rt::builder! {
    /// `aws:lb/ListenerDefaultActionAuthenticateOidc:ListenerDefaultActionAuthenticateOidc`
    ListenerDefaultActionAuthenticateOidc [_1 authorization_endpoint, _2 client_id, _3 client_secret, _4 issuer, _5 token_endpoint, _6 user_info_endpoint] preset {} required {
        authorization_endpoint "authorizationEndpoint": rt::Input<String> => ListenerDefaultActionAuthenticateOidc<rt::Set, _2, _3, _4, _5, _6>;
        client_id "clientId": rt::Input<String> => ListenerDefaultActionAuthenticateOidc<_1, rt::Set, _3, _4, _5, _6>;
        client_secret "clientSecret": rt::Input<String> => ListenerDefaultActionAuthenticateOidc<_1, _2, rt::Set, _4, _5, _6>;
        issuer "issuer": rt::Input<String> => ListenerDefaultActionAuthenticateOidc<_1, _2, _3, rt::Set, _5, _6>;
        token_endpoint "tokenEndpoint": rt::Input<String> => ListenerDefaultActionAuthenticateOidc<_1, _2, _3, _4, rt::Set, _6>;
        user_info_endpoint "userInfoEndpoint": rt::Input<String> => ListenerDefaultActionAuthenticateOidc<_1, _2, _3, _4, _5, rt::Set>;
    } optional {
        authentication_request_extra_params "authenticationRequestExtraParams": rt::Input<rt::Map<String>>;
        on_unauthenticated_request "onUnauthenticatedRequest": rt::Input<String>;
        scope "scope": rt::Input<String>;
        session_cookie_name "sessionCookieName": rt::Input<String>;
        session_timeout "sessionTimeout": rt::Input<i64>;
    }
}
rt::object! { ListenerDefaultActionAuthenticateOidc [_1, _2, _3, _4, _5, _6] }
rt::view! {
    /// A [`ListenerDefaultActionAuthenticateOidc`] that is known at deploy time.
    ListenerDefaultActionAuthenticateOidcView of ListenerDefaultActionAuthenticateOidc {
        authentication_request_extra_params "authenticationRequestExtraParams": rt::Map<String>;
        authorization_endpoint "authorizationEndpoint": String;
        client_id "clientId": String;
        client_secret "clientSecret": String;
        issuer "issuer": String;
        on_unauthenticated_request "onUnauthenticatedRequest": String;
        scope "scope": String;
        session_cookie_name "sessionCookieName": String;
        session_timeout "sessionTimeout": i64;
        token_endpoint "tokenEndpoint": String;
        user_info_endpoint "userInfoEndpoint": String;
    }
}

rt::builder! {
    /// `aws:lb/ListenerDefaultActionFixedResponse:ListenerDefaultActionFixedResponse`
    ListenerDefaultActionFixedResponse [_1 content_type] preset {} required {
        content_type "contentType": rt::Input<String> => ListenerDefaultActionFixedResponse<rt::Set>;
    } optional {
        message_body "messageBody": rt::Input<String>;
        status_code "statusCode": rt::Input<String>;
    }
}
rt::object! { ListenerDefaultActionFixedResponse [_1] }
rt::view! {
    /// A [`ListenerDefaultActionFixedResponse`] that is known at deploy time.
    ListenerDefaultActionFixedResponseView of ListenerDefaultActionFixedResponse {
        content_type "contentType": String;
        message_body "messageBody": String;
        status_code "statusCode": String;
    }
}

rt::builder! {
    /// `aws:lb/ListenerDefaultActionForward:ListenerDefaultActionForward`
    ListenerDefaultActionForward [_1 target_groups] preset {} required {
        target_groups "targetGroups": rt::Input<Vec<ListenerDefaultActionForwardTargetGroup>> => ListenerDefaultActionForward<rt::Set>;
    } optional {
        stickiness "stickiness": rt::Input<ListenerDefaultActionForwardStickiness>;
    }
}
rt::object! { ListenerDefaultActionForward [_1] }
rt::view! {
    /// A [`ListenerDefaultActionForward`] that is known at deploy time.
    ListenerDefaultActionForwardView of ListenerDefaultActionForward {
        stickiness "stickiness": ListenerDefaultActionForwardStickiness;
        target_groups "targetGroups": Vec<ListenerDefaultActionForwardTargetGroup>;
    }
}

rt::builder! {
    /// `aws:lb/ListenerDefaultActionForwardStickiness:ListenerDefaultActionForwardStickiness`
    ListenerDefaultActionForwardStickiness [_1 duration] preset {} required {
        duration "duration": rt::Input<i64> => ListenerDefaultActionForwardStickiness<rt::Set>;
    } optional {
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { ListenerDefaultActionForwardStickiness [_1] }
rt::view! {
    /// A [`ListenerDefaultActionForwardStickiness`] that is known at deploy time.
    ListenerDefaultActionForwardStickinessView of ListenerDefaultActionForwardStickiness {
        duration "duration": i64;
        enabled "enabled": bool;
    }
}

rt::builder! {
    /// `aws:lb/ListenerDefaultActionForwardTargetGroup:ListenerDefaultActionForwardTargetGroup`
    ListenerDefaultActionForwardTargetGroup [_1 arn] preset {} required {
        arn "arn": rt::Input<String> => ListenerDefaultActionForwardTargetGroup<rt::Set>;
    } optional {
        weight "weight": rt::Input<i64>;
    }
}
rt::object! { ListenerDefaultActionForwardTargetGroup [_1] }
rt::view! {
    /// A [`ListenerDefaultActionForwardTargetGroup`] that is known at deploy time.
    ListenerDefaultActionForwardTargetGroupView of ListenerDefaultActionForwardTargetGroup {
        arn "arn": String;
        weight "weight": i64;
    }
}

rt::builder! {
    /// `aws:lb/ListenerDefaultActionJwtValidation:ListenerDefaultActionJwtValidation`
    ListenerDefaultActionJwtValidation [_1 issuer, _2 jwks_endpoint] preset {} required {
        issuer "issuer": rt::Input<String> => ListenerDefaultActionJwtValidation<rt::Set, _2>;
        jwks_endpoint "jwksEndpoint": rt::Input<String> => ListenerDefaultActionJwtValidation<_1, rt::Set>;
    } optional {
        additional_claims "additionalClaims": rt::Input<Vec<ListenerDefaultActionJwtValidationAdditionalClaim>>;
    }
}
rt::object! { ListenerDefaultActionJwtValidation [_1, _2] }
rt::view! {
    /// A [`ListenerDefaultActionJwtValidation`] that is known at deploy time.
    ListenerDefaultActionJwtValidationView of ListenerDefaultActionJwtValidation {
        additional_claims "additionalClaims": Vec<ListenerDefaultActionJwtValidationAdditionalClaim>;
        issuer "issuer": String;
        jwks_endpoint "jwksEndpoint": String;
    }
}

rt::builder! {
    /// `aws:lb/ListenerDefaultActionJwtValidationAdditionalClaim:ListenerDefaultActionJwtValidationAdditionalClaim`
    ListenerDefaultActionJwtValidationAdditionalClaim [_1 format, _2 name, _3 values] preset {} required {
        format "format": rt::Input<String> => ListenerDefaultActionJwtValidationAdditionalClaim<rt::Set, _2, _3>;
        name "name": rt::Input<String> => ListenerDefaultActionJwtValidationAdditionalClaim<_1, rt::Set, _3>;
        values "values": rt::Input<Vec<String>> => ListenerDefaultActionJwtValidationAdditionalClaim<_1, _2, rt::Set>;
    } optional {}
}
rt::object! { ListenerDefaultActionJwtValidationAdditionalClaim [_1, _2, _3] }
rt::view! {
    /// A [`ListenerDefaultActionJwtValidationAdditionalClaim`] that is known at deploy time.
    ListenerDefaultActionJwtValidationAdditionalClaimView of ListenerDefaultActionJwtValidationAdditionalClaim {
        format "format": String;
        name "name": String;
        values "values": Vec<String>;
    }
}

rt::builder! {
    /// `aws:lb/ListenerDefaultActionRedirect:ListenerDefaultActionRedirect`
    ListenerDefaultActionRedirect [_1 status_code] preset {} required {
        status_code "statusCode": rt::Input<String> => ListenerDefaultActionRedirect<rt::Set>;
    } optional {
        host "host": rt::Input<String>;
        path "path": rt::Input<String>;
        port "port": rt::Input<String>;
        protocol "protocol": rt::Input<String>;
        query "query": rt::Input<String>;
    }
}
rt::object! { ListenerDefaultActionRedirect [_1] }
rt::view! {
    /// A [`ListenerDefaultActionRedirect`] that is known at deploy time.
    ListenerDefaultActionRedirectView of ListenerDefaultActionRedirect {
        host "host": String;
        path "path": String;
        port "port": String;
        protocol "protocol": String;
        query "query": String;
        status_code "statusCode": String;
    }
}

rt::builder! {
    /// `aws:lb/ListenerMutualAuthentication:ListenerMutualAuthentication`
    ListenerMutualAuthentication [_1 mode] preset {} required {
        mode "mode": rt::Input<String> => ListenerMutualAuthentication<rt::Set>;
    } optional {
        advertise_trust_store_ca_names "advertiseTrustStoreCaNames": rt::Input<String>;
        ignore_client_certificate_expiry "ignoreClientCertificateExpiry": rt::Input<bool>;
        trust_store_arn "trustStoreArn": rt::Input<String>;
    }
}
rt::object! { ListenerMutualAuthentication [_1] }
rt::view! {
    /// A [`ListenerMutualAuthentication`] that is known at deploy time.
    ListenerMutualAuthenticationView of ListenerMutualAuthentication {
        advertise_trust_store_ca_names "advertiseTrustStoreCaNames": String;
        ignore_client_certificate_expiry "ignoreClientCertificateExpiry": bool;
        mode "mode": String;
        trust_store_arn "trustStoreArn": String;
    }
}

rt::builder! {
    /// `aws:lb/LoadBalancerAccessLogs:LoadBalancerAccessLogs`
    LoadBalancerAccessLogs [_1 bucket] preset {} required {
        bucket "bucket": rt::Input<String> => LoadBalancerAccessLogs<rt::Set>;
    } optional {
        enabled "enabled": rt::Input<bool>;
        prefix "prefix": rt::Input<String>;
    }
}
rt::object! { LoadBalancerAccessLogs [_1] }
rt::view! {
    /// A [`LoadBalancerAccessLogs`] that is known at deploy time.
    LoadBalancerAccessLogsView of LoadBalancerAccessLogs {
        bucket "bucket": String;
        enabled "enabled": bool;
        prefix "prefix": String;
    }
}

rt::builder! {
    /// `aws:lb/LoadBalancerConnectionLogs:LoadBalancerConnectionLogs`
    LoadBalancerConnectionLogs [_1 bucket] preset {} required {
        bucket "bucket": rt::Input<String> => LoadBalancerConnectionLogs<rt::Set>;
    } optional {
        enabled "enabled": rt::Input<bool>;
        prefix "prefix": rt::Input<String>;
    }
}
rt::object! { LoadBalancerConnectionLogs [_1] }
rt::view! {
    /// A [`LoadBalancerConnectionLogs`] that is known at deploy time.
    LoadBalancerConnectionLogsView of LoadBalancerConnectionLogs {
        bucket "bucket": String;
        enabled "enabled": bool;
        prefix "prefix": String;
    }
}

rt::builder! {
    /// `aws:lb/LoadBalancerHealthCheckLogs:LoadBalancerHealthCheckLogs`
    LoadBalancerHealthCheckLogs [_1 bucket] preset {} required {
        bucket "bucket": rt::Input<String> => LoadBalancerHealthCheckLogs<rt::Set>;
    } optional {
        enabled "enabled": rt::Input<bool>;
        prefix "prefix": rt::Input<String>;
    }
}
rt::object! { LoadBalancerHealthCheckLogs [_1] }
rt::view! {
    /// A [`LoadBalancerHealthCheckLogs`] that is known at deploy time.
    LoadBalancerHealthCheckLogsView of LoadBalancerHealthCheckLogs {
        bucket "bucket": String;
        enabled "enabled": bool;
        prefix "prefix": String;
    }
}

rt::builder! {
    /// `aws:lb/LoadBalancerIpamPools:LoadBalancerIpamPools`
    LoadBalancerIpamPools [_1 ipv4_ipam_pool_id] preset {} required {
        ipv4_ipam_pool_id "ipv4IpamPoolId": rt::Input<String> => LoadBalancerIpamPools<rt::Set>;
    } optional {}
}
rt::object! { LoadBalancerIpamPools [_1] }
rt::view! {
    /// A [`LoadBalancerIpamPools`] that is known at deploy time.
    LoadBalancerIpamPoolsView of LoadBalancerIpamPools {
        ipv4_ipam_pool_id "ipv4IpamPoolId": String;
    }
}

rt::builder! {
    /// `aws:lb/LoadBalancerMinimumLoadBalancerCapacity:LoadBalancerMinimumLoadBalancerCapacity`
    LoadBalancerMinimumLoadBalancerCapacity [_1 capacity_units] preset {} required {
        capacity_units "capacityUnits": rt::Input<i64> => LoadBalancerMinimumLoadBalancerCapacity<rt::Set>;
    } optional {}
}
rt::object! { LoadBalancerMinimumLoadBalancerCapacity [_1] }
rt::view! {
    /// A [`LoadBalancerMinimumLoadBalancerCapacity`] that is known at deploy time.
    LoadBalancerMinimumLoadBalancerCapacityView of LoadBalancerMinimumLoadBalancerCapacity {
        capacity_units "capacityUnits": i64;
    }
}

rt::builder! {
    /// `aws:lb/LoadBalancerSubnetMapping:LoadBalancerSubnetMapping`
    LoadBalancerSubnetMapping [_1 subnet_id] preset {} required {
        subnet_id "subnetId": rt::Input<String> => LoadBalancerSubnetMapping<rt::Set>;
    } optional {
        allocation_id "allocationId": rt::Input<String>;
        ipv6_address "ipv6Address": rt::Input<String>;
        outpost_id "outpostId": rt::Input<String>;
        private_ipv4_address "privateIpv4Address": rt::Input<String>;
    }
}
rt::object! { LoadBalancerSubnetMapping [_1] }
rt::view! {
    /// A [`LoadBalancerSubnetMapping`] that is known at deploy time.
    LoadBalancerSubnetMappingView of LoadBalancerSubnetMapping {
        allocation_id "allocationId": String;
        ipv6_address "ipv6Address": String;
        outpost_id "outpostId": String;
        private_ipv4_address "privateIpv4Address": String;
        subnet_id "subnetId": String;
    }
}

rt::builder! {
    /// `aws:lb/TargetGroupHealthCheck:TargetGroupHealthCheck`
    TargetGroupHealthCheck [] preset {} required {} optional {
        enabled "enabled": rt::Input<bool>;
        healthy_threshold "healthyThreshold": rt::Input<i64>;
        interval "interval": rt::Input<i64>;
        matcher "matcher": rt::Input<String>;
        path "path": rt::Input<String>;
        port "port": rt::Input<String>;
        protocol "protocol": rt::Input<String>;
        timeout "timeout": rt::Input<i64>;
        unhealthy_threshold "unhealthyThreshold": rt::Input<i64>;
    }
}
rt::object! { TargetGroupHealthCheck [] }
rt::view! {
    /// A [`TargetGroupHealthCheck`] that is known at deploy time.
    TargetGroupHealthCheckView of TargetGroupHealthCheck {
        enabled "enabled": bool;
        healthy_threshold "healthyThreshold": i64;
        interval "interval": i64;
        matcher "matcher": String;
        path "path": String;
        port "port": String;
        protocol "protocol": String;
        timeout "timeout": i64;
        unhealthy_threshold "unhealthyThreshold": i64;
    }
}

rt::builder! {
    /// `aws:lb/TargetGroupStickiness:TargetGroupStickiness`
    TargetGroupStickiness [_1 r#type] preset {} required {
        r#type "type": rt::Input<String> => TargetGroupStickiness<rt::Set>;
    } optional {
        cookie_duration "cookieDuration": rt::Input<i64>;
        cookie_name "cookieName": rt::Input<String>;
        enabled "enabled": rt::Input<bool>;
    }
}
rt::object! { TargetGroupStickiness [_1] }
rt::view! {
    /// A [`TargetGroupStickiness`] that is known at deploy time.
    TargetGroupStickinessView of TargetGroupStickiness {
        cookie_duration "cookieDuration": i64;
        cookie_name "cookieName": String;
        enabled "enabled": bool;
        r#type "type": String;
    }
}

rt::builder! {
    /// `aws:lb/TargetGroupTargetFailover:TargetGroupTargetFailover`
    TargetGroupTargetFailover [_1 on_deregistration, _2 on_unhealthy] preset {} required {
        on_deregistration "onDeregistration": rt::Input<String> => TargetGroupTargetFailover<rt::Set, _2>;
        on_unhealthy "onUnhealthy": rt::Input<String> => TargetGroupTargetFailover<_1, rt::Set>;
    } optional {}
}
rt::object! { TargetGroupTargetFailover [_1, _2] }
rt::view! {
    /// A [`TargetGroupTargetFailover`] that is known at deploy time.
    TargetGroupTargetFailoverView of TargetGroupTargetFailover {
        on_deregistration "onDeregistration": String;
        on_unhealthy "onUnhealthy": String;
    }
}

rt::builder! {
    /// `aws:lb/TargetGroupTargetGroupHealth:TargetGroupTargetGroupHealth`
    TargetGroupTargetGroupHealth [] preset {} required {} optional {
        dns_failover "dnsFailover": rt::Input<TargetGroupTargetGroupHealthDnsFailover>;
        unhealthy_state_routing "unhealthyStateRouting": rt::Input<TargetGroupTargetGroupHealthUnhealthyStateRouting>;
    }
}
rt::object! { TargetGroupTargetGroupHealth [] }
rt::view! {
    /// A [`TargetGroupTargetGroupHealth`] that is known at deploy time.
    TargetGroupTargetGroupHealthView of TargetGroupTargetGroupHealth {
        dns_failover "dnsFailover": TargetGroupTargetGroupHealthDnsFailover;
        unhealthy_state_routing "unhealthyStateRouting": TargetGroupTargetGroupHealthUnhealthyStateRouting;
    }
}

rt::builder! {
    /// `aws:lb/TargetGroupTargetGroupHealthDnsFailover:TargetGroupTargetGroupHealthDnsFailover`
    TargetGroupTargetGroupHealthDnsFailover [] preset {} required {} optional {
        minimum_healthy_targets_count "minimumHealthyTargetsCount": rt::Input<String>;
        minimum_healthy_targets_percentage "minimumHealthyTargetsPercentage": rt::Input<String>;
    }
}
rt::object! { TargetGroupTargetGroupHealthDnsFailover [] }
rt::view! {
    /// A [`TargetGroupTargetGroupHealthDnsFailover`] that is known at deploy time.
    TargetGroupTargetGroupHealthDnsFailoverView of TargetGroupTargetGroupHealthDnsFailover {
        minimum_healthy_targets_count "minimumHealthyTargetsCount": String;
        minimum_healthy_targets_percentage "minimumHealthyTargetsPercentage": String;
    }
}

rt::builder! {
    /// `aws:lb/TargetGroupTargetGroupHealthUnhealthyStateRouting:TargetGroupTargetGroupHealthUnhealthyStateRouting`
    TargetGroupTargetGroupHealthUnhealthyStateRouting [] preset {} required {} optional {
        minimum_healthy_targets_count "minimumHealthyTargetsCount": rt::Input<i64>;
        minimum_healthy_targets_percentage "minimumHealthyTargetsPercentage": rt::Input<String>;
    }
}
rt::object! { TargetGroupTargetGroupHealthUnhealthyStateRouting [] }
rt::view! {
    /// A [`TargetGroupTargetGroupHealthUnhealthyStateRouting`] that is known at deploy time.
    TargetGroupTargetGroupHealthUnhealthyStateRoutingView of TargetGroupTargetGroupHealthUnhealthyStateRouting {
        minimum_healthy_targets_count "minimumHealthyTargetsCount": i64;
        minimum_healthy_targets_percentage "minimumHealthyTargetsPercentage": String;
    }
}

rt::builder! {
    /// `aws:lb/TargetGroupTargetHealthState:TargetGroupTargetHealthState`
    TargetGroupTargetHealthState [_1 enable_unhealthy_connection_termination] preset {} required {
        enable_unhealthy_connection_termination "enableUnhealthyConnectionTermination": rt::Input<bool> => TargetGroupTargetHealthState<rt::Set>;
    } optional {
        unhealthy_draining_interval "unhealthyDrainingInterval": rt::Input<i64>;
    }
}
rt::object! { TargetGroupTargetHealthState [_1] }
rt::view! {
    /// A [`TargetGroupTargetHealthState`] that is known at deploy time.
    TargetGroupTargetHealthStateView of TargetGroupTargetHealthState {
        enable_unhealthy_connection_termination "enableUnhealthyConnectionTermination": bool;
        unhealthy_draining_interval "unhealthyDrainingInterval": i64;
    }
}
