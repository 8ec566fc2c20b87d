package raidenscreen

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/driver/mobile"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/ui"
	"recess/games/raiden"
	"recess/widgets/look"
	"recess/widgets/picture"
	"recess/widgets/raidenfield"
)

// bombButton acts as the finger lands, and keeps that finger from the field beneath.
type bombButton struct {
	widget.BaseWidget
	input *input.Layer
}

// withBombButton adds the button to what lies over a field, at the lower left.
func withBombButton(layer fyne.CanvasObject, to *input.Layer) fyne.CanvasObject {
	const side, margin = 64, 10
	button := &bombButton{input: to}
	button.ExtendBaseWidget(button)
	return container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		layer.Resize(size)
		ui.Place(button, margin, size.Height-side-margin, side, side)
	}), layer, button)
}

func (b *bombButton) TouchDown(*mobile.TouchEvent) {
	b.input.Touch(raidenfield.Solo.Bomb, input.Pressed)
	b.input.Touch(raidenfield.Solo.Bomb, input.Released)
}

func (*bombButton) TouchMoved(*mobile.TouchEvent)  {}
func (*bombButton) TouchUp(*mobile.TouchEvent)     {}
func (*bombButton) TouchCancel(*mobile.TouchEvent) {}

func (*bombButton) CreateRenderer() fyne.WidgetRenderer {
	return widget.NewSimpleRenderer(picture.New(fyne.Size{}, picture.Square(func(side int, l look.Look) *image.RGBA {
		return raidenfield.BonusPicture(raiden.BombBonus, side, l)
	})))
}
