/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/publish/bundle/install.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/catalogue/catalogue.h"
#include "engine/play/bundling.h"
#include "engine/publish/bundle/default-adventure.h"
#include "engine/render/bitmap.h"
#include "formats/model/listing.h"
#include "formats/text/error.h"

#define DIGITS "0123456789"

/* Not the locale's order, so that one archive gives everyone the same adventure. */
static int compare_naturally(gconstpointer first, gconstpointer second) {
  const char *a = *(const char *const *)first;
  const char *b = *(const char *const *)second;
  int order = 0;
  while (order == 0 && (*a || *b)) {
    gsize length = 1;
    if (g_ascii_isdigit(*a) && g_ascii_isdigit(*b)) {
      a += strspn(a, "0");
      b += strspn(b, "0");
      length = strspn(a, DIGITS);
      order = (int)length - (int)strspn(b, DIGITS);
    }
    if (order == 0)
      order = g_ascii_strncasecmp(a, b, length);
    if (order == 0) {
      a += length;
      b += length;
    }
  }
  return order ? order : strcmp(*(const char *const *)first, *(const char *const *)second);
}

static gboolean check_names(const GPtrArray *names, GError **error) {
  if (names->len == 0)
    return lw_fail(error, LW_ERROR_INVALID, _("The archive holds no file"));
  g_autoptr(GHashTable) files = g_hash_table_new(g_str_hash, g_str_equal);
  for (guint i = 0; i < names->len; i++)
    if (!g_hash_table_add(files, names->pdata[i]))
      return lw_fail(error, LW_ERROR_INVALID, _("“%s” is refused: the archive holds it twice"),
                     (const char *)names->pdata[i]);
  for (guint i = 0; i < names->len; i++) {
    g_autofree char *folder = g_strdup(names->pdata[i]);
    for (char *slash; (slash = strrchr(folder, '/'));) {
      *slash = '\0';
      if (g_hash_table_contains(files, folder))
        return lw_fail(error, LW_ERROR_INVALID,
                       _("“%s” is refused: the archive holds it as a file and as a folder"),
                       folder);
    }
  }
  return TRUE;
}

static guint depth_of(const char *name) {
  guint depth = 0;
  for (; *name; name++)
    depth += *name == '/';
  return depth;
}

static void make_listing(LwPackage *package, const LwFormat *format) {
  g_autoptr(LwSource) empty = lw_source_create(format);
  GString *text = g_string_new(NULL);
  for (guint i = 0; i < package->names->len; i++) {
    if (lw_format_for_name(package->names->pdata[i]) != format->lists)
      continue;
    g_autofree char *written = lw_listing_spell(empty, package->names->pdata[i]);
    g_string_append_printf(text, "%s\n", written);
  }
  g_autofree char *stem = lw_archive_stem(package->path);
  package->opens = g_strconcat(stem, format->extension, NULL);
  package->made_listing = g_string_free(text, FALSE);
}

/* A file that leads to the others shows them all, which one of its parts does not. */
static gboolean is_better_to_open(const LwFormat *format, const LwFormat *other) {
  return lw_kind_leads_bundle(lw_kind_for_format(format)) &&
         !lw_kind_leads_bundle(lw_kind_for_format(other));
}

static void take_stock(LwPackage *package) {
  const LwFormat *lacking = NULL;
  const char *listing = NULL;
  const char *level = NULL;
  const char *bitmap = NULL;
  for (guint i = 0; i < package->names->len; i++) {
    const char *name = package->names->pdata[i];
    const LwFormat *format = lw_format_for_name(name);
    if (format && format->lists) {
      listing = listing && depth_of(listing) <= depth_of(name) ? listing : name;
    } else if (format && !format->shares_extension) {
      package->levels++;
      level = !level || is_better_to_open(format, lw_format_for_name(level)) ? name : level;
      lacking = lacking ? lacking : lw_format_listing(format);
    } else if (lw_is_bitmap_name(name)) {
      bitmap = package->bitmaps++ ? bitmap : name;
    }
  }
  if (lacking && !listing)
    make_listing(package, lacking);
  else if (listing || level)
    package->opens = g_strdup(listing ? listing : level);
  else if (bitmap)
    package->opens = g_path_get_dirname(bitmap);
}

static gboolean read_through(LwPackage *package, LwArchiveReader *reader, GError **error) {
  GError *failure = NULL;
  for (const char *name; !failure && (name = lw_archive_reader_next(reader, &failure));) {
    g_ptr_array_add(package->names, g_strdup(name));
    package->bytes += lw_archive_reader_copy(reader, NULL, &failure);
  }
  if (failure)
    g_propagate_error(error, failure);
  return !failure;
}

LwPackage *lw_package_open(const char *path, GCancellable *cancellable, GError **error) {
  g_autoptr(LwPackage) package = g_new(LwPackage, 1);
  *package = (LwPackage){g_strdup(path), .names = g_ptr_array_new_with_free_func(g_free)};
  g_autoptr(LwArchiveReader) reader =
      lw_archive_reader_new(path, LW_MAX_UNPACKED_BYTES, cancellable, error);
  if (!reader || !read_through(package, reader, error) || !check_names(package->names, error))
    return NULL;
  g_ptr_array_sort(package->names, compare_naturally);
  take_stock(package);
  return g_steal_pointer(&package);
}

void lw_package_free(LwPackage *package) {
  g_free(package->path);
  g_ptr_array_unref(package->names);
  g_free(package->made_listing);
  g_free(package->opens);
  g_free(package);
}

/* The file may have changed since it was opened, so the reader checks all of it again. */
static gboolean unpack(LwArchiveReader *reader, LwStaging *staging, GError **error) {
  GError *failure = NULL;
  for (const char *name; !failure && (name = lw_archive_reader_next(reader, &failure));) {
    g_autoptr(GOutputStream) output = lw_staging_add(staging, name, &failure);
    if (output && lw_archive_reader_copy(reader, output, &failure) >= 0)
      g_output_stream_close(output, NULL, &failure);
  }
  if (failure)
    g_propagate_error(error, failure);
  return !failure;
}

static gboolean add_listing(const LwPackage *package, LwStaging *staging, GError **error) {
  const char *text = package->made_listing;
  g_autoptr(GOutputStream) output = lw_staging_add(staging, package->opens, error);
  return output && g_output_stream_write_all(output, text, strlen(text), NULL, NULL, error) &&
         g_output_stream_close(output, NULL, error);
}

gboolean lw_package_install(const LwPackage *package, LwInstallation *installation,
                            GCancellable *cancellable, GError **error) {
  g_autoptr(LwArchiveReader) reader =
      lw_archive_reader_new(package->path, LW_MAX_UNPACKED_BYTES, cancellable, error);
  g_autoptr(LwStaging) staging = reader ? lw_staging_new(installation->folder, error) : NULL;
  if (!staging || !unpack(reader, staging, error) ||
      (package->made_listing && !add_listing(package, staging, error)))
    return FALSE;

  GPtrArray *conflicts = installation->conflicts;
  lw_staging_list_conflicts(staging, conflicts);
  if (installation->as_default &&
      !lw_stage_default_adventure(staging, package, installation, error))
    return FALSE;

  g_ptr_array_sort(conflicts, compare_naturally);
  if (conflicts->len > 0 && !installation->overwrite)
    return lw_fail(error, LW_ERROR_EXISTS,
                   ngettext("%u file exists already, with other content",
                            "%u files exist already, with other content", conflicts->len),
                   conflicts->len);
  return !g_cancellable_set_error_if_cancelled(cancellable, error) &&
         lw_staging_commit(staging, error);
}
