package snake

import (
	"math"
	"unicode/utf8"
)

// coder visits the parts of a game in the order of a snapshot, and either writes
// them or reads them, so that the two cannot drift apart. Writing changes nothing.
//
// The order is version 1's, and the ranges, which decide each value's bytes, are the game's own
// ruleset's. A field that a later version adds is visited only in games of that version or after.
type coder struct {
	data    []byte
	at      int
	reading bool
	// failed says that the data ran out or held a value out of range, which is read as the least.
	failed bool
}

// number codes a value from least to most, little-endian in as few bytes as hold the range.
func number[N ~int | ~int8 | ~int16 | ~int32 | ~int64 | ~uint8 | ~uint16 | ~uint64](c *coder, value *N, least, most N) {
	span, offset := uint64(most)-uint64(least), uint64(*value)-uint64(least)
	if c.reading {
		offset = 0
	}
	for shift := 0; span>>shift != 0; shift += 8 {
		switch {
		case c.at == len(c.data):
			c.failed = true
			continue
		case c.reading:
			offset |= uint64(c.data[c.at]) << shift
		default:
			c.data[c.at] = byte(offset >> shift)
		}
		c.at++
	}
	if c.reading {
		if offset > span {
			c.failed, offset = true, 0
		}
		*value = least + N(offset)
	}
}

// flags codes up to eight truths in one byte.
func (c *coder) flags(flags ...*bool) {
	var bits uint8
	for i, flag := range flags {
		if *flag {
			bits |= 1 << i
		}
	}
	number(c, &bits, 0, 1<<len(flags)-1)
	if c.reading {
		for i, flag := range flags {
			*flag = bits>>i&1 != 0
		}
	}
}

func (c *coder) versions(format, rules int) (readFormat, readRules int) {
	number(c, &format, 0, math.MaxUint16)
	number(c, &rules, 0, math.MaxUint16)
	return format, rules
}

func (c *coder) config(config *Config, r *ruleset) {
	number(c, &config.Seed, 0, math.MaxUint64)
	number(c, &config.Mode, 0, r.modes-1)
	number(c, &config.Speed, 0, Speed(len(r.moveMillis)-1))
	number(c, &config.Players, 1, MaxPlayers)
	number(c, &config.Rounds, 0, MaxRounds)
	number(c, &config.Level, 1, len(r.packs[0]))
	custom := config.Custom != nil
	c.flags(&config.Practice, &custom)
	if custom && c.reading {
		config.Custom = &Board{}
	}
	if custom {
		c.board(config.Custom, r)
	}
	if r.version >= 2 {
		number(c, &config.Pack, 0, Pack(len(r.packs)-1))
		number(c, &config.Endless, 0, Large)
		c.flags(&config.Single, &config.Tour, &config.Walls)
	}
}

func (c *coder) board(b *Board, r *ruleset) {
	number(c, &b.width, 1, MaxWidth)
	number(c, &b.height, 1, MaxHeight)
	for y := range b.height {
		number(c, &b.obstacles[y], 0, 1<<b.width-1)
	}
	number(c, &b.seats, 1, MaxPlayers)
	for seat := range b.seats {
		for hand := range handCount {
			c.cell(b, &b.starts[seat][hand].Cell)
			number(c, &b.starts[seat][hand].Heading, 0, directionCount-1)
		}
	}
	if r.version >= 2 {
		c.gates(b)
		c.portals(b)
		c.label(b)
	}
	if c.reading {
		b.flood(&b.reachable, b.starts[0][RightHand].Cell)
	}
}

func (c *coder) gates(b *Board) {
	gated := b.hasGates()
	c.flags(&gated)
	for y := 0; gated && y < int(b.height); y++ {
		number(c, &b.gates[0][y], 0, 1<<b.width-1)
		number(c, &b.gates[1][y], 0, 1<<b.width-1)
		c.failed = c.failed || b.gates[0][y]&b.gates[1][y] != 0 || (b.gates[0][y]|b.gates[1][y])&b.obstacles[y] != 0
	}
}

// portals codes each link once, from the end that comes first.
func (c *coder) portals(b *Board) {
	links, left := b.portals.count()/2, b.portals
	number(c, &links, 0, MaxWidth*MaxHeight/2)
	for range links {
		var from Cell
		if !c.reading {
			from = left.nth(0)
		}
		c.cell(b, &from)
		portal := b.links[from.Y][from.X]
		c.cell(b, &portal.Exit)
		number(c, &portal.Pair, 0, PortalPairs-1)
		left.remove(from)
		left.remove(portal.Exit)
		if !c.reading {
			continue
		}
		if taken := b.fixtures(); from == portal.Exit || taken.has(from) || taken.has(portal.Exit) {
			c.failed = true
			return
		}
		b.join(from, portal.Exit, int(portal.Pair))
	}
}

