/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/sheets/sheet-view.h"

#include <glib/gi18n.h>
#include <math.h>
#include <string.h>

#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "engine/render/caption.h"

#define BORDER 12
#define LARGEST_ZOOM 8
/* A sheet with larger cells than this is shrunk rather than scrolled. */
#define ROOMY_CELL 64
#define MOST_OUTLINED_CELLS 20000
#define CHECK_SIDE 8
#define LIGHT_CHECK_RGB 0x9e9e9e
#define DARK_CHECK_RGB 0x828282
#define SELECTION_RGB 0x3584e4

struct _LwSheetView {
  GtkWidget parent_instance;
  const LwSpriteSheet *sheet;
  LwSlicing slicing;
  cairo_surface_t *keyed; /* The sheet's image, with its key made transparent. */
  LwCellRun run;
  gboolean is_picking;
  gboolean was_plain_click; /* If no drag follows, it selects just the cell that it was on. */
};

G_DEFINE_FINAL_TYPE(LwSheetView, lw_sheet_view, GTK_TYPE_WIDGET)

static guint picked_signal;

typedef struct {
  double zoom;
  LwVector origin;
} Placing;

static int count_cells(LwSheetView *self) {
  return lw_slicing_count(&self->slicing, self->sheet);
}

static LwRect area_of(LwSheetView *self, int cell) {
  return lw_slicing_get_cell(&self->slicing, self->sheet, cell).area;
}

static double smallest_zoom(LwSheetView *self) {
  return MIN(1, (double)ROOMY_CELL / MAX(self->slicing.width, self->slicing.height));
}

static Placing place(LwSheetView *self) {
  double width = gtk_widget_get_width(GTK_WIDGET(self));
  double height = gtk_widget_get_height(GTK_WIDGET(self));
  double fit =
      MIN((width - 2 * BORDER) / self->sheet->width, (height - 2 * BORDER) / self->sheet->height);
  double zoom = CLAMP(fit > 1 ? floor(fit) : fit, smallest_zoom(self), LARGEST_ZOOM);
  return (Placing){zoom,
                   {floor((width - zoom * self->sheet->width) / 2),
                    floor((height - zoom * self->sheet->height) / 2)}};
}

static LwPoint pixel_at(LwSheetView *self, double x, double y) {
  Placing placing = place(self);
  return (LwPoint){(int)floor((x - placing.origin.x) / placing.zoom),
                   (int)floor((y - placing.origin.y) / placing.zoom)};
}

static int cell_at(LwSheetView *self, double x, double y) {
  return lw_slicing_find_cell(&self->slicing, self->sheet, pixel_at(self, x, y));
}

static graphene_rect_t bounds_of(LwSheetView *self, LwRect area) {
  Placing placing = place(self);
  return GRAPHENE_RECT_INIT(placing.origin.x + area.x * placing.zoom,
                            placing.origin.y + area.y * placing.zoom, area.width * placing.zoom,
                            area.height * placing.zoom);
}

