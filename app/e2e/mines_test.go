//go:build linux

package e2e

import (
	"image"
	"testing"

	"recess/games/mines"
)

const minesLeft, secondsPlayed = 0, 1

// grid is where a Minesweeper board lies on the screen.
type grid struct {
	corner, face image.Point
	cell         int
}

// findGrid goes by the counters, which stand over the board's two ends.
func (w *window) findGrid(level mines.Level) grid {
	w.t.Helper()
	var g grid
	w.waitUntil("a new board shows", func() bool {
		counters := findCounters(w.shot())
		if len(counters) != 2 || counters[minesLeft].value != level.Mines {
			return false
		}
		header := counters[0].area.Union(counters[1].area)
		g = grid{
			corner: image.Pt(header.Min.X, header.Max.Y+12), face: header.Min.Add(header.Size().Div(2)),
			cell: header.Dx() / level.Columns,
		}
		return header.Dx()%level.Columns == 0 && header.Dx() > w.area().Dx()*3/5
	})
	return g
}

func (g grid) middles(cells ...mines.Cell) (points []image.Point) {
	for _, c := range cells {
		points = append(points, g.corner.Add(image.Pt(c.Column*g.cell+g.cell/2, c.Row*g.cell+g.cell/2)))
	}
	return points
}

// layout finds a seed's mines by playing the rules: it opens each cell in a game of its own.
func layout(t testing.TB, level mines.Level, seed uint64, first mines.Cell) (safe, mined []mines.Cell) {
	t.Helper()
	for p := range pointsOf(image.Rect(0, 0, level.Columns, level.Rows)) {
		game, err := mines.New(level, seed)
		if err != nil {
			t.Fatal(err)
		}
		cell := mines.Cell{Column: p.X, Row: p.Y}
		game.Apply(mines.Input{Kind: mines.Reveal, Cell: first})
		if game.Apply(mines.Input{Kind: mines.Reveal, Cell: cell}) == mines.Exploded {
			mined = append(mined, cell)
		} else {
			safe = append(safe, cell)
		}
	}
	return safe, mined
}

// clicksToWin are the safe cells that are still covered when their turn comes, so that the last click wins.
func clicksToWin(t testing.TB, level mines.Level, seed uint64) (clicks []mines.Cell) {
	t.Helper()
	safe, _ := layout(t, level, seed, mines.Cell{})
	game, err := mines.New(level, seed)
	if err != nil {
		t.Fatal(err)
	}
	for _, cell := range safe {
		if game.Tile(cell) == mines.Covered {
			game.Apply(mines.Input{Kind: mines.Reveal, Cell: cell})
			clicks = append(clicks, cell)
		}
	}
	return clicks
}

func TestWinnerIsOnTheListAfterARestart(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	w := d.start("--game", "mines", "--seed", "7")
	w.click(leftButton, w.findGrid(mines.Beginner()).middles(clicksToWin(t, mines.Beginner(), 7)...)...)
	w.clickText("A new best!") // a stray click, which must not take the keys from the name
	w.waitForMotion()          // the cursor blinks again
	w.typeText("*A* <b>")
	w.press("Return")
	w.waitForText("Cleared in")
	w.waitForCounter(minesLeft, "the win flags every mine", is(0))
	w.quit()

	w = d.start()
	w.clickText("Game", "Heroes List…")
	w.waitForText("*A* <b>")
	w.press("Escape")
	w.waitForNoText("*A* <b>")
}

func TestNoClickIsLostAtFullSpeedOnExpert(t *testing.T) {
	t.Parallel()
	w := newDesktop(t).start("--game", "mines", "--seed", "11")
	w.press("ctrl+3")
	w.click(leftButton, w.findGrid(mines.Expert()).middles(clicksToWin(t, mines.Expert(), 11)...)...)
	w.waitForText("A new best!")
}

func TestEveryWayToChord(t *testing.T) {
	t.Parallel()
	level, first := mines.Beginner(), mines.Cell{Column: 4, Row: 4}
	safe, mined := layout(t, level, 3, first)
	w := newDesktop(t).start("--game", "mines", "--seed", "3")
	for name, chord := range map[string][]string{
		"middle":     {"click", middleButton},
		"both":       {"mousedown", rightButton, "mousedown", leftButton, "mouseup", rightButton, "mouseup", leftButton},
		"left-right": {"mousedown", leftButton, "mousedown", rightButton, "mouseup", leftButton, "mouseup", rightButton},
	} {
		t.Log("chording with", name)
		g := w.findGrid(level)
		w.click(leftButton, g.middles(first)...)
		w.click(rightButton, g.middles(mined...)...)
		w.waitForCounter(minesLeft, "all mines are flagged", is(0))

		// Chords alone win this board. The rules tell which to make, so that none follows the win.
		game, err := mines.New(level, 3)
		w.must(err)
		game.Apply(mines.Input{Kind: mines.Reveal, Cell: first})
		for _, cell := range mined {
			game.Apply(mines.Input{Kind: mines.Mark, Cell: cell})
		}
		var script []string
		for i := range level.Rows * len(safe) {
			if cell := safe[i%len(safe)]; game.Apply(mines.Input{Kind: mines.MiddleUp, Cell: cell}) != mines.Nothing {
				script = append(append(script, moveTo(g.middles(cell)[0])...), chord...)
			}
		}
		w.xdotool(script...)
		w.waitForText("Your name")
		w.press("F2")
	}
}

func TestLossAndTheFace(t *testing.T) {
	t.Parallel()
	_, mined := layout(t, mines.Beginner(), 7, mines.Cell{})
	w := newDesktop(t).start("--game", "mines", "--seed", "7")
	g := w.findGrid(mines.Beginner())
	w.click(leftButton, g.middles(mines.Cell{}, mined[0])...)
	w.waitForText("Retry")
	w.click(leftButton, g.face)
	w.waitForText("Left click opens a cell.")
}

func TestMinimisingPausesAndDropsAHeldButton(t *testing.T) {
	t.Parallel()
	_, mined := layout(t, mines.Beginner(), 7, mines.Cell{})
	w := newDesktop(t).start("--game", "mines", "--seed", "7")
	g := w.findGrid(mines.Beginner())
	w.click(leftButton, g.middles(mines.Cell{})...)
	w.click(rightButton, g.middles(mined[1])...)
	w.xdotool(append(moveTo(g.middles(mined[0])[0]), "mousedown", leftButton)...)
	w.waitForCounter(secondsPlayed, "the clock runs", func(seconds int) bool { return seconds > 0 })

	w.whileMinimised(func() { w.xdotool("mouseup", leftButton) })
	w.clickText("Resume")
	w.waitForNoText("Resume")
	w.click(rightButton, g.middles(mined[0])...)
	w.waitForCounter(minesLeft, "the game goes on, with the pressed mine still covered", is(8))
}

func TestCustomBoardByKeyboardAlone(t *testing.T) {
	t.Parallel()
	w := newDesktop(t).start()
	w.press("Return")
	w.waitForText("Left click opens") // a game shows only once its saved games have been read
	w.press("ctrl+4")
	w.waitForText("Custom Board")
	w.typeText("5\t 5 \t25")
	w.press("Return")
	w.waitForText("Must be 1 to 24")
	w.typeText("24")
	w.press("Return")
	w.waitForCounter(minesLeft, "the custom board shows", is(24))

	// The first cell wins. The Space that opens it must not reach the dialog.
	w.press("Left", "space")
	w.waitForText("0.000 s")
	w.waitForText("Anonymous")
	w.press("Escape", "F4")
	w.waitForText("5×5, 24 mines")
	w.waitForText("0.000 s")
}
