name: Test and build

on:
  workflow_dispatch:
  pull_request:
  push:
    branches: [main]
    tags: ["v*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-15]
        python: ["3.11"]
        include:
          - os: ubuntu-24.04
            python: "3.15"
    runs-on: ${{ matrix.os }}
    timeout-minutes: 40
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: ${{ matrix.python }}
      - name: Test
        if: runner.os != 'Linux'
        run: python packaging/launch.py --test
      - name: Test and lint as root, so that the system's packages are installed
        if: runner.os == 'Linux'
        run: sudo env "PATH=$PATH" "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" .ci/run

  app:
    if: github.ref_type == 'tag' || github.event_name == 'workflow_dispatch'
    strategy:
      fail-fast: false
      matrix:
        include:
          # The app needs a C library at least as new as the one that it was built with.
          - os: ubuntu-22.04
            program: dist/gm-studio/gm-studio
          - os: windows-latest
            program: dist/gm-studio/gm-studio.exe
          - os: macos-15
            program: dist/GM Studio.app/Contents/MacOS/gm-studio
          - os: macos-15-intel
            program: dist/GM Studio.app/Contents/MacOS/gm-studio
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
      - name: Install Inno Setup
        if: runner.os == 'Windows'
        run: choco install innosetup --yes --no-progress
      - name: Build
        if: runner.os != 'Linux'
        run: python packaging/launch.py --build
      - name: Build as root, so that the launcher installs Qt's system libraries
        if: runner.os == 'Linux'
        run: sudo env "LD_LIBRARY_PATH=$LD_LIBRARY_PATH" "$(command -v python)" packaging/launch.py --build
      - name: Try the command line
        env:
          PROGRAM: ${{ matrix.program }}
          GM_STUDIO_HOME: ${{ runner.temp }}/home
        run: |
          "$PROGRAM" --version
          "$PROGRAM" map docs/pictures/board.png
          "$PROGRAM" playtest escape-classic --games 20
          "$PROGRAM" print isle -o "$RUNNER_TEMP/kit.pdf"
      - uses: actions/upload-artifact@v5
        with:
          name: gm-studio-${{ runner.os }}
          path: dist/gm-studio-*
          if-no-files-found: error

  release:
    if: github.ref_type == 'tag'
    needs: [test, app]
    runs-on: ubuntu-24.04
    timeout-minutes: 15
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v6
        with:
          path: installers
          merge-multiple: true
      - name: Attach the installers to the tag
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes ""
          gh release upload "$GITHUB_REF_NAME" installers/* --clobber
