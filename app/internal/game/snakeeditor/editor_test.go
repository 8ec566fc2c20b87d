package snakeeditor_test

import (
	"bytes"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/apptest"
	"recess/app/internal/game/mylevels"
	"recess/app/internal/game/snakescreen"
	"recess/app/internal/kit/ui"
	"recess/app/internal/platform/gamepad"
	"recess/games/snake"
	"recess/storage"
	"recess/widgets/keys"
)

const sample = "../mylevels/testdata/crossing.snake"

func openBlank(a *apptest.App) *apptest.App {
	a.Tap("My Levels…")
	a.Tap("New Level…")
	a.Tap("Blank")
	return a
}

// stored returns the levels that have reached the disk.
func stored(a *apptest.App) (sketches []snake.Sketch) {
	a.Pass(time.Second / 30)
	for _, item := range a.Store.Items()["snake-levels"] {
		sketch, err := snake.ReadSketch(item.Data)
		if err != nil {
			a.T.Fatal(err)
		}
		sketches = append(sketches, sketch)
	}
	return sketches
}

// expectDrawn checks the only level from a cell on, and that it has nothing else.
func expectDrawn(a *apptest.App, x, y int, rows ...string) {
	a.T.Helper()
	want := snake.Sketch{Name: "My Level", Scenery: 1}
	want.Resize(snake.MaxWidth, snake.MaxHeight)
	for down, row := range rows {
		for across, sign := range row {
			want.Set(snake.Cell{X: int8(x + across), Y: int8(y + down)}, snake.Sign(sign))
		}
	}
	if got := stored(a); len(got) != 1 {
		a.T.Fatalf("%d levels are stored", len(got))
	} else if got[0] != want {
		a.T.Fatalf("the stored level is\n%s", got[0].File())
	}
}

type board interface {
	fyne.CanvasObject
	desktop.Mouseable
	desktop.Hoverable
	fyne.Scrollable
}

// boardOf returns the board, and where in the window the middle of a cell is while all of it shows.
func boardOf(a *apptest.App) (found board, corner fyne.Position, at func(x, y float32) fyne.Position) {
	ui.Walk(a.Window.Content(), func(object fyne.CanvasObject, spot ui.Spot) {
		if b, ok := object.(board); ok {
			found, corner = b, spot.At.Add(a.Window.Content().Position())
		}
	})
	size := found.Size()
	side := min(size.Width/snake.MaxWidth, size.Height/snake.MaxHeight)
	return found, corner, func(x, y float32) fyne.Position {
		return corner.AddXY(size.Width/2+(x+0.5-snake.MaxWidth/2)*side, size.Height/2+(y+0.5-snake.MaxHeight/2)*side)
	}
}

func TestDrawingByMouse(t *testing.T) {
	a := openBlank(apptest.Start(t, snakescreen.Game()))
	b, corner, at := boardOf(a)
	mouse := func(button desktop.MouseButton, x, y float32) *desktop.MouseEvent {
		return &desktop.MouseEvent{Button: button, PointEvent: fyne.PointEvent{Position: at(x, y).Subtract(corner)}}
	}
	if b.MouseMoved(mouse(0, 9, 9)); len(stored(a)) > 0 {
		t.Error("a level that was only looked at is kept")
	}
	a.Tap("Box")
	b.MouseDown(mouse(desktop.MouseButtonPrimary, 1, 1))
	b.MouseMoved(mouse(desktop.MouseButtonPrimary, 3, 3))
	a.Expect("No snake can get to the hatched cells")
	b.MouseMoved(mouse(0, 8, 8)) // the release went elsewhere
	b.MouseDown(mouse(desktop.MouseButtonSecondary, 2, 1))
	b.MouseUp(mouse(desktop.MouseButtonSecondary, 2, 1))
	expectDrawn(a, 1, 1, "#.#", "#.#", "###")
	a.Expect("dead end")
	a.Tap("Undo")
	expectDrawn(a, 1, 1, "###", "#.#", "###")
}

