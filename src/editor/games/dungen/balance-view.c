/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Two tables: the hits that kill each monster and those that kill the player, by depth. */
#include <glib/gi18n.h>

#include "editor/games/dungen/trial-views.h"
#include "editor/widgets/parts.h"
#include "editor/widgets/reach.h"
#include "engine/games/dungen/balance.h"

#define MOST_MONSTERS 50
#define COLUMN_CHARACTERS 5

static const int depths[] = {1, 2, 3, 5, 10, 20};

G_DECLARE_FINAL_TYPE(LwBalanceView, lw_balance_view, LW, BALANCE_VIEW, AdwBin)

struct _LwBalanceView {
  AdwBin parent_instance;
  LwStudio *studio;
  AdwBin *to_kill;
  AdwBin *to_die;
  GtkWidget *scripted_note;
  GtkWidget *limit_note;
};

G_DEFINE_FINAL_TYPE(LwBalanceView, lw_balance_view, ADW_TYPE_BIN)

static GtkWidget *add_cell(GtkGrid *grid, int column, int row, const char *text,
                           const char *style) {
  GtkWidget *label = lw_label_new(text, style);
  if (column == 0)
    gtk_widget_set_hexpand(label, TRUE);
  else
    g_object_set(label, "xalign", 1.0, "width-chars", COLUMN_CHARACTERS, NULL);
  gtk_grid_attach(grid, label, column, row, 1, 1);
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

static void add_hits(GtkGrid *grid, int column, int row, LwDgHits hits, gboolean is_example) {
  gboolean never = hits.usual == LW_DG_NEVER;
  g_autofree char *number = g_strdup_printf("%" G_GINT64_FORMAT, hits.usual);
  g_autofree char *range = describe_range(hits);
  const char *none = is_example ? "?" : _("never");
  GtkWidget *label =
      add_cell(grid, column, row, never ? none : number, never ? "dim-label" : "numeric");
  gtk_widget_set_tooltip_text(label, never && is_example ? _("Up to its behaviour") : range);
}

static GtkWidget *build_table(const LwLevel *level, const GArray *duels, gboolean to_die) {
  GtkGrid *grid = g_object_new(GTK_TYPE_GRID, "row-spacing", 6, "column-spacing", 6, "margin-start",
                               LW_DG_SPACING, "margin-end", LW_DG_SPACING, "margin-top", 9,
                               "margin-bottom", 9, NULL);
  add_cell(grid, 0, 0, _("Depth"), "dim-label");
  for (guint i = 0; i < G_N_ELEMENTS(depths); i++) {
    g_autofree char *depth = g_strdup_printf("%d", depths[i]);
    add_cell(grid, (int)i + 1, 0, depth, "dim-label");
  }
  gtk_grid_attach(grid, gtk_separator_new(GTK_ORIENTATION_HORIZONTAL), 0, 1,
                  G_N_ELEMENTS(depths) + 1, 1);
  for (guint i = 0; i < duels->len; i++) {
    LwDgDuel duel = g_array_index(duels, LwDgDuel, i);
    int row = (int)i + 2;
    gboolean is_example = to_die && duel.is_scripted;
    g_autofree char *name =
        g_strconcat(g_array_index(lw_dg_spec(level)->monsters, LwDgCreature, duel.type).name,
                    is_example ? " *" : "", NULL);
    add_cell(grid, 0, row, name, NULL);
    for (guint j = 0; j < G_N_ELEMENTS(depths); j++)
      add_hits(grid, (int)j + 1, row,
               (to_die ? lw_dg_hits_to_die : lw_dg_hits_to_kill)(level, duel, depths[j]),
               is_example);
  }
  return GTK_WIDGET(grid);
}

static void refresh(LwBalanceView *self) {
  const LwLevel *level = lw_studio_level(self->studio);
  const GArray *monsters = lw_dg_spec(level)->monsters;
  g_autoptr(GArray) duels = g_array_new(FALSE, FALSE, sizeof(LwDgDuel));
  gboolean any_scripted = FALSE;
  guint type = 0;
  for (; type < monsters->len && duels->len < MOST_MONSTERS; type++) {
    const LwDgCreature *monster = &g_array_index(monsters, LwDgCreature, type);
    /* The built-in monster is left out of a game that has others and does not use it. */
    if (monster->span.line == 0 && monster->count == 0 && monsters->len > 1)
      continue;
    LwDgDuel duel = lw_dg_duel(level, type);
    any_scripted |= duel.is_scripted;
    g_array_append_val(duels, duel);
  }
  adw_bin_set_child(self->to_kill, build_table(level, duels, FALSE));
  adw_bin_set_child(self->to_die, build_table(level, duels, TRUE));
  gtk_widget_set_visible(self->scripted_note, any_scripted);
  gtk_widget_set_visible(self->limit_note, type < monsters->len);
}

static AdwBin *add_table(GtkBox *page, const char *title) {
  GtkWidget *card = adw_bin_new();
  gtk_widget_add_css_class(card, "card");
  gtk_box_append(page, lw_label_new(title, "heading"));
  gtk_box_append(page, card);
  return ADW_BIN(card);
}

static GtkWidget *add_note(GtkBox *page, const char *text) {
  GtkWidget *note = GTK_WIDGET(lw_dg_note_new(text, "dim-label"));
  gtk_widget_add_css_class(note, "caption");
  gtk_box_append(page, note);
  return note;
}

static void lw_balance_view_init(LwBalanceView *self) {
  GtkBox *page = lw_dg_page_new();
  self->to_kill = add_table(page, _("Hits to Kill the Monster"));
  self->to_die = add_table(page, _("Hits for the Player to Die"));
  self->scripted_note = add_note(page, _("* Its behaviour works out the harm. The row goes by its "
                                         "first attack when it stands beside the player."));
  self->limit_note = add_note(page, _("There are more monsters than the tables show."));
  add_note(page, _("One against one, both at full hp, with average luck and no spells or healing. "
                   "Misses count as hits. Each depth gives monsters 2 more hp and the player 5."));
  GtkWidget *clamp = g_object_new(ADW_TYPE_CLAMP, "child", page, NULL);
  adw_bin_set_child(ADW_BIN(self),
                    g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", clamp, "hscrollbar-policy",
                                 GTK_POLICY_NEVER, "focusable", TRUE, NULL));
  lw_set_spoken_name(adw_bin_get_child(ADW_BIN(self)), _("Balance"));
}

static void lw_balance_view_class_init(LwBalanceViewClass *class) {
}

GtkWidget *lw_balance_view_new(LwStudio *studio) {
  LwBalanceView *self = g_object_new(lw_balance_view_get_type(), NULL);
  self->studio = studio;
  lw_dg_view_follow(GTK_WIDGET(self), studio, G_CALLBACK(refresh));
  return GTK_WIDGET(self);
}
