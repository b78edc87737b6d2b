/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/sprite.h"

#define BEATS_A_FRAME 2

bool lw_sprite_equal(const LwSprite *a, const LwSprite *b) {
  return a->picture == b->picture && a->paint == b->paint && a->amount == b->amount &&
         a->sides == b->sides && a->is_glyph == b->is_glyph && a->character == b->character &&
         a->rgb == b->rgb && a->angle == b->angle && a->mirrored == b->mirrored &&
         a->badge == b->badge && a->frames == b->frames && a->beat == b->beat &&
         a->image == b->image && memcmp(a->inks, b->inks, sizeof a->inks) == 0;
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
  if (sprite->frames)
    still.picture = sprite->frames[beat / BEATS_A_FRAME % count_frames(sprite)];

  for (int number = 0; number < LW_SPRITE_INKS; number++) {
    const LwInk *ink = &sprite->inks[number];
    still.inks[number].step = 0;
    for (unsigned i = 0; i < LW_INK_COLOURS; i++)
      still.inks[number].colours[i] = ink->colours[(i + beat * ink->step) % LW_INK_COLOURS];
  }
  return still;
}
