# SPDX-License-Identifier: GPL-3.0-or-later
# shellcheck shell=bash
# Completes levelwright-cli. The commands and options are read from its help.

_levelwright_cli_offer() {
  mapfile -t COMPREPLY < <(compgen -W "$1" -- "$cur")
}

_levelwright_cli() {
  # shellcheck disable=SC2034  # _init_completion sets them all
  local cur prev words cword split help
  _init_completion -s || return
  local program=${1/#\~/$HOME} command=${words[1]}
  local games="kgoldrunner scavenger"
  local formats="anemone anemone-game pyrunner boulderdash bdcff tmx tmj png sheet gif web dungen hworld layout adventure kgoldrunner scavenger"
  local mechanics="dig ladder bar pole gate switch wrap sink current push grab butterfly magic-wall amoeba"

  if ((cword == 1)); then
    help=$(LC_ALL=C "$program" --help 2>/dev/null)
    _levelwright_cli_offer "$(sed -n 's/^  \([a-z]*\) .*/\1/p' <<<"$help") --help --version"
    return
  fi

  help=$(LC_ALL=C "$program" "$command" --help 2>/dev/null) || return
  case $prev in
    -o | --output | --replay) _filedir ;;
    --artwork | --from | --names-from) _filedir -d ;;
    --only) _levelwright_cli_offer "$(echo artwork-{fringe,opaque,seam,alike})" ;;
    --in) _levelwright_cli_offer "$games" ;;
    --to) _levelwright_cli_offer "$([[ $command == add ]] && echo "$games" || echo "$formats")" ;;
    --without) _levelwright_cli_offer "$mechanics" ;;
    --rule) _levelwright_cli_offer "enemies=false calm=true $(echo difficulty={1..5})" ;;
    *)
      if [[ $prev == --* && $help == *" $prev="* ]]; then
        return # a number or free text
      elif [[ $cur == -* ]]; then
        _levelwright_cli_offer "$(sed -n 's/^  \(-., \)\{0,1\}\(--[a-z-]*\).*/\2/p' <<<"$help")"
      elif [[ $command == artwork && $cword == 2 ]]; then
        _levelwright_cli_offer "check fix new export import"
      elif [[ $command == artwork && ${words[2]} != import ]]; then
        _filedir -d
      else
        _filedir
      fi
      ;;
  esac
}

complete -F _levelwright_cli levelwright-cli
