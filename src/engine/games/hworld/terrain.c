/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The ground and walls of a map, with the edges and shadows that their neighbours give them. */
#include "engine/games/hworld/hworld.h"
#include "engine/games/hworld/tiles.h"

#define VARIANTS 4
#define MAPLE_ODDS 37
#define STRAY_ODDS 5
#define LEAST_DETAILED_TILE 5 /* below this, a square is one colour */
#define PIXEL (1.0 / 32)
#define FACE_TOP (12 * PIXEL) /* where a wall's top ends and its face begins */
#define SHADOW_WIDTH (6 * PIXEL)
#define SHADOW_OPACITY 0.3
#define FOUR(name) \
  { name "-0", name "-1", name "-2", name "-3" }
#define KIND(square) ((square)&LW_SQUARE_TERRAIN)
#define N_KINDS (KIND(LW_HW_WATER) + 1)

enum { NORTH, EAST, SOUTH, WEST, N_SIDES };
static const LwPoint steps[N_SIDES] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

typedef struct {
  const char *words;
  const char *top;
  const char *face;
} Masonry;

/* The first is for a name that suggests none. */
static const Masonry masonries[] = {
    {"stone", "wall-stone", "wall-stone-face"},
    {"wood timber plank log", "wall-wood", "wall-wood-face"},
    {"rock cave", "wall-rock", "wall-rock-face"},
    {"brick red", "wall-brick", "wall-brick-face"},
    {"marble temple white", "wall-marble", "wall-marble-face"},
    {"sand clay gold", "wall-sand", "wall-sand-face"},
};
static const Masonry *const timber = &masonries[1];
static const Masonry *const rock = &masonries[2];

static const struct {
  const char *words;
  const char *picture;
} columns[] = {{"wood timber post", "column-wood"},
               {"marble temple white", "column-marble"},
               {"statue idol", "column-statue"},
               {"torch fire brazier lamp", "column-brazier"}};

/* Ground creeps over the edge of any whose rank is lower. */
static const struct {
  const char *pictures[VARIANTS];
  int rank;
  const char *edge;
  const char *corner;
} grounds[N_KINDS] = {
    [LW_HW_GRASS] = {FOUR("meadow"), 5, "grass-edge", "grass-corner"},
    [LW_HW_ROUGH_GRASS] = {FOUR("rough"), 6, "rough-edge", "rough-corner"},
    [LW_HW_SWAMP] = {FOUR("swamp"), 3, "swamp-edge", "swamp-corner"},
    [LW_HW_EARTH] = {FOUR("earth"), 4, "earth-edge", "earth-corner"},
    [LW_HW_ROAD] = {.rank = 2},
    [LW_HW_CORRIDOR] = {.pictures = {"corridor", "corridor", "corridor", "corridor"}},
    [LW_HW_BOARDS] = {.pictures = {"boards", "boards", "boards", "boards"}},
    [KIND(LW_HW_WATER)] = {FOUR("water"), .rank = 1},
};

typedef struct {
  const LwMap *map;
  LwDrawing *drawing;
  const LwHwTemplate *template;
  const Masonry *wall;
  const char *column;
  gboolean is_rough;       /* its floor is a natural one, whose run is shuffled */
  LwSprite plain[N_KINDS]; /* for each kind of square, without variation */
} Scene;

static guint scatter(int x, int y) {
  guint value = (guint)x * 0x9e3779b1U + (guint)y * 0x85ebca77U;
  return ((value ^ value >> 15) * 0x2c1b3c6dU) >> 16;
}

static guint8 square_at(const Scene *scene, int x, int y) {
  return *lw_map_square(scene->map, CLAMP(x, 0, scene->map->width - 1),
                        CLAMP(y, 0, scene->map->height - 1));
}

static gboolean is_wall(guint8 square) {
  return square == LW_HW_WALL || square == LW_HW_ROCK || square == LW_HW_HUT_WALL;
}

