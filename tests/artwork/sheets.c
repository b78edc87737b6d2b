/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>

#include "engine/catalogue/artwork-folder.h"
#include "engine/games/pyrunner/pyrunner.h"
#include "engine/render/artwork-check.h"
#include "engine/render/caption.h"
#include "engine/render/png-file.h"
#include "engine/render/sheets/sheet-export.h"
#include "engine/render/sheets/sheet-layout.h"
#include "engine/render/sheets/sheet-links.h"
#include "support/cli.h"

#define RED 0xffff0000U
#define GREEN 0xff00ff00U
#define BLUE 0xff0000ffU
#define BLACK 0xff000000U
#define WHITE 0xffffffffU

static void run(const char *command) {
  int status = 0;
  g_assert_true(g_spawn_command_line_sync(command, NULL, NULL, &status, NULL));
  g_assert_cmpint(status, ==, 0);
}

static void write_bytes(const char *path, GBytes *bytes) {
  lw_test_write_bytes(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  g_bytes_unref(bytes);
}

/* Discs with soft edges: red, green and blue in turn. The grid's key is their background. */
static void draw_sheet(const char *path, LwSlicing grid, int columns, int rows) {
  g_autoptr(cairo_surface_t) image = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, 2 * grid.margin + columns * (grid.width + grid.spacing) - grid.spacing,
      2 * grid.margin + rows * (grid.height + grid.spacing) - grid.spacing);
  g_autoptr(cairo_t) cr = cairo_create(image);
  lw_cairo_set_rgb(cr, grid.key & ~LW_PIXEL_OPAQUE);
  cairo_paint_with_alpha(cr, grid.key ? 1 : 0);

  for (int i = 0; i < columns * rows; i++) {
    LwPoint corner = {grid.margin + i % columns * (grid.width + grid.spacing),
                      grid.margin + i / columns * (grid.height + grid.spacing)};
    lw_cairo_set_rgb(cr, (guint32[]){RED, GREEN, BLUE}[i % 3] & ~LW_PIXEL_OPAQUE);
    cairo_arc(cr, corner.x + grid.width / 2.0, corner.y + grid.height / 2.0, grid.width / 2.0 - 0.7,
              0, 2 * G_PI);
    cairo_fill(cr);
  }
  write_bytes(path, lw_png_encode(image, FALSE, NULL));
}

static guint32 pixel_of(const char *path, int x, int y) {
  g_autoptr(LwSpriteSheet) image = lw_sprite_sheet_read(path, NULL);
  g_assert_nonnull(image);
  return lw_sprite_sheet_row(image, y)[x];
}
#define assert_pixel(path, x, y, expected) g_assert_cmphex(pixel_of(path, x, y), ==, expected)

/* Paints a cell of an exported sheet, and saves it as an editor does that drops a PNG's text. */
static void paint_cell(const char *path, const char *picture, guint32 colour) {
  g_autoptr(LwSpriteSheet) sheet = lw_sprite_sheet_read(path, NULL);
  g_autoptr(LwCut) cut = lw_layout_read(sheet, NULL);
  LwRect area = lw_slicing_get_cell(&cut->slicing, sheet, lw_cut_find(cut, picture)->cell).area;
  g_autoptr(cairo_t) cr = cairo_create(sheet->image);
  lw_cairo_set_rgb(cr, colour & ~LW_PIXEL_OPAQUE);
  cairo_rectangle(cr, area.x, area.y, area.width, area.height);
  cairo_fill(cr);
  write_bytes(path, lw_png_encode(sheet->image, FALSE, NULL));
}

static void paint_bitmap(const char *path, guint32 colour) {
  g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 32, 32);
  g_autoptr(cairo_t) cr = cairo_create(image);
  lw_cairo_set_rgb(cr, colour & ~LW_PIXEL_OPAQUE);
  cairo_paint(cr);
  write_bytes(path, lw_bitmap_encode(image));
}

static char *sum_folder(const char *folder) {
  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
  g_autoptr(GPtrArray) paths = lw_test_list(folder, "");
  for (guint i = 0; i < paths->len; i++) {
    g_autoptr(GString) bytes = lw_test_read(paths->pdata[i]);
    g_checksum_update(sum, (const guchar *)bytes->str, (gssize)bytes->len);
  }
  return g_strdup(g_checksum_get_string(sum));
}

