/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Makes an H-World map from a template and a seed, in three steps. The generator for the
 * template's type makes the terrain, exits.c adds the start and the exits, and populate.c rolls
 * for monsters, items and traps. Any layout that the template names has been read beforehand, so
 * no file is touched here, and the same template and seed always give the same map. */
#include <glib/gi18n.h>

#include "engine/games/hworld/generators/generators.h"

static void (*const make_terrain[])(LwHwSite *site) = {
    [LW_HW_FOREST] = lw_hw_grow_forest, [LW_HW_HOUSE] = lw_hw_build_house,
    [LW_HW_CAVE] = lw_hw_hollow_cave,   [LW_HW_ROOMS] = lw_hw_dig_rooms,
    [LW_HW_FILE] = lw_hw_stamp_layout,
};

static const LwLevel *find_layout(const LwHwName *name, const LwHwFile *file, GError **error) {
  const GError *cause = file->level ? file->level->refusal : file->error;
  const char *reason = cause ? cause->message : _("It has not been read");
  if (file->level && !cause) {
    if (MIN(file->level->width, file->level->height) > 0)
      return file->level;
    reason = _("Its map is empty");
  }
  lw_fail_at(error, LW_ERROR_INVALID, name->span.line, name->span.column,
             _("The layout “%s” cannot be used: %s"), name->text, reason);
  return NULL;
}

static gboolean take_file(LwHwSite *site, const LwHwNode *node, GError **error) {
  if (!site->template->file.text)
    return lw_fail(error, LW_ERROR_INVALID, _("The template names no layout"));
  site->layout = find_layout(&site->template->file, &node->layout, error);
  return site->layout != NULL;
}

static gboolean take_chamber(LwHwSite *site, const LwHwNode *node, GError **error) {
  const LwHwTemplate *template = site->template;
  const LwLevel *chamber = site->layout = find_layout(&template->chamber, &node->chamber, error);
  if (chamber && (chamber->width > template->width || chamber->height > template->height))
    return lw_fail_at(error, LW_ERROR_INVALID, template->chamber.span.line,
                      template->chamber.span.column,
                      _("The chamber is %d × %d, and does not fit in a house of %d × %d"),
                      chamber->width, chamber->height, template->width, template->height);
  return chamber != NULL;
}

static gboolean prepare(LwHwSite *site, const LwHwNode *node, GError **error) {
  const LwHwTemplate *template = site->template;
  if (template->type == LW_HW_FILE)
    return take_file(site, node, error);
  gboolean has_chamber = template->chamber.text && *template->chamber.text;
  return template->type != LW_HW_HOUSE || !has_chamber || take_chamber(site, node, error);
}

static LwMap *generate(const LwHwNode *node, const LwHwSections *beings, guint32 seed,
                       GError **error) {
  const LwHwTemplate *template = lw_hw_template(node->template.level);
  if (template->type >= G_N_ELEMENTS(make_terrain)) {
    lw_fail(error, LW_ERROR_INVALID,
            _("The template needs a type: forest, house, cave, rooms or file"));
    return NULL;
  }

  LwHwSite site = {template, beings, .random = lw_mix(seed)};
  if (!prepare(&site, node, error))
    return NULL;

  gboolean is_fixed = site.layout && template->type == LW_HW_FILE;
  g_autoptr(LwMap) map = site.map =
      lw_map_new(is_fixed ? site.layout->width : template->width,
                 is_fixed ? site.layout->height : template->height, LW_HW_ROCK, seed);
  map->start = LW_HW_NOWHERE;

  make_terrain[template->type](&site);
  if (!lw_hw_place_exits(&site, error))
    return NULL;
  lw_hw_populate(&site);
  return g_steal_pointer(&map);
}

LwMap *lw_hw_generate_node(const LwHwWorld *world, guint node, guint32 seed, GError **error) {
  const LwHwFile *file = &lw_hw_node(world, node)->template;
  if (file->level)
    return generate(lw_hw_node(world, node), world->beings, seed, error);
  g_propagate_error(error, g_error_copy(file->error));
  return NULL;
}

LwMap *lw_hw_generate(const LwLevel *level, guint32 seed, GError **error) {
  g_autoptr(LwHwWorld) world = lw_hw_world_of(level);
  return lw_hw_generate_node(world, 0, seed, error);
}
