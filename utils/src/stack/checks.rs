//! Adding checks to a stack.

use crate::name::check_name;
use crate::program::{Expr, Source};
use crate::{Check, Problem, Stack};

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
