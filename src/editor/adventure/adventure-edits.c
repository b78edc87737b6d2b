/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/adventure/adventure-edits.h"

#include <glib/gi18n.h>

#include "editor/adventure/made-files.h"
#include "editor/adventure/new-adventure.h"
#include "editor/project/batches.h"
#include "engine/analysis/proof.h"
#include "engine/catalogue/catalogue.h"
#include "engine/project/design-file.h"
#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"

static const LwSource *listing_of(LwAdventureModel *self) {
  return lw_document_get_source(self->document);
}

static char *spell(LwAdventureModel *self, const char *path, GError **error) {
  return lw_listing_spell_path(listing_of(self), self->adventure->folder, path, error);
}

static gboolean list_file(LwAdventureModel *self, const char *name, guint index, const char *path,
                          GError **error) {
  g_autofree char *written = spell(self, path, error);
  if (!written)
    return FALSE;
  g_autoptr(LwCommand) command = lw_command_new(name);
  lw_command_list(command, index, written);
  return lw_document_run(self->document, 0, command, NULL, error);
}

static gboolean check_listable(LwAdventureModel *self, const char *path, GError **error) {
  const LwFormat *format = listing_of(self)->format->lists;
  g_autoptr(LwSource) source = lw_catalogue_load(path, error);
  if (source && source->format != format)
    return lw_fail(error, LW_ERROR_INVALID, _("An adventure lists only %s files"),
                   format->extension);
  return source != NULL;
}

gboolean lw_adventure_model_add(LwAdventureModel *self, guint index, const char *path,
                                GError **error) {
  return check_listable(self, path, error) && list_file(self, _("Add a Level"), index, path, error);
}

gboolean lw_adventure_model_relist(LwAdventureModel *self, guint index, const char *path,
                                   GError **error) {
  g_autofree char *written = check_listable(self, path, error) ? spell(self, path, error) : NULL;
  if (!written)
    return FALSE;
  g_autoptr(LwCommand) command = lw_command_new(_("Locate a Level"));
  lw_command_relist(command, index, written);
  return lw_document_run(self->document, 0, command, NULL, error);
}

/* Counts on from the number that @stem ends in, keeping its zeros, or else from "-2". */
static char *unused_path(const char *folder, const char *stem, const char *extension,
                         GHashTable *reserved) {
  int length = (int)strlen(stem);
  int digits = 0;
  while (digits < MIN(length, 6) && g_ascii_isdigit(stem[length - digits - 1]))
    digits++;
  g_autoptr(LwFolderCache) folders = lw_folder_cache_new();
  g_autofree char *name = g_strconcat(stem, extension, NULL);
  for (gint64 number = digits ? g_ascii_strtoll(stem + length - digits, NULL, 10) : 1;;) {
    g_autofree char *path = g_build_filename(folder, name, NULL);
    g_autofree char *taken = lw_path_find_any_case(folders, folder, name);
    if (!taken && !g_file_test(path, G_FILE_TEST_IS_SYMLINK) &&
        !(reserved && g_hash_table_contains(reserved, path)))
      return g_steal_pointer(&path);
    g_free(name);
    name = g_strdup_printf("%.*s%s%0*d%s", length - digits, stem, digits ? "" : "-", digits,
                           (int)++number, extension);
  }
}

static gboolean make_file(LwAdventureModel *self, const char *name, guint index, const char *folder,
                          const char *stem, const LwSource *level, GError **error) {
  if (!lw_document_get_path(self->document))
    return lw_fail(error, LW_ERROR_INVALID, _("Save the adventure first: its levels go beside it"));
  g_autofree char *tidy = g_canonicalize_filename(folder, NULL);
  g_autofree char *path = unused_path(tidy, stem, level->format->extension, self->made);
  g_autoptr(GBytes) view = lw_source_encode(level, error);
  if (!view || !lw_made_files_write(path, view, error))
    return FALSE;
  g_hash_table_insert(self->made, g_strdup(path),
                      g_bytes_new(g_bytes_get_data(view, NULL), g_bytes_get_size(view)));
  gboolean listed = list_file(self, name, index, path, error);
  if (!listed)
    lw_made_files_follow(self->made, self->adventure, self->project, self->document);
  return listed;
}

