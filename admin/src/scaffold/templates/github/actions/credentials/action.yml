name: Sign in
description: Signs in to AWS and Azure with OIDC, and hands Pulumi its secrets. What is not set is left out.

inputs:
  variables:
    description: "`toJSON(vars)`, for AWS_ROLE_ARN, AWS_REGION, AWS_SESSION_SECONDS, AZURE_CLIENT_ID, AZURE_TENANT_ID and AZURE_SUBSCRIPTION_ID"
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
    - if: fromJSON(inputs.variables).AWS_ROLE_ARN
      uses: aws-actions/configure-aws-credentials@v5
      with:
        role-to-assume: ${{ fromJSON(inputs.variables).AWS_ROLE_ARN }}
        aws-region: ${{ fromJSON(inputs.variables).AWS_REGION }}
        role-duration-seconds: ${{ fromJSON(inputs.variables).AWS_SESSION_SECONDS || 3600 }}
    # For the backend and Key Vault. The providers get tokens of their own, through ARM_USE_OIDC.
    - if: fromJSON(inputs.variables).AZURE_CLIENT_ID
      uses: azure/login@v2
      with:
        client-id: ${{ fromJSON(inputs.variables).AZURE_CLIENT_ID }}
        tenant-id: ${{ fromJSON(inputs.variables).AZURE_TENANT_ID }}
        subscription-id: ${{ fromJSON(inputs.variables).AZURE_SUBSCRIPTION_ID }}
    # A secret that is missing arrives as empty text, which Pulumi would accept as a passphrase.
    - id: export
      shell: bash
      env:
        ARM_USE_OIDC: ${{ fromJSON(inputs.variables).AZURE_CLIENT_ID && 'true' || '' }}
        ARM_CLIENT_ID: ${{ fromJSON(inputs.variables).AZURE_CLIENT_ID }}
        ARM_TENANT_ID: ${{ fromJSON(inputs.variables).AZURE_TENANT_ID }}
        ARM_SUBSCRIPTION_ID: ${{ fromJSON(inputs.variables).AZURE_SUBSCRIPTION_ID }}
        PULUMI_CONFIG_PASSPHRASE: ${{ inputs.passphrase }}
        PULUMI_ACCESS_TOKEN: ${{ inputs.access-token }}
      run: |
        end="end-$RANDOM$RANDOM$RANDOM"
        for name in ARM_USE_OIDC ARM_CLIENT_ID ARM_TENANT_ID ARM_SUBSCRIPTION_ID PULUMI_CONFIG_PASSPHRASE PULUMI_ACCESS_TOKEN; do
          if [ -n "${!name}" ]; then
            printf '%s<<%s\n%s\n%s\n' "$name" "$end" "${!name}" "$end" >> "$GITHUB_ENV"
          fi
        done