static void select_run(LwSheetView *self, int first, int last) {
  self->run = (LwCellRun){first, last};
  g_autofree char *name = first == last ? g_strdup_printf(_("Sheet, cell %d"), first)
                                        : g_strdup_printf(_("Sheet, cells %d to %d"), first, last);
  lw_set_spoken_name(self, name);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

static gboolean is_selected(LwSheetView *self, int cell) {
  return cell >= MIN(self->run.first, self->run.last) &&
         cell <= MAX(self->run.first, self->run.last);
}

/* The last cell of the row that has @cell, on the side that @step leads to. */
static int find_row_end(LwSheetView *self, int cell, int step) {
  while (cell + step >= 0 && cell + step < count_cells(self) &&
         area_of(self, cell + step).y == area_of(self, cell).y)
    cell += step;
  return cell;
}

static void on_pressed(LwSheetView *self, int presses, double x, double y,
                       GtkEventController *click) {
  LwPoint pixel = pixel_at(self, x, y);
  int cell = cell_at(self, x, y);
  gboolean extends = (gtk_event_controller_get_current_event_state(click) & GDK_SHIFT_MASK) != 0;
  self->was_plain_click = !self->is_picking && !extends && presses == 1;
  gtk_widget_grab_focus(GTK_WIDGET(self));

  if (self->is_picking) {
    if (lw_rect_contains((LwRect){0, 0, self->sheet->width, self->sheet->height}, pixel))
      g_signal_emit(self, picked_signal, 0, lw_sprite_sheet_row(self->sheet, pixel.y)[pixel.x]);
  } else if (cell < 0) {
    return;
  } else if (extends) {
    select_run(self, self->run.first, cell);
  } else if (presses == 2) {
    select_run(self, find_row_end(self, cell, -1), find_row_end(self, cell, 1));
  } else if (!is_selected(self, cell)) {
    select_run(self, cell, cell);
  }
}

static void on_released(LwSheetView *self, int presses, double x, double y) {
  int cell = cell_at(self, x, y);
  if (self->was_plain_click && cell >= 0)
    select_run(self, cell, cell);
}

static GdkContentProvider *on_drag_prepared(LwSheetView *self, double x, double y,
                                            GtkDragSource *source) {
  if (self->is_picking || !is_selected(self, cell_at(self, x, y)))
    return NULL;

  self->was_plain_click = FALSE;
  g_autoptr(cairo_surface_t) cell = lw_slicing_cut(&self->slicing, self->sheet, self->run.first);
  g_autoptr(GdkTexture) icon = lw_texture_new_take(lw_picture_scale(cell, ROOMY_CELL / 2), FALSE);
  gtk_drag_source_set_icon(source, GDK_PAINTABLE(icon), 0, 0);
  return gdk_content_provider_new_typed(LW_TYPE_SHEET_VIEW, self);
}

static void scroll_to(LwSheetView *self, int cell) {
  GtkScrollable *viewport = GTK_SCROLLABLE(gtk_widget_get_parent(GTK_WIDGET(self)));
  graphene_rect_t bounds = bounds_of(self, area_of(self, cell));
  gtk_adjustment_clamp_page(gtk_scrollable_get_hadjustment(viewport), bounds.origin.x,
                            bounds.origin.x + bounds.size.width);
  gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(viewport), bounds.origin.y,
                            bounds.origin.y + bounds.size.height);
}

static gboolean on_key_pressed(LwSheetView *self, guint key, guint code, GdkModifierType state) {
  int columns = find_row_end(self, 0, 1) + 1;
  const struct {
    guint key;
    int step;
  } moves[] = {
      {GDK_KEY_Left, -1}, {GDK_KEY_Right, 1}, {GDK_KEY_Up, -columns}, {GDK_KEY_Down, columns}};

  for (gsize i = 0; i < G_N_ELEMENTS(moves); i++) {
    int cell = self->run.last + moves[i].step;
    if (key != moves[i].key)
      continue;
    if (cell >= 0 && cell < count_cells(self)) {
      select_run(self, state & GDK_SHIFT_MASK ? self->run.first : cell, cell);
      scroll_to(self, cell);
    }
    return TRUE;
  }
  return FALSE;
}

static void add_rectangle(cairo_t *cr, graphene_rect_t bounds, double inset) {
  cairo_rectangle(cr, bounds.origin.x + inset, bounds.origin.y + inset,
                  bounds.size.width - 2 * inset, bounds.size.height - 2 * inset);
}

static void draw_image(LwSheetView *self, cairo_t *cr) {
  const guint32 checks[] = {LIGHT_CHECK_RGB, DARK_CHECK_RGB, DARK_CHECK_RGB, LIGHT_CHECK_RGB};
  g_autoptr(cairo_surface_t) backdrop = cairo_image_surface_create(CAIRO_FORMAT_RGB24, 2, 2);
  memcpy(cairo_image_surface_get_data(backdrop), checks, sizeof checks);
  cairo_surface_mark_dirty(backdrop);

  Placing placing = place(self);
  cairo_save(cr);
  add_rectangle(cr, bounds_of(self, (LwRect){0, 0, self->sheet->width, self->sheet->height}), 0);
  cairo_clip(cr);
  cairo_translate(cr, placing.origin.x, placing.origin.y);
  cairo_scale(cr, CHECK_SIDE, CHECK_SIDE);
  cairo_set_source_surface(cr, backdrop, 0, 0);
  cairo_pattern_set_extend(cairo_get_source(cr), CAIRO_EXTEND_REPEAT);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint(cr);

  cairo_scale(cr, placing.zoom / CHECK_SIDE, placing.zoom / CHECK_SIDE);
  cairo_set_source_surface(cr, self->keyed, 0, 0);
  cairo_pattern_set_filter(cairo_get_source(cr), CAIRO_FILTER_NEAREST);
  cairo_paint(cr);
  cairo_restore(cr);
}

