//! A website of static files.

use std::collections::BTreeMap;
use std::path::Path;

use providers::aws::{cloudfront, s3};
use utils::{Asset, Folder, Options, Output, Problem, Result, Stack, exports, interpolate, json};

use super::bucket::{Parts, RESERVED_PREFIXES};
use super::policy::principal;
use super::tags::default_tags;
use super::{Certificate, Handle, Record, ZoneRef, names};
use crate::guards::Keeping;
use crate::setup::{Name, Setup, setup_methods};

const INDEX: &str = "index.html";
const NOT_FOUND: &str = "404.html";
const ORIGIN: &str = "files";
/// Each file is a resource, and every deploy compares them all.
const MOST_FILES: usize = 2000;
/// S3 refuses an object that has more tags than this.
const MOST_OBJECT_TAGS: usize = 10;
/// CloudFront's own policies `CachingOptimized` and `SecurityHeadersPolicy`.
const CACHE_POLICY: &str = "658327ea-f89d-4fab-a63d-7e88639e58f6";
const HEADERS_POLICY: &str = "67f7725c-6f97-4210-82d7-5512b31e9d03";

exports! {
    /// Where a site answers.
    pub struct SiteRef {
        /// Its address: on its first domain, or else on CloudFront's.
        site_url: String,
        /// Its CloudFront distribution.
        distribution_id: String,
    }
}

/// A folder's files, served over HTTPS by CloudFront from a bucket that only it can read.
///
/// A folder's `index.html` also answers for the folder, as in `/docs/`, and `404.html` for what is missing. A file
/// or folder whose name starts with a dot is never published, except `.well-known`.
#[derive(Debug, Clone)]
#[must_use]
pub struct StaticSite {
    folder: Folder,
    domains: Vec<(String, ZoneRef)>,
    setup: Setup,
}

impl StaticSite {
    /// A site from a folder of the project that has an `index.html`.
    pub fn new(folder: impl Into<Folder>) -> Self {
        Self { folder: folder.into(), domains: Vec::new(), setup: Setup::default() }
    }

    /// Serves it at a name in a zone, with the records and the certificate for that. Call it for each name.
    pub fn domain(mut self, zone: &ZoneRef, host: &str) -> Self {
        self.domains.push((host.to_owned(), zone.clone()));
        self
    }

    setup_methods!();

    /// Adds it to the stack.
    #[track_caller]
    pub fn create(self, stack: &mut Stack, name: &str) -> Result<Handle<SiteRef>> {
        let name = &self.setup.name(name);
        // The limit of an origin access control.
        names::checked(stack, "site", name.physical(), 64);
        names::check_prefix(stack, "site", name.physical(), &RESERVED_PREFIXES);
        let files = self.files(stack)?;
        let certificate = self.certificate();
        if let Some(certificate) = &certificate {
            certificate.check(stack);
        }
        // The project has every file, so the bucket need not outlive the site.
        let keeping = Keeping { backups: false, ..Keeping::of(stack)? };
        // Tags that are known only at deploy time cannot be counted, so the files do without them.
        let tags_fit =
            default_tags(stack, &self.setup.options).is_ok_and(|tags| tags.len() <= MOST_OBJECT_TAGS);
        Ok(self.setup.component(stack, "microstack:aws:StaticSite", name, |stack, component| {
            let bucket = Parts::add(stack, name, keeping);
            add_files(stack, name, &bucket, &files, tags_fit);
            let certificate =
                certificate.map(|it| it.add(stack, &format!("{name}-tls")).certificate_arn.clone());
            let has_error_page = files.iter().any(|(path, _)| path == NOT_FOUND);
            let distribution = self.add_distribution(stack, name, &bucket, certificate, has_error_page);
            let reader = json!({
                "Effect": "Allow",
                "Principal": principal("cloudfront"),
                "Action": "s3:GetObject",
                "Resource": bucket.reference.objects(),
                "Condition": { "StringEquals": { "AWS:SourceArn": distribution.arn() } },
            });
            bucket.add_policy(stack, Some(reader));
            for (host, zone) in &self.domains {
                for kind in ["A", "AAAA"] {
                    Record::alias(
                        zone,
                        host,
                        kind,
                        distribution.domain_name(),
                        distribution.hosted_zone_id(),
                    )
                    .add(stack, &format!("{name}-{kind}-{host}"));
                }
            }
            let host = self
                .domains
                .first()
                .map_or_else(|| distribution.domain_name(), |(host, _)| Output::new(host));
            let site_url = interpolate!("https://{}", host);
            Handle::new(component, SiteRef { site_url, distribution_id: distribution.id() })
        }))
    }

