/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads a `maps` file. Any text with a level in it opens; what is amiss is left to the checks. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/boulderdash/maps-outline.h"
#include "formats/text/error.h"
#include "formats/text/extent.h"

#define MAX_LEVELS 10000
#define NO_MARKER LW_MAPS_N_MARKERS

const char *const lw_maps_markers[] = {"LEVEL", "MAPSTART", "MAPEND", "END"};

typedef struct {
  LwSpan keyword;
  LwSpan value;
} Words;

typedef struct {
  const GString *text;
  GPtrArray *levels;
  LwValue *pack;
  LwLevel *level; /* the latest, or NULL */
  GArray *loose;  /* Words: the lines since the last map, or before the first level */
  GStrvBuilder *silenced;
  LwSpan heading; /* the first of the comment lines just above, if there are any */
} Reader;

static Words split_line(const GString *text, LwSpan line) {
  Words words = {.value = lw_text_trim(text, line)};
  words.keyword = lw_text_take_word(text, &words.value);
  return words;
}

static LwMapsMarker find_marker(const GString *text, LwSpan keyword) {
  LwMapsMarker marker = 0;
  while (marker < NO_MARKER && !lw_text_is_word(text, keyword, lw_maps_markers[marker]))
    marker++;
  return marker;
}

static gboolean recognise(const GString *text) {
  gboolean is_first = TRUE;
  for (LwLine line = {0}; lw_text_next_content(text, &line, '#');) {
    Words words = split_line(text, line.span);
    LwMapsMarker marker = words.value.length ? NO_MARKER : find_marker(text, words.keyword);
    if (marker == LW_MAPS_MAPSTART || (marker == LW_MAPS_LEVEL && is_first))
      return TRUE;
    is_first = FALSE;
  }
  return FALSE;
}

static void clear_outline(gpointer outline) {
  g_array_unref(((LwMapsOutline *)outline)->strays);
}

static LwMapsOutline *outline_of(const Reader *reader) {
  return reader->level->model;
}

static gboolean has_passed(const Reader *reader, LwMapsMarker marker) {
  return reader->level && outline_of(reader)->markers[marker].line > 0;
}

static void take_line(const Reader *reader, LwSpan line) {
  reader->level->span.length = lw_span_end(line) - reader->level->span.offset;
}

static void add_statement(const Reader *reader, Words words) {
  LwStatement statement = lw_statement_read(reader->text, words.keyword, words.value);
  g_array_append_val(reader->level->statements, statement);
}

static void give_up_loose_lines(const Reader *reader) {
  for (guint i = 0; i < reader->loose->len; i++)
    g_array_append_val(outline_of(reader)->strays, g_array_index(reader->loose, Words, i).keyword);
  g_array_set_size(reader->loose, 0);
}

/* Hands the latest level the rules that comments have named so far. */
static void collect_silenced(const Reader *reader) {
  if (reader->level && !reader->level->silenced)
    reader->level->silenced = g_strv_builder_end(reader->silenced);
}

static void begin_level(Reader *reader, LwSpan start) {
  g_autofree char *id = g_strdup_printf("%u", reader->levels->len + 1);
  LwLevel *level = reader->level = lw_level_new(id);
  LwMapsOutline *outline = level->model = g_atomic_rc_box_new0(LwMapsOutline);
  outline->strays = g_array_new(FALSE, FALSE, sizeof(LwSpan));
  level->clear_model = clear_outline;
  level->span = (LwSpan){lw_text_line_start(reader->text, start.offset), 0, start.line, 1};
  level->pack = lw_value_ref(reader->pack);
  lw_value_add(reader->pack, id, lw_value_new(LW_VALUE_NULL));
  lw_level_add_grid(level, "map", ' ');
  g_ptr_array_add(reader->levels, level);
}

/* The comments just above LEVEL are part of the level, unless they open the file. */
static void read_level_line(Reader *reader, LwSpan line) {
  collect_silenced(reader);
  if (reader->level)
    give_up_loose_lines(reader);
  begin_level(reader, reader->heading.line > 1 ? reader->heading : line);
  give_up_loose_lines(reader);
}

/* A map that no LEVEL announces makes a level with the commands before it. */
static void begin_unannounced_level(Reader *reader, LwSpan line) {
  collect_silenced(reader);
  begin_level(reader, reader->loose->len ? g_array_index(reader->loose, Words, 0).keyword : line);
  for (guint i = 0; i < reader->loose->len; i++)
    add_statement(reader, g_array_index(reader->loose, Words, i));
  g_array_set_size(reader->loose, 0);
}

static void read_comment(Reader *reader, LwSpan line) {
  if (reader->heading.line == 0)
    reader->heading = line;
  lw_read_silence(reader->text, line, "# \t", reader->silenced);
}

