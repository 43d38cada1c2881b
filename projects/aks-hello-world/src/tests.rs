use utils::program::{Expr, Function, Program};

fn program(stack: &str) -> Program {
    utils::testing::program("aks-hello-world", &crate::stacks(), stack).unwrap()
}

fn is_secret(value: &Expr) -> bool {
    matches!(value, Expr::Apply(Function::Secret, _))
}

fn source(value: &Expr) -> String {
    value.references().map(ToString::to_string).collect()
}

#[test]
fn the_password_and_the_kubeconfig_are_secret_at_every_step() {
    for env in ["dev", "prod"] {
        let identity = program(&format!("hello-identity-{env}"));
        assert!(identity.resources["aks-password"].secret_outputs.contains("value"));
        assert!(is_secret(&identity.exports["clientSecret"]));

        let cluster = program(&format!("hello-cluster-{env}"));
        assert!(is_secret(&cluster.resources["hello-aks"].inputs["servicePrincipalProfile"].get("secret")));
        assert!(cluster.calls["listManagedClusterUserCredentials"].secret_outputs.contains("kubeconfigs"));
        assert!(is_secret(&cluster.exports["kubeconfig"]));

        assert!(is_secret(&program(&format!("hello-app-{env}")).resources["cluster"].inputs["kubeconfig"]));
    }
}

#[test]
fn the_cluster_waits_for_a_role_on_its_subnet_given_to_the_principals_object_id() {
    assert_eq!(source(&program("hello-identity-dev").exports["principalId"]), "aks-principal.objectId");
    let cluster = program("hello-cluster-dev");
    let role = "hello-network-contributor-on-subnet";
    assert_eq!(cluster.resources["hello-aks"].depends_on, [role]);
    let role = &cluster.resources[role].inputs;
    assert_eq!(source(&role["scope"]), "nodes.id");
    assert_eq!(source(&role["principalId"]), "stack:aks-hello-world/hello-identity-dev.principalId");
}

#[test]
fn no_object_falls_back_to_the_deployers_own_kubeconfig() {
    let app = program("hello-app-prod");
    let objects = app.resources.values().filter(|resource| resource.token.starts_with("kubernetes:"));
    assert_eq!(objects.map(|object| object.provider.as_deref()).collect::<Vec<_>>(), [Some("cluster"); 4]);
}
