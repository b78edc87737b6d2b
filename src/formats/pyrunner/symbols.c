/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/pyrunner/symbols.h"

#include <glib/gi18n.h>

static const struct {
  const char *name;
  char symbols[LW_LEV_N_VARIANTS];
} kinds[LW_LEV_N_KINDS] = {
    [LW_LEV_EMPTY] = {N_("Empty space"), {'.'}},
    [LW_LEV_BRICK] = {N_("Diggable floor"), {'#', '+', 'F', 'f'}},
    [LW_LEV_STONE] = {N_("Permanent floor"), {'%', '*', 'M', 'm'}},
    [LW_LEV_LADDER] = {N_("Ladder"), {'=', '"', 'L', 'l'}},
    [LW_LEV_BAR] = {N_("Bar"), {'-', '\'', 'B', 'b'}},
    [LW_LEV_POLE] = {N_("Pole"), {'|', ':', 'P', 'p'}},
    [LW_LEV_GATE_LEFT] = {N_("Left gate"), {'<', 0, '[', '('}},
    [LW_LEV_GATE_RIGHT] = {N_("Right gate"), {'>', 0, ']', ')'}},
    [LW_LEV_SWITCH] = {N_("Switch"), {'/', '\\', 'W', 'w'}},
    [LW_LEV_SPIKES] = {N_("Spikes"), {'^', '&', 'S', 's'}},
    [LW_LEV_GOLD] = {N_("Gold"), {'$', '~', 'T', 't'}},
    [LW_LEV_PLAYER] = {N_("Player start"), {'@'}},
    [LW_LEV_ENEMY] = {N_("Enemy start"), {'!', 0, 'E', 'e'}},
    [LW_LEV_REGEN] = {N_("Regeneration point"), {'?', 0, 'R', 'r'}},
    [LW_LEV_EXIT] = {N_("Exit"), {'0', '_', 'X', 'x'}},
};

LwLevThing lw_lev_thing(LwSymbol symbol) {
  static LwLevThing things[128];
  static gsize filled;
  if (g_once_init_enter(&filled)) {
    for (int kind = 0; kind < LW_LEV_N_KINDS; kind++)
      for (int variant = 0; variant < LW_LEV_N_VARIANTS; variant++)
        if (kinds[kind].symbols[variant])
          things[(int)kinds[kind].symbols[variant]] = (LwLevThing){kind, variant, TRUE};
    g_once_init_leave(&filled, 1);
  }
  return things[symbol < G_N_ELEMENTS(things) ? symbol : 0];
}

LwSymbol lw_lev_symbol(LwLevKind kind, LwLevVariant variant) {
  return (guchar)kinds[kind].symbols[variant];
}

const char *lw_lev_kind_name(LwLevKind kind) {
  return kinds[kind].name;
}
