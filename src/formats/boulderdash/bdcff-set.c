/* SPDX-License-Identifier: GPL-3.0-or-later */
/* Sets and removes a cave's options. A line often holds several values, and those that are not set
 * keep their spelling. */
#include <glib/gi18n.h>
#include <string.h>

#include "formats/boulderdash/bdcff-edit.h"
#include "formats/text/error.h"

#define SLIME_MASK_KEY "SlimePermeabilityC64"
#define SCHEDULING_KEY "CaveScheduling"
#define LARGEST_THRESHOLD 256

static gboolean check_element(const char *word, GError **error) {
  return lw_bdcff_classic_element(word) >= 0 ||
         lw_fail(error, LW_ERROR_INVALID,
                 _("“%s” is not an element that Levelwright has, as DIRT, SPACE, WALL, BOULDER and "
                   "DIAMOND are"),
                 word);
}

static gboolean check_random_fill(const char *text, GError **error) {
  g_auto(GStrv) words = lw_bdcff_split_words(text, " \t");
  guint count = g_strv_length(words);
  gboolean is_paired = count % 2 == 0 && count <= 2 * LW_BDCFF_FILL_PAIRS;
  for (guint i = 0; is_paired && i < count; i += 2) {
    if (!check_element(words[i], error))
      return FALSE;
    is_paired = g_ascii_string_to_signed(words[i + 1], 10, 0, LARGEST_THRESHOLD, NULL, NULL);
  }
  return is_paired ||
         lw_fail(error, LW_ERROR_INVALID,
                 _("A random fill is up to four elements, each with a number from 0 to 256, such "
                   "as “BOULDER 60 DIAMOND 9”; not “%s”"),
                 text);
}

/* A story is shown on one line. It keeps the line breaks outside the part that has changed. */
static char *spell_story(const LwBdcffChanges *changes, const char *text) {
  const char *shown = lw_value_get(changes->level->properties, "story")->string;
  LwSplice change = lw_text_difference(shown, text);
  g_autofree char *whole = lw_bdcff_unescape(lw_bdcff_find(changes->cave->keys, "Story"));
  g_autoptr(GString) story = g_string_new(whole);
  g_string_erase(story, (gssize)change.offset, (gssize)change.removed);
  g_string_insert_len(story, (gssize)change.offset, text + change.offset, (gssize)change.inserted);
  return g_strescape(story->str, NULL);
}

static void name_the_set(LwBdcffChanges *changes, const char *name) {
  const LwBdcffFile *file = changes->model->file;
  const LwBdcffLine *line = lw_bdcff_find(file->game, "Name");
  g_autofree char *added = g_strconcat(file->game_tag.line ? "" : "[game]\n", "Name=", name, NULL);
  if (line)
    lw_bdcff_write_value(changes, line, name);
  else if (file->game_tag.line)
    lw_bdcff_insert_after(changes, file->game_tag, added);
  else
    lw_bdcff_insert_before(changes, ((const LwBdcffCave *)file->caves->pdata[0])->span, added);
}

static gboolean set_text(LwBdcffChanges *changes, const char *option, const char *text,
                         GError **error) {
  if (g_str_equal(text, lw_value_get(changes->level->properties, option)->string))
    return TRUE;
  if (g_str_equal(option, "colors") && !lw_bdcff_check_colours(text, error))
    return FALSE;
  if (g_str_equal(option, LW_BDCFF_RANDOM_FILL) && !check_random_fill(text, error))
    return FALSE;

  g_autofree char *value =
      g_str_equal(option, "story") ? spell_story(changes, text) : g_strdup(text);
  if (g_str_equal(option, LW_BDCFF_SET_NAME))
    name_the_set(changes, value);
  else
    lw_bdcff_write_key(changes, lw_bdcff_key_for(option), value);
  return TRUE;
}

