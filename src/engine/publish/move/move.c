/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/move/move.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/catalogue/catalogue.h"
#include "engine/files/commit.h"
#include "engine/project/artwork-lookup.h"
#include "engine/publish/move/planner.h"
#include "formats/text/error.h"
#include "formats/text/file.h"

static void free_follower(gpointer data) {
  LwFollower *follower = data;
  g_free(follower->path);
  g_clear_pointer(&follower->saved, lw_source_free);
  g_clear_pointer(&follower->unsaved, lw_source_free);
  g_free(follower);
}

static LwMovePlan *new_plan(void) {
  LwMovePlan *plan = g_new(LwMovePlan, 1);
  *plan = (LwMovePlan){.from = g_ptr_array_new_with_free_func(g_free),
                       .to = g_ptr_array_new_with_free_func(g_free),
                       .followers = g_ptr_array_new_with_free_func(free_follower),
                       .outputs = lw_outputs_new(),
                       .removed = g_ptr_array_new_with_free_func(g_free),
                       .breaks = g_ptr_array_new_with_free_func(g_free)};
  return plan;
}

void lw_move_plan_free(LwMovePlan *plan) {
  g_ptr_array_unref(plan->from);
  g_ptr_array_unref(plan->to);
  g_ptr_array_unref(plan->followers);
  lw_outputs_free(plan->outputs);
  g_ptr_array_unref(plan->removed);
  g_ptr_array_unref(plan->breaks);
  g_free(plan);
}

char *lw_move_plan_locate(const LwMovePlan *plan, const char *path) {
  for (guint i = 0; i < plan->from->len; i++) {
    const char *from = plan->from->pdata[i];
    const char *rest = g_str_has_prefix(path, from) ? path + strlen(from) : NULL;
    if (rest && (!*rest || *rest == '/'))
      return g_strconcat(plan->to->pdata[i], rest, NULL);
  }
  return g_strdup(path);
}

gboolean lw_move_plan_carry_out(const LwMovePlan *plan, GError **error) {
  g_autoptr(LwOutputs) outputs = lw_outputs_new();
  for (guint i = 0; i < plan->outputs->files->len; i++) {
    const LwOutputFile *file = lw_outputs_get(plan->outputs, i);
    g_autofree char *path = lw_move_plan_locate(plan, file->path);
    lw_outputs_add(outputs, path, g_bytes_ref(file->bytes), file->role);
  }

  g_autoptr(GPtrArray) made =
      lw_commit_make(&(LwCommit){plan->from, plan->to, plan->removed, outputs}, error);
  return made != NULL;
}

static LwPlanner make_planner(const LwMoveRequest *request) {
  LwPlanner planner = {.plan = new_plan(),
                       .relocation = lw_relocation_new(),
                       .adventures = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                           (GDestroyNotify)g_ptr_array_unref),
                       .sets = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                       .companions = g_hash_table_new_full(g_str_hash, g_str_equal, g_free,
                                                           (GDestroyNotify)g_bytes_unref)};

  for (guint i = 0; request->from[i]; i++) {
    char *from = lw_path_identify(request->from[i]);
    char *to = lw_path_identify(request->to[i]);
    g_ptr_array_add(planner.plan->from, from);
    g_ptr_array_add(planner.plan->to, to);
    lw_relocation_add(planner.relocation, from, to);
    planner.moves_folders |= g_file_test(from, G_FILE_TEST_IS_DIR);
  }
  return planner;
}

static void clear_planner(LwPlanner *planner) {
  g_clear_pointer(&planner->plan, lw_move_plan_free);
  lw_relocation_free(planner->relocation);
  g_hash_table_unref(planner->adventures);
  g_hash_table_unref(planner->sets);
  g_hash_table_unref(planner->companions);
}

G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwPlanner, clear_planner)

/* What can be moved, and where to. */

