package action_test

import (
	"runtime"
	"testing"
	"weak"

	"fyne.io/fyne/v2"

	"recess/app/internal/game/action"
	"recess/widgets/arena"
)

func TestFieldOfAnEarlierGameIsFreedAtOnce(t *testing.T) {
	a, g := startToy(t)
	var earlier weak.Pointer[toy]
	g.next = func() action.Run {
		field := &toy{}
		earlier = weak.Make(field)
		return action.Run{Field: field, Status: func() arena.Status {
			return arena.Status{{Size: 1, Value: func() int { return field.ticks }}}
		}, Outcome: func() (action.Outcome, bool) { return action.Outcome{}, false }}
	}
	a.Press(fyne.KeyF2)
	a.Texts() // so that every widget has a renderer in Fyne's cache
	g.next = nil
	a.Press(fyne.KeyF2)
	if runtime.GC(); earlier.Value() != nil {
		t.Error("the field is still held")
	}
	runtime.KeepAlive(a)
}
