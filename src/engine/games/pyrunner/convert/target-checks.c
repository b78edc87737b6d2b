/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a level holds that the game which it is designed for could not. */
#include <glib/gi18n.h>

#include "engine/games/pyrunner/convert/target.h"
#include "engine/games/pyrunner/world/world.h"
#include "engine/play/editing.h"
#include "formats/pyrunner/lev-notes.h"

typedef struct {
  const LwPyTarget *target;
  const char *title; /* of its game */
  const LwLevel *level;
  GPtrArray *problems;
  LwSpan place; /* of the note that names the target */
  LwRect frame;
} Check;

static LwSymbol symbol_at(const Check *check, LwPoint cell) {
  return lw_grid_get(&check->level->grids[0], cell.x, cell.y);
}

/* Adds @cells to @problem, and a fix that puts @substitute in each. */
static void offer_to_replace(const Check *check, LwProblem *problem, const GArray *cells,
                             const char *fix_name, LwClassicCell substitute) {
  LwCommand *fix = lw_problem_offer_fix(problem, fix_name);
  for (guint i = 0; i < cells->len; i++) {
    LwPoint cell = g_array_index(cells, LwPoint, i);
    lw_problem_add_cell(problem, check->level, 0, cell);
    lw_command_set_cell(fix, 0, cell.x, cell.y, lw_py_classic_symbol(substitute));
  }
}

/* Returns the LwPoints within the frame that hold @symbol. */
static GArray *find_in_frame(const Check *check, LwSymbol symbol) {
  GArray *cells = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  for (LwPoint cell = {0, 0}; cell.y < check->frame.height; cell.y++)
    for (cell.x = 0; cell.x < check->frame.width; cell.x++)
      if (symbol_at(check, cell) == symbol)
        g_array_append_val(cells, cell);
  return cells;
}

static void check_frame(const Check *check) {
  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  for (int i = 0; i < LW_PY_CELLS; i++) {
    LwPoint cell = lw_py_point(i);
    if (!lw_rect_contains(check->frame, cell) && !lw_py_may_be_outside(symbol_at(check, cell)))
      g_array_append_val(cells, cell);
  }
  if (cells->len == 0)
    return;

  LwProblem *problem = lw_problems_add(
      check->problems, LW_SEVERITY_WARNING, "target-frame", check->place,
      ngettext("%u cell is outside the %d × %d that %s has, and will be left out",
               "%u cells are outside the %d × %d that %s has, and will be left out", cells->len),
      cells->len, check->frame.width, check->frame.height, check->title);
  offer_to_replace(check, problem, cells, _("Fill with Permanent Floor"), LW_CLASSIC_STONE);
}

static void check_object(const Check *check, const LwObjects *objects, const LwObject *object) {
  if (lw_py_is_classic_symbol(object->symbol) || lw_lev_thing(object->symbol).kind == LW_LEV_REGEN)
    return;
  g_autoptr(GArray) cells = find_in_frame(check, object->symbol);
  if (cells->len == 0)
    return;

  LwClassicCell nearest = lw_py_nearest_cell(check->level, object->symbol);
  const LwObject *other = lw_objects_find(objects, 0, lw_py_classic_symbol(nearest));
  g_autofree char *fix_name =
      other ? g_strdup_printf(_("Use “%s”"), other->name) : g_strdup(_("Erase"));
  LwProblem *problem =
      lw_problems_add(check->problems, LW_SEVERITY_WARNING, "target-object", check->place,
                      _("%s has no “%s”"), check->title, object->name);
  offer_to_replace(check, problem, cells, fix_name, nearest);
}

static void check_options(const Check *check) {
  g_autoptr(GPtrArray) unfit = lw_py_list_unfit_options(check->level);
  for (guint i = 0; i < unfit->len; i++) {
    const LwPyFixedOption *option = unfit->pdata[i];
    LwSpan written = lw_value_get(check->level->properties, option->key)->span;
    LwProblem *problem =
        lw_problems_add(check->problems, LW_SEVERITY_WARNING, "target-option",
                        written.line ? written : check->place, _("%s is not possible in %s"),
                        _(option->what), check->title);
    problem->property = g_strdup(option->key);
    lw_command_set(lw_problem_offer_fix(problem, _("Use the Default")), option->key, option->value);
  }
}

static void check_number_of_enemies(const Check *check) {
  guint most = check->target->most_enemies;
  g_autoptr(GArray) enemies = find_in_frame(check, lw_py_classic_symbol(LW_CLASSIC_ENEMY));
  if (most == 0 || enemies->len <= most)
    return;

  LwProblem *problem = lw_problems_add(
      check->problems, LW_SEVERITY_WARNING, "target-enemies", check->place,
      _("There are %u enemies, and %s takes at most %u"), enemies->len, check->title, most);
  offer_to_replace(check, problem, g_array_remove_range(enemies, 0, most), _("Erase the Others"),
                   LW_CLASSIC_EMPTY);
}

static void check_room_to_return(const Check *check) {
  LwClassicLevel fitted = {0};
  for (int i = 0; i < check->frame.width * check->frame.height; i++) {
    LwPoint cell = {i % check->frame.width, i / check->frame.width};
    fitted.cells[i] = lw_py_nearest_cell(check->level, symbol_at(check, cell));
  }
  if (!lw_py_lacks_room_to_return(check->target, &fitted))
    return;

  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  LwPoint middle = {check->frame.width / 2, check->target->return_row};
  g_array_append_val(cells, middle);
  LwProblem *problem = lw_problems_add(
      check->problems, LW_SEVERITY_ERROR, "target-top-row", check->place,
      _("%s needs an empty cell in the top row, where dead enemies return"), check->title);
  offer_to_replace(check, problem, cells, _("Erase One"), LW_CLASSIC_EMPTY);
}

/* Advice to write hints is of no use for a game that has none. */
static void drop_advice_on_hints(GPtrArray *problems) {
  for (guint i = problems->len; i-- > 0;)
    if (g_str_equal(((const LwProblem *)problems->pdata[i])->rule, "no-hints"))
      g_ptr_array_remove_index(problems, i);
}

void lw_py_check_target(const LwFileKind *kind, const LwLevel *level, GPtrArray *problems) {
  const LwStatement *note = lw_lev_find_note(level, LW_LEV_TARGET);
  if (!note)
    return;

  const LwPyTarget *target = lw_py_find_target(level);
  if (!target) {
    LwProblem *problem = lw_problems_add(
        problems, LW_SEVERITY_WARNING, "unknown-target", note->value_span,
        _("“%s” is not a game that a level can be designed for; those are %s and %s"), note->value,
        lw_py_kgoldrunner.name, lw_py_scavenger.name);
    lw_problem_offer_line_removal(problem, _("Remove the Line"), note->keyword_span.line);
    return;
  }

  Check check = {target,   target->game->title, level,
                 problems, note->value_span,    {0, 0, target->width, target->height}};
  check_frame(&check);
  g_autoptr(LwObjects) objects = lw_kind_objects(kind, level);
  for (guint i = 0; i < objects->all->len; i++)
    check_object(&check, objects, objects->all->pdata[i]);
  check_options(&check);
  check_number_of_enemies(&check);
  check_room_to_return(&check);
  if (!target->has_texts)
    drop_advice_on_hints(problems);
}
