# What the checks that build a crate outside this one share, so that they compile each dependency
# once. Source it after `cargo test`, which builds the program.
root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
kineograph=$root/target/debug/kineograph
crates=$root/target/crates
export CARGO_TARGET_DIR=$root/target/outside XDG_DATA_HOME=$crates/data
unset DISPLAY WAYLAND_DISPLAY
source "$root/.ci/toolchain.sh"

mkdir -p "$crates"

# Makes a fresh crate, in which warnings are errors, and enters it. The arguments are those of
# `kineograph new`. A site is built anew when its crate moves, so a name always has one folder.
enter_new_crate() {
    # One of them becomes a site, and another compiler would build everything again.
    use_other_targets
    cd "$crates"
    rm -rf "$1"
    "$kineograph" new "$@" >/dev/null
    cd "$1"
    printf '\n[lints.rust]\nwarnings = "deny"\n' >>Cargo.toml
}

# Gives the crate the library as `cargo add` would.
use_default_features() {
    sed -i 's/, default-features = false//' Cargo.toml
}