static char *own_folder(const char *adventure_path) {
  g_autofree char *parent = g_path_get_dirname(adventure_path);
  g_autofree char *stem = lw_path_stem(adventure_path);
  char *folder = g_build_filename(parent, stem, NULL);
  /* A listing without an extension has taken that name itself. */
  if (!g_str_equal(folder, adventure_path))
    return folder;
  g_free(folder);
  return g_steal_pointer(&parent);
}

/* Beside the level before @index, unless that is kept elsewhere. */
static char *folder_for(LwAdventureModel *self, guint index) {
  const LwEntry *neighbour = lw_adventure_model_count(self)
                                 ? lw_adventure_entry(self->adventure, MAX(index, 1) - 1)
                                 : NULL;
  if (neighbour && neighbour->source && !neighbour->outside)
    return g_path_get_dirname(neighbour->path);
  g_autofree char *name = g_path_get_basename(self->adventure->path);
  g_autofree char *place = g_build_filename(self->adventure->folder, name, NULL);
  return own_folder(place);
}

gboolean lw_adventure_model_create(LwAdventureModel *self, guint index, GError **error) {
  g_autoptr(LwSource) level = lw_source_create(listing_of(self)->format->lists);
  g_autofree char *folder = folder_for(self, index);
  g_autofree char *stem = g_strdup_printf("level%02u", lw_adventure_model_count(self) + 1);
  return make_file(self, _("Create a Level"), index, folder, stem, level, error);
}

gboolean lw_adventure_model_duplicate(LwAdventureModel *self, guint index, GError **error) {
  const LwEntry *entry = lw_adventure_entry(self->adventure, index - 1);
  if (entry->error) {
    g_propagate_error(error, g_error_copy(entry->error));
    return FALSE;
  }
  g_autofree char *folder = folder_for(self, index);
  g_autofree char *stem = lw_path_stem(entry->path);
  return make_file(self, _("Duplicate a Level"), index, folder, stem, entry->source, error);
}

static gboolean copy_artwork(LwAdventureModel *self, const LwEntry *entry, const char *path,
                             LwOutputs *outputs, GError **error) {
  const LwAdventure *adventure = self->adventure;
  const char *name = lw_artwork_name(lw_entry_level(entry));
  g_autoptr(LwArtworkSet) old =
      lw_artwork_set_find(adventure->kind, name, (LwLevelHome){entry->path, adventure->path});
  g_autoptr(LwArtworkSet) new =
      lw_artwork_set_find(adventure->kind, name, (LwLevelHome){path, adventure->path});
  if (!old || !old->folder || (new &&new->folder))
    return TRUE;

  g_autoptr(GPtrArray) files = lw_artwork_set_read_files(old, error);
  for (guint i = 0; files && i < files->len; i++) {
    const LwSetFile *file = files->pdata[i];
    g_autofree char *copy = g_build_filename(adventure->folder, name, file->name, NULL);
    lw_outputs_add(outputs, copy, g_bytes_ref(file->bytes), LW_OUTPUT_UNNAMED);
  }
  return files != NULL;
}

static gboolean copy_level(const LwEntry *entry, const char *path, LwOutputs *outputs,
                           GError **error) {
  g_autoptr(GBytes) view = lw_source_encode(entry->source, error);
  if (!view)
    return FALSE;
  lw_outputs_add(outputs, path, g_bytes_new(g_bytes_get_data(view, NULL), g_bytes_get_size(view)),
                 LW_OUTPUT_UNNAMED);

  g_autofree char *proof_path = lw_proof_path(entry->path);
  g_autofree char *proof_copy = lw_proof_path(path);
  GString *proofs = g_file_test(proof_copy, G_FILE_TEST_EXISTS)
                        ? NULL
                        : lw_file_read(proof_path, LW_PROOF_MAX_BYTES, NULL);
  if (proofs)
    lw_outputs_add(outputs, proof_copy, g_string_free_to_bytes(proofs), LW_OUTPUT_UNNAMED);
  return lw_designs_add_output(outputs, entry->source, path, error);
}

