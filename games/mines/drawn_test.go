package mines

import (
	"fmt"
	"strings"
	"testing"
	"time"
)

// drawn makes a game from rows of '*' for a mine and '.' for a safe cell, set apart by white space.
func drawn(picture string) *Game {
	rows := strings.Fields(picture)
	cells := strings.Join(rows, "")
	level := Level{Columns: len(rows[0]), Rows: len(rows), Mines: strings.Count(cells, "*")}
	g := &Game{board: newBoard(level)}
	g.lay(layoutOf(level, func(i int) bool { return cells[i] == '*' }))
	return g
}

// picture draws what a player sees: '#' covered, '_' pressed, 'F' flag, '*' mine, '!' the mine hit, 'x' wrong flag.
func picture(g *Game) string {
	const signs = "012345678#F?*!x"
	var rows []string
	for row := range g.Level().Rows {
		var line []byte
		for column := range g.Level().Columns {
			sign := signs[g.Tile(Cell{column, row})]
			if g.Pressed(Cell{column, row}) {
				sign = '_'
			}
			line = append(line, sign)
		}
		rows = append(rows, string(line))
	}
	return strings.Join(rows, "\n")
}

var inputNames = map[string]InputKind{
	"mv": Move, "lc": LeftDown, "lr": LeftUp, "rc": RightDown, "rr": RightUp, "mc": MiddleDown, "mr": MiddleUp,
	"sc": ShiftLeftDown, "cc": BothDown, "cancel": Cancel, "reveal": Reveal, "mark": Mark,
	"undo": Undo, "help": Help,
}

// play runs a script such as "1,2 lc lr": a column and row place the pointer for the inputs that follow.
// Each input comes a second after the one before.
func play(t *testing.T, g *Game, script string) (last Event) {
	t.Helper()
	var at Cell
	for _, word := range strings.Fields(script) {
		if kind, ok := inputNames[word]; ok {
			last = g.Apply(Input{Kind: kind, Cell: at, At: g.Clock() + time.Second})
		} else if _, err := fmt.Sscanf(word, "%d,%d", &at.Column, &at.Row); err != nil {
			t.Fatalf("script word %q: %v", word, err)
		}
	}
	return last
}

func expectPicture(t *testing.T, g *Game, want string) {
	t.Helper()
	if got, want := picture(g), strings.Join(strings.Fields(want), "\n"); got != want {
		t.Errorf("the board shows\n%s\nand should show\n%s", got, want)
	}
}
