/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The reader is strict. The file is written anew on each change, so whatever it passed over, such
 * as a misspelt key, would be lost. */
#include "engine/project/design-text.h"

#include <glib/gi18n.h>

#include "formats/text/array.h"
#include "formats/text/error.h"

#define VERSION_KEY "levelwright-design"

static void clear_entry(gpointer data) {
  LwDesignEntry *entry = data;
  g_free(entry->extension);
  g_free(entry->id);
  lw_design_unref(entry->design);
}

GArray *lw_design_entries_new(void) {
  return lw_array_new(sizeof(LwDesignEntry), clear_entry);
}

void lw_design_entries_add(GArray *entries, const char *extension, const char *id,
                           const LwDesign *design) {
  LwDesignEntry entry = {g_strdup(extension), g_strdup(id), lw_design_ref(design)};
  g_array_append_val(entries, entry);
}

static gboolean check_count(guint count, GError **error) {
  return count <= LW_DESIGN_MAX_ITEMS ||
         lw_fail(error, LW_ERROR_TOO_BIG,
                 _("A level can have at most %d each of notes, marks and protected areas"),
                 LW_DESIGN_MAX_ITEMS);
}

gboolean lw_design_check_limits(const LwDesign *design, GError **error) {
  for (guint i = 0; i < design->notes->len; i++) {
    const LwNote *note = &g_array_index(design->notes, LwNote, i);
    if (g_utf8_strlen(note->text, -1) > LW_NOTE_MAX_CHARACTERS)
      return lw_fail(error, LW_ERROR_TOO_BIG, _("The note at %d,%d has more than %d characters"),
                     note->cell.x, note->cell.y, LW_NOTE_MAX_CHARACTERS);
  }
  return check_count(design->cells->len, error) && check_count(design->mechanics->len, error) &&
         check_count(design->kept->len, error) && check_count(design->notes->len, error);
}

static gboolean refuse(LwSpan place, const char *cause, GError **error) {
  return lw_fail_at(error, LW_ERROR_SYNTAX, place.line, place.column, "%s", cause);
}

/* A key that a record may have, and the type of its value. */
typedef struct {
  const char *key;
  LwValueType type;
} Member;

static const Member root_members[] = {
    {VERSION_KEY, LW_VALUE_NUMBER}, {"levels", LW_VALUE_LIST}, {0}};
static const Member entry_members[] = {{"extension", LW_VALUE_STRING}, {"level", LW_VALUE_STRING},
                                       {"cells", LW_VALUE_LIST},       {"mechanics", LW_VALUE_LIST},
                                       {"keep", LW_VALUE_LIST},        {"notes", LW_VALUE_RECORD},
                                       {"artwork", LW_VALUE_STRING},   {0}};

static const char *describe_expected(LwValueType type) {
  if (type == LW_VALUE_LIST)
    return _("A list in square brackets is expected here");
  return type == LW_VALUE_RECORD ? _("An object in curly brackets is expected here")
                                 : _("A text in double quotes is expected here");
}

static gboolean check_type(const LwValue *value, LwValueType type, GError **error) {
  return value->type == type || refuse(value->span, describe_expected(type), error);
}

