# shellcheck shell=bash disable=SC2154 # install.sh sets $cache and $wasm_target.
# Looks for what the system has to provide, so that `x` can name all that is missing before it builds anything.

oldest_rust=$(awk -F'"' '/^rust-version/ { print $2 }' Cargo.toml)
oldest_node=$(awk -F'"' '$2 == "node" { print substr($4, 3) }' package.json)
oldest_python=3.10
missing=""

# Usage: require NAME... Runs each find_NAME, and stops if any of them reported something missing.
require() {
  local name
  for name; do "find_$name"; done
  [[ -z $missing ]] || die "Install the following, then run this again:$missing"
}

report_missing() { missing+=$'\n'"  - $1"; }

# For a check that some systems cannot run, and that CI must.
do_without() {
  if [[ -n ${CHUHE_REQUIRE_TOOLS:-} ]]; then report_missing "$1"; else say "Going on without $1"; fi
}

# Fails, rather than ask for a password, where it may not install.
apt_install() {
  have apt-get && ((EUID == 0)) || return 1
  say "Installing $*"
  apt-get update -qq >&2 &&
    DEBIAN_FRONTEND=noninteractive apt-get install -qq --no-install-recommends "$@" >/dev/null
}

# Usage: is_at_least MAJOR.MINOR PROGRAM. Whether the program runs, and reports that version or a later one.
is_at_least() {
  local pattern='([0-9]+)\.([0-9]+)'
  [[ $("$2" --version 2>/dev/null) =~ $pattern ]] &&
    ((BASH_REMATCH[1] * 1000 + BASH_REMATCH[2] >= ${1%.*} * 1000 + ${1#*.}))
}

# Prints the path of the first of these programs that exists.
first_program() {
  local program
  for program; do command -v "$program" && return; done
  return 1
}

is_usable_rust() {
  is_at_least "$oldest_rust" "$1" && [[ -d $("$1" --print target-libdir --target "$wasm_target") ]]
}

# A usable Rust on PATH wins, so that any version can be tried by putting it there.
find_rust() {
  if is_usable_rust rustc; then
    # Trunk and wasm-opt may have come with another.
    PATH=$PATH:$cache/conda/bin
  elif is_usable_rust "$cache/conda/bin/rustc" || { have micromamba && install_conda_rust; }; then
    PATH=$cache/conda/bin:$PATH
  elif ! { is_at_least "$oldest_rust" rustc && have rustup && rustup target add "$wasm_target" >&2 && is_usable_rust rustc; }; then
    report_missing "Rust $oldest_rust or later with the $wasm_target target: install rustup (https://rustup.rs) or run 'rustup update'."
  fi
  # Rust from conda-forge brings its own linker. On macOS `cc` exists even where it cannot run.
  [[ -d $(rustc --print sysroot 2>/dev/null)/conda-meta && $OSTYPE == linux* ]] ||
    cc --version >/dev/null 2>&1 || apt_install gcc libc6-dev ||
    report_missing "A C linker: run 'sudo apt-get install gcc libc6-dev', or on macOS 'xcode-select --install'."
}

find_node() {
  { is_at_least "$oldest_node" node && have npm; } ||
    report_missing "Node.js $oldest_node or later, with npm: see https://nodejs.org."
}

find_git() {
  is_at_least 2.25 git || { apt_install git ca-certificates && is_at_least 2.25 git; } ||
    report_missing "Git 2.25 or later: run 'sudo apt-get install git', or on macOS 'xcode-select --install'."
}

find_python() {
  { is_at_least "$oldest_python" python3 && { python3 -c "import ensurepip" 2>/dev/null || apt_install python3-venv; }; } ||
    report_missing "Python $oldest_python or later, with venv: run 'sudo apt-get install python3-venv', or on macOS 'brew install python'."
}

find_linters() {
  { cargo fmt --version && cargo clippy --version; } >/dev/null 2>&1 ||
    report_missing "rustfmt and Clippy: run 'rustup component add rustfmt clippy'."
  have shellcheck || apt_install shellcheck || do_without "ShellCheck, which checks the shell scripts."
  has_actionlint || do_without "actionlint, which checks the workflow. With micromamba, x installs it."
}

chromium_path() {
  first_program "${CHROMIUM:-}" chromium chromium-browser google-chrome google-chrome-stable \
    {,"$HOME"}/Applications/{"Google Chrome.app/Contents/MacOS/Google Chrome",Chromium.app/Contents/MacOS/Chromium}
}

find_chromium() {
  chromium_path >/dev/null || apt_install chromium fontconfig ||
    report_missing "Chromium or Chrome: run 'sudo apt-get install chromium', or set CHROMIUM to its path."
  CHROMIUM=$(chromium_path || true)
  export CHROMIUM
  # macOS comes with Chinese fonts.
  [[ $OSTYPE == darwin* || -n $(fc-list :lang=zh-cn 2>/dev/null) ]] || apt_install fontconfig fonts-noto-cjk ||
    report_missing "A Chinese font: run 'sudo apt-get install fontconfig fonts-noto-cjk'."
}

# The journeys run in about half the time in Chromium's headless shell, and do without it where there is none.
# A browser named in CHROMIUM wins, so this has to come before find_chromium, which sets that.
find_headless_shell() {
  export CHROMIUM_HEADLESS_SHELL=
  [[ -z ${CHROMIUM:-} ]] || return 0
  local names=(chromium-headless-shell chrome-headless-shell)
  first_program "${names[@]}" >/dev/null || apt_install chromium-headless-shell || return 0
  CHROMIUM_HEADLESS_SHELL=$(first_program "${names[@]}")
}

firefox_path() {
  first_program "${FIREFOX:-}" firefox-esr firefox {,"$HOME"}/Applications/Firefox.app/Contents/MacOS/firefox
}

find_other_browsers() {
  firefox_path >/dev/null || apt_install firefox-esr || do_without "Firefox: install it, or set FIREFOX to its path."
  FIREFOX=$(firefox_path || true)
  export FIREFOX WEBKIT_DRIVER=
  if { have WebKitWebDriver && have xvfb-run; } || apt_install webkit2gtk-driver xvfb xauth; then
    WEBKIT_DRIVER=$(command -v WebKitWebDriver)
  else
    do_without "WebKit: on Debian, run 'sudo apt-get install webkit2gtk-driver xvfb xauth'."
  fi
}

find_fairy_stockfish() {
  PATH=$PATH:/usr/games
  have fairy-stockfish || apt_install fairy-stockfish ||
    report_missing "Fairy-Stockfish: run 'sudo apt-get install fairy-stockfish', or put it on PATH."
}

find_unihan() {
  export UNIHAN=${UNIHAN:-/usr/share/unicode}
  [[ -f $UNIHAN/Unihan_Variants.txt.bz2 ]] || apt_install unicode-data bzip2 ||
    report_missing "Unihan: run 'sudo apt-get install unicode-data bzip2'."
}

find_wenkai() {
  export WENKAI=${WENKAI:-/usr/share/fonts/truetype/lxgw-wenkai/LXGWWenKai-Bold.ttf}
  [[ -f $WENKAI ]] || apt_install fonts-lxgw-wenkai ||
    report_missing "LXGW WenKai: run 'sudo apt-get install fonts-lxgw-wenkai', or set WENKAI to LXGWWenKai-Bold.ttf."
}
