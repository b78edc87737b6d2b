/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A set of changes in a designer's words. */
#pragma once

#include "engine/mend/workbench.h"

char *lw_describe_changes(const LwWorkbench *bench, const GArray *changes);
