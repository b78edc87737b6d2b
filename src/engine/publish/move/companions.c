/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The files that lie beside a level under its stem: NAME.proof, NAME.design, and an adventure's
 * high scores. Such a file simply moves along, unless it is shared with another level of that stem,
 * at the old place or at the new one. Then only the entries of the level go from one to the other.
 */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/analysis/proof.h"
#include "engine/catalogue/catalogue.h"
#include "engine/play/campaign.h"
#include "engine/project/design-file.h"
#include "engine/project/design-text.h"
#include "engine/publish/move/planner.h"
#include "formats/text/error.h"
#include "formats/text/file.h"

/* One level file on its way. */
typedef struct {
  LwPlanner *planner;
  const char *from;
  const char *to;
  const GPtrArray *namesakes; /* the paths of the level files of its stem, with its own */
} Mover;

static gboolean is_there(const char *path) {
  return g_file_test(path, G_FILE_TEST_EXISTS | G_FILE_TEST_IS_SYMLINK);
}

/* The text that the plan has so far for the file at @path, which is empty if there is none. */
static char *read_text(const LwPlanner *planner, const char *path, gsize max_bytes,
                       GError **error) {
  gpointer bytes = NULL;
  if (g_hash_table_lookup_extended(planner->companions, path, NULL, &bytes))
    return bytes ? g_strndup(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes)) : g_strdup("");
  if (!is_there(path))
    return g_strdup("");
  GString *text = lw_file_read_text(path, max_bytes, error);
  return text ? g_string_free(text, FALSE) : NULL;
}

static GArray *read_designs(const LwPlanner *planner, const char *path, GError **error) {
  g_autofree char *text = read_text(planner, path, LW_DESIGN_MAX_BYTES, error);
  GArray *entries = NULL;
  if (text)
    entries = *text ? lw_design_entries_parse(text, error) : lw_design_entries_new();
  if (!entries)
    lw_blame_path(path, error);
  return entries;
}

static void write_designs(LwPlanner *planner, const char *path, const GArray *entries) {
  g_autofree char *text = lw_design_entries_print(entries);
  g_hash_table_insert(planner->companions, g_strdup(path),
                      entries->len > 0 ? g_bytes_new(text, strlen(text)) : NULL);
}

void lw_follow_artwork_in_designs(LwPlanner *planner, const LwFileKind *kind, const char *path) {
  g_autofree char *design_path = lw_design_path(path);
  g_autofree char *extension = lw_design_extension(path);
  g_autoptr(GArray) entries = read_designs(planner, design_path, NULL);

  gboolean has_changed = FALSE;
  for (guint i = 0; entries && i < entries->len; i++) {
    LwDesignEntry *entry = &g_array_index(entries, LwDesignEntry, i);
    if (!entry->design->artwork || !g_str_equal(entry->extension, extension))
      continue;
    g_autofree char *name = lw_follow_artwork_name(planner, kind, path, entry->design->artwork);
    if (name)
      lw_design_set_artwork(entry->design, name);
    has_changed |= name != NULL;
  }

  if (has_changed)
    write_designs(planner, design_path, entries);
}

static gboolean has_entry(const GArray *entries, const char *extension) {
  for (guint i = 0; i < entries->len; i++)
    if (g_str_equal(g_array_index(entries, LwDesignEntry, i).extension, extension))
      return TRUE;
  return FALSE;
}

static gboolean transfer_designs(const Mover *mover, const char *old_path, const char *new_path,
                                 GError **error) {
  g_autofree char *extension = lw_design_extension(mover->from);
  g_autofree char *new_extension = lw_design_extension(mover->to);
  g_autoptr(GArray) old = read_designs(mover->planner, old_path, error);
  if (!old || !has_entry(old, extension))
    return old != NULL;

  gboolean is_same_file = g_str_equal(old_path, new_path);
  g_autoptr(GArray) staying = lw_design_entries_new();
  g_autoptr(GArray) arrived =
      is_same_file ? g_array_ref(staying) : read_designs(mover->planner, new_path, error);
  if (!arrived)
    return FALSE;
  if (has_entry(is_same_file ? old : arrived, new_extension)) {
    lw_fail(error, LW_ERROR_EXISTS,
            _("It has the notes of an earlier level of that name; choose another name, or take "
              "this file away"));
    return lw_blame_path(new_path, error);
  }

  for (guint i = 0; i < old->len; i++) {
    const LwDesignEntry *entry = &g_array_index(old, LwDesignEntry, i);
    if (g_str_equal(entry->extension, extension))
      lw_design_entries_add(arrived, new_extension, entry->id, entry->design);
    else
      lw_design_entries_add(staying, entry->extension, entry->id, entry->design);
  }
  write_designs(mover->planner, old_path, staying);
  write_designs(mover->planner, new_path, arrived);
  return TRUE;
}

