/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/rewrite/finder.h"

#include <glib/gi18n.h>

#include "engine/catalogue/catalogue.h"
#include "engine/play/editing.h"
#include "engine/rewrite/text-search.h"
#include "formats/text/error.h"

struct LwFinder {
  LwQuery query;
  GHashTable *patterns; /* The last LwPattern that was read, by its LwFileKind. */
  gboolean has_fitted;
  GError *misfit;
};

LwFinder *lw_finder_new(const LwQuery *query) {
  LwFinder *finder = g_new0(LwFinder, 1);
  finder->query = *query;
  finder->query.sought = g_strdup(query->sought);
  finder->query.replacement = g_strdup(query->replacement);
  finder->patterns = g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)lw_pattern_free);
  return finder;
}

void lw_finder_free(LwFinder *finder) {
  g_free((char *)finder->query.sought);
  g_free((char *)finder->query.replacement);
  g_hash_table_unref(finder->patterns);
  g_clear_error(&finder->misfit);
  g_free(finder);
}

const GError *lw_finder_get_misfit(const LwFinder *finder) {
  return finder->has_fitted ? NULL : finder->misfit;
}

/* The pattern as it reads in that level, until the next call; or NULL. */
static const LwPattern *read_pattern(LwFinder *finder, const LwSource *source, guint index) {
  const LwQuery *query = &finder->query;
  const LwFileKind *kind = lw_kind_for_format(source->format);
  const LwLevel *level = lw_source_level(source, index);
  if (!kind->editing || level->n_grids == 0 || level->refusal ||
      (query->kind && query->kind != kind))
    return NULL;

  LwPattern *pattern = g_hash_table_lookup(finder->patterns, kind);
  if (pattern && !kind->editing->symbol_for)
    return pattern;

  LwPatternTexts texts = {query->sought, query->replacement, query->mirrors, query->must_fit};
  pattern = lw_pattern_new(texts, kind, level, finder->misfit ? NULL : &finder->misfit);
  if (pattern)
    g_hash_table_insert(finder->patterns, (gpointer)kind, pattern);
  finder->has_fitted |= pattern != NULL;
  return pattern;
}

static void keep_only_level(GArray *matches, int level) {
  guint kept = 0;
  for (guint i = 0; i < matches->len; i++)
    if (g_array_index(matches, LwOccurrence, i).level == level)
      g_array_index(matches, LwOccurrence, kept++) = g_array_index(matches, LwOccurrence, i);
  g_array_set_size(matches, kept);
}

static void search_level(LwFinder *finder, const LwSource *source, guint index, GArray *matches) {
  const LwPattern *pattern = read_pattern(finder, source, index);
  guint first = matches->len;
  if (pattern)
    lw_pattern_find(pattern, lw_source_level(source, index), NULL, matches);
  for (guint i = first; i < matches->len; i++)
    g_array_index(matches, LwOccurrence, i).level = (int)index;
}

GArray *lw_finder_search(LwFinder *finder, const LwSource *source, int level) {
  GArray *matches = g_array_new(FALSE, FALSE, sizeof(LwOccurrence));
  if (finder->query.is_text) {
    lw_text_search((LwTextQuery){finder->query.sought, finder->query.ignores_case}, source,
                   matches);
    if (level != LW_ALL_LEVELS)
      keep_only_level(matches, level);
    return matches;
  }

  for (guint i = 0; i < source->levels->len; i++)
    if (level == LW_ALL_LEVELS || level == (int)i)
      search_level(finder, source, i, matches);
  return matches;
}

static gboolean replace_in_level(LwFinder *finder, LwSource *source, LwReplacing replacing,
                                 GArray *rewritten, GError **error) {
  int index = replacing.matches->level;
  replacing.level = lw_source_level(source, index);
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  if (!lw_pattern_replace(read_pattern(finder, source, index), replacing, command, error))
    return FALSE;

  g_autoptr(GPtrArray) patches = lw_source_run(source, index, command, error);
  if (patches && patches->len > 0)
    g_array_append_vals(rewritten, &(LwRewritten){index, replacing.count}, 1);
  return patches != NULL;
}

static gboolean replace_cells(LwFinder *finder, LwSource *source, const GArray *matches,
                              GArray *rewritten, GError **error) {
  for (guint first = 0; first < matches->len;) {
    LwReplacing replacing = {.matches = &g_array_index(matches, LwOccurrence, first)};
    while (first + replacing.count < matches->len &&
           replacing.matches[replacing.count].level == replacing.matches->level)
      replacing.count++;
    if (!replace_in_level(finder, source, replacing, rewritten, error))
      return FALSE;
    first += replacing.count;
  }
  return TRUE;
}

static gboolean replace_text(LwFinder *finder, LwSource *source, const GArray *matches,
                             GArray *rewritten, GError **error) {
  g_autoptr(LwPatch) patch = lw_patch_new();
  for (guint i = 0; i < matches->len; i++) {
    const LwOccurrence *match = &g_array_index(matches, LwOccurrence, i);
    g_autofree char *old = match->is_in_note ? NULL : lw_text_copy(source->text, match->span);
    if (!old || g_str_equal(old, finder->query.replacement))
      continue;

    lw_patch_add(patch, match->span.offset, match->span.length, finder->query.replacement, -1);
    if (rewritten->len == 0 ||
        g_array_index(rewritten, LwRewritten, rewritten->len - 1).level != match->level)
      g_array_append_vals(rewritten, &(LwRewritten){match->level, 0}, 1);
    g_array_index(rewritten, LwRewritten, rewritten->len - 1).count++;
  }

  guint count = source->levels->len;
  g_ptr_array_unref(lw_source_patch(source, patch));
  if (source->fault)
    return lw_fail(error, LW_ERROR_SYNTAX, _("The file could no longer be read. %s"),
                   source->fault->message);
  return source->levels->len == count ||
         lw_fail(error, LW_ERROR_INVALID, _("That would add or remove levels"));
}

GArray *lw_finder_replace(LwFinder *finder, LwSource *source, const GArray *matches,
                          GError **error) {
  g_autoptr(GArray) rewritten = g_array_new(FALSE, FALSE, sizeof(LwRewritten));
  gboolean is_done = finder->query.is_text
                         ? replace_text(finder, source, matches, rewritten, error)
                         : replace_cells(finder, source, matches, rewritten, error);
  return is_done ? g_steal_pointer(&rewritten) : NULL;
}
