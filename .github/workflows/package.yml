name: Package

on:
  push:
    branches: [main]
  workflow_dispatch:
  workflow_call:
    secrets:
      ANDROID_KEYSTORE_BASE64:
        required: false
      ANDROID_KEYSTORE_ALIAS:
        required: false
      ANDROID_KEYSTORE_PASSWORD:
        required: false

permissions:
  contents: read

env:
  QT_VERSION: 6.10.3
  NDK_VERSION: 27.2.12479018
  TERCET_APP_ID: ${{ vars.TERCET_APP_ID }}
  TERCET_DEVELOPER: ${{ vars.TERCET_DEVELOPER }}
  TERCET_HOMEPAGE: ${{ vars.TERCET_HOMEPAGE }}
  TERCET_MAINTAINER: ${{ vars.TERCET_MAINTAINER }}
  # Where the Site workflow publishes. GitHub leads from there to a custom domain.
  TERCET_SITE: >-
    ${{ vars.TERCET_SITE || github.event.repository.has_pages
    && format('https://{0}.github.io/{1}/', github.repository_owner, github.event.repository.name) || '' }}

defaults:
  run:
    shell: bash

jobs:
  linux:
    runs-on: ubuntu-24.04
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git bzip2
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$PWD"
      - uses: ./.github/actions/debian
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: linux
          path: dist/
          if-no-files-found: error

  android:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
      - name: Install the Android platform and NDK
        run: |
          "$ANDROID_HOME/cmdline-tools/latest/bin/sdkmanager" \
              "platforms;android-36" "build-tools;36.0.0" "ndk;$NDK_VERSION"
      - uses: jurplel/install-qt-action@v4.4.0
        with:
          version: ${{ env.QT_VERSION }}
      - run: echo "QT_HOST_PATH=$QT_ROOT_DIR" >>"$GITHUB_ENV"
      - uses: jurplel/install-qt-action@v4.4.0
        with:
          version: ${{ env.QT_VERSION }}
          modules: qtmultimedia
          # From 6.8, Qt for Android is listed under no other host.
          host: all_os
          target: android
          arch: android_arm64_v8a
      - name: Build and sign
        env:
          KEYSTORE: ${{ secrets.ANDROID_KEYSTORE_BASE64 }}
          QT_ANDROID_KEYSTORE_ALIAS: ${{ secrets.ANDROID_KEYSTORE_ALIAS }}
          QT_ANDROID_KEYSTORE_STORE_PASS: ${{ secrets.ANDROID_KEYSTORE_PASSWORD }}
          QT_ANDROID_KEYSTORE_PATH: ${{ runner.temp }}/tercet.keystore
        run: |
          if [[ -n $KEYSTORE ]]; then
              base64 --decode <<<"$KEYSTORE" >"$QT_ANDROID_KEYSTORE_PATH"
          elif [[ $GITHUB_REF_TYPE != tag ]]; then
              # Good enough to try a build, but a release must have the key that updates will have.
              export QT_ANDROID_KEYSTORE_ALIAS=trial QT_ANDROID_KEYSTORE_STORE_PASS=throwaway
              keytool -genkeypair -keyalg RSA -dname CN=Trial -alias trial -storepass throwaway \
                  -keystore "$QT_ANDROID_KEYSTORE_PATH"
          fi
          # The action points these at Android's libraries, which the host's tools must not load.
          unset LD_LIBRARY_PATH QT_PLUGIN_PATH QML2_IMPORT_PATH
          QT_ANDROID_ROOT=$QT_ROOT_DIR ANDROID_SDK_ROOT=$ANDROID_HOME \
              ANDROID_NDK_ROOT=$ANDROID_HOME/ndk/$NDK_VERSION scripts/package --android
      - uses: actions/upload-artifact@v4
        with:
          name: android
          path: dist/
          if-no-files-found: error

  windows:
    # The last image that comes with NSIS.
    runs-on: windows-2022
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4.4.0
        with:
          version: ${{ env.QT_VERSION }}
          arch: win64_msvc2022_64
          modules: qtmultimedia
      - uses: ilammy/msvc-dev-cmd@v1
      # Qt is found through the PATH.
      - run: scripts/package
      - uses: actions/upload-artifact@v4
        with:
          name: windows
          path: dist/
          if-no-files-found: error

  macos:
    runs-on: macos-15
    steps:
      - uses: actions/checkout@v4
      - uses: jurplel/install-qt-action@v4.4.0
        with:
          version: ${{ env.QT_VERSION }}
          modules: qtmultimedia
      - run: CMAKE_PREFIX_PATH=$QT_ROOT_DIR scripts/package
        env:
          CMAKE_OSX_ARCHITECTURES: arm64;x86_64
      - uses: actions/upload-artifact@v4
        with:
          name: macos
          path: dist/
          if-no-files-found: error
