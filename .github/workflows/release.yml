# A tag such as v0.2.0 makes a draft release with a wheel and a plain program for each platform.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { runner: ubuntu-latest, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-24.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-latest, target: aarch64-apple-darwin }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: windows-latest, target: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.runner }}
    defaults:
      run:
        shell: bash
    env:
      # Or the program would need a library that a new Windows lacks.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-python@v6
        with:
          python-version: "3.13"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          rust-toolchain: stable
          args: --release --out wheel
      - name: Try the wheel
        run: |
          pip install --no-index wheel/*.whl
          boardgen corpus verify generated/block
          boardgen stress puzzle tests/solutions/puzzle.py
      - name: Take the plain programs out of it
        run: |
          mkdir dist plain
          cp wheel/*.whl dist
          python -m zipfile --extract wheel/*.whl unpacked
          cp unpacked/*.data/scripts/* LICENSE plain
          chmod +x plain/*gen*
          if [ "$RUNNER_OS" = Windows ]; then
            python -m zipfile --create "dist/boardgen-$TARGET.zip" plain/*
          else
            tar -czf "dist/boardgen-$TARGET.tar.gz" -C plain .
          fi
      - uses: actions/upload-artifact@v6
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --draft --verify-tag --repo "$GITHUB_REPOSITORY"
        env:
          GH_TOKEN: ${{ github.token }}
