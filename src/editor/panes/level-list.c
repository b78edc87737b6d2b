/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The levels of a pack. Thumbnails are drawn one at a time while the editor is idle, and again only
 * when a level's text has changed. */
#include <glib/gi18n.h>

#include "editor/panes/panes.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "editor/workspace/pack.h"

#define THUMBNAIL_WIDTH 84
#define THUMBNAIL_HEIGHT 48

typedef struct {
  GtkWidget *thumbnail;
  GtkWidget *id;
  GtkWidget *title;
  gboolean checked; /* against the text as it is now */
  guint drawn_from; /* a hash of that */
} Line;

struct _LwLevelList {
  AdwBin parent_instance;
  LwWorkspace *workspace;
  LwPainter *painter; /* its own, so as not to push the canvas's tiles out of their cache */
  GArray *lines;
  guint drawing;
  guint dragged;
  GtkListBox *list;
  GtkWidget *rename;
};

G_DEFINE_FINAL_TYPE(LwLevelList, lw_level_list, ADW_TYPE_BIN)

static gboolean draw_next_thumbnail(gpointer data) {
  LwLevelList *self = data;
  const LwSource *source = lw_document_get_source(self->workspace->document);
  for (guint i = 0; i < self->lines->len && gtk_widget_get_mapped(data) && !source->fault; i++) {
    Line *line = &g_array_index(self->lines, Line, i);
    if (line->checked)
      continue;
    const LwLevel *level = lw_source_level(source, i);
    g_autoptr(GBytes) text =
        g_bytes_new_static(source->text->str + level->span.offset, level->span.length);
    guint hash = g_bytes_hash(text) + level->difficulty;
    line->checked = TRUE;
    if (hash != line->drawn_from) {
      line->drawn_from = hash;
      lw_thumbnail_show(line->thumbnail, self->painter, self->workspace->kind, level);
      return G_SOURCE_CONTINUE;
    }
  }
  self->drawing = 0;
  return G_SOURCE_REMOVE;
}

static void draw_soon(LwLevelList *self) {
  if (!self->drawing)
    self->drawing = g_idle_add_full(G_PRIORITY_LOW, draw_next_thumbnail, self, NULL);
}

static void on_row_activated(LwLevelList *self, GtkListBoxRow *row) {
  gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
  lw_workspace_show_level(self->workspace, gtk_list_box_row_get_index(row));
}

static GdkContentProvider *on_drag_prepare(LwLevelList *self, double x, double y,
                                           GtkDragSource *drag) {
  GtkListBoxRow *row = gtk_list_box_get_row_at_y(self->list, (int)y);
  if (!row)
    return NULL;
  self->dragged = gtk_list_box_row_get_index(row);
  g_autoptr(GdkPaintable) picture =
      gtk_widget_paintable_new(g_array_index(self->lines, Line, self->dragged).thumbnail);
  gtk_drag_source_set_icon(drag, picture, 0, 0);
  return gdk_content_provider_new_typed(LW_TYPE_LEVEL_LIST, self);
}

static gboolean on_drop(LwLevelList *self, const GValue *value, double x, double y) {
  GtkListBoxRow *row = gtk_list_box_get_row_at_y(self->list, (int)y);
  if (g_value_get_object(value) != self)
    return FALSE;
  guint to = row ? (guint)gtk_list_box_row_get_index(row) : self->lines->len - 1;
  lw_workspace_show_level(self->workspace, self->dragged);
  lw_pack_move_level(self->workspace, to);
  return TRUE;
}

static void add_line(LwLevelList *self) {
  Line line = {lw_thumbnail_new(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT), lw_label_new("", NULL),
               .title = lw_label_new("", "caption dim-label")};
  GtkBox *words = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL, "valign",
                               GTK_ALIGN_CENTER, "hexpand", TRUE, NULL);
  gtk_label_set_max_width_chars(GTK_LABEL(line.id), 1);
  gtk_label_set_max_width_chars(GTK_LABEL(line.title), 1);

  gtk_box_append(words, line.id);
  gtk_box_append(words, line.title);
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 9));
  gtk_box_append(box, line.thumbnail);
  gtk_box_append(box, GTK_WIDGET(words));
  gtk_list_box_append(self->list, GTK_WIDGET(box));
  g_array_append_val(self->lines, line);
}

