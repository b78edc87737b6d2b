<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="levelwright">
  <enum id="org.levelwright.Levelwright.Theme">
    <value nick="system" value="0"/>
    <value nick="light" value="1"/>
    <value nick="dark" value="2"/>
  </enum>
  <schema id="org.levelwright.Levelwright" path="/org/levelwright/Levelwright/">
    <key name="theme" enum="org.levelwright.Levelwright.Theme">
      <default>"system"</default>
      <summary>Light, dark, or as the system is</summary>
    </key>
    <key name="solver-seconds" type="i">
      <range min="1" max="600"/>
      <default>2</default>
      <summary>How long the solver searches each level</summary>
    </key>
    <key name="folder-sidebar" type="b">
      <default>true</default>
      <summary>Whether the files of an open folder are listed beside the tabs</summary>
    </key>
    <key name="playtest-keys" type="a{ss}">
      <default>{}</default>
      <summary>The key of each playtest control that does not have its usual one</summary>
    </key>
    <key name="play-commands" type="a(ss)">
      <default>[]</default>
      <summary>The name and the command of each other program to play levels in</summary>
    </key>
    <key name="grid" type="b">
      <default>true</default>
      <summary>Draw a grid over the level</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Play sound effects in the playtest</summary>
    </key>
    <key name="author" type="s">
      <default>""</default>
      <summary>The author’s name on exported web pages</summary>
    </key>
  </schema>
</schemalist>
