/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/project/design.h"

#include <cairo.h>
#include <string.h>

#include "formats/text/array.h"

static void clear_note(gpointer note) {
  g_free(((LwNote *)note)->text);
}

LwDesign *lw_design_new(void) {
  LwDesign *design = g_atomic_rc_box_new0(LwDesign);
  design->cells = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  design->mechanics = g_ptr_array_new_with_free_func(g_free);
  design->kept = g_array_new(FALSE, FALSE, sizeof(LwRect));
  design->notes = lw_array_new(sizeof(LwNote), clear_note);
  return design;
}

LwDesign *lw_design_copy(const LwDesign *design) {
  LwDesign *copy = lw_design_new();
  g_array_append_vals(copy->cells, design->cells->data, design->cells->len);
  g_array_append_vals(copy->kept, design->kept->data, design->kept->len);
  for (guint i = 0; i < design->mechanics->len; i++)
    g_ptr_array_add(copy->mechanics, g_strdup(design->mechanics->pdata[i]));
  for (guint i = 0; i < design->notes->len; i++) {
    const LwNote *note = &g_array_index(design->notes, LwNote, i);
    lw_design_set_note(copy, note->cell, note->text);
  }
  copy->artwork = g_strdup(design->artwork);
  return copy;
}

LwDesign *lw_design_ref(const LwDesign *design) {
  return g_atomic_rc_box_acquire((gpointer)design);
}

static void clear_design(gpointer data) {
  LwDesign *design = data;
  g_array_unref(design->cells);
  g_ptr_array_unref(design->mechanics);
  g_array_unref(design->kept);
  g_array_unref(design->notes);
  g_free(design->artwork);
}

void lw_design_unref(LwDesign *design) {
  g_atomic_rc_box_release_full(design, clear_design);
}

gboolean lw_design_has_intent(const LwDesign *design) {
  return design->cells->len > 0 || design->mechanics->len > 0;
}

gboolean lw_design_is_empty(const LwDesign *design) {
  return !lw_design_has_intent(design) && design->kept->len == 0 && design->notes->len == 0 &&
         !design->artwork;
}

char *lw_design_sum_demands(const LwDesign *design) {
  if (!lw_design_has_intent(design) && design->kept->len == 0)
    return g_strdup("");

  g_autoptr(GChecksum) sum = g_checksum_new(G_CHECKSUM_MD5);
  const guint counts[] = {design->cells->len, design->kept->len};
  g_checksum_update(sum, (const guchar *)counts, sizeof counts);
  g_checksum_update(sum, (guchar *)design->cells->data, (gssize)(counts[0] * sizeof(LwPoint)));
  g_checksum_update(sum, (guchar *)design->kept->data, (gssize)(counts[1] * sizeof(LwRect)));
  for (guint i = 0; i < design->mechanics->len; i++) {
    const char *name = design->mechanics->pdata[i];
    g_checksum_update(sum, (const guchar *)name, (gssize)strlen(name) + 1);
  }
  return g_strdup(g_checksum_get_string(sum));
}

gboolean lw_design_equal(const LwDesign *a, const LwDesign *b) {
  if (a == b)
    return TRUE;
  if (a->notes->len != b->notes->len || g_strcmp0(a->artwork, b->artwork) != 0)
    return FALSE;
  for (guint i = 0; i < a->notes->len; i++) {
    const LwNote *note = &g_array_index(a->notes, LwNote, i);
    if (g_strcmp0(note->text, lw_design_get_note(b, note->cell)) != 0)
      return FALSE;
  }

  g_autofree char *first = lw_design_sum_demands(a);
  g_autofree char *second = lw_design_sum_demands(b);
  return g_str_equal(first, second);
}

/* Searches a sorted array whose elements start with an LwPoint. *@index becomes where @cell is, or
 * else where it belongs. */
static gboolean find_cell(GArray *array, LwPoint cell, guint *index) {
  gsize size = g_array_get_element_size(array);
  guint end = array->len;
  for (*index = 0; *index < end;) {
    guint middle = (*index + end) / 2;
    const LwPoint *at = (gconstpointer)(array->data + middle * size);
    if (lw_point_equal(*at, cell)) {
      *index = middle;
      return TRUE;
    }

    if (at->y < cell.y || (at->y == cell.y && at->x < cell.x))
      *index = middle + 1;
    else
      end = middle;
  }
  return FALSE;
}

gboolean lw_design_marks_cell(const LwDesign *design, LwPoint cell) {
  guint index = 0;
  return find_cell(design->cells, cell, &index);
}

void lw_design_set_cell_marked(LwDesign *design, LwPoint cell, gboolean marked) {
  guint index = 0;
  gboolean was_marked = find_cell(design->cells, cell, &index);
  if (marked && !was_marked)
    g_array_insert_val(design->cells, index, cell);
  else if (!marked && was_marked)
    g_array_remove_index(design->cells, index);
}

