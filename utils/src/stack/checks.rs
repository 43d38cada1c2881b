//! Building checks, and adding them to a stack.

use std::time::Duration;

use crate::name::check_name;
use crate::options::whole_seconds;
use crate::program::{Expr, Source};
use crate::{Check, Input, Problem, Stack, ToExpr};

const TIMEOUT_SECONDS: u64 = 60;

impl Check {
    /// A GET that must answer with a 2xx status within a minute. It follows no redirect.
    pub fn http(url: impl Input<String>) -> Self {
        Self { url: Some(url.to_expr()), timeout_seconds: TIMEOUT_SECONDS, ..Self::default() }
    }

    /// A program that must exit with 0 within a minute. It runs in the project's folder, with no shell.
    pub fn command(program: &str) -> Self {
        Self { command: vec![program.to_expr()], timeout_seconds: TIMEOUT_SECONDS, ..Self::default() }
    }

    /// Adds an argument to a command. Other users of a machine can see it, so a secret is refused.
    pub fn arg(mut self, argument: impl Input<String>) -> Self {
        self.command.push(argument.to_expr());
        self
    }

    /// Gives a request a header, or a command an environment variable. It may be a secret.
    pub fn with(mut self, name: &str, value: impl Input<String>) -> Self {
        self.with.insert(name.to_owned(), value.to_expr());
        self
    }

    /// Also requires this text in the response or the output, such as the version that was released.
    pub fn contains(mut self, text: impl Input<String>) -> Self {
        self.contains = Some(text.to_expr());
        self
    }

    /// Limits each attempt, in whole seconds.
    pub fn timeout(mut self, limit: Duration) -> Self {
        self.timeout_seconds = whole_seconds(limit).max(1);
        self
    }

    /// Repeats a failed attempt up to `times`, after a pause.
    pub fn retries(mut self, times: u32, pause: Duration) -> Self {
        (self.retries, self.pause_seconds) = (times, whole_seconds(pause));
        self
    }
}

impl Stack {
    /// Adds a check, which runs after each update and before its deletes. If it fails, the deploy has failed.
    ///
    /// ```
    /// # use std::time::Duration;
    /// # use microstack_utils::{Check, testing::TestStack};
    /// # TestStack::new("shop/api-dev").render(|stack| {
    /// let version = Check::http("https://api.example.com/version").contains(stack.param("image"));
    /// stack.check("serves-the-image", version.retries(10, Duration::from_secs(6)));
    /// # Ok(()) })?;
    /// # microstack_utils::Result::<()>::Ok(())
    /// ```
    #[track_caller]
    pub fn check(&mut self, name: &str, check: Check) {
        if let Err(problem) = check_name("check", name) {
            self.report(problem);
        }
        self.check_items_stay_inside(name, check.exprs());
        if check.url.is_some() && !check.command.is_empty() {
            self.report(
                Problem::new(format!("the check `{name}` is a request, so it takes no argument"))
                    .hint("put it in the URL"),
            );
        }
        if check.command.iter().flat_map(Expr::references).any(|it| matches!(it.source, Source::Secret(_))) {
            self.report(
                Problem::new(format!("the check `{name}` has a secret in its arguments"))
                    .hint("pass it as a variable, with `Check::with`"),
            );
        }
        if self.program.checks.insert(name.to_owned(), check).is_some() {
            self.report(Problem::new(format!("two checks are named `{name}`")).hint("rename one"));
        }
    }
}
