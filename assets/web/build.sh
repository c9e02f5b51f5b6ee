#!/bin/sh
# Builds the gallery and every scene into target/web, and prints the site's gzipped size.
set -eu
cd "$(dirname "$0")/../.."
# The gallery holds the text of its examples already. $KINEOGRAPH may name a program that is built.
${KINEOGRAPH:-cargo run --locked --quiet --bin kineograph --} site --no-source

site=${CARGO_TARGET_DIR:-target}/web
# Fonts and lessons are fetched only when they are needed.
bytes=$(for file in "$site"/*.html "$site"/*.js "$site"/*.json "$site"/*.wasm; do gzip -c <"$file"; done | wc -c)
echo "$site: a first load is $((bytes)) bytes gzipped"
