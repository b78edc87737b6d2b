/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What clang-tidy reads before each file. Its checks walk every inline function in the system's
 * headers, only to drop what they find there, and these definitions take most of those away. */
#pragma once

/* Graphene's vectors, without the processor's intrinsics. */
#define GRAPHENE_SIMD_BENCHMARK
#define GRAPHENE_HAS_SCALAR 1

/* GLib defines five clean-up functions for each of about a thousand types. The analyzer follows
 * none of them, so one will do for all. */
#define __GLIB_H_INSIDE__
#include <glib/gmacros.h>
#undef __GLIB_H_INSIDE__

void lw_tidy_release(const void *variable);

#undef _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS
#define _GLIB_DEFINE_AUTOPTR_CLEANUP_FUNCS(...)
#undef g_autoptr
#define g_autoptr(type) __attribute__((cleanup(lw_tidy_release))) __typeof__(type *)
#undef g_autolist
#define g_autolist(type) g_autoptr(GList)
#undef g_autoslist
#define g_autoslist(type) g_autoptr(GSList)
#undef g_autoqueue
#define g_autoqueue(type) g_autoptr(GQueue)

/* A type's own clean-up function now seems unused. GCC finds those that are. */
#pragma clang diagnostic ignored "-Wunused-function"