/* A mere number says less than a title, and so goes below it. */
static void name_line(const Line *line, const LwFormat *format, const LwLevel *level) {
  g_autofree char *number =
      g_strdup_printf(level->refusal ? _("%s · skipped") : _("Level %s"), level->id);
  gtk_label_set_label(GTK_LABEL(line->id), format->numbers_levels ? level->title : level->id);
  gtk_label_set_label(GTK_LABEL(line->title), format->numbers_levels ? number : level->title);
  g_autofree char *name = g_strjoin(" ", number, level->title, NULL);
  lw_set_spoken_name(gtk_widget_get_ancestor(line->id, GTK_TYPE_LIST_BOX_ROW), name);
  gtk_widget_set_tooltip_text(gtk_widget_get_parent(line->thumbnail),
                              level->refusal ? level->refusal->message : level->title);
}

static void show_levels(LwLevelList *self) {
  const LwSource *source = lw_document_get_source(self->workspace->document);
  while (self->lines->len < source->levels->len)
    add_line(self);
  while (self->lines->len > source->levels->len) {
    g_array_set_size(self->lines, self->lines->len - 1);
    gtk_list_box_remove(
        self->list, GTK_WIDGET(gtk_list_box_get_row_at_index(self->list, (int)self->lines->len)));
  }
  for (guint i = 0; i < self->lines->len; i++) {
    Line *line = &g_array_index(self->lines, Line, i);
    name_line(line, source->format, lw_source_level(source, i));
    line->checked = FALSE;
  }
  lw_list_box_show_selected(
      self->list, gtk_list_box_get_row_at_index(self->list, (int)self->workspace->level_index));
}

static void on_workspace_changed(LwLevelList *self, LwChange changes) {
  if (changes & LW_CHANGE_PROPERTIES)
    show_levels(self);
  if (changes & LW_CHANGE_TEXT) {
    g_array_index(self->lines, Line, self->workspace->level_index).checked = FALSE;
    draw_soon(self);
  }
}

static void lw_level_list_dispose(GObject *object) {
  LwLevelList *self = LW_LEVEL_LIST(object);
  g_clear_handle_id(&self->drawing, g_source_remove);
  g_clear_pointer(&self->lines, g_array_unref);
  g_clear_pointer(&self->painter, lw_painter_free);
  G_OBJECT_CLASS(lw_level_list_parent_class)->dispose(object);
}

static void lw_level_list_class_init(LwLevelListClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = lw_level_list_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/level-list.ui");
  gtk_widget_class_bind_template_child(widget_class, LwLevelList, list);
  gtk_widget_class_bind_template_child(widget_class, LwLevelList, rename);
  gtk_widget_class_bind_template_callback(widget_class, on_row_activated);
  gtk_widget_class_bind_template_callback(widget_class, on_drag_prepare);
  gtk_widget_class_bind_template_callback(widget_class, on_drop);
  gtk_widget_class_bind_template_callback(widget_class, draw_soon);
}

static void lw_level_list_init(LwLevelList *self) {
  self->lines = g_array_new(FALSE, FALSE, sizeof(Line));
  gtk_widget_init_template(GTK_WIDGET(self));
  lw_list_make_one_stop(self->list);
}

GtkWidget *lw_level_list_new(LwWorkspace *workspace) {
  LwLevelList *self = g_object_new(LW_TYPE_LEVEL_LIST, NULL);
  self->workspace = workspace;
  self->painter = lw_painter_new(lw_artwork_new(workspace->kind->game->artwork, NULL));
  gtk_widget_set_visible(self->rename, !workspace->kind->format->numbers_levels);
  lw_workspace_watch(workspace, G_CALLBACK(on_workspace_changed), self);
  return GTK_WIDGET(self);
}
