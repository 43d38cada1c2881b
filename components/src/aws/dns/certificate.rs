//! A TLS certificate that a zone proves.

use std::collections::BTreeMap;

use providers::aws::{acm, route53};
use utils::{Options, Output, Problem, Result, Stack, exports};

use super::ZoneRef;
use super::host::check_host;
use crate::aws::Handle;
use crate::aws::target::follow_provider;
use crate::setup::options_method;

exports! {
    /// A certificate that has been issued.
    pub struct CertificateRef {
        /// Its ARN. Whatever uses it waits until the certificate is issued.
        certificate_arn: String,
    }
}

/// A public certificate from ACM, which renews itself. A deploy waits until it is issued, which needs the zone to
/// answer in public.
#[derive(Debug, Clone)]
#[must_use]
pub struct Certificate {
    hosts: Vec<(String, ZoneRef)>,
    region: Option<&'static str>,
    options: Options,
}

impl Certificate {
    /// A certificate for a name in the zone, such as `example.com` or `*.example.com`.
    pub fn new(zone: &ZoneRef, host: &str) -> Self {
        Self { hosts: vec![(host.to_owned(), zone.clone())], region: None, options: Options::new() }
    }

    /// Covers another name too. That makes a new certificate, and the old one goes once nothing uses it.
    pub fn also(mut self, zone: &ZoneRef, host: &str) -> Self {
        self.hosts.push((host.to_owned(), zone.clone()));
        self
    }

    /// Puts it in `us-east-1`, the only region whose certificates CloudFront takes.
    pub fn for_cloudfront(mut self) -> Self {
        self.region = Some("us-east-1");
        self
    }

    options_method!();

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<Handle<CertificateRef>> {
        self.check(stack);
        Ok(self.add(stack, name))
    }

    #[track_caller]
    pub(in crate::aws) fn check(&self, stack: &mut Stack) {
        for (at, (host, zone)) in self.hosts.iter().enumerate() {
            check_host(stack, host, &zone.domain);
            let (fault, hint) = if host.contains('_') {
                ("has an underscore, which no certificate may", "use a name with a hyphen")
            } else if at == 0 && host.len() > 64 {
                ("is too long for a certificate's first name", "put a name of at most 64 characters first")
            } else if self.hosts.iter().take(at).any(|(earlier, _)| earlier == host) {
                ("is listed twice", "list it once")
            } else {
                continue;
            };
            stack.report(Problem::new(format!("`{}` {fault}", host.escape_debug())).hint(hint));
        }
    }

    #[track_caller]
    pub(in crate::aws) fn add(self, stack: &mut Stack, name: &str) -> Handle<CertificateRef> {
        stack.component("microstack:aws:Certificate", name, self.options.clone(), |stack, component| {
            let hosts: Vec<_> = self.hosts.iter().map(|(host, _)| host).collect();
            // ACM lists the first name among the others too.
            let mut request =
                acm::Certificate::new().validation_method("DNS").subject_alternative_names(&hosts);
            if let Some(first) = hosts.first() {
                request = request.domain_name(first);
            }
            request = self.region.into_iter().fold(request, |request, region| request.region(region));
            let renewable = || Options::new().replaceable(true);
            let request = stack.add_with(&format!("{name}-request"), request, renewable());
            let proofs = self.add_proofs(stack, name, &request);
            let issued = acm::CertificateValidation::new().certificate_arn(request.arn());
            let issued = self.region.into_iter().fold(issued, |issued, region| issued.region(region));
            let issued = stack.add_with(
                &format!("{name}-issued"),
                issued.validation_record_fqdns(proofs),
                renewable(),
            );
            if let Some(waiting) = stack.declared_mut(&format!("{name}-issued")) {
                waiting.advice = Some(advice_on_waiting(name));
            }
            Handle::new(component, CertificateRef { certificate_arn: issued.certificate_arn() })
        })
    }

    /// A name and its wildcard have one record. Every certificate of the account for that name has the same one,
    /// and needs it to renew, so it may be there already and is never deleted.
    fn add_proofs(
        &self,
        stack: &mut Stack,
        name: &str,
        request: &acm::CertificateHandle,
    ) -> Vec<Output<String>> {
        let by_domain: BTreeMap<_, _> =
            self.hosts.iter().map(|(host, zone)| (host.trim_start_matches("*."), (host, zone))).collect();
        let add = |(domain, (host, zone)): (&str, (&String, &ZoneRef))| {
            let proof = request.domain_validation_options().find(|option| option.domain_name().equals(host));
            let record = route53::Record::new()
                .zone_id(&zone.hosted_zone_id)
                .name(proof.resource_record_name())
                .r#type("CNAME")
                .records([proof.resource_record_value()])
                .ttl(300)
                .allow_overwrite(true);
            let name = format!("{name}-proof-{domain}");
            let record =
                stack.add_with(&name, record, Options::new().retain_on_delete(true).replaceable(true));
            follow_provider(stack, &name, &zone.hosted_zone_id, "the zone");
            record.fqdn()
        };
        by_domain.into_iter().map(add).collect()
    }
}

/// The provider gives up after 75 minutes, and says only that the certificate is still pending.
fn advice_on_waiting(name: &str) -> String {
    format!(
        "ACM issues a certificate only once its zone answers in public. Give the zone's name servers, which the \
         Route 53 console shows, to the domain's registrar. Then deploy again, which goes on from here. ACM drops \
         a request after 72 hours; after that, add --replace {name}-request"
    )
}
