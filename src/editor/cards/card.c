/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/cards/card.h"

#include <glib/gi18n.h>

#include "editor/widgets/parts.h"
#include "engine/analysis/standing.h"

#define TILE_WIDTH 240
#define TILE_HEIGHT 132
#define ROW_WIDTH 58
#define ROW_HEIGHT 32
#define SPACING 6

/* The theme has rules for a "box" and an "image" inside something that is hovered. GTK restyles
 * every widget of those names whenever the pointer crosses an edge, as it does all the time while
 * cards scroll under it. So a card's parts have a name of their own. */
#define PART_NAME "cardpart"

struct _LwCard {
  GtkBox parent_instance;
  LwPainters *painters;
  const LwFileKind *kind;
  LwLevel *level;
  char *level_path;
  char *adventure_path;
  guint draw_soon;

  GtkWidget *thumbnail;
  GtkWidget *missing;
  GtkLabel *number; /* NULL in a row, as is the next. */
  GtkLabel *path;
  GtkLabel *title;
  GtkImage *verdict_icon;
  GtkLabel *verdict;
  GtkImage *problem_icon;
  GtkLabel *problem_count;
};

G_DEFINE_FINAL_TYPE(LwCard, lw_card, GTK_TYPE_BOX)

static GtkPicture *picture_of(LwCard *self) {
  return GTK_PICTURE(gtk_widget_get_first_child(self->thumbnail));
}

static cairo_surface_t *download(GdkTexture *texture) {
  cairo_surface_t *surface = cairo_image_surface_create(
      CAIRO_FORMAT_ARGB32, gdk_texture_get_width(texture), gdk_texture_get_height(texture));
  gdk_texture_download(texture, cairo_image_surface_get_data(surface),
                       cairo_image_surface_get_stride(surface));
  cairo_surface_mark_dirty(surface);
  return surface;
}

/* Without a GPU, GTK converts all the pixels of a texture whenever it draws one, while it only
 * copies those of a cairo surface. */
static GdkPaintable *new_paintable(cairo_surface_t *surface, int scale) {
  graphene_rect_t bounds =
      GRAPHENE_RECT_INIT(0, 0, (float)cairo_image_surface_get_width(surface) / scale,
                         (float)cairo_image_surface_get_height(surface) / scale);
  GtkSnapshot *snapshot = gtk_snapshot_new();
  cairo_t *context = gtk_snapshot_append_cairo(snapshot, &bounds);
  cairo_scale(context, 1.0 / scale, 1.0 / scale);
  cairo_set_source_surface(context, surface, 0, 0);
  cairo_paint(context);
  cairo_destroy(context);
  return gtk_snapshot_free_to_paintable(snapshot, &bounds.size);
}

/* GTK would scale every picture again for each frame that scrolls. So it is scaled once, to exactly
 * the device pixels of its frame. */
static void fit_picture(LwCard *self) {
  GdkPaintable *large = gtk_picture_get_paintable(picture_of(self));
  if (!large)
    return;

  int width = 0;
  int height = 0;
  gtk_widget_get_size_request(self->thumbnail, &width, &height);
  int scale = gtk_widget_get_scale_factor(self->thumbnail);
  width *= scale;
  height *= scale;
  double large_width = gdk_paintable_get_intrinsic_width(large);
  double large_height = gdk_paintable_get_intrinsic_height(large);
  double factor = MIN(width / large_width, height / large_height);

  cairo_surface_t *source = download(GDK_TEXTURE(large));
  cairo_surface_t *fitted = cairo_image_surface_create(CAIRO_FORMAT_ARGB32, width, height);
  cairo_t *context = cairo_create(fitted);
  cairo_translate(context, (width - factor * large_width) / 2,
                  (height - factor * large_height) / 2);
  cairo_scale(context, factor, factor);
  cairo_set_source_surface(context, source, 0, 0);
  cairo_paint(context);
  cairo_destroy(context);
  cairo_surface_destroy(source);

  g_autoptr(GdkPaintable) paintable = new_paintable(fitted, scale);
  gtk_picture_set_paintable(picture_of(self), paintable);
  cairo_surface_destroy(fitted);
}

static void draw(gpointer data) {
  LwCard *self = data;
  self->draw_soon = 0;
  if (!self->level)
    return;

  LwLevelHome home = {self->level_path, self->adventure_path};
  LwPainter *painter = lw_painters_get(self->painters, self->kind, self->level, home);
  lw_thumbnail_show(self->thumbnail, painter, self->kind, self->level);
  fit_picture(self);
}

/* A long list is drawn a card at a time, between frames. */
static void redraw(LwCard *self) {
  if (!self->draw_soon)
    self->draw_soon = g_idle_add_once(draw, self);
}

