/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The keys that say how a cave is built and played, and the order in which they apply. */
#include "formats/boulderdash/bdcff-private.h"

#define AMOEBA_CELLS 200

#define AT(field) .offset = offsetof(LwBdcffParameters, field)

static const LwBdcffParameter table[] = {
    {NULL, "Size", 0, LW_BDCFF_INTEGER, AT(width), 1, G_MAXINT},
    {NULL, "Size", 1, LW_BDCFF_INTEGER, AT(height), 1, G_MAXINT},
    {"intermission", "Intermission", 0, LW_BDCFF_BOOLEAN, AT(rules.intermission)},
    {"time", "CaveTime", LW_BDCFF_EACH, LW_BDCFF_INTEGER, AT(rules.time), 0, LW_BDCFF_MAX_TIME},
    {"require", "DiamondsRequired", LW_BDCFF_EACH, LW_BDCFF_INTEGER, AT(rules.diamonds_required),
     -LW_BDCFF_MAX_TIME, G_MAXINT},
    {"points", "DiamondValue", 0, LW_BDCFF_INTEGER, AT(rules.diamond_points), -LW_BDCFF_MAX_POINTS,
     LW_BDCFF_MAX_POINTS},
    {"extrapoints", "DiamondValue", 1, LW_BDCFF_INTEGER, AT(rules.extra_diamond_points),
     -LW_BDCFF_MAX_POINTS, LW_BDCFF_MAX_POINTS},
    {"timepoints", "TimeValue", LW_BDCFF_EACH, LW_BDCFF_INTEGER, AT(rules.second_points),
     -LW_BDCFF_MAX_POINTS, LW_BDCFF_MAX_POINTS},
    {"scheduling", "CaveScheduling", 0, LW_BDCFF_SCHEDULING, AT(rules.scheduling)},
    {"frametime", "FrameTime", LW_BDCFF_EACH, LW_BDCFF_INTEGER, AT(rules.frame_ms), 1,
     LW_BDCFF_MAX_TIME},
    {"delay", "CaveDelay", LW_BDCFF_EACH, LW_BDCFF_INTEGER, AT(rules.cave_delay), 0,
     LW_BDCFF_MAX_DELAY},
    {"pal", "PALTiming", 0, LW_BDCFF_BOOLEAN, AT(rules.pal_timing)},
    {"hatchingticks", "HatchingDelay", LW_BDCFF_EACH, LW_BDCFF_INTEGER, AT(rules.hatching_ticks), 0,
     LW_BDCFF_MAX_TIME},
    {"hatchingtime", "HatchingTime", LW_BDCFF_EACH, LW_BDCFF_INTEGER, AT(rules.hatching_time), 0,
     LW_BDCFF_MAX_TIME},
    {"pushchance", "PushingBoulderProb", 0, LW_BDCFF_CHANCE, AT(rules.push_chance)},
    {"firstplayer", "ActiveGuyIsFirst", 0, LW_BDCFF_BOOLEAN, AT(rules.first_player_is_active)},
    {"shortexplosions", "ShortExplosions", 0, LW_BDCFF_BOOLEAN, AT(rules.short_explosions)},
    {"magictime", "MagicWallTime", LW_BDCFF_EACH, LW_BDCFF_INTEGER, AT(rules.magic_wall_time), 0,
     LW_BDCFF_MAX_TIME},
    {"magicwaits", "MagicWallProperties.waitforhatching", 0, LW_BDCFF_BOOLEAN,
     AT(rules.magic_wall_waits)},
    {"magicconverts", "MagicWallProperties.convertamoeba", 0, LW_BDCFF_BOOLEAN,
     AT(rules.magic_wall_converts_amoeba)},
    {"magicbreaks", "MagicWallProperties.breakscan", 0, LW_BDCFF_BOOLEAN,
     AT(rules.magic_wall_breaks_scan)},
    {"amoebatime", "AmoebaTime", LW_BDCFF_EACH, LW_BDCFF_INTEGER, AT(rules.amoeba_time), 0,
     LW_BDCFF_MAX_TIME},
    {"amoebalimit", "AmoebaThreshold", LW_BDCFF_EACH, LW_BDCFF_SHARE_OF_CELLS,
     AT(rules.amoeba_limit)},
    {"amoebachance", "AmoebaGrowthProb", 0, LW_BDCFF_CHANCE, AT(rules.amoeba_slow_chance)},
    {"amoebafastchance", "AmoebaGrowthProb", 1, LW_BDCFF_CHANCE, AT(rules.amoeba_fast_chance)},
    {"amoebaatonce", "AmoebaProperties.immediately", 0, LW_BDCFF_BOOLEAN,
     AT(rules.amoeba_timer_at_once)},
    {"amoebawaits", "AmoebaProperties.waitforhatching", 0, LW_BDCFF_BOOLEAN,
     AT(rules.amoeba_waits)},
    {"slimemask", "SlimePermeabilityC64", LW_BDCFF_EACH, LW_BDCFF_INTEGER, AT(rules.slime_mask),
     G_MININT, G_MAXINT},
    {"slimechance", "SlimePermeability", LW_BDCFF_EACH, LW_BDCFF_CHANCE, AT(rules.slime_chance)},
    {"slimeseed", "SlimePredictableC64.seed", LW_BDCFF_EACH, LW_BDCFF_INTEGER, AT(slime_seed), -1,
     G_MAXINT},
    {"wallsswapped", "ExpandingWallDirection.changed", 0, LW_BDCFF_BOOLEAN,
     AT(rules.growing_walls_swapped)},
    {"dollcollects", "DummyProperties.diamondcollector", 0, LW_BDCFF_BOOLEAN,
     AT(rules.voodoo_collects)},
    {"dollcrushed", "DummyProperties.penalty", 0, LW_BDCFF_BOOLEAN, AT(rules.voodoo_is_crushed)},
    {"dollvanishes", "DummyProperties.destructable", 0, LW_BDCFF_BOOLEAN,
     AT(rules.voodoo_vanishes)},
    {"dollkills", "DummyProperties.alwayskillsplayer", 0, LW_BDCFF_BOOLEAN,
     AT(rules.voodoo_hurt_kills)},
    {"dollpenalty", "PenaltyTime", LW_BDCFF_EACH, LW_BDCFF_INTEGER, AT(rules.voodoo_penalty), 0,
     LW_BDCFF_MAX_TIME},
    {"lineshift", "BorderProperties.lineshift", 0, LW_BDCFF_BOOLEAN, AT(rules.line_shift)},
    {"objectswrap", "BorderProperties.objectwraparound", 0, LW_BDCFF_BOOLEAN, AT(objects_wrap)},
    {"scanborder", "BorderProperties.scan", 0, LW_BDCFF_BOOLEAN, AT(rules.scans_border)},
    {"fillseed", "RandSeed", LW_BDCFF_EACH, LW_BDCFF_INTEGER, AT(fill_seed), G_MININT, G_MAXINT},
    {"fill", "InitialFill", 0, LW_BDCFF_ELEMENT, AT(fill.fallback)},
    {"border", "InitialBorder", 0, LW_BDCFF_ELEMENT, AT(border)},
    {NULL, "RandomFill", 0, LW_BDCFF_ELEMENT, AT(fill.elements[0])},
    {NULL, "RandomFill", 1, LW_BDCFF_INTEGER, AT(fill.thresholds[0]), G_MININT, G_MAXINT},
    {NULL, "RandomFill", 2, LW_BDCFF_ELEMENT, AT(fill.elements[1])},
    {NULL, "RandomFill", 3, LW_BDCFF_INTEGER, AT(fill.thresholds[1]), G_MININT, G_MAXINT},
    {NULL, "RandomFill", 4, LW_BDCFF_ELEMENT, AT(fill.elements[2])},
    {NULL, "RandomFill", 5, LW_BDCFF_INTEGER, AT(fill.thresholds[2]), G_MININT, G_MAXINT},
    {NULL, "RandomFill", 6, LW_BDCFF_ELEMENT, AT(fill.elements[3])},
    {NULL, "RandomFill", 7, LW_BDCFF_INTEGER, AT(fill.thresholds[3]), G_MININT, G_MAXINT},
};

