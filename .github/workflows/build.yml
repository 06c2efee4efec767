name: Test and bundle

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        # A Linux bundle runs only on systems as new as the one that built it.
        os: [ubuntu-22.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - name: Run the tests
        # The Windows machines have no OpenGL 3.3.
        run: python -m scripts.test ${{ runner.os == 'Windows' && '--ignore=tests/render' || '' }}
      - name: Build the bundle
        if: ${{ !cancelled() }}
        run: python -m scripts.bundle
      - uses: actions/upload-artifact@v4
        if: ${{ !cancelled() }}
        with:
          name: tidewick-${{ runner.os }}
          path: dist/tidewick-*
          if-no-files-found: error
