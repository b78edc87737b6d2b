/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/rewrite/pattern.h"

#include <glib/gi18n.h>

#include "engine/play/editing.h"
#include "formats/text/error.h"

/* A piece, and for each of its parts the LwSymbols that mean that in the level. */
typedef struct {
  LwPiece *piece;
  GPtrArray *symbols;
} Figure;

enum { AS_WRITTEN, MIRRORED, N_IMAGES };

struct LwPattern {
  const LwFileKind *kind;
  LwObjects *objects;
  int n_images;
  Figure sought[N_IMAGES];
  Figure replacements[N_IMAGES];
  GError *replacement_fault;
};

static const LwPiecePart *get_part(const Figure *figure, guint index) {
  return &g_array_index(figure->piece->parts, LwPiecePart, index);
}

static GArray *list_symbols(const LwPiecePart *part, const LwLevel *level,
                            const LwObjects *objects) {
  GArray *symbols = g_array_new(FALSE, FALSE, sizeof(LwSymbol));
  const LwObject *wanted = part->object;
  if (!wanted || !wanted->definition)
    return g_array_append_vals(symbols, wanted ? &wanted->symbol : &level->grids[part->grid].blank,
                               1);

  for (guint i = 0; i < objects->all->len; i++) {
    const LwObject *object = objects->all->pdata[i];
    if (object->symbol && object->grid == part->grid &&
        g_strcmp0(object->definition, wanted->definition) == 0)
      g_array_append_val(symbols, object->symbol);
  }
  return symbols;
}

/* Takes @piece. */
static void set_figures(const LwPattern *pattern, Figure *figures, LwPiece *piece,
                        const LwLevel *level) {
  for (int image = 0; image < pattern->n_images; image++) {
    Figure *figure = &figures[image];
    figure->piece = image == MIRRORED
                        ? lw_piece_turn(piece, pattern->kind, pattern->objects, LW_FLIP_X)
                        : piece;
    figure->symbols = g_ptr_array_new_with_free_func((GDestroyNotify)g_array_unref);
    for (guint i = 0; i < piece->parts->len; i++)
      g_ptr_array_add(figure->symbols, list_symbols(get_part(figure, i), level, pattern->objects));
  }
}

static void read_replacement(LwPattern *pattern, LwPatternTexts texts, const LwLevel *level) {
  GError **fault = &pattern->replacement_fault;
  const LwPiece *sought = pattern->sought[AS_WRITTEN].piece;
  g_autoptr(LwPiece) piece =
      lw_piece_from_pattern(texts.replacement, pattern->kind, level, pattern->objects, fault);
  if (!piece)
    g_prefix_error_literal(fault, _("The replacement cannot be used: "));
  else if (texts.must_fit && (piece->width > sought->width || piece->height > sought->height))
    lw_fail(fault, LW_ERROR_INVALID,
            _("The replacement is %d × %d cells, and the pattern only %d × %d; pad the pattern "
              "with spaces"),
            piece->width, piece->height, sought->width, sought->height);
  else
    set_figures(pattern, pattern->replacements, g_steal_pointer(&piece), level);
}

LwPattern *lw_pattern_new(LwPatternTexts texts, const LwFileKind *kind, const LwLevel *level,
                          GError **error) {
  g_autoptr(LwPattern) pattern = g_new0(LwPattern, 1);
  pattern->kind = kind;
  pattern->objects = lw_kind_objects(kind, level);
  pattern->n_images = texts.mirrors ? N_IMAGES : 1;

  g_autoptr(LwPiece) piece =
      lw_piece_from_pattern(texts.pattern, kind, level, pattern->objects, error);
  if (piece && piece->parts->len == 0)
    lw_fail(error, LW_ERROR_INVALID, _("it has nothing but spaces, which match any cell"));
  if (!piece || piece->parts->len == 0) {
    g_prefix_error_literal(error, _("The pattern cannot be used: "));
    return NULL;
  }

  set_figures(pattern, pattern->sought, g_steal_pointer(&piece), level);
  if (texts.replacement)
    read_replacement(pattern, texts, level);
  return g_steal_pointer(&pattern);
}

static void clear_figure(Figure *figure) {
  g_clear_pointer(&figure->piece, lw_piece_unref);
  g_clear_pointer(&figure->symbols, g_ptr_array_unref);
}

