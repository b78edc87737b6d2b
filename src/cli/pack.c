/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/cli.h"

static LwExit run(int argc, char **argv) {
  return lw_complain("This command is not written yet");
}

const LwSubcommand lw_pack_command = {"pack", "PATH -o OUT.zip",
                                      N_("Bundle an adventure, a level or a set of bitmaps"), run};
const LwSubcommand lw_install_command = {"install", "ARCHIVE DIR", N_("Unpack a bundle"), run};
