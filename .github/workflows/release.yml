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
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          persist-credentials: false
      - uses: actions/setup-node@249970729cb0ef3589644e2896645e5dc5ba9c38 # v6.5.0
        with:
          node-version: 24
          package-manager-cache: false
      - name: The tag is the package's version
        run: test "$GITHUB_REF_NAME" = "v$(node dist/cli/index.js --version)"
      - name: Go, which builds actionlint
        uses: actions/setup-go@924ae3a1cded613372ab5595356fb5720e22ba16 # v6.5.0
        with:
          go-version: stable
          cache: false
      - uses: gradle/actions/setup-gradle@0723195856401067f7a2779048b490ace7a47d7c # v5.0.2
        with:
          gradle-version: 9.3.1
          cache-disabled: true
      - run: bash .ci/run

  # A job of its own, so that no installed package runs beside a token that can write.
  move-major-tag:
    needs: verify
    runs-on: ubuntu-latest
    timeout-minutes: 5
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@d23441a48e516b6c34aea4fa41551a30e30af803 # v6.1.0
        with:
          persist-credentials: true # for the push
      - name: Move the tag
        # GitHub refuses this token a tag on a commit whose workflow files are those of no branch's newest commit.
        run: |
          major="${GITHUB_REF_NAME%%.*}"
          git tag --force "$major" HEAD
          if ! git push --force origin "refs/tags/$major"; then
            echo "::error::$major was not moved. Move it from your own clone: git fetch --tags --force && git push --force origin $GITHUB_SHA:refs/tags/$major"
            exit 1
          fi
