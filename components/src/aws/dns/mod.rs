//! Zones of Route 53, their records, and the certificates that they prove.

mod certificate;
mod host;
mod record;
mod zone;

pub use certificate::{Certificate, CertificateRef};
pub(super) use host::check_host;
pub use record::Record;
pub use zone::{Zone, ZoneRef};
