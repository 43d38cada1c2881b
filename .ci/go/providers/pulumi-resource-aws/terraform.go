package main

import (
	"context"
	"os/exec"
	"syscall"

	"github.com/hashicorp/go-hclog"
	"github.com/hashicorp/go-plugin"
	"github.com/hashicorp/terraform-plugin-go/tfprotov5"
	"github.com/hashicorp/terraform-plugin-go/tfprotov6"
	"github.com/hashicorp/terraform-plugin-mux/tf5to6server"
	"github.com/pulumi/pulumi-terraform-bridge/v3/dynamic/internal/shim/protov5"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/tfbridge"
	"github.com/pulumi/pulumi-terraform-bridge/v3/pkg/vendored/tfplugin5"
)

// startTerraformProvider runs a provider that speaks version 5 of Terraform's protocol. The bridge's own
// loader would bring a registry client with it, and takes most failed calls for empty answers.
func startTerraformProvider(binary string) (tfplugin5.ProviderClient, error) {
	command := exec.Command(binary)
	// It ignores the signal with which the engine ends a plugin, and would go on holding hundreds of megabytes.
	command.SysProcAttr = &syscall.SysProcAttr{Pdeathsig: syscall.SIGKILL}
	// Logs and garbage collection are much of its CPU time.
	command.Env = []string{"TF_LOG_SDK=off", "TF_LOG_PROVIDER_AWS=off", "GOGC=300"}
	client, err := plugin.NewClient(&plugin.ClientConfig{
		HandshakeConfig: plugin.HandshakeConfig{
			ProtocolVersion:  5,
			MagicCookieKey:   "TF_PLUGIN_MAGIC_COOKIE",
			MagicCookieValue: "d602bf8f470bc67ca7faa0386276bbdd4330efaf76d1a219cb4d6991ca9872b2",
		},
		Plugins:          plugin.PluginSet{},
		AllowedProtocols: []plugin.Protocol{plugin.ProtocolGRPC},
		Cmd:              command,
		Managed:          true,
		Logger:           hclog.NewNullLogger(),
	}).Client()
	if err != nil {
		return nil, err
	}
	return tfplugin5.NewProviderClient(client.(*plugin.GRPCClient).Conn), nil
}

// upgradeProtocol gives the provider version 6, which the bridge speaks.
func upgradeProtocol(ctx context.Context, remote tfplugin5.ProviderClient) (tfprotov6.ProviderServer, error) {
	server, err := tf5to6server.UpgradeServer(ctx, func() tfprotov5.ProviderServer { return protov5.New(remote) })
	return loggedWarnings{server}, err
}

// loggedWarnings passes on warnings about a resource's inputs, which the bridge would drop.
type loggedWarnings struct{ tfprotov6.ProviderServer }

func (server loggedWarnings) ValidateResourceConfig(
	ctx context.Context, request *tfprotov6.ValidateResourceConfigRequest,
) (*tfprotov6.ValidateResourceConfigResponse, error) {
	reply, err := server.ProviderServer.ValidateResourceConfig(ctx, request)
	if err != nil {
		return nil, err
	}
	for _, said := range reply.Diagnostics {
		if said.Severity == tfprotov6.DiagnosticSeverityWarning {
			tfbridge.GetLogger(ctx).Warn(said.Summary + ": " + said.Detail)
		}
	}
	return reply, nil
}
