package lobby_test

import (
	"testing"

	"fyne.io/fyne/v2"

	"recess/games/online"
)

func TestExitAsksInARoomWithOtherPeopleAlsoFromAnotherPage(t *testing.T) {
	w := open(t)
	fyne.CurrentApp().NewWindow("") // the test driver can lay nothing out once its last window has closed
	closed := false
	w.Window.SetOnClosed(func() { closed = true })
	address, _ := standingServer(t, 0)
	w.useServer(address)
	w.other(w.copyAddress(), online.Options{Name: "Bo"})
	w.await("Not ready")

	w.Press(fyne.KeyF5)
	w.Choose("Exit")
	w.Expect("the room?")
	if w.Press(fyne.KeyEscape); closed {
		t.Fatal("the window closed, though the answer was no")
	}
	w.Press(fyne.KeyF6)
	w.Choose("Exit")
	if w.Press(fyne.KeyReturn); !closed {
		t.Error("the window stayed")
	}
}