static LwProofs *read_proofs(const LwPlanner *planner, const char *path, GError **error) {
  g_autofree char *text = read_text(planner, path, LW_PROOF_MAX_BYTES, error);
  LwProofs *proofs = NULL;
  if (text)
    proofs = *text ? lw_proofs_parse(text, error) : lw_proofs_new();
  if (!proofs)
    lw_blame_path(path, error);
  return proofs;
}

static void write_proofs(LwPlanner *planner, const char *path, const LwProofs *proofs) {
  g_autoptr(LwProofs) none = lw_proofs_new();
  g_autoptr(GBytes) empty = lw_proofs_encode(none);
  g_autoptr(GBytes) bytes = lw_proofs_encode(proofs);
  g_hash_table_insert(planner->companions, g_strdup(path),
                      g_bytes_equal(bytes, empty) ? NULL : g_steal_pointer(&bytes));
}

/* Files of one game with one stem, such as a.lev and a.bak, have the same entries. */
static gboolean shares_runs(const Mover *mover, const LwFormat *format) {
  for (guint i = 0; i < mover->namesakes->len; i++) {
    const char *path = mover->namesakes->pdata[i];
    g_autoptr(LwSource) other =
        g_str_equal(path, mover->from) ? NULL : lw_catalogue_load(path, NULL);
    if (other && g_str_equal(other->format->name, format->name))
      return TRUE;
  }
  return FALSE;
}

static gboolean transfer_proofs(const Mover *mover, const char *old_path, const char *new_path,
                                GError **error) {
  g_autoptr(LwSource) source = lw_catalogue_load(mover->from, NULL);
  const LwFormat *format = source ? source->format : lw_format_for_name(mover->from);
  if (!format || g_str_equal(old_path, new_path))
    return TRUE;
  g_autoptr(LwProofs) old = read_proofs(mover->planner, old_path, error);
  if (!old)
    return FALSE;

  g_autoptr(GPtrArray) runs = lw_proofs_take_format(old, format->name);
  g_autoptr(LwProofs) arrived = runs->len > 0 ? read_proofs(mover->planner, new_path, error) : NULL;
  if (!arrived)
    return runs->len == 0;

  for (guint i = 0; i < runs->len; i++)
    lw_proofs_add(arrived, runs->pdata[i]);
  write_proofs(mover->planner, new_path, arrived);
  if (!shares_runs(mover, format))
    write_proofs(mover->planner, old_path, old);
  return TRUE;
}

static const struct {
  char *(*make_path)(const char *level_path);
  gboolean (*transfer)(const Mover *mover, const char *old_path, const char *new_path,
                       GError **error);
} level_companions[] = {{lw_proof_path, transfer_proofs}, {lw_design_path, transfer_designs}};

static void move_whole(LwMovePlan *plan, const char *from, const char *to) {
  g_ptr_array_add(plan->from, g_strdup(from));
  g_ptr_array_add(plan->to, g_strdup(to));
}

