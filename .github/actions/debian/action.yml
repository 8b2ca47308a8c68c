name: Prepare Debian
description: Gives a bare Debian container micromamba and the caches; the scripts install the rest
runs:
  using: composite
  steps:
    - uses: mamba-org/setup-micromamba@v2
      with:
        init-shell: none
    - uses: actions/cache@v4
      with:
        path: |
          ~/.cache/ccache
          ~/.cache/tercet/tidy
        key: ${{ github.job }}-${{ github.sha }}
        restore-keys: ${{ github.job }}-
