/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/pyrunner/gam.h"

#include <glib/gi18n.h>
#include <string.h>

#include "formats/model/listing.h"
#include "formats/pyrunner/lev.h"
#include "formats/text/error.h"

#define MOST_LEVELS 10000

static const LwProperty properties[] = {
    {LW_LISTING_KEY, LW_PROPERTY_TEXT_LIST, "", N_("Levels"),
     .help = N_("The level files, in the order of play")},
    {NULL},
};

static gboolean recognise(const GString *text) {
  gsize suffix = strlen(lw_lev_format.extension);
  gboolean found = FALSE;
  for (LwLine line = {0}; lw_text_next_content(text, &line, ';');) {
    LwSpan path = line.span;
    if (path.length <= suffix || g_ascii_strncasecmp(text->str + lw_span_end(path) - suffix,
                                                     lw_lev_format.extension, suffix) != 0)
      return FALSE;
    found = TRUE;
  }
  return found;
}

static gboolean read_gam(const GString *text, GPtrArray *levels, GError **error) {
  g_autoptr(LwLevel) level = lw_level_new_whole(text);
  level->title = g_strdup("");

  LwValue *list = lw_value_add(level->properties, LW_LISTING_KEY, lw_value_new(LW_VALUE_LIST));
  g_autoptr(GStrvBuilder) silenced = g_strv_builder_new();
  for (LwLine line = {0}; lw_text_next_line(text, &line);) {
    LwSpan path = lw_text_trim(text, line.span);
    if (path.length == 0 || text->str[path.offset] == ';') {
      /* The game allows no comments here, so none is ever written; those that are there count. */
      lw_read_silence(text, line.span, LW_LEV_COMMENT_MARKS, silenced);
      continue;
    }
    if (lw_value_count(list) == MOST_LEVELS)
      return lw_fail_at(error, LW_ERROR_TOO_BIG, path.line, path.column,
                        _("An adventure may list at most %d levels"), MOST_LEVELS);
    lw_value_add(list, NULL, lw_value_new_string(lw_text_copy(text, path)))->span = path;
  }

  level->silenced = g_strv_builder_end(silenced);
  g_ptr_array_add(levels, g_steal_pointer(&level));
  return TRUE;
}

static char *create(void) {
  return g_strdup("");
}

/* A file that ends without a line end goes on doing so. */
static void remove_line(const GString *text, LwSpan path, LwPatch *patch) {
  gsize start = path.offset;
  if (strpbrk(text->str + start, "\r\n") || path.line == 1) {
    lw_patch_remove_line(patch, text, start);
    return;
  }
  start = lw_text_line_start(text, start) - 1;
  start -= start > 0 && strncmp(text->str + start - 1, "\r\n", 2) == 0;
  lw_patch_add(patch, start, text->len - start, "", 0);
}

static gboolean change_list(const LwSource *source, const LwEdit *edit, LwPatch *patch,
                            GError **error) {
  g_autoptr(GArray) steps = lw_path_parse(edit->path, error);
  if (!steps)
    return FALSE;

  const LwPathStep *step = &g_array_index(steps, LwPathStep, 0);
  guint count = lw_listing_count(source);
  gboolean may_append = edit->kind == LW_EDIT_SET || edit->kind == LW_EDIT_INSERT;
  if (steps->len != 2 || g_strcmp0(step[0].key, LW_LISTING_KEY) != 0 || step[1].key ||
      step[1].index >= count + may_append)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("There is no %s: an adventure’s levels count from 0, and the next new one is "
                     "%s[%u]"),
                   edit->path, LW_LISTING_KEY, count);
  const char *start = edit->text ? edit->text + strspn(edit->text, " \t") : NULL;
  if (start && (!*start || *start == ';' || strpbrk(start, "\r\n")))
    return lw_fail(error, LW_ERROR_INVALID, _("“%s” cannot be listed as a path"), edit->text);

  const LwValue *old = step[1].index < count ? lw_listing_at(source, step[1].index) : NULL;
  if (count == 0)
    lw_patch_append_lines(patch, source->text, edit->text);
  else if (!old)
    lw_patch_add_lines_after(patch, source->text, lw_listing_at(source, count - 1)->span.offset,
                             edit->text);
  else if (edit->kind == LW_EDIT_SET)
    lw_patch_add(patch, old->span.offset, old->span.length, edit->text, -1);
  else if (edit->kind == LW_EDIT_INSERT)
    lw_patch_add_lines_before(patch, source->text, old->span.offset, edit->text);
  else if (edit->kind == LW_EDIT_INSERT_AFTER)
    lw_patch_add_lines_after(patch, source->text, old->span.offset, edit->text);
  else
    remove_line(source->text, old->span, patch);
  return TRUE;
}

static gboolean compile(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                        LwPatch *patch, GError **error) {
  switch (edit->kind) {
  case LW_EDIT_SET:
  case LW_EDIT_INSERT:
  case LW_EDIT_INSERT_AFTER:
  case LW_EDIT_REMOVE:
    return change_list(source, edit, patch, error);
  default:
    return lw_fail(error, LW_ERROR_INVALID, _("An adventure only lists level files"));
  }
}

const LwFormat lw_gam_format = {
    .name = "adventure",
    .extension = ".gam",
    .max_bytes = 4 << 20,
    .properties = properties,
    .lists = &lw_lev_format,
    .recognise = recognise,
    .typical_line = ".+\\.lev$",
    .read = read_gam,
    .create = create,
    .compile = compile,
};
