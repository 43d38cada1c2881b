//! Components for AWS: private, encrypted and least-privileged unless told otherwise.
//!
//! Each is a builder whose `create` adds a Pulumi component and gives a [`Handle`]. They take the region from
//! their provider, protect data when [`Stack::keeps_data`](utils::Stack::keeps_data) says so, and leave backups
//! and logs behind when the config key `keepBackups` does.
//! In AWS, a name is written in lower case with `-` for `_` and `.`.

mod account;
mod alarm;
mod bucket;
mod clients;
mod cluster;
mod container;
mod dns;
mod existing;
mod function;
mod grant_names;
mod handle;
mod identifiers;
mod imported_bucket;
mod key;
mod logs;
mod migration;
mod migration_order;
mod names;
mod network;
mod policy;
mod postgres;
mod queue;
mod redis;
mod region;
mod repository;
mod role;
mod schedule;
mod script;
mod secret;
mod security_group;
mod service;
mod sharing;
#[cfg(feature = "aws-site")]
mod site;
mod size;
mod tags;
mod target;
#[cfg(test)]
mod tests;
mod text;
mod worker;

pub use account::{Account, InAccount};
pub use alarm::{AlarmRef, DeadLetterAlarm};
pub use bucket::{Bucket, BucketRef};
pub use clients::HasClients;
pub use cluster::{ClusterRef, EksCluster};
pub use container::{Container, Sidecar};
pub use dns::{Certificate, CertificateRef, Record, Zone, ZoneRef};
pub use function::{Function, FunctionHandle, FunctionRef};
pub use handle::Handle;
pub use migration::{Migration, MigrationRef};
pub use network::{Network, NetworkRef};
pub use postgres::{DatabaseRef, Postgres};
pub use queue::{Queue, QueueRef};
pub use redis::{Redis, RedisRef};
pub use repository::{FledgedRepository, RepositoryRef};
pub use role::{Role, RoleBuilder};
pub use schedule::{Schedule, ScheduleRef};
pub use secret::Secret;
pub use service::{FargateService, ServiceRef};
#[cfg(feature = "aws-site")]
pub use site::{SiteRef, StaticSite};
pub use size::Size;
pub use worker::{Worker, WorkerRef};