static void read_command(Reader *reader, LwSpan line, Words words, LwMapsMarker marker) {
  gboolean in_header = reader->level && !has_passed(reader, LW_MAPS_MAPSTART);
  gboolean in_map = has_passed(reader, LW_MAPS_MAPSTART) && !has_passed(reader, LW_MAPS_MAPEND);
  if (marker == LW_MAPS_LEVEL) {
    read_level_line(reader, line);
  } else if (marker == LW_MAPS_MAPSTART) {
    if (!in_header)
      begin_unannounced_level(reader, line);
  } else if (in_map) {
    collect_silenced(reader);
  } else {
    if (in_header) {
      add_statement(reader, words);
      take_line(reader, line);
    } else {
      g_array_append_val(reader->loose, words);
    }
    return;
  }
  outline_of(reader)->markers[marker] = words.keyword;
  take_line(reader, line);
}

/* Reads one line of the file. Returns FALSE at the END marker. */
static gboolean read_line(Reader *reader, LwSpan line) {
  const GString *text = reader->text;
  Words words = split_line(text, line);
  LwMapsMarker marker = find_marker(text, words.keyword);
  gboolean in_map = has_passed(reader, LW_MAPS_MAPSTART) && !has_passed(reader, LW_MAPS_MAPEND);
  if (text->str[in_map ? line.offset : words.keyword.offset] == '#') {
    read_comment(reader, line);
    return TRUE;
  }

  if (marker == LW_MAPS_END) {
    if (reader->level)
      outline_of(reader)->markers[marker] = words.keyword;
    return FALSE;
  }

  /* Of the markers, only MAPSTART can be spelled with a map's symbols. */
  if (in_map && line.length > 0 && (marker == NO_MARKER || marker == LW_MAPS_MAPSTART)) {
    g_ptr_array_add(reader->level->grids[0].rows, lw_row_read(text, line));
    take_line(reader, line);
  } else if (words.keyword.length > 0) {
    read_command(reader, line, words, marker);
  }
  reader->heading.line = 0;
  return TRUE;
}

static LwSpan find_level_line(const GString *text, LwLine line) {
  while (lw_text_next_line(text, &line)) {
    LwSpan keyword = split_line(text, line.span).keyword;
    if (find_marker(text, keyword) == LW_MAPS_LEVEL)
      return keyword;
  }
  return (LwSpan){0};
}

static gboolean read_maps(const GString *text, GPtrArray *levels, GError **error) {
  if (!lw_text_check_lines(text, LW_MAX_COLLECTION_LINES, error))
    return FALSE;
  g_autoptr(LwValue) pack = lw_value_new(LW_VALUE_RECORD);
  g_autoptr(GArray) loose = g_array_new(FALSE, FALSE, sizeof(Words));
  g_autoptr(GStrvBuilder) silenced = g_strv_builder_new();
  Reader reader = {text, levels, pack, .loose = loose, .silenced = silenced};
  LwLine line = {0};
  while (lw_text_next_line(text, &line) && read_line(&reader, line.span))
    if (levels->len > MAX_LEVELS)
      return lw_fail_at(error, LW_ERROR_TOO_BIG, line.span.line, 1,
                        _("A file may hold at most %d caves"), MAX_LEVELS);

  if (!reader.level)
    return lw_fail(error, LW_ERROR_SYNTAX,
                   _("This text is not a Boulderdash maps file: no line says LEVEL or MAPSTART"));

  collect_silenced(&reader);
  give_up_loose_lines(&reader);
  outline_of(&reader)->is_last = TRUE;
  outline_of(&reader)->after_end = find_level_line(text, line);
  for (guint i = 0; i < levels->len; i++) {
    LwLevel *level = levels->pdata[i];
    lw_maps_interpret(level, level->model);
  }
  return TRUE;
}

static gboolean spell(LwSymbol symbol, GString *text) {
  if (lw_element_for_symbol(LW_DIALECT_MAPS, symbol) < 0)
    return FALSE;
  g_string_append_c(text, (char)symbol);
  return TRUE;
}

const LwFormat lw_maps_format = {
    .name = "boulderdash",
    .extension = ".maps",
    .file_name = "maps",
    .max_bytes = 16 << 20,
    .rim = LW_MAPS_WALL,
    .max_side = LW_MAPS_MAX_WIDTH,
    .max_height = LW_MAPS_MAX_HEIGHT,
    .min_side = LW_MAPS_MIN_SIDE,
    .has_comments = TRUE,
    .numbers_levels = TRUE,
    .properties = lw_maps_commands + LW_MAPS_FIRST_PLAIN_COMMAND,
    .recognise = recognise,
    .typical_line = "(level|mapstart|mapend|end)$|(width|height|time|require)\\s+\\d+$|W\\S+W$",
    .read = read_maps,
    .create = lw_maps_create,
    .extract = lw_maps_extract,
    .bundle = lw_maps_bundle,
    .compile = lw_maps_compile,
    .spell = spell,
};
