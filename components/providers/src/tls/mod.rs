// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! The `tls` provider.

use ::utils::binding as rt;

/// The provider at its pinned version, as `Untyped::new` takes it.
pub const PACKAGE: rt::Package =
    rt::Package::new("tls", "5.6.2").with_schema(include_str!("../../schemas/tls.json"));

rt::missing! { algorithm allowed_uses validity_period_hours }

rt::builder! {
    /// `pulumi:providers:tls`
    Provider [] preset {} required {} optional {
        proxy "proxy": rt::Input<ProviderProxy>;
    }
}
rt::resource! {
    Provider [] crate::tls::PACKAGE, "pulumi:providers:tls" secret [] replace []
    /// The outputs of a [`Provider`].
    ProviderHandle {}
}

rt::builder! {
    /// `tls:index/privateKey:PrivateKey`
    PrivateKey [_1 algorithm] preset {} required {
        algorithm "algorithm": rt::Input<String> => PrivateKey<rt::Set>;
    } optional {
        ecdsa_curve "ecdsaCurve": rt::Input<String>;
        rsa_bits "rsaBits": rt::Input<i64>;
    }
}
rt::resource! {
    PrivateKey [_1] crate::tls::PACKAGE, "tls:index/privateKey:PrivateKey" secret ["privateKeyOpenssh", "privateKeyPem", "privateKeyPemPkcs8"] replace []
    /// The outputs of a [`PrivateKey`].
    PrivateKeyHandle {
        algorithm "algorithm": String;
        ecdsa_curve "ecdsaCurve": String;
        private_key_openssh "privateKeyOpenssh": String;
        private_key_pem "privateKeyPem": String;
        private_key_pem_pkcs8 "privateKeyPemPkcs8": String;
        public_key_fingerprint_md5 "publicKeyFingerprintMd5": String;
        public_key_fingerprint_sha256 "publicKeyFingerprintSha256": String;
        public_key_openssh "publicKeyOpenssh": String;
        public_key_pem "publicKeyPem": String;
        rsa_bits "rsaBits": i64;
    }
}

rt::builder! {
    /// `tls:index/selfSignedCert:SelfSignedCert`
    SelfSignedCert [_1 allowed_uses, _2 validity_period_hours] preset {} required {
        allowed_uses "allowedUses": rt::Input<Vec<String>> => SelfSignedCert<rt::Set, _2>;
        validity_period_hours "validityPeriodHours": rt::Input<i64> => SelfSignedCert<_1, rt::Set>;
    } optional {
        dns_names "dnsNames": rt::Input<Vec<String>>;
        early_renewal_hours "earlyRenewalHours": rt::Input<i64>;
        ip_addresses "ipAddresses": rt::Input<Vec<String>>;
        is_ca_certificate "isCaCertificate": rt::Input<bool>;
        max_path_length "maxPathLength": rt::Input<i64>;
        private_key_pem "privateKeyPem" secret: rt::Input<String>;
        private_key_pem_wo "privateKeyPemWo" secret: rt::Input<String>;
        private_key_pem_wo_version "privateKeyPemWoVersion": rt::Input<i64>;
        set_authority_key_id "setAuthorityKeyId": rt::Input<bool>;
        set_subject_key_id "setSubjectKeyId": rt::Input<bool>;
        subject "subject": rt::Input<SelfSignedCertSubject>;
        uris "uris": rt::Input<Vec<String>>;
    }
}
rt::resource! {
    SelfSignedCert [_1, _2] crate::tls::PACKAGE, "tls:index/selfSignedCert:SelfSignedCert" secret ["privateKeyPem", "privateKeyPemWo"] replace []
    /// The outputs of a [`SelfSignedCert`].
    SelfSignedCertHandle {
        allowed_uses "allowedUses": Vec<String>;
        cert_pem "certPem": String;
        dns_names "dnsNames": Vec<String>;
        early_renewal_hours "earlyRenewalHours": i64;
        ip_addresses "ipAddresses": Vec<String>;
        is_ca_certificate "isCaCertificate": bool;
        key_algorithm "keyAlgorithm": String;
        max_path_length "maxPathLength": i64;
        private_key_pem "privateKeyPem": String;
        private_key_pem_wo "privateKeyPemWo": String;
        private_key_pem_wo_version "privateKeyPemWoVersion": i64;
        ready_for_renewal "readyForRenewal": bool;
        set_authority_key_id "setAuthorityKeyId": bool;
        set_subject_key_id "setSubjectKeyId": bool;
        subject "subject": SelfSignedCertSubject;
        uris "uris": Vec<String>;
        validity_end_time "validityEndTime": String;
        validity_period_hours "validityPeriodHours": i64;
        validity_start_time "validityStartTime": String;
    }
}

rt::builder! {
    /// `tls:index/ProviderProxy:ProviderProxy`
    ProviderProxy [] preset {} required {} optional {
        from_env "fromEnv": rt::Input<bool>;
        password "password": rt::Input<String>;
        url "url": rt::Input<String>;
        username "username": rt::Input<String>;
    }
}
rt::object! { ProviderProxy [] }

rt::builder! {
    /// `tls:index/SelfSignedCertSubject:SelfSignedCertSubject`
    SelfSignedCertSubject [] preset {} required {} optional {
        common_name "commonName": rt::Input<String>;
        country "country": rt::Input<String>;
        email_address "emailAddress": rt::Input<String>;
        locality "locality": rt::Input<String>;
        organization "organization": rt::Input<String>;
        organizational_unit "organizationalUnit": rt::Input<String>;
        postal_code "postalCode": rt::Input<String>;
        province "province": rt::Input<String>;
        serial_number "serialNumber": rt::Input<String>;
        street_addresses "streetAddresses": rt::Input<Vec<String>>;
    }
}
rt::object! { SelfSignedCertSubject [] }
rt::view! {
    /// A [`SelfSignedCertSubject`] that is known at deploy time.
    SelfSignedCertSubjectView of SelfSignedCertSubject {
        common_name "commonName": String;
        country "country": String;
        email_address "emailAddress": String;
        locality "locality": String;
        organization "organization": String;
        organizational_unit "organizationalUnit": String;
        postal_code "postalCode": String;
        province "province": String;
        serial_number "serialNumber": String;
        street_addresses "streetAddresses": Vec<String>;
    }
}
