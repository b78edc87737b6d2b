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
  </schema>
</schemalist>
