//! `history`.

use std::collections::BTreeMap;

use anyhow::Result;
use engine::record::Deploy;
use serde::Serialize;
use utils::StackId;

use super::Session;

/// One run in a stack's history, newest first.
#[derive(Debug, Serialize)]
pub struct HistoryItem {
    pub time: String,
    pub kind: String,
    pub result: String,
    pub commit: Option<String>,
    pub dirty: Option<bool>,
    pub author: Option<String>,
    pub params: BTreeMap<String, String>,
}

pub fn history(session: &Session<'_>, id: &StackId, most: usize) -> Result<Vec<HistoryItem>> {
    let reader = session.target.reader(id)?;
    if session.target.states.get(&reader)?.is_none() {
        return Ok(Vec::new());
    }
    let item = |entry: engine::HistoryEntry| {
        let deploy = serde_json::from_str::<Deploy>(&entry.message).ok();
        HistoryItem {
            time: entry.start_time,
            kind: entry.kind,
            result: entry.result,
            commit: deploy.as_ref().and_then(|deploy| deploy.commit.clone()),
            dirty: deploy.as_ref().map(|deploy| deploy.dirty),
            author: deploy.as_ref().map(|deploy| deploy.author.clone()),
            params: deploy.map(|deploy| deploy.params).unwrap_or_default(),
        }
    };
    Ok(reader.history(most)?.into_iter().map(item).collect())
}
