/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <math.h>
#include <string.h>

#include "formats/text/json.h"

#define SPACE " \t\r\n"

void lw_json_append_character(GString *text, gunichar character) {
  if (character == '"' || character == '\\')
    g_string_append_c(text, '\\');
  if (character >= ' ' && character < 0x7f)
    g_string_append_c(text, (char)character);
  else
    g_string_append_printf(text, "\\u%04x", character);
}

cJSON *lw_json_number(double number) {
  char digits[G_ASCII_DTOSTR_BUF_SIZE];
  number += 0.0; /* no minus zero */
  if (g_ascii_strtod(g_ascii_formatd(digits, sizeof digits, "%.15g", number), NULL) != number)
    g_ascii_dtostr(digits, sizeof digits, number);
  return isfinite(number) ? cJSON_CreateRaw(digits) : cJSON_CreateNull();
}

cJSON *lw_json_from_value(const LwValue *value) {
  if (value->type == LW_VALUE_NULL)
    return cJSON_CreateNull();
  if (value->type == LW_VALUE_BOOLEAN)
    return cJSON_CreateBool(value->number != 0);
  if (value->type == LW_VALUE_NUMBER)
    return lw_json_number(value->number);
  if (value->type == LW_VALUE_STRING)
    return cJSON_CreateString(value->string);

  cJSON *json = value->type == LW_VALUE_LIST ? cJSON_CreateArray() : cJSON_CreateObject();
  for (guint i = 0; i < lw_value_count(value); i++) {
    const LwValue *child = lw_value_at(value, i);
    if (value->type == LW_VALUE_LIST)
      cJSON_AddItemToArray(json, lw_json_from_value(child));
    else
      cJSON_AddItemToObject(json, child->key, lw_json_from_value(child));
  }
  return json;
}

/* GLib and cJSON both take their memory from malloc(). */
char *lw_json_print(cJSON *json) {
  char *text = cJSON_PrintUnformatted(json);
  cJSON_Delete(json);
  return text;
}

void lw_json_append(GString *text, cJSON *json, const LwJsonStyle *style) {
  g_autofree char *printed = lw_json_print(json);
  lw_json_append_reflowed(text, printed, strlen(printed), style);
}

static void break_line(GString *text, const LwJsonStyle *style, int depth, const char *otherwise) {
  g_string_append(text, style->line_end ? style->line_end : otherwise);
  for (int i = 0; style->line_end && i <= depth; i++)
    g_string_append(text, i ? style->indent : style->margin);
}

static const char *end_of_string(const char *at) {
  for (at++; *(at += strcspn(at, "\"\\")) != '"';)
    at += 2;
  return at + 1;
}

void lw_json_append_reflowed(GString *text, const char *json, gsize length,
                             const LwJsonStyle *style) {
  int depth = 0;
  for (const char *at = json; (at += strspn(at, SPACE)) < json + length;) {
    const char *end = *at == '"' ? end_of_string(at) : at + 1;
    gboolean opens = *at == '{' || *at == '[';
    if (*at == '}' || *at == ']')
      break_line(text, style, --depth, "");
    g_string_append_len(text, at, end - at);

    const char *next = end + strspn(end, SPACE);
    if (opens && (*next == '}' || *next == ']')) {
      g_string_append_c(text, *next);
      end = next + 1;
    } else if (opens) {
      break_line(text, style, ++depth, "");
    } else if (*at == ',') {
      break_line(text, style, depth, style->space);
    } else if (*at == ':') {
      g_string_append(text, style->space);
    }
    at = end;
  }
}

LwSpan lw_json_member_span(const LwValue *value) {
  LwSpan span = value->key_span.line ? value->key_span : value->span;
  span.length = lw_span_end(value->span) - span.offset;
  return span;
}

static gboolean spans_lines(const GString *text, LwSpan span) {
  return strcspn(text->str + span.offset, "\r\n") < span.length;
}

/* The indentation of the line that holds @offset. */
static char *margin_at(const GString *text, gsize offset) {
  offset = lw_text_line_start(text, offset);
  return g_strndup(text->str + offset, strspn(text->str + offset, " \t"));
}

