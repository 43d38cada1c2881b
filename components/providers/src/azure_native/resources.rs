// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `resources` of the `azure-native` provider.

use ::utils::binding as rt;

rt::builder! {
    /// `azure-native:resources:ResourceGroup`
    ResourceGroup [] preset {} required {} optional {
        location "location": rt::Input<String>;
        managed_by "managedBy": rt::Input<String>;
        resource_group_name "resourceGroupName": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    ResourceGroup [] crate::azure_native::PACKAGE, "azure-native:resources:ResourceGroup" secret [] replace []
    /// The outputs of a [`ResourceGroup`].
    ResourceGroupHandle {
        azure_api_version "azureApiVersion": String;
        location "location": String;
        managed_by "managedBy": String;
        name "name": String;
        properties "properties": ResourceGroupPropertiesResponse;
        tags "tags": rt::Map<String>;
        r#type "type": String;
    }
}

/// `azure-native:resources:ResourceGroupPropertiesResponse`
pub enum ResourceGroupPropertiesResponse {}
rt::view! {
    /// A [`ResourceGroupPropertiesResponse`] that is known at deploy time.
    ResourceGroupPropertiesResponseView of ResourceGroupPropertiesResponse {
        provisioning_state "provisioningState": String;
    }
}
