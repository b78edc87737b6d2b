<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/levelwright/Levelwright">
    <file>gschemas.compiled</file>
    <file alias="style.css">ui/style.css</file>
    <file preprocess="xml-stripblanks">ui/bar.ui</file>
    <file preprocess="xml-stripblanks">ui/brush-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/command-palette.ui</file>
    <file preprocess="xml-stripblanks">ui/entry-form.ui</file>
    <file preprocess="xml-stripblanks">ui/export.ui</file>
    <file preprocess="xml-stripblanks">ui/legend-panel.ui</file>
    <file preprocess="xml-stripblanks">ui/level-list.ui</file>
    <file preprocess="xml-stripblanks">ui/page.ui</file>
    <file preprocess="xml-stripblanks">ui/palette.ui</file>
    <file preprocess="xml-stripblanks">ui/playtest.ui</file>
    <file preprocess="xml-stripblanks">ui/problem-pane.ui</file>
    <file preprocess="xml-stripblanks">ui/resize.ui</file>
    <file preprocess="xml-stripblanks">ui/source-view.ui</file>
    <file preprocess="xml-stripblanks">ui/status-bar.ui</file>
    <file preprocess="xml-stripblanks">ui/text-row.ui</file>
    <file preprocess="xml-stripblanks">ui/toolbar.ui</file>
    <file preprocess="xml-stripblanks">ui/verdict.ui</file>
    <file preprocess="xml-stripblanks">ui/welcome.ui</file>
    <file preprocess="xml-stripblanks">ui/window.ui</file>
    <file>examples/gatehouse.lev</file>
    <file>examples/lantern-mine.lev</file>
    <file>examples/pearl-grotto.json</file>
    <file>examples/second-shift.lev</file>
    <file>examples/tide-pools.json</file>
    <file>syntax/levelwright-anemone.lang</file>
    <file>syntax/levelwright-pyrunner.lang</file>
  </gresource>
  <gresource prefix="/org/levelwright/Levelwright/icons/scalable/actions">
    <file alias="lw-brush-symbolic.svg">icons/lw-brush-symbolic.svg</file>
    <file alias="lw-drift-symbolic.svg">icons/lw-drift-symbolic.svg</file>
    <file alias="lw-ellipse-symbolic.svg">icons/lw-ellipse-symbolic.svg</file>
    <file alias="lw-eraser-symbolic.svg">icons/lw-eraser-symbolic.svg</file>
    <file alias="lw-fill-symbolic.svg">icons/lw-fill-symbolic.svg</file>
    <file alias="lw-grid-symbolic.svg">icons/lw-grid-symbolic.svg</file>
    <file alias="lw-hidden-symbolic.svg">icons/lw-hidden-symbolic.svg</file>
    <file alias="lw-hitbox-symbolic.svg">icons/lw-hitbox-symbolic.svg</file>
    <file alias="lw-line-symbolic.svg">icons/lw-line-symbolic.svg</file>
    <file alias="lw-locked-symbolic.svg">icons/lw-locked-symbolic.svg</file>
    <file alias="lw-panes-symbolic.svg">icons/lw-panes-symbolic.svg</file>
    <file alias="lw-pick-symbolic.svg">icons/lw-pick-symbolic.svg</file>
    <file alias="lw-player-view-symbolic.svg">icons/lw-player-view-symbolic.svg</file>
    <file alias="lw-rectangle-symbolic.svg">icons/lw-rectangle-symbolic.svg</file>
    <file alias="lw-replace-symbolic.svg">icons/lw-replace-symbolic.svg</file>
    <file alias="lw-same-symbolic.svg">icons/lw-same-symbolic.svg</file>
    <file alias="lw-scatter-symbolic.svg">icons/lw-scatter-symbolic.svg</file>
    <file alias="lw-select-symbolic.svg">icons/lw-select-symbolic.svg</file>
    <file alias="lw-shown-symbolic.svg">icons/lw-shown-symbolic.svg</file>
    <file alias="lw-slow-symbolic.svg">icons/lw-slow-symbolic.svg</file>
    <file alias="lw-solo-symbolic.svg">icons/lw-solo-symbolic.svg</file>
    <file alias="lw-step-symbolic.svg">icons/lw-step-symbolic.svg</file>
    <file alias="lw-unlocked-symbolic.svg">icons/lw-unlocked-symbolic.svg</file>
    <file alias="lw-wand-symbolic.svg">icons/lw-wand-symbolic.svg</file>
    <file alias="org.levelwright.Levelwright-symbolic.svg">icons/org.levelwright.Levelwright-symbolic.svg</file>
    <file alias="org.levelwright.Levelwright.svg">icons/org.levelwright.Levelwright.svg</file>
  </gresource>
</gresources>
