/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/bundle/install.h"

#include <archive.h>
#include <archive_entry.h>
#include <glib/gstdio.h>
#include <unistd.h>

#include "engine/publish/bundle/staging.h"
#include "support/cli.h"

typedef struct {
  const char *name;
  const char *text; /* or the target of a link */
  int type;         /* an AE_IF…, HARD_LINK, or 0 for a file */
} Entry;

#define HARD_LINK (-1)

/* The extension of @path picks the format. @entries ends with a NULL name. */
static void write_entries(const char *path, const Entry *entries) {
  struct archive *archive = archive_write_new();
  g_assert_cmpint(archive_write_set_format_filter_by_ext(archive, path), ==, ARCHIVE_OK);
  g_assert_cmpint(archive_write_open_filename(archive, path), ==, ARCHIVE_OK);
  for (; entries->name; entries++) {
    struct archive_entry *entry = archive_entry_new();
    archive_entry_set_pathname(entry, entries->name);
    archive_entry_set_mode(entry, (entries->type > 0 ? (guint)entries->type : AE_IFREG) | 04777);
    if (entries->type == HARD_LINK)
      archive_entry_set_hardlink(entry, entries->text);
    if (entries->type == AE_IFLNK)
      archive_entry_set_symlink(entry, entries->text);
    gsize size = entries->type ? 0 : strlen(entries->text);
    archive_entry_set_size(entry, (la_int64_t)size);
    g_assert_cmpint(archive_write_header(archive, entry), >=, ARCHIVE_WARN);
    if (size > 0)
      archive_write_data(archive, entries->text, size);
    archive_entry_free(entry);
  }
  g_assert_cmpint(archive_write_free(archive), ==, ARCHIVE_OK);
}

#define FILE_(name, text) \
  { name, text, 0 }
#define write_archive(path, ...) write_entries(path, (const Entry[]){__VA_ARGS__, {NULL}})

static void assert_holds(const char *folder, const char *expected) {
  g_autoptr(GPtrArray) paths = lw_test_list(folder, "");
  g_ptr_array_add(paths, NULL);
  g_autofree char *found = g_strjoinv(" ", (char **)paths->pdata);
  g_assert_cmpstr(found, ==, expected);
}

static void assert_refused(const char *archive, const char *part) {
  g_autofree char *call = g_strdup_printf("install %s new/game", archive);
  lw_assert_cli(call, 2, part);
  g_assert_false(g_file_test("new", G_FILE_TEST_EXISTS));
}

LW_TEST(every_kind_of_archive_is_unpacked) {
  const char *names[] = {"a.zip", "a.tar", "a.tar.gz", "a.tar.bz2", "a.tar.xz"};
  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    write_archive(names[i], FILE_("./caves.gam", "caves/1.lev\r\n"), {"caves", NULL, AE_IFDIR},
                  FILE_("caves\\1.lev", names[i]), FILE_("__MACOSX/caves/1.lev", "litter"),
                  FILE_("caves/._1.lev", "litter"));
    g_autofree char *call = g_strdup_printf("install %s game --overwrite", names[i]);
    lw_assert_cli(call, 0, "Installed 2 files in game");
    assert_holds("game", "game/caves game/caves.gam");
    assert_holds("game/caves", "game/caves/1.lev");
    lw_assert_file("game/caves/1.lev", names[i]);
    g_assert_false(g_file_test("game/caves.gam", G_FILE_TEST_IS_EXECUTABLE));
  }
}

LW_TEST(levels_without_an_adventure_get_one_in_natural_order) {
  write_archive("caves.tar.gz", FILE_("m/map10.lev", ""), FILE_("m/Map9.LEV", ""),
                FILE_("m/map01.lev", ""), FILE_(";odd.lev", ""), FILE_("m/readme.txt", ""));
  g_autoptr(LwTestOutput) output = lw_test_cli("install caves.tar.gz game --json");
  g_autoptr(cJSON) json = lw_test_json_line(output, 0);
  lw_assert_json(json, "open", "'caves.gam'");
  lw_assert_json(json, "made_adventure", "true");
  lw_assert_file("game/caves.gam", "./;odd.lev\nm/map01.lev\nm/Map9.LEV\nm/map10.lev\n");
}

LW_TEST(bitmaps_alone_get_no_adventure) {
  write_archive("art.zip", FILE_("neon/brick.BMP", "BM"));
  g_autoptr(LwPackage) package = lw_package_open("art.zip", NULL, NULL);
  g_assert_cmpstr(package->opens, ==, "neon");
  lw_assert_cli("install art.zip game", 0, "Installed 1 file");
  assert_holds("game", "game/neon");
}

