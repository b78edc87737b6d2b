/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A cave's elements as objects in a designer's words. */
#include <glib/gi18n.h>
#include <math.h>

#include "engine/games/boulderdash/boulderdash.h"
#include "engine/games/boulderdash/rules/automaton.h"
#include "engine/games/boulderdash/rules/sprites.h"
#include "formats/boulderdash/bdcff.h"
#include "formats/boulderdash/maps.h"

#define N_DIRECTIONS 4

enum { TERRAIN, TREASURE, CREATURES };

typedef struct {
  LwElement element;
  int layer;
  const char *name;
  const char *help;
  const char *bdcff_name; /* if that format's players know it by another */
} Kind;

/* In the palette's order. */
static const Kind kinds[] = {
    {LW_BD_DIRT, TERRAIN, N_("Dirt"), .help = N_("Holds things up until the player digs it away")},
    {LW_BD_BRICK, TERRAIN, N_("Wall"), .help = N_("Rocks roll off it, and a blast destroys it")},
    {LW_BD_STEEL, TERRAIN, N_("Permanent wall"),
     .help = N_("Nothing destroys it; it must go all round the cave"), N_("Steel wall")},
    {LW_BD_MAGIC_WALL, TERRAIN, N_("Magic wall"),
     .help = N_(
         "For a while, turns rocks that fall through it into diamonds, and diamonds into rocks")},
    {LW_BD_GROWING_WALL, TERRAIN, N_("Growing wall"),
     .help = N_("Grows left and right into empty cells")},
    {LW_BD_VERTICAL_GROWING_WALL, TERRAIN, N_("Vertical growing wall"),
     .help = N_("Grows up and down into empty cells")},
    {LW_BD_TWO_WAY_GROWING_WALL, TERRAIN, N_("Two-way growing wall"),
     .help = N_("Grows into empty cells on all four sides")},
    {LW_BD_GRAVESTONE, TERRAIN, N_("Gravestone"),
     .help = N_("What a voodoo doll may leave; it blocks everything and cannot be destroyed")},
    {LW_BD_SLIME, TERRAIN, N_("Semi-permeable wall"),
     .help = N_("Now and then lets a rock or a diamond sink through"), N_("Slime")},
    {LW_BD_LIMBO, TERRAIN, N_("Limbo"),
     .help = N_("Scenery that blocks everything and cannot be destroyed")},
    {LW_BD_BLACKNESS, TERRAIN, N_("Blackness"),
     .help = N_("Looks like nothing, but blocks everything and cannot be destroyed")},
    {LW_BD_DIAMOND, TREASURE, N_("Diamond"),
     .help = N_("Enough of them open the exit; it falls and rolls like a rock")},
    {LW_BD_FALLING_DIAMOND, TREASURE, N_("Falling diamond"),
     .help = N_("Already falling when the cave starts")},
    {LW_BD_ROCK, TREASURE, N_("Rock"),
     .help = N_("Falls, rolls and crushes; the player can push it sideways")},
    {LW_BD_FALLING_ROCK, TREASURE, N_("Falling rock"),
     .help = N_("Already falling when the cave starts")},
    {LW_BD_MONOLITH, TREASURE, N_("Monolith"),
     .help = N_("Falls like a rock, but cannot be pushed or destroyed")},
    {LW_BD_TNT, TREASURE, N_("TNT"),
     .help =
         N_("Moves like a rock, and explodes when something lands on it or a blast reaches it")},
    {LW_BD_START, CREATURES, N_("Start"),
     .help = N_("Where the player appears, a few seconds after the cave starts")},
    {LW_BD_EXIT, CREATURES, N_("Exit"), .help = N_("Opens when the player has enough diamonds")},
    {LW_BD_HIDDEN_EXIT, CREATURES, N_("Hidden exit"),
     .help = N_("An exit that looks like a steel wall in play, even when it is open")},
    {LW_BD_VOODOO, CREATURES, N_("Voodoo doll"),
     .help = N_("Stands still; if a firefly or a butterfly touches it, the player dies")},
    {LW_BD_AMOEBA, CREATURES, N_("Amoeba"),
     .help = N_("Spreads; turns to diamonds when shut in, and to rocks when too big")},
    {LW_BD_FIREFLY, CREATURES, N_("Box"),
     .help =
         N_("Follows the wall on its left, and explodes beside the player or under a falling rock"),
     N_("Firefly")},
    {LW_BD_BUTTERFLY, CREATURES, N_("Butterfly"),
     .help = N_("Follows the wall on its right, and explodes into nine diamonds")},
};

