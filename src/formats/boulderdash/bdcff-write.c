/* SPDX-License-Identifier: GPL-3.0-or-later */
/* New text: a cave with a map and every parameter that play depends on, and a replay. */
#include "formats/boulderdash/bdcff-private.h"

#define ADLER_MODULUS 65521

static void add_boolean(GString *text, const char *key, gboolean value) {
  g_string_append_printf(text, "%s=%s\n", key, value ? "true" : "false");
}

static void add_chance(GString *text, const char *before, int chance, const char *after) {
  g_string_append_printf(text, "%s%d.%06d%s", before, chance / LW_CERTAIN, chance % LW_CERTAIN,
                         after);
}

/* Other readers want all five. */
static void add_for_each_difficulty(GString *text, const char *key, int value) {
  g_string_append_printf(text, "%s=%d", key, value);
  for (int i = 1; i < LW_BDCFF_DIFFICULTIES; i++)
    g_string_append_printf(text, " %d", value);
  g_string_append_c(text, '\n');
}

static void add_goal_and_timing(GString *text, const LwCaveRules *rules, int cells) {
  /* BDCFF adds the diamonds of the grid to a requirement that is not above 0. */
  gboolean needs_none = rules->zero_needs_none && rules->diamonds_required <= 0;
  add_for_each_difficulty(text, "DiamondsRequired", needs_none ? -cells : rules->diamonds_required);
  g_string_append_printf(text, "DiamondValue=%d %d\n", rules->diamond_points,
                         rules->extra_diamond_points);
  add_for_each_difficulty(text, "CaveTime", rules->time);
  add_for_each_difficulty(text, "TimeValue", rules->second_points);
  g_string_append_printf(text, "CaveScheduling=%s\n", lw_bdcff_scheduling_name(rules->scheduling));
  add_for_each_difficulty(text, "FrameTime", rules->frame_ms);
  add_for_each_difficulty(text, "HatchingDelay", rules->hatching_ticks);
  add_boolean(text, "PALTiming", rules->pal_timing);
}

static void add_physics(GString *text, const LwCaveRules *rules, int cells) {
  add_chance(text, "PushingBoulderProb=", rules->push_chance, "\n");
  add_boolean(text, "ActiveGuyIsFirst", rules->first_player_is_active);
  add_boolean(text, "ShortExplosions", rules->short_explosions);
  add_boolean(text, "BorderProperties.lineshift", rules->line_shift);
  add_boolean(text, "BorderProperties.scan", rules->scans_border);
  add_for_each_difficulty(text, "MagicWallTime", rules->magic_wall_time);
  add_boolean(text, "MagicWallProperties.waitforhatching", rules->magic_wall_waits);
  add_boolean(text, "MagicWallProperties.convertamoeba", rules->magic_wall_converts_amoeba);
  add_boolean(text, "MagicWallProperties.breakscan", rules->magic_wall_breaks_scan);
  add_for_each_difficulty(text, "AmoebaTime", rules->amoeba_time);
  add_chance(text, "AmoebaThreshold=",
             (int)((gint64)MIN(rules->amoeba_limit, cells) * LW_CERTAIN / cells), "\n");
  add_chance(text, "AmoebaGrowthProb=", rules->amoeba_slow_chance, " ");
  add_chance(text, "", rules->amoeba_fast_chance, "\n");
  add_boolean(text, "AmoebaProperties.immediately", rules->amoeba_timer_at_once);
  add_boolean(text, "AmoebaProperties.waitforhatching", rules->amoeba_waits);
  add_chance(text, "SlimePermeability=", rules->slime_chance, "\n");
}

void lw_bdcff_write_cave(GString *text, const char *name, const LwCave *cave) {
  g_return_if_fail(cave->rules.scheduling == LW_SCHEDULING_MS && cave->rules.slime_is_random);
  guint dirt = cave->look.dirt;
  g_string_append_printf(text, "\n[cave]\nName=%s\n", name);

  /* The last four numbers are the visible window. Without them GDash draws only 40 by 22 cells. */
  g_string_append_printf(text, "Size=%d %d 0 0 %d %d\n", cave->width, cave->height, cave->width - 1,
                         cave->height - 1);
  g_string_append_printf(text, "Colors=Black Black #%02x%02x%02x Gray2 White Green Blue\n",
                         (dirt >> 8) * 0x11, (dirt >> 4 & 0xf) * 0x11, (dirt & 0xf) * 0x11);
  add_goal_and_timing(text, &cave->rules, cave->width * cave->height);
  add_physics(text, &cave->rules, cave->width * cave->height);
  g_string_append(text, "\n[map]\n");

  lw_cave_append_rows(text, cave, LW_DIALECT_BDCFF);
  g_string_append(text, "[/map]\n[/cave]\n");
}

char *lw_bdcff_write_game(const char *name, const char *caves) {
  g_autofree char *one_line = g_strdelimit(g_strdup(name), "\r\n", ' ');
  return g_strdup_printf("[BDCFF]\nVersion=0.5\n\n[game]\nName=%s\n%s\n[/game]\n[/BDCFF]\n",
                         one_line, caves);
}

guint32 lw_bdcff_checksum(const LwCave *cave) {
  guint32 low = 1;
  guint32 high = 0;
  for (int i = 0; i < cave->width * cave->height; i++) {
    low = (low + (guchar)lw_element_symbol(LW_DIALECT_BDCFF, cave->cells[i])) % ADLER_MODULUS;
    high = (high + low) % ADLER_MODULUS;
  }
  return high << 16 | low;
}

/* GDash reads the seed and the checksum as signed numbers, and fails on any above those. */
char *lw_bdcff_write_replay(const LwCaveReplay *replay, int seconds) {
  return g_strdup_printf("[replay]\nLevel=%d\nRandomSeed=%d\nPlayer=" LW_BDCFF_RECORDER
                         "\nRecordedWith=" LW_BDCFF_RECORDER "\nScore=%d\nDuration=%d\n"
                         "Success=true\nCheckSum=%d\nMovements=%s\n[/replay]",
                         replay->difficulty, (gint32)replay->seed, replay->score, seconds,
                         (gint32)replay->checksum, replay->movements);
}
