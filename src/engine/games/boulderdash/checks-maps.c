/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/checks-maps.h"

#include <glib/gi18n.h>

#include "engine/games/boulderdash/boulderdash.h"
#include "engine/play/resize.h"
#include "formats/boulderdash/maps-outline.h"

static LwSpan marker_place(const LwLevel *level, LwMapsMarker marker) {
  LwSpan place = lw_maps_outline(level)->markers[marker];
  return place.line ? place : level->span;
}

static void offer_marker(LwProblem *problem, LwMapsMarker marker) {
  g_autofree char *name = g_strdup_printf(_("Add %s"), lw_maps_markers[marker]);
  lw_command_add(lw_problem_offer_fix(problem, name),
                 (LwEdit){LW_EDIT_INSERT, .path = g_strdup(lw_maps_markers[marker])});
}

static void offer_line_removal(LwProblem *problem, int line) {
  lw_problem_offer_line_removal(problem, _("Remove the Line"), line);
}

static LwSpan last_line(const LwLevel *level) {
  const LwGrid *map = &level->grids[0];
  LwSpan map_end = lw_maps_outline(level)->markers[LW_MAPS_MAPEND];
  if (map_end.line)
    return map_end;
  return map->rows->len ? lw_grid_row(map, (int)map->rows->len - 1)->span
                        : marker_place(level, LW_MAPS_MAPSTART);
}

static void check_frame(const LwLevel *level, GPtrArray *problems) {
  const LwMapsOutline *outline = lw_maps_outline(level);
  const LwSpan *markers = outline->markers;
  if (!markers[LW_MAPS_LEVEL].line)
    offer_marker(lw_problems_add(problems, LW_SEVERITY_ERROR, "bad-option", level->span,
                                 _("A cave must begin with a line that says LEVEL")),
                 LW_MAPS_LEVEL);

  if (markers[LW_MAPS_MAPSTART].line && !markers[LW_MAPS_MAPEND].line)
    offer_marker(lw_problems_add(problems, LW_SEVERITY_ERROR, "missing-end", last_line(level),
                                 _("The map must be followed by a line that says MAPEND")),
                 LW_MAPS_MAPEND);
  if (outline->is_last && !markers[LW_MAPS_END].line)
    offer_marker(lw_problems_add(problems, LW_SEVERITY_ERROR, "missing-end", last_line(level),
                                 _("The file must finish with a line that says END")),
                 LW_MAPS_END);

  if (outline->after_end.line)
    offer_line_removal(
        lw_problems_add(problems, LW_SEVERITY_WARNING, "level-after-end", outline->after_end,
                        _("The game never reads this cave, because END on line %d comes first"),
                        markers[LW_MAPS_END].line),
        markers[LW_MAPS_END].line);

  for (guint i = 0; i < outline->strays->len; i++) {
    LwSpan stray = g_array_index(outline->strays, LwSpan, i);
    offer_line_removal(
        lw_problems_add(problems, LW_SEVERITY_ERROR, "bad-option", stray,
                        _("This line does nothing: commands belong between LEVEL and MAPSTART")),
        stray.line);
  }
}

/* Checks the commands whose values are text, which the shared checks cannot read. */
static void check_values(const LwLevel *level, GPtrArray *problems) {
  for (guint i = 0; i < level->statements->len; i++) {
    const LwStatement *statement = &g_array_index(level->statements, LwStatement, i);
    const LwProperty *command = lw_property_find(lw_maps_commands, statement->keyword);
    if (!command || command->type != LW_PROPERTY_TEXT)
      continue;
    g_autoptr(GError) error = NULL;
    g_autoptr(LwValue) value = lw_maps_parse(command, statement->value, &error);
    if (value)
      continue;
    LwProblem *problem = lw_problems_add(problems, LW_SEVERITY_ERROR, "bad-option",
                                         statement->value_span, "%s", error->message);
    problem->property = g_strdup(command->key);
    offer_line_removal(problem, statement->keyword_span.line);
  }
}

static void check_name(const LwLevel *level, GPtrArray *problems) {
  const LwValue *name = lw_value_get(level->properties, "name");
  if (*name->string)
    return;
  LwProblem *problem =
      lw_problems_add(problems, LW_SEVERITY_ERROR, "missing-name",
                      name->key_span.line ? name->key_span : marker_place(level, LW_MAPS_LEVEL),
                      _("The cave has no name, and the game needs one"));
  problem->property = g_strdup("name");
  g_autofree char *title = g_strdup_printf(_("Cave %s"), level->id);
  lw_command_set(lw_problem_offer_fix(problem, _("Give It a Name")), "name", title);
}

