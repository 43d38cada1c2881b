// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `networking::v1` of the `kubernetes` provider.

use ::utils::binding as rt;

rt::missing! { backend name path_type paths }

rt::builder! {
    /// `kubernetes:networking.k8s.io/v1:Ingress`
    Ingress [] preset {
        "apiVersion" = "networking.k8s.io/v1";
        "kind" = "Ingress";
    } required {} optional {
        metadata "metadata": rt::Input<crate::kubernetes::meta::v1::ObjectMeta>;
        spec "spec": rt::Input<IngressSpec>;
    }
}
rt::resource! {
    Ingress [] crate::kubernetes::PACKAGE, "kubernetes:networking.k8s.io/v1:Ingress" secret [] replace []
    /// The outputs of a [`Ingress`].
    IngressHandle {
        api_version "apiVersion": String;
        kind "kind": String;
        metadata "metadata": crate::kubernetes::meta::v1::ObjectMeta;
        spec "spec": IngressSpec;
        status "status": IngressStatus;
    }
}

rt::builder! {
    /// `kubernetes:networking.k8s.io/v1:HTTPIngressPath`
    HTTPIngressPath [_1 backend, _2 path_type] preset {} required {
        backend "backend": rt::Input<IngressBackend> => HTTPIngressPath<rt::Set, _2>;
        path_type "pathType": rt::Input<String> => HTTPIngressPath<_1, rt::Set>;
    } optional {
        path "path": rt::Input<String>;
    }
}
rt::object! { HTTPIngressPath [_1, _2] }
rt::view! {
    /// A [`HTTPIngressPath`] that is known at deploy time.
    HTTPIngressPathView of HTTPIngressPath {
        backend "backend": IngressBackend;
        path "path": String;
        path_type "pathType": String;
    }
}

rt::builder! {
    /// `kubernetes:networking.k8s.io/v1:HTTPIngressRuleValue`
    HTTPIngressRuleValue [_1 paths] preset {} required {
        paths "paths": rt::Input<Vec<HTTPIngressPath>> => HTTPIngressRuleValue<rt::Set>;
    } optional {}
}
rt::object! { HTTPIngressRuleValue [_1] }
rt::view! {
    /// A [`HTTPIngressRuleValue`] that is known at deploy time.
    HTTPIngressRuleValueView of HTTPIngressRuleValue {
        paths "paths": Vec<HTTPIngressPath>;
    }
}

rt::builder! {
    /// `kubernetes:networking.k8s.io/v1:IngressBackend`
    IngressBackend [] preset {} required {} optional {
        resource "resource": rt::Input<crate::kubernetes::core::v1::TypedLocalObjectReference>;
        service "service": rt::Input<IngressServiceBackend>;
    }
}
rt::object! { IngressBackend [] }
rt::view! {
    /// A [`IngressBackend`] that is known at deploy time.
    IngressBackendView of IngressBackend {
        resource "resource": crate::kubernetes::core::v1::TypedLocalObjectReference;
        service "service": IngressServiceBackend;
    }
}

/// `kubernetes:networking.k8s.io/v1:IngressLoadBalancerIngress`
pub enum IngressLoadBalancerIngress {}
rt::view! {
    /// A [`IngressLoadBalancerIngress`] that is known at deploy time.
    IngressLoadBalancerIngressView of IngressLoadBalancerIngress {
        hostname "hostname": String;
        ip "ip": String;
        ports "ports": Vec<IngressPortStatus>;
    }
}

/// `kubernetes:networking.k8s.io/v1:IngressLoadBalancerStatus`
pub enum IngressLoadBalancerStatus {}
rt::view! {
    /// A [`IngressLoadBalancerStatus`] that is known at deploy time.
    IngressLoadBalancerStatusView of IngressLoadBalancerStatus {
        ingress "ingress": Vec<IngressLoadBalancerIngress>;
    }
}

/// `kubernetes:networking.k8s.io/v1:IngressPortStatus`
pub enum IngressPortStatus {}
rt::view! {
    /// A [`IngressPortStatus`] that is known at deploy time.
    IngressPortStatusView of IngressPortStatus {
        error "error": String;
        port "port": i64;
        protocol "protocol": String;
    }
}

rt::builder! {
    /// `kubernetes:networking.k8s.io/v1:IngressRule`
    IngressRule [] preset {} required {} optional {
        host "host": rt::Input<String>;
        http "http": rt::Input<HTTPIngressRuleValue>;
    }
}
rt::object! { IngressRule [] }
rt::view! {
    /// A [`IngressRule`] that is known at deploy time.
    IngressRuleView of IngressRule {
        host "host": String;
        http "http": HTTPIngressRuleValue;
    }
}

rt::builder! {
    /// `kubernetes:networking.k8s.io/v1:IngressServiceBackend`
    IngressServiceBackend [_1 name] preset {} required {
        name "name": rt::Input<String> => IngressServiceBackend<rt::Set>;
    } optional {
        port "port": rt::Input<ServiceBackendPort>;
    }
}
rt::object! { IngressServiceBackend [_1] }
rt::view! {
    /// A [`IngressServiceBackend`] that is known at deploy time.
    IngressServiceBackendView of IngressServiceBackend {
        name "name": String;
        port "port": ServiceBackendPort;
    }
}

rt::builder! {
    /// `kubernetes:networking.k8s.io/v1:IngressSpec`
    IngressSpec [] preset {} required {} optional {
        default_backend "defaultBackend": rt::Input<IngressBackend>;
        ingress_class_name "ingressClassName": rt::Input<String>;
        rules "rules": rt::Input<Vec<IngressRule>>;
        tls "tls": rt::Input<Vec<IngressTLS>>;
    }
}
rt::object! { IngressSpec [] }
rt::view! {
    /// A [`IngressSpec`] that is known at deploy time.
    IngressSpecView of IngressSpec {
        default_backend "defaultBackend": IngressBackend;
        ingress_class_name "ingressClassName": String;
        rules "rules": Vec<IngressRule>;
        tls "tls": Vec<IngressTLS>;
    }
}

/// `kubernetes:networking.k8s.io/v1:IngressStatus`
pub enum IngressStatus {}
rt::view! {
    /// A [`IngressStatus`] that is known at deploy time.
    IngressStatusView of IngressStatus {
        load_balancer "loadBalancer": IngressLoadBalancerStatus;
    }
}

rt::builder! {
    /// `kubernetes:networking.k8s.io/v1:IngressTLS`
    IngressTLS [] preset {} required {} optional {
        hosts "hosts": rt::Input<Vec<String>>;
        secret_name "secretName": rt::Input<String>;
    }
}
rt::object! { IngressTLS [] }
rt::view! {
    /// A [`IngressTLS`] that is known at deploy time.
    IngressTLSView of IngressTLS {
        hosts "hosts": Vec<String>;
        secret_name "secretName": String;
    }
}

rt::builder! {
    /// `kubernetes:networking.k8s.io/v1:ServiceBackendPort`
    ServiceBackendPort [] preset {} required {} optional {
        name "name": rt::Input<String>;
        number "number": rt::Input<i64>;
    }
}
rt::object! { ServiceBackendPort [] }
rt::view! {
    /// A [`ServiceBackendPort`] that is known at deploy time.
    ServiceBackendPortView of ServiceBackendPort {
        name "name": String;
        number "number": i64;
    }
}
