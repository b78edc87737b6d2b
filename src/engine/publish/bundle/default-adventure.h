/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Making an adventure that is being installed the one that its game starts with. The game knows
 * that by its name, so the adventure and its high scores are copied to that name. The old ones are
 * kept under one that is not taken, as an adventure that can still be played. */
#pragma once

#include "engine/play/campaign.h"
#include "engine/publish/bundle/install.h"
#include "engine/publish/bundle/staging.h"

/* The campaign of the adventure that @package opens, or NULL if it has no adventure. */
const LwCampaign *lw_package_get_campaign(const LwPackage *package);

/* Adds the copies and the backups to @staging, which holds the files of @package. It takes the
 * files that now have backups off the installation's conflicts. */
gboolean lw_stage_default_adventure(LwStaging *staging, const LwPackage *package,
                                    LwInstallation *installation, GError **error);
