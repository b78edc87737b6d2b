/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/studio/studio.h"

#include <glib/gi18n.h>

#include "engine/catalogue/catalogue.h"

#define FIRST_SEED 1

G_DEFINE_FINAL_TYPE(LwStudio, lw_studio, G_TYPE_OBJECT)

static guint changed_signal;
static guint go_to_signal;

static void announce(LwStudio *self, LwStudioChange changes) {
  g_signal_emit(self, changed_signal, 0, changes);
}

void lw_studio_watch(LwStudio *self, GCallback changed, gpointer object) {
  g_signal_connect_object(self, "changed", changed, object, G_CONNECT_SWAPPED);
  ((void (*)(gpointer, LwStudioChange))changed)(object, LW_STUDIO_EVERYTHING);
}

const LwLevel *lw_studio_level(LwStudio *self) {
  return self->level;
}

static LwLevelHome home_of(LwStudio *self) {
  return (LwLevelHome){lw_document_get_path(self->document), NULL};
}

LwPainter *lw_studio_painter(LwStudio *self) {
  return lw_painters_get(self->painters, self->kind, lw_studio_level(self), home_of(self));
}

static void link_level(LwStudio *self) {
  g_clear_pointer(&self->level, lw_level_unref);
  g_free(self->linked_from);
  self->linked_from = g_strdup(lw_document_get_path(self->document));

  g_autoptr(LwSnapshot) snapshot = lw_project_snapshot(self->project);
  const LwLevel *alone = lw_source_level(lw_document_get_source(self->document), 0);
  self->level = lw_kind_link(self->kind, alone, self->linked_from, snapshot);
  lw_watch_follow(self->watch, snapshot->stamps);
}

/* For a change to the text, or to a file that it names. */
static void read_level(LwStudio *self) {
  link_level(self);
  g_clear_pointer(&self->problems, g_ptr_array_unref);
  self->problems =
      lw_analyse_checks(lw_document_get_source(self->document), self->level, home_of(self));
  lw_sample_request(self->sample, lw_studio_level(self), self->seed);
  announce(self, LW_STUDIO_LEVEL);
}

static void on_file_changed(LwStudio *self) {
  if (g_strcmp0(self->linked_from, lw_document_get_path(self->document)) != 0)
    read_level(self);
}

static void on_sampled(LwStudio *self) {
  announce(self, LW_STUDIO_MAP);
}

static void on_artwork_changed(LwStudio *self) {
  announce(self, LW_STUDIO_ARTWORK);
}

void lw_studio_set_seed(LwStudio *self, guint32 seed) {
  if (seed == self->seed)
    return;
  self->seed = seed;
  lw_sample_request(self->sample, lw_studio_level(self), seed);
  announce(self, LW_STUDIO_SEED);
}

void lw_studio_toggle_pin(LwStudio *self) {
  self->pinned = !self->pinned || self->pinned_seed != self->seed;
  self->pinned_seed = self->seed;
  announce(self, LW_STUDIO_SEED);
}

guint32 lw_studio_seed_to_play(LwStudio *self) {
  return self->pinned ? self->pinned_seed : self->seed;
}

gboolean lw_studio_set_property(LwStudio *self, const char *title, const char *path,
                                const char *text, gconstpointer gesture, GError **error) {
  g_autofree char *name = g_strdup_printf(text ? _("Set “%s”") : _("Remove “%s”"), title);
  g_autoptr(LwCommand) command = lw_command_new(name);
  if (text)
    lw_command_set(command, path, text);
  else
    lw_command_remove(command, path);
  return lw_document_run(self->document, 0, command, gesture, error);
}

void lw_studio_go_to_line(LwStudio *self, int line, int column) {
  g_signal_emit(self, go_to_signal, 0, line, column);
}

static void lw_studio_finalize(GObject *object) {
  LwStudio *self = LW_STUDIO(object);
  lw_watch_free(self->watch);
  lw_level_unref(self->level);
  g_free(self->linked_from);
  g_object_unref(self->sample);
  g_object_unref(self->painters);
  g_object_unref(self->document);
  g_ptr_array_unref(self->problems);
  G_OBJECT_CLASS(lw_studio_parent_class)->finalize(object);
}

static void lw_studio_class_init(LwStudioClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_studio_finalize;
  changed_signal = g_signal_new("changed", LW_TYPE_STUDIO, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                                G_TYPE_NONE, 1, G_TYPE_UINT);
  go_to_signal = g_signal_new("go-to", LW_TYPE_STUDIO, G_SIGNAL_RUN_LAST, 0, NULL, NULL, NULL,
                              G_TYPE_NONE, 2, G_TYPE_INT, G_TYPE_INT);
}

static void lw_studio_init(LwStudio *self) {
  self->seed = FIRST_SEED;
}

LwStudio *lw_studio_new(LwProject *project, LwDocument *document) {
  LwStudio *self = g_object_new(LW_TYPE_STUDIO, NULL);
  self->project = project;
  self->painters = lw_painters_new(project);
  self->watch = lw_watch_new(lw_project_get_watcher(project), G_CALLBACK(read_level), self);
  self->document = g_object_ref(document);
  self->kind = lw_kind_for_format(lw_document_get_source(document)->format);
  self->sample = lw_sample_new(self->kind);
  g_signal_connect_object(document, "changed", G_CALLBACK(read_level), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "file-changed", G_CALLBACK(on_file_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(self->sample, "changed", G_CALLBACK(on_sampled), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(self->painters, "changed", G_CALLBACK(on_artwork_changed), self,
                          G_CONNECT_SWAPPED);
  read_level(self);
  return self;
}
