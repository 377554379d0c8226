<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <!-- The longest pattern that fits a name wins, so other JSON files keep their type. -->
  <mime-type type="application/x-playchart+json">
    <comment>Playchart project</comment>
    <sub-class-of type="application/json"/>
    <icon name="playchart"/>
    <glob pattern="*.playchart.json"/>
  </mime-type>
  <mime-type type="text/x-playchart-recording">
    <comment>Playchart recording</comment>
    <sub-class-of type="text/plain"/>
    <icon name="playchart"/>
    <glob pattern="*.play"/>
  </mime-type>
</mime-info>
