/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/model/source.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/model/cells.h"
#include "formats/text/error.h"
#include "formats/text/file.h"

static gboolean read_levels(LwSource *source, GError **error) {
  g_autoptr(GPtrArray) levels = g_ptr_array_new_with_free_func((GDestroyNotify)lw_level_unref);
  if (!source->format->read(source->text, levels, error))
    return FALSE;
  for (guint i = 0; source->difficulty > 1 && i < levels->len; i++) {
    g_autoptr(LwLevel) easiest = levels->pdata[i];
    levels->pdata[i] = source->format->vary(easiest, source->difficulty);
  }
  for (guint i = 0; i < levels->len; i++)
    ((LwLevel *)levels->pdata[i])->byte_order_mark = source->encoding.byte_order_mark;

  /* The designs stay in their order until they are given anew, and so does their artwork. */
  for (guint i = 0; source->levels && i < MIN(levels->len, source->levels->len); i++)
    lw_level_set_artwork((LwLevel **)&levels->pdata[i], lw_source_level(source, i)->artwork);
  g_clear_pointer(&source->levels, g_ptr_array_unref);
  source->levels = g_steal_pointer(&levels);
  return TRUE;
}

void lw_source_set_difficulty(LwSource *source, int difficulty) {
  g_return_if_fail(difficulty >= 1 && difficulty <= source->format->difficulties);
  source->difficulty = difficulty;
  if (!source->fault)
    read_levels(source, NULL);
}

LwSource *lw_source_take_text(const LwFormat *format, GString *text, LwEncoding encoding,
                              GError **error) {
  g_autoptr(LwSource) source = g_new(LwSource, 1);
  *source = (LwSource){.text = text, .encoding = encoding, .format = format};

  /* A format that cannot be recognised takes any text at all. */
  gboolean may_be_empty = format && (format->lists || !format->recognise);
  if (!may_be_empty && strspn(text->str, " \t\r\n") == text->len) {
    lw_fail(error, LW_ERROR_UNREADABLE, _("The file is empty"));
    return NULL;
  }
  if (!format) {
    lw_fail(error, LW_ERROR_UNREADABLE,
            _("This text is not a level in any format that Levelwright knows"));
    return NULL;
  }

  if (!lw_file_check_size(text->len, format->max_bytes, error) || !read_levels(source, error))
    return NULL;
  return g_steal_pointer(&source);
}

LwSource *lw_source_new(const LwFormat *format, const char *bytes, gssize length, GError **error) {
  LwEncoding encoding = {0};
  GString *text = lw_decode(g_string_new_len(bytes, length), &encoding, error);
  return text ? lw_source_take_text(format, text, encoding, error) : NULL;
}

LwSource *lw_source_create(const LwFormat *format) {
  g_autofree char *text = format->create();
  return lw_source_new(format, text, -1, NULL);
}

LwSource *lw_source_copy(const LwSource *source) {
  LwSource *copy = g_memdup2(source, sizeof *source);
  copy->text = g_string_new_len(source->text->str, (gssize)source->text->len);
  copy->levels = g_ptr_array_new_with_free_func((GDestroyNotify)lw_level_unref);
  for (guint i = 0; i < source->levels->len; i++)
    g_ptr_array_add(copy->levels, lw_level_ref(lw_source_level(source, i)));
  copy->fault = source->fault ? g_error_copy(source->fault) : NULL;
  if (source->origin)
    g_atomic_rc_box_acquire(source->origin);
  if (source->designs)
    g_atomic_rc_box_acquire(source->designs);
  return copy;
}

void lw_source_free(LwSource *source) {
  if (source->text)
    g_string_free(source->text, TRUE);
  g_clear_pointer(&source->levels, g_ptr_array_unref);
  g_clear_error(&source->fault);
  if (source->origin)
    g_atomic_rc_box_release_full(source->origin, source->clear_origin);
  if (source->designs)
    g_atomic_rc_box_release_full(source->designs, source->clear_designs);
  g_free(source);
}

static gboolean same_cells(const LwLevel *a, const LwLevel *b) {
  for (int grid = 0; grid < a->n_grids; grid++) {
    if (a->grids[grid].rows->len != b->grids[grid].rows->len)
      return FALSE;
    for (int y = 0; y < (int)a->grids[grid].rows->len; y++) {
      const LwRow *ours = lw_grid_row(&a->grids[grid], y);
      const LwRow *theirs = lw_grid_row(&b->grids[grid], y);
      if (ours->length != theirs->length ||
          memcmp(ours->cells, theirs->cells, ours->length * sizeof(LwSymbol)) != 0)
        return FALSE;
    }
  }
  return TRUE;
}