func (c *coder) label(b *Board) {
	number(c, &b.scenery, 0, Sceneries)
	length := len(b.name)
	number(c, &length, 0, utf8.UTFMax*MaxNameLength)
	name := make([]byte, length)
	copy(name, b.name)
	for i := range name {
		number(c, &name[i], 0, math.MaxUint8)
	}
	if c.reading {
		b.name = tidyName(string(name))
	}
}

func (c *coder) cell(b *Board, cell *Cell) {
	number(c, &cell.X, 0, b.width-1)
	number(c, &cell.Y, 0, b.height-1)
}

func (c *coder) state(g *Game) {
	r := g.rules
	number(c, &g.level, 1, int8(len(g.levels())))
	if c.reading {
		g.loadBoard()
	}
	number(c, &g.round, 1, MaxRounds)
	number(c, &g.phase, 0, phaseCount-1)
	number(c, &g.waited, 0, math.MaxUint8)
	number(c, &g.winner, nobody, int8(g.Players()-1))
	number(c, &g.playedMillis, 0, 1<<40-1) // 34 years
	c.flags(&g.continued)
	if r.version >= 2 {
		c.counters(g)
	}
	c.random(g)
	for i := range g.Players() {
		c.player(g, i)
	}
	mostFruits, lastKind := uint8(r.fruitsFor(maxSnakes)), FruitKind(len(r.points)-1)
	if g.isEndless() {
		mostFruits, lastKind = handCount+1, Golden
	}
	number(c, &g.fruitCount, 0, mostFruits)
	for i := range g.liveFruits() {
		c.cell(g.board, &g.fruits[i].Cell)
		number(c, &g.fruits[i].Kind, 0, lastKind)
		number(c, &g.fruits[i].StepsLeft, 1, r.maxFruitSteps)
	}
}

func (c *coder) counters(g *Game) {
	number(c, &g.levelMoves, 0, math.MaxUint16)
	number(c, &g.livesLost, 0, math.MaxUint8)
	number(c, &g.gateClock, 0, uint8(2*g.gateMoves()-1))
	if g.isEndless() {
		number(c, &g.streak, 0, g.rules.endless.longestStreak())
		number(c, &g.streakMoves, 0, math.MaxUint8)
	}
}

func (c *coder) random(g *Game) {
	const prefix = len("pcg:")
	var buffer [prefix + 16]byte
	state, _ := g.random.AppendBinary(buffer[:0]) // never fails
	for i := prefix; i < len(state); i++ {
		number(c, &state[i], 0, math.MaxUint8)
	}
	if c.reading && g.random.UnmarshalBinary(state) != nil {
		c.failed = true
	}
}

func (c *coder) player(g *Game, i int) {
	p, r := &g.players[i], g.rules
	number(c, &p.lives, 0, g.fullLives())
	number(c, &p.wins, 0, MaxRounds)
	number(c, &p.earlier, 0, g.mostEarlier(MaxRounds, mostDots))
	number(c, &p.whole, 0, r.mostAsAWhole())
	c.flags(&p.split)
	for hand := range Hand(handCount) {
		number(c, &p.halves[hand], 0, r.mostAsAHalf())
		s := g.slot(i, hand)
		if number(c, &s.length, 0, g.maxLength()); s.length == 0 {
			continue
		}
		if c.reading {
			s.player, s.hand, s.done = int8(i), hand, p.halves[hand] >= r.halfGoal
		}
		c.snake(g, s)
	}
}

// snake codes the head's cell and four headings to a byte, from which the other cells follow.
func (c *coder) snake(g *Game, s *Snake) {
	c.flags(&s.ghost, &s.crashed)
	number(c, &s.ghostMillis, 0, g.rules.ghostMillis)
	number(c, &s.holdMillis, 0, g.rules.holdMillis) // no bytes in version 1
	number(c, &s.turnCount, 0, queueDepth)
	for i := range s.turnCount {
		number(c, &s.turns[i], 0, directionCount-1)
	}
	c.cell(g.board, &s.dots[0].Cell)
	for from := 0; from < s.Len(); from += 4 {
		dots := s.dots[from:min(from+4, s.Len())]
		var headings Direction
		for i, dot := range dots {
			headings |= dot.Heading << (2 * i)
		}
		number(c, &headings, 0, 1<<(2*len(dots))-1)
		for i := 0; c.reading && i < len(dots); i++ {
			dots[i].Heading = headings >> (2 * i) % directionCount
		}
	}
	for i := 1; c.reading && i < s.Len(); i++ {
		s.dots[i].Cell = g.board.Neighbour(s.dots[i-1].Cell, s.dots[i-1].Heading.Opposite())
	}
}
