use utils::program::Program;
use utils::testing::TestStack;
use utils::{Output, Result, Stack, interpolate, json};

use super::*;
use crate::testing::refused;

fn render(describe: impl FnOnce(&mut Stack, &NamespaceHandle) -> Result<()>) -> Result<Program> {
    TestStack::new("p/r-dev").render(|stack| {
        let cluster = Connection::new(&ClusterAccess::new("id", "text")).create(stack, "cluster")?;
        let namespace = Namespace::new(&cluster).create(stack, "ns")?;
        describe(stack, &namespace)
    })
}

fn web(namespace: &NamespaceHandle) -> WebService<'_> {
    WebService::new(namespace, Container::new("nginx:1"), 80)
}

#[test]
fn names_and_hosts_are_checked() {
    for name in ["Web", "web_1", "1web", "web-", &"w".repeat(46)] {
        refused(
            render(|stack, namespace| web(namespace).create(stack, name).map(drop)),
            "would refuse the name",
        );
    }
    for host in ["https://a.example", "A.example", "a.example:443", "a..example", "192.0.2.1", "a.*.example"]
    {
        let rendered = render(|stack, namespace| {
            let service = web(namespace).create(stack, "web")?;
            let class = IngressClassRef { ingress_class: Output::new("traefik") };
            Ingress::new(namespace, &class, Certificate::pem("chain", "key"))
                .route(host, &service)
                .create(stack, "in")
        });
        refused(rendered, "is not a host name");
    }
}

#[test]
fn a_load_balancer_is_not_opened_by_an_empty_list() {
    let service =
        render(|stack, ns| web(ns).load_balancer(LoadBalancer::new()).create(stack, "web").map(drop));
    refused(service, "allows no range");
    let traefik =
        render(|stack, ns| Traefik::new(ns, LoadBalancer::new()).create(stack, "traefik").map(drop));
    refused(traefik, "allows no range");
    refused(render(|stack, ns| web(ns).create(stack, "web")?.external_ip().map(drop)), "has no address");
}

#[test]
fn a_variables_text_stays_text_and_its_last_setting_wins() {
    let container =
        Container::new("job:1").env("A", "$(B) costs $$").env("B", "plain").secret_env("B", "hidden");
    let program =
        render(|stack, namespace| Job::new(namespace, container).create(stack, "j").map(drop)).unwrap();
    let pod = program.resources["j-job"].inputs["spec"].get("template").get("spec");
    assert_eq!(pod.get("containers").at(0).get("env"), json!([{ "name": "A", "value": "$$(B) costs $$$$" }]));
    assert_eq!(program.resources["j-env"].inputs["stringData"], json!({ "B": "hidden" }).secret());
}

#[test]
fn a_secret_is_refused_as_a_plain_variable() {
    let leaky = |stack: &mut Stack| {
        Container::new("app:1").env("DSN", interpolate!("mysql://app:{}@db", stack.secret("password")))
    };
    let job = render(|stack, ns| Job::new(ns, leaky(stack)).create(stack, "j").map(drop));
    refused(job, "the secret `DSN` in plain text");
    let service = render(|stack, ns| WebService::new(ns, leaky(stack), 80).create(stack, "web").map(drop));
    refused(service, "the secret `DSN` in plain text");
}
