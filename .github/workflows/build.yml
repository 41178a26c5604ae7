name: Check and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-2025, macos-15]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - if: runner.os == 'Linux'
        run: bash .ci/run
      - if: runner.os == 'Windows'
        run: choco install nsis --no-progress
      - if: runner.os == 'Windows'
        run: python packaging/run.py test
      - if: runner.os != 'Linux'
        run: python packaging/run.py bundle
      - uses: actions/upload-artifact@v7
        with:
          name: all-in-a-row-${{ runner.os }}
          if-no-files-found: error
          path: |
            dist/*.deb
            dist/*.exe
            dist/*.tar.gz
            dist/*.zip
