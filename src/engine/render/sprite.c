/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/sprite.h"

#include <string.h>

#define BEATS_A_FRAME 2

gboolean lw_sprite_equal(const LwSprite *a, const LwSprite *b) {
  return a->picture == b->picture && a->paint == b->paint && a->amount == b->amount &&
         a->glyph == b->glyph && a->rgb == b->rgb && a->angle == b->angle &&
         a->mirrored == b->mirrored && a->badge == b->badge && a->frames == b->frames &&
         a->beat == b->beat && a->image == b->image &&
         memcmp(a->inks, b->inks, sizeof a->inks) == 0;
}

gboolean lw_sprite_moves(const LwSprite *sprite) {
  return sprite->frames || sprite->inks[0].step != 0 || sprite->inks[1].step != 0;
}

LwSprite lw_sprite_at(const LwSprite *sprite, guint beat) {
  LwSprite still = *sprite;
  beat += sprite->beat;
  still.beat = 0;
  still.frames = NULL;
  if (sprite->frames)
    still.picture = sprite->frames[beat / BEATS_A_FRAME % g_strv_length((char **)sprite->frames)];
  for (int number = 0; number < LW_SPRITE_INKS; number++) {
    const LwInk *ink = &sprite->inks[number];
    still.inks[number].step = 0;
    for (guint i = 0; i < LW_INK_COLOURS; i++)
      still.inks[number].colours[i] = ink->colours[(i + beat * ink->step) % LW_INK_COLOURS];
  }
  return still;
}
