/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Compare with Saved: the level as its file has it and as it is now, at one scale, with the cells
 * that differ framed in both and listed below. */
#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/dialogs/dialogs.h"
#include "editor/document/differences.h"
#include "editor/document/level-match.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"
#include "editor/workspace/painters.h"
#include "engine/catalogue/catalogue.h"

#define WIDTH 1100
#define HEIGHT 600
#define LIST_HEIGHT 170

enum { SAVED, NOW, N_VERSIONS };

G_DECLARE_FINAL_TYPE(LwCompareDialog, lw_compare_dialog, LW, COMPARE_DIALOG, AdwWindow)

struct _LwCompareDialog {
  AdwWindow parent_instance;
  LwCanvas *canvas;
  LwWorkspace *workspace;
  LwPainters *painters;
  LwLevel *levels[N_VERSIONS];
  GtkWidget *pictures[N_VERSIONS];
  LwDifferences *differences;
  LwItemList *list;
};

G_DEFINE_FINAL_TYPE(LwCompareDialog, lw_compare_dialog, ADW_TYPE_WINDOW)

/* Frames the cells in the colour that @cr has. A dark edge keeps them visible on any artwork. */
static void frame_cells(cairo_t *cr, const LwPoint *cells, guint count, double tile, double width) {
  for (guint i = 0; i < count; i++)
    cairo_rectangle(cr, cells[i].x * tile, cells[i].y * tile, MAX(tile, 1), MAX(tile, 1));

  cairo_save(cr);
  cairo_set_source_rgb(cr, 0, 0, 0);
  cairo_set_line_width(cr, width + 2);
  cairo_stroke_preserve(cr);
  cairo_restore(cr);
  cairo_set_line_width(cr, width);
  cairo_stroke(cr);
}

static void draw(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer data) {
  LwCompareDialog *self = data;
  const LwLevel *level = self->levels[lw_widget_get_index(area)];
  const LwFileKind *kind = self->workspace->kind;
  int scale = gtk_widget_get_scale_factor(GTK_WIDGET(area));
  double tile = MIN(lw_tile_to_fit(self->levels[SAVED], width * scale, height * scale),
                    lw_tile_to_fit(self->levels[NOW], width * scale, height * scale));
  LwPainter *painter =
      lw_painters_get(self->painters, kind, level, lw_workspace_home(self->workspace));
  g_autoptr(cairo_surface_t) picture =
      lw_render_level(painter, kind, level, &(LwView){.seed = 1}, tile);

  int columns = MAX(self->levels[SAVED]->width, self->levels[NOW]->width);
  cairo_scale(cr, 1.0 / scale, 1.0 / scale);
  cairo_translate(cr, (int)((width * scale - columns * tile) / 2), 0);
  cairo_set_source_surface(cr, picture, 0, 0);
  cairo_paint(cr);

  const GArray *cells = self->differences->cells;
  cairo_set_source_rgb(cr, 1, 0.3, 0.85);
  frame_cells(cr, (const LwPoint *)cells->data, MIN(cells->len, LW_MOST_DIFFERENCES), tile,
              1.5 * scale);

  const LwDifference *selected = lw_item_list_get_selected(self->list);
  cairo_set_source_rgb(cr, 1, 1, 1);
  if (selected && !selected->what)
    frame_cells(cr, &selected->cell, 1, tile, 3.0 * scale);
}

static void redraw(LwCompareDialog *self) {
  for (int i = 0; i < N_VERSIONS; i++)
    gtk_widget_queue_draw(self->pictures[i]);
}

static void go_to_cell(LwCompareDialog *self, const LwDifference *difference) {
  LwPoint cell = difference->cell;
  if (difference->what || !lw_level_contains(lw_workspace_level(self->workspace), cell.x, cell.y))
    return;

  g_autoptr(GArray) cells = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  lw_workspace_mark_cells(self->workspace, g_array_append_val(cells, cell));
  lw_workspace_set_cursor(self->workspace, cell);
  lw_canvas_reveal_cell(self->canvas, cell);
  gtk_window_close(GTK_WINDOW(self));
}

