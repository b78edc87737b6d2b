/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/exchange/recorded-runs.h"

#include <glib/gi18n.h>

#include "engine/analysis/saved-runs.h"
#include "engine/catalogue/catalogue.h"
#include "engine/play/rules.h"
#include "engine/publish/exchange/converter.h"

gboolean lw_kind_records_runs(const LwFileKind *kind) {
  return kind->rules && kind->rules->record;
}

gboolean lw_record_run(const LwFileKind *kind, const LwLevel *level, const LwProof *proof,
                       LwCommand *command) {
  g_autoptr(GByteArray) inputs = lw_proof_replay(proof, kind, level, LW_UNDER_OWN_RULES);

  /* A recorded game cannot start again, so only the last try is kept. */
  for (guint i = inputs ? inputs->len : 0; i-- > 0;) {
    if (inputs->data[i] == LW_INPUT_RESTART) {
      g_byte_array_remove_range(inputs, 0, i + 1);
      break;
    }
  }
  return inputs &&
         kind->rules->record(level, &(LwRecording){NULL, inputs, proof->seed, level->difficulty},
                             command);
}

static GPtrArray *list_runs(const LwExchangeRequest *request, guint index) {
  GPtrArray *given = request->runs_of_levels ? request->runs_of_levels[index] : NULL;
  return given ? g_ptr_array_ref(given) : lw_load_saved_runs(request->levels[index]);
}

/* A new level has no recorded games, so recording only adds lines at its end. Those of all the
 * levels make one patch, and the file is read again only once. */
static gboolean add_wins(LwPatch *patch, const LwExchangeRequest *request, guint index,
                         const LwSource *result, LwTally *losses, GError **error) {
  const LwFileKind *kind = lw_kind_for_format(result->format);
  const LwLevel *level = lw_source_level(result, index);
  g_autoptr(GPtrArray) runs = list_runs(request, index);
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  for (guint i = 0; i < runs->len; i++) {
    gboolean is_lost =
        !lw_record_run(kind, level, runs->pdata[i], command) &&
        lw_proof_wins(runs->pdata[i], request->kind, lw_filed_level(request->levels[index]));
    lw_tally(losses, is_lost, _("Saved run that does not win the converted level"));
  }

  for (guint i = 0; i < command->edits->len; i++)
    if (!result->format->compile(result, level, &g_array_index(command->edits, LwEdit, i), patch,
                                 error))
      return FALSE;
  return TRUE;
}

gboolean lw_conversion_record_wins(LwConversion *conversion, const LwExchangeRequest *request,
                                   LwSource *result, GError **error) {
  if (!lw_kind_records_runs(lw_kind_for_format(result->format)))
    return TRUE;

  g_autoptr(LwPatch) patch = lw_patch_new();
  for (guint i = 0; i < MIN(request->n_levels, result->levels->len); i++)
    if (!add_wins(patch, request, i, result, conversion->losses, error))
      return FALSE;
  if (patch->splices->len == 0)
    return TRUE;

  g_ptr_array_unref(lw_source_patch(result, patch));
  g_autoptr(GBytes) bytes = lw_source_encode(result, error);
  if (!bytes)
    return FALSE;

  /* Those bytes last only as long as the source. */
  LwOutputFile *output = lw_outputs_get(conversion->outputs, 0);
  g_bytes_unref(output->bytes);
  output->bytes = g_bytes_new(g_bytes_get_data(bytes, NULL), g_bytes_get_size(bytes));
  return TRUE;
}
