//! The resources that exist, one file each under `cloud/`.

use std::io::ErrorKind;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail};
use engine::provider::{Address, Existing};
use engine::{Properties, Value};
use serde::{Deserialize, Serialize};
use serde_json::{Map, Value as Json};

use crate::seed::Seed;
use crate::{disk, sealed};

const FORMAT: u32 = 1;
/// A hidden output that tells apart resources with one id: the same name in two clusters, or in two accounts.
const TWIN: &str = "__sandboxTwin";

/// A resource in the sandbox. Each secret in it is a salted digest.
#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct Resource {
    pub format: u32,
    #[serde(rename = "type")]
    pub token: String,
    pub id: String,
    /// Chosen at creation, so it tells a resource from an earlier one with the same id. No provider call returns it.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub serial: Option<String>,
    /// The project, stack and logical name under which it was last created or updated.
    pub project: String,
    pub stack: String,
    pub name: String,
    pub inputs: Map<String, Json>,
    pub outputs: Map<String, Json>,
}

impl Resource {
    fn new(address: &Address, resource: &Existing, serial: Option<String>) -> Result<Self> {
        let (Address { project, stack, token, name }, salts) = (address.clone(), Seed::fresh()?);
        let inputs = sealed::seal(&resource.inputs, &salts.labelled("inputs"));
        let outputs = sealed::seal(&resource.outputs, &salts.labelled("outputs"));
        Ok(Self {
            format: FORMAT,
            token,
            id: resource.id.clone(),
            serial,
            project,
            stack,
            name,
            inputs,
            outputs,
        })
    }
}

pub(crate) struct Cloud(PathBuf);

impl Cloud {
    pub fn new(folder: &Path) -> Self {
        Self(folder.join("cloud"))
    }

    fn path(&self, token: &str, id: &str, twin: Option<&str>) -> PathBuf {
        let key = Seed::of(token).labelled(id).labelled(twin.unwrap_or_default()).hex(32);
        self.0.join(format!("{key}.json"))
    }

    pub fn path_of(&self, address: &Address, resource: &Existing) -> PathBuf {
        self.path(&address.token, &resource.id, resource.outputs.get(TWIN).and_then(Value::as_str))
    }

    /// Never overwrites a resource: one whose id is taken becomes a twin.
    pub fn create(&self, address: &Address, mut resource: Existing) -> Result<Existing> {
        let serial = Seed::fresh()?.hex(16);
        let draft = disk::draft(&self.0, Resource::new(address, &resource, Some(serial))?)?;
        match draft.persist_noclobber(self.path_of(address, &resource)) {
            Err(refused) if refused.error.kind() == ErrorKind::AlreadyExists => {
                resource.outputs.insert(TWIN.into(), Seed::fresh()?.hex(16).into());
                self.create(address, resource)
            }
            outcome => Ok(outcome.map(|_| resource)?),
        }
    }

    pub fn read(&self, address: &Address, known: &Existing) -> Result<Option<Existing>> {
        Ok(load(&self.path_of(address, known))?.map(|stored| Existing {
            inputs: sealed::unseal(&stored.inputs, &known.inputs),
            outputs: sealed::unseal(&stored.outputs, &known.outputs),
            id: stored.id,
        }))
    }

    /// The outputs of a resource of any stack, with stand-ins for its secrets.
    pub fn outputs(&self, token: &str, id: &str) -> Result<Option<Properties>> {
        Ok(load(&self.path(token, id, None))?
            .map(|stored| sealed::unseal(&stored.outputs, &Properties::new())))
    }

    /// Returns the outputs to report.
    pub fn update(&self, address: &Address, old: &Existing, mut new: Existing) -> Result<Properties> {
        let path = self.path_of(address, old);
        let Some(stored) = load(&path)? else {
            bail!(
                "`{}` is no longer in the sandbox; run `cargo xtask refresh {}/{}`, then deploy again",
                address.name,
                address.project,
                address.stack
            );
        };
        new.outputs.extend(old.outputs.get(TWIN).map(|twin| (TWIN.into(), twin.clone())));
        self.replace(&path, &Resource::new(address, &new, stored.serial)?)?;
        Ok(new.outputs)
    }

    pub fn replace(&self, path: &Path, resource: &Resource) -> Result<()> {
        Ok(disk::draft(&self.0, resource)?.persist(path).map(drop)?)
    }

    /// Deleting what is already gone succeeds, as it does with real providers.
    pub fn delete(&self, file: &Path) -> Result<()> {
        disk::absent_as_none(fs_err::remove_file(file)).map(drop)
    }

    pub fn list(&self) -> Result<Vec<(PathBuf, Resource)>> {
        let mut found = Vec::new();
        for path in disk::json_files(&self.0)? {
            found.extend(load(&path)?.map(|resource| (path, resource)));
        }
        found.sort_by_cached_key(|(_, it)| {
            [&it.project, &it.stack, &it.name, &it.token, &it.id].map(String::clone)
        });
        Ok(found)
    }
}

fn load(path: &Path) -> Result<Option<Resource>> {
    #[derive(Deserialize)]
    struct Header {
        format: u32,
    }
    let Some(text) = disk::read(path)? else { return Ok(None) };
    let damaged = || format!("{} is damaged; delete it, then refresh its stack", path.display());
    let Header { format } = serde_json::from_str(&text).with_context(damaged)?;
    if format != FORMAT {
        bail!(
            "{} has format {format}, from another version of Microstack; this one reads {FORMAT}",
            path.display()
        );
    }
    serde_json::from_str(&text).map(Some).with_context(damaged)
}