static LwObject *new_object(const Kind *kind, int facing, LwDialect dialect,
                            const LwCaveLook *look) {
  static const char *const directions[] = {N_("up"), N_("right"), N_("down"), N_("left")};
  const char *name =
      dialect == LW_DIALECT_BDCFF && kind->bdcff_name ? _(kind->bdcff_name) : _(kind->name);
  LwObject *object = lw_object_new();
  object->symbol = (guchar)lw_element_symbol(dialect, kind->element + facing);
  object->layer = kind->layer;
  object->name = lw_cave_is_fly(kind->element)
                     ? g_strdup_printf("%s, %s", name, _(directions[facing]))
                     : g_strdup(name);
  object->short_name = g_strdup(object->name);
  object->help = g_strdup(_(kind->help));
  object->sprite = lw_element_sprite(kind->element + facing, look);

  /* BDCFF allows several starts and exits, but a resize must not cut one off unasked. */
  gboolean is_way_in_or_out = kind->element == LW_BD_START || kind->element == LW_BD_EXIT ||
                              kind->element == LW_BD_HIDDEN_EXIT;
  object->unique = dialect == LW_DIALECT_MAPS && is_way_in_or_out;
  object->is_exit = dialect == LW_DIALECT_BDCFF && is_way_in_or_out;
  object->edges = kind->element == LW_BD_DIRT ? &lw_dirt_edges : NULL;
  return object;
}

void lw_cave_objects(const LwLevel *level, LwObjects *objects) {
  LwDialect dialect = lw_cave_dialect(level);
  LwCaveLook look = dialect == LW_DIALECT_MAPS ? lw_maps_look(level) : lw_bdcff_level_look(level);
  for (const Kind *kind = kinds; kind < kinds + G_N_ELEMENTS(kinds); kind++)
    for (int facing = 0; facing < (lw_cave_is_fly(kind->element) ? N_DIRECTIONS : 1); facing++)
      if (lw_element_symbol(dialect, kind->element))
        lw_objects_add(objects, new_object(kind, facing, dialect, &look));
}

LwObject *lw_cave_transform(const LwObjects *objects, const LwObject *object, LwTurn turn) {
  /* Only BDCFF has these two letters, and a quarter turn makes one wall the other. */
  int wall = lw_element_for_symbol(LW_DIALECT_BDCFF, object->symbol);
  if (turn.xx == 0 && (wall == LW_BD_GROWING_WALL || wall == LW_BD_VERTICAL_GROWING_WALL)) {
    LwElement other = wall == LW_BD_GROWING_WALL ? LW_BD_VERTICAL_GROWING_WALL : LW_BD_GROWING_WALL;
    LwSymbol letter = (guchar)lw_element_symbol(LW_DIALECT_BDCFF, other);
    const LwObject *turned = lw_objects_find(objects, object->grid, letter);
    return lw_object_ref(turned ? turned : object);
  }

  /* Both dialects spell flies alike. */
  int element = lw_element_for_symbol(LW_DIALECT_MAPS, object->symbol);
  if (!lw_cave_is_fly(element))
    return lw_object_ref(object);
  int facing = (element - LW_BD_FIREFLY) % N_DIRECTIONS;
  double x = sin(facing * G_PI / 2);
  double y = -cos(facing * G_PI / 2);
  double angle = atan2(turn.xx * x + turn.xy * y, -(turn.yx * x + turn.yy * y));
  int turned = (int)(lround(angle / (G_PI / 2)) + N_DIRECTIONS) % N_DIRECTIONS;
  LwSymbol symbol = (guchar)lw_element_symbol(LW_DIALECT_MAPS, element - facing + turned);
  return lw_object_ref(lw_objects_find(objects, object->grid, symbol));
}
