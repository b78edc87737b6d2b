/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/studio/gallery.h"

#include <glib/gi18n.h>

#include "editor/studio/map-view.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

#define COLUMNS 3
#define STALE_OPACITY 0.3
#define PINNED_PLACE (-1)
#define PINNED_WIDTH 160
#define PINNED_HEIGHT 80

G_DECLARE_FINAL_TYPE(LwSeedCard, lw_seed_card, LW, SEED_CARD, GtkButton)

struct _LwSeedCard {
  GtkButton parent_instance;
  LwStudio *studio;
  LwSample *sample;
  int place; /* in the gallery, or PINNED_PLACE */
  GtkBox *column;
  GtkWidget *picture;
  GtkWidget *caption;
  GtkWidget *pin;
  GtkWidget *warning;
};

G_DEFINE_FINAL_TYPE(LwSeedCard, lw_seed_card, GTK_TYPE_BUTTON)

static guint32 seed_of(LwSeedCard *self) {
  if (self->place == PINNED_PLACE)
    return self->studio->pinned_seed;
  guint32 shown = self->studio->seed;
  return shown - (MAX(shown, 1) - 1) % LW_GALLERY_SEEDS + self->place;
}

static void follow_studio(LwSeedCard *self) {
  LwStudio *studio = self->studio;
  guint32 seed = seed_of(self);
  if (self->place == PINNED_PLACE)
    gtk_widget_set_visible(GTK_WIDGET(self), studio->pinned && seed != studio->seed);
  if (!gtk_widget_get_mapped(GTK_WIDGET(self)))
    return;
  g_autofree char *caption = g_strdup_printf(_("Seed %u"), seed);
  gtk_label_set_text(GTK_LABEL(self->caption), caption);
  lw_set_spoken_name(self, caption);
  gtk_widget_set_visible(self->pin, studio->pinned && seed == studio->pinned_seed);
  lw_widget_set_style(GTK_WIDGET(self), "current", seed == studio->seed);
  lw_sample_request(self->sample, lw_studio_level(studio), seed);
}

static void follow_sample(LwSeedCard *self) {
  const char *failure = self->sample->failure;
  gtk_widget_set_opacity(self->picture, failure ? STALE_OPACITY : 1);
  gtk_widget_set_visible(self->warning, failure != NULL);
  gtk_widget_set_tooltip_text(GTK_WIDGET(self), failure ? failure : _("Show This Seed"));
}

static void lw_seed_card_clicked(GtkButton *button) {
  LwSeedCard *self = LW_SEED_CARD(button);
  lw_studio_set_seed(self->studio, seed_of(self));
  gtk_widget_activate_action(GTK_WIDGET(self), "win.preview", "s", "map");
  gtk_widget_activate_action(GTK_WIDGET(self), "win.focus-preview", NULL);
}

static void lw_seed_card_finalize(GObject *object) {
  g_object_unref(LW_SEED_CARD(object)->sample);
  G_OBJECT_CLASS(lw_seed_card_parent_class)->finalize(object);
}

static void lw_seed_card_class_init(LwSeedCardClass *class) {
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  G_OBJECT_CLASS(class)->finalize = lw_seed_card_finalize;
  GTK_BUTTON_CLASS(class)->clicked = lw_seed_card_clicked;
  gtk_widget_class_set_template_from_resource(widget_class, LW_RESOURCES "/ui/seed-card.ui");
  gtk_widget_class_bind_template_child(widget_class, LwSeedCard, column);
  gtk_widget_class_bind_template_child(widget_class, LwSeedCard, caption);
  gtk_widget_class_bind_template_child(widget_class, LwSeedCard, pin);
  gtk_widget_class_bind_template_child(widget_class, LwSeedCard, warning);
}

static void lw_seed_card_init(LwSeedCard *self) {
  gtk_widget_init_template(GTK_WIDGET(self));
}

static LwSeedCard *new_card(LwStudio *studio, int place) {
  LwSeedCard *self = g_object_new(lw_seed_card_get_type(), NULL);
  self->studio = studio;
  self->place = place;
  self->sample = lw_sample_new(studio->kind);
  self->picture = GTK_WIDGET(lw_map_view_new(studio, self->sample));
  gtk_box_prepend(self->column, self->picture);

  g_signal_connect_object(self->sample, "changed", G_CALLBACK(follow_sample), self,
                          G_CONNECT_SWAPPED);
  g_signal_connect_after(self, "map", G_CALLBACK(follow_studio), NULL);
  lw_studio_watch(studio, G_CALLBACK(follow_studio), self);
  return self;
}

GtkWidget *lw_gallery_new(LwStudio *studio) {
  GtkWidget *grid =
      g_object_new(GTK_TYPE_GRID, "row-homogeneous", TRUE, "column-homogeneous", TRUE, NULL);
  gtk_widget_add_css_class(grid, "gallery");
  for (int place = 0; place < LW_GALLERY_SEEDS; place++)
    gtk_grid_attach(GTK_GRID(grid), GTK_WIDGET(new_card(studio, place)), place % COLUMNS,
                    place / COLUMNS, 1, 1);
  return grid;
}

GtkWidget *lw_pinned_card_new(LwStudio *studio) {
  LwSeedCard *card = new_card(studio, PINNED_PLACE);
  gtk_widget_set_size_request(card->picture, PINNED_WIDTH, PINNED_HEIGHT);
  gtk_widget_add_css_class(GTK_WIDGET(card), "pinned");
  g_object_set(card, "halign", GTK_ALIGN_END, "valign", GTK_ALIGN_END, NULL);
  return GTK_WIDGET(card);
}
