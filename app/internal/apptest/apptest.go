// Package apptest runs the whole window on Fyne's test driver, with a clock that the test moves.
package apptest

import (
	"slices"
	"strings"
	"sync"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/driver/desktop"
	fynestorage "fyne.io/fyne/v2/storage"
	"fyne.io/fyne/v2/test"

	"recess/app/internal/dialog/settings"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/platform/desk"
	"recess/app/internal/platform/handset/handsettest"
	"recess/app/internal/screen"
	"recess/app/internal/shell"
	"recess/storage"
	"recess/widgets/arena"
	"recess/widgets/clock"
)

// App is a running window.
type App struct {
	T      *testing.T
	Clock  clock.Manual
	Store  *storage.Store
	Window fyne.Window
	// Seed is what new games get.
	Seed uint64
	// Handset is the system of a phone.
	Handset handsettest.System

	keys  *keyboardCanvas
	pads  padPorts
	shell *shell.Shell
	// unsettled leaves the store's answers to the test's own waiting.
	unsettled bool
	// phone is nil on a desktop.
	phone *phone
}

// keyboardCanvas adds what the test driver lacks: keys that go down and up, and dropped files.
type keyboardCanvas struct {
	fyne.Canvas
	down, up func(*fyne.KeyEvent)
	dropped  func(fyne.Position, []fyne.URI)
}

func (c *keyboardCanvas) OnKeyDown() func(*fyne.KeyEvent)     { return c.down }
func (c *keyboardCanvas) OnKeyUp() func(*fyne.KeyEvent)       { return c.up }
func (c *keyboardCanvas) SetOnKeyDown(f func(*fyne.KeyEvent)) { c.down = f }
func (c *keyboardCanvas) SetOnKeyUp(f func(*fyne.KeyEvent))   { c.up = f }

type keyboardWindow struct {
	fyne.Window
	canvas *keyboardCanvas
	app    *App
}

func (w keyboardWindow) Canvas() fyne.Canvas { return w.canvas }

// MainMenu returns the menus wherever the shell shows them.
func (w keyboardWindow) MainMenu() *fyne.MainMenu { return w.app.shell.Menus() }

func (w keyboardWindow) SetOnDropped(f func(fyne.Position, []fyne.URI)) { w.canvas.dropped = f }

// lifecycle is the side of Fyne's Lifecycle that a driver uses.
type lifecycle interface {
	OnStarted() func()
	OnEnteredForeground() func()
	OnExitedForeground() func()
}

// sharedApp serves every window. A new one would load the fonts again, and Fyne's shaper never lets go of a font.
var sharedApp = sync.OnceValue(test.NewApp)

// Start opens the first of some games, on a new store.
func Start(t *testing.T, games ...screen.Game) *App {
	t.Helper()
	return StartIn(t, t.TempDir(), games...)
}

// StartIn is Start with the store in a given folder.
func StartIn(t *testing.T, dir string, games ...screen.Game) *App {
	t.Helper()
	return StartWith(t, dir, func(*shell.Config) {}, games...)
}

// StartWith is StartIn with changes to what the window is made from.
func StartWith(t *testing.T, dir string, change func(*shell.Config), games ...screen.Game) *App {
	t.Helper()
	return start(t, dir, func(_ *App, config *shell.Config) { change(config) }, games...)
}

func start(t *testing.T, dir string, prepare func(*App, *shell.Config), games ...screen.Game) *App {
	t.Helper()
	application := sharedApp()
	fyne.SetCurrentApp(application)
	application.Clipboard().SetContent("")
	for _, earlier := range slices.Clone(application.Driver().AllWindows()) {
		earlier.SetOnClosed(nil)
		earlier.Close()
	}
	test.NewCanvas().Capture() // only a capture has Fyne let go of the widgets of earlier windows
	store := storage.Open(dir)
	a := &App{T: t, Store: store, Seed: 1}
	t.Cleanup(func() {
		_ = store.Close() // a test may have made saving fail
		fyne.SetCurrentApp(application)
	})
	if _, chosen := a.Store.Setting(settings.Language.Key); !chosen {
		settings.Language.Set(a.Store, text.English)
	}
	settings.Mute.Set(a.Store, true)
	window := application.NewWindow("")
	a.keys = &keyboardCanvas{Canvas: window.Canvas()}
	a.Window = keyboardWindow{Window: window, canvas: a.keys, app: a}
	config := shell.Config{
		Games: games, First: games[0].ID, Store: a.Store, Desktop: desk.Plain{Window: window}, Pads: &a.pads, Clock: &a.Clock,
		Seed: func() uint64 { return a.Seed }, Ranked: true,
	}
	prepare(a, &config)
	a.shell = shell.New(fyne.CurrentApp(), a.Window, config)
	a.lifecycle().OnStarted()()
	a.GainFocus()
	a.Pass(time.Second)
	return a
}

func (a *App) lifecycle() lifecycle {
	l, ok := fyne.CurrentApp().Lifecycle().(lifecycle)
	if !ok {
		a.T.Fatal("the test driver's lifecycle cannot be driven")
	}
	return l
}

// Quit ends the app as the window's closing does.
func (a *App) Quit() {
	a.T.Helper()
	a.shell.Close()
	if err := a.Store.Close(); err != nil {
		a.T.Fatal(err)
	}
}

// Canvas returns the test driver's own canvas, which Fyne's test functions want.
func (a *App) Canvas() fyne.Canvas { return a.keys.Canvas }

// LoseFocus is a switch to another window.
func (a *App) LoseFocus() { a.lifecycle().OnExitedForeground()() }