/* Latin-1 that happens to be valid UTF-8 would come back as other characters. */
static gboolean decodes_to(GBytes *bytes, const GString *text) {
  LwEncoding encoding;
  g_autoptr(GString) read =
      lw_decode(g_string_new_len(g_bytes_get_data(bytes, NULL), (gssize)g_bytes_get_size(bytes)),
                &encoding, NULL);
  return read && read->len == text->len && memcmp(read->str, text->str, text->len) == 0;
}

static gboolean check_read_back(const LwSource *source, GBytes *bytes, GError **error) {
  if (!decodes_to(bytes, source->text))
    return lw_fail(error, LW_ERROR_ENCODING,
                   _("Saving in %s would change this text; save it in UTF-8"),
                   lw_charset_name(source->encoding.charset));
  if (source->fault)
    return TRUE;

  LwSource read = {
      .format = source->format, .text = source->text, .difficulty = source->difficulty};
  gboolean same = read_levels(&read, NULL) && read.levels->len == source->levels->len;
  for (guint i = 0; same && i < source->levels->len; i++)
    same = same_cells(lw_source_level(source, i), lw_source_level(&read, i));
  g_clear_pointer(&read.levels, g_ptr_array_unref);
  return same || lw_fail(error, LW_ERROR_UNWRITABLE,
                         _("Cannot save: the file would differ from the level that you see, which "
                           "is a fault in Levelwright"));
}

GBytes *lw_source_encode(const LwSource *source, GError **error) {
  g_autoptr(GBytes) bytes = lw_encode(source->text, &source->encoding, error);
  gboolean fits = bytes && lw_file_check_size(source->text->len, source->format->max_bytes, error);
  return fits && check_read_back(source, bytes, error) ? g_steal_pointer(&bytes) : NULL;
}

gboolean lw_source_save(const LwSource *source, const char *path, GError **error) {
  g_autoptr(GBytes) bytes = lw_source_encode(source, error);
  return bytes && lw_file_write(path, bytes, error);
}

int lw_source_find_level(const LwSource *source, const char *name, GError **error) {
  guint count = source->levels->len;
  /* Of two levels with one id, a game would use the last. */
  for (guint i = count; i-- > 0;)
    if (g_str_equal(lw_source_level(source, i)->id, name))
      return (int)i;
  return lw_find_position(name, count, error);
}

int lw_find_position(const char *name, guint count, GError **error) {
  guint64 position = 0;
  if (count > 0 && g_ascii_string_to_unsigned(name, 10, 1, count, &position, NULL))
    return (int)position - 1;
  lw_fail(error, LW_ERROR_INVALID,
          ngettext("There is no level “%s”: the file has %u level",
                   "There is no level “%s”: the file has %u levels", count),
          name, count);
  return -1;
}

/* Returns the inverse; or, if the result would not parse, NULL with nothing changed. */
static LwPatch *apply(LwSource *source, const LwPatch *patch, GError **error) {
  gboolean followed = lw_cells_follow(source, patch);
  g_autoptr(LwPatch) inverse = lw_patch_apply(patch, source->text);
  if (followed || read_levels(source, error))
    return g_steal_pointer(&inverse);
  lw_patch_free(lw_patch_apply(inverse, source->text));
  return NULL;
}

void lw_source_revert(LwSource *source, GPtrArray *patches) {
  /* The levels are read at most once, however many patches there are. */
  gboolean followed = !source->fault;
  for (guint i = patches->len; i-- > 0;) {
    g_autoptr(LwPatch) patch = patches->pdata[i];
    followed = followed && lw_cells_follow(source, patch);
    patches->pdata[i] = lw_patch_apply(patch, source->text);
  }

  for (guint i = 0; i < patches->len / 2; i++) {
    gpointer first = patches->pdata[i];
    patches->pdata[i] = patches->pdata[patches->len - 1 - i];
    patches->pdata[patches->len - 1 - i] = first;
  }
  if (followed)
    return;
  g_clear_error(&source->fault);
  read_levels(source, &source->fault);
}

