/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A set for the levels of games whose files cannot name one. */
#include <glib/gstdio.h>

#include "engine/catalogue/catalogue.h"
#include "engine/render/artwork-change.h"
#include "engine/render/cairo-drawing.h"
#include "engine/render/sheets/sprite-sheet.h"
#include "support/cli.h"

#define VIOLET 0xff8000ffU

/* A set in which every picture is violet. */
static void paint_set(const LwFormat *format, const char *folder) {
  g_autoptr(cairo_surface_t) image = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, 1, 1);
  *(guint32 *)cairo_image_surface_get_data(image) = VIOLET;
  g_autoptr(GBytes) bytes = lw_bitmap_encode(image);
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open(lw_kind_for_format(format)->game, NULL, NULL);
  g_mkdir_with_parents(folder, 0700);
  for (guint i = 0; i < set->n_pictures; i++) {
    g_autofree char *path = g_strdup_printf("%s/%s.bmp", folder, set->pictures[i].name);
    lw_test_write_bytes(path, g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  }
}

/* Water is shaded by its depth. */
static gboolean is_nearly_violet(guint32 pixel) {
  return ABS((int)(pixel >> 16 & 0xff) - 0x80) < 8 && (pixel >> 8 & 0xff) == 0 &&
         (pixel & 0xff) > 0xf0;
}

static gboolean is_drawn_violet(const char *folder, const char *name) {
  g_autoptr(LwTestOutput) output = lw_test_cli("render %s/%s -o a.png --tile 4", folder, name);
  g_assert_cmpint(output->status, ==, 0);
  g_autoptr(LwSpriteSheet) picture = lw_sprite_sheet_read("a.png", NULL);
  for (int i = 0; i < picture->width * picture->height; i++)
    if (is_nearly_violet(lw_sprite_sheet_row(picture, 0)[i]))
      return TRUE;
  return FALSE;
}

static void run_on(const char *command, const char *name, const char *rest) {
  g_autoptr(LwTestOutput) output = lw_test_cli("%s game/%s %s", command, name, rest);
  if (output->status != 0)
    lw_test_fail(LW_HERE, "%s %s: %s%s", command, name, output->out, output->err);
}

static void check_choice(const char *format_name) {
  const LwFormat *format = lw_format_called(format_name);
  g_autofree char *name = g_strconcat("a", format->extension, NULL);
  g_autofree char *path = g_build_filename("game", name, NULL);
  g_autofree char *text = format->create();
  paint_set(format, "game/paint");
  lw_test_write(path, text);

  run_on("edit", name, "--option artwork=paint");
  lw_assert_file(path, text);
  g_assert_true(is_drawn_violet("game", name));
  run_on("pack", name, "-o a.zip --force");
  lw_assert_cli("install a.zip there", 0, "");
  g_assert_true(is_drawn_violet("there/game", name));

  run_on("edit", name, "--option artwork=gone");
  g_autoptr(LwTestOutput) checked = lw_test_cli("check %s", path);
  lw_assert_contains(checked->out, "no artwork folder “gone”");
  run_on("edit", name, "--unset artwork");
  g_assert_false(is_drawn_violet("game", name));
  g_assert_false(g_file_test("game/a.design", G_FILE_TEST_EXISTS));
}

LW_TEST(a_cave_chooses_a_set) {
  check_choice("bdcff");
}

LW_TEST(a_json_level_chooses_a_set) {
  check_choice("anemone");
}

LW_TEST(a_template_chooses_a_set) {
  check_choice("hworld");
}

LW_TEST(a_choice_stays_with_its_level_and_a_bundle_has_no_notes) {
  g_autofree char *text = lw_format_called("bdcff")->create();
  paint_set(lw_format_called("bdcff"), "game/paint");
  lw_test_write("game/a.bd", text);
  run_on("edit", "a.bd", "--option artwork=paint --note 1,1=secret");
  run_on("edit", "a.bd", "--add-level");
  run_on("edit", "a.bd", "--level 1 --move-to 2");
  g_assert_false(is_drawn_violet("game", "a.bd --level 1"));
  g_assert_true(is_drawn_violet("game", "a.bd --level 2 --rule difficulty=3"));

  run_on("pack", "a.bd", "-o a.zip --force");
  lw_assert_cli("install a.zip there", 0, "");
  g_autoptr(GString) design = lw_test_read("there/game/a.design");
  g_assert_null(strstr(design->str, "secret"));
}
