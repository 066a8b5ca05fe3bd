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
          - { runner: ubuntu-22.04, target: x86_64-unknown-linux-gnu }
          - { runner: ubuntu-22.04-arm, target: aarch64-unknown-linux-gnu }
          - { runner: macos-15-intel, target: x86_64-apple-darwin }
          - { runner: macos-15, target: aarch64-apple-darwin }
    runs-on: ${{ matrix.runner }}
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - name: Install Rust
        run: rustup toolchain install stable --profile minimal --target "$TARGET" && rustup default stable
      - name: Test and build
        run: |
          cargo test --locked
          cargo build --locked --release --target "$TARGET"
      - name: Pack
        run: |
          binary="target/$TARGET/release/hallpass"
          test "$("$binary" --version)" = "hallpass ${GITHUB_REF_NAME#v}"
          folder="hallpass-$GITHUB_REF_NAME-$TARGET"
          mkdir -p "$folder/completions"
          cp "$binary" README.md CHANGELOG.md LICENSE-* "$folder"
          "$binary" man "$folder/man"
          "$binary" completions bash > "$folder/completions/hallpass.bash"
          "$binary" completions zsh > "$folder/completions/_hallpass"
          "$binary" completions fish > "$folder/completions/hallpass.fish"
          tar czf "$folder.tar.gz" "$folder"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: hallpass-*.tar.gz
          if-no-files-found: error

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - name: Publish
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
        run: |
          sha256sum hallpass-*.tar.gz > SHA256SUMS
          gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes hallpass-*.tar.gz SHA256SUMS