/* The file's own habits, taken from its first key. */
static LwJsonStyle style_of(const GString *text, char **indent) {
  const char *key = strchr(text->str, '"');
  const char *after = key ? end_of_string(key) : "";
  after += strspn(after, SPACE);
  *indent = margin_at(text, key ? key - text->str : 0);
  gboolean one_line = !spans_lines(text, (LwSpan){.length = strrchr(text->str, '}') - text->str});
  return (LwJsonStyle){one_line ? NULL : lw_text_line_end(text), "", *indent,
                       after[0] == ':' && after[1] != ' ' ? "" : " "};
}

char *lw_json_separator(const GString *text, const LwValue *container) {
  guint count = lw_value_count(container);
  gsize end = lw_json_member_span(lw_value_at(container, count - 1)).offset;
  gsize start = end;
  while (strchr(SPACE, text->str[start - 1]))
    start--;
  if (start < end || count > 1)
    return g_strdup_printf(",%.*s", (int)(end - start), text->str + start);
  g_autofree char *indent = NULL;
  return g_strconcat(",", style_of(text, &indent).space, NULL);
}

void lw_json_insert(LwPatch *patch, const GString *text, const LwValue *container,
                    const LwValue *after, const char *key, const char *json) {
  guint count = lw_value_count(container);
  after = after || count == 0 ? after : lw_value_at(container, count - 1);
  g_autofree char *indent = NULL;
  LwJsonStyle style = style_of(text, &indent);
  g_autofree char *outer =
      margin_at(text, after ? lw_json_member_span(after).offset : container->span.offset);
  g_autofree char *margin = g_strconcat(outer, after ? "" : indent, NULL);
  style.margin = margin;
  if (after && (lw_value_count(after) > 0 ? !spans_lines(text, after->span)
                                          : !spans_lines(text, container->span)))
    style.line_end = NULL;

  g_autoptr(GString) added = g_string_new(NULL);
  g_autofree char *separator = after ? lw_json_separator(text, container) : NULL;
  if (after)
    g_string_append(added, separator);
  else
    break_line(added, &style, 0, "");
  if (key) {
    lw_json_append(added, cJSON_CreateString(key), &style);
    g_string_append_printf(added, ":%s", style.space);
  }

  lw_json_append_reflowed(added, json, strlen(json), &style);
  if (after) {
    lw_patch_add(patch, lw_span_end(after->span), 0, added->str, (gssize)added->len);
    return;
  }
  style.margin = outer;
  break_line(added, &style, 0, "");
  lw_patch_add(patch, container->span.offset + 1, container->span.length - 2, added->str,
               (gssize)added->len);
}

void lw_json_replace(LwPatch *patch, const GString *text, const LwValue *old, const char *json) {
  g_autofree char *indent = NULL;
  LwJsonStyle style = style_of(text, &indent);
  g_autofree char *margin = margin_at(text, old->span.offset);
  style.margin = margin;
  if (lw_value_count(old) > 0 && !spans_lines(text, old->span))
    style.line_end = NULL;
  g_autoptr(GString) value = g_string_new(NULL);
  lw_json_append_reflowed(value, json, strlen(json), &style);
  lw_patch_add(patch, old->span.offset, old->span.length, value->str, (gssize)value->len);
}

/* Removes @child, and every member with the key @key unless that is NULL. */
static void remove_children(LwPatch *patch, const LwValue *container, const LwValue *child,
                            const char *key) {
  gboolean kept_any = FALSE;
  for (guint i = 0; i < lw_value_count(container); i++) {
    const LwValue *member = lw_value_at(container, i);
    gboolean goes = member == child || (key && g_strcmp0(member->key, key) == 0);
    if (goes && kept_any) {
      gsize start = lw_span_end(lw_value_at(container, i - 1)->span);
      lw_patch_add(patch, start, lw_span_end(member->span) - start, "", 0);
    } else if (!goes && !kept_any && i > 0) {
      gsize start = lw_json_member_span(lw_value_at(container, 0)).offset;
      lw_patch_add(patch, start, lw_json_member_span(member).offset - start, "", 0);
    }
    kept_any |= !goes;
  }
  if (!kept_any)
    lw_patch_add(patch, container->span.offset + 1, container->span.length - 2, "", 0);
}

void lw_json_remove(LwPatch *patch, const LwValue *container, const LwValue *child) {
  remove_children(patch, container, child, NULL);
}

void lw_json_remove_with_repeats(LwPatch *patch, const LwValue *container, const LwValue *child) {
  remove_children(patch, container, child, child->key);
}
