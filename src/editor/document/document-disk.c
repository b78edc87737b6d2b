/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A document and its file: opening, saving, and what happens when another program changes it. */
#include <glib/gi18n.h>

#include "editor/document/document-private.h"
#include "engine/catalogue/catalogue.h"
#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"

static char *sum_of(gconstpointer bytes, gsize length) {
  return g_compute_checksum_for_data(G_CHECKSUM_MD5, bytes, length);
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

static gboolean load(LwDocument *self, const GString *bytes, gboolean unasked, GError **error) {
  g_autoptr(LwSource) theirs = lw_catalogue_read(bytes->str, (gssize)bytes->len, self->path, error);
  if (!theirs || (unasked && seems_cut_short(theirs, self->source)))
    return FALSE;
  if (theirs->format != self->source->format)
    return lw_fail(error, LW_ERROR_UNREADABLE, _("It is now a level of another game"));
  lw_document_replace_text(self, _("Reload from Disk"), theirs->text->str);
  self->source->encoding = theirs->encoding;
  self->history.saved_at = self->history.done;
  g_autofree char *sum = sum_of(bytes->str, bytes->len);
  set_disk(self, LW_DISK_SAME, sum);
  return TRUE;
}

void lw_document_look_at_disk(LwDocument *self) {
  if (!self->path)
    return;
  g_autoptr(GString) bytes = lw_file_read(self->path, LW_MAX_FILE_BYTES, NULL);
  g_autofree char *sum = bytes ? sum_of(bytes->str, bytes->len) : NULL;
  LwDiskState state = LW_DISK_SAME;
  if (!bytes && !g_file_test(self->path, G_FILE_TEST_EXISTS))
    state = LW_DISK_GONE;
  else if (bytes && g_strcmp0(sum, self->disk_sum) != 0 && !lw_history_is_saved(&self->history))
    state = LW_DISK_CHANGED;
  else if (bytes && g_strcmp0(sum, self->disk_sum) != 0 && !load(self, bytes, TRUE, NULL))
    state = LW_DISK_UNREADABLE;
  if (state != self->disk_state)
    set_disk(self, state, self->disk_sum);
}

gboolean lw_document_use_disk(LwDocument *self, GError **error) {
  g_autoptr(GString) bytes = lw_file_read(self->path, LW_MAX_FILE_BYTES, error);
  return bytes && load(self, bytes, FALSE, error);
}

void lw_document_keep_own(LwDocument *self) {
  g_autoptr(GString) bytes = lw_file_read(self->path, LW_MAX_FILE_BYTES, NULL);
  g_autofree char *sum = bytes ? sum_of(bytes->str, bytes->len) : NULL;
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
  LwSource *source = bytes ? lw_catalogue_read(bytes->str, (gssize)bytes->len, path, error) : NULL;
  if (!source)
    return NULL;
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
          _("The text does not parse, so the file is left as it is. %s"), fault->message);
  }
  g_autoptr(GBytes) bytes = lw_source_encode(self->source, error);
  if (!bytes || !lw_file_write(path ? path : self->path, bytes, error))
    return FALSE;
  if (path)
    set_path(self, path);
  lw_document_end_gesture(self);
  self->history.saved_at = self->history.done;
  g_autofree char *sum = sum_of(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  set_disk(self, LW_DISK_SAME, sum);
  return TRUE;
}
