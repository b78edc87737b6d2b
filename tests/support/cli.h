/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Runs the real levelwright-cli, or the build of it that $LEVELWRIGHT_TEST_CLI names. A command
 * line is its arguments, quoted as for a shell. */
#pragma once

#include <cJSON.h>

#include "support/files.h"

typedef struct {
  int status;
  char *out;
  char *err;
} LwTestOutput;

/* A crash fails the test. */
LwTestOutput *lw_test_cli(const char *format, ...) G_GNUC_PRINTF(1, 2);
void lw_test_output_free(LwTestOutput *output);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwTestOutput, lw_test_output_free)

/* With status 2, @part must be in standard error and nothing in standard output. With any other,
 * it is the other way round. */
void lw_test_cli_gives(LwTestPlace place, const char *arguments, int status, const char *part);
#define lw_assert_cli(arguments, status, part) lw_test_cli_gives(LW_HERE, arguments, status, part)

G_DEFINE_AUTOPTR_CLEANUP_FUNC(cJSON, cJSON_Delete)

/* Line @index of standard output, which must be one JSON object. */
cJSON *lw_test_json_line(const LwTestOutput *output, guint index);

/* @path is such as `levels[0].width`. @expected is JSON without spaces, and with ' for ", or NULL
 * if there must be no such value. */
void lw_test_json_has(LwTestPlace place, const cJSON *json, const char *path, const char *expected);
#define lw_assert_json(json, path, expected) lw_test_json_has(LW_HERE, json, path, expected)
