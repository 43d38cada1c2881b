use microstack_e2e::Workspace;

use crate::runner::{Job, shipped};

/// Stands in for GitHub's token service, and lets the renewing loop go round once.
const TOKENS: &str = r#"
curl() { [ "$(cat)" = "Authorization: Bearer request" ] && echo "{\"value\": \"${round:-first} ${*: -1}\"}"; }
sleep() { [ -z "$round" ] && round=second; }
trap wait EXIT"#;

fn job(variables: &[(&str, &str)]) -> Job {
    let origin = Workspace::sandbox();
    origin.commit("Start");
    Job::with_steps(&origin, shipped("actions/credentials/action.yml")["runs"]["steps"].clone(), variables)
}

fn exported(job: &Job, name: &str) -> Option<String> {
    let text = job.wrote("GITHUB_ENV");
    text.lines().skip_while(|line| !line.starts_with(&format!("{name}<<"))).nth(1).map(str::to_owned)
}

#[test]
fn a_missing_passphrase_does_not_become_an_empty_one() {
    for (passphrase, expected) in [("", None), ("open sesame", Some("open sesame"))] {
        let job = job(&[("PULUMI_CONFIG_PASSPHRASE", passphrase)]);
        job.step("export").ok();
        assert_eq!(exported(&job, "PULUMI_CONFIG_PASSPHRASE").as_deref(), expected);
    }
}

#[test]
fn each_clouds_token_file_is_renewed_and_a_refused_token_fails_the_step() {
    let mut job = job(&[
        ("AWS_ROLE_ARN", "role"),
        ("AZURE_CLIENT_ID", "client"),
        ("ACTIONS_ID_TOKEN_REQUEST_URL", "url?v=2"),
        ("ACTIONS_ID_TOKEN_REQUEST_TOKEN", "request"),
    ]);
    job.clone.finish(job.command("export", TOKENS), "").ok();
    let token = |name| std::fs::read_to_string(exported(&job, name).unwrap()).unwrap();
    assert_eq!(token("AWS_WEB_IDENTITY_TOKEN_FILE"), "second url?v=2&audience=sts.amazonaws.com");
    assert_eq!(token("AZURE_FEDERATED_TOKEN_FILE"), "second url?v=2&audience=api://AzureADTokenExchange");
    assert_eq!(exported(&job, "ARM_CLIENT_ID").unwrap(), "client");

    job.clone.set_env("ACTIONS_ID_TOKEN_REQUEST_TOKEN", "expired");
    job.clone.finish(job.command("export", TOKENS), "").fails();
}
