name: Check

on:
  push:
    branches: ["**"]
  pull_request:

permissions:
  contents: read

jobs:
  test:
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

  apk:
    uses: ./.github/workflows/apk.yml
