/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/bundle/bundle.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/analysis/proof.h"
#include "engine/catalogue/artwork-folder.h"
#include "engine/catalogue/catalogue.h"
#include "engine/play/bundling.h"
#include "engine/publish/bundle/archive.h"
#include "engine/publish/bundle/linked-bundle.h"
#include "engine/publish/bundle/packer.h"
#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"

static gboolean chooses_artwork(const LwSource *source) {
  for (guint i = 0; i < source->levels->len; i++)
    if (lw_source_level(source, i)->artwork)
      return lw_kind_keeps_artwork_in_design(lw_kind_for_format(source->format));
  return FALSE;
}

gboolean lw_can_bundle(const LwSource *source) {
  const LwFormat *format = source->format;
  const LwFileKind *kind = lw_kind_for_format(format);
  return format->lists || lw_format_listing(format) || lw_kind_leads_bundle(kind) ||
         (!kind->bundling && chooses_artwork(source));
}

static char *folder_for(const char *path) {
  g_autofree char *stem = lw_path_stem(path);
  return lw_portable_name(stem);
}

static LwArtworkSet *find_set(LwFiledLevel filed) {
  const char *name = filed.source ? lw_artwork_name(lw_filed_level(filed)) : NULL;
  return name ? lw_artwork_set_find(lw_kind_for_format(filed.source->format), name, filed.home)
              : NULL;
}

/* Sets go in before anything else: one may share the adventure's folder, and its files cannot be
 * renamed as levels can. */
static gboolean add_set(LwPacker *packer, LwFiledLevel filed, GError **error) {
  g_autoptr(LwArtworkSet) set = find_set(filed);
  if (!set)
    return TRUE;
  g_autofree char *path = g_strdelimit(g_strdup(lw_artwork_name(lw_filed_level(filed))), "\\", '/');
  g_autofree char *wanted = g_path_get_basename(path);
  return lw_packer_put_set(packer, set, wanted, error) != NULL;
}

static gboolean point_at_set(const LwPacker *packer, LwFiledLevel filed, LwSource *copy,
                             GError **error) {
  g_autoptr(LwArtworkSet) set = find_set(filed);
  const char *folder = set ? lw_packer_find_set(packer, set) : NULL;
  if (!folder || g_str_equal(folder, lw_artwork_name(lw_filed_level(filed))))
    return TRUE;
  g_autoptr(LwCommand) command = lw_command_new("");
  lw_command_set(command, LW_ARTWORK_OPTION, folder);
  copy->takes_any_character = TRUE;
  g_autoptr(GPtrArray) undo = lw_source_run(copy, 0, command, error);
  return undo != NULL;
}

static gboolean add_proof(LwPacker *packer, const char *folder, const char *level_path,
                          const char *name, GError **error) {
  g_ptr_array_add(packer->bundle->inputs, g_strdup(level_path));
  g_autofree char *path = lw_proof_path(level_path);
  g_autofree char *wanted = lw_proof_path(strrchr(name, '/') + 1);
  return !g_file_test(path, G_FILE_TEST_IS_REGULAR) ||
         lw_packer_copy(packer, folder, wanted, path, error);
}

/* Returns the path to list it by. */
static char *add_level(LwPacker *packer, const char *folder, LwFiledLevel filed,
                       const char *file_name, GError **error) {
  const LwFormat *format = filed.source->format;
  g_autoptr(LwSource) copy = lw_source_copy(filed.source);
  GBytes *bytes = point_at_set(packer, filed, copy, error) ? lw_packer_encode(copy, error) : NULL;
  g_autofree char *base = g_path_get_basename(file_name);
  g_autofree char *wanted =
      g_strconcat(base, lw_format_for_name(base) == format ? "" : format->extension, NULL);
  const char *name = bytes ? lw_packer_put(packer, folder, wanted, bytes, error) : NULL;
  if (!name ||
      (filed.home.level_path && !add_proof(packer, folder, filed.home.level_path, name, error)))
    return NULL;
  /* An empty listing spells with "/", which the game takes on every system. */
  g_autoptr(LwSource) empty = lw_source_create(lw_format_listing(format));
  return lw_listing_spell(empty, name);
}

