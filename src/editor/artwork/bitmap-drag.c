/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/bitmap-drag.h"

#include <glib/gi18n.h>

#define FILE_KEY "lw-bitmap"
#define SOURCE_KEY "lw-bitmap-source"

const char *lw_widget_get_bitmap(gpointer widget) {
  return g_object_get_data(widget, FILE_KEY);
}

static GdkContentProvider *on_prepare(GtkDragSource *source, double x, double y, GtkWidget *icon) {
  const char *file =
      lw_widget_get_bitmap(gtk_event_controller_get_widget(GTK_EVENT_CONTROLLER(source)));
  if (!file)
    return NULL;
  g_autoptr(GdkPaintable) picture = gtk_widget_paintable_new(icon);
  g_autoptr(GdkPaintable) still = gdk_paintable_get_current_image(picture);
  gtk_drag_source_set_icon(source, still, 0, 0);
  g_autoptr(GtkStringObject) dragged = gtk_string_object_new(file);
  return gdk_content_provider_new_typed(LW_TYPE_DRAGGED_BITMAP, dragged);
}

void lw_widget_offer_bitmap(GtkWidget *widget, const char *file, GtkWidget *icon) {
  g_object_set_data_full(G_OBJECT(widget), FILE_KEY, g_strdup(file), g_free);
  if (g_object_get_data(G_OBJECT(widget), SOURCE_KEY))
    return;
  gpointer source = gtk_drag_source_new();
  g_signal_connect(source, "prepare", G_CALLBACK(on_prepare), icon);
  g_object_set_data(G_OBJECT(widget), SOURCE_KEY, source);
  gtk_widget_add_controller(widget, source);
}

char *lw_describe_bitmap(LwBitmapInfo info) {
  if (info.width == 0)
    return g_strdup(_("Unreadable"));
  return g_strdup_printf(ngettext("%d × %d · %d bit", "%d × %d · %d bits", info.depth), info.width,
                         info.height, info.depth);
}
