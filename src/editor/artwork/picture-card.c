/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/artwork/picture-card.h"

#include <glib/gi18n.h>

#include "editor/artwork/bitmap-drag.h"
#include "editor/widgets/accessibility.h"
#include "editor/widgets/parts.h"
#include "engine/render/artwork-guess.h"

#define TILE 64
#define FLOOR_COPIES 3
#define COLUMN_WIDTH 104
#define SCROLL_MARGIN 12
#define MOST_CARDS_A_LINE 20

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

static char *name_animation(const char *first_frame) {
  gsize length = 0;
  lw_picture_frame(first_frame, &length);
  return g_strndup(first_frame, length);
}

static int count_frames(LwPictureCard *self, const LwArtworkSet *set) {
  return self->kind == LW_CARD_ANIMATION ? lw_artwork_set_count_frames(set, self->picture) : 1;
}

/* @index counts from 0. */
static const char *frame_at(LwPictureCard *self, int index) {
  return self->kind == LW_CARD_ANIMATION ? lw_frame_name(self->picture, index + 1) : self->picture;
}

/* Returns the gravest problem of any picture on the card, or NULL. */
static const LwProblem *find_problem(LwPictureCard *self, const LwDisplay *display) {
  int count = count_frames(self, lw_artwork_get_set(display->sides[LW_SIDE_OWN]));
  for (guint i = 0; i < display->problems->len; i++) {
    const LwProblem *problem = display->problems->pdata[i];
    for (int frame = 0; problem->property && frame < count; frame++)
      if (g_str_equal(problem->property, frame_at(self, frame)))
        return problem;
  }
  return NULL;
}

static char *name_source(const LwSetPicture *picture) {
  return picture->file ? g_filename_display_name(picture->file) : g_strdup(_("Built in"));
}

/* The facts are those of the picture @told_of, which for an animation is one of its frames. */
static void show_column(LwPictureCard *self, const Column *column, LwArtwork *artwork,
                        const char *told_of) {
  const LwArtworkSet *set = lw_artwork_get_set(artwork);
  int count = count_frames(self, set);
  gboolean lacks_all = TRUE;
  for (int i = 0; i < count; i++) {
    const char *name = lw_artwork_find_frame(artwork, frame_at(self, i));
    lw_bitmap_view_add_frame(column->view, lw_artwork_get(artwork, name));
    lacks_all = lacks_all && lw_artwork_set_lacks(set, lw_artwork_set_picture(set, name));
  }
  gtk_widget_set_opacity(GTK_WIDGET(column->view), lacks_all ? 0.35 : 1);

  const LwSetPicture *picture =
      lw_artwork_set_picture(set, lw_artwork_find_frame(artwork, told_of));
  g_autofree char *source = self->kind == LW_CARD_ANIMATION
                                ? g_strdup_printf(ngettext("%d frame", "%d frames", count), count)
                                : name_source(picture);
  const char *lack = lw_artwork_set_lacks(set, picture) ? _("Missing") : "";
  g_autofree char *facts = picture->file ? lw_describe_bitmap(picture->info) : g_strdup(lack);
  gtk_label_set_label(GTK_LABEL(column->source), source);
  gtk_label_set_label(GTK_LABEL(column->facts), facts);
}

static void describe(LwPictureCard *self, const LwDisplay *display, const LwSetPicture *picture,
                     const LwProblem *problem) {
  static const char *const reasons[] = {
      [LW_MATCH_NONE] = N_("The set has no bitmap for it"),
      [LW_MATCH_NAME] = N_("Matched by its name"),
      [LW_MATCH_GUESSED] = N_("Guessed from the words in its name"),
      [LW_MATCH_ASSIGNED] = N_("Assigned by hand"),
  };
  static const char *const flaw_names[] = {
      [LW_FLAW_OPAQUE] = N_("Not transparent"),
      [LW_FLAW_FRINGE] = N_("Pink fringe"),
      [LW_FLAW_SEAM] = N_("Edges do not meet"),
      [LW_FLAW_ALIKE] = N_("Looks like another"),
  };
  GtkWidget *facts = self->columns[LW_SIDE_OWN].facts;
  gboolean is_fault = problem && problem->severity != LW_SEVERITY_NOTE;
  const char *style = is_fault ? lw_severity_style(problem->severity) : "dim-label";
  gtk_widget_set_css_classes(facts, (const char *[]){"caption", style, NULL});
  const LwFlaw *flaw = problem ? lw_flaws_find(display->flaws, picture->name, problem->rule) : NULL;
  if (flaw)
    gtk_label_set_label(GTK_LABEL(facts), _(flaw_names[flaw->kind]));

  g_autofree char *source = name_source(picture);
  g_autofree char *words = g_strdup_printf("%s: %s\n%s", picture->name, source,
                                           problem ? problem->message : _(reasons[picture->match]));
  lw_widget_set_name(GTK_WIDGET(self), words);
}

