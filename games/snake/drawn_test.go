package snake

import (
	"strings"
	"testing"
)

// In a drawn board, '#' is an obstacle, 'g', 'o' and 'r' are fruits, 'A' to 'D'
// are the players' heads, and 'L' is the head of A's left half. Every other dot
// is an arrow that points at the dot before it.
const fruitSigns, headSigns = "gor", "ALB C D"

// drawnGame returns a game in play, of Two Hands if it has a left half. A snake
// restarts where its head is drawn.
func drawnGame(t *testing.T, drawing string) *Game {
	t.Helper()
	rows := strings.Fields(drawing)
	board := &Board{width: int8(len(rows[0])), height: int8(len(rows))}
	g := &Game{rules: v1, config: Config{Custom: board}, board: board, level: 1, round: 1, winner: nobody, phase: PhasePlaying}
	for cell := range board.cells() {
		sign := rows[cell.Y][cell.X]
		switch kind, head := strings.IndexByte(fruitSigns, sign), strings.IndexByte(headSigns, sign); {
		case sign == '#':
			board.obstacles.add(cell)
		case kind >= 0:
			g.addFruit(Fruit{cell, FruitKind(kind), v1.maxFruitSteps})
		case head >= 0:
			s := &g.snakes[head]
			*s = traceSnake(board, rows, cell)
			s.player, s.hand = int8(head/handCount), Hand(head%handCount)
			board.starts[s.player][s.hand] = s.dots[0]
			g.config.Players = max(g.config.Players, s.Player()+1)
		}
	}
	if g.Snake(0, LeftHand) != nil {
		g.config.Mode, g.players[0].split = TwoHands, true
	}
	g.config, board.seats = g.config.withDefaults(), int8(g.Players())
	g.refillLives()
	board.flood(&board.reachable, g.snakes[0].dots[0].Cell)
	return g
}

func traceSnake(board *Board, rows []string, head Cell) Snake {
	s := Snake{length: 1, dots: [mostDots]Dot{{Cell: head}}}
	for i := 0; i < s.Len(); i++ {
		for d := range directionCount {
			if behind := board.Neighbour(s.dots[i].Cell, d.Opposite()); rows[behind.Y][behind.X] == arrows[d] {
				s.dots[i].Heading, s.dots[i+1] = d, Dot{behind, d}
				s.length++
			}
		}
	}
	return s
}

// draw is the reverse of drawnGame. It leaves out fruit, which grows at random.
func draw(g *Game) string {
	board := g.Board()
	rows := make([][]byte, board.height)
	for y := range board.height {
		for x := range board.width {
			sign := byte('.')
			if board.Obstacle(Cell{x, y}) {
				sign = '#'
			}
			rows[y] = append(rows[y], sign)
		}
	}
	for s := range g.Snakes() {
		sign := headSigns[s.Player()*handCount+int(s.hand)]
		for _, dot := range s.body() {
			rows[dot.Cell.Y][dot.Cell.X], sign = sign, arrows[dot.Heading]
		}
	}
	var drawing strings.Builder
	for _, row := range rows {
		drawing.WriteString("\n" + string(row))
	}
	return drawing.String()
}

func wantBoard(t *testing.T, g *Game, drawing string) {
	t.Helper()
	if got, want := draw(g), "\n"+strings.Join(strings.Fields(drawing), "\n"); got != want {
		t.Errorf("the board is%s\nbut should be%s", got, want)
	}
}

// run follows a script, in which an arrow is a turn, '.' a step, '~' the rest of
// a countdown or break, and a head's sign chooses whose turns follow. It returns
// all events. Fruit that grows is taken away, so that only the drawn fruit is met.
func run(g *Game, script string) []Event {
	var events []Event
	var drawn cellSet
	for _, fruit := range g.liveFruits() {
		drawn.add(fruit.Cell)
	}
	step := func() {
		events = append(events, g.Step()...)
		g.removeFruits(func(f Fruit) bool { return !drawn.has(f.Cell) })
	}
	turn := Turn{}
	for _, sign := range script {
		switch d, head := strings.IndexRune(arrows, sign), strings.IndexRune(headSigns, sign); {
		case d >= 0:
			turn.Direction = Direction(d)
			g.Steer(turn)
		case head >= 0:
			turn.Player, turn.Hand = head/handCount, Hand(head%handCount)
		case sign == '.':
			step()
		default:
			for gone, total := g.Wait(); gone < total; gone++ {
				step()
			}
		}
	}
	return events
}
