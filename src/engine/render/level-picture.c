/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/level-picture.h"

#include <math.h>

#include "engine/session.h"

/* Below this many pixels a cell is just a colour. */
#define SMALLEST_TILE 5

/* What stands for a symbol that means nothing: a struck-out ring. */
static void paint_unknown(cairo_t *cr, const LwSprite *sprite) {
  cairo_set_source_rgba(cr, 1, 0.75, 0.25, 0.8);
  cairo_set_line_width(cr, 0.07);
  cairo_arc(cr, 0.5, 0.5, 0.22, -G_PI / 4, 2 * G_PI - G_PI / 4);
  cairo_line_to(cr, 0.345, 0.655);
  cairo_stroke(cr);
}

static const LwSprite unknown_sprite = {.paint = paint_unknown};

typedef struct {
  LwSymbol symbol;
  guint32 colour; /* 0 until needed */
} Shade;

typedef struct {
  const LwGame *game;
  const LwLevel *level;
  const LwObjects *objects;
  const LwView *view;
  LwPainter *painter;
  guint32 background;
  Shade shades[LW_MAX_GRIDS][256]; /* by the symbol's low byte */
} Picture;

/* NULL if nothing is to be seen for this symbol, which is not blank. */
static const LwSprite *sprite_for(const Picture *picture, int grid, LwSymbol symbol) {
  const LwObject *object = lw_objects_find(picture->objects, grid, symbol);
  if (object)
    return lw_view_shows(picture->view, object) ? &object->sprite : NULL;
  for (int i = 0; i < picture->game->n_layers; i++)
    if (picture->game->layers[i].grid == grid && !(picture->view->hidden_layers & 1U << i))
      return &unknown_sprite;
  return NULL;
}

static void draw_grid(const Picture *picture, int index) {
  const LwGrid *grid = &picture->level->grids[index];
  LwRect cells =
      lw_painter_visible(picture->painter, picture->level->width, picture->level->height);
  for (int y = cells.y; y < cells.y + cells.height; y++) {
    const LwRow *row = lw_grid_row(grid, y);
    for (int x = cells.x; row && x < MIN(row->length, cells.x + cells.width); x++) {
      const LwSprite *sprite =
          row->cells[x] == grid->blank ? NULL : sprite_for(picture, index, row->cells[x]);
      if (sprite)
        lw_painter_sprite(picture->painter, sprite, x, y, 1);
    }
  }
}

static guint32 over(guint32 front, guint32 back) {
  guint32 rest = 256 - (front >> 24);
  return front + ((back & 0xff00ffU) * rest >> 8 & 0xff00ffU) +
         ((back & 0xff00U) * rest >> 8 & 0xff00U);
}

static guint32 colour_for(Picture *picture, int grid, LwSymbol symbol) {
  Shade *shade = &picture->shades[grid][symbol & 0xff];
  if (shade->colour == 0 || shade->symbol != symbol) {
    const LwSprite *sprite = sprite_for(picture, grid, symbol);
    guint32 mean = sprite ? lw_painter_mean_colour(picture->painter, sprite) : 0;
    *shade = (Shade){symbol, MAX(mean, 1U << 24)};
  }
  return shade->colour;
}

static void shade_row(int y, const int *columns, int count, guint32 *pixels, gpointer data) {
  Picture *picture = data;
  for (int i = 0; i < count; i++)
    pixels[i] = picture->background;
  for (int index = 0; index < picture->level->n_grids; index++) {
    const LwGrid *grid = &picture->level->grids[index];
    const LwRow *row = lw_grid_row(grid, y);
    for (int i = 0; row && i < count && columns[i] < row->length; i++)
      if (row->cells[columns[i]] != grid->blank)
        pixels[i] = over(colour_for(picture, index, row->cells[columns[i]]), pixels[i]);
  }
}

static gboolean draw_as_player(const Picture *picture) {
  LwSetup setup = {
      .seed = picture->view->seed, .stage = picture->view->stage, .picture_only = TRUE};
  g_autoptr(LwSession) session = lw_session_new(picture->game, picture->level, &setup, NULL);
  if (session)
    lw_session_draw(session, 1, picture->painter);
  return session != NULL;
}

void lw_draw_level(LwPainter *painter, const LwGame *game, const LwLevel *level,
                   const LwObjects *objects, const LwView *view) {
  Picture picture = {game, level, objects, view, .painter = painter};
  if (view->as_player && lw_painter_tile(painter) >= 1 && draw_as_player(&picture))
    return;
  if (lw_painter_tile(painter) < SMALLEST_TILE) {
    picture.background = lw_painter_mean_colour(painter, &(LwSprite){.picture = game->background});
    lw_painter_shade(painter, level->width, level->height, shade_row, &picture);
    return;
  }
  lw_painter_fill(painter, game->background, level->width, level->height);
  for (int grid = 0; grid < level->n_grids; grid++)
    draw_grid(&picture, grid);
}

cairo_surface_t *lw_render_level(LwPainter *painter, const LwGame *game, const LwLevel *level,
                                 const LwView *view, double tile) {
  g_autoptr(LwObjects) objects = lw_game_objects(game, level);
  lw_painter_begin(painter, (int)MAX(ceil(level->width * tile), 1),
                   (int)MAX(ceil(level->height * tile), 1), tile, (LwPoint){0, 0});
  lw_draw_level(painter, game, level, objects, view);
  return lw_painter_finish(painter);
}
