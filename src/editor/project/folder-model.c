/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Three jobs run side by side, so that a long search never holds up a picture. Each goes through
 * the items in order and remembers its place, which keeps the cost of choosing the next task
 * independent of the size of the folder. */
#include "editor/project/folder-model.h"

#include "editor/project/folder-tasks.h"
#include "formats/text/paths.h"

#define MOST_READ_AT_ONCE 64
/* In a larger folder, only the items on the screen keep the level for their picture. */
#define MOST_LEVELS_KEPT 500

G_DEFINE_FINAL_TYPE(LwFolderModel, lw_folder_model, G_TYPE_OBJECT)

enum { LISTED, REPORTED, N_SIGNALS };
static guint signals[N_SIGNALS];

static void trim_picture(LwFolderModel *self, LwFolderItem *item) {
  if (item->facts && self->items->len > MOST_LEVELS_KEPT &&
      !g_ptr_array_find(self->on_screen, item, NULL))
    g_clear_pointer(&item->facts->pictured, lw_level_unref);
}

static gboolean lacks_picture(const LwFolderItem *item) {
  return item->facts->pictured_path && !item->facts->pictured;
}

static void read_next(LwFolderModel *self) {
  if (lw_job_is_pending(self->reader))
    return;

  g_autoptr(GPtrArray) tickets = g_ptr_array_new_with_free_func(lw_item_ticket_free);
  for (guint i = 0; i < self->on_screen->len; i++) {
    LwFolderItem *item = self->on_screen->pdata[i];
    if (!item->is_current || lacks_picture(item))
      g_ptr_array_add(tickets, lw_item_ticket_new(item));
  }

  guint room = tickets->len > 0 ? 0 : MOST_READ_AT_ONCE;
  for (guint i = self->next_to_read; i < self->items->len && tickets->len < room; i++) {
    LwFolderItem *item = self->items->pdata[i];
    if (!item->is_current)
      g_ptr_array_add(tickets, lw_item_ticket_new(item));
    else if (tickets->len == 0)
      self->next_to_read = i + 1;
  }
  if (tickets->len == 0)
    return;

  LwReadingTask task = {g_steal_pointer(&tickets), lw_project_snapshot(self->project)};
  lw_job_start(self->reader, g_memdup2(&task, sizeof task));
}

/* Starts what @item needs next on its way to @depth. Returns FALSE if it needs nothing. */
static gboolean search_item(LwFolderModel *self, LwFolderItem *item, LwDepth depth) {
  for (guint i = 0; item->is_current && i < lw_folder_item_count_levels(item); i++) {
    const LwFolderLevel *level = lw_folder_item_get_level(item, i);
    gboolean is_shallow = level->report.analysis->depth < depth;
    gboolean needs_measures =
        self->search == LW_SEARCH_MEASURES && lw_level_report_lacks_measures(&level->report);
    if (!level->has_verdict || !(is_shallow || needs_measures))
      continue;

    if (item != self->searched)
      g_clear_pointer(&self->searched_file, lw_level_file_free);
    g_clear_pointer(&self->searched, lw_folder_item_unref);
    self->searched = lw_folder_item_ref(item);

    LwSearchingTask task = {
        .ticket = lw_item_ticket_new(item),
        .text_hash = item->facts->text_hash,
        .index = i,
        .snapshot = lw_project_snapshot(self->project),
        .file = g_steal_pointer(&self->searched_file),
        .step = {depth, !is_shallow, lw_project_get_search_options(self->project)}};
    lw_level_report_set(&task.report, &level->report);
    lw_verdict_cache_ref(task.step.options.cache);
    lw_job_start(self->searcher, g_memdup2(&task, sizeof task));
    return TRUE;
  }
  return FALSE;
}

static gboolean search_on_screen(LwFolderModel *self, LwDepth depth) {
  for (guint i = 0; i < self->on_screen->len; i++)
    if (search_item(self, self->on_screen->pdata[i], depth))
      return TRUE;
  return FALSE;
}

