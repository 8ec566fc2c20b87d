package online

import (
	"math/rand/v2"

	"recess/games/snake"
)

// waryTurns wanders about and gives rivals a wide berth, as a player must who sees
// their turns late. The game's own bots cut it so fine that few of eight snakes would last.
func waryTurns(game *snake.Game, seat int, random *rand.Rand) (turns []snake.Turn) {
	for s := range game.Snakes() {
		ahead := s.Dot(0).Heading
		if s.Player() != seat || s.NextHeading() != ahead {
			continue
		}
		best, bestRoom := ahead, -1
		order := [...]snake.Direction{ahead, (ahead + 1) % 4, (ahead + 3) % 4}
		if random.IntN(6) == 0 {
			random.Shuffle(len(order), func(i, j int) { order[i], order[j] = order[j], order[i] })
		}
		for _, d := range order {
			if room := roomAhead(game, s, d); room > bestRoom {
				best, bestRoom = d, room
			}
		}
		if best != ahead {
			turns = append(turns, snake.Turn{Player: seat, Hand: s.Hand(), Direction: best})
		}
	}
	return turns
}

// roomAhead rates a move: first by whether it leads anywhere, then by its distance from the other snakes.
func roomAhead(game *snake.Game, s *snake.Snake, d snake.Direction) int {
	const enoughCells, enoughDistance = 30, 8
	var blocked [snake.MaxWidth][snake.MaxHeight]bool
	board := game.Board()
	width, height := board.Size()
	first, distance := board.Neighbour(s.Dot(0).Cell, d), enoughDistance
	for other := range game.Snakes() {
		for i := range other.Len() {
			c := other.Dot(i).Cell
			blocked[c.X][c.Y] = true
			if dx, dy := int(max(c.X-first.X, first.X-c.X)), int(max(c.Y-first.Y, first.Y-c.Y)); other != s {
				distance = min(distance, min(dx, width-dx)+min(dy, height-dy)+min(i, 3))
			}
		}
	}
	cells := 0
	for queue := []snake.Cell{first}; len(queue) > 0 && cells < enoughCells; queue = queue[1:] {
		if c := queue[0]; !blocked[c.X][c.Y] && !board.Obstacle(c) {
			blocked[c.X][c.Y] = true
			cells++
			for to := snake.North; to <= snake.West; to++ {
				queue = append(queue, board.Neighbour(c, to))
			}
		}
	}
	return cells*(enoughDistance+1) + distance
}
