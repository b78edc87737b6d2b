/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/cli.h"

static LwExit run(int argc, char **argv) {
  return lw_complain("This command is not written yet");
}

const LwSubcommand lw_artwork_command = {"artwork", "check|new DIR",
                                         N_("Check a set of bitmaps, or start one"), run};
