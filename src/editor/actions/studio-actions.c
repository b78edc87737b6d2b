/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "editor/actions/actions.h"
#include "editor/app/application.h"
#include "editor/pages/studio-page.h"
#include "editor/studio/gallery.h"
#include "editor/studio/new-file-question.h"
#include "engine/generate/generator.h"

/* A shuffled seed is short enough to write down. */
#define SHUFFLED_SEEDS 1000000

static gboolean in_studio(LwTab *tab) {
  return LW_IS_STUDIO_PAGE(lw_tab_get_page(tab));
}

static LwStudioPage *page_of(LwTab *tab) {
  return LW_STUDIO_PAGE(lw_tab_get_page(tab));
}

static LwStudio *studio_of(LwTab *tab) {
  return lw_studio_page_get_studio(page_of(tab));
}

static LwPreviewPane *preview_of(LwTab *tab) {
  return lw_studio_page_get_preview(page_of(tab));
}

static void set_seed(LwTab *tab, GVariant *seed) {
  lw_studio_set_seed(studio_of(tab), g_variant_get_uint32(seed));
}

static GVariant *get_seed(LwTab *tab) {
  return g_variant_new_uint32(in_studio(tab) ? studio_of(tab)->seed : 0);
}

static void step_seed(LwTab *tab, GVariant *steps) {
  gint64 seed = (gint64)studio_of(tab)->seed + g_variant_get_int32(steps);
  lw_studio_set_seed(studio_of(tab), CLAMP(seed, 1, G_MAXUINT32));
}

static void shuffle(LwTab *tab, GVariant *unused) {
  lw_studio_set_seed(studio_of(tab), g_random_int_range(1, SHUFFLED_SEEDS));
}

static void type_seed(LwTab *tab, GVariant *unused) {
  lw_preview_pane_focus_seed(preview_of(tab));
}

static void toggle_pin(LwTab *tab, GVariant *unused) {
  lw_studio_toggle_pin(studio_of(tab));
}

static gboolean has_pin(LwTab *tab) {
  return in_studio(tab) && studio_of(tab)->pinned;
}

static GVariant *is_pinned(LwTab *tab) {
  return g_variant_new_boolean(has_pin(tab) && studio_of(tab)->pinned_seed == studio_of(tab)->seed);
}

static void show_pinned(LwTab *tab, GVariant *unused) {
  lw_studio_set_seed(studio_of(tab), studio_of(tab)->pinned_seed);
}

static void show_view(LwTab *tab, GVariant *name) {
  lw_preview_pane_show(preview_of(tab), g_variant_get_string(name, NULL));
}

static GVariant *get_view(LwTab *tab) {
  return g_variant_new_string(in_studio(tab) ? lw_preview_pane_get_shown(preview_of(tab)) : "");
}

static void show_next_view(LwTab *tab, GVariant *unused) {
  lw_preview_pane_show_next(preview_of(tab));
}

static void focus_view(LwTab *tab, GVariant *unused) {
  lw_preview_pane_focus_view(preview_of(tab));
}

static void toggle_gallery(LwTab *tab, GVariant *unused) {
  gboolean shown = g_str_equal(lw_preview_pane_get_shown(preview_of(tab)), "gallery");
  lw_preview_pane_show(preview_of(tab), shown ? "map" : "gallery");
}

static void zoom(LwTab *tab, GVariant *steps) {
  lw_preview_pane_zoom(preview_of(tab), g_variant_get_int32(steps));
}

static void fit(LwTab *tab, GVariant *unused) {
  lw_preview_pane_zoom(preview_of(tab), 0);
}

static gboolean has_stopped_line(LwTab *tab) {
  return in_studio(tab) && lw_studio_page_get_stopped_line(page_of(tab)) > 0;
}

static void go_to_stopped_line(LwTab *tab, GVariant *unused) {
  lw_studio_go_to_line(studio_of(tab), lw_studio_page_get_stopped_line(page_of(tab)), 1);
}

static gboolean builds_world(LwTab *tab) {
  return in_studio(tab) && lw_kind_world_building(studio_of(tab)->kind);
}

static void add_linked_level(LwTab *tab, GVariant *unused) {
  lw_ask_for_linked_level(GTK_WIDGET(tab), studio_of(tab), lw_tab_get_path(tab));
}

