/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A whole set as one PNG to paint on, and a guide beside it that names each cell. */
#pragma once

#include "engine/render/sheets/cut.h"

/* The two files. Unless @cut is NULL, it is set to the new cut that links @set to the sheet. */
LwOutputs *lw_sheet_export(const LwArtworkSet *set, const char *path, LwCut **cut, GError **error);