LW_TEST(a_name_in_the_code_page_of_dos_becomes_utf8) {
  write_archive("old.zip", FILE_("caf\x82.lev", "x"));
  lw_assert_cli("install old.zip game", 0, "old.gam");
  lw_assert_file("game/old.gam", "café.lev\n");
  lw_assert_file("game/café.lev", "x");
}

LW_TEST(nothing_is_replaced_unasked) {
  write_archive("a.zip", FILE_("a.gam", "new"), FILE_("a/1.lev", "1"), FILE_("same.txt", "same"));
  g_mkdir("game", 0700);
  lw_test_write("game/a.gam", "mine");
  lw_test_write("game/same.txt", "same");
  g_autoptr(LwTestOutput) output = lw_test_cli("install a.zip game");
  g_assert_cmpint(output->status, ==, 2);
  lw_assert_contains(output->err, "game/a.gam: The file exists");
  g_assert_null(strstr(output->err, "same.txt"));
  assert_holds("game", "game/a.gam game/same.txt");
  lw_assert_file("game/a.gam", "mine");

  lw_assert_cli("install a.zip game --overwrite", 0, "Replaced a.gam\n");
  lw_assert_file("game/a.gam", "new");
  lw_assert_cli("install a.zip game", 0, "Installed 3 files");
  assert_holds("game", "game/a game/a.gam game/same.txt");
}

