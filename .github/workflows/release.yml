name: Release binaries

on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: windows-latest, target: x86_64-pc-windows-msvc }
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-latest, target: x86_64-apple-darwin }
          - { os: ubuntu-latest, target: x86_64-unknown-linux-gnu }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - name: Build
        run: |
          rustup target add "$TARGET"
          cargo build --release --locked --target "$TARGET"
      - name: Check that Windows needs no C runtime
        if: runner.os == 'Windows'
        run: |
          if grep -aiq 'vcruntime[0-9_]*\.dll' "target/$TARGET/release/sheetdoku.exe"; then
            echo "The program needs the Visual C++ runtime." >&2
            exit 1
          fi
      - name: Run
        run: |
          if [ "$TARGET" = x86_64-apple-darwin ] && ! arch -x86_64 true; then
            echo "::warning::This runner has no Rosetta, so the Intel program was not run."
            exit 0
          fi
          program="target/$TARGET/release/sheetdoku"
          cp fixtures/puzzle.xlsx trial.xlsx
          "$program" --version
          "$program" solve trial.xlsx --in-place --json | grep '"verdict":"unique"'
          "$program" batch fixtures/week -o trial | grep '3 unique'
      - name: Pack
        run: |
          name="sheetdoku-$TARGET"
          mkdir -p "$name" dist
          cp -r README.md LICENSE-APACHE LICENSE-MIT docs templates "$name"
          mkdir "$name/web" && cp web/sheetdoku.html "$name/web"
          if [ "$RUNNER_OS" = Windows ]; then
            cp "target/$TARGET/release/sheetdoku.exe" "$name"
            7z a "dist/$name.zip" "$name"
          else
            cp "target/$TARGET/release/sheetdoku" "$name"
            tar czf "dist/$name.tar.gz" "$name"
          fi
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist/*

  publish:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" dist/* web/sheetdoku.html --draft --repo "$GITHUB_REPOSITORY"
