/* SPDX-License-Identifier: GPL-3.0-or-later */
/* What is added must lie in the level. What is taken away need not, since another program may have
 * shrunk the level round it. */
#include "cli/edit-design.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/catalogue/catalogue.h"
#include "engine/project/artwork-lookup.h"
#include "engine/project/design-text.h"
#include "engine/search/solver.h"
#include "formats/text/error.h"

typedef struct {
  const LwFileKind *kind;
  const LwLevel *level;
  LwDesign *design;
} Subject;

void lw_design_options_clear(LwDesignOptions *options) {
  g_strfreev(options->marks);
  g_strfreev(options->unmarks);
  g_strfreev(options->keeps);
  g_strfreev(options->releases);
  g_strfreev(options->notes);
  g_free(options->artwork);
}

/* Takes the texts that match @pattern out of *@texts. */
static void take_artwork(LwDesignOptions *options, GStrv *texts, const char *pattern) {
  g_autoptr(GStrvBuilder) others = g_strv_builder_new();
  g_auto(GStrv) all = *texts;
  for (char **text = all; text && *text; text++) {
    if (g_utf8_validate(*text, -1, NULL) && g_pattern_match_simple(pattern, *text)) {
      const char *equals = strchr(*text, '=');
      g_free(options->artwork);
      options->artwork = g_strdup(equals ? equals + 1 : "");
    } else {
      g_strv_builder_add(others, *text);
    }
  }

  *texts = g_strv_builder_end(others);
  if (!**texts)
    g_clear_pointer(texts, g_strfreev);
}

void lw_design_options_take_artwork(LwDesignOptions *options, GStrv *settings, GStrv *removals) {
  take_artwork(options, settings, LW_ARTWORK_OPTION "=*");
  take_artwork(options, removals, LW_ARTWORK_OPTION);
}

static gboolean needs_grid(const LwDesignOptions *options) {
  return options->marks || options->unmarks || options->keeps || options->releases ||
         options->notes;
}

gboolean lw_design_options_any(const LwDesignOptions *options) {
  return needs_grid(options) || options->artwork;
}

static gboolean check_inside(const LwLevel *level, LwPoint cell, const char *text, GError **error) {
  return lw_level_contains(level, cell.x, cell.y) ||
         lw_fail(error, LW_ERROR_INVALID, _("%s is not inside the level, which is %d × %d"), text,
                 level->width, level->height);
}

static gboolean refuse_mark(const LwSolver *solver, const char *text, GError **error) {
  g_autofree char *names = lw_solver_name_mechanics(solver);
  return lw_fail(error, LW_ERROR_INVALID,
                 _("--mark and --unmark take a cell as X,Y or one of this game’s mechanics (%s), "
                   "not “%s”"),
                 names, text);
}

static gboolean mark(const Subject *subject, const char *text, gboolean marked, GError **error) {
  LwPoint cell;
  if (lw_design_parse_cell(text, &cell)) {
    lw_design_set_cell_marked(subject->design, cell, marked);
    return !marked || check_inside(subject->level, cell, text, error);
  }

  if (lw_solver_find_mechanic(subject->kind->solver, text) < 0 &&
      !lw_design_marks_mechanic(subject->design, text))
    return refuse_mark(subject->kind->solver, text, error);
  lw_design_set_mechanic_marked(subject->design, text, marked);
  return TRUE;
}

static gboolean keep(const Subject *subject, const char *text, gboolean kept, GError **error) {
  LwRect area;
  if (!lw_design_parse_area(text, &area))
    return lw_fail(error, LW_ERROR_INVALID,
                   _("--keep and --release take X,Y,WxH, such as 12,5,8x3, not “%s”"), text);

  g_autoptr(GArray) areas = g_array_new(FALSE, FALSE, sizeof(LwRect));
  lw_design_set_kept(subject->design, g_array_append_val(areas, area), kept);
  LwPoint last = {area.x + area.width - 1, area.y + area.height - 1};
  return !kept || check_inside(subject->level, last, text, error);
}

static gboolean pin_note(const Subject *subject, const char *text, GError **error) {
  g_auto(GStrv) parts = g_strsplit(text, "=", 2);
  LwPoint cell;
  if (!parts[0] || !parts[1] || !g_utf8_validate(text, -1, NULL) ||
      !lw_design_parse_cell(parts[0], &cell))
    return lw_fail(error, LW_ERROR_INVALID, _("--note takes X,Y=TEXT in UTF-8, not “%s”"), text);

  lw_design_set_note(subject->design, cell, g_strstrip(parts[1]));
  return !*parts[1] || check_inside(subject->level, cell, parts[0], error);
}

/* Removals come first, so that one call can put something in the place of what was there. */
static gboolean apply(const LwDesignOptions *options, const Subject *subject, GError **error) {
  if (options->artwork)
    lw_design_set_artwork(subject->design, options->artwork);

  gboolean ok = TRUE;
  for (char **text = options->unmarks; ok && text && *text; text++)
    ok = mark(subject, *text, FALSE, error);
  for (char **text = options->releases; ok && text && *text; text++)
    ok = keep(subject, *text, FALSE, error);

  for (char **text = options->marks; ok && text && *text; text++)
    ok = mark(subject, *text, TRUE, error);
  for (char **text = options->keeps; ok && text && *text; text++)
    ok = keep(subject, *text, TRUE, error);
  for (char **text = options->notes; ok && text && *text; text++)
    ok = pin_note(subject, *text, error);
  return ok;
}

gboolean lw_design_options_apply(const LwDesignOptions *options, LwSource *source, guint index,
                                 GError **error) {
  if (!lw_design_options_any(options))
    return TRUE;

  const LwLevel *level = lw_source_level(source, index);
  const LwDesigns *designs = lw_source_get_designs(source);
  if (level->n_grids == 0 && needs_grid(options))
    return lw_fail(error, LW_ERROR_INVALID, "%s",
                   source->format->lists
                       ? _("An adventure has no cells; pick one of its levels with --level")
                       : _("This file has no grid, so it cannot have notes or marks"));

  g_autoptr(LwDesign) design = lw_design_copy(lw_designs_get(designs, index));
  Subject subject = {lw_kind_for_format(source->format), level, design};
  if (!lw_designs_check_changeable(designs, error) || !apply(options, &subject, error) ||
      !lw_design_check_limits(design, error))
    return FALSE;
  lw_source_set_design(source, index, design);
  return TRUE;
}
