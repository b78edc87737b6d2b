/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/catalogue/plain-text.h"

#include <glib/gi18n.h>

#include "formats/text/error.h"

static gboolean read_text(const GString *text, GPtrArray *levels, GError **error) {
  LwLevel *level = lw_level_new_whole(text);
  level->title = g_strdup("");
  g_ptr_array_add(levels, level);
  return TRUE;
}

static char *create(void) {
  return g_strdup("");
}

static gboolean compile(const LwSource *source, const LwLevel *level, const LwEdit *edit,
                        LwPatch *patch, GError **error) {
  return lw_fail(error, LW_ERROR_INVALID, _("This file holds only text"));
}

const LwFormat lw_plain_text_format = {
    .name = "text",
    .extension = ".txt",
    .max_bytes = 4 << 20,
    .properties = (const LwProperty[]){{NULL}},
    .read = read_text,
    .create = create,
    .compile = compile,
};

static void find_no_problems(const LwLevel *level, GPtrArray *problems) {
}

static const LwGame no_game = {
    .title = N_("Text"),
    .kinds = (const LwFileKind *const[]){&lw_plain_text_kind, NULL},
};

const LwFileKind lw_plain_text_kind = {
    .game = &no_game,
    .format = &lw_plain_text_format,
    .no_level_message = N_("This file holds only text"),
    .check = find_no_problems,
};

gboolean lw_is_readme(const char *path) {
  return g_regex_match_simple("(^|/)readme(\\.txt|\\.md)?$", path, G_REGEX_CASELESS | G_REGEX_RAW,
                              0);
}
