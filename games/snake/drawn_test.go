package snake

import (
	"strings"
	"testing"
)

// In a drawn board, '#' is an obstacle, 'g', 'o' and 'r' are fruits, and 'A' to
// 'D' are the players' heads. Every other dot is an arrow that points at the dot
// before it.
const fruitSigns = "gor"

// drawnGame returns a game in play. A snake restarts where its head is drawn.
func drawnGame(t *testing.T, drawing string) *Game {
	t.Helper()
	rows := strings.Fields(drawing)
	board := &Board{width: int8(len(rows[0])), height: int8(len(rows))}
	g := emptyGame([]*Board{board})
	g.phase = PhasePlaying
	var heads [MaxPlayers]Cell
	for y, row := range rows {
		for x, sign := range row {
			cell := Cell{int8(x), int8(y)}
			switch kind := strings.IndexRune(fruitSigns, sign); {
			case sign == '#':
				board.obstacles.add(cell)
			case kind >= 0:
				g.fruits = append(g.fruits, Fruit{cell, FruitKind(kind), maxFruitSteps})
			case sign >= 'A' && sign <= 'D':
				heads[sign-'A'] = cell
				g.players = append(g.players, player{lives: startLives})
			}
		}
	}
	board.flood(heads[0])
	for i := range g.players {
		s := traceSnake(board, rows, heads[i])
		s.player = int8(i)
		g.snakes = append(g.snakes, s)
		board.starts = append(board.starts, s.dots[0])
	}
	return g
}

func traceSnake(board *Board, rows []string, head Cell) *Snake {
	s := newSnake(0, RightHand)
	s.dots = append(s.dots, Dot{Cell: head})
	for i := 0; i < len(s.dots); i++ {
		for d := range directionCount {
			if behind := board.Neighbour(s.dots[i].Cell, d.Opposite()); rows[behind.Y][behind.X] == arrows[d] {
				s.dots[i].Heading = d
				s.dots = append(s.dots, Dot{behind, d})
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
	for _, s := range g.snakes {
		sign := byte('A' + s.player)
		for _, dot := range s.dots {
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

// run follows a script, in which an arrow is a turn, '.' a step, and 'A' to 'D'
// chooses whose turns follow. It returns all events. Fruit that grows is taken
// away, so that only the drawn fruit is met.
func run(g *Game, script string) []Event {
	var events []Event
	var drawn cellSet
	for _, fruit := range g.fruits {
		drawn.add(fruit.Cell)
	}
	turn := Turn{}
	for _, sign := range script {
		switch d := strings.IndexRune(arrows, sign); {
		case d >= 0:
			turn.Direction = Direction(d)
			g.Steer(turn)
		case sign == '.':
			events = append(events, g.Step()...)
			kept := g.fruits[:0]
			for _, fruit := range g.fruits {
				if drawn.has(fruit.Cell) {
					kept = append(kept, fruit)
				}
			}
			g.fruits = kept
		default:
			turn.Player = int(sign - 'A')
		}
	}
	return events
}
