//go:build linux

package e2e

import (
	"image"
	"os/exec"
	"path/filepath"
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

func TestPhoneTapsOpenAndALongPressFlags(t *testing.T) {
	w := newDesktop(t).startPhone("--game", "mines", "--seed", "7")
	var g grid
	w.waitUntil("the board has the upright size", func() bool {
		g = w.findGrid(mines.Beginner())
		return g.cell == 51
	})
	g.corner.Y += 5
	_, mined := layout(t, mines.Beginner(), 7, mines.Cell{})
	w.xdotool(append(moveTo(g.middles(mined[0])[0]), "mousedown", leftButton)...)
	w.waitForCounter(minesLeft, "the hold flags before the lift", is(9))
	w.xdotool("mouseup", leftButton)
	w.click(leftButton, g.middles(clicksToWin(t, mines.Beginner(), 7)...)...)
	w.waitForCounter(minesLeft, "the game is won", is(0))
}

func TestOnAPhoneTheGunsFireByThemselves(t *testing.T) {
	w := newDesktop(t).startPhone("--game", "raiden", "--seed", "1")
	// Play is the highest button of the start card, and the only blue one.
	var play image.Point
	shows := func() bool {
		shot, area := w.shot(), w.area()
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
