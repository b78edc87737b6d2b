/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sorts the lines of a file into its sections. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/boulderdash/bdcff-private.h"
#include "formats/text/error.h"

#define MAX_REPLAYS 1000
/* Every cave goes over the lines outside the caves again. Only a title picture is longer. */
#define MAX_SHARED_CHARACTERS 200

/* Those after CAVE lie inside one. */
typedef enum { HEADER, GAME, MAPCODES, HIGHSCORE, CAVE, MAP, OBJECTS, REPLAY, DEMO } Section;

static const char *const section_names[] = {"BDCFF", "game",    "mapcodes", "highscore", "cave",
                                            "map",   "objects", "replay",   "demo"};

typedef struct {
  LwBdcffFile *file;
  Section section;
  Section outer;     /* HEADER, GAME or CAVE: where a closing tag leads back to */
  LwBdcffCave *cave; /* while one is open */
  guint difficulties;
  guint replays;        /* of the open cave, without its demos */
  LwCaveReplay *replay; /* while one is open */
  GString *movements;
  const GString *text;
} Reader;

static void free_line(gpointer data) {
  LwBdcffLine *line = data;
  g_free(line->key);
  g_free(line->value);
  g_strfreev(line->words);
  g_free(line);
}

static void clear_replay(gpointer data) {
  LwCaveReplay *replay = data;
  g_free(replay->movements);
  g_free(replay->player);
}

static void free_cave(gpointer data) {
  LwBdcffCave *cave = data;
  g_ptr_array_unref(cave->keys);
  g_ptr_array_unref(cave->rows);
  g_ptr_array_unref(cave->objects);
  g_array_unref(cave->replays);
  g_array_unref(cave->warnings);
  g_strfreev(cave->silenced);
  g_array_unref(cave->drawing_tags);
  g_free(cave);
}

static void clear_file(gpointer data) {
  LwBdcffFile *file = data;
  g_ptr_array_unref(file->header);
  g_ptr_array_unref(file->game);
  g_ptr_array_unref(file->mapcodes);
  g_hash_table_unref(file->letters);
  g_ptr_array_unref(file->caves);
  g_array_unref(file->warnings);
}

void lw_bdcff_file_unref(LwBdcffFile *file) {
  g_atomic_rc_box_release_full(file, clear_file);
}

static GArray *warnings_of(const Reader *reader) {
  return reader->cave ? reader->cave->warnings : reader->file->warnings;
}

static void extend(LwSpan *span, LwSpan last) {
  span->length = lw_span_end(last) - span->offset;
}

char **lw_bdcff_split_words(const char *text, const char *gaps) {
  GPtrArray *words = g_ptr_array_new();
  while (*(text += strspn(text, gaps))) {
    gsize length = strcspn(text, gaps);
    g_ptr_array_add(words, g_strndup(text, length));
    text += length;
  }
  g_ptr_array_add(words, NULL);
  return (char **)g_ptr_array_free(words, FALSE);
}

/* A key has at least one character, so that `=` itself can be a mapcode. */
static LwBdcffLine *split_line(const char *text, LwSpan span) {
  LwBdcffLine *line = g_new0(LwBdcffLine, 1);
  const char *equals = text + 1 + strcspn(text + 1, "=");
  line->key = g_strchomp(g_strndup(text, equals - text));
  line->value = g_strchug(g_strdup(*equals ? equals + 1 : ""));
  line->words = lw_bdcff_split_words(line->value, " \t");
  line->span = span;
  return line;
}

static void open_cave(Reader *reader, LwSpan span) {
  LwBdcffCave *cave = g_new(LwBdcffCave, 1);
  *cave = (LwBdcffCave){span,
                        g_ptr_array_new_with_free_func(free_line),
                        g_ptr_array_new_with_free_func(free_line),
                        g_ptr_array_new_with_free_func(free_line),
                        g_array_new(FALSE, FALSE, sizeof(LwCaveReplay)),
                        lw_faults_new(),
                        .silencing = g_strv_builder_new(),
                        .drawing_tags = g_array_new(FALSE, FALSE, sizeof(LwSpan))};
  g_array_set_clear_func(cave->replays, clear_replay);
  g_ptr_array_add(reader->file->caves, cave);
  reader->cave = cave;
  reader->difficulties = LW_BDCFF_EVERY_DIFFICULTY;
  reader->replays = 0;
}

