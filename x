#!/usr/bin/env bash
# Runs, tests and builds Chuhe. Each command installs whatever it lacks.
set -euo pipefail
shopt -s nullglob

# Cargo runs each test in its crate's folder, so this path has to be absolute.
[[ ${CHUHE_CORPUS:-/} == /* ]] || CHUHE_CORPUS=$PWD/$CHUHE_CORPUS
cd "$(dirname "${BASH_SOURCE[0]}")"
export CHUHE_CORPUS=${CHUHE_CORPUS:-$PWD/../shared/corpus}

scripts=src/tools/scripts
# shellcheck source=src/tools/scripts/install.sh
source "$scripts/install.sh"

# The page has no native tests, and Leptos is slow to compile.
native_crates=(--workspace --exclude chuhe-web)

usage() {
  cat >&2 <<'END'
Usage: ./x COMMAND

  run              Build, then serve on 127.0.0.1 (port 8080, or $PORT)
  test             Native tests, size budgets and browser tests
  lint             Check formatting, lints and types
  build            Write the release site to dist/
  uci              Run the engine as shipped in dist/, on standard input and output
  tools ARGS       Run the native tools: the engine, matches, tuning
  bench [NAME...]  Run tests/bench/NAME.mjs; all of them by default
  differential     Compare the referee with pyffish on generated loops
  cchess           Check that cchess reads our PGN and XQF to the same moves
  fuzz [SECONDS]   Fuzz each reader of records; two minutes each by default
  puzzles          Find and prove the puzzles again
  check-puzzles    Check a sample of them with Fairy-Stockfish
  journeys [ARGS]  Run Playwright against the dist/ that is there
  cargo ARGS       Run Cargo with the project's toolchain
  licenses         List the shipped crates in public/licenses.txt again
  art              Redraw the sprites and the app icons
  simplified       Derive the table of simplified characters again
END
  exit 2
}

build_tools() {
  need_rust
  local target=${CARGO_TARGET_DIR:-$PWD/target}
  # The wasm engine compiles the same macros with other flags. In one folder, each build would undo the other.
  CARGO_BUILD_BUILD_DIR=$target/tools cargo build -p chuhe-tools --profile engine
  export CHUHE_TOOLS=$target/engine/chuhe-tools
}

x_build() {
  need_rust
  need_trunk
  need_wasm_bindgen
  need_wasm_split
  need_node_packages
  need_wasm_opt
  # Trunk's offline mode extends to Cargo. The standard library's own crates come only for a named target.
  cargo fetch
  with_small_std cargo fetch --target "$wasm_target"
  with_small_std trunk build >&2
}

x_run() {
  x_build
  exec node "$scripts/run.js"
}

x_uci() {
  local built=dist/engine_bg.wasm sources=(src/{rules,uci,engine,workers} Cargo.toml)
  [[ -f $built && -z $(find "${sources[@]}" -newer "$built" -print -quit) ]] || x_build </dev/null >&2
  exec node "$scripts/uci.js"
}

x_tools() {
  build_tools </dev/null
  exec "$CHUHE_TOOLS" "$@"
}

x_test() {
  need_rust
  mkdir -p target
  local log=target/native-tests.log
  cargo test "${native_crates[@]}" 2>&1 | tee "$log"
  x_build
  node "$scripts/size.js"
  x_journeys --forbid-only
  if grep -o 'skipped: .* (no corpus)' "$log" >&2; then
    say "The tests above did not run: there is no corpus at $CHUHE_CORPUS."
  fi
}

x_lint() {
  need_rust
  need_node_packages
  cargo fmt --all --check
  prettier --check --log-level warn '**/*.{js,mjs,css}'
  eslint --max-warnings 0
  tsc
  need_ruff
  need_mypy
  "$ruff_python" -m ruff check --quiet src tests
  "$ruff_python" -m ruff format --check --quiet src tests
  "$mypy_python" -m mypy --strict --ignore-missing-imports --no-error-summary --cache-dir target/mypy src/tools/differential
  if have shellcheck || apt_install shellcheck; then
    shellcheck x .ci/run "$scripts"/*.sh
  else
    do_without ShellCheck "install it to check the shell scripts"
  fi
  if has_actionlint; then
    actionlint .github/workflows/*.yml
  else
    do_without actionlint "install it, or micromamba, to check the workflow"
  fi
  node "$scripts/licenses.js" --check
  cargo clippy "${native_crates[@]}" --all-targets -- -D warnings
  # The release profile shares its compiled macros with the build.
  with_small_std cargo clippy -p chuhe-web --target "$wasm_target" --release -- -D warnings
}

x_bench() {
  local name file files=()
  for name; do
    [[ -f tests/bench/$name.mjs ]] || die "There is no tests/bench/$name.mjs."
    files+=("tests/bench/$name.mjs")
  done
  (($#)) || files=(tests/bench/*.mjs)
  x_build
  build_tools
  need_browser
  for file in "${files[@]}"; do
    [[ $file != */perft.mjs ]] || need_fairy_stockfish
    [[ $file != */engine-*.mjs ]] || need_fairy_stockfish_wasm
    [[ $file != */remote.mjs ]] || need_relays
    [[ $file != */lighthouse.mjs ]] || need_lighthouse
    say "$file"
    node "$file"
  done
}

x_differential() {
  build_tools
  need_pyffish
  "$CHUHE_TOOLS" differential --games "$CHUHE_CORPUS/games.tsv" --python "$pyffish_python" "$@"
}

x_cchess() {
  build_tools
  need_cchess
  "$cchess_python" tests/cchess/check.py "$CHUHE_TOOLS" "$CHUHE_CORPUS/games.tsv"
}

x_fuzz() {
  need_rust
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
  build_tools
  need_xiangqibench
  "$CHUHE_TOOLS" compositions "$xiangqibench_cases" >target/classics.txt
  "$CHUHE_TOOLS" puzzles "$CHUHE_CORPUS/games.tsv" >target/generated.txt
  mv target/{classics,generated}.txt public/puzzles/
}

x_check-puzzles() {
  build_tools
  need_fairy_stockfish_wasm
  "$CHUHE_TOOLS" check-puzzles public/puzzles/generated.txt "node --no-experimental-fetch $FAIRY_STOCKFISH_WASM" --nodes 60000 "$@"
}

x_journeys() {
  need_node_packages
  need_browser
  need_other_browsers
  need_relays
  playwright test --config tests "$@"
}

x_cargo() {
  need_rust
  exec cargo "$@"
}

x_licenses() {
  need_rust
  node "$scripts/licenses.js"
}

x_art() {
  need_node_packages
  need_wenkai
  node "$scripts/art/draw.js"
}

x_simplified() {
  need_node_packages
  need_unihan
  node "$scripts/simplified.js"
}

declare -F "x_${1:-}" >/dev/null || usage
"x_$1" "${@:2}"
