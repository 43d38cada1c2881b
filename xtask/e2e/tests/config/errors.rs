//! What the user is told, and that nothing is written.

use microstack_e2e::Workspace;

use crate::{DB_DEV, LAYERS, with_stacks};

fn refused(workspace: &Workspace, line: &str, input: &str) -> String {
    format!("$ {line}\n{}\n", workspace.run_refused(line, input))
}

#[test]
fn bad_files() {
    let laughs: String = (1..30).map(|n| format!("  k{n}: &k{n} [*k{0}, *k{0}, *k{0}]\n", n - 1)).collect();
    let environments =
        "organization: o\nenvironments:\n  dev: { extends: prod }\n  prod: { extends: dev }\n  eu-west:\n";
    let mut shown = String::new();
    for (file, text) in [
        (LAYERS, "config:\n  token:\n    secure: v1:UmruilcBs6GxXG5d:w+fJbRZHXk0sSVYtU6lSG0vK\n"),
        (LAYERS, "config:\n  tags: { a: b }\nresources:\n  db:\n    config: { tags: none }\n"),
        (LAYERS, "config:\n  size: 1\n  size: 2\n  app:size: 3\nenviroments: {}\n"),
        (LAYERS, "stacks:\n  db-dve: { config: { size: 1 } }\n"),
        (LAYERS, "config:\n\tsize: 1\n"),
        (LAYERS, "config:\n  script: |\n\n    echo\n"),
        (LAYERS, &"#".repeat((4 << 20) + 1)),
        (LAYERS, &format!("config:\n  k0: &k0 ha\n{laughs}")),
        (LAYERS, &format!("config:\n  deep:\n    {}x", "- ".repeat(9999))),
        ("projects/app/config.yml", "config: { size: 1 }"),
        ("microstack.yaml", environments),
        ("projects/app/pulumi.db-dev.yaml", "config: {}"),
        ("projects/app/Pulumi.yaml", "name: old\nruntime: microstack\nbackend: { url: 's3://other' }\n"),
        (DB_DEV, "config:\n<<<<<<< HEAD\n"),
        (DB_DEV, "config:\n  app:password: hunter2\n"),
    ] {
        let workspace = with_stacks(Workspace::sandbox());
        workspace.write(file, text);
        shown += &refused(&workspace, "sync", "");
    }
    insta::assert_snapshot!(shown);
}

#[test]
fn bad_commands() {
    let mut workspace = with_stacks(Workspace::cloud());
    workspace.unset_env("PULUMI_CONFIG_PASSPHRASE");
    workspace.stack("zoo/db-dev", "{}");
    workspace
        .write(LAYERS, "config: &all\n  size: 1\n  tags: { a: b }\nresources:\n  web: { config: *all }\n");
    workspace.write(DB_DEV, "config:\n  app:smtp:\n    login: { secure: AAAB }\n");
    let lines = [
        ("config set a:b:c 1", ""),
        ("config set zones[0] a", ""),
        ("config set size", ""),
        ("config set size [1 --yaml", ""),
        ("config set size 2 --env prd", ""),
        ("config set size 2 --project ap", ""),
        ("config set size 2 --stack web-dve", ""),
        ("config set size 2 --resource db", ""),
        ("config set size 2 --project app", ""),
        ("config set size.inner 2 --project app", ""),
        ("config set tags none --stack web-dev", ""),
        ("config set smtp.login me --stack app/db-dev", ""),
        ("config set dbPassword --env dev", "hunter2"),
        ("config set token hunter2 --secret --stack web-dev", ""),
        ("config set token --secret", "hunter2"),
        ("config set token --secret --stack web-dev", "\n"),
        ("config set token --secret --stack web-dev", "hunter2"),
        ("config set size --secret --stack web-dev", "hunter2"),
        ("config set smtp --secret --stack app/db-dev", "hunter2"),
        ("config set smtp.login.name --secret --stack app/db-dev", "hunter2"),
        ("config unset size --stack web-dev", ""),
        ("config unset size --secret --stack web-dev", ""),
        ("config get sise --stack web-dev", ""),
        ("config get size --stack web-*", ""),
        ("config get size", ""),
        ("config explain other --stack web-dev", ""),
    ];
    insta::assert_snapshot!(lines.map(|(line, input)| refused(&workspace, line, input)).concat());
}

#[test]
fn too_many_stack_layers() {
    let workspace = Workspace::sandbox();
    (0..51).for_each(|index| workspace.stack(&format!("r{index}-dev"), "{}"));
    insta::assert_snapshot!(refused(&workspace, "config set size 1 --stack *", ""));
}
