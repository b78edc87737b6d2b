/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/games/hworld/tiles.h"

#include <glib/gi18n.h>
#include <string.h>

#define FLOOR(first, step, name, picture) \
  { (first) + (step), LW_HW_TILES_FLOORS, name, picture "-" #step, NULL }
#define RUN(first, name, picture)                                                                 \
  FLOOR(first, 0, name, picture), FLOOR(first, 1, name, picture), FLOOR(first, 2, name, picture), \
      FLOOR(first, 3, name, picture), FLOOR(first, 4, name, picture),                             \
      FLOOR(first, 5, name, picture), FLOOR(first, 6, name, picture),                             \
      FLOOR(first, 7, name, picture), FLOOR(first, 8, name, picture)

/* The runs from the flagstones on that suit any level, and so stand in for unknown floors. */
#define PLAIN_RUNS 4

const LwHwTile lw_hw_tiles[] = {
    {0, LW_HW_TILES_UNSEEN, N_("Darkness"), "background", NULL},
    {1, LW_HW_TILES_UNSEEN, N_("Fog"), "unseen-fog", NULL},
    {2, LW_HW_TILES_UNSEEN, N_("Night sky"), "unseen-stars", NULL},
    {3, LW_HW_TILES_UNSEEN, N_("Thicket"), "unseen-thicket", NULL},
    {4, LW_HW_TILES_UNSEEN, N_("Hatching"), "unseen-hatching", NULL},
    RUN(10, N_("Flagstones"), "flagstones"),
    RUN(20, N_("Sandstone"), "sandstone"),
    RUN(30, N_("Marble"), "marble"),
    RUN(40, N_("Terracotta"), "terracotta"),
    RUN(50, N_("Cave floor"), "cave"),
    RUN(60, N_("Parquet"), "parquet"),
    RUN(70, N_("Carpet"), "carpet"),
    RUN(80, N_("Meadow"), "meadow"),
    {100, LW_HW_TILES_ROADS, N_("Dirt road"), "road-dirt", NULL},
    {101, LW_HW_TILES_ROADS, N_("Cobbles"), "road-cobbles", NULL},
    {102, LW_HW_TILES_ROADS, N_("Gravel"), "road-gravel", NULL},
    {103, LW_HW_TILES_ROADS, N_("Brick road"), "road-bricks", NULL},
    {110, LW_HW_TILES_EXITS, N_("Stairs down"), "stairs-down", NULL},
    {111, LW_HW_TILES_EXITS, N_("Stairs up"), "stairs-up", NULL},
    {112, LW_HW_TILES_EXITS, N_("Cave mouth"), "cave-mouth", NULL},
    {113, LW_HW_TILES_EXITS, N_("Gate"), "gate", NULL},
    {114, LW_HW_TILES_EXITS, N_("Doorway"), "doorway", NULL},
    {115, LW_HW_TILES_EXITS, N_("Portal"), "portal", NULL},
    {116, LW_HW_TILES_EXITS, N_("Signpost"), "signpost", NULL},
    {117, LW_HW_TILES_EXITS, N_("Ladder"), "ladder", NULL},
    {120, LW_HW_TILES_PLAYER, N_("Adventurer"), "player", NULL},
    {130, LW_HW_TILES_MONSTERS, N_("Rat"), "rat", "rat mouse rodent"},
    {131, LW_HW_TILES_MONSTERS, N_("Bat"), "bat", "bat crow bird"},
    {132, LW_HW_TILES_MONSTERS, N_("Spider"), "spider", "spider beetle scorpion"},
    {133, LW_HW_TILES_MONSTERS, N_("Snake"), "snake", "snake serpent adder viper worm"},
    {134, LW_HW_TILES_MONSTERS, N_("Wolf"), "wolf", "wolf dog hound jackal fox"},
    {135, LW_HW_TILES_MONSTERS, N_("Slime"), "slime", "slime jelly ooze blob"},
    {136, LW_HW_TILES_MONSTERS, N_("Goblin"), "goblin", "goblin kobold orc"},
    {137, LW_HW_TILES_MONSTERS, N_("Skeleton"), "skeleton", "skelet zombie bone"},
    {138, LW_HW_TILES_MONSTERS, N_("Ghost"), "ghost", "ghost spirit wraith spectre"},
    {139, LW_HW_TILES_MONSTERS, N_("Troll"), "troll", "troll ogre giant golem"},
    {140, LW_HW_TILES_MONSTERS, N_("Knight"), "knight", "knight guard soldier bandit"},
    {141, LW_HW_TILES_MONSTERS, N_("Sorcerer"), "sorcerer", "sorcer wizard mage witch priest"},
    {142, LW_HW_TILES_MONSTERS, N_("Toadstool"), "toadstool", "shroom fung mold toadstool"},
    {143, LW_HW_TILES_MONSTERS, N_("Dragon"), "dragon", "dragon drake demon wyrm"},
    {160, LW_HW_TILES_ITEMS, N_("Sword"), "sword", "sword blade sabre"},
    {161, LW_HW_TILES_ITEMS, N_("Dagger"), "dagger", "dagger knife"},
    {162, LW_HW_TILES_ITEMS, N_("Axe"), "axe", "axe hammer mace club"},
    {163, LW_HW_TILES_ITEMS, N_("Bow"), "bow", "bow arrow sling"},
    {164, LW_HW_TILES_ITEMS, N_("Shield"), "shield", "shield buckler"},
    {165, LW_HW_TILES_ITEMS, N_("Armour"), "armour", "armo mail helm cloak"},
    {166, LW_HW_TILES_ITEMS, N_("Potion"), "potion", "potion flask bottle elixir"},
    {167, LW_HW_TILES_ITEMS, N_("Scroll"), "scroll", "scroll book map"},
    {168, LW_HW_TILES_ITEMS, N_("Ring"), "ring", "ring amulet"},
    {169, LW_HW_TILES_ITEMS, N_("Key"), "key", "key"},
    {170, LW_HW_TILES_ITEMS, N_("Chest"), "chest", "chest box crate"},
    {171, LW_HW_TILES_ITEMS, N_("Coins"), "coins", "coin gold money"},
    {172, LW_HW_TILES_ITEMS, N_("Gem"), "gem", "gem ruby jewel crystal"},
    {173, LW_HW_TILES_ITEMS, N_("Apple"), "apple", "apple food bread ration berr"},
    {190, LW_HW_TILES_TRAPS, N_("Spikes"), "trap-spikes", NULL},
    {191, LW_HW_TILES_TRAPS, N_("Pit"), "trap-pit", NULL},
    {192, LW_HW_TILES_TRAPS, N_("Jaws"), "trap-jaws", NULL},
    {193, LW_HW_TILES_TRAPS, N_("Fire vent"), "trap-fire", NULL},
    {194, LW_HW_TILES_TRAPS, N_("Gas vent"), "trap-gas", NULL},
    {195, LW_HW_TILES_TRAPS, N_("Rune"), "trap-rune", NULL},
    {0},
};

const char *lw_hw_tile_group_title(LwHwTileGroup group) {
  static const char *const titles[LW_HW_N_TILE_GROUPS] = {
      N_("Unseen"), N_("Floors"),   N_("Roads"), N_("Exits"),
      N_("Player"), N_("Monsters"), N_("Items"), N_("Traps")};
  return _(titles[group]);
}

const LwHwTile *lw_hw_find_tile(int number) {
  for (const LwHwTile *tile = lw_hw_tiles; tile->name; tile++)
    if (tile->number == number)
      return tile;
  return NULL;
}

/* Counts round the group. */
static const LwHwTile *nth_of(LwHwTileGroup group, guint place) {
  const LwHwTile *first = lw_hw_tiles;
  while (first->group != group)
    first++;
  guint count = 1;
  while (first[count].name && first[count].group == group)
    count++;
  return first + place % count;
}

static gboolean can_serve(LwHwTileGroup group, LwHwTileGroup use) {
  if (use == LW_HW_TILES_FLOORS || use == LW_HW_TILES_ROADS)
    return group == LW_HW_TILES_FLOORS || group == LW_HW_TILES_ROADS;
  return group == use || (use == LW_HW_TILES_MONSTERS && group == LW_HW_TILES_PLAYER);
}

const LwHwTile *lw_hw_tile_for(LwHwTileGroup use, int number) {
  const LwHwTile *tile = lw_hw_find_tile(number);
  if (tile && can_serve(tile->group, use))
    return tile;
  guint place = MAX(number, 0);
  return nth_of(use, use == LW_HW_TILES_FLOORS ? place % PLAIN_RUNS * LW_HW_FLOOR_RUN : place);
}

const LwHwTile *lw_hw_floor_tile(const LwHwTemplate *template) {
  const LwHwTile *tile = lw_hw_tile_for(LW_HW_TILES_FLOORS, template->floor);
  if (tile->number == template->floor)
    return tile;
  if (template->type == LW_HW_FOREST)
    return lw_hw_find_tile(LW_HW_TILE_MEADOW);
  return template->type == LW_HW_CAVE ? lw_hw_find_tile(LW_HW_TILE_CAVE_FLOOR) : tile;
}

/* Where in @text the last of @words that it contains ends, or 0 if it has none. */
static gsize find_mention(const char *text, const char *words) {
  gsize end = 0;
  for (const char *word = words; text && word && *word; word += strspn(word, " ")) {
    gsize length = strcspn(word, " ");
    for (gsize place = 0; text[place]; place++)
      if (g_ascii_strncasecmp(text + place, word, length) == 0)
        end = MAX(end, place + length);
    word += length;
  }
  return end;
}

gboolean lw_hw_mentions(const char *text, const char *words) {
  return find_mention(text, words) > 0;
}

/* What a thing is comes last in its name, or before "of": a giant rat, a potion of gold. */
const LwHwTile *lw_hw_tile_named(LwHwTileGroup use, const char *name) {
  g_autofree char *head = g_strdelimit(g_ascii_strdown(name ? name : "", -1), "_-.", ' ');
  const LwHwTile *found = nth_of(use, g_str_hash(head));
  char *rest = strstr(head, " of ");
  if (rest)
    *rest = '\0';

  gsize latest = 0;
  for (const LwHwTile *tile = lw_hw_tiles; tile->name; tile++) {
    gsize end = tile->group == use ? find_mention(head, tile->words) : 0;
    if (end > latest) {
      latest = end;
      found = tile;
    }
  }
  return found;
}

LwHwTileGroup lw_hw_being_use(const LwHwBeing *being) {
  return being->alive ? LW_HW_TILES_MONSTERS : LW_HW_TILES_ITEMS;
}

/* A name says more than a number from another set of tiles. */
const LwHwTile *lw_hw_being_tile(const LwHwBeing *being, LwHwTileGroup use, const char *id) {
  const LwHwTile *tile = being ? lw_hw_tile_for(use, being->image) : NULL;
  if (tile && tile->number == being->image)
    return tile;
  tile = lw_hw_tile_named(use, id);
  return being && !lw_hw_mentions(id, tile->words) ? lw_hw_tile_named(use, being->name) : tile;
}