void lw_pattern_free(LwPattern *pattern) {
  for (int image = 0; image < N_IMAGES; image++) {
    clear_figure(&pattern->sought[image]);
    clear_figure(&pattern->replacements[image]);
  }
  lw_objects_free(pattern->objects);
  g_clear_error(&pattern->replacement_fault);
  g_free(pattern);
}

static inline gboolean is_among(const GArray *symbols, LwSymbol symbol) {
  for (guint i = 0; i < symbols->len; i++)
    if (g_array_index(symbols, LwSymbol, i) == symbol)
      return TRUE;
  return FALSE;
}

static inline gboolean is_at(const Figure *figure, const LwLevel *level, int x, int y) {
  for (guint i = 0; i < figure->symbols->len; i++) {
    const LwPiecePart *part = get_part(figure, i);
    for (guint j = 0; j < part->cells->len; j++) {
      LwPoint cell = g_array_index(part->cells, LwPoint, j);
      LwSymbol symbol = lw_grid_get(&level->grids[part->grid], x + cell.x, y + cell.y);
      if (!is_among(figure->symbols->pdata[i], symbol))
        return FALSE;
    }
  }
  return TRUE;
}

static gboolean may_hold(const LwGrid *grid, int y, const GArray *symbols) {
  const LwRow *row = lw_grid_row(grid, y);
  for (guint i = 0; i < symbols->len; i++) {
    LwSymbol symbol = g_array_index(symbols, LwSymbol, i);
    if (symbol == grid->blank || (row && lw_symbol_set_has(&row->symbols, symbol)))
      return TRUE;
  }
  return FALSE;
}

/* A row knows which symbols it has, and that rules out most places at once. */
static gboolean may_start_in_row(const LwPattern *pattern, const LwLevel *level, int y) {
  for (const Figure *figure = pattern->sought; figure < pattern->sought + pattern->n_images;
       figure++) {
    gboolean has_all = TRUE;
    for (guint i = 0; has_all && i < figure->symbols->len; i++) {
      const LwPiecePart *part = get_part(figure, i);
      has_all = may_hold(&level->grids[part->grid], y + g_array_index(part->cells, LwPoint, 0).y,
                         figure->symbols->pdata[i]);
    }
    if (has_all)
      return TRUE;
  }
  return FALSE;
}

/* Levels share the rows that have not changed, so most rows need no look. */
static gboolean has_changed(const LwLevel *level, const LwLevel *earlier, LwRect block) {
  for (int index = 0; index < level->n_grids; index++) {
    const LwGrid *now = &level->grids[index];
    const LwGrid *then = &earlier->grids[index];
    for (int y = block.y; y < block.y + block.height; y++) {
      gboolean is_shared = lw_grid_row(now, y) == lw_grid_row(then, y);
      for (int x = block.x; !is_shared && x < block.x + block.width; x++)
        if (lw_grid_get(now, x, y) != lw_grid_get(then, x, y))
          return TRUE;
    }
  }
  return FALSE;
}

/* A cell that is not written is placed at the nearest row that is, or else at its level. */
static LwSpan find_text(const LwLevel *level, const Figure *figure, LwRect block) {
  const LwGrid *grid = &level->grids[get_part(figure, 0)->grid];
  const LwRow *row = lw_grid_row(grid, MIN(block.y, (int)grid->rows->len - 1));
  LwSpan span = row && row->span.line > 0 ? lw_row_cell_span(row, block.x) : level->span;
  return (LwSpan){span.offset, 0, MAX(span.line, 1), MAX(span.column, 1)};
}

/* All matches have one size, so a block is clear of them if its two outer columns are. */
void lw_pattern_find(const LwPattern *pattern, const LwLevel *level, const LwLevel *earlier,
                     GArray *matches) {
  const LwPiece *piece = pattern->sought[AS_WRITTEN].piece;
  LwRect block = {0, 0, piece->width, piece->height};
  g_autofree int *first_free_rows = g_new0(int, MAX(level->width, 1));

  for (block.y = 0; block.y + block.height <= level->height; block.y++) {
    LwRect rows = {0, block.y, level->width, block.height};
    if (!may_start_in_row(pattern, level, block.y) ||
        (earlier && !has_changed(level, earlier, rows)))
      continue;

    for (block.x = 0; block.x + block.width <= level->width; block.x++) {
      if (MAX(first_free_rows[block.x], first_free_rows[block.x + block.width - 1]) > block.y)
        continue;
      int image = AS_WRITTEN;
      while (image < pattern->n_images && !is_at(&pattern->sought[image], level, block.x, block.y))
        image++;
      if (image == pattern->n_images || (earlier && !has_changed(level, earlier, block)))
        continue;

      LwOccurrence match = {.span = find_text(level, &pattern->sought[image], block),
                            .cells = block,
                            .is_mirrored = image == MIRRORED};
      g_array_append_val(matches, match);
      for (int x = block.x; x < block.x + block.width; x++)
        first_free_rows[x] = block.y + block.height;
    }
  }
}

