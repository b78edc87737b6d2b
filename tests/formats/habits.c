/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Every format, saved with every habit that people and their editors have. Each gives the levels
 * and the problems of the clean file, is saved as it came, and keeps the habit through an edit. */
#include <glib/gstdio.h>

#include "engine/publish/exchange/exchange.h"
#include "formats/text/json.h"
#include "support/cli.h"
#include "support/levels.h"

#define FOLDER "Mes données"

typedef struct {
  const char *name;
  const char *text;     /* NULL for a map of Tiled's, which is exported from the first sample */
  const char *keywords; /* a pattern for what may be in capitals; NULL if case has a meaning */
  const char *gaps;     /* a pattern for the spaces that may be tabs */
  const char *rows;     /* a pattern for the lines in which white space would be cells */
  const char *option;   /* that an edit sets to `value` */
  const char *value;
  char symbol; /* that an edit puts at 1,1 */
} Sample;

#define LEVEL_JSON                                                                       \
  "{\n  \"name\": \"Zoë’s\",\n  \"layers\": {\n    \"layout\": [\n      \"#####\",\n" \
  "      \"#.SE#\",\n      \"#####\"\n    ],\n    \"currents\": [\".....\", \"..a..\", " \
  "\".....\"]\n  },\n  \"currentsLegend\": {\"a\": {\"dx\": 1.5, \"dy\": 0}}\n}"
#define FIRST_WORD "^\\w+"
#define AFTER_FIRST_WORD "^\\w+\\K "
#define ROUND_EQUALS " (?==)|(?<==) "
#define ROUND_JSON "^ +|(?<=[:,]) "

static const Sample samples[] = {
    {"début 1.lev",
     "; Café\nmeta Zoë’s\nnumstages 1\nhint Dig\nmap  ....=\nmap  @.$.=\nmap  #####\n",
     FIRST_WORD "( true)?", AFTER_FIRST_WORD, NULL, "meta", "Chloé", '$'},
    {"tour.gam", "début 1.lev\n../" FOLDER "/début 1.lev\n", NULL, .gaps = "^(?=.)"},
    {"cove.json", LEVEL_JSON "\n", NULL, ROUND_JSON, NULL, "currentsLegend.a.dx", "2.25", '#'},
    {"pack.json", "{\n\"été\": " LEVEL_JSON ",\n\"b\": " LEVEL_JSON "\n}\n", NULL, ROUND_JSON, NULL,
     "name", "Chloé", '#'},
    {"maps",
     "# Café\nlevel\nname Zoë’s\ndimode 16 down\ndirtcolor a64\nwidth 5\nheight 3\ntime "
     "50\nrequire 1\n"
     "mapstart\nWWWWW\nW.PdX\nWWWWW\nmapend\n",
     "^[a-z]+|down|a64", "(?<!#) ", "^W|^mapstart", "time", "60", 'r'},
    {"caves.bd",
     "[BDCFF]\nVersion=0.5\n[game]\nName=Café\n[cave]\nName=Zoë’s\nSize=5 4\nCaveTime=50\n"
     "DiamondsRequired=1\nSlimePermeability=0.5\nIntermission=false\n[map]\nWWWWW\nW.PdX\nW..."
     "W\nWWWWW\n[/map]\n"
     "[objects]\nPoint=2 2 boulder\n[/objects]\n[/cave]\n[/game]\n[/BDCFF]\n",
     "^\\w+=|^\\[.*|boulder|false", " ", "^W|^\\[map", "name", "Chloé", 'r'},
    {"crypt.txt",
     "name : Zoë’s\nrooms : 4\nwall_colour : silver\nrat : 2\ndefine player\nhp : 40\n"
     "define monster rat\nchar : r\nhp : 3\nbehav : bite\ndefine behav bite\nif {health < 2} {\n  "
     "flee();\n} {\n"
     "  attack();\n}\ndefine spell p\nname : prière\ncost : 5\ndirn : yes\nhealth = health + 1;\n",
     "^\\w+(?= :)|^define \\w+|silver|yes", " ", NULL, "monster.rat.hp", .value = "7"},
    {"église 1.lvl",
     "section description\nwidth = 5\nheight = 3\noffer-0.ident = rat\noffer-0.chance = 25\nend "
     "section\n"
     "section legend\no = offer\nend section\nsection map\n#####\n#.@o0\n#####\nend section\n",
     "^(end )?section.*|^width|^height|ident|chance", " ", "^#|^section map", "offer-0.chance",
     "50", '+'},
    {"beings.sects",
     "# Café\nbegin section rat\nname = Zoë’s\nimage = 130\nalive = 1\nHPmax = 4\nend section\n",
     "^(begin|end) section|^\\w+", " ", NULL, "rat.HPmax", .value = "5"},
    {"cour d’été.props",
     "# Café\ntype = file\ntitle = Zoë’s\nfile = ./église 1.lvl\nwidth = 5\nheight = "
     "3\nrandom_chance = 0\n"
     "unseen = 0\nfloor = 10\nexits = 1\nexit[0].level = [module]/cour d’été.props\nmonsters = 1\n"
     "monster[0].type = rat\nmonster[0].chance = 100\n",
     "^\\S+|file$", ROUND_EQUALS, NULL, "title", .value = "Chloé"},
    {"map.tmx", NULL, NULL, .gaps = "^ +"},
    {"map.tmj", NULL, NULL, .gaps = ROUND_JSON},
};

