/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What a layout is painted with. */
#include <glib/gi18n.h>

#include "engine/games/hworld/layout-game.h"
#include "engine/games/hworld/tiles.h"
#include "formats/hworld/layout-chains.h"

static void paint_tag(LwDrawing *drawing, const LwSprite *sprite) {
  lw_draw_shape(drawing, lw_segment_circle(0.77, 0.77, 0.22),
                (LwPen){.fill = {0.08, 0.08, 0.12, 0.9}});
  LwSymbolText symbol = lw_symbol_text(sprite->character);
  drawing->text(drawing, &(LwLettering){symbol.text, {0.77, 0.77}, 0.34, {1, 0.9, 0.5, 1}});
}

static LwSprite tagged(LwSprite sprite, LwSymbol symbol) {
  return (LwSprite){sprite.picture, paint_tag, .character = symbol};
}

static LwObject *new_object(LwSymbol symbol, const char *name, const char *help, LwSprite sprite) {
  LwObject *object = lw_object_new();
  object->symbol = symbol;
  object->name = g_strdup(name);
  object->short_name = g_strdup(name);
  object->help = g_strdup(help);
  object->sprite = sprite;
  object->unique = symbol == LW_LAYOUT_START;
  object->is_exit = lw_layout_is_exit(symbol);
  return object;
}

static LwSprite being_sprite(const LwHwWorld *world, const char *ident) {
  const LwHwBeing *being = world ? lw_hw_find_being(world->beings, ident) : NULL;
  return lw_hw_placed_sprite(world, NULL,
                             being && being->alive ? LW_PLACED_MONSTER : LW_PLACED_ITEM,
                             &(LwPlaced){.type = ident});
}

static LwObject *new_chain_object(const LwLevel *level, LwSymbol symbol, const LwHwChain *chain) {
  g_autoptr(GString) help = g_string_new(NULL);
  const char *likeliest = "";
  double most = -1;
  double left = 1;
  for (guint i = 0; i < chain->entries->len; i++) {
    const LwHwChainEntry *entry = &g_array_index(chain->entries, LwHwChainEntry, i);
    double share = left * entry->chance / LW_LAYOUT_CERTAIN;
    left -= share;
    g_string_append_printf(help, "%s%s %.0f%%", i ? ", " : "", entry->ident,
                           share * LW_LAYOUT_CERTAIN);
    likeliest = share > most ? entry->ident : likeliest;
    most = MAX(most, share);
  }

  LwObject *object = new_object(symbol, chain->name, help->str,
                                tagged(being_sprite(level->links, likeliest), symbol));
  object->definition = lw_layout_define_chain(chain);
  return object;
}

/* The names of the levels that the layout's users give to @exit, with commas between them. */
static char *list_destinations(const GPtrArray *users, int exit) {
  g_autoptr(GPtrArray) names = g_ptr_array_new();
  for (guint i = 0; users && i < users->len; i++) {
    char *name = ((LwHwUser *)users->pdata[i])->exits[exit].name;
    if (name && !g_ptr_array_find_with_equal_func(names, name, g_str_equal, NULL))
      g_ptr_array_add(names, name);
  }
  g_ptr_array_add(names, NULL);
  return g_strjoinv(", ", (char **)names->pdata);
}

static LwObject *new_exit_object(const LwHwWorld *world, int exit) {
  const GPtrArray *users = world ? world->users : NULL;
  g_autofree char *destinations = list_destinations(users, exit);
  g_autofree char *name = *destinations ? g_strdup_printf(_("Exit %d to %s"), exit, destinations)
                                        : g_strdup_printf(_("Exit %d"), exit);
  const char *help = _("The template says where it leads");
  if (users && users->len > 0 && !*destinations)
    help = _("The template has no such exit, so this is only floor");

  return new_object('0' + exit, name, help,
                    tagged(lw_hw_numbered_sprite(LW_HW_TILE_STAIRS_DOWN), '0' + exit));
}

void lw_layout_objects(const LwLevel *level, LwObjects *objects) {
  lw_objects_add(objects, new_object(LW_LAYOUT_WALL, _("Wall"), _("Blocks the way and the view"),
                                     (LwSprite){.picture = "wall-stone"}));
  lw_objects_add(objects, new_object(LW_LAYOUT_FLOOR, _("Floor"),
                                     _("Its picture is the template’s to choose"),
                                     lw_hw_numbered_sprite(LW_HW_TILE_FLAGSTONES)));
  lw_objects_add(objects,
                 new_object(LW_LAYOUT_DOOR, _("Door"), _("Blocks the view until it is opened"),
                            (LwSprite){.picture = "door"}));
  lw_objects_add(objects, new_object(LW_LAYOUT_START, _("Start"), _("Where the player arrives"),
                                     lw_hw_player_sprite()));

  const LwHwLayout *layout = lw_hw_layout(level);
  for (guint i = 0; i < layout->legend->len; i++) {
    LwSymbol symbol = g_array_index(layout->legend, LwHwLegendEntry, i).symbol;
    const LwHwChain *chain = lw_hw_layout_chain(layout, symbol);
    if (chain)
      lw_objects_add(objects, new_chain_object(level, symbol, chain));
  }

  for (int exit = 0; exit < LW_LAYOUT_EXITS; exit++)
    lw_objects_add(objects, new_exit_object(level->links, exit));
}

static gboolean means(const LwHwLayout *layout, LwSymbol symbol, const char *definition) {
  const LwHwChain *chain = lw_hw_layout_chain(layout, symbol);
  g_autofree char *own = chain ? lw_layout_define_chain(chain) : NULL;
  return g_strcmp0(own, definition) == 0;
}

LwSymbol lw_layout_symbol_for(const LwLevel *level, const LwObject *object, LwCommand *command) {
  const LwHwLayout *layout = lw_hw_layout(level);
  if (!object->definition || means(layout, object->symbol, object->definition))
    return object->symbol;

  /* A copy that was brought in earlier may have had to take another name. */
  const char *entries = strstr(object->definition, ":[[");
  for (guint i = 0; entries && i < layout->legend->len; i++) {
    LwSymbol symbol = g_array_index(layout->legend, LwHwLegendEntry, i).symbol;
    const LwHwChain *chain = lw_hw_layout_chain(layout, symbol);
    g_autofree char *own = chain ? lw_layout_define_chain(chain) : NULL;
    if (own && g_str_has_suffix(own, entries) && g_str_has_prefix(chain->name, object->name))
      return symbol;
  }
  return lw_layout_add_chain(command, level, object->symbol, object->definition);
}

LwObject *lw_layout_define(int grid, LwSymbol symbol, const char *definition) {
  g_autoptr(LwValue) parsed = lw_layout_parse_chain(definition);
  const LwValue *chain = lw_value_at(parsed, 0);
  if (!chain)
    return NULL;
  const char *first = lw_value_at(lw_value_at(chain, 0), 0)->string;
  LwObject *object =
      new_object(symbol, chain->key, first, tagged(being_sprite(NULL, first), symbol));
  object->definition = g_strdup(definition);
  return object;
}
