# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Completes levelwright.

_levelwright() {
  # shellcheck disable=SC2034  # _init_completion sets them all
  local cur prev words cword
  _init_completion || return
  if [[ $cur == -* ]]; then
    mapfile -t COMPREPLY < <(compgen -W "--example --help --version" -- "$cur")
  else
    _filedir
  fi
}

complete -F _levelwright levelwright
