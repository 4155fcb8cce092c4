# shellcheck shell=bash disable=SC2154 # install.sh sets $cache, and x sets $native_crates.
# Gets the collections of games and books, and builds their packs. docs/collections.md describes it.

ccpd_url=${CHUHE_CCPD_URL:-https://github.com/Yvonne761/Chinese-Chess-Practical-Dataset.git}
ccpd_commit=${CHUHE_CCPD_COMMIT:-368a47a947773dd8692c026e286dd19b6277b993}
zfdang_url=${CHUHE_ZFDANG_URL:-https://github.com/zfdang/chinese-chess-fish-android.git}
zfdang_commit=${CHUHE_ZFDANG_COMMIT:-ceaa313470183a5cb9d3f0efd49ebbf78b39abdf}

# What `./x collections` has made or been given, and the packs that packs.js copies into the site.
chosen_collections=target/collections
built_packs=target/packs

# The tests compile the tools in this profile anyway, and the optimised ones take minutes.
export CHUHE_PACK_TOOL=${CHUHE_PACK_TOOL:-${CARGO_TARGET_DIR:-$PWD/target}/debug/chuhe-tools}
has_pack_tool=false
build_pack_tool() {
  $has_pack_tool || cargo build "${native_crates[@]}" --bin chuhe-tools
}

# Usage: fetch_folder CHECKOUT URL COMMIT FOLDER. Gets that folder alone, and only once for each commit.
fetch_folder() {
  local checkout=$1 url=$2 commit=$3 partial=$1.partial
  [[ ! -d $checkout ]] || return 0
  say "Fetching $4 from $url"
  rm -rf "$partial"
  mkdir -p "$partial"
  {
    git -C "$partial" init --quiet &&
      git -C "$partial" remote add origin "$url" &&
      git -C "$partial" sparse-checkout set "$4" &&
      git -C "$partial" fetch --quiet --depth 1 --filter=blob:none origin "$commit" &&
      git -C "$partial" -c core.autocrlf=false checkout --quiet --detach "$commit"
  } >&2 || die "Could not get commit $commit of $url. The collections are as they were."
  mv "$partial" "$checkout"
}

# Usage: gather_collections OUTPUT. A failure leaves what was there.
gather_collections() {
  local ccpd=$cache/ccpd-$ccpd_commit zfdang=$cache/zfdang-$zfdang_commit
  fetch_folder "$ccpd" "$ccpd_url" "$ccpd_commit" Dataset/對局/大師對局
  fetch_folder "$zfdang" "$zfdang_url" "$zfdang_commit" app/src/main/assets/XQF
  rm -rf "$1.partial"
  "$CHUHE_PACK_TOOL" gather "$ccpd" "$zfdang" "$1.partial"
  rm -rf "$1"
  mv "$1.partial" "$1"
}

# Usage: pack_collections SOURCE. It does nothing if neither that folder nor the tool has changed.
pack_collections() {
  local source stamp=$built_packs/.source
  source=$(cd "$1" && pwd -P)
  if [[ $(cat "$stamp" 2>/dev/null) != "$source" || -n $(find -L "$source" "$CHUHE_PACK_TOOL" -newer "$stamp" -print -quit) ]]; then
    rm -rf "$built_packs.partial"
    "$CHUHE_PACK_TOOL" collections "$source" "$built_packs.partial"
    echo "$source" >"$built_packs.partial/.source"
    rm -rf "$built_packs"
    mv "$built_packs.partial" "$built_packs"
  fi
}

build_packs() {
  local source
  [[ ! -L $chosen_collections || -d $chosen_collections ]] ||
    die "The collections' folder, $(readlink "$chosen_collections"), is gone. Name another, or delete $chosen_collections."
  for source in "$chosen_collections" "$CHUHE_CORPUS/collections"; do
    if [[ -d $source ]]; then
      build_pack_tool
      pack_collections "$source"
      return
    fi
  done
  rm -rf "$built_packs"
  say "This site has no master games and no books. To add them, run ./x collections and build again."
}
