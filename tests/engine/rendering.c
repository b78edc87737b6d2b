/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Pictures of levels and of play. They are compared with each other, so the artwork may change. */
#include "engine/games/pyrunner/pyrunner.h"
#include "engine/play/editing.h"
#include "support/files.h"
#include "support/pyrunner.h"

#define TILE 8

static const LwView designer = {0};

/* How cell 1,0 looks with @symbol in it. Both stages have gold elsewhere. */
static guint64 look_of(char symbol, LwView view) {
  g_autofree char *drawing = g_strdup_printf(".%c.$T\n#####\n", symbol);
  g_autoptr(LwSource) source = lw_test_lev("numstages 2", drawing);
  g_autoptr(cairo_surface_t) picture = lw_test_render(source, view, TILE);
  return lw_test_hash_pixels(picture, (LwRect){TILE, 0, TILE, TILE});
}

static void assert_look_alike(const char *symbols, const char *models, LwView view) {
  for (; *symbols; symbols++, models++)
    if (look_of(*symbols, view) != look_of(*models, view))
      lw_test_fail(LW_HERE, "%c does not look like %c", *symbols, *models);
}

static guint64 look_of_play(const LwTestRun *run, double blend, LwRect cells) {
  g_autoptr(LwPainter) painter = lw_test_painter(run->kind);
  lw_painter_begin(painter, cells.width * TILE, cells.height * TILE, TILE,
                   (LwPoint){-cells.x * TILE, -cells.y * TILE});
  run->kind->rules->mechanics->draw(run->world, run->state, blend, lw_painter_drawing(painter));
  g_autoptr(cairo_surface_t) picture = lw_painter_finish(painter);
  return lw_test_hash_pixels(picture, (LwRect){0, 0, cells.width * TILE, cells.height * TILE});
}

LW_TEST(a_picture_is_40_by_22_opaque_tiles_of_any_size) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  g_autoptr(LwSource) source = lw_test_lev_random(random);
  static const double tiles[] = {0.5, 1, 4, 5, 13, 32};
  for (guint i = 0; i < 2 * G_N_ELEMENTS(tiles); i++) {
    double tile = tiles[i / 2];
    g_autoptr(cairo_surface_t) picture =
        lw_test_render(source, (LwView){.as_player = i % 2 == 1}, tile);
    int width = cairo_image_surface_get_width(picture);
    int height = cairo_image_surface_get_height(picture);
    g_assert_cmpfloat(width, ==, 40 * tile);
    g_assert_cmpfloat(height, ==, 22 * tile);
    for (int y = 0; y < height; y++)
      for (int x = 0; x < width; x++)
        g_assert_cmphex(lw_test_pixel(picture, x, y) >> 24, ==, 0xff);
  }
}

LW_TEST(the_designer_can_tell_all_symbols_apart_and_an_unknown_one_from_them) {
  const char *symbols = LW_TEST_LEV_SYMBOLS "Q";
  guint64 looks[51];
  for (int i = 0; i < 51; i++) {
    looks[i] = look_of(symbols[i], designer);
    for (int j = 0; j < i; j++)
      if (looks[i] == looks[j])
        lw_test_fail(LW_HERE, "%c looks like %c", symbols[i], symbols[j]);
  }
}

LW_TEST(to_the_player_false_objects_look_real) {
  assert_look_alike("+*\"':~\\&_", "#%=-|$/^0", (LwView){.as_player = TRUE});
  assert_look_alike("_", "0", (LwView){.as_player = TRUE, .stage = 2});
}

LW_TEST(the_player_sees_no_markers_and_nothing_before_its_stage) {
  assert_look_alike("?QLlE", ".....", (LwView){.as_player = TRUE});
  assert_look_alike("LlER$", "=.!..", (LwView){.as_player = TRUE, .stage = 1});
  assert_look_alike("Ll", "==", (LwView){.as_player = TRUE, .stage = 2});
}

LW_TEST(an_exit_shows_when_it_works) {
  g_assert_cmphex(look_of('0', (LwView){.as_player = TRUE, .stage = 1}), !=,
                  look_of('0', (LwView){.as_player = TRUE, .stage = 2}));
}

LW_TEST(layers_and_variants_can_be_hidden) {
  LwView no_terrain = {.hidden_layers = 1U << LW_PY_LAYER_TERRAIN};
  assert_look_alike("#L", "..", no_terrain);
  g_assert_cmphex(look_of('$', no_terrain), ==, look_of('$', designer));
  LwView no_false = {.hidden_variants = 1U << LW_LEV_FALSE};
  assert_look_alike("+~", "..", no_false);
  g_assert_cmphex(look_of('#', no_false), ==, look_of('#', designer));
}

LW_TEST(a_doubled_tile_is_the_same_pixels_doubled) {
  g_autoptr(LwSource) source = lw_test_lev("", "@#=$\n");
  g_autoptr(cairo_surface_t) plain = lw_test_render(source, designer, 32);
  g_autoptr(cairo_surface_t) doubled = lw_test_render(source, designer, 64);
  for (int y = 0; y < 64; y++)
    for (int x = 0; x < 4 * 64; x++)
      g_assert_cmphex(lw_test_pixel(doubled, x, y), ==, lw_test_pixel(plain, x / 2, y / 2));
}

