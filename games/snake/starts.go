package snake

import (
	"math"
	"strings"
)

const (
	// startRoom is the length of the snake that every start of a level has room for.
	startRoom = 6
	// ampleRun is the run ahead of a start beyond which more is no better.
	ampleRun = 14
)

// placer lays out the starts of a board, so that no two overlap.
type placer struct {
	board *Board
	// blocked holds the obstacles, and the bodies of the starts so far.
	blocked cellSet
	// lanes adds the runs ahead of those starts, which later ones had better not cross.
	lanes cellSet
	drawn playerSet
}

// placeStarts reads the starts that are drawn, and finds places for the others.
// Each player has a second start nearby, for the left half.
func (b *Board) placeStarts(rows drawing) error {
	p := placer{board: b, blocked: b.obstacles, lanes: b.obstacles}
	if err := p.readDrawn(rows); err != nil {
		return err
	}
	if p.drawn == 0 {
		b.reachable = b.largestRegion()
	}
	for seat := range MaxPlayers {
		if !p.placeSeat(seat) {
			break
		}
		b.seats++
	}
	if b.seats == 0 {
		return &LevelError{Fault: FaultNoRoom, Line: rows[0].line, Want: startRoom}
	}
	clear(b.starts[b.seats:])
	return nil
}

func (p *placer) readDrawn(rows drawing) error {
	b := p.board
	var usedArrows cellSet
	for cell := range b.cells() {
		if !isStart(rows.sign(cell)) {
			continue
		}
		seat := int(rows.sign(cell) - '1')
		if p.drawn == 0 {
			b.flood(&b.reachable, cell)
		}
		start := p.headingOf(rows, cell)
		switch {
		case p.drawn.has(seat):
			return rows.faultAt(cell, FaultSecondStart)
		case !b.reachable.has(cell):
			return rows.faultAt(cell, FaultWalledOff)
		case !p.fits(start):
			err := rows.faultAt(cell, FaultCramped)
			err.Want = startRoom
			return err
		}
		if ahead := b.Neighbour(cell, start.Heading); rows.sign(ahead) == rune(arrows[start.Heading]) {
			usedArrows.add(ahead)
		}
		p.drawn.add(seat)
		p.take(seat, RightHand, start)
	}
	for cell := range b.cells() {
		if strings.ContainsRune(arrows, rows.sign(cell)) && !usedArrows.has(cell) {
			return rows.faultAt(cell, FaultStrayArrow)
		}
	}
	return nil
}

// headingOf follows a start's arrow, or with none takes the longest run.
func (p *placer) headingOf(rows drawing, head Cell) Dot {
	best, longest := Dot{head, East}, 0
	for _, d := range [...]Direction{East, West, North, South} {
		start := Dot{head, d}
		if rows.sign(p.board.Neighbour(head, d)) == rune(arrows[d]) {
			return start
		}
		if run := p.board.run(start, ampleRun, &p.blocked); run > longest && p.fits(start) {
			best, longest = start, run
		}
	}
	return best
}

// fits reports whether there is room for the body behind a head, and for a move ahead.
func (p *placer) fits(start Dot) bool {
	around := p.board.height
	if start.Heading == East || start.Heading == West {
		around = p.board.width
	}
	ahead := p.board.Neighbour(start.Cell, start.Heading)
	return around > startRoom && !p.blocked.has(ahead) &&
		p.board.run(Dot{ahead, start.Heading.Opposite()}, startRoom, &p.blocked) == startRoom
}

func (p *placer) take(seat int, hand Hand, start Dot) {
	p.board.starts[seat][hand] = start
	var s Snake
	s.place(p.board, start, startRoom)
	p.blocked.addDots(s.body())
	p.lanes.addDots(s.body())
	for range p.board.run(start, ampleRun, &p.blocked) {
		start.Cell = p.board.Neighbour(start.Cell, start.Heading)
		p.lanes.add(start.Cell)
	}
}

func (p *placer) placeSeat(seat int) bool {
	b := p.board
	if !p.drawn.has(seat) {
		// In quarters of the board, as on the first level.
		usual := [MaxPlayers]Dot{{Cell{1, 3}, East}, {Cell{3, 1}, West}, {Cell{1, 1}, East}, {Cell{3, 3}, West}}[seat]
		usual.Cell = Cell{usual.Cell.X * b.width / 4, usual.Cell.Y * b.height / 4}
		if !p.placeNear(seat, RightHand, usual) {
			return false
		}
	}
	beside := b.starts[seat][RightHand]
	left := beside.Heading.clockwise().Opposite()
	beside.Cell = b.Neighbour(b.Neighbour(beside.Cell, left), left)
	return p.placeNear(seat, LeftHand, beside)
}

// placeNear takes the best place that fits: one with a long run ahead, near the wish and like it.
func (p *placer) placeNear(seat int, hand Hand, wish Dot) bool {
	const cellsWorthOfRun, cellsWorthOfLane = 4, 1
	b := p.board
	best, highest := Dot{}, math.MinInt
	for cell := range b.cells() {
		for d := range directionCount {
			start := Dot{cell, d}
			if !b.reachable.has(cell) || !p.fits(start) {
				continue
			}
			merit := cellsWorthOfRun*b.run(start, ampleRun, &p.blocked) + cellsWorthOfLane*b.run(start, ampleRun, &p.lanes)
			merit -= distance(cell.X, wish.Cell.X) + distance(cell.Y, wish.Cell.Y)
			if d == wish.Heading {
				merit++
			}
			if merit > highest {
				best, highest = start, merit
			}
		}
	}
	if highest == math.MinInt {
		return false
	}
	p.take(seat, hand, best)
	return true
}

func distance(a, b int8) int { return int(max(a-b, b-a)) }

func (b *Board) largestRegion() (largest cellSet) {
	var seen cellSet
	for cell := range b.cells() {
		if seen.has(cell) || b.obstacles.has(cell) {
			continue
		}
		var region cellSet
		b.flood(&region, cell)
		b.flood(&seen, cell)
		if region.count() > largest.count() {
			largest = region
		}
	}
	return largest
}
