/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Custom properties of every type as text, which is the same from either format. */
#include "formats/text/json.h"
#include "formats/tiled/tree.h"

/* XML gives every value as a string, so only the property's type tells 2 from "2". */
static cJSON *plain_value_to_json(const LwValue *value, const char *type) {
  static const char *const unquoted[] = {"int", "float", "bool", "object", NULL};
  g_autoptr(LwValue) parsed =
      value->string && g_strv_contains(unquoted, type) ? lw_json_parse(value->string, NULL) : NULL;
  return lw_json_from_value(parsed ? parsed : value);
}

/* The members of a class and the items of a list are the property's value in TMJ, and elements
 * inside it in TMX. */
static cJSON *property_to_json(const LwValue *property) {
  const char *type = lw_tiled_string(property, "type");
  const LwValue *value = lw_value_get(property, "value");
  if (g_str_equal(type, "list")) {
    const LwValue *items = value ? value : lw_value_get(property, "items");
    cJSON *list = cJSON_CreateArray();
    for (guint i = 0; i < lw_value_count(items); i++)
      cJSON_AddItemToArray(list, property_to_json(lw_value_at(items, i)));
    return list;
  }
  if (value)
    return plain_value_to_json(value, type);

  const LwValue *members = lw_value_get(property, "properties");
  cJSON *object = cJSON_CreateObject();
  for (guint i = 0; i < lw_value_count(members); i++) {
    const LwValue *member = lw_value_at(members, i);
    cJSON_AddItemToObject(object, lw_tiled_string(member, "name"), property_to_json(member));
  }
  return object;
}

static char *property_text(const LwValue *property) {
  static const char *const compound[] = {"class", "list", NULL};
  if (!property->key && g_strv_contains(compound, lw_tiled_string(property, "type")))
    return lw_json_print(property_to_json(property));

  /* Before Tiled 1.2 the properties were an object from name to value. */
  const LwValue *value = property->key ? property : lw_value_get(property, "value");
  if (!value || value->string)
    return g_strdup(lw_value_string(value, ""));
  return lw_json_print(lw_json_from_value(value));
}

void lw_tiled_read_properties(const LwValue *owner, GArray *properties) {
  const LwValue *list = lw_value_get(owner, "properties");
  for (guint i = 0; i < lw_value_count(list); i++) {
    const LwValue *property = lw_value_at(list, i);
    const char *name = property->key ? property->key : lw_tiled_string(property, "name");
    g_autofree char *text = property_text(property);
    lw_tiled_properties_add(properties, name, text, LW_TILED_STRING);
  }
}
