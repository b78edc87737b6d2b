/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/analysis/replay.h"

#include <glib/gi18n.h>
#include <string.h>

#include "engine/play/moves.h"
#include "engine/play/session.h"
#include "formats/text/error.h"

/* A run ends at a space, or at what people and mail programs put round a link. */
#define ENDS " \t\r\n\"'`<>()[]{}|*"
#define SENTENCE_ENDS ".,;:!?"
#define MOST_QUOTED 40

/* A run must have those up to the moves. */
typedef enum {
  FIELD_LEVEL,
  FIELD_SEED,
  FIELD_MOVES,
  FIELD_RULES,
  FIELD_ID,
  FIELD_TITLE,
  N_FIELDS
} Field;

static const char *const field_names[N_FIELDS] = {"level", "seed", "moves", "rules", "id", "title"};

LwReplay *lw_replay_new(GByteArray *inputs, guint32 seed, const LwValue *rules) {
  LwReplay *replay = g_new(LwReplay, 1);
  *replay = (LwReplay){.inputs = inputs,
                       .seed = seed,
                       .rules = rules ? lw_value_ref(rules) : lw_value_new(LW_VALUE_RECORD)};
  return replay;
}

LwReplay *lw_replay_new_for_proof(const LwProof *proof, const LwFileKind *kind, GError **error) {
  GByteArray *inputs = lw_moves_parse(kind, proof->moves, error);
  g_autoptr(LwValue) rules = proof->plain ? lw_kind_plain_rules(kind) : NULL;
  return inputs ? lw_replay_new(inputs, proof->seed, rules) : NULL;
}

LwReplay *lw_replay_copy(const LwReplay *replay) {
  LwReplay *copy = lw_replay_new(g_byte_array_ref(replay->inputs), replay->seed, replay->rules);
  copy->level = replay->level;
  copy->level_id = g_strdup(replay->level_id);
  copy->level_title = g_strdup(replay->level_title);
  return copy;
}

void lw_replay_free(LwReplay *replay) {
  g_byte_array_unref(replay->inputs);
  lw_value_unref(replay->rules);
  g_free(replay->level_id);
  g_free(replay->level_title);
  g_free(replay);
}

/* A run is all ASCII, so anything else ends it too, as a curly quote does. */
static gsize measure_word(const char *text) {
  gsize length = 0;
  while (g_ascii_isgraph(text[length]) && !strchr(ENDS, text[length]))
    length++;
  return length;
}

/* The wait is a move that is spelt as a full stop, but it never directly follows another move. */
static gsize drop_end_of_sentence(const char *word, gsize length) {
  while (length > 1 && strchr(SENTENCE_ENDS, word[length - 1])) {
    gboolean follows_space =
        strchr("+=", word[length - 2]) || (length > 3 && memcmp(word + length - 4, "%20", 3) == 0);
    if (word[length - 1] == '.' && follows_space)
      break;
    length--;
  }
  return length;
}

/* A new string with the fields of the first run in @text, or NULL. An address may have a field
 * called level too, so a run is known by having moves or a seed as well. */
static char *find_run(const char *text) {
  while (*text) {
    gsize length = measure_word(text);
    g_autofree char *word = g_strndup(text, drop_end_of_sentence(text, length));
    const char *fragment = strrchr(word, '#') ? strrchr(word, '#') : word;
    const char *start = strstr(fragment, "level=");
    if (start && (strstr(start, "moves=") || strstr(start, "seed=")))
      return g_strdup(start);
    text += MAX(length, 1);
  }
  return NULL;
}

gboolean lw_text_holds_replay(const char *text) {
  g_autofree char *run = find_run(text);
  return run || strstr(text, "&moves=");
}

/* Fills in @values, decoded. Fields of other names are passed over, as sites add theirs to links.
 */
