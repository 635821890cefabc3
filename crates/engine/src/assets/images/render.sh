#!/bin/sh
# Renders each SVG in source/ to a palette PNG beside this script.
set -eu
cd "$(dirname "$0")"

render() {
  npx --yes sharp-cli@5 --output . --format png --palette --dither 0 --effort 6 --compressionLevel 9 "$@"
}

render --density 144 --input source/*.svg
render --density 72 --input source/background.svg