const LwBdcffParameter *lw_bdcff_find_parameter(const char *option) {
  for (guint i = 0; i < G_N_ELEMENTS(table); i++)
    if (table[i].option && g_str_equal(table[i].option, option))
      return &table[i];
  return NULL;
}

/* In the order of LwScheduling. */
static const char *const schedulings[] = {"ms",         "bd1",   "bd2",     "plck",
                                          "bd2ckatari", "crdr7", "bd1atari"};

const char *lw_bdcff_scheduling_name(LwScheduling scheduling) {
  return schedulings[scheduling];
}

static LwBdcffParameters defaults(int difficulty) {
  static const int frame_ms[] = {180, 160, 140, 120, 120};
  return (LwBdcffParameters){
      .rules = {.frame_ms = frame_ms[difficulty - 1],
                .hatching_ticks = 21,
                .hatching_time = 2,
                .time = 999,
                .diamonds_required = 10,
                .second_points = difficulty,
                .push_chance = LW_CERTAIN / 4,
                .first_player_is_active = TRUE,
                .short_explosions = TRUE,
                .scans_border = TRUE,
                .magic_wall_time = 999,
                .magic_wall_converts_amoeba = TRUE,
                .amoeba_time = 999,
                .amoeba_limit = AMOEBA_CELLS,
                .amoeba_slow_chance = LW_CERTAIN / 32,
                .amoeba_fast_chance = LW_CERTAIN / 4,
                .amoeba_timer_at_once = TRUE,
                .slime_chance = LW_CERTAIN,
                .voodoo_vanishes = TRUE,
                .voodoo_penalty = 30},
      .width = LW_BDCFF_USUAL_WIDTH,
      .height = LW_BDCFF_USUAL_HEIGHT,
      .fill_seed = difficulty - 1,
      .slime_seed = -1,
      .fill = {.fallback = "DIRT"},
      .border = "STEELWALL",
  };
}

