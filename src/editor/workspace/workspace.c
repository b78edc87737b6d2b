/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/workspace-private.h"

#include <glib/gi18n.h>

#include "engine/catalogue/catalogue.h"
#include "engine/play/editing.h"
#include "engine/play/session.h"

G_DEFINE_FINAL_TYPE(LwWorkspace, lw_workspace, G_TYPE_OBJECT)

static guint changed_signal;

static void announce(LwWorkspace *self, LwChange changes) {
  g_signal_emit(self, changed_signal, 0, changes);
}

static void lw_workspace_finalize(GObject *object) {
  LwWorkspace *self = LW_WORKSPACE(object);
  lw_job_free(self->checking);
  lw_watch_free(self->links);
  g_object_unref(self->document);
  g_object_unref(self->artwork);
  lw_painter_free(self->painter);
  lw_value_unref(self->properties);
  lw_objects_free(self->objects);
  g_ptr_array_unref(self->problems);
  g_ptr_array_unref(self->checked);
  g_ptr_array_unref(self->found);
  lw_findings_clear(&self->findings);
  lw_object_unref(self->brush);
  g_clear_pointer(&self->stamp, lw_piece_unref);
  lw_floating_clear(&self->floating);
  g_free(self->selection);
  g_free(self->level_id);
  g_clear_pointer(&self->linked, lw_level_unref);
  g_free(self->notice);
  g_array_unref(self->marked);
  g_array_unref(self->trail);
  g_clear_pointer(&self->route.story, lw_story_unref);
  G_OBJECT_CLASS(lw_workspace_parent_class)->finalize(object);
}

