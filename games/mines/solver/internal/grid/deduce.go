package grid

import "math/bits"

// The bits of Cell.queues.
const (
	inSingles = 1 << iota
	inPairs
	inStalled
)

func (g *Grid) wake(s Spot) { g.enqueue(&g.singles, inSingles, s) }

func (g *Grid) enqueue(queue *[]Spot, bit uint8, s Spot) {
	if c := &g.Cells[s]; c.queues&bit == 0 {
		c.queues |= bit
		*queue = append(*queue, s)
	}
}

// Conflict returns a number that deduction has found impossible to meet.
func (g *Grid) Conflict() (Spot, bool) { return g.conflict, g.conflict != 0 }

// Deduce draws every conclusion of one number or of two. It reports false on a conflict.
func (g *Grid) Deduce() bool {
	for g.step() {
	}
	return g.conflict == 0
}

// Play opens every cell that deduction proves safe, with the number that numberAt gives, until it is stuck.
func (g *Grid) Play(numberAt func(Spot) int) {
	for {
		for len(g.safe) > 0 {
			s := pop(&g.safe)
			g.Open(s, numberAt(s))
		}
		if !g.step() {
			return
		}
	}
}

// step looks at one waiting number, and reports whether there was any. Pairs cost more, and most
// numbers are used up before their turn comes.
func (g *Grid) step() bool {
	switch {
	case g.conflict != 0:
		return false
	case len(g.singles) > 0:
		g.trySingle(pop(&g.singles))
	case len(g.pairs) > 0:
		g.tryPairs(pop(&g.pairs))
	default:
		return false
	}
	return true
}

func (g *Grid) trySingle(s Spot) {
	c := &g.Cells[s]
	switch need, room := int(c.Need), c.Room(); {
	case need < 0 || need > room:
		g.conflict = s
	case need == 0:
		for n := range g.UnknownAround(s) {
			g.SetSafe(n)
		}
	case need == room:
		for n := range g.UnknownAround(s) {
			g.SetMine(n)
		}
	default:
		g.enqueue(&g.pairs, inPairs, s)
	}
	// Only now, so that the number's own conclusions do not wake it again.
	c.queues &^= inSingles
}

func (g *Grid) tryPairs(s Spot) {
	c := &g.Cells[s]
	c.queues &^= inPairs
	if c.Unknown == 0 {
		return
	}
	pair, found := g.FindPair(s, nil)
	if !found {
		g.enqueue(&g.stalled, inStalled, s)
		return
	}
	for n := range g.Around(pair.More, pair.Mines) {
		g.SetMine(n)
	}
	for n := range g.Around(pair.Fewer, pair.Safe) {
		g.SetSafe(n)
	}
	g.wake(s)
}

// Pair is two overlapping numbers, of which More needs so many more mines than Fewer that they fill
// every cell that it alone touches. The cells that Fewer alone touches are then safe.
type Pair struct {
	More, Fewer Spot
	// Mines picks neighbours of More, and Safe neighbours of Fewer.
	Mines, Safe uint8
}

// overlap is a number some way off, and which neighbours of each of the two it shares with the other.
type overlap struct {
	across, down Spot
	ours, theirs uint8
}

// overlaps lists the 24 cells within two steps. sharing[mask] has a bit for each of them that touches
// a neighbour in the mask.
var overlaps, sharing = overlapTables()

func overlapTables() (list [24]overlap, byMask [256]uint32) {
	touching := func(across, down Spot) (mask uint8) {
		for d, cell := range [8]Spot{0, 1, 2, 3, 5, 6, 7, 8} {
			x, y := cell%3-1-across, cell/3-1-down
			if max(x, -x, y, -y) == 1 {
				mask |= 1 << d
			}
		}
		return mask
	}
	for i := range list {
		cell := Spot(i + i/12) // skips the centre of the 5×5 square
		across, down := cell%5-2, cell/5-2
		list[i] = overlap{across, down, touching(across, down), touching(-across, -down)}
		for mask := range byMask {
			if uint8(mask)&list[i].ours != 0 {
				byMask[mask] |= 1 << i
			}
		}
	}
	return list, byMask
}

// FindPair returns a pair with the number s in it that proves something, and is wanted if wanted is not nil.
func (g *Grid) FindPair(s Spot, wanted func(Pair) bool) (Pair, bool) {
	a := g.Cells[s]
	for others := sharing[a.Unknown]; others != 0; others &= others - 1 {
		o := &overlaps[bits.TrailingZeros32(others)]
		other := s + o.down*g.stride + o.across
		b := g.Cells[other]
		if b.State != Open {
			continue
		}
		onlyA, onlyB := a.Unknown&^o.ours, b.Unknown&^o.theirs
		var pair Pair
		switch surplus := int(a.Need - b.Need); {
		case onlyA|onlyB == 0:
			continue
		case surplus == bits.OnesCount8(onlyA):
			pair = Pair{More: s, Fewer: other, Mines: onlyA, Safe: onlyB}
		case -surplus == bits.OnesCount8(onlyB):
			pair = Pair{More: other, Fewer: s, Mines: onlyB, Safe: onlyA}
		default:
			continue
		}
		if wanted == nil || wanted(pair) {
			return pair, true
		}
	}
	return Pair{}, false
}

// Frontier returns the numbers that still have unknown neighbours once Deduce or Play has run.
// The slice is the grid's own.
func (g *Grid) Frontier() []Spot {
	live := g.stalled[:0]
	for _, s := range g.stalled {
		if g.Cells[s].Unknown != 0 {
			live = append(live, s)
		}
	}
	g.stalled = live
	return live
}
