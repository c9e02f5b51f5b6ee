# Gives the script that sources this a Rust that also builds for these targets.
other_targets=(x86_64-pc-windows-msvc aarch64-apple-darwin wasm32-unknown-unknown)

has_other_targets() {
    local target
    for target in "${other_targets[@]}"; do
        [[ -d $(rustc --print target-libdir --target "$target") ]] || return 1
    done
}

use_other_targets() {
    has_other_targets && return
    local toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/kineograph-toolchain
    local packages=(rust "${other_targets[@]/#/rust-std-}")
    mkdir -p "${toolchain%/*}"
    # Checks that run side by side take turns to install it.
    {
        flock 9
        if command -v micromamba >/dev/null; then
            export PATH=$toolchain/bin:$PATH
            has_other_targets ||
                micromamba create -y -q -p "$toolchain" -c conda-forge "${packages[@]/%/=1.96.0}"
            hash -r
        else
            rustup target add "${other_targets[@]}"
        fi
    } 9>"$toolchain.lock"
}
