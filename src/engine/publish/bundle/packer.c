/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/bundle/packer.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/publish/bundle/archive.h"
#include "engine/render/artwork-assignments.h"
#include "engine/render/artwork-check.h"
#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"

static int compare_names(gconstpointer a, gconstpointer b, gpointer unused) {
  return strcmp(a, b);
}

LwPacker lw_packer_start(LwSearchOptions search) {
  LwBundle *bundle = g_new(LwBundle, 1);
  *bundle = (LwBundle){g_tree_new_full(compare_names, NULL, g_free, (GDestroyNotify)g_bytes_unref),
                       g_ptr_array_new_with_free_func(g_free), lw_review_new(search),
                       g_ptr_array_new_with_free_func(g_free)};
  return (LwPacker){bundle, g_hash_table_new_full(g_str_hash, g_str_equal, g_free, g_free),
                    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL),
                    g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL), 0};
}

void lw_packer_clear(LwPacker *packer) {
  g_clear_pointer(&packer->bundle, lw_bundle_free);
  g_hash_table_unref(packer->names);
  g_hash_table_unref(packer->numbers);
  g_hash_table_unref(packer->sets);
}

char *lw_portable_name(const char *name) {
  /* Unlike a name for display, this does not depend on the locale. */
  g_autofree char *text = g_utf8_validate(name, -1, NULL)
                              ? g_strdup(name)
                              : g_convert(name, -1, "UTF-8", "ISO-8859-1", NULL, NULL, NULL);
  char *portable = g_utf8_normalize(text, -1, G_NORMALIZE_DEFAULT_COMPOSE);
  for (char *at = portable; *at; at++)
    if (g_ascii_iscntrl(*at) || strchr("/\\:*?\"<>|", *at) || (at == portable && *at == '.') ||
        (!at[1] && strchr(". ", *at)))
      *at = '_';
  return portable;
}

static const char *find_name(const LwPacker *packer, const char *name) {
  g_autofree char *folded = g_utf8_casefold(name, -1);
  return g_hash_table_lookup(packer->names, folded);
}

static char *spell(const char *folder, const char *wanted, int number) {
  g_autofree char *name = lw_portable_name(wanted);
  g_autofree char *stem = lw_path_stem(name);
  g_autofree char *suffix = number > 1 ? g_strdup_printf("-%d", number) : g_strdup("");
  return g_strconcat(folder ? folder : "", folder ? "/" : "", stem, suffix, name + strlen(stem),
                     NULL);
}

/* The count goes on from the last number that this name got, so that many namesakes stay cheap. */
static const char *claim(LwPacker *packer, const char *folder, const char *wanted) {
  g_autofree char *plain = spell(folder, wanted, 1);
  char *key = g_utf8_casefold(plain, -1);
  int number = GPOINTER_TO_INT(g_hash_table_lookup(packer->numbers, key));
  char *name = NULL;
  do {
    g_free(name);
    name = spell(folder, wanted, ++number);
  } while (find_name(packer, name));

  g_hash_table_insert(packer->numbers, key, GINT_TO_POINTER(number));
  g_hash_table_insert(packer->names, g_utf8_casefold(name, -1), name);
  return name;
}

GBytes *lw_packer_read(LwPacker *packer, const char *path, GError **error) {
  GString *content = lw_file_read(path, LW_MAX_FILE_BYTES, error);
  if (!content) {
    g_autofree char *shown = g_filename_display_name(path);
    g_prefix_error(error, "%s: ", shown);
    return NULL;
  }
  g_ptr_array_add(packer->bundle->inputs, g_strdup(path));
  return g_string_free_to_bytes(content);
}

GBytes *lw_packer_encode(const LwSource *source, GError **error) {
  g_autoptr(LwSource) copy = lw_source_copy(source);
  if (!lw_encoding_holds(&copy->encoding, copy->text->str, copy->text->len, NULL))
    copy->encoding = (LwEncoding){.charset = LW_CHARSET_UTF8};
  g_autoptr(GBytes) borrowed = lw_source_encode(copy, error);
  return borrowed ? g_bytes_new(g_bytes_get_data(borrowed, NULL), g_bytes_get_size(borrowed))
                  : NULL;
}

gboolean lw_packer_put_exactly(LwPacker *packer, const char *name, GBytes *bytes, GError **error) {
  g_tree_insert(packer->bundle->files, g_strdup(name), bytes);
  packer->bytes += g_bytes_get_size(bytes);
  if (packer->bytes <= LW_MAX_UNPACKED_BYTES &&
      g_tree_nnodes(packer->bundle->files) <= LW_MAX_ARCHIVE_ENTRIES)
    return TRUE;
  return lw_fail(error, LW_ERROR_TOO_BIG, _("With “%s” the bundle is too large to be installed"),
                 name);
}

const char *lw_packer_put(LwPacker *packer, const char *folder, const char *wanted, GBytes *bytes,
                          GError **error) {
  const char *name = claim(packer, folder, wanted);
  return lw_packer_put_exactly(packer, name, bytes, error) ? name : NULL;
}

