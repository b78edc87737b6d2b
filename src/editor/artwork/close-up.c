/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/close-up.h"

#include <glib/gi18n.h>

#include "editor/artwork/picture-card.h"
#include "editor/artwork/pixel-view.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"

struct _LwCloseUp {
  AdwBin parent_instance;
  const LwDisplay *display;
  const char *picture; /* interned */
  const char *rule;    /* static, or NULL */

  GtkFlowBox *shelf;
  LwPixelView *view;
  GtkWidget *stepper; /* what only an animation needs */
  GtkToggleButton *onion_skin;
  GtkToggleButton *shows_flaw;
  GtkLabel *readout;
};

G_DEFINE_FINAL_TYPE(LwCloseUp, lw_close_up, ADW_TYPE_BIN)

static const LwArtworkSet *set_of(LwCloseUp *self) {
  return lw_artwork_get_set(self->display->sides[LW_SIDE_OWN]);
}

/* Returns the frame that many @steps on, round and round; or the picture itself if it is none. */
static const char *frame_after(LwCloseUp *self, int steps) {
  int frame = lw_roles_frame_of(set_of(self)->roles, self->picture);
  int count = lw_artwork_set_count_frames(set_of(self), self->picture);
  return frame ? lw_frame_name(self->picture, (frame - 1 + count + steps) % count + 1)
               : self->picture;
}

static void add_as_seen(LwCloseUp *self, const char *picture, LwVision vision) {
  g_autoptr(LwPixels) pixels =
      lw_pixels_new(lw_artwork_get(self->display->sides[LW_SIDE_OWN], picture));
  if (vision != LW_VISION_FULL)
    lw_pixels_see_with(pixels, vision);

  g_autofree char *caption =
      g_strdup_printf(vision == LW_VISION_FULL ? "%s" : _("%s, colour-blind"), picture);
  g_autoptr(cairo_surface_t) seen = lw_pixels_to_surface(pixels);
  lw_pixel_view_add(self->view, &(LwPixelPanel){seen, .caption = caption});
}

static void add_side(LwCloseUp *self, LwArtwork *artwork, const LwFlaw *flaw) {
  const LwArtworkSet *set = lw_artwork_get_set(artwork);
  const char *before = frame_after(self, -1);
  gboolean has_ghost = gtk_toggle_button_get_active(self->onion_skin) && before != self->picture;

  LwPixelPanel panel = {
      .bitmap = lw_artwork_get(artwork, lw_artwork_find_frame(artwork, self->picture)),
      .ghost = has_ghost ? lw_artwork_get(artwork, lw_artwork_find_frame(artwork, before)) : NULL,
      .is_tiled = flaw && flaw->kind == LW_FLAW_SEAM,
      .caption = self->display->sides[LW_SIDE_OTHER] ? set->name : NULL,
  };
  /* The file may have been saved again since it was checked. */
  if (flaw && flaw->picture->info.width == cairo_image_surface_get_width(panel.bitmap) &&
      flaw->picture->info.height == cairo_image_surface_get_height(panel.bitmap))
    panel.marks = flaw->marks;
  lw_pixel_view_add(self->view, &panel);
}

static void show_pixels(LwCloseUp *self) {
  const LwDisplay *display = self->display;
  const LwFlaw *flaw = lw_flaws_find(display->flaws, self->picture, self->rule);
  gtk_widget_set_visible(GTK_WIDGET(self->shows_flaw), flaw != NULL);
  gtk_widget_set_visible(self->stepper, frame_after(self, 1) != self->picture);
  if (!gtk_toggle_button_get_active(self->shows_flaw))
    flaw = NULL;

  lw_pixel_view_reset(self->view, display->backdrop);
  if (flaw && flaw->twin) {
    add_as_seen(self, self->picture, flaw->vision);
    add_as_seen(self, flaw->twin, flaw->vision);
    return;
  }
  add_side(self, display->sides[LW_SIDE_OWN], flaw);
  if (display->sides[LW_SIDE_OTHER])
    add_side(self, display->sides[LW_SIDE_OTHER], NULL);
}

static const char *picture_at(LwCloseUp *self, int index) {
  gpointer card = gtk_flow_box_get_child_at_index(self->shelf, index);
  return card ? lw_picture_card_get_picture(card) : NULL;
}

