//! Whether a deployed stack is what its code says. When in doubt, it has changed.

use std::collections::BTreeMap;

use anyhow::Result;
use engine::record::{self, Deploy, ReadValues};
use engine::{State, digest};
use serde::Serialize;
use serde_json::json;
use utils::StackId;

use super::Session;
use crate::sync::StackFile;
use crate::workspace::files;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Standing {
    Current,
    Changed,
    NeverDeployed,
    Failed,
    Orphaned,
}

pub(super) type Verdict = (Standing, &'static str);
pub(super) const CURRENT: Verdict = (Standing::Current, "nothing changed since its last deploy");

impl Session<'_> {
    /// The stack's parameters: those of its last deploy, with `--set` on top.
    pub(super) fn params(&self, id: &StackId, state: Option<&State>) -> Result<BTreeMap<String, String>> {
        Ok(record::params(state, &self.catalog.snapshot(id)?.program, &self.options.params))
    }

    /// A hash of everything on our side that decides what a deploy does. Secrets count by their ciphertext.
    pub(super) fn fingerprint(&self, id: &StackId, params: &BTreeMap<String, String>) -> Result<String> {
        let snapshot = self.catalog.snapshot(id)?;
        let program = &snapshot.program;
        // The project's plain keys matter only through the program, which already has their effect.
        let own = format!("{}:", id.project());
        let config: BTreeMap<_, _> =
            snapshot.config.iter().filter(|(key, _)| !key.starts_with(&own)).collect();
        let secrets = StackFile::load(&self.target.stack_file(id))?.secrets_used_by(id.project(), program);
        let params: BTreeMap<_, _> =
            params.iter().filter(|(name, _)| program.params.contains(*name)).collect();
        let environment = self.target.environment(id)?;
        let variables = (!self.target.is_sandbox()).then_some(&environment.env);
        let all = (program, config, secrets, params, variables, environment.protected);
        Ok(digest::of_bytes(&serde_json::to_vec(&all)?))
    }

    /// What a deploy of the stack would record.
    pub(super) fn deploy_record(&self, id: &StackId, state: Option<&State>) -> Result<Deploy> {
        let (params, checkout) = (self.params(id, state)?, self.checkout());
        Ok(Deploy {
            format: record::FORMAT,
            run: self.run.clone(),
            workspace: self.catalog.workspace.settings.name.clone(),
            protected: self.catalog.workspace.is_protected(id),
            commit: checkout.commit.clone(),
            dirty: checkout.dirty,
            author: checkout.author.clone(),
            plan: self.recorded.as_ref().map(|file| file.id.clone()),
            fingerprint: Some(self.fingerprint(id, &params)?),
            params,
        })
    }

    /// Judges the stack against its state and its upstreams' states as we last read them.
    pub(super) fn standing(&self, id: &StackId) -> Result<Verdict> {
        let Some(state) = self.deployed(id)? else {
            return Ok((Standing::NeverDeployed, "it was never deployed"));
        };
        if state.is_unfinished() {
            return Ok((Standing::Failed, "its last run did not finish"));
        }
        let deploy = state.deploy();
        let Some(recorded) = deploy.as_ref().and_then(|deploy| deploy.fingerprint.as_deref()) else {
            // The marker that a split writes names no run.
            let is_filled = deploy.is_some_and(|deploy| deploy.run.is_empty());
            let why = if is_filled {
                "it was not deployed since a split filled it"
            } else {
                "plain Pulumi deployed it last"
            };
            return Ok((Standing::Changed, why));
        };
        if recorded != self.fingerprint(id, &self.params(id, Some(&state))?)? {
            return Ok((Standing::Changed, "its program, config, secrets or parameters changed"));
        }
        if StackFile::load(&self.target.stack_file(id))?.imports_environments() {
            return Ok((Standing::Changed, "it imports a Pulumi environment, which may have changed"));
        }
        self.check_seal(id, recorded)
    }

    /// Opening the seal takes a call of the CLI. On a file backend the answer is kept for as long as the bytes of
    /// every state involved stay the same.
    fn check_seal(&self, id: &StackId, fingerprint: &str) -> Result<Verdict> {
        let reader = self.target.reader(id)?;
        let mut involved = vec![reader.clone()];
        involved.extend(
            self.catalog.snapshot(id)?.program.reads.keys().map(|upstream| reader.for_stack(upstream)),
        );
        let key =
            |hashes: Option<Vec<String>>| hashes.map(|hashes| digest::of_json(&json!([fingerprint, hashes])));
        let states =
            involved.iter().map(|reader| self.target.states.get(reader)).collect::<Result<Vec<_>>>()?;
        let judged = key(states.iter().map(|state| state.as_ref()?.stored_hash.clone()).collect());
        let name = digest::of_json(&json!([reader.backend().url(), id]));
        let memo = self.catalog.workspace.scratch("current")?.join(name);
        if judged.is_some() && std::fs::read_to_string(&memo).ok() == judged {
            return Ok(CURRENT);
        }

        let mut reads = ReadValues::new();
        for (upstream, read) in &self.catalog.snapshot(id)?.program.reads {
            reads.insert(upstream.clone(), self.deployed_exports(&reader.for_stack(upstream), read)?);
        }
        let revealed = self.target.states.revealed(&reader)?.unwrap_or_default();
        let same_deploy =
            revealed.deploy().is_some_and(|deploy| deploy.fingerprint.as_deref() == Some(fingerprint));
        if !same_deploy || revealed.is_unfinished() {
            return Ok((Standing::Changed, "another run is changing it"));
        }
        if let Some(why) = revealed.broken_seal(&reads) {
            return Ok((Standing::Changed, why));
        }
        // Only if no other run wrote between our two reads is the verdict about those bytes.
        let still = || key(involved.iter().map(|reader| reader.state().ok()??.stored_hash).collect());
        if let Some(judged) = judged.filter(|judged| still().as_ref() == Some(judged)) {
            files::write(&memo, judged)?;
        }
        Ok(CURRENT)
    }
}
