name: Test and package

on:
  push:
    branches: [main]
    tags: ['v*']
  pull_request:

permissions:
  contents: read

jobs:
  test-and-package:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v5
        with:
          # One test installs from this clone.
          fetch-depth: 0
      - uses: actions/setup-node@v5
        with:
          node-version: 24
          cache: npm
      - name: Give Electron a display, its libraries and its sandbox
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update
          sudo apt-get install -y xvfb xauth libgtk-3-0t64 libnss3 libasound2t64 libgbm1 libxss1
          sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Give the journeys room for their window
        if: runner.os == 'Windows'
        run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
      - run: npm test
      - run: npm run test:shipping
      - run: npm run package
      - uses: actions/upload-artifact@v4
        with:
          name: stowage-${{ runner.os }}
          path: dist/stowage-*
          if-no-files-found: error
          compression-level: 0

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test-and-package
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: stowage-*
          path: packages
          merge-multiple: true
      - name: Attach the three systems' packages to the tag's release
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          NOTES: >-
            Download the package for your system. None is signed. On macOS, open it once, and then choose
            System Settings → Privacy & Security → Open Anyway. On Windows, choose More info → Run anyway.
        run: |
          gh release view "$GITHUB_REF_NAME" || gh release create "$GITHUB_REF_NAME" --verify-tag --notes "$NOTES"
          gh release upload "$GITHUB_REF_NAME" packages/* --clobber
