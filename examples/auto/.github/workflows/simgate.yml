name: Simulation

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled] # for a new base, and simgate's labels
  merge_group:
  push:
    branches: [main, master]

permissions:
  contents: read
  checks: write
  pull-requests: read
  actions: read
  statuses: write

jobs:
  replay: # make this job required
    runs-on: ubuntu-latest
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: OWNER/simgate@v1
        if: ${{ !cancelled() }}
