//! Telling a refusal of access from every other reason that a backend cannot be read.

use std::fmt;

use crate::{Backend, phrases};

/// The backend knows who is asking, and does not let them read a state or list the stacks.
///
/// Wrong or expired credentials are no such refusal, although most services answer them with a 403 too. A caller may
/// pass over a state that is not theirs to see, but not over one that they merely failed to read.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Denied(pub(crate) String);

/// How each service words a refusal, in its reply or in the CLI's message. No stack's name can hold any of these.
const REFUSALS: [&str; 8] = [
    // S3, and Google Cloud Storage's XML API.
    "<Code>AccessDenied</Code>",
    "AccessDenied: ",
    // S3 gives no reason in its reply to a HEAD. Pulumi has read `meta.yaml` by then, so the credentials are sound.
    "Forbidden: Forbidden",
    // Azure, for a missing role and for a storage account's firewall.
    "<Code>AuthorizationPermissionMismatch</Code>",
    "<Code>AuthorizationFailure</Code>",
    "ERROR CODE: AuthorizationPermissionMismatch",
    "ERROR CODE: AuthorizationFailure",
    // Google Cloud Storage's JSON API.
    " does not have storage.objects.",
];

/// Whether an object store's reply, or the CLI's message about it, refuses access.
pub(crate) fn is_refusal(text: &str) -> bool {
    REFUSALS.iter().any(|words| text.contains(words))
}

impl Denied {
    /// Whether this error, from reading a state or listing stacks, is a refusal of access.
    pub fn is_cause_of(error: &anyhow::Error) -> bool {
        error.chain().any(|cause| cause.is::<Self>())
    }

    /// The same error, as a [`Denied`] if its message is this backend's refusal.
    pub(crate) fn recognise(backend: &Backend, error: anyhow::Error) -> anyhow::Error {
        let message = format!("{error:#}");
        let is_denied = if backend.folder().is_some() {
            phrases::is_forbidden_file(&message)
        } else if backend.is_self_managed() {
            is_refusal(&message)
        } else {
            phrases::is_forbidden(&message)
        };
        if is_denied { Self(message).into() } else { error }
    }
}

impl fmt::Display for Denied {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Denied {}

#[cfg(test)]
mod tests {
    use std::path::Path;

    use super::*;

    fn is_denied(url: &str, message: &str) -> bool {
        let backend = Backend::new(url, "my_org", Path::new("/"));
        let error = Denied::recognise(&backend, anyhow::anyhow!("{message}"));
        Denied::is_cause_of(&error.context("cannot read a state"))
    }

    #[test]
    fn each_backends_refusal_is_recognised() {
        for (url, message) in [
            ("s3://state", "list bucket: blob (code=Unknown): AccessDenied: Access Denied."),
            ("s3://state", "operation error S3: HeadObject, StatusCode: 403, api error Forbidden: Forbidden"),
            ("azblob://state", "RESPONSE 403: Not authorized\nERROR CODE: AuthorizationPermissionMismatch"),
            ("gs://state", "googleapi: Error 403: dev@acme does not have storage.objects.list access"),
            ("file:///state", "blob (key \"a.json\") (code=Unknown): open /state/a.json: permission denied"),
            ("https://api.pulumi.com", "[403] Forbidden"),
        ] {
            assert!(is_denied(url, message), "{message}");
        }
    }

    #[test]
    fn bad_credentials_and_outages_are_no_refusal() {
        for (url, message) in [
            ("s3://state", "blob (code=Unknown): SignatureDoesNotMatch: Check your key.\n\tstatus code: 403"),
            ("s3://state", "StatusCode: 403, api error InvalidAccessKeyId: The key does not exist"),
            ("s3://state", "blob (code=Unknown): open /run/token: permission denied"),
            ("s3://state", "blob (key \".pulumi/stacks/app/AccessDenied.json\"): connection refused"),
            ("azblob://state", "(code=PermissionDenied): RESPONSE 403\nERROR CODE: AuthenticationFailed"),
            ("gs://state", "googleapi: Error 403: The billing account is disabled, accountDisabled"),
            ("file:///state", "open /home/me/.pulumi/credentials.json: permission denied"),
            ("https://api.pulumi.com", "[401] Unauthorized: No credentials provided or are invalid."),
        ] {
            assert!(!is_denied(url, message), "{message}");
        }
    }
}