static void offer_resize(LwProblem *problem, const LwLevel *level) {
  int width = CLAMP(level->width, LW_MAPS_MIN_SIDE, LW_MAPS_MAX_WIDTH);
  int height = CLAMP(level->height, LW_MAPS_MIN_SIDE, LW_MAPS_MAX_HEIGHT);
  LwEdit resize = lw_resize_edit(level, width, height, 0);
  g_autoptr(GArray) cuts = lw_resize_list_cut_off(&lw_maps_file_kind, level, &resize);
  if (lw_cut_off_has_essential(cuts))
    return;

  g_autofree char *name = g_strdup_printf(_("Make It %d × %d"), width, height);
  lw_command_add(lw_problem_offer_fix(problem, name), resize);
}

/* Where the rows are plainly right, it is the command that should change. */
static void offer_side(LwProblem *problem, const LwLevel *level, gboolean of_width) {
  const LwMapsOutline *outline = lw_maps_outline(level);
  int side = of_width ? outline->map_width : (int)level->grids[0].rows->len;
  if ((of_width && !outline->rows_agree) || side < LW_MAPS_MIN_SIDE ||
      side > (of_width ? LW_MAPS_MAX_WIDTH : LW_MAPS_MAX_HEIGHT)) {
    offer_resize(problem, level);
    return;
  }
  g_autofree char *name =
      g_strdup_printf(of_width ? _("Set the Width to %d") : _("Set the Height to %d"), side);
  lw_command_set_number(lw_problem_offer_fix(problem, name), of_width ? "width" : "height", side);
}

/* Returns the width or height as its command states it, which may be more than can be shown, or
 * else as the map has it. */
static int stated_side(const LwLevel *level, const LwValue *side, int measured) {
  const LwProperty *command = lw_property_find(lw_maps_commands, side->key);
  const LwStatement *statement = lw_statements_find(level->statements, side->key);
  g_autoptr(LwValue) stated = statement ? lw_maps_parse(command, statement->value, NULL) : NULL;
  return (int)lw_value_number(stated, MAX(measured, side->number));
}

static void check_side(const LwLevel *level, gboolean of_width, GPtrArray *problems) {
  const LwValue *value = lw_value_get(level->properties, of_width ? "width" : "height");
  int side = stated_side(
      level, value, of_width ? lw_maps_outline(level)->map_width : (int)level->grids[0].rows->len);
  int most = of_width ? LW_MAPS_MAX_WIDTH : LW_MAPS_MAX_HEIGHT;
  if (side >= LW_MAPS_MIN_SIDE && side <= most)
    return;
  offer_side(lw_problems_add(problems, LW_SEVERITY_ERROR, "map-size",
                             value->span.line ? value->span : marker_place(level, LW_MAPS_MAPSTART),
                             of_width ? _("The width is %d, and must be from %d to %d")
                                      : _("The height is %d, and must be from %d to %d"),
                             side, LW_MAPS_MIN_SIDE, most),
             level, of_width);
}

/* The first symbol past the cave's width, or -1. White space there is no symbol. */
static int find_surplus(const LwLevel *level, const LwRow *row) {
  for (int x = level->width; x < row->length; x++)
    if (!g_unichar_isspace(row->cells[x]))
      return x;
  return -1;
}

static gboolean check_long_rows(const LwLevel *level, GPtrArray *problems) {
  const LwGrid *map = &level->grids[0];
  int count = 0;
  LwSpan first = {0};
  for (int y = (int)map->rows->len; y-- > 0;) {
    int x = find_surplus(level, lw_grid_row(map, y));
    count += x >= 0;
    first = x >= 0 ? lw_row_cell_span(lw_grid_row(map, y), x) : first;
  }

  if (count > 0)
    offer_side(lw_problems_add(problems, LW_SEVERITY_ERROR, "map-size", first,
                               ngettext("%d row is longer than the width of %d",
                                        "%d rows are longer than the width of %d", count),
                               count, level->width),
               level, TRUE);
  return count == 0;
}

