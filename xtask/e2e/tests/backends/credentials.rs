//! With each kind of credentials, a run that has nothing to do reads the states without starting the CLI.
//!
//! Every service that hands out credentials is a script on a loopback port.

use microstack_e2e::Workspace;
use microstack_e2e::servers::{Azurite, Minio, Proxy, Scripted, http};
use serde_json::json;

use crate::{add_stacks, slow_reads, starts_when_unchanged, workspace_on};

#[track_caller]
fn assert_read_without_the_cli(workspace: &Workspace) {
    assert_eq!(starts_when_unchanged(workspace), 0, "{}", slow_reads(workspace));
}

/// MinIO checks each signature, so each of these has found the right keys.
#[test]
fn aws_profiles_and_roles() {
    let minio = Minio::start();
    let backend = minio.create_backend("state").replace("s3://state", "s3://state/team/a");
    let mut workspace = workspace_on(&backend, "", minio.env());
    add_stacks(&workspace);
    workspace.run("deploy --all --yes").ok();
    assert_read_without_the_cli(&workspace);

    workspace.unset_env("AWS_ACCESS_KEY_ID");
    workspace.unset_env("AWS_SECRET_ACCESS_KEY");
    let secret = Minio::secret_key("root");
    let keys = json!({
        "Version": 1,
        "Code": "Success",
        "AccessKeyId": "root",
        "SecretAccessKey": secret,
        "Token": "",
        "Expiration": "2100-01-01T00:00:00Z",
    });
    let (in_json, in_xml) = (keys.to_string(), assumed_role(&secret));
    let issuer = Scripted::start(move |asked| match asked.path.as_str() {
        "/latest/api/token" => (200, "a-session".to_owned()),
        "/latest/meta-data/iam/security-credentials/" => (200, "deployer".to_owned()),
        "/latest/meta-data/iam/security-credentials/deployer" | "/container" => (200, in_json.clone()),
        _ if asked.body.contains("WebIdentityToken=the-jobs-token") => (200, in_xml.clone()),
        _ => (404, String::new()),
    });
    workspace.set_env("AWS_EC2_METADATA_SERVICE_ENDPOINT", issuer.endpoint());
    workspace.set_env("AWS_ENDPOINT_URL_STS", issuer.endpoint());
    workspace.unset_env("AWS_EC2_METADATA_DISABLED");

    // Each source in turn outranks those before it, which stay set. A check runs two commands.
    assert_read_without_the_cli(&workspace);
    assert_eq!(issuer.count("/deployer"), 2);

    workspace.set_env("AWS_CONTAINER_CREDENTIALS_FULL_URI", format!("{}/container", issuer.endpoint()));
    assert_read_without_the_cli(&workspace);
    assert_eq!(issuer.count("/container"), 2);

    let config = format!(
        "[profile keys]\naws_access_key_id = root\naws_secret_access_key = {secret}\n\
         [profile sso]\nsso_session = acme\n[profile broken]\ncredential_process = false\n"
    );
    workspace.write("../home/config", &config);
    workspace.set_env("AWS_CONFIG_FILE", workspace.tmp().join("home/config"));
    workspace.install_script(
        "aws",
        &format!("echo \"$*\" >> \"$HOME/calls\"; [ \"$4\" = --profile=sso ] && echo '{keys}'"),
    );
    for profile in ["keys", "sso"] {
        workspace.set_env("AWS_PROFILE", profile);
        assert_read_without_the_cli(&workspace);
    }
    let export = "configure export-credentials --format=process --profile=sso\n";
    assert_eq!(workspace.read("../home/calls"), export.repeat(2));

    // A profile that fails must not give way to the machine's role.
    workspace.set_env("AWS_PROFILE", "broken");
    workspace.run("status").exits(1);

    workspace.write("../home/token", "the-jobs-token");
    workspace.set_env("AWS_WEB_IDENTITY_TOKEN_FILE", workspace.tmp().join("home/token"));
    workspace.set_env("AWS_ROLE_ARN", "arn:aws:iam::123456789012:role/deployer");
    assert_read_without_the_cli(&workspace);
    assert_eq!((issuer.count("/deployer"), issuer.count("/container")), (2, 2));
}

