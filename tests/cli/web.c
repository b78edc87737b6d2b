/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Exporting a web page. The suite `web` plays such pages. */
#include "engine/publish/bundle/archive.h"
#include "engine/publish/web/parts.h"
#include "support/cli.h"

#define ROWS "exitattop false\nmap @.$0\nmap ####\n"
#define HOSTILE "</script><b>\\\"&amp;<!--{{data}}"

static gboolean skip_without_modules(void) {
  if (!lw_web_has_modules())
    g_test_skip("The option “web” is off");
  return !lw_web_has_modules();
}

static cJSON *read_data(const char *path) {
  g_autoptr(GString) page = lw_test_read(path);
  const char *start = strchr(strstr(page->str, "type=\"application/json\""), '>') + 1;
  cJSON *json = cJSON_ParseWithLength(start, strcspn(start, "<"));
  g_assert_nonnull(json);
  return json;
}

static const char *text_at(const cJSON *json, const char *key) {
  return cJSON_GetStringValue(cJSON_GetObjectItem(json, key));
}

static char *unpack_payload(const cJSON *json, gsize *size) {
  guchar *packed = g_base64_decode(text_at(json, "payload"), size);
  g_autoptr(GInputStream) memory =
      g_memory_input_stream_new_from_data(packed, (gssize)*size, g_free);
  g_autoptr(GZlibDecompressor) zlib = g_zlib_decompressor_new(G_ZLIB_COMPRESSOR_FORMAT_ZLIB);
  g_autoptr(GInputStream) stream = g_converter_input_stream_new(memory, G_CONVERTER(zlib));

  gsize room = 1 << 20;
  char *bytes = g_malloc0(room + 1);
  g_assert_true(g_input_stream_read_all(stream, bytes, room, size, NULL, NULL));
  g_assert_cmpuint(*size, <, room);
  for (gsize i = 0; i < *size; i++)
    if (bytes[i] == '\0')
      bytes[i] = ' ';
  return bytes;
}

LW_TEST(titles_and_names_stay_text) {
  if (skip_without_modules())
    return;
  lw_test_write("a.lev", "meta " HOSTILE "\n" ROWS);
  lw_assert_cli("convert a.lev a.html --author '" HOSTILE "\xff' --json", 0, "\"format\":\"web\"");

  g_autoptr(GString) page = lw_test_read("a.html");
  g_assert_true(g_utf8_validate(page->str, page->len, NULL));
  g_assert_null(strstr(page->str, "</script><b>"));
  g_assert_null(strstr(page->str, "<!--{{"));
  lw_assert_contains(page->str, "<title>&lt;/script&gt;&lt;b&gt;\\&quot;&amp;amp;&lt;!--{{data}}<");
  lw_assert_contains(page->str, "Content-Security-Policy\" content=\"default-src 'none'");

  g_autoptr(cJSON) json = read_data("a.html");
  g_assert_cmpstr(text_at(json, "title"), ==, HOSTILE);
  g_assert_cmpstr(text_at(json, "author"), ==, HOSTILE "\uFFFD");
}

LW_TEST(secrets_stay_secret) {
  if (skip_without_modules())
    return;
  lw_test_write("a.lev", "# The butler did it.\nhint Go right.\n" ROWS);
  lw_assert_cli("solve a.lev --save-proof", 0, "winnable");
  g_autofree char *folder = g_get_current_dir();
  g_autofree char *listing = g_strconcat(folder, "/a.lev\n", NULL);
  lw_test_write("all.gam", listing);
  lw_assert_cli("convert all.gam a.html", 0, "");

  g_autoptr(GString) page = lw_test_read("a.html");
  g_autoptr(cJSON) json = read_data("a.html");
  gsize size = 0;
  g_autofree char *payload = unpack_payload(json, &size);
  lw_assert_contains(payload, "Go right.");
  g_assert_null(strstr(payload, "butler"));
  g_assert_null(strstr(page->str, "butler"));
  g_assert_null(strstr(page->str, folder));
  lw_assert_json(json, "levels[0].win", NULL);

  lw_assert_cli("convert all.gam a.html --wins", 0, "");
  g_autoptr(cJSON) with_wins = read_data("a.html");
  lw_assert_json(with_wins, "levels[0].win", "{'seed':1,'rules':{'enemies':true},'moves':'r3'}");

  lw_test_write("a.lev", "exitattop false\nmap @..$0\nmap #####\n");
  lw_assert_cli("convert all.gam a.html --wins", 0, "1 × Saved run that no longer wins");

  lw_test_write("b.lev", "exitattop false\nmap @$0\nmap ###\n");
  lw_assert_cli("convert b.lev b.html --wins", 0,
                "1 × Run to watch, for a level that has no saved run");
}

LW_TEST(the_same_input_gives_the_same_bytes) {
  if (skip_without_modules())
    return;
  static const char *const names[] = {"ascent.gam", "tide-pools.json", "three-caves.maps"};
  g_autofree char *examples = lw_test_project_path("data/examples");

  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    for (int copy = 1; copy <= 2; copy++) {
      g_autoptr(LwTestOutput) output =
          lw_test_cli("convert '%s/%s' %d.html", examples, names[i], copy);
      g_assert_cmpstr(output->out, ==, "");
      g_assert_cmpint(output->status, ==, 0);
    }
    g_autoptr(GString) first = lw_test_read("1.html");
    lw_assert_file_bytes("2.html", first->str, first->len);
    g_assert_cmpuint(first->len, <, 300000);
  }
}

