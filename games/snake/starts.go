package snake

import "math"

const (
	// startRoom is the length of the snake that every start of a level has room for.
	startRoom = 6
	// ampleRun is the run ahead of a start beyond which more is no better.
	ampleRun = 14
)

// placer lays out the starts of a board, so that no two overlap.
type placer struct {
	board *Board
	// blocked holds the fixtures, and the bodies of the starts so far.
	blocked cellSet
	// lanes adds the runs ahead of those starts, which later ones had better not cross.
	lanes cellSet
	drawn playerSet
}

// placeStarts reads the starts that are drawn, and finds places for the others.
// Each player has a second start nearby, for the left half.
func (b *Board) placeStarts(s *Sketch) []LevelError {
	p := placer{board: b, blocked: b.fixtures(), lanes: b.fixtures()}
	if faults := p.readDrawn(s); faults != nil {
		return faults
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
		return []LevelError{{Fault: FaultNoRoom, Line: 1, Want: startRoom}}
	}
	clear(b.starts[b.seats:])
	return nil
}

func (p *placer) readDrawn(s *Sketch) (faults []LevelError) {
	b := p.board
	var usedArrows cellSet
	for cell := range b.cells() {
		seat, isStart := s.At(cell).Start()
		if !isStart {
			continue
		}
		if p.drawn == 0 {
			b.flood(&b.reachable, cell)
		}
		start := p.headingOf(s, cell)
		switch {
		case p.drawn.has(seat):
			faults = append(faults, s.faultAt(cell, FaultSecondStart))
		case !b.reachable.has(cell):
			faults = append(faults, s.faultAt(cell, FaultWalledOff))
		case !p.fits(start):
			fault := s.faultAt(cell, FaultCramped)
			fault.Want = startRoom
			faults = append(faults, fault)
		default:
			p.take(seat, RightHand, start)
		}
		if ahead := b.Adjacent(cell, start.Heading); s.At(ahead) == ArrowSign(start.Heading) {
			usedArrows.add(ahead)
		}
		p.drawn.add(seat)
	}
	for cell := range b.cells() {
		if _, isArrow := s.At(cell).Arrow(); isArrow && !usedArrows.has(cell) {
			faults = append(faults, s.faultAt(cell, FaultStrayArrow))
		}
	}
	return faults
}

// headingOf follows a start's arrow, or with none takes the longest run.
func (p *placer) headingOf(s *Sketch, head Cell) Dot {
	best, longest := Dot{head, East}, 0
	for _, d := range [...]Direction{East, West, North, South} {
		start := Dot{head, d}
		if s.At(p.board.Adjacent(head, d)) == ArrowSign(d) {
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
	cell := p.board.Adjacent(start.Cell, start.Heading)
	for range 1 + startRoom {
		if p.blocked.has(cell) {
			return false
		}
		cell = p.board.Adjacent(cell, start.Heading.Opposite())
	}
	return around > startRoom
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
	beside.Cell = b.Adjacent(b.Adjacent(beside.Cell, left), left)
	return p.placeNear(seat, LeftHand, beside)
}

// placeNear takes the best place that fits: one with a long run ahead, near the wish and like it.
func (p *placer) placeNear(seat int, hand Hand, wish Dot) bool {
	const cellsWorthOfRun, cellsWorthOfLane = 4, 1
	b := p.board
	best, highest := Dot{}, math.MinInt
	for cell := range b.cells() {
		for d := range directionCount {
			const mostMerit = (cellsWorthOfRun+cellsWorthOfLane)*ampleRun + 1
			start, away := Dot{cell, d}, distance(cell.X, wish.Cell.X)+distance(cell.Y, wish.Cell.Y)
			if mostMerit-away <= highest || !b.reachable.has(cell) || !p.fits(start) {
				continue
			}
			merit := cellsWorthOfRun*b.run(start, ampleRun, &p.blocked) + cellsWorthOfLane*b.run(start, ampleRun, &p.lanes)
			merit -= away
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