static gboolean compile(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                        LwPatch *patch, GError **error) {
  if (edit->kind == LW_EDIT_CELLS && source->format->spell)
    return lw_cells_compile(source->format, level, edit->cells, patch, error);
  if (edit->kind == LW_EDIT_REPLACE) {
    lw_patch_add(patch, edit->span.offset, edit->span.length, edit->text, -1);
    return TRUE;
  }
  if (edit->kind != LW_EDIT_REMOVE_LINE)
    return source->format->compile(source, level, edit, patch, error);
  for (LwLine line = {0}; lw_text_next_line(source->text, &line);)
    if (line.span.line == edit->line)
      lw_patch_remove_line(patch, source->text, line.span.offset);
  return TRUE;
}

static gboolean changes_text(const LwPatch *patch, const GString *text) {
  for (guint i = 0; i < patch->splices->len; i++) {
    const LwSplice *splice = &g_array_index(patch->splices, LwSplice, i);
    if (splice->removed != splice->inserted ||
        memcmp(text->str + splice->offset, patch->inserted->str + splice->inserted_at,
               splice->removed) != 0)
      return TRUE;
  }
  return FALSE;
}

GPtrArray *lw_source_patch(LwSource *source, const LwPatch *patch) {
  GPtrArray *patches = g_ptr_array_new_with_free_func((GDestroyNotify)lw_patch_free);
  if (!changes_text(patch, source->text))
    return patches;
  g_ptr_array_add(patches, lw_patch_apply(patch, source->text));
  g_clear_error(&source->fault);
  read_levels(source, &source->fault);
  return patches;
}

static gboolean run_edit(LwSource *source, guint index, const LwEdit *edit, GPtrArray *undo,
                         GError **error) {
  g_autoptr(LwPatch) patch = lw_patch_new();
  if (!compile(source, lw_source_level(source, index), edit, patch, error) ||
      !lw_encoding_holds(source->takes_any_character ? &(LwEncoding){.charset = LW_CHARSET_UTF8}
                                                     : &source->encoding,
                         patch->inserted->str, patch->inserted->len, error))
    return FALSE;
  if (!changes_text(patch, source->text))
    return TRUE;
  LwPatch *inverse = apply(source, patch, error);
  if (inverse)
    g_ptr_array_add(undo, inverse);
  return inverse != NULL;
}

/* Cells can only be spliced into rows that are written. */
static gboolean add_missing_rows(LwSource *source, guint index, const GArray *cells,
                                 GPtrArray *undo, GError **error) {
  for (int grid = 0; grid < lw_source_level(source, index)->n_grids; grid++) {
    const LwLevel *level = lw_source_level(source, index);
    LwEdit edit = {LW_EDIT_ADD_ROWS, .grid = grid,
                   .height = lw_cells_rows_needed(level, cells, grid)};
    if (edit.height > (int)level->grids[grid].rows->len &&
        !run_edit(source, index, &edit, undo, error))
      return FALSE;
  }
  return TRUE;
}

static gboolean changes_properties(const LwCommand *command) {
  for (guint i = 0; i < command->edits->len; i++) {
    LwEditKind kind = g_array_index(command->edits, LwEdit, i).kind;
    if (kind == LW_EDIT_SET || kind == LW_EDIT_REMOVE)
      return TRUE;
  }
  return FALSE;
}

GPtrArray *lw_source_run(LwSource *source, guint index, const LwCommand *command, GError **error) {
  g_return_val_if_fail(index < source->levels->len, NULL);
  if (source->fault) {
    lw_fail(error, LW_ERROR_SYNTAX, _("Not changed: correct the text in the source view first"));
    return NULL;
  }

  g_autoptr(GPtrArray) undo = g_ptr_array_new_with_free_func((GDestroyNotify)lw_patch_free);
  gboolean is_judged = source->format->accepts && changes_properties(command);
  g_autoptr(LwLevel) before = is_judged ? lw_level_ref(lw_source_level(source, index)) : NULL;
  for (guint i = 0; i < command->edits->len; i++) {
    const LwEdit *edit = &g_array_index(command->edits, LwEdit, i);
    gboolean ready =
        edit->kind != LW_EDIT_CELLS || add_missing_rows(source, index, edit->cells, undo, error);
    if (!ready || !run_edit(source, index, edit, undo, error)) {
      lw_source_revert(source, undo);
      return NULL;
    }
  }

  if (is_judged && !source->format->accepts(before, lw_source_level(source, index), error)) {
    lw_source_revert(source, undo);
    return NULL;
  }
  return g_steal_pointer(&undo);
}

gboolean lw_change_level(LwSource *source, const LwCommand *command, GError **error) {
  g_autoptr(GPtrArray) undo = lw_source_run(source, 0, command, error);
  return undo != NULL;
}
