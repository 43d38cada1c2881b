//! The resource provider protocol.
