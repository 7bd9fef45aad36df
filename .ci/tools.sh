# What the scripts here share. Each sources this from the repository's root.
# shellcheck shell=bash

# alone COMMAND...: neither apt nor rustup can run twice at once.
alone() {
  mkdir -p target
  flock --close target/installing.lock "$@"
}

# need COMMAND PACKAGE: installs a Debian package, unless its command is there.
need() {
  command -v "$1" >/dev/null && return
  local apt=(apt-get -qq -y --no-install-recommends)
  ((EUID == 0)) || apt=(sudo "${apt[@]}")
  alone "${apt[@]}" update && alone "${apt[@]}" install "$2" >/dev/null
}

# need_target TARGET: gets its standard library from rustup, or else changes to conda-forge's Rust, which has it.
need_target() {
  [ -d "$(rustc --print target-libdir --target "$1")" ] || alone rustup target add "$1" && return
  local prefix=$PWD/target/cross/toolchain
  [ -d "$prefix" ] || alone micromamba create -q -y -p "$prefix" -c conda-forge \
    rust rust-std-aarch64-unknown-linux-gnu rust-std-wasm32-unknown-unknown
  export PATH=$prefix/bin:$PATH
}

# need_arm: all that it takes to build for 64-bit Arm.
need_arm() {
  need aarch64-linux-gnu-gcc gcc-aarch64-linux-gnu
  # Only recommended by the compiler's package. It has no command, so this asks for it when its files are missing.
  [ -e /usr/aarch64-linux-gnu/lib/crt1.o ] || need /usr/aarch64-linux-gnu/lib/crt1.o libc6-dev-arm64-cross
  need_target aarch64-unknown-linux-gnu
  export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
}

# use_rust VERSION [PACKAGE...]: makes that release the one in use, from rustup or else from conda-forge, which
# then gives the further packages too.
use_rust() {
  local version=$1 prefix=$PWD/target/rust-$1
  shift
  [[ $(rustc --version) == "rustc $version "* ]] && return
  if alone rustup toolchain install "$version" --profile minimal --no-self-update; then
    export RUSTUP_TOOLCHAIN=$version
  else
    [ -d "$prefix" ] || alone micromamba create -q -y -p "$prefix" -c conda-forge "rust=$version" "$@"
    export PATH=$prefix/bin:$PATH
  fi
  rustc --version | grep -F "rustc $version "
}
