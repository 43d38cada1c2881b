# Runs waves one after another, and the stacks of a wave at once. GitHub cannot chain a varying number of jobs,
# so deploy.yml refuses more waves than there are jobs here.
name: Waves

on:
  workflow_call:
    inputs:
      waves:
        description: A JSON list of matrices
        type: string
        required: true

permissions:
  actions: read
  contents: read
  id-token: write

jobs:
  wave-0:
    name: ${{ matrix.stack || 'wave 0' }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(inputs.waves)[0] }}
    uses: ./.github/workflows/stack.yml
    with:
      stack: ${{ matrix.stack }}
      env: ${{ matrix.env }}
      protected: ${{ matrix.protected }}
    secrets: inherit

  wave-1:
    name: ${{ matrix.stack || 'wave 1' }}
    needs: wave-0
    if: ${{ !cancelled() && needs.wave-0.result == 'success' && fromJSON(inputs.waves)[1] }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(inputs.waves)[1] }}
    uses: ./.github/workflows/stack.yml
    with:
      stack: ${{ matrix.stack }}
      env: ${{ matrix.env }}
      protected: ${{ matrix.protected }}
    secrets: inherit

  wave-2:
    name: ${{ matrix.stack || 'wave 2' }}
    needs: wave-1
    if: ${{ !cancelled() && needs.wave-1.result == 'success' && fromJSON(inputs.waves)[2] }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(inputs.waves)[2] }}
    uses: ./.github/workflows/stack.yml
    with:
      stack: ${{ matrix.stack }}
      env: ${{ matrix.env }}
      protected: ${{ matrix.protected }}
    secrets: inherit

  wave-3:
    name: ${{ matrix.stack || 'wave 3' }}
    needs: wave-2
    if: ${{ !cancelled() && needs.wave-2.result == 'success' && fromJSON(inputs.waves)[3] }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(inputs.waves)[3] }}
    uses: ./.github/workflows/stack.yml
    with:
      stack: ${{ matrix.stack }}
      env: ${{ matrix.env }}
      protected: ${{ matrix.protected }}
    secrets: inherit

  wave-4:
    name: ${{ matrix.stack || 'wave 4' }}
    needs: wave-3
    if: ${{ !cancelled() && needs.wave-3.result == 'success' && fromJSON(inputs.waves)[4] }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(inputs.waves)[4] }}
    uses: ./.github/workflows/stack.yml
    with:
      stack: ${{ matrix.stack }}
      env: ${{ matrix.env }}
      protected: ${{ matrix.protected }}
    secrets: inherit

  wave-5:
    name: ${{ matrix.stack || 'wave 5' }}
    needs: wave-4
    if: ${{ !cancelled() && needs.wave-4.result == 'success' && fromJSON(inputs.waves)[5] }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(inputs.waves)[5] }}
    uses: ./.github/workflows/stack.yml
    with:
      stack: ${{ matrix.stack }}
      env: ${{ matrix.env }}
      protected: ${{ matrix.protected }}
    secrets: inherit

  wave-6:
    name: ${{ matrix.stack || 'wave 6' }}
    needs: wave-5
    if: ${{ !cancelled() && needs.wave-5.result == 'success' && fromJSON(inputs.waves)[6] }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(inputs.waves)[6] }}
    uses: ./.github/workflows/stack.yml
    with:
      stack: ${{ matrix.stack }}
      env: ${{ matrix.env }}
      protected: ${{ matrix.protected }}
    secrets: inherit

  wave-7:
    name: ${{ matrix.stack || 'wave 7' }}
    needs: wave-6
    if: ${{ !cancelled() && needs.wave-6.result == 'success' && fromJSON(inputs.waves)[7] }}
    strategy:
      fail-fast: false
      matrix: ${{ fromJSON(inputs.waves)[7] }}
    uses: ./.github/workflows/stack.yml
    with:
      stack: ${{ matrix.stack }}
      env: ${{ matrix.env }}
      protected: ${{ matrix.protected }}
    secrets: inherit
