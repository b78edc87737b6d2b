/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The little that a game's rules need of GLib and the C library, which a browser does not have.
 * The macros mean what GLib's do, so a file may include both. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#if __STDC_HOSTED__
#include <string.h>
#else
#define memcmp __builtin_memcmp
#define memcpy __builtin_memcpy
#define memmove __builtin_memmove
#define memset __builtin_memset
#endif

#ifndef MIN
#define MIN(a, b) (((a) < (b)) ? (a) : (b))
#define MAX(a, b) (((a) > (b)) ? (a) : (b))
#endif
#ifndef CLAMP
#define CLAMP(x, low, high) (((x) > (high)) ? (high) : (((x) < (low)) ? (low) : (x)))
#define ABS(a) (((a) < 0) ? -(a) : (a))
#endif

/* This marks a text for whoever shows it to translate. */
#ifndef N_
#define N_(String) (String)
#endif

#define LW_COUNT(array) ((int)(sizeof(array) / sizeof *(array)))
