/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>

#include "engine/publish/exchange/foreign-levels.h"
#include "engine/render/bitmap.h"
#include "engine/render/painter.h"

#include "engine/catalogue/catalogue.h"
#include "formats/lode-runner/scavenger.h"
#include "fuzz/fuzz.h"

static void write_text(const char *name, const char *text) {
  g_autoptr(GString) bytes = g_string_new(text);
  lw_fuzz_write(name, bytes);
}

static void fuzz_lev(const GString *input) {
  lw_fuzz_level_file("input.lev", input);
}

static void fuzz_gam(const GString *input) {
  if (!g_file_test(lw_fuzz_path("levels/one.lev"), G_FILE_TEST_EXISTS)) {
    g_autoptr(LwSource) level = lw_source_create(lw_format_for_name("one.lev"));
    lw_fuzz_write("levels/one.lev", level->text);
    write_text("broken.lev", "");
  }
  lw_fuzz_level_file("input.gam", input);
}

static void fuzz_anemone(const GString *input) {
  lw_fuzz_level_file("input.json", input);
}

static void fuzz_maps(const GString *input) {
  lw_fuzz_level_file("input.maps", input);
}

static void fuzz_bdcff(const GString *input) {
  lw_fuzz_level_file("input.bd", input);
}

static void fuzz_dungen(const GString *input) {
  lw_fuzz_level_file("input.txt", input);
}

/* The input is a template, the sections or the layout of a module, which is then played. */
static void fuzz_hworld(const GString *input) {
  static const char room[] = "type = file\nfile = ./data/input.lvl\nwidth = 12\nheight = 8\n"
                             "monsters = 1\nmonster[0].type = rat\nmonster[0].chance = 200\n"
                             "items = 1\nitem[0].type = apple\nitem[0].chance = 200\n"
                             "exits = 1\nexit[0].level = ./data/input.props\n";
  g_autoptr(LwSource) source = lw_catalogue_read(input->str, (gssize)input->len, ".lvl", NULL);
  g_autofree char *name =
      g_strconcat("module/data/input", source ? source->format->extension : ".props", NULL);
  lw_fuzz_write(name, input);
  write_text("module/data/room.props", room);
  lw_fuzz_level_file(name, input);
  if (!g_str_has_suffix(name, ".props")) {
    g_autoptr(LwSource) template = lw_catalogue_read(room, -1, ".props", NULL);
    lw_fuzz_exercise(template, lw_fuzz_path("module/data/room.props"), g_string_hash(input));
  }
  g_unlink(lw_fuzz_path(name));
}

static void fuzz_tiled(const GString *input) {
  const char *path = lw_fuzz_write(input->str[0] == '{' ? "input.tmj" : "input.tmx", input);
  g_autoptr(GError) error = NULL;
  lw_exchange_can_import(path);
  g_autoptr(LwSource) source = lw_exchange_import(path, &error);
  if (lw_fuzz_succeeded(source, error))
    lw_fuzz_exercise(source, path, g_string_hash(input));
}

/* Levels that were imported must also be fit to export, or be refused with a reason. */
static void fuzz_import(const char *game, const char *name, const GString *input) {
  const char *path = lw_fuzz_write(name, input);
  g_autoptr(GError) error = NULL;
  lw_foreign_game_for_file(path);
  g_autoptr(LwLevelFile) file = lw_foreign_game_open(lw_foreign_game_called(game), path, &error);
  if (!lw_fuzz_succeeded(file, error))
    return;

  LwFiledLevel filed = lw_level_file_get(file, g_string_hash(input) % lw_level_file_count(file));
  LwExchangeRequest request = {.kind = file->kind,
                               .levels = &filed,
                               .n_levels = 1,
                               .output = lw_fuzz_path("."),
                               .skips_search = TRUE};
  g_autoptr(LwConversion) conversion =
      lw_conversion_new(lw_target_for_name(game), &request, &error);
  lw_fuzz_succeeded(conversion, error);

  g_autoptr(LwSource) level = lw_source_new(file->kind->format, filed.source->text->str, -1, NULL);
  lw_fuzz_exercise(level, lw_fuzz_path("input.lev"), g_string_hash(input));
}

static void fuzz_kgoldrunner(const GString *input) {
  if (!g_file_test(lw_fuzz_path("levels/pit001.grl"), G_FILE_TEST_EXISTS)) {
    g_autofree char *cells = g_strnfill(560, 'R');
    write_text("levels/pit001.grl", cells);
  }
  fuzz_import("kgoldrunner", "input.grl", input);
  fuzz_import("kgoldrunner", "games.dat", input);
  fuzz_import("kgoldrunner", "input.txt", input);
}

static void fuzz_scavenger(const GString *input) {
  fuzz_import("scavenger", "input.scl", input);

  /* Whatever can be read can be added to, and then still has its levels and runs. */
  guint runs = 0;
  g_autoptr(LwClassicSet) set = lw_scl_read(input, &runs, NULL);
  g_autoptr(GBytes) bytes = set ? lw_scl_append(input, set, &(int){0}, NULL) : NULL;
  if (!bytes)
    return;
  g_autoptr(GString) doubled =
      g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes));
  guint runs_after = 0;
  g_autoptr(LwClassicSet) after = lw_scl_read(doubled, &runs_after, NULL);
  g_assert_cmpuint(after->levels->len, ==, 2 * (guint64)set->levels->len);
  g_assert_cmpuint(runs_after, ==, runs);
}

static void fuzz_bitmap(const GString *input) {
  /* A copy of the exact size, so that reading even one byte too far shows. */
  g_autoptr(GBytes) bytes = g_bytes_new(input->str, input->len);
  g_autoptr(GError) error = NULL;
  LwBitmapInfo info = {0};
  g_autoptr(cairo_surface_t) picture = lw_bitmap_decode(bytes, &info, &error);
  if (!lw_fuzz_succeeded(picture, error))
    return;
  g_assert_cmpint(cairo_image_surface_get_width(picture), ==, info.width);
  g_assert_cmpint(cairo_image_surface_get_height(picture), ==, info.height);
  g_assert_cmpint(MAX(info.width, info.height), <=, LW_BITMAP_MAX_SIDE);
}

const LwFuzzTarget lw_fuzz_targets[] = {
    {"lev", fuzz_lev},
    {"gam", fuzz_gam},
    {"anemone", fuzz_anemone},
    {"maps", fuzz_maps},
    {"bdcff", fuzz_bdcff},
    {"dungen", fuzz_dungen},
    {"script", lw_fuzz_script},
    {"hworld", fuzz_hworld},
    {"tiled", fuzz_tiled},
    {"bitmap", fuzz_bitmap},
    {"small", lw_fuzz_small},
    {"kgoldrunner", fuzz_kgoldrunner},
    {"scavenger", fuzz_scavenger},
    {NULL, NULL},
};
