/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Most of the time that a big level takes to read and save goes on faulting in fresh memory, a page
 * at a time. A command is soon over, so it can ask for huge pages and keep what it frees. */
#include "cli/heap.h"

#include <glib.h>
#include <malloc.h>
#include <sys/mman.h>
#include <sys/stat.h>

#if defined(__GLIBC__) && defined(MADV_HUGEPAGE)

#define HUGE_PAGE ((gsize)2 << 20)
#define BIG_FILE (1 << 20)
#define LARGEST_HEAP_BLOCK (32 << 20) /* glibc's limit */

void lw_heap_prepare_for(const char *path) {
  struct stat status;
  if (stat(path, &status) != 0 || status.st_size < BIG_FILE ||
      !mallopt(M_MMAP_THRESHOLD, LARGEST_HEAP_BLOCK) || !mallopt(M_TRIM_THRESHOLD, G_MAXINT))
    return;
  /* The block is never touched. The advice stays with its addresses, which are used next. */
  gsize size = LARGEST_HEAP_BLOCK - HUGE_PAGE;
  g_autofree char *block = g_malloc(size);
  gsize skipped = -(guintptr)block % HUGE_PAGE;
  (void)madvise(block + skipped, size - HUGE_PAGE, MADV_HUGEPAGE);
}

#else

void lw_heap_prepare_for(const char *path) {
}

#endif
