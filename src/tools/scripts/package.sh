#!/usr/bin/env bash
# Usage: package.sh SITE ARCHIVE
# Writes a built site as one archive, which unpacks into a folder named chuhe.
set -euo pipefail

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cp -R "$1" "$work/chuhe"
# A web server may run as anybody. On macOS, tar would add a second file for each one's attributes.
chmod -R a+rX "$work/chuhe"
COPYFILE_DISABLE=1 tar -czf "$2" -C "$work" chuhe