static void draw_cells(LwSheetView *self, cairo_t *cr) {
  int count = MIN(count_cells(self), MOST_OUTLINED_CELLS);
  for (int i = 0; i < count; i++)
    add_rectangle(cr, bounds_of(self, area_of(self, i)), 0.5);
  cairo_set_line_width(cr, 1);
  cairo_set_source_rgba(cr, 1, 1, 1, 0.45);
  cairo_stroke(cr);

  for (int i = 0; i < count; i++)
    if (is_selected(self, i))
      add_rectangle(cr, bounds_of(self, area_of(self, i)), 1);
  cairo_set_line_width(cr, 6);
  cairo_set_source_rgb(cr, 1, 1, 1);
  cairo_stroke_preserve(cr);
  cairo_set_line_width(cr, 4);
  lw_cairo_set_rgb(cr, SELECTION_RGB);
  cairo_stroke(cr);
}

static void lw_sheet_view_snapshot(GtkWidget *widget, GtkSnapshot *snapshot) {
  LwSheetView *self = LW_SHEET_VIEW(widget);
  if (!self->sheet)
    return;
  g_autoptr(cairo_t) cr =
      gtk_snapshot_append_cairo(snapshot, &GRAPHENE_RECT_INIT(0, 0, gtk_widget_get_width(widget),
                                                              gtk_widget_get_height(widget)));
  draw_image(self, cr);
  draw_cells(self, cr);
}

static cairo_surface_t *remove_key(const LwSpriteSheet *sheet, guint32 key) {
  cairo_surface_t *keyed = lw_picture_flatten(sheet->image);
  guint32 *pixels = (guint32 *)cairo_image_surface_get_data(keyed);
  for (int i = 0; i < sheet->width * sheet->height; i++)
    pixels[i] = pixels[i] == key ? 0 : pixels[i];
  cairo_surface_mark_dirty(keyed);
  return keyed;
}

void lw_sheet_view_show(LwSheetView *self, LwSheetCut shown) {
  gboolean is_new = shown.sheet != self->sheet;
  if (is_new || shown.cut->slicing.key != self->slicing.key) {
    cairo_surface_destroy(self->keyed);
    self->keyed = remove_key(shown.sheet, shown.cut->slicing.key);
  }
  self->sheet = shown.sheet;
  self->slicing = shown.cut->slicing;
  if (is_new || MAX(self->run.first, self->run.last) >= count_cells(self))
    select_run(self, 0, 0);

  double zoom = smallest_zoom(self);
  gtk_widget_set_size_request(GTK_WIDGET(self), (int)(zoom * self->sheet->width) + 2 * BORDER,
                              (int)(zoom * self->sheet->height) + 2 * BORDER);
  gtk_widget_queue_draw(GTK_WIDGET(self));
}

LwCellRun lw_sheet_view_get_run(LwSheetView *self) {
  return self->run;
}

void lw_sheet_view_set_picking(LwSheetView *self, gboolean is_picking) {
  self->is_picking = is_picking;
  gtk_widget_set_cursor_from_name(GTK_WIDGET(self), is_picking ? "crosshair" : NULL);
}

static void lw_sheet_view_finalize(GObject *object) {
  cairo_surface_destroy(LW_SHEET_VIEW(object)->keyed);
  G_OBJECT_CLASS(lw_sheet_view_parent_class)->finalize(object);
}

static void lw_sheet_view_class_init(LwSheetViewClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_sheet_view_finalize;
  GTK_WIDGET_CLASS(class)->snapshot = lw_sheet_view_snapshot;
  gtk_widget_class_set_accessible_role(GTK_WIDGET_CLASS(class), GTK_ACCESSIBLE_ROLE_IMG);
  picked_signal = g_signal_new("picked", LW_TYPE_SHEET_VIEW, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void lw_sheet_view_init(LwSheetView *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  gtk_widget_set_focusable(widget, TRUE);

  gpointer click = gtk_gesture_click_new();
  g_signal_connect_swapped(click, "pressed", G_CALLBACK(on_pressed), self);
  g_signal_connect_swapped(click, "released", G_CALLBACK(on_released), self);
  gtk_widget_add_controller(widget, click);

  gpointer source = gtk_drag_source_new();
  g_signal_connect_swapped(source, "prepare", G_CALLBACK(on_drag_prepared), self);
  gtk_widget_add_controller(widget, source);

  GtkEventController *keys = gtk_event_controller_key_new();
  g_signal_connect_swapped(keys, "key-pressed", G_CALLBACK(on_key_pressed), self);
  gtk_widget_add_controller(widget, keys);
}
