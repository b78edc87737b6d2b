/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/conversion-report.h"

static void print_counts(const char *heading, const LwTally *tally) {
  if (tally->rows->len > 0)
    lw_print("%s\n", heading);
  for (guint i = 0; i < tally->rows->len; i++) {
    const LwTallyRow *row = tally->rows->pdata[i];
    lw_print("%6d × %s\n", row->count, row->what);
  }
}

static void add_counts(cJSON *json, const char *key, const LwTally *tally) {
  cJSON *array = cJSON_AddArrayToObject(json, key);
  for (guint i = 0; i < tally->rows->len; i++) {
    const LwTallyRow *row = tally->rows->pdata[i];
    cJSON *entry = cJSON_CreateObject();
    cJSON_AddStringToObject(entry, "what", row->what);
    cJSON_AddNumberToObject(entry, "count", row->count);
    cJSON_AddItemToArray(array, entry);
  }
}

void lw_print_losses(const LwConversion *conversion) {
  print_counts(_("Not carried over:"), conversion->losses);
  print_counts(_("Added, since the format needs it:"), conversion->added);
}

cJSON *lw_conversion_to_json(const LwConversion *conversion, const char *file, const char *format) {
  cJSON *json = cJSON_CreateObject();
  lw_json_add_path(json, "file", file);
  cJSON_AddStringToObject(json, "format", format);
  cJSON *files = cJSON_AddArrayToObject(json, "files");
  for (guint i = 0; i < conversion->outputs->files->len; i++) {
    g_autofree char *name = g_filename_display_name(lw_outputs_get(conversion->outputs, i)->path);
    cJSON_AddItemToArray(files, cJSON_CreateString(name));
  }
  add_counts(json, "lost", conversion->losses);
  add_counts(json, "added", conversion->added);
  return json;
}
