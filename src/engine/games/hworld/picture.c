/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What stands on a map, as pictures and in words. */
#include <glib/gi18n.h>

#include "engine/games/hworld/hworld.h"
#include "engine/games/hworld/tiles.h"
#include "engine/render/landmarks.h"

#define LEAST_PLAIN_TILE 16 /* below this, a thing has a coloured plate behind it */
#define LEAST_SPRITE_TILE 7 /* and below this, only the plate */
#define STAR_SEGMENTS 5

static const guint32 plate_colours[LW_N_PLACED_KINDS] = {[LW_PLACED_EXIT] = LW_EXIT_RGB,
                                                         [LW_PLACED_MONSTER] = 0xff4538,
                                                         [LW_PLACED_ITEM] = 0x4fe3ff,
                                                         [LW_PLACED_TRAP] = 0xe05cff};
/* From the bottom up. */
static const LwPlacedKind stacking[] = {LW_PLACED_TRAP, LW_PLACED_EXIT, LW_PLACED_ITEM,
                                        LW_PLACED_MONSTER};

LwSprite lw_hw_numbered_sprite(int number) {
  const LwHwTile *tile = lw_hw_find_tile(number);
  return lw_hw_tile_sprite(tile ? tile->group : LW_HW_TILES_FLOORS, number);
}

LwSprite lw_hw_player_sprite(void) {
  return lw_hw_numbered_sprite(LW_HW_TILE_PLAYER);
}

/* Writes STAR_SEGMENTS segments. */
static void trace_star(LwSegment *segments, double x, double y, double radius) {
  static const LwPoint tips[STAR_SEGMENTS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}, {0, -1}};
  for (int i = 0; i < STAR_SEGMENTS; i++)
    segments[i] = (LwSegment){i == 0 ? LW_SEGMENT_MOVE : LW_SEGMENT_CURVE,
                              x + tips[i].x * radius,
                              y + tips[i].y * radius,
                              {x, y}};
}

static void paint_glint(LwDrawing *drawing, const LwSprite *sprite) {
  LwSegment stars[2 * STAR_SEGMENTS];
  trace_star(stars, 0.24, 0.24, 0.23);
  trace_star(stars + STAR_SEGMENTS, 0.82, 0.76, 0.16);

  LwPen glow = {.line = {0.45, 0.85, 1, 0.75}, .line_width = 0.06, .has_round_corners = true};
  drawing->path(drawing, stars, LW_COUNT(stars), &glow);
  drawing->path(drawing, stars, LW_COUNT(stars), &(LwPen){.fill = {1, 1, 1, 1}});
}

static const LwHwBeing *being_of(const LwHwWorld *world, const LwPlaced *placed) {
  return world && placed->type ? lw_hw_find_being(world->beings, placed->type) : NULL;
}

static int exit_image(const LwHwNode *node, int index) {
  const GArray *exits =
      node && node->template.level ? lw_hw_template(node->template.level)->exits : NULL;
  return exits && (guint)index < exits->len ? g_array_index(exits, LwHwExit, index).image
                                            : LW_HW_NO_IMAGE;
}

LwSprite lw_hw_placed_sprite(const LwHwWorld *world, const LwHwNode *node, LwPlacedKind kind,
                             const LwPlaced *placed) {
  if (kind == LW_PLACED_EXIT)
    return lw_hw_tile_sprite(LW_HW_TILES_EXITS, exit_image(node, placed->index));
  if (kind == LW_PLACED_TRAP) {
    guint64 type = g_ascii_strtoull(placed->type ? placed->type : "", NULL, 10);
    return lw_hw_tile_sprite(LW_HW_TILES_TRAPS, (int)MIN(type, LW_HW_MAX_IMAGE));
  }
  LwHwTileGroup use = kind == LW_PLACED_ITEM ? LW_HW_TILES_ITEMS : LW_HW_TILES_MONSTERS;
  return (LwSprite){lw_hw_being_tile(being_of(world, placed), use, placed->type)->picture,
                    .paint = kind == LW_PLACED_ITEM && placed->magic > 0 ? paint_glint : NULL};
}

static void paint_plate(LwDrawing *drawing, const LwSprite *sprite) {
  lw_draw_shape(drawing, lw_segment_circle(0.5, 0.5, 0.58),
                (LwPen){.fill = lw_colour_from_rgb(sprite->rgb)});
}

static void draw_thing(LwDrawing *drawing, LwSprite sprite, LwPoint square, guint32 rgb) {
  if (drawing->tile < LEAST_PLAIN_TILE)
    drawing->sprite(drawing, &(LwSprite){.paint = paint_plate, .rgb = rgb}, square.x, square.y, 1);
  if (drawing->tile >= LEAST_SPRITE_TILE)
    drawing->sprite(drawing, &sprite, square.x, square.y, 1);
}

