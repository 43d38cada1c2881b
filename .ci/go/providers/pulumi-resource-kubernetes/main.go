// Command pulumi-resource-kubernetes serves Pulumi's Kubernetes provider for the end-to-end tests.
//
// The provider's own command embeds two generated files that its Go module leaves out. An import
// reads the schema, so .ci/tools copies the module's schema.json beside the binary. The Terraform
// mapping serves only `pulumi convert`.
package main

import (
	"log"
	"os"
	"path/filepath"

	"github.com/pulumi/pulumi-kubernetes/provider/v4/pkg/provider"
	"github.com/pulumi/pulumi-kubernetes/provider/v4/pkg/version"
)

func main() {
	binary, err := os.Executable()
	if err != nil {
		log.Fatal(err)
	}
	schema, err := os.ReadFile(filepath.Join(filepath.Dir(binary), "schema.json"))
	if err != nil {
		log.Fatal(err)
	}
	provider.Serve("kubernetes", version.Version, schema, []byte("{}"))
}
