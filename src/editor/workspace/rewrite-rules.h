/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Each game's named rules: a pattern and its replacement. They are kept in stamps.ini, where the
 * group `rule FORMAT NUMBER` has the keys `name`, `pattern`, `with`, `mirror` and `painting`.
 *
 * Rules are applied in the order of their numbers, each of them once, to what the rules before it
 * have left. None sees its own results, so they cannot loop. */
#pragma once

#include "editor/workspace/workspace.h"

typedef struct {
  guint number; /* 0 until it has been kept */
  char *name;
  char *pattern;
  char *replacement;
  gboolean mirrors;
  gboolean while_painting;
} LwRewriteRule;

GPtrArray *lw_rewrite_rules_list(const LwFileKind *kind);
/* Those that apply while painting, or NULL if there are none. */
GPtrArray *lw_rewrite_rules_list_for_painting(const LwFileKind *kind);

/* Adds @rule, or changes the one with its number. */
gboolean lw_rewrite_rule_keep(const LwFileKind *kind, const LwRewriteRule *rule, GError **error);
gboolean lw_rewrite_rule_delete(const LwFileKind *kind, guint number, GError **error);

/* Applies @rules to the level on show, as part of @gesture. Given an @earlier state of the level,
 * they apply only where it has changed since. A match with hidden or locked cells stays as it is.
 */
void lw_rewrite_rules_apply(LwWorkspace *workspace, const GPtrArray *rules, const LwLevel *earlier,
                            gconstpointer gesture);
