//go:build linux

package e2e

import (
	"image"
	"image/color"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// The flat colours in the dots of the first player's halves.
var (
	leftHalfColour  = color.RGBA{R: 0x8b, G: 0xb9, B: 0xfe, A: 0xff}
	rightHalfColour = color.RGBA{R: 0x3d, G: 0x8b, B: 0xfd, A: 0xff}
)

// headingOfHalf reads which way a straight half runs, or returns "". Its eyes and its
// letter are the only white on it, so the white lies towards its head.
func headingOfHalf(shot *image.RGBA, colour color.RGBA) string {
	const aboveBoard, cell = 100, 20
	board := shot.Rect
	board.Min.Y += aboveBoard
	var body image.Rectangle
	for p := range pointsOf(board) {
		if shot.RGBAAt(p.X, p.Y) == colour {
			body = body.Union(image.Rectangle{Min: p, Max: p.Add(image.Pt(1, 1))})
		}
	}
	var lean image.Point
	for p := range pointsOf(body) {
		if shot.RGBAAt(p.X, p.Y) == (color.RGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}) {
			lean = lean.Add(p.Mul(2).Sub(body.Min).Sub(body.Max))
		}
	}
	length, breadth := max(body.Dx(), body.Dy()), min(body.Dx(), body.Dy())
	switch {
	case breadth > cell*3/2 || length < 3*cell || length > 12*cell: // bent, or across an edge
		return ""
	case body.Dy() == length && lean.Y < 0:
		return "north"
	case body.Dy() == length:
		return "south"
	case lean.X < 0:
		return "west"
	default:
		return "east"
	}
}

// steerHalves holds two keys down together, again after any crash, until the halves head as given.
func (w *window) steerHalves(leftKey, rightKey, left, right string) {
	w.t.Helper()
	w.waitUntil("the left half heads "+left+" and the right "+right, func() bool {
		w.hold(leftKey, rightKey)
		w.letGo(leftKey, rightKey)
		shot := w.shot()
		return headingOfHalf(shot, leftHalfColour) == left && headingOfHalf(shot, rightHalfColour) == right
	})
}

// The X keycodes of the keys where a US keyboard has E and S.
const placeOfE, placeOfS = "26", "39"

func TestBothHalvesAreSteeredAtOnceInAnyLayout(t *testing.T) {
	w := newDesktop(t).start("--game", "snake", "--seed", "1")
	w.clickText("Practice…", "Start")
	for _, layout := range [][]string{{"us"}, {"ru"}, {"fr"}, {"us", "dvorak"}, nil} {
		t.Log("layout", layout)
		if layout == nil {
			w.press("Caps_Lock")
		} else {
			w.run("setxkbmap", layout...)
		}
		w.press("F2")
		w.steerHalves(placeOfS, "Right", "east", "east") // neither key turns a snake that heads east
		w.steerHalves(placeOfE, "Down", "north", "south")
	}
}

func TestALevelOnTheCommandLineIsPlayedAndItsFruitScores(t *testing.T) {
	t.Parallel()
	d := newDesktop(t)
	// Fruit grows on two rows only, so a snake that runs straight must come to some.
	wall := strings.Repeat("#", 16) + "\r\n"
	path := filepath.Join(d.home, "Étang.TXT")
	d.must(os.WriteFile(path, []byte("\ufeff"+strings.Repeat(wall, 5)+".....1>.........\r\n................ \r\n"+strings.Repeat(wall, 5)), 0o600))
	w := d.start("--seed", "1", path)
	w.waitForText("Your Own Level")
	w.press("Return")
	w.waitForCounter(0, "a fruit is eaten", func(points int) bool { return points > 0 })
}