func TestDrawingByKeysAndACrashLosesNothing(t *testing.T) {
	dir := t.TempDir()
	a := openBlank(apptest.StartIn(t, dir, snakescreen.Game()))
	a.Hold(fyne.KeySpace)
	a.Press(fyne.KeyRight, fyne.KeyRight)
	a.LetGo(fyne.KeySpace)
	a.Press(fyne.KeyDelete, fyne.KeyDown, fyne.Key4, fyne.KeyL, fyne.KeySpace, fyne.KeyLeft, fyne.KeyLeft, fyne.KeySpace)
	a.Press(fyne.KeyDown, fyne.KeySpace, fyne.KeyRight, fyne.KeyEscape) // a line that is given up
	a.Press(fyne.Key3, fyne.KeyD, fyne.KeySpace, fyne.KeyT)
	a.Expect("Not playable yet. A portal needs its other end")
	expectDrawn(a, 20, 15, "##", "===", ".A")

	a = apptest.StartIn(t, dir, snakescreen.Game()) // the first never quit
	a.Tap("My Levels…")
	a.Tap("My Level")
	a.Expect("Not playable yet")
	a.Tap("Edit")
	a.Press(fyne.Key3, fyne.KeyLeft, fyne.KeyLeft, fyne.KeySpace)
	expectDrawn(a, 18, 15, "a.##", "..===", "...A")
}

func TestDrawingAndTestingByPad(t *testing.T) {
	a := apptest.Start(t, snakescreen.Game())
	pad := a.Plug(gamepad.Xbox)
	openBlank(a)
	pad.Press(keys.North, keys.South, keys.DpadRight, keys.DpadRight, keys.South, keys.West, keys.LeftTrigger, keys.RightTrigger)
	pad.Press(keys.DpadDown, keys.LeftBumper, keys.South, keys.South)
	expectDrawn(a, 20, 15, "##", "..1", "..v")
	pad.Press(keys.Start)
	a.Expect("LIVES", "Stop")
	pad.Press(keys.Start)
	a.Expect("Saved, and ready for up to 4 players.")
	pad.Press(keys.East)
	a.Expect("My Levels", "My Level")
}

func TestATestThatTheRingStartsIsSteeredAtOnce(t *testing.T) {
	a := apptest.Start(t, snakescreen.Game())
	pad := a.Plug(gamepad.Xbox)
	openBlank(a)
	pad.Press(keys.LeftStickClick)
	ui.Walk(a.Window.Content(), func(object fyne.CanvasObject, _ ui.Spot) {
		if _, ok := object.(fyne.Tappable); ok && slices.Equal(a.TextsOf(object), []string{"Test"}) {
			pad.Reach(object)
		}
	})
	pad.Press(keys.South)
	a.Expect("Stop")
	a.Pass(4 * time.Second)
	for _, button := range []keys.Button{keys.North, keys.West, keys.South} {
		pad.Press(button)
		a.Pass(time.Second / 7)
	}
	a.Expect("Stop") // which the ring's Choose would have left
}

func TestOneFingerDrawsAndTwoZoom(t *testing.T) {
	a := openBlank(apptest.StartPhone(t, t.TempDir(), fyne.NewSize(390, 844), snakescreen.Game()))
	_, _, at := boardOf(a)
	a.Finger(0).Down(at(18, 15)).MoveTo(at(20, 15)).Up()
	expectDrawn(a, 18, 15, "###")

	one, other := a.Finger(0).Down(at(15, 15)), a.Finger(1).Down(at(25, 15))
	one.MoveTo(at(10, 15))
	other.MoveTo(at(30, 15)).Up()
	one.MoveTo(at(9, 12)).Up()
	expectDrawn(a, 18, 15, "###")
	a.Finger(0).Down(at(24, 15)).Up() // twice as large, about cell 20
	expectDrawn(a, 18, 15, "###.#")
}

func TestAPhonesCrossEndsATestBeforeItClosesTheEditor(t *testing.T) {
	a := openBlank(apptest.StartPhone(t, t.TempDir(), fyne.NewSize(390, 844), snakescreen.Game()))
	a.Tap("Test")
	a.Expect("Stop")
	a.Touch(theme.CancelIcon().Name())
	a.Expect("Undo")
	a.Touch(theme.CancelIcon().Name())
	a.Expect("New Level…")
}

func TestLevelsThatWereLostWithTheDataFileAreOffered(t *testing.T) {
	dir := t.TempDir()
	a := openBlank(apptest.StartIn(t, dir, snakescreen.Game()))
	a.Press(fyne.KeySpace)
	drawn := stored(a)
	a.Store.KeepBackups()
	a.Quit()
	if err := os.Remove(filepath.Join(dir, "recess.db")); err != nil {
		t.Fatal(err)
	}
	a = apptest.StartIn(t, dir, snakescreen.Game())
	a.Expect("Some of My Levels")
	a.Tap("Restore")
	a.Pass(time.Second)
	if got := stored(a); len(got) != 1 || !slices.Equal(got, drawn) {
		t.Errorf("%d levels came back", len(got))
	}
}

