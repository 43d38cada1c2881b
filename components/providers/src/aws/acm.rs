// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `acm` of the `aws` provider.

use ::utils::binding as rt;

rt::missing! { certificate_arn domain_name validation_domain }

rt::builder! {
    /// `aws:acm/certificate:Certificate`
    Certificate [] preset {} required {} optional {
        certificate_authority_arn "certificateAuthorityArn": rt::Input<String>;
        certificate_body "certificateBody": rt::Input<String>;
        certificate_chain "certificateChain": rt::Input<String>;
        domain_name "domainName": rt::Input<String>;
        early_renewal_duration "earlyRenewalDuration": rt::Input<String>;
        key_algorithm "keyAlgorithm": rt::Input<String>;
        options "options": rt::Input<CertificateOptions>;
        private_key "privateKey" secret: rt::Input<String>;
        private_key_wo "privateKeyWo" secret: rt::Input<String>;
        private_key_wo_version "privateKeyWoVersion": rt::Input<i64>;
        region "region": rt::Input<String>;
        subject_alternative_names "subjectAlternativeNames": rt::Input<Vec<String>>;
        tags "tags": rt::Input<rt::Map<String>>;
        validation_method "validationMethod": rt::Input<String>;
        validation_options "validationOptions": rt::Input<Vec<CertificateValidationOption>>;
    }
}
rt::resource! {
    Certificate [] crate::aws::PACKAGE, "aws:acm/certificate:Certificate" secret ["privateKey", "privateKeyWo"] replace []
    /// The outputs of a [`Certificate`].
    CertificateHandle {
        arn "arn": String;
        certificate_authority_arn "certificateAuthorityArn": String;
        certificate_body "certificateBody": String;
        certificate_chain "certificateChain": String;
        domain_name "domainName": String;
        domain_validation_options "domainValidationOptions": Vec<CertificateDomainValidationOption>;
        early_renewal_duration "earlyRenewalDuration": String;
        key_algorithm "keyAlgorithm": String;
        not_after "notAfter": String;
        not_before "notBefore": String;
        options "options": CertificateOptions;
        pending_renewal "pendingRenewal": bool;
        private_key "privateKey": String;
        private_key_wo "privateKeyWo": String;
        private_key_wo_version "privateKeyWoVersion": i64;
        region "region": String;
        renewal_eligibility "renewalEligibility": String;
        renewal_summaries "renewalSummaries": Vec<CertificateRenewalSummary>;
        status "status": String;
        subject_alternative_names "subjectAlternativeNames": Vec<String>;
        tags "tags": rt::Map<String>;
        tags_all "tagsAll": rt::Map<String>;
        r#type "type": String;
        validation_emails "validationEmails": Vec<String>;
        validation_method "validationMethod": String;
        validation_options "validationOptions": Vec<CertificateValidationOption>;
    }
}

rt::builder! {
    /// `aws:acm/certificateValidation:CertificateValidation`
    CertificateValidation [_1 certificate_arn] preset {} required {
        certificate_arn "certificateArn": rt::Input<String> => CertificateValidation<rt::Set>;
    } optional {
        region "region": rt::Input<String>;
        validation_record_fqdns "validationRecordFqdns": rt::Input<Vec<String>>;
    }
}
rt::resource! {
    CertificateValidation [_1] crate::aws::PACKAGE, "aws:acm/certificateValidation:CertificateValidation" secret [] replace []
    /// The outputs of a [`CertificateValidation`].
    CertificateValidationHandle {
        certificate_arn "certificateArn": String;
        region "region": String;
        validation_record_fqdns "validationRecordFqdns": Vec<String>;
    }
}

/// `aws:acm/CertificateDomainValidationOption:CertificateDomainValidationOption`
pub enum CertificateDomainValidationOption {}
rt::view! {
    /// A [`CertificateDomainValidationOption`] that is known at deploy time.
    CertificateDomainValidationOptionView of CertificateDomainValidationOption {
        domain_name "domainName": String;
        resource_record_name "resourceRecordName": String;
        resource_record_type "resourceRecordType": String;
        resource_record_value "resourceRecordValue": String;
    }
}

rt::builder! {
    /// `aws:acm/CertificateOptions:CertificateOptions`
    CertificateOptions [] preset {} required {} optional {
        certificate_transparency_logging_preference "certificateTransparencyLoggingPreference": rt::Input<String>;
        export "export": rt::Input<String>;
    }
}
rt::object! { CertificateOptions [] }
rt::view! {
    /// A [`CertificateOptions`] that is known at deploy time.
    CertificateOptionsView of CertificateOptions {
        certificate_transparency_logging_preference "certificateTransparencyLoggingPreference": String;
        export "export": String;
    }
}

/// `aws:acm/CertificateRenewalSummary:CertificateRenewalSummary`
pub enum CertificateRenewalSummary {}
rt::view! {
    /// A [`CertificateRenewalSummary`] that is known at deploy time.
    CertificateRenewalSummaryView of CertificateRenewalSummary {
        renewal_status "renewalStatus": String;
        renewal_status_reason "renewalStatusReason": String;
        updated_at "updatedAt": String;
    }
}

rt::builder! {
    /// `aws:acm/CertificateValidationOption:CertificateValidationOption`
    CertificateValidationOption [_1 domain_name, _2 validation_domain] preset {} required {
        domain_name "domainName": rt::Input<String> => CertificateValidationOption<rt::Set, _2>;
        validation_domain "validationDomain": rt::Input<String> => CertificateValidationOption<_1, rt::Set>;
    } optional {}
}
rt::object! { CertificateValidationOption [_1, _2] }
rt::view! {
    /// A [`CertificateValidationOption`] that is known at deploy time.
    CertificateValidationOptionView of CertificateValidationOption {
        domain_name "domainName": String;
        validation_domain "validationDomain": String;
    }
}
