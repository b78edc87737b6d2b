/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/workspace/rewrite-rules.h"

#include <glib/gi18n.h>

#include "editor/document/store.h"
#include "editor/workspace/paint.h"
#include "engine/rewrite/pattern.h"

static char *name_group(const LwFileKind *kind, guint number) {
  return g_strdup_printf("rule %s %u", kind->format->name, number);
}

/* The number of the rule that @group holds, or 0 if it is no rule for @kind. */
static guint read_number(const LwFileKind *kind, const char *group) {
  g_autofree char *start = g_strdup_printf("rule %s ", kind->format->name);
  guint64 number = 0;
  if (g_str_has_prefix(group, start))
    g_ascii_string_to_unsigned(group + strlen(start), 10, 1, G_MAXINT, &number, NULL);
  return number;
}

static void free_rule(gpointer data) {
  LwRewriteRule *rule = data;
  g_free(rule->name);
  g_free(rule->pattern);
  g_free(rule->replacement);
  g_free(rule);
}

static LwRewriteRule *read_rule(GKeyFile *keys, const char *group, guint number) {
  LwRewriteRule rule = {
      .number = number,
      .name = g_key_file_get_string(keys, group, "name", NULL),
      .pattern = g_key_file_get_string(keys, group, "pattern", NULL),
      .replacement = g_key_file_get_string(keys, group, "with", NULL),
      .mirrors = g_key_file_get_boolean(keys, group, "mirror", NULL),
      .while_painting = g_key_file_get_boolean(keys, group, "painting", NULL),
  };
  if (!rule.name || !*rule.name) {
    g_free(rule.name);
    rule.name = g_strdup_printf(_("Rule %u"), number);
  }
  return g_memdup2(&rule, sizeof rule);
}

static int compare_rules(gconstpointer a, gconstpointer b) {
  return (int)(*(LwRewriteRule *const *)a)->number - (int)(*(LwRewriteRule *const *)b)->number;
}

GPtrArray *lw_rewrite_rules_list(const LwFileKind *kind) {
  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_STAMPS);
  g_auto(GStrv) groups = g_key_file_get_groups(keys, NULL);
  GPtrArray *rules = g_ptr_array_new_with_free_func(free_rule);
  for (char **group = groups; *group; group++) {
    guint number = read_number(kind, *group);
    LwRewriteRule *rule = number > 0 ? read_rule(keys, *group, number) : NULL;
    if (rule && rule->pattern && rule->replacement)
      g_ptr_array_add(rules, rule);
    else if (rule)
      free_rule(rule);
  }
  g_ptr_array_sort(rules, compare_rules);
  return rules;
}

GPtrArray *lw_rewrite_rules_list_for_painting(const LwFileKind *kind) {
  g_autoptr(GPtrArray) rules = lw_rewrite_rules_list(kind);
  for (guint i = rules->len; i-- > 0;)
    if (!((const LwRewriteRule *)rules->pdata[i])->while_painting)
      g_ptr_array_remove_index(rules, i);
  return rules->len > 0 ? g_steal_pointer(&rules) : NULL;
}

static guint find_free_number(const LwFileKind *kind, GKeyFile *keys) {
  g_auto(GStrv) groups = g_key_file_get_groups(keys, NULL);
  guint last = 0;
  for (char **group = groups; *group; group++)
    last = MAX(last, read_number(kind, *group));
  return last + 1;
}

gboolean lw_rewrite_rule_keep(const LwFileKind *kind, const LwRewriteRule *rule, GError **error) {
  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_STAMPS);
  g_autofree char *group =
      name_group(kind, rule->number > 0 ? rule->number : find_free_number(kind, keys));
  g_key_file_set_string(keys, group, "name", rule->name);
  g_key_file_set_string(keys, group, "pattern", rule->pattern);
  g_key_file_set_string(keys, group, "with", rule->replacement);
  g_key_file_set_boolean(keys, group, "mirror", rule->mirrors);
  g_key_file_set_boolean(keys, group, "painting", rule->while_painting);
  return lw_store_save(LW_STORE_STAMPS, keys, error);
}

gboolean lw_rewrite_rule_delete(const LwFileKind *kind, guint number, GError **error) {
  g_autoptr(GKeyFile) keys = lw_store_load(LW_STORE_STAMPS);
  g_autofree char *group = name_group(kind, number);
  g_key_file_remove_group(keys, group, NULL);
  return lw_store_save(LW_STORE_STAMPS, keys, error);
}

static gboolean may_change(gpointer workspace, const LwObject *object) {
  return lw_may_change(workspace, object);
}

/* A pattern with a symbol that this level lacks is simply nowhere in it. */
static void apply_rule(LwWorkspace *workspace, const LwRewriteRule *rule, const LwLevel *earlier,
                       gconstpointer gesture) {
  const LwLevel *level = lw_workspace_level(workspace);
  LwPatternTexts texts = {rule->pattern, rule->replacement, .mirrors = rule->mirrors};
  g_autoptr(LwPattern) pattern = lw_pattern_new(texts, workspace->kind, level, NULL);
  g_autoptr(GArray) matches = g_array_new(FALSE, FALSE, sizeof(LwOccurrence));
  if (pattern)
    lw_pattern_find(pattern, level, earlier, matches);
  if (matches->len == 0)
    return;

  g_autoptr(GError) error = NULL;
  g_autoptr(LwCommand) command = lw_command_new(_("Apply the Rules"));
  LwReplacing replacing = {level, (const LwOccurrence *)matches->data, matches->len, may_change,
                           workspace};
  if (!lw_pattern_replace(pattern, replacing, command, &error)) {
    lw_workspace_notify(workspace, _("“%s” was not applied. %s"), rule->name, error->message);
    return;
  }

  /* A rule may have been kept long ago, and a stroke that comes out otherwise is a riddle. */
  gboolean is_changed = command->edits->len > 0 && lw_workspace_run(workspace, command, gesture);
  if (is_changed && earlier)
    lw_workspace_notify(workspace, _("Changed by your rule “%s”"), rule->name);
}

void lw_rewrite_rules_apply(LwWorkspace *workspace, const GPtrArray *rules, const LwLevel *earlier,
                            gconstpointer gesture) {
  for (guint i = 0; i < rules->len; i++)
    apply_rule(workspace, rules->pdata[i], earlier, gesture);
}