LW_TEST(export_and_import_of_each_built_in_set_give_the_same_pixels) {
  for (const char *const *name =
           (const char *[]){"mines", "skyworks", "reef", "cavern", "hworld", NULL};
       *name; name++) {
    g_autoptr(LwTestOutput) exported = lw_test_cli("artwork export %s -o s.png --overwrite", *name);
    g_autoptr(LwTestOutput) imported = lw_test_cli("artwork import s.png again-%s", *name);
    g_assert_cmpint(exported->status + imported->status, ==, 0);

    g_autofree char *folder = g_strconcat("again-", *name, NULL);
    g_autoptr(LwArtworkSet) set = lw_artwork_set_open_folder(folder, NULL);
    g_autoptr(LwArtworkSet) original = lw_artwork_set_open(set->game, *name, NULL);
    g_autoptr(LwArtwork) before = lw_artwork_new_for_set(original);
    g_autoptr(LwArtwork) after = lw_artwork_new_for_set(set);
    for (guint i = 0; i < set->n_pictures; i++) {
      const char *picture = set->pictures[i].name;
      g_assert_cmpint(set->pictures[i].match, ==, LW_MATCH_NAME);
      g_assert_cmphex(lw_picture_sum(lw_artwork_get(after, picture)), ==,
                      lw_picture_sum(lw_artwork_get(before, picture)));
    }
  }
}

LW_TEST(a_sheet_is_replaced_unasked_only_by_the_same_pixels) {
  lw_assert_cli("artwork export mines -o s.png", 0, "");
  lw_assert_cli("artwork export mines -o s.png", 0, "");
  lw_assert_cli("artwork export skyworks -o s.png", 2, "exists already");
  lw_test_write("a.lev", "map @$0\n");
  lw_assert_cli("render a.lev -o s.png", 2, "exists already");
  lw_assert_cli("artwork export skyworks -o s.png --overwrite", 0, "");

  /* The window's file chooser asks only about the sheet, and not about its guide. */
  lw_test_write("s-guide.png", "mine");
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open(&lw_pyrunner_game, "mines", NULL);
  g_autoptr(LwOutputs) outputs = lw_sheet_export(set, "s.png", NULL, NULL);
  g_assert_false(lw_outputs_write(outputs, LW_CONSENT_NAMED, NULL));
  lw_assert_file("s-guide.png", "mine");
}

LW_TEST(neither_a_painted_sheet_nor_a_painted_bitmap_is_replaced_unasked) {
  lw_assert_cli("artwork new art", 0, "");
  lw_assert_cli("artwork export art -o s.png", 0, "s-guide.png");
  lw_assert_cli("artwork import s-guide.png art", 2, "This is the guide");
  paint_cell("s.png", "gold", RED);
  lw_assert_cli("artwork export art -o s.png", 2, "exists already");
  lw_assert_cli("artwork import s.png art --json", 0, "\"changed\":1,");
  paint_cell("s.png", "gold", GREEN);
  g_unlink("s-guide.png");
  lw_assert_cli("artwork import s.png art --json", 0, "\"changed\":1,");

  paint_bitmap("art/gold.bmp", BLUE);
  lw_assert_cli("artwork import s.png art", 2, "art/gold.bmp: This bitmap has been painted");
  assert_pixel("art/gold.bmp", 0, 0, BLUE);
  lw_assert_cli("artwork import s.png art --overwrite", 0, "Cut 43 pictures");
  assert_pixel("art/gold.bmp", 0, 0, GREEN);
}

static guint recut(LwClashRule rule) {
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open(&lw_pyrunner_game, NULL, "art");
  g_auto(LwRecut) result = lw_sheets_recut(set, rule, NULL);
  g_assert_no_error(result.fault);
  g_assert_true(lw_set_change_write(result.change, NULL));
  return result.clashes->len;
}

