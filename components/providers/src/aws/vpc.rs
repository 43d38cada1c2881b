// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `vpc` of the `aws` provider.

use ::utils::binding as rt;

rt::missing! { ip_protocol security_group_id }

rt::builder! {
    /// `aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule`
    SecurityGroupEgressRule [_1 ip_protocol, _2 security_group_id] preset {} required {
        ip_protocol "ipProtocol": rt::Input<String> => SecurityGroupEgressRule<rt::Set, _2>;
        security_group_id "securityGroupId": rt::Input<String> => SecurityGroupEgressRule<_1, rt::Set>;
    } optional {
        cidr_ipv4 "cidrIpv4": rt::Input<String>;
        cidr_ipv6 "cidrIpv6": rt::Input<String>;
        description "description": rt::Input<String>;
        from_port "fromPort": rt::Input<i64>;
        prefix_list_id "prefixListId": rt::Input<String>;
        referenced_security_group_id "referencedSecurityGroupId": rt::Input<String>;
        region "region": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
        to_port "toPort": rt::Input<i64>;
    }
}
rt::resource! {
    SecurityGroupEgressRule [_1, _2] crate::aws::PACKAGE, "aws:vpc/securityGroupEgressRule:SecurityGroupEgressRule" secret [] replace []
    /// The outputs of a [`SecurityGroupEgressRule`].
    SecurityGroupEgressRuleHandle {
        arn "arn": String;
        cidr_ipv4 "cidrIpv4": String;
        cidr_ipv6 "cidrIpv6": String;
        description "description": String;
        from_port "fromPort": i64;
        ip_protocol "ipProtocol": String;
        prefix_list_id "prefixListId": String;
        referenced_security_group_id "referencedSecurityGroupId": String;
        region "region": String;
        security_group_id "securityGroupId": String;
        security_group_rule_id "securityGroupRuleId": String;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        to_port "toPort": i64;
    }
}

rt::builder! {
    /// `aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule`
    SecurityGroupIngressRule [_1 ip_protocol, _2 security_group_id] preset {} required {
        ip_protocol "ipProtocol": rt::Input<String> => SecurityGroupIngressRule<rt::Set, _2>;
        security_group_id "securityGroupId": rt::Input<String> => SecurityGroupIngressRule<_1, rt::Set>;
    } optional {
        cidr_ipv4 "cidrIpv4": rt::Input<String>;
        cidr_ipv6 "cidrIpv6": rt::Input<String>;
        description "description": rt::Input<String>;
        from_port "fromPort": rt::Input<i64>;
        prefix_list_id "prefixListId": rt::Input<String>;
        referenced_security_group_id "referencedSecurityGroupId": rt::Input<String>;
        region "region": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
        to_port "toPort": rt::Input<i64>;
    }
}
rt::resource! {
    SecurityGroupIngressRule [_1, _2] crate::aws::PACKAGE, "aws:vpc/securityGroupIngressRule:SecurityGroupIngressRule" secret [] replace []
    /// The outputs of a [`SecurityGroupIngressRule`].
    SecurityGroupIngressRuleHandle {
        arn "arn": String;
        cidr_ipv4 "cidrIpv4": String;
        cidr_ipv6 "cidrIpv6": String;
        description "description": String;
        from_port "fromPort": i64;
        ip_protocol "ipProtocol": String;
        prefix_list_id "prefixListId": String;
        referenced_security_group_id "referencedSecurityGroupId": String;
        region "region": String;
        security_group_id "securityGroupId": String;
        security_group_rule_id "securityGroupRuleId": String;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        to_port "toPort": i64;
    }
}
