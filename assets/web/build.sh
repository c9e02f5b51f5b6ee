#!/bin/sh
# Builds the gallery and every scene into target/web, as a static site.
set -eu
cd "$(dirname "$0")/../.."
target=wasm32-unknown-unknown
site=target/web
# Not target/ itself, where cargo would keep the web profile's build scripts among the site's files.
build=target/wasm

if ! command -v cargo >/dev/null; then
    echo "error: cargo is not on PATH; install Rust first" >&2
    exit 1
fi
if [ ! -d "$(rustc --print target-libdir --target $target)" ]; then
    cat >&2 <<END
error: $(rustc --version) cannot build for $target. Install that target:
  with rustup:       rustup target add $target
  from conda-forge:  rust and rust-std-$target, of one version, first on PATH
END
    exit 1
fi

cargo build --locked --bin kineograph --target $target --profile web --target-dir $build

# gl.js has to be the one from the very miniquad that was compiled in.
miniquad=$(cargo metadata --locked --format-version 1 --filter-platform $target |
    sed -n 's|.*"manifest_path":"\([^"]*miniquad[-.0-9]*\)[/\\]*Cargo\.toml".*|\1|p')
if [ ! -f "$miniquad/js/gl.js" ]; then
    echo "error: cargo metadata names no miniquad crate that holds js/gl.js" >&2
    exit 1
fi

rm -rf $site
mkdir -p $site
cp assets/web/index.html assets/web/*.js "$miniquad/js/gl.js" $site
cp $build/$target/web/kineograph.wasm $site
cp assets/fonts/OFL.txt $site/font-licence.txt
chmod 644 $site/*

bytes=$(for file in $site/*; do gzip -c <"$file"; done | wc -c)
echo "$site: $((bytes)) bytes gzipped"
