/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/actions/other-game-actions.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/app/settings.h"
#include "editor/export/add-to-game.h"
#include "editor/pages/adventure-page.h"
#include "editor/widgets/parts.h"
#include "engine/publish/exchange/launch.h"
#include "formats/text/error.h"

/* A program that fails sooner than this is taken not to have started. */
#define STARTING_SECONDS 10

static const LwForeignGame *target_of(LwTab *tab) {
  LwWorkspace *workspace = lw_tab_get_workspace(tab);
  return workspace ? lw_kind_find_target(workspace->kind, lw_workspace_level(workspace)) : NULL;
}

static gboolean is_readable(LwTab *tab) {
  return !lw_document_get_source(lw_tab_get_document(tab))->fault;
}

/* Returns the file in @tab as it is now, saved or not. */
static LwLevelFile *copy_file(LwTab *tab) {
  lw_tab_finish_edit(tab);
  return lw_project_copy_file(lw_application_get_project(LW_APPLICATION_DEFAULT),
                              lw_tab_get_document(tab));
}

static void new_for_game(LwTab *tab, GVariant *name) {
  const LwForeignGame *game = lw_foreign_game_called(g_variant_get_string(name, NULL));
  g_autofree char *text = game ? game->create() : NULL;
  if (game)
    lw_application_new_from_text(LW_APPLICATION_DEFAULT, lw_foreign_game_kind(game)->format, text);
}

static void design_for(LwTab *tab, GVariant *name) {
  const LwForeignGame *game = lw_foreign_game_called(g_variant_get_string(name, NULL));
  lw_workspace_set_property(lw_tab_get_workspace(tab), _("Designed For"), LW_TARGET_PROPERTY,
                            game ? game->name : NULL, NULL);
}

static GVariant *get_target(LwTab *tab) {
  return g_variant_new_string(target_of(tab) ? target_of(tab)->name : "");
}

static gboolean has_other_games(LwTab *tab) {
  return *lw_kind_foreign_games(lw_tab_get_kind(tab)) && is_readable(tab);
}

typedef struct {
  char *file_name;
  gint64 started_at;
} Running;

static void on_ended(LwLaunch *launch, gpointer data) {
  g_autofree Running *running = data;
  gboolean was_starting =
      g_get_monotonic_time() - running->started_at < (gint64)STARTING_SECONDS * G_USEC_PER_SEC;
  g_autoptr(GError) error = NULL;
  if (was_starting && !g_spawn_check_wait_status(g_subprocess_get_status(launch->process), &error))
    lw_application_complain(LW_APPLICATION_DEFAULT, _("The other program stopped at once"),
                            running->file_name, error);

  lw_launch_free(launch);
  g_free(running->file_name);
}

static void tell_of_start(const char *title, const LwConversion *conversion) {
  g_autofree char *starting = g_strdup_printf(_("Starting %s…"), title);
  g_autofree char *losses = conversion ? lw_tally_describe(conversion->losses, "; ") : g_strdup("");
  const char *advice = conversion && conversion->advice ? conversion->advice : starting;
  if (!*losses) {
    lw_application_toast(LW_APPLICATION_DEFAULT, advice);
    return;
  }
  g_autofree char *detail = g_strdup_printf(_("Not carried over: %s."), losses);
  lw_application_inform(LW_APPLICATION_DEFAULT, advice, detail);
}

/* An adventure's levels may have unsaved changes in tabs of their own. */
static const char *find_saved_path(LwDocument *document) {
  gboolean is_on_disk = !lw_document_is_modified(document) &&
                        lw_document_get_disk_state(document) != LW_DISK_GONE &&
                        !lw_document_get_source(document)->format->lists;
  return is_on_disk ? lw_document_get_path(document) : NULL;
}

/* @request gives the game or the command. A game starts an adventure at the selected level. */
static void play_elsewhere(LwTab *tab, const char *title, LwLaunchRequest request) {
  g_autoptr(LwLevelFile) file = copy_file(tab);
  LwPage *page = lw_tab_get_page(tab);
  guint count = lw_level_file_count(file);
  guint first = request.game && LW_IS_ADVENTURE_PAGE(page)
                    ? lw_adventure_page_get_selected(LW_ADVENTURE_PAGE(page))
                    : 0;
  g_autoptr(GArray) levels = g_array_new(FALSE, FALSE, sizeof(LwFiledLevel));
  for (guint i = first < count ? first : 0; i < count; i++) {
    LwFiledLevel filed = lw_level_file_get(file, i);
    g_array_append_val(levels, filed);
  }

  request.kind = file->kind;
  request.levels = (const LwFiledLevel *)levels->data;
  request.n_levels = levels->len;
  request.name = lw_document_get_name(lw_tab_get_document(tab));
  request.saved_path = find_saved_path(lw_tab_get_document(tab));
  g_autoptr(GError) error = NULL;
  Running *running = g_new(Running, 1);
  LwLaunch *launch = lw_launch_start(&request, on_ended, running, &error);
  if (!launch) {
    g_free(running);
    g_autofree char *heading = g_strdup_printf(_("Could not play in %s"), title);
    lw_application_complain(LW_APPLICATION_DEFAULT, heading, request.name, error);
    return;
  }

  tell_of_start(title, launch->conversion);
  *running = (Running){g_strdup(request.name), g_get_monotonic_time()};
}

static void play_in_game(LwTab *tab, GVariant *name) {
  const LwForeignGame *game = lw_foreign_game_called(g_variant_get_string(name, NULL));
  if (game)
    play_elsewhere(tab, game->title, (LwLaunchRequest){.game = game});
}

