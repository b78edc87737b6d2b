/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/studio/preview.h"

#include <glib/gi18n.h>

#include "editor/studio/gallery.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/bar.h"
#include "editor/widgets/parts.h"
#include "engine/generate/generator.h"

#define STALE_OPACITY 0.5

struct _LwPreviewPane {
  AdwBin parent_instance;
  LwStudio *studio;
  GArray *views; /* LwExtraView: the map, the gallery, then the game's */
  guint shown;
  LwMapView *map_view;
  GtkBox *switcher;
  GtkStack *stack;
  LwBar *failure;
  GtkOverlay *map;
  GtkWidget *square;
  GtkWidget *zoom;
  GtkWidget *seed_bar;
  GtkSpinButton *seed;
  GtkLabel *facts;
};

G_DEFINE_FINAL_TYPE(LwPreviewPane, lw_preview_pane, ADW_TYPE_BIN)

static const LwExtraView own_views[] = {
    {"map", N_("Map"), NULL},
    {"gallery", N_("Gallery"), lw_gallery_new},
};

static const LwExtraView *view_at(LwPreviewPane *self, guint index) {
  return &g_array_index(self->views, LwExtraView, index);
}

static void show_view(LwPreviewPane *self, guint index) {
  const LwExtraView *view = view_at(self, index);
  gboolean had_focus = gtk_widget_get_focus_child(GTK_WIDGET(self->stack)) != NULL;
  if (!gtk_stack_get_child_by_name(self->stack, view->name))
    gtk_stack_add_named(self->stack, view->create(self->studio), view->name);
  self->shown = index;
  gtk_stack_set_visible_child_name(self->stack, view->name);
  gtk_widget_set_visible(self->seed_bar, index < G_N_ELEMENTS(own_views));
  gtk_widget_set_visible(self->zoom, index == 0);
  if (had_focus)
    lw_preview_pane_focus_view(self);
}

void lw_preview_pane_show(LwPreviewPane *self, const char *name) {
  for (guint i = 0; i < self->views->len; i++)
    if (g_str_equal(view_at(self, i)->name, name))
      show_view(self, i);
}

void lw_preview_pane_show_next(LwPreviewPane *self) {
  show_view(self, (self->shown + 1) % self->views->len);
}

const char *lw_preview_pane_get_shown(LwPreviewPane *self) {
  return view_at(self, self->shown)->name;
}

void lw_preview_pane_zoom(LwPreviewPane *self, int steps) {
  if (gtk_widget_activate_action(gtk_stack_get_visible_child(self->stack), "view.zoom", "i", steps))
    return;
  if (steps)
    lw_map_view_zoom_by(self->map_view, steps);
  else
    lw_map_view_fit(self->map_view);
}

void lw_preview_pane_focus_view(LwPreviewPane *self) {
  if (!gtk_widget_get_focus_child(GTK_WIDGET(self->stack)))
    gtk_widget_child_focus(GTK_WIDGET(self->stack), GTK_DIR_TAB_FORWARD);
}

void lw_preview_pane_focus_seed(LwPreviewPane *self) {
  if (!gtk_widget_get_visible(self->seed_bar))
    show_view(self, 0);
  gtk_widget_grab_focus(GTK_WIDGET(self->seed));
  gtk_editable_select_region(GTK_EDITABLE(self->seed), 0, -1);
}

static void add_count(GString *text, const char *format, guint count) {
  if (count > 0)
    g_string_append_printf(g_string_append(text, " · "), format, count);
}

char *lw_describe_map(const LwMap *map) {
  guint monsters = map->placed[LW_PLACED_MONSTER]->len;
  guint items = map->placed[LW_PLACED_ITEM]->len;
  guint traps = map->placed[LW_PLACED_TRAP]->len;
  GString *text = g_string_new(NULL);
  g_string_printf(text, "%d×%d", map->width, map->height);
  add_count(text, ngettext("%u room", "%u rooms", map->rooms->len), map->rooms->len);
  add_count(text, ngettext("%u monster", "%u monsters", monsters), monsters);
  add_count(text, ngettext("%u item", "%u items", items), items);
  add_count(text, ngettext("%u trap", "%u traps", traps), traps);
  return g_string_free(text, FALSE);
}

static void show_square(LwPreviewPane *self) {
  const LwSample *sample = self->studio->sample;
  LwPoint square;
  gtk_widget_set_visible(self->square, lw_map_view_get_square(self->map_view, &square));
  if (!gtk_widget_get_visible(self->square)) {
    lw_set_spoken_name(self->map_view, _("Preview of the map"));
    return;
  }
  g_autofree char *what =
      sample->kind->generator->describe_square
          ? sample->kind->generator->describe_square(sample->level, sample->map, square)
          : NULL;
  g_autofree char *text =
      g_strdup_printf("%d,%d%s%s", square.x, square.y, what ? "  " : "", what ? what : "");
  gtk_label_set_text(GTK_LABEL(self->square), text);
  g_autofree char *spoken =
      g_strdup_printf(_("Map: %s at %d, %d"), what ? what : _("Empty space"), square.x, square.y);
  lw_set_spoken_name(self->map_view, spoken);
}