gboolean lw_adventure_model_copy_in(LwAdventureModel *self, guint index, GError **error) {
  if (!lw_document_get_path(self->document))
    return lw_fail(error, LW_ERROR_INVALID, _("Save the adventure first: its levels go beside it"));
  const LwEntry *entry = lw_adventure_entry(self->adventure, index);
  g_autofree char *folder = folder_for(self, index);
  g_autofree char *stem = lw_path_stem(entry->path);
  g_autofree char *path = unused_path(folder, stem, entry->source->format->extension, self->made);
  g_autofree char *written = spell(self, path, error);
  if (!written)
    return FALSE;

  g_autoptr(LwSource) listing = lw_source_copy(listing_of(self));
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  lw_command_relist(command, index, written);
  g_autoptr(LwBatch) batch = lw_batch_new(_("Copy a Level In"));
  LwOutputs *outputs = lw_batch_get_outputs(batch);
  if (!lw_change_level(listing, command, error) || !copy_level(entry, path, outputs, error) ||
      !copy_artwork(self, entry, path, outputs, error))
    return FALSE;

  lw_batch_edit_document(batch, self->document, listing_of(self)->text->str, listing->text->str);
  return lw_batches_apply(lw_batches_of(self->project), g_steal_pointer(&batch), self->document,
                          error);
}

gboolean lw_adventure_model_remove(LwAdventureModel *self, const GArray *places, GError **error) {
  g_autoptr(LwCommand) command = lw_command_new(
      ngettext("Take a Level off the List", "Take Levels off the List", places->len));
  for (guint i = places->len; i-- > 0;)
    lw_command_unlist(command, lw_places_get(places, i));
  return lw_document_run(self->document, 0, command, NULL, error);
}

/* Each move is worked out from the text that the one before has left, so they are made on a copy.
 */
gboolean lw_adventure_model_move(LwAdventureModel *self, const GArray *places, guint start,
                                 GError **error) {
  g_autoptr(LwCommand) whole = lw_command_new(ngettext("Move a Level", "Move Levels", places->len));
  g_autoptr(LwSource) copy = lw_source_copy(listing_of(self));
  g_autoptr(GArray) moves = lw_places_plan_moves(places, start);
  for (guint i = 0; i < moves->len && !copy->fault; i++) {
    LwPlaceMove move = g_array_index(moves, LwPlaceMove, i);
    g_autoptr(LwCommand) step = lw_command_new("");
    lw_command_move_listed(step, copy, move.from, move.to);
    lw_command_move_listed(whole, copy, move.from, move.to);
    if (!lw_change_level(copy, step, error))
      return FALSE;
  }
  return lw_document_run(self->document, 0, whole, NULL, error);
}

typedef struct {
  const GPtrArray *reports;
  LwMeasure measure;
  int direction; /* It is 1 for a rising order, or -1. */
} Order;

/* A run that is never in a hurry has no timing, and more time to spare than any other. */
static double value_of(const LwReport *report, LwMeasure measure) {
  return report->known.measures.has[measure] ? report->known.measures.values[measure] : G_MAXDOUBLE;
}

static int compare_places(gconstpointer first, gconstpointer second, gpointer data) {
  const Order *order = data;
  const LwReport *a = order->reports->pdata[*(const guint *)first];
  const LwReport *b = order->reports->pdata[*(const guint *)second];
  gboolean has_a = a && a->known.is_measured;
  gboolean has_b = b && b->known.is_measured;
  if (!has_a || !has_b)
    return has_b - has_a;

  double value_a = value_of(a, order->measure);
  double value_b = value_of(b, order->measure);
  return order->direction * ((value_a > value_b) - (value_a < value_b));
}

/* The command has no edits if the levels are in @order already. */
static LwCommand *compile_order(const LwSource *listing, Order order) {
  g_autoptr(GArray) places = g_array_new(FALSE, FALSE, sizeof(guint));
  for (guint i = 0; i < order.reports->len; i++)
    g_array_append_val(places, i);
  g_array_sort_with_data(places, compare_places, &order);

  LwCommand *command = lw_command_new(_("Sort the Levels"));
  for (guint i = 0; i < places->len && !listing->fault; i++) {
    guint from = g_array_index(places, guint, i);
    if (from != i)
      lw_command_relist(command, i, lw_listing_at(listing, from)->string);
  }
  return command;
}

gboolean lw_adventure_model_sort(LwAdventureModel *self, LwMeasure measure, GError **error) {
  g_autoptr(LwCommand) rising = compile_order(listing_of(self), (Order){self->reports, measure, 1});
  g_autoptr(LwCommand) falling =
      compile_order(listing_of(self), (Order){self->reports, measure, -1});
  return lw_document_run(self->document, 0, rising->edits->len > 0 ? rising : falling, NULL, error);
}
