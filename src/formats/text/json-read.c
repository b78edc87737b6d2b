/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/text/error.h"
#include "formats/text/json.h"

#define MAX_DEPTH 200
#define MAX_VALUES 2000000
#define MAX_MEMBERS 100000
#define MAX_QUOTED 40

typedef struct {
  const char *text;
  const char *end;
  const char *at;
  int line;
  const char *line_start; /* moved right by the bytes of this line that start no character */
  int values;
  GError **error;
} Scanner;

static LwSpan here(const Scanner *scanner) {
  return (LwSpan){scanner->at - scanner->text, 0, scanner->line,
                  (int)(scanner->at - scanner->line_start) + 1};
}

static gboolean fail_at(Scanner *scanner, LwSpan place, const char *cause) {
  return lw_fail_at(scanner->error, LW_ERROR_SYNTAX, place.line, place.column, "%s", cause);
}

/* Names what people write by mistake, and otherwise says what was @expected. */
static gboolean fail(Scanner *scanner, const char *expected) {
  const char *at = scanner->at;
  LwSpan place = here(scanner);
  if ((at[0] == '/' && (at[1] == '/' || at[1] == '*')) || at[0] == '#')
    return fail_at(scanner, place, _("A comment is not allowed in JSON"));
  if (at[0] == '\'' || g_str_has_prefix(at, "“") || g_str_has_prefix(at, "”") ||
      g_str_has_prefix(at, "‘"))
    return fail_at(scanner, place,
                   _("JSON needs straight double quotes (\"), not single or curly ones"));

  if (g_str_has_prefix(at, "```"))
    return fail_at(scanner, place, _("A Markdown code fence is not JSON; remove this line"));
  if (g_ascii_isdigit(at[0]) && place.offset >= 2 && at[-1] == ',' && g_ascii_isdigit(at[-2]))
    return fail_at(scanner, place, _("A number in JSON has a decimal point, not a comma"));
  if (at[0] == '\x1a')
    return fail_at(scanner, place, _("A Ctrl-Z can only be the last character of the file"));
  if (!at[0])
    return lw_fail_at(scanner->error, LW_ERROR_SYNTAX, place.line, place.column,
                      _("The text ends too early: expected %s"), expected);

  gunichar found = g_utf8_get_char(at);
  /* A bare word, such as NaN or True, is named whole. */
  int length = (int)(g_utf8_next_char(at) - at);
  while (g_ascii_isalpha(at[0]) && g_ascii_isalnum(at[length]) && length < MAX_QUOTED)
    length++;
  g_autofree char *name = g_unichar_isgraph(found) ? g_strdup_printf("“%.*s”", length, at)
                                                   : g_strdup_printf("U+%04X", found);
  return lw_fail_at(scanner->error, LW_ERROR_SYNTAX, place.line, place.column,
                    _("Expected %s, but found %s"), expected, name);
}

static void skip_space(Scanner *scanner) {
  for (const char *at = scanner->at; *at == ' ' || *at == '\t' || *at == '\n' || *at == '\r';
       scanner->at = ++at) {
    if (*at == '\n' || (*at == '\r' && at[1] != '\n')) {
      scanner->line++;
      scanner->line_start = at + 1;
    }
  }
}

static int read_hex(const char *at) {
  int number = 0;
  for (int i = 0; i < 4; i++) {
    if (!g_ascii_isxdigit(at[i]))
      return -1;
    number = number * 16 + g_ascii_xdigit_value(at[i]);
  }
  return number;
}

static const char escape_letters[] = "\"\\/bfnrt";
static const char escape_meanings[] = "\"\\/\b\f\n\r\t";

