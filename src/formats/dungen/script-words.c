/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The words of the language: what the compiler knows, and what completion offers. */
#include <glib/gi18n.h>

#include "formats/dungen/script.h"

#define KEYWORD(word, form, text) \
  { .name = (word), .signature = (form), .help = (text) }
#define STAT(word, stat, changes, text) \
  { (word), (word), (text), LW_WORD_STAT, (stat), 0, 0, (changes) }
#define FUNCTION(word, call, text) \
  { (word), word "(x, y)", (text), LW_WORD_FUNCTION, (call), 2, 2, FALSE }
#define ACTION(word, form, call, least, most, text) \
  { (word), word form, (text), LW_WORD_ACTION, (call), (least), (most), FALSE }
#define KEYWORDS                                                                              \
  KEYWORD("var", "var name = value;", N_("Declares a variable, until the end of the block")), \
      KEYWORD("if", "if {condition} {…} {…}",                                                 \
              N_("Runs the first block unless the condition is 0, or else the second")),      \
      KEYWORD("while", "while {condition} {…}", N_("Repeats the block until the condition is 0"))

static const LwScriptWord behaviour_words[] = {
    KEYWORDS,
    STAT("health", LW_STAT_HEALTH, TRUE, N_("The monster’s hp; writing it changes the game")),
    STAT("maxhealth", LW_STAT_MAXHEALTH, FALSE, N_("The monster’s full hp")),
    STAT("phealth", LW_STAT_PHEALTH, TRUE, N_("The player’s hp; writing it changes the game")),
    STAT("maxphealth", LW_STAT_MAXPHEALTH, FALSE, N_("The player’s full hp")),
    STAT("player_distance", LW_STAT_PLAYER_DISTANCE, FALSE, N_("Columns plus rows to the player")),
    ACTION("move", "(dx, dy)", LW_CALL_MOVE, 2, 2,
           N_("Jumps right and down, if that square is free")),
    ACTION("move_towards", "()", LW_CALL_MOVE_TOWARDS, 0, 0, N_("Steps towards the player")),
    ACTION("flee", "()", LW_CALL_FLEE, 0, 0, N_("Steps away from the player")),
    ACTION("move_random", "()", LW_CALL_MOVE_RANDOM, 0, 0, N_("Steps in any direction")),
    ACTION("attack", "([damage])", LW_CALL_ATTACK, 0, 1,
           N_("Attacks the player, from any distance")),
    {0},
};

static const LwScriptWord spell_words[] = {
    KEYWORDS,
    STAT("x", LW_STAT_X, FALSE, N_("The player’s column")),
    STAT("y", LW_STAT_Y, FALSE, N_("The player’s row, counted downwards")),
    STAT("health", LW_STAT_HEALTH, TRUE, N_("The player’s hp; writing it changes the game")),
    STAT("maxhealth", LW_STAT_MAXHEALTH, TRUE,
         N_("The player’s full hp; writing it changes the game")),
    STAT("mana", LW_STAT_MANA, TRUE, N_("The player’s mana; writing it changes the game")),
    FUNCTION("is_monster", LW_CALL_IS_MONSTER, N_("1 if a living monster stands there, or else 0")),
    FUNCTION("is_wall", LW_CALL_IS_WALL,
             N_("1 for a wall, an obstacle or outside the map, or else 0")),
    FUNCTION("in_fov", LW_CALL_IN_FOV, N_("1 if the player sees that square, or else 0")),
    ACTION("hit", "(x, y, damage)", LW_CALL_HIT, 3, 3,
           N_("Hurts whoever stands there, even the player")),
    {0},
};

const LwScriptWord *lw_script_words(LwScriptKind kind) {
  return kind == LW_SCRIPT_SPELL ? spell_words : behaviour_words;
}

const LwScriptWord *lw_script_find_word(LwScriptKind kind, const char *name) {
  for (const LwScriptWord *word = lw_script_words(kind); word->name; word++)
    if (g_str_equal(word->name, name))
      return word;
  return NULL;
}

const char *lw_script_call_name(LwScriptCall call) {
  for (LwScriptKind kind = LW_SCRIPT_BEHAVIOUR; kind <= LW_SCRIPT_SPELL; kind++)
    for (const LwScriptWord *word = lw_script_words(kind); word->name; word++)
      if (word->role >= LW_WORD_FUNCTION && word->id == (int)call)
        return word->name;
  g_return_val_if_reached("");
}
