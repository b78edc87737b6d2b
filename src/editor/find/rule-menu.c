/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/find/rule-menu.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"

struct _LwRuleMenu {
  AdwBin parent_instance;
  const LwFileKind *kind;
  LwRewriteRule draft;
  GtkMenuButton *button;
  LwItemList *list;
  GtkWidget *keeping;
  GtkEditable *name;
};

G_DEFINE_FINAL_TYPE(LwRuleMenu, lw_rule_menu, ADW_TYPE_BIN)

enum { OPENING, CHOSEN, N_SIGNALS };
static guint signals[N_SIGNALS];

static void fill(LwRuleMenu *self) {
  g_autoptr(GPtrArray) rules = self->kind ? lw_rewrite_rules_list(self->kind) : g_ptr_array_new();
  lw_item_list_set_items(self->list, rules);
}

static void clear_draft(LwRuleMenu *self) {
  g_clear_pointer(&self->draft.pattern, g_free);
  g_clear_pointer(&self->draft.replacement, g_free);
}

void lw_rule_menu_offer(LwRuleMenu *self, const LwFileKind *kind, const LwRewriteRule *draft) {
  clear_draft(self);
  self->kind = kind;
  self->draft = (LwRewriteRule){.pattern = g_strdup(draft->pattern),
                                .replacement = g_strdup(draft->replacement),
                                .mirrors = draft->mirrors};
  gtk_widget_set_sensitive(self->keeping, kind && *draft->pattern && *draft->replacement);
  fill(self);
}

static void tell_of_failure(LwRuleMenu *self, const GError *error) {
  gtk_menu_button_popdown(self->button);
  lw_application_inform(LW_APPLICATION_DEFAULT, _("The rules were not changed"), error->message);
}

static void keep_draft(LwRuleMenu *self) {
  g_autofree char *name = g_strstrip(g_strdup(gtk_editable_get_text(self->name)));
  LwRewriteRule rule = self->draft;
  rule.name = name;

  g_autoptr(GError) error = NULL;
  if (!lw_rewrite_rule_keep(self->kind, &rule, &error)) {
    tell_of_failure(self, error);
    return;
  }
  gtk_editable_set_text(self->name, "");
  fill(self);
}

static void on_painting_toggled(LwRuleMenu *self, GtkCheckButton *check) {
  LwRewriteRule *rule = lw_item_of(check);
  rule->while_painting = gtk_check_button_get_active(check);
  g_autoptr(GError) error = NULL;
  if (!lw_rewrite_rule_keep(self->kind, rule, &error))
    tell_of_failure(self, error);
}

static void choose(LwRuleMenu *self, const LwRewriteRule *rule) {
  gtk_menu_button_popdown(self->button);
  g_signal_emit(self, signals[CHOSEN], 0, rule);
}

static void on_use_clicked(LwRuleMenu *self, GtkWidget *button) {
  choose(self, lw_item_of(button));
}

/* The rule goes into the pane's fields, so that a slip is mended by keeping it again. */
static void on_delete_clicked(LwRuleMenu *self, GtkWidget *button) {
  const LwRewriteRule *rule = lw_item_of(button);
  g_autoptr(GError) error = NULL;
  if (!lw_rewrite_rule_delete(self->kind, rule->number, &error)) {
    tell_of_failure(self, error);
    return;
  }

  g_autofree char *news = g_strdup_printf(_("Deleted “%s”"), rule->name);
  lw_application_toast(LW_APPLICATION_DEFAULT, news);
  gtk_editable_set_text(self->name, rule->name);
  choose(self, rule);
}

static void build_row(gpointer owner, GtkBox *row, gpointer item) {
  const LwRewriteRule *rule = item;
  GtkWidget *use = g_object_new(GTK_TYPE_BUTTON, "child", lw_label_new(rule->name, "body"),
                                "hexpand", TRUE, "has-frame", FALSE, NULL);
  lw_set_spoken_name(use, rule->name);
  g_signal_connect_swapped(use, "clicked", G_CALLBACK(on_use_clicked), owner);

  GtkWidget *painting = g_object_new(GTK_TYPE_CHECK_BUTTON, "label", _("While painting"), "active",
                                     rule->while_painting, NULL);
  g_signal_connect_swapped(painting, "toggled", G_CALLBACK(on_painting_toggled), owner);

  GtkWidget *delete =
      lw_icon_button_new(GTK_TYPE_BUTTON, "user-trash-symbolic", _("Delete the Rule"));
  g_signal_connect_swapped(delete, "clicked", G_CALLBACK(on_delete_clicked), owner);
  gtk_box_append(row, use);
  gtk_box_append(row, painting);
  gtk_box_append(row, delete);
}

static void on_popping_up(GtkMenuButton *button, gpointer self) {
  g_signal_emit(self, signals[OPENING], 0);
}

static void finalize(GObject *object) {
  clear_draft(LW_RULE_MENU(object));
  G_OBJECT_CLASS(lw_rule_menu_parent_class)->finalize(object);
}

static void lw_rule_menu_class_init(LwRuleMenuClass *class) {
  G_OBJECT_CLASS(class)->finalize = finalize;
  signals[OPENING] = g_signal_new("opening", LW_TYPE_RULE_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                  NULL, G_TYPE_NONE, 0);
  signals[CHOSEN] = g_signal_new("chosen", LW_TYPE_RULE_MENU, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static GtkWidget *new_keeping_row(LwRuleMenu *self) {
  self->name = g_object_new(GTK_TYPE_ENTRY, "placeholder-text", _("Name"), "hexpand", TRUE, NULL);
  lw_set_spoken_name(self->name, _("Name of the new rule"));
  GtkWidget *keep = gtk_button_new_with_label(_("Keep as a Rule"));
  g_signal_connect_swapped(self->name, "activate", G_CALLBACK(keep_draft), self);
  g_signal_connect_swapped(keep, "clicked", G_CALLBACK(keep_draft), self);

  GtkWidget *row = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 6);
  gtk_box_append(GTK_BOX(row), GTK_WIDGET(self->name));
  gtk_box_append(GTK_BOX(row), keep);
  return row;
}

static void lw_rule_menu_init(LwRuleMenu *self) {
  static const LwListKind kind = {LW_ROWS_FORM, "sidebar", build_row, .tallest = 300};
  self->list = lw_item_list_new(&kind, self, _("Rules"));
  lw_item_list_set_placeholder(self->list,
                               lw_placeholder_new(_("A rule keeps a pattern and its replacement")));
  self->keeping = new_keeping_row(self);

  GtkBox *content = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "spacing",
                                 9, "width-request", 360, NULL);
  gtk_box_append(content, self->keeping);
  gtk_box_append(content, GTK_WIDGET(self->list));
  gtk_box_append(content, g_object_new(GTK_TYPE_BUTTON, "label", _("Apply All to This Level"),
                                       "action-name", "win.apply-rules", NULL));

  self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "label", _("Rules"), NULL);
  gtk_menu_button_set_popover(self->button, g_object_new(GTK_TYPE_POPOVER, "child", content, NULL));
  gtk_menu_button_set_create_popup_func(self->button, on_popping_up, self, NULL);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->button));
}
