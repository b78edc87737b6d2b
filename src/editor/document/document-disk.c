/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A document and its file: opening, saving, and what happens when another program changes it. */
#include <glib/gi18n.h>

#include "editor/document/document-private.h"
#include "engine/catalogue/catalogue.h"
#include "engine/catalogue/plain-text.h"
#include "engine/project/design-file.h"
#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"

static char *sum_of(gconstpointer bytes, gsize length) {
  return g_compute_checksum_for_data(G_CHECKSUM_MD5, bytes, length);
}

/* @format is the one that the document has so far, or NULL. */
static LwSource *read_source(const GString *bytes, const char *path, const LwFormat *format,
                             GError **error) {
  if (format ? format == &lw_plain_text_format : lw_is_readme(path))
    return lw_source_new(&lw_plain_text_format, bytes->str, (gssize)bytes->len, error);
  return lw_catalogue_read(bytes->str, (gssize)bytes->len, path, error);
}

static void set_disk(LwDocument *self, LwDiskState state, const char *sum) {
  G_GNUC_UNUSED g_autofree char *old = self->disk_sum;
  self->disk_sum = g_strdup(sum);
  self->disk_state = state;
  lw_document_announce_file(self);
}

static gsize count_written_cells(const LwLevel *level) {
  gsize count = 0;
  for (guint y = 0; level->n_grids > 0 && y < level->grids[0].rows->len; y++)
    count += lw_grid_row(&level->grids[0], (int)y)->length;
  return count;
}

/* Half of a file that is made of lines still parses. What gives it away is that cells are missing,
 * and that it breaks off in a line or is just the start of what was there. */
static gboolean seems_cut_short(const LwSource *theirs, const LwSource *ours) {
  /* Writing a file in place starts by emptying it. */
  if (theirs->text->len == 0)
    return ours->text->len > 0;
  gboolean ends_line = strchr("\r\n", theirs->text->str[theirs->text->len - 1]) != NULL;
  return !lw_source_level(theirs, 0)->syntax &&
         count_written_cells(lw_source_level(theirs, 0)) <
             count_written_cells(lw_source_level(ours, 0)) &&
         (!ends_line || g_str_has_prefix(ours->text->str, theirs->text->str));
}

static gboolean are_as_on_disk(LwDocument *self, const LwDesigns *designs) {
  g_autofree char *sum = lw_designs_sum(designs);
  return g_str_equal(sum, self->design_sum);
}

static void note_designs_on_disk(LwDocument *self, const LwDesigns *designs) {
  g_free(self->design_sum);
  self->design_sum = lw_designs_sum(designs);
}

/* Returns what NAME.design has for the document's levels, or NULL if it cannot be read. */
static LwDesigns *read_designs(LwDocument *self) {
  if (!self->path || self->source->format->lists) {
    lw_document_set_design_fault(self, NULL);
    return lw_designs_new();
  }

  g_autoptr(LwDesigns) designs = lw_designs_read(self->path);
  lw_document_set_design_fault(self, designs->fault);
  return designs->fault ? NULL : g_steal_pointer(&designs);
}

/* Writes @outputs, and with them the designs that the file at @path needs. */
static gboolean write_with_designs(LwDocument *self, LwOutputs *outputs, const char *path,
                                   GError **error) {
  const LwDesigns *designs = lw_source_get_designs(self->source);
  gboolean is_up_to_date = g_strcmp0(path, self->path) == 0 && self->disk_state != LW_DISK_GONE &&
                           are_as_on_disk(self, designs);
  if ((!is_up_to_date && !lw_designs_add_output(outputs, self->source, path, error)) ||
      !lw_outputs_write(outputs, LW_CONSENT_ALL, error))
    return FALSE;

  lw_design_file_tidy(path);
  note_designs_on_disk(self, designs);
  return TRUE;
}

/* Without @designs, the document's own follow the levels that the other program has moved, and
 * NAME.design is brought into line with the file at once. */
