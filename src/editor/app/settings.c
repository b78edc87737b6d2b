/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/app/settings.h"

#include <adwaita.h>
#include <glib/gstdio.h>

#include "config.h"

/* The schema is linked in, so it always matches the program, wherever that is installed. GIO reads
 * schemas only from a folder; it maps the file, which can go again at once. */
static GSettingsSchemaSource *load_schemas(GError **error) {
  g_autoptr(GBytes) bytes =
      g_resources_lookup_data("/org/levelwright/Levelwright/gschemas.compiled", 0, error);
  const char *const parents[] = {g_get_tmp_dir(), g_get_user_runtime_dir(), "/dev/shm"};
  GSettingsSchemaSource *source = NULL;
  for (guint i = 0; i < G_N_ELEMENTS(parents) && bytes && !source; i++) {
    g_autofree char *folder = g_build_filename(parents[i], "levelwright-XXXXXX", NULL);
    if (!g_mkdtemp(folder))
      continue;
    g_autofree char *file = g_build_filename(folder, "gschemas.compiled", NULL);
    g_clear_error(error);
    if (g_file_set_contents_full(file, g_bytes_get_data(bytes, NULL),
                                 (gssize)g_bytes_get_size(bytes), G_FILE_SET_CONTENTS_NONE, 0600,
                                 error))
      source = g_settings_schema_source_new_from_directory(folder, NULL, TRUE, error);
    g_unlink(file);
    g_rmdir(folder);
  }
  return source;
}

GSettings *lw_settings(void) {
  static GSettings *settings;
  if (settings)
    return settings;
  g_autoptr(GError) error = NULL;
  GSettingsSchemaSource *source = load_schemas(&error);
  if (!source)
    g_error("Cannot load the settings schema: %s", error ? error->message : "no temporary folder");
  g_autoptr(GSettingsSchema) schema = g_settings_schema_source_lookup(source, LW_APP_ID, FALSE);
  settings = g_settings_new_full(schema, NULL, NULL);
  g_settings_schema_source_unref(source);
  return settings;
}

static void apply_theme(GSettings *settings) {
  static const AdwColorScheme schemes[] = {ADW_COLOR_SCHEME_DEFAULT, ADW_COLOR_SCHEME_FORCE_LIGHT,
                                           ADW_COLOR_SCHEME_FORCE_DARK};
  adw_style_manager_set_color_scheme(adw_style_manager_get_default(),
                                     schemes[g_settings_get_enum(settings, "theme")]);
}

void lw_settings_apply(void) {
  g_signal_connect(lw_settings(), "changed::theme", G_CALLBACK(apply_theme), NULL);
  apply_theme(lw_settings());
}

void lw_settings_toggle(const char *key) {
  g_settings_set_boolean(lw_settings(), key, !g_settings_get_boolean(lw_settings(), key));
}
