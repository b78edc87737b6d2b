/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/hworld/keys.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/text/array.h"
#include "formats/text/error.h"

#define MAX_NUMBER 1000000
#define MAX_LEVEL 10000
#define MAX_DENSITY 100000
#define MAX_ROOMS 10000
#define MAX_TOWNS 1000
#define MAX_MAGIC 100
#define PERCENT 100

#define NUMBER(key, fallback, title, help, least, most) \
  { key, LW_PROPERTY_INTEGER, fallback, title, help, .min = (least), .max = (most) }
#define IMAGE(key, title, help) NUMBER(key, NULL, title, help, 0, MAX_NUMBER)
#define TEXT(key, title, help) \
  { key, LW_PROPERTY_TEXT, NULL, title, help, .only_when_set = FALSE }
#define OPTIONAL_TEXT(key, title, help) \
  { key, LW_PROPERTY_TEXT, "", title, help, .only_when_set = TRUE }
#define COUNT(key, title, help) NUMBER(key, "0", title, help, 0, G_MAXINT)

const char *const lw_hw_type_names[] = {"forest", "house", "cave", "rooms", "file", NULL};

const LwProperty lw_hw_common_properties[] = {
    TEXT("type", N_("Type"), N_("The generator: forest, house, cave, rooms or file")),
    OPTIONAL_TEXT("title", N_("Title"), N_("The name of the level")),
    NUMBER("width", "64", N_("Width"), N_("In squares"), 1, LW_HW_MAX_SIDE),
    NUMBER("height", "64", N_("Height"), N_("In squares"), 1, LW_HW_MAX_SIDE),
    IMAGE("floor", N_("Floor"), N_("The picture of floor squares")),
    IMAGE("unseen", N_("Unseen squares"), N_("The picture of squares not yet seen")),
    NUMBER("ILevel", "1", N_("Item level"), N_("The lowest level of an item"), 0, MAX_LEVEL),
    NUMBER("IRange", "0", N_("Range of levels"),
           N_("An item’s level is raised by a random number below this"), 0, MAX_LEVEL),
    NUMBER("magic.max", "0", N_("Most magic attributes"), N_("The most that one item can have"), 0,
           MAX_MAGIC),
    NUMBER("magic.chance", "0", N_("Chance of magic"),
           N_("In percent, rolled again after each attribute"), 0, PERCENT),
    {NULL},
};

static const LwProperty forest_properties[] = {
    NUMBER("offset.x", "0", N_("Offset east"), N_("Which part of the endless forest this is"),
           -MAX_NUMBER, MAX_NUMBER),
    NUMBER("offset.y", "0", N_("Offset south"), N_("Which part of the endless forest this is"),
           -MAX_NUMBER, MAX_NUMBER),
    NUMBER("towns", "0", N_("Towns"), N_("How many villages there are"), 0, MAX_TOWNS),
    IMAGE("town_road", N_("Roads"), N_("The picture of roads")),
    {NULL},
};

static const LwProperty house_properties[] = {
    NUMBER("floors", "1", N_("Floor pattern"), N_("The side of the pattern of floor images"), 1, 3),
    OPTIONAL_TEXT("wall", N_("Walls"), N_("What the walls are made of, such as stone or wood")),
    OPTIONAL_TEXT("column", N_("Columns"), N_("What the columns are, such as marble or statue")),
    OPTIONAL_TEXT("chamber", N_("Chamber"), N_("A layout to build into the house as a room")),
    {NULL},
};

static const LwProperty cave_properties[] = {
    NUMBER("density", "8000", N_("Rock density"),
           N_("8000 leaves half of the rock; lower is more open"), 0, MAX_DENSITY),
    {NULL},
};

static const LwProperty rooms_properties[] = {
    NUMBER("rooms", "12", N_("Rooms"), N_("How many rooms there are"), 1, MAX_ROOMS),
    {NULL},
};

static const LwProperty file_properties[] = {
    TEXT("file", N_("Layout"), N_("The path of the layout")),
    NUMBER("random_chance", "0", N_("Random contents"),
           N_("The chance for each square, out of 10,000"), 0, LW_HW_TRAP_ODDS),
    {NULL},
};

static const LwProperty exit_fields[] = {
    TEXT(".level", N_("Leads to"), N_("The path of the template behind the exit")),
    IMAGE(".image", N_("Image"), N_("The picture of the exit")),
    {NULL},
};

static const LwProperty being_fields[] = {
    TEXT(".type", N_("Monster or item"), N_("One of the world’s monsters and items")),
    NUMBER(".chance", "0", N_("Chance"), N_("For each square, out of 100,000"), 0,
           LW_HW_SPAWN_ODDS),
    {NULL},
};

static const LwProperty trap_fields[] = {
    TEXT(".type", N_("Trap type"), N_("The number of the trap, for the game’s own script")),
    NUMBER(".chance", "0", N_("Chance"), N_("For each square, out of 10,000"), 0, LW_HW_TRAP_ODDS),
    {NULL},
};

static const LwProperty image_fields[] = {
    TEXT("", N_("Image"), N_("The path of an image file")),
    {NULL},
};

