name: Check and build

on: [push, pull_request]

permissions:
  contents: read

jobs:
  bundle:
    strategy:
      fail-fast: false
      matrix:
        include:
          # A bundle needs a system as new as the one that built it, so this is the oldest supported.
          - os: ubuntu-24.04
            container: debian:12
          - os: windows-2025
          - os: macos-15
    runs-on: ${{ matrix.os }}
    container: ${{ matrix.container }}
    steps:
      - if: runner.os == 'Linux'
        run: |
          apt-get -qq update
          apt-get -qq -y --no-install-recommends install ca-certificates git python3-venv libpython3.11
          git config --global --add safe.directory '*'
      - uses: actions/checkout@v6
      - if: runner.os != 'Linux'
        uses: actions/setup-python@v6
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
