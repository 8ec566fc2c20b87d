<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.recess.arcade</id>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <name>Recess</name>
  <developer_name>The Recess authors</developer_name>
  <summary>Minesweeper, Snake and Raiden Lite in one window</summary>
  <description>
    <p>Recess is three classic games for a short break, in colour or in monochrome. It has no ads and no accounts.</p>
    <ul>
      <li>Minesweeper: clear the field from the numbers alone, on boards that need no guess if you wish</li>
      <li>Snake: eat fruit through 36 levels, your own levels or without end, with a snake for each hand</li>
      <li>Raiden Lite: fly eight missions, each with its own boss, alone or with a friend</li>
    </ul>
    <p>Games are saved as they go, recorded for replay and ranked. Friends can play all three online, and each date has a daily challenge.</p>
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
    <release version="0.2.0" date="2026-12-30">
      <description>
        <ul>
          <li>A daily challenge: the same three short games for everyone, with a streak</li>
          <li>Minesweeper: a review of every game, lessons, races, graded boards and Fair Guesses</li>
          <li>Snake: 24 new levels with portals and gates, stars, Endless and a level editor</li>
          <li>Raiden Lite: three fighters, mid-bosses, medal chains, Boss Rush, Score Attack and a trainer</li>
          <li>All three games online, in one room</li>
          <li>Gamepads in every game and menu</li>
          <li>A history that sorts, filters and imports replays from other Minesweeper programs</li>
        </ul>
        <p>Your records, replays and saved games carry over.</p>
      </description>
    </release>
    <release version="0.1.0" date="2026-12-25"/>
  </releases>
</component>
