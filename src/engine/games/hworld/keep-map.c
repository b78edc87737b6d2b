/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeps a generated map as a layout, and turns its template into one that uses the layout. Each
 * monster and item stays on its square, as a chain whose one entry is certain. */
#include <glib/gi18n.h>

#include "engine/convert/tally.h"
#include "engine/games/hworld/diagram.h"
#include "engine/games/hworld/hworld.h"
#include "engine/games/hworld/module.h"
#include "formats/hworld/keys.h"

/* The characters that the chains get, when the first letter of a being is taken. */
#define CHAIN_SYMBOLS G_CSET_a_2_z G_CSET_A_2_Z "!$%&*?^~"

typedef struct {
  const LwMap *map;
  LwTally *losses;
  char *cells;         /* the layout's symbols, row after row */
  GHashTable *symbols; /* by the id of a being */
  GHashTable *names;   /* of the chains */
  GString *used;       /* the symbols that chains have */
  GString *chains;     /* the lines of the description that define them */
  GString *legend;
} Drawing;

static char *cell_at(const Drawing *drawing, LwPoint square) {
  return &drawing->cells[(gsize)square.y * drawing->map->width + square.x];
}

static void draw_terrain(const Drawing *drawing) {
  const LwMap *map = drawing->map;
  int counts[G_MAXUINT8 + 1] = {0};
  for (gsize at = 0; at < (gsize)map->width * map->height; at++) {
    guint8 square = map->squares[at];
    counts[square]++;
    if (square == LW_HW_DOOR)
      drawing->cells[at] = LW_LAYOUT_DOOR;
    else
      drawing->cells[at] = square & LW_SQUARE_BLOCKS ? LW_LAYOUT_WALL : LW_LAYOUT_FLOOR;
  }

  for (int square = LW_HW_FLOOR + 1; square <= G_MAXUINT8; square++) {
    if (square == LW_HW_DOOR || square == LW_HW_WALL || counts[square] == 0)
      continue;
    if (square < LW_HW_GRASS)
      lw_tally(drawing->losses, counts[square], _("Patterned floor, which becomes plain floor"));
    else if (square & LW_SQUARE_BLOCKS)
      lw_tally(drawing->losses, counts[square], _("%s, which becomes wall"),
               lw_hw_terrain_name(square));
    else
      lw_tally(drawing->losses, counts[square], _("%s, which becomes floor"),
               lw_hw_terrain_name(square));
  }
}

static void draw_ways_in_and_out(const Drawing *drawing) {
  const LwMap *map = drawing->map;
  *cell_at(drawing, map->start) = LW_LAYOUT_START;
  for (guint i = 0; i < map->placed[LW_PLACED_EXIT]->len; i++) {
    const LwPlaced *exit = lw_map_placed(map, LW_PLACED_EXIT, i);
    if (exit->index < LW_LAYOUT_EXITS)
      *cell_at(drawing, exit->place) = (char)('0' + exit->index);
    else
      lw_tally(drawing->losses, 1, _("Place of an exit after the tenth, which is left to chance"));
  }
}

/* Returns 0 if all are taken. */
static char pick_symbol(const Drawing *drawing, const char *being) {
  char first = g_ascii_isalpha(being[0]) ? being[0] : 'a';
  g_autofree char *candidates =
      g_strdup_printf("%c%c%s", g_ascii_tolower(first), g_ascii_toupper(first), CHAIN_SYMBOLS);
  return candidates[strspn(candidates, drawing->used->str)];
}

/* Returns the symbol of the chain that places @being, which it adds if need be; or 0. */
static char chain_for(const Drawing *drawing, const char *being) {
  if (g_hash_table_contains(drawing->symbols, being))
    return (char)GPOINTER_TO_INT(g_hash_table_lookup(drawing->symbols, being));
  char symbol = pick_symbol(drawing, being);
  if (!symbol)
    return 0;

  GString *name = g_string_new(being);
  g_strcanon(name->str, G_CSET_a_2_z G_CSET_A_2_Z G_CSET_DIGITS, '_');
  while (g_hash_table_contains(drawing->names, name->str))
    g_string_append_c(name, '_');

  g_string_append_printf(drawing->chains, "%s-0.ident = %s\n%s-0.chance = %d\n", name->str, being,
                         name->str, LW_LAYOUT_CERTAIN);
  g_string_append_printf(drawing->legend, "%c = %s\n", symbol, name->str);
  g_string_append_c(drawing->used, symbol);
  g_hash_table_add(drawing->names, g_string_free(name, FALSE));
  g_hash_table_insert(drawing->symbols, (gpointer)being, GINT_TO_POINTER(symbol));
  return symbol;
}

