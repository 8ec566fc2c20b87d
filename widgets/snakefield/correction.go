package snakefield

import (
	"math"

	"recess/games/snake"
)

// Online, a rival is shown going straight on until its turn is heard of. Its first
// dots then stay where they were seen, and drift over to where they belong.

const (
	// correctedDots is more than a guess runs ahead by.
	correctedDots = 8
	// A correction of more than furthestDrift cells is shown at once, as is the way through a portal.
	furthestDrift = 6
	// driftKept is the share of a drift that a tick leaves.
	driftKept = 0.75
)

// guesser is a Source that may correct its game without a step.
type guesser interface{ Guesses() bool }

// sighting is where a rival was shown before a tick.
type sighting struct {
	dots   int
	places [correctedDots]point
	head   snake.Cell
	next   snake.Direction
	ghost  bool
}

type sightings [snake.MaxPlayers][snake.LeftHand + 1]sighting

func (f *Field) sightRivals() (seen sightings) {
	if source, ok := f.source.(guesser); !ok || !source.Guesses() || f.game.Phase() != snake.PhasePlaying {
		return seen
	}
	for g, s := range f.snakes() {
		if f.isOwn(s) || s.Held() > 0 {
			continue
		}
		was := &seen[s.Player()][s.Hand()]
		*was = sighting{dots: min(s.Len(), correctedDots), head: s.Dot(0).Cell, next: s.NextHeading(), ghost: s.Ghost()}
		for i := range was.dots {
			was.places[i] = g.place(f.game, s, i, f.progress(s))
		}
	}
	return seen
}

// isCorrected reports whether a snake is not where it was seen to be heading. One that has just become a ghost has started anew.
func (was *sighting) isCorrected(s *snake.Snake) bool {
	switch {
	case was.dots == 0, s.Held() > 0, s.Ghost() && !was.ghost:
		return false
	case s.Dot(0).Cell == was.head:
		return s.NextHeading() != was.next
	default:
		return s.Dot(1).Cell != was.head || s.Dot(0).Heading != was.next
	}
}

func (f *Field) driftRivals(seen *sightings) {
	for g, s := range f.snakes() {
		if was := &seen[s.Player()][s.Hand()]; was.isCorrected(s) {
			f.leaveAsSeen(g, s, was)
			f.latest.CopyFrom(f.game) // so that the next step is taken for a plain one
		}
		for i := range g.drift {
			g.drift[i] = g.drift[i].times(driftKept)
		}
	}
}

func (f *Field) leaveAsSeen(g *glider, s *snake.Snake, was *sighting) {
	shape := f.Shape()
	g.drift = [correctedDots]point{}
	for i := range min(was.dots, s.Len()) {
		gap := was.places[i].minus(g.place(f.game, s, i, f.progress(s)))
		gap = point{math.Remainder(gap.x, float64(shape.X)), math.Remainder(gap.y, float64(shape.Y))} // the edges are joined
		if gap.length() <= furthestDrift {
			g.drift[i] = gap
		}
	}
}

func (g *glider) driftOf(i int) point {
	if i < correctedDots {
		return g.drift[i]
	}
	return point{}
}
