/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>

#include "editor/games/dungen/trial-views.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

#define LARGEST_SQUARE 40
#define CORNER_RADIUS 6

static void on_studio_changed(GtkWidget *view, LwStudioChange changes) {
  void (*refresh)(GtkWidget *) = g_object_get_data(G_OBJECT(view), "refresh");
  if (changes & LW_STUDIO_LEVEL && gtk_widget_get_mapped(view))
    refresh(view);
}

void lw_dg_view_follow(GtkWidget *view, LwStudio *studio, GCallback refresh) {
  g_object_set_data(G_OBJECT(view), "refresh", refresh);
  g_object_set_data_full(G_OBJECT(view), "studio", g_object_ref(studio), g_object_unref);
  g_signal_connect(view, "map", refresh, NULL);
  lw_studio_watch(studio, G_CALLBACK(on_studio_changed), view);
}

static void on_item_setup(GtkListItemFactory *factory, GtkListItem *item) {
  gtk_list_item_set_child(item, lw_label_new("", NULL));
}

static void on_item_bind(GtkListItemFactory *factory, GtkListItem *item) {
  gtk_label_set_label(GTK_LABEL(gtk_list_item_get_child(item)),
                      gtk_string_object_get_string(gtk_list_item_get_item(item)));
}

GtkDropDown *lw_dg_chooser_new(const char *name, GCallback chosen, gpointer object) {
  GtkWidget *chooser = gtk_drop_down_new(G_LIST_MODEL(gtk_string_list_new(NULL)), NULL);
  lw_drop_down_share_name(chooser);
  g_autoptr(GtkListItemFactory) shortened = gtk_signal_list_item_factory_new();
  g_signal_connect(shortened, "setup", G_CALLBACK(on_item_setup), NULL);
  g_signal_connect(shortened, "bind", G_CALLBACK(on_item_bind), NULL);
  gtk_drop_down_set_list_factory(GTK_DROP_DOWN(chooser),
                                 gtk_drop_down_get_factory(GTK_DROP_DOWN(chooser)));
  gtk_drop_down_set_factory(GTK_DROP_DOWN(chooser), shortened);
  lw_widget_set_name(chooser, name);
  gulong handler =
      g_signal_connect_object(chooser, "notify::selected", chosen, object, G_CONNECT_SWAPPED);
  g_object_set_data(G_OBJECT(chooser), "handler", GSIZE_TO_POINTER(handler));
  return GTK_DROP_DOWN(chooser);
}

void lw_dg_chooser_fill(GtkDropDown *chooser, GPtrArray *names, guint at_first) {
  GtkStringList *list = GTK_STRING_LIST(gtk_drop_down_get_model(chooser));
  guint n_old = g_list_model_get_n_items(G_LIST_MODEL(list));
  gboolean same = n_old == names->len;
  for (guint i = 0; same && i < n_old; i++)
    same = g_str_equal(gtk_string_list_get_string(list, i), names->pdata[i]);
  if (same)
    return;
  guint choice = n_old ? gtk_drop_down_get_selected(chooser) : at_first;
  if (choice < n_old)
    g_ptr_array_find_with_equal_func(names, gtk_string_list_get_string(list, choice), g_str_equal,
                                     &choice);
  g_autofree const char **strings = g_new0(const char *, names->len + 1);
  for (guint i = 0; i < names->len; i++)
    strings[i] = names->pdata[i];
  gulong handler = GPOINTER_TO_SIZE(g_object_get_data(G_OBJECT(chooser), "handler"));
  g_signal_handler_block(chooser, handler);
  gtk_string_list_splice(list, 0, n_old, strings);
  gtk_drop_down_set_selected(chooser, MIN(choice, names->len - 1));
  g_signal_handler_unblock(chooser, handler);
}

/* Where the squares go, in logical pixels. */
static LwRect fit(GtkWidget *area, LwRect shown) {
  int width = gtk_widget_get_width(area);
  int height = gtk_widget_get_height(area);
  int side = MIN(width / shown.width, height / shown.height);
  side = CLAMP(side, 1, LARGEST_SQUARE);
  return (LwRect){(width - side * shown.width) / 2, (height - side * shown.height) / 2,
                  side * shown.width, side * shown.height};
}

void lw_dg_area_paint(GtkWidget *area, cairo_t *cr, LwPainter *painter, LwRect shown,
                      LwDgPaint paint, gpointer data) {
  LwRect place = fit(area, shown);
  int scale = gtk_widget_get_scale_factor(area);
  int tile = place.width / shown.width * scale;
  lw_painter_begin(painter, place.width * scale, place.height * scale, tile,
                   (LwPoint){-shown.x * tile, -shown.y * tile});
  paint(painter, data);
  g_autoptr(cairo_surface_t) picture = lw_painter_finish(painter);
  cairo_surface_set_device_scale(picture, scale, scale);
  cairo_set_source_surface(cr, picture, place.x, place.y);
  for (int corner = 0; corner < 4; corner++) {
    int x = corner == 0 || corner == 3 ? place.width - CORNER_RADIUS : CORNER_RADIUS;
    int y = corner < 2 ? place.height - CORNER_RADIUS : CORNER_RADIUS;
    cairo_arc(cr, place.x + x, place.y + y, CORNER_RADIUS, corner * G_PI_2, (corner + 1) * G_PI_2);
  }
  cairo_fill(cr);
}

LwPoint lw_dg_area_square(GtkWidget *area, LwRect shown, double x, double y) {
  LwRect place = fit(area, shown);
  return (LwPoint){shown.x + (int)floor((x - place.x) * shown.width / place.width),
                   shown.y + (int)floor((y - place.y) * shown.height / place.height)};
}
