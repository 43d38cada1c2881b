name: Sign in
description: Signs in to AWS and Azure with OIDC for as long as the job runs, and hands Pulumi its secrets. What is not set is left out.

inputs:
  variables:
    description: "`toJSON(vars)`, for AWS_ROLE_ARN, AWS_REGION, AZURE_CLIENT_ID, AZURE_TENANT_ID and AZURE_SUBSCRIPTION_ID"
    required: true
  passphrase:
    description: The passphrase, where no `secretsProvider` is set
    required: false
  access-token:
    description: The token, where the backend is Pulumi Cloud
    required: false

runs:
  using: composite
  steps:
    - id: export
      shell: bash
      env:
        AWS_ROLE_ARN: ${{ fromJSON(inputs.variables).AWS_ROLE_ARN }}
        AWS_REGION: ${{ fromJSON(inputs.variables).AWS_REGION }}
        AZURE_CLIENT_ID: ${{ fromJSON(inputs.variables).AZURE_CLIENT_ID }}
        AZURE_TENANT_ID: ${{ fromJSON(inputs.variables).AZURE_TENANT_ID }}
        AZURE_SUBSCRIPTION_ID: ${{ fromJSON(inputs.variables).AZURE_SUBSCRIPTION_ID }}
        PULUMI_CONFIG_PASSPHRASE: ${{ inputs.passphrase }}
        PULUMI_ACCESS_TOKEN: ${{ inputs.access-token }}
      run: |
        # A secret that is missing arrives as empty text, which Pulumi would accept as a passphrase.
        give() {
          local end="end-$RANDOM$RANDOM$RANDOM"
          if [ -n "$2" ]; then printf '%s<<%s\n%s\n%s\n' "$1" "$end" "$2" "$end" >> "$GITHUB_ENV"; fi
        }
        fetch_token() {
          curl --silent --show-error --fail --max-time 20 --retry 3 --header @- "$ACTIONS_ID_TOKEN_REQUEST_URL&audience=$2" \
            <<< "Authorization: Bearer $ACTIONS_ID_TOKEN_REQUEST_TOKEN" |
            jq --exit-status --join-output .value > "$1.new" && mv "$1.new" "$1"
        }
        # A cloud's session lasts about an hour, and its SDK then reads the token file again. GitHub's tokens last
        # only minutes, so the file is renewed until the runner ends this loop with the job.
        keep_token() {
          local file="$RUNNER_TEMP/$1"
          fetch_token "$file" "$2"
          while sleep 60; do fetch_token "$file" "$2" || true; done > /dev/null 2>&1 &
          give "$1" "$file"
        }
        umask 077
        if [ -n "$AWS_ROLE_ARN" ]; then
          keep_token AWS_WEB_IDENTITY_TOKEN_FILE sts.amazonaws.com
          give AWS_ROLE_SESSION_NAME "github-$GITHUB_RUN_ID"
        fi
        if [ -n "$AZURE_CLIENT_ID" ]; then
          # For the backend and Key Vault. The providers read ARM_*, and ask GitHub for tokens themselves.
          keep_token AZURE_FEDERATED_TOKEN_FILE api://AzureADTokenExchange
          give ARM_USE_OIDC true
          give ARM_CLIENT_ID "$AZURE_CLIENT_ID"
          give ARM_TENANT_ID "$AZURE_TENANT_ID"
          give ARM_SUBSCRIPTION_ID "$AZURE_SUBSCRIPTION_ID"
        fi
        for name in AWS_ROLE_ARN AWS_REGION AZURE_CLIENT_ID AZURE_TENANT_ID PULUMI_CONFIG_PASSPHRASE PULUMI_ACCESS_TOKEN; do
          give "$name" "${!name}"
        done
