/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What only the designer sees of a JSON level: the currents' arrows and the fishes' routes. */
#include "engine/games/anemone/anemone.h"
#include "engine/games/anemone/rules/picture.h"
#include "engine/games/anemone/world.h"
#include "engine/render/level-picture.h"

#define SMALLEST_TILE_WITH_NUMBERS 14
#define TAG_RADIUS 0.28
/* A route that is all over the view is no use to anyone, and slow to draw. */
#define MOST_LEGS_DRAWN 400

static void paint_arrow(LwDrawing *drawing, const LwSprite *sprite) {
  double power = sqrt(sprite->amount / LW_SEA_STRONGEST_PICTURE);
  double half = 0.1 + 0.32 * power;
  double head = 0.07 + 0.15 * power;
  double tip = 0.5 + half;
  LwSegment segments[] = {lw_segment_move(0.5 - half, 0.5), lw_segment_line(tip, 0.5),
                          lw_segment_move(tip - head, 0.5 - head), lw_segment_line(tip, 0.5),
                          lw_segment_line(tip - head, 0.5 + head)};
  int count = LW_COUNT(segments);
  if (sprite->amount == 0) {
    segments[0] = lw_segment_circle(0.5, 0.5, 0.08);
    count = 1;
  }

  LwPen pen = {.line = {0.02, 0.1, 0.18, 0.55},
               .line_width = 0.09 + 0.06 * power,
               .has_round_ends = true,
               .has_round_corners = true};
  drawing->path(drawing, segments, count, &pen);

  pen.line = (LwColour){0.45 + 0.35 * power, 0.85 + 0.13 * power, 1, 0.6 + 0.35 * power};
  pen.line_width = 0.03 + 0.06 * power;
  drawing->path(drawing, segments, count, &pen);
}

LwSprite lw_sea_sprite(const LwSeaEntry *entry) {
  LwSeaCurrent current = lw_sea_entry_current(entry);
  switch (entry->kind) {
  case LW_SEA_CURRENT:
    return (LwSprite){.paint = paint_arrow, .amount = current.strength, .angle = current.angle};
  case LW_SEA_SPIKE:
  case LW_SEA_GRASS:
    return lw_sea_fixture_sprite(lw_sea_entry_fixture(entry));
  case LW_SEA_FISH:
    return (LwSprite){.picture = entry->harmful ? "fish-deadly-1" : "fish-harmless-1"};
  default:
    return lw_unknown_sprite;
  }
}

static LwColour fish_colour(gboolean harmful, double alpha) {
  return harmful ? (LwColour){1, 0.55, 0.5, alpha} : (LwColour){1, 0.89, 0.45, alpha};
}

/* The sprite's `amount` is the waypoint's number, and negative for a harmless fish. @outline ends
 * with the arc round that number. */
static void paint_tag(LwDrawing *drawing, const LwSprite *sprite, const LwSegment outline[2]) {
  static const double sizes[] = {0.4, 0.32, 0.23}; /* for one digit, two, and more */
  drawing->path(drawing, outline, 2, &(LwPen){.fill = fish_colour(sprite->amount > 0, 1)});

  g_autofree char *number = g_strdup_printf("%.0f", fabsf(sprite->amount));
  double size = sizes[MIN(strlen(number), G_N_ELEMENTS(sizes)) - 1];
  drawing->text(drawing,
                &(LwLettering){number, {outline[1].x, outline[1].y}, size, {0.1, 0.06, 0.1, 1}});
}

static void paint_hanging_tag(LwDrawing *drawing, const LwSprite *sprite) {
  LwSegment outline[] = {lw_segment_move(0, 0),
                         {LW_SEGMENT_ARC, TAG_RADIUS, TAG_RADIUS, {TAG_RADIUS, -G_PI / 2, G_PI}}};
  paint_tag(drawing, sprite, outline);
}

