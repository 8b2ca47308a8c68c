name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  version:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - name: Check that the tag names the project's version
        run: grep -F "project(Tercet VERSION ${GITHUB_REF_NAME#v} " CMakeLists.txt

  test:
    uses: ./.github/workflows/test.yml

  package:
    uses: ./.github/workflows/package.yml
    secrets: inherit

  release:
    needs: [version, test, package]
    runs-on: ubuntu-24.04
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          path: dist
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" dist/* --verify-tag --generate-notes
        env:
          GH_REPO: ${{ github.repository }}
          GH_TOKEN: ${{ github.token }}
