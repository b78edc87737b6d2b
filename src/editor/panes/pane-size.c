/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/panes/pane-size.h"

#include "editor/document/store.h"

#define GROUP "panes"
#define KEEPER_KEY "lw-size-keeper"
#define SAVING_DELAY_MS 300
/* A pane that was dragged shut comes back large enough to be found. */
#define SMALLEST_SIZE 60

typedef struct {
  GtkPaned *paned;
  const char *name;
  int size;   /* of the end child, or 0 */
  int length; /* of the paned, when the size was last applied */
  gboolean is_applying;
  guint save_soon;
} Keeper;

int lw_pane_size_load(const char *name) {
  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_STATE);
  int size = g_key_file_get_integer(keys, GROUP, name, NULL);
  return size > 0 ? CLAMP(size, SMALLEST_SIZE, G_MAXINT16) : 0;
}

/* The window already tells of a state file that cannot be written. */
void lw_pane_size_save(const char *name, int size) {
  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_STATE);
  g_key_file_set_integer(keys, GROUP, name, size);
  lw_store_save(LW_STORE_STATE, keys, NULL);
}

static void save(gpointer data) {
  Keeper *self = data;
  self->save_soon = 0;
  lw_pane_size_save(self->name, self->size);
}

static void finish_saving(Keeper *self) {
  if (!self->save_soon)
    return;
  g_source_remove(self->save_soon);
  save(self);
}

static int measure_length(Keeper *self) {
  return gtk_widget_get_size(GTK_WIDGET(self->paned),
                             gtk_orientable_get_orientation(GTK_ORIENTABLE(self->paned)));
}

/* Returns -1 to leave the position to GTK. */
static int find_position(Keeper *self) {
  if (self->size == 0 || self->length == 0)
    return -1;

  int lowest = 0;
  int highest = 0;
  g_object_get(self->paned, "min-position", &lowest, "max-position", &highest, NULL);
  return CLAMP(self->length - self->size, lowest, highest);
}

static void apply(Keeper *self) {
  self->length = measure_length(self);
  self->is_applying = TRUE;
  gtk_paned_set_position(self->paned, find_position(self));
  self->is_applying = FALSE;
}

static void restore(Keeper *self) {
  finish_saving(self);
  self->size = self->name ? lw_pane_size_load(self->name) : 0;
  apply(self);
}

/* GTK has no signal for a drag. It is any move that a change of the paned's size does not explain.
 */
static void on_moved(Keeper *self) {
  gboolean is_set = FALSE;
  g_object_get(self->paned, "position-set", &is_set, NULL);
  int position = gtk_paned_get_position(self->paned);
  if (self->is_applying)
    return;

  if (self->length != measure_length(self) || (is_set && !self->name)) {
    apply(self);
  } else if (is_set && position != find_position(self)) {
    self->size = MAX(self->length - position, 1);
    g_clear_handle_id(&self->save_soon, g_source_remove);
    self->save_soon = g_timeout_add_once(SAVING_DELAY_MS, save, self);
  }
}

static void free_keeper(gpointer self) {
  finish_saving(self);
  g_free(self);
}

static Keeper *attach_keeper(GtkPaned *paned) {
  Keeper *self = g_new0(Keeper, 1);
  self->paned = paned;
  g_object_set_data_full(G_OBJECT(paned), KEEPER_KEY, self, free_keeper);
  g_signal_connect_swapped(paned, "notify::position", G_CALLBACK(on_moved), self);
  g_signal_connect_swapped(paned, "notify::max-position", G_CALLBACK(on_moved), self);
  g_signal_connect_swapped(paned, "map", G_CALLBACK(restore), self);
  g_signal_connect_swapped(paned, "unmap", G_CALLBACK(finish_saving), self);
  return self;
}

void lw_paned_keep_size(GtkPaned *paned, const char *name) {
  Keeper *self = g_object_get_data(G_OBJECT(paned), KEEPER_KEY);
  if (!self)
    self = attach_keeper(paned);
  else if (g_strcmp0(name, self->name) == 0)
    return;

  finish_saving(self);
  self->name = name;
  restore(self);
}
