/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/find/pattern-choices.h"

#include <glib/gi18n.h>

#include "editor/workspace/selection.h"
#include "editor/workspace/shapes.h"
#include "editor/workspace/stamps.h"
#include "engine/play/editing.h"

/* Takes @piece. */
static LwPatternChoice *new_choice(LwSampleLevel sample, const char *title, LwPiece *piece) {
  LwPatternChoice *choice = g_rc_box_new(LwPatternChoice);
  *choice = (LwPatternChoice){g_strdup(title), sample.kind, lw_level_ref(sample.level), piece,
                              .painter = sample.painter};
  return choice;
}

static void clear_choice(gpointer data) {
  LwPatternChoice *choice = data;
  g_free(choice->title);
  lw_level_unref(choice->level);
  lw_piece_unref(choice->piece);
}

LwPatternChoice *lw_pattern_choice_ref(const LwPatternChoice *choice) {
  return g_rc_box_acquire((LwPatternChoice *)choice);
}

void lw_pattern_choice_unref(LwPatternChoice *choice) {
  g_rc_box_release_full(choice, clear_choice);
}

LwPatternChoice *lw_pattern_choice_for_selection(LwWorkspace *workspace, LwPainter *painter) {
  LwPiece *piece = lw_selection_copy(workspace);
  LwSampleLevel sample = {workspace->kind, lw_workspace_level(workspace), painter};
  return piece ? new_choice(sample, _("The selection"), piece) : NULL;
}

/* A NULL @object stands for an empty cell. */
static void add_object(GPtrArray *choices, LwSampleLevel sample, const LwObject *object) {
  LwPiece *piece = lw_piece_new(1, 1);
  lw_cells_add(piece->shape, 0, 0);
  if (object)
    lw_piece_add(piece, object->grid, object, (LwPoint){0, 0});

  LwPatternChoice *choice = new_choice(sample, object ? object->name : _("Empty"), piece);
  choice->is_object = TRUE;
  g_ptr_array_add(choices, choice);
}

void lw_pattern_choices_add(GPtrArray *choices, LwSampleLevel sample) {
  g_autoptr(LwObjects) objects = lw_kind_objects(sample.kind, sample.level);
  g_autoptr(GPtrArray) stamps = lw_stamps_list_for(sample.kind);
  for (guint i = 0; i < stamps->len; i++) {
    const LwStamp *stamp = stamps->pdata[i];
    LwPiece *piece = lw_piece_from_text(stamp->text, sample.kind, sample.level, objects, 0, NULL);
    if (piece)
      g_ptr_array_add(choices, new_choice(sample, stamp->name, piece));
  }

  add_object(choices, sample, NULL);
  for (guint i = 0; i < objects->all->len; i++)
    add_object(choices, sample, objects->all->pdata[i]);
}

static const LwPiecePart *get_part(const LwPiece *piece, guint index) {
  return &g_array_index(piece->parts, LwPiecePart, index);
}

static void add_cells(LwPiece *piece, int grid, const LwObject *object, const GArray *cells) {
  for (guint i = 0; i < cells->len; i++)
    lw_piece_add(piece, grid, object, g_array_index(cells, LwPoint, i));
}

static gboolean has_objects(const LwPiece *piece) {
  for (guint i = 0; i < piece->parts->len; i++)
    if (get_part(piece, i)->object)
      return TRUE;
  return FALSE;
}

/* Where @sought is all empty cells, it is those that get the object. */
static LwPiece *spread_object(const LwPiece *one, const LwPiece *sought) {
  LwPiece *piece = lw_piece_new(sought->width, sought->height);
  for (guint i = 0; i < sought->parts->len; i++) {
    const LwPiecePart *part = get_part(sought, i);
    if (part->object || !has_objects(sought))
      g_array_append_vals(piece->shape, part->cells->data, part->cells->len);
  }
  if (one->parts->len > 0)
    add_cells(piece, get_part(one, 0)->grid, get_part(one, 0)->object, piece->shape);
  return piece;
}

static LwPiece *copy_piece(const LwPiece *original) {
  LwPiece *piece = lw_piece_new(original->width, original->height);
  g_array_append_vals(piece->shape, original->shape->data, original->shape->len);
  for (guint i = 0; i < original->parts->len; i++)
    add_cells(piece, get_part(original, i)->grid, get_part(original, i)->object,
              get_part(original, i)->cells);
  return piece;
}

char *lw_pattern_choice_to_replacement(const LwPatternChoice *choice, const char *sought) {
  g_autoptr(LwObjects) objects = lw_kind_objects(choice->kind, choice->level);
  g_autoptr(LwPiece) old =
      lw_piece_from_pattern(sought, choice->kind, choice->level, objects, NULL);
  if (!old || old->parts->len == 0)
    return lw_piece_to_pattern(choice->piece, choice->level);

  /* A part without an object has its whole layer written, blank where the piece has nothing. */
  g_autoptr(LwPiece) piece =
      choice->is_object ? spread_object(choice->piece, old) : copy_piece(choice->piece);
  for (guint i = 0; i < old->parts->len; i++)
    lw_piece_add(piece, get_part(old, i)->grid, NULL, (LwPoint){0, 0});
  return lw_piece_to_pattern(piece, choice->level);
}
