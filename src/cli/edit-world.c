/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/edit-world.h"

#include "cli/conversion-report.h"
#include "engine/catalogue/catalogue.h"
#include "engine/project/new-file.h"

void lw_world_options_clear(LwWorldOptions *options) {
  g_free(options->linked_level);
  g_free(options->layout);
  g_free(options->seed);
}

gboolean lw_world_options_any(const LwWorldOptions *options) {
  return options->linked_level || options->layout || options->seed;
}

static void report_new_file(const LwCall *call, const LwConversion *result,
                            const LwFileKind *kind) {
  if (!call->json) {
    lw_print_losses(result);
    return;
  }

  cJSON *json = lw_conversion_to_json(result, call->files[0], kind->format->name);
  cJSON_AddTrueToObject(json, "changed");
  lw_print_json(json);
}

LwExit lw_edit_world(const LwCall *call, LwFiledLevel filed, const LwWorldOptions *options) {
  if (options->seed && !options->layout)
    return lw_complain(_("--seed only says which map --to-layout keeps"));

  const char *path = call->files[0];
  g_autoptr(GError) error = NULL;
  gint64 seed = 1;
  if (!lw_parse_number("seed", options->seed, 0, G_MAXUINT32, &seed, &error))
    return lw_complain_about(path, error);

  g_autoptr(LwSnapshot) snapshot = lw_snapshot_new();
  g_autoptr(LwTally) losses = lw_tally_new();
  g_autoptr(LwTally) added = lw_tally_new();
  g_autoptr(LwOutputs) outputs = lw_outputs_new();
  LwNewFileRequest request = {
      .purpose = options->layout ? LW_NEW_LAYOUT : LW_NEW_LINKED_LEVEL,
      .kind = lw_kind_for_format(filed.source->format),
      .source = filed.source,
      .path = path,
      .snapshot = snapshot,
      .new_path = options->layout ? options->layout : options->linked_level,
      .seed = (guint32)seed,
      .outputs = outputs,
      .losses = losses,
  };
  g_autoptr(LwSource) edited = lw_add_new_file(&request, &error);
  GBytes *bytes = edited ? lw_source_encode(edited, &error) : NULL;
  if (!bytes)
    return lw_complain_about(path, error);

  lw_outputs_add(outputs, path, bytes, LW_OUTPUT_IN_PLACE);
  if (!lw_call_write(call, outputs))
    return LW_EXIT_BAD_CALL;
  report_new_file(call, &(LwConversion){outputs, losses, .added = added}, request.kind);
  return LW_EXIT_DONE;
}
