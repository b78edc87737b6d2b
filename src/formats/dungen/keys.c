/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/dungen/keys.h"

#include <glib/gi18n.h>

#include "formats/text/error.h"

#define MIN_SIDE 3
#define MAX_SIDE 200

const LwDgColour lw_dg_colours[LW_DG_N_COLOURS] = {
    {"red", 0xff0000},     {"light_red", 0xff7272},     {"dark_red", 0xbf0000},
    {"orange", 0xff7f00},  {"light_orange", 0xffb872},  {"dark_orange", 0xbf5f00},
    {"yellow", 0xffff00},  {"light_yellow", 0xffff72},  {"dark_yellow", 0xbfbf00},
    {"green", 0x00ff00},   {"light_green", 0x72ff72},   {"dark_green", 0x00bf00},
    {"cyan", 0x00ffff},    {"light_cyan", 0x72ffff},    {"dark_cyan", 0x00bfbf},
    {"blue", 0x0000ff},    {"light_blue", 0x7272ff},    {"dark_blue", 0x0000bf},
    {"violet", 0x7f00ff},  {"light_violet", 0xb872ff},  {"dark_violet", 0x5f00bf},
    {"crimson", 0xff003f}, {"light_crimson", 0xff7295}, {"dark_crimson", 0xbf002f},
    {"grey", 0x7f7f7f},    {"light_grey", 0x9f9f9f},    {"dark_grey", 0x5f5f5f},
    {"sepia", 0x7f653f},   {"light_sepia", 0x9e8664},   {"dark_sepia", 0x5e4b2f},
    {"brass", 0xbf9760},   {"copper", 0xc5887c},        {"gold", 0xe5bf00},
    {"silver", 0xcbcbcb},  {"black", 0x000000},         {"white", 0xffffff},
};

#define TEXT(key, fallback, title, help) \
  { key, LW_PROPERTY_TEXT, fallback, title, help, .length_limit = 0 }
#define GLYPH(key, fallback, title, help) \
  { key, LW_PROPERTY_TEXT, fallback, title, help, .length_limit = 1 }
#define RANGE(key, fallback, title, help, from, to) \
  { key, LW_PROPERTY_INTEGER, fallback, title, help, .min = (from), .max = (to) }
#define NUMBER(key, fallback, title, help) RANGE(key, fallback, title, help, 0, LW_DG_MAX_NUMBER)
#define SIDE(key, fallback, title) \
  RANGE(key, fallback, title, N_("In squares, counting the walls"), MIN_SIDE, MAX_SIDE)

const LwProperty lw_dg_map_properties[] = {
    TEXT("name", "DunGen", N_("Name"), N_("The title of the game")),
    TEXT("player", "Player", N_("Player’s name"), N_("What messages call the player")),
    RANGE("map_type", "1", N_("Map type"),
          N_("1 scatters rooms over 80 × 40; 2 grows a grid to fit them"), 1, 2),
    NUMBER("rooms", NULL, N_("Rooms"), N_("How many rooms there are in all")),
    NUMBER("small", NULL, N_("Small rooms"), N_("How many of the rooms are small")),
    NUMBER("medium", NULL, N_("Medium rooms"), N_("How many of the rooms are medium")),
    NUMBER("large", NULL, N_("Large rooms"), N_("How many of the rooms are large")),
    SIDE("small_min", "6", N_("Shortest small side")),
    SIDE("small_max", "10", N_("Longest small side")),
    SIDE("medium_min", "8", N_("Shortest medium side")),
    SIDE("medium_max", "14", N_("Longest medium side")),
    SIDE("large_min", "12", N_("Shortest large side")),
    SIDE("large_max", "16", N_("Longest large side")),
    NUMBER("fov", "10", N_("Field of view"), N_("How many squares away the player can see")),
    NUMBER("health_boost", "1", N_("Health from a corpse"),
           N_("The hit points that a corpse gives")),
    GLYPH("wall_char", "#", N_("Wall character"), N_("The character that shows a wall")),
    TEXT("wall_colour", "white", N_("Wall colour"), N_("The colour of the walls")),
    GLYPH("floor_char", ".", N_("Floor character"), N_("The character that shows the floor")),
    TEXT("floor_colour", "white", N_("Floor colour"), N_("The colour of the floor")),
    GLYPH("obstacle_char", "8", N_("Obstacle character"),
          N_("The character that shows an obstacle")),
    TEXT("obstacle_colour", "white", N_("Obstacle colour"), N_("The colour of the obstacles")),
    {0},
};