static void open_replay(Reader *reader, gboolean is_demo, LwSpan span) {
  GArray *replays = reader->cave->replays;
  guint at = is_demo ? replays->len : reader->replays++;
  g_array_insert_vals(replays, at, &(LwCaveReplay){.difficulty = 1, .span = span}, 1);
  reader->replay = &g_array_index(replays, LwCaveReplay, at);
}

static void close_replay(Reader *reader) {
  if (reader->replay)
    reader->replay->movements = g_strdup(reader->movements->str);
  reader->replay = NULL;
  g_string_truncate(reader->movements, 0);
}

static void open_section(Reader *reader, Section section, LwSpan span) {
  if (section > CAVE && !reader->cave) {
    lw_bdcff_warn(warnings_of(reader), span, _("[%s] is outside any cave, and is ignored"),
                  section_names[section]);
    section = HIGHSCORE;
  } else if (section >= REPLAY && reader->cave->replays->len == MAX_REPLAYS) {
    lw_bdcff_warn(warnings_of(reader), span,
                  _("A cave can have %d recorded games; this one is ignored"), MAX_REPLAYS);
    section = HIGHSCORE;
  }

  reader->section = section;
  if (section == HEADER || section == GAME || section == CAVE) {
    reader->outer = section;
    reader->cave = NULL;
  }
  if (section == CAVE)
    open_cave(reader, span);
  if (section == REPLAY || section == DEMO)
    open_replay(reader, section == DEMO, span);
  if (section == GAME)
    reader->file->game_tag = span;
}

static void close_section(Reader *reader, Section section, LwSpan span) {
  if (section == CAVE && reader->cave) {
    reader->cave->closing_tag = span;
    extend(&reader->cave->span, span);
  }
  if (section == HEADER || section == GAME || section == CAVE) {
    reader->outer = section == CAVE ? GAME : HEADER;
    reader->cave = NULL;
  }
  reader->section = reader->outer;
}

static void choose_difficulties(Reader *reader, const LwBdcffLine *tag) {
  g_auto(GStrv) words = lw_bdcff_split_words(tag->value, ", \t");
  reader->difficulties = 0;
  for (char **word = words; *word; word++) {
    int difficulty = 1;
    if (lw_bdcff_read_integer(*word, 1, LW_BDCFF_DIFFICULTIES, &difficulty))
      reader->difficulties |= 1U << (difficulty - 1);
    else
      lw_bdcff_warn_of_value(warnings_of(reader), tag, *word);
  }
}

static void note_drawing_tag(const Reader *reader, LwSpan span) {
  if (reader->cave)
    g_array_append_val(reader->cave->drawing_tags, span);
}

static gboolean change_section(Reader *reader, const char *name, LwSpan span) {
  gboolean closes = *name == '/';
  for (Section section = HEADER; section <= DEMO; section++) {
    if (!lw_bdcff_same(name + closes, section_names[section]))
      continue;
    if (section == MAP || section == OBJECTS)
      note_drawing_tag(reader, span);
    if (closes && section >= REPLAY && reader->replay)
      extend(&reader->replay->span, span);

    close_replay(reader);
    if (closes)
      close_section(reader, section, span);
    else
      open_section(reader, section, span);
    return TRUE;
  }
  return FALSE;
}

