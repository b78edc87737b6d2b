/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/tiled/xml.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/text/error.h"

#define MAX_DEPTH 200
#define MAX_ELEMENTS 500000 /* besides the cells of layers */

typedef struct {
  LwValue *root;
  GPtrArray *open; /* for each open element, the record that it fills */
  GString *text;   /* since the last element opened */
  gboolean in_data;
  int elements;
} Parser;

static const struct {
  const char *element;
  const char *list;
  const char *type;
} members[] = {
    {"layer", "layers", "tilelayer"},
    {"objectgroup", "layers", "objectgroup"},
    {"imagelayer", "layers", "imagelayer"},
    {"group", "layers", "group"},
    {"tileset", "tilesets", NULL},
    {"tile", "tiles", NULL},
    {"property", "properties", NULL},
    {"object", "objects", NULL},
    {"chunk", "chunks", NULL},
    {"item", "items", NULL},
};

static void add_string(LwValue *record, const char *key, const char *string) {
  lw_value_add(record, key, lw_value_new_string(g_strdup(string)));
}

/* Adds a record for @element to the list of its kind in @parent. */
static LwValue *add_member(LwValue *parent, const char *element) {
  const char *key = "others";
  LwValue *record = lw_value_new(LW_VALUE_RECORD);
  for (guint i = 0; i < G_N_ELEMENTS(members); i++) {
    if (!g_str_equal(members[i].element, element))
      continue;
    key = members[i].list;
    if (members[i].type)
      add_string(record, "type", members[i].type);
  }

  LwValue *list = (LwValue *)lw_value_get(parent, key);
  if (!list || list->type != LW_VALUE_LIST)
    list = lw_value_add(parent, key, lw_value_new(LW_VALUE_LIST));
  return lw_value_add(list, NULL, record);
}

static gboolean holds_cells(const char *element) {
  return g_str_equal(element, "data") || g_str_equal(element, "chunk");
}

static gboolean holds_value(const char *element) {
  return g_str_equal(element, "property") || g_str_equal(element, "item");
}

/* A string of several lines is its element's text. That of a class or a list is only layout. */
static gboolean has_value_as_text(const LwValue *property) {
  const char *type = lw_value_string(lw_value_get(property, "type"), "");
  return !lw_value_get(property, "value") && !g_str_equal(type, "class") &&
         !g_str_equal(type, "list");
}

static void append_cell(GString *csv, const char **names, const char **values) {
  const char *number = "0";
  for (int i = 0; names[i]; i++)
    if (g_str_equal(names[i], "gid"))
      number = values[i];
  g_string_append_c(g_string_append(csv, number), ',');
}

static void on_start(GMarkupParseContext *context, const char *element, const char **names,
                     const char **values, gpointer data, GError **error) {
  Parser *parser = data;
  LwValue *record = parser->open->len ? parser->open->pdata[parser->open->len - 1] : NULL;
  gboolean is_cell = parser->in_data && g_str_equal(element, "tile");
  if (parser->open->len >= MAX_DEPTH || (!is_cell && ++parser->elements > MAX_ELEMENTS)) {
    lw_fail(error, LW_ERROR_TOO_BIG,
            _("It has more than %d elements, or is nested more than %d deep"), MAX_ELEMENTS,
            MAX_DEPTH);
    return;
  }

  if (is_cell) {
    append_cell(parser->text, names, values);
    g_ptr_array_add(parser->open, record);
    return;
  }

  parser->in_data = holds_cells(element);
  if (!record) {
    record = parser->root;
    add_string(record, "type", element);
  } else if (!g_str_equal(element, "data") && !g_str_equal(element, "properties")) {
    record = add_member(record, element);
    g_markup_parse_context_get_position(context, &record->span.line, NULL);
    record->span.column = 1;
  }

  for (int i = 0; names[i]; i++)
    if (holds_value(element) || !g_str_equal(names[i], "type"))
      add_string(record, names[i], values[i]);
  g_ptr_array_add(parser->open, record);
  g_string_truncate(parser->text, 0);
}

static void on_end(GMarkupParseContext *context, const char *element, gpointer data,
                   GError **error) {
  Parser *parser = data;
  LwValue *record = g_ptr_array_steal_index(parser->open, parser->open->len - 1);
  if (holds_cells(element)) {
    add_string(record, "data", parser->text->str);
    g_string_truncate(parser->text, 0);
    parser->in_data = FALSE;
  } else if (holds_value(element) && has_value_as_text(record)) {
    add_string(record, "value", parser->text->str);
  }
}

static void on_text(GMarkupParseContext *context, const char *text, gsize length, gpointer data,
                    GError **error) {
  g_string_append_len(((Parser *)data)->text, text, (gssize)length);
}

LwValue *lw_tiled_parse_xml(const GString *text, GError **error) {
  static const GMarkupParser handlers = {on_start, on_end, .text = on_text};
  g_autoptr(LwValue) root = lw_value_new(LW_VALUE_RECORD);
  g_autoptr(GPtrArray) open = g_ptr_array_new();
  g_autoptr(GString) collected = g_string_new(NULL);
  Parser parser = {root, open, .text = collected};
  g_autoptr(GMarkupParseContext) context =
      g_markup_parse_context_new(&handlers, G_MARKUP_TREAT_CDATA_AS_TEXT, &parser, NULL);
  g_autoptr(GError) cause = NULL;
  if (g_markup_parse_context_parse(context, text->str, (gssize)text->len, &cause) &&
      g_markup_parse_context_end_parse(context, &cause))
    return g_steal_pointer(&root);

  lw_fail(error, cause->domain == LW_ERROR ? cause->code : LW_ERROR_SYNTAX,
          _("This XML cannot be read: %s"), cause->message);
  return NULL;
}
