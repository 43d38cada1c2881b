//! The config layers.
