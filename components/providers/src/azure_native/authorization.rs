// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `authorization` of the `azure-native` provider.

use ::utils::binding as rt;

rt::missing! { principal_id role_definition_id scope }

rt::builder! {
    /// `azure-native:authorization:RoleAssignment`
    RoleAssignment [_1 principal_id, _2 role_definition_id, _3 scope] preset {
        "principalType" = "User";
    } required {
        principal_id "principalId": rt::Input<String> => RoleAssignment<rt::Set, _2, _3>;
        role_definition_id "roleDefinitionId": rt::Input<String> => RoleAssignment<_1, rt::Set, _3>;
        scope "scope": rt::Input<String> => RoleAssignment<_1, _2, rt::Set>;
    } optional {
        condition "condition": rt::Input<String>;
        condition_version "conditionVersion": rt::Input<String>;
        delegated_managed_identity_resource_id "delegatedManagedIdentityResourceId": rt::Input<String>;
        description "description": rt::Input<String>;
        principal_type<_W> "principalType": rt::Fits<rt::OneOf<(String, PrincipalType)>, _W>;
        role_assignment_name "roleAssignmentName": rt::Input<String>;
    }
}
rt::resource! {
    RoleAssignment [_1, _2, _3] crate::azure_native::PACKAGE, "azure-native:authorization:RoleAssignment" secret [] replace []
    /// The outputs of a [`RoleAssignment`].
    RoleAssignmentHandle {
        azure_api_version "azureApiVersion": String;
        condition "condition": String;
        condition_version "conditionVersion": String;
        created_by "createdBy": String;
        created_on "createdOn": String;
        delegated_managed_identity_resource_id "delegatedManagedIdentityResourceId": String;
        description "description": String;
        name "name": String;
        principal_id "principalId": String;
        principal_type "principalType": String;
        role_definition_id "roleDefinitionId": String;
        scope "scope": String;
        system_data "systemData": SystemDataResponse;
        r#type "type": String;
        updated_by "updatedBy": String;
        updated_on "updatedOn": String;
    }
}

rt::builder! {
    /// `azure-native:authorization:getClientConfig`
    GetClientConfig [] preset {} required {} optional {}
}
rt::view! {
    /// What [`GetClientConfig`] returns.
    GetClientConfigResult of GetClientConfigResult {
        client_id "clientId": String;
        object_id "objectId": String;
        subscription_id "subscriptionId": String;
        tenant_id "tenantId": String;
    }
}
rt::function! { GetClientConfig [] crate::azure_native::PACKAGE, "azure-native:authorization:getClientConfig" secret [] -> GetClientConfigResult }

rt::enumeration! {
    /// `azure-native:authorization:PrincipalType`
    PrincipalType: String {
        User = "User",
        Group = "Group",
        ServicePrincipal = "ServicePrincipal",
        ForeignGroup = "ForeignGroup",
        Device = "Device",
        AgentUser = "AgentUser",
        AgentServicePrincipal = "AgentServicePrincipal",
    }
}

/// `azure-native:authorization:SystemDataResponse`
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
