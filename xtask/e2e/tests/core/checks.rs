//! Checks against loopback servers and real commands, and releases that stop, promote and roll back.

use std::io::{BufRead, BufReader, Write};
use std::net::TcpListener;
use std::sync::mpsc;

use microstack_e2e::Workspace;
use microstack_e2e::programs::thing;
use sandbox::{Fault, Operation};

/// Gives each request the next of these answers, and passes on its head.
fn serve(answers: &'static [&str]) -> (String, mpsc::Receiver<String>) {
    let (listener, (sender, heads)) = (TcpListener::bind("127.0.0.1:0").unwrap(), mpsc::channel());
    let url = format!("http://{}", listener.local_addr().unwrap());
    std::thread::spawn(move || {
        for (answer, stream) in answers.iter().zip(listener.incoming()) {
            let ((status, body), mut stream) = (answer.split_once(' ').unwrap(), stream.unwrap());
            let head =
                BufReader::new(&stream).lines().map(Result::unwrap).take_while(|line| !line.is_empty());
            sender.send(head.collect::<Vec<_>>().join("\n")).unwrap();
            write!(stream, "HTTP/1.1 {status} X\r\nconnection: close\r\n\r\n{body}").unwrap();
        }
    });
    (url, heads)
}

fn image(workspace: &Workspace, stack: &str) -> String {
    workspace.simulated().resource(stack, "thing").unwrap().inputs["value"].as_str().unwrap().to_owned()
}

#[test]
fn a_release_stops_at_the_first_failed_check_and_says_how_to_roll_back() {
    let workspace = Workspace::cloud();
    let (url, heads) =
        serve(&["503 starting", "200 version v1", "200 version v1", "200 version v1", "200 version v1"]);
    workspace.edit("microstack.yaml", "protected: true", "after: dev");
    let api = thing("value: '${param:image}'");
    let check = format!(
        "url: '{url}/version', with: {{ x-of: '${{thing.value}}' }}, contains: '${{param:image}}', retries: 1"
    );
    workspace.stack("api-dev", &format!("{api}checks: {{ serves: {{ {check}, timeoutSeconds: 60 }} }}"));
    workspace.stack("api-prod", &api);

    workspace.run("deploy --all --set image=v1 --yes").ok();
    let asked: Vec<_> = heads.try_iter().collect();
    assert!(
        asked.len() == 2 && asked[1].starts_with("GET /version") && asked[1].contains("x-of: v1"),
        "{asked:?}"
    );
    let failed = workspace.run("deploy --all --set image=v2 --yes --json").exits(1);
    assert_eq!(failed.statuses(), "api-dev failed, api-prod skipped");
    failed
        .says("the check `serves` failed: its answer does not have `v2`")
        .says("back to image=v1: cargo xtask deploy app/api-dev --rollback");
    assert_eq!([image(&workspace, "api-dev"), image(&workspace, "api-prod")], ["v2", "v1"]);
    workspace.run("deploy api-prod --set-from dev --dry-run").ok().says("takes image=v1 from app/api-dev");
    workspace
        .run("deploy api-prod --rollback --yes")
        .exits(2)
        .says("no selected stack had a good deploy with other");

    workspace.run("deploy api-dev --rollback --yes").ok();
    assert_eq!((image(&workspace, "api-dev").as_str(), heads.try_iter().count()), ("v1", 3));
}

#[test]
fn a_command_gets_its_secret_as_a_variable_is_masked_in_the_log_and_holds_the_deletes_when_it_fails() {
    let workspace = Workspace::cloud();
    // The variable has the name of the field that must hold no secret.
    let script = "echo \"$1 has $command and ${PULUMI_CONFIG_PASSPHRASE:-no passphrase}\"; [ \"$1\" = old ] || sleep 600";
    workspace.write("projects/app/smoke.sh", script);
    let program = |name: &str, argument: &str, seconds: u32| {
        let check =
            format!("command: [sh, smoke.sh, '{argument}'], with: {{ command: '${{secret:app:token}}' }}");
        format!(
            "resources: {{ {name}: {{ type: 'test:index:Thing' }} }}\nchecks: {{ smoke: {{ {check}, timeoutSeconds: {seconds} }} }}"
        )
    };
    workspace.stack("api-dev", &program("old", "old", 60));
    workspace.run_with_input("config set token --secret --stack api-dev", "hunter2").ok();
    let deployed = workspace.run("deploy api-dev --yes --json").ok();
    let log = workspace.read(deployed.stacks()["api-dev"]["log"].as_str().unwrap());
    assert_eq!(log.matches("== check smoke: passed\nold has [secret] and no passphrase").count(), 1, "{log}");

    workspace.stack("api-dev", &program("new", "new", 1));
    workspace.run("deploy api-dev --yes").exits(1).says("`sh` did not end within 1 s");
    assert_eq!(microstack_e2e::watching::in_cloud(&workspace), ["api-dev/new", "api-dev/old"]);
    workspace.stack("api-dev", &program("new", "${secret:app:token}", 60));
    workspace.run("preview api-dev").exits(1).says("it has a secret in its arguments");
    workspace.assert_no_file_contains("hunter2");
}

#[test]
fn a_part_of_a_secret_is_masked_when_a_server_echoes_the_path_that_has_it() {
    let workspace = Workspace::cloud();
    let (server, heads) = serve(&["404 no /hooks/sword@fish, and no %2Fhooks%2Fsword%40fish"]);
    let token = "{ fn::get: [{ fn::split: [':', '${secret:app:login}'] }, 1] }";
    let url = format!("{{ fn::concat: ['{server}/hooks/', {token}] }}");
    workspace.stack("api-dev", &format!("checks: {{ hook: {{ url: {url}, timeoutSeconds: 60 }} }}"));
    workspace.run_with_input("config set login --secret --stack api-dev", "ann:sword@fish").ok();
    let failed = workspace.run("deploy api-dev --yes --json").exits(1).never_says("sword");
    assert!(heads.recv().unwrap().starts_with("GET /hooks/sword@fish"));
    let log = workspace.read(failed.stacks()["api-dev"]["log"].as_str().unwrap());
    assert!(log.contains("no /hooks/[secret], and no %2Fhooks%2F[secret]"), "{log}");
    workspace.assert_no_file_contains("sword");
}

#[test]
fn the_sandbox_runs_no_check_but_can_fail_one_and_a_release_that_the_cloud_undid_is_made_again() {
    let workspace = Workspace::sandbox();
    let check = "checks: { smoke: { command: ['false'], timeoutSeconds: 60 } }";
    workspace.stack("api-dev", &(thing("value: '${param:image}'") + check));
    workspace.run("deploy api-dev --set image=v1").ok();
    workspace.set_faults(&[Fault::on(Operation::Rollback, "thing").fail("the tasks did not start")]);
    workspace
        .run("deploy api-dev --set image=v2")
        .exits(1)
        .says("the tasks did not start")
        .says("--rollback");
    let stored = workspace.in_state("api-dev", "thing");
    assert_eq!(stored["outputs"]["value"], "v1");
    assert_eq!(stored["initErrors"][0], "the tasks did not start");
    workspace.run("preview api-dev --set image=v2 --diff").ok().says("v1").says("v2");

    workspace.set_faults(&[Fault::on(Operation::Check, "smoke").fail("no answer")]);
    workspace.run("deploy api-dev --set image=v2").exits(1).says("the check `smoke` failed: no answer");
    assert_eq!(image(&workspace, "api-dev"), "v2");
    assert_eq!(workspace.run("status --json").ok().stacks()["api-dev"]["params"]["image"], "v1");
}
