/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writes a level's commands the way that their file writes the others. */
#include <string.h>

#include "formats/boulderdash/maps-outline.h"
#include "formats/model/source.h"

gsize lw_maps_next_line(const GString *text, gsize offset) {
  LwLine line = {.next = offset};
  lw_text_next_line(text, &line);
  return line.next;
}

static gboolean patch_ends_line_at(const LwPatch *patch, gsize offset) {
  if (patch->splices->len == 0)
    return FALSE;
  const LwSplice *last = &g_array_index(patch->splices, LwSplice, patch->splices->len - 1);
  return last->offset + last->removed == offset && last->inserted > 0 &&
         strchr("\r\n", patch->inserted->str[patch->inserted->len - 1]);
}

void lw_maps_insert_lines(LwPatch *patch, const GString *text, gsize offset, const char *lines) {
  if (!*lines)
    return;
  g_autoptr(GString) added = g_string_new(lines);
  if (lw_text_line_start(text, offset) != offset && !patch_ends_line_at(patch, offset))
    g_string_prepend_c(added, '\n');
  g_string_replace(added, "\n", lw_text_line_end(text), 0);
  lw_patch_add(patch, offset, 0, added->str, (gssize)added->len);
}

char *lw_maps_spell_keyword(const GString *text, const LwLevel *level, const char *keyword) {
  const LwSpan *markers = lw_maps_outline(level)->markers;
  LwSpan model = markers[markers[LW_MAPS_LEVEL].line ? LW_MAPS_LEVEL : LW_MAPS_MAPSTART];
  char *spelled = g_ascii_strup(keyword, -1);
  for (int i = 0; spelled[i]; i++)
    if (g_ascii_islower(text->str[model.offset + MIN(i, 1)]))
      spelled[i] = g_ascii_tolower(spelled[i]);
  return spelled;
}

/* The first value in @level that is of @command's kind, or NULL. */
static const char *find_model(const LwLevel *level, const LwProperty *command) {
  for (guint i = 0; i < level->statements->len; i++) {
    const LwStatement *statement = &g_array_index(level->statements, LwStatement, i);
    const LwProperty *other = lw_property_find(lw_maps_commands, statement->keyword);
    if (other && lw_maps_same_kind(command, other))
      return statement->value;
  }
  return NULL;
}

static const char *choose_model(const LwSource *source, const LwLevel *level,
                                const LwProperty *command) {
  const char *model = find_model(level, command);
  for (guint i = 0; !model && i < source->levels->len; i++)
    model = find_model(lw_source_level(source, i), command);
  return model ? model : "";
}

/* The start of a new line for @command, indented and aligned like the level's last command. */
static GString *start_line(const GString *text, const LwLevel *level, const LwProperty *command) {
  g_autofree char *keyword = lw_maps_spell_keyword(text, level, command->key);
  GString *line = g_string_new(keyword);
  if (level->statements->len == 0)
    return g_string_append_c(line, ' ');

  const LwStatement *last =
      &g_array_index(level->statements, LwStatement, level->statements->len - 1);
  gsize start = lw_text_line_start(text, last->keyword_span.offset);
  gsize gap = lw_span_end(last->keyword_span);
  g_string_prepend_len(line, text->str + start, (gssize)(last->keyword_span.offset - start));
  g_string_append_c(line, text->str[gap] == '\t' ? '\t' : ' ');
  while (text->str[gap] == ' ' && last->value_span.offset > gap + 1 &&
         line->len < last->value_span.offset - start)
    g_string_append_c(line, ' ');
  return line;
}

/* Returns the offset for a new command. It goes after the last one, so that a comment or a blank
 * line above the map stays there. */
static gsize place_for_command(const GString *text, const LwLevel *level) {
  const GArray *statements = level->statements;
  const LwSpan *markers = lw_maps_outline(level)->markers;
  if (statements->len > 0)
    return lw_maps_next_line(
        text, g_array_index(statements, LwStatement, statements->len - 1).keyword_span.offset);
  return markers[LW_MAPS_LEVEL].line ? lw_maps_next_line(text, markers[LW_MAPS_LEVEL].offset)
                                     : level->span.offset;
}

void lw_maps_write_command(const LwSource *source, const LwLevel *level, const LwProperty *command,
                           const LwValue *value, LwPatch *patch) {
  const GString *text = source->text;
  const LwValue *old = lw_value_get(level->properties, command->key);
  if (old->span.line == 0) {
    g_autoptr(GString) line = start_line(text, level, command);
    g_autofree char *spelled =
        lw_maps_respell(command, value, choose_model(source, level, command));
    g_string_append_printf(line, "%s\n", spelled);
    lw_maps_insert_lines(patch, text, place_for_command(text, level), line->str);
    return;
  }

  g_autofree char *written = lw_text_copy(text, old->span);
  g_autoptr(LwValue) meant = lw_maps_parse(command, written, NULL);
  if (meant && meant->number == value->number && g_strcmp0(meant->string, value->string) == 0)
    return;
  g_autofree char *spelled = lw_maps_respell(command, value, written);
  gsize start = old->span.offset;
  if (old->span.length == 0 && strchr(" \t", text->str[start]) && text->str[start])
    start += strspn(text->str + start, " \t");
  else if (old->span.length == 0)
    lw_patch_add(patch, start, 0, " ", -1);
  lw_patch_add(patch, start, old->span.length, spelled, -1);
}