static gboolean load(LwDocument *self, const GString *bytes, const LwDesigns *designs,
                     gboolean unasked, GError **error) {
  g_autoptr(LwSource) theirs = read_source(bytes, self->path, self->source->format, error);
  if (!theirs || (unasked && seems_cut_short(theirs, self->source)))
    return FALSE;
  if (theirs->format != self->source->format)
    return lw_fail(error, LW_ERROR_UNREADABLE, _("It is now a level of another game"));
  lw_document_replace(self, &(LwReplacement){_("Reload from Disk"), theirs->text->str, designs,
                                             .left_over = LW_LEFT_OVER_STAYS});
  self->source->encoding = theirs->encoding;

  if (designs)
    note_designs_on_disk(self, designs);
  g_autoptr(LwOutputs) outputs = lw_outputs_new();
  gboolean is_saved = designs || write_with_designs(self, outputs, self->path, NULL);
  self->history.saved_at = is_saved ? (gssize)self->history.done : -1;
  g_autofree char *sum = sum_of(bytes->str, bytes->len);
  set_disk(self, LW_DISK_SAME, sum);
  return TRUE;
}

/* Only the designs have changed on disk, and only the text here, so both changes can be kept. */
static gboolean load_designs_alone(LwDocument *self, const GString *bytes,
                                   const LwDesigns *designs) {
  g_autoptr(LwSource) saved = read_source(bytes, self->path, self->source->format, NULL);
  if (!saved || !are_as_on_disk(self, lw_source_get_designs(self->source)))
    return FALSE;

  /* Where a level has another size here, nobody can say which cells the new marks are for. */
  for (guint i = 0; i < MIN(saved->levels->len, self->source->levels->len); i++) {
    const LwLevel *theirs = lw_source_level(saved, i);
    const LwLevel *ours = lw_source_level(self->source, i);
    if (theirs->width != ours->width || theirs->height != ours->height)
      return FALSE;
  }

  g_autoptr(LwDesigns) assigned = lw_designs_assign(designs, saved);
  const GPtrArray *levels = lw_designs_are_empty(designs) ? NULL : saved->levels;
  lw_document_replace(self,
                      &(LwReplacement){_("Reload from Disk"), NULL, assigned, .levels = levels});
  note_designs_on_disk(self, designs);
  self->history.saved_at = -1;
  return TRUE;
}

/* Takes in what has changed on disk if that loses nothing, and returns the state that leaves. */
static LwDiskState catch_up(LwDocument *self, const GString *bytes) {
  g_autofree char *sum = sum_of(bytes->str, bytes->len);
  g_autoptr(LwDesigns) designs = read_designs(self);
  gboolean has_new_text = g_strcmp0(sum, self->disk_sum) != 0;
  gboolean has_new_designs = designs && !are_as_on_disk(self, designs);
  if (!has_new_text && !has_new_designs)
    return LW_DISK_SAME;

  if (!lw_history_is_saved(&self->history))
    return !has_new_text && load_designs_alone(self, bytes, designs) ? LW_DISK_SAME
                                                                     : LW_DISK_CHANGED;
  return load(self, bytes, has_new_designs ? designs : NULL, TRUE, NULL) ? LW_DISK_SAME
                                                                         : LW_DISK_UNREADABLE;
}

void lw_document_look_at_disk(LwDocument *self) {
  if (!self->path)
    return;
  g_autoptr(GString) bytes = lw_file_read(self->path, LW_MAX_FILE_BYTES, NULL);
  LwDiskState state = LW_DISK_SAME;
  if (bytes)
    state = catch_up(self, bytes);
  else if (!g_file_test(self->path, G_FILE_TEST_EXISTS))
    state = LW_DISK_GONE;
  if (state != self->disk_state)
    set_disk(self, state, self->disk_sum);
}

gboolean lw_document_use_disk(LwDocument *self, GError **error) {
  g_autoptr(GString) bytes = lw_file_read(self->path, LW_MAX_FILE_BYTES, error);
  g_autoptr(LwDesigns) designs = bytes ? read_designs(self) : NULL;
  return bytes && load(self, bytes, designs, FALSE, error);
}

