/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Long tests run in full in the optimised build. The sanitizers make them several times slower, and
 * a share of the cases runs the same code, so there they take one in THINNING. */
#pragma once

#ifdef __SANITIZE_ADDRESS__
#define THINNING 8
#else
#define THINNING 1
#endif
