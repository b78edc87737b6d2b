/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/hworld/world-view.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/games/hworld/world-arrows.h"
#include "editor/games/hworld/world-chart.h"
#include "editor/games/hworld/world-menu.h"
#include "editor/studio/new-file-question.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "engine/games/hworld/hworld.h"
#include "formats/text/error.h"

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
  GtkWidget *menu; /* the latest, or NULL */
  LwJob *checking;
  GPtrArray *problems; /* a list for each node; NULL until `world` has been checked */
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
    hint = g_strdup(_("Right-click the box to add a linked level"));
  else
    hint = g_strdup(_("Drag between boxes to add an exit; right-click one for more"));
  gtk_label_set_text(self->hint, hint);
  lw_widget_set_style(GTK_WIDGET(self->hint), "dim-label", !name);
  gtk_widget_set_sensitive(self->add, self->world->module && count > 1);
}

typedef struct {
  LwHwWorld *world;
  GPtrArray *problems;
} Check;

static void check_nodes(gpointer data, GCancellable *cancellable) {
  Check *check = data;
  const LwHwWorld *world = check->world;
  for (guint i = 0; i < world->nodes->len && !g_cancellable_is_cancelled(cancellable); i++)
    g_ptr_array_add(check->problems, lw_hw_node(world, i)->template.level
                                         ? lw_hw_check_node(world, i)
                                         : lw_problems_new());
}

static void on_checked(gpointer owner, gpointer check) {
  LwWorldView *self = owner;
  self->problems = g_ptr_array_ref(((Check *)check)->problems);
  for (guint i = 0; lw_world_chart_get_card(self->chart, i); i++)
    lw_world_card_show_problems(lw_world_chart_get_card(self->chart, i), self->problems->pdata[i]);
}

static void free_check(gpointer data) {
  Check *check = data;
  lw_hw_world_unref(check->world);
  g_ptr_array_unref(check->problems);
  g_free(check);
}

static const LwJobKind check_job = {check_nodes, on_checked, free_check, .is_unasked = TRUE};

static void start_check(LwWorldView *self) {
  g_clear_pointer(&self->problems, g_ptr_array_unref);
  Check check = {g_atomic_rc_box_acquire(self->world),
                 g_ptr_array_new_with_free_func((GDestroyNotify)g_ptr_array_unref)};
  lw_job_start(self->checking, g_memdup2(&check, sizeof check));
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
  start_check(self);

  /* The menu names nodes by their numbers, which may have changed. */
  if (self->menu)
    gtk_popover_popdown(GTK_POPOVER(self->menu));
}

