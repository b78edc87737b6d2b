/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two tables: the hits that kill each monster and those that kill the player, by depth. */
#include <glib/gi18n.h>

#include "editor/games/dungen/trial-views.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "engine/games/dungen/balance.h"

#define COLUMN_CHARACTERS 5

static const int depths[] = {1, 2, 3, 5, 10, 20};

G_DECLARE_FINAL_TYPE(LwBalanceView, lw_balance_view, LW, BALANCE_VIEW, AdwBin)

struct _LwBalanceView {
  AdwBin parent_instance;
  LwStudio *studio;
  LwLevel *level; /* that the tables are of; their items are its monsters */
  GtkBox *tables;
  LwItemList *to_kill;
  LwItemList *to_die;
  GtkWidget *scripted_note;
};

G_DEFINE_FINAL_TYPE(LwBalanceView, lw_balance_view, ADW_TYPE_BIN)

static GtkWidget *add_cell(GtkBox *row, const char *text, const char *style) {
  GtkWidget *label = lw_label_new(text, style);
  if (!gtk_widget_get_first_child(GTK_WIDGET(row)))
    gtk_widget_set_hexpand(label, TRUE);
  else
    g_object_set(label, "xalign", 1.0, "width-chars", COLUMN_CHARACTERS, NULL);
  gtk_box_append(row, label);
  return label;
}

static char *describe_range(LwDgHits hits) {
  if (hits.usual == LW_DG_NEVER)
    return g_strdup(_("No blow does any damage"));
  if (hits.most == LW_DG_NEVER)
    return g_strdup_printf(_("At least %.0f; blows can miss"), (double)hits.fewest);
  if (hits.most == hits.fewest)
    return g_strdup_printf(_("Always %.0f"), (double)hits.most);
  return g_strdup_printf(_("From %.0f to %.0f, by luck"), (double)hits.fewest, (double)hits.most);
}

static void add_hits(GtkBox *row, LwDgHits hits, gboolean is_example) {
  gboolean never = hits.usual == LW_DG_NEVER;
  g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, hits.usual);
  g_autofree char *range = describe_range(hits);
  const char *none = is_example ? "?" : _("never");
  GtkWidget *label = add_cell(row, never ? none : number, never ? "dim-label" : "numeric");
  gtk_widget_set_tooltip_text(label, never && is_example ? _("Depends on its behaviour") : range);
}

static void build_row(gpointer owner, GtkBox *row, gpointer item) {
  LwBalanceView *self = owner;
  const LwDgCreature *monster = item;
  const LwDgCreature *first = &g_array_index(lw_dg_spec(self->level)->monsters, LwDgCreature, 0);
  LwDgDuel duel = lw_dg_duel(self->level, monster - first);
  gboolean to_die = gtk_widget_is_ancestor(GTK_WIDGET(row), GTK_WIDGET(self->to_die));
  gboolean is_example = to_die && duel.is_scripted;
  if (is_example)
    gtk_widget_set_visible(self->scripted_note, TRUE);

  g_autofree char *name = g_strconcat(monster->name, is_example ? " *" : "", NULL);
  add_cell(row, name, NULL);
  lw_item_row_set_spoken_name(row, name);
  for (guint i = 0; i < G_N_ELEMENTS(depths); i++)
    add_hits(row, (to_die ? lw_dg_hits_to_die : lw_dg_hits_to_kill)(self->level, duel, depths[i]),
             is_example);
}

static void refresh(LwBalanceView *self) {
  G_GNUC_UNUSED g_autoptr(LwLevel) shown_until_now = self->level;
  self->level = lw_level_ref(lw_studio_level(self->studio));
  const GArray *monsters = lw_dg_spec(self->level)->monsters;
  g_autoptr(GPtrArray) listed = g_ptr_array_new();
  for (guint i = 0; i < monsters->len; i++) {
    LwDgCreature *monster = &g_array_index(monsters, LwDgCreature, i);
    /* The built-in monster is left out of a game that has others and does not use it. */
    if (monster->span.line > 0 || monster->count > 0 || monsters->len == 1)
      g_ptr_array_add(listed, monster);
  }

  gtk_widget_set_visible(self->scripted_note, FALSE);
  lw_item_list_set_items(self->to_kill, listed);
  lw_item_list_set_items(self->to_die, listed);
}

static LwItemList *add_table(LwBalanceView *self, const char *title) {
  GtkBox *head = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  gtk_widget_add_css_class(GTK_WIDGET(head), "head");
  add_cell(head, _("Depth"), "dim-label");
  for (guint i = 0; i < G_N_ELEMENTS(depths); i++) {
    g_autofree char *depth = g_strdup_printf("%d", depths[i]);
    add_cell(head, depth, "dim-label");
  }

  static const LwListKind kind = {LW_ROWS_TEXT, "card table", .build = build_row,
                                  .is_embedded = TRUE};
  LwItemList *table = lw_item_list_new(&kind, self, title);
  lw_list_make_one_stop(table);
  gtk_box_prepend(GTK_BOX(table), GTK_WIDGET(head));
  gtk_box_append(self->tables, lw_label_new(title, "heading"));
  gtk_box_append(self->tables, GTK_WIDGET(table));
  return table;
}

static void lw_balance_view_init(LwBalanceView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->to_kill = add_table(self, _("Hits to Kill the Monster"));
  self->to_die = add_table(self, _("Hits for the Player to Die"));
}

static void lw_balance_view_finalize(GObject *object) {
  g_clear_pointer(&LW_BALANCE_VIEW(object)->level, lw_level_unref);
  G_OBJECT_CLASS(lw_balance_view_parent_class)->finalize(object);
}

static void lw_balance_view_class_init(LwBalanceViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_balance_view_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/balance-view.ui");
  gtk_widget_class_bind_template_child(widget_class, LwBalanceView, tables);
  gtk_widget_class_bind_template_child(widget_class, LwBalanceView, scripted_note);
}

GtkWidget *lw_balance_view_new(LwStudio *studio) {
  LwBalanceView *self = g_object_new(lw_balance_view_get_type(), NULL);
  self->studio = studio;
  lw_dg_view_follow(GTK_WIDGET(self), studio, G_CALLBACK(refresh));
  return GTK_WIDGET(self);
}
