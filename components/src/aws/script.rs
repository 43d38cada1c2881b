//! A function that runs a Python script of our own during a deploy.

use std::collections::BTreeMap;

use providers::aws::lambda;
use utils::program::Expr;
use utils::{Archive, Asset, Options, Stack};

use super::logs::{add_log_group, write_logs};
use super::names::physical;
use super::policy::trust;
use super::{Role, Size};
use crate::guards::Keeping;
use crate::setup::Name;

/// Lambda allows no longer call.
const TIMEOUT_SECONDS: u16 = 900;

/// The log group and the role of such a function. The caller gives the role its rights, and then finishes.
pub(super) struct Script {
    name: Name,
    pub role: Role,
    /// The statement that belongs among those rights.
    pub write_logs: Expr,
}

impl Script {
    pub fn begin(stack: &mut Stack, name: &Name, keeping: Keeping) -> Self {
        let path = format!("/aws/lambda/{}", physical(name));
        let logs = add_log_group(stack, &format!("{name}-logs"), &path, Size::Small, keeping);
        let role = Role::add(stack, name, trust("lambda"));
        Self { name: name.clone(), role, write_logs: write_logs(&logs) }
    }

    /// `source` defines `handle`. The caller may still size the function.
    pub fn function(&self, module: &str, source: &str) -> lambda::Function {
        let code = BTreeMap::from([(format!("{module}.py"), Asset::text(source))]);
        lambda::Function::new()
            .role(self.role.arn())
            .name(physical(&self.name))
            .runtime("python3.13")
            .handler(format!("{module}.handle"))
            .code(Archive::of(code))
            .timeout(TIMEOUT_SECONDS)
    }

    pub fn finish(self, stack: &mut Stack, function: lambda::Function) -> lambda::FunctionHandle {
        let options = Options::new().depends_on(&self.role).delete_before_replace(true);
        stack.add_with(&format!("{}-function", self.name), function, options)
    }
}
