/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/pyrunner/convert/target.h"

#include <string.h>

#include "engine/games/pyrunner/world/world.h"
#include "formats/pyrunner/lev-notes.h"

const LwForeignGame *const lw_py_foreign_games[] = {&lw_py_kgoldrunner, &lw_py_scavenger, NULL};

const LwPyTarget *lw_py_find_target(const LwLevel *level) {
  static const LwPyTarget *const targets[] = {&lw_py_kgoldrunner_target, &lw_py_scavenger_target};
  const LwStatement *note = lw_lev_find_note(level, LW_LEV_TARGET);
  for (guint i = 0; note && i < G_N_ELEMENTS(targets); i++)
    if (g_ascii_strcasecmp(note->value, targets[i]->game->name) == 0 ||
        g_ascii_strcasecmp(note->value, targets[i]->game->title) == 0)
      return targets[i];
  return NULL;
}

const LwForeignGame *lw_py_find_foreign_game(const LwLevel *level) {
  const LwPyTarget *target = lw_py_find_target(level);
  return target ? target->game : NULL;
}

LwSymbol lw_py_classic_symbol(LwClassicCell cell) {
  static const LwLevThing things[LW_CLASSIC_N_CELLS] = {
      [LW_CLASSIC_EMPTY] = {LW_LEV_EMPTY},
      [LW_CLASSIC_BRICK] = {LW_LEV_BRICK},
      [LW_CLASSIC_STONE] = {LW_LEV_STONE},
      [LW_CLASSIC_LADDER] = {LW_LEV_LADDER},
      [LW_CLASSIC_BAR] = {LW_LEV_BAR},
      [LW_CLASSIC_FALSE_BRICK] = {LW_LEV_BRICK, LW_LEV_FALSE},
      [LW_CLASSIC_LATE_LADDER] = {LW_LEV_LADDER, LW_LEV_AFTER_1},
      [LW_CLASSIC_GOLD] = {LW_LEV_GOLD},
      [LW_CLASSIC_ENEMY] = {LW_LEV_ENEMY},
      [LW_CLASSIC_START] = {LW_LEV_PLAYER},
      [LW_CLASSIC_HIDDEN_MONSTER] = {LW_LEV_BRICK},
      [LW_CLASSIC_FLASHING_GOLD] = {LW_LEV_GOLD},
  };
  return lw_lev_symbol(things[cell].kind, things[cell].variant);
}

gboolean lw_py_is_classic_symbol(LwSymbol symbol) {
  for (int cell = 0; cell < LW_CLASSIC_N_CELLS; cell++)
    if (lw_py_classic_symbol(cell) == symbol)
      return TRUE;
  return FALSE;
}

static gboolean parse_cell(char *word, LwPoint *cell) {
  char *comma = strchr(word, ',');
  if (!comma)
    return FALSE;
  *comma = '\0';

  guint64 x = 0;
  guint64 y = 0;
  gboolean is_cell = g_ascii_string_to_unsigned(word, 10, 0, LW_LEV_WIDTH - 1, &x, NULL) &&
                     g_ascii_string_to_unsigned(comma + 1, 10, 0, LW_LEV_HEIGHT - 1, &y, NULL);
  *cell = (LwPoint){(int)x, (int)y};
  return is_cell;
}

GArray *lw_py_list_secrets(const LwLevel *level, LwClassicCell secret) {
  const LwStatement *note =
      lw_lev_find_note(level, secret == LW_CLASSIC_FLASHING_GOLD ? LW_PY_NOTE_FLASHING_GOLD
                                                                 : LW_PY_NOTE_HIDDEN_MONSTERS);
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  g_auto(GStrv) words = g_strsplit_set(note ? note->value : "", " \t", LW_PY_CELLS);
  for (char **word = words; *word; word++) {
    LwPoint cell;
    if (parse_cell(*word, &cell) &&
        lw_grid_get(&level->grids[0], cell.x, cell.y) == lw_py_classic_symbol(secret))
      g_array_append_val(cells, cell);
  }
  return cells;
}

static void mark_secrets(const LwLevel *level, LwClassicCell secret, LwColour colour,
                         LwDrawing *drawing) {
  g_autoptr(GArray) cells = lw_py_list_secrets(level, secret);
  for (guint i = 0; i < cells->len; i++) {
    LwPoint cell = g_array_index(cells, LwPoint, i);
    lw_draw_shape(drawing, lw_segment_circle(cell.x + 0.5, cell.y + 0.5, 0.42),
                  (LwPen){.line = colour, .line_width = 0.08});
  }
}

void lw_py_draw_frame(const LwLevel *level, const LwView *view, LwDrawing *drawing) {
  const LwPyTarget *target = lw_py_find_target(level);
  if (!target)
    return;

  LwSegment outside[] = {
      lw_segment_box(target->width, 0, LW_LEV_WIDTH - target->width, LW_LEV_HEIGHT),
      lw_segment_box(0, target->height, target->width, LW_LEV_HEIGHT - target->height)};
  drawing->path(drawing, outside, G_N_ELEMENTS(outside), &(LwPen){.fill = {0, 0, 0, 0.68}});

  /* The line lies outside the frame, so that it covers none of the game's cells. */
  const double width = 0.1;
  LwColour white = {1, 1, 1, 0.9};
  LwVector corner = {target->width + width / 2, target->height + width / 2};
  LwSegment edge[] = {lw_segment_move(corner.x, 0), lw_segment_line(corner.x, corner.y),
                      lw_segment_line(0, corner.y)};
  drawing->path(drawing, edge, G_N_ELEMENTS(edge), &(LwPen){.line = white, .line_width = width});

  g_autofree char *label =
      g_strdup_printf("%s · %d × %d", target->game->title, target->width, target->height);
  LwVector centre = {(target->width + LW_LEV_WIDTH) / 2.0, 1};
  drawing->text(drawing, &(LwLettering){label, centre, 0.7, white});

  if (target->has_secrets) {
    mark_secrets(level, LW_CLASSIC_FLASHING_GOLD, white, drawing);
    mark_secrets(level, LW_CLASSIC_HIDDEN_MONSTER, lw_colour_from_rgb(0x62e0ff), drawing);
  }
}
