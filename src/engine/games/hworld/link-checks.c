/* SPDX-License-Identifier: GPL-3.0-or-later */
#include <glib/gi18n.h>

#include "engine/games/hworld/hworld.h"
#include "engine/render/bitmap.h"
#include "formats/text/error.h"

#define MOST_SUGGESTIONS 100 /* each costs a look at every being, or at every file of a folder */

#define MOST_SQUARES_TRIED \
  (512 * 512) /* checks follow every edit, and a larger map takes too long */
#define ROOMY_SQUARES_AN_EXIT 16

/* Among the files of the same kind in the folder that it was looked for in. */
static void suggest_file(LwFault *fault, const char *path, const char *written,
                         const LwFormat *format) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_autofree char *name = g_path_get_basename(path);

  g_autoptr(GDir) dir = g_dir_open(folder, 0, NULL);
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  if (!g_str_has_suffix(written, name) || g_file_test(path, G_FILE_TEST_EXISTS))
    return;
  for (const char *other; dir && (other = g_dir_read_name(dir));)
    if (lw_format_fits_name(format, other) && g_utf8_validate(other, -1, NULL))
      g_strv_builder_add(builder, other);

  g_auto(GStrv) names = g_strv_builder_end(builder);
  lw_fault_suggest(fault, name, (const char *const *)names);
  g_autofree char *nearest = g_steal_pointer(&fault->replacement);
  if (nearest)
    fault->replacement =
        g_strdup_printf("%.*s%s", (int)(strlen(written) - strlen(name)), written, nearest);
}

/* Returns whether it leads anywhere. */
static gboolean check_exit(const LwHwWorld *world, guint index, GArray *faults) {
  const LwHwNode *own = lw_hw_node(world, 0);
  LwHwName name = g_array_index(lw_hw_template(own->template.level)->exits, LwHwExit, index).level;
  guint target = g_array_index(own->targets, guint, index);
  if (target == G_MAXUINT)
    return FALSE;
  const LwHwFile *file = &lw_hw_node(world, target)->template;
  if (file->level || !world->module)
    return TRUE;

  g_autofree char *why = lw_error_describe(file->error, name.text);
  LwFault *fault = lw_faults_add(faults, LW_SEVERITY_ERROR, "broken-exit", name.span,
                                 _("Exit %u leads nowhere: %s"), index, why);
  if (faults->len <= MOST_SUGGESTIONS)
    suggest_file(fault, file->path, name.text, &lw_props_format);
  return FALSE;
}

static void check_exits(const LwHwWorld *world, GArray *faults) {
  guint count = lw_hw_node(world, 0)->targets->len;
  gboolean leads_on = FALSE;
  for (guint i = 0; i < count; i++)
    leads_on |= check_exit(world, i, faults);
  if (count > 0 && !leads_on)
    lw_faults_add(faults, LW_SEVERITY_WARNING, "dead-end-level", (LwSpan){.line = 1, .column = 1},
                  _("None of the level’s exits leads anywhere"));
}

/* Returns whether it can be used. */
static gboolean check_layout_file(const LwHwFile *file, LwHwName name, GArray *faults) {
  const GError *error = file->level ? file->level->refusal : file->error;
  if (!error)
    return file->level != NULL;
  g_autofree char *why = lw_error_describe(error, name.text);
  LwFault *fault = lw_faults_add(faults, file->level ? LW_SEVERITY_WARNING : LW_SEVERITY_ERROR,
                                 file->level ? "unsupported" : "bad-option", name.span,
                                 _("The layout cannot be used: %s"), why);
  suggest_file(fault, file->path, name.text, &lw_layout_format);
  return FALSE;
}

static void check_side(const LwLevel *level, const char *key, int own, int wanted, GArray *faults) {
  const LwStatement *statement = lw_statements_find(level->statements, key);
  if (own == wanted || !statement)
    return;

  LwFault *fault =
      lw_faults_add(faults, LW_SEVERITY_ERROR, "map-size", statement->value_span,
                    _("The %s is %s here, but %d in the layout"), key, statement->value, wanted);
  fault->replacement = g_strdup_printf("%d", wanted);
}

static void check_layouts(const LwHwNode *node, GArray *faults) {
  const LwLevel *level = node->template.level;
  const LwHwTemplate *template = lw_hw_template(level);
  if (template->type == LW_HW_HOUSE)
    check_layout_file(&node->chamber, template->chamber, faults);
  if (template->type == LW_HW_FILE && check_layout_file(&node->layout, template->file, faults)) {
    check_side(level, "width", template->width, node->layout.level->width, faults);
    check_side(level, "height", template->height, node->layout.level->height, faults);
  }
}

