<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.aiar.AllInARow</id>
  <name>All in a Row</name>
  <summary>Solitaire with hints that are always right</summary>
  <metadata_license>CC0-1.0</metadata_license>
  <description>
    <p>
      Seven solitaire games: All in a Row, Golf, Black Hole, Tri Peaks, Accordion, Calculation and
      Heart to Heart. Every level's deals are proved winnable, a coach shows why a game was lost, and
      every move is saved as you make it.
    </p>
  </description>
  <launchable type="desktop-id">all-in-a-row.desktop</launchable>
  <provides>
    <binary>all-in-a-row</binary>
    <binary>aiar</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
  </supports>
  <content_rating type="oars-1.1"/>
</component>
