package raidenscreen

import (
	"image"
	"strconv"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/raiden"
	"recess/widgets/arena"
	"recess/widgets/look"
	"recess/widgets/picture"
	"recess/widgets/raidenfield"
)

var (
	// sensitivity is the fighter's way on the screen, in per cent of the finger's.
	sensitivity = prefs.Setting[int]{Key: "raiden.touch-sensitivity", Default: 100}
	bombAtRight = prefs.Setting[bool]{Key: "raiden.bomb-at-right"}
)

var sensitivities = []int{75, 100, 125, 150, 200}

func touchSettings(host *screen.Host) []screen.Setting {
	if !ui.OnPhone() {
		return nil
	}
	var steps []screen.Labelled[int]
	for _, percent := range sensitivities {
		steps = append(steps, screen.Labelled[int]{Label: strconv.FormatFloat(float64(percent)/100, 'f', -1, 64) + "×", Value: percent})
	}
	return []screen.Setting{
		screen.Choose(host, "phone.sensitivity", sensitivity, steps, nil),
		screen.Choose(host, "phone.bomb-side", bombAtRight, []screen.Labelled[bool]{
			{Label: text.Get("phone.left")}, {Label: text.Get("phone.right"), Value: true},
		}, nil),
	}
}

// Touch implements arena.Touchable.
func (f *flight) Touch(touch arena.Touch) { passTouch(f.Field, f.director.settings(), touch) }

func passTouch(field *raidenfield.Field, settings prefs.Store, touch arena.Touch) {
	if touch.Phase == arena.FingerDown {
		percent := min(max(sensitivity.Get(settings), sensitivities[0]), sensitivities[len(sensitivities)-1])
		field.SetSensitivity(float64(percent) / 100)
	}
	field.Touch(touch)
}

// bombButton acts as the finger lands, and keeps that finger from the field beneath.
type bombButton struct {
	widget.BaseWidget
	input *input.Layer
	used  func()
}

// withBombButton adds the button to what lies over a field, in the lower corner that the player has chosen.
func withBombButton(layer fyne.CanvasObject, host *screen.Host, used func()) fyne.CanvasObject {
	button := &bombButton{input: host.Input, used: used}
	button.ExtendBaseWidget(button)
	return container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		layer.Resize(size)
		area := bombArea(size, host)
		ui.Place(button, area.X, area.Y, area.Width, area.Height)
	}), layer, button)
}

func bombArea(safe fyne.Size, host *screen.Host) ui.Area {
	const side, margin = 76, 12
	area := ui.Area{X: margin, Y: safe.Height - side - margin, Width: side, Height: side}
	if bombAtRight.Get(host.Settings) {
		area.X = safe.Width - side - margin
	}
	return area
}

func (b *bombButton) TouchDown(*mobile.TouchEvent) {
	b.input.Touch(raidenfield.Solo.Bomb, input.Pressed)
	b.input.Touch(raidenfield.Solo.Bomb, input.Released)
	b.used()
}

func (*bombButton) TouchMoved(*mobile.TouchEvent)  {}
func (*bombButton) TouchUp(*mobile.TouchEvent)     {}
func (*bombButton) TouchCancel(*mobile.TouchEvent) {}

// CreateRenderer sets the bomb in a ring, so that it is not taken for one to collect.
func (*bombButton) CreateRenderer() fyne.WidgetRenderer {
	glass := &canvas.Circle{FillColor: look.Faded(look.Black, 0x70), StrokeColor: look.Faded(look.White, 0xb0), StrokeWidth: 2}
	bomb := picture.New(fyne.Size{}, picture.Square(func(side int, l look.Look) *image.RGBA {
		return raidenfield.BonusPicture(raiden.BombBonus, side, l)
	}))
	return widget.NewSimpleRenderer(container.NewStack(glass, ui.Pad(13, 13, bomb)))
}