    #[track_caller]
    fn files(&self, stack: &mut Stack) -> Result<Vec<(String, Asset)>> {
        let mut paths = stack.file_names(&self.folder)?;
        paths.retain(|path| path.split('/').all(|part| !part.starts_with('.') || part == ".well-known"));
        let folder = &self.folder.path;
        if !paths.iter().any(|path| path == INDEX) {
            let problem = Problem::here(format!("`{folder}` has no `{INDEX}`"));
            return Err(problem.hint("give the folder of the built site, and build it first").into());
        }
        if paths.len() > MOST_FILES {
            let problem =
                Problem::here(format!("`{folder}` has {} files, and a site takes {MOST_FILES}", paths.len()));
            return Err(problem.hint("leave some out with `Folder::without`").into());
        }
        let mut files = Vec::new();
        for path in paths {
            let asset = stack.file_asset(&format!("{}/{path}", folder.trim_end_matches('/')))?;
            files.push((path, asset));
        }
        Ok(files)
    }

    fn certificate(&self) -> Option<Certificate> {
        let ((first, zone), others) = self.domains.split_first()?;
        let certificate = Certificate::new(zone, first).for_cloudfront();
        Some(others.iter().fold(certificate, |certificate, (host, zone)| certificate.also(zone, host)))
    }

    fn add_distribution(
        &self,
        stack: &mut Stack,
        name: &Name,
        bucket: &Parts,
        certificate_arn: Option<Output<String>>,
        has_error_page: bool,
    ) -> cloudfront::DistributionHandle {
        let access = cloudfront::OriginAccessControl::new()
            .name(names::physical(name))
            .origin_access_control_origin_type("s3")
            .signing_behavior("always")
            .signing_protocol("sigv4");
        let access = stack.add(&format!("{name}-access"), access);
        let origin = cloudfront::DistributionOrigin::new()
            .origin_id(ORIGIN)
            .domain_name(&bucket.host)
            .origin_access_control_id(access.id());
        let behaviour = cloudfront::DistributionDefaultCacheBehavior::new()
            .target_origin_id(ORIGIN)
            .viewer_protocol_policy("redirect-to-https")
            .allowed_methods(["GET", "HEAD"])
            .cached_methods(["GET", "HEAD"])
            .cache_policy_id(CACHE_POLICY)
            .response_headers_policy_id(HEADERS_POLICY)
            .compress(true);
        let tls = cloudfront::DistributionViewerCertificate::new();
        let tls = match certificate_arn {
            Some(arn) => tls
                .acm_certificate_arn(arn)
                .ssl_support_method("sni-only")
                .minimum_protocol_version("TLSv1.2_2021"),
            None => tls.cloudfront_default_certificate(true),
        };
        // S3 answers 403 for a missing file, to whoever may not list the bucket.
        let missing = cloudfront::DistributionCustomErrorResponse::new()
            .error_code(403)
            .response_code(404)
            .response_page_path(format!("/{NOT_FOUND}"))
            .error_caching_min_ttl(10);
        let everywhere = cloudfront::DistributionRestrictionsGeoRestriction::new().restriction_type("none");
        let distribution = cloudfront::Distribution::new()
            .enabled(true)
            .origins([origin])
            .default_cache_behavior(behaviour)
            .restrictions(cloudfront::DistributionRestrictions::new().geo_restriction(everywhere))
            .viewer_certificate(tls)
            .aliases(Vec::from_iter(self.domains.iter().map(|(host, _)| host)))
            .custom_error_responses(Vec::from_iter(has_error_page.then_some(missing)))
            .default_root_object(INDEX)
            .http_version("http2and3")
            .is_ipv6_enabled(true);
        stack.add(&format!("{name}-distribution"), distribution)
    }
}

/// Pages go last, so that none refers to a file that is not there yet.
fn add_files(stack: &mut Stack, name: &Name, bucket: &Parts, files: &[(String, Asset)], tags_fit: bool) {
    let is_page = |path: &str| Path::new(path).extension().is_some_and(|it| it == "html");
    let mut after = bucket.settled.clone();
    for (group, pages, caching) in [("assets", false, "max-age=300"), ("pages", true, "no-cache")] {
        let (group, options) = (format!("{name}-{group}"), Options::new().depends_on(&after));
        after = stack.component("microstack:aws:Files", &group, options, |stack, component| {
            for (path, asset) in files.iter().filter(|(path, _)| is_page(path) == pages) {
                let folder = path.strip_suffix(INDEX).filter(|folder| folder.ends_with('/'));
                for key in [path.as_str()].into_iter().chain(folder) {
                    let mut object = s3::BucketObjectv2::new()
                        .bucket(&bucket.reference.bucket_name)
                        .key(key)
                        .source(asset)
                        .content_type(content_type(path))
                        .cache_control(caching);
                    if !tags_fit {
                        object = object.override_provider(without_default_tags());
                    }
                    stack.add(&format!("{group}/{key}"), object);
                }
            }
            component.clone()
        });
    }
}

fn without_default_tags() -> s3::BucketObjectv2OverrideProvider {
    let none = s3::BucketObjectv2OverrideProviderDefaultTags::new().tags(BTreeMap::<String, String>::new());
    s3::BucketObjectv2OverrideProvider::new().default_tags(none)
}

fn content_type(path: &str) -> String {
    let kind = mime_guess::from_path(path).first_or_octet_stream();
    if kind.type_() == "text" { format!("{kind}; charset=utf-8") } else { kind.to_string() }
}
