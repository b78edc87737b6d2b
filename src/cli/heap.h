/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Readies the heap for a big file. */
#pragma once

/* Only a hint, which does nothing for a small file or without the GNU C library. */
void lw_heap_prepare_for(const char *path);
