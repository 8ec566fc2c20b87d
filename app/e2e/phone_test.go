//go:build linux

package e2e

import (
	"image"
	"os/exec"
	"path/filepath"
	"slices"
	"testing"

	"recess/games/mines"
	"recess/internal/testkit"
)

// phoneScale is that of Fyne's phone driver on a desktop.
const phoneScale = 1.4

// startPhone builds Recess with the phone driver, and opens it upright at 360×640. Its words are at another
// scale than findText knows, so these tests go by the counters.
func (d *desktop) startPhone(args ...string) *window {
	d.t.Helper()
	testkit.OnlyWhenProving(d.t, "the phone driver is a build of its own")
	binary := filepath.Join(d.home, "recess-phone")
	if output, err := exec.Command("go", "build", "-tags", "mobile", "-o", binary, "recess").CombinedOutput(); err != nil {
		d.t.Fatalf("go build -tags mobile: %v\n%s", err, output)
	}
	w := &window{desktop: d, process: d.command(binary, append([]string{"--data-dir", d.dataDir()}, args...)...)}
	w.exited = d.spawn(w.process)
	d.waitUntil("the window opens", func() bool { return d.command("xdotool", "getactivewindow").Run() == nil })
	w.id = d.xdotool("getactivewindow")
	w.resize(360*phoneScale, 640*phoneScale)
	return w
}

// boardUnderCounters finds a new board, which is all that is blue there.
func (w *window) boardUnderCounters() (board image.Rectangle) {
	shot := w.shot()
	counters := findCounters(shot)
	if len(counters) == 0 {
		return board
	}
	below := shot.Rect
	below.Min.Y = counters[0].area.Max.Y + 4
	for p := range pointsOf(below) {
		if c := shot.RGBAAt(p.X, p.Y); int(c.B)-int(c.R) > 60 {
			board = board.Union(image.Rect(p.X, p.Y, p.X+1, p.Y+1))
		}
	}
	return board
}

func TestPhoneTapsOpenAndALongPressFlags(t *testing.T) {
	w := newDesktop(t).startPhone("--game", "mines", "--seed", "7")
	var g grid
	w.waitUntil("the board has the upright size", func() bool {
		board := w.boardUnderCounters()
		g = grid{corner: board.Min, cell: board.Dx() / mines.Beginner().Columns}
		area := w.area()
		offCentre := board.Min.X + board.Max.X - area.Min.X - area.Max.X // as it is until the window has been drawn anew
		return g.cell == 53 && max(offCentre, -offCentre) <= 2
	})
	_, mined := layout(t, mines.Beginner(), 7, mines.Cell{})
	mined = slices.DeleteFunc(mined, func(c mines.Cell) bool { return c.Column%8 == 0 }) // at the sides a hold waits for the lift
	w.xdotool(append(moveTo(g.middles(mined[0])[0]), "mousedown", leftButton)...)
	w.waitForCounter(minesLeft, "the hold flags before the lift", is(9))
	w.xdotool("mouseup", leftButton)
	w.click(leftButton, g.middles(clicksToWin(t, mines.Beginner(), 7)...)...)
	w.waitForCounter(minesLeft, "the game is won", is(0))
}

func TestOnAPhoneTheGunsFireByThemselves(t *testing.T) {
	w := newDesktop(t).startPhone("--game", "raiden", "--seed", "1")
	// Play is the only blue button of the start card.
	var play image.Point
	shows := func() bool {
		shot, area := w.shot(), w.area()
		if white := func(up int) bool { return shot.RGBAAt(area.Min.X+60, area.Max.Y-up).G == 0xff }; white(4) || !white(18) {
			return false // the card is not at the foot of the resized window
		}
		for play = image.Pt(area.Min.X+60, area.Max.Y-1); play.Y > area.Min.Y+area.Dy()/2; play.Y-- {
			if c := shot.RGBAAt(play.X, play.Y); c.B > 200 && c.R < 120 && shot.RGBAAt(play.X+40, play.Y-20) == c {
				return true
			}
		}
		return false
	}
	w.waitUntil("Play shows", shows)
	w.click(leftButton, play.Sub(image.Pt(0, 20)))
	w.waitUntil("the game starts", func() bool { return !shows() })
	w.waitForCounter(score, "the demo's score is gone", is(0))
	w.waitForCounter(score, "an enemy is shot down", func(points int) bool { return points > 0 })
}
