package action_test

import (
	"runtime"
	"testing"
	"weak"

	"recess/app/internal/game/action"
	"recess/widgets/arena"
)

func TestFieldOfAnEarlierGameIsFreedAtOnce(t *testing.T) {
	a, g := startToy(t)
	var earlier weak.Pointer[toy]
	g.stage.Play(func(uint64) action.Run {
		field := &toy{}
		earlier = weak.Make(field)
		return action.Run{Field: field, Status: func() arena.Status {
			return arena.Status{{Size: 1, Value: func() int { return field.ticks }}}
		}}
	})
	a.Texts() // so that every widget has a renderer in Fyne's cache
	g.stage.Play(g.Usual())
	if runtime.GC(); earlier.Value() != nil {
		t.Error("the field is still held")
	}
	runtime.KeepAlive(a)
}
