/* SPDX-License-Identifier: GPL-3.0-or-later */
/* `levelwright-cli render -o OUT.gif`, decoded again and compared with the game. */
#include <glib/gstdio.h>

#include "engine/catalogue/catalogue.h"
#include "engine/play/moves.h"
#include "engine/play/session.h"
#include "engine/publish/animation/camera.h"
#include "engine/publish/animation/palette.h"
#include "engine/render/gif-reader.h"
#include "support/cli.h"
#include "support/levels.h"

#define CORRIDOR "numstages 1\nexitattop false\nmap %@..$...0%\nmap %%%%%%%%%%\n"
#define PAUSES (50 + 150)

typedef struct {
  cairo_surface_t *first;
  cairo_surface_t *last;
  int frames;
  int centiseconds;
  int last_centiseconds;
  gsize bytes;
} Film;

static void clear_film(Film *film) {
  cairo_surface_destroy(film->first);
  cairo_surface_destroy(film->last);
}
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(Film, clear_film)

static Film render(const char *arguments) {
  g_autofree char *call = g_strconcat("render -o a.gif ", arguments, NULL);
  lw_assert_cli(call, 0, "");
  g_autoptr(GBytes) gif = g_string_free_to_bytes(lw_test_read("a.gif"));
  g_autoptr(LwGifReader) reader = lw_gif_reader_new(gif);

  Film film = {.bytes = g_bytes_get_size(gif)};
  for (cairo_surface_t *frame; (frame = lw_gif_reader_next(reader, &film.last_centiseconds));) {
    /* Browsers stretch anything shorter to a tenth of a second. */
    g_assert_cmpint(film.last_centiseconds, >=, 2);
    film.centiseconds += film.last_centiseconds;
    cairo_surface_destroy(film.last);
    film.last = frame;
    if (film.frames++ == 0)
      film.first = cairo_surface_reference(frame);
  }
  return film;
}

static void assert_shows(cairo_surface_t *frame, const char *level, const char *moves) {
  g_autoptr(LwSource) source = lw_test_source(level);
  const LwFileKind *kind = lw_kind_for_format(source->format);
  g_autoptr(LwSession) session =
      lw_session_new(kind, lw_test_level(source), &(LwSetup){.seed = 1}, NULL);
  g_autoptr(GByteArray) inputs = lw_moves_parse(kind, moves, NULL);
  lw_session_play(session, inputs->data, inputs->len);

  LwRect all = {0, 0, 40 * 32, 22 * 32};
  g_autoptr(LwPainter) painter = lw_test_painter(kind);
  lw_painter_begin(painter, all.width, all.height, 32, (LwPoint){0, 0});
  lw_session_draw(session, 1, lw_painter_drawing(painter));
  g_autoptr(cairo_surface_t) expected = lw_painter_finish(painter);
  g_assert_cmphex(lw_test_hash_pixels(frame, all), ==, lw_test_hash_pixels(expected, all));
}

LW_TEST(it_goes_from_the_start_to_the_last_move_in_true_colours) {
  lw_test_write("a.lev", CORRIDOR);
  g_auto(Film) film = render("a.lev --tile 32 --moves 'r4 l2'");
  assert_shows(film.first, CORRIDOR, "");
  assert_shows(film.last, CORRIDOR, "r4 l2");
}

LW_TEST(without_a_run_it_shows_a_win_that_loops_after_a_pause) {
  lw_test_write("a.lev", CORRIDOR);
  g_auto(Film) film = render("a.lev --tile 32");
  assert_shows(film.last, CORRIDOR, "r7");
  g_assert_cmpint(film.last_centiseconds, >=, 150);
  g_autoptr(GString) bytes = lw_test_read("a.gif");
  g_assert_cmpmem(bytes->str + 16, 15, "NETSCAPE2.0\3\1\0\0", 15);
}

LW_TEST(a_saved_run_comes_before_a_search) {
  lw_test_write("a.lev", CORRIDOR);
  lw_test_write("a.proof", "{\"levelwright-proof\": 2, \"proofs\": [{\"format\": \"pyrunner\", "
                           "\"level\": \"1\", \"moves\": \".13 r7\", \"seed\": 1, "
                           "\"rules\": \"real\", \"by\": \"designer\"}]}");
  g_auto(Film) film = render("a.lev");
  g_assert_cmpint(film.centiseconds, ==, PAUSES + 200);
}

LW_TEST(it_lasts_as_long_as_the_game_at_the_speed_asked_for) {
  lw_test_write("a.lev", CORRIDOR);
  g_auto(Film) usual = render("a.lev --moves 'r2 .36 l2'");
  g_auto(Film) fast = render("a.lev --moves 'r2 .36 l2' --speed 4");
  g_auto(Film) slow = render("a.lev --moves 'r2 .36 l2' --speed 0.5");
  g_assert_cmpint(usual.centiseconds, ==, PAUSES + 400);
  g_assert_cmpint(fast.centiseconds, ==, PAUSES + 100);
  g_assert_cmpint(slow.centiseconds, ==, PAUSES + 800);
  g_assert_cmpint(usual.frames, <, 20);
}

