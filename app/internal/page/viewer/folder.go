package viewer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/widgets/look"
)

// Folder is where a replay's file stands among the replays beside it. Its zero value is a replay from no folder.
type Folder struct {
	Name string
	// Place counts from 1.
	Place, Count int
	// Step asks for the replay so many files on, or back.
	Step func(by int)
}

// SetFolder lets the player step to the other replays of a folder.
func (v *Viewer) SetFolder(folder Folder) {
	v.folder = folder
	v.controls.rebuild()
}

func (f Folder) step(by int) {
	if f.Count > 1 {
		f.Step(by)
	}
}

func (f Folder) row() fyne.CanvasObject {
	place := text.Fill("replay.place", text.Values{"Place": text.Number(f.Place), "Count": text.Number(f.Count), "Name": f.Name})
	return container.NewBorder(nil, nil,
		ui.NewButton("", theme.NavigateBackIcon(), func() { f.step(-1) }), ui.NewButton("", theme.NavigateNextIcon(), func() { f.step(1) }),
		&widget.Label{Text: place, Alignment: fyne.TextAlignCenter, Truncation: fyne.TextTruncateEllipsis, SizeName: look.SizeNameSmallText},
	)
}