static void show_picture(LwCard *self, const LwCardFacts *facts) {
  if (facts->level && facts->level == self->level)
    return;

  /* The old picture of the same file stays until the new one is drawn. */
  if (!facts->level || g_strcmp0(facts->home.level_path, self->level_path) != 0) {
    g_autoptr(GdkTexture) texture =
        facts->picture ? lw_texture_new_take(cairo_surface_reference(facts->picture), FALSE) : NULL;
    gtk_picture_set_paintable(picture_of(self), GDK_PAINTABLE(texture));
  }

  g_clear_pointer(&self->level, lw_level_unref);
  g_free(self->level_path);
  g_free(self->adventure_path);
  self->kind = facts->kind;
  self->level = facts->level ? lw_level_ref(facts->level) : NULL;
  self->level_path = g_strdup(facts->home.level_path);
  self->adventure_path = g_strdup(facts->home.adventure_path);
  redraw(self);
}

/* Setting a tooltip makes GTK ask the display where the pointer is, which is too slow for cards
 * that are reused as a list scrolls. So the text is given only when it is asked for. */
static void set_tooltip(gpointer widget, const char *text) {
  g_object_set_data_full(widget, "lw-tooltip", g_strdup(text), g_free);
}

static gboolean on_query_tooltip(GObject *widget, int x, int y, gboolean by_keyboard,
                                 GtkTooltip *tooltip) {
  const char *text = g_object_get_data(widget, "lw-tooltip");
  gtk_tooltip_set_text(tooltip, text);
  return text != NULL;
}

static gpointer with_tooltip(GtkWidget *widget) {
  gtk_widget_set_has_tooltip(widget, TRUE);
  g_signal_connect(widget, "query-tooltip", G_CALLBACK(on_query_tooltip), NULL);
  return widget;
}

static void show_verdict(LwCard *self, const LwCardFacts *facts) {
  const LwAnalysis *analysis = facts->analysis;
  gtk_widget_set_visible(GTK_WIDGET(self->verdict_icon), facts->error || facts->has_verdict);
  if (facts->error) {
    lw_image_show_icon(self->verdict_icon, "dialog-error-symbolic", "error");
    gtk_label_set_label(self->verdict, facts->is_missing ? _("Missing") : _("Cannot be read"));
    set_tooltip(self->verdict, facts->error->message);
    return;
  }

  gboolean is_unlucky = analysis && lw_analysis_needs_luck(analysis);
  g_autofree char *words =
      facts->has_verdict ? lw_image_show_verdict(self->verdict_icon, analysis) : g_strdup("");
  g_autofree char *label = g_strjoin(" · ", words, is_unlucky ? _("needs luck") : NULL, NULL);
  gtk_label_set_label(self->verdict, facts->words ? facts->words : label);
  set_tooltip(self->verdict,
              analysis && analysis->solution ? lw_analysis_get_cause(analysis)->reason : NULL);
}

static void show_problems(LwCard *self, const LwCardFacts *facts) {
  const LwProblem *gravest = facts->gravest;
  gtk_widget_set_visible(GTK_WIDGET(self->problem_icon), gravest != NULL);
  gtk_widget_set_visible(GTK_WIDGET(self->problem_count), gravest != NULL);
  if (!gravest)
    return;

  g_autofree char *count = g_strdup_printf("%u", facts->n_problems);
  lw_image_show_icon(self->problem_icon, lw_severity_icon(gravest->severity),
                     lw_severity_style(gravest->severity));
  gtk_label_set_label(self->problem_count, count);
  set_tooltip(self->problem_icon, gravest->message);
}

void lw_card_show(LwCard *self, const LwCardFacts *facts) {
  gtk_label_set_label(self->title, facts->title);
  set_tooltip(self->title, self->path ? facts->title : facts->path);
  if (self->path) {
    g_autofree char *number = g_strdup_printf("%u", facts->number);
    gtk_label_set_label(self->number, number);
    gtk_widget_set_visible(GTK_WIDGET(self->number), facts->number > 0);
    gtk_label_set_label(self->path, facts->path);
  }

  gtk_widget_set_visible(self->missing, facts->error != NULL);
  show_picture(self, facts);
  show_verdict(self, facts);
  show_problems(self, facts);
}

char *lw_card_describe(LwCard *self) {
  return g_strjoin(": ", gtk_label_get_label(self->title), gtk_label_get_label(self->verdict),
                   NULL);
}

GtkWidget *lw_card_get_thumbnail(LwCard *self) {
  return self->thumbnail;
}

static void lw_card_dispose(GObject *object) {
  LwCard *self = LW_CARD(object);
  g_clear_handle_id(&self->draw_soon, g_source_remove);
  g_clear_pointer(&self->level, lw_level_unref);
  g_clear_pointer(&self->level_path, g_free);
  g_clear_pointer(&self->adventure_path, g_free);
  g_clear_object(&self->painters);
  G_OBJECT_CLASS(lw_card_parent_class)->dispose(object);
}

static void lw_card_class_init(LwCardClass *class) {
  gtk_widget_class_set_css_name(GTK_WIDGET_CLASS(class), PART_NAME);
  G_OBJECT_CLASS(class)->dispose = lw_card_dispose;
}

