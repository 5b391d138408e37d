# Gates the example with the Action as the pull request has it.
name: Example

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled] # for a new base, and simgate's labels
  merge_group:
  push:
    branches: [main]

permissions:
  contents: read
  checks: write
  pull-requests: read
  actions: read
  statuses: write

jobs:
  replay:
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          persist-credentials: false
      - id: tests
        run: node --test
        working-directory: examples/slide
      - uses: ./
        if: ${{ !cancelled() }}
        with:
          config: examples/slide/simgate.yml
          facts: |
            tests: ${{ steps.tests.outcome }}
