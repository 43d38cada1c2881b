//! Made-up values. The same seed and label always give the same one.

use anyhow::{Result, anyhow};
use sha2::{Digest, Sha256};

#[derive(Clone)]
pub(crate) struct Seed([u8; 32]);

impl Seed {
    pub fn fresh() -> Result<Self> {
        let mut seed = [0; 32];
        getrandom::fill(&mut seed).map_err(|error| anyhow!("the system gave no random bytes: {error}"))?;
        Ok(Self(seed))
    }

    pub fn of(text: &str) -> Self {
        Self(Sha256::digest(text).into())
    }

    /// An independent seed for one purpose.
    pub fn labelled(&self, label: &str) -> Self {
        Self(Sha256::new().chain_update(self.0).chain_update(label).finalize().into())
    }

    pub fn bytes(&self, count: usize) -> Vec<u8> {
        (0_usize..).flat_map(|block| self.labelled(&block.to_string()).0).take(count).collect()
    }

    pub fn hex(&self, length: usize) -> String {
        hex::encode(self.bytes(length)).chars().take(length).collect()
    }

    /// A number from 0 to `limit - 1`.
    pub fn below(&self, limit: u64) -> u64 {
        self.bytes(8).into_iter().fold(0, |sum, byte| sum << 8 | u64::from(byte)) % limit.max(1)
    }

    pub fn text(&self, alphabet: &str, length: usize) -> String {
        let letters: Vec<char> = alphabet.chars().collect();
        self.bytes(length)
            .into_iter()
            .filter_map(|byte| letters.get(usize::from(byte) % letters.len().max(1)))
            .collect()
    }

    pub fn guid(&self) -> String {
        let part = |label, length| self.labelled(label).hex(length);
        format!("{}-{}-4{}-8{}-{}", part("a", 8), part("b", 4), part("c", 3), part("d", 3), part("e", 12))
    }

    pub fn private_ip(&self) -> String {
        format!("10.0.{}.{}", self.labelled("net").below(256), 4 + self.below(250))
    }

    /// An address in a range that is reserved for documentation.
    pub fn public_ip(&self) -> String {
        format!("203.0.113.{}", 1 + self.below(254))
    }
}
