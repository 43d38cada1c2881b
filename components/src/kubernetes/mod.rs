//! Components for Kubernetes.
