/* SPDX-License-Identifier: GPL-3.0-or-later */
#include "engine/render/artwork-guess.h"

#include <string.h>

#include "formats/text/paths.h"

/* Inside a longer word, shorter ones turn up by chance: "barrel" is no bar. */
#define SHORTEST_INNER_WORD 4
#define MAX_MEANINGS 64

/* Each line's words mean the first of them that a picture's name has. */
static const char *const synonyms[] = {
    "runner player hero man guy",
    "enemy guard monk robot monster baddie badguy foe",
    "background back backdrop bg empty blank space sky water sea",
    "brick dirt diggable floor",
    "stone rock solid concrete cement steel metal bedrock permanent perm permfloor undiggable",
    "ladder stair",
    "bar rope monkeybar rail line",
    "pole firepole",
    "gold coin treasure chest money gem loot",
    "exit goal door",
    "regen respawn spawn regenerator",
    "spikes spike",
    "switch lever",
    "thrown on pulled",
    "dug hole broken",
    "stand standing idle still",
    "run running walk walking",
    "climb climbing",
    "hang hanging swing",
    "fall falling",
    "slide sliding",
    "dig digging",
    "dead die dying death",
    "trapped stuck",
    "grass weed seaweed",
};

/* A name's meaning. Each distinct word of the pictures' names has a bit. */
typedef guint64 Words;

typedef struct {
  GHashTable *bits; /* word -> the number of its bit, plus one */
  guint count;
} Vocabulary;

typedef struct {
  const char *file;
  Words words;
  int strangers; /* words that mean nothing to us */
  int number;
} Name;

static Words look_up(const Vocabulary *vocabulary, const char *word, gsize length) {
  g_autofree char *key = g_ascii_strdown(word, (gssize)length);
  guint bit = GPOINTER_TO_UINT(g_hash_table_lookup(vocabulary->bits, key));
  return bit ? (Words)1 << (bit - 1) : 0;
}

static void learn_picture(Vocabulary *vocabulary, const char *picture) {
  g_auto(GStrv) words = g_strsplit(picture, "-", -1);
  for (char **word = words; *word && vocabulary->count < MAX_MEANINGS; word++)
    if (g_ascii_isalpha(**word) && !g_hash_table_contains(vocabulary->bits, *word))
      g_hash_table_insert(vocabulary->bits, g_strdup(*word), GUINT_TO_POINTER(++vocabulary->count));
}

static void learn_synonyms(Vocabulary *vocabulary, const char *line) {
  g_auto(GStrv) words = g_strsplit(line, " ", -1);
  gpointer bit = NULL;
  for (char **word = words; *word && !bit; word++)
    bit = g_hash_table_lookup(vocabulary->bits, *word);
  for (char **word = words; *word && bit; word++)
    if (!g_hash_table_contains(vocabulary->bits, *word))
      g_hash_table_insert(vocabulary->bits, g_strdup(*word), bit);
}

/* Letters may be several words run together, as in "guardrun" and "redbricks". */
static void read_letters(const Vocabulary *vocabulary, const char *letters, gsize length,
                         Name *name) {
  Words all = 0;
  Words long_ones = 0;
  gboolean strange = FALSE;
  for (gsize at = 0; at < length;) {
    gsize taken = length - at;
    Words word = 0;
    while (taken > 0 && !(word = look_up(vocabulary, letters + at, taken)))
      taken--;
    gboolean plural = all && at == length - 1 && g_ascii_tolower(letters[at]) == 's';
    strange = strange || (!word && !plural);
    all |= word;
    long_ones |= taken >= SHORTEST_INNER_WORD ? word : 0;
    at += MAX(taken, 1);
  }
  name->words |= strange ? long_ones : all;
  name->strangers += strange;
}

static Name read_name(const Vocabulary *vocabulary, const char *file) {
  g_autofree char *stem = lw_path_stem(file);
  Name name = {.file = file};
  for (char *at = stem; *at;) {
    char *end = at + 1;
    if (g_ascii_isdigit(*at)) {
      name.number = (int)MIN(g_ascii_strtoull(at, &end, 10), G_MAXINT);
    } else if (g_ascii_isalpha(*at)) {
      while (g_ascii_isalpha(*end) && !(g_ascii_isupper(*end) && g_ascii_islower(end[-1])))
        end++;
      read_letters(vocabulary, at, end - at, &name);
    }
    at = end;
  }
  return name;
}

static int compare_names(gconstpointer first, gconstpointer second) {
  const Name *a = first;
  const Name *b = second;
  return a->strangers != b->strangers ? a->strangers - b->strangers : a->number - b->number;
}

/* Returns the file for @frame among the plainest names that say @words and at most @optional
 * besides, or NULL. A short animation repeats. */
static const char *choose(const GArray *names, Words words, Words optional, int frame) {
  g_autoptr(GPtrArray) frames = g_ptr_array_new();
  const Name *last = NULL;
  for (guint i = 0; words && i < names->len; i++) {
    const Name *name = &g_array_index(names, Name, i);
    if ((name->words & ~optional) != words ||
        (last && (name->strangers > last->strangers || name->number == last->number)))
      continue;
    g_ptr_array_add(frames, (gpointer)name->file);
    last = name;
  }
  return frames->len ? frames->pdata[(MAX(frame, 1) - 1) % frames->len] : NULL;
}

static const char *guess(const Vocabulary *vocabulary, const GArray *names,
                         const char *const *pictures, const char *picture) {
  Words words = read_name(vocabulary, picture).words;
  /* Our figures face right. */
  Words facing = look_up(vocabulary, "right", strlen("right")) & ~words;
  int frame = lw_picture_frame(picture, NULL);
  const char *file = choose(names, words, facing, frame);
  if (file)
    return file;

  g_autofree char *subject = g_strndup(picture, strcspn(picture, "-"));
  Words subject_word = look_up(vocabulary, subject, strlen(subject));
  /* "hole" is enough for a dug brick, but a plain "brick" is a picture of its own. */
  if (g_strv_contains(pictures, subject))
    return frame ? choose(names, words & ~subject_word, facing, frame) : NULL;
  /* One "guard" for every pose is better than a guard who turns into ours whenever he climbs. */
  Words standing = look_up(vocabulary, "stand", strlen("stand"));
  file = choose(names, subject_word, facing | standing, frame);
  Words running = look_up(vocabulary, "run", strlen("run"));
  return file ? file : choose(names, subject_word, facing | running, frame);
}

const char **lw_guess_bitmaps(const char *const *pictures, const char *const *files) {
  g_autoptr(GHashTable) bits = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  Vocabulary vocabulary = {bits, 0};
  guint count = 0;
  for (; pictures[count]; count++)
    learn_picture(&vocabulary, pictures[count]);
  for (gsize i = 0; i < G_N_ELEMENTS(synonyms); i++)
    learn_synonyms(&vocabulary, synonyms[i]);

  g_autoptr(GArray) names = g_array_new(FALSE, FALSE, sizeof(Name));
  for (const char *const *file = files; *file; file++) {
    Name name = read_name(&vocabulary, *file);
    g_array_append_val(names, name);
  }
  g_array_sort(names, compare_names);

  const char **guesses = g_new0(const char *, count + 1);
  for (guint i = 0; i < count; i++)
    guesses[i] = guess(&vocabulary, names, pictures, pictures[i]);
  return guesses;
}
