package main

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"iter"
	"maps"
	"os"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/vendored/tfplugin5"
	"google.golang.org/grpc"
	"google.golang.org/protobuf/proto"
)

// cachedTypes keeps in a file what Terraform's provider says about the types of a Pulumi schema. Describing all
// of its types takes the provider seconds, and a test starts it hundreds of times.
type cachedTypes struct {
	tfplugin5.ProviderClient
	wanted packageSchema
	file   string
}

func (client cachedTypes) GetSchema(
	ctx context.Context, request *tfplugin5.GetProviderSchema_Request, options ...grpc.CallOption,
) (*tfplugin5.GetProviderSchema_Response, error) {
	saved, err := os.ReadFile(client.file)
	if err == nil {
		reply := &tfplugin5.GetProviderSchema_Response{}
		return reply, proto.Unmarshal(saved, reply)
	}
	if !errors.Is(err, fs.ErrNotExist) {
		return nil, err
	}

	reply, err := client.ProviderClient.GetSchema(ctx, request, options...)
	if err != nil {
		return nil, err
	}
	reply.ResourceSchemas = typesFor(maps.Keys(client.wanted.Resources), reply.ResourceSchemas)
	reply.DataSourceSchemas = typesFor(maps.Keys(client.wanted.Functions), reply.DataSourceSchemas)
	return reply, client.save(reply)
}

// save never leaves half a file for a provider that starts meanwhile.
func (client cachedTypes) save(reply proto.Message) error {
	bytes, err := proto.Marshal(reply)
	if err != nil {
		return err
	}
	draft := fmt.Sprint(client.file, ".", os.Getpid())
	if err := os.WriteFile(draft, bytes, 0o600); err != nil {
		return err
	}
	return os.Rename(draft, client.file)
}

func typesFor(tokens iter.Seq[string], all map[string]*tfplugin5.Schema) map[string]*tfplugin5.Schema {
	names := byLetters(maps.All(all))
	kept := map[string]*tfplugin5.Schema{}
	for token := range tokens {
		if name, found := findType(token, names); found {
			kept[name] = all[name]
		}
	}
	return kept
}
