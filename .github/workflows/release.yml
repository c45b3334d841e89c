# On a tag such as v0.2.0: builds the downloads, and drafts a release with them.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  RUSTUP_TOOLCHAIN: "1.95"

jobs:
  linux-and-windows:
    # The oldest C library that the downloads are to run on.
    runs-on: ubuntu-22.04
    steps:
      - uses: actions/checkout@v4
      - run: sudo apt-get update && sudo apt-get install --yes gcc-aarch64-linux-gnu gcc-mingw-w64-x86-64
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --target aarch64-unknown-linux-gnu,x86_64-pc-windows-gnu
      - run: cargo xtask dist
      - name: Build the image around the same program
        run: |
          mkdir target/program && cp target/x86_64-unknown-linux-gnu/release/parlour target/program/
          docker build --build-context program=target/program --tag parlour .
          docker save parlour | gzip > "target/dist/parlour-${GITHUB_REF_NAME#v}-image-x64.tar.gz"
      - uses: actions/upload-artifact@v4
        with:
          name: linux-and-windows
          path: target/dist/parlour*

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - run: rustup toolchain install "$RUSTUP_TOOLCHAIN" --target aarch64-apple-darwin,x86_64-apple-darwin
      - run: cargo xtask dist macos-arm64 macos-x64
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: target/dist/parlour*

  release:
    needs: [linux-and-windows, macos]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: sha256sum parlour* > SHA256SUMS
      - run: gh release create "$GITHUB_REF_NAME" --draft --repo "$GITHUB_REPOSITORY" parlour* SHA256SUMS
        env:
          GH_TOKEN: ${{ github.token }}
