# shellcheck shell=bash disable=SC2034
# How .ci/tools builds Go and .ci/run vets it. With the same flags they share Go's build cache.

# The compiler otherwise spends much of its time collecting garbage.
export GOGC=400 GOMEMLIMIT=2GiB

# Nearly half of the Kubernetes provider is generated code that the tests hardly run, so it is not optimised.
go_flags=(
  -trimpath
  '-gcflags=github.com/pulumi/pulumi-kubernetes/sdk/...=-N -l -dwarf=false'
  '-gcflags=k8s.io/api/...=-N -l -dwarf=false'
  '-gcflags=k8s.io/client-go/...=-N -l -dwarf=false'
)
