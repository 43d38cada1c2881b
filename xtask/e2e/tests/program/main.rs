//! What a program can say, through the real engine.

#![allow(clippy::unwrap_used)]

mod providers;
mod values;
