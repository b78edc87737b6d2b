/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The way back from Tiled. A map carries the text of the level that it was exported from, so that
 * level is found again by its text. In a pack it is then given the same edits as the map's copy,
 * which keeps the pack's layout, its line ends and every byte of the other levels. */
#include <glib/gi18n.h>

#include "engine/catalogue/catalogue.h"
#include "engine/publish/exchange/tiled-origin.h"
#include "engine/publish/exchange/tiled.h"
#include "formats/text/error.h"

#define NOT_FOUND (-1)
#define SEVERAL_FOUND (-2)

typedef gboolean LevelTest(const LwSource *file, guint index, const LwSource *wanted);

static gboolean run(LwSource *source, guint index, const LwCommand *command, GError **error) {
  g_autoptr(GPtrArray) undo = lw_source_run(source, index, command, error);
  return undo != NULL;
}

static gboolean look_alike(const LwLevel *a, const LwLevel *b) {
  return a->width == b->width && a->height == b->height && g_str_equal(a->title, b->title);
}

static gboolean is_original(const LwSource *file, guint index, const LwSource *original) {
  if (!look_alike(lw_source_level(file, index), lw_source_level(original, 0)))
    return FALSE;
  g_autoptr(GBytes) found = lw_level_as_original(file, index);
  g_autoptr(GBytes) wanted = lw_encode(original->text, &original->encoding, NULL);
  return found && wanted && g_bytes_equal(found, wanted);
}

/* While the pack has a level with @id, no other is considered: a copy of the level must not take
 * the edits because the level itself has changed. */
static int find_level(const LwSource *file, const char *id, LevelTest *test,
                      const LwSource *wanted) {
  for (guint i = file->levels->len; id && i-- > 0;)
    if (lw_source_level(file, i)->pack && g_str_equal(lw_source_level(file, i)->id, id))
      return test(file, i, wanted) ? (int)i : NOT_FOUND;

  int found = NOT_FOUND;
  for (guint i = 0; i < file->levels->len && found != SEVERAL_FOUND; i++)
    if (test(file, i, wanted))
      found = found == NOT_FOUND ? (int)i : SEVERAL_FOUND;
  return found;
}

static gboolean match_cells(LwSource *source, guint index, const LwLevel *wanted, GError **error) {
  const LwLevel *level = lw_source_level(source, index);
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  for (int grid = 0; grid < level->n_grids; grid++)
    for (int y = 0; y < level->height; y++)
      for (int x = 0; x < level->width; x++) {
        LwSymbol symbol = lw_grid_get(&wanted->grids[grid], x, y);
        if (symbol != lw_grid_get(&level->grids[grid], x, y))
          lw_command_set_cell(command, grid, x, y, symbol);
      }
  return run(source, index, command, error);
}

/* Gives level @index the size, the options and the cells of @wanted. */
static gboolean match_level(LwSource *source, guint index, const LwLevel *wanted, GError **error) {
  const LwLevel *level = lw_source_level(source, index);
  g_autoptr(LwCommand) resize = lw_command_new(NULL);
  if (level->width != wanted->width || level->height != wanted->height)
    lw_command_resize(resize, level, wanted->width, wanted->height, 0);
  g_autoptr(GArray) options = lw_tiled_properties_new();
  lw_options_to_properties(source->format, wanted, options);

  return run(source, index, resize, error) &&
         lw_options_from_properties(source, index, options, error) &&
         match_cells(source, index, wanted, error);
}

static gboolean has_edits(const LwSource *pack, guint index, const LwSource *edited) {
  const LwLevel *wanted = lw_source_level(edited, 0);
  if (!look_alike(lw_source_level(pack, index), wanted))
    return FALSE;
  g_autofree char *text = pack->format->extract(pack, lw_source_level(pack, index));
  g_autoptr(LwSource) single = lw_catalogue_read(text, -1, pack->format->extension, NULL);
  return single && match_level(single, 0, wanted, NULL) && g_str_equal(text, single->text->str);
}

/* Whether size, options and cells are all that sets @edited apart. In the window, comments and the
 * rest of the text can be changed too. */
static gboolean is_plainly_edited(const LwSource *edited, const LwSource *original) {
  g_autoptr(LwSource) copy = lw_source_copy(original);
  return match_level(copy, 0, lw_source_level(edited, 0), NULL) &&
         g_string_equal(copy->text, edited->text);
}

/* Puts the text of @edited in the place of level @index. */
static gboolean replace_level(LwSource *pack, guint index, const LwSource *edited, GError **error) {
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  if (pack->format->numbers_levels) {
    /* A comment that opens a file is not its first level's, so an empty line goes before it. */
    char *text = g_strconcat("\n", edited->text->str, NULL);
    lw_command_add(command, (LwEdit){LW_EDIT_ADD_LEVEL, .path = g_strdup(""), .text = text});
    lw_command_add(command, (LwEdit){.kind = LW_EDIT_REMOVE_LEVEL});
  } else {
    LwSpan span = lw_source_level(edited, 0)->span;
    GString *text = g_string_new_len(edited->text->str + span.offset, (gssize)span.length);
    g_string_replace(text, lw_text_line_end(edited->text), lw_text_line_end(pack->text), 0);
    lw_command_add(command, (LwEdit){LW_EDIT_REPLACE, .span = lw_source_level(pack, index)->span,
                                     .text = g_string_free(text, FALSE)});
  }
  return run(pack, index, command, error);
}

/* Returns the level's index, or NOT_FOUND with or without an error. */
static int return_to_pack(const LwSource *edited, LwSource *pack, GError **error) {
  const LwMapOrigin *origin = lw_map_origin(edited);
  int index = find_level(pack, origin->level_id, is_original, origin->original);
  if (index == SEVERAL_FOUND) {
    lw_fail(error, LW_ERROR_CONFLICT,
            _("The pack has several copies of the level that the map was exported from, and the "
              "map does not say which it is. Write the map to a new file instead"));
    return NOT_FOUND;
  }

  gboolean is_plain = is_plainly_edited(edited, origin->original);
  if (index == NOT_FOUND)
    return is_plain ? MAX(find_level(pack, origin->level_id, has_edits, edited), NOT_FOUND)
                    : NOT_FOUND;
  gboolean applied = is_plain ? match_level(pack, index, lw_source_level(edited, 0), error)
                              : replace_level(pack, index, edited, error);
  return applied ? index : NOT_FOUND;
}

LwSource *lw_map_return(const LwSource *edited, const LwSource *file, guint *index,
                        GError **error) {
  const LwMapOrigin *origin = lw_map_origin(edited);
  if (!origin || !origin->original || edited->fault || file->format != edited->format)
    return NULL;
  *index = 0;
  if (!lw_source_level(file, 0)->pack)
    return is_original(file, 0, origin->original) ? lw_source_copy(edited) : NULL;

  g_autoptr(LwSource) pack = lw_source_copy(file);
  int found = return_to_pack(edited, pack, error);
  if (found == NOT_FOUND)
    return NULL;
  *index = found;
  return g_steal_pointer(&pack);
}

gboolean lw_fail_for_missing_original(GError **error) {
  return lw_fail(error, LW_ERROR_INVALID,
                 _("The level that the map was exported from is not in this file, or has changed "
                   "since, so all of the file’s levels would be lost. Choose another name"));
}
