/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A cave's parameters as the properties of its level, in a designer's words. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/boulderdash/bdcff-private.h"

#define TIME .max = LW_BDCFF_MAX_TIME
#define POINTS .min = -LW_BDCFF_MAX_POINTS, .max = LW_BDCFF_MAX_POINTS
#define ANY_NUMBER .min = G_MININT, .max = G_MAXINT

/* In the inspector's order. A chance is given as a text, and is a number from 0 to 1 in a level. */
const LwProperty lw_bdcff_properties[] = {
    {"name", LW_PROPERTY_TEXT, "", N_("Name"), .help = N_("What the cave is called")},
    {"author", LW_PROPERTY_TEXT, "", N_("Author"), N_("Who made the cave"), .only_when_set = TRUE},
    {"colors", LW_PROPERTY_TEXT, "", N_("Colours"), N_("What GDash draws the cave in"),
     .only_when_set = TRUE},

    {"time", LW_PROPERTY_INTEGER, "999", N_("Time"), N_("Seconds in which to leave the cave"),
     TIME},
    {"require", LW_PROPERTY_INTEGER, "10", N_("Diamonds needed"),
     N_("How many open the exit; 0 means all in the cave, -2 all but two, and so on"),
     .min = -LW_BDCFF_MAX_TIME, .max = G_MAXINT},

    {"points", LW_PROPERTY_INTEGER, "0", N_("For a diamond"), N_("Points while the exit is shut"),
     POINTS},
    {"extrapoints", LW_PROPERTY_INTEGER, "0", N_("For an extra diamond"),
     N_("Points for a diamond once the exit is open"), POINTS},
    {"timepoints", LW_PROPERTY_INTEGER, "1", N_("For a second"),
     N_("Points for each second that is left at the exit"), POINTS},

    {"scheduling", LW_PROPERTY_TEXT, "ms", N_("Timing"),
     .help = N_("Ticks of one length, or timed as on one of the original machines")},
    {"frametime", LW_PROPERTY_INTEGER, "180", N_("Tick length"),
     N_("In milliseconds, if the timing is steady; less is faster"), .min = 1, TIME},
    {"delay", LW_PROPERTY_INTEGER, "0", N_("Machine delay"),
     N_("With the timing of an original machine; less is faster"), .max = LW_BDCFF_MAX_DELAY},
    {"hatchingticks", LW_PROPERTY_INTEGER, "21", N_("Ticks to start"),
     N_("Until the player appears, if the timing is steady"), TIME},
    {"hatchingtime", LW_PROPERTY_INTEGER, "2", N_("Seconds to start"),
     N_("Until the player appears, with the timing of an original machine"), TIME},
    {"pal", LW_PROPERTY_BOOLEAN, "false", N_("Long seconds"),
     .help = N_("A second of the cave lasts 1.2 real ones, as on a European C64")},

    {"amoebatime", LW_PROPERTY_INTEGER, "999", N_("Slow growth lasts"),
     N_("Seconds until the amoeba grows fast"), TIME},
    {"amoebalimit", LW_PROPERTY_INTEGER, "200", N_("Largest size"),
     N_("At this many cells the amoeba turns to rocks"),
     .max = LW_BDCFF_MAX_SIDE * LW_BDCFF_MAX_SIDE},
    {"amoebachance", LW_PROPERTY_TEXT, "0.03125", N_("Slow growth"),
     .help = N_("The chance that a cell of amoeba grows in a tick, at first")},
    {"amoebafastchance", LW_PROPERTY_TEXT, "0.25", N_("Fast growth"),
     .help = N_("The chance that a cell of amoeba grows in a tick, once slow growth is over")},
    {"amoebaatonce", LW_PROPERTY_BOOLEAN, "true", N_("Timer starts at once"),
     .help = N_("Slow growth is timed even while the amoeba has not yet had room to grow")},
    {"amoebawaits", LW_PROPERTY_BOOLEAN, "false", N_("Waits for the player"),
     .help = N_("Unless the timer starts at once, it starts only when the player appears")},

    {"magictime", LW_PROPERTY_INTEGER, "999", N_("Working time"),
     N_("Seconds for which the magic wall works, from the first hit"), TIME},
    {"magicwaits", LW_PROPERTY_BOOLEAN, "false", N_("Waits for the player"),
     .help = N_("The working time runs only after the player appears")},
    {"magicconverts", LW_PROPERTY_BOOLEAN, "true", N_("Converts the amoeba"),
     .help = N_("While the magic wall works, the amoeba turns to diamonds")},
    {"magicbreaks", LW_PROPERTY_BOOLEAN, "false", N_("Disturbs the amoeba"),
     .help = N_("As in the first Boulder Dash, a hit can turn part of the amoeba to diamonds")},

    {LW_BDCFF_RANDOM_SLIME, LW_PROPERTY_BOOLEAN, "false", N_("By chance"),
     .help = N_("Slime lets things through differently in each game, instead of to a pattern")},
    {"slimechance", LW_PROPERTY_TEXT, "1", N_("Lets through"),
     .help = N_("The chance that slime lets a rock or a diamond through in a tick")},
    {"slimemask", LW_PROPERTY_INTEGER, "0", N_("Pattern"),
     N_("0 lets everything through; 1, 3, 7, 15 and so on each halve how often"), ANY_NUMBER},
    {"slimeseed", LW_PROPERTY_INTEGER, "-1", N_("Start of pattern"),
     N_("The seed of the slime’s pattern; -1 goes on from the random fill"), .min = -1,
     .max = G_MAXINT},

    {"dollcollects", LW_PROPERTY_BOOLEAN, "false", N_("Collects diamonds"),
     .help = N_("A diamond that falls on the doll counts for the player")},
    {"dollcrushed", LW_PROPERTY_BOOLEAN, "false", N_("Crushed by rocks"),
     .help = N_("A rock that falls on the doll leaves a gravestone, which costs time")},
    {"dollvanishes", LW_PROPERTY_BOOLEAN, "true", N_("Vanishes in a blast"),
     .help = N_("Otherwise a blast leaves a gravestone, which costs time")},
    {"dollkills", LW_PROPERTY_BOOLEAN, "false", N_("Any harm kills"),
     .help = N_("The player dies whatever hurts the doll, and not only at a fly’s touch")},
    {"dollpenalty", LW_PROPERTY_INTEGER, "30", N_("Time lost"),
     N_("The seconds that a gravestone costs"), TIME},

    {"fillseed", LW_PROPERTY_INTEGER, "0", N_("Seed"),
     N_("Each number gives another random fill; -1 gives a new one in each game"), ANY_NUMBER},
    {"fill", LW_PROPERTY_TEXT, "DIRT", N_("Ground"),
     .help = N_("What fills a cave that has no map")},
    {"border", LW_PROPERTY_TEXT, "STEELWALL", N_("Border"),
     .help = N_("What goes round a cave that has no map, and fills what a map leaves out")},
    {LW_BDCFF_RANDOM_FILL, LW_PROPERTY_TEXT, "", N_("Scattered in the ground"),
     N_("Up to four elements, each with a limit up to 256, the largest first: BOULDER 60 DIAMOND "
        "9"),
     .only_when_set = TRUE},

    {"pushchance", LW_PROPERTY_TEXT, "0.25", N_("Pushing"),
     .help = N_("The chance that a rock gives way in a tick")},
    {"intermission", LW_PROPERTY_BOOLEAN, "false", N_("Intermission"),
     .help = N_("A bonus cave between the others")},
    {"shortexplosions", LW_PROPERTY_BOOLEAN, "true", N_("Short explosions"),
     .help = N_("A blast is over a tick sooner")},
    {"wallsswapped", LW_PROPERTY_BOOLEAN, "false", N_("Walls grow crosswise"),
     .help = N_("Sideways growing walls grow up and down, and vertical ones sideways")},
    {"firstplayer", LW_PROPERTY_BOOLEAN, "true", N_("First player leads"),
     .help = N_("Of several players, the first from the top is followed, and not the last")},
    {"lineshift", LW_PROPERTY_BOOLEAN, "false", N_("Sides join askew"),
     .help = N_("What leaves on the right comes in on the left one row lower")},
    {"scanborder", LW_PROPERTY_BOOLEAN, "true", N_("Outer rows move"),
     .help = N_("Things in the top and the bottom row move like any others")},
    {"objectswrap", LW_PROPERTY_BOOLEAN, "false", N_("Shapes wrap round"),
     .help = N_("A line or a box that is drawn past an edge comes in at the other")},

    {"story", LW_PROPERTY_TEXT, "", N_("Story"), N_("What the author says about the cave"),
     .only_when_set = TRUE},
    {LW_BDCFF_SET_NAME, LW_PROPERTY_TEXT, "", N_("Name of the set"),
     N_("What all the caves of this file are called together"), .only_when_set = TRUE},
    {NULL},
};

