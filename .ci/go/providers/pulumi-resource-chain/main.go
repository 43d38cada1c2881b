// Command pulumi-resource-chain is a small provider on the bridge's SDKv2 path, which Pulumi's own AWS
// plugin takes for most resources. Its one type, `chain:index:Link`, exists only in the state.
package main

import (
	"context"
	"crypto/rand"
	"errors"

	"github.com/hashicorp/terraform-plugin-sdk/v2/diag"
	"github.com/hashicorp/terraform-plugin-sdk/v2/helper/schema"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	sdkv2 "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim/sdk-v2"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

type fields = map[string]*schema.Schema

// link has the shapes in which AWS's resources take the ids of others.
func link() *schema.Resource {
	text := &schema.Schema{Type: schema.TypeString}
	rule := &schema.Resource{Schema: fields{
		"target":  {Type: schema.TypeString, Optional: true},
		"peers":   {Type: schema.TypeSet, Optional: true, Elem: text},
		"enabled": {Type: schema.TypeBool, Optional: true, Default: true},
		"port":    {Type: schema.TypeInt, Optional: true, Default: 443},
	}}
	nothing := func(context.Context, *schema.ResourceData, any) diag.Diagnostics { return nil }
	return &schema.Resource{
		Schema: fields{
			"name":    {Type: schema.TypeString, Optional: true, ForceNew: true},
			"zones":   {Type: schema.TypeList, Optional: true, ForceNew: true, Elem: text},
			"peers":   {Type: schema.TypeSet, Optional: true, Elem: text},
			"rules":   {Type: schema.TypeSet, Optional: true, Elem: rule},
			"network": {Type: schema.TypeList, Optional: true, MaxItems: 1, Elem: rule},
			"retries": {Type: schema.TypeInt, Optional: true, Default: 3},
			"members": {Type: schema.TypeList, Computed: true, Elem: text},
			"subnets": {Type: schema.TypeList, Optional: true, Elem: text},
			"token":   {Type: schema.TypeString, Computed: true, Sensitive: true},
			"unset":   {Type: schema.TypeInt, Computed: true},
		},
		CreateContext: func(_ context.Context, data *schema.ResourceData, _ any) diag.Diagnostics {
			data.SetId(rand.Text())
			members := []string{data.Id() + "-a", data.Id() + "-b"}
			return diag.FromErr(errors.Join(data.Set("members", members), data.Set("token", rand.Text())))
		},
		ReadContext:   nothing,
		UpdateContext: nothing,
		DeleteContext: nothing,
	}
}

// asInOlderBridges previews an unknown list as a list of one unknown, as plugins that were built with an
// older bridge do.
func asInOlderBridges(list resource.PropertyValue) (resource.PropertyValue, error) {
	if list.IsComputed() {
		return resource.NewProperty([]resource.PropertyValue{list}), nil
	}
	return list, nil
}

func main() {
	info := tfbridge.ProviderInfo{
		P:       sdkv2.NewProvider(&schema.Provider{ResourcesMap: map[string]*schema.Resource{"chain_link": link()}}),
		Name:    "chain",
		Version: "1.0.0",
		Resources: map[string]*tfbridge.ResourceInfo{"chain_link": {
			Tok:    "chain:index:Link",
			Fields: map[string]*tfbridge.SchemaInfo{"subnets": {Transform: asInOlderBridges}},
		}},
	}
	info.SetAutonaming(255, "-")
	tfbridge.Main(info.Name, info.Version, info, []byte(`{"name": "chain"}`))
}
