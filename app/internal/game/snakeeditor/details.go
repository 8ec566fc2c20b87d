package snakeeditor

import (
	"image"
	"slices"

	"fyne.io/fyne/v2"

	"recess/app/internal/game/snakeeditor/draft"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/snake"
	"recess/internal/names"
	"recess/widgets/look"
	"recess/widgets/picture"
	"recess/widgets/snakefield"
)

// smallestSide is the least that is offered. A file may have less.
const smallestSide = 8

var sceneryNames = [snake.Sceneries]text.ID{
	"snake.level.meadow", "snake.level.lagoon", "snake.level.citadel", "snake.level.orchard", "snake.level.glacier", "snake.level.dunes",
	"snake.level.harbour", "snake.level.canyon", "snake.level.garden", "snake.level.foundry", "snake.level.stars", "snake.level.volcano",
	"editor.scenery.crystal", "editor.scenery.aurora", "editor.scenery.nebula",
	"editor.scenery.canal", "editor.scenery.clockwork", "editor.scenery.neon",
}

// askDetails changes the name, the size and the scenery, in one step that can be undone.
func (e *editor) askDetails() {
	e.end()
	dialogs, wanted := e.Host.Dialogs, e.checked
	columns, rows := wanted.Size()
	preview := picture.New(fyne.NewSize(120, 120), func(frame *image.RGBA, l look.Look) {
		resized := draft.Resized(wanted, columns, rows)
		snakefield.Thumbnail(&resized, frame, l)
	})
	side := func(length *int, most int) fyne.CanvasObject {
		var lengths []string
		for n := most; n >= min(*length, smallestSide); n-- {
			lengths = append(lengths, text.Number(n))
		}
		return dialogs.NewSelect(lengths, slices.Index(lengths, text.Number(*length)), func(index int) {
			*length = most - index
			preview.Refresh()
		})
	}
	var sceneries []string
	for _, name := range sceneryNames {
		sceneries = append(sceneries, text.Get(name))
	}
	scenery := dialogs.NewSelect(sceneries, int(max(wanted.Scenery, 1))-1, func(index int) {
		wanted.Scenery = snake.Scenery(index + 1)
		preview.Refresh()
	})
	name, complaint := dialogs.NewEntry(wanted.Name), dialogs.NewComplaint()
	label := func(id text.ID) fyne.CanvasObject { return ui.NewText(text.Get(id), ui.Style{}) }
	dialog := modal.Dialog{
		Title: text.Get("status.level"), Width: 340, Confirm: "shared.apply", Dismiss: "button.cancel",
		Body: ui.Column(6, label("editor.name"), name, ui.Table{Columns: 2, ColumnGap: 12, RowGap: 6}.Of(
			label("editor.scenery"), scenery, label("shared.columns"), side(&columns, snake.MaxWidth), label("shared.rows"), side(&rows, snake.MaxHeight),
		), complaint.Line, preview),
		OnConfirm: func() bool {
			if wanted.Name = names.Clean(name.Text); len([]rune(wanted.Name)) > snake.MaxNameLength {
				return complaint.About(name, text.Fill("editor.name-too-long", text.Values{"Most": text.Number(snake.MaxNameLength)}))
			}
			e.replace(draft.Resized(wanted, columns, rows))
			return true
		},
	}
	if !ui.OnPhone() { // where the soft keyboard would hide the rest
		dialog.Focus = name
	}
	dialogs.Show(dialog)
}
