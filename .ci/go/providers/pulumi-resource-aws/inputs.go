package main

import (
	"context"
	"errors"
	"fmt"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	shim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
	"github.com/pulumi/pulumi/sdk/v3/go/common/resource"
	rpc "github.com/pulumi/pulumi/sdk/v3/proto/go"
)

// checkInputs makes the provider refuse an input that Terraform's has no field for. The bridge would
// drop it without a word, and a test would pass without it.
func checkInputs(info *tfbridge.ProviderInfo) {
	info.PreConfigureCallback = func(config resource.PropertyMap, _ shim.ResourceConfig) error {
		config = config.Copy()
		// These are the engine's.
		delete(config, "version")
		delete(config, "pluginDownloadURL")
		return refuseDropped("", config, info.P.Schema(), info.Config)
	}
	for name, kind := range info.Resources {
		own := info.P.ResourcesMap().Get(name).Schema()
		kind.PreCheckCallback = func(_ context.Context, inputs, _ resource.PropertyMap) (resource.PropertyMap, error) {
			return inputs, errors.Join(refuseDropped("", inputs, own, kind.Fields), writeFiles(inputs))
		}
	}
}

// checkedCalls does the same for functions, which have no hook in the bridge.
type checkedCalls struct {
	rpc.ResourceProviderServer
	info tfbridge.ProviderInfo
}

func (server checkedCalls) Invoke(ctx context.Context, call *rpc.InvokeRequest) (*rpc.InvokeResponse, error) {
	for name, source := range server.info.DataSources {
		if source.Tok.String() == call.Tok {
			arguments := resource.NewPropertyMapFromMap(call.Args.AsMap())
			own := server.info.P.DataSourcesMap().Get(name).Schema()
			if err := refuseDropped("", arguments, own, source.Fields); err != nil {
				return nil, err
			}
		}
	}
	return server.ResourceProviderServer.Invoke(ctx, call)
}

func refuseDropped(path string, inputs resource.PropertyMap, own shim.SchemaMap, mapped fields) error {
	keys := map[string]string{}
	for key, field := range mapped {
		keys[field.Name] = key
	}
	var refusals []error
	for _, name := range inputs.StableKeys() {
		if resource.IsInternalPropertyKey(name) {
			continue
		}
		at := path + string(name)
		if key, found := keys[string(name)]; !found {
			refusals = append(refusals, fmt.Errorf("terraform-provider-aws has no field for `%s`", at))
		} else if inner := nestedFields(own.Get(key)); inner != nil {
			for _, item := range objectsIn(inputs[name]) {
				refusals = append(refusals, refuseDropped(at+".", item, inner, mapped[key].Elem.Fields))
			}
		}
	}
	return errors.Join(refusals...)
}

func objectsIn(value resource.PropertyValue) (objects []resource.PropertyMap) {
	switch {
	case value.IsSecret():
		return objectsIn(value.SecretValue().Element)
	case value.IsObject():
		return append(objects, value.ObjectValue())
	case value.IsArray():
		for _, item := range value.ArrayValue() {
			objects = append(objects, objectsIn(item)...)
		}
	}
	return objects
}

// writeFiles swaps each asset and archive for the path of a file, which is what Terraform takes. The
// file is named after its hash, so other contents are another input.
func writeFiles(inputs resource.PropertyMap) error {
	for name, value := range inputs {
		var path any
		var err error
		switch {
		case value.IsAsset():
			path, err = (&tfbridge.AssetTranslation{Kind: tfbridge.FileAsset}).TranslateAsset(value.AssetValue())
		case value.IsArchive():
			zip := tfbridge.AssetTranslation{Kind: tfbridge.FileArchive, Format: resource.ZIPArchive}
			path, err = zip.TranslateArchive(value.ArchiveValue())
		default:
			continue
		}
		if err != nil {
			return err
		}
		inputs[name] = resource.NewPropertyValue(path)
	}
	return nil
}
