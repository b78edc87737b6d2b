/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A map of Tiled's goes back to the level that it was exported from. */
#include "engine/publish/exchange/exchange.h"
#include "engine/publish/exchange/tiled-origin.h"
#include "support/cli.h"
#include "support/levels.h"

#define POOL(name, floor) \
  "{ \"name\" :\"" name "\",\r\n\t\"layers\":{\"layout\":[\"S..E\", \"" floor "\"]} }"
#define PACK(a, b, c) "{\"a\":" a ",\r\n \"notes\": 1,  \"b\":" b ",\"c\":" c "}\r\n"
#define ONE POOL("One", "####")
#define TWO POOL("Two", "####")
#define TWO_EDITED POOL("Two", ".###")

#define CAVE(name, row)                                                     \
  "# About " name "\r\nlevel\r\nname " name "\r\nMAPSTART\r\nWWWWW\r\n" row \
  "\r\nWWWWW\r\nMAPEND\r\n\r\n"
#define MAPS(caves) "# Mine\r\n\r\n" CAVE("First", "WP XW") caves "END\r\n"

static void replace_in(const char *path, const char *old, const char *new) {
  g_autoptr(GString) text = lw_test_read(path);
  g_assert_cmpuint(g_string_replace(text, old, new, 1), ==, 1);
  lw_test_write(path, text->str);
}

/* Erases the first tile of a row of walls. */
static void erase_wall(const char *map) {
  replace_in(map, "\n1,1,", "\n0,1,");
}

static void export_and_edit(const char *pack) {
  lw_test_write("pack.json", pack);
  lw_assert_cli("convert pack.json p.tmx --level 2 --overwrite", 0, "");
  erase_wall("p.tmx");
}

LW_TEST(only_that_level_of_a_pack_changes) {
  export_and_edit(PACK(ONE, TWO, ONE));
  for (int round = 0; round < 2; round++) {
    lw_assert_cli("convert p.tmx pack.json", 0, "");
    lw_assert_file("pack.json", PACK(ONE, TWO_EDITED, ONE));
  }
}

LW_TEST(the_level_is_found_after_the_rest_of_the_pack_has_changed) {
  export_and_edit(PACK(ONE, TWO, ONE));
  lw_test_write("pack.json", "{\"renamed\":" TWO ",\"a\":" POOL("New", "####") "}");
  lw_assert_cli("convert p.tmx pack.json", 0, "");
  lw_assert_file("pack.json", "{\"renamed\":" TWO_EDITED ",\"a\":" POOL("New", "####") "}");
}

LW_TEST(a_copy_of_the_level_is_not_taken_for_it) {
  export_and_edit(PACK(TWO, TWO, TWO));
  lw_assert_cli("convert p.tmx pack.json", 0, "");
  lw_assert_file("pack.json", PACK(TWO, TWO_EDITED, TWO));

  lw_test_write("pack.json", PACK(ONE, POOL("Two", "###."), TWO));
  g_autoptr(LwTestOutput) output = lw_test_cli("convert p.tmx pack.json");
  g_assert_cmpint(output->status, ==, 2);
  lw_assert_contains(output->out, "3 × Level that the file has now");
  lw_assert_file("pack.json", PACK(ONE, POOL("Two", "###."), TWO));
}

LW_TEST(a_map_without_the_levels_id_goes_by_the_text_alone) {
  export_and_edit(PACK(ONE, TWO, ONE));
  replace_in("p.tmx", "<property name=\"levelwright:level\" value=\"b\"/>", "");
  lw_assert_cli("convert p.tmx pack.json", 0, "");
  lw_assert_file("pack.json", PACK(ONE, TWO_EDITED, ONE));

  lw_test_write("pack.json", PACK(ONE, TWO, TWO));
  lw_assert_cli("convert p.tmx pack.json", 2, "several copies");
}

