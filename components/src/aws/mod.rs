//! Components for AWS.