LW_TEST(an_unsafe_entry_is_refused_by_name) {
  g_autofree char *absolute = g_canonicalize_filename("escaped.lev", NULL);
  const struct {
    const char *archive;
    Entry entry;
    const char *cause;
  } cases[] = {
      {"a.zip", FILE_(absolute, "x"), "escaped.lev” is refused: an absolute path"},
      {"a.zip", FILE_("C:\\escaped.lev", "x"), "escaped.lev” is refused: an absolute path"},
      {"a.zip", FILE_("../../escaped.lev", "x"), "“../../escaped.lev” is refused"},
      {"a.tar", FILE_("a/..\\..\\b.lev", "x"), "“a/..\\..\\b.lev” is refused"},
      {"a.zip", {"link", "good.lev", AE_IFLNK}, "“link” is refused: it is a symbolic link"},
      {"a.tar", {"link", "good.lev", HARD_LINK}, "“link” is refused: it is a hard link"},
      {"a.tar", {"tty", NULL, AE_IFCHR}, "“tty” is refused: it is a device"},
      {"a.tar", {"pipe", NULL, AE_IFIFO}, "“pipe” is refused: it is a device or a pipe"},
      {"a.tar", FILE_("a\nb.lev", "x"), "“a?b.lev” is refused"},
      {"a.tar", FILE_("./good.lev", "y"), "“good.lev” is refused: the archive holds it twice"},
      {"a.tar", FILE_("good.lev/b", "y"), "as a file and as a folder"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(cases); i++) {
    write_archive(cases[i].archive, FILE_("good.lev", "x"), cases[i].entry);
    assert_refused(cases[i].archive, cases[i].cause);
    g_assert_false(g_file_test("escaped.lev", G_FILE_TEST_EXISTS));
  }
}

LW_TEST(a_link_in_the_folder_is_no_way_out) {
  g_mkdir("game", 0700);
  g_mkdir("game-two", 0700);
  g_assert_no_errno(symlink("../game-two", "game/out"));
  g_assert_no_errno(symlink("../nothing", "game/loose.txt"));
  write_archive("a.zip", FILE_("first.txt", "x"), FILE_("out/b.txt", "x"));
  lw_assert_cli("install a.zip game --overwrite", 2, "“out/b.txt” is refused: “out” is a link");
  write_archive("a.zip", FILE_("loose.txt", "x"));
  lw_assert_cli("install a.zip game --overwrite", 2, "“loose.txt” is a link");
  assert_holds("game", "game/loose.txt game/out");
  assert_holds("game-two", "");
}

/* Rewrites the unpacked size of a zip's only entry, in both of its headers. */
static void claim_size(const char *path, guint32 size) {
  g_autoptr(GString) zip = lw_test_read(path);
  guint32 little = GUINT32_TO_LE(size);
  memcpy(zip->str + 22, &little, sizeof little);
  for (gsize i = 0; i + 28 < zip->len; i++)
    if (memcmp(zip->str + i, "PK\1\2", 4) == 0)
      memcpy(zip->str + i + 24, &little, sizeof little);
  lw_test_write_bytes(path, zip->str, zip->len);
}

LW_TEST(size_is_limited_whatever_an_entry_claims) {
  g_autofree char *text = g_strnfill(300000, '.');
  write_archive("a.zip", FILE_("big.lev", text));
  claim_size("a.zip", LW_MAX_UNPACKED_BYTES + 1);
  assert_refused("a.zip", "“big.lev” is refused: it is too large");

  claim_size("a.zip", 10);
  g_autoptr(GError) error = NULL;
  g_autoptr(LwArchiveReader) reader = lw_archive_reader_new("a.zip", 100000, NULL, NULL);
  g_assert_cmpstr(lw_archive_reader_next(reader, NULL), ==, "big.lev");
  g_assert_cmpint(lw_archive_reader_copy(reader, NULL, &error), ==, -1);
  lw_assert_refused(error, "too large");
}

LW_TEST(the_number_of_entries_is_limited) {
  g_autofree Entry *entries = g_new0(Entry, LW_MAX_ARCHIVE_ENTRIES + 2);
  for (int i = 0; i <= LW_MAX_ARCHIVE_ENTRIES; i++)
    entries[i] = (Entry){"again", NULL, AE_IFDIR};
  write_entries("a.zip", entries);
  assert_refused("a.zip", "at most 50000 entries");
}

LW_TEST(what_is_no_sound_archive_is_named) {
  assert_refused("none.zip", "none.zip: Cannot read the file: No such file");
  lw_test_write("text.zip", "map ...\n");
  assert_refused("text.zip", "text.zip: This is not a zip or tar archive");
  write_archive("empty.zip", {"folder", NULL, AE_IFDIR});
  assert_refused("empty.zip", "holds no file");

  g_autofree char *text = g_strnfill(2000, '.');
  write_archive("cut.tar", FILE_("a.lev", "x"), FILE_("b.lev", text));
  g_assert_no_errno(truncate("cut.tar", 2048));
  assert_refused("cut.tar", "damaged at “b.lev”");
}

LW_TEST(a_failure_at_the_last_file_takes_back_the_others) {
  lw_test_write("old.txt", "old");
  g_autoptr(GError) error = NULL;
  LwStaging *staging = lw_staging_new(".", NULL);
  const char *names[] = {"old.txt", "new/deep/a.txt", "blocked/b.txt"};
  for (guint i = 0; i < G_N_ELEMENTS(names); i++)
    g_object_unref(lw_staging_add(staging, names[i], NULL));
  lw_test_write("blocked", "a file, where a folder must go");
  g_assert_false(lw_staging_commit(staging, &error));
  lw_staging_free(staging);
  lw_assert_refused(error, "Cannot write “blocked/b.txt”");
  assert_holds(".", "./blocked ./old.txt");
  lw_assert_file("old.txt", "old");
}

LW_TEST(cancelling_leaves_not_even_the_folder) {
  write_archive("a.zip", FILE_("a.lev", "x"));
  g_autoptr(LwPackage) package = lw_package_open("a.zip", NULL, NULL);
  g_autoptr(GCancellable) cancellable = g_cancellable_new();
  g_autoptr(GPtrArray) conflicts = g_ptr_array_new();
  g_cancellable_cancel(cancellable);
  g_assert_false(lw_package_install(package, &(LwInstallation){"new/game", .conflicts = conflicts},
                                    cancellable, NULL));
  assert_holds(".", "./a.zip");
}

/* Text that hardly shrinks, so that the archive's checksums come long after its first entry. */
static char *make_noise(gsize length) {
  g_autoptr(GRand) random = g_rand_new_with_seed(1);
  char *text = g_strnfill(length, ' ');
  for (gsize i = 0; i < length; i++)
    text[i] = (char)g_rand_int_range(random, ' ', 127);
  return text;
}

static gboolean opens_changed(const GString *archive, gsize at, gsize length) {
  g_autofree char *changed = g_memdup2(archive->str, archive->len + 1);
  changed[at] ^= 0x10;
  lw_test_write_bytes("changed", changed, length);
  g_autoptr(LwPackage) package = lw_package_open("changed", NULL, NULL);
  return package != NULL;
}

LW_TEST(changed_content_is_refused_in_every_kind_that_has_a_checksum) {
  const char *names[] = {"a.zip", "a.tar.gz", "a.tar.bz2", "a.tar.xz"};
  g_autofree char *noise = make_noise(3000);
  for (guint i = 0; i < G_N_ELEMENTS(names); i++) {
    write_archive(names[i], FILE_("a.lev", noise));
    g_autoptr(GString) archive = lw_test_read(names[i]);
    for (gsize at = 500; at < 2000; at += 50)
      g_assert_false(opens_changed(archive, at, archive->len));
  }
}

/* Compresses all of the file @from, also what follows the end of the tar in it. */
static void compress(const char *from, const char *to, int filter) {
  g_autoptr(GString) bytes = lw_test_read(from);
  struct archive *archive = archive_write_new();
  archive_write_set_format_raw(archive);
  archive_write_add_filter(archive, filter);
  g_assert_cmpint(archive_write_open_filename(archive, to), ==, ARCHIVE_OK);
  struct archive_entry *entry = archive_entry_new();
  archive_entry_set_filetype(entry, AE_IFREG);
  g_assert_cmpint(archive_write_header(archive, entry), ==, ARCHIVE_OK);
  archive_write_data(archive, bytes->str, bytes->len);
  archive_entry_free(entry);
  g_assert_cmpint(archive_write_free(archive), ==, ARCHIVE_OK);
}

LW_TEST(the_checksum_after_the_end_of_a_tar_is_compared) {
  write_archive("a.tar", FILE_("a.lev", "x"));
  g_assert_no_errno(truncate("a.tar", 1 << 20));
  const int filters[] = {ARCHIVE_FILTER_GZIP, ARCHIVE_FILTER_BZIP2, ARCHIVE_FILTER_XZ};
  for (guint i = 0; i < G_N_ELEMENTS(filters); i++) {
    compress("a.tar", "packed", filters[i]);
    g_autoptr(GString) archive = lw_test_read("packed");
    g_assert_true(opens_changed(archive, archive->len, archive->len));
    for (gsize back = 2; back <= 8; back++) {
      g_assert_false(opens_changed(archive, archive->len, archive->len - back));
      g_assert_false(opens_changed(archive, archive->len - back, archive->len));
    }
    assert_refused("changed", "its checksum does not match");
  }
}

LW_TEST(every_member_of_a_gzip_file_counts) {
  g_autofree char *noise = make_noise(200000);
  write_archive("a.tar", FILE_("a.lev", noise));
  g_autoptr(GString) tar = lw_test_read("a.tar");
  g_autoptr(GString) both = g_string_new(NULL);
  for (gsize half = 0; half < 2; half++) {
    lw_test_write_bytes("half", tar->str + half * tar->len / 2, tar->len / 2);
    compress("half", "member", ARCHIVE_FILTER_GZIP);
    g_autoptr(GString) member = lw_test_read("member");
    g_string_append_len(both, member->str, (gssize)member->len);
  }
  g_assert_false(opens_changed(both, both->len - 8, both->len));

  g_string_append_len(both, LW_BYTES("\0\0\0\0"));
  lw_test_write_bytes("padded.tar.gz", both->str, both->len);
  lw_assert_cli("install padded.tar.gz game", 0, "Installed");
  lw_assert_file("game/a.lev", noise);
}

LW_TEST(a_world_opens_at_a_template) {
  write_archive("a.zip", FILE_("data/beings.sects", ""), FILE_("data/crypt.props", ""));
  g_autoptr(LwPackage) package = lw_package_open("a.zip", NULL, NULL);
  g_assert_cmpstr(package->opens, ==, "data/crypt.props");
}

LW_TEST(a_new_default_backs_up_the_old_one_and_its_scores_and_no_backup_is_replaced) {
  lw_test_write("a.lev", "map @..$\nmap ####\n");
  lw_test_write("one.gam", "a.lev\n");
  lw_test_write("one.sco", "demo");
  lw_test_write("two.gam", "a.lev\n");
  lw_assert_cli("pack one.gam -o one.zip --scores", 0, "Packed 3 files");
  lw_assert_cli("pack two.gam -o two.zip --scores", 2, "no high scores");
  lw_assert_cli("pack two.gam -o two.zip", 0, "Packed 2 files");
  g_assert_no_errno(g_mkdir("game", 0755));
  lw_test_write("game/pyrunner.gam", "first.lev\n");
  lw_test_write("game/pyrunner.sco", "years of play");

  lw_assert_cli("install one.zip game --default", 0, "pyrunner-backup-1.sco");
  lw_assert_file("game/pyrunner.gam", "one/a.lev\n");
  lw_assert_file("game/pyrunner.sco", "demo");

  lw_test_write("game/pyrunner.sco", "beaten");
  lw_assert_cli("install one.zip game --default --json", 0, "\"backups\":[]");
  lw_assert_file("game/pyrunner.sco", "beaten");

  lw_assert_cli("install two.zip game --default", 0, "pyrunner-backup-2.gam");
  lw_assert_file("game/pyrunner.gam", "two/a.lev\n");
  g_assert_false(g_file_test("game/pyrunner.sco", G_FILE_TEST_EXISTS));
  lw_assert_file("game/pyrunner-backup-1.gam", "first.lev\n");
  lw_assert_file("game/pyrunner-backup-1.sco", "years of play");
  lw_assert_file("game/pyrunner-backup-2.sco", "beaten");

  lw_test_write("game/one/a.lev", "mine");
  lw_assert_cli("install one.zip game --default", 2, "Nothing was installed");
  lw_assert_file("game/pyrunner.gam", "two/a.lev\n");
  g_assert_false(g_file_test("game/pyrunner-backup-3.gam", G_FILE_TEST_EXISTS));
}