typedef enum { AS_IT_IS, CAPITALS, TABS, TRAILING_SPACES, BLANK_LINES, NO_LAST_LINE_END } Typing;

typedef struct {
  const char *name;
  Typing typing;
  const char *line_end;
  const char *charset;
  const char *first;
  const char *last;
} Habit;

#define BOM "\xef\xbb\xbf"

static const Habit habits[] = {
    {"a byte-order mark", .first = BOM},
    {"CRLF", .line_end = "\r\n"},
    {"CR", .line_end = "\r"},
    {"UTF-16LE", AS_IT_IS, "\r\n", "UTF-16LE", .first = BOM},
    {"UTF-16BE", AS_IT_IS, "\n", "UTF-16BE", .first = BOM},
    {"UTF-16 without a mark", .charset = "UTF-16LE"},
    {"Windows-1252", .charset = "WINDOWS-1252"},
    {"tabs", .typing = TABS},
    {"trailing spaces", .typing = TRAILING_SPACES},
    {"blank lines", .typing = BLANK_LINES},
    {"no last line end", .typing = NO_LAST_LINE_END},
    {"Ctrl-Z", .last = "\x1a"},

    {"capitals", .typing = CAPITALS},
    {"DOS", NO_LAST_LINE_END, "\r\n", "WINDOWS-1252", .last = "\x1a"},
};

static char *replace(const char *line, const char *pattern, const char *replacement) {
  g_autoptr(GRegex) regex = pattern ? g_regex_new(pattern, 0, 0, NULL) : NULL;
  return regex ? g_regex_replace(regex, line, -1, 0, replacement, 0, NULL) : g_strdup(line);
}

static char *retype(const Sample *sample, Typing typing, const char *line) {
  gboolean is_row = sample->rows && g_regex_match_simple(sample->rows, line, 0, 0);
  if (typing == CAPITALS)
    return replace(line, sample->keywords, "\\U\\0");
  if (typing == TABS)
    return replace(line, sample->gaps, "\t");
  if (typing == TRAILING_SPACES && !is_row)
    return g_strconcat(line, " \t ", NULL);
  return g_strconcat(line, typing == BLANK_LINES && !is_row ? "\n\n  " : "", NULL);
}

static GString *save_with(const Habit *habit, const Sample *sample, const char *clean) {
  g_autoptr(GString) text = g_string_new(habit->first);
  if (habit->typing == BLANK_LINES)
    g_string_append(text, "\n");
  g_auto(GStrv) lines = g_strsplit(clean, "\n", -1);
  for (char **line = lines; line[1]; line++) {
    g_autofree char *typed = retype(sample, habit->typing, *line);
    g_string_append_printf(text, "%s%s", typed,
                           line[2] || habit->typing != NO_LAST_LINE_END ? "\n" : "");
  }
  g_string_append(text, habit->last ? habit->last : "");
  g_string_replace(text, "\n", habit->line_end ? habit->line_end : "\n", 0);
  gsize length = 0;
  g_autofree char *bytes = g_convert(text->str, -1, habit->charset ? habit->charset : "UTF-8",
                                     "UTF-8", NULL, &length, NULL);
  return g_string_new_len(bytes, (gssize)length);
}

static void describe_level(GString *text, const LwFileKind *kind, LwFiledLevel filed) {
  const LwLevel *level = lw_filed_level(filed);
  if (!level || level->refusal) {
    g_string_append(text, (level ? level->refusal : filed.error)->message);
    return;
  }
  g_string_append_printf(text, "%s, %d by %d\n", filed.id, level->width, level->height);
  lw_json_append(text, lw_json_from_value(level->properties), &(LwJsonStyle){.space = ""});
  for (int i = 0; i < level->n_grids * level->height; i++) {
    g_autofree char *row =
        lw_grid_row_text(&level->grids[i / level->height], i % level->height, level->width);
    g_string_append_printf(text, "\n%s", row);
  }
  g_autoptr(GPtrArray) problems = lw_kind_check_at_home(kind, level, filed.home);
  for (guint i = 0; i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    /* DunGen itself stumbles over a byte-order mark and capitals, which is worth a warning. */
    if (!g_str_equal(problem->rule, "dungen-compatibility"))
      g_string_append_printf(text, "\n[%s]", problem->rule);
  }
}

