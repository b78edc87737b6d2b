/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The message log. A state keeps what happened, and the words are found when they are read. */
#include "engine/games/dungen/rules.h"

void lw_dg_log(LwDgState *state, LwDgEventKind kind, guint subject, int amount) {
  state->events[state->n_events++ % LW_DG_KEPT_EVENTS] = (LwDgEvent){kind, subject, amount};
}

static char *describe_blow(const char *striker, const char *struck, int damage) {
  if (damage < 0)
    return g_strdup_printf(_("%s heals %s by %d"), striker, struck, -damage);
  return damage > 0 ? g_strdup_printf(_("%s hits %s for %d"), striker, struck, damage)
                    : g_strdup_printf(_("%s misses %s"), striker, struck);
}

static char *describe(const LwDgSpec *spec, const LwDgEvent *event) {
  const char *player = spec->player.name;
  switch (event->kind) {
  case LW_DG_ARRIVED:
    return event->amount == 1
               ? g_strdup_printf(_("%s enters %s"), player, spec->name)
               : g_strdup_printf(_("%s goes down to depth %d"), player, event->amount);
  case LW_DG_STRUCK:
    return describe_blow(player, lw_dg_type(spec, event->subject)->name, event->amount);
  case LW_DG_WOUNDED_BY:
    return describe_blow(lw_dg_type(spec, event->subject)->name, player, event->amount);
  case LW_DG_HIT_SELF:
    return describe_blow(_("The spell"), player, event->amount);
  case LW_DG_KILLED:
    return g_strdup_printf(_("%s dies"), lw_dg_type(spec, event->subject)->name);
  case LW_DG_DIED:
    return g_strdup_printf(_("%s dies"), player);
  case LW_DG_CAST:
    return g_strdup_printf(_("%s casts %s"), player, lw_dg_spell(spec, event->subject)->name);
  case LW_DG_TOO_COSTLY:
    return g_strdup_printf(_("%s needs %d mana"), lw_dg_spell(spec, event->subject)->name,
                           event->amount);
  case LW_DG_ATE:
    return g_strdup_printf(_("%s gains %d hp from a corpse"), player, event->amount);
  default:
    return g_strdup_printf(_("A script stopped at line %d"), event->amount);
  }
}

char *lw_dg_read_log(const LwDgWorld *world, const LwDgState *state) {
  GString *log = g_string_new(NULL);
  for (guint i = state->n_events - MIN(state->n_events, LW_DG_KEPT_EVENTS); i < state->n_events;
       i++) {
    g_autofree char *line = describe(world->spec, &state->events[i % LW_DG_KEPT_EVENTS]);
    g_string_append_printf(log, "%s%s", log->len ? "\n" : "", line);
  }
  return g_string_free(log, FALSE);
}
