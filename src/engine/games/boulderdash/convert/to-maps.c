/* SPDX-License-Identifier: GPL-3.0-or-later */
/* BDCFF caves as a `maps` file, in which every level plays by the same rules. */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/games/boulderdash/convert/convert.h"
#include "formats/boulderdash/bdcff.h"
#include "formats/boulderdash/maps.h"

#define ALWAYS (-1)
#define RULE(field) offsetof(LwCaveRules, field)

/* A row without words is part of the same loss as the row before it. */
static const struct {
  gsize offset;     /* of an int or a gboolean */
  int matters_with; /* an LwElement, or ALWAYS */
  const char *what;
} rules[] = {
    {RULE(pal_timing), ALWAYS, N_("Long seconds, as on a European C64 (PALTiming)")},
    {RULE(intermission), ALWAYS, N_("Being an intermission")},
    {RULE(diamond_points), ALWAYS, N_("Points for diamonds (DiamondValue)")},
    {RULE(extra_diamond_points), ALWAYS, NULL},
    {RULE(second_points), ALWAYS, N_("Points for time left (TimeValue)")},
    {RULE(push_chance), LW_BD_ROCK, N_("Chance of pushing a rock (PushingBoulderProb)")},
    {RULE(short_explosions), ALWAYS, N_("Long explosions (ShortExplosions)")},
    {RULE(magic_wall_time), LW_BD_MAGIC_WALL, N_("How long the magic wall lasts (MagicWallTime)")},
    {RULE(magic_wall_waits), LW_BD_MAGIC_WALL, NULL},
    {RULE(magic_wall_converts_amoeba), LW_BD_AMOEBA,
     N_("What a magic wall does to the amoeba (MagicWallProperties)")},
    {RULE(magic_wall_breaks_scan), LW_BD_AMOEBA, NULL},
    {RULE(amoeba_time), LW_BD_AMOEBA, N_("When the amoeba speeds up (AmoebaTime)")},
    {RULE(amoeba_timer_at_once), LW_BD_AMOEBA, NULL},
    {RULE(amoeba_waits), LW_BD_AMOEBA, NULL},
    {RULE(amoeba_limit), LW_BD_AMOEBA, N_("When the amoeba is too big (AmoebaThreshold)")},
    {RULE(amoeba_slow_chance), LW_BD_AMOEBA, N_("How fast the amoeba grows (AmoebaGrowthProb)")},
    {RULE(amoeba_fast_chance), LW_BD_AMOEBA, NULL},
    {RULE(slime_is_random), LW_BD_SLIME, N_("How slime lets things through (SlimePermeability)")},
    {RULE(slime_chance), LW_BD_SLIME, NULL},
};

static void tally_rules(const LwCave *cave, LwTally *losses) {
  LwCaveRules own = cave->rules;
  const LwCaveRules *usual = &lw_maps_rules;
  gboolean counts_ms = own.scheduling == usual->scheduling;
  lw_tally(losses, !counts_ms || own.frame_ms != usual->frame_ms,
           _("Speed (CaveScheduling, FrameTime): a tick becomes %d ms"), usual->frame_ms);
  lw_tally(losses, !counts_ms || own.hatching_ticks != usual->hatching_ticks,
           _("When the player appears (HatchingDelay, HatchingTime)"));
  if (lw_cave_count(cave, LW_BD_MAGIC_WALL, LW_BD_MAGIC_WALL) == 0) {
    own.magic_wall_converts_amoeba = usual->magic_wall_converts_amoeba;
    own.magic_wall_breaks_scan = usual->magic_wall_breaks_scan;
  }
  const char *untold = NULL;
  for (guint i = 0; i < G_N_ELEMENTS(rules); i++) {
    int element = rules[i].matters_with;
    untold = rules[i].what ? rules[i].what : untold;
    if (untold &&
        G_STRUCT_MEMBER(int, &own, rules[i].offset) !=
            G_STRUCT_MEMBER(int, usual, rules[i].offset) &&
        (element == ALWAYS || lw_cave_count(cave, element, element) > 0))
      lw_tally(losses, 1, "%s", _(g_steal_pointer(&untold)));
  }
}

static gboolean has_same_cells(const LwCave *cave, const LwCave *other) {
  return other && memcmp(cave->cells, other->cells, (gsize)cave->width * cave->height) == 0;
}

