/* SPDX-License-Identifier: GPL-3.0-or-later */
/* A change to the files in a set's folder: its bitmaps, its assignments or any other. It is put
 * together in memory, written whole or not at all, and can then be taken back. */
#pragma once

#include "engine/render/artwork-set.h"

typedef struct LwSetChange LwSetChange;

/* @set must have a folder, which need not exist yet. */
LwSetChange *lw_set_change_new(const LwArtworkSet *set);
void lw_set_change_free(LwSetChange *change);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(LwSetChange, lw_set_change_free)

/* The file called @name gets @bytes, which are taken. NULL removes the file. */
void lw_set_change_put_file(LwSetChange *change, const char *name, GBytes *bytes);
/* @picture, and no other, gets the BMP @bytes, which are taken. They go into its present bitmap if
 * it has that to itself, and else into a new one. */
gboolean lw_set_change_put_picture(LwSetChange *change, const char *picture, GBytes *bytes,
                                   GError **error);
/* Whether that would replace the picture's present bitmap. */
gboolean lw_set_change_would_replace(const LwSetChange *change, const char *picture);
/* No picture goes into the file at @path, which may be a sheet that lies among the bitmaps. */
void lw_set_change_spare(LwSetChange *change, const char *path);
/* @file is a bitmap's name or LW_ASSIGN_BUILT_IN. NULL forgets the picture's assignment. */
gboolean lw_set_change_assign(LwSetChange *change, const char *picture, const char *file,
                              GError **error);

gboolean lw_set_change_is_empty(const LwSetChange *change);

/* Replaces whatever the files hold, and remembers that. An error names its file. */
gboolean lw_set_change_write(LwSetChange *change, GError **error);
/* Takes back a change that has been written, or makes it again if it has been taken back. It fails
 * with LW_ERROR_CONFLICT if one of its files has been changed since. */
gboolean lw_set_change_reverse(LwSetChange *change, GError **error);