/* README.de.txt, LICENSE-2.0, COPYING, caves-readme.md, and for the adventure "caves" caves.txt. */
static gboolean is_document(const char *name, const char *stem) {
  g_autofree char *escaped = g_regex_escape_string(stem, -1);
  g_autofree char *pattern = g_strdup_printf(
      "^(%s\\.(txt|md)|(%s[-_. ])?(read[-_. ]?me|licen[cs]e|copying|copyright|credits|authors)"
      "([-_ ][\\w -]*)?(\\.\\d+|\\.[a-z]{2}(?=\\.))*(\\.(txt|md|rst|rtf|pdf|html?|1st|lesser))?)$",
      escaped, escaped);
  return g_regex_match_simple(pattern, name, G_REGEX_CASELESS, 0);
}

static int compare_names(gconstpointer a, gconstpointer b) {
  return strcmp(*(const char *const *)a, *(const char *const *)b);
}

static gboolean add_documents_in(LwPacker *packer, const char *folder, const char *from,
                                 GHashTable *searched, GError **error) {
  if (!g_hash_table_add(searched, lw_path_resolve(from)))
    return TRUE;
  g_autoptr(GPtrArray) names = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GDir) dir = g_dir_open(from, 0, NULL);
  for (const char *name; dir && (name = g_dir_read_name(dir));)
    if (g_utf8_validate(name, -1, NULL) && is_document(name, folder))
      g_ptr_array_add(names, g_strdup(name));
  g_ptr_array_sort(names, compare_names);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *path = lw_path_join(from, names->pdata[i]);
    if (g_file_test(path, G_FILE_TEST_IS_REGULAR) &&
        !lw_packer_copy(packer, folder, names->pdata[i], path, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean add_documents(LwPacker *packer, const char *folder, const LwAdventure *adventure,
                              GError **error) {
  g_autoptr(GHashTable) searched = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  /* An adventure that has never been saved has no folder of its own. */
  gboolean added = !g_file_test(adventure->path, G_FILE_TEST_EXISTS) ||
                   add_documents_in(packer, folder, adventure->folder, searched, error);
  for (guint i = 0; added && i < adventure->entries->len; i++) {
    const LwEntry *entry = lw_adventure_entry(adventure, i);
    g_autofree char *from = g_path_get_dirname(entry->path);
    if (entry->source && !entry->outside)
      added = add_documents_in(packer, folder, from, searched, error);
  }
  return added;
}

/* Adds the adventure, of those @paths that are not NULL. The game's guide allows nothing in it but
 * file names, so it is written afresh: no comment, blank line or byte-order mark comes along. */
static LwBundle *finish(LwPacker *packer, const char *folder, const LwFormat *format,
                        const GPtrArray *paths, GError **error) {
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < paths->len; i++)
    if (paths->pdata[i])
      g_string_append_printf(text, "%s\n", (const char *)paths->pdata[i]);

  g_autofree char *name = g_strconcat(folder, format->extension, NULL);
  if (!lw_packer_put(packer, NULL, name, g_string_free_to_bytes(text), error))
    return NULL;
  return g_steal_pointer(&packer->bundle);
}

/* Returns the path to list each entry by, which is NULL for one that is left out. */
static GPtrArray *add_entries(LwPacker *packer, const char *folder, const LwLevelFile *file,
                              GError **error) {
  guint count = lw_level_file_count(file);
  for (guint i = 0; i < count; i++)
    if (!add_set(packer, lw_level_file_get(file, i), error))
      return NULL;
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  for (guint i = 0; i < count; i++) {
    const LwEntry *entry = lw_adventure_entry(file->adventure, i);
    char *path = NULL;
    if (entry->repeats >= 0) {
      path = g_strdup(paths->pdata[entry->repeats]);
    } else if (!entry->source) {
      g_ptr_array_add(packer->bundle->left_out, g_strdup(entry->id));
      g_ptr_array_add(packer->bundle->inputs, g_strdup(entry->path));
    } else {
      path = add_level(packer, folder, lw_level_file_get(file, i), entry->path, error);
      if (!path)
        return NULL;
    }
    g_ptr_array_add(paths, path);
  }
  return g_steal_pointer(&paths);
}

LwBundle *lw_bundle_new_for_adventure(const LwLevelFile *file, LwSearchOptions search,
                                      LwReviewProgress *progress, GError **error) {
  g_auto(LwPacker) packer = lw_packer_start(search);
  g_ptr_array_add(packer.bundle->inputs, g_strdup(file->path));
  lw_review_add_adventure(packer.bundle->review, file, progress);
  g_autofree char *folder = folder_for(file->path);
  g_autoptr(GPtrArray) paths = add_entries(&packer, folder, file, error);
  if (!paths || !add_documents(&packer, folder, file->adventure, error))
    return NULL;
  return finish(&packer, folder, file->source->format, paths, error);
}

LwBundle *lw_bundle_new_for_level(LwFiledLevel filed, const char *file_name, LwSearchOptions search,
                                  GError **error) {
  if (!filed.source) {
    g_autofree char *cause = lw_error_describe(filed.error, filed.id);
    lw_fail(error, LW_ERROR_UNREADABLE, "%s", cause);
    return NULL;
  }
  if (lw_kind_for_format(filed.source->format)->bundling || chooses_artwork(filed.source))
    return lw_bundle_new_for_linked(filed, error);
  const LwFormat *format = lw_format_listing(filed.source->format);
  if (!format) {
    lw_fail(error, LW_ERROR_INVALID,
            _("Levels in the format “%s” have no bundles, since they name no other files: share "
              "the file itself"),
            filed.source->format->name);
    return NULL;
  }
  g_auto(LwPacker) packer = lw_packer_start(search);
  if (filed.home.adventure_path)
    g_ptr_array_add(packer.bundle->inputs, g_strdup(filed.home.adventure_path));
  lw_review_add_level(packer.bundle->review, filed);
  g_autofree char *folder = folder_for(file_name);
  char *path =
      add_set(&packer, filed, error) ? add_level(&packer, folder, filed, file_name, error) : NULL;
  if (!path)
    return NULL;
  g_autoptr(GPtrArray) paths = g_ptr_array_new_with_free_func(g_free);
  g_ptr_array_add(paths, path);
  return finish(&packer, folder, format, paths, error);
}

static void warn_of_gaps(LwReview *review, const LwArtworkSet *set) {
  guint gaps = 0;
  for (guint i = 0; i < set->n_pictures; i++)
    gaps += !set->pictures[i].file && lw_artwork_set_lacks(set, &set->pictures[i]);
  g_autoptr(GPtrArray) problems = lw_problems_new();
  if (gaps > 0)
    lw_problems_add(problems, LW_SEVERITY_WARNING, "artwork-incomplete", (LwSpan){0},
                    ngettext("The set lacks %u picture, and the built-in one goes in its place",
                             "The set lacks %u pictures, and built-in ones go in their place",
                             gaps),
                    gaps);
  lw_review_add_all(review, problems, set->folder, NULL);
}

LwBundle *lw_bundle_new_for_artwork(const char *folder, GError **error) {
  g_autoptr(LwArtworkSet) set = lw_artwork_set_open_folder(folder, error);
  if (!set)
    return NULL;
  if (!set->bitmaps[0]) {
    lw_fail(error, LW_ERROR_INVALID,
            _("The folder holds no BMP file, so it is no artwork set; levels are bundled by way "
              "of their adventure"));
    return NULL;
  }
  g_auto(LwPacker) packer = lw_packer_start(LW_USUAL_SEARCH);
  g_autofree char *whole = g_canonicalize_filename(folder, NULL);
  g_autofree char *name = g_path_get_basename(whole);
  warn_of_gaps(packer.bundle->review, set);
  return lw_packer_put_set(&packer, set, name, error) ? g_steal_pointer(&packer.bundle) : NULL;
}

void lw_bundle_free(LwBundle *bundle) {
  g_tree_unref(bundle->files);
  g_ptr_array_unref(bundle->left_out);
  lw_review_free(bundle->review);
  g_ptr_array_unref(bundle->inputs);
  g_free(bundle);
}

LwOutputs *lw_bundle_to_outputs(const LwBundle *bundle, const char *path, GError **error) {
  GBytes *zip = lw_zip(bundle->files, error);
  if (!zip)
    return NULL;
  LwOutputs *outputs = lw_outputs_new();
  lw_outputs_add(outputs, path, zip, LW_OUTPUT_DERIVED);
  for (guint i = 0; i < bundle->inputs->len; i++)
    lw_outputs_add_input(outputs, bundle->inputs->pdata[i]);
  return outputs;
}
