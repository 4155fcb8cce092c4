# shellcheck shell=bash
# Installs the tools that `x` keeps for itself, in the user's cache folder.

cache=${XDG_CACHE_HOME:-$HOME/.cache}/chuhe
wasm_target=wasm32-unknown-unknown
conda_rust_version=1.96.0
trunk_version=0.21.14
binaryen_version=121
wasm_split_version=0.2.4
fairy_wasm_version=1.1.12
cargo_fuzz_version=0.13.2
cchess_version=1.25.5
cchess_python=$cache/cchess-$cchess_version/bin/python
xiangqibench_version=0.1.1
pyffish_version=0.0.90
pyffish_python=$cache/pyffish-$pyffish_version/bin/python
nostr_relay_version=1.14
nostr_sdk_version=0.45.1
actionlint_version=1.7.12
lighthouse_version=12.8.2
ruff_version=0.17.8
ruff_python=$cache/ruff-$ruff_version/bin/python
mypy_version=2.5.0
mypy_python=$cache/mypy-$mypy_version/bin/python

# Standard output belongs to the command that was asked for, so all messages go to standard error.
say() { printf 'x: %s\n' "$*" >&2; }
die() { say "$@" && exit 1; }
have() { command -v "$1" >/dev/null; }

# Usage: conda_install FOLDER PACKAGE...
conda_install() {
  micromamba create --yes --quiet --prefix "$1" --override-channels --channel conda-forge "${@:2}" >&2
}

install_conda_rust() {
  say "Installing Rust, Trunk and wasm-opt in $cache/conda"
  conda_install "$cache/conda" "rust=$conda_rust_version" "rust-std-$wasm_target=$conda_rust_version" \
    "trunk=$trunk_version" "binaryen=$binaryen_version"
}

# Usage: need_crate PROGRAM VERSION CRATE. A debug build is ready in a quarter of the time, and runs fast enough.
need_crate() {
  local program=$1 version=$2 crate=$3
  PATH=$cache/$program-$version/bin:$PATH
  have "$program" && [[ $("$program" --version) == "$program $version"* ]] && return
  say "Compiling $program $version, which takes a few minutes, once"
  CARGO_PROFILE_DEV_DEBUG=false cargo install "$crate" --version "$version" --locked --debug \
    --bin "$program" --root "$cache/$program-$version" >&2
  hash -r
}

need_trunk() {
  need_crate trunk "$trunk_version" trunk
  # Online, Trunk would download tools of its own.
  export TRUNK_OFFLINE=true
}

need_wasm_opt() {
  local folder=$cache/binaryen-$binaryen_version
  PATH=$PATH:$folder/node_modules/.bin
  have wasm-opt && return
  say "Installing wasm-opt $binaryen_version"
  npm install --prefix "$folder" --ignore-scripts "binaryen@$binaryen_version" >&2
}

# It does not tell its version, so only our own copy is trusted.
need_wasm_split() {
  local folder=$cache/wasm-split-cli-$wasm_split_version
  PATH=$folder/bin:$PATH
  [[ -x $folder/bin/wasm-split-cli ]] && return
  say "Compiling wasm-split-cli $wasm_split_version, which takes a minute or two, once"
  CARGO_PROFILE_DEV_DEBUG=false cargo install wasm_split_cli_support --version "$wasm_split_version" \
    --features build-binary --locked --debug --root "$folder" >&2
}

need_wasm_bindgen() {
  local version
  version=$(awk -F'"' '$0 == "name = \"wasm-bindgen\"" { getline; print $2 }' Cargo.lock)
  need_crate wasm-bindgen "$version" wasm-bindgen-cli
}

need_node_packages() {
  PATH=$PWD/node_modules/.bin:$PATH
  cmp -s package-lock.json node_modules/.installed-lock.json && return
  say "Installing npm packages"
  npm install --no-save --ignore-scripts >&2
  cp package-lock.json node_modules/.installed-lock.json
}

has_actionlint() {
  local folder=$cache/actionlint-$actionlint_version
  PATH=$folder/bin:$PATH
  have actionlint && return
  have micromamba || return
  say "Installing actionlint $actionlint_version"
  conda_install "$folder" "actionlint=$actionlint_version"
}

# Only one benchmark wants it, so it stays outside the project's own packages.
need_lighthouse() {
  local folder=$cache/lighthouse-$lighthouse_version
  export LIGHTHOUSE=$folder/node_modules/lighthouse/core/index.js
  [[ -f $LIGHTHOUSE ]] && return
  say "Installing Lighthouse $lighthouse_version"
  npm install --prefix "$folder" --ignore-scripts "lighthouse@$lighthouse_version" >&2
}

# A benchmark opponent under the GPL, so it stays outside the project's own packages.
need_fairy_stockfish_wasm() {
  local name=fairy-stockfish-nnue.wasm
  local folder=$cache/$name-$fairy_wasm_version
  export FAIRY_STOCKFISH_WASM=$folder/node_modules/$name/uci.js
  [[ -f $FAIRY_STOCKFISH_WASM ]] && return
  say "Installing $name $fairy_wasm_version"
  npm install --prefix "$folder" --ignore-scripts "$name@$fairy_wasm_version" >&2
}

# Usage: need_python_package PYTHON NAME VERSION. Each package has an environment of its own.
need_python_package() {
  local python=$1 name=$2 version=$3
  "$python" -c "import $name" 2>/dev/null && return
  say "Installing $name $version"
  python3 -m venv "${python%/bin/python}" >&2
  "$python" -m pip install --quiet "$name==$version" >&2
}

need_pyffish() { need_python_package "$pyffish_python" pyffish "$pyffish_version"; }
need_ruff() { need_python_package "$ruff_python" ruff "$ruff_version"; }
need_mypy() { need_python_package "$mypy_python" mypy "$mypy_version"; }
need_cchess() { need_python_package "$cchess_python" cchess "$cchess_version"; }
need_cargo_fuzz() { need_crate cargo-fuzz "$cargo_fuzz_version" cargo-fuzz; }

# Two relays by different authors, for the journeys of remote games.
need_relays() {
  export NOSTR_RELAY_PYTHON=$cache/nostr-relay-$nostr_relay_version/bin/python
  export NOSTR_SDK_PYTHON=$cache/nostr-sdk-$nostr_sdk_version/bin/python
  need_python_package "$NOSTR_RELAY_PYTHON" nostr_relay "$nostr_relay_version"
  need_python_package "$NOSTR_SDK_PYTHON" nostr_sdk "$nostr_sdk_version"
}

# Only its data is wanted, so it comes without its dependencies.
need_xiangqibench() {
  local folder=$cache/xiangqibench-$xiangqibench_version
  xiangqibench_cases=$folder/xiangqibench/data/cases.jsonl
  [[ -f $xiangqibench_cases ]] && return
  say "Installing xiangqibench $xiangqibench_version"
  python3 -m pip install --quiet --no-deps --target "$folder" "xiangqibench==$xiangqibench_version" >&2
}
