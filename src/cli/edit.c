/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Reads the options of `edit`, and hands them to the one kind of change that they ask for. */
#include "cli/edit-level.h"
#include "cli/edit-list.h"
#include "cli/edit-world.h"
#include "cli/save-level.h"
#include "engine/catalogue/catalogue.h"

static LwExit run(int argc, char **argv) {
  g_autofree char *output = NULL;
  g_auto(LwLevelOptions) changes = {0};
  g_auto(LwDesignOptions) design = {0};
  g_auto(LwListOptions) list = {0};
  g_auto(LwWorldOptions) world = {0};
  const GOptionEntry entries[] = {
      {"cell", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &changes.cells, N_("Change a cell"),
       N_("GRID:X,Y=SYMBOL")},
      {"option", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &changes.settings, N_("Set an option"),
       N_("KEY=VALUE")},
      {"unset", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &changes.removals, N_("Remove an option"),
       N_("KEY")},
      {"resize", 0, 0, G_OPTION_ARG_FILENAME, &changes.size,
       N_("Change the size, before anything else"), N_("WxH[:ANCHOR]")},
      {"to-map", 0, 0, G_OPTION_ARG_NONE, &changes.makes_map,
       N_("Turn a cave’s objects and random fill into a map"), NULL},
      {"add-level", 0, 0, G_OPTION_ARG_NONE, &list.adds,
       N_("Add a new level after this one, or at the end"), NULL},
      {"copy-level", 0, 0, G_OPTION_ARG_NONE, &list.copies, N_("Put a copy after the level"), NULL},
      {"remove-level", 0, 0, G_OPTION_ARG_NONE, &list.removes, N_("Remove the level"), NULL},
      {"move-to", 0, 0, G_OPTION_ARG_FILENAME, &list.position,
       N_("Move the level to this position"), "N"},
      {"add-linked", 0, 0, G_OPTION_ARG_FILENAME, &world.linked_level,
       N_("Make a new template, with an exit to it and one back"), N_("NEW")},
      {"to-layout", 0, 0, G_OPTION_ARG_FILENAME, &world.layout,
       N_("Keep a generated map as a layout, which the template then uses"), N_("NEW")},
      {"seed", 0, 0, G_OPTION_ARG_FILENAME, &world.seed, N_("Which map to keep (default 1)"), "N"},
      {"mark", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &design.marks,
       N_("Mark a cell or a mechanic as part of the solution"), N_("X,Y|MECHANIC")},
      {"unmark", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &design.unmarks, N_("Remove such a mark"),
       N_("X,Y|MECHANIC")},
      {"keep", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &design.keeps, N_("Protect an area from mending"),
       N_("X,Y,WxH")},
      {"release", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &design.releases,
       N_("Let mending change an area again"), N_("X,Y,WxH")},
      {"note", 0, 0, G_OPTION_ARG_FILENAME_ARRAY, &design.notes,
       N_("Pin a note to a cell, or without a text delete it"), N_("X,Y=TEXT")},
      {"force", 0, 0, G_OPTION_ARG_NONE, &changes.forces,
       N_("Cut off a start or a goal, or write under another format’s name"), NULL},
      {"output", 'o', 0, G_OPTION_ARG_FILENAME, &output, N_("Write here, not in place"), N_("OUT")},
      {NULL},
  };
  g_auto(LwCall) call = {.most_files = 1, .writes = TRUE};
  if (!lw_call_parse(&call, &lw_edit_command, entries, argc, argv))
    return LW_EXIT_BAD_CALL;

  g_autoptr(GError) error = NULL;
  g_auto(LwInputFile) file = {0};
  if (!lw_input_file_open(&file, &call, call.files[0], &error))
    return lw_complain_about(call.files[0], error);
  if (file.imported)
    return lw_complain(
        _("%s: Another program’s file cannot be edited here; convert it to a level first"),
        call.files[0]);

  /* Without --level, it is an adventure's own list that is changed. */
  LwFiledLevel filed =
      call.levels ? lw_level_file_get(file.levels, file.first)
                  : (LwFiledLevel){.home = {call.files[0], NULL}, .source = file.levels->source};
  const char *path = filed.home.level_path;
  if (filed.error)
    return lw_complain_about(path, filed.error);

  if (output && !changes.forces && lw_is_misnamed(output, filed))
    return lw_complain(_("%s: That is a name for another kind of file, and edit does not change "
                         "the format. Use convert, end the name in %s, or add --force"),
                       output, filed.source->format->extension);
  if (output && lw_is_stream(output) && lw_design_options_any(&design))
    return lw_complain(_("%s: Notes and marks are kept beside a file, and this is not a file"),
                       output);
  if (filed.source->format->lists && (changes.cells || changes.size))
    return lw_complain(_("%s: An adventure has no cells; pick one of its levels with --level"),
                       path);

  if (lw_kind_keeps_artwork_in_design(lw_kind_for_format(filed.source->format)))
    lw_design_options_take_artwork(&design, &changes.settings, &changes.removals);
  gboolean changes_level = lw_level_options_any(&changes) || lw_design_options_any(&design);
  gboolean asks_more = changes_level || output || lw_list_options_count(&list) > 0;
  if (lw_world_options_any(&world) && (asks_more || (world.layout && world.linked_level)))
    return lw_complain(_("--add-linked and --to-layout each need a call of their own, without -o"));
  if (lw_world_options_any(&world))
    return lw_edit_world(&call, filed, &world);

  if (lw_list_options_count(&list) > 0 && lw_list_options_count(&list) + changes_level > 1)
    return lw_complain(_("--add-level, --copy-level, --remove-level and --move-to each need a call "
                         "of their own"));
  if (lw_list_options_count(&list) > 0)
    return lw_edit_list(&call, filed, &list, output);

  return lw_edit_level(&call, filed, &changes, &design, output);
}

const LwSubcommand lw_edit_command = {"edit", "FILE",
                                      N_("Change cells, options and notes, and nothing else"), run};
