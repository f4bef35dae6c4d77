name: release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  check:
    uses: ./.github/workflows/check.yml

  build:
    strategy:
      matrix:
        runner: [ubuntu-22.04, ubuntu-22.04-arm, macos-latest, macos-15-intel, windows-latest]
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Build
        run: |
          rustup update stable
          cargo install --locked --path . --root dist
      - name: Try it
        run: dist/bin/driftgate scan fixtures/demo --fail-on never
      - name: Pack
        run: |
          cp LICENSE-APACHE LICENSE-MIT dist/bin
          tar -czf "driftgate-$RUNNER_OS-$RUNNER_ARCH.tar.gz" -C dist/bin .
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.runner }}
          path: driftgate-*.tar.gz

  publish:
    needs: [check, build]
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
        run: |
          sha256sum driftgate-*.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --generate-notes driftgate-*.tar.gz SHA256SUMS