gboolean lw_design_marks_mechanic(const LwDesign *design, const char *name) {
  return g_ptr_array_find_with_equal_func(design->mechanics, name, g_str_equal, NULL);
}

void lw_design_set_mechanic_marked(LwDesign *design, const char *name, gboolean marked) {
  guint index = 0;
  if (g_ptr_array_find_with_equal_func(design->mechanics, name, g_str_equal, &index)) {
    if (!marked)
      g_ptr_array_remove_index(design->mechanics, index);
  } else if (marked) {
    g_ptr_array_add(design->mechanics, g_strdup(name));
    g_ptr_array_sort(design->mechanics, lw_compare_strings);
  }
}

const char *lw_design_get_note(const LwDesign *design, LwPoint cell) {
  guint index = 0;
  return find_cell(design->notes, cell, &index) ? g_array_index(design->notes, LwNote, index).text
                                                : NULL;
}

void lw_design_set_note(LwDesign *design, LwPoint cell, const char *text) {
  LwNote note = {cell, text && *text ? g_strdup(text) : NULL};
  guint index = 0;
  if (find_cell(design->notes, cell, &index))
    g_array_remove_index(design->notes, index);
  if (note.text)
    g_array_insert_val(design->notes, index, note);
}

void lw_design_set_artwork(LwDesign *design, const char *name) {
  G_GNUC_UNUSED g_autofree char *old = design->artwork;
  design->artwork = name && *name ? g_strdup(name) : NULL;
}

/* A region cuts any set of cells into rectangles in one way only, so equal sets compare equal. */
static cairo_region_t *make_region(const GArray *areas) {
  g_autofree cairo_rectangle_int_t *rectangles = g_new(cairo_rectangle_int_t, areas->len);
  for (guint i = 0; i < areas->len; i++) {
    LwRect area = g_array_index(areas, LwRect, i);
    rectangles[i] = (cairo_rectangle_int_t){area.x, area.y, area.width, area.height};
  }
  return cairo_region_create_rectangles(rectangles, (int)areas->len);
}

static void take_region(LwDesign *design, cairo_region_t *region) {
  g_array_set_size(design->kept, cairo_region_num_rectangles(region));
  for (guint i = 0; i < design->kept->len; i++) {
    cairo_rectangle_int_t part;
    cairo_region_get_rectangle(region, (int)i, &part);
    g_array_index(design->kept, LwRect, i) = (LwRect){part.x, part.y, part.width, part.height};
  }
  cairo_region_destroy(region);
}

void lw_design_set_kept(LwDesign *design, const GArray *areas, gboolean kept) {
  cairo_region_t *region = make_region(design->kept);
  cairo_region_t *change = make_region(areas);
  if (kept)
    cairo_region_union(region, change);
  else
    cairo_region_subtract(region, change);
  cairo_region_destroy(change);
  take_region(design, region);
}

/* The elements of @array start with an LwPoint. */
static void shift_cells(GArray *array, LwPoint shift, LwRect bounds) {
  gsize size = g_array_get_element_size(array);
  for (guint i = array->len; i-- > 0;) {
    LwPoint *cell = (gpointer)(array->data + i * size);
    *cell = (LwPoint){cell->x + shift.x, cell->y + shift.y};
    if (!lw_rect_contains(bounds, *cell))
      g_array_remove_index(array, i);
  }
}

void lw_design_shift(LwDesign *design, LwPoint shift, int width, int height) {
  shift_cells(design->cells, shift, (LwRect){0, 0, width, height});
  shift_cells(design->notes, shift, (LwRect){0, 0, width, height});

  cairo_region_t *region = make_region(design->kept);
  cairo_region_translate(region, shift.x, shift.y);
  cairo_region_intersect_rectangle(region, &(cairo_rectangle_int_t){0, 0, width, height});
  take_region(design, region);
}

/* Reads a number that is followed by @end, and moves *@text past both. */
static gboolean read_number(const char **text, char end, int *number) {
  char *after = NULL;
  guint64 value = g_ascii_strtoull(*text, &after, 10);
  if (after == *text || value > LW_DESIGN_MAX_PLACE || *after != end)
    return FALSE;
  *number = (int)value;
  *text = after + 1;
  return TRUE;
}

gboolean lw_design_parse_cell(const char *text, LwPoint *cell) {
  return read_number(&text, ',', &cell->x) && read_number(&text, '\0', &cell->y) &&
         MAX(cell->x, cell->y) < LW_DESIGN_MAX_PLACE;
}

gboolean lw_design_parse_area(const char *text, LwRect *area) {
  return read_number(&text, ',', &area->x) && read_number(&text, ',', &area->y) &&
         read_number(&text, 'x', &area->width) && read_number(&text, '\0', &area->height) &&
         MIN(area->width, area->height) > 0 &&
         MAX(area->x + area->width, area->y + area->height) <= LW_DESIGN_MAX_PLACE;
}
