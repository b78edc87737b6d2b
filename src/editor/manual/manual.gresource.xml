<?xml version="1.0" encoding="UTF-8"?>
<gresources>
  <gresource prefix="/org/levelwright/Levelwright">
    <file compressed="true">manual-pages.ui</file>
  </gresource>
</gresources>
