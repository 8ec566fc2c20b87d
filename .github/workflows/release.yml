name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: The tag is the version in FyneApp.toml
        run: grep -Fx "Version = \"${GITHUB_REF_NAME#v}\"" FyneApp.toml

  test:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # the API is compared with the latest release's
      - uses: actions/setup-go@v5
        with:
          go-version: stable
      - run: .ci/run

  package:
    needs: version
    strategy:
      fail-fast: false
      matrix:
        include:
          # The oldest Ubuntu, since a program runs on no older C library than it was built with.
          - { name: linux-amd64, runner: ubuntu-22.04, make: package TARGETS=linux }
          - { name: linux-arm64, runner: ubuntu-22.04-arm, make: package TARGETS=linux }
          - { name: windows, runner: ubuntu-24.04, make: package TARGETS=windows }
          - { name: cli, runner: ubuntu-24.04, make: package TARGETS=cli }
          - { name: macos-arm64, runner: macos-15, make: package TARGETS=macos }
          - { name: macos-amd64, runner: macos-15-intel, make: package TARGETS=macos }
          - { name: freebsd, runner: ubuntu-24.04, make: cross TARGETS=freebsd-amd64 }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: stable
      - if: startsWith(matrix.make, 'cross')
        run: go install "github.com/fyne-io/fyne-cross@$(sed -n 's/^export FYNE_CROSS_VERSION := //p' Makefile)"
      - run: make ${{ matrix.make }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: ${{ startsWith(matrix.make, 'cross') && 'dist/cross' || 'dist' }}/recess*
          if-no-files-found: error

  apk:
    needs: version
    uses: ./.github/workflows/apk.yml
    secrets: inherit

  # A platform that fails to build is left out, and holds back no other. The tests must pass.
  publish:
    needs: [test, package, apk]
    if: ${{ !cancelled() && needs.test.result == 'success' }}
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum recess* >SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --title "Recess ${GITHUB_REF_NAME#v}" --generate-notes recess* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