static const Masonry *masonry_of(const Scene *scene, guint8 square) {
  if (square == LW_HW_WALL)
    return scene->wall;
  return square == LW_HW_ROCK ? rock : timber;
}

static const char *floor_picture(const LwHwTemplate *template, int step) {
  const LwHwTile *first = lw_hw_floor_tile(template);
  const LwHwTile *tile = lw_hw_find_tile(first->number + step);
  return tile && tile->group == first->group ? tile->picture : first->picture;
}

static void use_images(Scene *scene, const GPtrArray *images) {
  gboolean is_forest = scene->template->type == LW_HW_FOREST;
  if (!images || (!is_forest && scene->template->type != LW_HW_HOUSE))
    return;
  guint count = is_forest ? LW_HW_ROAD - LW_HW_GRASS : LW_HW_FLOOR_RUN;
  for (guint i = 0; i < MIN(count, images->len); i++)
    scene->plain[(is_forest ? LW_HW_GRASS : LW_HW_FLOOR) + i].image = images->pdata[i];
}

static void set_scene(Scene *scene, const LwHwNode *node) {
  static const LwHwTemplate none = {.type = LW_HW_NO_TYPE};
  const LwHwTemplate *template =
      node && node->template.level ? lw_hw_template(node->template.level) : &none;
  scene->template = template;
  scene->wall = masonries;
  for (guint i = 0; i < G_N_ELEMENTS(masonries); i++)
    if (lw_hw_mentions(template->wall.text, masonries[i].words))
      scene->wall = &masonries[i];
  scene->column = "column-stone";
  for (guint i = 0; i < G_N_ELEMENTS(columns); i++)
    if (lw_hw_mentions(template->column.text, columns[i].words))
      scene->column = columns[i].picture;

  for (int kind = 0; kind < N_KINDS; kind++)
    scene->plain[kind].picture =
        kind < LW_HW_FLOOR_RUN ? floor_picture(template, kind) : grounds[kind].pictures[0];

  scene->plain[LW_HW_ROAD] = lw_hw_tile_sprite(LW_HW_TILES_ROADS, template->town_road);
  scene->plain[KIND(LW_HW_DOOR)].picture = "door";
  scene->plain[KIND(LW_HW_WALL)].picture = scene->wall->top;
  scene->plain[KIND(LW_HW_COLUMN)].picture = scene->wall->top;
  scene->plain[KIND(LW_HW_ROCK)].picture = rock->top;
  scene->plain[KIND(LW_HW_HUT_WALL)].picture = timber->top;
  scene->plain[KIND(LW_HW_TREE)].picture = "canopy";
  const char *floor = scene->plain[LW_HW_FLOOR].picture;
  scene->is_rough = floor == lw_hw_find_tile(LW_HW_TILE_CAVE_FLOOR)->picture ||
                    floor == lw_hw_find_tile(LW_HW_TILE_MEADOW)->picture;
  use_images(scene, node ? node->images : NULL);
}

/* What lies under whatever stands on a square. */
static int ground_at(const Scene *scene, int x, int y) {
  guint8 square = square_at(scene, x, y);
  if (square == LW_HW_TREE)
    return LW_HW_GRASS;
  if (square != LW_HW_COLUMN && square != LW_HW_DOOR)
    return MIN(KIND(square), N_KINDS - 1);
  if (scene->template->type == LW_HW_FOREST)
    return LW_HW_BOARDS;
  int side = scene->template->type == LW_HW_HOUSE ? CLAMP(scene->template->floors, 1, 3) : 1;
  return LW_HW_FLOOR + MAX(y, 0) % side * side + MAX(x, 0) % side;
}

/* The sides on which there is a wall, as bits. */
static guint walls_round(const Scene *scene, int x, int y) {
  guint sides = 0;
  for (int side = 0; side < N_SIDES; side++)
    sides |= (guint)is_wall(square_at(scene, x + steps[side].x, y + steps[side].y)) << side;
  return sides;
}