static void keep_map(LwTab *tab, GVariant *unused) {
  lw_tab_finish_edit(tab);
  lw_ask_to_keep_map(GTK_WIDGET(tab), studio_of(tab));
}

static const char *find_layout(LwTab *tab) {
  LwStudio *studio = studio_of(tab);
  return lw_kind_world_building(studio->kind)->find_layout(lw_studio_level(studio));
}

static gboolean has_layout(LwTab *tab) {
  return builds_world(tab) && find_layout(tab);
}

static void open_layout(LwTab *tab, GVariant *unused) {
  g_autofree char *path = g_strdup(find_layout(tab));
  lw_application_open(LW_APPLICATION_DEFAULT, path);
}

/* For scripts to read: the facts under the preview, or why there is no new map. */
static GVariant *get_facts(LwTab *tab) {
  const LwSample *sample = in_studio(tab) ? studio_of(tab)->sample : NULL;
  if (sample && sample->failure)
    return g_variant_new_string(sample->failure);
  return sample && sample->map ? g_variant_new_take_string(lw_describe_map(sample->map))
                               : g_variant_new_string("");
}

#define IN_STUDIO LW_WHEN_CHANGING, .enabled = in_studio
#define DOZEN G_STRINGIFY(LW_GALLERY_SEEDS)

const LwAction lw_studio_actions[] = {
    {"seed", NULL, NULL, IN_STUDIO, .run = set_seed, "u", .state = get_seed},
    {"step-seed", NULL, NULL, IN_STUDIO, .run = step_seed, "i"},
    {"step-seed(1)", N_("Next Seed"), "<Alt>Right", .urgent = TRUE},
    {"step-seed(-1)", N_("Previous Seed"), "<Alt>Left", .urgent = TRUE},
    {"step-seed(" DOZEN ")", N_("Next Twelve Seeds"), "<Alt>Page_Down", .urgent = TRUE},
    {"step-seed(-" DOZEN ")", N_("Previous Twelve Seeds"), "<Alt>Page_Up", .urgent = TRUE},
    {"shuffle-seed", N_("Random Seed"), "<Control>r", IN_STUDIO, .run = shuffle},
    {"type-seed", N_("Type a Seed"), "<Control>l", IN_STUDIO, .run = type_seed},
    {"pin-seed", N_("Pin the Seed"), "<Control>d", IN_STUDIO, .run = toggle_pin,
     .state = is_pinned},
    {"pinned-seed", N_("Back to the Pinned Seed"), "<Alt>Home", LW_WHEN_CHANGING, show_pinned,
     .enabled = has_pin, .urgent = TRUE},
    {"preview", NULL, NULL, IN_STUDIO, .run = show_view, "s", .state = get_view},
    {"gallery", N_("Gallery of Seeds"), "<Control>g", IN_STUDIO, .run = toggle_gallery},
    {"next-preview", N_("Next View"), "F9", IN_STUDIO, .run = show_next_view},
    {"focus-preview", N_("Go to the Preview"), "<Shift>F9", IN_STUDIO, .run = focus_view},
    {"zoom-preview", NULL, NULL, IN_STUDIO, .run = zoom, "i"},
    {"zoom-preview(1)", N_("Zoom the Preview In"),
     .keys = "<Control>plus|<Control>equal|<Control>KP_Add"},
    {"zoom-preview(-1)", N_("Zoom the Preview Out"), .keys = "<Control>minus|<Control>KP_Subtract"},
    {"fit-preview", N_("Fit the Preview"), "<Control>0|<Control>KP_0", IN_STUDIO, .run = fit},
    {"stopped-line", N_("Go to the Stopped Script"), "F4", LW_WHEN_CHANGING, go_to_stopped_line,
     .enabled = has_stopped_line},
    {"new-linked-level", N_("New Linked Level…"), NULL, LW_WHEN_CHANGING, add_linked_level,
     .enabled = builds_world},
    {"keep-map", N_("Keep This Map as a Layout…"), NULL, LW_WHEN_CHANGING, keep_map,
     .enabled = builds_world},
    {"open-layout", N_("Open the Layout"), NULL, LW_WHEN_CHANGING, open_layout,
     .enabled = has_layout},
    {"map-facts", .state = get_facts},
    {NULL},
};
