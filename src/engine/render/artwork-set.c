/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/artwork-set.h"

#include <glib/gi18n.h>

#include "engine/files/file-cache.h"
#include "engine/render/artwork-assignments.h"
#include "engine/render/artwork-built-in.h"
#include "engine/render/artwork-guess.h"
#include "formats/text/array.h"
#include "formats/text/error.h"
#include "formats/text/file.h"
#include "formats/text/paths.h"

typedef struct {
  const LwGame *game;
  const char *base;
  const char *folder;
} Request;

static void clear_set(gpointer data) {
  LwArtworkSet *set = data;
  for (guint i = 0; i < set->n_pictures; i++)
    g_clear_error(&set->pictures[i].error);
  g_free(set->pictures);
  g_free(set->name);
  g_free(set->folder);
  g_strfreev(set->bitmaps);
  g_ptr_array_unref(set->assignment_errors);
}

LwArtworkSet *lw_artwork_set_ref(const LwArtworkSet *set) {
  return g_atomic_rc_box_acquire((gpointer)set);
}

void lw_artwork_set_unref(LwArtworkSet *set) {
  g_atomic_rc_box_release_full(set, clear_set);
}

/* Hidden files are left out: macOS puts a "._brick.bmp" beside each bitmap. */
static GStrv list_bitmaps(const char *folder) {
  GPtrArray *names = g_ptr_array_new();
  g_autoptr(GDir) dir = folder ? g_dir_open(folder, 0, NULL) : NULL;
  for (const char *name; dir && (name = g_dir_read_name(dir));)
    if (*name != '.' && lw_is_bitmap_name(name))
      g_ptr_array_add(names, g_strdup(name));
  g_ptr_array_sort(names, lw_compare_strings);
  g_ptr_array_add(names, NULL);
  return (GStrv)g_ptr_array_free(names, FALSE);
}

/* Returns the bitmap called @name in any letter case, or NULL. An exact match wins. */
static const char *find_bitmap(const LwArtworkSet *set, const char *name) {
  const char *found = NULL;
  for (char **file = set->bitmaps; *file; file++)
    if (found ? g_str_equal(*file, name) : g_ascii_strcasecmp(*file, name) == 0)
      found = *file;
  return found;
}

const LwSetPicture *lw_artwork_set_picture(const LwArtworkSet *set, const char *name) {
  for (guint i = 0; i < set->n_pictures + set->n_extra_frames; i++)
    if (g_strcmp0(set->pictures[i].name, name) == 0)
      return &set->pictures[i];
  return NULL;
}

gboolean lw_artwork_set_uses(const LwArtworkSet *set, const char *file) {
  for (guint i = 0; i < set->n_pictures + set->n_extra_frames; i++)
    if (g_strcmp0(set->pictures[i].file, file) == 0)
      return TRUE;
  return FALSE;
}

gboolean lw_artwork_set_is_first_use(const LwArtworkSet *set, const LwSetPicture *picture) {
  for (const LwSetPicture *other = set->pictures; other < picture; other++)
    if (other->file == picture->file)
      return FALSE;
  return picture->file != NULL;
}

int lw_artwork_set_count_frames(const LwArtworkSet *set, const char *frame) {
  gsize stem = 0;
  if (lw_picture_frame(frame, &stem) == 0)
    return 0;

  int count = 0;
  for (guint i = 0; i < set->n_pictures + set->n_extra_frames; i++) {
    const char *name = set->pictures[i].name;
    gsize length = 0;
    count += lw_picture_frame(name, &length) > 0 && length == stem &&
             g_ascii_strncasecmp(name, frame, stem) == 0;
  }
  return count;
}

gboolean lw_artwork_set_lacks(const LwArtworkSet *set, const LwSetPicture *picture) {
  return set->folder && (picture->match == LW_MATCH_NONE || picture->error);
}

static gboolean is_our_name(const LwArtworkSet *set, const char *file) {
  g_autofree char *lower = g_ascii_strdown(file, -1);
  g_autofree char *stem = lw_path_stem(lower);
  return lw_artwork_set_picture(set, stem) != NULL;
}

