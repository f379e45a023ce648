name: Check
on:
  pull_request:
  # Publish runs it for each push to main.
  workflow_call:
permissions:
  contents: read
jobs:
  check:
    runs-on: ubuntu-latest
    # Debian, whose Chromium is an ordinary package.
    container: node:20-bookworm
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v7
      - run: .ci/run
