/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/hworld/world-view.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/games/hworld/world-arrows.h"
#include "editor/games/hworld/world-chart.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "engine/games/hworld/module.h"
#include "formats/hworld/keys.h"

#define TYPING_PAUSE_MS 200

#define LW_TYPE_WORLD_VIEW (lw_world_view_get_type())
G_DECLARE_FINAL_TYPE(LwWorldView, lw_world_view, LW, WORLD_VIEW, GtkBox)

struct _LwWorldView {
  GtkBox parent_instance;
  LwStudio *studio;
  LwHwWorld *world;
  LwWatch *watch;
  LwWorldChart *chart;
  GtkWidget *scroller;
  GtkViewport *viewport;
  GtkLabel *hint;
  GtkWidget *add;
  guint soon;
};

G_DEFINE_FINAL_TYPE(LwWorldView, lw_world_view, GTK_TYPE_BOX)

static void show_hint(LwWorldView *self) {
  int origin = lw_world_chart_get_origin(self->chart);
  guint count = self->world->nodes->len;
  g_autofree char *name = origin < 0 ? NULL : lw_hw_name_node(lw_hw_node(self->world, origin));
  g_autofree char *hint = NULL;
  if (name)
    hint = g_strdup_printf(_("Choose where the exit from “%s” leads, or press Esc"), name);
  else if (!self->world->module)
    hint = g_strdup(_("Save this template to see the others in its folder"));
  else if (count == 1)
    hint = g_strdup(_("Other templates in this folder will appear here"));
  else
    hint = g_strdup(_("Drag from one box to another to add an exit"));
  gtk_label_set_text(self->hint, hint);
  lw_widget_set_style(GTK_WIDGET(self->hint), "dim-label", !name);
  gtk_widget_set_sensitive(self->add, self->world->module && count > 1);
}

static void refresh(gpointer data) {
  LwWorldView *self = data;
  LwStudio *studio = self->studio;
  g_clear_handle_id(&self->soon, g_source_remove);
  g_autoptr(LwSnapshot) snapshot = lw_project_snapshot(studio->project);
  g_autoptr(LwLevel) linked =
      lw_hw_link_module(lw_source_level(lw_document_get_source(studio->document), 0),
                        lw_document_get_path(studio->document), snapshot);
  g_clear_pointer(&self->world, lw_hw_world_unref);
  self->world = lw_hw_world_of(linked);
  lw_watch_follow(self->watch, snapshot->stamps);
  lw_world_chart_show(self->chart, self->world);
}

static void on_unmap(LwWorldView *self) {
  g_clear_handle_id(&self->soon, g_source_remove);
  lw_watch_follow(self->watch, NULL);
}

