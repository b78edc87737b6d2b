/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Linking templates into a world, the checks that need it, and the plan of its map. */
#include <sys/stat.h>
#include <unistd.h>

#include "engine/catalogue/catalogue.h"
#include "engine/games/hworld/diagram.h"
#include "engine/games/hworld/hworld.h"
#include "engine/games/hworld/module.h"
#include "support/files.h"
#include "support/levels.h"

#define LAYOUT                                                                                   \
  "section description\nwidth = 3\nheight = 2\nchest-0.ident = swrod\nchest-0.chance = 50\nend " \
  "section\nsection legend\nc = chest\nend section\nsection map\n@.c\n###\nend section\n"

static void put(const char *path, const char *text) {
  g_autofree char *folder = g_path_get_dirname(path);
  g_mkdir_with_parents(folder, 0700);
  lw_test_write(path, text);
}

/* @exits has spaces between its paths. */
static void put_cave(const char *path, const char *exits) {
  g_auto(GStrv) names = g_strsplit(exits, " ", -1);
  g_autoptr(GString) text = g_string_new("type = cave\n");
  g_string_append_printf(text, "exits = %u\n", g_strv_length(names));
  for (int i = 0; names[i]; i++)
    g_string_append_printf(text, "exit[%d].level = %s\n", i, names[i]);
  put(path, text->str);
}

static LwHwWorld *world_at(const char *path, LwSnapshot *snapshot) {
  g_autoptr(LwSource) source = lw_test_load(path);
  g_autoptr(LwLevel) linked = lw_hw_link_module(lw_test_level(source), path, snapshot);
  return lw_hw_world_of(linked);
}

static void finds(const char *path, const char *expected, const char *said) {
  g_autoptr(LwSource) source = lw_test_load(path);
  g_autoptr(LwLevel) linked = lw_hw_link(lw_test_level(source), path, lw_test_disk());
  g_autoptr(GPtrArray) problems = lw_problems_new();
  g_autoptr(GString) rules = g_string_new(NULL);
  g_autoptr(GString) messages = g_string_new(NULL);
  if (linked->n_grids > 0)
    lw_layout_file_kind.check(linked, problems);
  else
    lw_hw_check_links(linked, problems);
  for (guint i = 0; i < problems->len; i++) {
    const LwProblem *problem = problems->pdata[i];
    g_string_append_printf(rules, "%s%s:%d", i ? " " : "", problem->rule, problem->line);
    g_string_append(messages, problem->message);
  }
  g_assert_cmpstr(rules->str, ==, expected);
  lw_assert_contains(messages->str, said);
}

LW_TEST(every_spelling_leads_to_one_node_and_cycles_end) {
  put_cave("data/a.props",
           "./data/b.props [module]/data/b.props .\\DATA\\B.Props b.props data/b.props");
  put_cave("data/b.props", "a.props b.props");
  g_autoptr(LwHwWorld) world = world_at("data/a.props", lw_test_disk());
  g_assert_cmpuint(world->nodes->len, ==, 2);
  g_assert_cmpint(lw_hw_find_exit(world, 1, 0), ==, 0);
  g_assert_cmpint(lw_hw_find_exit(world, 1, 1), ==, 1);
  finds("data/a.props", "", "");
}

LW_TEST(broken_exits_are_told) {
  put_cave("cavern.props", "");
  g_assert_cmpint(mkfifo("pipe.props", 0600), ==, 0);
  put_cave("a.props", "./cavren.props pipe.props");
  finds("a.props", "broken-exit:3 broken-exit:4 dead-end-level:1", "Did you mean “cavern.props”?");
}

LW_TEST(a_changed_file_is_read_again) {
  put_cave("a.props", "b.props");
  finds("a.props", "broken-exit:3 dead-end-level:1", "no such file");
  put_cave("b.props", "");
  finds("a.props", "", "");
}

LW_TEST(unsaved_text_wins) {
  put_cave("a.props", "b.props");
  put_cave("b.props", "");
  g_autoptr(LwSource) forest = lw_catalogue_read("type = forest\n", -1, "b.props", NULL);
  g_autoptr(LwSnapshot) snapshot = lw_snapshot_new();
  lw_snapshot_add_unsaved(snapshot, "b.props", forest);
  g_autoptr(LwHwWorld) world = world_at("a.props", snapshot);
  g_assert_cmpint(lw_hw_template(lw_hw_node(world, 1)->template.level)->type, ==, LW_HW_FOREST);
}

