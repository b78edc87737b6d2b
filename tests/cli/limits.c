/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Past each limit of docs/files.md comes a refusal that names it, within the memory and processor
 * time of `ulimit -v 786432 -t 10`. A program that ran out of either would end by a signal. */
#include <glib/gstdio.h>
#include <sys/resource.h>
#include <unistd.h>

#include "support/cli.h"

#define MIB (1 << 20)
#define CAVE "type = cave\nunseen = 0\nfloor = 10\n"
#define LAYOUT "section description\nwidth = 3\nheight = 1\nend section\nsection map\n"
#define BDCFF "[BDCFF]\n[game]\n"
#define SPEC "rooms : 4\ndefine player\nhp : 9\n"
#define LAYERS "{\"layers\": {\"layout\": ["
#define TMX "<map orientation=\"orthogonal\" tilewidth=\"8\" tileheight=\"8\" "
#define CHUNK(x, y) "<chunk x=\"" x "\" y=\"" y "\" width=\"1\" height=\"1\">1</chunk>"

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

static void write_excess(const Excess *excess) {
  g_autoptr(GString) text = g_string_new(excess->head);
  g_auto(GStrv) halves = g_strsplit(excess->piece, "№", 2);
  for (int i = 0; i < excess->count; i++) {
    g_string_append(text, halves[0]);
    if (halves[1])
      g_string_append_printf(text, "%d%s", i, halves[1]);
  }
  lw_test_write(excess->name, g_string_append(text, excess->tail)->str);
}

static void assert_refuses(const char *arguments, const char *refusal) {
  g_autoptr(LwTestOutput) output = lw_test_cli("%s", arguments);
  g_autofree char *said = g_strconcat(arguments, ": ", output->err, output->out, NULL);
  lw_assert_contains(said, refusal);
  g_assert_cmpint(output->status, !=, 0);
}

LW_TEST(files) {
  static const Excess excesses[] = {
      {"a.lev", "map @\n", "; twelve ...", MIB / 3 + 1, "", "limit is 4.0"},
      {"a.lev", "map @\n", "x\n", 250000, "", "250000 lines"},
      {"a.gam", "", "№.lev\n", 10001, "", "10000 levels"},
      {"a.json", LAYERS, "[", 100000, "", "200 deep"},
      {"a.json", LAYERS "\"", ".", 4097, "\"]}}", "4096 a side"},
      {"a.json", LAYERS, "0,", 2000000, "0]}}", "2000000"},
      {"a.json", LAYERS "]}, \"currentsLegend\": {", "\"№\": {\"dx\": 1},", 900000, "\"\": 0}}",
       "100000 entries"},
      {"a.json", "{", "\"№\": " LAYERS "]}},", 20001, "\"\": 0}", "20000 levels"},
      {"maps", "", "LEVEL\n", 10001, "", "10000 caves"},
      {"maps", "LEVEL\nMAPSTART\n", "P\n", 1000000, "", "1000000 lines"},
      {"a.bd", BDCFF, "[cave]\n[/cave]\n", 1001, "", "limit is 1000"},
      {"a.bd", BDCFF, "[cave]\nSize=256 256\n[/cave]\n", 100, "", "4000000 cells"},
      {"a.bd", BDCFF "[cave]\n", "a=b\n", 1000000, "", "1000000 lines"},
      {"a.txt", SPEC, "define monster m№\n", 1001, "", "1000 definitions"},
      {"a.txt", SPEC "define behav a\n", "if {1} {", 10000, "", "100"},
      {"a.txt", SPEC, "\n", MIB, "", "limit is 1.0"},
      {"a.props", CAVE, "\n", MIB, "", "limit is 1.0"},
      {"a.props", CAVE "width = ", "9", 9, "\n", "2048"},
      {"a.props", CAVE "exits = 1001\n", "exit[№].level = a.props\n", 1001, "", "1000"},
      {"a.lvl", LAYOUT, ".\n", 250000, "", "250000 lines"},
      {"a.sects", "begin section a\n", "x\n", 250000, "", "250000 lines"},
      {"a.tmx", TMX "width=\"1\" height=\"1\">", "<group>", 100000, "", "200"},
      {"a.tmx", TMX "infinite=\"1\"><layer><data>", CHUNK("№", "0"), 5000, "</data></layer></map>",
       "4096 a side"},
      {"a.tmx", TMX "infinite=\"1\">",
       "<layer><data>" CHUNK("0", "0") CHUNK("4095", "4095") "</data></layer>", 50, "</map>",
       "134217728 cells"},
  };
  for (guint i = 0; i < G_N_ELEMENTS(excesses) && confine(); i++) {
    write_excess(&excesses[i]);
    g_autofree char *call = g_strconcat("check ", excesses[i].name, NULL);
    assert_refuses(call, excesses[i].refusal);
  }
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
