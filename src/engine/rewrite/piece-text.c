/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Pieces as text, for the clipboard, for stamps and as patterns. */
#include <glib/gi18n.h>
#include <string.h>

#include "engine/play/editing.h"
#include "engine/rewrite/piece.h"
#include "formats/text/error.h"

#define NOT_PART ' '
#define VISIBLE_BLANK '_'
#define MOST_CELLS (4096 * 4096)

typedef enum { FOR_CLIPBOARD, AS_PATTERN } Use;

static LwSymbol spell_blank(const LwLevel *level, int grid, Use use) {
  LwSymbol blank = level->grids[grid].blank;
  return blank == NOT_PART && use == AS_PATTERN ? VISIBLE_BLANK : blank;
}

static gboolean is_taken(const LwPiece *piece, int grid, LwSymbol symbol, GHashTable *given) {
  for (guint i = 0; i < piece->parts->len; i++) {
    const LwPiecePart *part = &g_array_index(piece->parts, LwPiecePart, i);
    if (part->grid == grid && part->object && part->object->symbol == symbol)
      return TRUE;
  }
  return !g_unichar_isalpha(symbol) || g_hash_table_contains(given, GUINT_TO_POINTER(symbol));
}

static void put_symbol(LwSymbol *sheet, const LwPiece *piece, const GArray *cells,
                       LwSymbol symbol) {
  for (guint i = 0; i < cells->len; i++)
    sheet[(gsize)g_array_index(cells, LwPoint, i).y * piece->width +
          g_array_index(cells, LwPoint, i).x] = symbol;
}

static void append_grid(GString *text, const LwPiece *piece, int grid, LwSymbol blank) {
  g_autofree LwSymbol *sheet = g_new0(LwSymbol, (gsize)piece->width * piece->height);
  g_autoptr(GHashTable) given = g_hash_table_new(NULL, NULL);
  g_autoptr(GString) legend = g_string_new(NULL);
  put_symbol(sheet, piece, piece->shape, blank);
  for (guint i = 0; i < piece->parts->len; i++) {
    const LwPiecePart *part = &g_array_index(piece->parts, LwPiecePart, i);
    if (part->grid != grid || !part->object)
      continue;
    /* What has been turned has no symbol yet, and a space would not be seen. */
    LwSymbol symbol = part->object->symbol;
    if ((symbol == blank && part->object->definition) || !g_unichar_isgraph(symbol) ||
        symbol == NOT_PART)
      for (symbol = 'a'; is_taken(piece, grid, symbol, given);)
        symbol++;
    g_hash_table_add(given, GUINT_TO_POINTER(symbol));
    put_symbol(sheet, piece, part->cells, symbol);
    if (part->object->definition)
      g_string_append_printf(legend, "%s = %s\n", lw_symbol_text(symbol).text,
                             part->object->definition);
  }
  for (gsize i = 0; i < (gsize)piece->width * piece->height; i++)
    g_string_append(g_string_append_unichar(text, sheet[i] ? sheet[i] : NOT_PART),
                    (i + 1) % piece->width ? "" : "\n");
  g_string_append(text, legend->str);
}

static char *write_piece(const LwPiece *piece, const LwLevel *level, Use use) {
  guint used = 0;
  gboolean has_definitions = FALSE; /* which are read only under a heading */
  for (guint i = 0; i < piece->parts->len; i++) {
    const LwPiecePart *part = &g_array_index(piece->parts, LwPiecePart, i);
    used |= part->object || use == AS_PATTERN ? 1U << part->grid : 0;
    has_definitions |= part->object && part->object->definition;
  }

  GString *text = g_string_new(NULL);
  for (int grid = 0; grid < level->n_grids; grid++) {
    if ((used > 1 || has_definitions) && used & 1U << grid)
      g_string_append_printf(text, "[%s]\n", level->grids[grid].name);
    if (MAX(used, 1) & 1U << grid)
      append_grid(text, piece, grid, spell_blank(level, grid, use));
  }
  return g_string_free(text, FALSE);
}

char *lw_piece_to_text(const LwPiece *piece, const LwLevel *level) {
  return write_piece(piece, level, FOR_CLIPBOARD);
}

char *lw_piece_to_pattern(const LwPiece *piece, const LwLevel *level) {
  return write_piece(piece, level, AS_PATTERN);
}

typedef struct {
  GPtrArray *rows;     /* into the lines */
  GHashTable *defined; /* symbol -> LwObject */
} Section;

typedef struct {
  const LwFileKind *kind;
  const LwLevel *level;
  const LwObjects *objects;
  Use use;
  Section sections[LW_MAX_GRIDS];
  gboolean has_headings;
} Reader;

/* What follows the keyword, if @line is a row as a file would have it; else NULL. */
static const char *after_keyword(const Reader *reader, const char *line) {
  const char *keyword = reader->level->grids[0].name;
  line += strspn(line, " \t");
  if (g_ascii_strncasecmp(line, keyword, strlen(keyword)) != 0)
    return NULL;
  line += strlen(keyword);
  return *line == ' ' || *line == '\t' ? line + strspn(line, " \t") : NULL;
}

