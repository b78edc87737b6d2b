/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "formats/model/listing.h"

#include <string.h>

static const LwValue *list_of(const LwSource *listing) {
  return lw_value_get(lw_source_level(listing, 0)->properties, LW_LISTING_KEY);
}

guint lw_listing_count(const LwSource *listing) {
  return lw_value_count(list_of(listing));
}

const LwValue *lw_listing_at(const LwSource *listing, guint index) {
  return lw_value_at(list_of(listing), index);
}

char *lw_listing_spell(const LwSource *listing, const char *path) {
  guint backslashed = 0;
  guint slashed = 0;
  for (guint i = 0; i < lw_listing_count(listing); i++) {
    backslashed += strchr(lw_listing_at(listing, i)->string, '\\') != NULL;
    slashed += strchr(lw_listing_at(listing, i)->string, '/') != NULL;
  }
  /* Bare, such a name would be read as a comment, or without its first characters. */
  char *written = g_strconcat(strspn(path, "; \t") > 0 ? "./" : "", path, NULL);
  return backslashed > slashed ? g_strdelimit(written, "/", '\\') : written;
}

static void add(LwCommand *command, LwEditKind kind, guint index, const char *text) {
  lw_command_add(command, (LwEdit){kind, .path = g_strdup_printf(LW_LISTING_KEY "[%u]", index),
                                   .text = g_strdup(text)});
}

void lw_command_list(LwCommand *command, guint index, const char *written) {
  add(command, LW_EDIT_INSERT, index, written);
}

void lw_command_relist(LwCommand *command, guint index, const char *written) {
  add(command, LW_EDIT_SET, index, written);
}

void lw_command_unlist(LwCommand *command, guint index) {
  add(command, LW_EDIT_REMOVE, index, NULL);
}

void lw_command_move_listed(LwCommand *command, const LwSource *listing, guint from, guint to) {
  if (from == to)
    return;
  LwLine line = {0};
  while (line.span.line < lw_listing_at(listing, from)->span.line)
    lw_text_next_line(listing->text, &line);
  g_autofree char *text = lw_text_copy(listing->text, line.span);
  /* It lands on the near side of the entry that it passes last, and so stays under a heading. */
  add(command, to < from ? LW_EDIT_INSERT : LW_EDIT_INSERT_AFTER, to, text);
  lw_command_unlist(command, to < from ? from + 1 : from);
}
