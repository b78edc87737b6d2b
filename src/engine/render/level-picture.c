/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/level-picture.h"

#include <math.h>

#include "engine/generate/generator.h"
#include "engine/play/editing.h"
#include "engine/play/session.h"

/* Below this many pixels a cell is just a colour. */
#define SMALLEST_TILE 7
/* And below this many, if the picture is crowded with them. */
#define SMALLEST_CROWDED_TILE 12
#define CROWD_OF_CELLS 8000
#define SMALLEST_TILE_WITH_EDGES 14

/* A struck-out ring. */
static void paint_unknown(LwDrawing *drawing, const LwSprite *sprite) {
  LwSegment segments[] = {{LW_SEGMENT_ARC, 0.5, 0.5, {0.13, -G_PI / 4, 2 * G_PI - G_PI / 4}},
                          lw_segment_line(0.408, 0.592)};
  drawing->path(drawing, segments, LW_COUNT(segments),
                &(LwPen){.line = {1, 0.8, 0.35, 0.65}, .line_width = 0.045});
}

const LwSprite lw_unknown_sprite = {.paint = paint_unknown};

typedef struct {
  LwSymbol symbol;
  guint32 colour; /* 0 until needed */
} Shade;

#define MIXTURE_BITS 11

typedef struct {
  guint64 symbols; /* of one cell, 16 bits for each grid */
  guint32 colour;
} Mixture;

typedef struct {
  const LwFileKind *kind;
  const LwLevel *level;
  const LwObjects *objects;
  const LwView *view;
  LwPainter *painter;
  LwDrawing *drawing; /* the painter's */
  guint32 background;
  Shade shades[LW_MAX_GRIDS][256]; /* by the symbol's low byte */
  Mixture mixtures[1 << MIXTURE_BITS];
} Picture;

/* How @symbol is seen; *@sprite is set only if the result is above 0. */
static double opacity_for(const Picture *picture, int grid, LwSymbol symbol, const LwObject *object,
                          const LwSprite **sprite) {
  if (object) {
    *sprite = &object->sprite;
    return lw_view_shows(picture->view, object) ? lw_view_opacity(picture->view, object->layer) : 0;
  }
  *sprite = &lw_unknown_sprite;
  return symbol == picture->level->grids[grid].blank
             ? 0
             : lw_view_opacity(picture->view, lw_kind_first_layer(picture->kind, grid));
}

/* Draws the edges of @object towards those neighbours of @cell that hold something else. */
static void draw_edges(const Picture *picture, const LwObject *object, LwPoint cell,
                       double opacity) {
  static const LwPoint sides[] = {{0, -1}, {1, 0}, {0, 1}, {-1, 0}};
  const LwGrid *grid = &picture->level->grids[object->grid];
  /* The top comes last, so that it lies over the others. */
  for (int i = 1; i <= LW_COUNT(sides); i++) {
    int side = i % LW_COUNT(sides);
    LwPoint beside = {cell.x + sides[side].x, cell.y + sides[side].y};
    if (lw_level_contains(picture->level, beside.x, beside.y) &&
        lw_grid_get(grid, beside.x, beside.y) != object->symbol)
      lw_draw_edge(picture->drawing, object->edges, side, cell, opacity);
  }
}