gunichar lw_json_next_character(const char **at) {
  const char *start = *at;
  if (start[0] != '\\') {
    *at = g_utf8_next_char(start);
    return g_utf8_get_char(start);
  }
  *at += start[1] == 'u' ? 6 : 2;
  if (start[1] != 'u')
    return (guchar)escape_meanings[strchr(escape_letters, start[1]) - escape_letters];

  int unit = read_hex(start + 2);
  int low =
      unit >= 0xd800 && unit < 0xdc00 && g_str_has_prefix(*at, "\\u") ? read_hex(*at + 2) : -1;
  if (low >= 0xdc00 && low < 0xe000) {
    *at += 6;
    return 0x10000 + ((unit - 0xd800) << 10) + (low - 0xdc00);
  }
  return unit > 0 && g_unichar_validate(unit) ? unit : 0xfffd;
}

/* Rows make up nearly all of a big level, so plain characters are passed eight at a time. */
static const char *skip_plain(const char *at, const char *end) {
  const guint64 ones = 0x0101010101010101U;
  for (guint64 word; at + sizeof word <= end; at += sizeof word) {
    memcpy(&word, at, sizeof word);
    if (((word - ones * ' ') | ((word ^ ones * '"') - ones) | ((word ^ ones * '\\') - ones) |
         word) &
        ones * 0x80)
      break;
  }
  while ((guchar)*at >= ' ' && (guchar)*at < 0x80 && *at != '"' && *at != '\\')
    at++;
  return at;
}

static char *read_string(Scanner *scanner) {
  LwSpan opening = here(scanner);
  const char *start = ++scanner->at;
  gboolean escaped = FALSE;
  while (*(scanner->at = skip_plain(scanner->at, scanner->end)) != '"') {
    const char *at = scanner->at;
    if ((guchar)*at >= 0x80) {
      scanner->at = g_utf8_next_char(at);
      scanner->line_start += scanner->at - at - 1;
    } else if (*at == '\\' && at[1] &&
               (at[1] == 'u' ? read_hex(at + 2) >= 0 : strchr(escape_letters, at[1]) != NULL)) {
      escaped = TRUE;
      scanner->at += 2;
    } else {
      if (*at == '\\')
        fail_at(scanner, here(scanner),
                _("This backslash starts no escape; write \\\\ for a backslash"));
      else if (*at == '\n' || *at == '\r' || !*at)
        fail_at(scanner, opening,
                _("This string is not closed: its line ends before the closing quote"));
      else
        fail_at(scanner, here(scanner),
                _("A tab or other control character in a string must be escaped"));
      return NULL;
    }
  }

  const char *end = scanner->at++;
  if (!escaped) {
    char *copy = g_memdup2(start, end - start + 1);
    copy[end - start] = '\0';
    return copy;
  }
  GString *string = g_string_sized_new(end - start);
  while (start < end)
    g_string_append_unichar(string, lw_json_next_character(&start));
  return g_string_free(string, FALSE);
}

static gboolean skip_digits(Scanner *scanner) {
  if (!g_ascii_isdigit(*scanner->at))
    return fail(scanner, _("a digit"));
  while (g_ascii_isdigit(*scanner->at))
    scanner->at++;
  return TRUE;
}

static gboolean read_number(Scanner *scanner, LwValue *value) {
  value->number = g_ascii_strtod(scanner->at, NULL);
  scanner->at += *scanner->at == '-';
  if (scanner->at[0] == '0' && g_ascii_isdigit(scanner->at[1]))
    return fail_at(scanner, here(scanner), _("A number in JSON cannot have a leading zero"));
  if (!skip_digits(scanner))
    return FALSE;
  if (*scanner->at == '.') {
    scanner->at++;
    if (!skip_digits(scanner))
      return FALSE;
  }

  if (g_ascii_tolower(*scanner->at) != 'e')
    return TRUE;
  scanner->at += scanner->at[1] == '+' || scanner->at[1] == '-' ? 2 : 1;
  return skip_digits(scanner);
}

static LwValue *read_value(Scanner *scanner, int depth);

