package daily

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/ui"
)

const cornerRadius = 10

// badge tells a state by its sign, so that it needs no colour.
func badge(s state, side float32) fyne.CanvasObject {
	disc := ui.NewBox(ui.Clear, side/2)
	sign := theme.NewThemedResource([...]fyne.Resource{
		untried: theme.MediaPlayIcon(), begun: theme.MediaPauseIcon(), missed: theme.CancelIcon(), cleared: theme.ConfirmIcon(),
	}[s])
	switch s {
	case cleared:
		sign.ColorName = theme.ColorNameForegroundOnPrimary
		disc.SetColours(theme.ColorNamePrimary, "", 0)
	case missed:
		sign.ColorName = ui.Muted
		disc.SetColours(ui.Clear, ui.Muted, 1.5)
	default:
		sign.ColorName = theme.ColorNamePrimary
		disc.SetColours(ui.Clear, theme.ColorNamePrimary, 1.5)
	}
	return container.NewCenter(container.NewGridWrap(fyne.NewSquareSize(side), container.NewStack(disc, ui.Pad(side/6, side/6, widget.NewIcon(sign)))))
}

// middle sets content at its least height, halfway down and as wide as there is room.
func middle(content fyne.CanvasObject) fyne.CanvasObject {
	return container.NewStack(ui.Strut(content.MinSize().Height), container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		height := content.MinSize().Height
		ui.Place(content, 0, (size.Height-height)/2, size.Width, height)
	}), content))
}

// entry is a badge with some lines beside it.
func entry(s state, side float32, lines ...fyne.CanvasObject) fyne.CanvasObject {
	return container.NewStack(
		ui.NewBox(theme.ColorNameInputBackground, cornerRadius),
		ui.Pad(8, 4, container.NewBorder(nil, nil, ui.Pad(2, 0, badge(s, side)), nil, middle(ui.Column(0, lines...)))),
	)
}
