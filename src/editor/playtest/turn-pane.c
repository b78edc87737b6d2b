/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/playtest/turn-pane.h"

#include <glib/gi18n.h>

#include "editor/widgets/parts.h"

#define LOW_HEALTH 0.3

struct _LwTurnPane {
  GtkBox parent_instance;
  GtkLabel *name;
  GtkLabel *health;
  GtkProgressBar *gauge;
  GtkLabel *counters;
  GtkWidget *abilities_section;
  GtkBox *abilities;
  GtkLabel *log;
  char *logged;
};

G_DEFINE_FINAL_TYPE(LwTurnPane, lw_turn_pane, GTK_TYPE_BOX)

static guint key_chosen_signal;

static GtkLabel *add_label(GtkWidget *box, const char *text, const char *style) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "xalign", 0.0, NULL);
  if (style)
    gtk_widget_add_css_class(label, style);
  gtk_box_append(GTK_BOX(box), label);
  return GTK_LABEL(label);
}

static void on_ability_clicked(GtkWidget *button, LwTurnPane *self) {
  g_signal_emit(self, key_chosen_signal, 0, (guint)lw_widget_get_index(button));
}

static GtkWidget *add_ability(LwTurnPane *self, const LwAbility *ability) {
  char key[8] = {0};
  g_unichar_to_utf8(g_unichar_toupper(ability->key), key);
  g_autofree char *cost = g_strdup_printf("%d", ability->cost);
  g_autofree char *help = g_strdup_printf(
      ability->directional ? _("%s (%s, then an arrow) costs %d") : _("%s (%s) costs %d"),
      ability->name, key, ability->cost);

  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 9);
  gtk_label_set_xalign(add_label(row, key, "key"), 0.5F);
  /* A long name must not widen the pane. */
  g_object_set(add_label(row, ability->name, NULL), "ellipsize", PANGO_ELLIPSIZE_END,
               "max-width-chars", 1, "hexpand", TRUE, NULL);
  if (ability->directional)
    add_label(row, "→", "dim-label");
  gtk_label_set_xalign(add_label(row, cost, "cost"), 1);

  GtkWidget *button = g_object_new(GTK_TYPE_BUTTON, "child", row, "has-frame", FALSE,
                                   "focus-on-click", FALSE, NULL);
  lw_widget_set_name(button, help);
  lw_widget_set_index(button, (int)ability->key);
  g_signal_connect(button, "clicked", G_CALLBACK(on_ability_clicked), self);
  gtk_box_append(self->abilities, button);
  return button;
}

static void show_abilities(LwTurnPane *self, const LwSession *session) {
  g_autoptr(GArray) abilities = lw_session_abilities(session);
  gtk_widget_set_visible(self->abilities_section, abilities->len > 0);
  GtkWidget *button = gtk_widget_get_first_child(GTK_WIDGET(self->abilities));
  for (guint i = 0; i < abilities->len; i++, button = gtk_widget_get_next_sibling(button)) {
    const LwAbility *ability = &g_array_index(abilities, LwAbility, i);
    button = button ? button : add_ability(self, ability);
    lw_widget_set_style(button, "dim-label", !ability->affordable);
    lw_widget_set_style(button, "aiming", ability->name == lw_session_status(session)->aiming);
  }
}

/* Whatever was there before the last input fades, so that the news stands out. */
static void show_log(LwTurnPane *self, const LwSession *session) {
  g_autofree char *log = lw_session_read_log(session);
  if (!log || g_strcmp0(log, self->logged) == 0)
    return;
  const char *last_line = strrchr(log, '\n');
  gsize old_bytes = last_line ? last_line - log : 0;
  for (const char *kept = self->logged; kept; kept = strchr(kept, '\n')) {
    kept += kept[0] == '\n';
    if (g_str_has_prefix(log, kept)) {
      old_bytes = MIN(old_bytes, strlen(kept));
      break;
    }
  }
  g_autoptr(PangoAttrList) attributes = pango_attr_list_new();
  PangoAttribute *faded = pango_attr_foreground_alpha_new(G_MAXUINT16 / 5 * 3);
  faded->end_index = old_bytes;
  pango_attr_list_insert(attributes, faded);
  gtk_label_set_label(self->log, log);
  gtk_label_set_attributes(self->log, attributes);
  g_free(self->logged);
  self->logged = g_steal_pointer(&log);
}

void lw_turn_pane_show(LwTurnPane *self, const LwSession *session) {
  const LwStatus *status = lw_session_status(session);
  double share = CLAMP((double)status->health / MAX(status->full_health, 1), 0, 1);
  g_autofree char *health =
      g_strdup_printf(_("%d / %d hp"), MAX(status->health, 0), status->full_health);
  gtk_label_set_label(self->name, status->message);
  gtk_label_set_label(self->health, health);
  gtk_progress_bar_set_fraction(self->gauge, share);
  lw_widget_set_style(GTK_WIDGET(self->gauge), "low", share <= LOW_HEALTH);

  g_autoptr(GString) counters = g_string_new(NULL);
  for (int i = 0; i < LW_MAX_COUNTERS; i++)
    if (status->counters[i].title)
      g_string_append_printf(counters, "%s\u00a0%d    ", _(status->counters[i].title),
                             status->counters[i].value);
  g_string_append_printf(counters, "%s\u00a0%d", _("Turn"), status->ticks);
  gtk_label_set_label(self->counters, counters->str);
  show_abilities(self, session);
  show_log(self, session);
}

static gboolean scroll_to_end(gpointer adjustment) {
  gtk_adjustment_set_value(adjustment, gtk_adjustment_get_upper(adjustment));
  return G_SOURCE_REMOVE;
}

/* A viewport does not follow a value that is set while it is being laid out. */
static void on_log_resized(GtkAdjustment *adjustment) {
  g_idle_add_full(G_PRIORITY_HIGH_IDLE, scroll_to_end, g_object_ref(adjustment), g_object_unref);
}

static void lw_turn_pane_init(LwTurnPane *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

static void lw_turn_pane_finalize(GObject *object) {
  g_free(LW_TURN_PANE(object)->logged);
  G_OBJECT_CLASS(lw_turn_pane_parent_class)->finalize(object);
}

static void lw_turn_pane_class_init(LwTurnPaneClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_turn_pane_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/turn-pane.ui");
  gtk_widget_class_bind_template_child(widget_class, LwTurnPane, name);
  gtk_widget_class_bind_template_child(widget_class, LwTurnPane, health);
  gtk_widget_class_bind_template_child(widget_class, LwTurnPane, gauge);
  gtk_widget_class_bind_template_child(widget_class, LwTurnPane, counters);
  gtk_widget_class_bind_template_child(widget_class, LwTurnPane, abilities_section);
  gtk_widget_class_bind_template_child(widget_class, LwTurnPane, abilities);
  gtk_widget_class_bind_template_child(widget_class, LwTurnPane, log);
  gtk_widget_class_bind_template_callback(widget_class, on_log_resized);

  key_chosen_signal = g_signal_new("key-chosen", LW_TYPE_TURN_PANE, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}
