/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An edit may be refused. If it is not, the result must save; either way the text must come back.
 */
#include "engine/catalogue/catalogue.h"
#include "engine/play/editing.h"
#include "formats/text/error.h"
#include "fuzz/fuzz.h"

#define EDITS 2
#define MAX_NEW_SIDE 12

static int below(GRand *random, guint limit) {
  return g_rand_int_range(random, 0, (int)MAX(limit, 1));
}

static void run_and_undo(LwSource *source, guint index, const LwCommand *command) {
  g_autofree char *before = g_strdup(source->text->str);
  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) undo = lw_source_run(source, index, command, &error);
  if (lw_fuzz_succeeded(undo, error) && undo->len > 0) {
    lw_fuzz_assert_text(source->text->str);
    g_autoptr(GBytes) saved = lw_source_encode(source, &error);
    if (!saved && !g_error_matches(error, LW_ERROR, LW_ERROR_ENCODING))
      g_error("%s", error->message);
    lw_source_revert(source, undo);
  }
  g_assert_no_error(source->fault);
  g_assert_cmpstr(source->text->str, ==, before);
}

static LwPoint pick_cell(const LwLevel *level, GRand *random) {
  int x = below(random, level->width);
  return (LwPoint){x, below(random, level->height)};
}

/* With a symbol from elsewhere in the level. */
static void paint(LwCommand *command, const LwLevel *level, GRand *random) {
  int grid = below(random, level->n_grids);
  LwPoint from = pick_cell(level, random);
  LwPoint to = pick_cell(level, random);
  lw_command_set_cell(command, grid, to.x, to.y, lw_grid_get(&level->grids[grid], from.x, from.y));
}

/* A level that is drawn by objects must become a map first. */
static void resize(LwCommand *command, const LwFormat *format, const LwLevel *level,
                   GRand *random) {
  const LwEditing *editing = lw_kind_for_format(format)->editing;
  g_auto(GStrv) losses = editing->list_map_losses ? editing->list_map_losses(level) : NULL;
  if (losses)
    lw_command_add(command, (LwEdit){.kind = LW_EDIT_MAKE_MAP});

  int width = 1 + below(random, MAX_NEW_SIDE);
  int height = 1 + below(random, MAX_NEW_SIDE);
  lw_command_resize(command, level, width, height, below(random, 9));
}

static void change_property(LwCommand *command, const LwLevel *level, GRand *random) {
  static const char *const texts[] = {NULL, "2", "true", "", "a \"é\" #b"};
  const LwValue *value =
      lw_value_at(level->properties, below(random, lw_value_count(level->properties)));
  const char *text = texts[below(random, G_N_ELEMENTS(texts))];
  if (!value || !value->key)
    return;
  g_autofree char *path = g_strconcat(value->key, value->type == LW_VALUE_LIST ? "[0]" : "", NULL);
  if (text)
    lw_command_set(command, path, text);
  else
    lw_command_remove(command, path);
}

static void change_pack(LwCommand *command, const LwSource *source, guint index, GRand *random) {
  gboolean has_next = index + 1 < source->levels->len;
  LwEditKind kind = g_rand_int_range(random, LW_EDIT_COPY_LEVEL, LW_EDIT_SWAP_LEVELS + has_next);
  lw_command_add(command, (LwEdit){kind, .path = g_strdup("new")});
}

static LwCommand *pick_edit(const LwSource *source, guint index, GRand *random) {
  enum { PAINT, RESIZE, SILENCE, PACK, PROPERTY, N_KINDS };
  const LwLevel *level = lw_source_level(source, index);
  gboolean has_cells = level->n_grids > 0 && lw_level_contains(level, 0, 0) &&
                       !(level->refusal && source->format->refuses_only_grids);
  LwCommand *command = lw_command_new("Edit");
  int kind = below(random, N_KINDS);
  if (kind == PAINT && has_cells)
    paint(command, level, random);
  else if (kind == RESIZE && has_cells && source->format->max_side > 0)
    resize(command, source->format, level, random);
  else if (kind == SILENCE && source->format->has_comments)
    lw_command_add(command, (LwEdit){LW_EDIT_SILENCE, .text = g_strdup("some-rule")});
  else if (kind == PACK && level->pack)
    change_pack(command, source, index, random);
  else
    change_property(command, level, random);
  return command;
}

void lw_fuzz_edit(LwSource *source, guint index, const GPtrArray *problems, GRand *random) {
  const LwProblem *problem = problems->len ? problems->pdata[below(random, problems->len)] : NULL;
  if (problem && problem->fix && !problem->elsewhere)
    run_and_undo(source, index, problem->fix);
  for (int i = 0; i < EDITS; i++) {
    g_autoptr(LwCommand) command = pick_edit(source, index, random);
    run_and_undo(source, index, command);
  }
}