static void apply_engine(LwBdcffParameters *parameters, const LwBdcffLine *line, int difficulty) {
  static const int bd1_delays[] = {12, 6, 3, 1, 0};
  static const int bd2_delays[] = {9, 8, 7, 6, 6};
  if (!line)
    return;
  gboolean is_bd1 = lw_bdcff_same(line->value, "BD1");
  gboolean is_bd2 = lw_bdcff_same(line->value, "BD2");
  if (!is_bd1 && !is_bd2 && !lw_bdcff_same(line->value, "PLCK")) {
    parameters->other_engine = line;
    return;
  }

  const LwCaveRules usual = defaults(difficulty).rules;
  LwCaveRules *rules = &parameters->rules;
  rules->hatching_time = usual.hatching_time;
  rules->push_chance = usual.push_chance;
  rules->amoeba_slow_chance = usual.amoeba_slow_chance;
  rules->amoeba_fast_chance = usual.amoeba_fast_chance;
  rules->pal_timing = rules->short_explosions = rules->line_shift = TRUE;
  parameters->objects_wrap = TRUE;
  rules->first_player_is_active = rules->magic_wall_converts_amoeba = FALSE;
  rules->magic_wall_waits = rules->amoeba_waits = FALSE;
  rules->voodoo_collects = rules->voodoo_is_crushed = rules->voodoo_hurt_kills = FALSE;
  rules->voodoo_vanishes = TRUE;
  rules->amoeba_timer_at_once = is_bd1;
  rules->magic_wall_breaks_scan |= is_bd1;
  if (is_bd1 || is_bd2) {
    rules->scheduling = is_bd1 ? LW_SCHEDULING_BD1 : LW_SCHEDULING_BD2;
    rules->cave_delay = is_bd1 ? bd1_delays[difficulty - 1] : bd2_delays[difficulty - 1];
    rules->amoeba_limit = usual.amoeba_limit;
    rules->slime_is_random = FALSE;
  } else {
    rules->scheduling = LW_SCHEDULING_PLCK;
    rules->scans_border = FALSE;
  }
}

static gboolean read_fraction(const char *word, double whole, int *value) {
  char *end = NULL;
  double fraction = g_ascii_strtod(word, &end);
  if (end == word || *end || !(fraction >= 0 && fraction <= 1))
    return FALSE;
  *value = (int)MIN(fraction * whole + 0.5, G_MAXINT);
  return TRUE;
}

static gboolean read_scheduling(const char *word, LwScheduling *value) {
  for (guint i = 0; i < G_N_ELEMENTS(schedulings); i++) {
    if (lw_bdcff_same(word, schedulings[i])) {
      *value = i;
      return TRUE;
    }
  }
  return FALSE;
}