/* Whether the bundle has @bytes under that name, or under one that differs only in letter case. */
static gboolean holds(const LwPacker *packer, const char *folder, const char *wanted,
                      GBytes *bytes) {
  g_autofree char *name = spell(folder, wanted, 1);
  const char *rival = find_name(packer, name);
  return rival && g_bytes_equal(g_tree_lookup(packer->bundle->files, rival), bytes);
}

gboolean lw_packer_copy(LwPacker *packer, const char *folder, const char *wanted, const char *path,
                        GError **error) {
  g_autoptr(GBytes) bytes = lw_packer_read(packer, path, error);
  return bytes && (holds(packer, folder, wanted, bytes) ||
                   lw_packer_put(packer, folder, wanted, g_bytes_ref(bytes), error));
}

static void review_set(LwReview *review, const LwArtworkSet *set, const char *folder) {
  g_autoptr(GPtrArray) problems = lw_artwork_set_check_files(set);
  if (lw_artwork_set_has_our_names(set) && !lw_problems_have(review->problems, "artwork-names"))
    lw_problems_add(problems, LW_SEVERITY_WARNING, "artwork-names", (LwSpan){0},
                    _("The set “%s” has Levelwright’s bitmap names, and %s may expect others. If "
                      "you have the game’s own bitmaps, export the set under their names"),
                    folder, _(set->game->title));
  lw_review_add_all(review, problems, set->folder, NULL);
}

static char *identify(const LwArtworkSet *set) {
  return set->folder ? lw_path_resolve(set->folder) : g_strdup(set->base);
}

const char *lw_packer_find_set(const LwPacker *packer, const LwArtworkSet *set) {
  g_autofree char *identity = identify(set);
  return g_hash_table_lookup(packer->sets, identity);
}

static const LwSetFile *find_file(const GPtrArray *files, const char *name) {
  for (guint i = 0; i < files->len; i++)
    if (g_strcmp0(((const LwSetFile *)files->pdata[i])->name, name) == 0)
      return files->pdata[i];
  return NULL;
}

/* A game knows nothing of assignments and guesses, so the bitmap that Levelwright shows for each
 * picture goes in under that picture's name. */
static gboolean put_pictures(LwPacker *packer, const char *folder, const LwArtworkSet *set,
                             const GPtrArray *files, GError **error) {
  for (guint i = 0; i < set->n_pictures; i++) {
    const LwSetPicture *picture = &set->pictures[i];
    const LwSetFile *file = find_file(files, picture->file);
    g_autofree char *name = g_strconcat(picture->name, ".bmp", NULL);
    gboolean has_that_name = file && g_ascii_strcasecmp(file->name, name) == 0;
    GBytes *bytes = file ? g_bytes_ref(file->bytes) : lw_artwork_set_fill_gap(set, picture);
    if (!lw_packer_put(packer, folder, has_that_name ? file->name : name, bytes, error))
      return FALSE;
  }
  return TRUE;
}

/* The set's files also keep the names that they have, which may be the ones that the game expects.
 * If a bitmap in use cannot keep its name, the assignments would mislead, and are left out. */
static gboolean put_own_files(LwPacker *packer, const char *folder, const LwArtworkSet *set,
                              const GPtrArray *files, GError **error) {
  const LwSetFile *assignments = find_file(files, LW_ASSIGNMENTS_FILE);
  gboolean names_hold = TRUE;
  for (guint i = 0; i < files->len; i++) {
    const LwSetFile *file = files->pdata[i];
    g_ptr_array_add(packer->bundle->inputs, g_build_filename(set->folder, file->name, NULL));
    if (file == assignments || holds(packer, folder, file->name, file->bytes))
      continue;

    g_autofree char *name = g_strconcat(folder, "/", file->name, NULL);
    g_autofree char *portable = spell(folder, file->name, 1);
    gboolean keeps_name = g_str_equal(name, portable) && !find_name(packer, portable);
    if (!keeps_name && lw_artwork_set_uses(set, file->name))
      names_hold = FALSE;
    else if (!lw_packer_put(packer, folder, file->name, g_bytes_ref(file->bytes), error))
      return FALSE;
  }
  return !assignments || !names_hold ||
         lw_packer_put(packer, folder, assignments->name, g_bytes_ref(assignments->bytes), error);
}

const char *lw_packer_put_set(LwPacker *packer, const LwArtworkSet *set, const char *wanted,
                              GError **error) {
  const char *folder = lw_packer_find_set(packer, set);
  if (folder)
    return folder;
  g_autoptr(GPtrArray) files = lw_artwork_set_read_files(set, error);
  if (!files)
    return NULL;

  folder = claim(packer, NULL, wanted);
  g_hash_table_insert(packer->sets, identify(set), (gpointer)folder);
  review_set(packer->bundle->review, set, folder);
  gboolean added = put_pictures(packer, folder, set, files, error) &&
                   put_own_files(packer, folder, set, files, error);
  return added ? folder : NULL;
}
