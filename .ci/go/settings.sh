# shellcheck shell=bash disable=SC2034
# How .ci/tools builds Go and .ci/run vets it. With the same flags they share Go's build cache.

# The compiler otherwise spends much of its time collecting garbage.
export GOGC=400 GOMEMLIMIT=2GiB

go_flags=(-trimpath -gcflags=all=-dwarf=false)

# Most of what is compiled is clients and parsers that the tests hardly run, so they are not optimised.
for go_module in cloud.google.com github.com/{aws,Azure,envoyproxy,go-git,pb33f} \
  github.com/pulumi/pulumi-{cloud-sdk,kubernetes/sdk,yaml} go.opentelemetry.io google.golang.org/{api,genproto} \
  helm.sh k8s.io/{api,apiextensions-apiserver,apiserver,client-go} sigs.k8s.io/kustomize; do
  go_flags+=("-gcflags=$go_module/...=-N -l -dwarf=false")
done
