/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The corpus is tested in full in the optimised build. The sanitizers make that several times
 * slower, and a share of the levels runs the same code, so there the long tests take one in
 * THINNING.
 */
#pragma once

#ifdef __SANITIZE_ADDRESS__
#define THINNING 8
#else
#define THINNING 1
#endif
