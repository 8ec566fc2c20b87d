// Package desk knows what Fyne does not tell: where keys lie, and how much room the screen has.
package desk

import (
	_ "embed"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/app"

	"recess/app/internal/kit/text"
	"recess/widgets/look"
)

// windowIcon is a small copy, since decoding the app's own and sending it to the window manager delays the start.
//
//go:generate sh -c "go run recess/packaging/resize 128 <../../../../Icon.png >icon.png"
//go:embed icon.png
var windowIcon []byte

func newWindow(metadata fyne.AppMetadata) fyne.Window {
	app.SetMetadata(metadata)
	application := app.NewWithID(metadata.ID)
	application.Settings().SetTheme(look.Theme{}) // for its fonts
	// Measuring loads the fonts, which takes about as long as the first window waits for the display.
	// Nothing else may measure meanwhile, and a window without content does not.
	fontsLoaded := make(chan struct{})
	go func() {
		look.RegularSize("M", 1)
		look.BoldWidth("M", 1)
		fyne.MeasureText("↑", 1, fyne.TextStyle{Symbol: true})
		if text.OfSystem() == text.Chinese {
			look.RegularSize("文", 1)
		}
		close(fontsLoaded)
	}()
	defer func() { <-fontsLoaded }()
	window := application.NewWindow(metadata.Name)
	window.SetIcon(fyne.NewStaticResource("Icon.png", windowIcon))
	return window
}

// Desktop is the system around a window.
type Desktop interface {
	// Attach is called once the window is on screen. Until then, Fit knows of no limit.
	Attach()
	// KeyAt returns what a US keyboard has in the place of the key that was pressed.
	KeyAt(event *fyne.KeyEvent) fyne.KeyName
	// NumberPadDigit returns that of the key that was pressed, whatever Num Lock says. It is empty for other keys.
	NumberPadDigit(event *fyne.KeyEvent) fyne.KeyName
	// Printed returns what the player's keyboard has in a place.
	Printed(place fyne.KeyName) string
	// Overhear follows Attach. From then on keys mean what the player has set them to, and used is told of each key and click.
	Overhear(used func(click bool))
	// OnKeysNamed sets what to call when Printed has new answers.
	OnKeysNamed(call func())
	// SetTyping says whether a text field has the focus.
	SetTyping(typing bool)
	// HideRestingPointer says whether the pointer is to vanish while it lies still.
	HideRestingPointer(hide bool)
	// Fit resizes the window, as far as the screen allows, and moves it to be wholly in sight.
	// A window that fills the screen is left as it is.
	Fit(size fyne.Size)
	// Filled reports whether the window is maximised or full screen.
	Filled() bool
}

// Plain is a Desktop with a US keyboard and a screen without end.
type Plain struct {
	Window fyne.Window
}

// Attach implements Desktop.
func (Plain) Attach() {}

// KeyAt implements Desktop.
func (Plain) KeyAt(event *fyne.KeyEvent) fyne.KeyName { return event.Name }

// NumberPadDigit implements Desktop.
func (Plain) NumberPadDigit(*fyne.KeyEvent) fyne.KeyName { return "" }

// Printed implements Desktop.
func (Plain) Printed(place fyne.KeyName) string { return string(place) }

// Overhear implements Desktop.
func (Plain) Overhear(func(bool)) {}

// OnKeysNamed implements Desktop.
func (Plain) OnKeysNamed(func()) {}

// SetTyping implements Desktop.
func (Plain) SetTyping(bool) {}

// HideRestingPointer implements Desktop.
func (Plain) HideRestingPointer(bool) {}

// Fit implements Desktop.
func (p Plain) Fit(size fyne.Size) {
	if !p.Filled() {
		p.Window.Resize(size)
	}
}

// Filled implements Desktop.
func (p Plain) Filled() bool { return p.Window.FullScreen() }
