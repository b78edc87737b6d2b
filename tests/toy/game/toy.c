/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "toy/game/toy.h"

#include "engine/play/editing.h"

static void add_object(LwObjects *objects, LwSymbol symbol, const char *name) {
  LwObject *object = lw_object_new();
  object->symbol = symbol;
  object->name = g_strdup(name);
  object->short_name = g_strdup(name);
  object->sprite = (LwSprite){.is_glyph = true, .character = symbol, .rgb = 0xffffff, .amount = 1};
  object->unique = symbol != LW_TOY_WALL;
  lw_objects_add(objects, object);
}

static void list_objects(const LwLevel *level, LwObjects *objects) {
  add_object(objects, LW_TOY_WALL, "Wall");
  add_object(objects, LW_TOY_WALKER, "Walker");
  add_object(objects, LW_TOY_GOAL, "Goal");
}

static void check(const LwLevel *level, GPtrArray *problems) {
  if (lw_toy_find(level, LW_TOY_GOAL) < 0)
    lw_problems_add(problems, LW_SEVERITY_ERROR, "no-goal", level->span,
                    "The corridor has no goal");
}

static const LwEditing editing = {
    .layers = {{"Corridor", 0}},
    .n_layers = 1,
    .objects = list_objects,
};

static const LwFileKind file_kind = {
    .game = &lw_toy_game,
    .format = &lw_toy_format,
    .check = check,
    .editing = &editing,
    .rules = &lw_toy_rules,
};

const LwGame lw_toy_game = {
    .title = "Toy",
    .summary = "Walk along a corridor to its goal",
    .kinds = (const LwFileKind *const[]){&file_kind, NULL},
};
