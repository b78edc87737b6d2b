/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/adventure/level-card.h"

#include <glib/gi18n.h>

#include "editor/cards/card.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

struct _LwLevelCard {
  AdwBin parent_instance;
  LwAdventureModel *model;
  guint place;
  LwCard *face;
  GtkButton *offer; /* to mend where the file is */
};

G_DEFINE_FINAL_TYPE(LwLevelCard, lw_level_card, ADW_TYPE_BIN)

static guint dropped_signal;

static LwReport *report_of(LwLevelCard *self) {
  return self->place < lw_adventure_model_count(self->model)
             ? self->model->reports->pdata[self->place]
             : NULL;
}

static void name_list_item(LwLevelCard *self) {
  GtkWidget *item = gtk_widget_get_parent(GTK_WIDGET(self));
  g_autofree char *words = lw_card_describe(self->face);
  g_autofree char *name = g_strdup_printf(_("Level %u, %s"), self->place + 1, words);
  if (item)
    lw_set_spoken_name(item, name);
}

static void show_offer(LwLevelCard *self, const LwEntry *entry) {
  gboolean has_offer = entry->is_missing || (entry->outside && entry->source);
  gtk_widget_set_visible(GTK_WIDGET(self->offer), has_offer);
  if (has_offer)
    gtk_button_set_label(self->offer, entry->is_missing ? _("Locate…") : _("Copy In"));
}

static void take_offer(LwLevelCard *self) {
  GtkWidget *card = GTK_WIDGET(self);
  gboolean is_missing = lw_adventure_entry(self->model->adventure, self->place)->is_missing;
  gtk_widget_activate_action(card, "list.select-item", "(ubb)", self->place, FALSE, FALSE);
  gtk_widget_activate_action(
      card, is_missing ? "win.locate-listed-level" : "win.copy-in-listed-level", NULL);
}

static void update(LwLevelCard *self) {
  if (self->place >= lw_adventure_model_count(self->model))
    return;

  const LwAdventure *adventure = self->model->adventure;
  const LwEntry *entry = lw_adventure_entry(adventure, self->place);
  const LwReport *report = report_of(self);
  const LwLevel *level = report ? report->level : NULL;
  const LwAnalysis *analysis = report ? report->known.analysis : NULL;
  const GPtrArray *problems = analysis ? analysis->checked : NULL;
  const LwProblem *gravest = problems && problems->len > 0 ? problems->pdata[0] : NULL;
  g_autofree char *file = g_filename_display_basename(entry->path);

  lw_card_show(self->face,
               &(LwCardFacts){
                   .number = self->place + 1,
                   .title = level && *level->title ? level->title : file,
                   .path = entry->id,
                   .error = entry->error,
                   .is_missing = entry->is_missing,
                   .kind = adventure->kind,
                   .level = level,
                   .home = {entry->path, adventure->path},
                   .has_verdict = TRUE,
                   .analysis = analysis,
                   .n_problems = gravest ? lw_problems_count(problems, gravest->severity) : 0,
                   .gravest = gravest,
               });
  show_offer(self, entry);
  name_list_item(self);
}

static void on_reported(LwLevelCard *self, const LwReport *report) {
  if (report == report_of(self))
    update(self);
}

static GdkContentProvider *on_drag_prepare(LwLevelCard *self, double x, double y,
                                           GtkDragSource *source) {
  g_autoptr(GdkPaintable) live = gtk_widget_paintable_new(lw_card_get_thumbnail(self->face));
  g_autoptr(GdkPaintable) picture = gdk_paintable_get_current_image(live);
  gtk_drag_source_set_icon(source, picture, (int)x,
                           MIN((int)y, gdk_paintable_get_intrinsic_height(picture)));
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
  g_clear_object(&self->model);
  G_OBJECT_CLASS(lw_level_card_parent_class)->dispose(object);
}

static void lw_level_card_class_init(LwLevelCardClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->dispose = lw_level_card_dispose;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/level-card.ui");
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
}

LwLevelCard *lw_level_card_new(LwAdventureModel *model, LwPainters *painters) {
  LwLevelCard *self = g_object_new(LW_TYPE_LEVEL_CARD, NULL);
  self->model = g_object_ref(model);
  self->face = lw_card_new(LW_CARD_TILE, painters);

  /* The keyboard has the same commands in the card's menu. */
  self->offer =
      g_object_new(GTK_TYPE_BUTTON, "visible", FALSE, "focusable", FALSE, "halign", GTK_ALIGN_END,
                   "valign", GTK_ALIGN_START, "margin-top", 6, "margin-end", 6, NULL);
  gtk_widget_add_css_class(GTK_WIDGET(self->offer), "suggested-action");
  g_signal_connect_swapped(self->offer, "clicked", G_CALLBACK(take_offer), self);
  GtkWidget *frame = gtk_widget_get_ancestor(lw_card_get_thumbnail(self->face), GTK_TYPE_OVERLAY);
  gtk_overlay_add_overlay(GTK_OVERLAY(frame), GTK_WIDGET(self->offer));
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->face));

  g_signal_connect_object(model, "changed", G_CALLBACK(update), self, G_CONNECT_SWAPPED);
  g_signal_connect_object(model, "reported", G_CALLBACK(on_reported), self, G_CONNECT_SWAPPED);
  return self;
}

guint lw_level_card_get_place(LwLevelCard *self) {
  return self->place;
}

void lw_level_card_set_place(LwLevelCard *self, guint place) {
  self->place = place;
  update(self);
}
