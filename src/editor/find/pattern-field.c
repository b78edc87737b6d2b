/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/find/pattern-field.h"

#include <glib/gi18n.h>

#include "editor/widgets/accessibility.h"
#include "editor/widgets/item-list.h"
#include "editor/widgets/parts.h"
#include "engine/play/editing.h"
#include "engine/rewrite/piece-picture.h"

#define PICTURE_SIZE 48
#define CHOICE_SIZE 24
#define TALLEST_TEXT 110

struct _LwPatternField {
  GtkBox parent_instance;
  GtkTextView *view;
  GtkMenuButton *button;
  GtkImage *picture;
  GtkWidget *label; /* in the place of the picture, while there is none */
  LwItemList *list;
};

G_DEFINE_FINAL_TYPE(LwPatternField, lw_pattern_field, GTK_TYPE_BOX)

enum { CHANGED, CHOOSING, CHOSEN, N_SIGNALS };
static guint signals[N_SIGNALS];

char *lw_pattern_field_get_text(LwPatternField *self) {
  char *text = NULL;
  g_object_get(gtk_text_view_get_buffer(self->view), "text", &text, NULL);
  return text;
}

void lw_pattern_field_set_text(LwPatternField *self, const char *text) {
  int length = (int)strlen(text) - g_str_has_suffix(text, "\n");
  gtk_text_buffer_set_text(gtk_text_view_get_buffer(self->view), text, length);
}

void lw_pattern_field_set_choices(LwPatternField *self, GPtrArray *choices) {
  lw_item_list_set_items(self->list, choices);
}

/* Twice the size is sharp at scale 2. */
static void show_piece(GtkImage *image, LwSampleLevel sample, const LwPiece *piece) {
  int size = 2 * gtk_image_get_pixel_size(image);
  g_autoptr(GdkTexture) texture =
      lw_texture_new_take(lw_render_piece(sample.painter, sample.kind, piece, size), TRUE);
  gtk_image_set_from_paintable(image, GDK_PAINTABLE(texture));
}

void lw_pattern_field_draw(LwPatternField *self, LwSampleLevel sample) {
  g_autofree char *text = lw_pattern_field_get_text(self);
  g_autoptr(LwObjects) objects = sample.kind ? lw_kind_objects(sample.kind, sample.level) : NULL;
  g_autoptr(LwPiece) piece =
      objects ? lw_piece_from_pattern(text, sample.kind, sample.level, objects, NULL) : NULL;

  gtk_widget_set_visible(GTK_WIDGET(self->picture), piece != NULL);
  gtk_widget_set_visible(self->label, !piece);
  if (piece)
    show_piece(self->picture, sample, piece);
}

static void build_choice(gpointer owner, GtkBox *row, gpointer item) {
  const LwPatternChoice *choice = item;
  GtkWidget *picture = lw_swatch_new(CHOICE_SIZE);
  show_piece(GTK_IMAGE(picture), (LwSampleLevel){choice->kind, choice->level, choice->painter},
             choice->piece);
  gtk_box_set_spacing(row, 9);
  gtk_box_append(row, picture);
  lw_item_row_add_titles(row, choice->title, NULL);
}

static const char *get_heading(gpointer owner, gpointer item) {
  return _(((const LwPatternChoice *)item)->kind->game->title);
}

static void on_chosen(LwPatternField *self, const LwPatternChoice *item) {
  g_autoptr(LwPatternChoice) choice = lw_pattern_choice_ref(item);
  gtk_menu_button_popdown(self->button);
  g_signal_emit(self, signals[CHOSEN], 0, choice);
}

static void on_popping_up(GtkMenuButton *button, gpointer self) {
  g_signal_emit(self, signals[CHOOSING], 0);
}

static void on_typed(LwPatternField *self) {
  g_signal_emit(self, signals[CHANGED], 0);
}

static gboolean grab_focus(GtkWidget *widget) {
  return gtk_widget_grab_focus(GTK_WIDGET(LW_PATTERN_FIELD(widget)->view));
}

static void lw_pattern_field_class_init(LwPatternFieldClass *class) {
  GTK_WIDGET_CLASS(class)->grab_focus = grab_focus;
  signals[CHANGED] = g_signal_new("changed", LW_TYPE_PATTERN_FIELD, G_SIGNAL_RUN_LAST, 0, NULL,
                                  NULL, NULL, G_TYPE_NONE, 0);
  signals[CHOOSING] = g_signal_new("choosing", LW_TYPE_PATTERN_FIELD, G_SIGNAL_RUN_LAST, 0, NULL,
                                   NULL, NULL, G_TYPE_NONE, 0);
  signals[CHOSEN] = g_signal_new("chosen", LW_TYPE_PATTERN_FIELD, G_SIGNAL_RUN_LAST, 0, NULL, NULL,
                                 NULL, G_TYPE_NONE, 1, G_TYPE_POINTER);
}

static void add_button(LwPatternField *self) {
  static const LwListKind kind = {LW_ROWS_BUTTONS, "sidebar", build_choice,
                                  .heading_of = get_heading, .tallest = 400};
  self->list = lw_item_list_new(&kind, self, _("Objects and stamps"));
  lw_item_list_set_placeholder(self->list, lw_placeholder_new(_("There are no levels here")));
  gtk_widget_set_size_request(GTK_WIDGET(self->list), 260, -1);
  g_signal_connect_swapped(self->list, "activated", G_CALLBACK(on_chosen), self);

  self->picture = GTK_IMAGE(lw_swatch_new(PICTURE_SIZE));
  self->label = gtk_label_new(_("Choose"));
  GtkWidget *face = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_box_append(GTK_BOX(face), GTK_WIDGET(self->picture));
  gtk_box_append(GTK_BOX(face), self->label);

  self->button = g_object_new(GTK_TYPE_MENU_BUTTON, "always-show-arrow", TRUE, "width-request", 96,
                              "height-request", PICTURE_SIZE + 12, "valign", GTK_ALIGN_START, NULL);
  gtk_menu_button_set_child(self->button, face);
  gtk_menu_button_set_popover(self->button,
                              g_object_new(GTK_TYPE_POPOVER, "child", self->list, NULL));
  gtk_menu_button_set_create_popup_func(self->button, on_popping_up, self, NULL);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(self->button));
}

static void lw_pattern_field_init(LwPatternField *self) {
  gtk_box_set_spacing(GTK_BOX(self), 6);
  add_button(self);

  self->view = g_object_new(GTK_TYPE_TEXT_VIEW, "monospace", TRUE, "accepts-tab", FALSE,
                            "left-margin", 6, "top-margin", 3, "bottom-margin", 3, NULL);
  g_signal_connect_object(gtk_text_view_get_buffer(self->view), "changed", G_CALLBACK(on_typed),
                          self, G_CONNECT_SWAPPED);
  gtk_box_append(GTK_BOX(self),
                 g_object_new(GTK_TYPE_SCROLLED_WINDOW, "child", self->view, "has-frame", TRUE,
                              "hexpand", TRUE, "propagate-natural-height", TRUE,
                              "max-content-height", TALLEST_TEXT, NULL));
}

LwPatternField *lw_pattern_field_new(const char *name, const char *button_name) {
  LwPatternField *self = g_object_new(LW_TYPE_PATTERN_FIELD, NULL);
  lw_set_spoken_name(self->view, name);
  lw_widget_set_name(GTK_WIDGET(self->button), button_name);
  lw_drop_down_share_name(GTK_WIDGET(self->button));
  return self;
}
