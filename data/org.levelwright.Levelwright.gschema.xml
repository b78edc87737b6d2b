<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="levelwright">
  <schema id="org.levelwright.Levelwright" path="/org/levelwright/Levelwright/">
    <key name="grid" type="b">
      <default>true</default>
      <summary>Draw a grid over the level</summary>
    </key>
    <key name="sound" type="b">
      <default>true</default>
      <summary>Play sound effects in the playtest</summary>
    </key>
    <key name="window-size" type="(ii)">
      <default>(1360, 760)</default>
      <summary>The window’s size when it is not maximized</summary>
    </key>
    <key name="maximized" type="b">
      <default>false</default>
      <summary>Whether the window is maximized</summary>
    </key>
    <key name="recent-files" type="aay">
      <default>[]</default>
      <summary>The files used lately, the latest first</summary>
    </key>
  </schema>
</schemalist>
