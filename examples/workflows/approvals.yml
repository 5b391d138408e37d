# For a config with an approvals fact: each review judges again, without a replay.
# Make the status "simgate/verdict" required, not the job: a review's job does not replace the one that failed before it.
name: Simulation

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled] # for a new base, and simgate's labels
  pull_request_review:
  push:
    branches: [main, master] # fills the cache that pull requests read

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
