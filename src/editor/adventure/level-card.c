/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/adventure/level-card.h"

#include <glib/gi18n.h>

#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "engine/analysis/standing.h"

#define THUMBNAIL_WIDTH 240
#define THUMBNAIL_HEIGHT 132

struct _LwLevelCard {
  AdwBin parent_instance;
  LwAdventureModel *model;
  LwPainters *painters;
  guint place;
  LwLevel *drawn;
  guint draw_soon;

  GtkOverlay *frame;
  GtkWidget *thumbnail;
  GtkWidget *missing;
  GtkLabel *number;
  GtkLabel *title;
  GtkLabel *path;
  GtkImage *verdict_icon;
  GtkLabel *verdict;
  GtkImage *problem_icon;
  GtkLabel *problem_count;
};

G_DEFINE_FINAL_TYPE(LwLevelCard, lw_level_card, ADW_TYPE_BIN)

static guint dropped_signal;

static LwReport *report_of(LwLevelCard *self) {
  return self->place < lw_adventure_model_count(self->model)
             ? self->model->reports->pdata[self->place]
             : NULL;
}

static gboolean draw(gpointer data) {
  LwLevelCard *self = data;
  const LwReport *report = report_of(self);
  self->draw_soon = 0;
  if (!report)
    return G_SOURCE_REMOVE;
  LwLevelHome home = {report->path, self->model->adventure->path};
  lw_thumbnail_show(
      self->thumbnail,
      lw_painters_get(self->painters, self->model->adventure->kind, report->level, home),
      self->model->adventure->kind, report->level);
  return G_SOURCE_REMOVE;
}

/* A long list is drawn a card at a time, between frames. */
static void redraw(LwLevelCard *self) {
  if (!self->draw_soon)
    self->draw_soon = g_idle_add(draw, self);
}

/* For each tooltip set on a visible widget, GTK asks the display where the pointer is. A long list
 * has hundreds of cards that are not on the screen. */
static void set_tooltip(GtkWidget *widget, const char *text) {
  if (g_strcmp0(text, gtk_widget_get_tooltip_text(widget)) == 0)
    return;
  gboolean visible = gtk_widget_get_visible(widget);
  gtk_widget_set_visible(widget, gtk_widget_get_mapped(widget));
  gtk_widget_set_tooltip_text(widget, text);
  gtk_widget_set_visible(widget, visible);
}

static void show_verdict(LwLevelCard *self, const LwEntry *entry, const LwReport *report) {
  const LwAnalysis *analysis = report ? report->analysis : NULL;
  const char *reason =
      analysis && analysis->solution ? lw_analysis_get_cause(analysis)->reason : NULL;
  set_tooltip(GTK_WIDGET(self->verdict), entry->error ? entry->error->message : reason);
  if (!report) {
    lw_image_show_icon(self->verdict_icon, "dialog-error-symbolic", "error");
    gtk_label_set_label(self->verdict, _("Cannot be read"));
    return;
  }

  gboolean unlucky = analysis && lw_analysis_needs_luck(analysis);
  g_autofree char *words = lw_image_show_verdict(self->verdict_icon, analysis);
  g_autofree char *label = g_strjoin(" · ", words, unlucky ? _("needs luck") : NULL, NULL);
  gtk_label_set_label(self->verdict, label);
}

static void show_problems(LwLevelCard *self, const GPtrArray *problems) {
  const LwProblem *gravest = problems && problems->len > 0 ? problems->pdata[0] : NULL;
  gtk_widget_set_visible(GTK_WIDGET(self->problem_icon), gravest != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->problem_count), gravest != NULL);
  if (!gravest)
    return;
  g_autofree char *count = g_strdup_printf("%u", problems->len);
  lw_image_show_icon(self->problem_icon, lw_severity_icon(gravest->severity),
                     lw_severity_style(gravest->severity));
  gtk_label_set_label(self->problem_count, count);
  set_tooltip(GTK_WIDGET(self->problem_icon), gravest->message);
}

static void name_list_item(LwLevelCard *self) {
  GtkWidget *item = gtk_widget_get_parent(GTK_WIDGET(self));
  g_autofree char *name =
      g_strdup_printf(_("Level %u, %s: %s"), self->place + 1, gtk_label_get_label(self->title),
                      gtk_label_get_label(self->verdict));
  if (item)
    lw_set_spoken_name(item, name);
}

static void update(LwLevelCard *self) {
  if (self->place >= lw_adventure_model_count(self->model))
    return;
  const LwEntry *entry = lw_adventure_entry(self->model->adventure, self->place);
  const LwReport *report = report_of(self);
  LwLevel *level = report ? report->level : NULL;
  g_autofree char *number = g_strdup_printf("%u", self->place + 1);
  g_autofree char *file = g_filename_display_basename(entry->path);
  gtk_label_set_label(self->number, number);
  gtk_label_set_label(self->title, level && *level->title ? level->title : file);
  set_tooltip(GTK_WIDGET(self->title), gtk_label_get_label(self->title));
  gtk_label_set_label(self->path, entry->id);
  gtk_widget_set_visible(self->missing, !level);
  gtk_widget_set_visible(gtk_widget_get_first_child(self->thumbnail), level != NULL);
  show_verdict(self, entry, report);
  show_problems(self, report && report->analysis ? report->analysis->checked : NULL);
  name_list_item(self);
  if (level == self->drawn)
    return;
  g_clear_pointer(&self->drawn, lw_level_unref);
  self->drawn = level ? lw_level_ref(level) : NULL;
  redraw(self);
}