static void read_tag(Reader *reader, const char *text, LwSpan span) {
  g_autofree char *inside = g_strstrip(g_strndup(text + 1, strcspn(text + 1, "]")));
  LwBdcffLine *tag = split_line(*inside ? inside : "?", span);
  if (reader->section == OBJECTS && lw_bdcff_same(tag->key + (*tag->key == '/'), "Level"))
    note_drawing_tag(reader, span);

  if (lw_bdcff_same(tag->key, "Level"))
    choose_difficulties(reader, tag);
  else if (lw_bdcff_same(tag->key, "/Level"))
    reader->difficulties = LW_BDCFF_EVERY_DIFFICULTY;
  else if (!change_section(reader, tag->key, span) && *inside != '/')
    lw_bdcff_warn(warnings_of(reader), span, _("[%s] is not a section of BDCFF"), inside);
  free_line(tag);
}

/* Reads a whole number of any size into *@seed, modulo 2^32. */
static gboolean read_seed(const char *word, guint32 *seed) {
  const char *digits = word + (*word == '-' || *word == '+');
  if (!*digits || digits[strspn(digits, "0123456789")])
    return FALSE;
  for (*seed = 0; *digits; digits++)
    *seed = *seed * 10 + (guint32)(*digits - '0');
  if (*word == '-')
    *seed = 0U - *seed;
  return TRUE;
}

static void read_replay_line(Reader *reader, const char *text, LwSpan span) {
  LwCaveReplay *replay = reader->replay;
  LwBdcffLine *line = split_line(text, span);
  const char *word = line->words[0] ? line->words[0] : "";
  gboolean is_bare = !strchr(text, '=');
  gboolean is_sound = TRUE;
  extend(&replay->span, span);
  if (is_bare || lw_bdcff_same(line->key, "Movements"))
    g_string_append_printf(reader->movements, "%s%s", reader->movements->len ? " " : "",
                           is_bare ? text : line->value);
  else if (lw_bdcff_same(line->key, "Level"))
    is_sound = lw_bdcff_read_integer(word, 1, LW_BDCFF_DIFFICULTIES, &replay->difficulty);
  else if (lw_bdcff_same(line->key, "RandomSeed"))
    is_sound = read_seed(word, &replay->seed);
  else if (lw_bdcff_same(line->key, "Score"))
    is_sound = lw_bdcff_read_integer(word, G_MININT, G_MAXINT, &replay->score);
  else if (lw_bdcff_same(line->key, "Success"))
    is_sound = lw_bdcff_read_boolean(word, &replay->success);
  else if (lw_bdcff_same(line->key, "CheckSum"))
    read_seed(word, &replay->checksum);
  else if (lw_bdcff_same(line->key, "RecordedWith"))
    replay->is_ours = g_str_equal(word, LW_BDCFF_RECORDER);
  else if (lw_bdcff_same(line->key, "Player") && !replay->player && *word)
    replay->player = g_strdup(line->value);

  if (!is_sound)
    lw_bdcff_warn_of_value(warnings_of(reader), line, word);
  free_line(line);
}

static void read_line(Reader *reader, char *text, LwSpan span) {
  if (reader->section == MAP && *text != '[') {
    LwBdcffLine row = {.value = g_strdup(text), .span = span};
    g_ptr_array_add(reader->cave->rows, g_memdup2(&row, sizeof row));
    return;
  }
  g_strstrip(text);
  if (*text == ';' && reader->cave)
    lw_read_silence(reader->text, span, "; \t", reader->cave->silencing);
  if (!*text || *text == ';')
    return;

  if (*text == '[') {
    read_tag(reader, text, span);
  } else if (reader->replay) {
    read_replay_line(reader, text, span);
  } else if (reader->section != HIGHSCORE) {
    if (reader->section < CAVE && g_utf8_strlen(text, -1) > MAX_SHARED_CHARACTERS)
      *g_utf8_offset_to_pointer(text, MAX_SHARED_CHARACTERS) = '\0';
    LwBdcffLine *line = split_line(text, span);
    line->difficulties = reader->difficulties;
    GPtrArray *shared[] = {[HEADER] = reader->file->header,
                           [GAME] = reader->file->game,
                           [MAPCODES] = reader->file->mapcodes};
    if (reader->section < CAVE)
      g_ptr_array_add(shared[reader->section], line);
    else
      g_ptr_array_add(reader->section == CAVE ? reader->cave->keys : reader->cave->objects, line);
  }
}

