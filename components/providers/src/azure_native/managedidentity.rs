// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `managedidentity` of the `azure-native` provider.

use ::utils::binding as rt;

rt::missing! { audiences issuer resource_group_name resource_name subject }

rt::builder! {
    /// `azure-native:managedidentity:FederatedIdentityCredential`
    FederatedIdentityCredential [_1 audiences, _2 issuer, _3 resource_group_name, _4 resource_name, _5 subject] preset {} required {
        audiences "audiences": rt::Input<Vec<String>> => FederatedIdentityCredential<rt::Set, _2, _3, _4, _5>;
        issuer "issuer": rt::Input<String> => FederatedIdentityCredential<_1, rt::Set, _3, _4, _5>;
        resource_group_name "resourceGroupName": rt::Input<String> => FederatedIdentityCredential<_1, _2, rt::Set, _4, _5>;
        resource_name "resourceName": rt::Input<String> => FederatedIdentityCredential<_1, _2, _3, rt::Set, _5>;
        subject "subject": rt::Input<String> => FederatedIdentityCredential<_1, _2, _3, _4, rt::Set>;
    } optional {
        federated_identity_credential_resource_name "federatedIdentityCredentialResourceName": rt::Input<String>;
    }
}
rt::resource! {
    FederatedIdentityCredential [_1, _2, _3, _4, _5] crate::azure_native::PACKAGE, "azure-native:managedidentity:FederatedIdentityCredential" secret [] replace []
    /// The outputs of a [`FederatedIdentityCredential`].
    FederatedIdentityCredentialHandle {
        audiences "audiences": Vec<String>;
        azure_api_version "azureApiVersion": String;
        issuer "issuer": String;
        name "name": String;
        subject "subject": String;
        system_data "systemData": SystemDataResponse;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:managedidentity:UserAssignedIdentity`
    UserAssignedIdentity [_1 resource_group_name] preset {} required {
        resource_group_name "resourceGroupName": rt::Input<String> => UserAssignedIdentity<rt::Set>;
    } optional {
        location "location": rt::Input<String>;
        resource_name "resourceName": rt::Input<String>;
        tags "tags": rt::Input<rt::Map<String>>;
    }
}
rt::resource! {
    UserAssignedIdentity [_1] crate::azure_native::PACKAGE, "azure-native:managedidentity:UserAssignedIdentity" secret [] replace []
    /// The outputs of a [`UserAssignedIdentity`].
    UserAssignedIdentityHandle {
        azure_api_version "azureApiVersion": String;
        client_id "clientId": String;
        location "location": String;
        name "name": String;
        principal_id "principalId": String;
        system_data "systemData": SystemDataResponse;
        tags "tags": rt::Map<String>;
        tenant_id "tenantId": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azure-native:managedidentity:getUserAssignedIdentity`
    GetUserAssignedIdentity [] preset {} required {} optional {
        resource_group_name "resourceGroupName": rt::Input<String>;
        resource_name "resourceName": rt::Input<String>;
    }
}
rt::view! {
    /// What [`GetUserAssignedIdentity`] returns.
    GetUserAssignedIdentityResult of GetUserAssignedIdentityResult {
        azure_api_version "azureApiVersion": String;
        client_id "clientId": String;
        id "id": String;
        location "location": String;
        name "name": String;
        principal_id "principalId": String;
        system_data "systemData": SystemDataResponse;
        tags "tags": rt::Map<String>;
        tenant_id "tenantId": String;
        r#type "type": String;
    }
}
rt::function! { GetUserAssignedIdentity [] crate::azure_native::PACKAGE, "azure-native:managedidentity:getUserAssignedIdentity" secret [] -> GetUserAssignedIdentityResult }

/// `azure-native:managedidentity:SystemDataResponse`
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
