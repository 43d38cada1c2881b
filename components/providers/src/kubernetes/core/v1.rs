// @generated from the schemas beside `src`. Do not edit: run `cargo xtask bind`.

//! `core::v1` of the `kubernetes` provider.

use ::utils::binding as rt;

rt::missing! { action claim_name condition_type container_port containers device_path disk_name disk_uri driver endpoints field_path gateway image ip iqn key key_type kind lun max_skew monitors mount_path name node_selector_terms operator path pd_id pd_name pod_affinity_term pod_group port preference priority r#type registry repository resource resource_name restart_policy seconds secret_name secret_ref server share_name signer_name sources spec system target_portal topology_key value volume volume_id volume_name volume_path weight when_unsatisfiable }

rt::builder! {
    /// `kubernetes:core/v1:Namespace`
    Namespace [] preset {
        "apiVersion" = "v1";
        "kind" = "Namespace";
    } required {} optional {
        metadata "metadata": rt::Input<crate::kubernetes::meta::v1::ObjectMeta>;
        spec "spec": rt::Input<NamespaceSpec>;
    }
}
rt::resource! {
    Namespace [] crate::kubernetes::PACKAGE, "kubernetes:core/v1:Namespace" secret [] replace []
    /// The outputs of a [`Namespace`].
    NamespaceHandle {
        api_version "apiVersion": String;
        kind "kind": String;
        metadata "metadata": crate::kubernetes::meta::v1::ObjectMeta;
        spec "spec": NamespaceSpec;
        status "status": NamespaceStatus;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:Secret`
    Secret [] preset {
        "apiVersion" = "v1";
        "kind" = "Secret";
    } required {} optional {
        data "data" secret: rt::Input<rt::Map<String>>;
        immutable "immutable": rt::Input<bool>;
        metadata "metadata": rt::Input<crate::kubernetes::meta::v1::ObjectMeta>;
        string_data "stringData" secret: rt::Input<rt::Map<String>>;
        r#type "type": rt::Input<String>;
    }
}
rt::resource! {
    Secret [] crate::kubernetes::PACKAGE, "kubernetes:core/v1:Secret" secret ["data", "stringData"] replace []
    /// The outputs of a [`Secret`].
    SecretHandle {
        api_version "apiVersion": String;
        data "data": rt::Map<String>;
        immutable "immutable": bool;
        kind "kind": String;
        metadata "metadata": crate::kubernetes::meta::v1::ObjectMeta;
        string_data "stringData": rt::Map<String>;
        r#type "type": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:Service`
    Service [] preset {
        "apiVersion" = "v1";
        "kind" = "Service";
    } required {} optional {
        metadata "metadata": rt::Input<crate::kubernetes::meta::v1::ObjectMeta>;
        spec "spec": rt::Input<ServiceSpec>;
    }
}
rt::resource! {
    Service [] crate::kubernetes::PACKAGE, "kubernetes:core/v1:Service" secret [] replace []
    /// The outputs of a [`Service`].
    ServiceHandle {
        api_version "apiVersion": String;
        kind "kind": String;
        metadata "metadata": crate::kubernetes::meta::v1::ObjectMeta;
        spec "spec": ServiceSpec;
        status "status": ServiceStatus;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:AWSElasticBlockStoreVolumeSource`
    AWSElasticBlockStoreVolumeSource [_1 volume_id] preset {} required {
        volume_id "volumeID": rt::Input<String> => AWSElasticBlockStoreVolumeSource<rt::Set>;
    } optional {
        fs_type "fsType": rt::Input<String>;
        partition "partition": rt::Input<i64>;
        read_only "readOnly": rt::Input<bool>;
    }
}
rt::object! { AWSElasticBlockStoreVolumeSource [_1] }
rt::view! {
    /// A [`AWSElasticBlockStoreVolumeSource`] that is known at deploy time.
    AWSElasticBlockStoreVolumeSourceView of AWSElasticBlockStoreVolumeSource {
        fs_type "fsType": String;
        partition "partition": i64;
        read_only "readOnly": bool;
        volume_id "volumeID": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:Affinity`
    Affinity [] preset {} required {} optional {
        node_affinity "nodeAffinity": rt::Input<NodeAffinity>;
        pod_affinity "podAffinity": rt::Input<PodAffinity>;
        pod_anti_affinity "podAntiAffinity": rt::Input<PodAntiAffinity>;
    }
}
rt::object! { Affinity [] }
rt::view! {
    /// A [`Affinity`] that is known at deploy time.
    AffinityView of Affinity {
        node_affinity "nodeAffinity": NodeAffinity;
        pod_affinity "podAffinity": PodAffinity;
        pod_anti_affinity "podAntiAffinity": PodAntiAffinity;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:AppArmorProfile`
    AppArmorProfile [_1 r#type] preset {} required {
        r#type "type": rt::Input<String> => AppArmorProfile<rt::Set>;
    } optional {
        localhost_profile "localhostProfile": rt::Input<String>;
    }
}
rt::object! { AppArmorProfile [_1] }
rt::view! {
    /// A [`AppArmorProfile`] that is known at deploy time.
    AppArmorProfileView of AppArmorProfile {
        localhost_profile "localhostProfile": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:AzureDiskVolumeSource`
    AzureDiskVolumeSource [_1 disk_name, _2 disk_uri] preset {} required {
        disk_name "diskName": rt::Input<String> => AzureDiskVolumeSource<rt::Set, _2>;
        disk_uri "diskURI": rt::Input<String> => AzureDiskVolumeSource<_1, rt::Set>;
    } optional {
        caching_mode "cachingMode": rt::Input<String>;
        fs_type "fsType": rt::Input<String>;
        kind "kind": rt::Input<String>;
        read_only "readOnly": rt::Input<bool>;
    }
}
rt::object! { AzureDiskVolumeSource [_1, _2] }
rt::view! {
    /// A [`AzureDiskVolumeSource`] that is known at deploy time.
    AzureDiskVolumeSourceView of AzureDiskVolumeSource {
        caching_mode "cachingMode": String;
        disk_name "diskName": String;
        disk_uri "diskURI": String;
        fs_type "fsType": String;
        kind "kind": String;
        read_only "readOnly": bool;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:AzureFileVolumeSource`
    AzureFileVolumeSource [_1 secret_name, _2 share_name] preset {} required {
        secret_name "secretName": rt::Input<String> => AzureFileVolumeSource<rt::Set, _2>;
        share_name "shareName": rt::Input<String> => AzureFileVolumeSource<_1, rt::Set>;
    } optional {
        read_only "readOnly": rt::Input<bool>;
    }
}
rt::object! { AzureFileVolumeSource [_1, _2] }
rt::view! {
    /// A [`AzureFileVolumeSource`] that is known at deploy time.
    AzureFileVolumeSourceView of AzureFileVolumeSource {
        read_only "readOnly": bool;
        secret_name "secretName": String;
        share_name "shareName": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:CSIVolumeSource`
    CSIVolumeSource [_1 driver] preset {} required {
        driver "driver": rt::Input<String> => CSIVolumeSource<rt::Set>;
    } optional {
        fs_type "fsType": rt::Input<String>;
        node_publish_secret_ref "nodePublishSecretRef": rt::Input<LocalObjectReference>;
        read_only "readOnly": rt::Input<bool>;
        volume_attributes "volumeAttributes": rt::Input<rt::Map<String>>;
    }
}
rt::object! { CSIVolumeSource [_1] }
rt::view! {
    /// A [`CSIVolumeSource`] that is known at deploy time.
    CSIVolumeSourceView of CSIVolumeSource {
        driver "driver": String;
        fs_type "fsType": String;
        node_publish_secret_ref "nodePublishSecretRef": LocalObjectReference;
        read_only "readOnly": bool;
        volume_attributes "volumeAttributes": rt::Map<String>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:Capabilities`
    Capabilities [] preset {} required {} optional {
        add "add": rt::Input<Vec<String>>;
        drop "drop": rt::Input<Vec<String>>;
    }
}
rt::object! { Capabilities [] }
rt::view! {
    /// A [`Capabilities`] that is known at deploy time.
    CapabilitiesView of Capabilities {
        add "add": Vec<String>;
        drop "drop": Vec<String>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:CephFSVolumeSource`
    CephFSVolumeSource [_1 monitors] preset {} required {
        monitors "monitors": rt::Input<Vec<String>> => CephFSVolumeSource<rt::Set>;
    } optional {
        path "path": rt::Input<String>;
        read_only "readOnly": rt::Input<bool>;
        secret_file "secretFile": rt::Input<String>;
        secret_ref "secretRef": rt::Input<LocalObjectReference>;
        user "user": rt::Input<String>;
    }
}
rt::object! { CephFSVolumeSource [_1] }
rt::view! {
    /// A [`CephFSVolumeSource`] that is known at deploy time.
    CephFSVolumeSourceView of CephFSVolumeSource {
        monitors "monitors": Vec<String>;
        path "path": String;
        read_only "readOnly": bool;
        secret_file "secretFile": String;
        secret_ref "secretRef": LocalObjectReference;
        user "user": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:CinderVolumeSource`
    CinderVolumeSource [_1 volume_id] preset {} required {
        volume_id "volumeID": rt::Input<String> => CinderVolumeSource<rt::Set>;
    } optional {
        fs_type "fsType": rt::Input<String>;
        read_only "readOnly": rt::Input<bool>;
        secret_ref "secretRef": rt::Input<LocalObjectReference>;
    }
}
rt::object! { CinderVolumeSource [_1] }
rt::view! {
    /// A [`CinderVolumeSource`] that is known at deploy time.
    CinderVolumeSourceView of CinderVolumeSource {
        fs_type "fsType": String;
        read_only "readOnly": bool;
        secret_ref "secretRef": LocalObjectReference;
        volume_id "volumeID": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ClaimSource`
    ClaimSource [] preset {} required {} optional {
        resource_claim_name "resourceClaimName": rt::Input<String>;
        resource_claim_template_name "resourceClaimTemplateName": rt::Input<String>;
    }
}
rt::object! { ClaimSource [] }
rt::view! {
    /// A [`ClaimSource`] that is known at deploy time.
    ClaimSourceView of ClaimSource {
        resource_claim_name "resourceClaimName": String;
        resource_claim_template_name "resourceClaimTemplateName": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ClientIPConfig`
    ClientIPConfig [] preset {} required {} optional {
        timeout_seconds "timeoutSeconds": rt::Input<i64>;
    }
}
rt::object! { ClientIPConfig [] }
rt::view! {
    /// A [`ClientIPConfig`] that is known at deploy time.
    ClientIPConfigView of ClientIPConfig {
        timeout_seconds "timeoutSeconds": i64;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ClusterTrustBundleProjection`
    ClusterTrustBundleProjection [_1 path] preset {} required {
        path "path": rt::Input<String> => ClusterTrustBundleProjection<rt::Set>;
    } optional {
        label_selector "labelSelector": rt::Input<crate::kubernetes::meta::v1::LabelSelector>;
        name "name": rt::Input<String>;
        optional "optional": rt::Input<bool>;
        signer_name "signerName": rt::Input<String>;
        user "user": rt::Input<i64>;
    }
}
rt::object! { ClusterTrustBundleProjection [_1] }
rt::view! {
    /// A [`ClusterTrustBundleProjection`] that is known at deploy time.
    ClusterTrustBundleProjectionView of ClusterTrustBundleProjection {
        label_selector "labelSelector": crate::kubernetes::meta::v1::LabelSelector;
        name "name": String;
        optional "optional": bool;
        path "path": String;
        signer_name "signerName": String;
        user "user": i64;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ConfigMapEnvSource`
    ConfigMapEnvSource [] preset {} required {} optional {
        name "name": rt::Input<String>;
        optional "optional": rt::Input<bool>;
    }
}
rt::object! { ConfigMapEnvSource [] }
rt::view! {
    /// A [`ConfigMapEnvSource`] that is known at deploy time.
    ConfigMapEnvSourceView of ConfigMapEnvSource {
        name "name": String;
        optional "optional": bool;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ConfigMapKeySelector`
    ConfigMapKeySelector [_1 key] preset {} required {
        key "key": rt::Input<String> => ConfigMapKeySelector<rt::Set>;
    } optional {
        name "name": rt::Input<String>;
        optional "optional": rt::Input<bool>;
    }
}
rt::object! { ConfigMapKeySelector [_1] }
rt::view! {
    /// A [`ConfigMapKeySelector`] that is known at deploy time.
    ConfigMapKeySelectorView of ConfigMapKeySelector {
        key "key": String;
        name "name": String;
        optional "optional": bool;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ConfigMapProjection`
    ConfigMapProjection [] preset {} required {} optional {
        items "items": rt::Input<Vec<KeyToPath>>;
        name "name": rt::Input<String>;
        optional "optional": rt::Input<bool>;
    }
}
rt::object! { ConfigMapProjection [] }
rt::view! {
    /// A [`ConfigMapProjection`] that is known at deploy time.
    ConfigMapProjectionView of ConfigMapProjection {
        items "items": Vec<KeyToPath>;
        name "name": String;
        optional "optional": bool;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ConfigMapVolumeSource`
    ConfigMapVolumeSource [] preset {} required {} optional {
        default_mode "defaultMode": rt::Input<i64>;
        default_user "defaultUser": rt::Input<i64>;
        items "items": rt::Input<Vec<KeyToPath>>;
        name "name": rt::Input<String>;
        optional "optional": rt::Input<bool>;
    }
}
rt::object! { ConfigMapVolumeSource [] }
rt::view! {
    /// A [`ConfigMapVolumeSource`] that is known at deploy time.
    ConfigMapVolumeSourceView of ConfigMapVolumeSource {
        default_mode "defaultMode": i64;
        default_user "defaultUser": i64;
        items "items": Vec<KeyToPath>;
        name "name": String;
        optional "optional": bool;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:Container`
    Container [_1 name] preset {} required {
        name "name": rt::Input<String> => Container<rt::Set>;
    } optional {
        args "args": rt::Input<Vec<String>>;
        command "command": rt::Input<Vec<String>>;
        env "env": rt::Input<Vec<EnvVar>>;
        env_from "envFrom": rt::Input<Vec<EnvFromSource>>;
        image "image": rt::Input<String>;
        image_pull_policy "imagePullPolicy": rt::Input<String>;
        lifecycle "lifecycle": rt::Input<Lifecycle>;
        liveness_probe "livenessProbe": rt::Input<Probe>;
        ports "ports": rt::Input<Vec<ContainerPort>>;
        readiness_probe "readinessProbe": rt::Input<Probe>;
        resize_policy "resizePolicy": rt::Input<Vec<ContainerResizePolicy>>;
        resources "resources": rt::Input<ResourceRequirements>;
        restart_policy "restartPolicy": rt::Input<String>;
        restart_policy_rules "restartPolicyRules": rt::Input<Vec<ContainerRestartRule>>;
        security_context "securityContext": rt::Input<SecurityContext>;
        startup_probe "startupProbe": rt::Input<Probe>;
        stdin "stdin": rt::Input<bool>;
        stdin_once "stdinOnce": rt::Input<bool>;
        termination_message_path "terminationMessagePath": rt::Input<String>;
        termination_message_policy "terminationMessagePolicy": rt::Input<String>;
        tty "tty": rt::Input<bool>;
        volume_devices "volumeDevices": rt::Input<Vec<VolumeDevice>>;
        volume_mounts "volumeMounts": rt::Input<Vec<VolumeMount>>;
        working_dir "workingDir": rt::Input<String>;
    }
}
rt::object! { Container [_1] }
rt::view! {
    /// A [`Container`] that is known at deploy time.
    ContainerView of Container {
        args "args": Vec<String>;
        command "command": Vec<String>;
        env "env": Vec<EnvVar>;
        env_from "envFrom": Vec<EnvFromSource>;
        image "image": String;
        image_pull_policy "imagePullPolicy": String;
        lifecycle "lifecycle": Lifecycle;
        liveness_probe "livenessProbe": Probe;
        name "name": String;
        ports "ports": Vec<ContainerPort>;
        readiness_probe "readinessProbe": Probe;
        resize_policy "resizePolicy": Vec<ContainerResizePolicy>;
        resources "resources": ResourceRequirements;
        restart_policy "restartPolicy": String;
        restart_policy_rules "restartPolicyRules": Vec<ContainerRestartRule>;
        security_context "securityContext": SecurityContext;
        startup_probe "startupProbe": Probe;
        stdin "stdin": bool;
        stdin_once "stdinOnce": bool;
        termination_message_path "terminationMessagePath": String;
        termination_message_policy "terminationMessagePolicy": String;
        tty "tty": bool;
        volume_devices "volumeDevices": Vec<VolumeDevice>;
        volume_mounts "volumeMounts": Vec<VolumeMount>;
        working_dir "workingDir": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ContainerPort`
    ContainerPort [_1 container_port] preset {} required {
        container_port "containerPort": rt::Input<i64> => ContainerPort<rt::Set>;
    } optional {
        host_ip "hostIP": rt::Input<String>;
        host_port "hostPort": rt::Input<i64>;
        name "name": rt::Input<String>;
        protocol "protocol": rt::Input<String>;
    }
}
rt::object! { ContainerPort [_1] }
rt::view! {
    /// A [`ContainerPort`] that is known at deploy time.
    ContainerPortView of ContainerPort {
        container_port "containerPort": i64;
        host_ip "hostIP": String;
        host_port "hostPort": i64;
        name "name": String;
        protocol "protocol": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ContainerResizePolicy`
    ContainerResizePolicy [_1 resource_name, _2 restart_policy] preset {} required {
        resource_name "resourceName": rt::Input<String> => ContainerResizePolicy<rt::Set, _2>;
        restart_policy "restartPolicy": rt::Input<String> => ContainerResizePolicy<_1, rt::Set>;
    } optional {}
}
rt::object! { ContainerResizePolicy [_1, _2] }
rt::view! {
    /// A [`ContainerResizePolicy`] that is known at deploy time.
    ContainerResizePolicyView of ContainerResizePolicy {
        resource_name "resourceName": String;
        restart_policy "restartPolicy": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ContainerRestartRule`
    ContainerRestartRule [_1 action] preset {} required {
        action "action": rt::Input<String> => ContainerRestartRule<rt::Set>;
    } optional {
        exit_codes "exitCodes": rt::Input<ContainerRestartRuleOnExitCodes>;
    }
}
rt::object! { ContainerRestartRule [_1] }
rt::view! {
    /// A [`ContainerRestartRule`] that is known at deploy time.
    ContainerRestartRuleView of ContainerRestartRule {
        action "action": String;
        exit_codes "exitCodes": ContainerRestartRuleOnExitCodes;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ContainerRestartRuleOnExitCodes`
    ContainerRestartRuleOnExitCodes [_1 operator] preset {} required {
        operator "operator": rt::Input<String> => ContainerRestartRuleOnExitCodes<rt::Set>;
    } optional {
        values "values": rt::Input<Vec<i64>>;
    }
}
rt::object! { ContainerRestartRuleOnExitCodes [_1] }
rt::view! {
    /// A [`ContainerRestartRuleOnExitCodes`] that is known at deploy time.
    ContainerRestartRuleOnExitCodesView of ContainerRestartRuleOnExitCodes {
        operator "operator": String;
        values "values": Vec<i64>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:DownwardAPIProjection`
    DownwardAPIProjection [] preset {} required {} optional {
        items "items": rt::Input<Vec<DownwardAPIVolumeFile>>;
    }
}
rt::object! { DownwardAPIProjection [] }
rt::view! {
    /// A [`DownwardAPIProjection`] that is known at deploy time.
    DownwardAPIProjectionView of DownwardAPIProjection {
        items "items": Vec<DownwardAPIVolumeFile>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:DownwardAPIVolumeFile`
    DownwardAPIVolumeFile [_1 path] preset {} required {
        path "path": rt::Input<String> => DownwardAPIVolumeFile<rt::Set>;
    } optional {
        field_ref "fieldRef": rt::Input<ObjectFieldSelector>;
        mode "mode": rt::Input<i64>;
        resource_field_ref "resourceFieldRef": rt::Input<ResourceFieldSelector>;
        user "user": rt::Input<i64>;
    }
}
rt::object! { DownwardAPIVolumeFile [_1] }
rt::view! {
    /// A [`DownwardAPIVolumeFile`] that is known at deploy time.
    DownwardAPIVolumeFileView of DownwardAPIVolumeFile {
        field_ref "fieldRef": ObjectFieldSelector;
        mode "mode": i64;
        path "path": String;
        resource_field_ref "resourceFieldRef": ResourceFieldSelector;
        user "user": i64;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:DownwardAPIVolumeSource`
    DownwardAPIVolumeSource [] preset {} required {} optional {
        default_mode "defaultMode": rt::Input<i64>;
        default_user "defaultUser": rt::Input<i64>;
        items "items": rt::Input<Vec<DownwardAPIVolumeFile>>;
    }
}
rt::object! { DownwardAPIVolumeSource [] }
rt::view! {
    /// A [`DownwardAPIVolumeSource`] that is known at deploy time.
    DownwardAPIVolumeSourceView of DownwardAPIVolumeSource {
        default_mode "defaultMode": i64;
        default_user "defaultUser": i64;
        items "items": Vec<DownwardAPIVolumeFile>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:EmptyDirVolumeSource`
    EmptyDirVolumeSource [] preset {} required {} optional {
        medium "medium": rt::Input<String>;
        mode "mode": rt::Input<i64>;
        size_limit "sizeLimit": rt::Input<String>;
    }
}
rt::object! { EmptyDirVolumeSource [] }
rt::view! {
    /// A [`EmptyDirVolumeSource`] that is known at deploy time.
    EmptyDirVolumeSourceView of EmptyDirVolumeSource {
        medium "medium": String;
        mode "mode": i64;
        size_limit "sizeLimit": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:EnvFromSource`
    EnvFromSource [] preset {} required {} optional {
        config_map_ref "configMapRef": rt::Input<ConfigMapEnvSource>;
        prefix "prefix": rt::Input<String>;
        secret_ref "secretRef": rt::Input<SecretEnvSource>;
    }
}
rt::object! { EnvFromSource [] }
rt::view! {
    /// A [`EnvFromSource`] that is known at deploy time.
    EnvFromSourceView of EnvFromSource {
        config_map_ref "configMapRef": ConfigMapEnvSource;
        prefix "prefix": String;
        secret_ref "secretRef": SecretEnvSource;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:EnvVar`
    EnvVar [_1 name] preset {} required {
        name "name": rt::Input<String> => EnvVar<rt::Set>;
    } optional {
        value "value": rt::Input<String>;
        value_from "valueFrom": rt::Input<EnvVarSource>;
    }
}
rt::object! { EnvVar [_1] }
rt::view! {
    /// A [`EnvVar`] that is known at deploy time.
    EnvVarView of EnvVar {
        name "name": String;
        value "value": String;
        value_from "valueFrom": EnvVarSource;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:EnvVarSource`
    EnvVarSource [] preset {} required {} optional {
        config_map_key_ref "configMapKeyRef": rt::Input<ConfigMapKeySelector>;
        field_ref "fieldRef": rt::Input<ObjectFieldSelector>;
        file_key_ref "fileKeyRef": rt::Input<FileKeySelector>;
        resource_field_ref "resourceFieldRef": rt::Input<ResourceFieldSelector>;
        secret_key_ref "secretKeyRef": rt::Input<SecretKeySelector>;
    }
}
rt::object! { EnvVarSource [] }
rt::view! {
    /// A [`EnvVarSource`] that is known at deploy time.
    EnvVarSourceView of EnvVarSource {
        config_map_key_ref "configMapKeyRef": ConfigMapKeySelector;
        field_ref "fieldRef": ObjectFieldSelector;
        file_key_ref "fileKeyRef": FileKeySelector;
        resource_field_ref "resourceFieldRef": ResourceFieldSelector;
        secret_key_ref "secretKeyRef": SecretKeySelector;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:EphemeralContainer`
    EphemeralContainer [_1 name] preset {} required {
        name "name": rt::Input<String> => EphemeralContainer<rt::Set>;
    } optional {
        args "args": rt::Input<Vec<String>>;
        command "command": rt::Input<Vec<String>>;
        env "env": rt::Input<Vec<EnvVar>>;
        env_from "envFrom": rt::Input<Vec<EnvFromSource>>;
        image "image": rt::Input<String>;
        image_pull_policy "imagePullPolicy": rt::Input<String>;
        lifecycle "lifecycle": rt::Input<Lifecycle>;
        liveness_probe "livenessProbe": rt::Input<Probe>;
        ports "ports": rt::Input<Vec<ContainerPort>>;
        readiness_probe "readinessProbe": rt::Input<Probe>;
        resize_policy "resizePolicy": rt::Input<Vec<ContainerResizePolicy>>;
        resources "resources": rt::Input<ResourceRequirements>;
        restart_policy "restartPolicy": rt::Input<String>;
        restart_policy_rules "restartPolicyRules": rt::Input<Vec<ContainerRestartRule>>;
        security_context "securityContext": rt::Input<SecurityContext>;
        startup_probe "startupProbe": rt::Input<Probe>;
        stdin "stdin": rt::Input<bool>;
        stdin_once "stdinOnce": rt::Input<bool>;
        target_container_name "targetContainerName": rt::Input<String>;
        termination_message_path "terminationMessagePath": rt::Input<String>;
        termination_message_policy "terminationMessagePolicy": rt::Input<String>;
        tty "tty": rt::Input<bool>;
        volume_devices "volumeDevices": rt::Input<Vec<VolumeDevice>>;
        volume_mounts "volumeMounts": rt::Input<Vec<VolumeMount>>;
        working_dir "workingDir": rt::Input<String>;
    }
}
rt::object! { EphemeralContainer [_1] }
rt::view! {
    /// A [`EphemeralContainer`] that is known at deploy time.
    EphemeralContainerView of EphemeralContainer {
        args "args": Vec<String>;
        command "command": Vec<String>;
        env "env": Vec<EnvVar>;
        env_from "envFrom": Vec<EnvFromSource>;
        image "image": String;
        image_pull_policy "imagePullPolicy": String;
        lifecycle "lifecycle": Lifecycle;
        liveness_probe "livenessProbe": Probe;
        name "name": String;
        ports "ports": Vec<ContainerPort>;
        readiness_probe "readinessProbe": Probe;
        resize_policy "resizePolicy": Vec<ContainerResizePolicy>;
        resources "resources": ResourceRequirements;
        restart_policy "restartPolicy": String;
        restart_policy_rules "restartPolicyRules": Vec<ContainerRestartRule>;
        security_context "securityContext": SecurityContext;
        startup_probe "startupProbe": Probe;
        stdin "stdin": bool;
        stdin_once "stdinOnce": bool;
        target_container_name "targetContainerName": String;
        termination_message_path "terminationMessagePath": String;
        termination_message_policy "terminationMessagePolicy": String;
        tty "tty": bool;
        volume_devices "volumeDevices": Vec<VolumeDevice>;
        volume_mounts "volumeMounts": Vec<VolumeMount>;
        working_dir "workingDir": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:EphemeralVolumeSource`
    EphemeralVolumeSource [] preset {} required {} optional {
        read_only "readOnly": rt::Input<bool>;
        volume_claim_template "volumeClaimTemplate": rt::Input<PersistentVolumeClaimTemplate>;
    }
}
rt::object! { EphemeralVolumeSource [] }
rt::view! {
    /// A [`EphemeralVolumeSource`] that is known at deploy time.
    EphemeralVolumeSourceView of EphemeralVolumeSource {
        read_only "readOnly": bool;
        volume_claim_template "volumeClaimTemplate": PersistentVolumeClaimTemplate;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:EvictionResponder`
    EvictionResponder [_1 name, _2 priority] preset {} required {
        name "name": rt::Input<String> => EvictionResponder<rt::Set, _2>;
        priority "priority": rt::Input<i64> => EvictionResponder<_1, rt::Set>;
    } optional {}
}
rt::object! { EvictionResponder [_1, _2] }
rt::view! {
    /// A [`EvictionResponder`] that is known at deploy time.
    EvictionResponderView of EvictionResponder {
        name "name": String;
        priority "priority": i64;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ExecAction`
    ExecAction [] preset {} required {} optional {
        command "command": rt::Input<Vec<String>>;
    }
}
rt::object! { ExecAction [] }
rt::view! {
    /// A [`ExecAction`] that is known at deploy time.
    ExecActionView of ExecAction {
        command "command": Vec<String>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:FCVolumeSource`
    FCVolumeSource [] preset {} required {} optional {
        fs_type "fsType": rt::Input<String>;
        lun "lun": rt::Input<i64>;
        read_only "readOnly": rt::Input<bool>;
        target_wwns "targetWWNs": rt::Input<Vec<String>>;
        wwids "wwids": rt::Input<Vec<String>>;
    }
}
rt::object! { FCVolumeSource [] }
rt::view! {
    /// A [`FCVolumeSource`] that is known at deploy time.
    FCVolumeSourceView of FCVolumeSource {
        fs_type "fsType": String;
        lun "lun": i64;
        read_only "readOnly": bool;
        target_wwns "targetWWNs": Vec<String>;
        wwids "wwids": Vec<String>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:FileKeySelector`
    FileKeySelector [_1 key, _2 path, _3 volume_name] preset {} required {
        key "key": rt::Input<String> => FileKeySelector<rt::Set, _2, _3>;
        path "path": rt::Input<String> => FileKeySelector<_1, rt::Set, _3>;
        volume_name "volumeName": rt::Input<String> => FileKeySelector<_1, _2, rt::Set>;
    } optional {
        optional "optional": rt::Input<bool>;
    }
}
rt::object! { FileKeySelector [_1, _2, _3] }
rt::view! {
    /// A [`FileKeySelector`] that is known at deploy time.
    FileKeySelectorView of FileKeySelector {
        key "key": String;
        optional "optional": bool;
        path "path": String;
        volume_name "volumeName": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:FlexVolumeSource`
    FlexVolumeSource [_1 driver] preset {} required {
        driver "driver": rt::Input<String> => FlexVolumeSource<rt::Set>;
    } optional {
        fs_type "fsType": rt::Input<String>;
        options "options": rt::Input<rt::Map<String>>;
        read_only "readOnly": rt::Input<bool>;
        secret_ref "secretRef": rt::Input<LocalObjectReference>;
    }
}
rt::object! { FlexVolumeSource [_1] }
rt::view! {
    /// A [`FlexVolumeSource`] that is known at deploy time.
    FlexVolumeSourceView of FlexVolumeSource {
        driver "driver": String;
        fs_type "fsType": String;
        options "options": rt::Map<String>;
        read_only "readOnly": bool;
        secret_ref "secretRef": LocalObjectReference;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:FlockerVolumeSource`
    FlockerVolumeSource [] preset {} required {} optional {
        dataset_name "datasetName": rt::Input<String>;
        dataset_uuid "datasetUUID": rt::Input<String>;
    }
}
rt::object! { FlockerVolumeSource [] }
rt::view! {
    /// A [`FlockerVolumeSource`] that is known at deploy time.
    FlockerVolumeSourceView of FlockerVolumeSource {
        dataset_name "datasetName": String;
        dataset_uuid "datasetUUID": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:GCEPersistentDiskVolumeSource`
    GCEPersistentDiskVolumeSource [_1 pd_name] preset {} required {
        pd_name "pdName": rt::Input<String> => GCEPersistentDiskVolumeSource<rt::Set>;
    } optional {
        fs_type "fsType": rt::Input<String>;
        partition "partition": rt::Input<i64>;
        read_only "readOnly": rt::Input<bool>;
    }
}
rt::object! { GCEPersistentDiskVolumeSource [_1] }
rt::view! {
    /// A [`GCEPersistentDiskVolumeSource`] that is known at deploy time.
    GCEPersistentDiskVolumeSourceView of GCEPersistentDiskVolumeSource {
        fs_type "fsType": String;
        partition "partition": i64;
        pd_name "pdName": String;
        read_only "readOnly": bool;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:GRPCAction`
    GRPCAction [_1 port] preset {} required {
        port "port": rt::Input<i64> => GRPCAction<rt::Set>;
    } optional {
        mode "mode": rt::Input<String>;
        service "service": rt::Input<String>;
    }
}
rt::object! { GRPCAction [_1] }
rt::view! {
    /// A [`GRPCAction`] that is known at deploy time.
    GRPCActionView of GRPCAction {
        mode "mode": String;
        port "port": i64;
        service "service": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:GitRepoVolumeSource`
    GitRepoVolumeSource [_1 repository] preset {} required {
        repository "repository": rt::Input<String> => GitRepoVolumeSource<rt::Set>;
    } optional {
        directory "directory": rt::Input<String>;
        revision "revision": rt::Input<String>;
    }
}
rt::object! { GitRepoVolumeSource [_1] }
rt::view! {
    /// A [`GitRepoVolumeSource`] that is known at deploy time.
    GitRepoVolumeSourceView of GitRepoVolumeSource {
        directory "directory": String;
        repository "repository": String;
        revision "revision": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:GlusterfsVolumeSource`
    GlusterfsVolumeSource [_1 endpoints, _2 path] preset {} required {
        endpoints "endpoints": rt::Input<String> => GlusterfsVolumeSource<rt::Set, _2>;
        path "path": rt::Input<String> => GlusterfsVolumeSource<_1, rt::Set>;
    } optional {
        read_only "readOnly": rt::Input<bool>;
    }
}
rt::object! { GlusterfsVolumeSource [_1, _2] }
rt::view! {
    /// A [`GlusterfsVolumeSource`] that is known at deploy time.
    GlusterfsVolumeSourceView of GlusterfsVolumeSource {
        endpoints "endpoints": String;
        path "path": String;
        read_only "readOnly": bool;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:HTTPGetAction`
    HTTPGetAction [_1 port] preset {} required {
        port<_W> "port": rt::Fits<rt::OneOf<(i64, String)>, _W> => HTTPGetAction<rt::Set>;
    } optional {
        host "host": rt::Input<String>;
        http_headers "httpHeaders": rt::Input<Vec<HTTPHeader>>;
        path "path": rt::Input<String>;
        protocol "protocol": rt::Input<String>;
        scheme "scheme": rt::Input<String>;
    }
}
rt::object! { HTTPGetAction [_1] }
rt::view! {
    /// A [`HTTPGetAction`] that is known at deploy time.
    HTTPGetActionView of HTTPGetAction {
        host "host": String;
        http_headers "httpHeaders": Vec<HTTPHeader>;
        path "path": String;
        port "port": rt::OneOf<(i64, String)>;
        protocol "protocol": String;
        scheme "scheme": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:HTTPHeader`
    HTTPHeader [_1 name, _2 value] preset {} required {
        name "name": rt::Input<String> => HTTPHeader<rt::Set, _2>;
        value "value": rt::Input<String> => HTTPHeader<_1, rt::Set>;
    } optional {}
}
rt::object! { HTTPHeader [_1, _2] }
rt::view! {
    /// A [`HTTPHeader`] that is known at deploy time.
    HTTPHeaderView of HTTPHeader {
        name "name": String;
        value "value": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:HostAlias`
    HostAlias [_1 ip] preset {} required {
        ip "ip": rt::Input<String> => HostAlias<rt::Set>;
    } optional {
        hostnames "hostnames": rt::Input<Vec<String>>;
    }
}
rt::object! { HostAlias [_1] }
rt::view! {
    /// A [`HostAlias`] that is known at deploy time.
    HostAliasView of HostAlias {
        hostnames "hostnames": Vec<String>;
        ip "ip": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:HostPathVolumeSource`
    HostPathVolumeSource [_1 path] preset {} required {
        path "path": rt::Input<String> => HostPathVolumeSource<rt::Set>;
    } optional {
        r#type "type": rt::Input<String>;
    }
}
rt::object! { HostPathVolumeSource [_1] }
rt::view! {
    /// A [`HostPathVolumeSource`] that is known at deploy time.
    HostPathVolumeSourceView of HostPathVolumeSource {
        path "path": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ISCSIVolumeSource`
    ISCSIVolumeSource [_1 iqn, _2 lun, _3 target_portal] preset {} required {
        iqn "iqn": rt::Input<String> => ISCSIVolumeSource<rt::Set, _2, _3>;
        lun "lun": rt::Input<i64> => ISCSIVolumeSource<_1, rt::Set, _3>;
        target_portal "targetPortal": rt::Input<String> => ISCSIVolumeSource<_1, _2, rt::Set>;
    } optional {
        chap_auth_discovery "chapAuthDiscovery": rt::Input<bool>;
        chap_auth_session "chapAuthSession": rt::Input<bool>;
        fs_type "fsType": rt::Input<String>;
        initiator_name "initiatorName": rt::Input<String>;
        iscsi_interface "iscsiInterface": rt::Input<String>;
        portals "portals": rt::Input<Vec<String>>;
        read_only "readOnly": rt::Input<bool>;
        secret_ref "secretRef": rt::Input<LocalObjectReference>;
    }
}
rt::object! { ISCSIVolumeSource [_1, _2, _3] }
rt::view! {
    /// A [`ISCSIVolumeSource`] that is known at deploy time.
    ISCSIVolumeSourceView of ISCSIVolumeSource {
        chap_auth_discovery "chapAuthDiscovery": bool;
        chap_auth_session "chapAuthSession": bool;
        fs_type "fsType": String;
        initiator_name "initiatorName": String;
        iqn "iqn": String;
        iscsi_interface "iscsiInterface": String;
        lun "lun": i64;
        portals "portals": Vec<String>;
        read_only "readOnly": bool;
        secret_ref "secretRef": LocalObjectReference;
        target_portal "targetPortal": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ImageVolumeSource`
    ImageVolumeSource [] preset {} required {} optional {
        pull_policy "pullPolicy": rt::Input<String>;
        reference "reference": rt::Input<String>;
    }
}
rt::object! { ImageVolumeSource [] }
rt::view! {
    /// A [`ImageVolumeSource`] that is known at deploy time.
    ImageVolumeSourceView of ImageVolumeSource {
        pull_policy "pullPolicy": String;
        reference "reference": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:KeyToPath`
    KeyToPath [_1 key, _2 path] preset {} required {
        key "key": rt::Input<String> => KeyToPath<rt::Set, _2>;
        path "path": rt::Input<String> => KeyToPath<_1, rt::Set>;
    } optional {
        mode "mode": rt::Input<i64>;
        user "user": rt::Input<i64>;
    }
}
rt::object! { KeyToPath [_1, _2] }
rt::view! {
    /// A [`KeyToPath`] that is known at deploy time.
    KeyToPathView of KeyToPath {
        key "key": String;
        mode "mode": i64;
        path "path": String;
        user "user": i64;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:Lifecycle`
    Lifecycle [] preset {} required {} optional {
        post_start "postStart": rt::Input<LifecycleHandler>;
        pre_stop "preStop": rt::Input<LifecycleHandler>;
        stop_signal "stopSignal": rt::Input<String>;
    }
}
rt::object! { Lifecycle [] }
rt::view! {
    /// A [`Lifecycle`] that is known at deploy time.
    LifecycleView of Lifecycle {
        post_start "postStart": LifecycleHandler;
        pre_stop "preStop": LifecycleHandler;
        stop_signal "stopSignal": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:LifecycleHandler`
    LifecycleHandler [] preset {} required {} optional {
        exec "exec": rt::Input<ExecAction>;
        http_get "httpGet": rt::Input<HTTPGetAction>;
        sleep "sleep": rt::Input<SleepAction>;
        tcp_socket "tcpSocket": rt::Input<TCPSocketAction>;
    }
}
rt::object! { LifecycleHandler [] }
rt::view! {
    /// A [`LifecycleHandler`] that is known at deploy time.
    LifecycleHandlerView of LifecycleHandler {
        exec "exec": ExecAction;
        http_get "httpGet": HTTPGetAction;
        sleep "sleep": SleepAction;
        tcp_socket "tcpSocket": TCPSocketAction;
    }
}

/// `kubernetes:core/v1:LoadBalancerIngress`
pub enum LoadBalancerIngress {}
rt::view! {
    /// A [`LoadBalancerIngress`] that is known at deploy time.
    LoadBalancerIngressView of LoadBalancerIngress {
        hostname "hostname": String;
        ip "ip": String;
        ip_mode "ipMode": String;
        ports "ports": Vec<PortStatus>;
    }
}

/// `kubernetes:core/v1:LoadBalancerStatus`
pub enum LoadBalancerStatus {}
rt::view! {
    /// A [`LoadBalancerStatus`] that is known at deploy time.
    LoadBalancerStatusView of LoadBalancerStatus {
        ingress "ingress": Vec<LoadBalancerIngress>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:LocalObjectReference`
    LocalObjectReference [] preset {} required {} optional {
        name "name": rt::Input<String>;
    }
}
rt::object! { LocalObjectReference [] }
rt::view! {
    /// A [`LocalObjectReference`] that is known at deploy time.
    LocalObjectReferenceView of LocalObjectReference {
        name "name": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:NFSVolumeSource`
    NFSVolumeSource [_1 path, _2 server] preset {} required {
        path "path": rt::Input<String> => NFSVolumeSource<rt::Set, _2>;
        server "server": rt::Input<String> => NFSVolumeSource<_1, rt::Set>;
    } optional {
        read_only "readOnly": rt::Input<bool>;
    }
}
rt::object! { NFSVolumeSource [_1, _2] }
rt::view! {
    /// A [`NFSVolumeSource`] that is known at deploy time.
    NFSVolumeSourceView of NFSVolumeSource {
        path "path": String;
        read_only "readOnly": bool;
        server "server": String;
    }
}

/// `kubernetes:core/v1:NamespaceCondition`
pub enum NamespaceCondition {}
rt::view! {
    /// A [`NamespaceCondition`] that is known at deploy time.
    NamespaceConditionView of NamespaceCondition {
        last_transition_time "lastTransitionTime": String;
        message "message": String;
        reason "reason": String;
        status "status": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:NamespaceSpec`
    NamespaceSpec [] preset {} required {} optional {
        finalizers "finalizers": rt::Input<Vec<String>>;
    }
}
rt::object! { NamespaceSpec [] }
rt::view! {
    /// A [`NamespaceSpec`] that is known at deploy time.
    NamespaceSpecView of NamespaceSpec {
        finalizers "finalizers": Vec<String>;
    }
}

/// `kubernetes:core/v1:NamespaceStatus`
pub enum NamespaceStatus {}
rt::view! {
    /// A [`NamespaceStatus`] that is known at deploy time.
    NamespaceStatusView of NamespaceStatus {
        conditions "conditions": Vec<NamespaceCondition>;
        phase "phase": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:NodeAffinity`
    NodeAffinity [] preset {} required {} optional {
        preferred_during_scheduling_ignored_during_execution "preferredDuringSchedulingIgnoredDuringExecution": rt::Input<Vec<PreferredSchedulingTerm>>;
        required_during_scheduling_ignored_during_execution "requiredDuringSchedulingIgnoredDuringExecution": rt::Input<NodeSelector>;
    }
}
rt::object! { NodeAffinity [] }
rt::view! {
    /// A [`NodeAffinity`] that is known at deploy time.
    NodeAffinityView of NodeAffinity {
        preferred_during_scheduling_ignored_during_execution "preferredDuringSchedulingIgnoredDuringExecution": Vec<PreferredSchedulingTerm>;
        required_during_scheduling_ignored_during_execution "requiredDuringSchedulingIgnoredDuringExecution": NodeSelector;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:NodeSelector`
    NodeSelector [_1 node_selector_terms] preset {} required {
        node_selector_terms "nodeSelectorTerms": rt::Input<Vec<NodeSelectorTerm>> => NodeSelector<rt::Set>;
    } optional {}
}
rt::object! { NodeSelector [_1] }
rt::view! {
    /// A [`NodeSelector`] that is known at deploy time.
    NodeSelectorView of NodeSelector {
        node_selector_terms "nodeSelectorTerms": Vec<NodeSelectorTerm>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:NodeSelectorRequirement`
    NodeSelectorRequirement [_1 key, _2 operator] preset {} required {
        key "key": rt::Input<String> => NodeSelectorRequirement<rt::Set, _2>;
        operator "operator": rt::Input<String> => NodeSelectorRequirement<_1, rt::Set>;
    } optional {
        values "values": rt::Input<Vec<String>>;
    }
}
rt::object! { NodeSelectorRequirement [_1, _2] }
rt::view! {
    /// A [`NodeSelectorRequirement`] that is known at deploy time.
    NodeSelectorRequirementView of NodeSelectorRequirement {
        key "key": String;
        operator "operator": String;
        values "values": Vec<String>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:NodeSelectorTerm`
    NodeSelectorTerm [] preset {} required {} optional {
        match_expressions "matchExpressions": rt::Input<Vec<NodeSelectorRequirement>>;
        match_fields "matchFields": rt::Input<Vec<NodeSelectorRequirement>>;
    }
}
rt::object! { NodeSelectorTerm [] }
rt::view! {
    /// A [`NodeSelectorTerm`] that is known at deploy time.
    NodeSelectorTermView of NodeSelectorTerm {
        match_expressions "matchExpressions": Vec<NodeSelectorRequirement>;
        match_fields "matchFields": Vec<NodeSelectorRequirement>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ObjectFieldSelector`
    ObjectFieldSelector [_1 field_path] preset {} required {
        field_path "fieldPath": rt::Input<String> => ObjectFieldSelector<rt::Set>;
    } optional {
        api_version "apiVersion": rt::Input<String>;
    }
}
rt::object! { ObjectFieldSelector [_1] }
rt::view! {
    /// A [`ObjectFieldSelector`] that is known at deploy time.
    ObjectFieldSelectorView of ObjectFieldSelector {
        api_version "apiVersion": String;
        field_path "fieldPath": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PersistentVolumeClaimSpec`
    PersistentVolumeClaimSpec [] preset {} required {} optional {
        access_modes "accessModes": rt::Input<Vec<String>>;
        data_source "dataSource": rt::Input<TypedLocalObjectReference>;
        data_source_ref "dataSourceRef": rt::Input<TypedObjectReference>;
        resources "resources": rt::Input<VolumeResourceRequirements>;
        selector "selector": rt::Input<crate::kubernetes::meta::v1::LabelSelector>;
        storage_class_name "storageClassName": rt::Input<String>;
        volume_attributes_class_name "volumeAttributesClassName": rt::Input<String>;
        volume_mode "volumeMode": rt::Input<String>;
        volume_name "volumeName": rt::Input<String>;
    }
}
rt::object! { PersistentVolumeClaimSpec [] }
rt::view! {
    /// A [`PersistentVolumeClaimSpec`] that is known at deploy time.
    PersistentVolumeClaimSpecView of PersistentVolumeClaimSpec {
        access_modes "accessModes": Vec<String>;
        data_source "dataSource": TypedLocalObjectReference;
        data_source_ref "dataSourceRef": TypedObjectReference;
        resources "resources": VolumeResourceRequirements;
        selector "selector": crate::kubernetes::meta::v1::LabelSelector;
        storage_class_name "storageClassName": String;
        volume_attributes_class_name "volumeAttributesClassName": String;
        volume_mode "volumeMode": String;
        volume_name "volumeName": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PersistentVolumeClaimTemplate`
    PersistentVolumeClaimTemplate [_1 spec] preset {} required {
        spec "spec": rt::Input<PersistentVolumeClaimSpec> => PersistentVolumeClaimTemplate<rt::Set>;
    } optional {
        metadata "metadata": rt::Input<crate::kubernetes::meta::v1::ObjectMeta>;
    }
}
rt::object! { PersistentVolumeClaimTemplate [_1] }
rt::view! {
    /// A [`PersistentVolumeClaimTemplate`] that is known at deploy time.
    PersistentVolumeClaimTemplateView of PersistentVolumeClaimTemplate {
        metadata "metadata": crate::kubernetes::meta::v1::ObjectMeta;
        spec "spec": PersistentVolumeClaimSpec;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PersistentVolumeClaimVolumeSource`
    PersistentVolumeClaimVolumeSource [_1 claim_name] preset {} required {
        claim_name "claimName": rt::Input<String> => PersistentVolumeClaimVolumeSource<rt::Set>;
    } optional {
        read_only "readOnly": rt::Input<bool>;
    }
}
rt::object! { PersistentVolumeClaimVolumeSource [_1] }
rt::view! {
    /// A [`PersistentVolumeClaimVolumeSource`] that is known at deploy time.
    PersistentVolumeClaimVolumeSourceView of PersistentVolumeClaimVolumeSource {
        claim_name "claimName": String;
        read_only "readOnly": bool;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PhotonPersistentDiskVolumeSource`
    PhotonPersistentDiskVolumeSource [_1 pd_id] preset {} required {
        pd_id "pdID": rt::Input<String> => PhotonPersistentDiskVolumeSource<rt::Set>;
    } optional {
        fs_type "fsType": rt::Input<String>;
    }
}
rt::object! { PhotonPersistentDiskVolumeSource [_1] }
rt::view! {
    /// A [`PhotonPersistentDiskVolumeSource`] that is known at deploy time.
    PhotonPersistentDiskVolumeSourceView of PhotonPersistentDiskVolumeSource {
        fs_type "fsType": String;
        pd_id "pdID": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PodAffinity`
    PodAffinity [] preset {} required {} optional {
        preferred_during_scheduling_ignored_during_execution "preferredDuringSchedulingIgnoredDuringExecution": rt::Input<Vec<WeightedPodAffinityTerm>>;
        required_during_scheduling_ignored_during_execution "requiredDuringSchedulingIgnoredDuringExecution": rt::Input<Vec<PodAffinityTerm>>;
    }
}
rt::object! { PodAffinity [] }
rt::view! {
    /// A [`PodAffinity`] that is known at deploy time.
    PodAffinityView of PodAffinity {
        preferred_during_scheduling_ignored_during_execution "preferredDuringSchedulingIgnoredDuringExecution": Vec<WeightedPodAffinityTerm>;
        required_during_scheduling_ignored_during_execution "requiredDuringSchedulingIgnoredDuringExecution": Vec<PodAffinityTerm>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PodAffinityTerm`
    PodAffinityTerm [_1 topology_key] preset {} required {
        topology_key "topologyKey": rt::Input<String> => PodAffinityTerm<rt::Set>;
    } optional {
        label_selector "labelSelector": rt::Input<crate::kubernetes::meta::v1::LabelSelector>;
        match_label_keys "matchLabelKeys": rt::Input<Vec<String>>;
        mismatch_label_keys "mismatchLabelKeys": rt::Input<Vec<String>>;
        namespace_selector "namespaceSelector": rt::Input<crate::kubernetes::meta::v1::LabelSelector>;
        namespaces "namespaces": rt::Input<Vec<String>>;
    }
}
rt::object! { PodAffinityTerm [_1] }
rt::view! {
    /// A [`PodAffinityTerm`] that is known at deploy time.
    PodAffinityTermView of PodAffinityTerm {
        label_selector "labelSelector": crate::kubernetes::meta::v1::LabelSelector;
        match_label_keys "matchLabelKeys": Vec<String>;
        mismatch_label_keys "mismatchLabelKeys": Vec<String>;
        namespace_selector "namespaceSelector": crate::kubernetes::meta::v1::LabelSelector;
        namespaces "namespaces": Vec<String>;
        topology_key "topologyKey": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PodAntiAffinity`
    PodAntiAffinity [] preset {} required {} optional {
        preferred_during_scheduling_ignored_during_execution "preferredDuringSchedulingIgnoredDuringExecution": rt::Input<Vec<WeightedPodAffinityTerm>>;
        required_during_scheduling_ignored_during_execution "requiredDuringSchedulingIgnoredDuringExecution": rt::Input<Vec<PodAffinityTerm>>;
    }
}
rt::object! { PodAntiAffinity [] }
rt::view! {
    /// A [`PodAntiAffinity`] that is known at deploy time.
    PodAntiAffinityView of PodAntiAffinity {
        preferred_during_scheduling_ignored_during_execution "preferredDuringSchedulingIgnoredDuringExecution": Vec<WeightedPodAffinityTerm>;
        required_during_scheduling_ignored_during_execution "requiredDuringSchedulingIgnoredDuringExecution": Vec<PodAffinityTerm>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PodCertificateProjection`
    PodCertificateProjection [_1 key_type, _2 signer_name] preset {} required {
        key_type "keyType": rt::Input<String> => PodCertificateProjection<rt::Set, _2>;
        signer_name "signerName": rt::Input<String> => PodCertificateProjection<_1, rt::Set>;
    } optional {
        certificate_chain_path "certificateChainPath": rt::Input<String>;
        credential_bundle_path "credentialBundlePath": rt::Input<String>;
        key_path "keyPath": rt::Input<String>;
        max_expiration_seconds "maxExpirationSeconds": rt::Input<i64>;
        user "user": rt::Input<i64>;
        user_annotations "userAnnotations": rt::Input<rt::Map<String>>;
    }
}
rt::object! { PodCertificateProjection [_1, _2] }
rt::view! {
    /// A [`PodCertificateProjection`] that is known at deploy time.
    PodCertificateProjectionView of PodCertificateProjection {
        certificate_chain_path "certificateChainPath": String;
        credential_bundle_path "credentialBundlePath": String;
        key_path "keyPath": String;
        key_type "keyType": String;
        max_expiration_seconds "maxExpirationSeconds": i64;
        signer_name "signerName": String;
        user "user": i64;
        user_annotations "userAnnotations": rt::Map<String>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PodDNSConfig`
    PodDNSConfig [] preset {} required {} optional {
        nameservers "nameservers": rt::Input<Vec<String>>;
        options "options": rt::Input<Vec<PodDNSConfigOption>>;
        searches "searches": rt::Input<Vec<String>>;
    }
}
rt::object! { PodDNSConfig [] }
rt::view! {
    /// A [`PodDNSConfig`] that is known at deploy time.
    PodDNSConfigView of PodDNSConfig {
        nameservers "nameservers": Vec<String>;
        options "options": Vec<PodDNSConfigOption>;
        searches "searches": Vec<String>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PodDNSConfigOption`
    PodDNSConfigOption [] preset {} required {} optional {
        name "name": rt::Input<String>;
        value "value": rt::Input<String>;
    }
}
rt::object! { PodDNSConfigOption [] }
rt::view! {
    /// A [`PodDNSConfigOption`] that is known at deploy time.
    PodDNSConfigOptionView of PodDNSConfigOption {
        name "name": String;
        value "value": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PodOS`
    PodOS [_1 name] preset {} required {
        name "name": rt::Input<String> => PodOS<rt::Set>;
    } optional {}
}
rt::object! { PodOS [_1] }
rt::view! {
    /// A [`PodOS`] that is known at deploy time.
    PodOSView of PodOS {
        name "name": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PodReadinessGate`
    PodReadinessGate [_1 condition_type] preset {} required {
        condition_type "conditionType": rt::Input<String> => PodReadinessGate<rt::Set>;
    } optional {}
}
rt::object! { PodReadinessGate [_1] }
rt::view! {
    /// A [`PodReadinessGate`] that is known at deploy time.
    PodReadinessGateView of PodReadinessGate {
        condition_type "conditionType": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PodResourceClaim`
    PodResourceClaim [_1 name] preset {} required {
        name "name": rt::Input<String> => PodResourceClaim<rt::Set>;
    } optional {
        resource_claim_name "resourceClaimName": rt::Input<String>;
        resource_claim_template_name "resourceClaimTemplateName": rt::Input<String>;
        source "source": rt::Input<ClaimSource>;
    }
}
rt::object! { PodResourceClaim [_1] }
rt::view! {
    /// A [`PodResourceClaim`] that is known at deploy time.
    PodResourceClaimView of PodResourceClaim {
        name "name": String;
        resource_claim_name "resourceClaimName": String;
        resource_claim_template_name "resourceClaimTemplateName": String;
        source "source": ClaimSource;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PodSchedulingGate`
    PodSchedulingGate [_1 name] preset {} required {
        name "name": rt::Input<String> => PodSchedulingGate<rt::Set>;
    } optional {}
}
rt::object! { PodSchedulingGate [_1] }
rt::view! {
    /// A [`PodSchedulingGate`] that is known at deploy time.
    PodSchedulingGateView of PodSchedulingGate {
        name "name": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PodSchedulingGroup`
    PodSchedulingGroup [] preset {} required {} optional {
        pod_group_name "podGroupName": rt::Input<String>;
    }
}
rt::object! { PodSchedulingGroup [] }
rt::view! {
    /// A [`PodSchedulingGroup`] that is known at deploy time.
    PodSchedulingGroupView of PodSchedulingGroup {
        pod_group_name "podGroupName": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PodSecurityContext`
    PodSecurityContext [] preset {} required {} optional {
        app_armor_profile "appArmorProfile": rt::Input<AppArmorProfile>;
        fs_group "fsGroup": rt::Input<i64>;
        fs_group_change_policy "fsGroupChangePolicy": rt::Input<String>;
        run_as_group "runAsGroup": rt::Input<i64>;
        run_as_non_root "runAsNonRoot": rt::Input<bool>;
        run_as_user "runAsUser": rt::Input<i64>;
        se_linux_change_policy "seLinuxChangePolicy": rt::Input<String>;
        se_linux_options "seLinuxOptions": rt::Input<SELinuxOptions>;
        seccomp_profile "seccompProfile": rt::Input<SeccompProfile>;
        supplemental_groups "supplementalGroups": rt::Input<Vec<i64>>;
        supplemental_groups_policy "supplementalGroupsPolicy": rt::Input<String>;
        sysctls "sysctls": rt::Input<Vec<Sysctl>>;
        windows_options "windowsOptions": rt::Input<WindowsSecurityContextOptions>;
    }
}
rt::object! { PodSecurityContext [] }
rt::view! {
    /// A [`PodSecurityContext`] that is known at deploy time.
    PodSecurityContextView of PodSecurityContext {
        app_armor_profile "appArmorProfile": AppArmorProfile;
        fs_group "fsGroup": i64;
        fs_group_change_policy "fsGroupChangePolicy": String;
        run_as_group "runAsGroup": i64;
        run_as_non_root "runAsNonRoot": bool;
        run_as_user "runAsUser": i64;
        se_linux_change_policy "seLinuxChangePolicy": String;
        se_linux_options "seLinuxOptions": SELinuxOptions;
        seccomp_profile "seccompProfile": SeccompProfile;
        supplemental_groups "supplementalGroups": Vec<i64>;
        supplemental_groups_policy "supplementalGroupsPolicy": String;
        sysctls "sysctls": Vec<Sysctl>;
        windows_options "windowsOptions": WindowsSecurityContextOptions;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PodSpec`
    PodSpec [_1 containers] preset {} required {
        containers "containers": rt::Input<Vec<Container>> => PodSpec<rt::Set>;
    } optional {
        active_deadline_seconds "activeDeadlineSeconds": rt::Input<i64>;
        affinity "affinity": rt::Input<Affinity>;
        automount_service_account_token "automountServiceAccountToken": rt::Input<bool>;
        dns_config "dnsConfig": rt::Input<PodDNSConfig>;
        dns_policy "dnsPolicy": rt::Input<String>;
        enable_service_links "enableServiceLinks": rt::Input<bool>;
        ephemeral_containers "ephemeralContainers": rt::Input<Vec<EphemeralContainer>>;
        eviction_responders "evictionResponders": rt::Input<Vec<EvictionResponder>>;
        host_aliases "hostAliases": rt::Input<Vec<HostAlias>>;
        host_ipc "hostIPC": rt::Input<bool>;
        host_network "hostNetwork": rt::Input<bool>;
        host_pid "hostPID": rt::Input<bool>;
        host_users "hostUsers": rt::Input<bool>;
        hostname "hostname": rt::Input<String>;
        hostname_override "hostnameOverride": rt::Input<String>;
        image_pull_secrets "imagePullSecrets": rt::Input<Vec<LocalObjectReference>>;
        init_containers "initContainers": rt::Input<Vec<Container>>;
        node_name "nodeName": rt::Input<String>;
        node_selector "nodeSelector": rt::Input<rt::Map<String>>;
        os "os": rt::Input<PodOS>;
        overhead "overhead": rt::Input<rt::Map<String>>;
        preemption_policy "preemptionPolicy": rt::Input<String>;
        priority "priority": rt::Input<i64>;
        priority_class_name "priorityClassName": rt::Input<String>;
        readiness_gates "readinessGates": rt::Input<Vec<PodReadinessGate>>;
        resource_claims "resourceClaims": rt::Input<Vec<PodResourceClaim>>;
        resources "resources": rt::Input<ResourceRequirements>;
        restart_policy "restartPolicy": rt::Input<String>;
        runtime_class_name "runtimeClassName": rt::Input<String>;
        scheduler_name "schedulerName": rt::Input<String>;
        scheduling_gates "schedulingGates": rt::Input<Vec<PodSchedulingGate>>;
        scheduling_group "schedulingGroup": rt::Input<PodSchedulingGroup>;
        security_context "securityContext": rt::Input<PodSecurityContext>;
        service_account "serviceAccount": rt::Input<String>;
        service_account_name "serviceAccountName": rt::Input<String>;
        set_hostname_as_fqdn "setHostnameAsFQDN": rt::Input<bool>;
        share_process_namespace "shareProcessNamespace": rt::Input<bool>;
        subdomain "subdomain": rt::Input<String>;
        termination_grace_period_seconds "terminationGracePeriodSeconds": rt::Input<i64>;
        tolerations "tolerations": rt::Input<Vec<Toleration>>;
        topology_spread_constraints "topologySpreadConstraints": rt::Input<Vec<TopologySpreadConstraint>>;
        volumes "volumes": rt::Input<Vec<Volume>>;
        workload_ref "workloadRef": rt::Input<WorkloadReference>;
    }
}
rt::object! { PodSpec [_1] }
rt::view! {
    /// A [`PodSpec`] that is known at deploy time.
    PodSpecView of PodSpec {
        active_deadline_seconds "activeDeadlineSeconds": i64;
        affinity "affinity": Affinity;
        automount_service_account_token "automountServiceAccountToken": bool;
        containers "containers": Vec<Container>;
        dns_config "dnsConfig": PodDNSConfig;
        dns_policy "dnsPolicy": String;
        enable_service_links "enableServiceLinks": bool;
        ephemeral_containers "ephemeralContainers": Vec<EphemeralContainer>;
        eviction_responders "evictionResponders": Vec<EvictionResponder>;
        host_aliases "hostAliases": Vec<HostAlias>;
        host_ipc "hostIPC": bool;
        host_network "hostNetwork": bool;
        host_pid "hostPID": bool;
        host_users "hostUsers": bool;
        hostname "hostname": String;
        hostname_override "hostnameOverride": String;
        image_pull_secrets "imagePullSecrets": Vec<LocalObjectReference>;
        init_containers "initContainers": Vec<Container>;
        node_name "nodeName": String;
        node_selector "nodeSelector": rt::Map<String>;
        os "os": PodOS;
        overhead "overhead": rt::Map<String>;
        preemption_policy "preemptionPolicy": String;
        priority "priority": i64;
        priority_class_name "priorityClassName": String;
        readiness_gates "readinessGates": Vec<PodReadinessGate>;
        resource_claims "resourceClaims": Vec<PodResourceClaim>;
        resources "resources": ResourceRequirements;
        restart_policy "restartPolicy": String;
        runtime_class_name "runtimeClassName": String;
        scheduler_name "schedulerName": String;
        scheduling_gates "schedulingGates": Vec<PodSchedulingGate>;
        scheduling_group "schedulingGroup": PodSchedulingGroup;
        security_context "securityContext": PodSecurityContext;
        service_account "serviceAccount": String;
        service_account_name "serviceAccountName": String;
        set_hostname_as_fqdn "setHostnameAsFQDN": bool;
        share_process_namespace "shareProcessNamespace": bool;
        subdomain "subdomain": String;
        termination_grace_period_seconds "terminationGracePeriodSeconds": i64;
        tolerations "tolerations": Vec<Toleration>;
        topology_spread_constraints "topologySpreadConstraints": Vec<TopologySpreadConstraint>;
        volumes "volumes": Vec<Volume>;
        workload_ref "workloadRef": WorkloadReference;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PodTemplateSpec`
    PodTemplateSpec [] preset {} required {} optional {
        metadata "metadata": rt::Input<crate::kubernetes::meta::v1::ObjectMeta>;
        spec "spec": rt::Input<PodSpec>;
    }
}
rt::object! { PodTemplateSpec [] }
rt::view! {
    /// A [`PodTemplateSpec`] that is known at deploy time.
    PodTemplateSpecView of PodTemplateSpec {
        metadata "metadata": crate::kubernetes::meta::v1::ObjectMeta;
        spec "spec": PodSpec;
    }
}

/// `kubernetes:core/v1:PortStatus`
pub enum PortStatus {}
rt::view! {
    /// A [`PortStatus`] that is known at deploy time.
    PortStatusView of PortStatus {
        error "error": String;
        port "port": i64;
        protocol "protocol": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PortworxVolumeSource`
    PortworxVolumeSource [_1 volume_id] preset {} required {
        volume_id "volumeID": rt::Input<String> => PortworxVolumeSource<rt::Set>;
    } optional {
        fs_type "fsType": rt::Input<String>;
        read_only "readOnly": rt::Input<bool>;
    }
}
rt::object! { PortworxVolumeSource [_1] }
rt::view! {
    /// A [`PortworxVolumeSource`] that is known at deploy time.
    PortworxVolumeSourceView of PortworxVolumeSource {
        fs_type "fsType": String;
        read_only "readOnly": bool;
        volume_id "volumeID": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:PreferredSchedulingTerm`
    PreferredSchedulingTerm [_1 preference, _2 weight] preset {} required {
        preference "preference": rt::Input<NodeSelectorTerm> => PreferredSchedulingTerm<rt::Set, _2>;
        weight "weight": rt::Input<i64> => PreferredSchedulingTerm<_1, rt::Set>;
    } optional {}
}
rt::object! { PreferredSchedulingTerm [_1, _2] }
rt::view! {
    /// A [`PreferredSchedulingTerm`] that is known at deploy time.
    PreferredSchedulingTermView of PreferredSchedulingTerm {
        preference "preference": NodeSelectorTerm;
        weight "weight": i64;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:Probe`
    Probe [] preset {} required {} optional {
        exec "exec": rt::Input<ExecAction>;
        failure_threshold "failureThreshold": rt::Input<i64>;
        grpc "grpc": rt::Input<GRPCAction>;
        http_get "httpGet": rt::Input<HTTPGetAction>;
        initial_delay_seconds "initialDelaySeconds": rt::Input<i64>;
        period_seconds "periodSeconds": rt::Input<i64>;
        success_threshold "successThreshold": rt::Input<i64>;
        tcp_socket "tcpSocket": rt::Input<TCPSocketAction>;
        termination_grace_period_seconds "terminationGracePeriodSeconds": rt::Input<i64>;
        timeout_seconds "timeoutSeconds": rt::Input<i64>;
    }
}
rt::object! { Probe [] }
rt::view! {
    /// A [`Probe`] that is known at deploy time.
    ProbeView of Probe {
        exec "exec": ExecAction;
        failure_threshold "failureThreshold": i64;
        grpc "grpc": GRPCAction;
        http_get "httpGet": HTTPGetAction;
        initial_delay_seconds "initialDelaySeconds": i64;
        period_seconds "periodSeconds": i64;
        success_threshold "successThreshold": i64;
        tcp_socket "tcpSocket": TCPSocketAction;
        termination_grace_period_seconds "terminationGracePeriodSeconds": i64;
        timeout_seconds "timeoutSeconds": i64;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ProjectedVolumeSource`
    ProjectedVolumeSource [_1 sources] preset {} required {
        sources "sources": rt::Input<Vec<VolumeProjection>> => ProjectedVolumeSource<rt::Set>;
    } optional {
        default_mode "defaultMode": rt::Input<i64>;
        default_user "defaultUser": rt::Input<i64>;
    }
}
rt::object! { ProjectedVolumeSource [_1] }
rt::view! {
    /// A [`ProjectedVolumeSource`] that is known at deploy time.
    ProjectedVolumeSourceView of ProjectedVolumeSource {
        default_mode "defaultMode": i64;
        default_user "defaultUser": i64;
        sources "sources": Vec<VolumeProjection>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:QuobyteVolumeSource`
    QuobyteVolumeSource [_1 registry, _2 volume] preset {} required {
        registry "registry": rt::Input<String> => QuobyteVolumeSource<rt::Set, _2>;
        volume "volume": rt::Input<String> => QuobyteVolumeSource<_1, rt::Set>;
    } optional {
        group "group": rt::Input<String>;
        read_only "readOnly": rt::Input<bool>;
        tenant "tenant": rt::Input<String>;
        user "user": rt::Input<String>;
    }
}
rt::object! { QuobyteVolumeSource [_1, _2] }
rt::view! {
    /// A [`QuobyteVolumeSource`] that is known at deploy time.
    QuobyteVolumeSourceView of QuobyteVolumeSource {
        group "group": String;
        read_only "readOnly": bool;
        registry "registry": String;
        tenant "tenant": String;
        user "user": String;
        volume "volume": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:RBDVolumeSource`
    RBDVolumeSource [_1 image, _2 monitors] preset {} required {
        image "image": rt::Input<String> => RBDVolumeSource<rt::Set, _2>;
        monitors "monitors": rt::Input<Vec<String>> => RBDVolumeSource<_1, rt::Set>;
    } optional {
        fs_type "fsType": rt::Input<String>;
        keyring "keyring": rt::Input<String>;
        pool "pool": rt::Input<String>;
        read_only "readOnly": rt::Input<bool>;
        secret_ref "secretRef": rt::Input<LocalObjectReference>;
        user "user": rt::Input<String>;
    }
}
rt::object! { RBDVolumeSource [_1, _2] }
rt::view! {
    /// A [`RBDVolumeSource`] that is known at deploy time.
    RBDVolumeSourceView of RBDVolumeSource {
        fs_type "fsType": String;
        image "image": String;
        keyring "keyring": String;
        monitors "monitors": Vec<String>;
        pool "pool": String;
        read_only "readOnly": bool;
        secret_ref "secretRef": LocalObjectReference;
        user "user": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ResourceClaim`
    ResourceClaim [_1 name] preset {} required {
        name "name": rt::Input<String> => ResourceClaim<rt::Set>;
    } optional {
        request "request": rt::Input<String>;
    }
}
rt::object! { ResourceClaim [_1] }
rt::view! {
    /// A [`ResourceClaim`] that is known at deploy time.
    ResourceClaimView of ResourceClaim {
        name "name": String;
        request "request": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ResourceFieldSelector`
    ResourceFieldSelector [_1 resource] preset {} required {
        resource "resource": rt::Input<String> => ResourceFieldSelector<rt::Set>;
    } optional {
        container_name "containerName": rt::Input<String>;
        divisor "divisor": rt::Input<String>;
    }
}
rt::object! { ResourceFieldSelector [_1] }
rt::view! {
    /// A [`ResourceFieldSelector`] that is known at deploy time.
    ResourceFieldSelectorView of ResourceFieldSelector {
        container_name "containerName": String;
        divisor "divisor": String;
        resource "resource": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ResourceRequirements`
    ResourceRequirements [] preset {} required {} optional {
        claims "claims": rt::Input<Vec<ResourceClaim>>;
        limits "limits": rt::Input<rt::Map<String>>;
        requests "requests": rt::Input<rt::Map<String>>;
    }
}
rt::object! { ResourceRequirements [] }
rt::view! {
    /// A [`ResourceRequirements`] that is known at deploy time.
    ResourceRequirementsView of ResourceRequirements {
        claims "claims": Vec<ResourceClaim>;
        limits "limits": rt::Map<String>;
        requests "requests": rt::Map<String>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:SELinuxOptions`
    SELinuxOptions [] preset {} required {} optional {
        level "level": rt::Input<String>;
        role "role": rt::Input<String>;
        r#type "type": rt::Input<String>;
        user "user": rt::Input<String>;
    }
}
rt::object! { SELinuxOptions [] }
rt::view! {
    /// A [`SELinuxOptions`] that is known at deploy time.
    SELinuxOptionsView of SELinuxOptions {
        level "level": String;
        role "role": String;
        r#type "type": String;
        user "user": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ScaleIOVolumeSource`
    ScaleIOVolumeSource [_1 gateway, _2 secret_ref, _3 system] preset {} required {
        gateway "gateway": rt::Input<String> => ScaleIOVolumeSource<rt::Set, _2, _3>;
        secret_ref "secretRef": rt::Input<LocalObjectReference> => ScaleIOVolumeSource<_1, rt::Set, _3>;
        system "system": rt::Input<String> => ScaleIOVolumeSource<_1, _2, rt::Set>;
    } optional {
        fs_type "fsType": rt::Input<String>;
        protection_domain "protectionDomain": rt::Input<String>;
        read_only "readOnly": rt::Input<bool>;
        ssl_enabled "sslEnabled": rt::Input<bool>;
        storage_mode "storageMode": rt::Input<String>;
        storage_pool "storagePool": rt::Input<String>;
        volume_name "volumeName": rt::Input<String>;
    }
}
rt::object! { ScaleIOVolumeSource [_1, _2, _3] }
rt::view! {
    /// A [`ScaleIOVolumeSource`] that is known at deploy time.
    ScaleIOVolumeSourceView of ScaleIOVolumeSource {
        fs_type "fsType": String;
        gateway "gateway": String;
        protection_domain "protectionDomain": String;
        read_only "readOnly": bool;
        secret_ref "secretRef": LocalObjectReference;
        ssl_enabled "sslEnabled": bool;
        storage_mode "storageMode": String;
        storage_pool "storagePool": String;
        system "system": String;
        volume_name "volumeName": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:SeccompProfile`
    SeccompProfile [_1 r#type] preset {} required {
        r#type "type": rt::Input<String> => SeccompProfile<rt::Set>;
    } optional {
        localhost_profile "localhostProfile": rt::Input<String>;
    }
}
rt::object! { SeccompProfile [_1] }
rt::view! {
    /// A [`SeccompProfile`] that is known at deploy time.
    SeccompProfileView of SeccompProfile {
        localhost_profile "localhostProfile": String;
        r#type "type": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:SecretEnvSource`
    SecretEnvSource [] preset {} required {} optional {
        name "name": rt::Input<String>;
        optional "optional": rt::Input<bool>;
    }
}
rt::object! { SecretEnvSource [] }
rt::view! {
    /// A [`SecretEnvSource`] that is known at deploy time.
    SecretEnvSourceView of SecretEnvSource {
        name "name": String;
        optional "optional": bool;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:SecretKeySelector`
    SecretKeySelector [_1 key] preset {} required {
        key "key": rt::Input<String> => SecretKeySelector<rt::Set>;
    } optional {
        name "name": rt::Input<String>;
        optional "optional": rt::Input<bool>;
    }
}
rt::object! { SecretKeySelector [_1] }
rt::view! {
    /// A [`SecretKeySelector`] that is known at deploy time.
    SecretKeySelectorView of SecretKeySelector {
        key "key": String;
        name "name": String;
        optional "optional": bool;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:SecretProjection`
    SecretProjection [] preset {} required {} optional {
        items "items": rt::Input<Vec<KeyToPath>>;
        name "name": rt::Input<String>;
        optional "optional": rt::Input<bool>;
    }
}
rt::object! { SecretProjection [] }
rt::view! {
    /// A [`SecretProjection`] that is known at deploy time.
    SecretProjectionView of SecretProjection {
        items "items": Vec<KeyToPath>;
        name "name": String;
        optional "optional": bool;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:SecretVolumeSource`
    SecretVolumeSource [] preset {} required {} optional {
        default_mode "defaultMode": rt::Input<i64>;
        default_user "defaultUser": rt::Input<i64>;
        items "items": rt::Input<Vec<KeyToPath>>;
        optional "optional": rt::Input<bool>;
        secret_name "secretName": rt::Input<String>;
    }
}
rt::object! { SecretVolumeSource [] }
rt::view! {
    /// A [`SecretVolumeSource`] that is known at deploy time.
    SecretVolumeSourceView of SecretVolumeSource {
        default_mode "defaultMode": i64;
        default_user "defaultUser": i64;
        items "items": Vec<KeyToPath>;
        optional "optional": bool;
        secret_name "secretName": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:SecurityContext`
    SecurityContext [] preset {} required {} optional {
        allow_privilege_escalation "allowPrivilegeEscalation": rt::Input<bool>;
        app_armor_profile "appArmorProfile": rt::Input<AppArmorProfile>;
        capabilities "capabilities": rt::Input<Capabilities>;
        privileged "privileged": rt::Input<bool>;
        proc_mount "procMount": rt::Input<String>;
        read_only_root_filesystem "readOnlyRootFilesystem": rt::Input<bool>;
        run_as_group "runAsGroup": rt::Input<i64>;
        run_as_non_root "runAsNonRoot": rt::Input<bool>;
        run_as_user "runAsUser": rt::Input<i64>;
        se_linux_options "seLinuxOptions": rt::Input<SELinuxOptions>;
        seccomp_profile "seccompProfile": rt::Input<SeccompProfile>;
        windows_options "windowsOptions": rt::Input<WindowsSecurityContextOptions>;
    }
}
rt::object! { SecurityContext [] }
rt::view! {
    /// A [`SecurityContext`] that is known at deploy time.
    SecurityContextView of SecurityContext {
        allow_privilege_escalation "allowPrivilegeEscalation": bool;
        app_armor_profile "appArmorProfile": AppArmorProfile;
        capabilities "capabilities": Capabilities;
        privileged "privileged": bool;
        proc_mount "procMount": String;
        read_only_root_filesystem "readOnlyRootFilesystem": bool;
        run_as_group "runAsGroup": i64;
        run_as_non_root "runAsNonRoot": bool;
        run_as_user "runAsUser": i64;
        se_linux_options "seLinuxOptions": SELinuxOptions;
        seccomp_profile "seccompProfile": SeccompProfile;
        windows_options "windowsOptions": WindowsSecurityContextOptions;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ServiceAccountTokenProjection`
    ServiceAccountTokenProjection [_1 path] preset {} required {
        path "path": rt::Input<String> => ServiceAccountTokenProjection<rt::Set>;
    } optional {
        audience "audience": rt::Input<String>;
        expiration_seconds "expirationSeconds": rt::Input<i64>;
        user "user": rt::Input<i64>;
    }
}
rt::object! { ServiceAccountTokenProjection [_1] }
rt::view! {
    /// A [`ServiceAccountTokenProjection`] that is known at deploy time.
    ServiceAccountTokenProjectionView of ServiceAccountTokenProjection {
        audience "audience": String;
        expiration_seconds "expirationSeconds": i64;
        path "path": String;
        user "user": i64;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ServicePort`
    ServicePort [_1 port] preset {} required {
        port "port": rt::Input<i64> => ServicePort<rt::Set>;
    } optional {
        app_protocol "appProtocol": rt::Input<String>;
        name "name": rt::Input<String>;
        node_port "nodePort": rt::Input<i64>;
        protocol "protocol": rt::Input<String>;
        target_port<_W> "targetPort": rt::Fits<rt::OneOf<(i64, String)>, _W>;
    }
}
rt::object! { ServicePort [_1] }
rt::view! {
    /// A [`ServicePort`] that is known at deploy time.
    ServicePortView of ServicePort {
        app_protocol "appProtocol": String;
        name "name": String;
        node_port "nodePort": i64;
        port "port": i64;
        protocol "protocol": String;
        target_port "targetPort": rt::OneOf<(i64, String)>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:ServiceSpec`
    ServiceSpec [] preset {} required {} optional {
        allocate_load_balancer_node_ports "allocateLoadBalancerNodePorts": rt::Input<bool>;
        cluster_ip "clusterIP": rt::Input<String>;
        cluster_ips "clusterIPs": rt::Input<Vec<String>>;
        external_ips "externalIPs": rt::Input<Vec<String>>;
        external_name "externalName": rt::Input<String>;
        external_traffic_policy "externalTrafficPolicy": rt::Input<String>;
        health_check_node_port "healthCheckNodePort": rt::Input<i64>;
        internal_traffic_policy "internalTrafficPolicy": rt::Input<String>;
        ip_families "ipFamilies": rt::Input<Vec<String>>;
        ip_family "ipFamily": rt::Input<String>;
        ip_family_policy "ipFamilyPolicy": rt::Input<String>;
        load_balancer_class "loadBalancerClass": rt::Input<String>;
        load_balancer_ip "loadBalancerIP": rt::Input<String>;
        load_balancer_source_ranges "loadBalancerSourceRanges": rt::Input<Vec<String>>;
        ports "ports": rt::Input<Vec<ServicePort>>;
        publish_not_ready_addresses "publishNotReadyAddresses": rt::Input<bool>;
        selector "selector": rt::Input<rt::Map<String>>;
        session_affinity "sessionAffinity": rt::Input<String>;
        session_affinity_config "sessionAffinityConfig": rt::Input<SessionAffinityConfig>;
        topology_keys "topologyKeys": rt::Input<Vec<String>>;
        traffic_distribution "trafficDistribution": rt::Input<String>;
        r#type<_W> "type": rt::Fits<rt::OneOf<(String, ServiceSpecType)>, _W>;
    }
}
rt::object! { ServiceSpec [] }
rt::view! {
    /// A [`ServiceSpec`] that is known at deploy time.
    ServiceSpecView of ServiceSpec {
        allocate_load_balancer_node_ports "allocateLoadBalancerNodePorts": bool;
        cluster_ip "clusterIP": String;
        cluster_ips "clusterIPs": Vec<String>;
        external_ips "externalIPs": Vec<String>;
        external_name "externalName": String;
        external_traffic_policy "externalTrafficPolicy": String;
        health_check_node_port "healthCheckNodePort": i64;
        internal_traffic_policy "internalTrafficPolicy": String;
        ip_families "ipFamilies": Vec<String>;
        ip_family "ipFamily": String;
        ip_family_policy "ipFamilyPolicy": String;
        load_balancer_class "loadBalancerClass": String;
        load_balancer_ip "loadBalancerIP": String;
        load_balancer_source_ranges "loadBalancerSourceRanges": Vec<String>;
        ports "ports": Vec<ServicePort>;
        publish_not_ready_addresses "publishNotReadyAddresses": bool;
        selector "selector": rt::Map<String>;
        session_affinity "sessionAffinity": String;
        session_affinity_config "sessionAffinityConfig": SessionAffinityConfig;
        topology_keys "topologyKeys": Vec<String>;
        traffic_distribution "trafficDistribution": String;
        r#type "type": String;
    }
}

rt::enumeration! {
    /// `kubernetes:core/v1:ServiceSpecType`
    ServiceSpecType: String {
        ExternalName = "ExternalName",
        ClusterIp = "ClusterIP",
        NodePort = "NodePort",
        LoadBalancer = "LoadBalancer",
    }
}

/// `kubernetes:core/v1:ServiceStatus`
pub enum ServiceStatus {}
rt::view! {
    /// A [`ServiceStatus`] that is known at deploy time.
    ServiceStatusView of ServiceStatus {
        conditions "conditions": Vec<crate::kubernetes::meta::v1::Condition>;
        load_balancer "loadBalancer": LoadBalancerStatus;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:SessionAffinityConfig`
    SessionAffinityConfig [] preset {} required {} optional {
        client_ip "clientIP": rt::Input<ClientIPConfig>;
    }
}
rt::object! { SessionAffinityConfig [] }
rt::view! {
    /// A [`SessionAffinityConfig`] that is known at deploy time.
    SessionAffinityConfigView of SessionAffinityConfig {
        client_ip "clientIP": ClientIPConfig;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:SleepAction`
    SleepAction [_1 seconds] preset {} required {
        seconds "seconds": rt::Input<i64> => SleepAction<rt::Set>;
    } optional {}
}
rt::object! { SleepAction [_1] }
rt::view! {
    /// A [`SleepAction`] that is known at deploy time.
    SleepActionView of SleepAction {
        seconds "seconds": i64;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:StorageOSVolumeSource`
    StorageOSVolumeSource [] preset {} required {} optional {
        fs_type "fsType": rt::Input<String>;
        read_only "readOnly": rt::Input<bool>;
        secret_ref "secretRef": rt::Input<LocalObjectReference>;
        volume_name "volumeName": rt::Input<String>;
        volume_namespace "volumeNamespace": rt::Input<String>;
    }
}
rt::object! { StorageOSVolumeSource [] }
rt::view! {
    /// A [`StorageOSVolumeSource`] that is known at deploy time.
    StorageOSVolumeSourceView of StorageOSVolumeSource {
        fs_type "fsType": String;
        read_only "readOnly": bool;
        secret_ref "secretRef": LocalObjectReference;
        volume_name "volumeName": String;
        volume_namespace "volumeNamespace": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:Sysctl`
    Sysctl [_1 name, _2 value] preset {} required {
        name "name": rt::Input<String> => Sysctl<rt::Set, _2>;
        value "value": rt::Input<String> => Sysctl<_1, rt::Set>;
    } optional {}
}
rt::object! { Sysctl [_1, _2] }
rt::view! {
    /// A [`Sysctl`] that is known at deploy time.
    SysctlView of Sysctl {
        name "name": String;
        value "value": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:TCPSocketAction`
    TCPSocketAction [_1 port] preset {} required {
        port<_W> "port": rt::Fits<rt::OneOf<(i64, String)>, _W> => TCPSocketAction<rt::Set>;
    } optional {
        host "host": rt::Input<String>;
    }
}
rt::object! { TCPSocketAction [_1] }
rt::view! {
    /// A [`TCPSocketAction`] that is known at deploy time.
    TCPSocketActionView of TCPSocketAction {
        host "host": String;
        port "port": rt::OneOf<(i64, String)>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:Toleration`
    Toleration [] preset {} required {} optional {
        effect "effect": rt::Input<String>;
        key "key": rt::Input<String>;
        operator "operator": rt::Input<String>;
        toleration_seconds "tolerationSeconds": rt::Input<i64>;
        value "value": rt::Input<String>;
    }
}
rt::object! { Toleration [] }
rt::view! {
    /// A [`Toleration`] that is known at deploy time.
    TolerationView of Toleration {
        effect "effect": String;
        key "key": String;
        operator "operator": String;
        toleration_seconds "tolerationSeconds": i64;
        value "value": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:TopologySpreadConstraint`
    TopologySpreadConstraint [_1 max_skew, _2 topology_key, _3 when_unsatisfiable] preset {} required {
        max_skew "maxSkew": rt::Input<i64> => TopologySpreadConstraint<rt::Set, _2, _3>;
        topology_key "topologyKey": rt::Input<String> => TopologySpreadConstraint<_1, rt::Set, _3>;
        when_unsatisfiable "whenUnsatisfiable": rt::Input<String> => TopologySpreadConstraint<_1, _2, rt::Set>;
    } optional {
        label_selector "labelSelector": rt::Input<crate::kubernetes::meta::v1::LabelSelector>;
        match_label_keys "matchLabelKeys": rt::Input<Vec<String>>;
        min_domains "minDomains": rt::Input<i64>;
        node_affinity_policy "nodeAffinityPolicy": rt::Input<String>;
        node_taints_policy "nodeTaintsPolicy": rt::Input<String>;
    }
}
rt::object! { TopologySpreadConstraint [_1, _2, _3] }
rt::view! {
    /// A [`TopologySpreadConstraint`] that is known at deploy time.
    TopologySpreadConstraintView of TopologySpreadConstraint {
        label_selector "labelSelector": crate::kubernetes::meta::v1::LabelSelector;
        match_label_keys "matchLabelKeys": Vec<String>;
        max_skew "maxSkew": i64;
        min_domains "minDomains": i64;
        node_affinity_policy "nodeAffinityPolicy": String;
        node_taints_policy "nodeTaintsPolicy": String;
        topology_key "topologyKey": String;
        when_unsatisfiable "whenUnsatisfiable": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:TypedLocalObjectReference`
    TypedLocalObjectReference [_1 kind, _2 name] preset {} required {
        kind "kind": rt::Input<String> => TypedLocalObjectReference<rt::Set, _2>;
        name "name": rt::Input<String> => TypedLocalObjectReference<_1, rt::Set>;
    } optional {
        api_group "apiGroup": rt::Input<String>;
    }
}
rt::object! { TypedLocalObjectReference [_1, _2] }
rt::view! {
    /// A [`TypedLocalObjectReference`] that is known at deploy time.
    TypedLocalObjectReferenceView of TypedLocalObjectReference {
        api_group "apiGroup": String;
        kind "kind": String;
        name "name": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:TypedObjectReference`
    TypedObjectReference [_1 kind, _2 name] preset {} required {
        kind "kind": rt::Input<String> => TypedObjectReference<rt::Set, _2>;
        name "name": rt::Input<String> => TypedObjectReference<_1, rt::Set>;
    } optional {
        api_group "apiGroup": rt::Input<String>;
        namespace "namespace": rt::Input<String>;
    }
}
rt::object! { TypedObjectReference [_1, _2] }
rt::view! {
    /// A [`TypedObjectReference`] that is known at deploy time.
    TypedObjectReferenceView of TypedObjectReference {
        api_group "apiGroup": String;
        kind "kind": String;
        name "name": String;
        namespace "namespace": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:Volume`
    Volume [_1 name] preset {} required {
        name "name": rt::Input<String> => Volume<rt::Set>;
    } optional {
        aws_elastic_block_store "awsElasticBlockStore": rt::Input<AWSElasticBlockStoreVolumeSource>;
        azure_disk "azureDisk": rt::Input<AzureDiskVolumeSource>;
        azure_file "azureFile": rt::Input<AzureFileVolumeSource>;
        cephfs "cephfs": rt::Input<CephFSVolumeSource>;
        cinder "cinder": rt::Input<CinderVolumeSource>;
        config_map "configMap": rt::Input<ConfigMapVolumeSource>;
        csi "csi": rt::Input<CSIVolumeSource>;
        downward_api "downwardAPI": rt::Input<DownwardAPIVolumeSource>;
        empty_dir "emptyDir": rt::Input<EmptyDirVolumeSource>;
        ephemeral "ephemeral": rt::Input<EphemeralVolumeSource>;
        fc "fc": rt::Input<FCVolumeSource>;
        flex_volume "flexVolume": rt::Input<FlexVolumeSource>;
        flocker "flocker": rt::Input<FlockerVolumeSource>;
        gce_persistent_disk "gcePersistentDisk": rt::Input<GCEPersistentDiskVolumeSource>;
        git_repo "gitRepo": rt::Input<GitRepoVolumeSource>;
        glusterfs "glusterfs": rt::Input<GlusterfsVolumeSource>;
        host_path "hostPath": rt::Input<HostPathVolumeSource>;
        image "image": rt::Input<ImageVolumeSource>;
        iscsi "iscsi": rt::Input<ISCSIVolumeSource>;
        nfs "nfs": rt::Input<NFSVolumeSource>;
        persistent_volume_claim "persistentVolumeClaim": rt::Input<PersistentVolumeClaimVolumeSource>;
        photon_persistent_disk "photonPersistentDisk": rt::Input<PhotonPersistentDiskVolumeSource>;
        portworx_volume "portworxVolume": rt::Input<PortworxVolumeSource>;
        projected "projected": rt::Input<ProjectedVolumeSource>;
        quobyte "quobyte": rt::Input<QuobyteVolumeSource>;
        rbd "rbd": rt::Input<RBDVolumeSource>;
        scale_io "scaleIO": rt::Input<ScaleIOVolumeSource>;
        secret "secret": rt::Input<SecretVolumeSource>;
        storageos "storageos": rt::Input<StorageOSVolumeSource>;
        vsphere_volume "vsphereVolume": rt::Input<VsphereVirtualDiskVolumeSource>;
    }
}
rt::object! { Volume [_1] }
rt::view! {
    /// A [`Volume`] that is known at deploy time.
    VolumeView of Volume {
        aws_elastic_block_store "awsElasticBlockStore": AWSElasticBlockStoreVolumeSource;
        azure_disk "azureDisk": AzureDiskVolumeSource;
        azure_file "azureFile": AzureFileVolumeSource;
        cephfs "cephfs": CephFSVolumeSource;
        cinder "cinder": CinderVolumeSource;
        config_map "configMap": ConfigMapVolumeSource;
        csi "csi": CSIVolumeSource;
        downward_api "downwardAPI": DownwardAPIVolumeSource;
        empty_dir "emptyDir": EmptyDirVolumeSource;
        ephemeral "ephemeral": EphemeralVolumeSource;
        fc "fc": FCVolumeSource;
        flex_volume "flexVolume": FlexVolumeSource;
        flocker "flocker": FlockerVolumeSource;
        gce_persistent_disk "gcePersistentDisk": GCEPersistentDiskVolumeSource;
        git_repo "gitRepo": GitRepoVolumeSource;
        glusterfs "glusterfs": GlusterfsVolumeSource;
        host_path "hostPath": HostPathVolumeSource;
        image "image": ImageVolumeSource;
        iscsi "iscsi": ISCSIVolumeSource;
        name "name": String;
        nfs "nfs": NFSVolumeSource;
        persistent_volume_claim "persistentVolumeClaim": PersistentVolumeClaimVolumeSource;
        photon_persistent_disk "photonPersistentDisk": PhotonPersistentDiskVolumeSource;
        portworx_volume "portworxVolume": PortworxVolumeSource;
        projected "projected": ProjectedVolumeSource;
        quobyte "quobyte": QuobyteVolumeSource;
        rbd "rbd": RBDVolumeSource;
        scale_io "scaleIO": ScaleIOVolumeSource;
        secret "secret": SecretVolumeSource;
        storageos "storageos": StorageOSVolumeSource;
        vsphere_volume "vsphereVolume": VsphereVirtualDiskVolumeSource;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:VolumeDevice`
    VolumeDevice [_1 device_path, _2 name] preset {} required {
        device_path "devicePath": rt::Input<String> => VolumeDevice<rt::Set, _2>;
        name "name": rt::Input<String> => VolumeDevice<_1, rt::Set>;
    } optional {}
}
rt::object! { VolumeDevice [_1, _2] }
rt::view! {
    /// A [`VolumeDevice`] that is known at deploy time.
    VolumeDeviceView of VolumeDevice {
        device_path "devicePath": String;
        name "name": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:VolumeMount`
    VolumeMount [_1 mount_path, _2 name] preset {} required {
        mount_path "mountPath": rt::Input<String> => VolumeMount<rt::Set, _2>;
        name "name": rt::Input<String> => VolumeMount<_1, rt::Set>;
    } optional {
        bind_mount_options "bindMountOptions": rt::Input<Vec<String>>;
        mount_propagation "mountPropagation": rt::Input<String>;
        read_only "readOnly": rt::Input<bool>;
        recursive_read_only "recursiveReadOnly": rt::Input<String>;
        sub_path "subPath": rt::Input<String>;
        sub_path_expr "subPathExpr": rt::Input<String>;
    }
}
rt::object! { VolumeMount [_1, _2] }
rt::view! {
    /// A [`VolumeMount`] that is known at deploy time.
    VolumeMountView of VolumeMount {
        bind_mount_options "bindMountOptions": Vec<String>;
        mount_path "mountPath": String;
        mount_propagation "mountPropagation": String;
        name "name": String;
        read_only "readOnly": bool;
        recursive_read_only "recursiveReadOnly": String;
        sub_path "subPath": String;
        sub_path_expr "subPathExpr": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:VolumeProjection`
    VolumeProjection [] preset {} required {} optional {
        cluster_trust_bundle "clusterTrustBundle": rt::Input<ClusterTrustBundleProjection>;
        config_map "configMap": rt::Input<ConfigMapProjection>;
        downward_api "downwardAPI": rt::Input<DownwardAPIProjection>;
        pod_certificate "podCertificate": rt::Input<PodCertificateProjection>;
        secret "secret": rt::Input<SecretProjection>;
        service_account_token "serviceAccountToken": rt::Input<ServiceAccountTokenProjection>;
    }
}
rt::object! { VolumeProjection [] }
rt::view! {
    /// A [`VolumeProjection`] that is known at deploy time.
    VolumeProjectionView of VolumeProjection {
        cluster_trust_bundle "clusterTrustBundle": ClusterTrustBundleProjection;
        config_map "configMap": ConfigMapProjection;
        downward_api "downwardAPI": DownwardAPIProjection;
        pod_certificate "podCertificate": PodCertificateProjection;
        secret "secret": SecretProjection;
        service_account_token "serviceAccountToken": ServiceAccountTokenProjection;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:VolumeResourceRequirements`
    VolumeResourceRequirements [] preset {} required {} optional {
        limits "limits": rt::Input<rt::Map<String>>;
        requests "requests": rt::Input<rt::Map<String>>;
    }
}
rt::object! { VolumeResourceRequirements [] }
rt::view! {
    /// A [`VolumeResourceRequirements`] that is known at deploy time.
    VolumeResourceRequirementsView of VolumeResourceRequirements {
        limits "limits": rt::Map<String>;
        requests "requests": rt::Map<String>;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:VsphereVirtualDiskVolumeSource`
    VsphereVirtualDiskVolumeSource [_1 volume_path] preset {} required {
        volume_path "volumePath": rt::Input<String> => VsphereVirtualDiskVolumeSource<rt::Set>;
    } optional {
        fs_type "fsType": rt::Input<String>;
        storage_policy_id "storagePolicyID": rt::Input<String>;
        storage_policy_name "storagePolicyName": rt::Input<String>;
    }
}
rt::object! { VsphereVirtualDiskVolumeSource [_1] }
rt::view! {
    /// A [`VsphereVirtualDiskVolumeSource`] that is known at deploy time.
    VsphereVirtualDiskVolumeSourceView of VsphereVirtualDiskVolumeSource {
        fs_type "fsType": String;
        storage_policy_id "storagePolicyID": String;
        storage_policy_name "storagePolicyName": String;
        volume_path "volumePath": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:WeightedPodAffinityTerm`
    WeightedPodAffinityTerm [_1 pod_affinity_term, _2 weight] preset {} required {
        pod_affinity_term "podAffinityTerm": rt::Input<PodAffinityTerm> => WeightedPodAffinityTerm<rt::Set, _2>;
        weight "weight": rt::Input<i64> => WeightedPodAffinityTerm<_1, rt::Set>;
    } optional {}
}
rt::object! { WeightedPodAffinityTerm [_1, _2] }
rt::view! {
    /// A [`WeightedPodAffinityTerm`] that is known at deploy time.
    WeightedPodAffinityTermView of WeightedPodAffinityTerm {
        pod_affinity_term "podAffinityTerm": PodAffinityTerm;
        weight "weight": i64;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:WindowsSecurityContextOptions`
    WindowsSecurityContextOptions [] preset {} required {} optional {
        gmsa_credential_spec "gmsaCredentialSpec": rt::Input<String>;
        gmsa_credential_spec_name "gmsaCredentialSpecName": rt::Input<String>;
        host_process "hostProcess": rt::Input<bool>;
        run_as_user_name "runAsUserName": rt::Input<String>;
    }
}
rt::object! { WindowsSecurityContextOptions [] }
rt::view! {
    /// A [`WindowsSecurityContextOptions`] that is known at deploy time.
    WindowsSecurityContextOptionsView of WindowsSecurityContextOptions {
        gmsa_credential_spec "gmsaCredentialSpec": String;
        gmsa_credential_spec_name "gmsaCredentialSpecName": String;
        host_process "hostProcess": bool;
        run_as_user_name "runAsUserName": String;
    }
}

rt::builder! {
    /// `kubernetes:core/v1:WorkloadReference`
    WorkloadReference [_1 name, _2 pod_group] preset {} required {
        name "name": rt::Input<String> => WorkloadReference<rt::Set, _2>;
        pod_group "podGroup": rt::Input<String> => WorkloadReference<_1, rt::Set>;
    } optional {
        pod_group_replica_key "podGroupReplicaKey": rt::Input<String>;
    }
}
rt::object! { WorkloadReference [_1, _2] }
rt::view! {
    /// A [`WorkloadReference`] that is known at deploy time.
    WorkloadReferenceView of WorkloadReference {
        name "name": String;
        pod_group "podGroup": String;
        pod_group_replica_key "podGroupReplicaKey": String;
    }
}
