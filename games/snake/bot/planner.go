package bot

import (
	"math"

	"recess/games/snake"
)

const (
	cellCount = snake.MaxWidth * snake.MaxHeight
	farSight  = snake.MaxWidth + snake.MaxHeight
	never     = math.MaxUint16
	// elbowRoom is how many cells beyond its own length a snake wants to be able to reach.
	elbowRoom = 12
)

// style is what sets one bot apart from another.
type style struct {
	// sight is the longest way to a fruit that it considers.
	sight int
	// idlePercent is the share of steps on which it only stays out of harm's way.
	idlePercent uint64
	// wary keeps it out of cells that a rival's head may enter.
	wary bool
	// yields makes it think little of a fruit that is nearer to another snake.
	yields bool
}

// spot is a cell's index.
type spot uint16

func spotOf(c snake.Cell) spot { return spot(c.Y)*snake.MaxWidth + spot(c.X) }

func (s spot) cell() snake.Cell {
	return snake.Cell{X: int8(s % snake.MaxWidth), Y: int8(s / snake.MaxWidth)}
}

// wish is what a fruit is worth to the snake in hand, and for how many moves.
type wish struct{ worth, moves uint8 }

// planner finds the best next move of a snake, by searching outward from each that it has.
type planner struct {
	board      *snake.Board
	neighbours [cellCount][4]spot
	walls      [cellCount]uint16
	// freeFrom is the first move on which a head may enter each cell.
	freeFrom [cellCount]uint16
	wishes   [cellCount]wish
	// topWorth is that of the best fruit, and zero with none to wish for.
	topWorth int
	seen     [cellCount]bool
	queue    [cellCount]spot

	gates                [cellCount]snake.Gate
	gateSpots, waitedFor [cellCount]spot
	gateCount            int
}

// survey takes in the board and the snakes.
func (p *planner) survey(game *snake.Game) {
	if p.board != game.Board() {
		p.chart(game.Board())
	}
	p.freeFrom = p.walls
	p.surveyGates(game)
	for s := range game.Snakes() {
		for i := range s.Len() {
			// One move later than the dot will leave, in case the snake grows.
			at := spotOf(s.Dot(i).Cell)
			p.freeFrom[at] = max(p.freeFrom[at], uint16(s.Len()-i+1))
		}
	}
}

func (p *planner) chart(board *snake.Board) {
	p.board, p.walls = board, [cellCount]uint16{}
	p.gates, p.gateCount = [cellCount]snake.Gate{}, 0
	width, height := board.Size()
	for i := range width * height {
		cell := snake.Cell{X: int8(i % width), Y: int8(i / width)}
		if board.Obstacle(cell) {
			p.walls[spotOf(cell)] = never
		}
		if _, ok := board.Gate(cell); ok {
			p.gateSpots[p.gateCount] = spotOf(cell)
			p.gateCount++
		}
		for d := snake.North; d <= snake.West; d++ {
			p.neighbours[spotOf(cell)][d] = spotOf(board.Neighbour(cell, d))
		}
	}
}

// reserve keeps a player's other half out of the cell that this one is about to enter.
func (p *planner) reserve(s *snake.Snake, heading snake.Direction) {
	at := p.neighbours[spotOf(s.Dot(0).Cell)][heading]
	p.freeFrom[at] = max(p.freeFrom[at], uint16(s.Len()+1))
}

// want weighs the fruits for a snake.
func (p *planner) want(game *snake.Game, s *snake.Snake, style style, idle bool) {
	p.wishes, p.topWorth = [cellCount]wish{}, 0
	if idle || s.Done() {
		return
	}
	needed := pointsNeeded(game, s)
	for i := range game.FruitCount() {
		fruit := game.Fruit(i)
		worth := 4 * min(game.Points(fruit.Kind), needed)
		if style.yields && p.isNearerToAnother(game, s, fruit.Cell) {
			worth /= 4
		}
		p.wishes[spotOf(fruit.Cell)] = wish{uint8(worth), fruit.StepsLeft}
		p.topWorth = max(p.topWorth, worth)
	}
}

// pointsNeeded makes any fruit that finishes the job as good as the best.
func pointsNeeded(game *snake.Game, s *snake.Snake) int {
	standing := game.Standing(s.Player())
	if standing.Split {
		return game.Terms().HalfGoal - standing.HalfScores[s.Hand()]
	}
	return game.Terms().LevelGoal - standing.LevelScore
}