static void draw_grid(const Picture *picture, int index) {
  const LwGrid *grid = &picture->level->grids[index];
  LwRect cells =
      lw_drawing_visible(picture->drawing, picture->level->width, picture->level->height);
  gboolean with_edges = picture->drawing->tile >= SMALLEST_TILE_WITH_EDGES;
  for (int y = cells.y; y < cells.y + cells.height; y++) {
    const LwRow *row = lw_grid_row(grid, y);
    for (int x = cells.x; row && x < MIN(row->length, cells.x + cells.width); x++) {
      const LwObject *object = lw_objects_find(picture->objects, index, row->cells[x]);
      const LwSprite *sprite = NULL;
      double opacity = opacity_for(picture, index, row->cells[x], object, &sprite);
      if (opacity <= 0 || (object && object->individual))
        continue;
      picture->drawing->sprite(picture->drawing, sprite, x, y, opacity);
      if (object && object->edges && with_edges)
        draw_edges(picture, object, (LwPoint){x, y}, opacity);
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
    const LwSprite *sprite = NULL;
    double opacity = opacity_for(picture, grid, symbol,
                                 lw_objects_find(picture->objects, grid, symbol), &sprite);
    guint32 mean = lw_painter_mean_colour(picture->painter, sprite);
    guint32 weight = (guint32)(opacity * 256);
    mean = ((mean & 0xff00ffU) * weight >> 8 & 0xff00ffU) +
           ((mean >> 8 & 0xff00ffU) * weight & 0xff00ff00U);
    *shade = (Shade){symbol, MAX(mean, 1U << 24)};
  }
  return shade->colour;
}

static guint32 mix_layers(Picture *picture, guint64 symbols) {
  guint32 colour = picture->background;
  for (int grid = 0; grid < picture->level->n_grids; grid++)
    colour = over(colour_for(picture, grid, (LwSymbol)(symbols >> 16 * grid)), colour);
  return colour;
}

/* A level has few different stacks of symbols, so each is mixed once. */
static void shade_row(int y, const int *columns, int count, guint32 *pixels, gpointer data) {
  Picture *picture = data;
  g_autofree guint64 *stacks = g_new0(guint64, count);
  for (int grid = 0; grid < picture->level->n_grids; grid++) {
    const LwRow *row = lw_grid_row(&picture->level->grids[grid], y);
    int i = 0;
    for (; row && i < count && columns[i] < row->length; i++)
      stacks[i] |= (guint64)row->cells[columns[i]] << 16 * grid;
    for (; i < count; i++)
      stacks[i] |= (guint64)picture->level->grids[grid].blank << 16 * grid;
  }

  for (int i = 0; i < count; i++) {
    Mixture *mixture = &picture->mixtures[stacks[i] * 0x9e3779b97f4a7c15U >> (64 - MIXTURE_BITS)];
    if (G_UNLIKELY(mixture->symbols != stacks[i]))
      *mixture = (Mixture){stacks[i], mix_layers(picture, stacks[i])};
    pixels[i] = mixture->colour;
  }
}

static gboolean draw_as_player(const Picture *picture) {
  LwSetup setup = {.seed = picture->view->seed,
                   .stage = picture->view->stage,
                   .picture_only = TRUE,
                   .in_view = lw_drawing_visible(picture->drawing, picture->level->width,
                                                 picture->level->height)};
  g_autoptr(LwSession) session = lw_session_new(picture->kind, picture->level, &setup, NULL);
  for (int i = 0; session && picture->view->settled && i < picture->kind->rules->settle_ticks; i++)
    lw_session_step(session, 0);
  if (session)
    lw_session_draw(session, 1, picture->drawing);
  return session != NULL;
}

void lw_draw_level(LwPainter *painter, const LwFileKind *kind, const LwLevel *level,
                   const LwObjects *objects, const LwView *view) {
  LwDrawing *drawing = lw_painter_drawing(painter);
  Picture picture = {kind, level, objects, view, .painter = painter, .drawing = drawing};
  if (lw_view_is_played(view) && drawing->tile >= 1 && draw_as_player(&picture))
    return;
  LwRect cells = lw_drawing_visible(drawing, level->width, level->height);
  if (drawing->tile <
      (cells.width * cells.height > CROWD_OF_CELLS ? SMALLEST_CROWDED_TILE : SMALLEST_TILE)) {
    picture.background =
        lw_painter_mean_colour(painter, &(LwSprite){.picture = kind->editing->background});
    lw_painter_shade(painter, level->width, level->height, shade_row, &picture);
    return;
  }

  lw_draw_background(drawing, kind->editing->background, level->width, level->height);
  for (int grid = 0; grid < level->n_grids; grid++)
    draw_grid(&picture, grid);
  if (kind->editing->draw_overlay)
    kind->editing->draw_overlay(level, view, drawing);
}

cairo_surface_t *lw_render_map(LwPainter *painter, const LwFileKind *kind, const LwLevel *level,
                               const LwMap *map, double tile) {
  lw_painter_begin(painter, (int)MAX(ceil(map->width * tile), 1),
                   (int)MAX(ceil(map->height * tile), 1), tile, (LwPoint){0, 0});
  kind->generator->draw_map(level, map, painter);
  return lw_painter_finish(painter);
}

cairo_surface_t *lw_render_level(LwPainter *painter, const LwFileKind *kind, const LwLevel *level,
                                 const LwView *view, double tile) {
  g_autoptr(LwObjects) objects = lw_kind_objects(kind, level);
  lw_painter_begin(painter, (int)MAX(ceil(level->width * tile), 1),
                   (int)MAX(ceil(level->height * tile), 1), tile, (LwPoint){0, 0});
  lw_draw_level(painter, kind, level, objects, view);
  return lw_painter_finish(painter);
}
