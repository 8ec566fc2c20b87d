package fair

import (
	"math/big"
	"math/rand/v2"
	"slices"
)

const (
	// mostNodes bounds the sweeps of one count, and with them its time and memory.
	mostNodes = 200_000
	// leastPerCell lets a plain part be counted after a tangled one has spent that.
	leastPerCell = 16
	// mostSpread bounds by how many mines the counted parts can differ, and so the cost of weighing them.
	mostSpread = 400
)

// tally is the count of a puzzle.
type tally struct {
	puzzle *puzzle
	parts  []part
	// interior holds the unknown cells that touch no number, and leftOut those of the parts past a limit.
	interior, leftOut []int
}

// count begins at a cell, so that it is the parts far from there that a limit leaves out.
func count(p *puzzle, from int) tally {
	var numbers []int
	for i, cell := range p.cells {
		if cell == number && p.room[i] > 0 {
			numbers = append(numbers, i)
		}
	}
	slices.SortStableFunc(numbers, func(a, b int) int { return p.board.apart(a, from) - p.board.apart(b, from) })

	t, s, budget, spread := tally{puzzle: p}, newSweeper(p), mostNodes, 0
	for _, n := range numbers {
		if s.reached[n] {
			continue
		}
		cells := s.gather(n)
		budget = max(budget, min(leastPerCell*len(cells), mostNodes))
		counted, ok := s.sweep(cells, &budget)
		if ok && spread+counted.spread() <= mostSpread {
			t.parts, spread = append(t.parts, counted), spread+counted.spread()
		} else {
			t.leftOut = append(t.leftOut, cells...)
		}
	}
	for i, cell := range p.cells {
		if cell == unknown && !s.reached[i] {
			t.interior = append(t.interior, i)
		}
	}
	return t
}

// fewest is the least total of mines in a part that has any layout.
func (p part) fewest() int {
	fewest := len(p.cells)
	for i := range p.ends() {
		fewest = min(fewest, p.ends()[i].mines)
	}
	return fewest
}

func (p part) spread() (spread int) {
	fewest := p.fewest()
	for i := range p.ends() {
		spread = max(spread, p.ends()[i].mines-fewest)
	}
	return spread
}

// spare is the mines that are left once every part has its fewest.
func (t tally) spare() int {
	spare := t.puzzle.minesLeft
	for _, p := range t.parts {
		spare -= p.fewest()
	}
	return spare
}

// provesSafeCell treats the cells that were left out as free to hold anything. That only admits more
// layouts, so what it proves is so.
func (t tally) provesSafeCell() bool {
	// Bit k of sums[i] says that the parts before i can hold k mines more than their fewest.
	sums := []*big.Int{big.NewInt(1)}
	for i, p := range t.parts {
		sum, fewest := new(big.Int), p.fewest()
		for end := range p.ends() {
			sum.Or(sum, new(big.Int).Lsh(sums[i], uint(p.ends()[end].mines-fewest)))
		}
		sums = append(sums, sum)
	}
	// Bit k of wanted says that with k so far, the rest of the board can take the mines that remain.
	wanted, all, spare, free := new(big.Int), sums[len(t.parts)], t.spare(), len(t.interior)+len(t.leftOut)
	freeCanBeMined := false
	for k := max(spare-free, 0); k <= spare && k < all.BitLen(); k++ {
		wanted.SetBit(wanted, k, 1)
		freeCanBeMined = freeCanBeMined || k < spare && all.Bit(k) == 1
	}
	if free > 0 && !freeCanBeMined {
		return true
	}
	for i, p := range slices.Backward(t.parts) {
		earlier, fewest := new(big.Int), p.fewest()
		if p.hasSafeCell(func(mines int) bool {
			fits := new(big.Int).Rsh(wanted, uint(mines-fewest))
			earlier.Or(earlier, fits)
			return fits.And(fits, sums[i]).Sign() != 0
		}) {
			return true
		}
		wanted = earlier
	}
	return false
}

