// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! The `azuread` provider.

use ::utils::binding as rt;

/// The provider at its pinned version, as `Untyped::new` takes it.
pub const PACKAGE: rt::Package =
    rt::Package::new("azuread", "6.11.1").with_schema(include_str!("../../schemas/azuread.json"));

rt::missing! { allowed_member_types client_id description display_name id name r#type resource_accesses resource_app_id service_principal_id }

rt::builder! {
    /// `azuread:index/application:Application`
    Application [_1 display_name] preset {} required {
        display_name "displayName": rt::Input<String> => Application<rt::Set>;
    } optional {
        api "api": rt::Input<ApplicationApi>;
        app_roles "appRoles": rt::Input<Vec<ApplicationAppRole>>;
        description "description": rt::Input<String>;
        device_only_auth_enabled "deviceOnlyAuthEnabled": rt::Input<bool>;
        fallback_public_client_enabled "fallbackPublicClientEnabled": rt::Input<bool>;
        feature_tags "featureTags": rt::Input<Vec<ApplicationFeatureTag>>;
        group_membership_claims "groupMembershipClaims": rt::Input<Vec<String>>;
        identifier_uris "identifierUris": rt::Input<Vec<String>>;
        logo_image "logoImage": rt::Input<String>;
        marketing_url "marketingUrl": rt::Input<String>;
        notes "notes": rt::Input<String>;
        oauth2_post_response_required "oauth2PostResponseRequired": rt::Input<bool>;
        optional_claims "optionalClaims": rt::Input<ApplicationOptionalClaims>;
        owners "owners": rt::Input<Vec<String>>;
        password "password": rt::Input<ApplicationPassword>;
        prevent_duplicate_names "preventDuplicateNames": rt::Input<bool>;
        privacy_statement_url "privacyStatementUrl": rt::Input<String>;
        public_client "publicClient": rt::Input<ApplicationPublicClient>;
        required_resource_accesses "requiredResourceAccesses": rt::Input<Vec<ApplicationRequiredResourceAccess>>;
        service_management_reference "serviceManagementReference": rt::Input<String>;
        sign_in_audience "signInAudience": rt::Input<String>;
        single_page_application "singlePageApplication": rt::Input<ApplicationSinglePageApplication>;
        support_url "supportUrl": rt::Input<String>;
        tags "tags": rt::Input<Vec<String>>;
        template_id "templateId": rt::Input<String>;
        terms_of_service_url "termsOfServiceUrl": rt::Input<String>;
        web "web": rt::Input<ApplicationWeb>;
    }
}
rt::resource! {
    Application [_1] crate::azuread::PACKAGE, "azuread:index/application:Application" secret [] replace []
    /// The outputs of a [`Application`].
    ApplicationHandle {
        api "api": ApplicationApi;
        app_role_ids "appRoleIds": rt::Map<String>;
        app_roles "appRoles": Vec<ApplicationAppRole>;
        client_id "clientId": String;
        description "description": String;
        device_only_auth_enabled "deviceOnlyAuthEnabled": bool;
        disabled_by_microsoft "disabledByMicrosoft": String;
        display_name "displayName": String;
        fallback_public_client_enabled "fallbackPublicClientEnabled": bool;
        feature_tags "featureTags": Vec<ApplicationFeatureTag>;
        group_membership_claims "groupMembershipClaims": Vec<String>;
        identifier_uris "identifierUris": Vec<String>;
        logo_image "logoImage": String;
        logo_url "logoUrl": String;
        marketing_url "marketingUrl": String;
        notes "notes": String;
        oauth2_permission_scope_ids "oauth2PermissionScopeIds": rt::Map<String>;
        oauth2_post_response_required "oauth2PostResponseRequired": bool;
        object_id "objectId": String;
        optional_claims "optionalClaims": ApplicationOptionalClaims;
        owners "owners": Vec<String>;
        password "password": ApplicationPassword;
        prevent_duplicate_names "preventDuplicateNames": bool;
        privacy_statement_url "privacyStatementUrl": String;
        public_client "publicClient": ApplicationPublicClient;
        publisher_domain "publisherDomain": String;
        required_resource_accesses "requiredResourceAccesses": Vec<ApplicationRequiredResourceAccess>;
        service_management_reference "serviceManagementReference": String;
        sign_in_audience "signInAudience": String;
        single_page_application "singlePageApplication": ApplicationSinglePageApplication;
        support_url "supportUrl": String;
        tags "tags": Vec<String>;
        template_id "templateId": String;
        terms_of_service_url "termsOfServiceUrl": String;
        web "web": ApplicationWeb;
    }
}

rt::builder! {
    /// `azuread:index/servicePrincipal:ServicePrincipal`
    ServicePrincipal [_1 client_id] preset {} required {
        client_id "clientId": rt::Input<String> => ServicePrincipal<rt::Set>;
    } optional {
        account_enabled "accountEnabled": rt::Input<bool>;
        alternative_names "alternativeNames": rt::Input<Vec<String>>;
        app_role_assignment_required "appRoleAssignmentRequired": rt::Input<bool>;
        description "description": rt::Input<String>;
        feature_tags "featureTags": rt::Input<Vec<ServicePrincipalFeatureTag>>;
        /// **Deprecated.**
        features "features": rt::Input<Vec<ServicePrincipalFeature>>;
        login_url "loginUrl": rt::Input<String>;
        notes "notes": rt::Input<String>;
        notification_email_addresses "notificationEmailAddresses": rt::Input<Vec<String>>;
        owners "owners": rt::Input<Vec<String>>;
        preferred_single_sign_on_mode "preferredSingleSignOnMode": rt::Input<String>;
        saml_single_sign_on "samlSingleSignOn": rt::Input<ServicePrincipalSamlSingleSignOn>;
        tags "tags": rt::Input<Vec<String>>;
        use_existing "useExisting": rt::Input<bool>;
    }
}
rt::resource! {
    ServicePrincipal [_1] crate::azuread::PACKAGE, "azuread:index/servicePrincipal:ServicePrincipal" secret [] replace []
    /// The outputs of a [`ServicePrincipal`].
    ServicePrincipalHandle {
        account_enabled "accountEnabled": bool;
        alternative_names "alternativeNames": Vec<String>;
        app_role_assignment_required "appRoleAssignmentRequired": bool;
        app_role_ids "appRoleIds": rt::Map<String>;
        app_roles "appRoles": Vec<ServicePrincipalAppRole>;
        application_tenant_id "applicationTenantId": String;
        client_id "clientId": String;
        description "description": String;
        display_name "displayName": String;
        feature_tags "featureTags": Vec<ServicePrincipalFeatureTag>;
        /// **Deprecated.**
        features "features": Vec<ServicePrincipalFeature>;
        homepage_url "homepageUrl": String;
        login_url "loginUrl": String;
        logout_url "logoutUrl": String;
        notes "notes": String;
        notification_email_addresses "notificationEmailAddresses": Vec<String>;
        oauth2_permission_scope_ids "oauth2PermissionScopeIds": rt::Map<String>;
        oauth2_permission_scopes "oauth2PermissionScopes": Vec<ServicePrincipalOauth2PermissionScope>;
        object_id "objectId": String;
        owners "owners": Vec<String>;
        preferred_single_sign_on_mode "preferredSingleSignOnMode": String;
        redirect_uris "redirectUris": Vec<String>;
        saml_metadata_url "samlMetadataUrl": String;
        saml_single_sign_on "samlSingleSignOn": ServicePrincipalSamlSingleSignOn;
        service_principal_names "servicePrincipalNames": Vec<String>;
        sign_in_audience "signInAudience": String;
        tags "tags": Vec<String>;
        r#type "type": String;
        use_existing "useExisting": bool;
    }
}

rt::builder! {
    /// `azuread:index/servicePrincipalPassword:ServicePrincipalPassword`
    ServicePrincipalPassword [_1 service_principal_id] preset {} required {
        service_principal_id "servicePrincipalId": rt::Input<String> => ServicePrincipalPassword<rt::Set>;
    } optional {
        display_name "displayName": rt::Input<String>;
        end_date "endDate": rt::Input<String>;
        /// **Deprecated.**
        end_date_relative "endDateRelative": rt::Input<String>;
        rotate_when_changed "rotateWhenChanged": rt::Input<rt::Map<String>>;
        start_date "startDate": rt::Input<String>;
    }
}
rt::resource! {
    ServicePrincipalPassword [_1] crate::azuread::PACKAGE, "azuread:index/servicePrincipalPassword:ServicePrincipalPassword" secret ["value"] replace []
    /// The outputs of a [`ServicePrincipalPassword`].
    ServicePrincipalPasswordHandle {
        display_name "displayName": String;
        end_date "endDate": String;
        /// **Deprecated.**
        end_date_relative "endDateRelative": String;
        key_id "keyId": String;
        rotate_when_changed "rotateWhenChanged": rt::Map<String>;
        service_principal_id "servicePrincipalId": String;
        start_date "startDate": String;
        value "value": String;
    }
}

rt::builder! {
    /// `pulumi:providers:azuread`
    Provider [] preset {} required {} optional {
        ado_pipeline_service_connection_id "adoPipelineServiceConnectionId": rt::Input<String>;
        client_certificate "clientCertificate": rt::Input<String>;
        client_certificate_password "clientCertificatePassword" secret: rt::Input<String>;
        client_certificate_path "clientCertificatePath": rt::Input<String>;
        client_id "clientId" secret: rt::Input<String>;
        client_id_file_path "clientIdFilePath": rt::Input<String>;
        client_secret "clientSecret" secret: rt::Input<String>;
        client_secret_file_path "clientSecretFilePath": rt::Input<String>;
        disable_terraform_partner_id "disableTerraformPartnerId": rt::Input<bool>;
        environment "environment": rt::Input<String>;
        metadata_host "metadataHost": rt::Input<String>;
        msi_endpoint "msiEndpoint": rt::Input<String>;
        oidc_request_token "oidcRequestToken": rt::Input<String>;
        oidc_request_url "oidcRequestUrl": rt::Input<String>;
        oidc_token "oidcToken": rt::Input<String>;
        oidc_token_file_path "oidcTokenFilePath": rt::Input<String>;
        partner_id "partnerId": rt::Input<String>;
        tenant_id "tenantId": rt::Input<String>;
        use_aks_workload_identity "useAksWorkloadIdentity": rt::Input<bool>;
        use_cli "useCli": rt::Input<bool>;
        use_msi "useMsi": rt::Input<bool>;
        use_oidc "useOidc": rt::Input<bool>;
    }
}
rt::resource! {
    Provider [] crate::azuread::PACKAGE, "pulumi:providers:azuread" secret ["clientCertificatePassword", "clientId", "clientSecret"] replace []
    /// The outputs of a [`Provider`].
    ProviderHandle {
        ado_pipeline_service_connection_id "adoPipelineServiceConnectionId": String;
        client_certificate "clientCertificate": String;
        client_certificate_password "clientCertificatePassword": String;
        client_certificate_path "clientCertificatePath": String;
        client_id "clientId": String;
        client_id_file_path "clientIdFilePath": String;
        client_secret "clientSecret": String;
        client_secret_file_path "clientSecretFilePath": String;
        environment "environment": String;
        metadata_host "metadataHost": String;
        msi_endpoint "msiEndpoint": String;
        oidc_request_token "oidcRequestToken": String;
        oidc_request_url "oidcRequestUrl": String;
        oidc_token "oidcToken": String;
        oidc_token_file_path "oidcTokenFilePath": String;
        partner_id "partnerId": String;
        tenant_id "tenantId": String;
    }
}

rt::builder! {
    /// `azuread:index/getClientConfig:getClientConfig`
    GetClientConfig [] preset {} required {} optional {}
}
rt::view! {
    /// What [`GetClientConfig`] returns.
    GetClientConfigResult of GetClientConfigResult {
        client_id "clientId": String;
        id "id": String;
        object_id "objectId": String;
        tenant_id "tenantId": String;
    }
}
rt::function! { GetClientConfig [] crate::azuread::PACKAGE, "azuread:index/getClientConfig:getClientConfig" secret [] -> GetClientConfigResult }

rt::builder! {
    /// `azuread:index/ApplicationApi:ApplicationApi`
    ApplicationApi [] preset {} required {} optional {
        known_client_applications "knownClientApplications": rt::Input<Vec<String>>;
        mapped_claims_enabled "mappedClaimsEnabled": rt::Input<bool>;
        oauth2_permission_scopes "oauth2PermissionScopes": rt::Input<Vec<ApplicationApiOauth2PermissionScope>>;
        requested_access_token_version "requestedAccessTokenVersion": rt::Input<i64>;
    }
}
rt::object! { ApplicationApi [] }
rt::view! {
    /// A [`ApplicationApi`] that is known at deploy time.
    ApplicationApiView of ApplicationApi {
        known_client_applications "knownClientApplications": Vec<String>;
        mapped_claims_enabled "mappedClaimsEnabled": bool;
        oauth2_permission_scopes "oauth2PermissionScopes": Vec<ApplicationApiOauth2PermissionScope>;
        requested_access_token_version "requestedAccessTokenVersion": i64;
    }
}

rt::builder! {
    /// `azuread:index/ApplicationApiOauth2PermissionScope:ApplicationApiOauth2PermissionScope`
    ApplicationApiOauth2PermissionScope [_1 id] preset {} required {
        id "id": rt::Input<String> => ApplicationApiOauth2PermissionScope<rt::Set>;
    } optional {
        admin_consent_description "adminConsentDescription": rt::Input<String>;
        admin_consent_display_name "adminConsentDisplayName": rt::Input<String>;
        enabled "enabled": rt::Input<bool>;
        r#type "type": rt::Input<String>;
        user_consent_description "userConsentDescription": rt::Input<String>;
        user_consent_display_name "userConsentDisplayName": rt::Input<String>;
        value "value": rt::Input<String>;
    }
}
rt::object! { ApplicationApiOauth2PermissionScope [_1] }
rt::view! {
    /// A [`ApplicationApiOauth2PermissionScope`] that is known at deploy time.
    ApplicationApiOauth2PermissionScopeView of ApplicationApiOauth2PermissionScope {
        admin_consent_description "adminConsentDescription": String;
        admin_consent_display_name "adminConsentDisplayName": String;
        enabled "enabled": bool;
        id "id": String;
        r#type "type": String;
        user_consent_description "userConsentDescription": String;
        user_consent_display_name "userConsentDisplayName": String;
        value "value": String;
    }
}

rt::builder! {
    /// `azuread:index/ApplicationAppRole:ApplicationAppRole`
    ApplicationAppRole [_1 allowed_member_types, _2 description, _3 display_name, _4 id] preset {} required {
        allowed_member_types "allowedMemberTypes": rt::Input<Vec<String>> => ApplicationAppRole<rt::Set, _2, _3, _4>;
        description "description": rt::Input<String> => ApplicationAppRole<_1, rt::Set, _3, _4>;
        display_name "displayName": rt::Input<String> => ApplicationAppRole<_1, _2, rt::Set, _4>;
        id "id": rt::Input<String> => ApplicationAppRole<_1, _2, _3, rt::Set>;
    } optional {
        enabled "enabled": rt::Input<bool>;
        value "value": rt::Input<String>;
    }
}
rt::object! { ApplicationAppRole [_1, _2, _3, _4] }
rt::view! {
    /// A [`ApplicationAppRole`] that is known at deploy time.
    ApplicationAppRoleView of ApplicationAppRole {
        allowed_member_types "allowedMemberTypes": Vec<String>;
        description "description": String;
        display_name "displayName": String;
        enabled "enabled": bool;
        id "id": String;
        value "value": String;
    }
}

rt::builder! {
    /// `azuread:index/ApplicationFeatureTag:ApplicationFeatureTag`
    ApplicationFeatureTag [] preset {} required {} optional {
        custom_single_sign_on "customSingleSignOn": rt::Input<bool>;
        enterprise "enterprise": rt::Input<bool>;
        gallery "gallery": rt::Input<bool>;
        hide "hide": rt::Input<bool>;
    }
}
rt::object! { ApplicationFeatureTag [] }
rt::view! {
    /// A [`ApplicationFeatureTag`] that is known at deploy time.
    ApplicationFeatureTagView of ApplicationFeatureTag {
        custom_single_sign_on "customSingleSignOn": bool;
        enterprise "enterprise": bool;
        gallery "gallery": bool;
        hide "hide": bool;
    }
}

rt::builder! {
    /// `azuread:index/ApplicationOptionalClaims:ApplicationOptionalClaims`
    ApplicationOptionalClaims [] preset {} required {} optional {
        access_tokens "accessTokens": rt::Input<Vec<ApplicationOptionalClaimsAccessToken>>;
        id_tokens "idTokens": rt::Input<Vec<ApplicationOptionalClaimsIdToken>>;
        saml2_tokens "saml2Tokens": rt::Input<Vec<ApplicationOptionalClaimsSaml2Token>>;
    }
}
rt::object! { ApplicationOptionalClaims [] }
rt::view! {
    /// A [`ApplicationOptionalClaims`] that is known at deploy time.
    ApplicationOptionalClaimsView of ApplicationOptionalClaims {
        access_tokens "accessTokens": Vec<ApplicationOptionalClaimsAccessToken>;
        id_tokens "idTokens": Vec<ApplicationOptionalClaimsIdToken>;
        saml2_tokens "saml2Tokens": Vec<ApplicationOptionalClaimsSaml2Token>;
    }
}

rt::builder! {
    /// `azuread:index/ApplicationOptionalClaimsAccessToken:ApplicationOptionalClaimsAccessToken`
    ApplicationOptionalClaimsAccessToken [_1 name] preset {} required {
        name "name": rt::Input<String> => ApplicationOptionalClaimsAccessToken<rt::Set>;
    } optional {
        additional_properties "additionalProperties": rt::Input<Vec<String>>;
        essential "essential": rt::Input<bool>;
        source "source": rt::Input<String>;
    }
}
rt::object! { ApplicationOptionalClaimsAccessToken [_1] }
rt::view! {
    /// A [`ApplicationOptionalClaimsAccessToken`] that is known at deploy time.
    ApplicationOptionalClaimsAccessTokenView of ApplicationOptionalClaimsAccessToken {
        additional_properties "additionalProperties": Vec<String>;
        essential "essential": bool;
        name "name": String;
        source "source": String;
    }
}

rt::builder! {
    /// `azuread:index/ApplicationOptionalClaimsIdToken:ApplicationOptionalClaimsIdToken`
    ApplicationOptionalClaimsIdToken [_1 name] preset {} required {
        name "name": rt::Input<String> => ApplicationOptionalClaimsIdToken<rt::Set>;
    } optional {
        additional_properties "additionalProperties": rt::Input<Vec<String>>;
        essential "essential": rt::Input<bool>;
        source "source": rt::Input<String>;
    }
}
rt::object! { ApplicationOptionalClaimsIdToken [_1] }
rt::view! {
    /// A [`ApplicationOptionalClaimsIdToken`] that is known at deploy time.
    ApplicationOptionalClaimsIdTokenView of ApplicationOptionalClaimsIdToken {
        additional_properties "additionalProperties": Vec<String>;
        essential "essential": bool;
        name "name": String;
        source "source": String;
    }
}

rt::builder! {
    /// `azuread:index/ApplicationOptionalClaimsSaml2Token:ApplicationOptionalClaimsSaml2Token`
    ApplicationOptionalClaimsSaml2Token [_1 name] preset {} required {
        name "name": rt::Input<String> => ApplicationOptionalClaimsSaml2Token<rt::Set>;
    } optional {
        additional_properties "additionalProperties": rt::Input<Vec<String>>;
        essential "essential": rt::Input<bool>;
        source "source": rt::Input<String>;
    }
}
rt::object! { ApplicationOptionalClaimsSaml2Token [_1] }
rt::view! {
    /// A [`ApplicationOptionalClaimsSaml2Token`] that is known at deploy time.
    ApplicationOptionalClaimsSaml2TokenView of ApplicationOptionalClaimsSaml2Token {
        additional_properties "additionalProperties": Vec<String>;
        essential "essential": bool;
        name "name": String;
        source "source": String;
    }
}

rt::builder! {
    /// `azuread:index/ApplicationPassword:ApplicationPassword`
    ApplicationPassword [_1 display_name] preset {} required {
        display_name "displayName": rt::Input<String> => ApplicationPassword<rt::Set>;
    } optional {
        end_date "endDate": rt::Input<String>;
        key_id "keyId": rt::Input<String>;
        start_date "startDate": rt::Input<String>;
        value "value": rt::Input<String>;
    }
}
rt::object! { ApplicationPassword [_1] }
rt::view! {
    /// A [`ApplicationPassword`] that is known at deploy time.
    ApplicationPasswordView of ApplicationPassword {
        display_name "displayName": String;
        end_date "endDate": String;
        key_id "keyId": String;
        start_date "startDate": String;
        value "value": String;
    }
}

rt::builder! {
    /// `azuread:index/ApplicationPublicClient:ApplicationPublicClient`
    ApplicationPublicClient [] preset {} required {} optional {
        redirect_uris "redirectUris": rt::Input<Vec<String>>;
    }
}
rt::object! { ApplicationPublicClient [] }
rt::view! {
    /// A [`ApplicationPublicClient`] that is known at deploy time.
    ApplicationPublicClientView of ApplicationPublicClient {
        redirect_uris "redirectUris": Vec<String>;
    }
}

rt::builder! {
    /// `azuread:index/ApplicationRequiredResourceAccess:ApplicationRequiredResourceAccess`
    ApplicationRequiredResourceAccess [_1 resource_accesses, _2 resource_app_id] preset {} required {
        resource_accesses "resourceAccesses": rt::Input<Vec<ApplicationRequiredResourceAccessResourceAccess>> => ApplicationRequiredResourceAccess<rt::Set, _2>;
        resource_app_id "resourceAppId": rt::Input<String> => ApplicationRequiredResourceAccess<_1, rt::Set>;
    } optional {}
}
rt::object! { ApplicationRequiredResourceAccess [_1, _2] }
rt::view! {
    /// A [`ApplicationRequiredResourceAccess`] that is known at deploy time.
    ApplicationRequiredResourceAccessView of ApplicationRequiredResourceAccess {
        resource_accesses "resourceAccesses": Vec<ApplicationRequiredResourceAccessResourceAccess>;
        resource_app_id "resourceAppId": String;
    }
}

rt::builder! {
    /// `azuread:index/ApplicationRequiredResourceAccessResourceAccess:ApplicationRequiredResourceAccessResourceAccess`
    ApplicationRequiredResourceAccessResourceAccess [_1 id, _2 r#type] preset {} required {
        id "id": rt::Input<String> => ApplicationRequiredResourceAccessResourceAccess<rt::Set, _2>;
        r#type "type": rt::Input<String> => ApplicationRequiredResourceAccessResourceAccess<_1, rt::Set>;
    } optional {}
}
rt::object! { ApplicationRequiredResourceAccessResourceAccess [_1, _2] }
rt::view! {
    /// A [`ApplicationRequiredResourceAccessResourceAccess`] that is known at deploy time.
    ApplicationRequiredResourceAccessResourceAccessView of ApplicationRequiredResourceAccessResourceAccess {
        id "id": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `azuread:index/ApplicationSinglePageApplication:ApplicationSinglePageApplication`
    ApplicationSinglePageApplication [] preset {} required {} optional {
        redirect_uris "redirectUris": rt::Input<Vec<String>>;
    }
}
rt::object! { ApplicationSinglePageApplication [] }
rt::view! {
    /// A [`ApplicationSinglePageApplication`] that is known at deploy time.
    ApplicationSinglePageApplicationView of ApplicationSinglePageApplication {
        redirect_uris "redirectUris": Vec<String>;
    }
}

rt::builder! {
    /// `azuread:index/ApplicationWeb:ApplicationWeb`
    ApplicationWeb [] preset {} required {} optional {
        homepage_url "homepageUrl": rt::Input<String>;
        implicit_grant "implicitGrant": rt::Input<ApplicationWebImplicitGrant>;
        logout_url "logoutUrl": rt::Input<String>;
        redirect_uris "redirectUris": rt::Input<Vec<String>>;
    }
}
rt::object! { ApplicationWeb [] }
rt::view! {
    /// A [`ApplicationWeb`] that is known at deploy time.
    ApplicationWebView of ApplicationWeb {
        homepage_url "homepageUrl": String;
        implicit_grant "implicitGrant": ApplicationWebImplicitGrant;
        logout_url "logoutUrl": String;
        redirect_uris "redirectUris": Vec<String>;
    }
}

rt::builder! {
    /// `azuread:index/ApplicationWebImplicitGrant:ApplicationWebImplicitGrant`
    ApplicationWebImplicitGrant [] preset {} required {} optional {
        access_token_issuance_enabled "accessTokenIssuanceEnabled": rt::Input<bool>;
        id_token_issuance_enabled "idTokenIssuanceEnabled": rt::Input<bool>;
    }
}
rt::object! { ApplicationWebImplicitGrant [] }
rt::view! {
    /// A [`ApplicationWebImplicitGrant`] that is known at deploy time.
    ApplicationWebImplicitGrantView of ApplicationWebImplicitGrant {
        access_token_issuance_enabled "accessTokenIssuanceEnabled": bool;
        id_token_issuance_enabled "idTokenIssuanceEnabled": bool;
    }
}

/// `azuread:index/ServicePrincipalAppRole:ServicePrincipalAppRole`
pub enum ServicePrincipalAppRole {}
rt::view! {
    /// A [`ServicePrincipalAppRole`] that is known at deploy time.
    ServicePrincipalAppRoleView of ServicePrincipalAppRole {
        allowed_member_types "allowedMemberTypes": Vec<String>;
        description "description": String;
        display_name "displayName": String;
        enabled "enabled": bool;
        id "id": String;
        value "value": String;
    }
}

rt::builder! {
    /// `azuread:index/ServicePrincipalFeature:ServicePrincipalFeature`
    ServicePrincipalFeature [] preset {} required {} optional {
        custom_single_sign_on_app "customSingleSignOnApp": rt::Input<bool>;
        enterprise_application "enterpriseApplication": rt::Input<bool>;
        gallery_application "galleryApplication": rt::Input<bool>;
        visible_to_users "visibleToUsers": rt::Input<bool>;
    }
}
rt::object! { ServicePrincipalFeature [] }
rt::view! {
    /// A [`ServicePrincipalFeature`] that is known at deploy time.
    ServicePrincipalFeatureView of ServicePrincipalFeature {
        custom_single_sign_on_app "customSingleSignOnApp": bool;
        enterprise_application "enterpriseApplication": bool;
        gallery_application "galleryApplication": bool;
        visible_to_users "visibleToUsers": bool;
    }
}

rt::builder! {
    /// `azuread:index/ServicePrincipalFeatureTag:ServicePrincipalFeatureTag`
    ServicePrincipalFeatureTag [] preset {} required {} optional {
        custom_single_sign_on "customSingleSignOn": rt::Input<bool>;
        enterprise "enterprise": rt::Input<bool>;
        gallery "gallery": rt::Input<bool>;
        hide "hide": rt::Input<bool>;
    }
}
rt::object! { ServicePrincipalFeatureTag [] }
rt::view! {
    /// A [`ServicePrincipalFeatureTag`] that is known at deploy time.
    ServicePrincipalFeatureTagView of ServicePrincipalFeatureTag {
        custom_single_sign_on "customSingleSignOn": bool;
        enterprise "enterprise": bool;
        gallery "gallery": bool;
        hide "hide": bool;
    }
}

/// `azuread:index/ServicePrincipalOauth2PermissionScope:ServicePrincipalOauth2PermissionScope`
pub enum ServicePrincipalOauth2PermissionScope {}
rt::view! {
    /// A [`ServicePrincipalOauth2PermissionScope`] that is known at deploy time.
    ServicePrincipalOauth2PermissionScopeView of ServicePrincipalOauth2PermissionScope {
        admin_consent_description "adminConsentDescription": String;
        admin_consent_display_name "adminConsentDisplayName": String;
        enabled "enabled": bool;
        id "id": String;
        r#type "type": String;
        user_consent_description "userConsentDescription": String;
        user_consent_display_name "userConsentDisplayName": String;
        value "value": String;
    }
}

rt::builder! {
    /// `azuread:index/ServicePrincipalSamlSingleSignOn:ServicePrincipalSamlSingleSignOn`
    ServicePrincipalSamlSingleSignOn [] preset {} required {} optional {
        relay_state "relayState": rt::Input<String>;
    }
}
rt::object! { ServicePrincipalSamlSingleSignOn [] }
rt::view! {
    /// A [`ServicePrincipalSamlSingleSignOn`] that is known at deploy time.
    ServicePrincipalSamlSingleSignOnView of ServicePrincipalSamlSingleSignOn {
        relay_state "relayState": String;
    }
}