/* The cards that are right already stay, so that they keep the focus. Returns the picture's own. */
static GtkWidget *show_cards(LwCloseUp *self) {
  int frame = lw_roles_frame_of(set_of(self)->roles, self->picture);
  int count = frame ? lw_artwork_set_count_frames(set_of(self), self->picture) : 1;
  const char *first = frame ? lw_frame_name(self->picture, 1) : self->picture;
  int kept = picture_at(self, 0) == first ? count : 0;
  if (kept == 0)
    lw_pixel_view_zoom(self->view, 0);
  while (picture_at(self, kept))
    gtk_flow_box_remove(self->shelf,
                        GTK_WIDGET(gtk_flow_box_get_child_at_index(self->shelf, kept)));

  for (int i = 0; i < count; i++) {
    const char *name = frame ? lw_frame_name(first, i + 1) : first;
    if (!picture_at(self, i))
      gtk_flow_box_append(self->shelf, GTK_WIDGET(lw_picture_card_new(LW_CARD_BITMAP, name)));
    lw_picture_card_show(LW_PICTURE_CARD(gtk_flow_box_get_child_at_index(self->shelf, i)),
                         self->display);
  }
  return GTK_WIDGET(gtk_flow_box_get_child_at_index(self->shelf, MAX(frame, 1) - 1));
}

GtkWidget *lw_close_up_choose(LwCloseUp *self, const char *picture, const char *rule) {
  /* An extra frame goes with its file. */
  self->picture =
      g_intern_string(lw_artwork_find_frame(self->display->sides[LW_SIDE_OWN], picture));
  self->rule = lw_flaws_find(self->display->flaws, picture, rule) ? rule : NULL;
  GtkWidget *card = show_cards(self);
  show_pixels(self);
  return card;
}

const char *lw_close_up_get_picture(LwCloseUp *self) {
  return self->picture;
}

void lw_close_up_update(LwCloseUp *self) {
  if (self->picture)
    lw_close_up_choose(self, self->picture, self->rule);
}

static void on_card_selected(LwCloseUp *self) {
  g_autoptr(GList) cards = gtk_flow_box_get_selected_children(self->shelf);
  if (cards && lw_picture_card_get_picture(cards->data) != self->picture)
    lw_close_up_choose(self, lw_picture_card_get_picture(cards->data), NULL);
}

static void step(GtkWidget *widget, const char *action, GVariant *steps) {
  LwCloseUp *self = LW_CLOSE_UP(widget);
  lw_picture_card_select(
      lw_close_up_choose(self, frame_after(self, g_variant_get_int32(steps)), NULL));
}

static void zoom(GtkWidget *widget, const char *action, GVariant *steps) {
  lw_pixel_view_zoom(LW_CLOSE_UP(widget)->view, g_variant_get_int32(steps));
}

static gboolean toggle_onion_skin(GtkWidget *widget, GVariant *unused, gpointer data) {
  GtkToggleButton *button = LW_CLOSE_UP(widget)->onion_skin;
  gtk_toggle_button_set_active(button, !gtk_toggle_button_get_active(button));
  return TRUE;
}

static void show_readout(LwCloseUp *self) {
  g_autofree char *words = lw_pixel_view_describe(self->view);
  gtk_label_set_label(self->readout, words);
}

static void lw_close_up_class_init(LwCloseUpClass *class) {
  static const struct {
    guint key;
    GdkModifierType modifiers;
    const char *action;
    int steps;
  } keys[] = {
      {GDK_KEY_comma, 0, "close-up.step", -1},
      {GDK_KEY_period, 0, "close-up.step", 1},
      {GDK_KEY_plus, GDK_CONTROL_MASK, "close-up.zoom", 1},
      {GDK_KEY_equal, GDK_CONTROL_MASK, "close-up.zoom", 1},
      {GDK_KEY_minus, GDK_CONTROL_MASK, "close-up.zoom", -1},
      {GDK_KEY_0, GDK_CONTROL_MASK, "close-up.zoom", 0},
  };
  GtkWidgetClass *widget_class = GTK_WIDGET_CLASS(class);
  gtk_widget_class_install_action(widget_class, "close-up.step", "i", step);
  gtk_widget_class_install_action(widget_class, "close-up.zoom", "i", zoom);
  gtk_widget_class_add_binding(widget_class, GDK_KEY_o, 0, toggle_onion_skin, NULL);
  for (gsize i = 0; i < G_N_ELEMENTS(keys); i++)
    gtk_widget_class_add_binding_action(widget_class, keys[i].key, keys[i].modifiers,
                                        keys[i].action, "i", keys[i].steps);
}