static gboolean has_other_difficulties(const LwLevel *level, const LwCave *cave) {
  for (int difficulty = 1; difficulty <= LW_BDCFF_DIFFICULTIES; difficulty++) {
    g_autoptr(LwLevel) varied = lw_bdcff_format.vary(level, difficulty);
    g_autoptr(LwCave) other = lw_bdcff_build(varied, 1, NULL);
    if (!has_same_cells(cave, other) || other->rules.time != cave->rules.time ||
        other->rules.diamonds_required != cave->rules.diamonds_required)
      return TRUE;
  }
  return FALSE;
}

static gboolean has_text(const LwLevel *level, const char *key) {
  return *lw_value_string(lw_value_get(level->properties, key), "") != '\0';
}

static void tally_the_rest(const LwLevel *level, const LwCave *cave, LwTally *losses) {
  g_autoptr(LwCave) reseeded = lw_bdcff_build(level, 2, NULL);
  lw_tally(losses, has_other_difficulties(level, cave), _("Difficulties other than %d"),
           level->difficulty);
  lw_tally(losses, !has_same_cells(cave, reseeded), _("A grid that differs in every game"));
  lw_tally(losses, (int)lw_bdcff_replays(level)->len, _("Recorded game (replay)"));
  lw_tally(losses, has_text(level, "author"), _("Author"));
  lw_tally(losses, has_text(level, "story"), _("Story"));
}

static void write_number(GString *text, const char *key, int number, LwTally *losses) {
  const LwProperty *property = lw_property_find(lw_maps_format.properties, key);
  int held = CLAMP(number, property->min, property->max);
  lw_tally(losses, held != number, _("%s outside %d to %d"), key, property->min, property->max);
  g_string_append_printf(text, "%s %d\n", key, held);
}

static void write_level(GString *text, const char *name, const LwCave *cave, LwTally *losses) {
  g_string_append_printf(text, "LEVEL\nNAME %s\nDIRTCOLOR %03x\n", name, cave->look.dirt);
  const guint16 *sparkle = cave->look.diamonds.colours;
  if (memcmp(sparkle, lw_usual_look.diamonds.colours, sizeof cave->look.diamonds.colours) != 0) {
    g_string_append(text, "DICOLOR");
    for (int i = 0; i < LW_CAVE_CYCLE_COLOURS; i++)
      g_string_append_printf(text, " %03x", sparkle[i]);
    g_string_append_c(text, '\n');
  }
  int required = cave->rules.diamonds_required;
  if (required <= 0)
    required = MAX(required + lw_cave_count(cave, LW_BD_DIAMOND, LW_BD_DIAMOND), 0);
  g_string_append_printf(text, "WIDTH %d\nHEIGHT %d\n", cave->width, cave->height);
  write_number(text, "TIME", cave->rules.time, losses);
  write_number(text, "REQUIRE", required, losses);
  g_string_append(text, "MAPSTART\n");
  lw_cave_append_rows(text, cave, LW_DIALECT_MAPS);
  g_string_append(text, "MAPEND\n\n");
}

static void add_cave(GString *text, const LwLevel *level, const LwConverterJob *job) {
  g_autoptr(LwCave) cave = lw_bdcff_build(level, 1, NULL);
  g_autoptr(LwCave) fitted = lw_cave_fit(cave, job);
  g_autofree char *numbered = g_strdup_printf(_("Cave %s"), level->id);
  tally_rules(fitted, job->losses);
  tally_the_rest(level, cave, job->losses);
  lw_tally(job->added, !*level->title, _("Name"));
  write_level(text, *level->title ? level->title : numbered, fitted, job->losses);
}

char *lw_convert_bdcff_to_maps(const LwConverterJob *job, GError **error) {
  GString *text = g_string_new(NULL);
  /* Whole caves are the greatest loss, and head the list. */
  for (guint i = 0; i < job->n_levels; i++)
    if (lw_converter_level(job, i)->refusal)
      lw_tally(job->losses, 1, "%s", lw_converter_level(job, i)->refusal->message);
  for (guint i = 0; i < job->n_levels; i++)
    if (!lw_converter_level(job, i)->refusal)
      add_cave(text, lw_converter_level(job, i), job);
  g_string_append(text, "END\n");
  return g_string_free(text, FALSE);
}
