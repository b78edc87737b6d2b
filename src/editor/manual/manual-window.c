/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/manual/manual-window.h"

#include <glib/gi18n.h>

#include "editor/manual/manual.h"
#include "editor/widgets/parts.h"

#define ROOM_ABOVE_TARGET 48 /* pixels */

struct _LwManualWindow {
  AdwWindow parent_instance;
  GPtrArray *visited; /* The last of these places is on show. */
  guint scrolling;    /* A tick callback of the scroller, or 0. */

  GtkMenuButton *contents;
  GtkScrolledWindow *scroller;
  AdwClamp *clamp;
};

G_DEFINE_FINAL_TYPE(LwManualWindow, lw_manual_window, ADW_TYPE_WINDOW)

/* A new page has no layout until a frame has been drawn. */
static gboolean scroll_to_target(GtkWidget *scroller, GdkFrameClock *clock, gpointer target) {
  LwManualWindow *self = LW_MANUAL_WINDOW(gtk_widget_get_root(scroller));
  graphene_rect_t bounds;
  if (gtk_widget_get_height(target) == 0 ||
      !gtk_widget_compute_bounds(target, GTK_WIDGET(self->clamp), &bounds))
    return G_SOURCE_CONTINUE;

  gtk_adjustment_set_value(gtk_scrolled_window_get_vadjustment(self->scroller),
                           bounds.origin.y - ROOM_ABOVE_TARGET);
  self->scrolling = 0;
  return G_SOURCE_REMOVE;
}

static void show_page(LwManualWindow *self, GtkWidget *page, GtkWidget *target) {
  GtkWidget *scroller = GTK_WIDGET(self->scroller);
  if (self->scrolling)
    gtk_widget_remove_tick_callback(scroller, self->scrolling);
  gtk_widget_grab_focus(scroller);
  adw_clamp_set_child(self->clamp, page);
  self->scrolling =
      gtk_widget_add_tick_callback(scroller, scroll_to_target, target ? target : page, NULL);
  if (target && target != page)
    gtk_widget_add_css_class(target, "sought");

  GtkLabel *heading = GTK_LABEL(gtk_widget_get_first_child(page));
  g_autofree char *title = g_strdup_printf(_("%s – Help"), gtk_label_get_text(heading));
  gtk_window_set_title(GTK_WINDOW(self), title);
}

/* The label of a link must outlast its own signal, so the page is turned a moment later. */
static gboolean turn_to_place(gpointer place) {
  lw_show_manual(place);
  return G_SOURCE_REMOVE;
}

static gboolean follow_link(LwManualWindow *self, const char *place) {
  g_idle_add_full(G_PRIORITY_DEFAULT, turn_to_place, g_strdup(place), g_free);
  return TRUE;
}

static void visit(LwManualWindow *self, const char *place) {
  g_autoptr(GtkBuilderScope) scope = gtk_builder_cscope_new();
  gtk_builder_cscope_add_callback_symbol(GTK_BUILDER_CSCOPE(scope), "follow_link",
                                         G_CALLBACK(follow_link));
  g_autoptr(GtkBuilder) builder =
      g_object_new(GTK_TYPE_BUILDER, "scope", scope, "current-object", self, NULL);
  GtkWidget *page = lw_manual_build_page(builder, place);
  if (!page)
    return;

  show_page(self, page, GTK_WIDGET(gtk_builder_get_object(builder, place)));
  if (self->visited->len == 0 || !g_str_equal(self->visited->pdata[self->visited->len - 1], place))
    g_ptr_array_add(self->visited, g_strdup(place));
  gtk_widget_action_set_enabled(GTK_WIDGET(self), "manual.back", self->visited->len > 1);
}

static void go_to(GtkWidget *widget, const char *action, GVariant *place) {
  visit(LW_MANUAL_WINDOW(widget), g_variant_get_string(place, NULL));
}

static void go_back(GtkWidget *widget, const char *action, GVariant *unused) {
  LwManualWindow *self = LW_MANUAL_WINDOW(widget);
  g_ptr_array_set_size(self->visited, (int)self->visited->len - 1);
  visit(self, self->visited->pdata[self->visited->len - 1]);
}

static void lw_manual_window_finalize(GObject *object) {
  g_ptr_array_unref(LW_MANUAL_WINDOW(object)->visited);
  G_OBJECT_CLASS(lw_manual_window_parent_class)->finalize(object);
}

static void lw_manual_window_class_init(LwManualWindowClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_manual_window_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/manual-window.ui");
  gtk_widget_class_bind_template_child(widget_class, LwManualWindow, contents);
  gtk_widget_class_bind_template_child(widget_class, LwManualWindow, scroller);
  gtk_widget_class_bind_template_child(widget_class, LwManualWindow, clamp);

  gtk_widget_class_install_action(widget_class, "manual.go-to", "s", go_to);
  gtk_widget_class_install_action(widget_class, "manual.back", NULL, go_back);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Left, GDK_ALT_MASK, "manual.back",
                                      NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_Escape, 0, "window.close", NULL);
  gtk_widget_class_add_binding_action(widget_class, GDK_KEY_w, GDK_CONTROL_MASK, "window.close",
                                      NULL);
}

static void lw_manual_window_init(LwManualWindow *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->visited = g_ptr_array_new_with_free_func(g_free);
  g_autoptr(GMenu) pages = lw_manual_list_pages("manual.go-to");
  gtk_menu_button_set_menu_model(self->contents, G_MENU_MODEL(pages));

  /* In a group of its own, it can still be read while a dialog holds up the editor. */
  g_autoptr(GtkWindowGroup) group = gtk_window_group_new();
  gtk_window_group_add_window(group, GTK_WINDOW(self));
}

void lw_show_manual(const char *place) {
  static LwManualWindow *window;
  if (!window)
    window = g_object_new(LW_TYPE_MANUAL_WINDOW, NULL);
  visit(window, place);
  gtk_window_present(GTK_WINDOW(window));
}
