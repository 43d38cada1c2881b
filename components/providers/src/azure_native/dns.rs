// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `dns` of the `azure-native` provider.

use ::utils::binding as rt;

rt::builder! {
    /// `azure-native:dns:getZone`
    GetZone [] preset {} required {} optional {
        resource_group_name "resourceGroupName": rt::Input<String>;
        zone_name "zoneName": rt::Input<String>;
    }
}
rt::view! {
    /// What [`GetZone`] returns.
    GetZoneResult of GetZoneResult {
        azure_api_version "azureApiVersion": String;
        etag "etag": String;
        id "id": String;
        location "location": String;
        max_number_of_record_sets "maxNumberOfRecordSets": f64;
        max_number_of_records_per_record_set "maxNumberOfRecordsPerRecordSet": f64;
        name "name": String;
        name_servers "nameServers": Vec<String>;
        number_of_record_sets "numberOfRecordSets": f64;
        registration_virtual_networks "registrationVirtualNetworks": Vec<SubResourceResponse>;
        resolution_virtual_networks "resolutionVirtualNetworks": Vec<SubResourceResponse>;
        signing_keys "signingKeys": Vec<SigningKeyResponse>;
        system_data "systemData": SystemDataResponse;
        tags "tags": rt::Map<String>;
        r#type "type": String;
        zone_type "zoneType": String;
    }
}
rt::function! { GetZone [] crate::azure_native::PACKAGE, "azure-native:dns:getZone" secret [] -> GetZoneResult }

/// `azure-native:dns:DelegationSignerInfoResponse`
pub enum DelegationSignerInfoResponse {}
rt::view! {
    /// A [`DelegationSignerInfoResponse`] that is known at deploy time.
    DelegationSignerInfoResponseView of DelegationSignerInfoResponse {
        digest_algorithm_type "digestAlgorithmType": i64;
        digest_value "digestValue": String;
        record "record": String;
    }
}

/// `azure-native:dns:SigningKeyResponse`
pub enum SigningKeyResponse {}
rt::view! {
    /// A [`SigningKeyResponse`] that is known at deploy time.
    SigningKeyResponseView of SigningKeyResponse {
        delegation_signer_info "delegationSignerInfo": Vec<DelegationSignerInfoResponse>;
        flags "flags": i64;
        key_tag "keyTag": i64;
        protocol "protocol": i64;
        public_key "publicKey": String;
        security_algorithm_type "securityAlgorithmType": i64;
    }
}

/// `azure-native:dns:SubResourceResponse`
pub enum SubResourceResponse {}
rt::view! {
    /// A [`SubResourceResponse`] that is known at deploy time.
    SubResourceResponseView of SubResourceResponse {
        id "id": String;
    }
}

/// `azure-native:dns:SystemDataResponse`
pub enum SystemDataResponse {}
rt::view! {
    /// A [`SystemDataResponse`] that is known at deploy time.
    SystemDataResponseView of SystemDataResponse {
        created_at "createdAt": String;
        created_by "createdBy": String;
        created_by_type "createdByType": String;
        last_modified_at "lastModifiedAt": String;
        last_modified_by "lastModifiedBy": String;
        last_modified_by_type "lastModifiedByType": String;
    }
}