static gconstpointer field_of(const LwBdcffParameters *parameters,
                              const LwBdcffParameter *parameter) {
  return G_STRUCT_MEMBER_P(parameters, parameter->offset);
}

/* Six places are what GDash writes, and enough for one cell of the largest cave. */
static char *spell_fraction(double fraction) {
  char *digits = g_malloc(G_ASCII_DTOSTR_BUF_SIZE);
  g_ascii_formatd(digits, G_ASCII_DTOSTR_BUF_SIZE, "%.6f", MIN(fraction, 1));
  for (char *last = digits + strlen(digits) - 1; *last == '0' && last[-1] != '.'; last--)
    *last = '\0';
  return digits;
}

char *lw_bdcff_spell_value(const LwBdcffParameters *parameters, const LwBdcffParameter *parameter) {
  gconstpointer field = field_of(parameters, parameter);
  switch (parameter->kind) {
  case LW_BDCFF_INTEGER:
    return g_strdup_printf("%d", *(const int *)field);
  case LW_BDCFF_BOOLEAN:
    return g_strdup(*(const int *)field ? "true" : "false");
  case LW_BDCFF_CHANCE:
    return spell_fraction(*(const int *)field / (double)LW_CERTAIN);
  case LW_BDCFF_SHARE_OF_CELLS:
    return spell_fraction(*(const int *)field / ((double)parameters->width * parameters->height));
  case LW_BDCFF_SCHEDULING:
    return g_strdup(lw_bdcff_scheduling_name(*(const LwScheduling *)field));
  default:
    return g_strdup(*(const char *const *)field);
  }
}

