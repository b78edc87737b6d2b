/* SPDX-License-Identifier: GPL-3.0-or-later */
/* DunGen's language for behaviours and spells: compiled when a file is read, and run against a host
 * that owns the game. A script does not change once it is compiled. */
#pragma once

#include "formats/model/fault.h"

/* A step is a statement or a test of a condition; a very long one counts as several. */
#define LW_SCRIPT_MAX_STEPS 1000000

/* The rule for what plays here, but not in DunGen 1.00. */
#define LW_DG_COMPATIBILITY "dungen-compatibility"
/* A statement that does nothing, for where DunGen 1.00 needs one. */
#define LW_SCRIPT_NOTHING "health = health;"

typedef enum { LW_SCRIPT_BEHAVIOUR, LW_SCRIPT_SPELL } LwScriptKind;

typedef enum {
  LW_STAT_HEALTH,
  LW_STAT_MAXHEALTH,
  LW_STAT_PHEALTH,
  LW_STAT_MAXPHEALTH,
  LW_STAT_PLAYER_DISTANCE,
  LW_STAT_X,
  LW_STAT_Y,
  LW_STAT_MANA,
  LW_N_STATS,
} LwStat;

/* Functions, then actions. */
typedef enum {
  LW_CALL_IS_MONSTER,
  LW_CALL_IS_WALL,
  LW_CALL_IN_FOV,
  LW_CALL_HIT,
  LW_CALL_MOVE,
  LW_CALL_MOVE_TOWARDS,
  LW_CALL_FLEE,
  LW_CALL_MOVE_RANDOM,
  LW_CALL_ATTACK,
  LW_N_CALLS,
} LwScriptCall;

typedef struct {
  gint64 (*get)(gpointer data, LwStat stat);
  /* Only for the stats that change the game; a script keeps its own copy of others that it writes.
   */
  void (*set)(gpointer data, LwStat stat, gint64 value);
  /* Always with three @arguments, of which those not given are 0. */
  gint64 (*call)(gpointer data, LwScriptCall call, const gint64 *arguments, int line);
  /* Optional: a variable or a stat has been given a value. */
  void (*watch)(gpointer data, const char *name, gint64 value, int line);
} LwScriptHost;

typedef enum { LW_WORD_KEYWORD, LW_WORD_STAT, LW_WORD_FUNCTION, LW_WORD_ACTION } LwScriptRole;

/* A word that scripts of one kind know. */
typedef struct {
  const char *name;
  const char *signature;
  const char *help; /* to be translated */
  LwScriptRole role;
  int id; /* an LwStat or an LwScriptCall */
  int min_arguments;
  int max_arguments;
  gboolean changes_game; /* when the stat is written */
} LwScriptWord;

/* Ends with a word that has no name. */
const LwScriptWord *lw_script_words(LwScriptKind kind);
/* Returns the word @name, or NULL if scripts of @kind do not have it. */
const LwScriptWord *lw_script_find_word(LwScriptKind kind, const char *name);

const char *lw_script_call_name(LwScriptCall call);

typedef struct LwScript LwScript;

/* Compiles @span of @text, and adds all that is wrong with it to @faults. NULL after any error. */
LwScript *lw_script_compile(const GString *text, LwSpan span, LwScriptKind kind, GArray *faults);
void lw_script_free(LwScript *script);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwScript, lw_script_free)

/* Whether @call is written anywhere in @script, even where it is never reached. */
gboolean lw_script_calls(const LwScript *script, LwScriptCall call);
gboolean lw_script_writes(const LwScript *script, LwStat stat);
/* Whether @script has an `attack(n)`, which passes any defence. `attack(0)` does not count. */
gboolean lw_script_sets_damage(const LwScript *script);

/* Fails, with the place in the file, on overflow, division by zero or too many steps. */
gboolean lw_script_run(const LwScript *script, const LwScriptHost *host, gpointer data,
                       GError **error);