LW_TEST(beings_are_checked_once_they_are_defined) {
  put("data/a.props", "type = cave\nitems = 1\nitem[0].type = swrod\nitem[0].chance = 5\n");
  put("data/room.lvl", LAYOUT);
  finds("data/a.props", "", "");
  put("data/beings.sects", "begin section sword\nname = Sword\nend section\n");
  finds("data/a.props", "unknown-being:3", "Did you mean “sword”?");
  finds("data/room.lvl", "unknown-being:4", "swrod");
}

LW_TEST(a_layout_must_be_there_and_of_the_stated_size) {
  put("a.props", "type = file\nfile = [module]/room.lvl\nwidth = 3\nheight = 9\n");
  finds("a.props", "bad-option:2", "room.lvl");
  put("room.lvl", LAYOUT);
  finds("a.props", "map-size:4", "2 in the layout");
}

LW_TEST(a_world_has_a_limit) {
  for (int i = 0; i <= LW_HW_MAX_TEMPLATES + 1; i++) {
    g_autofree char *path = g_strdup_printf("%d.props", i);
    g_autofree char *next = g_strdup_printf("%d.props", i + 1);
    put_cave(path, next);
  }
  g_autoptr(LwHwWorld) world = world_at("0.props", lw_test_disk());
  lw_assert_refused(lw_hw_node(world, LW_HW_MAX_TEMPLATES)->template.error, "at most");
}

LW_TEST(new_paths_are_written_like_the_others) {
  const char *styles[][2] = {{"[module]/data/a.props", "[module]/data/b.props"},
                             {".\\data\\a.props", ".\\data\\b.props"},
                             {"a.props", "b.props"},
                             {"", "./data/b.props"}};
  for (guint i = 0; i < G_N_ELEMENTS(styles); i++) {
    put_cave("data/a.props", styles[i][0]);
    g_autoptr(LwHwWorld) world = world_at("data/a.props", lw_test_disk());
    g_autofree char *written = lw_hw_spell_path(world, 0, "data/b.props");
    g_assert_cmpstr(written, ==, styles[i][1]);
  }
}

LW_TEST(the_map_is_the_same_from_any_template) {
  put_cave("a.props", "b.props c.props");
  put_cave("b.props", "a.props");
  put_cave("c.props", "gone.props");
  put_cave("d.props", "");
  const char *starts[] = {"a.props", "c.props", "d.props"};
  for (guint start = 0; start < G_N_ELEMENTS(starts); start++) {
    g_autoptr(LwHwWorld) world = world_at(starts[start], lw_test_disk());
    g_autoptr(LwHwDiagram) diagram = lw_hw_diagram_new(world);
    g_autoptr(GString) told = g_string_new(NULL);
    for (guint i = 0; i < world->nodes->len; i++) {
      g_autofree char *name = lw_hw_name_node(lw_hw_node(world, i));
      const LwHwPlace *place = lw_hw_place(diagram, i);
      g_string_append_printf(told, "[%s %d,%d%s]", name, (int)(place->column * 2), place->row,
                             place->unreached ? " unreached" : "");
    }
    const char *boxes[] = {"[a 1,0]", "[b 0,1]", "[c 2,1]", "[gone 2,2]", "[d 0,3 unreached]"};
    for (guint i = 0; i < G_N_ELEMENTS(boxes); i++)
      lw_assert_contains(told->str, boxes[i]);
    guint kinds = 0;
    for (guint i = 0; i < diagram->ways->len; i++)
      kinds += 1U << g_array_index(diagram->ways, LwHwWay, i).kind;
    g_assert_cmpuint(kinds, ==, 1 << LW_HW_TWO_WAY | 1 << LW_HW_ONE_WAY | 1 << LW_HW_BROKEN);
  }
}

static void assert_exit_leads_to(const char *path, const char *target) {
  g_autoptr(LwHwWorld) world = world_at(path, lw_test_disk());
  const LwHwFile *found = &lw_hw_node(world, 1)->template;
  g_assert_no_error(found->error);
  g_assert_true(lw_paths_meet(found->path, target));
}

LW_TEST(named_files_are_found_through_links) {
  put_cave("keep/data/deep/a.props", "./data/b.props");
  put_cave("keep/data/b.props", "");
  g_assert_no_errno(symlink("keep/data/deep/a.props", "a.props"));
  g_assert_no_errno(symlink("keep/data/deep", "folder"));
  assert_exit_leads_to("a.props", "keep/data/b.props");
  assert_exit_leads_to("folder/a.props", "keep/data/b.props");

  put_cave("store/0f3a", "d.props");
  put_cave("d.props", "");
  g_assert_no_errno(symlink("store/0f3a", "c.props"));
  assert_exit_leads_to("c.props", "d.props");
}
