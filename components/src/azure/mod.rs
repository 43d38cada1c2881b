//! Components for Azure.