static void lw_close_up_init(LwCloseUp *self) {
}

static void add_button(gpointer box, const char *icon, const char *name, const char *action) {
  GtkWidget *button = lw_icon_button_new(GTK_TYPE_BUTTON, icon, name);
  gtk_actionable_set_detailed_action_name(GTK_ACTIONABLE(button), action);
  gtk_box_append(box, button);
}

static GtkToggleButton *add_toggle(LwCloseUp *self, gpointer box, const char *label,
                                   const char *tooltip) {
  GtkWidget *button = g_object_new(GTK_TYPE_TOGGLE_BUTTON, "label", label, "tooltip-text", tooltip,
                                   "focus-on-click", FALSE, "has-frame", FALSE, NULL);
  g_signal_connect_swapped(button, "toggled", G_CALLBACK(lw_close_up_update), self);
  gtk_box_append(box, button);
  return GTK_TOGGLE_BUTTON(button);
}

static GtkWidget *new_bar(LwCloseUp *self) {
  GtkWidget *bar = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0);
  gtk_widget_set_css_classes(bar, (const char *[]){"toolbar", "preview-bar", NULL});

  self->stepper = gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 3);
  add_button(self->stepper, "go-previous-symbolic", _("Previous Frame (,)"), "close-up.step(-1)");
  add_button(self->stepper, "go-next-symbolic", _("Next Frame (.)"), "close-up.step(1)");
  self->onion_skin = add_toggle(self, self->stepper, _("Onion Skin"),
                                _("Show the Frame Before Faintly Behind This One (O)"));
  gtk_box_append(GTK_BOX(bar), self->stepper);
  self->shows_flaw = add_toggle(self, bar, _("Show Problem"), _("Mark the Pixels at Fault"));
  gtk_toggle_button_set_active(self->shows_flaw, TRUE);

  self->readout = GTK_LABEL(lw_label_new("", "dim-label numeric"));
  g_object_set(self->readout, "hexpand", TRUE, "xalign", 1.0, NULL);
  gtk_box_append(GTK_BOX(bar), GTK_WIDGET(self->readout));
  add_button(bar, "zoom-out-symbolic", _("Zoom Out (Ctrl+−)"), "close-up.zoom(-1)");
  add_button(bar, "zoom-fit-best-symbolic", _("Fit the Picture (Ctrl+0)"), "close-up.zoom(0)");
  add_button(bar, "zoom-in-symbolic", _("Zoom In (Ctrl++)"), "close-up.zoom(1)");
  return bar;
}

LwCloseUp *lw_close_up_new(const LwDisplay *display, GtkFlowBox *shelf) {
  GtkBox *box = GTK_BOX(gtk_box_new(GTK_ORIENTATION_HORIZONTAL, 0));
  LwCloseUp *self = g_object_new(LW_TYPE_CLOSE_UP, "child", box, NULL);
  self->display = display;
  self->shelf = shelf;
  gtk_flow_box_set_max_children_per_line(shelf, 1);
  g_signal_connect_object(shelf, "selected-children-changed", G_CALLBACK(on_card_selected), self,
                          G_CONNECT_SWAPPED);
  gtk_box_append(box, lw_card_scroller_new(GTK_WIDGET(shelf)));
  gtk_widget_set_hexpand(gtk_widget_get_first_child(GTK_WIDGET(box)), FALSE);

  self->view = g_object_new(LW_TYPE_PIXEL_VIEW, "hexpand", TRUE, "vexpand", TRUE, NULL);
  lw_set_spoken_name(self->view, _("The picture, enlarged"));
  g_signal_connect_object(self->view, "changed", G_CALLBACK(show_readout), self, G_CONNECT_SWAPPED);

  GtkBox *column = GTK_BOX(gtk_box_new(GTK_ORIENTATION_VERTICAL, 0));
  gtk_box_append(column, new_bar(self));
  gtk_box_append(column, GTK_WIDGET(self->view));
  gtk_box_append(box, GTK_WIDGET(column));
  return self;
}