fn assumed_role(secret: &str) -> String {
    format!(
        "<AssumeRoleWithWebIdentityResponse><AssumeRoleWithWebIdentityResult><Credentials>\
         <AccessKeyId>root</AccessKeyId><SecretAccessKey>{secret}</SecretAccessKey><SessionToken></SessionToken>\
         <Expiration>2100-01-01T00:00:00Z</Expiration>\
         </Credentials></AssumeRoleWithWebIdentityResult></AssumeRoleWithWebIdentityResponse>"
    )
}

#[test]
fn behind_a_proxy_with_a_private_authority() {
    let minio = Minio::start();
    let mut workspace = workspace_on(&minio.create_backend("state"), "", minio.env());
    add_stacks(&workspace);
    workspace.run("deploy --all --yes").ok();

    let proxy = Proxy::to(minio.port());
    let direct = format!("{}&disableSSL=true", minio.endpoint());
    workspace.edit("microstack.yaml", &direct, &format!("https://{}", Proxy::HOST));
    workspace.set_env("HTTPS_PROXY", proxy.url());
    let [untrusting, _] = crate::reading::both_ways(&workspace);
    assert!(untrusting.list_stacks().is_err());

    workspace.set_env("AWS_CA_BUNDLE", proxy.authority());
    crate::reading::assert_read_as_the_cli_reads(&workspace);
    assert_read_without_the_cli(&workspace);
}

#[test]
fn azure_with_a_connection_string() {
    let azurite = Azurite::start();
    azurite.create_backend("state");
    let variables = vec![("AZURE_STORAGE_CONNECTION_STRING", azurite.connection_string())];
    let workspace = workspace_on("azblob://state", "", variables);
    if workspace.engine_is_before(143) {
        return crate::assert_too_old_for_the_backend(&workspace);
    }
    add_stacks(&workspace);
    workspace.run("deploy --all --yes").ok();
    crate::reading::assert_read_as_the_cli_reads(&workspace);
    assert_read_without_the_cli(&workspace);
}

/// Azurite takes tokens only over TLS, so a script checks the token and fetches from a public container.
#[test]
fn azure_with_oidc() {
    let azurite = Azurite::start();
    let mut workspace = workspace_on(&azurite.create_public_backend("state"), "", azurite.env());
    add_stacks(&workspace);
    workspace.run("deploy --all --yes").ok();

    let port = azurite.port();
    let azure = Scripted::start(move |asked| {
        if asked.path == "/tenant/oauth2/v2.0/token" && asked.body.contains("client_assertion=the-jobs-token")
        {
            return (200, json!({ "access_token": "granted", "expires_in": 3600 }).to_string());
        }
        if asked.headers.get("authorization").is_none_or(|sent| sent != "Bearer granted") {
            return (401, String::new());
        }
        let mut reply = http().get(format!("http://127.0.0.1:{port}{}", asked.path)).call().unwrap();
        (200, reply.body_mut().read_to_string().unwrap())
    });
    workspace.edit("microstack.yaml", &format!("127.0.0.1:{port}"), &format!("127.0.0.1:{}", azure.port()));
    workspace.write("../home/token", "the-jobs-token");
    workspace.unset_env("AZURE_STORAGE_KEY");
    workspace.set_env("AZURE_FEDERATED_TOKEN_FILE", workspace.tmp().join("home/token"));
    workspace.set_env("AZURE_AUTHORITY_HOST", azure.endpoint());
    workspace.set_env("AZURE_CLIENT_ID", "client");
    workspace.set_env("AZURE_TENANT_ID", "tenant");
    // Pulumi refuses a sign-in without TLS and would go on to the machine's identity, so it gets no turn here.
    workspace.wrap_pulumi(
        r#"[ "$1" = version ] && exec "$PULUMI" "$@"; echo "error: started for $*" >&2; exit 1"#,
    );
    let ran = workspace.run("deploy --all --changed --yes --json").ok();
    assert_eq!(ran.statuses(), "db-dev unchanged, network-dev unchanged");
    assert_eq!((slow_reads(&workspace).as_str(), azure.count("/token")), ("", 1));
}