// draw settles every unknown cell, evenly over the layouts. It reports false if there is none.
func (t tally) draw(source *rand.ChaCha8) bool {
	random := dice{source}
	// ways[i][k] counts the layouts of the parts before i with k mines more than their fewest.
	ways := [][]big.Int{{*big.NewInt(1)}}
	for i, p := range t.parts {
		if len(p.ends()) == 0 {
			return false
		}
		ways = append(ways, p.extend(ways[i]))
	}
	spare := t.spare()
	weights := interiorWeights(len(t.interior), spare, len(ways[len(t.parts)]))
	for k := range weights {
		weights[k].Mul(&weights[k], &ways[len(t.parts)][k])
	}
	extra, found := random.pick(weights)
	if !found {
		return false
	}
	toLay := spare - extra
	for i, cell := range t.interior {
		t.puzzle.cells[cell] = safe
		if random.under(len(t.interior)-i) < toLay {
			t.puzzle.cells[cell] = mine
			toLay--
		}
	}
	for i, p := range slices.Backward(t.parts) {
		weights, fewest := make([]big.Int, len(p.ends())), p.fewest()
		for end := range weights {
			if before := extra - (p.ends()[end].mines - fewest); before >= 0 && before < len(ways[i]) {
				weights[end].Mul(&p.ends()[end].ways, &ways[i][before])
			}
		}
		end, _ := random.pick(weights)
		p.draw(end, random, t.puzzle.cells)
		extra -= p.ends()[end].mines - fewest
	}
	return true
}

// extend adds a part to the counts of those before it, but for a factor that all of them share.
func (p part) extend(before []big.Int) []big.Int {
	if len(p.ends()) == 1 {
		return before
	}
	after, fewest := make([]big.Int, len(before)+p.spread()), p.fewest()
	var product big.Int
	for end := range p.ends() {
		shifted := after[p.ends()[end].mines-fewest:]
		for k := range before {
			shifted[k].Add(&shifted[k], product.Mul(&before[k], &p.ends()[end].ways))
		}
	}
	return after
}

// interiorWeights returns, for each k below n, the ways to lay spare-k mines in some cells, but for a factor
// that all share. The true counts have up to 65,000 bits.
func interiorWeights(cells, spare, n int) []big.Int {
	weights := make([]big.Int, n)
	first, last := max(spare-cells, 0), min(spare, n-1)
	if first > last {
		return weights
	}
	// One mine fewer than m has m / (cells-m+1) times the ways. The first weight holds every divisor.
	weights[first].MulRange(int64(cells-spare+first+1), int64(cells-spare+last))
	for k := first; k < last; k++ {
		weights[k+1].Mul(&weights[k], big.NewInt(int64(spare-k)))
		weights[k+1].Quo(&weights[k+1], big.NewInt(int64(cells-spare+k+1)))
	}
	return weights
}

// dice draws from whole bytes, so that the size of the processor's words changes nothing.
type dice struct{ source *rand.ChaCha8 }

func (d dice) under(n int) int { return int(d.below(big.NewInt(int64(n))).Int64()) }

func (d dice) below(n *big.Int) *big.Int {
	bytes, drawn := make([]byte, (n.BitLen()+7)/8), new(big.Int)
	for {
		for i := range bytes {
			bytes[i] = byte(d.source.Uint64())
		}
		bytes[0] >>= 8*len(bytes) - n.BitLen()
		if drawn.SetBytes(bytes).Cmp(n) < 0 {
			return drawn
		}
	}
}

// pick returns an index with a chance in proportion to its weight, unless all are zero.
func (d dice) pick(weights []big.Int) (index int, found bool) {
	var total big.Int
	for i := range weights {
		total.Add(&total, &weights[i])
	}
	if total.Sign() == 0 {
		return 0, false
	}
	for drawn := d.below(&total); drawn.Cmp(&weights[index]) >= 0; index++ {
		drawn.Sub(drawn, &weights[index])
	}
	return index, true
}
