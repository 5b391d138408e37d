# Forks, part 2 of 2: judges the evidence of forks-measure.yml and posts the verdict.
# It starts only once it is on the default branch. Its token can write, so never add a checkout to it.
name: Report

on:
  workflow_run:
    workflows: [Measure]
    types: [completed]

permissions:
  actions: read
  checks: write
  contents: read
  pull-requests: read
  statuses: write

jobs:
  report:
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: OWNER/simgate@v1
        if: ${{ !cancelled() }}
        with:
          mode: report