static void paint_shadows(LwDrawing *drawing, const LwSprite *sprite) {
  static const LwPen pen = {.fill = {0.04, 0.03, 0.12, SHADOW_OPACITY / 2}};
  for (int half = 1; half <= 2; half++) {
    LwSegment boxes[2];
    int count = 0;
    if (sprite->sides & 1 << NORTH)
      boxes[count++] = lw_segment_box(0, 0, 1, SHADOW_WIDTH / half);
    if (sprite->sides & 1 << WEST)
      boxes[count++] = lw_segment_box(0, 0, SHADOW_WIDTH / half, 1);
    drawing->path(drawing, boxes, count, &pen);
  }
}

static void draw_rim(LwDrawing *drawing, guint walls, double width, double height,
                     LwColour colour) {
  LwSegment boxes[3];
  int count = 0;
  if (!(walls & 1 << NORTH))
    boxes[count++] = lw_segment_box(0, 0, 1, width);
  if (!(walls & 1 << WEST))
    boxes[count++] = lw_segment_box(0, 0, width, height);
  if (!(walls & 1 << EAST))
    boxes[count++] = lw_segment_box(1 - width, 0, width, height);
  drawing->path(drawing, boxes, count, &(LwPen){.fill = colour});
}

static void paint_rim(LwDrawing *drawing, const LwSprite *sprite) {
  double lit_height = sprite->sides & 1 << SOUTH ? 1 : FACE_TOP;
  draw_rim(drawing, sprite->sides, 3 * PIXEL, lit_height, (LwColour){1, 0.96, 0.88, 0.2});
  draw_rim(drawing, sprite->sides, PIXEL, 1, (LwColour){0.05, 0.04, 0.09, 0.85});
}

static void draw_wall(const Scene *scene, int x, int y) {
  const Masonry *masonry = masonry_of(scene, square_at(scene, x, y));
  guint walls = walls_round(scene, x, y);
  LwSprite sprite = {walls & 1 << SOUTH ? masonry->top : masonry->face, paint_rim, .sides = walls};
  scene->drawing->sprite(scene->drawing, &sprite, x, y, 1);
}

static void draw_turned(const Scene *scene, const char *picture, int side, int x, int y) {
  scene->drawing->sprite(scene->drawing, &(LwSprite){picture, .angle = (float)(side * G_PI_2)}, x,
                         y, 1);
}

static void draw_edges(const Scene *scene, int ground, int x, int y) {
  int over[N_SIDES + 1]; /* what creeps in from each side, or 0 */
  for (int side = 0; side <= N_SIDES; side++) {
    int other = ground_at(scene, x + steps[side % N_SIDES].x, y + steps[side % N_SIDES].y);
    over[side] = grounds[other].rank > grounds[ground].rank && grounds[other].edge &&
                         !scene->plain[other].image
                     ? other
                     : 0;
    if (side < N_SIDES && ground == KIND(LW_HW_WATER) && other != ground)
      draw_turned(scene, "shore", side, x, y);
  }

  for (int side = 0; side < N_SIDES; side++) {
    if (over[side])
      draw_turned(scene, grounds[over[side]].edge, side, x, y);
    if (over[side] && over[side + 1] && ground != LW_HW_ROAD)
      draw_turned(scene, grounds[over[side]].corner, side, x, y);
  }
}

static void draw_ground(const Scene *scene, int x, int y) {
  int ground = ground_at(scene, x, y);
  guint chance = scatter(x, y);
  LwSprite sprite = scene->plain[ground];
  if (!sprite.image && grounds[ground].pictures[0])
    sprite.picture = grounds[ground].pictures[chance % VARIANTS];
  else if (!sprite.image && ground == LW_HW_FLOOR && scene->is_rough)
    sprite.picture = scene->plain[chance % LW_HW_FLOOR_RUN].picture;
  sprite.paint = paint_shadows;
  sprite.sides = walls_round(scene, x, y) & (1 << NORTH | 1 << WEST);
  scene->drawing->sprite(scene->drawing, &sprite, x, y, 1);
  if (grounds[ground].rank)
    draw_edges(scene, ground, x, y);
}

