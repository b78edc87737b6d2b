/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/image-editor.h"

#include <gio/gdesktopappinfo.h>
#include <glib/gi18n.h>

#include "formats/text/error.h"

static gboolean edits_images(GAppInfo *program) {
  const char *listed = G_IS_DESKTOP_APP_INFO(program)
                           ? g_desktop_app_info_get_categories(G_DESKTOP_APP_INFO(program))
                           : NULL;
  g_auto(GStrv) split = g_strsplit(listed ? listed : "", ";", -1);
  const char *const *categories = (const char *const *)split;
  return (g_strv_contains(categories, "RasterGraphics") ||
          g_strv_contains(categories, "2DGraphics")) &&
         !g_strv_contains(categories, "Viewer");
}

gboolean lw_open_in_image_editor(GtkWidget *parent, const char *path, GError **error) {
  g_autolist(GAppInfo) programs = g_app_info_get_all_for_type("image/bmp");
  if (!programs)
    return lw_fail(error, LW_ERROR_UNREADABLE, _("No program for BMP images is installed"));
  GList *editor = programs;
  while (editor && !edits_images(editor->data))
    editor = editor->next;
  g_autoptr(GFile) file = g_file_new_for_path(path);
  g_autoptr(GdkAppLaunchContext) context =
      gdk_display_get_app_launch_context(gtk_widget_get_display(parent));
  return g_app_info_launch(editor ? editor->data : programs->data, &(GList){.data = file},
                           G_APP_LAUNCH_CONTEXT(context), error);
}
