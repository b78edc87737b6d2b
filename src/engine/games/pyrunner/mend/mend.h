/* SPDX-License-Identifier: GPL-3.0-or-later */
/* How PyRunner's levels are mended. */
#pragma once

#include "engine/search/mending.h"

extern const LwMending lw_py_mending;