gboolean lw_bdcff_read_value(LwBdcffParameters *parameters, const LwBdcffParameter *parameter,
                             const char *word) {
  gpointer field = G_STRUCT_MEMBER_P(parameters, parameter->offset);
  switch (parameter->kind) {
  case LW_BDCFF_INTEGER:
    return lw_bdcff_read_integer(word, parameter->min, parameter->max, field);
  case LW_BDCFF_BOOLEAN:
    return lw_bdcff_read_boolean(word, field);
  case LW_BDCFF_CHANCE:
    return read_fraction(word, LW_CERTAIN, field);
  case LW_BDCFF_SHARE_OF_CELLS:
    return read_fraction(word, (double)parameters->width * parameters->height, field);
  case LW_BDCFF_SCHEDULING:
    return read_scheduling(word, field);
  default:
    *(const char **)field = word;
    return TRUE;
  }
}

static void apply_parameter(LwBdcffParameters *parameters, const LwBdcffParameter *parameter,
                            const LwBdcffLine *line, int difficulty, GArray *warnings) {
  int count = (int)g_strv_length(line->words);
  gboolean each = parameter->position == LW_BDCFF_EACH;
  int wanted = each ? MIN(difficulty, count) - 1 : parameter->position;
  if (count == 0 && parameter->position <= 0 && parameter->kind != LW_BDCFF_ELEMENT)
    lw_bdcff_warn_of_value(warnings, line, "");
  /* The values of the other difficulties are read too, for their warnings. */
  LwBdcffParameters unused = *parameters;
  for (int i = each ? 0 : wanted; i < MIN(count, each ? LW_BDCFF_DIFFICULTIES : wanted + 1); i++)
    if (!lw_bdcff_read_value(i == wanted ? parameters : &unused, parameter, line->words[i]))
      lw_bdcff_warn_of_value(warnings, line, line->words[i]);
}

static void apply_line(LwBdcffParameters *parameters, const LwBdcffLine *line, int difficulty,
                       GArray *warnings) {
  for (guint i = 0; i < G_N_ELEMENTS(table); i++)
    if (lw_bdcff_same(line->key, table[i].key))
      apply_parameter(parameters, &table[i], line, difficulty, warnings);
  lw_bdcff_note_fixed(parameters, line, warnings);

  gboolean wants_bd1 = FALSE;
  if (lw_bdcff_same(line->key, "BD1Scheduling") && !lw_bdcff_read_boolean(line->value, &wants_bd1))
    lw_bdcff_warn_of_value(warnings, line, line->value);
  if (wants_bd1 && parameters->rules.scheduling == LW_SCHEDULING_PLCK)
    parameters->rules.scheduling = LW_SCHEDULING_BD1;
}

LwBdcffParameters lw_bdcff_game_parameters(const LwBdcffFile *file, int difficulty,
                                           GArray *warnings) {
  LwBdcffParameters parameters = defaults(difficulty);
  apply_engine(&parameters, lw_bdcff_find(file->header, "Engine"), difficulty);
  apply_engine(&parameters, lw_bdcff_find(file->game, "Engine"), difficulty);
  for (guint i = 0; i < file->game->len; i++)
    apply_line(&parameters, file->game->pdata[i], difficulty, warnings);
  return parameters;
}

typedef enum { SIZE_KEYS, OTHER_KEYS } KeyGroup;

/* Applies either the lines that give a size or all the others. */
static void apply_keys(LwBdcffParameters *parameters, const GPtrArray *keys, KeyGroup group,
                       int difficulty, GArray *warnings) {
  for (guint i = 0; i < keys->len; i++) {
    const LwBdcffLine *line = keys->pdata[i];
    if (lw_bdcff_same(line->key, "Size") == (group == SIZE_KEYS))
      apply_line(parameters, line, difficulty, warnings);
  }
}

void lw_bdcff_apply_cave(LwBdcffParameters *parameters, const LwBdcffCave *cave, int difficulty,
                         GArray *warnings) {
  LwCaveRules *rules = &parameters->rules;
  apply_engine(parameters, lw_bdcff_find(cave->keys, "Engine"), difficulty);
  apply_keys(parameters, cave->keys, SIZE_KEYS, difficulty, warnings);
  if (lw_bdcff_find(cave->keys, "SlimePermeability"))
    rules->slime_is_random = TRUE;
  if (lw_bdcff_find(cave->keys, "SlimePermeabilityC64"))
    rules->slime_is_random = FALSE;
  if (lw_bdcff_find(cave->keys, "CaveDelay") && rules->scheduling == LW_SCHEDULING_MS)
    rules->scheduling = LW_SCHEDULING_PLCK;
  if (lw_bdcff_find(cave->keys, "FrameTime"))
    rules->scheduling = LW_SCHEDULING_MS;
  apply_keys(parameters, cave->keys, OTHER_KEYS, difficulty, warnings);
}
