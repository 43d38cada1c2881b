use microstack_e2e::Workspace;
use serde_json::json;

use crate::runner::Job;

const MARKER: &str = "<!-- microstack-diff -->";

fn origin() -> Workspace {
    let origin = Workspace::sandbox();
    origin.stack("db-dev", "resources:\n  db: { type: test:index:Thing, inputs: { size: 1 } }");
    origin.generate();
    origin.commit("Start");
    origin
}

#[test]
fn a_pull_request_is_checked_and_its_diff_is_written_or_said_to_be_missing() {
    let origin = origin();
    let mut job = Job::start(&origin, "review", "check", &[("GITHUB_BASE_REF", "main")]);
    job.clone.edit("projects/app/stacks/db-dev.yaml", "size: 1", "size: 2");
    job.step("check").exits(3);
    job.clone.run("snapshot").ok();
    job.clone.commit("Grow the database");
    job.step("check").ok();
    job.step("diff").ok();
    let diff = std::fs::read_to_string(job.temp("diff.md")).unwrap();
    assert!(diff.starts_with(MARKER) && diff.contains("db-dev") && diff.contains("size"), "{diff}");

    job.clone.set_env("GITHUB_BASE_REF", "gone");
    job.step("diff").exits(1);
    assert!(
        std::fs::read_to_string(job.temp("diff.md"))
            .unwrap()
            .starts_with(&format!("{MARKER}\nThere is no diff"))
    );
}

#[test]
fn only_our_own_comment_on_the_reviewed_commit_is_updated() {
    let job = Job::start(&origin(), "comment", "comment", &[("HEAD", "fork:topic"), ("SHA", "abc")]);
    std::fs::create_dir(job.temp("review")).unwrap();
    let comment =
        |id: u32, login: &str, body: &str| json!([{ "id": id, "user": { "login": login }, "body": body }]);
    let post = |diff: &str, pages: &str| {
        std::fs::write(job.temp("review/diff.md"), diff).unwrap();
        let pulls =
            json!([{ "number": 6, "head": { "sha": "other" } }, { "number": 7, "head": { "sha": "abc" } }]);
        let gh = format!(
            "case $* in *pulls*) echo '{pulls}';; *--paginate*) echo '{pages}';; *) echo \"$4 $5\";; esac"
        );
        job.step_with_github("comment", &gh)
    };
    let others =
        format!("{}{}", comment(1, "someone", MARKER), comment(2, "github-actions[bot]", "Coverage"));
    assert_eq!(post(MARKER, &others).ok().stdout, "POST repos/team/infra/issues/7/comments\n");
    let with_ours = format!("{others}{}", comment(3, "github-actions[bot]", MARKER));
    assert_eq!(post(MARKER, &with_ours).ok().stdout, "PATCH repos/team/infra/issues/comments/3\n");
    post("Something else", &others).exits(1).never_says("POST");
}
