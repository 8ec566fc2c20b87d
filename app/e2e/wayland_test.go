//go:build linux

package e2e

import (
	"image"
	"slices"
	"testing"

	"recess/games/mines"
	"recess/internal/testkit"
)

// Snake and Raiden name keys on their first screens, which is what GLFW can crash on.
func TestWaylandStartsWithAndWithoutAKeyboard(t *testing.T) {
	t.Parallel()
	pages := []struct{ game, shows string }{{"snake", "Left half"}, {"raiden", "Fighter"}, {"mines", "Options"}}
	for _, keyboard := range []string{"none", "us"} {
		t.Run(keyboard, func(t *testing.T) {
			t.Parallel()
			c := newCompositor(t, 1024, 768, 1, floating)
			if keyboard != "none" {
				c.plugKeyboard(keyboard)
			}
			for i := range testkit.Rounds(len(pages), 100) {
				page := pages[i%len(pages)]
				s := c.start("--game", page.game)
				s.waitForText(page.shows)
				s.end()
			}
		})
	}
}

func TestWaylandMinesweeperIsWonByKeys(t *testing.T) {
	t.Parallel()
	c := newCompositor(t, 1024, 768, 1, floating)
	keyboard := c.plugKeyboard("us")
	s := c.start("--game", "mines", "--seed", "7")
	s.waitForText("Options")
	level := mines.Beginner()
	keyboard.press(slices.Repeat([]uint32{codeLeft, codeUp}, level.Columns)...)
	var at mines.Cell
	for _, cell := range clicksToWin(t, level, 7) {
		for code, steps := range map[uint32]int{codeRight: cell.Column - at.Column, codeLeft: at.Column - cell.Column, codeDown: cell.Row - at.Row} {
			keyboard.press(slices.Repeat([]uint32{code}, max(steps, 0))...)
		}
		keyboard.press(codeSpace)
		at = cell
	}
	s.waitForText("A new best!")
}

func TestWaylandSnakeIsSteeredInATileOnAFrenchKeyboard(t *testing.T) {
	c := newCompositor(t, 640, 600, 1, tiled)
	keyboard := c.plugKeyboard("fr")
	s := c.start("--game", "snake", "--seed", "1")
	s.waitForText("Left half")
	keyboard.press(codeEnter)
	for _, turn := range []struct {
		code    uint32
		heading string
	}{{codeUp, "north"}, {codeS, "west"}} {
		s.waitUntil("the snake heads "+turn.heading, func() bool {
			keyboard.press(turn.code)
			return headingOfHalf(s.shot(), rightHalfColour) == turn.heading
		})
	}
	keyboard.press(codeP)
	s.waitForText("Resume")
	if area := s.area(); area != image.Rect(0, 0, 640, 600) {
		t.Errorf("the window has left its tile for %v", area)
	}
}

func TestWaylandKeysMeanWhatThePlayerHasMadeThem(t *testing.T) {
	t.Parallel()
	const codeCapsLock, codeKeypad2 = 58, 80
	c := newCompositor(t, 1024, 768, 1, floating)
	keyboard := c.plugKeyboard("de+capslock(escape)")
	s := c.start("--game", "snake")
	s.waitForText("Left half")
	keyboard.press(codeKeypad2, codeKeypad2, codeKeypad2, codeEnter)
	s.waitForText("Back")
	keyboard.press(codeCapsLock)
	s.waitForText("Classic")
}

func TestWaylandRaidenIsFlownByAKeyboardThatCameLate(t *testing.T) {
	t.Parallel()
	c := newCompositor(t, 1024, 768, 1, floating)
	s := c.start("--game", "raiden", "--seed", "1")
	s.waitForText("Fighter")
	keyboard := c.plugKeyboard("us")
	s.waitUntil("the game starts", func() bool {
		keyboard.press(codeEnter)
		return !s.shows("Fighter")
	})
	keyboard.hold(codeSpace)
	s.waitForScore()
	keyboard.letGo(codeSpace)
}

// waitForSharpTitles looks at the menu bar at scale 2.
func (s surface) waitForSharpTitles() {
	s.t.Helper()
	s.waitForSharp(image.Rect(100, 8, 500, 40))
}

// waitForSharp looks at a part of the window, in pixels. Words that were drawn at scale 1 and blown up
// go from ground to ink within one pixel either nowhere, or in every second column only.
func (s surface) waitForSharp(part image.Rectangle) {
	s.t.Helper()
	const steep = 150
	s.waitUntil("the words are drawn in the screen's own pixels", func() bool {
		screen, lettered := s.screen(), part.Add(s.area().Min.Mul(2))
		var edges [2]int
		for p := range pointsOf(lettered) {
			if step := int(screen.RGBAAt(p.X+1, p.Y).G) - int(screen.RGBAAt(p.X, p.Y).G); max(step, -step) > steep {
				edges[p.X&1]++
			}
		}
		return min(edges[0], edges[1]) > 20
	})
}

func TestWaylandAtScaleTwoIsSharpAndFits(t *testing.T) {
	t.Parallel()
	whole := image.Rect(0, 0, 640, 360)
	c := newCompositor(t, 2*whole.Dx(), 2*whole.Dy(), 2, floating)
	for _, game := range testkit.Rounds([]string{"mines"}, []string{"raiden", "snake", "mines"}) {
		s := c.start("--game", game)
		s.waitForSharpTitles()
		s.waitUntil(game+" fits", func() bool { return s.area().In(whole) })
		s.end()
	}
}

func TestWaylandStartsSharpInFullScreen(t *testing.T) {
	testkit.OnlyWhenProving(t, "starts twice on a large screen")
	t.Parallel()
	c := newCompositor(t, 1280, 960, 2, floating)
	keyboard := c.plugKeyboard("us")
	for _, first := range []bool{true, false} {
		s := c.start("--game", "mines")
		if first {
			s.waitForSharpTitles()
			keyboard.press(codeF11)
		}
		s.waitUntil("the window fills the screen", func() bool { return s.area() == image.Rect(0, 0, 640, 480) })
		keyboard.press(codeF10)
		s.waitForSharpTitles()
		s.end()
	}
}

func TestWaylandWindowSharpensWhenTheScaleChanges(t *testing.T) {
	testkit.OnlyWhenProving(t, "paints a large screen")
	t.Parallel()
	s := newCompositor(t, 1000, 800, 1, tiled).start("--game", "mines")
	s.waitForText("Options")
	s.run("swaymsg", "output * scale 2")
	s.waitUntil("the tile shrinks", func() bool { return s.area() == image.Rect(0, 0, 500, 400) })
	s.waitForSharpTitles()
}
