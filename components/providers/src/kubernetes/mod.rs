// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! The `kubernetes` provider.

pub mod apps;
pub mod batch;
pub mod core;
pub mod helm;
pub mod meta;
pub mod networking;
pub mod policy;
pub mod scheduling;
pub mod yaml;

use ::utils::binding as rt;

/// The provider at its pinned version, as `Untyped::new` takes it.
pub const PACKAGE: rt::Package =
    rt::Package::new("kubernetes", "4.34.2").with_schema(include_str!("../../schemas/kubernetes.json"));

rt::builder! {
    /// `pulumi:providers:kubernetes`
    Provider [] preset {} required {} optional {
        always_render "alwaysRender": rt::Input<bool>;
        cluster "cluster": rt::Input<String>;
        cluster_identifier "clusterIdentifier": rt::Input<String>;
        context "context": rt::Input<String>;
        delete_unreachable "deleteUnreachable": rt::Input<bool>;
        enable_config_map_mutable "enableConfigMapMutable": rt::Input<bool>;
        enable_patch_force "enablePatchForce": rt::Input<bool>;
        enable_secret_mutable "enableSecretMutable": rt::Input<bool>;
        enable_server_side_apply "enableServerSideApply": rt::Input<bool>;
        helm_release_settings "helmReleaseSettings": rt::Input<HelmReleaseSettings>;
        kube_client_settings "kubeClientSettings": rt::Input<KubeClientSettings>;
        kubeconfig "kubeconfig": rt::Input<String>;
        namespace "namespace": rt::Input<String>;
        render_yaml_to_directory "renderYamlToDirectory": rt::Input<String>;
        skip_update_unreachable "skipUpdateUnreachable": rt::Input<bool>;
        suppress_deprecation_warnings "suppressDeprecationWarnings": rt::Input<bool>;
        suppress_helm_hook_warnings "suppressHelmHookWarnings": rt::Input<bool>;
        upsert_existing_objects "upsertExistingObjects": rt::Input<bool>;
    }
}
rt::resource! {
    Provider [] crate::kubernetes::PACKAGE, "pulumi:providers:kubernetes" secret [] replace []
    /// The outputs of a [`Provider`].
    ProviderHandle {}
}

rt::builder! {
    /// `kubernetes:index:HelmReleaseSettings`
    HelmReleaseSettings [] preset {} required {} optional {
        driver "driver": rt::Input<String>;
        plugins_path "pluginsPath": rt::Input<String>;
        registry_config_path "registryConfigPath": rt::Input<String>;
        repository_cache "repositoryCache": rt::Input<String>;
        repository_config_path "repositoryConfigPath": rt::Input<String>;
    }
}
rt::object! { HelmReleaseSettings [] }

rt::builder! {
    /// `kubernetes:index:KubeClientSettings`
    KubeClientSettings [] preset {} required {} optional {
        burst "burst": rt::Input<i64>;
        qps "qps": rt::Input<f64>;
        timeout "timeout": rt::Input<i64>;
    }
}
rt::object! { KubeClientSettings [] }