static LwValue *new_parameter_value(const LwBdcffParameters *parameters,
                                    const LwBdcffParameter *parameter) {
  const int *number = field_of(parameters, parameter);
  switch (parameter->kind) {
  case LW_BDCFF_INTEGER:
  case LW_BDCFF_SHARE_OF_CELLS:
    return lw_value_new_numeric(LW_VALUE_NUMBER, *number);
  case LW_BDCFF_BOOLEAN:
    return lw_value_new_numeric(LW_VALUE_BOOLEAN, *number != 0);
  case LW_BDCFF_CHANCE:
    return lw_value_new_numeric(LW_VALUE_NUMBER, *number / (double)LW_CERTAIN);
  default:
    return lw_value_new_string(lw_bdcff_spell_value(parameters, parameter));
  }
}

GStrv lw_bdcff_list_values(const LwLevel *level, const char *key) {
  const LwBdcffParameter *parameter = lw_bdcff_find_parameter(key);
  if (!parameter || parameter->position != LW_BDCFF_EACH)
    return NULL;

  GStrv values = g_new0(char *, LW_BDCFF_DIFFICULTIES + 1);
  for (int i = 0; i < LW_BDCFF_DIFFICULTIES; i++) {
    LwBdcffParameters parameters = lw_bdcff_parameters_at(level, i + 1);
    if (parameter->kind == LW_BDCFF_SHARE_OF_CELLS)
      values[i] = g_strdup_printf("%d", *(const int *)field_of(&parameters, parameter));
    else
      values[i] = lw_bdcff_spell_value(&parameters, parameter);
  }
  return values;
}

