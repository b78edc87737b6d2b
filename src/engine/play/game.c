/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/game.h"

#include <glib/gi18n.h>

#include "engine/games/anemone/anemone.h"
#include "engine/games/boulderdash/boulderdash.h"
#include "engine/games/dungen/dungen.h"
#include "engine/games/hworld/hworld.h"
#include "engine/games/pyrunner/pyrunner.h"
#include "formats/text/error.h"

const LwGame *const *lw_games(void) {
  static const LwGame *const games[] = {&lw_pyrunner_game, &lw_anemone_game, &lw_boulderdash_game,
                                        &lw_dungen_game,   &lw_hworld_game,  NULL};
  return games;
}

const LwGame *lw_game_for_format(const LwFormat *format) {
  for (const LwGame *const *first = lw_games(); *first; first++)
    for (const LwGame *game = *first; game; game = game->sibling)
      if (game->format == (format->lists ? format->lists : format))
        return game;
  g_assert_not_reached();
}

gboolean lw_game_check_generates(const LwGame *game, GError **error) {
  return game->generate ||
         lw_fail(error, LW_ERROR_INVALID, _("%s levels are drawn, not generated"), _(game->title));
}

LwLevel *lw_game_link(const LwGame *game, const LwLevel *level, const char *path,
                      LwUnsavedLookup lookup, gpointer data) {
  return game->link ? game->link(level, path, lookup, data) : lw_level_ref(level);
}

LwObjects *lw_game_objects(const LwGame *game, const LwLevel *level) {
  LwObjects *objects = lw_objects_new();
  if (game->objects)
    game->objects(level, objects);
  return objects;
}

GPtrArray *lw_game_check(const LwGame *game, const LwLevel *level) {
  GPtrArray *problems = lw_problems_new();
  if (level->refusal)
    lw_problems_add(problems, LW_SEVERITY_WARNING, "unsupported", lw_error_place(level->refusal),
                    "%s", level->refusal->message);
  else
    game->check(level, problems);
  lw_problems_drop_silenced(problems, level);
  lw_problems_sort(problems);
  return problems;
}

int lw_game_first_layer(const LwGame *game, int grid) {
  int layer = 0;
  while (game->layers[layer].grid != grid)
    layer++;
  return layer;
}

int lw_game_count_stages(const LwGame *game, const LwLevel *level) {
  return game->count_stages ? game->count_stages(level) : 0;
}

static void clear_recording(gpointer data) {
  LwRecording *recording = data;
  g_free(recording->title);
  g_byte_array_unref(recording->inputs);
}

GArray *lw_recordings_new(void) {
  GArray *recordings = g_array_new(FALSE, FALSE, sizeof(LwRecording));
  g_array_set_clear_func(recordings, clear_recording);
  return recordings;
}

GArray *lw_game_recordings(const LwGame *game, const LwLevel *level) {
  return game->recordings ? game->recordings(level) : lw_recordings_new();
}

LwValue *lw_game_plain_rules(const LwGame *game) {
  LwValue *rules = lw_value_new(LW_VALUE_RECORD);
  const LwProperty *rule =
      game->plain_rule ? lw_property_find(game->rules, game->plain_rule) : NULL;
  if (rule)
    lw_value_add(
        rules, rule->key,
        lw_property_parse(rule, g_str_equal(rule->fallback, "true") ? "false" : "true", NULL));
  return rules;
}

gboolean lw_game_rules_are_plain(const LwGame *game, const LwValue *rules) {
  g_autoptr(LwValue) plain = lw_game_plain_rules(game);
  const LwValue *wanted = lw_value_at(plain, 0);
  return !wanted || lw_value_number(lw_value_get(rules, wanted->key), -1) == wanted->number;
}

const char *lw_outcome_name(LwOutcome outcome) {
  static const char *const names[] = {"playing", "won", "died"};
  return names[outcome];
}
