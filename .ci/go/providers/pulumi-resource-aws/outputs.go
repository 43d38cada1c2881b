package main

import (
	"context"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/reservedkeys"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	shim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
)

// unwrapOutputs takes over each output that is one object in Pulumi and a list of one in Terraform. The
// bridge would send an empty list for it among the inputs, which Terraform's provider refuses.
func unwrapOutputs(kind *tfbridge.ResourceInfo, own shim.SchemaMap) {
	var names []resource.PropertyKey
	for key, field := range kind.Fields {
		if field.MaxItemsOne != nil && *field.MaxItemsOne && own.Get(key).Computed() && !own.Get(key).Optional() {
			field.MaxItemsOne = new(false)
			names = append(names, resource.PropertyKey(field.Name))
		}
	}
	kind.TransformOutputs = transform(names, func(list resource.PropertyValue) resource.PropertyValue {
		if list.IsArray() && len(list.ArrayValue()) == 1 {
			return list.ArrayValue()[0]
		}
		return list
	})
	kind.TransformFromState = transform(names, func(item resource.PropertyValue) resource.PropertyValue {
		if item.IsObject() {
			return resource.NewProperty([]resource.PropertyValue{item})
		}
		return item
	})
}

func transform(names []resource.PropertyKey, change func(resource.PropertyValue) resource.PropertyValue) tfbridge.PropertyTransform {
	return func(_ context.Context, properties resource.PropertyMap) (resource.PropertyMap, error) {
		for _, name := range names {
			if value, found := properties[name]; found {
				properties = properties.Copy()
				properties[name] = change(value)
				// The bridge's record of the state's shape no longer fits, and it can do without one.
				delete(properties, reservedkeys.RawStateDelta)
			}
		}
		return properties, nil
	}
}