static gboolean check_row_count(const LwLevel *level, GPtrArray *problems) {
  const LwGrid *map = &level->grids[0];
  int rows = (int)map->rows->len;
  if (rows == level->height)
    return TRUE;

  LwSpan place = rows > level->height ? lw_grid_row(map, level->height)->span : last_line(level);
  offer_side(rows == 0
                 ? lw_problems_add(problems, LW_SEVERITY_ERROR, "map-size", place,
                                   _("The cave has no map"))
                 : lw_problems_add(problems, LW_SEVERITY_ERROR, "map-size", place,
                                   ngettext("The map has %d row, but its height is %d",
                                            "The map has %d rows, but its height is %d", rows),
                                   rows, level->height),
             level, FALSE);
  return FALSE;
}

/* Padding also cuts, so it is offered only if nothing would be lost. */
static void check_short_rows(const LwLevel *level, gboolean may_pad, GPtrArray *problems) {
  const LwGrid *map = &level->grids[0];
  g_autoptr(GArray) ends = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  for (int y = 0; y < MIN(level->height, (int)map->rows->len); y++)
    if (lw_grid_row(map, y)->length < level->width)
      g_array_append_val(ends, ((LwPoint){lw_grid_row(map, y)->length, y}));
  if (ends->len == 0)
    return;

  LwProblem *problem = lw_problems_add(
      problems, LW_SEVERITY_WARNING, "short-row", level->span,
      ngettext("%u row is shorter than the width of %d; the rest is empty",
               "%u rows are shorter than the width of %d; the rest is empty", ends->len),
      ends->len, level->width);
  for (guint i = 0; i < ends->len; i++)
    lw_problem_add_cell(problem, level, 0, g_array_index(ends, LwPoint, i));
  if (may_pad)
    offer_side(problem, level, TRUE);
}

/* A start or an exit in the border steps inside, if there is only dirt or nothing in its way. */
static void save_from_wall(LwCommand *fix, const LwLevel *level, LwPoint place) {
  const LwGrid *map = &level->grids[0];
  LwSymbol symbol = lw_grid_get(map, place.x, place.y);
  int element = lw_element_for_symbol(LW_DIALECT_MAPS, symbol);
  if ((element != LW_BD_START && element != LW_BD_EXIT) ||
      MIN(level->width, level->height) < LW_MAPS_MIN_SIDE)
    return;
  LwPoint inside = {CLAMP(place.x, 1, level->width - 2), CLAMP(place.y, 1, level->height - 2)};
  if (lw_element_for_symbol(LW_DIALECT_MAPS, lw_grid_get(map, inside.x, inside.y)) <= LW_BD_DIRT)
    lw_command_set_cell(fix, 0, inside.x, inside.y, symbol);
}

static void check_border(const LwLevel *level, GPtrArray *problems) {
  LwProblem *problem = NULL;
  for (int y = 0; y < level->height; y++) {
    gboolean whole_row = y == 0 || y == level->height - 1;
    for (int x = 0; x < level->width; x += whole_row ? 1 : MAX(level->width - 1, 1)) {
      if (lw_grid_get(&level->grids[0], x, y) == LW_MAPS_WALL)
        continue;
      if (!problem) {
        problem = lw_problems_add(problems, LW_SEVERITY_ERROR, "open-border", last_line(level),
                                  _("The border must be permanent wall all round, or the original "
                                    "game overwrites memory"));
        lw_problem_offer_fix(problem, _("Wall It In"));
      }
      lw_problem_add_cell(problem, level, 0, (LwPoint){x, y});
      lw_command_set_cell(problem->fix, 0, x, y, LW_MAPS_WALL);
      save_from_wall(problem->fix, level, (LwPoint){x, y});
    }
  }
}

void lw_maps_check(const LwLevel *level, GPtrArray *problems) {
  check_frame(level, problems);
  lw_check_statements(level, lw_maps_commands, problems);
  check_values(level, problems);
  check_name(level, problems);
  check_side(level, TRUE, problems);
  check_side(level, FALSE, problems);
  gboolean none_is_long = check_long_rows(level, problems);
  gboolean has_its_rows = check_row_count(level, problems);
  check_short_rows(level, none_is_long && has_its_rows, problems);
  lw_check_symbols(level, &lw_maps_format, LW_SEVERITY_ERROR, problems);
  check_border(level, problems);
}
