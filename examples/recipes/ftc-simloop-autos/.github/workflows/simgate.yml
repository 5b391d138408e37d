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
      - uses: actions/setup-java@v5
        with:
          distribution: temurin
          java-version: 17
      - uses: gradle/actions/setup-gradle@v5 # caches Gradle and the libraries
      - run: chmod +x gradlew
      - id: tests
        run: ./gradlew :TeamCode:testDebugUnitTest
      - uses: OWNER/simgate@v1
        if: ${{ !cancelled() }}
        with:
          facts: |
            tests: ${{ steps.tests.outcome }}
