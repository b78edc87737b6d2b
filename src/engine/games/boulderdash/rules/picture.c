/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What has moved glides in from the cell where it was. */
#include "engine/games/boulderdash/rules/picture.h"

#include "engine/games/boulderdash/rules/sprites.h"

#define FLASH_SECONDS 0.45
#define SMALLEST_TILE_WITH_EDGES 14

enum { UP, RIGHT, DOWN, LEFT, N_DIRECTIONS };

static const LwPoint steps[N_DIRECTIONS] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};

typedef struct {
  const LwCaveScene *scene;
  double blend;
  LwDrawing *drawing;
  LwSprite sprites[LW_BD_N_ELEMENTS];
} Picture;

static void dress_player(const LwCaveScene *scene, LwSprite *sprite) {
  static const char *const walking[] = {"miner-walk-1", "miner-walk-2", "miner-walk-3",
                                        "miner-walk-4", NULL};
  static const char *const climbing[] = {"miner-climb-1", "miner-climb-2", NULL};
  static const char *const pushing[] = {"miner-push-1", "miner-push-2", NULL};
  static const char *const waiting[] = {
      "miner-stand", "miner-stand", "miner-stand", "miner-stand", "miner-stand", "miner-stand",
      "miner-blink", "miner-stand", "miner-stand", "miner-stand", "miner-tap",   "miner-stand",
      "miner-tap",   "miner-stand", "miner-tap",   "miner-stand", NULL};
  bool sideways = scene->heading == LEFT || scene->heading == RIGHT;
  if (sideways)
    sprite->frames = scene->pushing ? pushing : walking;
  else
    sprite->frames = scene->heading < 0 ? waiting : climbing;
  sprite->mirrored = scene->heading == LEFT;
}

static void choose_sprites(Picture *picture) {
  static const char *const milling[] = {"magic-wall-1", "magic-wall-2", "magic-wall-3",
                                        "magic-wall-4", NULL};
  const LwCaveScene *scene = picture->scene;
  for (int element = 0; element < LW_BD_N_ELEMENTS; element++)
    picture->sprites[element] = lw_element_sprite(element, &scene->cave->look);
  dress_player(scene, &picture->sprites[LW_BD_PLAYER]);
  if (scene->magic_wall_active)
    picture->sprites[LW_BD_MAGIC_WALL].frames = milling;
  for (LwSprite *sprite = picture->sprites; sprite < picture->sprites + LW_BD_N_ELEMENTS; sprite++)
    if (lw_sprite_moves(sprite))
      sprite->beat = (unsigned)(MAX(scene->seconds, 0) * LW_BEATS_A_SECOND);
}

/* When the gate opens, the empty cells light up and fade. */
static void draw_flash(const Picture *picture) {
  const LwCaveScene *scene = picture->scene;
  if (scene->gate_seconds < 0 || scene->gate_seconds >= FLASH_SECONDS)
    return;

  LwColour light = {1, 0.97, 0.85, 0.8 * (1 - scene->gate_seconds / FLASH_SECONDS)};
  lw_draw_shape(picture->drawing, lw_segment_box(0, 0, scene->cave->width, scene->cave->height),
                (LwPen){.fill = light});
}

static bool glides(const Picture *picture, int cell) {
  return picture->blend < 1 && picture->scene->came[cell] != 0;
}

static void draw_gliding(const Picture *picture, int x, int y, int cell) {
  const LwCaveScene *scene = picture->scene;
  double left = 1 - picture->blend;
  /* What the player digs or collects fades under him. */
  if (scene->cells[cell] == LW_BD_PLAYER &&
      (scene->before[cell] == LW_BD_DIRT || scene->before[cell] == LW_BD_DIAMOND))
    picture->drawing->sprite(picture->drawing, &picture->sprites[scene->before[cell]], x, y, left);
  LwPoint step = steps[(scene->came[cell] - 1) % N_DIRECTIONS];
  picture->drawing->sprite(picture->drawing, &picture->sprites[scene->cells[cell]],
                           x - step.x * left, y - step.y * left, 1);
}

static void draw_dirt_edges(const Picture *picture, int x, int y) {
  const LwCave *cave = picture->scene->cave;
  for (int side = 0; side < N_DIRECTIONS; side++) {
    LwPoint beside = {x + steps[side].x, y + steps[side].y};
    if (lw_rect_contains((LwRect){0, 0, cave->width, cave->height}, beside) &&
        picture->scene->cells[beside.y * cave->width + beside.x] != LW_BD_DIRT)
      lw_draw_edge(picture->drawing, &lw_dirt_edges, side, (LwPoint){x, y}, 1);
  }
}

static void draw_resting(const Picture *picture, int x, int y, int cell) {
  LwElement element = picture->scene->cells[cell];
  bool is_exit = element == LW_BD_EXIT || element == LW_BD_OPEN_EXIT;
  if (is_exit && picture->scene->cave->cells[cell] == LW_BD_HIDDEN_EXIT)
    element = LW_BD_STEEL;

  picture->drawing->sprite(picture->drawing, &picture->sprites[element], x, y, 1);
  if (element == LW_BD_DIRT && picture->drawing->tile >= SMALLEST_TILE_WITH_EDGES)
    draw_dirt_edges(picture, x, y);
}

static void draw_cells(const Picture *picture, LwRect cells, bool gliding) {
  for (int y = cells.y; y < cells.y + cells.height; y++)
    for (int x = cells.x; x < cells.x + cells.width; x++) {
      int cell = y * picture->scene->cave->width + x;
      if (picture->scene->cells[cell] != LW_BD_EMPTY && glides(picture, cell) == gliding)
        (gliding ? draw_gliding : draw_resting)(picture, x, y, cell);
    }
}

void lw_cave_draw_scene(const LwCaveScene *scene, double blend, LwDrawing *drawing) {
  const LwCave *cave = scene->cave;
  Picture picture = {scene, blend, .drawing = drawing};
  choose_sprites(&picture);
  lw_draw_background(drawing, LW_CAVE_BACKGROUND, cave->width, cave->height);
  draw_flash(&picture);

  /* A thing that is leaving the picture belongs to a cell just outside it. */
  LwRect seen = lw_drawing_visible(drawing, cave->width, cave->height);
  LwRect around = {.x = MAX(seen.x - 1, 0), .y = MAX(seen.y - 1, 0)};
  around.width = MIN(seen.x + seen.width + 1, cave->width) - around.x;
  around.height = MIN(seen.y + seen.height + 1, cave->height) - around.y;
  /* Those at rest come last, so that what falls through a wall comes out from behind it. */
  draw_cells(&picture, around, true);
  draw_cells(&picture, seen, false);
}