static GString *describe(const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwLevelFile) file = lw_exchange_open(path, &error);
  GString *text = g_string_new(file ? "Levels:\n" : error->message);
  for (guint i = 0; file && i < lw_level_file_count(file); i++)
    describe_level(text, file->kind, lw_level_file_get(file, i));
  return text;
}

/* The file as it is saved with no edit, or after the sample's edits. */
static GString *save_again(const Sample *sample, const char *path, gboolean edited) {
  g_autoptr(LwSource) source = lw_test_load(path);
  if (edited && sample->option)
    lw_test_set(source, sample->option, sample->value);
  if (edited && sample->symbol)
    lw_test_set_cell(source, 1, 1, sample->symbol);
  if (edited && source->format->lists) {
    g_autoptr(LwCommand) command = lw_command_new("Rename");
    lw_command_set(command, "level[0]", "déjà vu.lev");
    g_autoptr(GPtrArray) undo = lw_source_run(source, 0, command, NULL);
    g_assert_nonnull(undo);
  }
  g_assert_true(lw_source_save(source, "saved", NULL));
  return lw_test_read("saved");
}

static void expect_same(const Sample *sample, const Habit *habit, const char *when,
                        const GString *found, const GString *expected) {
  if (!g_string_equal(found, expected))
    lw_test_fail(LW_HERE, "%s with %s, %s:\n%s\nand not:\n%s", sample->name, habit->name, when,
                 found->str, expected->str);
}

static void try_habits(const Sample *sample) {
  g_autofree char *path = g_build_filename(FOLDER, sample->name, NULL);
  g_autoptr(GString) clean = lw_test_read(path);
  g_autoptr(GString) levels = describe(path);
  lw_assert_contains(levels->str, " by ");
  g_autoptr(GString) edited = sample->text ? save_again(sample, path, TRUE) : NULL;

  for (const Habit *habit = habits; habit < habits + G_N_ELEMENTS(habits); habit++) {
    g_autoptr(GString) bytes = save_with(habit, sample, clean->str);
    lw_test_write_bytes(path, bytes->str, bytes->len);
    g_autoptr(GString) found = describe(path);
    expect_same(sample, habit, "as read", found, levels);
    if (!edited)
      continue;
    g_autoptr(GString) saved = save_again(sample, path, FALSE);
    expect_same(sample, habit, "as saved", saved, bytes);
    g_autoptr(GString) changed = save_again(sample, path, TRUE);
    g_autoptr(GString) expected = save_with(habit, sample, edited->str);
    expect_same(sample, habit, "as edited", changed, expected);
  }

  lw_test_write(path, clean->str);
  g_autofree char *shouted = replace(path, "(\\.\\w+|maps)$", "\\U\\0");
  lw_test_write(shouted, clean->str);
  g_autoptr(GString) found = describe(shouted);
  expect_same(sample, &(Habit){.name = "its extension in capitals"}, "as read", found, levels);
  g_assert_no_errno(g_unlink(shouted));
}

LW_TEST(levels) {
  g_assert_no_errno(g_mkdir(FOLDER, 0755));
  for (guint i = 0; i < G_N_ELEMENTS(samples); i++) {
    g_autofree char *path = g_build_filename(FOLDER, samples[i].name, NULL);
    g_autofree char *export =
        g_strdup_printf("convert '" FOLDER "/%s' '%s'", samples[0].name, path);
    if (samples[i].text)
      lw_test_write(path, samples[i].text);
    else
      lw_assert_cli(export, 0, "");
    try_habits(&samples[i]);
  }
}

LW_TEST(moves_and_proofs) {
  static const Sample moves = {"win.txt", "r2 .\nr2 u2\n", "\\w+", .gaps = " "};
  static const Sample proof = {"a.proof", NULL, NULL, .gaps = ROUND_JSON};
  lw_test_write("a.lev", samples[0].text);
  lw_assert_cli("solve a.lev --nodes 1000 --save-proof", 0, "winnable");
  g_autoptr(GString) proved = lw_test_read("a.proof");
  for (const Habit *habit = habits; habit < habits + G_N_ELEMENTS(habits); habit++) {
    g_autoptr(GString) typed = save_with(habit, &moves, moves.text);
    lw_test_write_bytes(moves.name, typed->str, typed->len);
    lw_assert_cli("play a.lev --replay win.txt", 0, "won");
    g_autoptr(GString) kept = save_with(habit, &proof, proved->str);
    lw_test_write_bytes(proof.name, kept->str, kept->len);
    lw_assert_cli("solve a.lev --nodes 1000 --json", 0, "\"stored_proof\":\"valid\"");
  }
}
