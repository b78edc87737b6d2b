# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Installing what scripts/packages.txt lists.

# Prints "PACKAGE KIND NAME" for each line of the groups named.
list_packages() {
  local group rest
  while read -r group rest; do
    if [[ -n $group && " $* " == *" $group "* ]]; then
      echo "$rest"
    fi
  done <"$(dirname "${BASH_SOURCE[0]}")/../packages.txt"
}

install_with_apt() {
  local package missing=() as_root=()
  while read -r package _; do
    if ! dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed; then
      missing+=("$package")
    fi
  done < <(list_packages "$@")
  ((${#missing[@]} > 0)) || return 0

  echo "Installing: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "There is no sudo. As root, run: apt-get update && apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  # One broken source among the user's own need not stop the installation.
  "${as_root[@]}" apt-get update -qq >&2 || true
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -q \
    -o DPkg::Lock::Timeout=300 --no-install-recommends "${missing[@]}" >&2
}

is_present() {
  case $1 in
    program) command -v "$2" ;;
    module) pkg-config --exists "$2" ;;
    file) find /usr -maxdepth 4 -ipath "*/$2" -print -quit | grep . ;;
  esac >/dev/null 2>&1
}

name_what_is_missing() {
  local package kind name status=0
  while read -r package kind name; do
    if is_present "$kind" "$name"; then
      continue
    elif [[ $kind == file ]]; then
      # Systems differ in where they keep files, so this is no reason to stop.
      echo "Perhaps missing: what Debian calls $package" >&2
    else
      echo "Missing: the $kind $name (on Debian, in $package)" >&2
      status=1
    fi
  done < <(list_packages "$@")
  return "$status"
}

# require_packages GROUP...
require_packages() {
  if [[ -e /etc/debian_version ]] && command -v apt-get >/dev/null; then
    install_with_apt "$@"
  else
    name_what_is_missing "$@"
  fi
}