static void lw_workspace_class_init(LwWorkspaceClass *class) {
  G_OBJECT_CLASS(class)->finalize = lw_workspace_finalize;
  changed_signal = g_signal_new("changed", LW_TYPE_WORKSPACE, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void lw_workspace_init(LwWorkspace *self) {
  self->problems = lw_problems_new();
  self->checked = lw_problems_new();
  self->found = lw_problems_new();
  self->marked = g_array_new(FALSE, FALSE, sizeof(LwPoint));
  self->trail = g_array_new(FALSE, FALSE, sizeof(LwTrailPoint));
  self->view.seed = 1;
  self->options = (LwToolOptions){.brush_turns = TRUE, .scatter_percent = 25};
}

static const LwLevel *level_alone(LwWorkspace *self) {
  return lw_source_level(lw_document_get_source(self->document), self->level_index);
}

const LwLevel *lw_workspace_level(LwWorkspace *self) {
  return self->linked ? self->linked : level_alone(self);
}

/* A change to cells alone reads no other file again. */
static void link_level(LwWorkspace *self, gboolean afresh) {
  g_autoptr(LwLevel) old = g_steal_pointer(&self->linked);
  const LwLevel *level = level_alone(self);
  if (old && !afresh && old->properties == level->properties) {
    self->linked = lw_level_link(level, g_atomic_rc_box_acquire(old->links), old->clear_links,
                                 g_strdupv(old->linked_paths));
  } else if (self->kind->link) {
    g_autoptr(LwSnapshot) snapshot = lw_project_snapshot(self->project);
    self->linked = self->kind->link(level, lw_document_get_path(self->document), snapshot);
    lw_watch_follow(self->links, snapshot->stamps);
  }
}

LwRect lw_workspace_bounds(LwWorkspace *self) {
  return (LwRect){0, 0, lw_workspace_level(self)->width, lw_workspace_level(self)->height};
}

LwLevelHome lw_workspace_home(LwWorkspace *self) {
  return (LwLevelHome){lw_document_get_path(self->document),
                       lw_document_get_adventure(self->document)};
}

static LwChange check(LwWorkspace *self) {
  return lw_workspace_check(self, lw_workspace_level(self), lw_workspace_home(self));
}

static void on_artwork_changed(LwWorkspace *self) {
  lw_painter_use_set(self->painter, lw_live_set_get(self->artwork));
  announce(self, LW_CHANGE_ARTWORK | check(self));

  const LwRecut *recut = lw_live_set_get_recut(self->artwork);
  if (recut && recut->fault)
    lw_workspace_notify(self, "%s", recut->fault->message);
  else if (recut && recut->clashes->len > 0)
    lw_workspace_notify(
        self, _("“%s” has been changed in its bitmap and on the sheet; open the set to choose"),
        (const char *)recut->clashes->pdata[0]);
}

static LwChange follow_artwork(LwWorkspace *self) {
  const char *name = lw_artwork_name(lw_workspace_level(self));
  if (self->artwork && lw_live_set_is_for(self->artwork, self->kind, name, lw_workspace_home(self)))
    return 0;
  g_clear_object(&self->artwork);
  self->artwork = lw_live_set_new_named(self->project, self->kind, name, lw_workspace_home(self));
  g_signal_connect_object(self->artwork, "changed", G_CALLBACK(on_artwork_changed), self,
                          G_CONNECT_SWAPPED);
  lw_painter_use_set(self->painter, lw_live_set_get(self->artwork));
  return LW_CHANGE_ARTWORK;
}

static gboolean same_objects(const LwObjects *a, const LwObjects *b) {
  if (!a || a->all->len != b->all->len)
    return FALSE;
  for (guint i = 0; i < a->all->len; i++) {
    const LwObject *first = a->all->pdata[i];
    const LwObject *second = b->all->pdata[i];
    if (first->grid != second->grid || first->symbol != second->symbol ||
        g_strcmp0(first->definition, second->definition) != 0 ||
        g_strcmp0(first->name, second->name) != 0 || g_strcmp0(first->help, second->help) != 0 ||
        !lw_sprite_equal(&first->sprite, &second->sprite))
      return FALSE;
  }
  return TRUE;
}

static LwPoint clamp_to_level(LwWorkspace *self, LwPoint cell) {
  const LwLevel *level = lw_workspace_level(self);
  return (LwPoint){MAX(MIN(cell.x, level->width - 1), 0), MAX(MIN(cell.y, level->height - 1), 0)};
}

static void hold(LwWorkspace *self, const LwObject *object) {
  G_GNUC_UNUSED g_autoptr(LwObject) old = self->brush;
  const LwObject *own = g_ptr_array_find(self->objects->all, object, NULL)
                            ? object
                            : lw_objects_find_like(self->objects, object);
  self->brush = lw_object_ref(own ? own : object);
}

/* A brush that is a legend entry goes with that entry when it is edited. Otherwise, and from one
 * level to another, it keeps its meaning. */
static void replace_objects(LwWorkspace *self, LwObjects *objects, gboolean same_level) {
  g_autoptr(LwObjects) old = self->objects;
  const LwObject *brush = self->brush ? self->brush : objects->all->pdata[0];
  gboolean is_entry = same_level && old && brush->symbol &&
                      lw_objects_find(old, brush->grid, brush->symbol) == brush;
  const LwObject *edited = is_entry ? lw_objects_find(objects, brush->grid, brush->symbol) : NULL;
  self->objects = objects;
  hold(self, edited ? edited : brush);
}

static LwChange follow_properties(LwWorkspace *self, gboolean same_level) {
  const LwLevel *level = lw_workspace_level(self);
  if (level->properties == self->properties)
    return 0;
  g_clear_pointer(&self->properties, lw_value_unref);
  self->properties = lw_value_ref(level->properties);
  self->cursor = clamp_to_level(self, self->cursor);
  g_autoptr(LwObjects) objects = lw_kind_objects(self->kind, level);
  if (same_objects(self->objects, objects))
    return LW_CHANGE_PROPERTIES;
  replace_objects(self, g_steal_pointer(&objects), same_level);
  return LW_CHANGE_PROPERTIES | LW_CHANGE_OBJECTS | LW_CHANGE_TOOL;
}

static void on_document_changed(LwWorkspace *self, guint index) {
  self->level_index = index;
  link_level(self, FALSE);
  const char *id = lw_workspace_level(self)->id;
  gboolean same_level = g_strcmp0(id, self->level_id) == 0;
  if (!same_level) {
    g_free(self->level_id);
    self->level_id = g_strdup(id);
    g_array_set_size(self->trail, 0);
    g_clear_pointer(&self->selection, g_free);
    lw_floating_clear(&self->floating);
  }
  lw_document_set_level(self->document, index);
  g_array_set_size(self->marked, 0);
  g_clear_pointer(&self->route.story, lw_story_unref);
  LwChange changes = follow_properties(self, same_level) | follow_artwork(self) |
                     (same_level ? 0 : LW_CHANGE_LEVEL);
  announce(self, changes | check(self) | LW_CHANGE_TEXT | LW_CHANGE_MARKS);
}

void lw_workspace_show_level(LwWorkspace *self, guint index) {
  g_return_if_fail(index < lw_document_get_source(self->document)->levels->len);
  if (index != self->level_index)
    on_document_changed(self, index);
}

void lw_workspace_set_overlays(LwWorkspace *self, LwOverlays overlays) {
  self->overlays = overlays;
  announce(self, LW_CHANGE_MARKS);
}

void lw_workspace_show_previews(LwWorkspace *self, gboolean shown) {
  self->shows_previews = shown;
  announce(self, LW_CHANGE_MARKS);
}

void lw_workspace_set_options(LwWorkspace *self, LwToolOptions options) {
  self->options = options;
  announce(self, LW_CHANGE_TOOL | LW_CHANGE_MARKS);
}

void lw_workspace_set_stamp(LwWorkspace *self, const LwPiece *stamp) {
  G_GNUC_UNUSED g_autoptr(LwPiece) old = self->stamp;
  self->stamp = lw_piece_ref(stamp);
  lw_workspace_set_tool(self, LW_TOOL_BRUSH);
}

void lw_workspace_announce_stamps(LwWorkspace *self) {
  announce(self, LW_CHANGE_STAMPS);
}

void lw_workspace_take_hand(LwWorkspace *self, LwWorkspace *other) {
  self->options = other->options;
  if (self->kind == other->kind)
    lw_workspace_set_brush(self, other->brush);
  if (self->kind == other->kind && other->stamp)
    lw_workspace_set_stamp(self, other->stamp);
  lw_workspace_set_tool(self, other->tool);
}

void lw_workspace_follow_floating(LwWorkspace *self, LwMask *mask) {
  g_free(self->selection);
  self->selection = mask;
  announce(self, LW_CHANGE_MARKS);
}

void lw_workspace_select(LwWorkspace *self, LwMask *mask) {
  lw_floating_clear(&self->floating);
  lw_workspace_follow_floating(self, mask);
}

/* Reads again the files that the level names. */
static LwChange relink(LwWorkspace *self) {
  if (!self->linked)
    return 0;
  link_level(self, TRUE);

  g_autoptr(LwObjects) objects = lw_kind_objects(self->kind, self->linked);
  if (same_objects(self->objects, objects))
    return LW_CHANGE_LINKS;
  replace_objects(self, g_steal_pointer(&objects), TRUE);
  return LW_CHANGE_LINKS | LW_CHANGE_OBJECTS | LW_CHANGE_TOOL;
}

static void on_links_changed(LwWorkspace *self) {
  LwChange changes = relink(self);
  announce(self, changes | check(self));
}

static void on_file_changed(LwWorkspace *self) {
  LwChange changes = follow_artwork(self) | relink(self);
  announce(self, LW_CHANGE_FILE | changes | (changes ? check(self) : 0));
}

LwWorkspace *lw_workspace_new(LwProject *project, LwDocument *document) {
  LwWorkspace *self = g_object_new(LW_TYPE_WORKSPACE, NULL);
  self->project = project;
  self->checking = lw_job_new(&lw_workspace_check_job, self);
  self->links = lw_watch_new(lw_project_get_watcher(project), G_CALLBACK(on_links_changed), self);
  self->document = g_object_ref(document);
  self->kind = lw_kind_for_format(lw_document_get_source(document)->format);
  self->painter = lw_painter_new(lw_artwork_new(self->kind->game, NULL));
  on_document_changed(self, 0);

  g_signal_connect_object(document, "changed", G_CALLBACK(on_document_changed), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_object(document, "file-changed", G_CALLBACK(on_file_changed), self,
                          G_CONNECT_SWAPPED);
  return self;
}

void lw_workspace_watch(LwWorkspace *self, GCallback callback, gpointer view) {
  g_signal_connect_object(self, "changed", callback, view, G_CONNECT_SWAPPED);
  ((void (*)(gpointer, LwChange))callback)(view, LW_CHANGE_ALL);
}

gboolean lw_workspace_run(LwWorkspace *self, const LwCommand *command, gconstpointer gesture) {
  g_autoptr(GError) error = NULL;
  if (lw_document_run(self->document, self->level_index, command, gesture, &error))
    return TRUE;
  lw_workspace_notify(self, "%s", error->message);
  return FALSE;
}

gboolean lw_workspace_set_property(LwWorkspace *self, const char *title, const char *path,
                                   const char *text, gconstpointer gesture) {
  g_autofree char *name = g_strdup_printf(_("Change “%s”"), title);
  g_autoptr(LwCommand) command = lw_command_new(name);
  if (text)
    lw_command_set(command, path, text);
  else
    lw_command_remove(command, path);
  lw_workspace_clear_notice(self);
  return lw_workspace_run(self, command, gesture);
}

void lw_workspace_set_view(LwWorkspace *self, LwView view) {
  self->view = view;
  lw_workspace_clear_notice(self);
  announce(self, LW_CHANGE_VIEW);
}

void lw_workspace_set_locked_layers(LwWorkspace *self, guint layers) {
  self->locked_layers = layers;
  lw_workspace_clear_notice(self);
  announce(self, LW_CHANGE_VIEW);
}

void lw_workspace_set_layer(LwWorkspace *self, int layer) {
  if (layer == self->layer)
    return;
  self->layer = layer;
  /* The brush follows, or the next stroke would land on the layer that was just left. */
  for (guint i = 0; i < self->objects->all->len && self->brush->layer != layer; i++) {
    const LwObject *object = self->objects->all->pdata[i];
    if (object->layer == layer && object->variant == self->brush->variant)
      hold(self, object);
  }
  announce(self, LW_CHANGE_TOOL);
}

void lw_workspace_set_tool(LwWorkspace *self, LwTool tool) {
  self->tool = tool;
  announce(self, LW_CHANGE_TOOL | LW_CHANGE_MARKS);
}

void lw_workspace_set_brush(LwWorkspace *self, const LwObject *object) {
  hold(self, object);
  self->layer = self->brush->layer;
  g_clear_pointer(&self->stamp, lw_piece_unref);
  lw_workspace_set_tool(self, self->tool >= LW_TOOL_ERASER ? LW_TOOL_BRUSH : self->tool);
}

void lw_workspace_set_typing(LwWorkspace *self, gboolean typing) {
  self->typing = typing;
  announce(self, LW_CHANGE_TOOL);
}

void lw_workspace_set_cursor(LwWorkspace *self, LwPoint cell) {
  cell = clamp_to_level(self, cell);
  if (lw_point_equal(cell, self->cursor))
    return;
  self->cursor = cell;
  announce(self, LW_CHANGE_CURSOR);
}

void lw_workspace_notify(LwWorkspace *self, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  G_GNUC_UNUSED g_autofree char *old = self->notice;
  self->notice = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  announce(self, LW_CHANGE_NOTICE);
}

void lw_workspace_clear_notice(LwWorkspace *self) {
  if (!self->notice)
    return;
  g_clear_pointer(&self->notice, g_free);
  announce(self, LW_CHANGE_NOTICE);
}

static void set_marks(LwWorkspace *self, GArray *marks, const GArray *from) {
  g_array_set_size(marks, 0);
  if (from)
    g_array_append_vals(marks, from->data, from->len);
  announce(self, LW_CHANGE_MARKS);
}

void lw_workspace_mark_cells(LwWorkspace *self, const GArray *cells) {
  set_marks(self, self->marked, cells);
}

void lw_workspace_set_trail(LwWorkspace *self, const GArray *trail) {
  set_marks(self, self->trail, trail);
}

void lw_workspace_show_route(LwWorkspace *self, LwRoute route) {
  if (route.story == self->route.story)
    return;

  g_clear_pointer(&self->route.story, lw_story_unref);
  self->route = (LwRoute){route.story ? lw_story_ref(route.story) : NULL, route.stray_step};
  announce(self, LW_CHANGE_MARKS);
}

const LwObject *lw_workspace_object_at(LwWorkspace *self, LwPoint cell) {
  const LwLevel *level = lw_workspace_level(self);
  for (int grid = level->n_grids; grid-- > 0;) {
    const LwObject *object =
        lw_objects_find(self->objects, grid, lw_grid_get(&level->grids[grid], cell.x, cell.y));
    if (object && lw_view_shows(&self->view, object))
      return object;
  }
  return NULL;
}
