/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/catalogue/catalogue.h"
#include "engine/play/editing.h"
#include "engine/play/session.h"
#include "engine/project/level-file.h"
#include "fuzz/fuzz.h"

#define TICKS 24
/* Larger levels are only read, checked and saved: playing them would take all of the time. */
#define MAX_CELLS (100 * 100)

static void assert_problems(const GPtrArray *problems) {
  for (guint i = 0; i < problems->len; i++)
    lw_fuzz_assert_text(((const LwProblem *)problems->pdata[i])->message);
}

static gboolean is_small(const LwLevel *level) {
  double width = lw_value_number(lw_value_get(level->properties, "width"), 0);
  double height = lw_value_number(lw_value_get(level->properties, "height"), 0);
  return MAX(width, level->width) * MAX(height, level->height) <= MAX_CELLS;
}

/* Rewinding and playing the same inputs again must end in the same state. */
static void play(const LwFileKind *kind, const LwLevel *level, GRand *random) {
  int n_moves = 0;
  while (kind->rules && kind->rules->moves[n_moves].token)
    n_moves++;
  if (n_moves == 0)
    return;
  g_autoptr(GError) error = NULL;
  g_autoptr(LwSession) session = lw_session_new(kind, level, &(LwSetup){.seed = 1}, &error);
  if (!lw_fuzz_succeeded(session, error))
    return;
  LwInput inputs[TICKS];
  for (int tick = 0; tick < TICKS; tick++)
    inputs[tick] = g_rand_int_range(random, 0, n_moves);
  lw_session_play(session, inputs, TICKS);
  guint64 hash = lw_session_hash(session);
  g_free(lw_session_read_log(session));
  lw_session_rewind(session, 0);
  lw_session_play(session, inputs, TICKS);
  g_assert_cmpuint(lw_session_hash(session), ==, hash);
}

static void describe(const LwFileKind *kind, const LwLevel *level) {
  lw_fuzz_assert_text(level->id);
  g_autofree char *summary = kind->summarise ? kind->summarise(level) : NULL;
  if (summary)
    lw_fuzz_assert_text(summary);
  if (kind->editing)
    lw_objects_free(lw_kind_objects(kind, level));
  g_array_unref(lw_kind_recordings(kind, level));
}

static GPtrArray *try_level(const LwSource *source, guint index, const char *path, GRand *random) {
  const LwFileKind *kind = lw_kind_for_format(source->format);
  g_autoptr(LwSnapshot) disk = lw_snapshot_new();
  g_autoptr(LwLevel) level = lw_kind_link(kind, lw_source_level(source, index), path, disk);
  GPtrArray *problems = lw_kind_check(kind, level);
  describe(kind, level);
  if (is_small(level))
    play(kind, level, random);
  return problems;
}

static GPtrArray *try_adventure(const LwSource *source, const char *path) {
  g_autoptr(LwSnapshot) disk = lw_snapshot_new();
  g_autoptr(LwAdventure) adventure = lw_adventure_new(source, path, disk);
  int extra_lives = 0;
  lw_adventure_count_points(adventure, &extra_lives);
  return lw_adventure_check(adventure);
}

void lw_fuzz_exercise(LwSource *source, const char *path, guint32 choice) {
  g_autoptr(GRand) random = g_rand_new_with_seed(choice);
  guint index = g_rand_int_range(random, 0, (int)source->levels->len);
  if (source->format->difficulties > 0)
    lw_source_set_difficulty(source, g_rand_int_range(random, 0, source->format->difficulties) + 1);
  g_autoptr(GPtrArray) problems =
      source->format->lists ? try_adventure(source, path) : try_level(source, index, path, random);
  assert_problems(problems);
  if (is_small(lw_source_level(source, index)))
    lw_fuzz_edit(source, index, problems, random);
}

void lw_fuzz_level_file(const char *name, const GString *input) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwSource) source = lw_catalogue_read(input->str, (gssize)input->len, name, &error);
  if (!lw_fuzz_succeeded(source, error))
    return;
  g_autoptr(GBytes) saved = lw_source_encode(source, &error);
  g_assert_no_error(error);
  g_assert_cmpmem(g_bytes_get_data(saved, NULL), g_bytes_get_size(saved), input->str, input->len);
  lw_fuzz_exercise(source, lw_fuzz_path(name), g_string_hash(input));
}