static void play_in_target(LwTab *tab, GVariant *unused) {
  play_elsewhere(tab, target_of(tab)->title, (LwLaunchRequest){.game = target_of(tab)});
}

static gboolean has_target(LwTab *tab) {
  return target_of(tab) && is_readable(tab);
}

static void play_in_command(LwTab *tab, GVariant *named_command) {
  const char *title = NULL;
  const char *command = NULL;
  g_variant_get(named_command, "(&s&s)", &title, &command);
  play_elsewhere(tab, title, (LwLaunchRequest){.command = command});
}

static void add_to_game(LwTab *tab, GVariant *name) {
  const LwForeignGame *game = lw_foreign_game_called(g_variant_get_string(name, NULL));
  if (game)
    lw_offer_to_add_to_game(game, copy_file(tab), lw_document_get_name(lw_tab_get_document(tab)));
}

const LwAction lw_other_game_actions[] = {
    {"new-for-game", .run = new_for_game, .parameter_type = "s"},
    {"design-for", NULL, NULL, LW_WHEN_EDITING, design_for, "s", get_target,
     .enabled = has_other_games},
    {"play-in-target", N_("Play in the Game That It Is Designed For"), "F4", LW_WHEN_EDITING,
     play_in_target, .enabled = has_target},
    {"play-in-game", NULL, NULL, LW_WHEN_CHANGING, play_in_game, "s", .enabled = has_other_games},
    {"play-in-command", NULL, NULL, LW_WHEN_CHANGING, play_in_command, "(ss)",
     .enabled = is_readable},
    {"add-to-game", NULL, NULL, LW_WHEN_CHANGING, add_to_game, "s", .enabled = has_other_games},
    {NULL},
};

void lw_append_new_items_for_other_games(GMenu *menu) {
  for (const LwForeignGame *const *game = lw_foreign_games(); *game; game++) {
    g_autofree char *label = g_strdup_printf(_("New %s Level"), (*game)->title);
    if (lw_foreign_game_is_installed(*game))
      lw_menu_append(menu, label, "win.new-for-game", g_variant_new_string((*game)->name));
  }
}

static void append_commands(GMenu *menu, GVariant *commands) {
  GVariantIter each;
  g_variant_iter_init(&each, commands);
  for (const char *name, *command; g_variant_iter_next(&each, "(&s&s)", &name, &command);) {
    g_auto(GStrv) words = NULL;
    if (!g_shell_parse_argv(command, NULL, &words, NULL))
      continue;
    g_autofree char *title = *name ? g_strdup(name) : g_path_get_basename(words[0]);
    g_autofree char *label = g_strdup_printf(_("Play in %s"), title);
    lw_menu_append_name(menu, label, "win.play-in-command", g_variant_new("(ss)", title, command));
  }
}

static void append_games(GMenu *menu, const LwFileKind *kind, const LwForeignGame *target) {
  for (const LwForeignGame *const *game = lw_kind_foreign_games(kind); *game; game++) {
    g_autofree char *label = g_strdup_printf(_("Play in %s"), (*game)->title);
    if (lw_foreign_game_is_installed(*game) && (!target || target == *game))
      lw_menu_append(menu, label, "win.play-in-game", g_variant_new_string((*game)->name));
  }
}

static void append_additions(GMenu *menu, const LwFileKind *kind, const LwForeignGame *target) {
  for (const LwForeignGame *const *game = lw_kind_foreign_games(kind); *game; game++) {
    g_autofree char *label = g_strdup_printf(_("Add to My Games in %s…"), (*game)->title);
    if (lw_foreign_game_is_installed(*game) && (!target || target == *game))
      lw_menu_append(menu, label, "win.add-to-game", g_variant_new_string((*game)->name));
  }
}

static void append_targets(GMenu *menu, const LwFileKind *kind, const LwForeignGame *target) {
  g_autoptr(GMenu) choices = g_menu_new();
  lw_menu_append(choices, _(kind->game->title), "win.design-for", g_variant_new_string(""));
  for (const LwForeignGame *const *game = lw_kind_foreign_games(kind); *game; game++)
    if (target == *game || lw_foreign_game_is_installed(*game))
      lw_menu_append(choices, (*game)->title, "win.design-for",
                     g_variant_new_string((*game)->name));

  if (g_menu_model_get_n_items(G_MENU_MODEL(choices)) > 1)
    g_menu_append_submenu(menu, _("Designed For"), G_MENU_MODEL(choices));
}

void lw_fill_other_games_menu(GMenu *menu, LwTab *tab) {
  const LwFileKind *kind = lw_tab_get_kind(tab);
  const LwForeignGame *target = target_of(tab);
  gboolean is_level = lw_tab_get_workspace(tab) != NULL;
  g_autoptr(GVariant) commands = g_settings_get_value(lw_settings(), LW_COMMANDS_SETTING);

  /* This is called after every change to a level, and a menu that is open must not flicker. */
  g_autofree char *listed = g_variant_print(commands, FALSE);
  g_autofree char *key =
      g_strdup_printf("%p %p %d %s", (gconstpointer)kind, (gconstpointer)target, is_level, listed);
  if (!kind || g_strcmp0(key, g_object_get_data(G_OBJECT(menu), "lw-filled-for")) == 0)
    return;
  g_object_set_data_full(G_OBJECT(menu), "lw-filled-for", g_steal_pointer(&key), g_free);

  g_menu_remove_all(menu);
  append_games(menu, kind, target);
  append_commands(menu, commands);
  append_additions(menu, kind, target);
  if (is_level)
    append_targets(menu, kind, target);
}
