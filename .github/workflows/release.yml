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

  check:
    needs: version
    uses: ./.github/workflows/check.yml

  package:
    needs: version
    strategy:
      matrix:
        include:
          # The oldest Ubuntu, since a program runs on no older C library than it was built with.
          - { name: linux, runner: ubuntu-22.04, targets: cli linux windows }
          - { name: macos-arm64, runner: macos-15, targets: macos }
          - { name: macos-amd64, runner: macos-15-intel, targets: macos }
    runs-on: ${{ matrix.runner }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: stable
      - run: make package TARGETS="${{ matrix.targets }}"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.name }}
          path: dist/recess*
          if-no-files-found: error

  cross:
    needs: version
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-go@v5
        with:
          go-version: stable
      - run: go install "github.com/fyne-io/fyne-cross@$(sed -n 's/^export FYNE_CROSS_VERSION := //p' Makefile)"
      - run: make cross TARGETS="linux-arm64 freebsd-amd64"
      - uses: actions/upload-artifact@v4
        with:
          name: cross
          path: dist/cross/recess*
          if-no-files-found: error

  publish:
    needs: [check, package, cross]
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
