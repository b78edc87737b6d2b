/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The game's own levels, and runs recorded from the game itself. */
#include "support/anemone.h"

#include "engine/games/anemone/world.h"
#include "engine/play/moves.h"
#include "formats/text/json.h"
#include "support/cli.h"

#define CASES 48
#define TOLERANCE 0.0001
#define TILE 6

static double largest_error;

static void assert_near(const LwValue *trace, LwVector found, const LwValue *list, guint first) {
  double error = fmax(fabs(found.x - lw_value_at(list, first)->number),
                      fabs(found.y - lw_value_at(list, first + 1)->number));
  if (isnan(found.x + found.y) || error > TOLERANCE)
    lw_test_fail(LW_HERE, "%s is off by %g at line %d of the traces",
                 lw_value_get(trace, "name")->string, error, list->span.line);
  largest_error = fmax(largest_error, error);
}

/* NULL if there is no corpus. */
static char *corpus_file(const char *name) {
  g_autoptr(GPtrArray) paths = lw_test_corpus("anemone", name);
  if (!paths)
    return NULL;
  g_assert_cmpuint(paths->len, ==, 1);
  return g_strdup(paths->pdata[0]);
}

static void for_each_trace(void (*test)(const char *pack, const LwValue *trace)) {
  g_autofree char *path = corpus_file("traces.json");
  if (!path)
    return;
  g_autofree char *pack = corpus_file("levels.json");
  g_autoptr(GString) text = lw_test_read(path);
  g_autoptr(LwValue) traces = lw_json_parse(text->str, NULL);
  const LwValue *cases = lw_value_get(traces, "cases");
  g_assert_cmpuint(lw_value_count(cases), ==, CASES);
  largest_error = 0;
  for (guint i = 0; i < CASES; i++)
    test(pack, lw_value_at(cases, i));
  g_test_message("The largest error is %g", largest_error);
}

static void compare_end(const LwValue *trace, const LwSeaWorld *world, const LwSeaState *state) {
  g_assert_cmpstr(lw_outcome_name(state->outcome), ==, lw_value_get(trace, "outcome")->string);
  g_assert_cmpint(state->tick, ==, (int)lw_value_get(trace, "step")->number);
  for (guint i = 0; i < LW_SEA_N_POINTS; i++)
    assert_near(trace, state->points[i].p, lw_value_at(lw_value_get(trace, "end_points"), i), 0);
  const LwValue *fish = lw_value_get(trace, "end_fish");
  if (!fish)
    return;
  g_assert_cmpuint(world->patrols.count, ==, lw_value_count(fish));
  for (guint i = 0; i < world->patrols.count; i++)
    assert_near(trace, state->fish[i].body.p,
                lw_value_get(fish, lw_symbol_text(lw_sea_patrol(world, i)->symbol).text), 0);
}

static void play_in_the_engine(const char *pack, const LwValue *trace) {
  g_autoptr(LwSource) source = lw_test_load(pack);
  int index = lw_source_find_level(source, lw_value_get(trace, "level")->string, NULL);
  g_assert_cmpint(index, >=, 0);
  g_autoptr(LwValue) rules = lw_kind_plain_rules(&lw_anemone_file_kind);
  g_autoptr(LwSeaWorld) world =
      lw_sea_world_new(lw_source_level(source, index), &(LwSetup){.rules = rules}, NULL);
  g_autofree LwSeaState *state = g_malloc0(lw_sea_state_size(world));
  lw_sea_start(world, state);

  g_autoptr(GByteArray) inputs =
      lw_moves_parse(&lw_anemone_file_kind, lw_value_get(trace, "moves")->string, NULL);
  const LwValue *samples = lw_value_get(trace, "root");
  guint compared = 0;
  for (guint i = 0; i < inputs->len && state->outcome == LW_OUTCOME_PLAYING; i++) {
    lw_anemone_file_kind.rules->mechanics->step(world, state, inputs->data[i]);
    const LwValue *sample = lw_value_at(samples, compared);
    if (sample && lw_value_at(sample, 0)->number == state->tick) {
      assert_near(trace, state->points[LW_SEA_ROOT].p, sample, 1);
      compared++;
    }
  }
  g_assert_cmpuint(compared, ==, lw_value_count(samples));
  compare_end(trace, world, state);
}

LW_TEST(the_engine_follows_every_trace) {
  for_each_trace(play_in_the_engine);
}

static double number_in(const cJSON *json, const char *key) {
  return cJSON_GetNumberValue(cJSON_GetObjectItem(json, key));
}

static void play_on_the_command_line(const char *pack, const LwValue *trace) {
  g_autofree char *quoted = g_shell_quote(pack);
  g_autoptr(LwTestOutput) output =
      lw_test_cli("play %s --level %s --moves '%s' --rule calm=true --json", quoted,
                  lw_value_get(trace, "level")->string, lw_value_get(trace, "moves")->string);
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  g_assert_cmpstr(cJSON_GetStringValue(cJSON_GetObjectItem(json, "outcome")), ==,
                  lw_value_get(trace, "outcome")->string);
  g_assert_cmpfloat(number_in(json, "ticks"), ==, lw_value_get(trace, "step")->number);
  assert_near(trace, (LwVector){number_in(json, "x"), number_in(json, "y")},
              lw_value_get(trace, "end"), 0);
}

LW_TEST(the_command_line_ends_every_trace_as_the_game_does) {
  for_each_trace(play_on_the_command_line);
}

static guint64 look_of(const LwLevel *level, LwView view) {
  g_autoptr(LwPainter) painter = lw_test_painter(&lw_anemone_file_kind);
  g_autoptr(cairo_surface_t) picture =
      lw_render_level(painter, &lw_anemone_file_kind, level, &view, TILE);
  return lw_test_hash_pixels(picture, (LwRect){0, 0, level->width * TILE, level->height * TILE});
}

LW_TEST(every_file_saves_byte_for_byte_and_renders) {
  g_autoptr(GPtrArray) paths = lw_test_corpus("anemone", ".json");
  if (!paths)
    return;
  g_assert_cmpuint(paths->len, >=, 5);
  for (guint i = 0; i < paths->len; i++) {
    if (g_str_has_suffix(paths->pdata[i], "traces.json"))
      continue;
    g_autoptr(LwSource) source = lw_test_load(paths->pdata[i]);
    g_autoptr(GString) original = lw_test_read(paths->pdata[i]);
    g_assert_true(lw_source_save(source, "copy.json", NULL));
    lw_assert_file_bytes("copy.json", original->str, original->len);
    for (guint j = 0; j < source->levels->len; j++) {
      const LwLevel *level = lw_source_level(source, j);
      guint64 bare = look_of(level, (LwView){.hidden_layers = G_MAXUINT});
      g_assert_cmpuint(look_of(level, (LwView){0}), !=, bare);
      g_assert_cmpuint(look_of(level, (LwView){.as_player = TRUE}), !=, bare);
    }
  }
}

LW_TEST(the_shipped_pack_has_no_error) {
  g_autofree char *path = corpus_file("levels.json");
  if (!path)
    return;
  g_autoptr(LwSource) source = lw_test_load(path);
  g_assert_cmpuint(source->levels->len, ==, 14);
  for (guint i = 0; i < source->levels->len; i++) {
    g_autoptr(GPtrArray) problems =
        lw_kind_check(&lw_anemone_file_kind, lw_source_level(source, i));
    g_assert_cmpuint(lw_problems_count(problems, LW_SEVERITY_ERROR), ==, 0);
  }
}