static void on_unmap(LwWorldView *self) {
  g_clear_handle_id(&self->soon, g_source_remove);
  lw_watch_follow(self->watch, NULL);
  lw_job_cancel(self->checking);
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

/* Runs @command on the document of @node, which is opened behind this tab if need be. If that
 * works, it tells the @news. */
static void change_node(LwWorldView *self, guint node, const LwCommand *command, const char *news) {
  g_autoptr(LwHwWorld) world = g_atomic_rc_box_acquire(self->world);
  LwApplication *application = LW_APPLICATION_DEFAULT;
  LwDocument *own = self->studio->document;
  LwDocument *document =
      node == 0 ? own
                : lw_project_find(self->studio->project, lw_hw_node(world, node)->template.path);
  if (!document) {
    guint focus = lw_world_chart_get_focus(self->chart);
    document = open_node(self, world, node);
    lw_application_show_document(application, own);
    lw_world_chart_focus(self->chart, focus);
  }
  if (!document)
    return;

  const char *name = lw_document_get_name(document);
  g_autoptr(GError) error = NULL;
  if (lw_document_get_source(document)->format != &lw_props_format)
    lw_fail(&error, LW_ERROR_INVALID, _("“%s” is not a template"), name);
  gboolean is_done = !error && lw_document_run(document, 0, command, NULL, &error);
  lw_application_toast(application, is_done ? news : error->message);
  refresh(self);
}

static void on_joined(LwWorldView *self, guint from, guint to) {
  g_autofree char *origin = lw_hw_name_node(lw_hw_node(self->world, from));
  g_autofree char *name = lw_hw_name_node(lw_hw_node(self->world, to));
  g_autofree char *title = g_strdup_printf(_("Add an Exit to “%s”"), name);
  g_autofree char *news = g_strdup_printf(_("Exit added to “%s”, not saved yet"), origin);

  g_autoptr(LwCommand) command = lw_command_new(title);
  lw_hw_add_exit(command, self->world, from, lw_hw_node(self->world, to)->template.path);
  change_node(self, from, command, news);
}

static void remove_exit(GtkWidget *widget, const char *action, GVariant *nodes) {
  LwWorldView *self = LW_WORLD_VIEW(widget);
  guint from = 0;
  guint to = 0;
  g_variant_get(nodes, "(uu)", &from, &to);
  g_autofree char *origin = lw_hw_name_node(lw_hw_node(self->world, from));
  g_autofree char *name = lw_hw_name_node(lw_hw_node(self->world, to));
  g_autofree char *title = g_strdup_printf(_("Remove the Exit to “%s”"), name);
  g_autofree char *news = g_strdup_printf(_("Exit removed from “%s”, not saved yet"), origin);

  g_autoptr(LwCommand) command = lw_command_new(title);
  lw_hw_remove_exits(command, self->world, from, to);
  change_node(self, from, command, news);
}

static void begin_exit(GtkWidget *widget, const char *action, GVariant *node) {
  lw_world_chart_focus(LW_WORLD_VIEW(widget)->chart, g_variant_get_uint32(node));
  lw_world_chart_begin_exit(LW_WORLD_VIEW(widget)->chart);
}

static void add_level(GtkWidget *widget, const char *action, GVariant *node) {
  LwWorldView *self = LW_WORLD_VIEW(widget);
  lw_ask_for_linked_level(widget, self->studio,
                          lw_hw_node(self->world, g_variant_get_uint32(node))->template.path);
}

static void open_template(GtkWidget *widget, const char *action, GVariant *node) {
  on_chosen(LW_WORLD_VIEW(widget), g_variant_get_uint32(node));
}

static void open_layout(GtkWidget *widget, const char *action, GVariant *node) {
  g_autoptr(LwHwWorld) world = g_atomic_rc_box_acquire(LW_WORLD_VIEW(widget)->world);
  const LwHwFile *layout = lw_hw_node_layout(lw_hw_node(world, g_variant_get_uint32(node)));
  lw_application_open(LW_APPLICATION_DEFAULT, layout->path);
}

static void show_problem(GtkWidget *widget, const char *action, GVariant *target) {
  LwWorldView *self = LW_WORLD_VIEW(widget);
  guint node = g_variant_get_uint32(target);
  g_autoptr(LwHwWorld) world = g_atomic_rc_box_acquire(self->world);
  g_autoptr(GPtrArray) problems = g_ptr_array_ref(self->problems->pdata[node]);
  const LwProblem *first = problems->pdata[0];

  LwApplication *application = LW_APPLICATION_DEFAULT;
  LwDocument *document = first->elsewhere ? lw_application_open(application, first->elsewhere)
                                          : open_node(self, world, node);
  if (document)
    lw_application_show_problem(application, document, first);
}

/* Shows the menu of the box that has the focus. */
static void show_menu(LwWorldView *self) {
  guint node = lw_world_chart_get_focus(self->chart);
  lw_world_chart_focus(self->chart, node);
  graphene_rect_t box;
  if (!gtk_widget_compute_bounds(GTK_WIDGET(lw_world_chart_get_card(self->chart, node)),
                                 GTK_WIDGET(self), &box))
    return;

  if (self->menu)
    gtk_box_remove(GTK_BOX(self), self->menu);
  g_autoptr(GMenuModel) model =
      lw_world_menu_new(self->world, node, self->problems ? self->problems->pdata[node] : NULL);
  self->menu = gtk_popover_menu_new_from_model(model);
  gtk_box_append(GTK_BOX(self), self->menu);
  gtk_popover_set_pointing_to(GTK_POPOVER(self->menu),
                              &(GdkRectangle){(int)box.origin.x, (int)box.origin.y,
                                              (int)box.size.width, (int)box.size.height});
  g_signal_connect_object(self->menu, "closed", G_CALLBACK(gtk_widget_grab_focus),
                          lw_world_chart_get_card(self->chart, node), G_CONNECT_SWAPPED);
  gtk_popover_popup(GTK_POPOVER(self->menu));
}

static void zoom(GtkWidget *widget, const char *action, GVariant *steps) {
  lw_world_chart_zoom(LW_WORLD_VIEW(widget)->chart, g_variant_get_int32(steps));
}

static void lw_world_view_finalize(GObject *object) {
  g_clear_pointer(&LW_WORLD_VIEW(object)->world, lw_hw_world_unref);
  g_clear_pointer(&LW_WORLD_VIEW(object)->problems, g_ptr_array_unref);
  lw_job_free(LW_WORLD_VIEW(object)->checking);
  lw_watch_free(LW_WORLD_VIEW(object)->watch);
  G_OBJECT_CLASS(lw_world_view_parent_class)->finalize(object);
}

static void lw_world_view_class_init(LwWorldViewClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_world_view_finalize;
  gtk_widget_class_install_action(widget_class, "view.zoom", "i", zoom);
  gtk_widget_class_install_action(widget_class, "view.open", "u", open_template);
  gtk_widget_class_install_action(widget_class, "view.open-layout", "u", open_layout);
  gtk_widget_class_install_action(widget_class, "view.show-problem", "u", show_problem);
  gtk_widget_class_install_action(widget_class, "view.add-exit", "u", begin_exit);
  gtk_widget_class_install_action(widget_class, "view.remove-exit", "(uu)", remove_exit);
  gtk_widget_class_install_action(widget_class, "view.new-level", "u", add_level);

  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/world-view.ui");
  gtk_widget_class_bind_template_child(widget_class, LwWorldView, scroller);
  gtk_widget_class_bind_template_child(widget_class, LwWorldView, viewport);
  gtk_widget_class_bind_template_child(widget_class, LwWorldView, hint);
  gtk_widget_class_bind_template_child(widget_class, LwWorldView, add);
  gtk_widget_class_bind_template_callback(widget_class, refresh);
  gtk_widget_class_bind_template_callback(widget_class, on_unmap);
  gtk_widget_class_bind_template_callback(widget_class, show_menu);
}

static void lw_world_view_init(LwWorldView *self) {
  self->checking = lw_job_new(&check_job, self);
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
  g_signal_connect_swapped(self->chart, "menu-wanted", G_CALLBACK(show_menu), self);
  g_signal_connect_swapped(self->add, "clicked", G_CALLBACK(lw_world_chart_begin_exit),
                           self->chart);
  gtk_viewport_set_child(self->viewport, GTK_WIDGET(self->chart));

  self->watch = lw_watch_new(lw_project_get_watcher(studio->project), G_CALLBACK(refresh), self);
  lw_studio_watch(studio, G_CALLBACK(on_studio_changed), self);
  return GTK_WIDGET(self);
}

const LwExtraView lw_hw_views[] = {{"world", N_("World"), new_world_view}, {NULL}};
