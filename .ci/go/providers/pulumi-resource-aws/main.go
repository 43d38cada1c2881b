// Command pulumi-resource-aws is an AWS provider for the end-to-end tests: Pulumi's Terraform bridge
// over the terraform-provider-aws binary. Pulumi's own plugin cannot be built from its Go module.
//
// It reads three variables:
//
//	BRIDGED_AWS_BINARY     the path of terraform-provider-aws
//	BRIDGED_AWS_SCHEMA     the path of a Pulumi schema of `aws`, which gives the tokens and property names
//	MICROSTACK_TEST_CACHE  optionally, a folder in which it keeps what makes its next start quicker
package main

import (
	"context"
	"encoding/json"
	"log"
	"os"
	"path/filepath"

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
	text, err := os.ReadFile(os.Getenv("BRIDGED_AWS_SCHEMA"))
	if err != nil {
		return err
	}
	var schema packageSchema
	if err := json.Unmarshal(text, &schema); err != nil {
		return err
	}
	remote, err := startTerraformProvider(os.Getenv("BRIDGED_AWS_BINARY"))
	if err != nil {
		return err
	}
	if cache := os.Getenv("MICROSTACK_TEST_CACHE"); cache != "" {
		remote = cachedTypes{remote, schema, filepath.Join(cache, "aws-types")}
	}
	terraform, err := upgradeProtocol(ctx, remote)
	if err != nil {
		return err
	}
	info := mapSchema(schema, proto.New(ctx, terraform))
	checkInputs(&info)
	return provider.Main("aws", func(host *provider.HostClient) (rpc.ResourceProviderServer, error) {
		server, err := pf.NewProviderServer(ctx, host, info, pf.ProviderMetadata{PackageSchema: text})
		return checkedCalls{server, info}, err
	})
}