gboolean lw_artwork_set_has_our_names(const LwArtworkSet *set) {
  guint ours = 0;
  for (char **file = set->bitmaps; *file; file++)
    ours += is_our_name(set, *file);
  return 2 * ours >= g_strv_length(set->bitmaps);
}

static void match_by_names(LwArtworkSet *set, GStrv pictures) {
  g_autoptr(GPtrArray) others = g_ptr_array_new();
  for (char **file = set->bitmaps; *file; file++)
    if (!is_our_name(set, *file))
      g_ptr_array_add(others, *file);
  g_ptr_array_add(others, NULL);
  g_autofree const char **guesses =
      lw_guess_bitmaps((const char *const *)pictures, (const char *const *)others->pdata);

  for (guint i = 0; i < set->n_pictures; i++) {
    g_autofree char *name = g_strconcat(pictures[i], ".bmp", NULL);
    const char *named = find_bitmap(set, name);
    set->pictures[i].file = named ? named : guesses[i];
    if (set->pictures[i].file)
      set->pictures[i].match = named ? LW_MATCH_NAME : LW_MATCH_GUESSED;
  }
}

static gboolean assign(LwArtworkSet *set, const LwAssignment *assignment, GError **error) {
  LwSetPicture *picture = (LwSetPicture *)lw_artwork_set_picture(set, assignment->picture);
  const char *file = find_bitmap(set, assignment->file);
  g_autofree char *shown = g_utf8_make_valid(picture ? assignment->file : assignment->picture, -1);
  if (!picture)
    return lw_fail_at(error, LW_ERROR_INVALID, assignment->line, 1, _("No picture is called “%s”"),
                      shown);
  if (!file && !g_str_equal(assignment->file, LW_ASSIGN_BUILT_IN))
    return lw_fail_at(error, LW_ERROR_INVALID, assignment->line, 1,
                      _("The set has no bitmap called “%s”"), shown);
  picture->file = file;
  picture->match = LW_MATCH_ASSIGNED;
  return TRUE;
}

static void match_by_assignments(LwArtworkSet *set) {
  GError *error = NULL;
  g_autoptr(GArray) assignments = lw_assignments_read(set->folder, &error);
  if (error)
    g_ptr_array_add(set->assignment_errors, g_steal_pointer(&error));
  for (guint i = 0; i < assignments->len; i++)
    if (!assign(set, &g_array_index(assignments, LwAssignment, i), &error))
      g_ptr_array_add(set->assignment_errors, g_steal_pointer(&error));
}

cairo_surface_t *lw_artwork_set_decode(const LwArtworkSet *set, const char *file,
                                       LwBitmapInfo *info, GError **error) {
  g_autofree char *path = g_build_filename(set->folder, file, NULL);
  GString *read = lw_file_read(path, LW_BITMAP_MAX_BYTES, error);
  g_autoptr(GBytes) bytes = read ? g_string_free_to_bytes(read) : NULL;
  return bytes ? lw_bitmap_decode(bytes, info, error) : NULL;
}

static void stamp_file(const LwArtworkSet *set, const char *file, LwFileStamps *stamps) {
  g_autofree char *path = g_build_filename(set->folder, file, NULL);
  lw_file_stamps_add(stamps, path);
}

/* Among names that are not ours, the guess for a frame past the last is an earlier one again. */
static const char *find_extra_frame(const LwArtworkSet *set, GStrv names, const char *frame,
                                    LwMatch *match) {
  g_autofree char *name = g_strconcat(frame, ".bmp", NULL);
  const char *named = find_bitmap(set, name);
  *match = named ? LW_MATCH_NAME : LW_MATCH_GUESSED;
  if (named)
    return named;

  const LwSetPicture *first = lw_artwork_set_picture(set, lw_frame_name(frame, 1));
  if (first->match != LW_MATCH_GUESSED)
    return NULL;
  g_autoptr(GPtrArray) pictures = g_ptr_array_new_null_terminated(0, NULL, TRUE);
  g_ptr_array_add(pictures, (gpointer)frame);
  for (char **each = names; *each; each++)
    g_ptr_array_add(pictures, *each);
  g_autofree const char **guesses =
      lw_guess_bitmaps((const char *const *)pictures->pdata, (const char *const *)set->bitmaps);
  return guesses[0];
}

