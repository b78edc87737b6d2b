/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/catalogue/catalogue.h"
#include "engine/publish/exchange/converter.h"
#include "engine/publish/exchange/foreign-levels.h"
#include "engine/publish/exchange/tiled-origin.h"
#include "engine/publish/exchange/tiled.h"
#include "formats/text/error.h"
#include "formats/text/paths.h"

const LwTarget lw_adventure_target = {
    "adventure", N_("Adventure"),    N_("A list of levels, with the levels in a folder beside it"),
    ".gam",      .takes_many = TRUE, .takes_all = TRUE};

const LwForeignGame *const *lw_foreign_games(void) {
  static GPtrArray *all;
  if (g_once_init_enter(&all)) {
    GPtrArray *games = g_ptr_array_new_null_terminated(1, NULL, TRUE);
    for (const LwGame *const *own = lw_games(); *own; own++)
      for (const LwForeignGame *const *game = lw_kind_foreign_games((*own)->kinds[0]); *game;
           game++)
        g_ptr_array_add(games, (gpointer)*game);
    g_once_init_leave(&all, games);
  }
  return (const LwForeignGame *const *)all->pdata;
}

const LwForeignGame *lw_foreign_game_called(const char *name) {
  const LwForeignGame *const *game = lw_foreign_games();
  while (*game && g_ascii_strcasecmp((*game)->name, name) != 0 &&
         g_ascii_strcasecmp((*game)->title, name) != 0)
    game++;
  return *game;
}

const LwFileKind *lw_foreign_game_kind(const LwForeignGame *game) {
  for (const LwGame *const *own = lw_games(); *own; own++)
    for (const LwForeignGame *const *each = lw_kind_foreign_games((*own)->kinds[0]); *each; each++)
      if (*each == game)
        return (*own)->kinds[0];
  g_assert_not_reached();
}

/* The extension of one of our own formats wins. If other files have that too, the content tells. */
const LwForeignGame *lw_foreign_game_for_file(const char *path) {
  const LwFormat *named = lw_format_for_name(path);
  if (named && !named->shares_extension)
    return NULL;

  gboolean is_folder = g_file_test(path, G_FILE_TEST_IS_DIR);
  g_autofree char *sample = lw_sample_file(path);
  for (const LwForeignGame *const *game = lw_foreign_games(); *game; game++) {
    if (is_folder ? (*game)->recognise_folder && (*game)->recognise_folder(path)
                  : !named && lw_foreign_game_fits_name(*game, path))
      return *game;
  }
  for (const LwForeignGame *const *game = lw_foreign_games(); *game; game++)
    if ((*game)->recognise(sample))
      return *game;
  return NULL;
}

/* The name is asked first, since reading the start of every file would slow a search down. */
static gboolean is_import(const char *path) {
  for (const LwForeignGame *const *game = lw_foreign_games(); *game; game++)
    if (lw_foreign_game_fits_name(*game, path))
      return lw_foreign_game_for_file(path) != NULL;

  gboolean is_named_as_map = g_str_has_suffix(path, ".tmx") || g_str_has_suffix(path, ".tmj");
  return is_named_as_map && lw_exchange_can_import(path);
}

static int compare_paths(gconstpointer first, gconstpointer second) {
  return lw_compare_names(*(char *const *)first, *(char *const *)second);
}

GPtrArray *lw_folder_list_imports(const LwFolder *folder) {
  GPtrArray *paths = g_ptr_array_new();
  for (guint i = 0; i < folder->others->len; i++)
    if (is_import(folder->others->pdata[i]))
      g_ptr_array_add(paths, folder->others->pdata[i]);
  g_ptr_array_sort(paths, compare_paths);
  return paths;
}

static void clear_levels(LwForeignLevels *levels) {
  g_free(levels->title);
  g_ptr_array_unref(levels->ids);
  g_ptr_array_unref(levels->texts);
  lw_tally_free(levels->losses);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwForeignLevels, clear_levels)

/* What the file loses as a whole is told of with its first level, as a map's losses are. */
static void keep_losses(LwSource *first, const LwTally *losses) {
  if (losses->rows->len > 0)
    lw_map_origin_restore(first, "", NULL);
  for (guint i = 0; i < losses->rows->len; i++) {
    const LwTallyRow *row = losses->rows->pdata[i];
    lw_tally(lw_map_origin(first)->losses, row->count, "%s", row->what);
  }
}

