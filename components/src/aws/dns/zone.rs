//! A public DNS zone.

use providers::aws::route53;
use utils::{Options, Output, Problem, Result, Stack, exports};

use super::host::check_host;
use crate::aws::Handle;
use crate::aws::target::follow_provider;
use crate::guards::Keeping;
use crate::setup::options_method;

exports! {
    /// What users of a zone need.
    pub struct ZoneRef {
        /// Its id in Route 53.
        hosted_zone_id: String,
        /// Its domain, such as `example.com`.
        domain: String,
        /// The servers that the domain's registrar, or the zone above it, must name.
        name_servers: Vec<String>,
    }
}

/// A public zone of Route 53. It is protected when the stack [keeps data](Stack::keeps_data), because one that is
/// made again has other name servers.
#[derive(Debug, Clone)]
#[must_use]
pub struct Zone {
    domain: String,
    above: Option<ZoneRef>,
    options: Options,
}

impl Zone {
    /// A zone for a domain such as `example.com`. Nobody finds it until its name servers are given to the
    /// domain's registrar, or it is [delegated](Self::delegated_from).
    pub fn new(domain: &str) -> Self {
        Self { domain: domain.to_owned(), above: None, options: Options::new() }
    }

    /// Adds its name servers to the zone of a domain above it.
    pub fn delegated_from(mut self, above: &ZoneRef) -> Self {
        self.above = Some(above.clone());
        self
    }

    options_method!();

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<Handle<ZoneRef>> {
        let domain = Output::new(&self.domain);
        if self.domain.starts_with('*') {
            stack.report(Problem::new("a zone's domain cannot be a wildcard").hint("leave out the `*.`"));
        } else {
            check_host(stack, &self.domain, self.above.as_ref().map_or(&domain, |above| &above.domain));
        }
        let keeping = Keeping::of(stack)?;
        Ok(stack.component("microstack:aws:Zone", name, self.options, |stack, component| {
            // The records that prove a certificate are left behind, and would stop the delete.
            let zone = route53::Zone::new().name(&domain).force_destroy(!keeping.data);
            let zone = stack.add_with(&format!("{name}-zone"), zone, keeping.protected());
            if let Some(above) = &self.above {
                let record = route53::Record::new().zone_id(&above.hosted_zone_id).name(&domain).r#type("NS");
                let delegation = format!("{name}-delegation");
                stack.add(&delegation, record.ttl(3600).records(zone.name_servers()));
                follow_provider(stack, &delegation, &above.hosted_zone_id, "the zone above");
            }
            Handle::new(
                component,
                ZoneRef { hosted_zone_id: zone.zone_id(), domain, name_servers: zone.name_servers() },
            )
        }))
    }
}