static gboolean add_extra_frame(LwArtworkSet *set, GStrv names, const char *frame,
                                LwFileStamps *stamps) {
  LwSetPicture extra = {.name = frame};
  extra.file = find_extra_frame(set, names, frame, &extra.match);
  if (!extra.file || lw_artwork_set_uses(set, extra.file))
    return FALSE;

  stamp_file(set, extra.file, stamps);
  cairo_surface_destroy(lw_artwork_set_decode(set, extra.file, &extra.info, NULL));
  if (extra.info.width == 0)
    return FALSE;

  guint count = set->n_pictures + set->n_extra_frames++;
  set->pictures = g_renew(LwSetPicture, set->pictures, count + 1);
  set->pictures[count] = extra;
  return TRUE;
}

static void add_extra_frames(LwArtworkSet *set, GStrv names, LwFileStamps *stamps) {
  for (guint i = 0; i < set->n_pictures; i++) {
    const char *first = names[i];
    if (!lw_picture_is_among(first, set->roles->loops))
      continue;
    int number = lw_artwork_set_count_frames(set, first) + 1;
    while (number <= LW_LOOP_MAX_FRAMES &&
           add_extra_frame(set, names, lw_frame_name(first, number), stamps))
      number++;
  }
}

static gpointer read_set(gconstpointer data, LwFileStamps *stamps) {
  static const LwRoles one_group = {.groups = {{N_("Pictures")}}};
  const Request *request = data;
  g_auto(GStrv) names = lw_built_in_pictures(request->base);
  LwArtworkSet *set = g_atomic_rc_box_new0(LwArtworkSet);
  set->game = request->game;
  set->base = g_intern_string(request->base);
  set->roles = set->game->picture_roles ? set->game->picture_roles : &one_group;
  set->folder = g_strdup(request->folder);
  const char *named_after = set->folder ? set->folder : set->base;
  set->name = set->base ? g_filename_display_basename(named_after) : g_strdup("");
  set->assignment_errors = g_ptr_array_new_with_free_func((GDestroyNotify)g_error_free);
  set->n_pictures = g_strv_length(names);
  set->pictures = g_new0(LwSetPicture, set->n_pictures);
  for (guint i = 0; i < set->n_pictures; i++)
    set->pictures[i].name = g_intern_string(names[i]);

  if (!set->folder) {
    set->bitmaps = g_new0(char *, 1);
    return set;
  }

  lw_file_stamps_add(stamps, set->folder);
  stamp_file(set, LW_ASSIGNMENTS_FILE, stamps);
  set->bitmaps = list_bitmaps(set->folder);
  match_by_names(set, names);
  match_by_assignments(set);
  for (LwSetPicture *picture = set->pictures; picture < set->pictures + set->n_pictures; picture++)
    if (picture->file) {
      stamp_file(set, picture->file, stamps);
      cairo_surface_destroy(
          lw_artwork_set_decode(set, picture->file, &picture->info, &picture->error));
    }
  add_extra_frames(set, names, stamps);
  return set;
}

LwArtworkSet *lw_artwork_set_open(const LwGame *game, const char *base, const char *folder) {
  static LwFileCache cache = {.make = read_set,
                              .ref = (GBoxedCopyFunc)lw_artwork_set_ref,
                              .unref = (GDestroyNotify)lw_artwork_set_unref};
  g_autofree char *absolute = folder ? g_canonicalize_filename(folder, NULL) : NULL;
  Request request = {game, base ? base : game->artwork, absolute};
  g_autofree char *key =
      g_strconcat(game->title, "\n", request.base ? request.base : "", absolute, NULL);
  return lw_file_cache_get(&cache, key, &request);
}