void lw_document_keep_own(LwDocument *self) {
  g_autoptr(GString) bytes = lw_file_read(self->path, LW_MAX_FILE_BYTES, NULL);
  g_autofree char *sum = bytes ? sum_of(bytes->str, bytes->len) : NULL;
  g_autoptr(LwDesigns) designs = read_designs(self);
  if (designs)
    note_designs_on_disk(self, designs);
  self->history.saved_at = -1;
  set_disk(self, LW_DISK_SAME, sum);
}

static void set_path(LwDocument *self, const char *path) {
  char *absolute = g_canonicalize_filename(path, NULL);
  g_free(self->path);
  g_free(self->name);
  self->path = absolute;
  self->name = g_filename_display_basename(absolute);
}

void lw_document_set_path(LwDocument *self, const char *path) {
  set_path(self, path);
  lw_document_announce_file(self);
}

LwDocument *lw_document_open(const char *path, GError **error) {
  g_autoptr(GString) bytes = lw_file_read(path, LW_MAX_FILE_BYTES, error);
  LwSource *source = bytes ? read_source(bytes, path, NULL, error) : NULL;
  if (!source)
    return NULL;
  g_autoptr(LwDesigns) designs = lw_designs_load(source, path);
  lw_source_set_designs(source, designs);

  LwDocument *self = lw_document_new(source, NULL);
  self->disk_sum = sum_of(bytes->str, bytes->len);
  set_path(self, path);
  return self;
}

const char *lw_document_get_adventure(LwDocument *self) {
  return self->adventure;
}

void lw_document_set_adventure(LwDocument *self, const char *path) {
  G_GNUC_UNUSED g_autofree char *old = self->adventure;
  self->adventure = g_strdup(path);
  lw_document_announce_file(self);
}

void lw_document_leave_file(LwDocument *self) {
  g_clear_pointer(&self->path, g_free);
  lw_document_set_design_fault(self, NULL);
  self->history.saved_at = -1;
  set_disk(self, LW_DISK_SAME, NULL);
}

void lw_document_resume(LwDocument *self, const char *path, const char *disk_sum) {
  if (!path) {
    lw_document_leave_file(self);
    return;
  }
  if (g_strcmp0(disk_sum, self->disk_sum) != 0)
    self->history.saved_at = -1;
  set_path(self, path);
  set_disk(self, LW_DISK_SAME, disk_sum);
  lw_document_look_at_disk(self);
}

gboolean lw_document_is_at(LwDocument *self, const char *path) {
  return self->path && lw_paths_meet(self->path, path);
}

gboolean lw_document_save(LwDocument *self, const char *path, GError **error) {
  g_return_val_if_fail(path || self->path, FALSE);
  /* Not every file system reports changes, so it is asked. */
  if (!path || lw_document_is_at(self, path)) {
    lw_document_look_at_disk(self);
    if (self->disk_state == LW_DISK_CHANGED || self->disk_state == LW_DISK_UNREADABLE)
      return lw_fail(error, LW_ERROR_CONFLICT,
                     _("The file has changed on disk; choose which version to keep first"));
    /* The editor could not open it again. Under another name, it replaces nothing that works. */
    const GError *fault = self->source->fault;
    if (fault)
      return lw_fail_at(
          error, LW_ERROR_SYNTAX, lw_error_place(fault).line, lw_error_place(fault).column,
          _("The text has an error, so the file is left as it is. %s"), fault->message);
  }
  g_autoptr(GBytes) bytes = lw_source_encode(self->source, error);
  if (!bytes)
    return FALSE;
  g_autoptr(LwOutputs) outputs = lw_outputs_new();
  lw_outputs_add(outputs, path ? path : self->path, g_bytes_ref(bytes), LW_OUTPUT_IN_PLACE);
  if (!write_with_designs(self, outputs, path ? path : self->path, error))
    return FALSE;

  if (path)
    set_path(self, path);
  lw_document_end_gesture(self);
  self->history.saved_at = self->history.done;
  g_autofree char *sum = sum_of(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  set_disk(self, LW_DISK_SAME, sum);

  /* Under a new name, it is another NAME.design that may or may not be readable. */
  G_GNUC_UNUSED g_autoptr(LwDesigns) designs = path ? read_designs(self) : NULL;
  return TRUE;
}