static void lw_card_init(LwCard *self) {
  g_signal_connect(self, "notify::scale-factor", G_CALLBACK(redraw), NULL);
}

static GtkWidget *new_icon(void) {
  return g_object_new(GTK_TYPE_IMAGE, "css-name", PART_NAME, "accessible-role",
                      GTK_ACCESSIBLE_ROLE_PRESENTATION, NULL);
}

static gpointer new_box(GtkOrientation orientation, int spacing) {
  return g_object_new(GTK_TYPE_BOX, "css-name", PART_NAME, "orientation", orientation, "spacing",
                      spacing, NULL);
}

/* A label that takes the room that there is, and asks for none. */
static GtkLabel *new_wide_label(const char *styles) {
  GtkWidget *label = lw_label_new("", styles);
  gtk_label_set_max_width_chars(GTK_LABEL(label), 1);
  gtk_widget_set_hexpand(label, TRUE);
  return with_tooltip(label);
}

static void add_thumbnail(LwCard *self, int width, int height) {
  self->thumbnail = lw_thumbnail_new(width, height);
  self->missing = new_icon();
  g_object_set(self->missing, "icon-name", "action-unavailable-symbolic", "pixel-size", height / 3,
               NULL);
  gtk_widget_add_css_class(self->missing, "missing");
  gtk_overlay_add_overlay(GTK_OVERLAY(self->thumbnail), self->missing);
  gtk_box_append(GTK_BOX(self), self->thumbnail);
}

static GtkWidget *new_verdict_line(LwCard *self, const char *label_styles) {
  self->verdict_icon = GTK_IMAGE(new_icon());
  self->verdict = new_wide_label(label_styles);
  self->problem_icon = with_tooltip(new_icon());
  self->problem_count = GTK_LABEL(gtk_label_new(""));
  gtk_widget_add_css_class(GTK_WIDGET(self->problem_count), "numeric");

  GtkBox *line = new_box(GTK_ORIENTATION_HORIZONTAL, SPACING);
  gtk_box_append(line, GTK_WIDGET(self->verdict_icon));
  gtk_box_append(line, GTK_WIDGET(self->verdict));
  gtk_box_append(line, GTK_WIDGET(self->problem_icon));
  gtk_box_append(line, GTK_WIDGET(self->problem_count));
  return GTK_WIDGET(line);
}

static void add_line(LwCard *self, GtkWidget *line) {
  gtk_widget_add_css_class(line, "line");
  gtk_box_append(GTK_BOX(self), line);
}

static void build_tile(LwCard *self) {
  gtk_orientable_set_orientation(GTK_ORIENTABLE(self), GTK_ORIENTATION_VERTICAL);
  add_thumbnail(self, TILE_WIDTH, TILE_HEIGHT);
  /* A margin in the style sheet would be taken out of the picture's height. */
  gtk_widget_set_margin_bottom(self->thumbnail, SPACING);

  self->number = GTK_LABEL(lw_label_new("", "number numeric"));
  gtk_label_set_ellipsize(self->number, PANGO_ELLIPSIZE_NONE);
  self->title = new_wide_label("heading");
  GtkWidget *heading = new_box(GTK_ORIENTATION_HORIZONTAL, SPACING);
  gtk_box_append(GTK_BOX(heading), GTK_WIDGET(self->number));
  gtk_box_append(GTK_BOX(heading), GTK_WIDGET(self->title));
  add_line(self, heading);

  self->path = new_wide_label("caption dim-label");
  gtk_label_set_ellipsize(self->path, PANGO_ELLIPSIZE_START);
  add_line(self, GTK_WIDGET(self->path));
  add_line(self, new_verdict_line(self, NULL));
}

static void build_row(LwCard *self) {
  gtk_box_set_spacing(GTK_BOX(self), SPACING);
  add_thumbnail(self, ROW_WIDTH, ROW_HEIGHT);
  gtk_widget_set_valign(self->thumbnail, GTK_ALIGN_CENTER);

  self->title = new_wide_label(NULL);
  gtk_label_set_ellipsize(self->title, PANGO_ELLIPSIZE_MIDDLE);
  GtkWidget *line = new_verdict_line(self, "dim-label");
  gtk_widget_add_css_class(line, "caption");

  GtkBox *words = new_box(GTK_ORIENTATION_VERTICAL, 0);
  gtk_box_append(words, GTK_WIDGET(self->title));
  gtk_box_append(words, line);
  gtk_box_append(GTK_BOX(self), GTK_WIDGET(words));
}

LwCard *lw_card_new(LwCardShape shape, LwPainters *painters) {
  LwCard *self = g_object_new(LW_TYPE_CARD, NULL);
  self->painters = g_object_ref(painters);
  g_signal_connect_object(painters, "changed", G_CALLBACK(redraw), self, G_CONNECT_SWAPPED);

  if (shape == LW_CARD_TILE)
    build_tile(self);
  else
    build_row(self);
  return self;
}
