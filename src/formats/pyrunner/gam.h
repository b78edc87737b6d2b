/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A PyRunner adventure: the paths of its levels, one a line. See formats/listing.h. */
#pragma once

#include "formats/model/format.h"

extern const LwFormat lw_gam_format;