#define CREATURE(glyph, colour, hp, attack, defence)                                             \
  GLYPH("char", glyph, N_("Character"), N_("The character on the map")),                         \
      TEXT("colour", colour, N_("Colour"), N_("The colour of the character")),                   \
      RANGE("hp", hp, N_("Hit points"), N_("Health at the start"), 1, LW_DG_MAX_NUMBER),         \
      NUMBER("attack", attack, N_("Attack"), N_("A blow deals this, less the other’s defence")), \
      NUMBER("defence", defence, N_("Defence"), N_("Taken off every ordinary blow"))

const LwProperty lw_dg_player_properties[] = {
    CREATURE("@", "white", "20", "20", "10"),
    NUMBER("mana", "5", N_("Mana"), N_("What spells are paid with")),
    {0},
};

const LwProperty lw_dg_monster_properties[] = {
    CREATURE("m", "green", "5", "10", "5"),
    TEXT("behav", "basic", N_("Behaviour"), N_("What it does on its turn")),
    {0},
};

const LwProperty lw_dg_spell_properties[] = {
    TEXT("name", "spell", N_("Name"), N_("What messages call the spell")),
    NUMBER("cost", "0", N_("Cost"), N_("The mana that it takes")),
    {"dirn", LW_PROPERTY_BOOLEAN, "no", N_("Directional"),
     .help = N_("Asks for a direction; write the code as if for right")},
    {0},
};

LwProperty lw_dg_count_property(const char *name) {
  return (LwProperty)NUMBER(name, "0", N_("Count"), N_("How many there are on each map"));
}

gboolean lw_dg_is_colour(const LwProperty *property) {
  return property->type == LW_PROPERTY_TEXT && g_str_has_suffix(property->key, "colour");
}

int lw_dg_find_colour(const char *name) {
  for (int i = 0; i < LW_DG_N_COLOURS; i++)
    if (g_ascii_strcasecmp(lw_dg_colours[i].name, name) == 0)
      return i;
  return -1;
}

static LwValue *parse_answer(const LwProperty *property, const char *text, GError **error) {
  static const char *const words[] = {"no", "yes", "n", "y", "false", "true"};
  for (guint i = 0; i < G_N_ELEMENTS(words); i++)
    if (g_ascii_strcasecmp(text, words[i]) == 0)
      return lw_property_parse(property, words[i % 2], error);
  lw_fail(error, LW_ERROR_INVALID, _("“%s” must be yes or no, not “%s”"), property->key, text);
  return NULL;
}

LwValue *lw_dg_parse_value(const LwProperty *property, const char *text, GError **error) {
  if (property->type == LW_PROPERTY_BOOLEAN)
    return parse_answer(property, text, error);
  if (property->length_limit == 1 && g_utf8_strlen(text, -1) != 1) {
    lw_fail(error, LW_ERROR_INVALID, _("“%s” must be one character other than a space, not “%s”"),
            property->key, text);
    return NULL;
  }
  if (!lw_dg_is_colour(property))
    return lw_property_parse(property, text, error);

  int colour = lw_dg_find_colour(text);
  if (colour >= 0)
    return lw_property_parse(property, lw_dg_colours[colour].name, error);
  lw_fail(error, LW_ERROR_INVALID, _("“%s” is not one of DunGen’s 36 colours"), text);
  return NULL;
}