/* Returns FALSE once all have reached @depth. It waits at an item that has not been read. */
static gboolean search_all(LwFolderModel *self, LwDepth depth, guint *place) {
  for (; self->search != LW_SEARCH_ON_SCREEN && *place < self->items->len; ++*place) {
    LwFolderItem *item = self->items->pdata[*place];
    if (!item->is_current || search_item(self, item, depth))
      return TRUE;
  }
  return FALSE;
}

/* A best run takes far longer than a verdict. So a sort by a measure first goes by the first wins
 * found, and each level is measured again once it has its best run. */
static gboolean search_next(LwFolderModel *self) {
  return lw_job_is_pending(self->searcher) || search_on_screen(self, LW_DEPTH_VERDICT) ||
         search_all(self, LW_DEPTH_VERDICT, &self->next_to_judge) ||
         search_on_screen(self, LW_DEPTH_HELP) || search_on_screen(self, LW_DEPTH_BEST_RUN) ||
         search_all(self, LW_DEPTH_HELP, &self->next_to_deepen) ||
         (self->search == LW_SEARCH_MEASURES &&
          search_all(self, LW_DEPTH_BEST_RUN, &self->next_to_shorten)) ||
         search_on_screen(self, LW_DEPTH_RELIABILITY);
}

static void go_on(LwFolderModel *self) {
  read_next(self);
  search_next(self);
}

static void take_facts(LwFolderModel *self, LwFolderItem *item, LwFolderFacts *facts) {
  for (guint i = 0; i < facts->objects->len; i++)
    g_hash_table_add(self->objects, facts->objects->pdata[i]);

  /* An item that was read only for its picture keeps its verdicts. */
  if (item->is_current && facts->pictured) {
    g_clear_pointer(&item->facts->pictured, lw_level_unref);
    item->facts->pictured = g_steal_pointer(&facts->pictured);
    item->revision++;
    lw_folder_facts_free(facts);
  } else {
    lw_folder_item_set_facts(item, facts);
  }
  trim_picture(self, item);
}

static void on_read(gpointer owner, gpointer data) {
  LwFolderModel *self = owner;
  const LwReadingTask *task = data;
  for (guint i = 0; i < task->tickets->len; i++) {
    LwItemTicket *ticket = task->tickets->pdata[i];
    if (ticket->facts && ticket->version == ticket->item->version)
      take_facts(self, ticket->item, g_steal_pointer(&ticket->facts));
  }

  go_on(self);
  g_signal_emit(self, signals[REPORTED], 0);
}

static void take_result(LwFolderLevel *level, const LwSearchingTask *task) {
  if (task->report.analysis)
    lw_level_report_set(&level->report, &task->report);
  else
    level->has_verdict = FALSE;
}

static void on_searched(gpointer owner, gpointer data) {
  LwFolderModel *self = owner;
  LwSearchingTask *task = data;
  LwFolderItem *item = task->ticket->item;
  if (task->index < lw_folder_item_count_levels(item))
    take_result(lw_folder_item_get_level(item, task->index), task);
  item->revision++;
  self->searched_file = g_steal_pointer(&task->file);

  search_next(self);
  g_signal_emit(self, signals[REPORTED], 0);
}

static void outdate(LwFolderModel *self, LwFolderItem *item) {
  item->is_current = FALSE;
  if (item == self->searched) {
    lw_job_cancel(self->searcher);
    g_clear_pointer(&self->searched_file, lw_level_file_free);
  }
}

static void start_over(LwFolderModel *self) {
  self->next_to_read = self->next_to_judge = self->next_to_deepen = self->next_to_shorten = 0;
  go_on(self);
}

/* An item that has changed shows its old facts until it has been read again. Returns whether any
 * item has come or gone. */
