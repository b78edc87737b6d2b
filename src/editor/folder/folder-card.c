/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/folder/folder-card.h"

#include <glib/gi18n.h>

#include "editor/app/application.h"
#include "editor/widgets/accessibility.h"

struct _LwFolderCard {
  AdwBin parent_instance;
  LwFolderModel *model;
  LwCardShape shape;
  LwFolderItem *item;
  LwMeasure measure;

  LwCard *face;
  gulong reported; /* The handler that is connected while the item is on the screen. */
  guint revision;  /* of the item, as the face shows it */
};

G_DEFINE_FINAL_TYPE(LwFolderCard, lw_folder_card, ADW_TYPE_BIN)

/* A pack has the icon of a level that is not won, if there is one, and a count in place of words.
 */
static char *sum_up_levels(const LwFolderItem *item, LwCardFacts *card) {
  guint count = lw_folder_item_count_levels(item);
  for (guint i = 0; i < count; i++) {
    const LwFolderLevel *level = lw_folder_item_get_level(item, i);
    if (level->has_verdict && (!card->has_verdict || card->analysis->proof)) {
      card->has_verdict = TRUE;
      card->analysis = level->report.analysis;
    }
  }
  if (count < 2)
    return NULL;

  return g_strdup_printf(ngettext("%u of %u level winnable", "%u of %u levels winnable", count),
                         lw_folder_item_count_standing(item, LW_STANDING_WINNABLE), count);
}

static char *choose_words(LwFolderCard *self, LwCardFacts *card) {
  const LwFolderItem *item = self->item;
  if (item->facts->summary)
    return g_strdup(item->facts->summary);

  g_autofree char *sum = sum_up_levels(item, card);
  double value =
      self->measure < LW_N_MEASURES ? lw_folder_item_get_measure(item, self->measure) : NAN;
  if (isnan(value))
    return g_steal_pointer(&sum);
  g_autofree char *shown = lw_measure_format(self->measure, value);
  return g_strdup_printf("%s: %s", lw_measure_title(self->measure), shown);
}

/* The list's own widget round the card takes the focus, and so needs the name. */
static void name_holder(LwFolderCard *self) {
  GtkWidget *holder = gtk_widget_get_parent(GTK_WIDGET(self));
  while (holder && !GTK_IS_LIST_BASE(gtk_widget_get_parent(holder)))
    holder = gtk_widget_get_parent(holder);

  g_autofree char *name = lw_card_describe(self->face);
  if (holder)
    lw_set_spoken_name(holder, name);
}

static void update(LwFolderCard *self) {
  const LwFolderItem *item = self->item;
  const LwFolderFacts *facts = item->facts;
  g_autofree char *file = g_path_get_basename(item->name);
  g_autofree char *words = NULL;
  LwCardFacts card = {.title = file, .path = item->name};

  if (facts) {
    gboolean is_adventure = item->format && item->format->lists;
    if (facts->title && self->shape == LW_CARD_TILE)
      card.title = facts->title;
    card.error = facts->error;
    card.kind = facts->kind;
    card.level = facts->pictured;
    card.home = (LwLevelHome){facts->pictured_path, is_adventure ? item->path : item->adventure};
    card.picture = facts->sample;
    card.n_problems = lw_folder_item_count_problems(item, &card.gravest);
    card.words = words = choose_words(self, &card);
  }

  self->revision = item->revision;
  lw_card_show(self->face, &card);
  name_holder(self);
}

static void on_reported(LwFolderCard *self) {
  if (self->revision != self->item->revision)
    update(self);
}

static void come_on_screen(LwFolderCard *self) {
  if (!self->item || !gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;

  self->reported = g_signal_connect_swapped(self->model, "reported", G_CALLBACK(on_reported), self);
  lw_folder_model_show(self->model, self->item);
  update(self);
}

static void leave_screen(LwFolderCard *self) {
  if (!self->reported)
    return;
  g_clear_signal_handler(&self->reported, self->model);
  lw_folder_model_hide(self->model, self->item);
}

void lw_folder_card_set_item(LwFolderCard *self, LwFolderItem *item) {
  if (item == self->item)
    return;

  leave_screen(self);
  g_clear_pointer(&self->item, lw_folder_item_unref);
  self->item = item ? lw_folder_item_ref(item) : NULL;
  come_on_screen(self);
}

void lw_folder_card_set_measure(LwFolderCard *self, LwMeasure measure) {
  if (measure == self->measure)
    return;
  self->measure = measure;
  if (self->reported)
    update(self);
}

static void lw_folder_card_dispose(GObject *object) {
  LwFolderCard *self = LW_FOLDER_CARD(object);
  lw_folder_card_set_item(self, NULL);
  g_clear_object(&self->model);
  G_OBJECT_CLASS(lw_folder_card_parent_class)->dispose(object);
}

static void lw_folder_card_class_init(LwFolderCardClass *class) {
  G_OBJECT_CLASS(class)->dispose = lw_folder_card_dispose;
}

static void lw_folder_card_init(LwFolderCard *self) {
  self->measure = LW_N_MEASURES;
  g_signal_connect_after(self, "map", G_CALLBACK(come_on_screen), NULL);
  g_signal_connect(self, "unmap", G_CALLBACK(leave_screen), NULL);
}

LwFolderCard *lw_folder_card_new(LwCardShape shape, LwFolderModel *model, LwPainters *painters) {
  LwFolderCard *self = g_object_new(LW_TYPE_FOLDER_CARD, NULL);
  self->model = g_object_ref(model);
  self->shape = shape;
  self->face = lw_card_new(shape, painters);
  adw_bin_set_child(ADW_BIN(self), GTK_WIDGET(self->face));

  if (shape == LW_CARD_TILE)
    g_object_set(self, "css-classes", (const char *[]){"card", "level-card", NULL}, "halign",
                 GTK_ALIGN_CENTER, "valign", GTK_ALIGN_START, NULL);
  return self;
}

LwDocument *lw_open_folder_item(const LwFolderItem *item) {
  if (!item->format) {
    lw_application_show_artwork(LW_APPLICATION_DEFAULT, item->path, NULL);
    return NULL;
  }

  LwDocument *document = lw_application_open(LW_APPLICATION_DEFAULT, item->path);
  if (document && item->adventure && !lw_document_get_adventure(document))
    lw_document_set_adventure(document, item->adventure);
  return document;
}
