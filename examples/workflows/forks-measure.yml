# Forks, part 1 of 2: runs the change's code with a read-only token, and uploads evidence.
# forks-report.yml judges it. Make the status "simgate/verdict" required; with the App, the check "simgate".
name: Measure

on:
  pull_request:
    types: [opened, synchronize, reopened, edited, labeled, unlabeled] # for a new base, and simgate's labels
  pull_request_review: # for an approvals fact; it costs no replay, and the App does not need it
  push:
    branches: [main, master] # fills the cache that pull requests read

permissions: read-all

jobs:
  measure:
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
          mode: measure
          facts: |
            tests: ${{ steps.tests.outcome }}