func (p *planner) isNearerToAnother(game *snake.Game, s *snake.Snake, fruit snake.Cell) bool {
	own := p.distance(s.Dot(0).Cell, fruit)
	for other := range game.Snakes() {
		if other != s && !other.Done() && !other.Ghost() && p.distance(other.Dot(0).Cell, fruit) < own {
			return true
		}
	}
	return false
}

// distance goes across the joined edges, and through whatever is in the way.
func (p *planner) distance(a, b snake.Cell) int {
	width, height := p.board.Size()
	across, down := int(max(a.X-b.X, b.X-a.X)), int(max(a.Y-b.Y, b.Y-a.Y))
	return min(across, width-across) + min(down, height-down)
}

// choices returns the headings that a snake can take, straight on first.
func choices(s *snake.Snake) [3]snake.Direction {
	ahead := s.Dot(0).Heading
	return [...]snake.Direction{ahead, (ahead + 1) % 4, (ahead + 3) % 4}
}

// choose returns the safest heading, and of equally safe ones that with the best fruit.
func (p *planner) choose(game *snake.Game, s *snake.Snake, style style) snake.Direction {
	var best snake.Direction
	bestSafety, bestValue := -1, 0
	for _, d := range choices(s) {
		safety, value := p.judge(game, s, style, d)
		if safety > bestSafety || safety == bestSafety && value > bestValue {
			best, bestSafety, bestValue = d, safety, value
		}
	}
	return best
}

// The grades of safety. Between intoASnake and contested lie dead ends, by their size.
const (
	intoAWall  = 0
	intoASnake = 1
	contested  = cellCount
	safe       = cellCount + 1
)

func (p *planner) judge(game *snake.Game, s *snake.Snake, style style, heading snake.Direction) (safety, value int) {
	first := p.neighbours[spotOf(s.Dot(0).Cell)][heading]
	switch {
	case p.freeFrom[first] == never:
		return intoAWall, 0
	case p.freeFrom[first] > 1:
		return intoASnake, -int(p.freeFrom[first]) // a tail may yet leave in time
	}
	needed := s.Len() + elbowRoom
	room, value := p.explore(first, needed, style.sight)
	switch {
	case room < needed:
		return intoASnake + room, value
	case style.wary && p.isContested(game, s, first):
		return contested, value
	default:
		return safe, value
	}
}

func (p *planner) isContested(game *snake.Game, s *snake.Snake, at spot) bool {
	for other := range game.Snakes() {
		if other.Player() == s.Player() {
			continue
		}
		for _, next := range p.neighbours[spotOf(other.Dot(0).Cell)] {
			if next == at {
				return true
			}
		}
	}
	return false
}

// explore searches outward from a first move, until it has found the room that is
// needed and no better fruit can lie further on. It waits for a shut gate only with room to wait in.
func (p *planner) explore(first spot, needed, sight int) (room, value int) {
	p.seen = [cellCount]bool{}
	p.seen[first] = true
	queue, waitedFor := append(p.queue[:0], first), p.waitedFor[:0]
	for moves, from := 1, 0; from < len(queue) || len(waitedFor) > 0 && len(queue) >= needed; moves++ {
		if len(queue) >= needed && (moves > sight || valueOf(p.topWorth, moves) <= value) {
			break
		}
		wave := queue[from:]
		from = len(queue)
		for _, at := range wave {
			if wish := p.wishes[at]; int(wish.moves) >= moves && moves <= sight {
				value = max(value, valueOf(int(wish.worth), moves))
			}
			for _, next := range p.neighbours[at] {
				switch {
				case p.seen[next]:
				case p.gates[next].Moves > 0 && p.isShut(next, moves+1):
					p.seen[next], waitedFor = true, append(waitedFor, next)
				case int(p.freeFrom[next]) <= moves+1:
					p.seen[next], queue = true, append(queue, next)
				}
			}
		}
		if len(queue) >= needed {
			waitedFor, queue = p.letThrough(waitedFor, queue, moves+1)
		}
	}
	return len(queue), value
}

// valueOf is a fruit's worth for each move spent on it, with a few added for turning about.
func valueOf(worth, moves int) int { return 1000 * worth / (moves + 3) }