// GainFocus is a switch back.
func (a *App) GainFocus() { a.lifecycle().OnEnteredForeground()() }

// Pass lets time go by, frame by frame.
func (a *App) Pass(duration time.Duration) {
	const frame = time.Second / arena.TicksPerSecond
	for range duration / frame {
		a.Clock.Frame(frame)
		a.settle()
	}
}

// Hold puts a key down.
func (a *App) Hold(name fyne.KeyName) {
	defer a.settle()
	event := &fyne.KeyEvent{Name: name}
	if focused := a.keys.Focused(); focused != nil {
		if keyable, ok := focused.(desktop.Keyable); ok {
			keyable.KeyDown(event)
		}
		focused.TypedKey(event)
		return
	}
	if a.keys.down(event); name != fyne.KeyTab { // which Fyne keeps for moving the focus
		a.keys.OnTypedKey()(event)
	}
}

// LetGo releases a key.
func (a *App) LetGo(name fyne.KeyName) {
	switch focused := a.keys.Focused().(type) {
	case nil:
		a.keys.up(&fyne.KeyEvent{Name: name})
	case desktop.Keyable:
		focused.KeyUp(&fyne.KeyEvent{Name: name})
	}
}

// Press taps each key in turn.
func (a *App) Press(names ...fyne.KeyName) {
	for _, name := range names {
		a.Hold(name)
		a.LetGo(name)
	}
}

// Drop drops a file on the window.
func (a *App) Drop(path string) {
	a.keys.dropped(fyne.Position{}, []fyne.URI{fynestorage.NewFileURI(path)})
}

// Type types into the field that has the focus.
func (a *App) Type(words string) {
	a.T.Helper()
	focused := a.keys.Focused()
	if focused == nil {
		a.T.Fatal("nothing has the focus")
	}
	for _, r := range words {
		focused.TypedKey(&fyne.KeyEvent{Name: fyne.KeyUnknown})
		focused.TypedRune(r)
	}
}

// Item finds an item of the menus by its label.
func (a *App) Item(label string) *fyne.MenuItem {
	a.T.Helper()
	for _, menu := range a.Window.MainMenu().Items {
		for _, item := range Runnable(menu) {
			if item.Label == label {
				return item
			}
		}
	}
	a.T.Fatalf("no menu has %q", label)
	return nil
}

// Runnable returns the items of a menu that do something, with those of its submenus.
func Runnable(menu *fyne.Menu) (items []*fyne.MenuItem) {
	for _, item := range menu.Items {
		if item.ChildMenu != nil {
			items = append(items, Runnable(item.ChildMenu)...)
		} else if item.Action != nil {
			items = append(items, item)
		}
	}
	return items
}

// Choose chooses an item of the menus.
func (a *App) Choose(label string) {
	a.T.Helper()
	a.settle()
	a.Item(label).Action()
	a.settle()
}

// front is the top dialog, or else the page.
func (a *App) front() fyne.CanvasObject {
	a.settle()
	if top := a.keys.Overlays().Top(); top != nil {
		return top
	}
	if a.keys.Focused() != nil || a.phone != nil { // an open menu, or the phone's bar
		return a.keys.Content()
	}
	return a.shell.PageArea()
}

// walk visits what is visible, each object with the nearest one around it that can be tapped.
func walk(object fyne.CanvasObject, target fyne.Tappable, visit func(fyne.CanvasObject, fyne.Tappable)) {
	if !object.Visible() {
		return
	}
	if tappable, ok := object.(fyne.Tappable); ok {
		target = tappable
	}
	visit(object, target)
	var children []fyne.CanvasObject
	switch parent := object.(type) {
	case *fyne.Container:
		children = parent.Objects
	case fyne.Widget:
		children = test.WidgetRenderer(parent).Objects()
	}
	for _, child := range children {
		walk(child, target, visit)
	}
}

func wordsOf(line *canvas.Text) string { return strings.TrimSuffix(line.Text, ui.BaselineMark) }

// Texts returns every line of text in the top dialog, or else on the page.
func (a *App) Texts() []string { return a.TextsOf(a.front()) }

// TextsOf returns every line of text that shows in an object.
func (*App) TextsOf(root fyne.CanvasObject) (lines []string) {
	walk(root, nil, func(object fyne.CanvasObject, _ fyne.Tappable) {
		if line, ok := object.(*canvas.Text); ok && wordsOf(line) != "" {
			lines = append(lines, wordsOf(line))
		} else if readout, ok := object.(*ui.Readout); ok && readout.Text() != "" {
			lines = append(lines, readout.Text())
		}
	})
	return lines
}

// Shows reports whether some words are among Texts, also across wrapped lines.
func (a *App) Shows(words string) bool {
	return strings.Contains(strings.Join(a.Texts(), " "), words)
}

// Expect fails the test unless all the words show.
func (a *App) Expect(words ...string) {
	a.T.Helper()
	if i := slices.IndexFunc(words, func(w string) bool { return !a.Shows(w) }); i >= 0 {
		a.T.Fatalf("%q does not show among %q", words[i], a.Texts())
	}
}

// Tap taps the button with a label.
func (a *App) Tap(label string) {
	a.T.Helper()
	var found fyne.Tappable
	walk(a.front(), nil, func(object fyne.CanvasObject, target fyne.Tappable) {
		if line, ok := object.(*canvas.Text); ok && wordsOf(line) == label && target != nil {
			found = target
		}
	})
	if found == nil {
		a.T.Fatalf("no button %q among %q", label, a.Texts())
	}
	found.Tapped(&fyne.PointEvent{})
	a.settle()
}
