/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/play/campaign.h"

#include "formats/text/paths.h"

char *lw_campaign_name_scores(const LwCampaign *campaign, const char *adventure_path) {
  g_autofree char *folder = g_path_get_dirname(adventure_path);
  g_autofree char *stem = lw_path_stem(adventure_path);
  g_autofree char *name = g_strconcat(stem, campaign->scores_extension, NULL);
  return lw_path_join(folder, name);
}

char *lw_campaign_find_scores(const LwCampaign *campaign, const char *adventure_path) {
  g_autofree char *wanted = lw_campaign_name_scores(campaign, adventure_path);
  g_autofree char *found = lw_path_find_any_case(NULL, ".", wanted);
  return found && g_file_test(found, G_FILE_TEST_IS_REGULAR) ? g_steal_pointer(&found) : NULL;
}
