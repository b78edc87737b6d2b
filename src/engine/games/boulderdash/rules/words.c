/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/rules/words.h"

#include "engine/games/boulderdash/rules/automaton.h"

static bool has_character(const char *text, char character) {
  while (*text && *text != character)
    text++;
  return *text != '\0';
}

static bool has_any(const char *word, const char *characters) {
  while (*word && !has_character(characters, *word))
    word++;
  return *word != '\0';
}

/* Of a diagonal only the sideways part counts. */
LwInput lw_cave_input_of_word(const char *word) {
  static const char *const letters[] = {"lL", "rR", "uU", "dD"};
  static const int directions[] = {LW_BD_LEFT, LW_BD_RIGHT, LW_BD_UP, LW_BD_DOWN};
  int action = has_any(word, "UDLRF") ? LW_BD_GRAB : LW_BD_STEP;
  int giving_up = has_any(word, "k") ? LW_BD_SUICIDE : 0;

  for (int i = 0; i < LW_COUNT(letters); i++)
    if (has_any(word, letters[i]))
      return (LwInput)(action + directions[i] + giving_up);
  return (LwInput)(LW_BD_WAIT + giving_up);
}

int lw_cave_read_word(const char *word) {
  for (const char *at = word; *at; at++)
    if (!has_character("udlrUDLRFk.0123456789", *at))
      return -1;
  return lw_cave_input_of_word(word);
}