LW_TEST(several_maps_go_back_in_one_call) {
  export_and_edit(PACK(ONE, TWO, ONE));
  lw_assert_cli("convert pack.json q.tmj --level c", 0, "");
  replace_in("q.tmj", "\"One\"", "\"Three\"");
  lw_assert_cli("convert p.tmx q.tmj pack.json", 0, "");
  lw_assert_file("pack.json", PACK(ONE, TWO_EDITED, POOL("Three", "####")));
}

LW_TEST(a_file_of_one_level_takes_its_map_only_while_it_is_unchanged) {
  lw_test_write("a.lev", "; mine\nmap @.\nmap ##\n");
  lw_assert_cli("convert a.lev a.tmx", 0, "");
  erase_wall("a.tmx");
  lw_test_write("b.lev", "; changed\nmap @.\nmap ##\n");
  lw_assert_cli("convert a.tmx b.lev", 2, "--overwrite");
  lw_assert_cli("convert a.tmx a.lev", 0, "");
  lw_assert_file("a.lev", "; mine\nmap @.\nmap .#\n");

  lw_test_write("two.json", TWO);
  lw_assert_cli("convert two.json two.tmx", 0, "");
  erase_wall("two.tmx");
  lw_assert_cli("convert two.tmx two.json", 0, "");
  lw_assert_file("two.json", TWO_EDITED);
}

LW_TEST(a_cave_goes_back_into_its_maps_file) {
  lw_test_write("maps", MAPS(CAVE("Second", "WPdXW")));
  lw_assert_cli("convert maps cave.tmx --level 2", 0, "");
  replace_in("cave.tmx", "\"Second\"", "\"Better\"");
  lw_test_write("maps", MAPS(CAVE("New", "WPrXW") CAVE("Second", "WPdXW")));
  lw_assert_cli("convert cave.tmx maps", 0, "");

  lw_test_write("expected", MAPS(CAVE("New", "WPrXW") CAVE("Second", "WPdXW")));
  replace_in("expected", "name Second", "name Better");
  g_autoptr(GString) expected = lw_test_read("expected");
  lw_assert_file("maps", expected->str);
}

/* Returns the text of @pack once its level 2 has been to a map, had @old replaced in its text as
 * the window's source view can do, and come back. */
static char *return_rewritten(const char *pack, const char *old, const char *new) {
  g_autofree char *call = g_strdup_printf("convert %s p.tmx --level 2 --overwrite", pack);
  lw_assert_cli(call, 0, "");
  g_autoptr(LwSource) edited = lw_exchange_import("p.tmx", NULL);
  g_autoptr(LwPatch) patch = lw_patch_new();
  lw_patch_add(patch, strstr(edited->text->str, old) - edited->text->str, strlen(old), new, -1);
  g_ptr_array_unref(lw_source_patch(edited, patch));

  guint index = 0;
  g_autoptr(LwSource) file = lw_test_load(pack);
  g_autoptr(LwSource) returned = lw_map_return(edited, file, &index, NULL);
  g_assert_nonnull(returned);
  g_assert_cmpuint(index, ==, 1);
  return g_strdup(returned->text->str);
}

LW_TEST(text_that_was_edited_in_the_window_goes_back_too) {
  lw_test_write("maps", MAPS(CAVE("Second", "WPdXW") CAVE("Third", "WPrXW")));
  g_autofree char *maps = return_rewritten("maps", "About", "All about");
  g_autoptr(GString) expected = lw_test_read("maps");
  g_string_replace(expected, "About Second", "All about Second", 1);
  g_assert_cmpstr(maps, ==, expected->str);

  lw_test_write("pack.json", PACK(ONE, TWO, ONE));
  g_autofree char *pack = return_rewritten("pack.json", "\"layout\"", "\"fog\": [], \"layout\"");
  lw_assert_contains(pack, "{\"a\":" ONE ",\r\n \"notes\": 1,  \"b\":");
  lw_assert_contains(pack, "\"fog\"");
  lw_assert_contains(pack, "\"c\":" ONE "}\r\n");
}
