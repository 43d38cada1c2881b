//! Names that must suit Pulumi, cargo and Rust at once.

use heck::{ToKebabCase, ToSnakeCase};
use utils::Problem;

/// A stack's id holds both names, and becomes part of names in the cloud.
const LONGEST: usize = 40;

const KEYWORDS: &str = "abstract as async await become box break const continue crate do dyn else enum extern \
    false final fn for gen if impl in let loop macro match mod move mut override priv pub ref return self Self \
    static struct super trait true try type typeof unsafe unsized use virtual where while yield";
/// The crates that a project's code names, which a module or a package of the same name would hide.
const CRATES: &str = "alloc components core insta providers std utils";
const TAKEN_FOR_PROJECTS: &str = "build deps examples incremental microstack proc_macro test xtask";
const TAKEN_FOR_RESOURCES: &str = "lib main";

fn listed(list: &str, word: &str) -> bool {
    list.split_whitespace().any(|listed| listed == word)
}

/// The module of a resource, or the crate of a project.
pub(super) fn identifier(name: &str) -> String {
    name.replace('-', "_")
}

/// Whether `factory!` can name an environment's function.
pub(super) fn is_function(env: &str) -> bool {
    env.starts_with(|c: char| c.is_ascii_alphabetic()) && !env.contains('.') && !listed(KEYWORDS, env)
}

/// `lock` is the text of `Cargo.lock`: cargo could not tell a project from a dependency of the same name.
pub(super) fn check_project(name: &str, lock: &str) -> Result<(), Problem> {
    check("project", name, name.to_snake_case(), TAKEN_FOR_PROJECTS)?;
    let is_namesake = |package: &str| {
        package.lines().any(|line| line == format!("name = \"{name}\""))
            && (package.contains("\nsource = ") || name.starts_with("microstack-"))
    };
    if lock.split("[[package]]").any(is_namesake) {
        let problem = Problem::new(format!("the workspace depends on a package named `{name}`"));
        return Err(problem.hint(format!("choose another name, such as `{name}-infra`")));
    }
    Ok(())
}

/// The name as its stacks have it, with hyphens.
pub(super) fn resource(name: &str) -> Result<String, Problem> {
    check("stack family", name, name.to_kebab_case(), TAKEN_FOR_RESOURCES)?;
    Ok(name.replace('_', "-"))
}

fn is_well_formed(name: &str) -> bool {
    let is_word =
        |word: &str| !word.is_empty() && word.chars().all(|c| c.is_ascii_lowercase() || c.is_ascii_digit());
    name.len() <= LONGEST
        && name.starts_with(|c: char| c.is_ascii_lowercase())
        && name.split(['-', '_']).all(is_word)
}

fn check(kind: &str, name: &str, tidied: String, taken: &str) -> Result<(), Problem> {
    if !is_well_formed(name) {
        let example = if is_well_formed(&tidied) { format!(", as in `{tidied}`") } else { String::new() };
        return Err(Problem::new(format!("`{}` is not a valid {kind} name", name.escape_debug())).hint(format!(
            "start with a letter, and use at most {LONGEST} lower-case letters, digits, and single `-` or `_` \
             between words{example}"
        )));
    }
    if [KEYWORDS, CRATES, taken].iter().any(|list| listed(list, &identifier(name))) {
        return Err(Problem::new(format!(
            "`{name}` already means something to Rust, cargo or the workspace"
        ))
        .hint(format!("choose another {kind} name, such as `app-{name}`")));
    }
    Ok(())
}