static gboolean add_entry(LwAdventure *adventure, const char *id, const char *text,
                          GError **error) {
  LwSource *source = lw_source_new(adventure->kind->format, text, -1, error);
  if (!source)
    return FALSE;

  /* The levels share one path, so only their ids keep their saved wins apart. */
  LwLevel *level = source->levels->pdata[0];
  g_free(level->id);
  level->id = g_strdup(id);

  LwEntry entry = {g_strdup(id), .path = g_strdup(adventure->path), .repeats = -1,
                   .source = source};
  g_ptr_array_add(adventure->entries, g_memdup2(&entry, sizeof entry));
  return TRUE;
}

LwLevelFile *lw_foreign_game_open(const LwForeignGame *game, const char *path, GError **error) {
  g_auto(LwForeignLevels) levels = {.ids = g_ptr_array_new_with_free_func(g_free),
                                    .texts = g_ptr_array_new_with_free_func(g_free),
                                    .losses = lw_tally_new()};
  if (!game->import(path, &levels, error))
    return NULL;
  if (levels.texts->len == 0) {
    lw_fail(error, LW_ERROR_UNREADABLE, _("There are no levels in it"));
    return NULL;
  }

  const LwFormat *format = lw_foreign_game_kind(game)->format;
  gboolean is_set = levels.texts->len > 1 || levels.title;
  LwSource *source = is_set ? lw_source_create(lw_format_listing(format))
                            : lw_source_new(format, levels.texts->pdata[0], -1, error);
  if (!source)
    return NULL;
  if (levels.title) {
    LwLevel *listing = source->levels->pdata[0];
    g_free(listing->title);
    listing->title = g_strdup(levels.title);
  }

  g_autoptr(LwSnapshot) disk = lw_snapshot_new();
  g_autoptr(LwLevelFile) file = lw_level_file_new(source, path, disk);
  for (guint i = 0; is_set && i < levels.texts->len; i++)
    if (!add_entry(file->adventure, levels.ids->pdata[i], levels.texts->pdata[i], error))
      return NULL;
  keep_losses(lw_level_file_get(file, 0).source, levels.losses);
  return g_steal_pointer(&file);
}

void lw_conversion_tally_imports(LwConversion *conversion, const LwTarget *target,
                                 const LwExchangeRequest *request) {
  /* Another such game has its own edges and ways, and its export says what it lacks. */
  if (lw_foreign_game_called(target->name))
    return;

  const char *last_path = NULL;
  const LwForeignGame *game = NULL;
  for (guint i = 0; i < request->n_levels; i++) {
    LwFiledLevel filed = request->levels[i];
    if (g_strcmp0(filed.home.level_path, last_path) != 0) {
      last_path = filed.home.level_path;
      game = last_path ? lw_foreign_game_for_file(last_path) : NULL;
    }
    if (game && filed.source && lw_foreign_game_kind(game) == request->kind)
      game->tally_import(lw_filed_level(filed), conversion->losses, conversion->added);
  }
}

gboolean lw_convert_to_adventure(const LwExchangeRequest *request, LwConversion *conversion,
                                 GError **error) {
  const LwFormat *format = request->kind->format;
  if (!lw_format_listing(format))
    return lw_fail(error, LW_ERROR_INVALID, _("Cannot convert from %s to %s"), format->name,
                   lw_adventure_target.name);

  /* The folder's name has to differ from the listing's, and to read as a path in it. */
  g_autofree char *parent = g_path_get_dirname(request->output);
  g_autofree char *name = g_filename_display_basename(request->output);
  g_autofree char *stem = g_strdelimit(lw_path_stem(name), ";\\\r\n", '-');
  gboolean needs_ending = g_str_equal(stem, name) || strspn(stem, ". \t") == strlen(stem);
  g_autofree char *folder = g_strconcat(g_strchug(stem), needs_ending ? "-levels" : "", NULL);

  GString *listing = g_string_new(NULL);
  for (guint i = 0; i < request->n_levels; i++)
    g_string_append_printf(listing, "%s/%03u%s\n", folder, i + 1, format->extension);
  g_auto(GStrv) listed = g_strsplit(listing->str, "\n", 0);
  lw_conversion_add_text(conversion, request->output, g_string_free(listing, FALSE));

  conversion->outputs->makes_folders = TRUE;
  for (guint i = 0; i < request->n_levels; i++) {
    g_autofree char *path = lw_path_join(parent, listed[i]);
    if (!lw_conversion_add_source(conversion, path, request->levels[i].source, error))
      return FALSE;
    lw_outputs_get(conversion->outputs, i + 1)->role = LW_OUTPUT_UNNAMED;
  }
  return TRUE;
}
