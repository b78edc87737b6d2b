/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/app/settings.h"
#include "editor/dialogs/dialogs.h"
#include "editor/pages/level-page.h"
#include "editor/tab/save.h"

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

const LwAction lw_view_actions[] = {
    {"view", NULL, NULL, LW_WHEN_CHANGING, set_view, "s", .state = get_view},
    {"source", N_("Source or Map"), "<Control>u", LW_WHEN_CHANGING, toggle_source, .urgent = TRUE},
    {"compare-with-saved", N_("Compare with Saved"), "<Control><Shift>d", LW_WHEN_EDITING,
     compare_with_saved, .enabled = has_saved_version},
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
    {"settle", N_("Settle"), "t", LW_WHEN_EDITING, toggle_settled, .state = is_settled,
     .enabled = can_settle},
    {"clear-trail", N_("Clear the Playtest’s Trail"), NULL, LW_WHEN_EDITING, clear_trail,
     .enabled = has_trail},
    {NULL},
};