const LwHwList lw_hw_lists[] = {
    {COUNT("exits", N_("Exits"), N_("How many exits are listed")), "exit", exit_fields},
    {COUNT("monsters", N_("Monsters"), N_("How many kinds of monster are listed")), "monster",
     being_fields},
    {COUNT("items", N_("Items"), N_("How many kinds of item are listed")), "item", being_fields},
    {COUNT("traps", N_("Traps"), N_("How many kinds of trap are listed")), "trap", trap_fields},
    {COUNT("images", N_("Images"), N_("How many images are listed")), "image", image_fields},
};

LwHwType lw_hw_find_type(const char *name) {
  LwHwType type = 0;
  while (type < LW_HW_NO_TYPE && g_ascii_strcasecmp(lw_hw_type_names[type], name) != 0)
    type++;
  return type;
}

const LwProperty *lw_hw_type_properties(LwHwType type) {
  static const LwProperty none[] = {{NULL}};
  static const LwProperty *const tables[] = {forest_properties, house_properties, cave_properties,
                                             rooms_properties,  file_properties,  none};
  return tables[type];
}

static gboolean parse_entry(const LwHwList *list, const char *name, LwHwKey *key) {
  gsize length = strlen(list->entry);
  if (g_ascii_strncasecmp(name, list->entry, length) != 0 || name[length] != '[' ||
      !g_ascii_isdigit(name[length + 1]))
    return FALSE;
  char *end = NULL;
  guint64 index = g_ascii_strtoull(name + length + 1, &end, 10);
  if (*end != ']')
    return FALSE;
  *key =
      (LwHwKey){lw_property_find(list->fields, end + 1), list, (int)MIN(index, G_MAXINT), end + 1};
  return TRUE;
}

LwHwKey lw_hw_parse_key(const char *name) {
  LwHwKey key = {lw_property_find(lw_hw_common_properties, name), .index = -1};
  for (LwHwType type = 0; !key.property && type < LW_HW_NO_TYPE; type++)
    key.property = lw_property_find(lw_hw_type_properties(type), name);
  for (const LwHwList *list = lw_hw_lists; list < lw_hw_lists + LW_HW_N_LISTS; list++) {
    if (g_ascii_strcasecmp(name, list->count.key) == 0)
      return (LwHwKey){&list->count, list, -1, NULL};
    if (parse_entry(list, name, &key))
      break;
  }
  return key;
}

char *lw_hw_entry_key(const LwHwList *list, int index, const char *field) {
  return g_strdup_printf("%s[%d]%s", list->entry, index, field);
}

char *lw_hw_spell_key(const char *name) {
  LwHwKey key = lw_hw_parse_key(name);
  if (!key.property || key.index == G_MAXINT)
    return g_strdup(name);
  return key.index < 0 ? g_strdup(key.property->key)
                       : lw_hw_entry_key(key.list, key.index, key.property->key);
}

LwValue *lw_hw_parse_value(const char *name, const char *text, LwHwType type, GError **error) {
  const LwProperty *known = lw_hw_parse_key(name).property;
  LwProperty property = *known;
  property.key = name;
  gboolean is_side = g_str_equal(known->key, "width") || g_str_equal(known->key, "height");
  if (is_side && type != LW_HW_FILE)
    property.min = LW_HW_MIN_SIDE;
  if (g_str_equal(known->key, "type") && lw_hw_find_type(text) == LW_HW_NO_TYPE) {
    lw_fail(error, LW_ERROR_INVALID,
            _("The type must be forest, house, cave, rooms or file, not “%s”"), text);
    return NULL;
  }

  LwValue *value = lw_property_parse(&property, text, error);
  gint64 number = 0;
  /* A trap's type is a number in H-World's manual, but its script could take any word. */
  if (known == trap_fields && g_ascii_string_to_signed(text, 10, 0, G_MAXINT, &number, NULL)) {
    value->type = LW_VALUE_NUMBER;
    value->number = (double)number;
  }
  return value;
}

GArray *lw_hw_written_entries(const LwLevel *level, const LwHwList *list) {
  GArray *indexes = g_array_new(FALSE, FALSE, sizeof(int));
  g_autoptr(GHashTable) seen = g_hash_table_new(NULL, NULL);
  for (guint i = 0; i < level->statements->len; i++) {
    LwHwKey key = lw_hw_parse_key(g_array_index(level->statements, LwStatement, i).keyword);
    if (key.list == list && key.index >= 0 && g_hash_table_add(seen, GINT_TO_POINTER(key.index)))
      g_array_append_val(indexes, key.index);
  }
  g_array_sort(indexes, lw_compare_ints);
  return indexes;
}

int lw_hw_next_entry(const LwLevel *level, const LwHwList *list) {
  g_autoptr(GArray) indexes = lw_hw_written_entries(level, list);
  for (guint i = indexes->len; i-- > 0;)
    if (g_array_index(indexes, int, i) < LW_HW_MAX_ENTRIES)
      return g_array_index(indexes, int, i) + 1;
  return 0;
}
