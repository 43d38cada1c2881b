//! A record in a zone.

use std::time::Duration;

use providers::aws::route53;
use utils::program::Expr;
use utils::{Input, Options, Output, Problem, ResourceRef, Result, Stack, ToExpr};

use super::ZoneRef;
use super::host::check_host;
use crate::aws::target::follow_provider;
use crate::setup::options_method;

/// The most characters in one string of a TXT record.
const LONGEST_STRING: usize = 255;

/// All the values of one name and type. It never overwrites a record that is already there.
#[derive(Debug, Clone)]
#[must_use]
pub struct Record {
    zone: ZoneRef,
    host: String,
    kind: String,
    answer: Answer,
    ttl: Duration,
    options: Options,
}

#[derive(Debug, Clone)]
enum Answer {
    Values(Output<Vec<String>>),
    Alias(route53::RecordAlias),
}

impl Record {
    /// A record of a type such as `A`, `CNAME`, `MX` or `TXT`, for a whole name such as `www.example.com`. Write
    /// a text with no quotes around it; a long one is split as DNS requires.
    pub fn new(zone: &ZoneRef, host: &str, kind: &str, values: impl Input<Vec<String>>) -> Self {
        let values = match values.to_expr() {
            Expr::List(texts) if kind == "TXT" => Expr::List(texts.into_iter().map(in_strings).collect()),
            values => values,
        };
        Self::of(zone, host, kind, Answer::Values(Output::of(values)))
    }

    /// An `A` or `AAAA` record that follows a load balancer or a distribution, by its host name and that name's
    /// own zone. Unlike a `CNAME`, it may be for the zone's domain itself.
    pub fn alias(
        zone: &ZoneRef,
        host: &str,
        kind: &str,
        target: impl Input<String>,
        target_zone_id: impl Input<String>,
    ) -> Self {
        let alias =
            route53::RecordAlias::new().name(target).zone_id(target_zone_id).evaluate_target_health(false);
        Self::of(zone, host, kind, Answer::Alias(alias))
    }

    fn of(zone: &ZoneRef, host: &str, kind: &str, answer: Answer) -> Self {
        let (host, kind, ttl) = (host.to_owned(), kind.to_owned(), Duration::from_secs(300));
        Self { zone: zone.clone(), host, kind, answer, ttl, options: Options::new() }
    }

    /// How long resolvers may keep it, in place of 5 minutes. An alias has its target's.
    pub fn ttl(mut self, ttl: Duration) -> Self {
        self.ttl = ttl;
        self
    }

    options_method!();

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<ResourceRef> {
        check_host(stack, &self.host, &self.zone.domain);
        if let Some(problem) = self.problem() {
            stack.report(problem);
        }
        Ok(self.add(stack, name))
    }

    #[track_caller]
    pub(in crate::aws) fn add(self, stack: &mut Stack, name: &str) -> ResourceRef {
        let record =
            route53::Record::new().zone_id(&self.zone.hosted_zone_id).name(self.host).r#type(self.kind);
        let record = match self.answer {
            Answer::Values(values) => record.records(values).ttl(self.ttl.as_secs()),
            Answer::Alias(alias) => record.aliases([alias]),
        };
        let record = stack.add_with(name, record, self.options);
        follow_provider(stack, name, &self.zone.hosted_zone_id, "the zone");
        record.as_ref().clone()
    }

    fn problem(&self) -> Option<Problem> {
        let (host, kind) = (self.host.escape_debug(), self.kind.as_str());
        let kinds = "A AAAA CAA CNAME DS HTTPS MX NAPTR NS PTR SOA SPF SRV SSHFP SVCB TLSA TXT";
        let count = match &self.answer {
            Answer::Values(values) => {
                if let Expr::List(values) = values.to_expr() {
                    values.len()
                } else {
                    1
                }
            }
            Answer::Alias(_) => 1,
        };
        let (fault, hint) = if !kinds.split(' ').any(|known| known == kind) {
            (format!("`{}` is not a type of record", kind.escape_debug()), format!("use one of {kinds}"))
        } else if kind == "CNAME" && self.zone.domain.to_expr().as_str() == Some(self.host.as_str()) {
            (
                format!("`{host}` is the zone's own domain, which cannot have a CNAME"),
                "use `Record::alias`".into(),
            )
        } else if count == 0 || (kind == "CNAME" && count > 1) {
            (format!("the {kind} record of `{host}` has {count} values"), "give it one".into())
        } else {
            return None;
        };
        Some(Problem::new(fault).hint(hint))
    }
}

/// A text as the provider wants it: quotes and backslashes escaped, and `""` between its strings.
fn in_strings(text: Expr) -> Expr {
    let Some(characters) = text.as_str().map(|text| Vec::from_iter(text.chars())) else { return text };
    let escaped = |string: &[char]| String::from_iter(string).replace('\\', "\\\\").replace('"', "\\\"");
    Vec::from_iter(characters.chunks(LONGEST_STRING).map(escaped)).join("\"\"").to_expr()
}
