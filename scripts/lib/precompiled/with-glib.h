/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Precompiled for the formats. */
#include <glib.h>
#include <math.h>