static void check_images(const LwHwNode *node, GArray *faults) {
  const GArray *names = lw_hw_template(node->template.level)->images;
  for (guint i = 0; i < names->len; i++) {
    LwHwName name = g_array_index(names, LwHwName, i);
    if (name.text && *name.text && !node->images->pdata[i])
      lw_faults_add(faults, LW_SEVERITY_WARNING, "artwork-missing", name.span,
                    _("“%s” is missing, or is not a BMP or PNG file of up to %d pixels a side"),
                    name.text, LW_BITMAP_MAX_SIDE);
  }
}

/* The templates that no large map has to be made for, and that a generator might refuse. */
static gboolean is_worth_trying(const LwHwNode *node) {
  const LwHwTemplate *template = lw_hw_template(node->template.level);
  const LwLevel *chamber = template->type == LW_HW_HOUSE ? node->chamber.level : NULL;
  const LwLevel *layout = template->type == LW_HW_FILE ? node->layout.level : chamber;
  int squares = template->width * template->height;
  if (!layout)
    return template->type != LW_HW_FILE &&
           squares < (int)template->exits->len * ROOMY_SQUARES_AN_EXIT;
  return !layout->refusal && (squares <= MOST_SQUARES_TRIED || layout->width > template->width ||
                              layout->height > template->height);
}

void lw_hw_check_generation(const LwLevel *level, GPtrArray *problems) {
  const LwHwWorld *world = level->links;
  for (guint i = 0; i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    if (problem->severity == LW_SEVERITY_ERROR && !g_str_equal(problem->rule, "broken-exit"))
      return;
  }
  if (!world || !is_worth_trying(lw_hw_node(world, 0)))
    return;

  g_autoptr(GError) error = NULL;
  g_autoptr(LwMap) map = lw_hw_generate_node(world, 0, 1, &error);
  if (map)
    return;
  const LwHwTemplate *template = lw_hw_template(level);
  LwSpan place = template->type == LW_HW_FILE ? template->file.span : template->chamber.span;
  lw_problems_add(problems, LW_SEVERITY_ERROR, "cannot-generate",
                  place.line ? place : (LwSpan){.line = 1, .column = 1}, "%s", error->message);
}

static void check_being(const LwHwSections *sections, LwHwName name, GArray *faults) {
  if (!sections || !name.text || !*name.text || lw_hw_find_being(sections, name.text))
    return;
  LwFault *fault =
      lw_faults_add(faults, LW_SEVERITY_ERROR, "unknown-being", name.span,
                    _("No monster or item is called “%s” in %s"), name.text, LW_HW_BEINGS_FILE);
  if (faults->len > MOST_SUGGESTIONS)
    return;
  g_autofree const char **ids = g_new0(const char *, sections->beings->len + 1);
  for (guint i = 0; i < sections->beings->len; i++)
    ids[i] = g_array_index(sections->beings, LwHwBeing, i).id;
  lw_fault_suggest(fault, name.text, ids);
}

static void check_spawns(const LwHwSections *sections, const GArray *spawns, GArray *faults) {
  for (guint i = 0; i < spawns->len; i++)
    check_being(sections, g_array_index(spawns, LwHwSpawn, i).type, faults);
}

void lw_hw_check_links(const LwLevel *level, GPtrArray *problems) {
  const LwHwWorld *world = level->links;
  if (!world)
    return;
  g_autoptr(GArray) faults = lw_faults_new();
  if (world->beings_file.error) {
    g_autofree char *why = lw_error_describe(world->beings_file.error, LW_HW_BEINGS_FILE);
    lw_faults_add(faults, LW_SEVERITY_WARNING, "unsupported", (LwSpan){.line = 1, .column = 1},
                  _("Monsters and items cannot be checked: %s"), why);
  }

  if (world->excess)
    lw_faults_add(faults, LW_SEVERITY_ERROR, "world-too-large", (LwSpan){.line = 1, .column = 1},
                  _("This template leads to more than can be read: %s"), world->excess->message);

  check_exits(world, faults);
  check_spawns(world->beings, lw_hw_template(level)->monsters, faults);
  check_spawns(world->beings, lw_hw_template(level)->items, faults);
  if (world->module) {
    check_layouts(lw_hw_node(world, 0), faults);
    check_images(lw_hw_node(world, 0), faults);
  }
  lw_problems_add_faults(problems, faults);
}
