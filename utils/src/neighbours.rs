//! The config of the workspace's other stacks, worked out when a component asks for it.

use std::collections::BTreeMap;
use std::collections::btree_map::Entry;
use std::sync::{Mutex, PoisonError};

use crate::config::{ProjectSettings, Settings, Values, resolve};
use crate::{Result, StackId};

#[derive(Debug, Default)]
pub(crate) struct Neighbours {
    /// A stack under test has no workspace.
    settings: Option<Settings>,
    known: Mutex<Known>,
}

#[derive(Debug, Default)]
struct Known {
    projects: BTreeMap<String, ProjectSettings>,
    stacks: BTreeMap<StackId, Values>,
}

impl Neighbours {
    pub(crate) fn of(settings: &Settings) -> Self {
        Self { settings: Some(settings.clone()), known: Mutex::default() }
    }

    pub(crate) fn given(stacks: BTreeMap<StackId, Values>) -> Self {
        Self { settings: None, known: Mutex::new(Known { stacks, ..Known::default() }) }
    }

    /// A stack of an environment that does not exist has no config. Reading it is reported elsewhere.
    pub(crate) fn value(&self, stack: &StackId, key: &str) -> Result<Option<serde_json::Value>> {
        let mut known = self.known.lock().unwrap_or_else(PoisonError::into_inner);
        let Known { projects, stacks } = &mut *known;
        if let Some(settings) = &self.settings
            && settings.find(stack.env()).is_some()
            && !stacks.contains_key(stack)
        {
            let layers = match projects.entry(stack.project().to_owned()) {
                Entry::Occupied(loaded) => loaded.into_mut(),
                Entry::Vacant(missing) => missing.insert(ProjectSettings::load(settings, stack.project())?),
            };
            stacks.insert(stack.clone(), resolve(settings, layers, stack)?);
        }
        Ok(stacks.get(stack).and_then(|config| config.get(key)).cloned())
    }
}