static void draw_beings(const Drawing *drawing, LwPlacedKind kind) {
  for (guint i = 0; i < drawing->map->placed[kind]->len; i++) {
    const LwPlaced *being = lw_map_placed(drawing->map, kind, i);
    char *cell = cell_at(drawing, being->place);
    if (*cell != LW_LAYOUT_FLOOR) {
      lw_tally(drawing->losses, 1, _("Monster or item that shares its square with something else"));
      continue;
    }

    char symbol = chain_for(drawing, being->type);
    if (!symbol) {
      lw_tally(drawing->losses, 1, _("Monster or item for which no character is left"));
      continue;
    }
    *cell = symbol;
    if (kind == LW_PLACED_ITEM)
      lw_tally(drawing->losses, 1, _("Level and magic of an item, which are left to chance"));
  }
}

char *lw_hw_write_layout(const LwMap *map, LwTally *losses) {
  g_autofree char *cells = g_malloc((gsize)map->width * map->height);
  g_autoptr(GHashTable) symbols = g_hash_table_new(g_str_hash, g_str_equal);
  g_autoptr(GHashTable) names = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  g_autoptr(GString) used = g_string_new(NULL);
  g_autoptr(GString) chains = g_string_new(NULL);
  g_autoptr(GString) legend = g_string_new(NULL);
  Drawing drawing = {map, losses, cells, symbols, names, used, chains, legend};

  draw_terrain(&drawing);
  draw_ways_in_and_out(&drawing);
  draw_beings(&drawing, LW_PLACED_MONSTER);
  draw_beings(&drawing, LW_PLACED_ITEM);
  lw_tally(losses, (int)map->placed[LW_PLACED_TRAP]->len,
           _("Place of a trap, which is left to chance"));

  GString *text = g_string_new(NULL);
  g_string_printf(text,
                  "section description\nwidth = %d\nheight = %d\n%send section\n\n"
                  "section legend\n%send section\n\nsection map\n",
                  map->width, map->height, chains->str, legend->str);
  for (int y = 0; y < map->height; y++) {
    g_string_append_len(text, cell_at(&drawing, (LwPoint){0, y}), map->width);
    g_string_append_c(text, '\n');
  }
  return g_string_free(g_string_append(text, "end section\n"), FALSE);
}

/* The entries stay, since without beings.sects only they tell a monster from an item. */
static void stop_rolling(LwCommand *command, LwHwListKind list, const GArray *entries) {
  for (guint i = 0; i < entries->len; i++) {
    if (g_array_index(entries, LwHwSpawn, i).chance == 0)
      continue;
    g_autofree char *key = lw_hw_entry_key(&lw_hw_lists[list], (int)i, ".chance");
    lw_command_set_number(command, key, 0);
  }
}

void lw_hw_use_layout(LwNewFile file, const LwMap *map) {
  g_autoptr(LwHwWorld) world = lw_hw_world_of(file.level);
  const LwHwTemplate *template = lw_hw_template(file.level);
  LwCommand *command = file.command;

  if (template->type != LW_HW_FILE) {
    for (const LwProperty *old = lw_hw_type_properties(template->type); old->key; old++)
      lw_command_remove(command, old->key);
    lw_command_remove(command, lw_hw_lists[LW_HW_IMAGES].count.key);
  }

  g_autofree char *title = lw_hw_name_node(lw_hw_node(world, 0));
  g_autofree char *written = lw_hw_spell_path(world, 0, file.path);
  lw_command_set(command, "type", lw_hw_type_names[LW_HW_FILE]);
  lw_command_set(command, "title", title);
  lw_command_set_number(command, "width", map->width);
  lw_command_set_number(command, "height", map->height);
  lw_command_set(command, "file", written);
  lw_command_set_number(command, "random_chance", 0);

  stop_rolling(command, LW_HW_MONSTERS, template->monsters);
  stop_rolling(command, LW_HW_ITEMS, template->items);
}
