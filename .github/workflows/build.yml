name: Build

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  build:
    strategy:
      fail-fast: false
      matrix:
        include:
          - os: ubuntu-latest
            app: target/dist/fulcrum/bin/fulcrum
          - os: windows-latest
            app: target/dist/Fulcrum/fulcrum-cli.exe
          - os: macos-latest
            app: target/dist/Fulcrum.app/Contents/MacOS/Fulcrum
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-java@v4
        with:
          distribution: temurin
          java-version: 17
          cache: maven
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Test
        run: .ci/run
      - name: Try the launcher
        if: runner.os != 'Windows'
        run: ./fulcrum --version
      - name: Try the Windows launcher
        if: runner.os == 'Windows'
        shell: cmd
        run: .\fulcrum.cmd --version
      - name: Package
        run: java packaging/Dist.java
      - name: Hash the examples with the packaged app
        run: packaging/example-hashes ${{ matrix.app }} > hashes.txt
      - name: Run the other engines with the packaged app
        run: |
          ${{ matrix.app }} engines --install
          ${{ matrix.app }} example playground -o target/try.scene.json
          for engine in gdx-box2d box2d3 rapier fulcrum-web; do
            ${{ matrix.app }} run target/try.scene.json --steps 10 --engine $engine >/dev/null
          done
      - uses: actions/upload-artifact@v4
        with:
          name: hashes-${{ matrix.os }}
          path: hashes.txt
      - uses: actions/upload-artifact@v4
        with:
          name: fulcrum-${{ matrix.os }}
          path: |
            target/dist/*.jar
            target/dist/*.deb
            target/dist/*.msi
            target/dist/*.dmg
            target/dist/loaders

  same-results:
    needs: build
    runs-on: ubuntu-latest
    steps:
      - uses: actions/download-artifact@v4
        with:
          pattern: hashes-*
      - name: Compare the examples' hashes
        run: |
          test -s hashes-ubuntu-latest/hashes.txt
          diff hashes-ubuntu-latest/hashes.txt hashes-windows-latest/hashes.txt
          diff hashes-ubuntu-latest/hashes.txt hashes-macos-latest/hashes.txt