LW_TEST(a_linked_set_follows_the_cells_that_change_even_after_scaling) {
  lw_assert_cli("artwork export mines -o s.png", 0, "");
  lw_assert_cli("artwork import s.png art", 0, "");
  paint_bitmap("art/bar.bmp", BLUE);
  paint_bitmap("art/pole.bmp", BLUE);
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open(&lw_pyrunner_game, NULL, "art");
  g_autoptr(LwSetChange) scaling = lw_artwork_set_rescale(set, 16, NULL);
  g_assert_true(lw_set_change_write(scaling, NULL));

  paint_cell("s.png", "gold", RED);
  paint_cell("s.png", "pole", RED);
  g_assert_cmpuint(recut(LW_CLASH_ASK), ==, 1);
  assert_pixel("art/gold.bmp", 0, 0, RED);
  assert_pixel("art/pole.bmp", 0, 0, BLUE);
  recut(LW_CLASH_KEEP_BITMAP);
  g_assert_cmpuint(recut(LW_CLASH_ASK), ==, 0);

  paint_cell("s.png", "pole", GREEN);
  g_assert_cmpuint(recut(LW_CLASH_ASK), ==, 1);
  recut(LW_CLASH_USE_SHEET);
  assert_pixel("art/pole.bmp", 0, 0, GREEN);
  assert_pixel("art/bar.bmp", 0, 0, BLUE);
  lw_assert_cli("artwork check art", 0, "43 of 43 pictures, 16 × 16");
}

LW_TEST(an_extra_frame_goes_through_a_sheet_and_is_scaled) {
  lw_assert_cli("artwork new art", 0, "");
  paint_bitmap("art/runner-run-5.bmp", BLUE);
  lw_assert_cli("artwork new small --from art --tile 8", 0, "");
  lw_assert_cli("artwork export small -o s.png", 0, "44 pictures");
  lw_assert_cli("artwork import s.png again", 0, "44 pictures");
  assert_pixel("again/runner-run-5.bmp", 7, 7, BLUE);

  paint_bitmap("again/runner-run-5.bmp", RED);
  lw_assert_cli("artwork import s.png again", 2, "runner-run-5.bmp: This bitmap has been painted");
  lw_assert_cli("artwork import s.png again --key black --overwrite", 0, "44 pictures");
}

LW_TEST(a_long_run_lengthens_a_loop_and_is_spread_over_stages) {
  lw_assert_cli("artwork new art", 0, "");
  draw_sheet("s.png", (LwSlicing){.width = 16, .height = 16}, 10, 4);
  lw_assert_cli("artwork import s.png art --take runner-run=0-5 --take brick-dug=0-5", 0,
                "Cut 9 pictures");
  assert_pixel("art/runner-run-2.bmp", 16, 16, GREEN);
  assert_pixel("art/runner-run-6.bmp", 16, 16, BLUE);
  assert_pixel("art/brick-dug-2.bmp", 16, 16, BLUE);

  /* However many frames they are, they are not the whole set, so it keeps its size. */
  lw_assert_cli("artwork import s.png art --take enemy-run=0-39 --take enemy-hang=0-39", 0,
                "Cut 64 pictures");
  assert_pixel("art/enemy-run-32.bmp", 31, 31, 0);
}

LW_TEST(a_black_key_leaves_eyes_and_clears_the_gaps_in_a_ladder) {
  lw_assert_cli("artwork new art", 0, "");
  run("convert -size 64x32 xc:black +antialias -fill red -draw 'rectangle 4,2 27,29' "
      "-draw 'rectangle 37,0 58,31' -fill black -draw 'rectangle 16,9 17,10' "
      "-draw 'rectangle 41,2 54,29' s.png");
  lw_assert_cli("artwork import s.png art --key black --take runner-stand=0 --take ladder=1", 0,
                "");
  assert_pixel("art/runner-stand.bmp", 0, 0, 0);
  assert_pixel("art/runner-stand.bmp", 16, 9, BLACK);
  assert_pixel("art/ladder.bmp", 16, 9, 0);

  run("convert s.png -fill lime -opaque black s.png");
  lw_assert_cli("artwork import s.png art --key lime --take runner-stand=0", 0, "");
  assert_pixel("art/runner-stand.bmp", 16, 9, 0);
}

