/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The levels of a `maps` file as BDCFF caves that play the same. */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/games/boulderdash/convert/convert.h"
#include "formats/boulderdash/bdcff.h"
#include "formats/boulderdash/maps.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

static const struct {
  LwElement from;
  LwElement to;
  const char *what;
} stand_ins[] = {
    {LW_BD_MONOLITH, LW_BD_ROCK, N_("Monolith, which becomes a rock")},
    {LW_BD_TNT, LW_BD_ROCK, N_("TNT, which becomes a rock")},
    {LW_BD_LIMBO, LW_BD_STEEL, N_("Limbo, which becomes a permanent wall")},
    {LW_BD_BLACKNESS, LW_BD_STEEL, N_("Blackness, which becomes a permanent wall")},
};

static void tally_look(const LwCaveLook *look, LwTally *losses) {
  const LwCaveLook *usual = &lw_usual_look;
  lw_tally(losses, memcmp(&look->butterflies, &usual->butterflies, sizeof(LwColourCycle)) != 0,
           _("Colour cycle of the butterflies (BFCOLOR, BFMODE)"));
  lw_tally(losses, memcmp(&look->diamonds, &usual->diamonds, sizeof(LwColourCycle)) != 0,
           _("Colour cycle of the diamonds (DICOLOR, DIMODE)"));
  lw_tally(losses, look->diamond_picture != usual->diamond_picture,
           _("Picture of the diamonds (DIAMOND)"));
}

static int count_unknown(const LwLevel *level) {
  int count = 0;
  for (int y = 0; y < level->height; y++)
    for (int x = 0; x < level->width; x++)
      count += lw_element_for_symbol(LW_DIALECT_MAPS, lw_grid_get(&level->grids[0], x, y)) < 0;
  return count;
}

static int count_comments(const GString *text, LwSpan span) {
  int count = 0;
  for (LwLine line = {.next = span.offset};
       line.next < lw_span_end(span) && lw_text_next_line(text, &line);)
    count += text->str[lw_text_trim(text, line.span).offset] == '#';
  return count;
}

char *lw_convert_maps_to_bdcff(const LwConverterJob *job, GError **error) {
  g_autoptr(GString) caves = g_string_new(NULL);
  LwTally *losses = job->losses;
  for (guint i = 0; i < job->n_levels; i++) {
    const LwLevel *level = lw_converter_level(job, i);
    if (MIN(level->width, level->height) < 1 ||
        MAX(level->width, level->height) > LW_BDCFF_MAX_SIDE) {
      lw_fail(error, LW_ERROR_INVALID,
              _("Level %s has %d × %d cells, and a cave needs 1 to %d a side"), level->id,
              level->width, level->height, LW_BDCFF_MAX_SIDE);
      return NULL;
    }

    g_autoptr(LwCave) cave = lw_maps_build(level, 1);
    for (guint j = 0; j < G_N_ELEMENTS(stand_ins); j++)
      lw_tally(losses, lw_cave_replace(cave, stand_ins[j].from, stand_ins[j].to), "%s",
               _(stand_ins[j].what));
    tally_look(&cave->look, losses);
    lw_tally(losses, cave->rules.diamonds_required <= 0,
             _("Exit that needs no diamonds, which GDash never opens"));
    lw_tally(losses, count_unknown(level), _("Unknown symbol, which becomes an empty cell"));
    lw_tally(losses, count_comments(job->levels[i].source->text, level->span), _("Comment"));
    lw_bdcff_write_cave(caves, level->title, cave);
  }
  g_autofree char *file_name = g_filename_display_basename(job->output);
  g_autofree char *name = lw_path_stem(file_name);
  return lw_bdcff_write_game(name, caves->str);
}
