/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The world map: a module's templates and the exits between them. */
#pragma once

#include "editor/studio/extra-view.h"

extern const LwExtraView lw_hw_views[];
