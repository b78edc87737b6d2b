/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/searched-files.h"

#include "cli/input-folder.h"
#include "cli/progress.h"
#include "engine/catalogue/catalogue.h"
#include "engine/project/design-file.h"
#include "formats/text/paths.h"

typedef struct {
  LwFileSearch search;
  GHashTable *seen; /* The real paths of the files so far. */
} Walk;

static gboolean check_text(const char *option, const char *text) {
  if (!*text)
    lw_complain(_("--%s is empty"), option);
  else if (!g_utf8_validate(text, -1, NULL))
    lw_complain(_("--%s is not UTF-8 text"), option);
  else
    return TRUE;
  return FALSE;
}

gboolean lw_complete_query(LwQuery *query, const char *pattern, const char *text) {
  if (!pattern == !text) {
    lw_complain(_("Say what to find, with either --pattern or --text"));
    return FALSE;
  }
  if (text ? query->mirrors : query->ignores_case) {
    lw_complain(_("--mirror goes with --pattern, and --ignore-case with --text"));
    return FALSE;
  }

  query->is_text = text != NULL;
  query->sought = text ? text : pattern;
  if (!check_text(text ? "text" : "pattern", query->sought))
    return FALSE;

  /* A text may be replaced with nothing, but cells may not. */
  gboolean deletes_text = text && query->replacement && !*query->replacement;
  return !query->replacement || deletes_text || check_text("with", query->replacement);
}

/* A level that cannot be built has no cells to search, and does not hold up the rest of its file.
 */
static void tell_of_refusals(const LwSource *source, const char *path, int only) {
  for (guint i = 0; i < source->levels->len; i++) {
    const GError *refusal = lw_source_level(source, i)->refusal;
    if (refusal && (only == LW_ALL_LEVELS || only == (int)i))
      lw_complain_about(path, refusal);
  }
}

static LwExit search_source(const Walk *walk, const LwSource *source, LwLevelHome home, int level) {
  const GError *unread_notes = lw_source_get_designs(source)->fault;
  if (!walk->search.is_for_text)
    tell_of_refusals(source, home.level_path, level);
  else if (unread_notes)
    lw_complain(_("%s: Its notes were not searched. %s"), home.level_path, unread_notes->message);

  g_autoptr(GArray) matches = lw_finder_search(walk->search.finder, source, level);
  if (matches->len == 0 || !g_hash_table_add(walk->seen, lw_path_resolve(home.level_path)))
    return LW_EXIT_DONE;
  return walk->search.visit(walk->search.data, &(LwSearchedFile){source, home, matches});
}

/* What a folder's walk has listed is no other program's file, and telling that again would take as
 * long as the search. An adventure's levels are in the list themselves. */
static LwExit search_file_of_folder(const Walk *walk, const char *path) {
  g_autoptr(GError) error = NULL;
  g_autoptr(LwSource) source = lw_catalogue_load(path, &error);
  if (!source)
    return lw_complain_about(path, error);

  if (walk->search.is_for_text) {
    g_autoptr(LwDesigns) designs = lw_designs_load(source, path);
    lw_source_set_designs(source, designs);
  }
  LwLevelHome home = {path, g_hash_table_lookup(walk->search.call->found, path)};
  return search_source(walk, source, home, LW_ALL_LEVELS);
}

static LwExit search_file(const Walk *walk, const char *path) {
  const LwCall *call = walk->search.call;
  if (!call->rules && g_hash_table_contains(call->found, path))
    return search_file_of_folder(walk, path);

  g_autoptr(GError) error = NULL;
  g_auto(LwInputFile) file = {0};
  if (!lw_input_file_open(&file, call, path, &error))
    return lw_complain_about(path, error);
  if (file.imported)
    return lw_complain(_("%s: Not searched, since it is another program’s file. Convert it first"),
                       path);

  const LwLevelFile *levels = file.levels;
  LwLevelHome home = {path, levels->listed_by};
  if (!levels->adventure)
    return search_source(walk, levels->source, home,
                         call->levels ? (int)file.first : LW_ALL_LEVELS);

  LwExit worst =
      call->levels ? LW_EXIT_DONE : search_source(walk, levels->source, home, LW_ALL_LEVELS);
  for (guint i = file.first; i < file.end; i++) {
    LwFiledLevel filed = lw_level_file_get(levels, i);
    LwExit status = filed.source ? search_source(walk, filed.source, filed.home, LW_ALL_LEVELS)
                                 : lw_complain_about(filed.home.level_path, filed.error);
    worst = MAX(worst, status);
  }
  return worst;
}

LwExit lw_search_files(LwFileSearch search) {
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Walk walk = {search, seen};
  search.call->searches = TRUE;
  LwExit worst = lw_call_expand_folders(search.call, search.is_for_text ? LW_FOLDER_EVERYTHING
                                                                        : LW_FOLDER_LEVELS);
  guint count = g_strv_length(search.call->files);
  for (guint i = 0; i < count; i++) {
    lw_progress_show(_("Searching %u of %u…"), i + 1, count);
    LwExit status = search_file(&walk, search.call->files[i]);
    worst = MAX(worst, status);
  }

  const GError *misfit = lw_finder_get_misfit(search.finder);
  return misfit ? lw_complain("%s", misfit->message) : worst;
}
