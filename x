#!/usr/bin/env bash
# Runs, tests and builds Chuhe. Each command first looks for all that it needs from the system, and then installs
# its own tools. This must work in Bash 3.2, which is what macOS has.
set -euo pipefail
shopt -s nullglob

# Cargo runs each test in its crate's folder, so this path has to be absolute.
[[ ${CHUHE_CORPUS:-/} == /* ]] || CHUHE_CORPUS=$PWD/$CHUHE_CORPUS
called_from=$PWD
cd "$(dirname "${BASH_SOURCE[0]}")"
export CHUHE_CORPUS=${CHUHE_CORPUS:-$PWD/../shared/corpus}

scripts=src/tools/scripts
# shellcheck source=src/tools/scripts/install.sh
source "$scripts/install.sh"
# shellcheck source=src/tools/scripts/prerequisites.sh
source "$scripts/prerequisites.sh"
# shellcheck source=src/tools/scripts/collections.sh
source "$scripts/collections.sh"

# These two only run in a browser, and their dependencies are slow to compile.
native_crates=(--workspace --exclude chuhe-web --exclude chuhe-workers)
browser_crates=(-p chuhe-web -p chuhe-workers)
native_log=target/native-tests.log

usage() {
  cat >&2 <<'END'
Usage: ./x COMMAND

  run              Build, then serve on 127.0.0.1 (port 8080, or $PORT)
  check            Formatting, lints and native tests: what to run while working
  test             Native tests, size budgets and browser tests
  lint             Check formatting, lints and types
  build            Write the release site to dist/
  package          Build, then write the site as target/chuhe.tar.gz
  collections      Get the master games and the classical manuals, for the builds that follow
  collections DIR  Take a folder of your own games and books instead
  uci              Run the engine as shipped in dist/, on standard input and output
  tools ARGS       Run the native tools: the engine, matches, training
  bench [NAME...]  Run tests/bench/NAME.mjs; with no name, measure the table in docs/performance.md
  differential     Compare the referee with pyffish on generated loops
  cchess           Check that cchess reads our PGN and XQF to the same moves
  fuzz [SECONDS]   Fuzz each reader of records; two minutes each by default
  puzzles KIND     Find more puzzles of a kind, and add them to the pack
  compositions     Solve the classical compositions again
  check-puzzles    Check a sample of the puzzles with Fairy-Stockfish
  journeys [ARGS]  Run Playwright against the dist/ that is there
  cargo ARGS       Run Cargo with the project's toolchain
  licenses         List the shipped crates in public/licenses.txt again
  art              Redraw the sprites and the app icons
  screenshots      Build, then take the README's pictures again
  simplified       Derive the table of simplified characters again
END
  exit 2
}

build_tools() {
  local target=${CARGO_TARGET_DIR:-$PWD/target}
  # The wasm engine compiles the same macros with other flags. In one folder, each build would undo the other.
  # The tools run where they are built, so the network may use the widest vectors that this machine has.
  RUSTFLAGS=${RUSTFLAGS:--C target-cpu=native} CARGO_BUILD_BUILD_DIR=$target/tools \
    cargo build -p chuhe-tools --profile engine
  export CHUHE_TOOLS=$target/engine/chuhe-tools
}

# Usage: with_short_paths COMMAND...
# A panic's message names its source file. This keeps the folders of the machine that built the wasm out of it.
with_short_paths() {
  local flags="" mapping
  for mapping in "${CARGO_HOME:-$HOME/.cargo}/registry/src=crates" "$(rustc --print sysroot)/lib/rustlib/src/rust=rust"; do
    # Cargo would split the flag at a space.
    [[ $mapping == *" "* ]] || flags+=" --remap-path-prefix=$mapping"
  done
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS=$flags "$@"
}

build_site() {
  need_trunk
  need_wasm_bindgen
  need_wasm_split
  need_node_packages
  need_wasm_opt
  # Trunk's offline mode extends to Cargo.
  cargo fetch
  build_packs
  with_short_paths trunk build >&2
}

run_linters() {
  need_node_packages
  need_ruff
  need_mypy
  cargo fmt --all --check
  node "$scripts/shape.js"
  prettier --check --cache --log-level warn '**/*.{js,mjs,css}'
  eslint --max-warnings 0
  tsc
  "$ruff_python" -m ruff check --quiet src tests
  "$ruff_python" -m ruff format --check --quiet src tests
  "$mypy_python" -m mypy --strict --ignore-missing-imports --no-error-summary --cache-dir target/mypy src/tools/differential
  ! have shellcheck || shellcheck x .ci/run "$scripts"/*.sh
  ! have actionlint || actionlint .github/workflows/*.yml
  node "$scripts/licenses.js" --check
  cargo clippy "${native_crates[@]}" --all-targets -- -D warnings
  # The release profile shares its compiled macros with the build, but is not incremental by itself.
  CARGO_INCREMENTAL=1 with_short_paths cargo clippy "${browser_crates[@]}" --target "$wasm_target" --release -- -D warnings
}

run_native_tests() {
  mkdir -p target
  cargo test "${native_crates[@]}" 2>&1 | tee "$native_log"
}

# The network has SIMD code of its own in wasm, which its property test must meet too. That is seeded, so proptest
# needs no source of random numbers. Cargo starts the runner in the crate's folder.
run_wasm_tests() {
  CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUNNER="node ../../$scripts/run-wasm-tests.js" \
    CARGO_TARGET_WASM32_UNKNOWN_UNKNOWN_RUSTFLAGS='--cfg getrandom_backend="unsupported"' \
    cargo test -p chuhe-engine --lib --target "$wasm_target"
}

list_skipped_tests() {
  if grep -o 'skipped: .* (no corpus)' "$native_log" >&2; then
    say "The tests above did not run: there is no corpus at $CHUHE_CORPUS."
  fi
}

x_build() {
  require rust node
  build_site
}

x_package() {
  x_build
  mkdir -p target
  "$scripts/package.sh" dist target/chuhe.tar.gz
  say "The site is in target/chuhe.tar.gz."
}

x_collections() {
  [[ $# -le 1 ]] || usage
  if [[ $# -eq 0 ]]; then
    require rust git
    build_pack_tool
    gather_collections "$chosen_collections"
    pack_collections "$chosen_collections"
  else
    local folder
    folder=$(cd "$called_from" && cd "$1" 2>/dev/null && pwd -P) || die "There is no folder $1."
    require rust
    build_pack_tool
    pack_collections "$folder"
    if ! [[ $folder -ef $chosen_collections ]]; then
      [[ $folder != "$(pwd -P)/$chosen_collections"/* ]] || die "Move $1 out of $chosen_collections, which is replaced."
      rm -rf "$chosen_collections"
      ln -s "$folder" "$chosen_collections"
    fi
  fi
  say "The packs are in $built_packs. ./x build puts them in the site."
}

x_run() {
  x_build
  exec node "$scripts/run.js"
}

x_uci() {
  require node
  local built=dist/engine_bg.wasm sources=(src/{rules,uci,engine,workers} Cargo.toml)
  [[ -f $built && -z $(find "${sources[@]}" -newer "$built" -print -quit) ]] || x_build </dev/null >&2
  exec node "$scripts/uci.js"
}

x_tools() {
  require rust </dev/null
  build_tools </dev/null
  exec "$CHUHE_TOOLS" "$@"
}

x_lint() {
  require rust node python linters
  run_linters
}

x_check() {
  x_lint
  run_native_tests
  list_skipped_tests
}

x_test() {
  require rust git node python headless_shell chromium other_browsers
  need_node_packages
  need_relays
  cargo test "${native_crates[@]}" --no-run
  # That has made it. Building it by itself would compile it again, without the features that tests add.
  has_pack_tool=true
  # The build and the tests each leave a core idle for long. The pipe holds the build's messages until the tests end.
  build_site 2>&1 | {
    run_native_tests </dev/null
    run_wasm_tests </dev/null
    cat >&2
  }
  node "$scripts/size.js"
  playwright test --config tests --forbid-only
  list_skipped_tests
}

x_bench() {
  local name wanted=(rust node python chromium)
  for name; do
    [[ -f tests/bench/$name.mjs ]] || die "There is no tests/bench/$name.mjs."
  done
  [[ $# -gt 0 && $* != *perft* ]] || wanted+=(fairy_stockfish)
  require "${wanted[@]}"
  [[ $# -gt 0 && $* != *remote* && $* != *hall* ]] || need_relays
  [[ $# -gt 0 && $* != *lighthouse* ]] || need_lighthouse
  [[ $* != *engine-* ]] || need_fairy_stockfish_wasm
  build_site
  build_tools
  node tests/bench/run.js "$@"
}

x_differential() {
  require rust python
  build_tools
  need_pyffish
  "$CHUHE_TOOLS" differential --games "$CHUHE_CORPUS/games.tsv" --python "$pyffish_python" "$@"
}

x_cchess() {
  require rust python
  build_tools
  need_cchess
  "$cchess_python" tests/cchess/check.py "$CHUHE_TOOLS" "$CHUHE_CORPUS/games.tsv"
}

x_fuzz() {
  require rust
  need_cargo_fuzz
  local target seeds=(src/records/tests/fixtures)
  [[ ! -d $CHUHE_CORPUS/records ]] || seeds+=("$CHUHE_CORPUS/records")
  # The readers have no unsafe code, and a sanitizer would need nightly Rust.
  local options=(--fuzz-dir src/records/fuzz --target-dir target/fuzz --sanitizer none --debug-assertions --release)
  for target in $(cargo fuzz list --fuzz-dir src/records/fuzz); do
    mkdir -p "target/fuzz/found/$target"
    cargo fuzz run "${options[@]}" "$target" "target/fuzz/found/$target" "${seeds[@]}" -- \
      -max_total_time="${1:-120}" -max_len=8192 -timeout=10
  done
}

x_puzzles() {
  [[ $# -ge 1 ]] || usage
  require rust
  [[ -d $chosen_collections ]] || die "Run ./x collections first."
  build_tools
  "$CHUHE_TOOLS" puzzles find "$1" "$chosen_collections"/masters* "${@:2}" | "$CHUHE_TOOLS" puzzles rate >target/finds.txt
  "$CHUHE_TOOLS" puzzles publish target/finds.txt
}

x_compositions() {
  require rust python
  build_tools
  need_xiangqibench
  "$CHUHE_TOOLS" puzzles compositions "$xiangqibench_cases" >target/classics.txt
  mv target/classics.txt public/packs/puzzles/
}

x_check-puzzles() {
  require rust node
  build_tools
  need_fairy_stockfish_wasm
  "$CHUHE_TOOLS" puzzles check --fairy "node --no-experimental-fetch $FAIRY_STOCKFISH_WASM" "$@"
}

x_journeys() {
  require rust node python headless_shell chromium other_browsers
  need_node_packages
  need_relays
  [[ -x $CHUHE_PACK_TOOL ]] || build_pack_tool
  playwright test --config tests "$@"
}

x_cargo() {
  require rust
  exec cargo "$@"
}

x_licenses() {
  require rust node
  node "$scripts/licenses.js"
}

x_art() {
  require node wenkai
  need_node_packages
  node "$scripts/art/draw.js"
}

x_screenshots() {
  require rust node chromium
  build_site
  node tests/screenshots.js
}

x_simplified() {
  require node unihan
  need_node_packages
  node "$scripts/simplified.js"
}

declare -F "x_${1:-}" >/dev/null || usage
"x_$1" "${@:2}"
