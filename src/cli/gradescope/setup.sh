#!/usr/bin/env bash
# Gradescope runs this once, as root, when it builds the autograder's image.
set -euo pipefail

# Ubuntu 22.04's own Node is too old.
if node -e 'process.exit(parseInt(process.versions.node) < 20 ? 1 : 0)' 2>/dev/null; then exit 0; fi

command -v curl >/dev/null || (apt-get update && apt-get install -y curl ca-certificates)
release=https://nodejs.org/dist/latest-v22.x
machine=$(uname -m | sed 's/x86_64/x64/; s/aarch64/arm64/')
home=${AUTOGRADER_ROOT:-/autograder}/node

cd "$(mktemp -d)"
curl -fsSL "$release/SHASUMS256.txt" | grep "linux-$machine\.tar\.gz$" >checksum
archive=$(awk '{ print $2 }' checksum)
curl -fsSL -o "$archive" "$release/$archive"
sha256sum --check checksum
mkdir -p "$home"
tar -xzf "$archive" -C "$home" --strip-components=1
"$home/bin/node" --version
