# A merge queue: the same job judges the pull request, and then the group that is about to merge.
# Make the job "replay" required.
name: Simulation

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled] # for a new base, and simgate's labels
  merge_group:
  push:
    branches: [main, master] # fills the cache that pull requests and groups read

permissions:
  actions: read
  checks: write
  contents: read
  pull-requests: read
  statuses: write

jobs:
  replay:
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
      - run: chmod +x gradlew # a commit from Windows lacks the bit
      - id: tests
        run: ./gradlew test
      - uses: OWNER/simgate@v1
        if: ${{ !cancelled() }}
        with:
          facts: |
            tests: ${{ steps.tests.outcome }}
