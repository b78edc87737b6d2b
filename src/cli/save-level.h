/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Writing a level file that a command has changed, with all that is kept beside it. Each function
 * that fails has said why. */
#pragma once

#include "cli/cli.h"

/* Whether @path is such as /dev/stdout, beside which nothing is kept. */
gboolean lw_is_stream(const char *path);

/* Whether @output would be a new file whose name promises another format than that of @filed. */
gboolean lw_is_misnamed(const char *output, LwFiledLevel filed);

/* Writes the file of @filed and its designs in place, or as @output if that is not NULL. A copy
 * also gets the saved runs. */
gboolean lw_save_level(const LwCall *call, LwFiledLevel filed, const char *output);
/* Writes only the designs, in place. */
gboolean lw_save_designs(const LwCall *call, LwFiledLevel filed);

/* A new report on the file at @path, for --json. */
cJSON *lw_edited_file_to_json(const char *path, gboolean changed);