static gboolean renew_items(LwFolderModel *self, const GPtrArray *entries) {
  g_autoptr(GHashTable) known = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < self->items->len; i++)
    g_hash_table_insert(known, ((LwFolderItem *)self->items->pdata[i])->path,
                        self->items->pdata[i]);

  g_autoptr(GPtrArray) items = g_ptr_array_new_full(entries->len, lw_folder_item_unref);
  gboolean differs = entries->len != self->items->len;
  for (guint i = 0; i < entries->len; i++) {
    const LwFolderEntry *entry = entries->pdata[i];
    LwFolderItem *item = g_hash_table_lookup(known, entry->path);
    gboolean is_new = !item || item->format != entry->format;
    item = is_new ? lw_folder_item_new(entry->path, entry->name, entry->format)
                  : lw_folder_item_ref(item);
    differs |= is_new;
    g_ptr_array_add(items, item);

    if (is_new || item->version != entry->version) {
      item->version = entry->version;
      g_free(item->adventure);
      item->adventure = g_strdup(entry->adventure);
      outdate(self, item);
    }
  }

  if (differs) {
    g_ptr_array_unref(self->items);
    self->items = g_steal_pointer(&items);
  }
  return differs;
}

/* A walk under way is left to end, so that a stream of changes cannot put off every result. */
static void list(LwFolderModel *self) {
  self->must_list_again = lw_job_is_pending(self->lister);
  if (self->must_list_again)
    return;

  LwListingTask task = {.path = g_strdup(self->path),
                        .snapshot = lw_project_snapshot(self->project)};
  lw_job_start(self->lister, g_memdup2(&task, sizeof task));
}

static gboolean are_same_paths(const GPtrArray *first, const GPtrArray *second) {
  for (guint i = 0; first->len == second->len && i < first->len; i++)
    if (!g_str_equal(first->pdata[i], second->pdata[i]))
      return FALSE;
  return first->len == second->len;
}

/* What changed before a folder was followed has not been heard of, so one more walk follows. */
static void follow(LwFolderModel *self, GPtrArray *folders) {
  if (are_same_paths(self->folders, folders))
    return;
  g_ptr_array_unref(self->folders);
  self->folders = g_ptr_array_ref(folders);

  g_autoptr(LwFileStamps) stamps = lw_file_stamps_new();
  for (guint i = 0; i < folders->len; i++)
    lw_file_stamps_add(stamps, folders->pdata[i])->may_be_open = TRUE;
  lw_watch_follow(self->watch, stamps);
  self->must_list_again = TRUE;
}

static void on_listed(gpointer owner, gpointer data) {
  LwFolderModel *self = owner;
  LwListingTask *task = data;
  g_autoptr(GPtrArray) nothing = g_ptr_array_new();
  GPtrArray *faults = task->folder ? task->folder->faults : nothing;
  gboolean is_news =
      !self->is_listed || self->error || task->error || faults->len != self->faults->len;

  self->is_listed = TRUE;
  g_clear_error(&self->error);
  self->error = g_steal_pointer(&task->error);
  g_ptr_array_unref(self->faults);
  self->faults = g_ptr_array_ref(faults);
  is_news |= renew_items(self, task->folder ? task->folder->entries : nothing);

  if (task->folder)
    follow(self, task->folder->folders);
  if (self->must_list_again)
    list(self);
  start_over(self);
  g_signal_emit(self, signals[is_news ? LISTED : REPORTED], 0);
}

static void on_search_time_changed(LwFolderModel *self) {
  for (guint i = 0; i < self->items->len; i++)
    outdate(self, self->items->pdata[i]);
  start_over(self);
}

gboolean lw_folder_model_holds(LwFolderModel *self, const char *path) {
  g_autofree char *way = path ? lw_path_relative(self->path, path) : NULL;
  return way && !lw_path_leaves_folder(way);
}

LwFolderItem *lw_folder_model_find(LwFolderModel *self, const char *path) {
  for (guint i = 0; path && i < self->items->len; i++) {
    LwFolderItem *item = self->items->pdata[i];
    if (g_str_equal(item->path, path))
      return item;
  }
  return NULL;
}