static gboolean check_origin(const LwRelocation *relocation, const char *from, const char *to,
                             GError **error) {
  g_autofree char *folder = g_path_get_dirname(from);
  g_autofree char *new_folder = g_path_get_dirname(to);
  g_autofree char *link = g_file_read_link(from, NULL);
  if (!link && !g_file_test(from, G_FILE_TEST_EXISTS))
    return lw_fail(error, LW_ERROR_UNREADABLE, _("There is no such file"));
  if (g_str_equal(from, to))
    return lw_fail(error, LW_ERROR_INVALID, _("It has that name and place already"));
  if (lw_relocation_moves(relocation, new_folder))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("It cannot go into a folder that is itself being moved"));
  if (lw_relocation_moves(relocation, folder) ||
      !g_str_equal(g_hash_table_lookup(relocation->forward, from), to))
    return lw_fail(error, LW_ERROR_INVALID, _("It is to be moved twice; name it only once"));
  if (link && !g_path_is_absolute(link) && !g_str_equal(folder, new_folder))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("This is a link, which would lead nowhere from another folder; move the file "
                     "that it leads to"));
  return TRUE;
}

static gboolean check_destination(const char *from, const char *to, GHashTable *taken,
                                  GError **error) {
  if (g_file_test(to, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK))
    return lw_fail(error, LW_ERROR_EXISTS, _("That name is taken; choose another"));
  if (!g_hash_table_add(taken, (gpointer)to))
    return lw_fail(error, LW_ERROR_EXISTS, _("Two of the files would get this name"));
  if (strpbrk(strrchr(to, '/'), "\\\n\r"))
    return lw_fail(error, LW_ERROR_INVALID, _("A name cannot have a backslash or a line break"));

  const LwFormat *format = g_file_test(from, G_FILE_TEST_IS_DIR) ? NULL : lw_format_for_name(from);
  g_autoptr(LwSource) source =
      format && !lw_format_fits_name(format, to) ? lw_catalogue_load(from, NULL) : NULL;
  if (source && !lw_format_fits_name(source->format, to))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("The name has to end in %s, since moving a file does not change its format"),
                   source->format->extension);
  return TRUE;
}

/* A file that holds no level is not named by any: its game looks for it by name. */
static void note_fixed_name(LwMovePlan *plan, const char *from) {
  const LwFormat *format = lw_format_for_name(from);
  g_autofree char *name = g_filename_display_basename(from);
  if (format && lw_kind_for_format(format)->no_level_message)
    lw_add_break(plan->breaks,
                 g_strdup_printf(_("%s is found by its name and place, so the levels that use it "
                                   "may no longer find it"),
                                 name));
}

static gboolean check_moves(const LwPlanner *planner, GError **error) {
  const LwMovePlan *plan = planner->plan;
  g_autoptr(GHashTable) taken = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < plan->from->len; i++) {
    const char *from = plan->from->pdata[i];
    const char *to = plan->to->pdata[i];
    if (!check_origin(planner->relocation, from, to, error))
      return lw_blame_path(from, error);
    if (!check_destination(from, to, taken, error))
      return lw_blame_path(to, error);
    note_fixed_name(planner->plan, from);
  }
  return TRUE;
}

/* The texts that follow. */

/* Runs @command on level @index of *@changed, which starts as a copy of @source. */
static gboolean change(const LwSource *source, guint index, const LwCommand *command,
                       LwSource **changed, GError **error) {
  if (command->edits->len == 0)
    return TRUE;
  if (!*changed)
    *changed = lw_source_copy(source);
  g_autoptr(GPtrArray) undo = lw_source_run(*changed, index, command, error);
  return undo != NULL;
}

static void note_listed(LwPlanner *planner, const LwSource *listing, const char *path) {
  g_autoptr(GPtrArray) levels = lw_list_targets(planner->relocation, listing, path);
  for (guint i = 0; i < levels->len; i++) {
    GPtrArray *adventures = g_hash_table_lookup(planner->adventures, levels->pdata[i]);
    if (!adventures) {
      adventures = g_ptr_array_new_with_free_func(g_free);
      g_hash_table_insert(planner->adventures, g_strdup(levels->pdata[i]), adventures);
    }
    g_ptr_array_add(adventures, g_strdup(path));
  }
}