char *lw_bdcff_unescape(const LwBdcffLine *story) {
  /* It has C's escapes, also for the bytes of its UTF-8. GLib warns of a backslash at the end. */
  g_autofree char *padded = g_strconcat(story ? story->value : "", " ", NULL);
  g_autofree char *bytes = g_strcompress(padded);
  return g_strstrip(g_utf8_make_valid(bytes, -1));
}

static char *spell_random_fill(const LwBdcffFill *fill) {
  GString *pairs = g_string_new(NULL);
  for (int i = 0; i < LW_BDCFF_FILL_PAIRS && fill->elements[i]; i++)
    g_string_append_printf(pairs, "%s%s %d", i ? " " : "", fill->elements[i], fill->thresholds[i]);
  return g_string_free(pairs, FALSE);
}

const char *lw_bdcff_key_for(const char *option) {
  static const char *const others[][2] = {
      {"name", "Name"},
      {"author", "Author"},
      {"colors", "Colors"},
      {"story", "Story"},
      {LW_BDCFF_SET_NAME, "Name"},
      {LW_BDCFF_RANDOM_FILL, "RandomFill"},
      {LW_BDCFF_RANDOM_SLIME, LW_BDCFF_SLIME_CHANCE_KEY},
  };
  for (guint i = 0; i < G_N_ELEMENTS(others); i++)
    if (g_str_equal(option, others[i][0]))
      return others[i][1];
  return lw_bdcff_find_parameter(option)->key;
}

/* The line that gives @option. A cave without an author or colours has those of its set. */
static const LwBdcffLine *find_line(const LwBdcffModel *model, const char *option) {
  const char *key = lw_bdcff_key_for(option);
  if (g_str_equal(option, LW_BDCFF_SET_NAME))
    return lw_bdcff_find(model->file->game, key);

  const LwBdcffLine *line = lw_bdcff_find(model->cave->keys, key);
  gboolean is_inherited = g_str_equal(option, "author") || g_str_equal(option, "colors");
  return !line && is_inherited ? lw_bdcff_find(model->file->game, key) : line;
}

static LwValue *new_value(const LwBdcffModel *model, const char *option, const LwBdcffLine *line) {
  const LwBdcffParameter *parameter = lw_bdcff_find_parameter(option);
  if (parameter)
    return new_parameter_value(&model->parameters, parameter);
  if (g_str_equal(option, LW_BDCFF_RANDOM_SLIME))
    return lw_value_new_numeric(LW_VALUE_BOOLEAN, model->parameters.rules.slime_is_random);
  if (g_str_equal(option, LW_BDCFF_RANDOM_FILL))
    return lw_value_new_string(spell_random_fill(&model->parameters.fill));
  if (g_str_equal(option, "story"))
    return lw_value_new_string(g_strdelimit(lw_bdcff_unescape(line), LW_BDCFF_STORY_BREAKS, ' '));
  return lw_value_new_string(g_strdup(line ? line->value : ""));
}

void lw_bdcff_add_properties(LwLevel *level) {
  for (const LwProperty *property = lw_bdcff_properties; property->key; property++) {
    const LwBdcffLine *line = find_line(level->model, property->key);
    LwValue *value = lw_value_add(level->properties, property->key,
                                  new_value(level->model, property->key, line));
    value->span = line ? line->span : (LwSpan){0};
  }
  level->title = g_strdup(lw_value_get(level->properties, "name")->string);
}
