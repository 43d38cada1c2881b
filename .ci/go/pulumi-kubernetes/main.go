// Command pulumi-resource-kubernetes serves Pulumi's Kubernetes provider for the end-to-end tests.
//
// The provider's own command embeds two generated files that its Go module leaves out. An import
// reads the schema, so .ci/tools copies the module's schema.json beside this file. The Terraform
// mapping serves only `pulumi convert`.
package main

import (
	_ "embed"

	"github.com/pulumi/pulumi-kubernetes/provider/v4/pkg/provider"
	"github.com/pulumi/pulumi-kubernetes/provider/v4/pkg/version"
)

//go:embed schema.json
var schema []byte

func main() {
	provider.Serve("kubernetes", version.Version, schema, []byte("{}"))
}
