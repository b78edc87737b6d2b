# The editor's own icons come as bitmaps too, at their usual size, as those of GNOME's theme do. GTK
# draws an SVG four times over to recolour it, which adds up when a window opens.
icon_names = [
  'brush', 'drift', 'ellipse', 'eraser', 'fill', 'grid', 'health', 'hidden', 'hitbox', 'line',
  'locked', 'panes', 'pick', 'player-view', 'rectangle', 'replace', 'same', 'scatter', 'select',
  'shown', 'slow', 'solo', 'step', 'unlocked', 'wand',
]

encode_icon = find_program('gtk4-encode-symbolic-svg')
icon_bitmaps = []
foreach name : icon_names
  icon_bitmaps += custom_target(
    input: 'lw-@0@-symbolic.svg'.format(name),
    output: '@BASENAME@.symbolic.png',
    command: [encode_icon, '--output', '@OUTDIR@', '@INPUT@', '16x16'],
  )
endforeach
