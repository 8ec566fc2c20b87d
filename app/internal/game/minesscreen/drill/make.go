package drill

import (
	"math/rand/v2"
	"slices"

	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/internal/must"
)

// level fits a phone, and is dense enough for every pattern to come up often.
var level = mines.Level{Columns: 9, Rows: 8, Mines: 14}

// Make finds a position for a topic.
func Make(topic Topic, seed uint64) Puzzle {
	random := rand.New(rand.NewPCG(seed, uint64(topic)))
	for {
		start := mines.Cell{Column: random.IntN(level.Columns), Row: random.IntN(level.Rows)}
		layout := must.Get(mines.Scatter(level, mines.Opening, start, random.Uint64()))
		if puzzle, ok := search(topic, layout); ok {
			return puzzle
		}
	}
}

// search plays a board until it comes to a position that suits the topic.
func search(topic Topic, layout mines.Layout) (Puzzle, bool) {
	p := Puzzle{topic: topic, layout: layout}
	game := must.Get(mines.NewOnLayout(layout))
	play := func(kind mines.InputKind, cells ...mines.Cell) {
		for _, c := range cells {
			if game.Tile(c) == mines.Covered {
				p.moves = append(p.moves, mines.Input{Kind: kind, Cell: c})
				game.Apply(p.moves[len(p.moves)-1])
			}
		}
	}
	start, _ := layout.Start()
	// The first two lessons are about finding the mines, so those have no flags.
	flags := topic > Chording
	for play(mines.Reveal, start); !game.Status().Over(); {
		p.position = game.Position()
		p.analysis = must.Get(solver.Analyze(p.position))
		if obvious := p.analysis.Obvious(); flags && len(obvious) > 0 {
			for _, move := range obvious {
				play(move.Kind, move.Cell)
			}
			continue
		}
		if p.route = p.analysis.Route(); p.suits() {
			return p, true
		}
		last := p.route[len(p.route)-1]
		if last.Kind == solver.Guess && layout.Mine(last.Cells[0]) {
			break
		}
		play(mines.Reveal, last.Cells...)
	}
	return Puzzle{}, false
}

// The bounds of what a learner can take in.
const (
	fewestOpen   = 14
	longestChain = 4
	mostToCount  = 9
	mostToWeigh  = 24
	// clearLead is how much safer the best guess is than the next.
	clearLead  = 0.1
	mostAsSafe = 3
)

func (p Puzzle) suits() bool {
	crux, last := Crux(p.route), p.route[len(p.route)-1]
	covered := p.cellsWhere(func(c mines.Cell) bool { return p.position.Tile(c) == mines.Covered })
	shown := TopicOf(p.route)
	switch {
	case level.Columns*level.Rows-len(covered) < fewestOpen:
		return false
	case p.topic == OneNumber:
		return shown == OneNumber && len(p.route) == 2
	case p.topic == Chording:
		return shown == OneNumber && len(p.route) == 2 && len(last.Cells) > 2
	case shown != p.topic:
		return false
	case p.topic == Guessing:
		return len(covered) <= mostToWeigh && p.hasClearGuess(covered)
	case p.topic == Counting:
		return len(covered) <= mostToCount && last.MinesLeft > 0
	case p.topic == Chains:
		return len(crux.Numbers) <= longestChain
	default:
		return crux.Pattern != solver.NoPattern && !slices.ContainsFunc(covered, func(c mines.Cell) bool {
			return p.chance(c) == 0 && TopicOf(p.analysis.RouteTo(c)) < p.topic
		})
	}
}

// hasClearGuess is whether a few cells are much the safest, and none of them would punish the right answer.
func (p Puzzle) hasClearGuess(covered []mines.Cell) bool {
	safest, least := p.safest(), p.leastChance()
	return len(safest) <= mostAsSafe && len(safest) < len(covered)/2 && !slices.ContainsFunc(safest, p.layout.Mine) &&
		!slices.ContainsFunc(covered, func(c mines.Cell) bool { return p.chance(c) < least+clearLead && !slices.Contains(safest, c) })
}
