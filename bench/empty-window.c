/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the toolkit costs at launch: a window as big as the editor's, with only a header bar. */
#include <adwaita.h>

#define WIDTH 1360
#define HEIGHT 760

static void on_activate(GtkApplication *application) {
  GtkWidget *box = gtk_box_new(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(GTK_BOX(box), adw_header_bar_new());
  gtk_window_present(g_object_new(ADW_TYPE_APPLICATION_WINDOW, "application", application,
                                  "content", box, "default-width", WIDTH, "default-height", HEIGHT,
                                  NULL));
}

int main(int argc, char **argv) {
  g_autoptr(AdwApplication) application =
      adw_application_new("org.levelwright.EmptyWindow", G_APPLICATION_DEFAULT_FLAGS);
  g_signal_connect(application, "activate", G_CALLBACK(on_activate), NULL);
  return g_application_run(G_APPLICATION(application), argc, argv);
}
