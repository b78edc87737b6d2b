/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/project/folder-tasks.h"

#include <glib/gstdio.h>

#include "engine/catalogue/catalogue.h"
#include "engine/project/design-file.h"
#include "engine/render/artwork-assignments.h"
#include "engine/render/bitmap.h"
#include "formats/text/paths.h"

#define LONGEST_READING (30 * G_TIME_SPAN_MILLISECOND)
#define VERSION_FACTOR 1000003

static guint64 mix(guint64 version, guint64 part) {
  return version * VERSION_FACTOR + part;
}

/* Frees @path. */
static guint64 take_file_version(char *path) {
  GStatBuf status;
  gboolean exists = g_stat(path, &status) == 0;
  g_free(path);
  return exists ? mix(mix(status.st_ctim.tv_sec, status.st_ctim.tv_nsec), status.st_size) : 0;
}

static void add_own_versions(LwFolderEntry *entry, const char *real_folder, LwSnapshot *snapshot) {
  g_autofree char *real_path = g_build_filename(real_folder, entry->name, NULL);
  const LwSource *unsaved = g_hash_table_lookup(snapshot->unsaved, real_path);

  entry->version = mix(entry->version, unsaved ? g_string_hash(unsaved->text) : 0);
  entry->version = mix(entry->version, entry->adventure ? g_str_hash(entry->adventure) : 0);
  entry->version = mix(entry->version, take_file_version(lw_proof_path(entry->path)));
  entry->version = mix(entry->version, take_file_version(lw_design_path(entry->path)));
}

static gboolean is_linked(const LwFolderEntry *entry) {
  return entry->format && lw_kind_for_format(entry->format)->game->kinds[0]->link;
}

static guint64 find_artwork_version(const LwFolder *folder) {
  guint64 version = 0;
  for (guint i = 0; i < folder->others->len; i++) {
    const char *path = folder->others->pdata[i];
    if (lw_is_bitmap_name(path) || g_str_has_suffix(path, LW_ASSIGNMENTS_FILE))
      version += mix(g_str_hash(path), take_file_version(g_strdup(path)));
  }
  return version;
}

/* Any level may name any set, an adventure any level, and a linked file any other such. */
static void add_neighbours_versions(const LwFolder *folder) {
  GPtrArray *entries = folder->entries;
  guint64 sets = find_artwork_version(folder);
  guint64 listed = 0;
  guint64 linked = 0;
  for (guint i = 0; i < entries->len; i++) {
    const LwFolderEntry *entry = entries->pdata[i];
    listed += entry->adventure ? entry->version : 0;
    linked += is_linked(entry) ? entry->version : 0;
  }

  for (guint i = 0; i < entries->len; i++) {
    LwFolderEntry *entry = entries->pdata[i];
    entry->version = mix(entry->version, sets);
    if (entry->format && entry->format->lists)
      entry->version = mix(entry->version, listed);
    if (is_linked(entry))
      entry->version = mix(entry->version, linked);
  }
}

void lw_listing_task_work(gpointer data, GCancellable *cancellable) {
  LwListingTask *task = data;
  task->folder = lw_folder_list(task->path, &task->error);
  if (!task->folder)
    return;

  g_autofree char *real_folder = lw_path_resolve(task->path);
  for (guint i = 0; i < task->folder->entries->len; i++)
    add_own_versions(task->folder->entries->pdata[i], real_folder, task->snapshot);
  add_neighbours_versions(task->folder);
}

void lw_listing_task_free(gpointer data) {
  LwListingTask *task = data;
  g_free(task->path);
  lw_snapshot_free(task->snapshot);
  g_clear_pointer(&task->folder, lw_folder_free);
  g_clear_error(&task->error);
  g_free(task);
}

LwItemTicket *lw_item_ticket_new(LwFolderItem *item) {
  LwItemTicket *ticket = g_new(LwItemTicket, 1);
  *ticket = (LwItemTicket){.item = lw_folder_item_ref(item),
                           .version = item->version,
                           .path = g_strdup(item->path),
                           .adventure = g_strdup(item->adventure),
                           .is_set = !item->format};
  return ticket;
}

void lw_item_ticket_free(gpointer data) {
  LwItemTicket *ticket = data;
  lw_folder_item_unref(ticket->item);
  g_free(ticket->path);
  g_free(ticket->adventure);
  g_clear_pointer(&ticket->facts, lw_folder_facts_free);
  g_free(ticket);
}

static LwLevelHome home_of(const LwItemTicket *ticket) {
  return (LwLevelHome){ticket->path, ticket->adventure};
}

void lw_reading_task_work(gpointer data, GCancellable *cancellable) {
  LwReadingTask *task = data;
  gint64 end = g_get_monotonic_time() + LONGEST_READING;
  for (guint i = 0; i < task->tickets->len; i++) {
    LwItemTicket *ticket = task->tickets->pdata[i];
    ticket->facts = ticket->is_set ? lw_folder_facts_read_set(ticket->path)
                                   : lw_folder_facts_read_file(home_of(ticket), task->snapshot);
    if (g_get_monotonic_time() > end)
      return;
  }
}

void lw_reading_task_free(gpointer data) {
  LwReadingTask *task = data;
  g_ptr_array_unref(task->tickets);
  lw_snapshot_free(task->snapshot);
  g_free(task);
}

void lw_searching_task_work(gpointer data, GCancellable *cancellable) {
  LwSearchingTask *task = data;
  if (!task->file)
    task->file = lw_folder_open_file(home_of(task->ticket), task->snapshot, NULL);
  if (!task->file || g_string_hash(task->file->source->text) != task->text_hash ||
      task->index >= lw_level_file_count(task->file)) {
    lw_level_report_clear(&task->report);
    return;
  }

  LwFiledLevel filed = lw_level_file_get(task->file, task->index);
  LwReportTask *step = lw_report_task_new(&task->report, filed, task->step);
  lw_report_task_work(step, cancellable);
  lw_level_report_set(&task->report, &step->report);
  lw_report_task_free(step);
}

void lw_searching_task_free(gpointer data) {
  LwSearchingTask *task = data;
  lw_item_ticket_free(task->ticket);
  lw_snapshot_free(task->snapshot);
  g_clear_pointer(&task->file, lw_level_file_free);
  lw_verdict_cache_unref(task->step.options.cache);
  lw_level_report_clear(&task->report);
  g_free(task);
}
