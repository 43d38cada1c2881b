//! Looks into a sandbox and meddles with it from outside, as tests do.

use std::path::PathBuf;

use anyhow::{Result, bail};
use engine::provider::Address;
use serde_json::Value as Json;
use utils::StackId;

use crate::cloud::Cloud;
use crate::{Entry, Fault, Operation, Resource, disk, faults, journal};

/// The folder that [`DIR_VARIABLE`](crate::DIR_VARIABLE) names.
#[derive(Debug, Clone)]
pub struct Sandbox(PathBuf);

impl Sandbox {
    pub fn at(folder: impl Into<PathBuf>) -> Self {
        Self(folder.into())
    }

    /// Replaces the faults, and starts their `times` afresh.
    pub fn set_faults(&self, faults: &[Fault]) -> Result<()> {
        disk::absent_as_none(fs_err::remove_dir_all(self.0.join(faults::SPENT)))?;
        Ok(disk::draft(&self.0, faults)?.persist(self.0.join(faults::FILE)).map(drop)?)
    }

    /// Lets go the operations that wait `until` this file.
    pub fn release(&self, file: &str) -> Result<()> {
        fs_err::create_dir_all(&self.0)?;
        Ok(fs_err::write(self.0.join(file), "")?)
    }

    /// Stands in for a stack's check, which passes unless a fault names it.
    pub fn check(&self, stack: &StackId, name: &str) -> Result<()> {
        let (project, stack) = (stack.project().to_owned(), stack.name().to_string());
        let address = Address { project, stack, token: String::new(), name: name.to_owned() };
        faults::suffer(&self.0, Operation::Check, &address, &Default::default(), None)
    }

    pub fn journal(&self) -> Result<Vec<Entry>> {
        journal::read(&self.0)
    }

    /// Everything that exists, by project, stack and logical name.
    pub fn resources(&self) -> Result<Vec<Resource>> {
        Ok(Cloud::new(&self.0).list()?.into_iter().map(|(_, resource)| resource).collect())
    }

    /// The one resource with this logical name in `stack`, which is `db-dev` or `my_project/db-dev`.
    pub fn resource(&self, stack: &str, name: &str) -> Result<Resource> {
        Ok(self.find(stack, name)?.1)
    }

    /// Sets a property behind Pulumi's back; `null` unsets it. One that only the cloud sets is no input.
    pub fn drift(&self, stack: &str, name: &str, property: &str, value: impl Into<Json>) -> Result<()> {
        let ((path, mut resource), value) = (self.find(stack, name)?, value.into());
        let is_input = resource.inputs.contains_key(property) || !resource.outputs.contains_key(property);
        let inputs = is_input.then_some(&mut resource.inputs);
        for properties in inputs.into_iter().chain([&mut resource.outputs]) {
            match &value {
                Json::Null => properties.remove(property),
                value => properties.insert(property.into(), value.clone()),
            };
        }
        Cloud::new(&self.0).replace(&path, &resource)
    }

    /// Deletes a resource behind Pulumi's back.
    pub fn vanish(&self, stack: &str, name: &str) -> Result<()> {
        Ok(fs_err::remove_file(self.find(stack, name)?.0)?)
    }

    fn find(&self, stack: &str, name: &str) -> Result<(PathBuf, Resource)> {
        let mut found = Cloud::new(&self.0).list()?;
        found.retain(|(_, it)| it.name == name && faults::names_stack(stack, &it.project, &it.stack));
        match <[_; 1]>::try_from(found) {
            Ok([only]) => Ok(only),
            Err(found) => bail!("the sandbox has {} resources named `{name}` in `{stack}`", found.len()),
        }
    }
}