/* A cell that one match changes, and the part of the replacement that goes there. */
typedef struct {
  LwPoint cell;
  const LwPiecePart *part;
} Difference;

static GArray *list_differences(const LwPattern *pattern, const LwLevel *level,
                                const LwOccurrence *match) {
  const Figure *figure = &pattern->replacements[match->is_mirrored ? MIRRORED : AS_WRITTEN];
  LwPoint corner = {match->cells.x, match->cells.y};
  if (match->is_mirrored)
    corner.x += match->cells.width - figure->piece->width;

  GArray *differences = g_array_new(FALSE, FALSE, sizeof(Difference));
  for (guint i = 0; i < figure->symbols->len; i++) {
    const LwPiecePart *part = get_part(figure, i);
    for (guint j = 0; j < part->cells->len; j++) {
      LwPoint cell = g_array_index(part->cells, LwPoint, j);
      cell = (LwPoint){corner.x + cell.x, corner.y + cell.y};
      LwSymbol old = lw_grid_get(&level->grids[part->grid], cell.x, cell.y);
      if (lw_level_contains(level, cell.x, cell.y) && !is_among(figure->symbols->pdata[i], old))
        g_array_append_vals(differences, &(Difference){cell, part}, 1);
    }
  }
  return differences;
}

static gboolean are_allowed(const LwPattern *pattern, const LwReplacing *replacing,
                            const GArray *differences) {
  for (guint i = 0; replacing->may_change && i < differences->len; i++) {
    Difference each = g_array_index(differences, Difference, i);
    int grid = each.part->grid;
    const LwObject *old =
        lw_objects_find(pattern->objects, grid,
                        lw_grid_get(&replacing->level->grids[grid], each.cell.x, each.cell.y));
    if ((old && !replacing->may_change(replacing->owner, old)) ||
        (each.part->object && !replacing->may_change(replacing->owner, each.part->object)))
      return FALSE;
  }
  return TRUE;
}

/* The symbol that @part is written with, or 0 if there can be none. @chosen holds those of the
 * parts so far. */
static LwSymbol choose_symbol(const LwPattern *pattern, const LwLevel *level,
                              const LwPiecePart *part, GHashTable *chosen, LwCommand *command) {
  if (!part->object)
    return level->grids[part->grid].blank;
  if (!pattern->kind->editing->symbol_for)
    return part->object->symbol;

  LwSymbol symbol = GPOINTER_TO_UINT(g_hash_table_lookup(chosen, part));
  if (!symbol)
    symbol = pattern->kind->editing->symbol_for(level, part->object, command);
  g_hash_table_insert(chosen, (gpointer)part, GUINT_TO_POINTER(symbol));
  return symbol;
}

static gboolean is_individual(gpointer part, gpointer symbol, gpointer unused) {
  return ((const LwPiecePart *)part)->object->individual;
}

gboolean lw_pattern_replace(const LwPattern *pattern, LwReplacing replacing, LwCommand *command,
                            GError **error) {
  if (pattern->replacement_fault) {
    g_propagate_error(error, g_error_copy(pattern->replacement_fault));
    return FALSE;
  }

  g_autoptr(GHashTable) chosen = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < replacing.count; i++) {
    g_autoptr(GArray) differences =
        list_differences(pattern, replacing.level, &replacing.matches[i]);
    if (!are_allowed(pattern, &replacing, differences))
      continue;

    /* Each match gets creatures of its own. */
    g_hash_table_foreach_remove(chosen, is_individual, NULL);
    for (guint j = 0; j < differences->len; j++) {
      Difference each = g_array_index(differences, Difference, j);
      LwSymbol symbol = choose_symbol(pattern, replacing.level, each.part, chosen, command);
      if (!symbol)
        return lw_fail(error, LW_ERROR_TOO_BIG, _("The legend is full; remove its unused entries"));
      lw_command_set_cell(command, each.part->grid, each.cell.x, each.cell.y, symbol);
    }
  }
  return TRUE;
}
