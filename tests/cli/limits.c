/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Past each limit of docs/files.md comes a refusal that names it, within the memory and processor
 * time of `ulimit -v 786432 -t 10`. A program that ran out of either would end by a signal. */
#include <archive.h>
#include <archive_entry.h>
#include <cairo.h>
#include <gio/gio.h>
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "formats/tiled/packing.h"
#include "support/cli.h"

#define MIB (1 << 20)
#define CAVE "type = cave\nunseen = 0\nfloor = 10\n"
#define LAYOUT "section description\nwidth = 3\nheight = 1\nend section\nsection map\n"
#define BDCFF "[BDCFF]\n[game]\n"
#define SPEC "rooms : 4\ndefine player\nhp : 9\n"
#define LAYERS "{\"layers\": {\"layout\": ["
#define TMX "<map orientation=\"orthogonal\" tilewidth=\"8\" tileheight=\"8\" "
#define CHUNK(x, y) "<chunk x=\"" x "\" y=\"" y "\" width=\"1\" height=\"1\">1</chunk>"
#define SIZED_TMX(width, height) TMX "width=\"" #width "\" height=\"" #height "\">"
#define TAR_HEADER 512
#define FOR_CAVES "<properties><property name=\"levelwright:format\" value=\"boulderdash\"/>"
#define FOREST "type = forest\nunseen = 0\nfloor = 10\n"

/* The programs that this one starts inherit its limits. The sanitizers need far more of both. */
static gboolean confine(void) {
#ifdef __SANITIZE_ADDRESS__
  g_test_skip("The sanitizers cannot run in limited memory");
  return FALSE;
#else
  g_assert_no_errno(setrlimit(RLIMIT_AS, &(struct rlimit){768UL * MIB, 768UL * MIB}));
  g_assert_no_errno(setrlimit(RLIMIT_CPU, &(struct rlimit){10, 10}));
  return TRUE;
#endif
}

typedef struct {
  const char *name;
  const char *head;
  const char *piece; /* `count` times, with its number for a "№" */
  int count;
  const char *tail;
  const char *refusal;
} Excess;

static GString *spell_excess(const Excess *excess) {
  GString *text = g_string_new(excess->head);
  g_auto(GStrv) halves = g_strsplit(excess->piece, "№", 2);
  for (int i = 0; i < excess->count; i++) {
    g_string_append(text, halves[0]);
    if (halves[1])
      g_string_append_printf(text, "%d%s", i, halves[1]);
  }
  return g_string_append(text, excess->tail);
}

static void write_excess(const Excess *excess) {
  g_autoptr(GString) text = spell_excess(excess);
  lw_test_write(excess->name, text->str);
}

/* A file of @size bytes that starts with @head, and goes on as one line of spaces. */
static void write_padded(const char *name, const char *head, int size) {
  write_excess(&(Excess){name, head, " ", size - (int)strlen(head), "", NULL});
}

/* A file of zeros, which takes no room on the disk. */
static void write_zeros(const char *name, off_t size) {
  lw_test_write(name, "");
  g_assert_no_errno(truncate(name, size));
}

static void assert_refuses(const char *arguments, const char *refusal) {
  g_autoptr(LwTestOutput) output = lw_test_cli("%s", arguments);
  g_autofree char *said = g_strconcat(arguments, ": ", output->err, output->out, NULL);
  lw_assert_contains(said, refusal);
  g_assert_cmpint(output->status, !=, 0);
}