static void show_sample(LwPreviewPane *self) {
  const LwSample *sample = self->studio->sample;
  g_autofree char *facts = sample->map ? lw_describe_map(sample->map) : g_strdup("");
  gtk_label_set_text(self->facts, facts);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self->facts), facts);
  gtk_widget_set_opacity(GTK_WIDGET(self->map_view), sample->failure ? STALE_OPACITY : 1);
  if (sample->failure)
    lw_bar_show(self->failure, "warning",
                sample->map ? _("This is the last map that could be made")
                            : _("No map can be made"),
                sample->failure, FALSE);
  else
    lw_bar_hide(self->failure);
}

static void on_studio_changed(LwPreviewPane *self, LwStudioChange changes) {
  if (changes & LW_STUDIO_SEED)
    gtk_spin_button_set_value(self->seed, self->studio->seed);
  if (changes & LW_STUDIO_MAP)
    show_sample(self);
}

static void on_seed_changed(LwPreviewPane *self) {
  lw_studio_set_seed(self->studio, (guint32)gtk_spin_button_get_value(self->seed));
}

static void on_seed_entered(LwPreviewPane *self) {
  gtk_spin_button_update(self->seed);
  gtk_widget_activate_action(GTK_WIDGET(self), "page.focus-canvas", NULL);
}

static void lw_preview_pane_finalize(GObject *object) {
  g_array_unref(LW_PREVIEW_PANE(object)->views);
  G_OBJECT_CLASS(lw_preview_pane_parent_class)->finalize(object);
}

static void lw_preview_pane_class_init(LwPreviewPaneClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_preview_pane_finalize;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/preview.ui");
  gtk_widget_class_bind_template_child(widget_class, LwPreviewPane, switcher);
  gtk_widget_class_bind_template_child(widget_class, LwPreviewPane, stack);
  gtk_widget_class_bind_template_child(widget_class, LwPreviewPane, failure);
  gtk_widget_class_bind_template_child(widget_class, LwPreviewPane, map);
  gtk_widget_class_bind_template_child(widget_class, LwPreviewPane, square);
  gtk_widget_class_bind_template_child(widget_class, LwPreviewPane, zoom);
  gtk_widget_class_bind_template_child(widget_class, LwPreviewPane, seed_bar);
  gtk_widget_class_bind_template_child(widget_class, LwPreviewPane, seed);
  gtk_widget_class_bind_template_child(widget_class, LwPreviewPane, facts);
  gtk_widget_class_bind_template_callback(widget_class, on_seed_changed);
}

static void lw_preview_pane_init(LwPreviewPane *self) {
  self->views = g_array_new(FALSE, FALSE, sizeof(LwExtraView));
  gtk_widget_init_template(GTK_WIDGET(self));
  g_signal_connect_swapped(gtk_editable_get_delegate(GTK_EDITABLE(self->seed)), "activate",
                           G_CALLBACK(on_seed_entered), self);
}

static void add_view(LwPreviewPane *self, const LwExtraView *view) {
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", _(view->title), "has-frame",
                                   FALSE, "focus-on-click", FALSE, NULL);
  gtk_actionable_set_action_target(GTK_ACTIONABLE(button), "s", view->name);
  gtk_actionable_set_action_name(GTK_ACTIONABLE(button), "win.preview");
  gtk_box_append(self->switcher, button);
  g_array_append_vals(self->views, view, 1);
}

LwPreviewPane *lw_preview_pane_new(LwStudio *studio, const LwExtraView *views) {
  LwPreviewPane *self = g_object_new(LW_TYPE_PREVIEW_PANE, NULL);
  self->studio = studio;
  for (guint i = 0; i < G_N_ELEMENTS(own_views); i++)
    add_view(self, &own_views[i]);
  for (const LwExtraView *view = views; view && view->name; view++)
    add_view(self, view);
  self->map_view = lw_map_view_new(studio, studio->sample);
  lw_map_view_take_input(self->map_view);
  show_square(self);
  g_signal_connect_object(self->map_view, "changed", G_CALLBACK(show_square), self,
                          G_CONNECT_SWAPPED);
  gtk_overlay_set_child(self->map, GTK_WIDGET(self->map_view));
  gtk_overlay_add_overlay(self->map, lw_pinned_card_new(studio));
  lw_studio_watch(studio, G_CALLBACK(on_studio_changed), self);
  return self;
}
