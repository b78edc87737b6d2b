/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/sheets/aseprite.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/render/bitmap.h"
#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/json.h"

#define MAX_BYTES ((gsize)8 << 20)

/* A number that no sheet can have comes back as -1. */
static int read_number(const LwValue *record, const char *path, int fallback) {
  double number = lw_value_number(lw_value_find(record, path), fallback);
  return number >= 0 && number <= LW_SHEET_MAX_SIDE ? (int)number : -1;
}

static gboolean lies_within(LwRect area, LwRect whole) {
  return area.width > 0 && area.height > 0 && lw_rect_contains(whole, (LwPoint){area.x, area.y}) &&
         lw_rect_contains(whole, (LwPoint){area.x + area.width - 1, area.y + area.height - 1});
}

static gboolean read_frame(LwSpriteSheet *sheet, const LwValue *entry, GError **error) {
  LwSpan place = entry->span;
  LwRect area = {read_number(entry, "frame.x", -1), read_number(entry, "frame.y", -1),
                 read_number(entry, "frame.w", -1), read_number(entry, "frame.h", -1)};
  const LwValue *rotated = lw_value_get(entry, "rotated");
  if (rotated && rotated->number != 0)
    return lw_fail_at(error, LW_ERROR_UNSUPPORTED, place.line, place.column,
                      _("This frame is rotated; export the sheet without rotation"));
  if (!lies_within(area, (LwRect){0, 0, sheet->width, sheet->height}))
    return lw_fail_at(
        error, LW_ERROR_INVALID, place.line, place.column,
        _("This frame does not lie on the sheet, which is %d × %d pixels; export both again"),
        sheet->width, sheet->height);

  LwSheetFrame frame = {area,
                        {area.x - read_number(entry, "spriteSourceSize.x", 0),
                         area.y - read_number(entry, "spriteSourceSize.y", 0),
                         read_number(entry, "sourceSize.w", area.width),
                         read_number(entry, "sourceSize.h", area.height)}};
  /* Inner padding makes a frame larger than its sprite. */
  if (!lies_within(area, frame.cell))
    frame.cell = area;
  if (MAX(frame.cell.width, frame.cell.height) > LW_BITMAP_MAX_SIDE)
    return lw_fail_at(error, LW_ERROR_TOO_BIG, place.line, place.column,
                      _("A frame must be from 1 to %d pixels a side"), LW_BITMAP_MAX_SIDE);
  g_array_append_val(sheet->frames, frame);
  return TRUE;
}

static gboolean read_tag(LwSpriteSheet *sheet, const LwValue *entry, GError **error) {
  int from = read_number(entry, "from", -1);
  int to = read_number(entry, "to", -1);
  if (from < 0 || to < from || to >= (int)sheet->frames->len)
    return lw_fail_at(error, LW_ERROR_INVALID, entry->span.line, entry->span.column,
                      _("This tag names frames that the sheet does not have"));

  gboolean is_reversed =
      g_str_has_suffix(lw_value_string(lw_value_get(entry, "direction"), ""), "reverse");
  LwSheetTag tag = {g_strdup(lw_value_string(lw_value_get(entry, "name"), "")),
                    is_reversed ? to : from, is_reversed ? from : to};
  g_array_append_val(sheet->tags, tag);
  return TRUE;
}

static gboolean read_text(LwSpriteSheet *sheet, const char *text, GError **error) {
  g_autoptr(LwValue) root = lw_json_parse(text, error);
  if (!root)
    return FALSE;
  const LwValue *frames = lw_value_get(root, "frames");
  const LwValue *tags = lw_value_find(root, "meta.frameTags");
  if (MAX(lw_value_count(frames), lw_value_count(tags)) > LW_SHEET_MAX_FRAMES)
    return lw_fail(error, LW_ERROR_TOO_BIG, _("The limit is %d frames, and as many tags"),
                   LW_SHEET_MAX_FRAMES);

  for (guint i = 0; i < lw_value_count(frames); i++)
    if (!read_frame(sheet, lw_value_at(frames, i), error))
      return FALSE;
  for (guint i = 0; i < lw_value_count(tags); i++)
    if (!read_tag(sheet, lw_value_at(tags, i), error))
      return FALSE;
  return TRUE;
}

/* Returns NULL if there is no such file, or if it is about something else. */
static GString *load_text(const char *path) {
  g_autoptr(GString) text = lw_file_read_text(path, MAX_BYTES, NULL);
  return text && strstr(text->str, "\"frames\"") ? g_steal_pointer(&text) : NULL;
}

gboolean lw_aseprite_has_frames(const char *path) {
  g_autoptr(GString) text = load_text(path);
  return text != NULL;
}

gboolean lw_aseprite_read(LwSpriteSheet *sheet, GError **error) {
  g_autofree char *path = lw_sheet_frames_path(sheet->path);
  g_autoptr(GString) text = load_text(path);
  g_autoptr(GError) cause = NULL;
  if (!text || read_text(sheet, text->str, &cause))
    return TRUE;

  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *described = lw_error_describe(cause, name);
  return lw_fail(error, cause->code, "%s", described);
}
