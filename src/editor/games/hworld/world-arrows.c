/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/games/hworld/world-arrows.h"

#include <glib/gi18n.h>
#include <math.h>

#include "editor/games/hworld/world-card.h"
#include "editor/widgets/parts.h"

#define LINE_WIDTH 2
#define HEAD 9.0
#define CLEARANCE 4.0F /* between an arrow and a box */
#define BOW 40.0F      /* of an arrow that comes back to its own row */
#define FAN 0.4F       /* of a box's width: how far from its middle an arrow may start */
#define FAN_RATE 0.18F
#define SAMPLE_WIDTH 32
#define SAMPLE_HEIGHT 14

static const struct {
  const char *title;
  const char *colour;
  double dashes[2];
} kinds[] = {
    [LW_HW_TWO_WAY] = {N_("Both ways"), "accent_color", {0, 0}},
    [LW_HW_ONE_WAY] = {N_("One way"), "warning_color", {6, 5}},
    [LW_HW_BROKEN] = {N_("Broken"), "error_color", {0.5, 4.5}},
};

LwArrow lw_arrow_straight(graphene_point_t from, graphene_point_t to) {
  graphene_point_t middle = {(from.x + to.x) / 2, (from.y + to.y) / 2};
  return (LwArrow){{from, middle, middle, to}};
}

/* On the top or bottom edge of @box, the nearer to a corner the further off @other is. */
static graphene_point_t find_port(graphene_rect_t box, graphene_rect_t other, gboolean below) {
  float reach = box.size.width * FAN;
  float lean = reach * tanhf((other.origin.x - box.origin.x) * FAN_RATE / reach);
  return (graphene_point_t){box.origin.x + box.size.width / 2 + lean,
                            box.origin.y + (below ? box.size.height + CLEARANCE : -CLEARANCE)};
}

static graphene_point_t find_side(graphene_rect_t box, gboolean right, float height) {
  return (graphene_point_t){box.origin.x + (right ? box.size.width + CLEARANCE : -CLEARANCE),
                            box.origin.y + box.size.height * height};
}

LwArrow lw_arrow_between(graphene_rect_t from, graphene_rect_t to) {
  float across = to.origin.x - from.origin.x;
  float down = to.origin.y - from.origin.y;
  gboolean level = fabsf(down) < 1;
  if (level && fabsf(across) < 1) {
    graphene_point_t start = find_side(from, TRUE, 0.12F);
    graphene_point_t end = find_side(from, TRUE, 0.36F);
    return (LwArrow){{start, {start.x + BOW, start.y}, {end.x + BOW, end.y}, end}};
  }
  if (level && fabsf(across) < 2 * from.size.width)
    return lw_arrow_straight(find_side(from, across > 0, 0.5F), find_side(to, across < 0, 0.5F));
  graphene_point_t start = find_port(from, to, level || down > 0);
  graphene_point_t end = find_port(to, from, level || down < 0);
  float pull = level ? BOW : (end.y - start.y) * 0.75F;
  return (LwArrow){
      {start, {start.x, start.y + pull}, {end.x, end.y + (level ? pull : -pull)}, end}};
}

/* Returns where the line stops short of it. A broken way ends in a cross. */
static graphene_point_t draw_head(cairo_t *cr, graphene_point_t tip, graphene_point_t towards,
                                  gboolean cross) {
  double angle = atan2f(towards.y - tip.y, towards.x - tip.x);
  cairo_save(cr);
  cairo_translate(cr, tip.x, tip.y);
  cairo_rotate(cr, angle);
  cairo_move_to(cr, HEAD, -HEAD / 2);
  cairo_line_to(cr, 0, cross ? HEAD / 2 : 0);
  if (cross)
    cairo_move_to(cr, 0, -HEAD / 2);
  cairo_line_to(cr, HEAD, HEAD / 2);
  if (cross)
    cairo_stroke(cr);
  else
    cairo_fill(cr);
  cairo_restore(cr);
  return (graphene_point_t){tip.x + (float)(HEAD * cos(angle)), tip.y + (float)(HEAD * sin(angle))};
}

