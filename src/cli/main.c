/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <locale.h>
#include <stdio.h>

#include "cli/cli.h"
#include "cli/progress.h"
#include "config.h"
#include "formats/text/language.h"

static const LwSubcommand *const commands[] = {
    &lw_info_command,    &lw_check_command,    &lw_edit_command,    &lw_play_command,
    &lw_solve_command,   &lw_study_command,    &lw_mend_command,    &lw_find_command,
    &lw_rewrite_command, &lw_generate_command, &lw_render_command,  &lw_convert_command,
    &lw_move_command,    &lw_pack_command,     &lw_install_command, &lw_artwork_command,
    &lw_add_command,     &lw_launch_command};

/* The words of the window and of other programs for what some commands do. */
static const struct {
  const char *word;
  const LwSubcommand *command;
} synonyms[] = {
    {"export", &lw_convert_command},  {"import", &lw_convert_command}, {"web", &lw_convert_command},
    {"replace", &lw_rewrite_command}, {"search", &lw_find_command},    {"rename", &lw_move_command},
    {"bundle", &lw_pack_command},     {"unpack", &lw_install_command}, {"lint", &lw_check_command},
    {"validate", &lw_check_command},  {"prove", &lw_solve_command},    {"fix", &lw_mend_command},
};

static LwExit complain_of_unknown(const char *word) {
  for (guint i = 0; i < G_N_ELEMENTS(synonyms); i++)
    if (g_str_equal(word, synonyms[i].word))
      return lw_complain(_("There is no command “%s”; use “%s”"), word, synonyms[i].command->name);
  return lw_complain(_("There is no command “%s” (see “levelwright-cli --help”)"), word);
}

static void print_usage(FILE *stream) {
  (void)fprintf(stream, "%s\n\n", _("Usage: levelwright-cli COMMAND [OPTION…] FILE…"));
  for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
    (void)fprintf(stream, "  %-8s %s\n", commands[i]->name, _(commands[i]->summary));
  (void)fprintf(stream, "\n%s\n", _("“levelwright-cli COMMAND --help” lists a command’s options."));
}

static LwExit run(int argc, char **argv) {
  if (argc < 2) {
    print_usage(stderr);
    return LW_EXIT_BAD_CALL;
  }
  if (argc == 3 && g_str_equal(argv[1], "help")) {
    argv[1] = argv[2];
    argv[2] = "--help";
  }

  if (g_str_equal(argv[1], "--help") || g_str_equal(argv[1], "-h") ||
      g_str_equal(argv[1], "help")) {
    print_usage(stdout);
    return LW_EXIT_DONE;
  }
  if (g_str_equal(argv[1], "--version")) {
    lw_print("levelwright-cli %s\n", LW_VERSION);
    return LW_EXIT_DONE;
  }

  for (guint i = 0; i < G_N_ELEMENTS(commands); i++)
    if (g_str_equal(argv[1], commands[i]->name))
      return commands[i]->run(argc - 1, argv + 1);
  return complain_of_unknown(argv[1]);
}

int main(int argc, char **argv) {
  /* Only messages follow the user's locale: numbers are for programs, and text is always UTF-8. */
  (void)setlocale(LC_MESSAGES, "");
  (void)setlocale(LC_CTYPE, "C.UTF-8");
  lw_language_init();

  LwExit status = run(argc, argv);
  lw_progress_clear(stderr);
  if (fflush(stdout) != 0 || ferror(stdout))
    return lw_complain(_("Cannot write to standard output"));
  return status;
}