LW_TEST(a_viewport_shows_its_part_of_the_whole_picture) {
  g_autoptr(GRand) random = g_rand_new_with_seed(2);
  g_autoptr(LwSource) source = lw_test_lev_random(random);
  g_autoptr(LwObjects) objects = lw_kind_objects(&lw_lev_file_kind, lw_test_level(source));
  for (int tile = 3; tile <= 13; tile += 10) {
    g_autoptr(cairo_surface_t) whole = lw_test_render(source, designer, tile);
    g_autoptr(LwPainter) painter = lw_test_painter(&lw_lev_file_kind);
    lw_painter_begin(painter, 50, 40, tile, (LwPoint){-31, -17});
    lw_draw_level(painter, &lw_lev_file_kind, lw_test_level(source), objects, &designer);
    g_autoptr(cairo_surface_t) part = lw_painter_finish(painter);
    g_assert_cmphex(lw_test_hash_pixels(part, (LwRect){0, 0, 50, 40}), ==,
                    lw_test_hash_pixels(whole, (LwRect){31, 17, 50, 40}));
  }
}

LW_TEST(at_a_pixel_a_cell_each_symbol_keeps_its_own_colour) {
  /* U+0123 and # have the same low byte. */
  g_autoptr(LwSource) source = lw_test_source("map ģ#Q.ģ\n");
  g_autoptr(cairo_surface_t) picture = lw_test_render(source, designer, 1);
  g_assert_cmphex(lw_test_pixel(picture, 0, 0), ==, lw_test_pixel(picture, 2, 0));
  g_assert_cmphex(lw_test_pixel(picture, 4, 0), ==, lw_test_pixel(picture, 2, 0));
  g_assert_cmphex(lw_test_pixel(picture, 1, 0), !=, lw_test_pixel(picture, 2, 0));
  g_assert_cmphex(lw_test_pixel(picture, 1, 0), !=, lw_test_pixel(picture, 3, 0));
}

LW_TEST(the_runner_glides_between_cells) {
  g_autoptr(LwTestRun) run = lw_test_py_start("", "@..\n###\n", 1);
  const LwRect left = {0, 0, 1, 1};
  const LwRect entered = {1, 0, 1, 1};
  guint64 empty = look_of_play(run, 1, entered);
  lw_test_play(run, "r");
  g_assert_cmphex(look_of_play(run, 0, entered), ==, empty);
  g_assert_cmphex(look_of_play(run, 0.5, left), !=, empty);
  g_assert_cmphex(look_of_play(run, 0.5, entered), !=, empty);
  g_assert_cmphex(look_of_play(run, 1, left), ==, empty);
}

LW_TEST(a_hole_looks_open_and_warns_before_it_closes) {
  g_autoptr(LwTestRun) run = lw_test_py_start("", "@.\n##\n", 1);
  const LwRect hole = {1, 1, 1, 1};
  guint64 floor = look_of_play(run, 1, hole);
  guint64 empty = look_of_play(run, 1, (LwRect){2, 1, 1, 1});
  lw_test_play(run, "x .40");
  g_assert_cmphex(look_of_play(run, 1, hole), ==, empty);
  lw_test_play(run, ".37");
  g_assert_cmphex(look_of_play(run, 1, hole), !=, empty);
  lw_test_play(run, ".3");
  g_assert_cmphex(look_of_play(run, 1, hole), ==, floor);
}

LW_TEST(any_moment_of_play_can_be_drawn_and_stays_as_it_was) {
  g_autoptr(LwPainter) painter = lw_test_painter(&lw_lev_file_kind);
  for (guint32 seed = 1; seed <= 8; seed++) {
    g_autoptr(GRand) random = g_rand_new_with_seed(seed);
    g_autoptr(LwSource) source = lw_test_lev_random(random);
    g_autoptr(LwTestRun) run = lw_test_run_new(source, (LwSetup){.seed = seed});
    gsize size = run->kind->rules->mechanics->state_size(run->world);
    LwInput input = 0;
    for (int tick = 0; tick < 120; tick++) {
      input = lw_test_random_input(run->kind, random, input);
      lw_test_step(run, run->status.outcome == LW_OUTCOME_PLAYING ? input : LW_INPUT_RESTART);
      g_autofree gpointer before = g_memdup2(run->state, size);
      lw_painter_begin(painter, 40 * TILE, 22 * TILE, TILE, (LwPoint){0, 0});
      run->kind->rules->mechanics->draw(run->world, run->state,
                                        g_rand_int_range(random, 0, 5) / 4.0,
                                        lw_painter_drawing(painter));
      cairo_surface_destroy(lw_painter_finish(painter));
      g_assert_cmpmem(run->state, size, before, size);
    }
  }
}

LW_TEST(every_bitmap_of_the_set_is_built_in_at_32_pixels) {
  g_autofree char *folder = lw_test_project_path("data/artwork/mines");
  g_autoptr(GPtrArray) files = lw_test_list(folder, ".bmp");
  g_autoptr(LwArtwork) artwork = lw_artwork_new(&lw_pyrunner_game, NULL);
  g_assert_cmpuint(files->len, >, 0);
  for (guint i = 0; i < files->len; i++) {
    g_autofree char *name = g_path_get_basename(files->pdata[i]);
    *strrchr(name, '.') = '\0';
    g_assert_cmpint(cairo_image_surface_get_width(lw_artwork_get(artwork, name)), ==, 32);
    g_assert_cmpint(cairo_image_surface_get_height(lw_artwork_get(artwork, name)), ==, 32);
  }
}
