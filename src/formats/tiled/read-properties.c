/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Custom properties of every type as text, which is the same from either format. */
#include "formats/text/json.h"
#include "formats/tiled/tree.h"

static void append_json(GString *json, const LwValue *property);

static void append_members(GString *json, const LwValue *members) {
  g_string_append_c(json, '{');
  for (guint i = 0; i < lw_value_count(members); i++) {
    const LwValue *member = lw_value_at(members, i);
    lw_json_append_string(g_string_append(json, i ? "," : ""), lw_tiled_string(member, "name"));
    append_json(g_string_append_c(json, ':'), member);
  }
  g_string_append_c(json, '}');
}

static void append_items(GString *json, const LwValue *items) {
  g_string_append_c(json, '[');
  for (guint i = 0; i < lw_value_count(items); i++)
    append_json(g_string_append(json, i ? "," : ""), lw_value_at(items, i));
  g_string_append_c(json, ']');
}

/* XML gives every value as a string, so only the property's type tells 2 from "2". */
static void append_plain_value(GString *json, const LwValue *value, const char *type) {
  static const char *const unquoted[] = {"int", "float", "bool", "object", NULL};
  g_autoptr(LwValue) parsed =
      value->string && g_strv_contains(unquoted, type) ? lw_json_parse(value->string, NULL) : NULL;
  lw_json_append_value(json, parsed ? parsed : value);
}

/* The members of a class and the items of a list are the property's value in TMJ, and elements
 * inside it in TMX. */
static void append_json(GString *json, const LwValue *property) {
  const char *type = lw_tiled_string(property, "type");
  const LwValue *value = lw_value_get(property, "value");
  if (g_str_equal(type, "list"))
    append_items(json, value ? value : lw_value_get(property, "items"));
  else if (value)
    append_plain_value(json, value, type);
  else
    append_members(json, lw_value_get(property, "properties"));
}

static char *property_text(const LwValue *property) {
  static const char *const compound[] = {"class", "list", NULL};
  /* Before Tiled 1.2 the properties were an object from name to value. */
  const LwValue *value = property->key ? property : lw_value_get(property, "value");
  GString *text = g_string_new(NULL);
  if (!property->key && g_strv_contains(compound, lw_tiled_string(property, "type")))
    append_json(text, property);
  else if (value && value->string)
    g_string_append(text, value->string);
  else if (value)
    lw_json_append_value(text, value);
  return g_string_free(text, FALSE);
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