LW_TEST(the_grid_and_the_key_are_guessed) {
  const LwSlicing grids[] = {
      {.width = 16, .height = 16},
      {.width = 32, .height = 32, .key = WHITE},
      {.width = 64, .height = 64},
      {.width = 16, .height = 16, .margin = 1, .spacing = 2},
      {.width = 24, .height = 24, .spacing = 1, .key = WHITE},
      {.width = 20, .height = 20},
      {.width = 16, .height = 24},
  };
  for (const LwSlicing *grid = grids; grid < grids + G_N_ELEMENTS(grids); grid++) {
    draw_sheet("s.png", *grid, 5, 3);
    g_autoptr(LwSpriteSheet) sheet = lw_sprite_sheet_read("s.png", NULL);
    LwSlicing guess = lw_slicing_guess(sheet, 32);
    guess.key_is_guessed = FALSE;
    g_test_message("%d × %d, margin %d, spacing %d", guess.width, guess.height, guess.margin,
                   guess.spacing);
    g_assert_cmpmem(&guess, sizeof guess, grid, sizeof *grid);
  }
}

LW_TEST(soft_edges_leave_no_fringe_in_any_kind_of_file) {
  draw_sheet("s.png", (LwSlicing){.width = 16, .height = 16}, 3, 2);
  run("convert s.png -interlace GIF s.gif");
  run("convert s.png s.bmp");
  for (const char *const *path = (const char *[]){"s.png", "s.gif", "s.bmp", NULL}; *path; path++) {
    g_autoptr(LwTestOutput) output =
        lw_test_cli("artwork import %s art --take rock=1 --take miner-walk=5-2", *path);
    lw_assert_contains(output->out, "Cut 5 pictures");
    assert_pixel("art/miner-walk-2.bmp", 8, 8, GREEN);
    g_autoptr(LwSpriteSheet) rock = lw_sprite_sheet_read("art/rock.bmp", NULL);
    for (int i = 0; i < 16 * 16; i++)
      g_assert_true(lw_sprite_sheet_row(rock, 0)[i] == GREEN ||
                    lw_sprite_sheet_row(rock, 0)[i] == 0);
    g_assert_cmphex(lw_sprite_sheet_row(rock, 0)[0], ==, 0);
  }
  lw_assert_cli("artwork check art", 0, "pictures, 16 × 16");
}

LW_TEST(a_guessed_key_spares_floors_and_a_strip_in_the_folder_stays) {
  lw_assert_cli("artwork new art --tile 24", 0, "");
  draw_sheet("s.png", (LwSlicing){.width = 24, .height = 24, .key = WHITE}, 4, 1);
  lw_assert_cli("artwork import s.png art --take gold=0 --take stone=0", 0, "#ffffff was taken");
  assert_pixel("art/gold.bmp", 0, 0, 0);
  assert_pixel("art/stone.bmp", 0, 0, WHITE);
  lw_assert_cli("artwork import s.png art --take gold=0 --key ff0000", 0, "");
  assert_pixel("art/gold.bmp", 12, 12, 0);

  run("convert s.png art/bar.bmp");
  lw_assert_cli("artwork import art/bar.bmp art", 0, "Cut 1 picture");
  assert_pixel("art/bar.bmp", 36, 12, GREEN);
  lw_assert_cli("artwork check art", 0, "43 of 43 pictures, 24 × 24");
}

LW_TEST(frames_and_tags_come_from_aseprite_and_from_an_animated_gif) {
  draw_sheet("guard.png", (LwSlicing){.width = 16, .height = 16}, 3, 1);
  lw_test_write(
      "guard.json",
      "{\"frames\": {\"a\": {\"frame\": {\"x\": 32, \"y\": 0, \"w\": 16, \"h\": 16}},\n"
      "\"b\": {\"frame\": {\"x\": 22, \"y\": 6, \"w\": 4, \"h\": 4}, \"spriteSourceSize\":"
      " {\"x\": 1, \"y\": 2}, \"sourceSize\": {\"w\": 16, \"h\": 16}}}, \"meta\": {\"frameTags\":"
      " [{\"name\": \"Walk\", \"from\": 0, \"to\": 1}, {\"name\": \"gold\", \"from\": 1, \"to\": "
      "1}]}}");
  lw_assert_cli("artwork import guard.png art --from mines", 0, "");
  assert_pixel("art/enemy-run-1.bmp", 8, 8, BLUE);
  assert_pixel("art/enemy-run-4.bmp", 1, 2, GREEN);
  assert_pixel("art/gold.bmp", 5, 2, 0);
  g_autoptr(LwArtwork) usual = lw_artwork_new(&lw_pyrunner_game, NULL);
  g_autoptr(cairo_surface_t) runner = lw_picture_scale(lw_artwork_get(usual, "runner-run-1"), 16);
  g_autoptr(LwSpriteSheet) kept = lw_sprite_sheet_read("art/runner-run-1.bmp", NULL);
  g_assert_cmphex(lw_picture_sum(kept->image), ==, lw_picture_sum(runner));

  run("convert -dispose background guard.png -crop 16x16 +repage runner-hang.gif");
  lw_assert_cli("artwork import runner-hang.gif art", 0, "Cut 3 pictures");
  assert_pixel("art/runner-hang-2.bmp", 8, 8, GREEN);
  draw_sheet("guard.png", (LwSlicing){.width = 16, .height = 16}, 2, 1);
  lw_assert_cli("artwork import guard.png art", 2, "guard.json:1:18: This frame does not lie on");
}