static gboolean read_member(Scanner *scanner, LwValue *record, int depth) {
  if (*scanner->at != '"')
    return fail(scanner, _("a key in double quotes"));
  LwSpan key_span = here(scanner);
  if (lw_value_count(record) == MAX_MEMBERS)
    return lw_fail_at(scanner->error, LW_ERROR_TOO_BIG, key_span.line, key_span.column,
                      _("A legend, or any other JSON object, can have at most %d entries"),
                      MAX_MEMBERS);
  g_autofree char *key = read_string(scanner);
  if (!key)
    return FALSE;

  key_span.length = here(scanner).offset - key_span.offset;
  skip_space(scanner);
  if (*scanner->at != ':')
    return fail(scanner, _("a colon after the key"));
  scanner->at++;
  LwValue *value = read_value(scanner, depth);
  if (value)
    lw_value_add(record, key, value)->key_span = key_span;
  return value != NULL;
}

static gboolean read_children(Scanner *scanner, LwValue *container, int depth) {
  gboolean is_record = container->type == LW_VALUE_RECORD;
  char closer = is_record ? '}' : ']';
  scanner->at++;
  skip_space(scanner);

  while (*scanner->at != closer) {
    LwValue *item = is_record ? NULL : read_value(scanner, depth);
    if (is_record ? !read_member(scanner, container, depth) : !item)
      return FALSE;
    if (item)
      lw_value_add(container, NULL, item);
    skip_space(scanner);
    if (*scanner->at == closer)
      break;
    if (*scanner->at != ',')
      return fail(scanner, is_record ? _("a comma or “}”") : _("a comma or “]”"));

    LwSpan comma = here(scanner);
    scanner->at++;
    skip_space(scanner);
    if (*scanner->at == closer)
      return fail_at(scanner, comma, _("A trailing comma is not allowed in JSON; remove this one"));
  }
  scanner->at++;
  return TRUE;
}

static gboolean take_word(Scanner *scanner, const char *word) {
  gboolean found = strncmp(scanner->at, word, strlen(word)) == 0;
  scanner->at += found ? strlen(word) : 0;
  return found;
}

static LwValue *read_value(Scanner *scanner, int depth) {
  skip_space(scanner);
  LwSpan span = here(scanner);
  if (depth >= MAX_DEPTH || ++scanner->values > MAX_VALUES) {
    lw_fail_at(scanner->error, LW_ERROR_TOO_BIG, span.line, span.column,
               depth >= MAX_DEPTH ? _("This JSON is nested more than %d deep")
                                  : _("This JSON has more than %d values"),
               depth >= MAX_DEPTH ? MAX_DEPTH : MAX_VALUES);
    return NULL;
  }

  char first = *scanner->at;
  g_autoptr(LwValue) value = NULL;
  gboolean read = TRUE;
  if (first == '{' || first == '[') {
    value = lw_value_new(first == '{' ? LW_VALUE_RECORD : LW_VALUE_LIST);
    read = read_children(scanner, value, depth + 1);
  } else if (first == '"') {
    value = lw_value_new_string(read_string(scanner));
    read = value->string != NULL;
  } else if (first == '-' || g_ascii_isdigit(first)) {
    value = lw_value_new(LW_VALUE_NUMBER);
    read = read_number(scanner, value);
  } else if (take_word(scanner, "true") || take_word(scanner, "false") ||
             take_word(scanner, "null")) {
    value = lw_value_new_numeric(first == 'n' ? LW_VALUE_NULL : LW_VALUE_BOOLEAN, first == 't');
  } else {
    fail(scanner, _("a value"));
    return NULL;
  }

  span.length = here(scanner).offset - span.offset;
  value->span = span;
  return read ? g_steal_pointer(&value) : NULL;
}

LwValue *lw_json_parse(const char *text, GError **error) {
  Scanner scanner = {text, text + strlen(text), text, 1, text, .error = error};
  g_autoptr(LwValue) root = read_value(&scanner, 0);
  if (!root)
    return NULL;
  skip_space(&scanner);
  if (*scanner.at) {
    fail(&scanner, _("the end of the text"));
    return NULL;
  }
  return g_steal_pointer(&root);
}