static void on_studio_changed(LwWorldView *self, LwStudioChange changes) {
  if (!(changes & LW_STUDIO_LEVEL) || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  g_clear_handle_id(&self->soon, g_source_remove);
  self->soon = g_timeout_add_once(TYPING_PAUSE_MS, refresh, self);
}

/* Brings the tab of @node to the front. Returns NULL if its file cannot be opened, which the
 * application reports. */
static LwDocument *open_node(LwWorldView *self, const LwHwWorld *world, guint node) {
  if (node == 0)
    return self->studio->document;
  return lw_application_open(LW_APPLICATION_DEFAULT, lw_hw_node(world, node)->template.path);
}

/* A box that stands for no template opens the exit that names it. */
static void on_chosen(LwWorldView *self, guint node) {
  g_autoptr(LwHwWorld) world = g_atomic_rc_box_acquire(self->world);
  if (lw_hw_node(world, node)->template.level) {
    if (node == 0)
      gtk_widget_activate_action(GTK_WIDGET(self), "win.preview", "s", "map");
    else
      open_node(self, world, node);
    return;
  }
  for (guint from = 0; from < world->nodes->len; from++) {
    int exit = lw_hw_find_exit(world, from, node);
    if (exit < 0)
      continue;
    const LwHwTemplate *template = lw_hw_template(lw_hw_node(world, from)->template.level);
    LwSpan span = g_array_index(template->exits, LwHwExit, exit).level.span;
    LwDocument *document = open_node(self, world, from);
    if (document)
      lw_application_show_line(LW_APPLICATION_DEFAULT, document, span.line, span.column);
    return;
  }
}

static char *add_exit(LwDocument *document, const char *written, const char *name) {
  const LwSource *source = lw_document_get_source(document);
  g_autoptr(GError) error = NULL;
  if (source->format != &lw_props_format)
    return g_strdup_printf(_("“%s” is not a template"), lw_document_get_name(document));
  g_autofree char *key = g_strdup_printf(
      "exit[%d].level", lw_hw_next_entry(lw_source_level(source, 0), &lw_hw_lists[LW_HW_EXITS]));
  g_autofree char *title = g_strdup_printf(_("Add an Exit to “%s”"), name);
  g_autoptr(LwCommand) command = lw_command_new(title);
  lw_command_set(command, key, written);
  if (!lw_document_run(document, 0, command, NULL, &error))
    return g_strdup(error->message);
  return g_strdup_printf(_("Exit added to “%s”, not saved yet"), lw_document_get_name(document));
}

static void on_joined(LwWorldView *self, guint from, guint to) {
  g_autoptr(LwHwWorld) world = g_atomic_rc_box_acquire(self->world);
  LwApplication *application = LW_APPLICATION_DEFAULT;
  LwDocument *own = self->studio->document;
  LwDocument *document =
      from == 0 ? own
                : lw_project_find(self->studio->project, lw_hw_node(world, from)->template.path);
  if (!document) {
    document = open_node(self, world, from);
    lw_application_show_document(application, own);
    lw_world_chart_focus(self->chart, to);
  }
  if (!document)
    return;

  g_autofree char *written = lw_hw_spell_path(world, from, lw_hw_node(world, to)->template.path);
  g_autofree char *name = lw_hw_name_node(lw_hw_node(world, to));
  g_autofree char *outcome = add_exit(document, written, name);
  lw_application_toast(application, outcome);
  refresh(self);
}

static void zoom(GtkWidget *widget, const char *action, GVariant *steps) {
  lw_world_chart_zoom(LW_WORLD_VIEW(widget)->chart, g_variant_get_int32(steps));
}

static void lw_world_view_finalize(GObject *object) {
  g_clear_pointer(&LW_WORLD_VIEW(object)->world, lw_hw_world_unref);
  lw_watch_free(LW_WORLD_VIEW(object)->watch);
  G_OBJECT_CLASS(lw_world_view_parent_class)->finalize(object);
}

static void lw_world_view_class_init(LwWorldViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_world_view_finalize;
  gtk_widget_class_install_action(widget_class, "view.zoom", "i", zoom);
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/world-view.ui");
  gtk_widget_class_bind_template_child(widget_class, LwWorldView, scroller);
  gtk_widget_class_bind_template_child(widget_class, LwWorldView, viewport);
  gtk_widget_class_bind_template_child(widget_class, LwWorldView, hint);
  gtk_widget_class_bind_template_child(widget_class, LwWorldView, add);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_unmap);
}

static void lw_world_view_init(LwWorldView *self) {
  gtk_widget_init_template(GTK_WIDGET(self));

  GtkWidget *legend = lw_world_legend_new();
  gtk_widget_add_css_class(legend, "world-legend");
  gtk_box_insert_child_after(GTK_BOX(self), legend, self->scroller);
}

static GtkWidget *new_world_view(LwStudio *studio) {
  LwWorldView *self = g_object_new(LW_TYPE_WORLD_VIEW, NULL);
  self->studio = studio;

  self->chart = lw_world_chart_new(studio);
  lw_set_spoken_name(self->chart, _("World map"));
  g_signal_connect_swapped(self->chart, "chosen", G_CALLBACK(on_chosen), self);
  g_signal_connect_swapped(self->chart, "joined", G_CALLBACK(on_joined), self);
  g_signal_connect_swapped(self->chart, "joining", G_CALLBACK(show_hint), self);
  g_signal_connect_swapped(self->add, "clicked", G_CALLBACK(lw_world_chart_begin_exit),
                           self->chart);
  gtk_viewport_set_child(self->viewport, GTK_WIDGET(self->chart));

  self->watch = lw_watch_new(lw_project_get_watcher(studio->project), G_CALLBACK(refresh), self);
  lw_studio_watch(studio, G_CALLBACK(on_studio_changed), self);
  return GTK_WIDGET(self);
}

const LwExtraView lw_hw_views[] = {{"world", N_("World"), new_world_view}, {NULL}};