static gboolean read_line(Reader *reader, const char *line, int *grid, GError **error) {
  const char *start = line + strspn(line, " \t");
  g_autofree char *name = *start == '[' && g_str_has_suffix(start, "]")
                              ? g_strndup(start + 1, strlen(start) - 2)
                              : NULL;
  if (name && lw_level_find_grid(reader->level, name) >= 0) {
    *grid = lw_level_find_grid(reader->level, name);
    reader->has_headings = TRUE;
  } else if (reader->has_headings && reader->kind->editing->define && *start &&
             g_str_has_prefix(g_utf8_next_char(start), " = {")) {
    LwSymbol symbol = lw_symbol_from_character(g_utf8_get_char(start));
    LwObject *object =
        reader->kind->editing->define(*grid, symbol, strchr(g_utf8_next_char(start), '{'));
    if (!object)
      return lw_fail(error, LW_ERROR_SYNTAX, _("the definition of “%s” is not one for this layer"),
                     lw_symbol_text(symbol).text);
    g_hash_table_insert(reader->sections[*grid].defined, GUINT_TO_POINTER(symbol), object);
  } else if (!g_str_has_prefix(start, "```") &&
             (*line || reader->use == AS_PATTERN || reader->sections[*grid].rows->len > 0)) {
    g_ptr_array_add(reader->sections[*grid].rows, (gpointer)line);
  }
  return TRUE;
}

static gboolean read_lines(Reader *reader, char **lines, int grid, GError **error) {
  gboolean from_file = FALSE;
  for (char **line = lines; *line; line++) {
    if (reader->use == AS_PATTERN)
      (*line)[strcspn(*line, "\r")] = '\0';
    else
      g_strchomp(*line);
    from_file |= after_keyword(reader, *line) != NULL;
  }
  for (char **line = lines; *line; line++) {
    const char *row = from_file ? after_keyword(reader, *line) : *line;
    if (row && !read_line(reader, row, &grid, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean add_row(const Reader *reader, LwPiece *piece, int grid, const char *row, int y,
                        gboolean gives_shape, GError **error) {
  for (LwPoint cell = {0, y}; *row; row = g_utf8_next_char(row), cell.x++) {
    LwSymbol symbol = lw_symbol_from_character(g_utf8_get_char(row));
    const LwObject *object =
        g_hash_table_lookup(reader->sections[grid].defined, GUINT_TO_POINTER(symbol));
    if (symbol == NOT_PART)
      continue;
    object = object ? object : lw_objects_find(reader->objects, grid, symbol);
    if (!object && symbol != spell_blank(reader->level, grid, reader->use))
      return lw_fail(error, LW_ERROR_SYNTAX, _("“%s”, in row %d, is not a symbol of this level"),
                     lw_symbol_text(symbol).text, y + 1);
    lw_piece_add(piece, grid, object, cell);
    if (gives_shape)
      g_array_append_val(piece->shape, cell);
  }
  return TRUE;
}

static LwPiece *build(const Reader *reader, GError **error) {
  /* Indentation that every row has is the forum's, not the level's. */
  int margin = reader->use == AS_PATTERN ? 0 : G_MAXINT;
  int width = 0;
  int height = 0;
  for (int grid = 0; grid < reader->level->n_grids; grid++) {
    for (guint y = 0; y < reader->sections[grid].rows->len; y++) {
      const char *row = reader->sections[grid].rows->pdata[y];
      margin = *row ? MIN(margin, (int)strspn(row, " \t")) : margin;
      width = MAX(width, (int)g_utf8_strlen(row, -1));
      height = *row ? MAX(height, (int)y + 1) : height;
    }
  }
  if (height == 0 || (gint64)width * height > (gint64)MOST_CELLS) {
    lw_fail(error, LW_ERROR_INVALID, "%s",
            height ? _("it is larger than any level") : _("it has no rows of map"));
    return NULL;
  }
  g_autoptr(LwPiece) piece = lw_piece_new(width - margin, height);
  for (int grid = 0; grid < reader->level->n_grids; grid++) {
    gboolean gives_shape = piece->shape->len == 0;
    for (guint y = 0; y < reader->sections[grid].rows->len; y++) {
      const char *row = reader->sections[grid].rows->pdata[y];
      if (*row && !add_row(reader, piece, grid, row + margin, (int)y, gives_shape, error))
        return NULL;
    }
  }
  return g_steal_pointer(&piece);
}

/* Bare rows go to @grid. */
static LwPiece *read_piece(Reader *reader, const char *text, int grid, GError **error) {
  g_auto(GStrv) lines = g_strsplit_set(text, strchr(text, '\n') ? "\n" : "\r", 0);
  for (int i = 0; i < LW_MAX_GRIDS; i++)
    reader->sections[i] =
        (Section){g_ptr_array_new(),
                  g_hash_table_new_full(NULL, NULL, NULL, (GDestroyNotify)lw_object_unref)};

  LwPiece *piece = read_lines(reader, lines, grid, error)
                       ? build(reader, grid > 0 && !reader->has_headings ? NULL : error)
                       : NULL;
  for (int i = 0; i < LW_MAX_GRIDS; i++) {
    g_ptr_array_unref(reader->sections[i].rows);
    g_hash_table_unref(reader->sections[i].defined);
  }
  return piece;
}

LwPiece *lw_piece_from_text(const char *text, const LwFileKind *kind, const LwLevel *level,
                            const LwObjects *objects, int grid, GError **error) {
  Reader reader = {kind, level, objects, .use = FOR_CLIPBOARD};
  LwPiece *piece = read_piece(&reader, text, grid, error);
  return piece || grid == 0 || reader.has_headings ? piece : read_piece(&reader, text, 0, error);
}

LwPiece *lw_piece_from_pattern(const char *text, const LwFileKind *kind, const LwLevel *level,
                               const LwObjects *objects, GError **error) {
  return read_piece(&(Reader){kind, level, objects, .use = AS_PATTERN}, text, 0, error);
}