void lw_hw_draw_map(const LwLevel *level, const LwMap *map, LwPainter *painter) {
  LwDrawing *drawing = lw_painter_drawing(painter);
  g_autoptr(LwHwWorld) world = lw_hw_world_of(level);
  const LwHwNode *node = world->nodes->len ? lw_hw_node(world, 0) : NULL;
  LwRect shown = lw_drawing_visible(drawing, map->width, map->height);
  gboolean shows_sprites = drawing->tile >= LEAST_SPRITE_TILE;
  lw_hw_draw_whole_terrain(node, map, painter);

  for (guint layer = 0; layer < G_N_ELEMENTS(stacking); layer++) {
    LwPlacedKind kind = stacking[layer];
    for (guint i = 0; i < map->placed[kind]->len; i++) {
      const LwPlaced *placed = lw_map_placed(map, kind, i);
      if (lw_rect_contains(shown, placed->place))
        draw_thing(drawing,
                   shows_sprites ? lw_hw_placed_sprite(world, node, kind, placed) : (LwSprite){0},
                   placed->place, plate_colours[kind]);
    }
  }
  draw_thing(drawing, lw_hw_player_sprite(), map->start, LW_START_RGB);
  lw_draw_landmarks(map, 1, drawing);
}

const char *lw_hw_terrain_name(guint8 square) {
  static const char *const names[LW_SQUARE_TERRAIN + 1] = {[LW_HW_GRASS] = N_("Grass"),
                                                           N_("Rough grass"),
                                                           N_("Swamp"),
                                                           N_("Earth"),
                                                           N_("Road"),
                                                           N_("Corridor"),
                                                           N_("Boards"),
                                                           N_("Door"),
                                                           N_("Wall"),
                                                           N_("Column"),
                                                           N_("Rock"),
                                                           N_("Tree"),
                                                           N_("Hut wall"),
                                                           N_("Water")};
  const char *name = names[square & LW_SQUARE_TERRAIN];
  return name ? _(name) : _("Floor");
}

static char *describe_placed(const LwHwWorld *world, LwPlacedKind kind, const LwPlaced *placed) {
  const char *type = placed->type ? placed->type : "?";
  if (kind == LW_PLACED_EXIT)
    return placed->type ? g_strdup_printf(_("Exit %d to %s"), placed->index, type)
                        : g_strdup_printf(_("Exit %d, which leads nowhere"), placed->index);
  if (kind == LW_PLACED_TRAP)
    return g_strdup_printf(_("Trap of type %s"), type);

  const LwHwBeing *being = being_of(world, placed);
  const char *name = being ? being->name : type;
  if (kind == LW_PLACED_MONSTER)
    return g_strdup(name);
  if (placed->magic == 0)
    return g_strdup_printf(_("%s, level %d"), name, placed->level);
  return g_strdup_printf(ngettext("%s, level %d, %d magic attribute",
                                  "%s, level %d, %d magic attributes", placed->magic),
                         name, placed->level, placed->magic);
}

char *lw_hw_describe_square(const LwLevel *level, const LwMap *map, LwPoint square) {
  if (!lw_map_contains(map, square.x, square.y))
    return NULL;
  g_autoptr(LwHwWorld) world = lw_hw_world_of(level);
  GString *words = g_string_new(NULL);
  if (lw_point_equal(square, map->start))
    g_string_append_printf(words, "%s · ", _("Start"));
  for (guint layer = G_N_ELEMENTS(stacking); layer > 0; layer--) {
    LwPlacedKind kind = stacking[layer - 1];
    for (guint i = 0; i < map->placed[kind]->len; i++) {
      if (!lw_point_equal(lw_map_placed(map, kind, i)->place, square))
        continue;
      g_autofree char *thing = describe_placed(world, kind, lw_map_placed(map, kind, i));
      g_string_append_printf(words, "%s · ", thing);
    }
  }
  g_string_append(words, lw_hw_terrain_name(*lw_map_square(map, square.x, square.y)));
  return g_string_free(words, FALSE);
}

LwMapTile lw_hw_placed_tile(const LwLevel *level, LwPlacedKind kind, const LwPlaced *placed) {
  if (!placed)
    return (LwMapTile){g_strdup(_("Start")), .sprite = lw_hw_player_sprite()};

  g_autoptr(LwHwWorld) world = lw_hw_world_of(level);
  const LwHwNode *node = world->nodes->len ? lw_hw_node(world, 0) : NULL;
  return (LwMapTile){describe_placed(world, kind, placed),
                     .sprite = lw_hw_placed_sprite(world, node, kind, placed)};
}
