package apptest

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/mobile"

	"recess/app/internal/screen"
	"recess/app/internal/shell"
)

// The system's bars: upright at the top and the bottom, and otherwise at the sides.
const notch, homeBar = 24, 16

// phone is what Fyne's test driver lacks of one: a safe area, a soft keyboard, fingers and Back.
type phone struct {
	fyne.Canvas
	// left is whether Back has left the app.
	left bool
	drag *drag
}

type (
	phoneApp struct {
		fyne.App
		driver phoneDriver
	}
	phoneDriver struct {
		fyne.Driver
		phone *phone
	}
	phoneDevice struct{ fyne.Device }
	phoneWindow struct {
		fyne.Window
		phone *phone
	}
	phoneOverlays struct {
		fyne.OverlayStack
		phone *phone
	}
)

func (a phoneApp) Driver() fyne.Driver       { return a.driver }
func (d phoneDriver) Device() fyne.Device    { return phoneDevice{d.Driver.Device()} }
func (d phoneDriver) GoBack()                { d.phone.left = true }
func (phoneDevice) IsMobile() bool           { return true }
func (w phoneWindow) Canvas() fyne.Canvas    { return w.phone }
func (p *phone) Overlays() fyne.OverlayStack { return phoneOverlays{p.Canvas.Overlays(), p} }

func (o phoneOverlays) Add(overlay fyne.CanvasObject) {
	o.OverlayStack.Add(overlay)
	o.phone.settle()
}

// InteractiveArea leaves out the soft keyboard, which is up while anything has the focus.
func (p *phone) InteractiveArea() (fyne.Position, fyne.Size) {
	size := p.Size()
	corner, end, keyboard := fyne.NewPos(0, notch), fyne.NewPos(size.Width, size.Height-homeBar), min(0.45*size.Height, 340)
	if size.Width > size.Height {
		corner, end, keyboard = fyne.NewPos(notch, 0), fyne.NewPos(size.Width-homeBar, size.Height), min(0.55*size.Height, 340)
	}
	if p.Focused() != nil {
		end.Y = size.Height - float32(int(keyboard))
	}
	return corner, fyne.NewSize(end.X-corner.X, end.Y-corner.Y)
}

// settle puts everything in the safe area, in the order that the phone driver does.
func (p *phone) settle() {
	corner, size := p.InteractiveArea()
	for _, object := range append(append([]fyne.CanvasObject{}, p.Canvas.Overlays().List()...), p.Content()) {
		object.Resize(size)
		object.Move(corner)
	}
}

// StartPhone is StartIn on a phone with a screen of some size.
func StartPhone(t *testing.T, dir string, size fyne.Size, games ...screen.Game) *App {
	t.Helper()
	a := start(t, dir, func(a *App, config *shell.Config) {
		config.Phone = &a.Handset
		application := fyne.CurrentApp()
		a.phone = &phone{Canvas: a.keys.Canvas}
		a.keys.down, a.keys.up = func(*fyne.KeyEvent) {}, func(*fyne.KeyEvent) {}
		a.Window = phoneWindow{a.Window, a.phone}
		a.Window.Resize(size)
		fyne.SetCurrentApp(phoneApp{application, phoneDriver{application.Driver(), a.phone}})
	}, games...)
	a.SetScreen(size)
	return a
}

// SetScreen gives the phone a screen of another size, as turning it does.
func (a *App) SetScreen(size fyne.Size) {
	if size != a.phone.Size() {
		a.Window.Resize(size)
	}
	a.phone.settle()
	a.Clock.Frame(0)
}

// Back presses the phone's Back, and reports whether that left the app.
func (a *App) Back() (left bool) {
	event := &fyne.KeyEvent{Name: mobile.KeyBack}
	if focused := a.phone.Focused(); focused != nil {
		focused.TypedKey(event)
	} else {
		a.phone.OnTypedKey()(event)
	}
	a.phone.settle()
	return a.phone.left
}
