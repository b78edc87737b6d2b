/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/boulderdash/rules/sprites.h"

#include "engine/play/maths.h"

#define FOUR_FRAMES(name)                            \
  (const char *const[]) {                            \
    name "-1", name "-2", name "-3", name "-4", NULL \
  }
#define N_DIRECTIONS 4

_Static_assert(LW_INK_COLOURS == LW_CAVE_CYCLE_COLOURS, "An ink holds a whole cycle");

const LwEdges lw_dirt_edges = {"dirt-edge", "dirt-edge"};

static const char *const pictures[LW_BD_N_ELEMENTS] = {
    [LW_BD_DIRT] = "dirt",
    [LW_BD_BRICK] = "brick",
    [LW_BD_STEEL] = "steel",
    [LW_BD_MAGIC_WALL] = "magic-wall",
    [LW_BD_GROWING_WALL] = "growing-wall",
    [LW_BD_VERTICAL_GROWING_WALL] = "growing-wall-vertical",
    [LW_BD_TWO_WAY_GROWING_WALL] = "growing-wall-two-way",
    [LW_BD_VOODOO] = "voodoo",
    [LW_BD_DYING_VOODOO] = "gravestone",
    [LW_BD_GRAVESTONE] = "gravestone",
    [LW_BD_LIMBO] = "limbo",
    [LW_BD_BLACKNESS] = "blackness",
    [LW_BD_ROCK] = "rock",
    [LW_BD_FALLING_ROCK] = "rock",
    [LW_BD_MONOLITH] = "monolith",
    [LW_BD_FALLING_MONOLITH] = "monolith",
    [LW_BD_TNT] = "tnt",
    [LW_BD_FALLING_TNT] = "tnt",
    [LW_BD_HIDDEN_EXIT] = "exit-hidden",
    [LW_BD_EXIT] = "exit",
    [LW_BD_START] = "start",
    [LW_BD_BIRTH] = "birth-1",
    "birth-2",
    "birth-3",
    [LW_BD_PLAYER] = "miner-stand",
    [LW_BD_BLAST] = "blast-1",
    "blast-2",
    "blast-3",
    "blast-4",
    "blast-5",
    [LW_BD_STEEL_BLAST] = "steel-blast-1",
    "steel-blast-2",
    "steel-blast-3",
    "steel-blast-4",
    [LW_BD_DIAMOND_BLAST] = "sparkle-1",
    "sparkle-2",
    "sparkle-3",
    "sparkle-4",
    "sparkle-5",
};

static const char *const *const animations[LW_BD_N_ELEMENTS] = {
    [LW_BD_SLIME] = FOUR_FRAMES("slime"),         [LW_BD_FIREFLY] = FOUR_FRAMES("firefly"),
    [LW_BD_BUTTERFLY] = FOUR_FRAMES("butterfly"), [LW_BD_AMOEBA] = FOUR_FRAMES("amoeba"),
    [LW_BD_OPEN_EXIT] = FOUR_FRAMES("exit-open"),
};

static const char *const diamonds[LW_CAVE_DIAMOND_PICTURES] = {
    "diamond-0", "diamond-1", "diamond-2", "diamond-3", "diamond-4",
    "diamond-5", "diamond-6", "diamond-7", "diamond-8", "diamond-9",
};

/* A picture's places run from top to bottom, so its colours rise as the window moves on. */
static LwInk cycle_ink(const LwColourCycle *cycle) {
  static const int8_t steps[] = {[LW_CYCLE_UP] = 1, [LW_CYCLE_DOWN] = -1, [LW_CYCLE_STOP] = 0};
  LwInk ink = {.window = CLAMP(cycle->window, 1, LW_INK_COLOURS), .step = steps[cycle->direction]};
  memcpy(ink.colours, cycle->colours, sizeof ink.colours);
  return ink;
}

LwSprite lw_element_sprite(LwElement element, const LwCaveLook *look) {
  bool is_fly = element >= LW_BD_FIREFLY && element < LW_BD_AMOEBA;
  int facing = is_fly ? (int)(element - LW_BD_FIREFLY) % N_DIRECTIONS : 0;
  element -= facing;
  LwSprite sprite = {animations[element] ? animations[element][0] : pictures[element],
                     .angle = (float)(facing * LW_PI / 2), .frames = animations[element]};
  bool is_diamond = element == LW_BD_DIAMOND || element == LW_BD_FALLING_DIAMOND;
  if (is_diamond)
    sprite.picture = diamonds[CLAMP(look->diamond_picture, 0, LW_CAVE_DIAMOND_PICTURES - 1)];
  if (element == LW_BD_DIRT)
    sprite.inks[0] = (LwInk){{look->dirt}, .window = 1};
  if (is_diamond || element >= LW_BD_DIAMOND_BLAST)
    sprite.inks[0] = cycle_ink(&look->diamonds);
  if (is_diamond || element == LW_BD_BUTTERFLY)
    sprite.inks[1] = cycle_ink(&look->butterflies);
  return sprite;
}
