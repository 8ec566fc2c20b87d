package minesscreen_test

import (
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/apptest"
	"recess/app/internal/game/minesscreen"
	"recess/app/internal/game/minesscreen/drill"
	"recess/app/internal/kit/text"
	"recess/app/internal/shell"
	"recess/games/mines"
)

// With one seed, every position of a lesson is the same.
const lessonSeed = 7

func openLessons(t *testing.T, dir string) *apptest.App {
	t.Helper()
	a := apptest.StartWith(t, dir, func(c *shell.Config) { c.Seed = func() uint64 { return lessonSeed } }, minesscreen.Game())
	a.Choose("Lessons")
	return a
}

func openLesson(a *apptest.App, label string) {
	a.Tap(label)
	a.Pass(moment)
}

func solve(a *apptest.App, topic drill.Topic) {
	route := drill.Make(topic, lessonSeed).Solution()
	last := route[len(route)-1]
	answer := last.Cells[0]
	if topic == drill.Chording {
		for _, c := range route[0].Cells {
			pressAt(a, c.Column, c.Row, fyne.KeyF)
		}
		answer = last.Numbers[0]
	}
	pressAt(a, answer.Column, answer.Row, fyne.KeySpace)
}

func miss(a *apptest.App, topic drill.Topic) {
	puzzle := drill.Make(topic, lessonSeed)
	for i := 0; ; i++ {
		c := mines.Cell{Column: i % 9, Row: i / 9}
		if chance, _ := puzzle.Chance(c); chance > 0 && chance < 1 {
			pressAt(a, c.Column, c.Row, fyne.KeySpace)
			return
		}
	}
}

func TestEveryLessonGoesFromItsExampleToPractice(t *testing.T) {
	a := openLessons(t, t.TempDir())
	for topic, name := range []string{
		"One number", "Chording", "The 1-1", "The 1-2", "The 1-2-1", "The 1-2-2-1", "Reduction", "Chains", "Counting mines", "Choosing a guess",
	} {
		openLesson(a, text.Number(topic+1)+". "+name)
		a.Expect(name, "Example")
		solve(a, drill.Topic(topic))
		a.Expect("Right!")
		a.Pass(time.Second)
		a.Expect("Practice: 0 right")
		solve(a, drill.Topic(topic))
		a.Expect("Practice: 1 right")
		a.Press(fyne.KeyEscape)
	}
	a.Press(fyne.KeyEscape)
	a.Expect("Left click opens a cell")
}

func TestADrillChargesForAMissStopsOutOfSightAndKeepsItsBest(t *testing.T) {
	dir := t.TempDir()
	a := openLessons(t, dir)
	openLesson(a, "5. The 1-2-1")
	finish := func() {
		for range 5 {
			solve(a, drill.OneTwoOne)
			a.Pass(300 * time.Millisecond)
		}
	}
	a.Tap("Drill")
	a.Pass(moment)
	miss(a, drill.OneTwoOne)
	a.Expect("That was a guess", "A 1-2-1: the mines are beside the 1s")
	solve(a, drill.OneTwoOne)
	a.Pass(300 * time.Millisecond)
	a.Expect("Drill: 0 of 5")
	a.LoseFocus()
	a.Pass(time.Minute)
	a.GainFocus()
	a.Tap("Resume")
	finish()
	if a.Expect("5.", "The 1-2-1 · Your first time"); a.Shows("Show Me") {
		t.Error("the drill still shows beside its result")
	}

	a.Tap("Drill Again")
	a.Pass(moment)
	finish()
	a.Expect("A new best, by 5.")
	best := a.Texts()[len(a.Texts())-6]
	a.Quit()
	openLessons(t, dir).Expect(best)
}

func TestOnlyADrillHasARunningClock(t *testing.T) {
	a := openLessons(t, t.TempDir())
	openLesson(a, "5. The 1-2-1")
	for _, part := range []struct {
		button string
		ticks  bool
	}{{"Practise", false}, {"Drill", true}} {
		a.Tap(part.button)
		if a.Pass(3 * time.Second); (a.Clock.Waiting() > 0) != part.ticks {
			t.Errorf("after %s, %d calls are waiting", part.button, a.Clock.Waiting())
		}
	}
}
