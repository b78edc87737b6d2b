/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "support/cli.h"

#include <sys/wait.h>

#include "formats/text/value.h"

LwTestOutput *lw_test_cli(const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *rest = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  const char *other = g_getenv("LEVELWRIGHT_TEST_CLI");
  g_autofree char *program = g_shell_quote(other ? other : LW_TEST_CLI);
  g_autofree char *line = g_strconcat(program, " ", rest, NULL);
  g_auto(GStrv) words = NULL;
  g_assert_true(g_shell_parse_argv(line, NULL, &words, NULL));

  g_auto(GStrv) environment = g_environ_setenv(g_get_environ(), "LC_ALL", "C", TRUE);
  environment = g_environ_unsetenv(environment, "DISPLAY");
  environment = g_environ_unsetenv(environment, "WAYLAND_DISPLAY");
  g_autoptr(GError) error = NULL;
  LwTestOutput *output = g_new0(LwTestOutput, 1);
  int ending = 0;
  g_spawn_sync(NULL, words, environment, G_SPAWN_DEFAULT, NULL, NULL, &output->out, &output->err,
               &ending, &error);
  g_assert_no_error(error);
  if (!WIFEXITED(ending))
    lw_test_fail(LW_HERE, "%s crashed:\n%s", line, output->err);
  output->status = WEXITSTATUS(ending);
  return output;
}

void lw_test_output_free(LwTestOutput *output) {
  g_free(output->out);
  g_free(output->err);
  g_free(output);
}

void lw_test_cli_gives(LwTestPlace place, const char *arguments, int status, const char *part) {
  g_autoptr(LwTestOutput) output = lw_test_cli("%s", arguments);
  if (output->status != status || *(status == 2 ? output->out : output->err))
    lw_test_fail(place, "%s: exit status %d (expected %d)\nout: %s\nerr: %s", arguments,
                 output->status, status, output->out, output->err);
  lw_test_contains(place, status == 2 ? output->err : output->out, part);
}

cJSON *lw_test_json_line(const LwTestOutput *output, guint index) {
  g_auto(GStrv) lines = g_strsplit(output->out, "\n", -1);
  g_assert_true(g_utf8_validate(output->out, -1, NULL));
  cJSON *json = index < g_strv_length(lines) ? cJSON_ParseWithOpts(lines[index], NULL, TRUE) : NULL;
  if (!cJSON_IsObject(json))
    lw_test_fail(LW_HERE, "no JSON object on line %u\nout: %s\nerr: %s", index, output->out,
                 output->err);
  return json;
}

void lw_test_json_has(LwTestPlace place, const cJSON *json, const char *path,
                      const char *expected) {
  g_autoptr(GArray) steps = lw_path_parse(path, NULL);
  for (guint i = 0; i < steps->len; i++) {
    const LwPathStep *step = &g_array_index(steps, LwPathStep, i);
    json = step->key ? cJSON_GetObjectItemCaseSensitive(json, step->key)
                     : cJSON_GetArrayItem(json, (int)step->index);
  }
  char *found = json ? g_strdelimit(cJSON_PrintUnformatted(json), "\"", '\'') : NULL;
  if (g_strcmp0(found, expected) != 0)
    lw_test_fail(place, "%s is %s, and not %s", path, found ? found : "absent",
                 expected ? expected : "absent");
  cJSON_free(found);
}