/* Sets *@changed to the new text of @source, unless that stays as it is. */
static gboolean follow_text(LwPlanner *planner, const LwSource *source, const char *path,
                            LwSource **changed, GError **error) {
  g_autoptr(LwCommand) paths = lw_command_new(NULL);
  if (lw_references_of(source->format))
    lw_follow_paths(planner->relocation, source, path, paths, planner->plan->breaks);
  if (source->format->lists)
    note_listed(planner, source, path);
  if (!change(source, 0, paths, changed, error))
    return FALSE;

  const LwFileKind *kind = lw_kind_for_format(source->format);
  for (guint i = 0; kind->game->artwork && i < source->levels->len; i++) {
    const LwValue *option = lw_value_get(lw_source_level(source, i)->properties, LW_ARTWORK_OPTION);
    const char *old = lw_value_string(option, "");
    g_autofree char *name = *old ? lw_follow_artwork_name(planner, kind, path, old) : NULL;
    g_autoptr(LwCommand) artwork = lw_command_new(NULL);
    if (name)
      lw_command_set(artwork, LW_ARTWORK_OPTION, name);
    if (!change(source, i, artwork, changed, error))
      return FALSE;
  }
  return TRUE;
}

/* Whether @text has @name in any letter case, and not just as a part of a longer word. */
static gboolean mentions(const GString *text, const char *name) {
  g_autofree char *literal = g_regex_escape_string(name, -1);
  g_autofree char *pattern = g_strdup_printf("(?<![[:alnum:]])%s(?![[:alnum:]])", literal);
  return g_regex_match_simple(pattern, text->str, G_REGEX_CASELESS | G_REGEX_RAW, 0);
}

/* Nobody can say what a text that does not parse names, but it can hardly name a file without
 * having its name. */
static void note_unreadable(const LwPlanner *planner, const char *path, const GString *text,
                            const GError *fault) {
  const GPtrArray *moved = planner->plan->from;
  for (guint i = 0; text && i < moved->len; i++) {
    g_autofree char *name = g_filename_display_basename(moved->pdata[i]);
    if (!mentions(text, name) || g_str_equal(path, moved->pdata[i]))
      continue;

    g_autofree char *file = g_filename_display_basename(path);
    g_autofree char *cause = lw_error_describe(fault, file);
    lw_add_break(
        planner->plan->breaks,
        g_strdup_printf(_("%s will not be updated, since it cannot be read. %s"), file, cause));
  }
}

static gboolean follow_saved(LwPlanner *planner, LwFollower *follower, GError **error) {
  g_autoptr(GError) fault = NULL;
  g_autoptr(LwSource) source = lw_catalogue_load(follower->path, &fault);
  if (!source) {
    g_autoptr(GString) text = lw_file_read_text(follower->path, LW_MAX_FILE_BYTES, NULL);
    note_unreadable(planner, follower->path, text, fault);
    return TRUE;
  }

  if (!follow_text(planner, source, follower->path, &follower->saved, error))
    return FALSE;
  if (!follower->saved)
    return TRUE;

  GBytes *bytes = lw_source_encode(follower->saved, error);
  if (bytes)
    lw_outputs_add(planner->plan->outputs, follower->path, bytes, LW_OUTPUT_IN_PLACE);
  return bytes != NULL;
}

static gboolean follow_file(LwPlanner *planner, const char *path, const LwSnapshot *snapshot,
                            GError **error) {
  LwFollower *follower = g_new0(LwFollower, 1);
  follower->path = g_strdup(path);
  gboolean is_done = follow_saved(planner, follower, error);

  g_autofree char *real = lw_path_resolve(path);
  const LwSource *unsaved = snapshot ? g_hash_table_lookup(snapshot->unsaved, real) : NULL;
  if (unsaved && unsaved->fault)
    note_unreadable(planner, path, unsaved->text, unsaved->fault);
  else if (unsaved && is_done)
    is_done = follow_text(planner, unsaved, path, &follower->unsaved, error);

  if (follower->saved || follower->unsaved)
    g_ptr_array_add(planner->plan->followers, follower);
  else
    free_follower(follower);
  return is_done || lw_blame_path(path, error);
}