static void write_start_of(const char *path, const char *whole) {
  g_autoptr(GString) bytes = lw_test_read(whole);
  lw_test_write_bytes(path, bytes->str, bytes->len * 2 / 3);
}

LW_TEST(a_huge_truncated_or_mis_sized_sheet_leaves_the_set_as_it_was) {
  lw_assert_cli("artwork new art", 0, "");
  lw_assert_cli("artwork export art -o s.png", 0, "");
  g_autofree char *before = sum_folder("art");
  run("convert s.png -write s.bmp -write s.gif -chop 3x0 narrow.png");
  draw_sheet("wide.png", (LwSlicing){.width = 16, .height = 16}, 513, 1);
  lw_test_write_bytes("huge.gif", LW_BYTES("GIF89a\xff\xff\xff\xff\0\0\0;"));
  write_start_of("short.png", "s.png");
  write_start_of("short.bmp", "s.bmp");
  write_start_of("short.gif", "s.gif");

  lw_assert_cli("artwork import wide.png art", 2, "8208 × 16 pixels, and the limit is 8192");
  lw_assert_cli("artwork import huge.gif art", 2, "65535 × 65535 pixels");
  lw_assert_cli("artwork import short.png art", 2, "short.png: This PNG image is cut short");
  lw_assert_cli("artwork import short.bmp art", 2, "short.bmp: This BMP image is cut short");
  lw_assert_cli("artwork import short.gif new", 2, "short.gif: This GIF image is cut short");
  lw_assert_cli("artwork import narrow.png art", 2, "its cells no longer line up");
  lw_assert_cli("artwork import s.png art --tile 33x33 --take gold=0", 2, "33 × 33 do not fill");
  lw_assert_cli("artwork import s.png art --take bar=0 --take gold=999", 2, "no cell 999");
  lw_assert_cli("artwork import s.png art --take silver=1", 2, "no picture or animation “silver”");
  g_autofree char *after = sum_folder("art");
  g_assert_cmpstr(after, ==, before);
  g_assert_false(g_file_test("new", G_FILE_TEST_EXISTS));

  lw_test_write("art/" LW_CUTS_FILE, "[Levelwright Sheets]\nversion=2\n");
  lw_assert_cli("artwork import s.png art", 2, "A newer Levelwright wrote this file");
}

LW_TEST(the_list_of_sheets_is_read_with_trailing_spaces_and_bare_carriage_returns) {
  lw_assert_cli("artwork export mines -o s.png", 0, "");
  lw_assert_cli("artwork import s.png art", 0, "");
  g_autoptr(GString) list = lw_test_read("art/" LW_CUTS_FILE);
  g_autofree char *written = g_strdup(list->str);

  g_string_replace(list, "\n", " \t\r", 0);
  lw_test_write("art/" LW_CUTS_FILE, list->str);
  lw_assert_cli("artwork import s.png art", 0, "");
  lw_assert_file("art/" LW_CUTS_FILE, written);
}

LW_TEST(a_bad_number_is_named_with_its_option) {
  draw_sheet("s.png", (LwSlicing){.width = 16, .height = 16}, 2, 1);
  lw_assert_cli("artwork new art --tile 0", 2, ": --tile takes a whole number");
  lw_assert_cli("artwork import s.png art --margin x", 2, ": --margin takes a whole number");
  lw_assert_cli("artwork import s.png art --spacing x", 2, ": --spacing takes a whole number");
}