/* The words of the line for @parameter. Those that it leaves out are given their present values. */
static GPtrArray *list_words(const LwBdcffChanges *changes, const LwBdcffParameter *parameter) {
  const LwBdcffLine *line = lw_bdcff_find(changes->cave->keys, parameter->key);
  GPtrArray *words = g_ptr_array_new_null_terminated(LW_BDCFF_DIFFICULTIES, g_free, TRUE);
  for (guint i = 0; line && line->words[i]; i++)
    g_ptr_array_add(words, g_strdup(line->words[i]));

  while (parameter->position == LW_BDCFF_EACH && words->len < LW_BDCFF_DIFFICULTIES) {
    LwBdcffParameters parameters = lw_bdcff_parameters_at(changes->level, (int)words->len + 1);
    g_ptr_array_add(words, lw_bdcff_spell_value(&parameters, parameter));
  }
  while ((int)words->len <= parameter->position) {
    const LwBdcffParameter *missing = parameter - parameter->position + words->len;
    g_ptr_array_add(words, lw_bdcff_spell_value(&changes->model->parameters, missing));
  }
  return words;
}

static void write_words(LwBdcffChanges *changes, const char *key, const GPtrArray *words) {
  g_autofree char *value = g_strjoinv(" ", (char **)words->pdata);
  lw_bdcff_write_key(changes, key, value);
}

/* Slime goes by chance if the cave gives a chance and no pattern. */
static void choose_slime(LwBdcffChanges *changes, gboolean by_chance) {
  if (by_chance == (changes->model->parameters.rules.slime_is_random != 0))
    return;

  const LwBdcffParameter *wanted = lw_bdcff_find_parameter(by_chance ? "slimechance" : "slimemask");
  g_autoptr(GPtrArray) words = list_words(changes, wanted);
  if (!lw_bdcff_find(changes->cave->keys, wanted->key))
    write_words(changes, wanted->key, words);
  if (by_chance)
    lw_bdcff_remove_key(changes, changes->cave->keys, SLIME_MASK_KEY);
}

/* Some keys mean more than their values, just by being there. */
static void follow_key(LwBdcffChanges *changes, const char *key) {
  const GPtrArray *keys = changes->cave->keys;
  LwScheduling scheduling = changes->model->parameters.rules.scheduling;
  const char *other_timing = scheduling == LW_SCHEDULING_MS ? "CaveDelay" : "FrameTime";
  if (g_str_equal(key, other_timing) && !lw_bdcff_find(keys, key) &&
      !lw_bdcff_find(keys, SCHEDULING_KEY))
    lw_bdcff_write_key(changes, SCHEDULING_KEY, lw_bdcff_scheduling_name(scheduling));

  if (g_str_equal(key, SCHEDULING_KEY))
    lw_bdcff_remove_key(changes, keys, "BD1Scheduling");
  if (g_str_equal(key, LW_BDCFF_SLIME_CHANCE_KEY))
    lw_bdcff_remove_key(changes, keys, SLIME_MASK_KEY);
}

static gboolean read_chance(const char *word, int *chance) {
  char *end = NULL;
  double number = g_ascii_strtod(word, &end);
  gboolean is_percent = g_str_equal(end, "%");
  double fraction = is_percent ? number / 100 : number;
  if (end == word || (*end && !is_percent) || !(fraction >= 0 && fraction <= 1))
    return FALSE;
  *chance = (int)(fraction * LW_CERTAIN + 0.5);
  return TRUE;
}

/* Puts in @parameters the value that a user means by @word. */
static gboolean read_word(LwBdcffParameters *parameters, const LwBdcffParameter *parameter,
                          const char *word, GError **error) {
  int *field = G_STRUCT_MEMBER_P(parameters, parameter->offset);
  if (parameter->kind == LW_BDCFF_ELEMENT)
    return check_element(word, error) && lw_bdcff_read_value(parameters, parameter, word);
  if (parameter->kind == LW_BDCFF_CHANCE)
    return read_chance(word, field) ||
           lw_fail(error, LW_ERROR_INVALID,
                   _("%s must be a chance from 0 to 1, or from 0%% to 100%%, not “%s”"),
                   parameter->option, word);
  if (parameter->kind == LW_BDCFF_SCHEDULING)
    return lw_bdcff_read_value(parameters, parameter, word) ||
           lw_fail(error, LW_ERROR_INVALID, _("%s must be one of %s, not “%s”"), parameter->option,
                   "ms, bd1, bd2, plck, crdr7, bd1atari, bd2ckatari", word);

  LwProperty property = *lw_property_find(lw_bdcff_properties, parameter->option);
  if (parameter->kind == LW_BDCFF_SHARE_OF_CELLS)
    property.max = (int)MIN(property.max, (gint64)parameters->width * parameters->height);
  g_autoptr(LwValue) value = lw_property_parse(&property, word, error);
  if (value)
    *field = (int)value->number;
  return value != NULL;
}

