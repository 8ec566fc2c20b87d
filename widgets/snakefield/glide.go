package snakefield

import (
	"math"

	"recess/games/snake"
)

// Between two steps, each dot crosses the cell that the rules have it in: from
// the edge where it came in (progress 0), past the middle, to the edge where it
// will leave (progress 1). So the cell that the head is seen in is always the
// cell where a turn will land. Gliding from one middle to the next would show
// the head in the cell before for half of each step, and turns would feel late.

const (
	// atRest is the progress of a snake that stands still.
	atRest = 0.5
	// settleTicks is how long a snake takes to stop after a crash or a level.
	settleTicks = 12
)

// point is a place or a distance, in cells.
type point struct{ x, y float64 }

func (p point) plus(q point) point    { return point{p.x + q.x, p.y + q.y} }
func (p point) minus(q point) point   { return point{p.x - q.x, p.y - q.y} }
func (p point) times(k float64) point { return point{p.x * k, p.y * k} }

func (p point) length() float64 { return math.Hypot(p.x, p.y) }

func centre(c snake.Cell) point { return point{float64(c.X) + 0.5, float64(c.Y) + 0.5} }

func unit(d snake.Direction) point {
	dx, dy := d.Delta()
	return point{float64(dx), float64(dy)}
}

// angle is clockwise from east, which is the way that the art faces.
func angle(d snake.Direction) float64 {
	u := unit(d)
	return math.Atan2(u.y, u.x)
}

// crossing returns a dot's offset from the middle of its cell. The path is a
// quadratic Bézier curve: straight and even, or rounded at a corner.
func crossing(in, out snake.Direction, progress float64) point {
	rest := 1 - progress
	return unit(out).times(progress * progress / 2).minus(unit(in).times(rest * rest / 2))
}

// headOffset is crossing for the head, which presses against what it is about
// to hit instead of sinking into it. A turn until the step still saves it.
func headOffset(game *snake.Game, s *snake.Snake, progress float64) point {
	if progress > atRest && blocked(game, s) {
		progress = atRest + (progress-atRest)/4
	}
	return crossing(s.Dot(0).Heading, s.NextHeading(), progress)
}

func blocked(game *snake.Game, s *snake.Snake) bool {
	ahead := game.Board().Neighbour(s.Dot(0).Cell, s.NextHeading())
	for i := range s.Len() - 1 { // the tail will have left
		if s.Dot(i).Cell == ahead && !s.Ghost() {
			return true
		}
	}
	return isClosed(game, ahead)
}

func isClosed(game *snake.Game, cell snake.Cell) bool {
	gate, _ := game.Gate(cell)
	return gate.Shut || game.Board().Obstacle(cell)
}

// progress returns how far a snake's dots are through their cells.
func (f *Field) progress(s *snake.Snake) float64 {
	settled := easeOut(float64(f.phaseTicks) / settleTicks)
	switch {
	case s.Held() > 0:
		return atRest
	case f.game.Phase() == snake.PhasePlaying:
		share := f.source.Progress()
		if was := f.past.Snake(s.Player(), s.Hand()); f.past.Phase() == snake.PhaseCountdown || was != nil && was.Held() > 0 {
			return atRest + share*share/2 // half a cell in a whole step, ending at full speed
		}
		return share
	case !f.stopped:
		return atRest
	case s.Crashed(), s.Hand() == snake.LeftHand && f.game.Phase() == snake.PhaseCountdown:
		// The move was not made, or the half has just been turned round, so it slides back.
		return 1 - settled*atRest
	default:
		return settled * atRest
	}
}

// easeOut goes from 0 to 1, slowing to a stop, and stays there.
func easeOut(t float64) float64 {
	rest := 1 - min(t, 1)
	return 1 - rest*rest
}

// glider holds what a snake's picture needs beyond the rules' state.
type glider struct {
	// swing is how far the head is shown from its path, after a late turn.
	swing point
	// drift is how far the first dots are shown from theirs, after a correction.
	drift [correctedDots]point
	gaze  float64 // the angle of the eyes
	// growth is the change of length in the last move.
	growth int
	// shed is where the tail would be if the snake had not shrunk.
	shed snake.Dot
	// hand is the way from the head to the picture of its hand, while that is shown.
	hand point
}

func (g *glider) reset(s *snake.Snake) { *g = glider{gaze: angle(s.NextHeading())} }

// follow takes in a step. Before it the snake was past, or nil if it is new.
func (g *glider) follow(past, s *snake.Snake) {
	switch {
	case past == nil:
		g.reset(s)
	case past.Dot(0) == s.Dot(0):
		g.growth = 0
	case past.Dot(0).Cell != s.Dot(1).Cell: // back at its start
		g.reset(s)
	default:
		g.growth, g.shed = s.Len()-past.Len(), past.Dot(past.Len()-2)
		if g.growth < -1 { // a split
			g.growth = 0
		}
	}
}

func (g *glider) tick(s *snake.Snake) {
	g.swing = g.swing.times(0.65)
	g.gaze += 0.6 * math.Remainder(angle(s.NextHeading())-g.gaze, 2*math.Pi)
}

// place returns where dot i is shown.
func (g *glider) place(game *snake.Game, s *snake.Snake, i int, progress float64) point {
	dot := s.Dot(i)
	if i == 0 {
		return centre(dot.Cell).plus(headOffset(game, s, progress)).plus(g.swing).plus(g.drift[0])
	}
	if g.growth > 0 && i == s.Len()-1 {
		progress = 1 // a new dot waits where the tail was, as the body draws away
	}
	return centre(dot.Cell).plus(crossing(dot.Heading, s.Dot(i-1).Heading, progress)).plus(g.driftOf(i))
}

// shedDot returns the place and size of a lost dot, which dwindles as it
// follows the tail. It is gone by the time that a snake comes to rest.
func (g *glider) shedDot(s *snake.Snake, progress float64) (at point, size float64) {
	if g.growth >= 0 {
		return point{}, 0
	}
	offset := crossing(g.shed.Heading, s.Dot(s.Len()-1).Heading, progress)
	share := min(progress/atRest, 1)
	return centre(g.shed.Cell).plus(offset), 1 - share*share
}
