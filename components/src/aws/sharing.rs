//! Access across accounts. AWS needs both the role's policy and the resource's own to allow it.

use std::collections::BTreeSet;

use utils::program::Expr;
use utils::{Options, Output, Problem, Result, Stack, ToExpr, json};

use super::Account;
use super::account::SHARED_ELSEWHERE;
use super::region::Region;

/// One way of using a resource.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Access {
    /// Its word in the export by which the owner promises it.
    pub(super) word: &'static str,
    pub(super) resource: &'static str,
    /// The builder's method with which the owner allows it.
    pub(super) method: &'static str,
    pub(super) actions: &'static [&'static str],
}

impl Access {
    fn promise_to(self, account: &Account) -> String {
        format!("{}.{account}", self.word)
    }

    /// Refuses the role's policy `policy` if its target is in another account, which has not let this one in.
    pub(super) fn require(self, stack: &Stack, policy: &str, target: &Output<String>) {
        let Some(user) = Account::of_resource(stack, policy) else { return };
        let Some(owner) = Account::of_value(stack, target).filter(|owner| *owner != user) else { return };
        if stack.facts_about(target).iter().any(|fact| fact == SHARED_ELSEWHERE) {
            return;
        }
        let Self { resource, method, actions, .. } = self;
        let place = match stack.export_behind(&target.to_expr()) {
            Some((upstream, _)) => format!(" in `{upstream}`"),
            None => String::new(),
        };
        let problem = Problem::new(format!(
            "the {resource} is in the account {owner}, and nothing says that it lets the account {user} in"
        ));
        let problem = problem.hint(format!(
            "if a component makes it, add `.{method}(&Account::new(\"{user}\")?)` to that component{place}\n\
             if not, allow that account {} in the {resource}'s own policy, and the use of its KMS key if it has one; \
             then wrap its reference in `Account::new(\"{owner}\")?.has_shared(stack, …)`",
            actions.join(", ")
        ));
        stack.require_promise(target, &self.promise_to(&user), stack.at_line_of(policy, problem));
    }
}

/// The other accounts that a component lets in, in an order that does not depend on the code's.
#[derive(Debug, Clone, Default)]
pub(super) struct Guests(BTreeSet<(Access, Account)>);

/// [`Guests`], with what it takes to name them in a policy.
pub(super) struct Sharing {
    guests: Vec<(Access, Account, Region)>,
}

impl Guests {
    pub(super) fn add(&mut self, access: Access, account: &Account) {
        self.0.insert((access, account.clone()));
    }

    /// Only a component that has guests needs to know its region.
    #[track_caller]
    pub(super) fn sharing(&self, stack: &mut Stack, options: &Options) -> Result<Sharing> {
        if self.0.is_empty() {
            return Ok(Sharing { guests: Vec::new() });
        }
        let region = Region::of(stack, options)?;
        let guests = self.0.iter().map(|(access, account)| (*access, account.clone(), region.clone()));
        Ok(Sharing { guests: guests.collect() })
    }
}

impl Sharing {
    /// The accounts that have this access, each with the resource's region.
    pub(super) fn accounts(&self, wanted: Access) -> impl Iterator<Item = (&Account, &Region)> {
        let guests = self.guests.iter().filter(move |(access, ..)| *access == wanted);
        guests.map(|(_, account, region)| (account, region))
    }

    /// The statement of the resource's own policy for this access, if any account has it. A repository's policy names
    /// no resource, so it passes `None`.
    pub(super) fn statement(&self, access: Access, resources: Option<Expr>) -> Option<Expr> {
        let roots: Vec<_> = self.accounts(access).map(|(account, region)| account.root(region)).collect();
        if roots.is_empty() {
            return None;
        }
        let mut statement =
            json!({ "Effect": "Allow", "Principal": { "AWS": roots }, "Action": access.actions });
        if let (Expr::Map(fields), Some(resources)) = (&mut statement, resources) {
            fields.insert("Resource".to_owned(), resources);
        }
        Some(statement)
    }

    /// Tells this stack's grants, and those of its readers, which accounts may use the resource that this identifies.
    pub(super) fn promise(&self, stack: &Stack, target: &Output<String>) {
        for (access, account, _) in &self.guests {
            stack.promise(target, &access.promise_to(account));
        }
    }
}

/// Refuses `user`, a resource of this stack, if `target` is in another account. `why` ends the message.
pub(super) fn require_same_account(
    stack: &Stack,
    user: &str,
    target: &Output<String>,
    what: &str,
    why: &str,
) {
    let Some(ours) = Account::of_resource(stack, user) else { return };
    if let Some(theirs) = Account::of_value(stack, target).filter(|theirs| *theirs != ours) {
        let problem = Problem::new(format!("{what} is in the account {theirs} and not in {ours}, {why}"));
        let hint = format!(
            "make both in one account: in a stack of {theirs}, or with a provider for it in `.options(…)`"
        );
        stack.report(stack.at_line_of(user, problem.hint(hint)));
    }
}
