/* SPDX-License-Identifier: GPL-3.0-or-later */
/* PyRunner's levels as Anemone's, and the other way. The games share floors, a start, an exit and
 * spikes; everything else is counted as lost. This folder knows the formats of both games and the
 * code of neither, so each game can offer its own direction. */
#pragma once

#include "engine/convert/exchange.h"

LwConvertLevels lw_convert_lev_to_json, lw_convert_json_to_lev;
