/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PyRunner's symbols in a designer's words. */
#include <glib/gi18n.h>

#include "engine/games/pyrunner/pyrunner.h"
#include "engine/games/pyrunner/world/world.h"
#include "engine/play/editing.h"

static const struct {
  int layer;
  const char *false_name;
  const char *help;
} kinds[LW_LEV_N_KINDS] = {
    [LW_LEV_BRICK] = {LW_PY_LAYER_TERRAIN, N_("False diggable floor"),
                      N_("Solid, until the runner digs a hole in it")},
    [LW_LEV_STONE] = {LW_PY_LAYER_TERRAIN, N_("False permanent floor"),
                      N_("Solid, and cannot be dug")},
    [LW_LEV_LADDER] = {LW_PY_LAYER_TERRAIN, N_("False ladder"), N_("The only way up")},
    [LW_LEV_BAR] = {LW_PY_LAYER_TERRAIN, N_("False bar"),
                    N_("Crossed hand over hand; down lets go")},
    [LW_LEV_POLE] = {LW_PY_LAYER_TERRAIN, N_("False pole"),
                     N_("Slides the runner down; he can step off on the way")},
    [LW_LEV_GATE_LEFT] = {LW_PY_LAYER_TERRAIN, NULL, N_("Can be passed only towards the left")},
    [LW_LEV_GATE_RIGHT] = {LW_PY_LAYER_TERRAIN, NULL, N_("Can be passed only towards the right")},
    [LW_LEV_SWITCH] = {LW_PY_LAYER_TERRAIN, N_("False switch"),
                       N_("Turns every gate round when the runner enters it")},
    [LW_LEV_SPIKES] = {LW_PY_LAYER_HAZARDS, N_("False spikes"), N_("Kill whoever enters them")},
    [LW_LEV_GOLD] = {LW_PY_LAYER_ENTITIES, N_("False gold"),
                     N_("Collecting all of it ends a stage; after the last it is a bonus")},
    [LW_LEV_PLAYER] = {LW_PY_LAYER_ENTITIES, NULL,
                       N_("Where the runner begins; a level has exactly one")},
    [LW_LEV_ENEMY] = {LW_PY_LAYER_ENTITIES, NULL,
                      N_("Chases the runner, and needs a regeneration point")},
    [LW_LEV_REGEN] = {LW_PY_LAYER_ENTITIES, NULL,
                      N_("Where dead enemies return; the player cannot see it")},
    [LW_LEV_EXIT] = {LW_PY_LAYER_ENTITIES, N_("False exit"),
                     N_("Wins the level once every stage is finished")},
};

static LwObject *make_object(LwLevKind kind, LwLevVariant variant) {
  LwObject *object = lw_object_new();
  object->symbol = lw_lev_symbol(kind, variant);
  object->layer = kinds[kind].layer;
  object->variant = variant;
  object->unique = kind == LW_LEV_PLAYER;
  object->sprite =
      (LwSprite){lw_py_picture(kind), .badge = lw_lev_file_kind.editing->variants[variant].badge};
  object->short_name = g_strdup(_(lw_lev_kind_name(kind)));
  object->help =
      g_strdup(variant == LW_LEV_FALSE ? _("Looks real, but is empty space") : _(kinds[kind].help));
  if (variant >= LW_LEV_AFTER_1)
    object->name = g_strdup_printf(_("%s after stage %d"), object->short_name,
                                   lw_lev_appears_after(lw_lev_thing(object->symbol)));
  else
    object->name =
        g_strdup(variant == LW_LEV_FALSE ? _(kinds[kind].false_name) : object->short_name);
  return object;
}

void lw_py_objects(const LwLevel *level, LwObjects *objects) {
  for (int variant = 0; variant < LW_LEV_N_VARIANTS; variant++)
    for (int kind = LW_LEV_EMPTY + 1; kind < LW_LEV_N_KINDS; kind++)
      if (lw_lev_symbol(kind, variant))
        lw_objects_add(objects, make_object(kind, variant));
}

/* Gates only point sideways, so a quarter turn leaves them as they are. */
LwObject *lw_py_transform(const LwObjects *objects, const LwObject *object, LwTurn turn) {
  LwLevThing thing = lw_lev_thing(object->symbol);
  if (turn.xx >= 0 || !lw_py_is_gate(thing.kind))
    return lw_object_ref(object);
  return lw_object_ref(lw_objects_find(
      objects, 0, lw_lev_symbol(LW_LEV_GATE_LEFT + LW_LEV_GATE_RIGHT - thing.kind, thing.variant)));
}

/* Adds up the gold by the number of stages after which it appears. */
static void count_gold(const LwLevel *level, int gold[LW_PY_MAX_STAGES + 1]) {
  for (int cell = 0; cell < LW_PY_CELLS; cell++) {
    LwLevThing thing = lw_py_thing_at(level, cell);
    if (thing.kind == LW_LEV_GOLD && thing.variant != LW_LEV_FALSE)
      gold[lw_lev_appears_after(thing)]++;
  }
}

int lw_py_count_points(const LwLevel *level) {
  int gold[LW_PY_MAX_STAGES + 1] = {0};
  count_gold(level, gold);
  int stages = lw_py_option(level, "numstages");
  int points = LW_PY_FINISH_POINTS + gold[stages] * LW_PY_BONUS_GOLD_POINTS;
  for (int i = 0; i < stages; i++)
    points += gold[i] * LW_PY_GOLD_POINTS;
  return points;
}

char *lw_py_summarise(const LwLevel *level) {
  int gold[LW_PY_MAX_STAGES + 1] = {0};
  count_gold(level, gold);
  int stages = lw_py_option(level, "numstages");
  int bonus = gold[stages];
  if (stages == 0)
    return g_strdup_printf(_("Bonus gold: %d"), bonus);

  GString *text = g_string_new(NULL);
  g_string_printf(text, _("Gold: %d"), gold[0]);
  for (int i = 1; i < stages; i++)
    /* Translators: this follows “Gold: 3”, and counts the gold of the next stage. */
    g_string_append_printf(text, _(", then %d"), gold[i]);
  if (bonus > 0)
    /* Translators: this follows “Gold: 3”, and counts the gold that need not be collected. */
    g_string_append_printf(text, _(", and %d as a bonus"), bonus);
  return g_string_free(text, FALSE);
}
