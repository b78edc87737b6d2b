/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gstdio.h>

#include "cli/cli.h"
#include "formats/error.h"
#include "formats/export.h"
#include "formats/file.h"

/* The levels that --level names, or else the first or, for a pack, all. */
static gboolean pick_levels(const LwCall *call, const LwSource *source, const char *path,
                            gboolean as_pack, GArray *picked, GError **error) {
  guint count = call->levels ? g_strv_length(call->levels) : as_pack ? source->levels->len : 1;
  for (guint i = 0; i < count; i++) {
    int index = call->levels ? lw_source_find_level(source, call->levels[i], error) : (int)i;
    if (index < 0)
      return FALSE;
    g_array_append_vals(picked, &(LwPickedLevel){source, index, path}, 1);
  }
  return TRUE;
}

static gboolean is_same_file(const char *first, const char *second) {
  GStatBuf a;
  GStatBuf b;
  return g_stat(first, &a) == 0 && g_stat(second, &b) == 0 && a.st_dev == b.st_dev &&
         a.st_ino == b.st_ino;
}

static LwExit run(int argc, char **argv) {
  gboolean as_pack = FALSE;
  g_autofree char *format_name = NULL;
  const GOptionEntry entries[] = {
      {"pack", 0, 0, G_OPTION_ARG_NONE, &as_pack, N_("Write a pack, even of one level"), NULL},
      {"to", 0, 0, G_OPTION_ARG_FILENAME, &format_name,
       N_("The format to write, if OUT’s name does not tell"), N_("FORMAT")},
      {NULL},
  };
  g_auto(LwCall) call = {.takes_many_levels = TRUE};
  if (!lw_call_parse(&call, &lw_convert_command, entries, G_MAXUINT, argc, argv))
    return LW_EXIT_BAD_CALL;
  guint inputs = g_strv_length(call.files) - 1;
  const char *output = call.files[inputs];
  if (inputs == 0)
    return lw_complain(_("Name the file to write after the file to read"));
  as_pack |= inputs > 1 || (call.levels && call.levels[1]);

  g_autoptr(GError) error = NULL;
  g_autoptr(GPtrArray) sources = g_ptr_array_new_with_free_func((GDestroyNotify)lw_source_free);
  g_autoptr(GArray) picked = g_array_new(FALSE, FALSE, sizeof(LwPickedLevel));
  for (guint i = 0; i < inputs; i++) {
    guint before = picked->len;
    LwSource *source = lw_source_load(call.files[i], &error);
    if (source)
      g_ptr_array_add(sources, source);
    if (!source || !pick_levels(&call, source, call.files[i], as_pack, picked, &error))
      return lw_complain_about(call.files[i], error);
    if (picked->len - before < source->levels->len && is_same_file(call.files[i], output))
      return lw_complain(_("%s: Writing over this pack would lose its other levels"), output);
  }

  const char *from = ((const LwSource *)sources->pdata[0])->format->name;
  const LwFormat *named = lw_format_for_name(output);
  const char *to = format_name ? format_name : named ? named->name : NULL;
  if (!to)
    return lw_complain(_("%s: The name does not tell the format; give it with --to"), output);
  if (!g_str_equal(from, to))
    return lw_complain(_("%s: Cannot convert from %s to %s"), call.files[0], from, to);
  char *text = lw_export_levels((const LwPickedLevel *)picked->data, picked->len, as_pack, &error);
  if (!text)
    return lw_complain_about(call.files[0], error);
  g_autoptr(GBytes) bytes = g_bytes_new_take(text, strlen(text));
  if (!lw_file_write(output, bytes, &error))
    return lw_complain_about(output, error);
  if (call.json) {
    cJSON *json = cJSON_CreateObject();
    lw_json_add_path(json, "file", output);
    cJSON_AddStringToObject(json, "format", to);
    lw_print_json(json);
  }
  return LW_EXIT_DONE;
}

const LwSubcommand lw_convert_command = {
    "convert", "IN… OUT", N_("Export a level out of a pack, or levels as a pack"), run};
