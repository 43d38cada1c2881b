package main

import (
	"iter"
	"maps"
	"strings"

	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	shim "github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfshim"
	"github.com/pulumi/pulumi/sdk/v3/go/common/tokens"
)

// irregularTypes has Terraform's name for each `module:Type` that findType cannot guess.
var irregularTypes = map[string]string{
	"lb:LoadBalancer":        "aws_lb",
	"s3:BucketObjectv2":      "aws_s3_object",
	"sqs:RedriveAllowPolicy": "aws_sqs_queue_redrive_allow_policy",
	"sqs:RedrivePolicy":      "aws_sqs_queue_redrive_policy",
}

// irregularFields has Pulumi's name for each field that is more than Terraform's in camel case.
var irregularFields = map[string]map[string]string{
	"aws_cloudwatch_metric_alarm": {"alarm_name": "name"},
	"aws_lambda_function":         {"function_name": "name", "filename": "code"},
	"aws_lambda_permission":       {"function_name": "function"},
	"aws_route53_record":          {"alias": "aliases"},
}

// otherPrefixes has what Terraform may write in place of a module's name.
var otherPrefixes = map[string]string{"ec2": "", "index": "", "rds": "db"}

type packageSchema struct {
	Version          string
	Provider         object
	Resources, Types map[string]object
	Functions        map[string]struct{ Inputs, Outputs object }
}

type object struct{ Properties, InputProperties map[string]property }

type property struct {
	Ref   string `json:"$ref"`
	Items *property
}

type fields = map[string]*tfbridge.SchemaInfo

// mapSchema gives Terraform's types the tokens, names and shapes of a Pulumi schema. A token with no
// Terraform type is left out, so the bridge refuses a program that uses it.
func mapSchema(schema packageSchema, terraform shim.Provider) tfbridge.ProviderInfo {
	info := tfbridge.ProviderInfo{
		P:            terraform,
		Name:         "aws",
		Version:      schema.Version,
		MetadataInfo: tfbridge.NewProviderMetadata(nil),
		Config:       schema.mapFields(terraform.Schema(), schema.Provider, nil),
		Resources:    map[string]*tfbridge.ResourceInfo{},
		DataSources:  map[string]*tfbridge.DataSourceInfo{},
	}
	resources, sources := byLetters(terraform.ResourcesMap().Range), byLetters(terraform.DataSourcesMap().Range)
	for token, spec := range schema.Resources {
		if name, found := findType(token, resources); found {
			own := terraform.ResourcesMap().Get(name).Schema()
			mapped := schema.mapFields(own, spec, irregularFields[name])
			for key, field := range mapped {
				// Where a name is optional, Terraform's provider makes one up itself.
				if field.Name == "name" && own.Get(key).Required() {
					mapped[key] = tfbridge.AutoName("name", 255, "-")
				}
			}
			info.Resources[name] = &tfbridge.ResourceInfo{Tok: tokens.Type(token), Fields: mapped}
			unwrapOutputs(info.Resources[name], own)
		}
	}
	for token, function := range schema.Functions {
		if name, found := findType(token, sources); found {
			spec := object{function.Outputs.Properties, function.Inputs.Properties}
			mapped := schema.mapFields(terraform.DataSourcesMap().Get(name).Schema(), spec, nil)
			info.DataSources[name] = &tfbridge.DataSourceInfo{Tok: tokens.ModuleMember(token), Fields: mapped}
		}
	}
	return info
}

// letters drops the case and the underscores, because the two sides split words differently.
func letters(name string) string {
	return strings.ToLower(strings.ReplaceAll(name, "_", ""))
}

func byLetters[Type any](types iter.Seq2[string, Type]) map[string]string {
	names := map[string]string{}
	for name := range types {
		names[letters(name)] = name
	}
	return names
}

// findType takes a token such as `aws:rds/subnetGroup:SubnetGroup` to `aws_db_subnet_group`.
func findType(token string, names map[string]string) (string, bool) {
	member := tokens.ModuleMember(token)
	module, _, _ := strings.Cut(member.Module().Name().String(), "/")
	kind := strings.TrimPrefix(member.Name().String(), "get")
	guesses := []string{irregularTypes[module+":"+kind], "aws" + module + kind}
	if prefix, found := otherPrefixes[module]; found {
		guesses = append(guesses, "aws"+prefix+kind)
	}
	for _, guess := range guesses {
		if name, found := names[letters(guess)]; found {
			return name, true
		}
	}
	return "", false
}

func (schema packageSchema) mapFields(own shim.SchemaMap, spec object, irregular map[string]string) fields {
	unmatched := map[string]property{}
	maps.Copy(unmatched, spec.Properties)
	maps.Copy(unmatched, spec.InputProperties)
	mapped := fields{}
	// Exact names go first, since a type may have both `security_group` and `security_groups`.
	for _, spell := range []func(key string) string{
		func(key string) string { return irregular[key] },
		func(key string) string { return tfbridge.TerraformToPulumiNameV2(key, nil, nil) },
		func(key string) string { return tfbridge.TerraformToPulumiNameV2(key, own, nil) },
		func(key string) string { return tfbridge.TerraformToPulumiNameV2(key, nil, nil) + "s" },
	} {
		for key, field := range own.Range {
			name := spell(key)
			if property, found := unmatched[name]; found && mapped[key] == nil {
				delete(unmatched, name)
				mapped[key] = schema.mapField(name, field, property)
			}
		}
	}
	return mapped
}

func (schema packageSchema) mapField(name string, field shim.Schema, spec property) *tfbridge.SchemaInfo {
	info := &tfbridge.SchemaInfo{Name: name}
	if field.Type() == shim.TypeList || field.Type() == shim.TypeSet {
		info.MaxItemsOne = new(spec.Items == nil)
	}
	if spec.Items != nil {
		spec = *spec.Items
	}
	if inner := nestedFields(field); inner != nil {
		token := strings.ReplaceAll(strings.TrimPrefix(spec.Ref, "#/types/"), "%2F", "/")
		info.Elem = &tfbridge.SchemaInfo{Fields: schema.mapFields(inner, schema.Types[token], nil)}
	}
	return info
}

// nestedFields is nil unless the field holds an object or a list of objects.
func nestedFields(field shim.Schema) shim.SchemaMap {
	inner := field.Elem()
	if item, ok := inner.(shim.Schema); ok && field.Type() != shim.TypeMap {
		inner = item.Elem()
	}
	if block, ok := inner.(shim.Resource); ok {
		return block.Schema()
	}
	return nil
}
