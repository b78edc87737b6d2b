/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The table of a kind of file whose levels are painted on a grid. It says which objects there are,
 * what their symbols mean, and how the editor sorts them into layers and variants. */
#pragma once

#include "engine/play/drawing.h"
#include "engine/play/game.h"
#include "engine/play/object.h"
#include "engine/play/view.h"

/* What the layer pane lists, from the back to the front. Several may be views of one grid. */
typedef struct {
  const char *title;
  int grid;
} LwLayer;

/* A second way of sorting objects, across the layers: real, false, after a stage. */
typedef struct {
  const char *title;
  const char *help;
  char badge; /* drawn on its objects in the editor, unless 0 */
} LwVariant;

struct LwEditing {
  const char *background; /* the picture behind every cell */
  LwLayer layers[LW_MAX_LAYERS];
  int n_layers;
  const LwVariant *variants;
  int n_variants;
  LwSymbol ground; /* what fills a new level, if not blank cells; scattering treats it as free */

  void (*objects)(const LwLevel *level, LwObjects *objects);
  /* Optional, for objects with a definition: the symbol that means @object in @level, with what
   * that needs added to @command; 0 if there can be none. */
  LwSymbol (*symbol_for)(const LwLevel *level, const LwObject *object, LwCommand *command);
  /* And the object that @definition means in @grid, or NULL; @symbol is the one it would like. */
  LwObject *(*define)(int grid, LwSymbol symbol, const char *definition);
  /* Optional: a new reference to what @object becomes when it is turned or flipped. */
  LwObject *(*transform)(const LwObjects *objects, const LwObject *object, LwTurn turn);
  /* Optional: draws, in the designer's view, the individuals and what joins their cells. */
  void (*draw_overlay)(const LwLevel *level, const LwView *view, LwDrawing *drawing);
  /* Optional: whether the left and right edges join, or if @vertically the top and bottom. */
  gboolean (*wraps)(const LwLevel *level, gboolean vertically);
  /* Optional, if shapes or chance can draw a level: a sentence for each thing that
   * LW_EDIT_MAKE_MAP would lose. It is NULL for a level that is nothing but written cells, and only
   * such a level can be resized. */
  GStrv (*list_map_losses)(const LwLevel *level);

  /* Optional: how many stages @level has, up to `max_stages`. */
  int (*count_stages)(const LwLevel *level);
  int max_stages;
};

/* There are none if @kind is not painted. */
LwObjects *lw_kind_objects(const LwFileKind *kind, const LwLevel *level);
int lw_kind_count_stages(const LwFileKind *kind, const LwLevel *level);
/* The layer that a symbol of @grid counts as part of if it means nothing. */
int lw_kind_first_layer(const LwFileKind *kind, int grid);