/* Trees of a kind grow in stands, with a few strays. */
static const char *tree_at(int x, int y) {
  static const char *const trees[] = {"oak", "pine", "oak", "pine", "birch"};
  guint chance = scatter(x, y);
  if (chance % MAPLE_ODDS == 0)
    return "maple";
  guint stand =
      chance % STRAY_ODDS ? scatter((x + y / 3) / 7, (y + x / 3) / 7) : chance / STRAY_ODDS;
  return trees[stand % G_N_ELEMENTS(trees)];
}

static void draw_square(const Scene *scene, int x, int y) {
  guint8 square = square_at(scene, x, y);
  if (is_wall(square)) {
    draw_wall(scene, x, y);
    return;
  }
  draw_ground(scene, x, y);
  if (square == LW_HW_TREE)
    lw_draw_picture(scene->drawing, tree_at(x, y), x, y);
  else if (square == LW_HW_COLUMN || square == LW_HW_DOOR)
    lw_draw_picture(scene->drawing, square == LW_HW_DOOR ? "door" : scene->column, x, y);
}

void lw_hw_draw_terrain(const LwHwNode *node, const LwMap *map, LwRect squares,
                        LwDrawing *drawing) {
  Scene scene = {.map = map, .drawing = drawing};
  set_scene(&scene, node);
  for (int y = MAX(squares.y, 0); y < MIN(squares.y + squares.height, map->height); y++)
    for (int x = MAX(squares.x, 0); x < MIN(squares.x + squares.width, map->width); x++)
      draw_square(&scene, x, y);
}

LwMapTile lw_hw_square_tile(const LwLevel *level, guint8 square) {
  g_autoptr(LwHwWorld) world = lw_hw_world_of(level);
  Scene scene = {0};
  set_scene(&scene, world->nodes->len ? lw_hw_node(world, 0) : NULL);

  LwMapTile tile = {g_strdup(lw_hw_terrain_name(square)), .sprite = scene.plain[KIND(square)]};
  if (square == LW_HW_TREE) {
    tile.background = scene.plain[LW_HW_GRASS].picture;
    tile.sprite.picture = "oak";
  } else if (square == LW_HW_COLUMN || square == LW_HW_DOOR) {
    tile.background = scene.plain[LW_HW_FLOOR].picture;
    tile.sprite.picture = square == LW_HW_DOOR ? "door" : scene.column;
  }
  return tile;
}

typedef struct {
  const LwMap *map;
  guint32 colours[LW_SQUARE_TERRAIN + 1];
} Shading;

static void shade_row(int y, const int *shown, int count, guint32 *pixels, gpointer data) {
  const Shading *shading = data;
  const guint8 *row = lw_map_square(shading->map, 0, y);
  for (int i = 0; i < count; i++)
    pixels[i] = shading->colours[KIND(row[shown[i]])];
}

void lw_hw_draw_whole_terrain(const LwHwNode *node, const LwMap *map, LwPainter *painter) {
  LwDrawing *drawing = lw_painter_drawing(painter);
  if (drawing->tile >= LEAST_DETAILED_TILE) {
    lw_hw_draw_terrain(node, map, lw_drawing_visible(drawing, map->width, map->height), drawing);
    return;
  }
  Scene scene = {.map = map, .drawing = drawing};
  Shading shading = {.map = map};
  set_scene(&scene, node);
  for (int kind = 0; kind < N_KINDS; kind++)
    shading.colours[kind] = lw_painter_mean_colour(painter, &scene.plain[kind]);
  lw_painter_shade(painter, map->width, map->height, shade_row, &shading);
}
