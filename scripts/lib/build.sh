# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Configuring build folders, and running their tests.

project=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)

# Running and testing share one folder, so the code is compiled once for both.
optimised_build=$project/_build/optimised

# configure FOLDER [MESON OPTION...]
# Ninja follows most changes by itself. For those that it cannot follow (another Meson or compiler,
# other options, a moved checkout, a set-up that was cut short) the folder is made anew.
configure() {
  local folder=$1 recipe log
  shift
  recipe=$(
    echo "$project ${CFLAGS:-} $*"
    meson --version
    cc --version
    sed -n '/^project(/,/^)/p' "$project/meson.build"
    cat "$project/meson_options.txt" 2>/dev/null || true
  )
  if [[ -f $folder/recipe && $(<"$folder/recipe") == "$recipe" ]] &&
    ninja -C "$folder" build.ninja >/dev/null 2>&1; then
    return 0
  fi
  echo "Configuring ${folder#"$project/"}" >&2
  rm -rf "$folder"
  if ! log=$(meson setup "$@" "$folder" "$project" 2>&1); then
    echo "$log" >&2
    return 1
  fi
  echo "$recipe" >"$folder/recipe"
}

# configure_quick FOLDER [MESON OPTION...]
# A build that takes little time: precompiled headers, a quicker linker, and only the debugging
# information that a backtrace needs.
configure_quick() {
  local linker=()
  if command -v ld.gold >/dev/null; then
    linker=(-Dc_link_args=-fuse-ld=gold)
  fi
  CFLAGS="-g1 -pipe ${CFLAGS:-}" configure "$@" -Dprecompile=true -Ddebug=false "${linker[@]}"
}

# Another compiler's new warning must not stop a user, so warnings are errors only on request.
configure_optimised() {
  configure_quick "$optimised_build" -Doptimization=2 -Dwerror="${LEVELWRIGHT_WERROR:-false}"
}

# run_window_tests FOLDER [TEST...]
# Builds only the two programs, and runs the tests named, or else every window test.
run_window_tests() {
  local folder=$1
  shift
  (($# > 0)) || set -- --suite gui
  ninja -C "$folder" src/editor/levelwright src/cli/levelwright-cli &&
    run_built_tests "$folder" "$@"
}

# run_tests FOLDER [MESON TEST ARGUMENT...]
# Builds, tests, and ends with the line "N passed, N failed, N skipped".
run_tests() {
  if ! ninja -C "$1"; then
    echo "0 passed, 1 failed, 0 skipped"
    return 1
  fi
  run_built_tests "$@"
}

run_built_tests() {
  local folder=$1 status=0
  local log=$folder/meson-logs/testlog.json
  shift
  # The tests run in folders of their own.
  if [[ -n ${LEVELWRIGHT_CORPUS:-} && $LEVELWRIGHT_CORPUS != /* ]]; then
    export LEVELWRIGHT_CORPUS=$PWD/$LEVELWRIGHT_CORPUS
  fi
  rm -f "$log"
  meson test -C "$folder" --no-rebuild --print-errorlogs "$@" || status=1
  if [[ -f $log ]]; then
    python3 "$project/scripts/lib/count_tests.py" "$log" || status=1
  else
    echo "0 passed, $status failed, 0 skipped"
  fi
  return "$status"
}
