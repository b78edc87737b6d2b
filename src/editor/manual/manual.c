/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "editor/manual/manual.h"

#include "editor/widgets/parts.h"

#define PAGES LW_RESOURCES "/manual-pages.ui"

/* The fields of the records in the lists "contents" and "rules". */
enum { PAGE_NAME, PAGE_TITLE };
enum { RULE_NAME, RULE_PAGE, RULE_SECTION, RULE_PLACE };

static GObject *build(GtkBuilder *builder, const char *id) {
  gtk_builder_add_objects_from_resource(builder, PAGES, (const char *[]){id, NULL}, NULL);
  return gtk_builder_get_object(builder, id);
}

/* Returns an array of string vectors. */
static GPtrArray *load_records(const char *id) {
  g_autoptr(GtkBuilder) builder = gtk_builder_new();
  GtkStringList *lines = GTK_STRING_LIST(build(builder, id));
  GPtrArray *records = g_ptr_array_new_with_free_func((GDestroyNotify)g_strfreev);
  for (guint i = 0; gtk_string_list_get_string(lines, i); i++)
    g_ptr_array_add(records, g_strsplit(gtk_string_list_get_string(lines, i), "\t", 0));
  return records;
}

static const GPtrArray *get_contents(void) {
  static GPtrArray *contents;
  if (!contents)
    contents = load_records("contents");
  return contents;
}

const GPtrArray *lw_manual_get_passages(void) {
  static GPtrArray *passages;
  if (!passages)
    passages = load_records("passages");
  return passages;
}

GStrv lw_manual_list_guide_steps(void) {
  g_autoptr(GPtrArray) records = load_records("steps");
  g_autoptr(GStrvBuilder) steps = g_strv_builder_new();
  for (guint i = 0; i < records->len; i++)
    g_strv_builder_addv(steps, records->pdata[i]);
  return g_strv_builder_end(steps);
}

static gboolean has_page(const char *name) {
  for (guint i = 0; i < get_contents()->len; i++)
    if (g_str_equal(((GStrv)get_contents()->pdata[i])[PAGE_NAME], name))
      return TRUE;
  return FALSE;
}

GtkWidget *lw_manual_build_page(GtkBuilder *builder, const char *place) {
  g_autofree char *page = g_strndup(place, strcspn(place, "#"));
  return has_page(page) ? GTK_WIDGET(build(builder, page)) : NULL;
}

GMenu *lw_manual_list_pages(const char *action) {
  GMenu *menu = g_menu_new();
  for (guint i = 0; i < get_contents()->len; i++) {
    GStrv page = get_contents()->pdata[i];
    lw_menu_append_name(menu, page[PAGE_TITLE], action, g_variant_new_string(page[PAGE_NAME]));
  }
  return menu;
}

/* A game's page is named after its title, in small letters and without hyphens. */
char *lw_manual_find_game(const LwGame *game) {
  GString *page = g_string_ascii_down(g_string_new(game->title));
  g_string_replace(page, "-", "", 0);
  return g_string_free(page, FALSE);
}

char *lw_manual_find_kind(const LwFileKind *kind) {
  return has_page(kind->format->name) ? g_strdup(kind->format->name)
                                      : lw_manual_find_game(kind->game);
}

char *lw_manual_find_rule(const char *rule, const char *page) {
  g_autoptr(GPtrArray) rules = load_records("rules");
  const char *place = NULL;
  for (guint i = 0; i < rules->len; i++) {
    GStrv record = rules->pdata[i];
    if (!g_str_equal(record[RULE_NAME], rule))
      continue;
    if (g_str_equal(record[RULE_PAGE], page) || g_str_equal(record[RULE_SECTION], page))
      return g_strdup(record[RULE_PLACE]);
    place = place ? place : record[RULE_PLACE];
  }
  return g_strdup(place ? place : "checks");
}
