<?xml version="1.0" encoding="UTF-8"?>
<!-- The files that Recess opens. The desktop entry and the AppStream data take their lists from here. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="text/x-recess-snake-level">
    <comment>Snake level</comment>
    <sub-class-of type="text/plain"/>
    <glob pattern="*.snake"/>
  </mime-type>
  <mime-type type="application/x-recess-replay">
    <comment>Recess replay</comment>
    <glob pattern="*.recess"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-replay">
    <comment>Minesweeper replay</comment>
    <glob pattern="*.avf"/>
    <glob pattern="*.rmv"/>
    <glob pattern="*.mvf"/>
    <glob pattern="*.evf"/>
    <glob pattern="*.rawvf"/>
  </mime-type>
  <mime-type type="application/x-minesweeper-board">
    <comment>Minesweeper board</comment>
    <glob pattern="*.mbf"/>
    <glob pattern="*.abf"/>
  </mime-type>
</mime-info>