static gboolean check_record(const LwValue *record, const Member *members, GError **error) {
  if (!check_type(record, LW_VALUE_RECORD, error))
    return FALSE;

  for (guint i = 0; i < lw_value_count(record); i++) {
    const LwValue *value = lw_value_at(record, i);
    const Member *member = members;
    while (member->key && !g_str_equal(member->key, value->key))
      member++;
    if (!member->key || lw_value_get(record, value->key) != value)
      return lw_fail_at(error, LW_ERROR_SYNTAX, value->key_span.line, value->key_span.column,
                        member->key ? _("“%s” is given twice") : _("“%s” has no meaning here"),
                        value->key);
    if (!check_type(value, member->type, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean check_texts(const LwValue *container, GError **error) {
  for (guint i = 0; i < lw_value_count(container); i++)
    if (!check_type(lw_value_at(container, i), LW_VALUE_STRING, error))
      return FALSE;
  return check_count(lw_value_count(container), error);
}

static gboolean read_cell(const char *text, LwSpan place, LwPoint *cell, GError **error) {
  return lw_design_parse_cell(text, cell) ||
         refuse(place, _("A cell is written as its column and row, such as 12,5"), error);
}

static gboolean read_intent(const LwValue *entry, LwDesign *design, GError **error) {
  const LwValue *cells = lw_value_get(entry, "cells");
  const LwValue *mechanics = lw_value_get(entry, "mechanics");
  if (!check_texts(cells, error) || !check_texts(mechanics, error))
    return FALSE;

  for (guint i = 0; i < lw_value_count(cells); i++) {
    LwPoint cell;
    if (!read_cell(lw_value_at(cells, i)->string, lw_value_at(cells, i)->span, &cell, error))
      return FALSE;
    lw_design_set_cell_marked(design, cell, TRUE);
  }

  if (lw_value_count(mechanics) > LW_DESIGN_MAX_MECHANICS)
    return refuse(mechanics->span, _("More mechanics are listed than any game has"), error);
  for (guint i = 0; i < lw_value_count(mechanics); i++)
    lw_design_set_mechanic_marked(design, lw_value_at(mechanics, i)->string, TRUE);
  return TRUE;
}

static gboolean read_kept(const LwValue *list, LwDesign *design, GError **error) {
  if (!check_texts(list, error))
    return FALSE;

  g_autoptr(GArray) areas = g_array_new(FALSE, FALSE, sizeof(LwRect));
  for (guint i = 0; i < lw_value_count(list); i++) {
    LwRect area;
    if (!lw_design_parse_area(lw_value_at(list, i)->string, &area))
      return refuse(lw_value_at(list, i)->span,
                    _("An area is written as its first cell and its size, such as 12,5,8x3"),
                    error);
    g_array_append_val(areas, area);
  }
  lw_design_set_kept(design, areas, TRUE);
  return TRUE;
}

static gboolean read_notes(const LwValue *notes, LwDesign *design, GError **error) {
  if (!check_texts(notes, error))
    return FALSE;

  for (guint i = 0; i < lw_value_count(notes); i++) {
    const LwValue *note = lw_value_at(notes, i);
    LwPoint cell;
    if (!read_cell(note->key, note->key_span, &cell, error))
      return FALSE;
    if (lw_design_get_note(design, cell))
      return refuse(note->key_span, _("This cell has a note already"), error);
    lw_design_set_note(design, cell, note->string);
  }
  return TRUE;
}

/* @seen holds a key for each level that has had its entry. */
static gboolean read_entry(const LwValue *entry, GArray *entries, GHashTable *seen,
                           GError **error) {
  if (!check_record(entry, entry_members, error))
    return FALSE;
  const char *written = lw_value_string(lw_value_get(entry, "extension"), NULL);
  const char *id = lw_value_string(lw_value_get(entry, "level"), NULL);
  if (!written || !id)
    return refuse(entry->span, _("Each entry needs an “extension” and a “level”"), error);

  g_autofree char *extension = g_ascii_strdown(written, -1);
  if (!g_hash_table_add(seen, g_strconcat(extension, "/", id, NULL)))
    return refuse(entry->span, _("This level has an entry already"), error);

  g_autoptr(LwDesign) design = lw_design_new();
  lw_design_set_artwork(design, lw_value_string(lw_value_get(entry, "artwork"), NULL));
  if (!read_intent(entry, design, error) ||
      !read_kept(lw_value_get(entry, "keep"), design, error) ||
      !read_notes(lw_value_get(entry, "notes"), design, error) ||
      !lw_design_check_limits(design, error))
    return FALSE;

  if (!lw_design_is_empty(design))
    lw_design_entries_add(entries, extension, id, design);
  return TRUE;
}

GArray *lw_design_entries_parse(const char *text, GError **error) {
  g_autoptr(LwValue) root = lw_json_parse(text, error);
  if (!root)
    return NULL;
  double version = lw_value_number(lw_value_get(root, VERSION_KEY), 0);
  if (version != LW_DESIGN_VERSION) {
    lw_fail(error, LW_ERROR_UNREADABLE, "%s",
            version > LW_DESIGN_VERSION ? _("The file is from a newer version of Levelwright")
                                        : _("This is not a file of Levelwright’s notes and marks"));
    return NULL;
  }
  if (!check_record(root, root_members, error))
    return NULL;

  g_autoptr(GArray) entries = lw_design_entries_new();
  g_autoptr(GHashTable) seen = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  const LwValue *levels = lw_value_get(root, "levels");
  for (guint i = 0; i < lw_value_count(levels); i++)
    if (!read_entry(lw_value_at(levels, i), entries, seen, error))
      return NULL;
  return g_steal_pointer(&entries);
}

/* Takes @text. */
static void add_text(cJSON *object, const char *list_key, char *text) {
  cJSON *list = cJSON_GetObjectItemCaseSensitive(object, list_key);
  cJSON_AddItemToArray(list ? list : cJSON_AddArrayToObject(object, list_key),
                       cJSON_CreateString(text));
  g_free(text);
}

void lw_design_add_to_json(const LwDesign *design, cJSON *object) {
  for (guint i = 0; i < design->cells->len; i++) {
    LwPoint cell = g_array_index(design->cells, LwPoint, i);
    add_text(object, "cells", g_strdup_printf("%d,%d", cell.x, cell.y));
  }
  for (guint i = 0; i < design->mechanics->len; i++)
    add_text(object, "mechanics", g_strdup(design->mechanics->pdata[i]));
  for (guint i = 0; i < design->kept->len; i++) {
    LwRect area = g_array_index(design->kept, LwRect, i);
    add_text(object, "keep",
             g_strdup_printf("%d,%d,%dx%d", area.x, area.y, area.width, area.height));
  }

  cJSON *notes = design->notes->len > 0 ? cJSON_AddObjectToObject(object, "notes") : NULL;
  for (guint i = 0; i < design->notes->len; i++) {
    const LwNote *note = &g_array_index(design->notes, LwNote, i);
    g_autofree char *key = g_strdup_printf("%d,%d", note->cell.x, note->cell.y);
    cJSON_AddStringToObject(notes, key, note->text);
  }
  if (design->artwork)
    cJSON_AddStringToObject(object, "artwork", design->artwork);
}

char *lw_design_entries_print(const GArray *entries) {
  cJSON *root = cJSON_CreateObject();
  cJSON_AddNumberToObject(root, VERSION_KEY, LW_DESIGN_VERSION);
  cJSON *levels = cJSON_AddArrayToObject(root, "levels");
  for (guint i = 0; i < entries->len; i++) {
    const LwDesignEntry *entry = &g_array_index(entries, LwDesignEntry, i);
    cJSON *object = cJSON_CreateObject();
    cJSON_AddStringToObject(object, "extension", entry->extension);
    cJSON_AddStringToObject(object, "level", entry->id);
    lw_design_add_to_json(entry->design, object);
    cJSON_AddItemToArray(levels, object);
  }

  GString *text = g_string_new(NULL);
  lw_json_append(text, root,
                 &(LwJsonStyle){.line_end = "\n", .margin = "", .indent = "  ", .space = " "});
  return g_string_free(g_string_append_c(text, '\n'), FALSE);
}
