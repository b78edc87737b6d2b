/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/mend-list.h"

#include <glib/gi18n.h>

#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/pointing.h"

/* With two, a problem and all its mends fit the pane's usual height. */
#define COLUMNS 2

typedef struct {
  GtkWidget *box;
  GtkWidget *apply;
  GtkWidget *words;
  GtkWidget *last_resort;
  GtkWidget *watch;
} Chip;

struct _LwMendList {
  GtkGrid parent_instance;
  LwWorkspace *workspace;
  LwMender *mender;
  GtkWidget *lead;
  GtkWidget *state;
  Chip chips[LW_USUAL_MEND_COUNT];
};

G_DEFINE_FINAL_TYPE(LwMendList, lw_mend_list, GTK_TYPE_GRID)

static guint pointed_at_signal;
static guint watch_signal;

static const LwMend *mend_at(LwMendList *self, guint index) {
  const GPtrArray *mends = self->workspace->findings.mends;
  return mends && index < mends->len ? mends->pdata[index] : NULL;
}

static void on_pointed(gpointer owner, GtkWidget *chip, gboolean is_pointed_at) {
  LwMendList *self = owner;
  const LwMend *mend = mend_at(self, lw_widget_get_index(chip));
  if (mend && is_pointed_at) {
    lw_mender_show_ghost(self->mender, mend);
    g_signal_emit(self, pointed_at_signal, 0, mend);
  } else if (mend == self->workspace->findings.ghost) {
    lw_mender_show_ghost(self->mender, NULL);
  }
}

static void on_apply_clicked(LwMendList *self, GtkWidget *button) {
  gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
  const LwMend *mend = mend_at(self, lw_widget_get_index(gtk_widget_get_parent(button)));
  if (mend)
    lw_mender_apply(self->mender, mend);
}

static void on_watch_clicked(LwMendList *self, GtkWidget *button) {
  const LwMend *mend = mend_at(self, lw_widget_get_index(gtk_widget_get_parent(button)));
  lw_mender_show_ghost(self->mender, NULL);
  if (mend)
    g_signal_emit(self, watch_signal, 0, mend);
}

static void show_mend(const Chip *chip, const LwMend *mend) {
  gtk_widget_set_visible(chip->box, mend != NULL);
  if (!mend)
    return;

  gboolean is_last_resort = mend->kind == LW_MEND_OBJECT;
  /* Translators: in both, %s is a change such as “Extend the ladder at 33,5”. */
  g_autofree char *name =
      g_strdup_printf(is_last_resort ? _("Last resort: %s") : "%s", mend->words);
  g_autofree char *watch = g_strdup_printf(_("Watch the win after “%s”"), mend->words);
  gtk_label_set_label(GTK_LABEL(chip->words), mend->words);
  gtk_widget_set_visible(chip->last_resort, is_last_resort);
  lw_set_spoken_name(chip->apply, name);
  lw_set_spoken_name(chip->watch, watch);
}

static const char *describe_state(LwWorkspace *workspace) {
  if (workspace->findings.mending)
    return _("Looking for a mend…");
  return workspace->locked_layers ? _("No mend was found outside the locked layers")
                                  : _("No small change was found that mends this");
}

static void on_workspace_changed(LwMendList *self, LwChange changes) {
  if (!(changes & LW_CHANGE_FINDINGS))
    return;

  GtkStateFlags flags = gtk_widget_get_state_flags(GTK_WIDGET(self));
  if (flags & GTK_STATE_FLAG_FOCUS_WITHIN && !mend_at(self, 0))
    gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);

  for (guint i = 0; i < G_N_ELEMENTS(self->chips); i++)
    show_mend(&self->chips[i], mend_at(self, i));
  gtk_widget_set_visible(self->lead, mend_at(self, 0) != NULL);
  gtk_widget_set_visible(self->state, !mend_at(self, 0));
  gtk_label_set_label(GTK_LABEL(self->state), describe_state(self->workspace));
}

static gboolean move_focus(GtkWidget *widget, GVariant *unused, gpointer step) {
  LwMendList *self = LW_MEND_LIST(widget);
  int index = lw_widget_get_index(gtk_widget_get_focus_child(widget)) + GPOINTER_TO_INT(step);
  if (index >= 0 && mend_at(self, index))
    gtk_widget_grab_focus(self->chips[index].apply);
  return TRUE;
}

