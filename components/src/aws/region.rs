//! The region of a stack, and the names that follow from it.

use providers::aws::GetCallerIdentity;
use utils::{Options, Output, Problem, Result, Stack};

/// The region of a component's provider, which components need offline to name zones and ARNs.
#[derive(Debug, Clone)]
pub(super) struct Region(String);

impl Region {
    #[track_caller]
    pub(super) fn of(stack: &mut Stack, options: &Options) -> Result<Self> {
        let name: String = stack.provider_config("aws:region", options)?;
        let shaped = name.rsplit_once('-').is_some_and(|(place, number)| {
            let is_word = |word: &str| !word.is_empty() && word.bytes().all(|c| c.is_ascii_lowercase());
            place.contains('-') && place.split('-').all(is_word) && number.parse::<u8>().is_ok()
        });
        if !shaped {
            let problem = Problem::new(format!("`{}` is not an AWS region", name.escape_debug()));
            stack.report(problem.hint("set `aws:region` to one such as `us-east-1`"));
        }
        Ok(Self(name))
    }

    pub(super) fn name(&self) -> &str {
        &self.0
    }

    pub(super) fn partition(&self) -> &'static str {
        let others = [("cn-", "aws-cn"), ("us-gov-", "aws-us-gov"), ("eusc-", "aws-eusc")];
        others.into_iter().find(|(prefix, _)| self.0.starts_with(prefix)).map_or("aws", |(_, name)| name)
    }

    /// The letters of the zones to use unless told otherwise. `None` where they differ between accounts.
    pub(super) fn usual_zones(&self) -> Option<[char; 3]> {
        match self.name() {
            "us-west-1" => None,
            "ap-northeast-1" => Some(['a', 'c', 'd']),
            "ca-central-1" | "cn-north-1" => Some(['a', 'b', 'd']),
            _ => Some(['a', 'b', 'c']),
        }
    }
}

/// The account that the stack deploys to.
pub(super) fn account(stack: &mut Stack) -> Output<String> {
    stack.call(GetCallerIdentity::new()).account_id()
}

/// The region in an ARN of the given service and resource type, or `None` if the text is no such ARN.
pub(super) fn region_in_arn<'a>(arn: &'a str, service: &str, resource_type: &str) -> Option<&'a str> {
    let parts: Vec<_> = arn.splitn(6, ':').collect();
    let ["arn", _, its_service, region, account, resource] = parts.as_slice() else { return None };
    let is_account = account.len() == 12 && account.bytes().all(|c| c.is_ascii_digit());
    let named =
        resource.split_once('/').is_some_and(|(kind, name)| kind == resource_type && !name.is_empty());
    (*its_service == service && is_account && named).then_some(region)
}