/* @has_own_stems says that no other file of this move has its old stem or its new one. */
static gboolean move_level_companions(const Mover *mover, gboolean has_own_stems, GError **error) {
  g_autofree char *extension = lw_design_extension(mover->from);
  g_autofree char *new_extension = lw_design_extension(mover->to);
  gboolean is_alone =
      has_own_stems && mover->namesakes->len <= 1 && g_str_equal(extension, new_extension);

  for (guint i = 0; i < G_N_ELEMENTS(level_companions); i++) {
    g_autofree char *old_path = level_companions[i].make_path(mover->from);
    g_autofree char *new_path = level_companions[i].make_path(mover->to);
    if (!is_there(old_path))
      continue;
    if (is_alone && !is_there(new_path))
      move_whole(mover->planner->plan, old_path, new_path);
    else if (!level_companions[i].transfer(mover, old_path, new_path, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean move_scores(LwMovePlan *plan, const LwCampaign *campaign, const char *from,
                            const char *to, GError **error) {
  g_autofree char *old_path = lw_campaign_find_scores(campaign, from);
  g_autofree char *new_path = lw_campaign_name_scores(campaign, to);
  if (!old_path || g_str_equal(old_path, new_path))
    return TRUE;
  if (is_there(new_path)) {
    lw_fail(error, LW_ERROR_EXISTS,
            _("It has the high scores of an earlier adventure of that name; choose another name, "
              "or take this file away"));
    return lw_blame_path(new_path, error);
  }

  move_whole(plan, old_path, new_path);
  return TRUE;
}

/* Notes the level files of @folder in @stems, by the path of their NAME.proof. A name that no
 * format claims may still be a level's. */
static void read_stems(GHashTable *stems, const char *folder) {
  if (!g_hash_table_insert(stems, g_strconcat(folder, "/", NULL), g_ptr_array_new()))
    return;

  g_autoptr(GDir) listing = g_dir_open(folder, 0, NULL);
  for (const char *name; listing && (name = g_dir_read_name(listing));) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *key = lw_proof_path(path);
    const LwFormat *format = lw_format_for_name(name);
    if (g_str_has_suffix(name, ".proof") || g_str_has_suffix(name, ".design") ||
        (format && format->lists) || g_file_test(path, G_FILE_TEST_IS_DIR))
      continue;

    if (!g_hash_table_contains(stems, key))
      g_hash_table_insert(stems, g_strdup(key), g_ptr_array_new_with_free_func(g_free));
    g_ptr_array_add(g_hash_table_lookup(stems, key), g_steal_pointer(&path));
  }
}

static gboolean is_level_file(const char *path) {
  g_autoptr(LwSource) source = lw_format_for_name(path) ? NULL : lw_catalogue_load(path, NULL);
  return source || lw_format_for_name(path);
}

static guint count_stem(GHashTable *counts, const char *path, guint more) {
  char *key = lw_proof_path(path);
  guint count = GPOINTER_TO_UINT(g_hash_table_lookup(counts, key)) + more;
  g_hash_table_insert(counts, key, GUINT_TO_POINTER(count));
  return count;
}

static void add_to_plan(const LwPlanner *planner) {
  g_autoptr(GList) paths =
      g_list_sort(g_hash_table_get_keys(planner->companions), (GCompareFunc)strcmp);
  for (const GList *path = paths; path; path = path->next) {
    GBytes *bytes = g_hash_table_lookup(planner->companions, path->data);
    if (bytes)
      lw_outputs_add(planner->plan->outputs, path->data, g_bytes_ref(bytes), LW_OUTPUT_IN_PLACE);
    else if (is_there(path->data))
      g_ptr_array_add(planner->plan->removed, g_strdup(path->data));
  }
}

gboolean lw_move_companions(LwPlanner *planner, GError **error) {
  LwMovePlan *plan = planner->plan;
  guint count = plan->from->len;
  g_autoptr(GHashTable) counts = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GHashTable) stems =
      g_hash_table_new_full(g_str_hash, g_str_equal, g_free, (GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < count; i++) {
    g_autofree char *folder = g_path_get_dirname(plan->from->pdata[i]);
    read_stems(stems, folder);
    count_stem(counts, plan->from->pdata[i], 1);
    count_stem(counts, plan->to->pdata[i], 1);
  }

  for (guint i = 0; i < count; i++) {
    const char *from = plan->from->pdata[i];
    const char *to = plan->to->pdata[i];
    if (!lw_move_sheet_companions(planner, from, to, error))
      return FALSE;

    const LwFormat *format = lw_format_for_name(from);
    if (format && format->lists) {
      if (!move_scores(plan, lw_kind_for_format(format)->game->campaign, from, to, error))
        return FALSE;
      continue;
    }

    g_autofree char *key = lw_proof_path(from);
    Mover mover = {planner, from, to, g_hash_table_lookup(stems, key)};
    gboolean has_own_stems = count_stem(counts, from, 0) == 1 && count_stem(counts, to, 0) == 1;
    if (mover.namesakes && !g_file_test(from, G_FILE_TEST_IS_DIR) && is_level_file(from) &&
        !move_level_companions(&mover, has_own_stems, error))
      return FALSE;
  }

  add_to_plan(planner);
  return TRUE;
}