void lw_snapshot_arrow(GtkSnapshot *snapshot, GtkWidget *widget, LwArrow arrow, LwHwWayKind kind,
                       float scale) {
  graphene_point_t *points = arrow.points;
  graphene_point_t least = points[0];
  graphene_point_t most = points[0];
  for (guint i = 1; i < G_N_ELEMENTS(arrow.points); i++) {
    least = (graphene_point_t){MIN(least.x, points[i].x), MIN(least.y, points[i].y)};
    most = (graphene_point_t){MAX(most.x, points[i].x), MAX(most.y, points[i].y)};
  }
  graphene_rect_t bounds = {least, {most.x - least.x, most.y - least.y}};
  graphene_rect_inset(&bounds, -HEAD, -HEAD);
  GdkRGBA colour = {0.5F, 0.5F, 0.5F, 1};
  gtk_style_context_lookup_color(gtk_widget_get_style_context(widget), kinds[kind].colour, &colour);
  /* gtk_snapshot_append_cairo() misplaces what is both moved and scaled. */
  g_autoptr(GskRenderNode) node = gsk_cairo_node_new(&bounds);
  g_autoptr(cairo_t) cr = gsk_cairo_node_get_draw_context(node);
  gtk_snapshot_append_node(snapshot, node);
  gdk_cairo_set_source_rgba(cr, &colour);
  cairo_set_line_width(cr, MAX(LINE_WIDTH, 1 / scale));
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  points[3] = draw_head(cr, points[3], points[2], kind == LW_HW_BROKEN);
  if (kind == LW_HW_TWO_WAY)
    points[0] = draw_head(cr, points[0], points[1], FALSE);
  else
    cairo_set_dash(cr, kinds[kind].dashes, G_N_ELEMENTS(kinds[kind].dashes), 0);
  cairo_move_to(cr, points[0].x, points[0].y);
  cairo_curve_to(cr, points[1].x, points[1].y, points[2].x, points[2].y, points[3].x, points[3].y);
  cairo_stroke(cr);
}

static void draw_sample(GtkDrawingArea *area, cairo_t *cr, int width, int height, gpointer kind) {
  GtkSnapshot *snapshot = gtk_snapshot_new();
  float middle = (float)height / 2;
  lw_snapshot_arrow(snapshot, GTK_WIDGET(area),
                    lw_arrow_straight((graphene_point_t){1, middle},
                                      (graphene_point_t){(float)width - 1, middle}),
                    GPOINTER_TO_UINT(kind), 1);
  g_autoptr(GskRenderNode) node = gtk_snapshot_free_to_node(snapshot);
  gsk_render_node_draw(node, cr);
}

static void add_entry(GtkBox *legend, GtkWidget *sample, const char *title) {
  GtkWidget *label = lw_label_new(title, "caption");
  gtk_widget_set_valign(sample, GTK_ALIGN_CENTER);
  gtk_widget_set_margin_end(label, 6);
  gtk_box_append(legend, sample);
  gtk_box_append(legend, label);
}

GtkWidget *lw_world_legend_new(void) {
  GtkBox *legend = g_object_new(GTK_TYPE_BOX, "spacing", 6, "halign", GTK_ALIGN_CENTER, NULL);
  for (guint kind = 0; kind < G_N_ELEMENTS(kinds); kind++) {
    GtkDrawingArea *sample = g_object_new(GTK_TYPE_DRAWING_AREA, "content-width", SAMPLE_WIDTH,
                                          "content-height", SAMPLE_HEIGHT, NULL);
    gtk_drawing_area_set_draw_func(sample, draw_sample, GUINT_TO_POINTER(kind), NULL);
    add_entry(legend, GTK_WIDGET(sample), _(kinds[kind].title));
  }
  GtkWidget *mark = gtk_image_new_from_icon_name(LW_UNREACHED_ICON);
  gtk_widget_add_css_class(mark, "unreached");
  add_entry(legend, mark, _("Nothing leads here"));
  return GTK_WIDGET(legend);
}
