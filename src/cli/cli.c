/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/cli.h"

#include <stdio.h>
#include <string.h>

#include "cli/progress.h"
#include "engine/publish/exchange/exchange.h"
#include "formats/text/error.h"

#define MOST_SECONDS 1e7

void lw_call_clear(LwCall *call) {
  g_strfreev(call->files);
  g_strfreev(call->levels);
  g_strfreev(call->rules);
  g_clear_pointer(&call->found, g_hash_table_unref);
}

gboolean lw_call_parse(LwCall *call, const LwSubcommand *command, const GOptionEntry *entries,
                       int argc, char **argv) {
  const GOptionEntry shared[] = {
      {"level", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->levels,
       N_("Pick one level, by its id or its position from 1"), N_("LEVEL")},
      {"rule", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->rules,
       N_("Change a rule, such as enemies=false or difficulty=3"), N_("KEY=VALUE")},
      {"json", 0, 0, G_OPTION_ARG_NONE, &call->json, N_("Print one JSON object a line"), NULL},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->files, NULL,
       command->arguments},
      {NULL},
  };
  const GOptionEntry for_writers[] = {
      {"overwrite", 0, 0, G_OPTION_ARG_NONE, &call->overwrite, N_("Replace files that exist"),
       NULL},
      {NULL},
  };
  g_autofree char *program = g_strconcat("levelwright-cli ", command->name, NULL);
  g_set_prgname(program);

  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_option_context_set_summary(context, _(command->summary));
  if (entries)
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
  if (call->writes)
    g_option_context_add_main_entries(context, for_writers, GETTEXT_PACKAGE);
  g_option_context_add_main_entries(context, shared, GETTEXT_PACKAGE);

  g_autoptr(GError) error = NULL;
  if (!g_option_context_parse(context, &argc, &argv, &error))
    lw_complain(_("%s (see “%s --help”)"), error->message, program);
  else if (!call->files)
    lw_complain(_("No file was named. Usage: %s %s"), program, command->arguments);
  else if (call->most_files > 0 && g_strv_length(call->files) > call->most_files)
    lw_complain(_("“%s” is one file too many. Usage: %s %s"), call->files[call->most_files],
                program, command->arguments);
  else if (call->levels && call->levels[1] && !call->takes_many_levels)
    lw_complain(_("This command takes --level only once"));
  else
    return TRUE;
  return FALSE;
}

static void write_text(FILE *stream, const char *prefix, const char *suffix, const char *format,
                       va_list arguments) G_GNUC_PRINTF(4, 0);

static void write_text(FILE *stream, const char *prefix, const char *suffix, const char *format,
                       va_list arguments) {
  g_autofree char *text = g_strdup_vprintf(format, arguments);
  lw_progress_clear(stream);
  (void)fprintf(stream, "%s%s%s", prefix, text, suffix);
}

LwExit lw_complain(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  (void)fflush(stdout);
  write_text(stderr, "levelwright-cli: ", "\n", format, arguments);
  va_end(arguments);
  return LW_EXIT_BAD_CALL;
}

LwExit lw_complain_about(const char *path, const GError *error) {
  g_autofree char *text = lw_error_describe(error, path);
  return lw_complain("%s", text);
}

gboolean lw_refuse_web_page(const char *output) {
  if (lw_target_for_path(output) != &lw_web_target)
    return FALSE;

  lw_complain(_("%s: To write a web page, use “levelwright-cli convert”"), output);
  return TRUE;
}

static void complain_of_clashes(const GArray *clashes) {
  for (guint i = 0; i < clashes->len; i++) {
    LwClash clash = g_array_index(clashes, LwClash, i);
    lw_complain("%s: %s", clash.path, clash.reason);
  }
  lw_complain(_("Nothing was written; choose another name, or add --overwrite to replace "
                "existing files"));
}

gboolean lw_call_write(const LwCall *call, const LwOutputs *outputs) {
  LwConsent consent = lw_call_consent(call);
  g_autoptr(GError) error = NULL;
  if (lw_outputs_write(outputs, consent, &error))
    return TRUE;

  if (g_error_matches(error, LW_ERROR, LW_ERROR_EXISTS)) {
    g_autoptr(GArray) clashes = lw_outputs_list_clashes(outputs, consent);
    complain_of_clashes(clashes);
  } else {
    lw_complain_about(lw_outputs_get(outputs, 0)->path, error);
  }
  return FALSE;
}

GOptionEntry lw_nodes_option(char **text) {
  const char *help = N_("Search for N steps instead of a time, for the same answer on any machine");
  return (GOptionEntry){"nodes", 0, 0, G_OPTION_ARG_FILENAME, text, help, "N"};
}

gboolean lw_parse_budget(const char *seconds, const char *nodes, LwBudget *budget, GError **error) {
  char *end = NULL;
  if (seconds || nodes)
    budget->seconds = seconds ? g_ascii_strtod(seconds, &end) : 0;
  if (seconds && (*end || !(budget->seconds > 0 && budget->seconds < MOST_SECONDS)))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("--budget takes a number of seconds above 0, not “%s”"), seconds);

  gint64 count = 0;
  gboolean is_read = lw_parse_number("nodes", nodes, 1, G_MAXINT64, &count, error);
  budget->nodes = count;
  return is_read;
}

void lw_print(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  write_text(stdout, "", "", format, arguments);
  va_end(arguments);
}

gboolean lw_parse_number(const char *option, const char *text, gint64 min, gint64 max,
                         gint64 *value, GError **error) {
  if (!text || g_ascii_string_to_signed(text, 10, min, max, value, NULL))
    return TRUE;
  return lw_fail(error, LW_ERROR_INVALID,
                 _("--%s takes a whole number from %lld to %lld, not “%s”"), option, (long long)min,
                 (long long)max, text);
}

void lw_print_json(cJSON *object) {
  g_autofree char *text = lw_json_print(object);
  /* A message may quote the name of a file, which can be any bytes. */
  g_autofree char *valid = g_utf8_validate(text, -1, NULL) ? NULL : g_utf8_make_valid(text, -1);
  lw_print("%s\n", valid ? valid : text);
}

void lw_json_add_path(cJSON *object, const char *key, const char *path) {
  g_autofree char *valid = g_utf8_make_valid(path, -1);
  cJSON_AddStringToObject(object, key, valid);
}