LW_TEST(a_frame_holds_only_what_has_changed) {
  lw_test_write("a.lev", CORRIDOR);
  g_auto(Film) still = render("a.lev --moves ''");
  g_auto(Film) moving = render("a.lev --moves 'r2 l2 r2 l2 r2 l2'");
  g_assert_cmpint(still.frames, ==, 1);
  g_assert_cmpuint((moving.bytes - still.bytes) / moving.frames, <, 600);
}

LW_TEST(the_view_of_a_huge_level_follows_the_player) {
  g_autofree char *dirt = g_strnfill(198, ' ');
  g_autofree char *wall = g_strnfill(202, 'W');
  g_autofree char *cave = g_strdup_printf(
      "[BDCFF]\n[game]\n[cave]\nSize=202 3\n[map]\n%s\nWP%sXW\n%s\n[/map]\n[/cave]\n[/game]\n"
      "[/BDCFF]\n",
      wall, dirt, wall);
  lw_test_write("a.bd", cave);
  g_auto(Film) film = render("a.bd --tile 8 --speed 4 --moves '.20 r150'");
  g_assert_cmpint(cairo_image_surface_get_width(film.last), ==, 40 * 8);

  /* All of the corridor is alike but the player. */
  int different = 0;
  guint64 empty = lw_test_hash_pixels(film.last, (LwRect){0, 8, 8, 8});
  for (int x = 0; x < 39 * 8; x++)
    different += lw_test_pixel(film.last, x, 12) != lw_test_pixel(film.last, x + 8, 12);
  g_assert_cmpint(different, >, 0);
  g_assert_cmphex(empty, !=, lw_test_hash_pixels(film.first, (LwRect){0, 8, 8, 8}));
}

LW_TEST(the_camera_never_loses_the_player_and_mostly_rests) {
  LwCamera camera = {.shown = 640};
  int moves = 0;
  for (int player = 0; player < 4000; player += 4) {
    int before = camera.start;
    lw_camera_follow(&camera, player, 4000);
    g_assert_true(player >= camera.start && player < camera.start + 640);
    moves += camera.start != before;
  }
  g_assert_cmpint(camera.start, ==, 4000 - 640);
  g_assert_cmpint(moves, <, 150);
}

LW_TEST(among_too_many_colours_a_flat_area_and_a_bright_speck_stay_exact) {
  guint32 pixels[3000];
  guint8 indexes[3000];
  for (guint i = 0; i < 3000; i++)
    pixels[i] = 0xff000000U | (i < 1000 ? (i / 32) << 8 | i % 32 : 0x000c0d);
  pixels[2999] = 0xffff0000U;
  LwPalette palette = lw_palette_choose(pixels, 3000, indexes);
  g_assert_cmphex(palette.colours[indexes[2000]], ==, 0x000c0d);
  g_assert_cmphex(palette.colours[indexes[2999]], ==, 0xff0000);
}

LW_TEST(every_game_with_a_solver_has_a_win_to_show) {
  static const char *const examples[] = {"gatehouse.lev", "pearl-grotto.json", "three-caves.maps"};
  for (guint i = 0; i < G_N_ELEMENTS(examples); i++) {
    g_autofree char *path = lw_test_project_path("data/examples");
    g_autoptr(LwTestOutput) output =
        lw_test_cli("render '%s/%s' -o a.gif --tile 4 --speed 16 --json", path, examples[i]);
    g_autoptr(cJSON) json = lw_test_json_line(output, 0);
    lw_assert_json(json, "outcome", "'won'");
  }
}

LW_TEST(what_cannot_be_animated_is_refused_with_the_reason) {
  lw_test_write("a.lev", CORRIDOR);
  lw_test_write("shut.lev", "numstages 1\nexitattop false\nmap %@%$0%\nmap %%%%%%\n");
  lw_assert_cli("render shut.lev -o a.gif", 2, "There is no win to show");
  lw_assert_cli("render a.lev -o a.gif --moves .900000", 2, "at most 3 minutes");
  lw_assert_cli("render a.lev -o a.gif --tile 49", 2, "from 1 to 48");
  lw_assert_cli("render a.lev -o a.gif --speed nan", 2, "from 0.25 to 16");
  lw_assert_cli("render a.lev -o a.gif --sheet", 2, "still picture");
  lw_assert_cli("render a.lev -o a.png --moves r", 2, "OUT.gif");
  g_assert_false(g_file_test("a.gif", G_FILE_TEST_EXISTS));
}

LW_TEST(it_replaces_an_animation_but_no_other_file) {
  lw_test_write("a.lev", CORRIDOR);
  lw_test_write("notes.gif", "my notes");
  lw_assert_cli("render a.lev -o notes.gif", 2, "another kind");
  lw_assert_cli("convert a.lev a.gif", 0, "");
  lw_assert_cli("render a.lev -o a.gif --speed 2", 0, "");
}