static gboolean go_on_now(gpointer data) {
  LwFolderModel *self = data;
  self->go_on_soon = 0;
  go_on(self);
  return G_SOURCE_REMOVE;
}

/* A screenful of items arrives in one frame, and is then read in one task. */
void lw_folder_model_show(LwFolderModel *self, LwFolderItem *item) {
  g_ptr_array_add(self->on_screen, lw_folder_item_ref(item));
  if (!self->go_on_soon)
    self->go_on_soon = g_idle_add_full(G_PRIORITY_DEFAULT, go_on_now, self, NULL);
}

void lw_folder_model_hide(LwFolderModel *self, LwFolderItem *item) {
  lw_folder_item_ref(item);
  g_ptr_array_remove(self->on_screen, item);
  trim_picture(self, item);
  lw_folder_item_unref(item);
}

void lw_folder_model_set_search(LwFolderModel *self, LwFolderSearch search) {
  if (search == self->search)
    return;
  self->search = search;
  start_over(self);
}

gboolean lw_folder_model_is_busy(LwFolderModel *self) {
  return lw_job_is_pending(self->lister) || lw_job_is_pending(self->reader) ||
         lw_job_is_pending(self->searcher) || self->go_on_soon;
}

static void lw_folder_model_finalize(GObject *object) {
  LwFolderModel *self = LW_FOLDER_MODEL(object);
  g_clear_handle_id(&self->go_on_soon, g_source_remove);
  lw_job_free(self->lister);
  lw_job_free(self->reader);
  lw_job_free(self->searcher);
  lw_watch_free(self->watch);

  g_clear_pointer(&self->searched, lw_folder_item_unref);
  g_clear_pointer(&self->searched_file, lw_level_file_free);
  g_ptr_array_unref(self->on_screen);
  g_ptr_array_unref(self->folders);
  g_hash_table_unref(self->objects);
  g_ptr_array_unref(self->faults);
  g_ptr_array_unref(self->items);
  g_clear_error(&self->error);
  g_free(self->path);
  G_OBJECT_CLASS(lw_folder_model_parent_class)->finalize(object);
}

static void lw_folder_model_class_init(LwFolderModelClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_folder_model_finalize;
  signals[LISTED] = g_signal_new("listed", LW_TYPE_FOLDER_MODEL, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 0);
  signals[REPORTED] = g_signal_new("reported", LW_TYPE_FOLDER_MODEL, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
}

static void lw_folder_model_init(LwFolderModel *self) {
  static const LwJobKind listing = {lw_listing_task_work, on_listed, .free = lw_listing_task_free};
  static const LwJobKind reading = {lw_reading_task_work, on_read, .free = lw_reading_task_free};
  static const LwJobKind searching = {lw_searching_task_work, on_searched, lw_searching_task_free,
                                      .is_unasked = TRUE};
  self->lister = lw_job_new(&listing, self);
  self->reader = lw_job_new(&reading, self);
  self->searcher = lw_job_new(&searching, self);

  self->items = g_ptr_array_new();
  self->faults = g_ptr_array_new();
  self->objects = g_hash_table_new(NULL, NULL);
  self->folders = g_ptr_array_new();
  self->on_screen = g_ptr_array_new_with_free_func(lw_folder_item_unref);
}

LwFolderModel *lw_folder_model_new(LwProject *project, const char *path) {
  LwFolderModel *self = g_object_new(LW_TYPE_FOLDER_MODEL, NULL);
  self->project = project;
  self->path = g_canonicalize_filename(path, NULL);
  self->watch = lw_watch_new(lw_project_get_watcher(project), G_CALLBACK(list), self);

  g_signal_connect_object(project, "notify::solver-seconds", G_CALLBACK(on_search_time_changed),
                          self, G_CONNECT_SWAPPED);
  list(self);
  return self;
}
