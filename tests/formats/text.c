/* SPDX-License-Identifier: GPL-3.0-or-later */
/* The pieces under every format: lines, patches, property paths and errors with a place. */
#include "formats/text/error.h"
#include "formats/text/value.h"
#include "support/test.h"

LW_TEST(lines_end_in_lf_crlf_or_cr) {
  g_autoptr(GString) text = g_string_new("a\r\nbb\r\rc\n\nd");
  g_autoptr(GString) found = g_string_new(NULL);
  for (LwLine line = {0}; lw_text_next_line(text, &line);)
    g_string_append_printf(found, "%d=%.*s ", line.span.line, (int)line.span.length,
                           text->str + line.span.offset);
  g_assert_cmpstr(found->str, ==, "1=a 2=bb 3= 4=c 5= 6=d ");
}

LW_TEST(splices_give_their_offsets_in_the_old_text_and_can_be_inverted) {
  g_autoptr(GString) text = g_string_new("one two three");
  g_autoptr(LwPatch) patch = lw_patch_new();
  lw_patch_add(patch, 0, 3, "1", -1);
  lw_patch_add(patch, 4, 0, "and ", -1);
  lw_patch_add(patch, 7, 6, "", -1);
  lw_patch_add(patch, 13, 0, "!", -1);
  g_autoptr(LwPatch) inverse = lw_patch_apply(patch, text);
  g_assert_cmpstr(text->str, ==, "1 and two!");
  lw_patch_free(lw_patch_apply(inverse, text));
  g_assert_cmpstr(text->str, ==, "one two three");
}

LW_TEST(splices_that_cancel_in_length_still_move_the_text_between) {
  g_autoptr(GString) text = g_string_new("a-bb");
  g_autoptr(LwPatch) patch = lw_patch_new();
  lw_patch_add(patch, 0, 1, "xx", -1);
  lw_patch_add(patch, 2, 2, "y", -1);
  lw_patch_free(lw_patch_apply(patch, text));
  g_assert_cmpstr(text->str, ==, "xx-y");
}

LW_TEST(a_path_walks_records_and_lists) {
  g_autoptr(LwValue) root = lw_value_new(LW_VALUE_RECORD);
  LwValue *legend = lw_value_add(root, "legend", lw_value_new(LW_VALUE_RECORD));
  LwValue *list = lw_value_add(legend, ".", lw_value_new(LW_VALUE_LIST));
  LwValue *entry = lw_value_add(list, NULL, lw_value_new(LW_VALUE_NUMBER));
  g_assert_true(lw_value_find(root, "legend.\\.[0]") == entry);
  g_assert_null(lw_value_find(root, "legend.\\.[1]"));
  g_assert_null(lw_value_find(root, "legend[0]"));
  g_assert_null(lw_value_find(root, "other.key"));
}

LW_TEST(a_malformed_path_is_refused) {
  static const char *const paths[] = {"", "a.", ".a", "a[", "a[]", "a[-1]", "a[0]b", "[0]"};
  for (guint i = 0; i < G_N_ELEMENTS(paths); i++) {
    g_autoptr(GError) error = NULL;
    g_assert_null(lw_path_parse(paths[i], &error));
    lw_assert_refused(error, "not a property path");
  }
}

LW_TEST(an_error_keeps_its_place_when_copied) {
  g_autoptr(GError) error = NULL;
  lw_fail_at(&error, LW_ERROR_SYNTAX, 3, 14, "Expected %s", "a comma");
  g_autoptr(GError) copy = g_error_copy(error);
  g_autofree char *text = lw_error_describe(copy, "a.json");
  g_assert_cmpstr(text, ==, "a.json:3:14: Expected a comma");
}
