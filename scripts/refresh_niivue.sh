#!/usr/bin/env bash
# Replace the bundled NiiVue viewer with a release from npm. Run tests/test_report.py afterwards.
set -euo pipefail
version=${1:-0.69.0}
target=$(cd "$(dirname "$0")/.." && pwd)/src/gliomask/report/niivue
scratch=$(mktemp -d)
trap 'rm -r "$scratch"' EXIT
cd "$scratch"
tar -xzf "$(npm pack --silent "@niivue/niivue@$version")"
gzip -9 --no-name <package/dist/niivue.umd.js >"$target/niivue.umd.js.gz"
echo "$version" >"$target/VERSION"
