/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What only the designer sees of a JSON level: the currents' arrows and the fishes' routes. */
#include "engine/games/anemone/anemone.h"
#include "engine/games/anemone/physics.h"

#define STRONGEST_ARROW 10.0
#define SMALLEST_TILE_WITH_NUMBERS 14
/* A route that is all over the view is no use to anyone, and slow to draw. */
#define MOST_LEGS_DRAWN 400

static void paint_arrow(cairo_t *cr, const LwSprite *sprite) {
  double power = sqrt(sprite->amount / STRONGEST_ARROW);
  double half = 0.1 + 0.32 * power;
  double head = 0.07 + 0.15 * power;
  cairo_translate(cr, 0.5, 0.5);
  cairo_move_to(cr, -half, 0);
  cairo_line_to(cr, half, 0);
  cairo_move_to(cr, half - head, -head);
  cairo_line_to(cr, half, 0);
  cairo_line_to(cr, half - head, head);
  if (sprite->amount == 0) {
    cairo_new_path(cr);
    cairo_arc(cr, 0, 0, 0.08, 0, 2 * G_PI);
  }
  cairo_set_line_cap(cr, CAIRO_LINE_CAP_ROUND);
  cairo_set_line_join(cr, CAIRO_LINE_JOIN_ROUND);
  cairo_set_source_rgba(cr, 0.02, 0.1, 0.18, 0.55);
  cairo_set_line_width(cr, 0.09 + 0.06 * power);
  cairo_stroke_preserve(cr);
  cairo_set_source_rgba(cr, 0.45 + 0.35 * power, 0.85 + 0.13 * power, 1, 0.6 + 0.35 * power);
  cairo_set_line_width(cr, 0.03 + 0.06 * power);
  cairo_stroke(cr);
}

LwSprite lw_sea_arrow(double dx, double dy) {
  return (LwSprite){.paint = paint_arrow,
                    .amount = (float)MIN(hypot(dx, dy), STRONGEST_ARROW),
                    .angle = (float)atan2(dy, dx)};
}

static void set_fish_colour(cairo_t *cr, gboolean harmful, double alpha) {
  if (harmful)
    cairo_set_source_rgba(cr, 1, 0.55, 0.5, alpha);
  else
    cairo_set_source_rgba(cr, 1, 0.89, 0.45, alpha);
}

/* `amount` is the waypoint's number, and negative for a harmless fish. */
static void paint_waypoint(cairo_t *cr, const LwSprite *sprite) {
  g_autofree char *number = g_strdup_printf("%.0f", fabsf(sprite->amount));
  set_fish_colour(cr, sprite->amount > 0, 1);
  cairo_move_to(cr, 0, 0);
  cairo_arc(cr, 0.28, 0.28, 0.28, -G_PI / 2, G_PI);
  cairo_fill(cr);
  cairo_set_source_rgb(cr, 0.1, 0.06, 0.1);
  lw_draw_text(cr, number, 0.28, 0.28, number[1] && number[2] ? 0.23 : number[1] ? 0.32 : 0.4);
}

static gboolean may_cross(LwRect view, LwVector from, LwVector to) {
  return MAX(from.x, to.x) >= view.x && MIN(from.x, to.x) <= view.x + view.width &&
         MAX(from.y, to.y) >= view.y && MIN(from.y, to.y) <= view.y + view.height;
}

static void draw_legs(const LwSeaRoute *route, LwRect view, double opacity, LwPainter *painter) {
  const LwVector *points = (const LwVector *)route->waypoints->data;
  cairo_t *cr = lw_painter_cairo(painter);
  int legs = 0;
  for (guint i = 1; i < route->waypoints->len && legs <= MOST_LEGS_DRAWN; i++) {
    if (may_cross(view, points[i - 1], points[i])) {
      cairo_move_to(cr, points[i - 1].x, points[i - 1].y);
      cairo_line_to(cr, points[i].x, points[i].y);
      legs++;
    }
  }
  set_fish_colour(cr, route->entry->harmful, 0.85 * opacity);
  cairo_set_line_width(cr, MAX(0.05, 1 / lw_painter_tile(painter)));
  if (legs > MOST_LEGS_DRAWN)
    cairo_new_path(cr);
  cairo_stroke(cr);
}

/* A waypoint is the top left corner of its cell, and its tag points there. The fish is shown where
 * it starts, on the last one. */
static void draw_route(const LwSeaRoute *route, LwRect view, double opacity, LwPainter *painter) {
  draw_legs(route, view, opacity, painter);
  gboolean numbered = lw_painter_tile(painter) >= SMALLEST_TILE_WITH_NUMBERS;
  LwSprite fish = lw_sea_sprite(route->entry);
  for (guint i = 0; i < route->waypoints->len; i++) {
    LwVector point = g_array_index(route->waypoints, LwVector, i);
    if (!may_cross(view, point, point))
      continue;
    if (!numbered || i + 1 == route->waypoints->len)
      lw_painter_sprite(painter, &fish, point.x, point.y, opacity);
    if (numbered)
      lw_painter_sprite(
          painter,
          &(LwSprite){.paint = paint_waypoint,
                      .amount = (float)(i + 1) * (route->entry->harmful ? 1.0F : -1.0F)},
          point.x, point.y, opacity);
  }
}

void lw_sea_draw_routes(const LwLevel *level, const LwView *view, LwPainter *painter) {
  double opacity = lw_view_opacity(view, LW_SEA_ENTITIES);
  if (opacity <= 0)
    return;
  g_auto(LwSeaLegend) legend = {0};
  lw_sea_legend_init(&legend, level, LW_SEA_ENTITIES);
  g_autoptr(GArray) routes = lw_sea_find_routes(level, &legend);
  for (guint i = 0; i < routes->len; i++)
    draw_route(&g_array_index(routes, LwSeaRoute, i),
               lw_painter_visible(painter, level->width, level->height), opacity, painter);
}
