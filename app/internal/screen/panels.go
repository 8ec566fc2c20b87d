package screen

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/widgets/keys"
)

// PausePanel is the same in every game, but for the options that follow Resume and New Game.
func PausePanel(resume, newGame func(), more ...ui.Option) ui.Panel {
	return ui.Panel{
		Title: text.Get("panel.paused"),
		Options: append([]ui.Option{
			{Label: text.Get("panel.resume"), Run: resume},
			{Label: text.Get("panel.new-game"), Run: newGame},
		}, more...),
	}
}

// ButtonsHint ends the legend of a page that has buttons beside its play.
var ButtonsHint = ui.Hint("pad.buttons", PageButtons)

// PanelFoot lists some of a game's keys, and the one for Pause. A phone teaches its gestures in the field instead.
func (h *Host) PanelFoot(own keys.Table, hints ...ui.KeyHint) []fyne.CanvasObject {
	if ui.OnPhone() {
		return nil
	}
	return []fyne.CanvasObject{widget.NewSeparator(), h.Keyboard(own).Hints(withPause(hints)...)}
}

// BriefFoot is PanelFoot in one line.
func (h *Host) BriefFoot(own keys.Table, hints ...ui.KeyHint) []fyne.CanvasObject {
	if ui.OnPhone() {
		return nil
	}
	return []fyne.CanvasObject{h.Keyboard(own).BriefHints(withPause(hints)...)}
}

func withPause(hints []ui.KeyHint) []ui.KeyHint {
	return append(slices.Clone(hints), ui.Hint("keys.pause", Pause), ui.Hint(ActionText(Menu), Menu).ForPad())
}