func passUntil(a *apptest.App, words string) {
	a.T.Helper()
	for i := 0; i < 120 && !a.Shows(words); i++ {
		a.Pass(time.Second)
	}
	a.Expect(words)
}

func TestATestEndsInAVerdictAndRecordsNothing(t *testing.T) {
	a := apptest.Start(t, snakescreen.Game())
	a.Tap("My Levels…")
	a.Tap("New Level…")
	a.Tap("Orchard")
	a.Press(fyne.KeyR)
	passUntil(a, "The bot cleared it in")
	a.Press(fyne.KeyT)
	passUntil(a, "You lost the last life after")
	if boards := a.Store.PlayedBoards("snake"); len(boards) > 0 || len(stored(a)) > 0 {
		t.Errorf("the tests left results on %v, and %d levels", boards, len(stored(a)))
	}
}

func TestTheNameSizeAndSceneryAreOneStep(t *testing.T) {
	a := openBlank(apptest.Start(t, snakescreen.Game()))
	a.Press(fyne.KeyN)
	a.Type(strings.Repeat("x", snake.MaxNameLength+1))
	a.Tap("Apply")
	a.Expect("at most 40 characters")
	a.Tap("Cancel")
	a.Press(fyne.KeyN)
	a.Type("池塘; {{.Name}}")
	for _, key := range []fyne.KeyName{fyne.KeyRight, fyne.KeyRight, fyne.KeyLeft} {
		a.Window.Canvas().FocusNext()
		a.Press(key)
	}
	a.Tap("Apply")
	want := snake.Sketch{Name: "池塘; {{.Name}}", Scenery: 2}
	want.Resize(39, 8)
	if a.Expect(want.Name); !slices.Equal(stored(a), []snake.Sketch{want}) {
		t.Errorf("the level is\n%s", stored(a)[0].File())
	}
	a.Tap("Undo")
	expectDrawn(a, 0, 0)
}

func TestALevelGoesByFileAndCodeAndBackupToAnotherStore(t *testing.T) {
	path, _ := filepath.Abs(sample)
	file, err := os.ReadFile(path)
	if err != nil {
		t.Fatal(err)
	}
	a := apptest.Start(t, snakescreen.Game())
	a.Drop(path)
	a.Pass(time.Second)
	a.Tap("Edit in My Levels")
	a.Tap("Share")
	a.Tap("Copy Code")
	code := fyne.CurrentApp().Clipboard().Content()
	var backup bytes.Buffer
	if err := a.Store.BackUp(&backup); err != nil {
		t.Fatal(err)
	}

	a = apptest.Start(t, snakescreen.Game())
	a.Tap("My Levels…")
	for _, paste := range [][2]string{{"", "holds no level"}, {"hello", "holds no level"}, {code[:40], "cut short"}, {"Here: " + code, "Play"}, {string(file), "Play"}} {
		fyne.CurrentApp().Clipboard().SetContent(paste[0])
		a.Tap("Paste")
		a.Expect(paste[1])
		a.Press(fyne.KeyEscape)
	}
	if got := stored(a); len(got) != 1 || !bytes.Equal(got[0].File(), file) || mylevels.Code(got[0]) != code {
		t.Fatalf("%d levels came", len(got))
	}
	a.Tap("Crossing")
	a.Tap("Play")
	a.Expect("Your Own Level", "Crossing")

	dir := t.TempDir()
	store := storage.Open(dir)
	if _, err := store.Restore(&backup); err != nil || store.Close() != nil {
		t.Fatal(err)
	}
	a = apptest.StartIn(t, dir, snakescreen.Game())
	a.Tap("My Levels…")
	a.Tap("Crossing")
	a.Tap("Duplicate")
	a.Tap("Crossing")
	a.Tap("Delete…")
	a.Tap("Delete")
	if got := stored(a); len(got) != 1 || got[0].Name != "Crossing 2" {
		t.Errorf("%d levels are left, and the page has %q", len(got), a.Texts())
	}
}
