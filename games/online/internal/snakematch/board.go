package snakematch

import (
	"iter"

	"recess/games/snake"
)

func cellsOf(board *snake.Board) iter.Seq[snake.Cell] {
	return func(yield func(snake.Cell) bool) {
		width, height := board.Size()
		for i := range width * height {
			if !yield(snake.Cell{X: int8(i % width), Y: int8(i / width)}) {
				return
			}
		}
	}
}

func drawBoard(board *snake.Board) (rows []string) {
	width, _ := board.Size()
	var row []byte
	for cell := range cellsOf(board) {
		sign, _ := board.Gate(cell)
		if _, ok := board.Portal(cell); ok {
			sign = '@'
		} else if board.Obstacle(cell) {
			sign = '#'
		}
		if row = append(row, byte(sign)); len(row) == width {
			rows, row = append(rows, string(row)), row[:0]
		}
	}
	return rows
}

func portalsOf(board *snake.Board) (portals []Portal) {
	for cell := range cellsOf(board) {
		if portal, ok := board.Portal(cell); ok {
			portals = append(portals, Portal{Cell{cell.X, cell.Y}, Cell{portal.Exit.X, portal.Exit.Y}})
		}
	}
	return portals
}

// gatesOf is zero on a board with none, and once a round is over.
func gatesOf(game *snake.Game, step int) Gates {
	if game.Phase() != snake.PhaseCountdown && game.Phase() != snake.PhasePlaying {
		return Gates{}
	}
	for cell := range cellsOf(game.Board()) {
		if sign, ok := game.Board().Gate(cell); ok {
			gate, _ := game.Gate(cell)
			if !gate.Shut {
				sign = snake.OpenGateSign + snake.ShutGateSign - sign
			}
			gone, total := game.Wait()
			return Gates{string(rune(sign)), step + total - gone + gate.MovesLeft}
		}
	}
	return Gates{}
}
