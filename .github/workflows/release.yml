# Publishing the release v1.2.3 moves the tag v1, which users' workflows name, to its commit.
name: Release

on:
  release:
    types: [released]

permissions:
  contents: read

concurrency: release

jobs:
  verify:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - name: The tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node dist/cli/index.js --version)"
      - uses: actions/setup-go@v6 # builds actionlint
        with:
          go-version: stable
          cache: false
      - uses: gradle/actions/setup-gradle@v5
        with:
          gradle-version: 9.3.1
      - run: bash .ci/run

  # A job of its own, so that no installed package runs beside a token that can write.
  move-major-tag:
    needs: verify
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v6
      - run: |
          major="${GITHUB_REF_NAME%%.*}"
          git tag --force "$major" HEAD
          git push --force origin "refs/tags/$major"