static gboolean split_fields(const char *run, char **values, GError **error) {
  g_auto(GStrv) fields = g_strsplit(run, "&", -1);
  for (char **field = fields; *field; field++) {
    char *name = *field + (g_str_has_prefix(*field, "amp;") ? strlen("amp;") : 0);
    char *equals = strchr(name, '=');
    if (!equals)
      continue;
    *equals = '\0';

    for (int i = 0; i < N_FIELDS; i++) {
      if (!g_str_equal(name, field_names[i]))
        continue;
      if (values[i])
        return lw_fail(error, LW_ERROR_SYNTAX, _("It has “%s” twice"), name);
      values[i] = g_uri_unescape_string(g_strdelimit(equals + 1, "+", ' '), NULL);
      if (!values[i] || !g_utf8_validate(values[i], -1, NULL))
        return lw_fail(error, LW_ERROR_SYNTAX, _("“%s” has a broken escape sequence"), name);
    }
  }

  for (int i = 0; i <= FIELD_MOVES; i++)
    if (!values[i])
      return lw_fail(error, LW_ERROR_SYNTAX, _("“%s” is missing"), field_names[i]);
  return TRUE;
}

static char *shorten_to_quote(const char *text) {
  return g_utf8_substring(text, 0, MIN(g_utf8_strlen(text, -1), MOST_QUOTED));
}

static gboolean read_number(char **values, Field field, guint min, guint64 *number,
                            GError **error) {
  if (g_ascii_string_to_unsigned(values[field], 10, min, G_MAXUINT32, number, NULL))
    return TRUE;

  g_autofree char *start = shorten_to_quote(values[field]);
  return lw_fail(error, LW_ERROR_SYNTAX, _("“%s” must be a whole number from %u to %u, not “%s”"),
                 field_names[field], min, G_MAXUINT32, start);
}

static LwValue *read_rules(const LwFileKind *kind, const char *text, GError **error) {
  g_autoptr(LwValue) rules = lw_value_new(LW_VALUE_RECORD);
  g_auto(GStrv) settings = g_strsplit(text ? text : "", ",", -1);
  for (char **setting = settings; *setting; setting++) {
    g_auto(GStrv) parts = g_strsplit(*setting, ":", 2);
    const LwProperty *rule =
        parts[0] && parts[1] ? lw_property_find(lw_kind_switches(kind), parts[0]) : NULL;
    if (!rule) {
      lw_fail(error, LW_ERROR_SYNTAX, _("“%s” does not set a rule of %s"), *setting,
              _(kind->game->title));
      return NULL;
    }

    LwValue *value = lw_property_parse(rule, parts[1], error);
    if (!value)
      return NULL;
    lw_value_add(rules, rule->key, value);
  }
  return g_steal_pointer(&rules);
}

static LwReplay *read_fields(const LwFileKind *kind, char **values, GError **error) {
  guint64 level = 0;
  guint64 seed = 0;
  if (!read_number(values, FIELD_LEVEL, 1, &level, error) ||
      !read_number(values, FIELD_SEED, 0, &seed, error))
    return NULL;

  g_autoptr(LwValue) rules = read_rules(kind, values[FIELD_RULES], error);
  GByteArray *inputs = rules ? lw_moves_parse(kind, values[FIELD_MOVES], error) : NULL;
  if (!inputs)
    return NULL;

  LwReplay *replay = lw_replay_new(inputs, (guint32)seed, rules);
  replay->level = (guint)level;
  replay->level_id = g_strdup(values[FIELD_ID]);
  replay->level_title = g_strdup(values[FIELD_TITLE]);
  return replay;
}

LwReplay *lw_replay_parse(const LwFileKind *kind, const char *text, GError **error) {
  if (!lw_kind_check_plays(kind, error))
    return NULL;
  g_autofree char *run = find_run(text);
  if (!run) {
    lw_fail(error, LW_ERROR_SYNTAX,
            _("There is no whole run here; a run looks like “level=1&seed=1&moves=r12+u3”"));
    return NULL;
  }

  char *values[N_FIELDS] = {NULL};
  LwReplay *replay = split_fields(run, values, error) ? read_fields(kind, values, error) : NULL;
  for (int i = 0; i < N_FIELDS; i++)
    g_free(values[i]);
  if (!replay)
    g_prefix_error(error, "%s ", _("The run is damaged, or is of another game."));
  return replay;
}

