/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What the subcommands of levelwright-cli share: options, loading, and ways of reporting. */
#pragma once

#include <glib/gi18n.h>

#include "engine/files/output.h"
#include "engine/project/level-file.h"
#include "engine/search/solution.h"
#include "formats/text/json.h"

typedef enum {
  LW_EXIT_DONE,
  LW_EXIT_FOUND_FAULT, /* the command ran, and the level fell short */
  LW_EXIT_BAD_CALL,    /* a wrong call, or an unreadable file */
} LwExit;

typedef struct {
  const char *name;
  const char *arguments;
  const char *summary;
  LwExit (*run)(int argc, char **argv);
} LwSubcommand;

extern const LwSubcommand lw_info_command, lw_check_command, lw_edit_command, lw_play_command,
    lw_render_command, lw_solve_command, lw_convert_command, lw_pack_command, lw_install_command,
    lw_artwork_command, lw_add_command, lw_launch_command, lw_generate_command, lw_study_command,
    lw_mend_command, lw_find_command, lw_rewrite_command, lw_move_command;

/* The options that every subcommand has, and the files named. */
typedef struct {
  char **files;
  char **levels;
  char **rules;
  gboolean json;
  gboolean overwrite;
  /* The files that were found in folders, each with the path of its adventure or with NULL. */
  GHashTable *found;

  /* A subcommand describes itself with these before parsing. */
  guint most_files;           /* It takes no more files than this, or any number if this is 0. */
  gboolean takes_many_levels; /* It accepts --level more than once. */
  gboolean searches;          /* It says which files of a folder hold levels that it passes over. */
  gboolean lists_losses; /* It lists what an imported map loses, so opening the map does not. */
  gboolean writes;       /* It writes files, and so takes --overwrite. */
} LwCall;

void lw_call_clear(LwCall *call);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwCall, lw_call_clear)

/* Reads the arguments into @call and @entries. If they are wrong, or name no file, it says so
 * and returns FALSE. */
gboolean lw_call_parse(LwCall *call, const LwSubcommand *command, const GOptionEntry *entries,
                       int argc, char **argv);

/* A file, and the levels of it that the call picks: from `first` up to but not including `end`. */
typedef struct {
  LwLevelFile *levels;
  LwValue *rules; /* a record of those that the call sets */
  const LwFileKind *kind;
  const char *format; /* its name */
  gboolean imported;  /* the levels' text, with its lines and columns, is not the file's */
  guint first;
  guint end;
} LwInputFile;

void lw_input_file_clear(LwInputFile *file);
G_DEFINE_AUTO_CLEANUP_CLEAR_FUNC(LwInputFile, lw_input_file_clear)

gboolean lw_input_file_open(LwInputFile *file, const LwCall *call, const char *path,
                            GError **error);

/* Opens the file for a command that takes one level, by default the first that is not refused.
 * If that level cannot be had, it says why and returns FALSE. */
gboolean lw_input_level_open(LwInputFile *file, LwFiledLevel *level, const LwCall *call);
/* Does the same with a file that is open already. */
gboolean lw_input_level_pick(LwInputFile *file, LwFiledLevel *level, const LwCall *call);

/* Whether a command draws a level with the artwork that the level names. */
typedef enum { LW_WITHOUT_ARTWORK, LW_WITH_ARTWORK } LwArtworkUse;

/* Says on standard error which of the level's values are bad, so that something else stands in for
 * them. */
void lw_tell_of_defaults(LwFiledLevel filed, LwArtworkUse use);

static inline LwConsent lw_call_consent(const LwCall *call) {
  return call->overwrite ? LW_CONSENT_ALL : LW_CONSENT_NONE;
}

/* For a command that cannot write a web page. If @output is named as one, it says which command
 * can, and returns TRUE. */
gboolean lw_refuse_web_page(const char *output);

/* Writes all of @outputs, or says why not and writes none. */
gboolean lw_call_write(const LwCall *call, const LwOutputs *outputs);

/* lw_complain() and lw_complain_about() print to standard error and return LW_EXIT_BAD_CALL. */
LwExit lw_complain(const char *format, ...) G_GNUC_PRINTF(1, 2);
LwExit lw_complain_about(const char *path, const GError *error);

/* Parses the @text of a numeric @option into *@value. A NULL @text leaves *@value as it is. */
gboolean lw_parse_number(const char *option, const char *text, gint64 min, gint64 max,
                         gint64 *value, GError **error);
/* The option --nodes of every command that searches. What is typed goes into *@text. */
GOptionEntry lw_nodes_option(char **text);
/* Parses the texts of --budget and --nodes, either of which may be NULL. The seconds that @budget
 * has already are the default, which applies only if neither is given. */
gboolean lw_parse_budget(const char *seconds, const char *nodes, LwBudget *budget, GError **error);

/* Standard output is UTF-8 in every locale. */
void lw_print(const char *format, ...) G_GNUC_PRINTF(1, 2);
/* Prints @object on one line, and frees it. */
void lw_print_json(cJSON *object);
void lw_json_add_path(cJSON *object, const char *key, const char *path);

/* @cells are LwPoints. */
void lw_json_add_cells(cJSON *object, const char *key, const GArray *cells);

void lw_print_problem(const char *path, const LwProblem *problem);
/* @level is an id, or NULL. */
cJSON *lw_problem_to_json(const LwProblem *problem, const char *level);