static void paint_standing_tag(LwDrawing *drawing, const LwSprite *sprite) {
  LwSegment outline[] = {
      lw_segment_move(0, 1),
      {LW_SEGMENT_ARC, TAG_RADIUS, 1 - TAG_RADIUS, {TAG_RADIUS, -G_PI, G_PI / 2}}};
  paint_tag(drawing, sprite, outline);
}

static gboolean may_cross(LwRect view, LwVector from, LwVector to) {
  return MAX(from.x, to.x) >= view.x && MIN(from.x, to.x) <= view.x + view.width &&
         MAX(from.y, to.y) >= view.y && MIN(from.y, to.y) <= view.y + view.height;
}

static void draw_legs(const LwSeaRoute *route, LwRect view, double opacity, LwDrawing *drawing) {
  const LwVector *points = (const LwVector *)route->waypoints->data;
  LwSegment segments[2 * MOST_LEGS_DRAWN];
  int count = 0;
  for (guint i = 1; i < route->waypoints->len; i++) {
    if (!may_cross(view, points[i - 1], points[i]))
      continue;
    if (count == LW_COUNT(segments))
      return;
    segments[count++] = lw_segment_move(points[i - 1].x, points[i - 1].y);
    segments[count++] = lw_segment_line(points[i].x, points[i].y);
  }

  LwPen pen = {.line = fish_colour(route->entry->harmful, 0.85 * opacity),
               .line_width = MAX(0.05, 1 / drawing->tile)};
  drawing->path(drawing, segments, count, &pen);
}

/* A waypoint is the top left corner of its cell, and its tag points there. The fish is shown on the
 * last one, where it starts, so that tag stands in the cell above if there is one. */
static void draw_tags(const LwSeaRoute *route, LwRect view, double opacity, LwDrawing *drawing) {
  for (guint i = 0; i < route->waypoints->len; i++) {
    LwVector point = g_array_index(route->waypoints, LwVector, i);
    gboolean stands = i + 1 == route->waypoints->len && point.y >= 1;
    LwSprite tag = {.paint = stands ? paint_standing_tag : paint_hanging_tag,
                    .amount = (float)(i + 1) * (route->entry->harmful ? 1.0F : -1.0F)};
    if (may_cross(view, point, point))
      drawing->sprite(drawing, &tag, point.x, stands ? point.y - 1 : point.y, opacity);
  }
}

static gboolean has_room_for_tags(const LwDrawing *drawing) {
  return drawing->tile >= SMALLEST_TILE_WITH_NUMBERS;
}

/* Without tags, a fish marks every waypoint. */
static void draw_fish(const LwSeaRoute *route, LwRect view, double opacity, LwDrawing *drawing) {
  LwSprite fish = lw_sea_sprite(route->entry);
  for (guint i = 0; i < route->waypoints->len; i++) {
    LwVector point = g_array_index(route->waypoints, LwVector, i);
    gboolean has_fish = !has_room_for_tags(drawing) || i + 1 == route->waypoints->len;
    if (has_fish && may_cross(view, point, point))
      drawing->sprite(drawing, &fish, point.x, point.y, opacity);
  }
}

void lw_sea_draw_routes(const LwLevel *level, const LwView *view, LwDrawing *drawing) {
  double opacity = lw_view_opacity(view, LW_SEA_ENTITIES);
  if (opacity <= 0)
    return;
  g_auto(LwSeaLegend) legend = {0};
  lw_sea_legend_init(&legend, level, LW_SEA_ENTITIES);
  g_autoptr(GArray) routes = lw_sea_find_routes(level, &legend);
  LwRect visible = lw_drawing_visible(drawing, level->width, level->height);
  for (guint i = 0; i < routes->len; i++) {
    const LwSeaRoute *route = &g_array_index(routes, LwSeaRoute, i);
    draw_legs(route, visible, opacity, drawing);
    if (has_room_for_tags(drawing))
      draw_tags(route, visible, opacity, drawing);
  }

  /* The fish come last, so that no route hides one. */
  for (guint i = 0; i < routes->len; i++)
    draw_fish(&g_array_index(routes, LwSeaRoute, i), visible, opacity, drawing);
}
