/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Changes to an adventure's list, each one undo step. No level that the designer has had a hand in
 * is ever deleted: undoing takes a new file away only while it is as it was made, and the adventure
 * has not been saved with it. */
#pragma once

#include "editor/adventure/adventure-model.h"
#include "editor/project/places.h"

/* In the first three, the new entry gets @index. */
gboolean lw_adventure_model_add(LwAdventureModel *self, guint index, const char *path,
                                GError **error);
gboolean lw_adventure_model_create(LwAdventureModel *self, guint index, GError **error);
/* Copies the file of the entry before @index. */
gboolean lw_adventure_model_duplicate(LwAdventureModel *self, guint index, GError **error);
/* Has the entry at @index name the file at @path instead. */
gboolean lw_adventure_model_relist(LwAdventureModel *self, guint index, const char *path,
                                   GError **error);
/* Lists in the place of entry @index a copy in the adventure's folder. The level's runs and notes
 * are copied too, and its artwork if the copy would not find that. */
gboolean lw_adventure_model_copy_in(LwAdventureModel *self, guint index, GError **error);
gboolean lw_adventure_model_remove(LwAdventureModel *self, const GArray *places, GError **error);
/* Brings the levels at @places together, from @start on. */
gboolean lw_adventure_model_move(LwAdventureModel *self, const GArray *places, guint start,
                                 GError **error);
/* Puts the levels in rising order of @measure, or in falling order if they are in the first
 * already. Equal ones keep their order, and those without a plain win go last. */
gboolean lw_adventure_model_sort(LwAdventureModel *self, LwMeasure measure, GError **error);