static void build_row(gpointer self, GtkBox *row, gpointer item) {
  const LwDifference *difference = item;
  g_autofree char *place = difference->what
                               ? g_strdup(difference->what)
                               : g_strdup_printf("%d,%d", difference->cell.x, difference->cell.y);
  g_autofree char *change = g_strdup_printf("%s → %s", difference->before, difference->after);
  g_autofree char *spoken =
      g_strdup_printf(_("%s was %s, and is now %s"), place, difference->before, difference->after);

  GtkWidget *title = lw_label_new(place, "dim-label numeric");
  gtk_label_set_width_chars(GTK_LABEL(title), 14);
  gtk_box_set_spacing(row, 12);
  gtk_box_append(row, title);
  gtk_box_append(row, lw_label_new(g_strdelimit(change, "\r\n", ' '), NULL));
  lw_item_row_set_spoken_name(row, spoken);
}

static GtkWidget *make_pictures(LwCompareDialog *self) {
  const char *titles[N_VERSIONS] = {_("Saved"), _("Now")};
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "column-homogeneous", TRUE, "column-spacing", 12,
                               "row-spacing", 6, "margin-start", 12, "margin-end", 12, "margin-top",
                               12, "margin-bottom", 12, NULL);
  for (int i = 0; i < N_VERSIONS; i++) {
    GtkWidget *title = gtk_label_new(titles[i]);
    gtk_widget_add_css_class(title, "heading");
    GtkWidget *picture = self->pictures[i] =
        g_object_new(GTK_TYPE_DRAWING_AREA, "hexpand", TRUE, "vexpand", TRUE, "content-height", 120,
                     "content-width", 160, "accessible-role", GTK_ACCESSIBLE_ROLE_IMG, NULL);
    gtk_accessible_update_property(GTK_ACCESSIBLE(picture), GTK_ACCESSIBLE_PROPERTY_LABEL,
                                   titles[i], -1);
    lw_widget_set_index(picture, i);
    gtk_drawing_area_set_draw_func(GTK_DRAWING_AREA(picture), draw, self, NULL);
    gtk_grid_attach(grid, title, i, 0, 1, 1);
    gtk_grid_attach(grid, picture, i, 1, 1, 1);
  }
  return GTK_WIDGET(grid);
}

static char *sum_up(const LwDifferences *differences) {
  guint n_cells = differences->cells->len;
  guint n_options = differences->n_options;
  g_autofree char *cells =
      g_strdup_printf(ngettext("%u cell differs", "%u cells differ", n_cells), n_cells);
  g_autofree char *options =
      g_strdup_printf(ngettext("%u option differs", "%u options differ", n_options), n_options);
  g_autofree char *limit = g_strdup_printf(_("the first %d are shown"), LW_MOST_DIFFERENCES);
  if (differences->listed->len >= LW_MOST_DIFFERENCES)
    return g_strjoin(" · ", cells, limit, NULL);
  return g_strjoin(" · ", cells, n_options > 0 ? options : NULL, NULL);
}

static void fill(LwCompareDialog *self) {
  static const LwListKind kind = {LW_ROWS_FILES, "sidebar compact", .build = build_row};
  self->list = lw_item_list_new(&kind, self, _("Differences"));
  g_object_set(self->list, "height-request", LIST_HEIGHT, "vexpand", FALSE, NULL);
  lw_item_list_set_items(self->list, self->differences->listed);

  g_autofree char *summary = sum_up(self->differences);
  GtkWidget *title = adw_window_title_new(gtk_window_get_title(GTK_WINDOW(self)), summary);
  GtkBox *content = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append(content, g_object_new(ADW_TYPE_HEADER_BAR, "title-widget", title, NULL));
  gtk_box_append(content, make_pictures(self));
  gtk_box_append(content, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL));
  gtk_box_append(content, GTK_WIDGET(self->list));
  adw_window_set_content(ADW_WINDOW(self), GTK_WIDGET(content));

  g_signal_connect_swapped(self->list, "selected", G_CALLBACK(redraw), self);
  g_signal_connect_swapped(self->list, "activated", G_CALLBACK(go_to_cell), self);
  g_signal_connect_object(self->painters, "changed", G_CALLBACK(redraw), self, G_CONNECT_SWAPPED);
}

