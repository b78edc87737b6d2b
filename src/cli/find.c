/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "cli/searched-files.h"
#include "engine/project/design-file.h"
#include "engine/project/design-text.h"
#include "engine/rewrite/text-search.h"
#include "formats/text/file.h"

typedef struct {
  const LwCall *call;
  gboolean is_text;
  gboolean has_found;
} Report;

/* A match, and where it is written. */
typedef struct {
  const LwOccurrence *match;
  const LwLevel *level; /* or NULL */
  const char *path;
  LwSpan place;
  const char *quotation; /* NULL for a pattern */
} Finding;

static void print_json(const Finding *finding) {
  const LwOccurrence *match = finding->match;
  cJSON *object = cJSON_CreateObject();
  lw_json_add_path(object, "file", finding->path);
  cJSON_AddItemToObject(object, "level",
                        finding->level ? cJSON_CreateString(finding->level->id)
                                       : cJSON_CreateNull());
  cJSON_AddNumberToObject(object, "line", finding->place.line);
  cJSON_AddNumberToObject(object, "column", finding->place.column);

  if (match->cells.width > 0) {
    cJSON_AddNumberToObject(object, "x", match->cells.x);
    cJSON_AddNumberToObject(object, "y", match->cells.y);
  }
  if (finding->quotation)
    cJSON_AddStringToObject(object, "text", finding->quotation);
  else
    cJSON_AddBoolToObject(object, "mirrored", match->is_mirrored);
  lw_print_json(object);
}

static void print_text(const Finding *finding) {
  const LwOccurrence *match = finding->match;
  lw_print("%s:%d:%d: ", finding->path, finding->place.line, finding->place.column);
  if (finding->level && finding->level->pack)
    lw_print("%s: ", finding->level->id);

  if (match->is_in_note)
    lw_print(_("Note at %d,%d: %s"), match->cells.x, match->cells.y, finding->quotation);
  else if (finding->quotation)
    lw_print("%s", finding->quotation);
  else
    lw_print(match->is_mirrored ? _("Cell %d,%d, mirrored") : _("Cell %d,%d"), match->cells.x,
             match->cells.y);
  lw_print("\n");
}

static LwValue *parse_designs(const char *path) {
  g_autoptr(GString) text = lw_file_read_text(path, LW_DESIGN_MAX_BYTES, NULL);
  return text ? lw_json_parse(text->str, NULL) : NULL;
}

static LwExit report_file(gpointer data, const LwSearchedFile *file) {
  Report *report = data;
  report->has_found = TRUE;
  g_autofree char *design_path = lw_design_path(file->home.level_path);
  g_autoptr(LwValue) designs = NULL;

  for (guint i = 0; i < file->matches->len; i++) {
    const LwOccurrence *match = &g_array_index(file->matches, LwOccurrence, i);
    g_autofree char *quotation = report->is_text ? lw_occurrence_quote(match, file->source) : NULL;
    Finding finding = {match,
                       match->level >= 0 ? lw_source_level(file->source, match->level) : NULL,
                       file->home.level_path, match->span, quotation};
    if (match->is_in_note) {
      designs = designs ? designs : parse_designs(design_path);
      finding.path = design_path;
      finding.place = lw_occurrence_find_in_designs(match, file->source, designs);
    }

    if (report->call->json)
      print_json(&finding);
    else
      print_text(&finding);
  }
  return LW_EXIT_DONE;
}

static LwExit run(int argc, char **argv) {
  g_autofree char *pattern = NULL;
  g_autofree char *text = NULL;
  LwQuery query = {0};
  const GOptionEntry entries[] = {
      {"pattern", 0, 0, G_OPTION_ARG_FILENAME, &pattern,
       N_("Rows of cells, in which a space matches any cell"), N_("TEXT")},
      {"mirror", 0, 0, G_OPTION_ARG_NONE, &query.mirrors,
       N_("Also find the pattern mirrored from left to right"), NULL},
      {"text", 0, 0, G_OPTION_ARG_FILENAME, &text, N_("Plain text, in files and in notes"),
       N_("TEXT")},
      {"ignore-case", 0, 0, G_OPTION_ARG_NONE, &query.ignores_case,
       N_("Find the text in any letter case"), NULL},
      {NULL},
  };
  g_auto(LwCall) call = {0};
  if (!lw_call_parse(&call, &lw_find_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;
  if (!lw_complete_query(&query, pattern, text))
    return LW_EXIT_BAD_CALL;

  g_autoptr(LwFinder) finder = lw_finder_new(&query);
  Report report = {&call, .is_text = query.is_text};
  LwExit status =
      lw_search_files((LwFileSearch){&call, finder, query.is_text, report_file, &report});
  return status == LW_EXIT_DONE && !report.has_found ? LW_EXIT_FOUND_FAULT : status;
}

const LwSubcommand lw_find_command = {
    "find",
    "PATH… (--pattern TEXT | --text TEXT)",
    N_("List where a pattern of cells or a text is"),
    run,
};
