/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/picture-card.h"

#include <glib/gi18n.h>

#include "editor/artwork/bitmap-drag.h"
#include "editor/widgets/parts.h"
#include "engine/render/artwork-guess.h"

#define TILE 64
#define FLOOR_COPIES 3
#define COLUMN_WIDTH 104

typedef struct {
  GtkWidget *box;
  LwBitmapView *view;
  GtkWidget *source;
  GtkWidget *facts;
} Column;

struct _LwPictureCard {
  GtkFlowBoxChild parent_instance;
  LwCardKind kind;
  const char *picture;
  Column columns[LW_N_SIDES];
};

G_DEFINE_FINAL_TYPE(LwPictureCard, lw_picture_card, GTK_TYPE_FLOW_BOX_CHILD)

static gboolean is_opaque(cairo_surface_t *surface) {
  const guint32 *pixels = (const guint32 *)cairo_image_surface_get_data(surface);
  int count = cairo_image_surface_get_width(surface) * cairo_image_surface_get_height(surface);
  for (int i = 0; i < count; i++)
    if (pixels[i] >> 24 != 0xff)
      return FALSE;
  return TRUE;
}

gboolean lw_card_suits(LwCardKind kind, LwArtwork *usual, const char *picture) {
  int frame = lw_picture_frame(picture, NULL);
  if (kind == LW_CARD_FLOOR)
    return frame == 0 && is_opaque(lw_artwork_get(usual, picture));
  return kind == LW_CARD_BITMAP || frame == 1;
}

static char *name_animation(const char *first_frame) {
  gsize length = 0;
  lw_picture_frame(first_frame, &length);
  return g_strndup(first_frame, length);
}

static void show_animation(const Column *column, LwArtwork *artwork, const char *first_frame) {
  g_autofree char *stem = name_animation(first_frame);
  guint count = 0;
  for (;; count++) {
    g_autofree char *frame = g_strdup_printf("%s-%u", stem, count + 1);
    if (!lw_artwork_set_picture(lw_artwork_get_set(artwork), frame))
      break;
    lw_bitmap_view_add_frame(column->view, lw_artwork_get(artwork, frame));
  }
  g_autofree char *facts = g_strdup_printf(ngettext("%u frame", "%u frames", count), count);
  gtk_label_set_label(GTK_LABEL(column->facts), facts);
}

static void show_bitmap(const Column *column, LwArtwork *artwork, const char *name) {
  const LwArtworkSet *set = lw_artwork_get_set(artwork);
  const LwSetPicture *picture = lw_artwork_set_picture(set, name);
  lw_bitmap_view_add_frame(column->view, lw_artwork_get(artwork, name));
  g_autofree char *source =
      picture->file ? g_filename_display_name(picture->file) : g_strdup(_("Built in"));
  gboolean is_missing = lw_artwork_set_lacks(set, picture);
  const char *lack = is_missing ? _("Missing") : "";
  g_autofree char *facts = picture->file ? lw_describe_bitmap(picture->info) : g_strdup(lack);

  gtk_label_set_label(GTK_LABEL(column->source), source);
  gtk_label_set_label(GTK_LABEL(column->facts), facts);
  gtk_widget_set_opacity(GTK_WIDGET(column->view), is_missing ? 0.35 : 1);
}

/* Returns the gravest problem of the picture or its bitmap, or NULL. */
static const LwProblem *find_problem(const GPtrArray *problems, const LwSetPicture *picture) {
  for (guint i = 0; i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    if (g_strcmp0(problem->property, picture->name) == 0)
      return problem;
  }
  return NULL;
}

static void describe(LwPictureCard *self, const LwDisplay *display, const LwSetPicture *picture) {
  static const char *const reasons[] = {
      [LW_MATCH_NONE] = N_("The set has no bitmap for it"),
      [LW_MATCH_NAME] = N_("Matched by its name"),
      [LW_MATCH_GUESSED] = N_("Guessed from the words in its name"),
      [LW_MATCH_ASSIGNED] = N_("Assigned by hand"),
  };
  const Column *own = &self->columns[LW_SIDE_OWN];
  const LwProblem *problem = find_problem(display->problems, picture);
  gtk_widget_set_css_classes(
      own->facts,
      (const char *[]){"caption", problem ? lw_severity_style(problem->severity) : "dim-label",
                       NULL});
  g_autofree char *words =
      g_strdup_printf("%s: %s\n%s", picture->name, gtk_label_get_label(GTK_LABEL(own->source)),
                      problem ? problem->message : _(reasons[picture->match]));
  lw_widget_set_name(GTK_WIDGET(self), words);
}