LW_TEST(levels_that_cannot_be_played_are_listed) {
  if (skip_without_modules())
    return;
  lw_test_write("a.lev", "artwork nowhere\n" ROWS);
  lw_test_write("empty.lev", "map ..$0\n");
  lw_test_write("tide-pools.gam", "a.lev\nmissing.lev\nempty.lev\na.lev\n");
  g_autoptr(LwTestOutput) output = lw_test_cli("convert tide-pools.gam a.html");
  g_assert_cmpint(output->status, ==, 0);
  lw_assert_contains(output->out, "Level “missing.lev”: ");
  lw_assert_contains(output->out, "it has no player start");
  lw_assert_contains(output->out, "Artwork “nowhere”, which cannot be found");

  g_autoptr(cJSON) json = read_data("a.html");
  g_assert_cmpstr(text_at(json, "title"), ==, "Tide pools");
  g_assert_cmpint(cJSON_GetArraySize(cJSON_GetObjectItem(json, "levels")), ==, 2);

  lw_assert_cli("convert empty.lev b.html", 2, "it has no player start");
  lw_assert_cli("convert tide-pools.gam b.html --level 2", 2, "“missing.lev” cannot be read");
  g_assert_false(g_file_test("b.html", G_FILE_TEST_EXISTS));
}

LW_TEST(a_level_is_picked_and_the_id_outlasts_an_edit) {
  if (skip_without_modules())
    return;
  lw_test_write("a.lev", ROWS);
  lw_test_write("b.lev", "meta Second\n" ROWS);
  lw_test_write("all.gam", "a.lev\nb.lev\n");
  lw_assert_cli("convert all.gam page --to web --level 2 --title Mine --rule enemies=false", 0, "");
  g_autoptr(cJSON) before = read_data("page");
  lw_assert_json(before, "switches[0]",
                 "{'key':'enemies','title':'Enemies','value':true,'chosen':false}");
  lw_assert_json(before, "title", "'Mine'");
  lw_assert_json(before, "levels[0].title", "'Second'");
  lw_assert_json(before, "levels[1]", NULL);

  lw_test_write("b.lev", "meta Other\n" ROWS);
  lw_assert_cli("convert all.gam page --to web --level 2 --title Mine", 0, "");
  g_autoptr(cJSON) after = read_data("page");
  g_assert_cmpstr(text_at(after, "id"), ==, text_at(before, "id"));
  g_assert_cmpstr(text_at(cJSON_GetObjectItem(after, "levels")->child, "sum"), !=,
                  text_at(cJSON_GetObjectItem(before, "levels")->child, "sum"));
}

LW_TEST(only_a_page_of_ours_is_replaced) {
  if (skip_without_modules())
    return;
  lw_test_write("a.lev", ROWS);
  lw_test_write("index.html", "<!doctype html>\n<html><title>My site</title></html>\n");
  lw_assert_cli("convert a.lev index.html", 2, "another kind");
  lw_assert_cli("convert a.lev index.html --overwrite", 0, "");
  lw_assert_cli("convert a.lev index.html --title Again", 0, "");

  lw_assert_cli("pack a.lev -o bundle.zip", 0, "");
  lw_assert_cli("convert a.lev bundle.zip --zip", 2, "another kind");
}

LW_TEST(the_zip_holds_the_page_as_its_index) {
  if (skip_without_modules())
    return;
  lw_test_write("a.lev", ROWS);
  lw_assert_cli("convert a.lev a.html", 0, "");
  lw_assert_cli("convert a.lev a.zip --zip --title Old", 0, "");
  lw_assert_cli("convert a.lev a.zip --to web", 0, "");

  g_autoptr(LwArchiveReader) zip = lw_archive_reader_new("a.zip", G_MAXINT, NULL, NULL);
  g_autoptr(GOutputStream) inside = g_memory_output_stream_new_resizable();
  g_assert_cmpstr(lw_archive_reader_next(zip, NULL), ==, "index.html");
  gint64 size = lw_archive_reader_copy(zip, inside, NULL);
  lw_assert_file_bytes("a.html", g_memory_output_stream_get_data((gpointer)inside), size);
  g_assert_null(lw_archive_reader_next(zip, NULL));
}

LW_TEST(bad_calls_are_refused) {
  if (skip_without_modules())
    return;
  lw_test_write("a.lev", ROWS);
  lw_assert_cli("convert a.lev a.png --wins", 2, "only for a web page");
  lw_assert_cli("convert a.lev a.html --zip", 2, "ends in .zip");

  g_autofree char *dungeon = lw_test_project_path("data/examples/drowned-chapel.txt");
  g_autofree char *call = g_strdup_printf("convert '%s' a.html", dungeon);
  lw_assert_cli(call, 2, "DunGen levels cannot be played in a web page");
}
