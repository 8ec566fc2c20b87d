package snake

import "slices"

// nearWall is the run ahead of a start under which a player has no time to turn.
const nearWall = 4

// Check returns the board that a sketch draws, and all its faults. With a fault there is no board. A board
// may come with warnings: see [Fault.Warning]. Each has its Cell, and Line and Column count from the sketch's corner.
func (s *Sketch) Check() (*Board, []LevelError) {
	board, faults := s.build()
	if board == nil {
		return nil, faults
	}
	return board, s.warnings(board)
}

func (s *Sketch) faultAt(c Cell, fault Fault) LevelError {
	return LevelError{Fault: fault, Cell: c, Line: int(c.Y) + 1, Column: int(c.X) + 1, Sign: rune(s.At(c))}
}

func (s *Sketch) build() (*Board, []LevelError) {
	if s.width == 0 {
		return nil, []LevelError{{Fault: FaultEmpty, Line: 1}}
	}
	b := &Board{width: s.width, height: s.height, name: tidyName(s.Name), scenery: s.Scenery}
	if b.scenery > Sceneries {
		b.scenery = 0
	}
	lone := b.lay(s)
	var faults []LevelError
	for _, cell := range lone {
		faults = append(faults, s.faultAt(cell, FaultLonePortal))
	}
	if faults = append(faults, b.placeStarts(s)...); faults != nil {
		return nil, faults
	}
	return b, nil
}

// lay puts down obstacles, gates and portals. It returns the portals that have no other end.
func (b *Board) lay(s *Sketch) (lone []Cell) {
	var near, far [PortalPairs][]Cell
	for cell := range b.cells() {
		sign := s.At(cell)
		switch pair, isFar, isPortal := sign.Portal(); {
		case sign == ObstacleSign:
			b.obstacles.add(cell)
		case sign == OpenGateSign:
			b.gates[0].add(cell)
		case sign == ShutGateSign:
			b.gates[1].add(cell)
		case isFar:
			far[pair] = append(far[pair], cell)
		case isPortal:
			near[pair] = append(near[pair], cell)
		}
	}
	for pair := range PortalPairs {
		joined := min(len(near[pair]), len(far[pair]))
		for i := range joined {
			b.join(near[pair][i], far[pair][i], pair)
		}
		lone = slices.Concat(lone, near[pair][joined:], far[pair][joined:])
	}
	return lone
}

func (s *Sketch) warnings(b *Board) (warnings []LevelError) {
	for _, starts := range b.starts[:b.seats] {
		if start := starts[RightHand]; b.run(start, nearWall, &b.obstacles) < nearWall {
			warnings = append(warnings, s.faultAt(start.Cell, WarningNearWall))
		}
	}
	for cell := range b.cells() {
		switch {
		case b.obstacles.has(cell):
		case b.portals.has(cell):
			if b.leadsIntoAnObstacle(cell) {
				warnings = append(warnings, s.faultAt(cell, WarningBlindPortal))
			}
		case !b.reachable.has(cell):
			warnings = append(warnings, s.faultAt(cell, WarningPocket))
		case b.waysOut(cell) < 2:
			warnings = append(warnings, s.faultAt(cell, WarningDeadEnd))
		}
	}
	return warnings
}

func (b *Board) leadsIntoAnObstacle(portal Cell) bool {
	for d := range directionCount {
		if from := b.Adjacent(portal, d.Opposite()); b.reachable.has(from) && b.obstacles.has(b.Neighbour(from, d)) {
			return true
		}
	}
	return false
}

func (b *Board) waysOut(c Cell) (ways int) {
	for d := range directionCount {
		if !b.obstacles.has(b.Neighbour(c, d)) {
			ways++
		}
	}
	return ways
}
