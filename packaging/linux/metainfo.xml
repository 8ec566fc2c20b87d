<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.recess.arcade</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Recess</name>
  <developer_name>The Recess authors</developer_name>
  <summary>Minesweeper, Snake and Raiden Lite in one window</summary>
  <description>
    <p>Recess is three classic games for a short break. Each keeps a list of its best players, and each can be played in colour or in monochrome.</p>
    <ul>
      <li>Minesweeper: clear the field from the numbers alone</li>
      <li>Snake: eat fruit through 36 levels or without end, alone or against others</li>
      <li>Raiden Lite: fly eight missions, each with its own boss</li>
    </ul>
  </description>
  <launchable type="desktop-id">games.recess.arcade.desktop</launchable>
  <provides>
    <binary>recess</binary>
    <binary>recess-cli</binary>
    @MEDIATYPES@
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-fantasy">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="@VERSION@" date="@DATE@"/>
  </releases>
</component>
