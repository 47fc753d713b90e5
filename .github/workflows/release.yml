# A tag such as v0.2.0 builds both archives, plays the one for Windows on Windows, and drafts a release with them.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

env:
  MODES: kingdom siege duel battle

jobs:
  build:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - name: Install the compilers
        run: |
          apt-get update
          apt-get install -y --no-install-recommends ca-certificates git python3-venv python3-dev build-essential \
            gcc-mingw-w64-x86-64-win32
      - uses: actions/checkout@v4
      - name: Install Shrinehold, whose version must be the tag's
        run: |
          ./run --version
          .venv/bin/pip install --editable '.[windows]'
          test "v$(.venv/bin/python -c 'import shrinehold; print(shrinehold.__version__)')" = "$GITHUB_REF_NAME"
      - name: Export for both systems
        run: |
          ./run export --platform linux --out dist/linux
          ./run export --platform windows --out dist/windows
          mkdir dist/archives
          mv dist/linux/*.tar.xz dist/windows/*.zip dist/archives
          [ "$(stat --format %s dist/archives/*.zip)" -le 70000000 ] || echo "::warning::The zip is over 70 MB."
      - name: Play every mode on Linux, with and without a mod
        run: |
          mkdir dist/results
          for mode in $MODES; do
            ./run sim "$mode" --seed 7 --bot greedy --json > "dist/results/$mode.json"
            ./run sim "$mode" --seed 7 --bot greedy --json --mod tests/samples/frontier > "dist/results/$mode-modded.json"
            dist/linux/shrinehold --mode "$mode" --seed 7 --bot greedy --headless > played.json
            diff played.json "dist/results/$mode.json"
          done
      - uses: actions/upload-artifact@v4
        with:
          name: built
          path: |
            dist/archives
            dist/results

  windows:
    needs: build
    runs-on: windows-latest
    timeout-minutes: 60
    defaults:
      run:
        shell: bash
    steps:
      - uses: actions/checkout@v4
      - uses: actions/download-artifact@v4
        with:
          name: built
          path: dist
      - name: Unpack it into a folder with spaces and accents
        shell: pwsh
        run: |
          Expand-Archive (Get-Item dist/archives/*.zip) dist/unpacked
          Move-Item (Get-Item dist/unpacked/*) "dist/My gämes"
      - name: Every mode gives Linux's result line
        run: |
          play() { "dist/My gämes/shrinehold.exe" --seed 7 --bot greedy --headless "$@" | tr -d '\r'; }
          for mode in $MODES; do
            play --mode "$mode" | diff - "dist/results/$mode.json"
            play --mode "$mode" --mod tests/samples/frontier | diff - "dist/results/$mode-modded.json"
          done
      - name: A person's game starts
        run: |
          for mode in $MODES; do
            "dist/My gämes/shrinehold.exe" --mode "$mode" --seed 7 --frames 200 --headless | cat
          done
      - uses: actions/setup-python@v5
        with:
          python-version: "3.11"
      - name: An author's commands work
        run: |
          pip install .
          shrinehold check tests/samples/frontier
          shrinehold sim duel --seed 7 --bot greedy --json | diff - dist/results/duel.json

  release:
    needs: windows
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          name: built
      - name: Draft the release
        env:
          GH_TOKEN: ${{ github.token }}
        run: gh release create "$GITHUB_REF_NAME" archives/* --repo "$GITHUB_REPOSITORY" --draft --verify-tag --notes "See CHANGELOG.md."