static gboolean leave(GtkWidget *widget, GVariant *unused, gpointer data) {
  return gtk_widget_activate_action(widget, "page.focus-canvas", NULL);
}

void lw_mend_list_focus(LwMendList *self) {
  gtk_widget_grab_focus(self->chips[0].apply);
}

static void lw_mend_list_finalize(GObject *object) {
  g_object_unref(LW_MEND_LIST(object)->mender);
  G_OBJECT_CLASS(lw_mend_list_parent_class)->finalize(object);
}

static void lw_mend_list_class_init(LwMendListClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_mend_list_finalize;
  pointed_at_signal = g_signal_new("pointed-at", LW_TYPE_MEND_LIST, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
  watch_signal = g_signal_new("watch", LW_TYPE_MEND_LIST, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 1, G_TYPE_POINTER);
}

/* A tooltip would cover the other mends, so there is one only if the words do not fit. */
static gboolean on_query_tooltip(GtkLabel *words, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip) {
  gtk_tooltip_set_text(tooltip, gtk_label_get_label(words));
  return pango_layout_is_ellipsized(gtk_label_get_layout(words));
}

static Chip build_chip(LwMendList *self, int index) {
  GtkWidget *face = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  Chip chip = {
      .box = g_object_new(GTK_TYPE_BOX, "css-classes", (const char *[]){"mend", NULL}, NULL),
      .apply = g_object_new(GTK_TYPE_BUTTON, "child", face, "has-frame", FALSE, "hexpand", TRUE,
                            "focus-on-click", FALSE, NULL),
      .words = lw_label_new(NULL, NULL),
      .last_resort = g_object_new(GTK_TYPE_LABEL, "label", _("Last resort"), "css-classes",
                                  (const char *[]){"warning", NULL}, NULL),
      .watch =
          lw_icon_button_new(GTK_TYPE_BUTTON, "media-playback-start-symbolic", _("Watch the Win")),
  };
  gtk_box_append(GTK_BOX(face), chip.last_resort);
  gtk_box_append(GTK_BOX(face), chip.words);
  gtk_box_append(GTK_BOX(chip.box), chip.apply);
  gtk_box_append(GTK_BOX(chip.box), chip.watch);

  gtk_widget_set_has_tooltip(chip.apply, TRUE);
  g_signal_connect_swapped(chip.apply, "query-tooltip", G_CALLBACK(on_query_tooltip), chip.words);
  lw_widget_set_index(chip.box, index);
  lw_widget_follow_pointing(chip.box, on_pointed, self);
  g_signal_connect_swapped(chip.apply, "clicked", G_CALLBACK(on_apply_clicked), self);
  g_signal_connect_swapped(chip.watch, "clicked", G_CALLBACK(on_watch_clicked), self);
  return chip;
}

static void lw_mend_list_init(LwMendList *self) {
  GtkWidget *widget = GTK_WIDGET(self);
  g_object_set(self, "halign", GTK_ALIGN_START, "column-spacing", 4, "row-spacing", 4, NULL);
  gtk_widget_add_css_class(widget, "mends");

  for (int i = 0; i < LW_USUAL_MEND_COUNT; i++) {
    self->chips[i] = build_chip(self, i);
    gtk_grid_attach(GTK_GRID(self), self->chips[i].box, i % COLUMNS, i / COLUMNS, 1, 1);
  }
  self->lead = lw_label_new(_("To mend it:"), "state dim-label");
  gtk_label_set_ellipsize(GTK_LABEL(self->lead), PANGO_ELLIPSIZE_NONE);
  gtk_grid_attach(GTK_GRID(self), self->lead, -1, 0, 1, 1);
  self->state = lw_label_new(NULL, "state dim-label");
  gtk_grid_attach(GTK_GRID(self), self->state, -2, 0, 1, 1);

  lw_widget_capture_keys(widget, "Left|Up", move_focus, GINT_TO_POINTER(-1));
  lw_widget_capture_keys(widget, "Right|Down", move_focus, GINT_TO_POINTER(1));
  lw_widget_capture_keys(widget, "Escape", leave, NULL);
}

LwMendList *lw_mend_list_new(LwWorkspace *workspace, LwMender *mender) {
  LwMendList *self = g_object_new(LW_TYPE_MEND_LIST, NULL);
  self->workspace = workspace;
  self->mender = g_object_ref(mender);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return self;
}
