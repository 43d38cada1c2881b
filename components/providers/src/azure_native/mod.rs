// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! The `azure-native` provider.

pub mod authorization;
pub mod containerregistry;
pub mod containerservice;
pub mod dbformysql;
pub mod keyvault;
pub mod managedidentity;
pub mod network;
pub mod privatedns;
pub mod resources;
pub mod storage;

use ::utils::binding as rt;

/// The provider at its pinned version, as `Untyped::new` takes it.
pub const PACKAGE: rt::Package =
    rt::Package::new("azure-native", "3.29.0").with_schema(include_str!("../../schemas/azure-native.json"));

rt::builder! {
    /// `pulumi:providers:azure-native`
    Provider [] preset {
        "environment" = "public";
    } required {} optional {
        auxiliary_tenant_ids "auxiliaryTenantIds": rt::Input<Vec<String>>;
        client_certificate_password "clientCertificatePassword" secret: rt::Input<String>;
        client_certificate_path "clientCertificatePath": rt::Input<String>;
        client_id "clientId" secret: rt::Input<String>;
        client_secret "clientSecret" secret: rt::Input<String>;
        disable_instance_discovery "disableInstanceDiscovery": rt::Input<bool>;
        disable_pulumi_partner_id "disablePulumiPartnerId": rt::Input<bool>;
        environment "environment": rt::Input<String>;
        location "location": rt::Input<String>;
        metadata_host "metadataHost": rt::Input<String>;
        msi_endpoint "msiEndpoint": rt::Input<String>;
        oidc_request_token "oidcRequestToken": rt::Input<String>;
        oidc_request_url "oidcRequestUrl": rt::Input<String>;
        oidc_token "oidcToken": rt::Input<String>;
        oidc_token_file_path "oidcTokenFilePath": rt::Input<String>;
        partner_id "partnerId": rt::Input<String>;
        subscription_id "subscriptionId": rt::Input<String>;
        tenant_id "tenantId": rt::Input<String>;
        use_default_azure_credential "useDefaultAzureCredential": rt::Input<bool>;
        use_msi "useMsi": rt::Input<bool>;
        use_oidc "useOidc": rt::Input<bool>;
    }
}
rt::resource! {
    Provider [] crate::azure_native::PACKAGE, "pulumi:providers:azure-native" secret [] replace []
    /// The outputs of a [`Provider`].
    ProviderHandle {}
}
