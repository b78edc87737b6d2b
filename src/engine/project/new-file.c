/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/project/new-file.h"

#include <glib/gi18n.h>

#include "formats/text/error.h"
#include "formats/text/paths.h"

static gboolean check_request(const LwNewFileRequest *request, GError **error) {
  const LwWorldBuilding *world = lw_kind_world_building(request->kind);
  if (!world)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("Only a level template can have a linked level or a layout"));
  if (!g_utf8_validate(request->new_path, -1, NULL) || strpbrk(request->new_path, "\\\r\n"))
    return lw_fail(
        error, LW_ERROR_INVALID,
        _("A template cannot name that file; choose a name of plain text, without “\\”"));

  const LwFormat *format =
      request->purpose == LW_NEW_LAYOUT ? world->layout_format : request->kind->format;
  if (!lw_format_fits_name(format, request->new_path))
    return lw_fail(error, LW_ERROR_INVALID, _("Give the new file a name that ends in %s"),
                   format->extension);
  if (lw_paths_meet(request->path, request->new_path))
    return lw_fail(error, LW_ERROR_INVALID, _("Give the new level a name of its own"));
  return TRUE;
}

static char *keep_map(const LwNewFileRequest *request, LwNewFile file, GError **error) {
  g_autoptr(LwMap) map = lw_kind_generate(request->kind, file.level, request->seed, error);
  if (!map)
    return NULL;

  const LwWorldBuilding *world = lw_kind_world_building(request->kind);
  world->use_layout(file, map);
  return world->write_layout(map, request->losses);
}

LwSource *lw_add_new_file(const LwNewFileRequest *request, GError **error) {
  if (!check_request(request, error))
    return NULL;

  g_autoptr(LwLevel) level = lw_kind_link(request->kind, lw_source_level(request->source, 0),
                                          request->path, request->snapshot);
  g_autofree char *new_path = g_canonicalize_filename(request->new_path, NULL);
  g_autoptr(LwCommand) command = lw_command_new(NULL);
  LwNewFile file = {level, new_path, command};
  g_autofree char *text =
      request->purpose == LW_NEW_LAYOUT
          ? keep_map(request, file, error)
          : lw_kind_world_building(request->kind)->add_linked_level(file, error);

  g_autoptr(LwSource) edited = lw_source_copy(request->source);
  if (!text || !lw_change_level(edited, command, error))
    return NULL;
  lw_outputs_add(request->outputs, request->new_path, g_bytes_new(text, strlen(text)),
                 LW_OUTPUT_NAMED);
  return g_steal_pointer(&edited);
}
