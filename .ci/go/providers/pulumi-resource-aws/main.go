// Command pulumi-resource-aws is an AWS provider for the end-to-end tests: Pulumi's Terraform bridge
// over the terraform-provider-aws binary. Pulumi's own plugin cannot be built from its Go module.
//
// It reads two variables:
//
//	BRIDGED_AWS_BINARY  the path of terraform-provider-aws
//	BRIDGED_AWS_SCHEMA  the path of a Pulumi schema of `aws`, which gives the tokens and property names
package main

import (
	"context"
	"log"
	"os"

	"github.com/hashicorp/go-plugin"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/proto"
	pf "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/pf/tfbridge"
	"github.com/pulumi/pulumi/pkg/v3/resource/provider"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

func main() {
	err := serve(context.Background())
	plugin.CleanupClients()
	if err != nil {
		log.Fatal(err)
	}
}

func serve(ctx context.Context) error {
	schema, err := os.ReadFile(os.Getenv("BRIDGED_AWS_SCHEMA"))
	if err != nil {
		return err
	}
	terraform, err := startTerraformProvider(ctx, os.Getenv("BRIDGED_AWS_BINARY"))
	if err != nil {
		return err
	}
	info, err := mapSchema(schema, proto.New(ctx, terraform))
	if err != nil {
		return err
	}
	checkInputs(&info)
	return provider.Main("aws", func(host *provider.HostClient) (rpc.ResourceProviderServer, error) {
		server, err := pf.NewProviderServer(ctx, host, info, pf.ProviderMetadata{PackageSchema: schema})
		return checkedCalls{server, info}, err
	})
}
