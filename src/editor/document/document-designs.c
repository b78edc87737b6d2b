/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Keeping a document's designs with their levels when the text itself changes, by typing or on
 * disk. No command then says what happened, so the levels are matched by what they hold. */
#include "editor/document/document-private.h"
#include "editor/document/level-match.h"

/* A level with a design that has left the text, and that a paste may bring back. */
typedef struct {
  char *id;
  guint64 digest;
  LwDesign *design;
} GoneLevel;

static void free_gone_level(gpointer data) {
  GoneLevel *gone = data;
  g_free(gone->id);
  lw_design_unref(gone->design);
  g_free(gone);
}

static GoneLevel *new_gone_level(const LwLevelTrace *trace, const LwDesign *design) {
  GoneLevel gone = {g_strdup(trace->id), trace->digest, lw_design_ref(design)};
  return g_memdup2(&gone, sizeof gone);
}

/* The levels that a level of the new text may have been: those of the old text, then those that
 * were gone already. Both arrays have them in that order, and borrow all that they point to. */
typedef struct {
  GArray *traces;
  GPtrArray *designs;
} Origins;

static Origins list_origins(LwDocument *self, const GPtrArray *levels, const LwDesigns *designs) {
  Origins origins = {lw_trace_levels(levels), g_ptr_array_new()};
  for (guint i = 0; i < levels->len; i++)
    g_ptr_array_add(origins.designs, (gpointer)lw_designs_get(designs, i));

  for (guint i = 0; self->gone && i < self->gone->len; i++) {
    const GoneLevel *gone = self->gone->pdata[i];
    LwLevelTrace trace = {.id = gone->id, .digest = gone->digest, .gone = TRUE};
    g_array_append_val(origins.traces, trace);
    g_ptr_array_add(origins.designs, gone->design);
  }
  return origins;
}

/* A copy of a level gets the design of its original, and any other new level that which the file
 * has under its id. */
static LwDesign *choose_design(const Origins *origins, GHashTable *by_digest,
                               const LwDesigns *designs, const LwLevelTrace *trace) {
  if (trace->match >= 0)
    return lw_design_ref(origins->designs->pdata[trace->match]);
  const LwDesign *original = g_hash_table_lookup(by_digest, &trace->digest);
  if (original)
    return lw_design_ref(original);

  for (guint i = 0; i < designs->strays->len; i++)
    if (g_str_equal(g_array_index(designs->strays, LwLevelDesign, i).id, trace->id))
      return lw_design_ref(g_array_index(designs->strays, LwLevelDesign, i).design);
  return lw_design_new();
}

static GPtrArray *choose_designs(const Origins *origins, const LwDesigns *designs,
                                 const GArray *traces) {
  g_autoptr(GHashTable) by_digest = g_hash_table_new(g_int64_hash, g_int64_equal);
  for (guint i = origins->traces->len; i-- > 0;)
    g_hash_table_insert(by_digest, &g_array_index(origins->traces, LwLevelTrace, i).digest,
                        origins->designs->pdata[i]);

  GPtrArray *list = g_ptr_array_new_with_free_func((GDestroyNotify)lw_design_unref);
  for (guint i = 0; i < traces->len; i++)
    g_ptr_array_add(
        list, choose_design(origins, by_digest, designs, &g_array_index(traces, LwLevelTrace, i)));
  return list;
}

void lw_document_match_designs(LwDocument *self, const GPtrArray *levels, const LwDesigns *designs,
                               LwLeftOver left_over) {
  if (lw_designs_are_empty(designs) && (!self->gone || self->gone->len == 0))
    return;

  Origins origins = list_origins(self, levels, designs);
  g_autoptr(GArray) traces = lw_trace_levels(self->source->levels);
  lw_match_levels(origins.traces, traces, self->source->format->numbers_levels);
  g_autoptr(GPtrArray) list = choose_designs(&origins, designs, traces);
  g_autoptr(LwDesigns) matched = lw_designs_rearrange(designs, self->source, list);

  G_GNUC_UNUSED g_autoptr(GPtrArray) gone_before = self->gone;
  self->gone = g_ptr_array_new_with_free_func(free_gone_level);
  for (guint i = 0; i < origins.traces->len; i++) {
    const LwLevelTrace *trace = &g_array_index(origins.traces, LwLevelTrace, i);
    const LwDesign *design = origins.designs->pdata[i];
    if (trace->match >= 0 || lw_design_is_empty(design))
      continue;
    g_ptr_array_add(self->gone, new_gone_level(trace, design));
    if (left_over == LW_LEFT_OVER_STAYS && !trace->gone)
      lw_designs_append(matched->strays, trace->id, design);
  }

  lw_source_set_designs(self->source, matched);
  g_array_unref(origins.traces);
  g_ptr_array_unref(origins.designs);
}
