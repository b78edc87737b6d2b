/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ways into the manual, and which of its pages belongs to what is in front. */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/app/application.h"
#include "editor/manual/manual-window.h"
#include "editor/manual/manual.h"
#include "editor/pages/adventure-page.h"
#include "editor/pages/artwork-page.h"
#include "editor/pages/level-page.h"
#include "engine/catalogue/catalogue.h"

#define FIRST_LEVEL_PAGE "first-level"

/* Returns NULL for a tab that is about the levels of one game. */
static const char *find_own_page(LwTab *tab) {
  LwPage *page = lw_tab_get_page(tab);
  if (!tab)
    return FIRST_LEVEL_PAGE;
  if (LW_IS_ADVENTURE_PAGE(page))
    return "adventures";
  if (LW_IS_ARTWORK_PAGE(page))
    return "artwork";
  return lw_tab_get_document(tab) ? NULL : "projects";
}

static char *find_place(LwTab *tab) {
  if (find_own_page(tab))
    return g_strdup(find_own_page(tab));

  LwPage *page = lw_tab_get_page(tab);
  if (!LW_IS_LEVEL_PAGE(page) || lw_tab_shows_source(tab))
    return lw_manual_find_kind(lw_tab_get_kind(tab));
  if (lw_tab_get_playtest(tab))
    return g_strdup("editor#playtest");
  if (lw_level_page_shows_study(LW_LEVEL_PAGE(page)))
    return g_strdup("study");

  /* The page about the editor draws the first game. What another adds is on its own page. */
  const LwFileKind *kind = lw_tab_get_kind(tab);
  return kind->game == lw_games()[0] ? g_strdup("editor") : lw_manual_find_kind(kind);
}

static void show_help(LwTab *tab, GVariant *unused) {
  g_autofree char *place = find_place(tab);
  lw_show_manual(place);
}

static void explain(LwTab *tab, GVariant *rule) {
  const char *own = find_own_page(tab);
  g_autofree char *page = own ? g_strdup(own) : lw_manual_find_game(lw_tab_get_kind(tab)->game);
  g_autofree char *place = lw_manual_find_rule(g_variant_get_string(rule, NULL), page);
  lw_show_manual(place);
}

/* The window answers this too, by showing the guide. */
static void start_first_level(LwTab *tab, GVariant *unused) {
  lw_application_new_level(LW_APPLICATION_DEFAULT, lw_games()[0]->kinds[0]->format);
}

const LwAction lw_help_actions[] = {
    {"help", N_("Help"), "F1", .run = show_help},
    {"first-level", N_("Make Your First Level"), .run = start_first_level},
    {"explain", .run = explain, .parameter_type = "s"},
    {NULL},
};