void lw_picture_card_show(LwPictureCard *self, const LwDisplay *display) {
  const LwProblem *problem = find_problem(self, display);
  const char *told_of = problem ? problem->property : self->picture;
  for (int side = 0; side < LW_N_SIDES; side++) {
    const Column *column = &self->columns[side];
    gtk_widget_set_visible(column->box, display->sides[side] != NULL);
    lw_bitmap_view_reset(column->view, display->backdrop);
    if (display->sides[side])
      show_column(self, column, display->sides[side], told_of);
  }

  const LwSetPicture *picture =
      lw_artwork_set_picture(lw_artwork_get_set(display->sides[LW_SIDE_OWN]), told_of);
  lw_widget_offer_bitmap(GTK_WIDGET(self), picture->file,
                         GTK_WIDGET(self->columns[LW_SIDE_OWN].view));
  describe(self, display, picture, problem);
}

gboolean lw_picture_card_is_animation(LwPictureCard *self) {
  return self->kind == LW_CARD_ANIMATION;
}

/* On a new page it has its place only after the first layout. */
static gboolean scroll_into_view(GtkWidget *card, GdkFrameClock *clock, gpointer unused) {
  GtkWidget *viewport = gtk_widget_get_ancestor(card, GTK_TYPE_VIEWPORT);
  graphene_rect_t bounds;
  if (gtk_widget_get_mapped(card) && gtk_widget_get_height(card) == 0)
    return G_SOURCE_CONTINUE;
  if (gtk_widget_compute_bounds(card, gtk_widget_get_first_child(viewport), &bounds))
    gtk_adjustment_clamp_page(gtk_scrollable_get_vadjustment(GTK_SCROLLABLE(viewport)),
                              bounds.origin.y,
                              bounds.origin.y + bounds.size.height + SCROLL_MARGIN);
  return G_SOURCE_REMOVE;
}

void lw_picture_card_select(GtkWidget *card) {
  gtk_flow_box_select_child(GTK_FLOW_BOX(gtk_widget_get_parent(card)), GTK_FLOW_BOX_CHILD(card));
  /* Grabbing the focus would not tell a flow box where its arrow keys start from. */
  if (!gtk_widget_is_focus(card))
    gtk_widget_child_focus(card, GTK_DIR_TAB_FORWARD);
  gtk_widget_add_tick_callback(card, scroll_into_view, NULL, NULL);
}

/* The arrow key then goes on to the next shelf. */
static gboolean let_focus_leave(GtkWidget *shelf, GtkDirectionType direction) {
  g_signal_stop_emission_by_name(shelf, "keynav-failed");
  return FALSE;
}

GtkFlowBox *lw_card_shelf_new(const char *name) {
  GtkWidget *shelf = g_object_new(GTK_TYPE_FLOW_BOX, "homogeneous", TRUE, "valign", GTK_ALIGN_START,
                                  "max-children-per-line", MOST_CARDS_A_LINE,
                                  "activate-on-single-click", FALSE, NULL);
  gtk_widget_add_css_class(shelf, "pictures");
  lw_set_spoken_name(shelf, name);
  lw_list_make_one_stop(shelf);
  g_signal_connect(shelf, "keynav-failed", G_CALLBACK(let_focus_leave), NULL);
  return GTK_FLOW_BOX(shelf);
}

GtkWidget *lw_card_scroller_new(GtkWidget *content) {
  GtkWidget *viewport =
      g_object_new(GTK_TYPE_VIEWPORT, "scroll-to-focus", TRUE, "child", content, NULL);
  return g_object_new(GTK_TYPE_SCROLLED_WINDOW, "hscrollbar-policy", GTK_POLICY_NEVER, "child",
                      viewport, NULL);
}

const char *lw_picture_card_get_picture(LwPictureCard *self) {
  return self->picture;
}

static gboolean on_drop(LwPictureCard *self, const GValue *value) {
  const char *file = gtk_string_object_get_string(g_value_get_object(value));
  const char *action = self->kind == LW_CARD_ANIMATION ? "artwork.choose-frame" : "artwork.assign";
  return g_strcmp0(file, lw_widget_get_bitmap(self)) != 0 &&
         gtk_widget_activate_action(GTK_WIDGET(self), action, "(s^ay)", self->picture, file);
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
  /* The size may be what is wrong, so it is never cut short. */
  g_object_set(column.facts, "ellipsize", PANGO_ELLIPSIZE_NONE, "wrap", TRUE, "justify",
               GTK_JUSTIFY_CENTER, NULL);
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

  gpointer target = gtk_drop_target_new(LW_TYPE_DRAGGED_BITMAP, GDK_ACTION_COPY);
  g_signal_connect_swapped(target, "drop", G_CALLBACK(on_drop), self);
  gtk_widget_add_controller(GTK_WIDGET(self), target);
  return self;
}
