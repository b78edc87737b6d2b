/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Precompiled for the engine, the command line, the editor's core and the tests. */
#include <cairo.h>
#include <gio/gio.h>
#include <math.h>
