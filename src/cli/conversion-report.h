/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the commands that convert levels say of the result. */
#pragma once

#include "cli/cli.h"
#include "engine/publish/exchange/exchange.h"

/* Prints what is lost and what is added, if there is any. */
void lw_print_losses(const LwConversion *conversion);
/* Returns an object with `file`, `format`, `files`, `lost` and `added`. */
cJSON *lw_conversion_to_json(const LwConversion *conversion, const char *file, const char *format);
