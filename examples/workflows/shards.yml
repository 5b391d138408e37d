# Four runners share the cases and seeds, and give one verdict. Make the status "simgate/verdict" required.
name: Simulation

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled] # for a new base, and simgate's labels
  push:
    branches: [main, master] # fills the cache that pull requests read

permissions: read-all

jobs:
  tests:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    continue-on-error: true # or a failed set-up would skip the report
    outputs:
      outcome: ${{ steps.tests.outcome }}
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v5 # caches Gradle and the libraries
      - run: chmod +x gradlew # a commit from Windows lacks the bit
      - id: tests
        run: ./gradlew test
        continue-on-error: true # the check reports a failure

  measure:
    runs-on: ubuntu-latest
    timeout-minutes: 60
    continue-on-error: true # the check reports a missing shard
    strategy:
      fail-fast: false
      matrix:
        shard: [1, 2, 3, 4]
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v5 # caches Gradle and the libraries
      - run: chmod +x gradlew # a commit from Windows lacks the bit
      - uses: OWNER/simgate@v1
        if: ${{ !cancelled() }}
        with:
          mode: measure
          shard: ${{ matrix.shard }}/${{ strategy.job-total }}

  report:
    needs: [tests, measure]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      actions: read
      checks: write
      contents: read
      pull-requests: read
      statuses: write
    steps:
      - uses: OWNER/simgate@v1
        if: ${{ !cancelled() }}
        with:
          mode: report
          facts: |
            tests: ${{ needs.tests.outputs.outcome }}