/* Notes that the line at @span, which has just been read, belongs to the open cave. */
static void note_line(const Reader *reader, LwSpan span) {
  LwBdcffCave *cave = reader->cave;
  extend(&cave->span, span);
  if (reader->section == OBJECTS)
    cave->end_of_objects = span;
  if (reader->section == OBJECTS || cave->end_of_objects.line == 0)
    cave->ends_in_level = reader->difficulties != LW_BDCFF_EVERY_DIFFICULTY;
}

/* A CR ends a line only in a file whose lines end that way. In any other it is dropped. */
static void read_lines(Reader *reader, const GString *text) {
  gboolean cr_ends_lines = g_str_equal(lw_text_line_end(text), "\r");
  g_autoptr(GString) joined = g_string_new(NULL);
  LwSpan span = {0};
  for (LwLine line = {0};
       reader->file->caves->len <= LW_BDCFF_MAX_CAVES && lw_text_next_line(text, &line);) {
    if (joined->len == 0)
      span = line.span;
    else if (line.span.length > 0)
      extend(&span, line.span);
    g_string_append_len(joined, text->str + line.span.offset, (gssize)line.span.length);
    gboolean ends = cr_ends_lines || line.next >= text->len || text->str[line.next - 1] == '\n';
    if (!ends || joined->len == 0)
      continue;
    read_line(reader, joined->str, span);
    if (reader->cave)
      note_line(reader, span);
    g_string_truncate(joined, 0);
  }
  close_replay(reader);

  for (guint i = 0; i < reader->file->caves->len; i++) {
    LwBdcffCave *cave = reader->file->caves->pdata[i];
    cave->silenced = g_strv_builder_end(cave->silencing);
    g_clear_pointer(&cave->silencing, g_strv_builder_unref);
  }
}

static gboolean read_mapcodes(LwBdcffFile *file, GError **error) {
  for (guint i = 0; i < file->mapcodes->len; i++) {
    LwBdcffLine *line = file->mapcodes->pdata[i];
    int length = 0;
    if (lw_bdcff_same(line->key, "Length")) {
      if (!lw_bdcff_read_integer(line->value, 1, 1, &length))
        return lw_fail_at(error, LW_ERROR_UNSUPPORTED, line->span.line, line->span.column,
                          _("The Length of mapcodes must be 1, not “%s”"), line->value);
    } else if (line->words[0] && !*g_utf8_next_char(line->key)) {
      g_hash_table_insert(file->letters, GUINT_TO_POINTER(g_utf8_get_char(line->key)), line);
    } else {
      lw_bdcff_warn(file->warnings, line->span,
                    _("A mapcode is one letter, “=” and an element; this line is ignored"));
    }
  }
  return TRUE;
}

LwBdcffFile *lw_bdcff_file_read(const GString *text, GError **error) {
  g_autoptr(LwBdcffFile) file = g_atomic_rc_box_new(LwBdcffFile);
  *file = (LwBdcffFile){
      g_ptr_array_new_with_free_func(free_line), g_ptr_array_new_with_free_func(free_line),
      g_ptr_array_new_with_free_func(free_line), g_hash_table_new(NULL, NULL),
      g_ptr_array_new_with_free_func(free_cave), .warnings = lw_faults_new()};

  g_autoptr(GString) movements = g_string_new(NULL);
  Reader reader = {.file = file, .movements = movements, .text = text};
  read_lines(&reader, text);
  if (file->caves->len == 0)
    lw_fail_at(error, LW_ERROR_SYNTAX, 1, 1, _("This BDCFF file has no [cave]"));
  else if (file->caves->len > LW_BDCFF_MAX_CAVES)
    lw_fail_at(error, LW_ERROR_TOO_BIG,
               ((LwBdcffCave *)file->caves->pdata[LW_BDCFF_MAX_CAVES])->span.line, 1,
               _("The file has too many caves: the limit is %d"), LW_BDCFF_MAX_CAVES);
  else if (read_mapcodes(file, error))
    return g_steal_pointer(&file);
  return NULL;
}
