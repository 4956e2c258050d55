# A version's tag builds a wheel of the `tricky` command for each system, tries it, and publishes it.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  wheel:
    strategy:
      matrix:
        include:
          - { system: ubuntu-latest, target: x86_64 }
          - { system: ubuntu-24.04-arm, target: aarch64 }
          - { system: macos-latest, target: universal2-apple-darwin }
          - { system: windows-latest, target: x64, options: --no-sandbox }
    runs-on: ${{ matrix.system }}
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-python@v6
        with:
          python-version: "3.12"
      - uses: PyO3/maturin-action@v1
        with:
          target: ${{ matrix.target }}
          manylinux: auto
          args: --manifest-path cli/Cargo.toml --out target/wheels
      - run: tests/wheel.sh ${{ matrix.options }}
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.system }}
          path: target/wheels/*.whl

  publish:
    needs: wheel
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v5
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" ./*.whl --repo "$GITHUB_REPOSITORY" --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
