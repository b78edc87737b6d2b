engine_sources += files(
  'campaign.c',
  'editing.c',
  'game.c',
  'maths.c',
  'moves.c',
  'object.c',
  'picture-roles.c',
  'problem.c',
  'resize.c',
  'rules.c',
  'session.c',
  'slot-checks.c',
  'sounds.c',
  'sprite.c',
  'statement-checks.c',
  'tunes.c',
  'world-builder.c',
)

# The programs have these from the C library. The target tells scripts/lint how to compile them.
static_library(
  'freestanding-memory',
  'freestanding-memory.c',
  build_by_default: false,
  c_args: '-ffreestanding',
  dependencies: glib, # for the header that the lint includes first
)
