/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/manual/guide-bar.h"

#include <glib/gi18n.h>

#include "editor/manual/manual.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/menus.h"
#include "editor/widgets/parts.h"

/* The bar is at least this many pixels high, so that the map does not jump from step to step. */
#define TWO_LINES 56

struct _LwGuideBar {
  AdwBin parent_instance;
  GStrv steps;
  guint step;
  GtkLabel *count;
  GtkLabel *words;
  GtkWidget *back;
  GtkButton *next;
};

G_DEFINE_FINAL_TYPE(LwGuideBar, lw_guide_bar, ADW_TYPE_BIN)

static gboolean is_at_last_step(LwGuideBar *self) {
  return self->steps[self->step + 1] == NULL;
}

static void show_step(LwGuideBar *self, guint step) {
  self->step = step;
  g_autofree char *count = g_strdup_printf("%u/%u", step + 1, g_strv_length(self->steps));
  gtk_label_set_label(self->count, count);
  gtk_label_set_markup(self->words, self->steps[step]);

  const char *next = is_at_last_step(self) ? _("Done") : _("Next Step");
  gtk_button_set_label(self->next, next);
  lw_set_spoken_name(self->next, next);
  gtk_widget_set_sensitive(self->back, step > 0);
}

static void dismiss(LwGuideBar *self) {
  lw_widget_give_keyboard_back(GTK_WIDGET(self));
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}

static void go_back(LwGuideBar *self) {
  show_step(self, self->step - 1);
}

static void go_on(LwGuideBar *self) {
  if (is_at_last_step(self))
    dismiss(self);
  else
    show_step(self, self->step + 1);
}

static void build(LwGuideBar *self) {
  self->steps = lw_manual_list_guide_steps();
  self->count = g_object_new(GTK_TYPE_LABEL, "css-classes",
                             (const char *[]){"dim-label", "numeric", NULL}, NULL);
  self->words = g_object_new(GTK_TYPE_LABEL, "xalign", 0.0, "wrap", TRUE, "hexpand", TRUE,
                             "accessible-role", GTK_ACCESSIBLE_ROLE_STATUS, NULL);
  self->back = lw_icon_button_new(GTK_TYPE_BUTTON, "go-previous-symbolic", _("Previous Step"));
  self->next =
      g_object_new(GTK_TYPE_BUTTON, "valign", GTK_ALIGN_CENTER, "focus-on-click", FALSE, NULL);
  GtkWidget *close =
      lw_icon_button_new(GTK_TYPE_BUTTON, "window-close-symbolic", _("Close the Guide"));
  g_signal_connect_swapped(self->back, "clicked", G_CALLBACK(go_back), self);
  g_signal_connect_swapped(self->next, "clicked", G_CALLBACK(go_on), self);
  g_signal_connect_swapped(close, "clicked", G_CALLBACK(dismiss), self);

  GtkBox *box = g_object_new(GTK_TYPE_BOX, "spacing", 9, "height-request", TWO_LINES, "css-classes",
                             (const char *[]){"bar", "bar-info", NULL}, NULL);
  gtk_box_append(box, GTK_WIDGET(self->count));
  gtk_box_append(box, GTK_WIDGET(self->words));
  gtk_box_append(box, self->back);
  gtk_box_append(box, GTK_WIDGET(self->next));
  gtk_box_append(box, close);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(box));
}

void lw_guide_bar_start(LwGuideBar *self) {
  if (!self->steps)
    build(self);
  show_step(self, 0);
  gtk_widget_set_visible(GTK_WIDGET(self), TRUE);
}

static void lw_guide_bar_finalize(GObject *object) {
  g_strfreev(LW_GUIDE_BAR(object)->steps);
  G_OBJECT_CLASS(lw_guide_bar_parent_class)->finalize(object);
}

static void lw_guide_bar_class_init(LwGuideBarClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_guide_bar_finalize;
}

static void lw_guide_bar_init(LwGuideBar *self) {
  gtk_widget_set_visible(GTK_WIDGET(self), FALSE);
}