/* Whether the folders in which the level at @path looks for artwork may change. */
static gboolean may_lose_artwork(const LwPlanner *planner, const char *path) {
  const GPtrArray *adventures = g_hash_table_lookup(planner->adventures, path);
  for (guint i = 0; adventures && i < adventures->len; i++)
    if (lw_relocation_moves(planner->relocation, adventures->pdata[i]))
      return TRUE;
  return planner->moves_folders || lw_relocation_moves(planner->relocation, path);
}

static GList *sort_paths(GHashTable *formats) {
  return g_list_sort(g_hash_table_get_keys(formats), (GCompareFunc)strcmp);
}

/* A file that can be reached under two names is followed once. */
static gboolean is_new_file(GHashTable *seen, const char *path) {
  return g_hash_table_add(seen, lw_path_resolve(path));
}

/* The adventures come first, since a level's artwork depends on them. */
static gboolean follow_adventures(LwPlanner *planner, GHashTable *formats,
                                  const LwSnapshot *snapshot, GError **error) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GList) paths = sort_paths(formats);
  for (const GList *path = paths; path; path = path->next) {
    const LwFormat *format = g_hash_table_lookup(formats, path->data);
    if (format->lists && is_new_file(seen, path->data) &&
        !follow_file(planner, path->data, snapshot, error))
      return FALSE;
  }
  return TRUE;
}

static void add_listed_levels(const LwPlanner *planner, GHashTable *formats) {
  GHashTableIter each;
  g_hash_table_iter_init(&each, planner->adventures);
  for (gpointer path, adventures; g_hash_table_iter_next(&each, &path, &adventures);) {
    const LwFormat *listing = g_hash_table_lookup(formats, ((GPtrArray *)adventures)->pdata[0]);
    if (listing && listing->lists && !g_hash_table_contains(formats, path))
      g_hash_table_insert(formats, g_strdup(path), (gpointer)listing->lists);
  }
}

static gboolean follow_levels(LwPlanner *planner, GHashTable *formats, const LwSnapshot *snapshot,
                              GError **error) {
  add_listed_levels(planner, formats);
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GList) paths = sort_paths(formats);

  for (const GList *path = paths; path; path = path->next) {
    const LwFormat *format = g_hash_table_lookup(formats, path->data);
    const LwFileKind *kind = lw_kind_for_format(format);
    gboolean minds_artwork = kind->game->artwork && may_lose_artwork(planner, path->data);
    if (format->lists || !(kind->references || minds_artwork) || !is_new_file(seen, path->data))
      continue;

    if (!follow_file(planner, path->data, snapshot, error))
      return FALSE;
    if (minds_artwork)
      lw_follow_artwork_in_designs(planner, kind, path->data);
  }
  return TRUE;
}

LwMovePlan *lw_move_plan_new(const LwMoveRequest *request, GError **error) {
  g_auto(LwPlanner) planner = make_planner(request);
  if (!check_moves(&planner, error))
    return NULL;

  g_autoptr(GHashTable) formats = lw_find_referrers(&planner, request->also_in);
  lw_follow_sheets(&planner);
  if (!follow_adventures(&planner, formats, request->snapshot, error) ||
      !follow_levels(&planner, formats, request->snapshot, error) ||
      !lw_move_companions(&planner, error))
    return NULL;
  return g_steal_pointer(&planner.plan);
}

LwMovePlan *lw_move_plan_new_for_copies(const LwMoveRequest *request, GError **error) {
  g_auto(LwPlanner) planner = make_planner(request);
  g_autoptr(GHashTable) formats = lw_find_referrers(&planner, request->also_in);
  if (!follow_adventures(&planner, formats, request->snapshot, error))
    return NULL;

  g_ptr_array_set_size(planner.plan->from, 0);
  g_ptr_array_set_size(planner.plan->to, 0);
  return g_steal_pointer(&planner.plan);
}
