//! Finding the stack to split, which may be any Pulumi stack on an environment's backend.

use anyhow::{Result, bail};
use engine::Pulumi;
use engine::export::Export;
use utils::internal::check_name;
use utils::{Problem, Problems};

use super::Mover;
use crate::Workspace;
use crate::planner::pattern::without_organization;
use crate::report::text::quoted;
use crate::target::Target;

/// For a monolith whose passphrase is not that of the micro-stacks.
const PASSPHRASE_VARIABLE: &str = "MICROSTACK_MONOLITH_PASSPHRASE";

pub struct Monolith {
    /// `project/stack`.
    pub name: String,
    pub env: String,
    pub pulumi: Pulumi,
}

impl Monolith {
    /// `project/stack`, and the environment: the one given, or else the one that ends the stack's name.
    pub(super) fn parse(workspace: &Workspace, word: &str, env: Option<&str>) -> Result<(String, String)> {
        let settings = &workspace.settings;
        let (project, stack) = match without_organization(word, &workspace.settings.organization)[..] {
            [project, stack] => (project, stack),
            _ => bail!(
                Problem::new(format!(
                    "`{word}` is not the name of a Pulumi stack of `{}`",
                    settings.organization
                ))
                .hint("write PROJECT/STACK, such as `my_project/dev`")
            ),
        };
        Problems::check(
            [check_name("project", project), check_name("stack", stack)].into_iter().filter_map(Result::err),
        )?;
        let ending =
            stack.rsplit(['-', '.']).next().filter(|ending| settings.environments.contains_key(*ending));
        let Some(env) = env.or(ending) else {
            let known = quoted(settings.environments.keys());
            bail!(
                Problem::new(format!("`{stack}` does not say which environment it is"))
                    .hint(format!("add --env with one of {known}"))
            );
        };
        Ok((format!("{project}/{stack}"), settings.environment(env)?.name.clone()))
    }

    pub fn locate(workspace: &Workspace, target: &Target, word: &str, env: Option<&str>) -> Result<Self> {
        let (name, env) = Self::parse(workspace, word, env)?;
        let backend = target.for_environment(workspace.settings.environment(&env)?)?;
        let stacks = backend.list_stacks()?;
        if !stacks.contains(&name) {
            let place =
                if target.is_sandbox() { "the sandbox".to_owned() } else { backend.backend().address() };
            let otherwise = format!("the `backend` of `{env}` in microstack.yaml must be the monolith's");
            bail!(Problem::new(format!("there is no stack `{name}` in {place}")).suggest(
                &name,
                stacks.iter(),
                otherwise
            ));
        }
        let mut pulumi = backend.for_stack(&name);
        if let Some(passphrase) = std::env::var_os(PASSPHRASE_VARIABLE) {
            pulumi = pulumi.with_passphrase(passphrase);
        }
        Ok(Self { name, env, pulumi })
    }

    /// Its state with the secrets decrypted.
    pub(super) fn export(&self, mover: &Mover<'_>) -> Result<Export> {
        match mover.export(&self.pulumi) {
            Err(error) if format!("{error:#}").contains("passphrase") => {
                let problem = Problem::new("its secrets do not open with the passphrase that is set")
                    .in_stack(&self.name);
                bail!(problem.hint(format!("set PULUMI_CONFIG_PASSPHRASE, and {PASSPHRASE_VARIABLE} if the monolith has one of its own")))
            }
            exported => exported,
        }
    }
}
