/* SPDX-License-Identifier: GPL-3.0-or-later */
/* KGoldrunner's levels as `.lev` files: real designs, by people who never saw this program. */
#include "engine/games/pyrunner/pyrunner.h"
#include "engine/play/session.h"
#include "support/files.h"
#include "support/run.h"
#include "support/sample.h"

#define LEVELS 492
#define TICKS 2000
#define TILE 6

static void for_each_level(guint step, void (*test)(const char *path, const LwSource *source)) {
  g_autoptr(GPtrArray) paths = lw_test_corpus("pyrunner/kgoldrunner", ".lev");
  if (!paths)
    return;
  g_assert_cmpuint(paths->len, ==, LEVELS);
  for (guint i = 0; i < paths->len; i += step) {
    g_autoptr(LwSource) source = lw_test_load(paths->pdata[i]);
    test(paths->pdata[i], source);
  }
}

static void save(const char *path, const LwSource *source) {
  g_autoptr(GString) original = lw_test_read(path);
  const char *copy = strrchr(path, '/') + 1;
  g_assert_true(lw_source_save(source, copy, NULL));
  lw_assert_file_bytes(copy, original->str, original->len);
}

LW_TEST(all_load_and_save_byte_for_byte) {
  for_each_level(1, save);
}

static guint64 look_of(const LwSource *source, LwView view) {
  g_autoptr(cairo_surface_t) picture = lw_test_render(source, view, TILE);
  return lw_test_hash_pixels(picture, (LwRect){0, 0, 40 * TILE, 22 * TILE});
}

static void render(const char *path, const LwSource *source) {
  guint64 bare = look_of(source, (LwView){.hidden_layers = G_MAXUINT});
  if (look_of(source, (LwView){0}) == bare || look_of(source, (LwView){.as_player = TRUE}) == bare)
    lw_test_fail(LW_HERE, "%s is drawn empty", path);
}

LW_TEST(all_render) {
  for_each_level(THINNING, render);
}

static void play(const char *path, const LwSource *source) {
  guint32 seed = g_str_hash(strrchr(path, '/'));
  g_autoptr(GRand) random = g_rand_new_with_seed(seed);
  g_autoptr(GError) error = NULL;
  g_autoptr(LwSession) session =
      lw_session_new(&lw_lev_file_kind, lw_test_level(source), &(LwSetup){.seed = seed}, &error);
  if (!session)
    lw_test_fail(LW_HERE, "%s: %s", path, error->message);

  LwInput input = 0;
  for (int tick = 0; tick < TICKS; tick++) {
    if (lw_session_status(session)->outcome != LW_OUTCOME_PLAYING)
      lw_session_step(session, LW_INPUT_RESTART);
    int before = lw_session_status(session)->ticks;
    input = lw_test_random_input(&lw_lev_file_kind, random, input);
    lw_session_step(session, input);
    const LwStatus *status = lw_session_status(session);
    if (status->ticks != before + 1 ||
        !lw_level_contains(lw_test_level(source), (int)status->x, (int)status->y))
      lw_test_fail(LW_HERE, "%s went wrong on tick %d", path, tick);
  }
}

LW_TEST(all_survive_2000_ticks_of_random_input) {
  for_each_level(THINNING, play);
}
