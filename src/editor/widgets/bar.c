/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/widgets/bar.h"

#include "editor/widgets/parts.h"
#include "formats/text/error.h"

struct _LwBar {
  AdwBin parent_instance;
  GtkWidget *box;
  GtkLabel *title;
  GtkLabel *detail;
  GtkBox *buttons;
  GtkWidget *close;
};

G_DEFINE_FINAL_TYPE(LwBar, lw_bar, ADW_TYPE_BIN)

static void lw_bar_class_init(LwBarClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/bar.ui");
  gtk_widget_class_set_accessible_role(widget_class, GTK_ACCESSIBLE_ROLE_ALERT);
  gtk_widget_class_bind_template_child(widget_class, LwBar, box);
  gtk_widget_class_bind_template_child(widget_class, LwBar, title);
  gtk_widget_class_bind_template_child(widget_class, LwBar, detail);
  gtk_widget_class_bind_template_child(widget_class, LwBar, buttons);
  gtk_widget_class_bind_template_child(widget_class, LwBar, close);
  gtk_widget_class_bind_template_callback(widget_class, lw_bar_hide);
}

static void lw_bar_init(LwBar *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

void lw_bar_show(LwBar *self, const char *style, const char *title, const char *detail,
                 gboolean closable) {
  g_autofree char *tint = g_strconcat("bar-", style, NULL);
  gtk_widget_set_css_classes(self->box, (const char *[]){"bar", tint, NULL});
  gtk_label_set_text(self->title, title);
  gtk_label_set_text(self->detail, detail);
  for (GtkWidget *button; (button = gtk_widget_get_first_child(GTK_WIDGET(self->buttons)));)
    gtk_box_remove(self->buttons, button);
  gtk_widget_set_visible(self->close, closable);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

void lw_bar_add_button(LwBar *self, const char *label, const char *action) {
  GtkWidget *button = gtk_button_new_with_mnemonic(label);
  gtk_widget_set_focus_on_click(button, FALSE);
  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
  gtk_box_append(self->buttons, button);
}

void lw_bar_hide(LwBar *self) {
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

const char *lw_bar_get_detail(LwBar *self) {
  return gtk_widget_get_visible(GTK_WIDGET(self)) ? gtk_label_get_text(self->detail) : NULL;
}

void lw_bar_add_error(LwBar *self, const char *title, const char *path, const GError *error) {
  g_autofree char *name = g_filename_display_name(path);
  g_autofree char *line = lw_error_describe(error, name);
  g_printerr("levelwright: %s\n", line);

  const char *earlier = lw_bar_get_detail(self);
  g_autofree char *detail =
      earlier && !strstr(earlier, line) ? g_strconcat(line, "\n", earlier, NULL) : g_strdup(line);
  lw_bar_show(self, "error", title, detail, TRUE);
}
