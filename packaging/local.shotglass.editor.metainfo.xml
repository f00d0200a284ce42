<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.shotglass.editor</id>
  <name>Shotglass</name>
  <summary>Design the look of arcade games</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <description>
    <p>
      Shotglass is an editor for the effects of arcade games: glowing bullets and their patterns, shields that light up
      where they are hit, trails, lenses, palettes, and pixel art in squares, hexagons or triangles.
    </p>
    <p>
      Try the effects together in a playable arena. Export them as sprite sheets and GIFs, or keep them live in a game
      made with LÖVE, Godot or C++.
    </p>
  </description>
  <launchable type="desktop-id">shotglass.desktop</launchable>
  <provides>
    <binary>shotglass</binary>
  </provides>
  <branding>
    <color type="primary">#ff8a4c</color>
  </branding>
  <content_rating type="oars-1.1"/>
</component>