static void on_reported(LwLevelCard *self, const LwReport *report) {
  if (report == report_of(self))
    update(self);
}

static GdkContentProvider *on_drag_prepare(LwLevelCard *self, double x, double y,
                                           GtkDragSource *source) {
  g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(self->thumbnail);
  g_autoptr(GdkPaintable) picture = gdk_paintable_get_current_image(live);
  gtk_drag_source_set_icon(source, picture, (int)x, MIN((int)y, THUMBNAIL_HEIGHT));
  g_object_set_data(G_OBJECT(self->model), "lw-dragged", GUINT_TO_POINTER(self->place));
  return gdk_content_provider_new_typed(LW_TYPE_ADVENTURE_MODEL, self->model);
}

/* The card that a drag began on may have been put to other use by the time that it ends. */
static guint dragged_place(LwLevelCard *self) {
  return GPOINTER_TO_UINT(g_object_get_data(G_OBJECT(self->model), "lw-dragged"));
}

static void on_drag_begin(GtkWidget *self) {
  gtk_widget_add_css_class(self, "dragged");
}

static void on_drag_end(GtkWidget *self) {
  gtk_widget_remove_css_class(self, "dragged");
}

static GdkDragAction on_drop_enter(LwLevelCard *self) {
  lw_widget_set_style(GTK_WIDGET(self), "drop-before", self->place < dragged_place(self));
  lw_widget_set_style(GTK_WIDGET(self), "drop-after", self->place > dragged_place(self));
  return GDK_ACTION_MOVE;
}

static void on_drop_leave(GtkWidget *self) {
  gtk_widget_remove_css_class(self, "drop-before");
  gtk_widget_remove_css_class(self, "drop-after");
}

static gboolean on_drop(LwLevelCard *self, const GValue *value) {
  guint from = dragged_place(self);
  on_drop_leave(GTK_WIDGET(self));
  if (g_value_get_object(value) != self->model || from >= lw_adventure_model_count(self->model))
    return FALSE;
  g_signal_emit(self, dropped_signal, 0, from);
  return TRUE;
}

static void lw_level_card_dispose(GObject *object) {
  LwLevelCard *self = LW_LEVEL_CARD(object);
  g_clear_handle_id(&self->draw_soon, g_source_remove);
  g_clear_pointer(&self->drawn, lw_level_unref);
  g_clear_object(&self->model);
  g_clear_object(&self->painters);
  G_OBJECT_CLASS(lw_level_card_parent_class)->dispose(object);
}

static void lw_level_card_class_init(LwLevelCardClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = lw_level_card_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/level-card.ui");
  gtk_widget_class_bind_template_child(widget_class, LwLevelCard, frame);
  gtk_widget_class_bind_template_child(widget_class, LwLevelCard, missing);
  gtk_widget_class_bind_template_child(widget_class, LwLevelCard, number);
  gtk_widget_class_bind_template_child(widget_class, LwLevelCard, title);
  gtk_widget_class_bind_template_child(widget_class, LwLevelCard, path);
  gtk_widget_class_bind_template_child(widget_class, LwLevelCard, verdict_icon);
  gtk_widget_class_bind_template_child(widget_class, LwLevelCard, verdict);
  gtk_widget_class_bind_template_child(widget_class, LwLevelCard, problem_icon);
  gtk_widget_class_bind_template_child(widget_class, LwLevelCard, problem_count);
  gtk_widget_class_bind_template_callback(widget_class, on_drag_prepare);
  gtk_widget_class_bind_template_callback(widget_class, on_drag_begin);
  gtk_widget_class_bind_template_callback(widget_class, on_drag_end);
  gtk_widget_class_bind_template_callback(widget_class, on_drop_enter);
  gtk_widget_class_bind_template_callback(widget_class, on_drop_leave);
  gtk_widget_class_bind_template_callback(widget_class, on_drop);

  dropped_signal = g_signal_new("dropped", LW_TYPE_LEVEL_CARD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                NULL, G_TYPE_NONE, 1, G_TYPE_UINT);
}

static void lw_level_card_init(LwLevelCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
  self->place = GTK_INVALID_LIST_POSITION;
  self->thumbnail = lw_thumbnail_new(THUMBNAIL_WIDTH, THUMBNAIL_HEIGHT);
  gtk_overlay_set_child(self->frame, self->thumbnail);
}

LwLevelCard *lw_level_card_new(LwAdventureModel *model, LwPainters *painters) {
  LwLevelCard *self = g_object_new(LW_TYPE_LEVEL_CARD, NULL);
  self->model = g_object_ref(model);
  self->painters = g_object_ref(painters);
  g_signal_connect_object(model, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "reported", G_CALLBACK(on_reported), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(painters, "changed", G_CALLBACK(redraw), self, G_CONNECT_SWAPPED);
  return self;
}

guint lw_level_card_get_place(LwLevelCard *self) {
  return self->place;
}

void lw_level_card_set_place(LwLevelCard *self, guint place) {
  self->place = place;
  update(self);
}