void lw_picture_card_show(LwPictureCard *self, const LwDisplay *display) {
  for (int side = 0; side < LW_N_SIDES; side++) {
    const Column *column = &self->columns[side];
    LwArtwork *artwork = display->sides[side];
    gtk_widget_set_visible(column->box, artwork != NULL);
    lw_bitmap_view_reset(column->view, display->backdrop);
    if (artwork)
      (self->kind == LW_CARD_ANIMATION ? show_animation : show_bitmap)(column, artwork,
                                                                       self->picture);
  }
  const LwSetPicture *picture =
      lw_artwork_set_picture(lw_artwork_get_set(display->sides[LW_SIDE_OWN]), self->picture);
  lw_widget_offer_bitmap(GTK_WIDGET(self), picture->file,
                         GTK_WIDGET(self->columns[LW_SIDE_OWN].view));
  if (self->kind != LW_CARD_ANIMATION)
    describe(self, display, picture);
}

const char *lw_picture_card_get_picture(LwPictureCard *self) {
  return self->picture;
}

static gboolean on_drop(LwPictureCard *self, const GValue *value) {
  const char *file = gtk_string_object_get_string(g_value_get_object(value));
  return g_strcmp0(file, lw_widget_get_bitmap(self)) != 0 &&
         gtk_widget_activate_action(GTK_WIDGET(self), "artwork.assign", "(s^ay)", self->picture,
                                    file);
}

static void lw_picture_card_class_init(LwPictureCardClass *class) {
}

static void lw_picture_card_init(LwPictureCard *self) {
  gtk_widget_add_css_class(GTK_WIDGET(self), "picture-card");
}

static GtkWidget *add_label(gpointer box, const char *text, const char *style) {
  GtkWidget *label = g_object_new(GTK_TYPE_LABEL, "label", text, "ellipsize",
                                  PANGO_ELLIPSIZE_MIDDLE, "max-width-chars", 1, NULL);
  gtk_widget_add_css_class(label, style);
  gtk_box_append(box, label);
  return label;
}

static Column new_column(LwCardKind kind) {
  Column column = {.box = g_object_new(GTK_TYPE_BOX, "orientation", GTK_ORIENTATION_VERTICAL,
                                       "width-request", COLUMN_WIDTH, "hexpand", TRUE, NULL),
                   .view = lw_bitmap_view_new(TILE, kind == LW_CARD_FLOOR ? FLOOR_COPIES : 1)};
  gtk_widget_set_margin_bottom(GTK_WIDGET(column.view), 3);
  gtk_box_append(GTK_BOX(column.box), GTK_WIDGET(column.view));
  column.source = add_label(column.box, "", "caption");
  column.facts = add_label(column.box, "", "caption");
  gtk_widget_add_css_class(column.facts, "dim-label");
  gtk_widget_set_visible(column.source, kind != LW_CARD_ANIMATION);
  return column;
}

LwPictureCard *lw_picture_card_new(LwCardKind kind, const char *picture) {
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 3));
  LwPictureCard *self = g_object_new(LW_TYPE_PICTURE_CARD, "child", box, NULL);
  self->kind = kind;
  self->picture = picture;
  g_autofree char *title = kind == LW_CARD_ANIMATION ? name_animation(picture) : g_strdup(picture);
  add_label(box, title, "caption-heading");
  lw_widget_set_name(GTK_WIDGET(self), title);
  GtkBox *columns = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3));
  gtk_box_append(box, GTK_WIDGET(columns));
  for (int side = 0; side < LW_N_SIDES; side++) {
    self->columns[side] = new_column(kind);
    gtk_box_append(columns, self->columns[side].box);
  }
  if (kind != LW_CARD_ANIMATION) {
    gpointer target = gtk_drop_target_new(LW_TYPE_DRAGGED_BITMAP, GDK_ACTION_COPY);
    g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
    gtk_widget_add_controller(GTK_WIDGET(self), target);
  }
  return self;
}
