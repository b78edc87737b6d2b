/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/cli.h"

#include <stdio.h>
#include <string.h>

#include "engine/exchange/exchange.h"
#include "formats/error.h"
#include "formats/json.h"

void lw_call_clear(LwCall *call) {
  g_strfreev(call->files);
  g_strfreev(call->levels);
}

gboolean lw_call_parse(LwCall *call, const LwSubcommand *command, const GOptionEntry *entries,
                       guint most_files, int argc, char **argv) {
  const GOptionEntry shared[] = {
      {"level", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->levels,
       N_("Pick one level, by its id or its position from 1"), N_("LEVEL")},
      {"json", 0, 0, G_OPTION_ARG_NONE, &call->json, N_("Print one JSON object a line"), NULL},
      {G_OPTION_REMAINING, 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &call->files, NULL,
       command->arguments},
      {NULL},
  };
  g_autofree char *program = g_strconcat("levelwright-cli ", command->name, NULL);
  g_set_prgname(program);
  g_autoptr(GOptionContext) context = g_option_context_new(NULL);
  g_option_context_set_summary(context, _(command->summary));
  if (entries)
    g_option_context_add_main_entries(context, entries, GETTEXT_PACKAGE);
  g_option_context_add_main_entries(context, shared, GETTEXT_PACKAGE);

  g_autoptr(GError) error = NULL;
  if (!g_option_context_parse(context, &argc, &argv, &error))
    lw_complain(_("%s (see “%s --help”)"), error->message, program);
  else if (!call->files)
    lw_complain(_("No file was named. Usage: %s %s"), program, command->arguments);
  else if (g_strv_length(call->files) > most_files)
    lw_complain(_("“%s” is one file too many. Usage: %s %s"), call->files[most_files], program,
                command->arguments);
  else if (call->levels && call->levels[1] && !call->takes_many_levels)
    lw_complain(_("This command takes --level only once"));
  else
    return TRUE;
  return FALSE;
}

void lw_input_file_clear(LwInputFile *file) {
  g_clear_pointer(&file->levels, lw_level_file_free);
}

gboolean lw_input_file_open(LwInputFile *file, const LwCall *call, const char *path,
                            GError **error) {
  file->levels = lw_exchange_open(path, error);
  if (!file->levels)
    return FALSE;
  file->game = file->levels->game;
  const char *map_format = lw_exchange_import_format(path);
  file->imported = map_format != NULL;
  file->format = map_format ? map_format : file->levels->source->format->name;
  int picked = call->levels ? lw_level_file_find(file->levels, call->levels[0], error) : 0;
  file->first = MAX(picked, 0);
  file->end = call->levels ? file->first + 1 : lw_level_file_count(file->levels);
  return picked >= 0;
}

gboolean lw_input_level_open(LwInputFile *file, LwFiledLevel *level, const LwCall *call) {
  g_autoptr(GError) error = NULL;
  if (lw_input_file_open(file, call, call->files[0], &error) && file->first == file->end)
    lw_fail(&error, LW_ERROR_INVALID, _("The adventure lists no level"));
  if (error) {
    lw_complain_about(call->files[0], error);
    return FALSE;
  }
  *level = lw_level_file_get(file->levels, file->first);
  if (level->error)
    lw_complain_about(level->home.level_path, level->error);
  return !level->error;
}

static void write_text(FILE *stream, const char *prefix, const char *suffix, const char *format,
                       va_list arguments) G_GNUC_PRINTF(4, 0);

static void write_text(FILE *stream, const char *prefix, const char *suffix, const char *format,
                       va_list arguments) {
  g_autofree char *text = g_strdup_vprintf(format, arguments);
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

LwValue *lw_parse_rules(const LwGame *game, char **assignments, GError **error) {
  g_autoptr(LwValue) rules = lw_value_new(LW_VALUE_RECORD);
  for (; assignments && *assignments; assignments++) {
    g_auto(GStrv) parts = g_strsplit(*assignments, "=", 2);
    const LwProperty *rule = parts[0] && parts[1] ? lw_property_find(game->rules, parts[0]) : NULL;
    if (!rule) {
      g_autofree char *keys = lw_property_list_keys(game->rules);
      lw_fail(error, LW_ERROR_INVALID,
              _("--rule takes KEY=VALUE with one of this game’s rules (%s), not “%s”"), keys,
              *assignments);
      return NULL;
    }
    LwValue *value = lw_property_parse(rule, parts[1], error);
    if (!value)
      return NULL;
    lw_value_add(rules, rule->key, value);
  }
  return g_steal_pointer(&rules);
}

void lw_print_json(cJSON *object) {
  char *text = cJSON_PrintUnformatted(object);
  lw_print("%s\n", text);
  cJSON_free(text);
  cJSON_Delete(object);
}

void lw_json_add_path(cJSON *object, const char *key, const char *path) {
  g_autofree char *valid = g_utf8_make_valid(path, -1);
  cJSON_AddStringToObject(object, key, valid);
}

cJSON *lw_json_number(double number) {
  g_autoptr(GString) text = g_string_new(NULL);
  lw_json_append_number(text, number);
  return cJSON_CreateRaw(text->str);
}