static void dispose(GObject *object) {
  LwCompareDialog *self = LW_COMPARE_DIALOG(object);
  if (self->list)
    g_signal_handlers_disconnect_by_data(g_steal_pointer(&self->list), self);
  g_clear_object(&self->painters);
  G_OBJECT_CLASS(lw_compare_dialog_parent_class)->dispose(object);
}

static void finalize(GObject *object) {
  LwCompareDialog *self = LW_COMPARE_DIALOG(object);
  g_object_unref(self->canvas);
  g_object_unref(self->workspace);
  lw_level_unref(self->levels[SAVED]);
  lw_level_unref(self->levels[NOW]);
  lw_differences_free(self->differences);
  G_OBJECT_CLASS(lw_compare_dialog_parent_class)->finalize(object);
}

static void lw_compare_dialog_class_init(LwCompareDialogClass *class) {
  G_OBJECT_CLASS(class)->dispose = dispose;
  G_OBJECT_CLASS(class)->finalize = finalize;
  gtk_widget_class_add_binding_action(GTK_WIDGET_CLASS(class), GDK_KEY_Escape, 0, "window.close",
                                      NULL);
}

static void lw_compare_dialog_init(LwCompareDialog *self) {
  g_object_set(self, "title", _("Compare with Saved"), "modal", TRUE, "destroy-with-parent", TRUE,
               "default-width", WIDTH, "default-height", HEIGHT, NULL);
}

/* The level on show as its file has it, wherever in its pack it was then. Returns NULL, having said
 * why, if there is none. */
static LwLevel *load_saved(LwWorkspace *workspace) {
  const char *path = lw_document_get_path(workspace->document);
  const LwSource *now = lw_document_get_source(workspace->document);
  g_autoptr(GError) error = NULL;
  g_autoptr(LwSource) saved = lw_catalogue_load(path, &error);
  if (!saved) {
    lw_application_complain(LW_APPLICATION_DEFAULT, _("Could not read the saved version"), path,
                            error);
    return NULL;
  }

  int index = -1;
  if (saved->format == now->format) {
    if (now->difficulty > 1)
      lw_source_set_difficulty(saved, now->difficulty);
    g_autoptr(GArray) before = lw_trace_levels(saved->levels);
    g_autoptr(GArray) after = lw_trace_levels(now->levels);
    lw_match_levels(before, after, now->format->numbers_levels);
    index = g_array_index(after, LwLevelTrace, workspace->level_index).match;
  }

  if (index >= 0 && !lw_source_level(saved, index)->refusal)
    return lw_level_ref(lw_source_level(saved, index));
  lw_application_toast(LW_APPLICATION_DEFAULT, _("The saved file does not have this level yet"));
  return NULL;
}

void lw_compare_with_saved(LwCanvas *canvas, LwWorkspace *workspace) {
  g_autoptr(LwLevel) saved = load_saved(workspace);
  if (!saved)
    return;
  const LwLevel *now = lw_workspace_level(workspace);
  g_autoptr(LwDifferences) differences = lw_differences_new(workspace->kind, saved, now);
  if (differences->listed->len == 0) {
    lw_application_toast(LW_APPLICATION_DEFAULT,
                         _("No cell or option differs from the saved version"));
    return;
  }

  LwCompareDialog *self = g_object_new(lw_compare_dialog_get_type(), "transient-for",
                                       gtk_widget_get_root(GTK_WIDGET(canvas)), NULL);
  self->canvas = g_object_ref(canvas);
  self->workspace = g_object_ref(workspace);
  self->painters = lw_painters_new(lw_application_get_project(LW_APPLICATION_DEFAULT));
  self->levels[SAVED] = g_steal_pointer(&saved);
  self->levels[NOW] = lw_level_ref(now);
  self->differences = g_steal_pointer(&differences);
  fill(self);
  gtk_window_present(GTK_WINDOW(self));
  lw_item_list_focus(self->list, 0);
}
