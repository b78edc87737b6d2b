/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/app/settings.h"
#include "editor/dialogs/dialogs.h"
#include "editor/pages/level-page.h"
#include "editor/tab/save.h"
#include "editor/tab/sides.h"

static LwCanvas *canvas_of(LwTab *tab) {
  return lw_level_page_get_canvas(LW_LEVEL_PAGE(lw_tab_get_page(tab)));
}

static void zoom_in(LwTab *tab, GVariant *unused) {
  lw_canvas_zoom_by(canvas_of(tab), 1);
}

static void zoom_out(LwTab *tab, GVariant *unused) {
  lw_canvas_zoom_by(canvas_of(tab), -1);
}

static void zoom_fit(LwTab *tab, GVariant *unused) {
  lw_canvas_fit(canvas_of(tab));
}

static void zoom_to(LwTab *tab, GVariant *percent) {
  lw_canvas_set_zoom(canvas_of(tab), g_variant_get_int32(percent) / 100.0);
}

static void toggle_grid(LwTab *tab, GVariant *unused) {
  lw_settings_toggle("grid");
}

static GVariant *has_grid(LwTab *tab) {
  return g_variant_new_boolean(g_settings_get_boolean(lw_settings(), "grid"));
}

static void toggle_panes(LwTab *tab, GVariant *unused) {
  lw_level_page_toggle_panes(LW_LEVEL_PAGE(lw_tab_get_page(tab)));
}

static void toggle_player_view(LwTab *tab, GVariant *unused) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  LwView view = workspace->view;
  view.as_player = !view.as_player;
  lw_workspace_set_view(workspace, view);
}

static GVariant *is_player_view(LwTab *tab) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  return g_variant_new_boolean(workspace && workspace->view.as_player);
}

static void toggle_settled(LwTab *tab, GVariant *unused) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  LwView view = workspace->view;
  view.settled = !view.settled;
  lw_workspace_set_view(workspace, view);
}

static GVariant *is_settled(LwTab *tab) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  return g_variant_new_boolean(workspace && workspace->view.settled);
}

static gboolean can_settle(LwTab *tab) {
  return lw_tab_get_workspace(tab)->kind->rules->settle_ticks > 0;
}

static void toggle_previews(LwTab *tab, GVariant *unused) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  lw_workspace_show_previews(workspace, !workspace->shows_previews);
}

static GVariant *shows_previews(LwTab *tab) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  return g_variant_new_boolean(workspace && workspace->shows_previews);
}

static gboolean has_previews(LwTab *tab) {
  return lw_tab_get_workspace(tab)->kind->rules->previews != NULL;
}

static void set_view(LwTab *tab, GVariant *name) {
  lw_tab_show_source(tab, g_str_equal(g_variant_get_string(name, NULL), "source"));
}

static void toggle_source(LwTab *tab, GVariant *unused) {
  lw_tab_show_source(tab, !lw_tab_shows_source(tab));
}

static GVariant *get_view(LwTab *tab) {
  return g_variant_new_string(tab && lw_tab_shows_source(tab) ? "source" : "map");
}

static void clear_trail(LwTab *tab, GVariant *unused) {
  lw_workspace_set_trail(lw_tab_get_workspace(tab), NULL);
}

static gboolean has_trail(LwTab *tab) {
  return lw_tab_get_workspace(tab)->trail->len > 0;
}

static gboolean has_saved_version(LwTab *tab) {
  return lw_tab_get_path(tab) && !lw_document_get_source(lw_tab_get_document(tab))->fault &&
         !lw_workspace_level(lw_tab_get_workspace(tab))->refusal;
}

static void compare_with_saved(LwTab *tab, GVariant *unused) {
  lw_tab_finish_typing(tab);
  lw_tab_finish_edit(tab);
  lw_compare_with_saved(lw_level_page_get_canvas(LW_LEVEL_PAGE(lw_tab_get_page(tab))),
                        lw_tab_get_workspace(tab));
}

static gboolean has_other_tab(LwTab *tab) {
  return lw_tabs_get_nth(lw_tab_get_view(tab), 1) != NULL;
}

static gboolean is_split(LwTab *tab) {
  return tab && lw_sides_are_split(lw_tab_get_view(tab));
}

static GVariant *get_split(LwTab *tab) {
  return g_variant_new_boolean(is_split(tab));
}

static void move_across(LwTab *tab, GVariant *unused) {
  lw_tab_finish_typing(tab);
  lw_tab_finish_edit(tab);
  lw_sides_move_across(lw_tab_get_view(tab));
}

static void toggle_split(LwTab *tab, GVariant *unused) {
  if (is_split(tab))
    lw_sides_merge(lw_tab_get_view(tab));
  else
    move_across(tab, NULL);
}

static void go_to_other_side(LwTab *tab, GVariant *unused) {
  AdwTabView *other = lw_sides_get_other(lw_tab_get_view(tab));
  lw_tab_bring_to_front(adw_tab_page_get_child(adw_tab_view_get_selected_page(other)));
}

const LwAction lw_view_actions[] = {
    {"view", NULL, NULL, LW_WHEN_CHANGING, set_view, "s", .state = get_view},
    {"source", N_("Source or Map"), "<Control>u", LW_WHEN_CHANGING, toggle_source, .urgent = TRUE},
    {"compare-with-saved", N_("Compare with Saved"), "<Control><Shift>d", LW_WHEN_EDITING,
     compare_with_saved, .enabled = has_saved_version},
    {"side-by-side", N_("Side by Side"), "<Control>backslash", LW_WHEN_TAB, toggle_split,
     .state = get_split, .enabled = has_other_tab, .urgent = TRUE},
    {"other-side", N_("Go to the Other Side"), "<Control>F6", LW_WHEN_TAB, go_to_other_side,
     .enabled = is_split, .urgent = TRUE},
    {"move-across", N_("Move the Tab to the Other Side"), NULL, LW_WHEN_TAB, move_across,
     .enabled = is_split},
    {"zoom-in", N_("Zoom In"), "<Control>plus|<Control>equal|<Control>KP_Add", LW_WHEN_EDITING,
     .run = zoom_in},
    {"zoom-out", N_("Zoom Out"), "<Control>minus|<Control>KP_Subtract", LW_WHEN_EDITING,
     .run = zoom_out},
    {"zoom-fit", N_("Fit the Level"), "<Control>0|<Control>KP_0", LW_WHEN_EDITING, .run = zoom_fit},
    {"zoom", NULL, NULL, LW_WHEN_EDITING, zoom_to, .parameter_type = "i"},
    {"grid", N_("Grid"), "<Control>g", LW_WHEN_EDITING, toggle_grid, .state = has_grid},
    {"panes", N_("Side Panes"), "F9", LW_WHEN_OPEN, .run = toggle_panes},
    {"player-view", N_("As the Player Sees It"), "p", LW_WHEN_EDITING, toggle_player_view,
     .state = is_player_view},
    {"previews", N_("Drift Preview"), "d", LW_WHEN_EDITING, toggle_previews,
     .state = shows_previews, .enabled = has_previews},
    {"settle", N_("Let It Fall"), "t", LW_WHEN_EDITING, toggle_settled, .state = is_settled,
     .enabled = can_settle, .synonym = N_("Settle")},
    {"clear-trail", N_("Clear the Playtest’s Trail"), NULL, LW_WHEN_EDITING, clear_trail,
     .enabled = has_trail},
    {NULL},
};
