/* SPDX-License-Identifier: GPL-3.0-or-later */
/* An LwDrawing that hands its calls to the script. Each distinct sprite gets a number here. The
 * script keeps a tile for each number, and asks how one looks when it first meets it. */
#include "web/module/module.h"

#define N_SLOTS 4096
#define MAX_SPRITES (N_SLOTS / 2)

LW_IMPORT("tile") void put_tile(int number, double x, double y, double opacity);
LW_IMPORT("fill") void fill_with_tile(int number, int x, int y, int width, int height);
LW_IMPORT("forgetTiles") void forget_tiles(void);
LW_IMPORT("picture")
void put_picture(const char *name, unsigned frame, double angle, bool mirrored, bool inked);
LW_IMPORT("countFrames") unsigned count_frames(const char *name);
LW_IMPORT("segment") void add_segment(int kind, double x, double y, double a, double b, double c);
LW_IMPORT("colour") void set_colour(double red, double green, double blue, double alpha);
LW_IMPORT("fade") void fade_colours(double from_x, double from_y, double to_x, double to_y);
LW_IMPORT("fillPath") void fill_path(void);
LW_IMPORT("strokePath") void stroke_path(double width, bool round_ends, bool round_corners);
LW_IMPORT("endPath") void end_path(void);
LW_IMPORT("text") void put_text(const char *text, double x, double y, double size);
LW_IMPORT("veil") void put_veil(const uint8_t *depths, int x, int y, int width, int height);

/* A hash table with open addressing. A sprite's number is its slot. */
static LwSprite sprites[N_SLOTS];
static bool is_taken[N_SLOTS];
static int n_sprites;
static unsigned current_beat;

static int number_sprite(const LwSprite *sprite) {
  LwSprite still;
  if (lw_sprite_moves(sprite)) {
    still = lw_sprite_at(sprite, current_beat);
    sprite = &still;
  }

  /* From here on, a turn is the number of a frame that the artwork has. */
  if (sprite->turn) {
    unsigned count = count_frames(sprite->picture);
    still = *sprite;
    still.turn = count > 0 ? (still.turn - 1) % count + 1 : 0;
    sprite = &still;
  }

  if (n_sprites == MAX_SPRITES) {
    memset(is_taken, 0, sizeof is_taken);
    n_sprites = 0;
    forget_tiles();
  }

  int slot = (int)(lw_sprite_hash(sprite) % N_SLOTS);
  while (is_taken[slot] && !lw_sprite_equal(&sprites[slot], sprite))
    slot = (slot + 1) % N_SLOTS;
  if (!is_taken[slot]) {
    sprites[slot] = *sprite;
    is_taken[slot] = true;
    n_sprites++;
  }
  return slot;
}

static void draw_sprite(LwDrawing *drawing, const LwSprite *sprite, double x, double y,
                        double opacity) {
  put_tile(number_sprite(sprite), x, y, opacity);
}

static void fill_cells(LwDrawing *drawing, const char *picture, LwRect cells) {
  fill_with_tile(number_sprite(&(LwSprite){.picture = picture}), cells.x, cells.y, cells.width,
                 cells.height);
}

static void use_colour(LwColour colour) {
  set_colour(colour.red, colour.green, colour.blue, colour.alpha);
}

static void draw_path(LwDrawing *drawing, const LwSegment *segments, int count, const LwPen *pen) {
  for (const LwSegment *at = segments; at < segments + count; at++)
    add_segment(at->kind, at->x, at->y, at->more[0], at->more[1], at->more[2]);

  if (pen->fill.alpha > 0) {
    use_colour(pen->fill);
    fill_path();
  }

  if (pen->line.alpha > 0) {
    if (pen->fades)
      use_colour(pen->tail);
    use_colour(pen->line);
    if (pen->fades)
      fade_colours(segments->x, segments->y, segments[count - 1].x, segments[count - 1].y);
    stroke_path(pen->line_width, pen->has_round_ends, pen->has_round_corners);
  }
  end_path();
}

static void draw_text(LwDrawing *drawing, const LwLettering *lettering) {
  use_colour(lettering->colour);
  put_text(lettering->text, lettering->centre.x, lettering->centre.y, lettering->size);
}

static void draw_veil(LwDrawing *drawing, LwRect cells, const uint8_t *depths, LwColour colour) {
  if (cells.width <= 0 || cells.height <= 0)
    return;

  use_colour(colour);
  put_veil(depths, cells.x, cells.y, cells.width, cells.height);
}

static LwDrawing frame = {.sprite = draw_sprite,
                          .fill = fill_cells,
                          .path = draw_path,
                          .text = draw_text,
                          .veil = draw_veil};

LW_EXPORT("setView") void set_view(double tile, int x, int y, int width, int height) {
  frame.tile = tile;
  frame.view = (LwRect){x, y, width, height};
}

LW_EXPORT("draw") void draw(const void *world, const void *state, double blend, unsigned beat) {
  current_beat = beat;
  LW_MECHANICS.draw(world, state, blend, &frame);
}

/* Draws the sprite with this @number in a square from 0,0 to 1,1. */
LW_EXPORT("drawTile") void draw_tile(int number) {
  const LwSprite *sprite = &sprites[number];
  put_picture(sprite->picture, sprite->turn, sprite->angle, sprite->mirrored,
              lw_sprite_has_inks(sprite));

  LwDrawing square = {
      frame.tile, {0, 0, 1, 1}, .path = draw_path, .text = draw_text, .veil = draw_veil};
  if (sprite->paint)
    sprite->paint(&square, sprite);
}

LW_EXPORT("inkPixel") uint32_t ink_pixel(int number, uint32_t argb) {
  return lw_sprite_ink_pixel(&sprites[number], argb);
}
