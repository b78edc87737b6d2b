/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/dungen/balance.h"

#include "engine/games/dungen/rules.h"
#include "engine/games/dungen/trial.h"

#define HARMLESS (-1)
#define ARENA_SIDE 7

/* What the monster first gives to `attack` when it stands beside the player; 0 for a plain one. */
static gint64 first_damage(const LwLevel *level, guint type) {
  g_autoptr(LwDgSandbox) sandbox = lw_dg_sandbox_new(level, type, ARENA_SIDE, ARENA_SIDE);
  sandbox->player = (LwPoint){ARENA_SIDE / 2, ARENA_SIDE / 2};
  sandbox->monster = (LwPoint){sandbox->player.x + 1, sandbox->player.y};
  lw_dg_sandbox_step(sandbox, LW_CONTROL_NONE);
  for (guint i = 0; i < sandbox->notes->len; i++) {
    const LwDgNote *note = &g_array_index(sandbox->notes, LwDgNote, i);
    if (!note->variable && note->call == LW_CALL_ATTACK)
      return CLAMP(note->arguments[0], HARMLESS, G_MAXINT);
  }
  return 0;
}

LwDgDuel lw_dg_duel(const LwLevel *level, guint type) {
  const LwDgSpec *spec = lw_dg_spec(level);
  const LwDgCreature *monster = &g_array_index(spec->monsters, LwDgCreature, type);
  const LwScript *script =
      g_array_index(spec->behaviours, LwDgBehaviour, monster->behaviour).script;
  LwDgDuel duel = {type, (gint64)spec->player.attack - monster->defence, HARMLESS, FALSE};
  if (!script)
    return duel;
  duel.is_scripted = lw_script_sets_damage(script) || lw_script_writes(script, LW_STAT_PHEALTH);
  gint64 given = lw_script_sets_damage(script) ? first_damage(level, type) : 0;
  if (lw_script_calls(script, LW_CALL_ATTACK))
    duel.taken = given ? given : (gint64)monster->attack - spec->player.defence;
  return duel;
}

static gint64 blows(gint64 hp, gint64 damage) {
  return damage > 0 ? MAX(1, (hp + damage - 1) / damage) : LW_DG_NEVER;
}

static LwDgHits count_hits(gint64 hp, gint64 damage) {
  gint64 in_three_blows = MAX(damage - 1, 0) + MAX(damage, 0) + MAX(damage + 1, 0);
  return (LwDgHits){blows(3 * hp, in_three_blows), blows(hp, damage + 1), blows(hp, damage - 1)};
}

LwDgHits lw_dg_hits_to_kill(const LwLevel *level, LwDgDuel duel, int depth) {
  gint64 hp = g_array_index(lw_dg_spec(level)->monsters, LwDgCreature, duel.type).hp;
  return count_hits(hp + (gint64)LW_DG_DEEPER_MONSTER_HP * (depth - 1), duel.dealt);
}

LwDgHits lw_dg_hits_to_die(const LwLevel *level, LwDgDuel duel, int depth) {
  return count_hits(lw_dg_spec(level)->player.hp + (gint64)LW_DG_DEEPER_MAX_HP * (depth - 1),
                    duel.taken);
}