LW_TEST(files) {
  static const Excess excesses[] = {
      {"a.lev", "map @\n", "x\n", 250000, "", "250000 lines"},
      {"a.gam", "", "№.lev\n", 10001, "", "10000 levels"},
      {"a.json", LAYERS, "[", 198, "", "200 deep"},
      {"a.json", LAYERS, "[", 100000, "", "200 deep"},
      {"a.json", LAYERS "\"", ".", 4097, "\"]}}", "4096 a side"},
      {"a.json", LAYERS, "\".\",", 4096, "\".\"]}}", "4096 a side"},
      {"a.tmj", "{\"type\": \"map\", \"tiledversion\": \"1.8\", \"layers\": [", "0,", 2000000,
       "0]}", "2000000"},
      {"a.json", LAYERS, "0,", 2000000, "0]}}", "2000000"},
      {"a.json", LAYERS "]}, \"currentsLegend\": {", "\"№\": {\"dx\": 1},", 900000, "\"\": 0}}",
       "100000 entries"},
      {"a.json", "{", "\"№\": " LAYERS "]}},", 20001, "\"\": 0}", "20000 levels"},
      {"maps", "", "LEVEL\n", 10001, "", "10000 caves"},
      {"maps", "LEVEL\nMAPSTART\n", "P\n", 1000000, "", "1000000 lines"},
      {"a.bd", BDCFF, "[cave]\n[/cave]\n", 1001, "", "limit is 1000"},
      {"a.bd", BDCFF, "[cave]\nSize=256 256\n[/cave]\n", 62, "", "4000000 cells"},
      {"a.bd", BDCFF "[cave]\nSize=257 1\n", "\n", 0, "", "256 a side"},
      {"a.bd", BDCFF "[cave]\n", "[replay]\n[/replay]\n", 1001, "", "1000 recorded games"},
      {"a.bd", BDCFF "[cave]\nSize=256 256\n[objects]\n", "FillRect=0 0 255 255 DIRT\n", 306, "",
       "too many cells"},
      {"a.bd", BDCFF "[cave]\n", "a=b\n", 1000000, "", "1000000 lines"},
      {"a.txt", SPEC, "define monster m№\n", 1001, "", "1000 definitions"},
      {"a.txt", SPEC "define behav a\n", "if {1} {", 10000, "", "100"},
      {"a.txt", SPEC "define behav a\n", "if {1} {", 101, "", "100 deep"},
      {"a.txt", SPEC "define behav a\n", "var v№ = 0;\n", 1001, "", "1000 variables"},
      {"a.txt", SPEC "attack : 1000001\n", "\n", 0, "", "1000000"},
      {"a.txt", "large_max : 201\n" SPEC, "\n", 0, "", "200"},
      {"a.props", CAVE "width = 2049\n", "\n", 0, "", "2048"},
      {"a.props", CAVE "width = ", "9", 9, "\n", "2048"},
      {"a.props", CAVE "exits = 1001\n", "exit[№].level = a.props\n", 1001, "", "1000"},
      {"a.lvl", LAYOUT, ".\n", 250000, "", "250000 lines"},
      {"a.lvl", "section description\nwidth = 2049\nheight = 1\nend section\nsection map\n", ".",
       2049, "\nend section\n", "2048 squares"},
      {"a.sects", "begin section ", "a", 201, "\nend section\n", "200 bytes"},
      {"a.sects", "begin section a\n", "x\n", 250000, "", "250000 lines"},
      {"a.tmx", SIZED_TMX(1, 1), "<group>", 200, "", "200 deep"},
      {"a.tmx", SIZED_TMX(1, 1), "<group>", 100000, "", "200 deep"},
      {"a.tmx", SIZED_TMX(1, 1), "<group/>", 500000, "</map>", "500000 elements"},
      {"a.tmx", SIZED_TMX(4097, 1), "\n", 0, "</map>", "4096"},
      {"a.tmx", SIZED_TMX(1, 1), "<tileset firstgid=\"1\"/>", 257, "</map>", "256 tilesets"},
      {"a.tmx", TMX "infinite=\"1\"><layer><data>", CHUNK("№", "0"), 5000, "</data></layer></map>",
       "4096 a side"},
      {"a.tmx", TMX "infinite=\"1\">",
       "<layer><data>" CHUNK("0", "0") CHUNK("4095", "4095") "</data></layer>", 50, "</map>",
       "134217728 cells"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(excesses) && confine(); i++) {
    write_excess(&excesses[i]);
    g_autofree char *call = g_strconcat("check --strict ", excesses[i].name, NULL);
    assert_refuses(call, excesses[i].refusal);
  }
}

LW_TEST(sizes_of_files) {
  static const struct {
    const char *name;
    const char *head;
    int mib;
  } limits[] = {
      {"a.lev", "map @\n", 4},
      {"a.gam", "a.lev\n", 4},
      {"maps", "LEVEL\nMAPSTART\n", 16},
      {"a.bd", BDCFF, 8},
      {"a.txt", SPEC, 1},
      {"a.props", CAVE, 1},
      {"a.lvl", LAYOUT, 16},
      {"a.sects", "begin section a\n", 4},
  };
  if (!confine())
    return;
  for (guint i = 0; i < G_N_ELEMENTS(limits); i++) {
    write_padded(limits[i].name, limits[i].head, limits[i].mib * MIB + 1);
    g_autofree char *call = g_strconcat("check ", limits[i].name, NULL);
    g_autofree char *refusal = g_strdup_printf("limit is %d.0", limits[i].mib);
    assert_refuses(call, refusal);
  }

  write_zeros("a.json", 256 * MIB + 1);
  assert_refuses("check a.json", "limit is 256.0");
  lw_test_write("b.lev", "map @.$=\nmap ####\n");
  write_zeros("b.proof", 64 * MIB + 1);
  assert_refuses("solve b.lev --save-proof", "limit is 64.0");
  write_zeros("moves", 16 * MIB + 1);
  assert_refuses("play b.lev --replay moves", "limit is 16.0");
}

LW_TEST(cells_in_all) {
  if (!confine())
    return;
  /* One long row and one long column make a level of 4,096 × 4,096. */
  g_autoptr(GString) row =
      spell_excess(&(Excess){NULL, "\"№\": " LAYERS "\"", ".", 4096, "\"", NULL});
  g_autoptr(GString) level = spell_excess(&(Excess){NULL, row->str, ",\".\"", 4095, "]}},", NULL});
  write_excess(&(Excess){"a.json", "{", level->str, 4, "\"last\": " LAYERS "\".\"]}}}", NULL});
  assert_refuses("check a.json", "67108864 cells");

  /* Each of 100 caves may go over 1,000,000 cells, and 16 fills go over 1,048,576. */
  g_autoptr(GString) cave =
      spell_excess(&(Excess){NULL, BDCFF "[cave]\nSize=256 256\n[objects]\n",
                             "FillRect=0 0 255 255 DIRT\n", 16, "[/objects]\n[/cave]\n", NULL});
  write_excess(&(Excess){"a.bd", cave->str, "[cave]\n[/cave]\n", 99, "", NULL});
  assert_refuses("check a.bd --strict", "too many cells");

  write_excess(&(Excess){"maps", "LEVEL\nMAPSTART\n", "W", 257, "\n", NULL});
  assert_refuses("check maps", "longer than the width of 256");
}

LW_TEST(the_largest_level_full_of_currents_converts) {
  if (!confine())
    return;
  g_autoptr(GString) row = spell_excess(&(Excess){NULL, "\"", "a", 4096, "\",", NULL});
  write_excess(&(Excess){"a.json", LAYERS "\"SE\"], \"currents\": [", row->str, 4095,
                         "\"a\"]}, \"currentsLegend\": {\"a\": {\"dx\": 1, \"dy\": 0}}}", NULL});
  g_autoptr(LwTestOutput) output = lw_test_cli("convert a.json a.lev");
  g_assert_cmpint(output->status, ==, 0);
}

LW_TEST(a_tiled_map_at_the_limit_is_read) {
  if (!confine())
    return;
  g_autofree guint32 *cells = g_new(guint32, 4096 * 4096);
  for (int i = 0; i < 4096 * 4096; i++)
    cells[i] = GUINT32_TO_LE(1);
  g_autofree char *packed = lw_tiled_pack(cells, sizeof *cells * 4096 * 4096);
  g_autofree char *layer = g_strconcat("<layer><data encoding=\"base64\" compression=\"zlib\">",
                                       packed, "</data></layer>", NULL);
  const char *head = SIZED_TMX(
      4096,
      4096) "<properties><property name=\"levelwright:format\" value=\"anemone\"/></properties>"
            "<tileset firstgid=\"1\"><tile id=\"0\"><properties>"
            "<property name=\"symbol\" value=\"#\"/></properties></tile></tileset>";
  write_excess(&(Excess){"a.tmx", head, layer, 8, "</map>", NULL});
  lw_assert_cli("check a.tmx", 1, "The level has no start");
}

LW_TEST(tiled_maps) {
  if (!confine())
    return;
  g_autofree guint32 *cells = g_new0(guint32, 4096 * 4096);
  g_autofree char *packed = lw_tiled_pack(cells, sizeof *cells * 4096 * 4096);
  g_autofree char *layer =
      g_strconcat("<layer name=\"№\"><data encoding=\"base64\" compression=\"zlib\">", packed,
                  "</data></layer>", NULL);
  write_excess(&(Excess){"a.tmx", SIZED_TMX(4096, 4096), layer, 9, "</map>", NULL});
  assert_refuses("check a.tmx", "134217728 cells");

  write_excess(&(Excess){"a.tmx", SIZED_TMX(1, 1) FOR_CAVES,
                         "<property name=\"new№\" value=\"1\"/>", 2001, "</properties></map>",
                         NULL});
  assert_refuses("check a.tmx", "More than 2000");

  g_autoptr(GString) level = g_string_new(LAYERS "\"S\"]}, \"currentsLegend\": {");
  for (int i = 0; i < 8001; i++)
    g_string_append_printf(level, "%s\"\\u%x\": {\"dx\": %d, \"dy\": 1}", i ? "," : "", 0x4e00 + i,
                           i);
  lw_test_write("a.json", g_string_append(level, "}}")->str);
  assert_refuses("convert a.json out.tmx", "8000 different tiles");
}

/* Starts an archive of the kind that the extension of @path names. */
static struct archive *start_archive(const char *path) {
  struct archive *archive = archive_write_new();
  g_assert_cmpint(archive_write_set_format_filter_by_ext(archive, path), ==, ARCHIVE_OK);
  g_assert_cmpint(archive_write_open_filename(archive, path), ==, ARCHIVE_OK);
  return archive;
}

/* A tar fills the entry with @size zeros by itself. */
static void add_entry(struct archive *archive, int number, int size) {
  g_autofree char *name = g_strdup_printf("%d.txt", number);
  struct archive_entry *entry = archive_entry_new();
  archive_entry_set_pathname(entry, name);
  archive_entry_set_mode(entry, AE_IFREG | 0600);
  archive_entry_set_size(entry, size);
  g_assert_cmpint(archive_write_header(archive, entry), ==, ARCHIVE_OK);
  archive_entry_free(entry);
}

/* Appends a gzip member that holds one entry of a tar, and no end mark. */
static void append_member(GOutputStream *output, int size) {
  struct archive *tar = start_archive("entry.tar");
  add_entry(tar, size, size);
  g_assert_cmpint(archive_write_free(tar), ==, ARCHIVE_OK);
  g_autoptr(GString) bytes = lw_test_read("entry.tar");

  g_autoptr(GConverter) gzip = G_CONVERTER(g_zlib_compressor_new(G_ZLIB_COMPRESSOR_FORMAT_GZIP, 1));
  g_autoptr(GOutputStream) member = g_converter_output_stream_new(output, gzip);
  g_filter_output_stream_set_close_base_stream(G_FILTER_OUTPUT_STREAM(member), FALSE);
  g_assert_true(g_output_stream_write_all(member, bytes->str, TAR_HEADER + size, NULL, NULL, NULL));
  g_assert_true(g_output_stream_close(member, NULL, NULL));
}

/* Gzip members that are joined unpack as one file, so each MiB need not be compressed again. */
static void write_gibibyte_and_a_byte(const char *path) {
  g_autoptr(GOutputStream) joined = g_memory_output_stream_new_resizable();
  GMemoryOutputStream *memory = G_MEMORY_OUTPUT_STREAM(joined);
  append_member(joined, MIB);
  gsize length = g_memory_output_stream_get_data_size(memory);
  g_autofree char *member = g_memdup2(g_memory_output_stream_get_data(memory), length);
  for (int i = 1; i < 1024; i++)
    g_assert_true(g_output_stream_write_all(joined, member, length, NULL, NULL, NULL));
  append_member(joined, 1);
  lw_test_write_bytes(path, g_memory_output_stream_get_data(memory),
                      g_memory_output_stream_get_data_size(memory));
}

LW_TEST(archives) {
  if (!confine())
    return;
  struct archive *many = start_archive("many.zip");
  for (int number = 1; number <= 50001; number++)
    add_entry(many, number, 0);
  g_assert_cmpint(archive_write_free(many), ==, ARCHIVE_OK);
  assert_refuses("install many.zip game", "at most 50000 entries");

  write_gibibyte_and_a_byte("large.tar.gz");
  assert_refuses("install large.tar.gz game", "“1.txt” is refused: it is too large");
  g_assert_false(g_file_test("game", G_FILE_TEST_EXISTS));
}

/* A whole black image of 24 bits. */
static void write_bitmap(const char *path, guint32 width, guint32 height) {
  const guint32 size = 54 + (width * 3 + 3) / 4 * 4 * height;
  const guint32 header[] = {GUINT32_TO_LE(size),        0,
                            GUINT32_TO_LE(54),          GUINT32_TO_LE(40),
                            GUINT32_TO_LE(width),       GUINT32_TO_LE(height),
                            GUINT32_TO_LE(24 << 16 | 1)};
  g_autoptr(GString) bytes =
      g_string_append_len(g_string_new("BM"), (const char *)header, sizeof header);
  lw_test_write_bytes(path, bytes->str, bytes->len);
  g_assert_no_errno(truncate(path, size));
}

static void write_png(const char *path, int width, int height) {
  cairo_surface_t *image = cairo_image_surface_create(CAIRO_FORMAT_RGB24, width, height);
  g_assert_cmpint(cairo_surface_write_to_png(image, path), ==, CAIRO_STATUS_SUCCESS);
  cairo_surface_destroy(image);
}

/* The same file is a set's bitmap and a template's image. */
static void assert_refuses_bitmap(const char *refusal) {
  assert_refuses("artwork check .", refusal);
  assert_refuses("check a.props --strict", "up to 1024 pixels a side");
}

LW_TEST(bitmaps) {
  if (!confine())
    return;
  lw_test_write("a.props", FOREST "images = 1\nimage[0] = brick.bmp\n");
  write_bitmap("brick.bmp", 1025, 1);
  assert_refuses_bitmap("1024 pixels a side");
  write_bitmap("brick.bmp", 1, 1025);
  assert_refuses_bitmap("1024 pixels a side");
  write_bitmap("brick.bmp", 1, 1);
  g_assert_no_errno(truncate("brick.bmp", 8 * MIB + 1));
  assert_refuses_bitmap("limit is 8.0");
  write_png("brick.bmp", 1025, 1);
  assert_refuses_bitmap("not a BMP");

  /* The largest tiles make the largest pictures to fill a set's gaps with. */
  g_assert_no_errno(g_mkdir("large", 0700));
  write_bitmap("large/brick.bmp", 1024, 1024);
  lw_assert_cli("pack large -o large.zip", 0, "Packed");
}

/* Each template's exit leads to the next, so the last is far from the one that is checked. */
static void write_chain(int length) {
  for (int i = 1; i <= length; i++) {
    g_autofree char *name = g_strdup_printf("%d.props", i);
    g_autofree char *text =
        g_strdup_printf(CAVE "exits = 1\nexit[0].level = %d.props\n", i % length + 1);
    lw_test_write(name, text);
  }
}

LW_TEST(templates_of_a_world) {
  if (!confine())
    return;
  write_chain(500);
  lw_assert_cli("check 1.props --strict", 0, "");
  lw_assert_cli("pack 1.props -o world.zip", 0, "Packed 500 files");
  write_chain(501);
  assert_refuses("check 1.props", "at most 500 templates");
  assert_refuses("pack 1.props -o more.zip", "at most 500 templates");
}

LW_TEST(images_of_a_world) {
  if (!confine())
    return;
  write_png("large", 1024, 1024);
  write_png("64.png", 1, 1);
  for (int i = 0; i < 64; i++) {
    g_autofree char *name = g_strdup_printf("%d.png", i);
    g_assert_no_errno(link("large", name));
  }
  g_autoptr(GString) images = g_string_new(FOREST "images = 65\n");
  for (int i = 0; i <= 64; i++)
    g_string_append_printf(images, "image[%d] = %d.png\n", i, i);
  lw_test_write("far.props", images->str);
  lw_test_write("a.props", CAVE "exits = 1\nexit[0].level = far.props\n");
  assert_refuses("check a.props", "67108864 pixels");
}

LW_TEST(calls) {
  if (!confine())
    return;
  lw_test_write("a.lev", "map @.$=\nmap ####\n");
  lw_test_write("a.txt", SPEC);
  lw_test_write("b.txt", "map_type : 2\nrooms : 10001\ndefine player\nhp : 9\n");
  write_excess(&(Excess){"a.json", LAYERS "\"S", ".", 4095, "\"]}}", NULL});
  assert_refuses("generate a.txt --count 1000001", "1000000");
  assert_refuses("generate b.txt", "10000 rooms");
  lw_test_write("c.txt",
                "map_type : 2\nrooms : 101\nsmall_max : 200\nmedium_max : 200\nlarge_max : 200\n"
                "define player\nhp : 9\n");
  assert_refuses("generate c.txt", "4000000 squares");
  lw_test_write(
      "d.txt", SPEC
      "mana : 9\ndefine spell f\nname : spin\ncost : 1\ndirn : no\nwhile {x == x} { mana = 1; }\n");
  lw_assert_cli("play d.txt --moves '!f'", 0, "a million steps");
  write_excess(&(Excess){"many.json", "{", "\"№\": " LAYERS "\"S\"]}},", 19999,
                         "\"last\": " LAYERS "\"S\"]}}}", NULL});
  assert_refuses("render many.json --sheet -o a.png", "too many for one sheet");
  assert_refuses("play a.lev --moves r1000001", "1000000 moves");
  assert_refuses("render a.lev -o a.png --tile 257", "256");
  assert_refuses("render a.json -o a.png --tile 5", "16384");
  assert_refuses("edit a.json --resize 4097x1", "4096");
  write_excess(&(Excess){"b.json", LAYERS,
                         "\"................................................................\",",
                         63, "\"S\"]}}", NULL});
  assert_refuses("render b.json -o a.png --tile 256", "not enough memory");
  assert_refuses("play a.lev --moves r99999999999999999999", "1000000 moves");
  assert_refuses("solve a.lev --jobs 257", "256");
}

LW_TEST(pipes_and_devices) {
  if (!confine())
    return;
  lw_test_write("a.lev", "map @.$=\nmap ####\n");
  lw_test_write("a.gam", "pipe\n/dev/zero\n");
  g_assert_no_errno(mkfifo("pipe", 0600));
  assert_refuses("check a.gam", "device or a pipe");
  assert_refuses("play a.lev --replay /dev/zero", "device or a pipe");
  assert_refuses("install pipe folder", "not an archive");
  assert_refuses("edit a.lev -o pipe", "nothing reads");
}

/* Each file is within its own limits, and 300 of them would take gigabytes. */
LW_TEST(files_that_are_read_together) {
  if (!confine())
    return;
  write_excess(&(Excess){"long.lev", "map @\n", ";\n", 200000, "", NULL});
  write_excess(&(Excess){"a.gam", "", "long.lev\n", 300, "", NULL});
  assert_refuses("check a.gam", "1000000 lines in all");

  write_padded("wide.lev", "map @\n;", 4 * MIB);
  write_excess(&(Excess){"a.gam", "", "wide.lev\n", 17, "", NULL});
  assert_refuses("check a.gam", "64 MiB");

  write_excess(&(Excess){"long", CAVE, "x\n", 200000, "", NULL});
  g_autoptr(GString) hub = g_string_new(CAVE "exits = 300\n");
  for (int i = 0; i < 300; i++) {
    g_autofree char *name = g_strdup_printf("%d.props", i);
    g_assert_no_errno(link("long", name));
    g_string_append_printf(hub, "exit[%d].level = %s\n", i, name);
  }
  lw_test_write("a.props", hub->str);
  assert_refuses("check a.props", "1000000 lines in all");
}
