name: Site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: site

jobs:
  build:
    timeout-minutes: 120
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git bzip2
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - uses: ./.github/actions/debian
      - uses: actions/cache/restore@v4
        id: toolchain
        with:
          path: ~/.cache/tercet/web
          key: web-toolchain-${{ hashFiles('scripts/lib/web-toolchain.sh') }}
      - run: scripts/package --web
      # Saved here, so that a failed test does not cost the next run the toolchain.
      - uses: actions/cache/save@v4
        if: steps.toolchain.outputs.cache-hit != 'true'
        with:
          path: ~/.cache/tercet/web
          key: ${{ steps.toolchain.outputs.cache-primary-key }}
      - run: scripts/test --web
      - uses: actions/upload-pages-artifact@v3
        with:
          path: dist/web

  publish:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - uses: actions/deploy-pages@v4
        id: pages
