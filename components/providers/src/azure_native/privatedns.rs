// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `privatedns` of the `azure-native` provider.

use ::utils::binding as rt;

rt::missing! { private_zone_name resource_group_name }

rt::builder! {
    /// `azure-native:privatedns:PrivateZone`
    PrivateZone [_1 resource_group_name] preset {} required {
        resource_group_name "resourceGroupName": rt::Input<String> => PrivateZone<rt::Set>;
    } optional {
        location "location": rt::Input<String>;
        private_zone_name "privateZoneName": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    PrivateZone [_1] crate::azure_native::PACKAGE, "azure-native:privatedns:PrivateZone" secret [] replace []
    /// The outputs of a [`PrivateZone`].
    PrivateZoneHandle {
        azure_api_version "azureApiVersion": String;
        etag "etag": String;
        internal_id "internalId": String;
        location "location": String;
        max_number_of_record_sets "maxNumberOfRecordSets": f64;
        max_number_of_virtual_network_links "maxNumberOfVirtualNetworkLinks": f64;
        max_number_of_virtual_network_links_with_registration "maxNumberOfVirtualNetworkLinksWithRegistration": f64;
        name "name": String;
        number_of_record_sets "numberOfRecordSets": f64;
        number_of_virtual_network_links "numberOfVirtualNetworkLinks": f64;
        number_of_virtual_network_links_with_registration "numberOfVirtualNetworkLinksWithRegistration": f64;
        provisioning_state "provisioningState": String;
        system_data "systemData": SystemDataResponse;
        tags "tags": rt::Map<String>;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:privatedns:VirtualNetworkLink`
    VirtualNetworkLink [_1 private_zone_name, _2 resource_group_name] preset {} required {
        private_zone_name "privateZoneName": rt::Input<String> => VirtualNetworkLink<rt::Set, _2>;
        resource_group_name "resourceGroupName": rt::Input<String> => VirtualNetworkLink<_1, rt::Set>;
    } optional {
        location "location": rt::Input<String>;
        registration_enabled "registrationEnabled": rt::Input<bool>;
        resolution_policy<_W> "resolutionPolicy": rt::Fits<rt::OneOf<(String, ResolutionPolicy)>, _W>;
        tags "tags": rt::Input<rt::Map<String>>;
        virtual_network "virtualNetwork": rt::Input<SubResource>;
        virtual_network_link_name "virtualNetworkLinkName": rt::Input<String>;
    }
}
rt::resource! {
    VirtualNetworkLink [_1, _2] crate::azure_native::PACKAGE, "azure-native:privatedns:VirtualNetworkLink" secret [] replace []
    /// The outputs of a [`VirtualNetworkLink`].
    VirtualNetworkLinkHandle {
        azure_api_version "azureApiVersion": String;
        etag "etag": String;
        location "location": String;
        name "name": String;
        provisioning_state "provisioningState": String;
        registration_enabled "registrationEnabled": bool;
        resolution_policy "resolutionPolicy": String;
        system_data "systemData": SystemDataResponse;
        tags "tags": rt::Map<String>;
        r#type "type": String;
        virtual_network "virtualNetwork": SubResourceResponse;
        virtual_network_link_state "virtualNetworkLinkState": String;
    }
}

rt::enumeration! {
    /// `azure-native:privatedns:ResolutionPolicy`
    ResolutionPolicy: String {
        Default = "Default",
        NxDomainRedirect = "NxDomainRedirect",
    }
}

rt::builder! {
    /// `azure-native:privatedns:SubResource`
    SubResource [] preset {} required {} optional {
        id "id": rt::Input<String>;
    }
}
rt::object! { SubResource [] }

/// `azure-native:privatedns:SubResourceResponse`
pub enum SubResourceResponse {}
rt::view! {
    /// A [`SubResourceResponse`] that is known at deploy time.
    SubResourceResponseView of SubResourceResponse {
        id "id": String;
    }
}

/// `azure-native:privatedns:SystemDataResponse`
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
