/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>

#include "editor/games/anemone/anemone-panels.h"
#include "editor/widgets/parts.h"

#define RADIANS (G_PI / 180)

struct _LwEntryForm {
  AdwBin parent_instance;
  LwSeaEntry entry;
  gboolean showing; /* the controls are being set, not used */
  gboolean editing; /* the reverse */
  GtkWidget *force;
  LwDial *dial;
  GtkAdjustment *angle;
  GtkAdjustment *strength;
  GtkWidget *directions;
  GtkWidget *blades;
  GtkAdjustment *count;
  GtkCheckButton *deadly;
};

G_DEFINE_FINAL_TYPE(LwEntryForm, lw_entry_form, ADW_TYPE_BIN)

static guint edited_signal;

static void announce(LwEntryForm *self) {
  LwSeaEntry entry = self->entry;
  self->editing = TRUE;
  if (!self->showing)
    g_signal_emit(self, edited_signal, 0, &entry);
  self->editing = FALSE;
}

static void on_force_changed(LwEntryForm *self) {
  lw_dial_set_angle(self->dial, gtk_adjustment_get_value(self->angle));
  if (!self->showing)
    lw_sea_entry_aim(&self->entry, -gtk_adjustment_get_value(self->angle) * RADIANS,
                     gtk_adjustment_get_value(self->strength));
  announce(self);
}

static void on_dial_turned(LwEntryForm *self) {
  gtk_adjustment_set_value(self->angle, lw_dial_get_angle(self->dial));
}

static void on_direction_clicked(LwEntryForm *self, GtkWidget *button) {
  self->entry.direction = 0;
  while ((button = gtk_widget_get_prev_sibling(button)))
    self->entry.direction++;
  self->entry.odd_direction = FALSE;
  announce(self);
}

static void on_count_changed(LwEntryForm *self) {
  self->entry.count = (int)gtk_adjustment_get_value(self->count);
  announce(self);
}

static void on_deadly_toggled(LwEntryForm *self) {
  self->entry.harmful = gtk_check_button_get_active(self->deadly);
  announce(self);
}

static void on_finished(LwEntryForm *self) {
  gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
}

void lw_entry_form_show(LwEntryForm *self, const LwSeaEntry *entry) {
  /* What comes back from an edit is rounded, and must not move the control that is in use. */
  if (self->editing)
    return;
  self->entry = *entry;
  self->entry.value = NULL;
  self->showing = TRUE;
  gtk_widget_set_visible(self->force, entry->kind == LW_SEA_CURRENT);
  gtk_widget_set_visible(self->directions,
                         entry->kind == LW_SEA_SPIKE || entry->kind == LW_SEA_GRASS);
  gtk_widget_set_visible(self->blades, entry->kind == LW_SEA_GRASS);
  gtk_widget_set_visible(GTK_WIDGET(self->deadly), entry->kind == LW_SEA_FISH);
  gtk_adjustment_set_value(self->angle, fmod(atan2(-entry->dy, entry->dx) / RADIANS + 360, 360));
  gtk_adjustment_set_value(self->strength, hypot(entry->dx, entry->dy));
  gtk_adjustment_set_value(self->count, entry->count);
  gtk_check_button_set_active(self->deadly, entry->harmful);
  LwSeaDirection direction = 0;
  for (GtkWidget *button = gtk_widget_get_first_child(self->directions); button;
       button = gtk_widget_get_next_sibling(button))
    gtk_toggle_button_set_active(GTK_TOGGLE_BUTTON(button),
                                 direction++ == entry->direction && !entry->odd_direction);
  self->showing = FALSE;
}

/* Return in a number field hands the keys back to the canvas. */
static gboolean on_key_pressed(LwEntryForm *self, guint key) {
  GtkWidget *focus = gtk_root_get_focus(gtk_widget_get_root(GTK_WIDGET(self)));
  if ((key != GDK_KEY_Return && key != GDK_KEY_KP_Enter) || !GTK_IS_TEXT(focus))
    return FALSE;
  gtk_spin_button_update(GTK_SPIN_BUTTON(gtk_widget_get_parent(focus)));
  on_finished(self);
  return TRUE;
}

static void lw_entry_form_class_init(LwEntryFormClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  g_type_ensure(LW_TYPE_DIAL);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/entry-form.ui");
  gtk_widget_class_bind_template_child(widget_class, LwEntryForm, force);
  gtk_widget_class_bind_template_child(widget_class, LwEntryForm, dial);
  gtk_widget_class_bind_template_child(widget_class, LwEntryForm, angle);
  gtk_widget_class_bind_template_child(widget_class, LwEntryForm, strength);
  gtk_widget_class_bind_template_child(widget_class, LwEntryForm, directions);
  gtk_widget_class_bind_template_child(widget_class, LwEntryForm, blades);
  gtk_widget_class_bind_template_child(widget_class, LwEntryForm, count);
  gtk_widget_class_bind_template_child(widget_class, LwEntryForm, deadly);
  gtk_widget_class_bind_template_callback(widget_class, on_force_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_dial_turned);
  gtk_widget_class_bind_template_callback(widget_class, on_direction_clicked);
  gtk_widget_class_bind_template_callback(widget_class, on_count_changed);
  gtk_widget_class_bind_template_callback(widget_class, on_deadly_toggled);
  gtk_widget_class_bind_template_callback(widget_class, on_key_pressed);
  edited_signal = g_signal_new("edited", LW_TYPE_ENTRY_FORM, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                               G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void lw_entry_form_init(LwEntryForm *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}