/* Whether the file's @word means the same as @spelled. */
static gboolean means(const LwBdcffChanges *changes, const LwBdcffParameter *parameter,
                      const char *word, const char *spelled) {
  LwBdcffParameters parameters = changes->model->parameters;
  if (!lw_bdcff_read_value(&parameters, parameter, word))
    return FALSE;
  g_autofree char *meant = lw_bdcff_spell_value(&parameters, parameter);
  return lw_bdcff_same(meant, spelled);
}

static gboolean set_parameter(LwBdcffChanges *changes, const LwBdcffParameter *parameter,
                              const char *text, GError **error) {
  gboolean is_for_each = parameter->position == LW_BDCFF_EACH;
  g_auto(GStrv) given = lw_bdcff_split_words(text, is_for_each ? " \t" : "");
  guint count = g_strv_length(given);
  if (count > 1 && count != LW_BDCFF_DIFFICULTIES)
    return lw_fail(error, LW_ERROR_INVALID,
                   _("%s takes one value, or five for the five difficulties; not “%s”"),
                   parameter->option, text);

  int first = parameter->position;
  if (is_for_each)
    first = count > 1 ? 0 : changes->level->difficulty - 1;

  g_autoptr(GPtrArray) words = list_words(changes, parameter);
  gboolean differs = FALSE;
  for (guint i = 0; i < MAX(count, 1); i++) {
    LwBdcffParameters parameters = changes->model->parameters;
    if (!read_word(&parameters, parameter, count > 0 ? given[i] : "", error))
      return FALSE;
    g_autofree char *spelled = lw_bdcff_spell_value(&parameters, parameter);
    if (means(changes, parameter, words->pdata[first + i], spelled))
      continue;
    g_free(words->pdata[first + i]);
    words->pdata[first + i] = g_steal_pointer(&spelled);
    differs = TRUE;
  }

  if (differs) {
    write_words(changes, parameter->key, words);
    follow_key(changes, parameter->key);
  }
  return TRUE;
}

static void remove_option(LwBdcffChanges *changes, const char *option) {
  gboolean is_the_sets = g_str_equal(option, LW_BDCFF_SET_NAME);
  lw_bdcff_remove_key(changes, is_the_sets ? changes->model->file->game : changes->cave->keys,
                      lw_bdcff_key_for(option));
}

/* The other value of its line stays, so the one of @parameter goes back to what the set gives. */
static gboolean reset_parameter(LwBdcffChanges *changes, const LwBdcffParameter *parameter,
                                GError **error) {
  LwBdcffParameters inherited = lw_bdcff_game_parameters(changes->model->file, 1, NULL);
  g_autofree char *text = lw_bdcff_spell_value(&inherited, parameter);
  return set_parameter(changes, parameter, text, error);
}

static gboolean shares_its_line(const LwBdcffParameter *parameter) {
  return parameter->position > 0 || g_str_equal(parameter->key, parameter[1].key);
}

gboolean lw_bdcff_set_option(LwBdcffChanges *changes, const char *option, const char *text,
                             GError **error) {
  const LwProperty *property = lw_property_find(lw_bdcff_properties, option);
  if (!property) {
    g_autofree char *keys = lw_property_list_keys(lw_bdcff_properties);
    return lw_fail(error, LW_ERROR_INVALID, _("There is no option “%s”; the options are %s"),
                   option, keys);
  }
  if (text && strpbrk(text, "\r\n"))
    return lw_fail(error, LW_ERROR_INVALID, _("%s must be one line of text"), property->key);

  const LwBdcffParameter *parameter = lw_bdcff_find_parameter(property->key);
  if (!text && parameter && shares_its_line(parameter))
    return reset_parameter(changes, parameter, error);
  if (!text) {
    remove_option(changes, property->key);
    return TRUE;
  }

  g_autofree char *trimmed = g_strstrip(g_strdup(text));
  if (parameter)
    return set_parameter(changes, parameter, trimmed, error);
  if (!g_str_equal(property->key, LW_BDCFF_RANDOM_SLIME))
    return set_text(changes, property->key, trimmed, error);

  g_autoptr(LwValue) by_chance = lw_property_parse(property, trimmed, error);
  if (by_chance)
    choose_slime(changes, by_chance->number != 0);
  return by_chance != NULL;
}
