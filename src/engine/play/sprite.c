/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/sprite.h"

#define BEATS_A_FRAME 2
#define PLAIN_LIGHT 128

bool lw_sprite_equal(const LwSprite *a, const LwSprite *b) {
  return a->picture == b->picture && a->paint == b->paint && a->amount == b->amount &&
         a->sides == b->sides && a->is_glyph == b->is_glyph && a->character == b->character &&
         a->rgb == b->rgb && a->angle == b->angle && a->mirrored == b->mirrored &&
         a->badge == b->badge && a->frames == b->frames && a->beat == b->beat &&
         a->image == b->image && a->turn == b->turn &&
         memcmp(a->inks, b->inks, sizeof a->inks) == 0;
}

unsigned lw_sprite_hash(const LwSprite *sprite) {
  unsigned hash = (unsigned)(uintptr_t)sprite->picture * 31 +
                  (unsigned)(int)(sprite->angle * 1000) * 7 +
                  (unsigned)(int)(sprite->amount * 100) + sprite->badge + sprite->mirrored +
                  sprite->character * 131 + sprite->sides * 17 + sprite->rgb;
  for (const LwInk *ink = sprite->inks; ink < sprite->inks + LW_SPRITE_INKS; ink++)
    for (int i = 0; i < ink->window; i++)
      hash = hash * 33 + ink->colours[i];
  return hash;
}

bool lw_sprite_moves(const LwSprite *sprite) {
  return sprite->frames || sprite->inks[0].step != 0 || sprite->inks[1].step != 0;
}

static unsigned count_frames(const LwSprite *sprite) {
  unsigned count = 1;
  while (sprite->frames[count])
    count++;
  return count;
}

LwSprite lw_sprite_at(const LwSprite *sprite, unsigned beat) {
  LwSprite still = *sprite;
  beat += sprite->beat;
  still.beat = 0;
  still.frames = NULL;
  if (sprite->frames) {
    still.picture = sprite->frames[beat / BEATS_A_FRAME % count_frames(sprite)];
    still.turn = beat / BEATS_A_FRAME + 1;
  }

  for (int number = 0; number < LW_SPRITE_INKS; number++) {
    const LwInk *ink = &sprite->inks[number];
    still.inks[number].step = 0;
    for (unsigned i = 0; i < LW_INK_COLOURS; i++)
      still.inks[number].colours[i] = ink->colours[(i + beat * ink->step) % LW_INK_COLOURS];
  }
  return still;
}

bool lw_sprite_has_inks(const LwSprite *sprite) {
  return sprite->inks[0].window > 0 || sprite->inks[1].window > 0;
}

uint32_t lw_sprite_ink_pixel(const LwSprite *sprite, uint32_t key) {
  unsigned number = (key >> 16 & 0xff) - 1;
  if (key >> 24 != 0xff || number >= LW_SPRITE_INKS || sprite->inks[number].window == 0)
    return key;

  const LwInk *ink = &sprite->inks[number];
  unsigned colour = ink->colours[(key & 0xff) / LW_INK_COLOURS % ink->window];
  unsigned light = key >> 8 & 0xff;
  uint32_t pixel = 0xff000000U;
  for (int channel = 0; channel < 3; channel++) {
    unsigned value = (colour >> 4 * channel & 0xf) * 0x11;
    value = light <= PLAIN_LIGHT
                ? value * light / PLAIN_LIGHT
                : value + (255 - value) * (light - PLAIN_LIGHT) / (255 - PLAIN_LIGHT);
    pixel |= value << 8 * channel;
  }
  return pixel;
}
