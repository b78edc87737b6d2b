/* SPDX-License-Identifier: GPL-3.0-or-later */
/* DunGen's language for behaviours and spells: compiled when a file is read, and run against a host
 * that owns the game. A script does not change once it is compiled. */
#pragma once

#include "formats/fault.h"

#define LW_SCRIPT_MAX_STEPS 1000000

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
  /* Optional: a variable has been given a value. */
  void (*watch)(gpointer data, const char *name, gint64 value, int line);
} LwScriptHost;

typedef struct LwScript LwScript;

/* Compiles @span of @text, and adds all that is wrong with it to @faults. NULL after any error. */
LwScript *lw_script_compile(const GString *text, LwSpan span, LwScriptKind kind, GArray *faults);
void lw_script_free(LwScript *script);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwScript, lw_script_free)

/* Fails, with the place in the file, on overflow, division by zero or too many steps. */
gboolean lw_script_run(const LwScript *script, const LwScriptHost *host, gpointer data,
                       GError **error);