static gboolean can_start(const LwFileKind *kind, const LwLevel *level) {
  g_autoptr(LwSession) session = lw_session_new(kind, level, &(LwSetup){.seed = 1}, NULL);
  return session != NULL;
}

/* It is enough that a level can be played at one of its difficulties. */
static gboolean can_be_played(const LwLevelFile *file, guint index) {
  const LwLevel *level = lw_filed_level(lw_level_file_get(file, index));
  if (!level || can_start(file->kind, level))
    return level != NULL;

  const LwFormat *format = file->kind->format;
  for (int difficulty = 1; difficulty <= format->difficulties; difficulty++) {
    g_autoptr(LwLevel) varied = format->vary(level, difficulty);
    if (can_start(file->kind, varied))
      return TRUE;
  }
  return FALSE;
}

/* The page leaves out the levels that cannot be played, and so does not count them. */
static int find_by_position(const LwReplay *replay, const LwLevelFile *file, GError **error) {
  guint position = 0;
  for (guint i = 0; i < lw_level_file_count(file); i++)
    if (can_be_played(file, i) && ++position == replay->level)
      return (int)i;

  lw_fail(error, LW_ERROR_INVALID,
          ngettext("The run is of level %u, but only %u level here can be played",
                   "The run is of level %u, but only %u levels here can be played", position),
          replay->level, position);
  return -1;
}

/* The page has replaced whatever was not UTF-8 in a name. */
static gboolean is_same_name(const char *in_run, const char *here) {
  g_autofree char *valid = g_utf8_make_valid(here, -1);
  return g_str_equal(in_run, valid);
}

/* An adventure's ids are paths, and its level may be open by itself or have moved to a folder. */
static gboolean is_file_of_run(const LwReplay *replay, const char *path) {
  g_autofree char *id = g_strdelimit(g_strdup(replay->level_id), "\\", '/');
  g_autofree char *wanted = g_path_get_basename(id);
  g_autofree char *name = g_path_get_basename(path);
  g_autofree char *valid = g_utf8_make_valid(name, -1);
  return g_ascii_strcasecmp(wanted, valid) == 0;
}

typedef enum { FIT_NONE, FIT_LIKELY, FIT_EXACT } Fit;

static Fit rate_level(const LwReplay *replay, LwFiledLevel filed) {
  const LwLevel *level = lw_filed_level(filed);
  if (replay->level_title && !(level && is_same_name(replay->level_title, level->title)))
    return FIT_NONE;
  if (is_same_name(replay->level_id, filed.id))
    return FIT_EXACT;

  const char *path = filed.home.level_path;
  return replay->level_title || (path && is_file_of_run(replay, path)) ? FIT_LIKELY : FIT_NONE;
}

static int find_by_name(const LwReplay *replay, const LwLevelFile *file, GError **error) {
  int found = -1;
  Fit best = FIT_LIKELY;
  for (guint i = 0; i < lw_level_file_count(file); i++) {
    Fit fit = rate_level(replay, lw_level_file_get(file, i));
    if (fit > best || (fit == best && (found < 0 || i + 1 == replay->level))) {
      found = (int)i;
      best = fit;
    }
  }
  if (found >= 0)
    return found;

  g_autofree char *name =
      shorten_to_quote(replay->level_title ? replay->level_title : replay->level_id);
  lw_fail(error, LW_ERROR_INVALID,
          _("The run is of level “%s”, which is not in this file. Open the file that has it"),
          name);
  return -1;
}

int lw_replay_find_level(const LwReplay *replay, const LwLevelFile *file, GError **error) {
  /* A number cannot tell whether a lone level is the one that is meant, so it is taken to be. */
  const char *id = replay->level_id;
  gboolean has_name = id && id[strspn(id, "0123456789")] != '\0';
  if (lw_level_file_count(file) == 1 && !has_name)
    return 0;

  return id ? find_by_name(replay, file, error) : find_by_position(replay, file, error);
}
