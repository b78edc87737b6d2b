/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A cave's `Colors` as a look. The C64 drew dirt in the first of three colours and the sparkle of
 * diamonds in the third; the other has no place in Levelwright's artwork. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/boulderdash/bdcff-private.h"
#include "formats/boulderdash/maps.h"
#include "formats/text/error.h"

#define FULL 15
/* Dirt must differ from an empty cell, and must not outshine what lies in it. */
#define DARKEST_DIRT 5
#define BRIGHTEST_DIRT 12
#define LEAST_TINT 4
/* These give the usual look. */
#define USUAL_COLOURS "Black Black #885533 Gray2 White Green Blue"

static const struct {
  const char *name;
  int colour;
} c64_colours[] = {
    {"Black", 0x000},  {"White", 0xfff},      {"Red", 0x943},       {"Cyan", 0x5ab},
    {"Purple", 0x849}, {"Green", 0x594},      {"Blue", 0x44a},      {"Yellow", 0xa94},
    {"Orange", 0xa63}, {"Brown", 0x752},      {"LightRed", 0xc76},  {"Gray1", 0x555},
    {"Gray2", 0x777},  {"LightGreen", 0x8c7}, {"LightBlue", 0x77c}, {"Gray3", 0xaaa},
};

int lw_bdcff_read_colour(const char *word) {
  for (guint i = 0; i < G_N_ELEMENTS(c64_colours); i++)
    if (lw_bdcff_same(word, c64_colours[i].name))
      return c64_colours[i].colour;
  const char *digits = word + (*word == '#');
  guint64 rgb = 0;
  if (strlen(digits) != strlen("rrggbb") ||
      !g_ascii_string_to_unsigned(digits, 16, 0, 0xffffff, &rgb, NULL))
    return -1;
  return (int)((rgb >> 12 & 0xf00) | (rgb >> 8 & 0xf0) | (rgb >> 4 & 0xf));
}

static int brightest(int colour) {
  return MAX(colour >> 8, MAX(colour >> 4 & FULL, colour & FULL));
}

static int darkest(int colour) {
  return FULL - brightest(colour ^ 0xfff);
}

/* @colour with its brightest part at @level, and then @whiteness fifteenths of the way to white. */
static guint16 shade(int colour, int level, int whiteness) {
  int shaded = 0;
  for (int shift = 0; shift <= 8; shift += 4) {
    int part = (colour >> shift & FULL) * level / MAX(brightest(colour), 1);
    shaded |= (part + (FULL - part) * whiteness / FULL) << shift;
  }
  return (guint16)shaded;
}

LwCaveLook lw_bdcff_look(const LwBdcffLine *colours) {
  LwCaveLook look = lw_usual_look;
  guint count = colours ? g_strv_length(colours->words) : 0;
  if (count < 3)
    return look;

  /* Five or more begin with the border and the background. */
  char **three = colours->words + (count >= 5 ? 2 : 0);
  int dirt = lw_bdcff_read_colour(three[0]);
  int sparkle = lw_bdcff_read_colour(three[2]);
  if (dirt > 0)
    look.dirt = shade(dirt, CLAMP(brightest(dirt), DARKEST_DIRT, BRIGHTEST_DIRT), 0);
  gboolean is_tinted = sparkle > 0 && brightest(sparkle) - darkest(sparkle) >= LEAST_TINT;
  for (int i = 0; is_tinted && i < LW_CAVE_CYCLE_COLOURS; i++)
    look.diamonds.colours[i] = shade(sparkle, FULL, MIN(i, LW_CAVE_CYCLE_COLOURS - i) * 3 / 2);
  return look;
}

LwCaveLook lw_bdcff_level_look(const LwLevel *level) {
  return ((const LwBdcffModel *)level->model)->look;
}

static gboolean is_a_whole_set(guint count) {
  return count == 3 || count == 5 || count == LW_BDCFF_N_COLOURS;
}

GStrv lw_bdcff_list_colours(const char *colours) {
  g_auto(GStrv) words = lw_bdcff_split_words(colours, " \t");
  guint count = g_strv_length(words);
  if (!is_a_whole_set(count))
    return g_strsplit(USUAL_COLOURS, " ", -1);
  if (count == LW_BDCFF_N_COLOURS)
    return g_steal_pointer(&words);

  /* GDash then draws the amoeba in the third colour, and slime in the first. */
  char **three = words + count - 3;
  const char *all[] = {count == 5 ? words[0] : "Black",
                       count == 5 ? words[1] : "Black",
                       three[0],
                       three[1],
                       three[2],
                       three[2],
                       three[0],
                       NULL};
  return g_strdupv((char **)all);
}

/* GDash also has the palettes of the Atari and of the C64 DTV, by number. */
static gboolean is_a_colour(const char *word) {
  return lw_bdcff_read_colour(word) >= 0 ||
         g_regex_match_simple("^(atari|c64dtv)[0-9a-f]{2}$", word, G_REGEX_CASELESS, 0);
}

gboolean lw_bdcff_check_colours(const char *colours, GError **error) {
  g_auto(GStrv) words = lw_bdcff_split_words(colours, " \t");
  for (char **word = words; *word; word++)
    if (!is_a_colour(*word))
      return lw_fail(error, LW_ERROR_INVALID,
                     _("“%s” is not a colour; use #rrggbb, or a name such as Orange or Gray1"),
                     *word);
  return is_a_whole_set(g_strv_length(words)) ||
         lw_fail(error, LW_ERROR_INVALID, _("A cave takes 3, 5 or 7 colours, not “%s”"), colours);
}
