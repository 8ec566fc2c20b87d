package heroes

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/storage"
)

// Column is one of a game's figures in its lists, between the name and the date.
type Column struct {
	Title text.ID
	Value func(storage.Result) string
}

// Show opens a game's lists, at the list with the given index.
func (k *Keeper) Show(lists []List, current int, columns []Column) {
	table := container.NewStack()
	var reset *modal.Button
	fill := func() {
		heroes := k.store.Heroes(lists[current].Key)
		table.Objects = []fyne.CanvasObject{k.table(heroes, columns)}
		reset.Enable()
		if len(heroes) == 0 {
			reset.Disable()
		}
		k.dialogs.Refresh()
	}
	reset = k.dialogs.NewButton("heroes.reset", func() { k.confirmReset(lists[current], fill) })

	var titles []string
	for _, list := range lists {
		titles = append(titles, list.Title)
	}
	choice := k.dialogs.NewSelect(titles, current, func(index int) {
		current = index
		fill()
	})
	fill()
	k.dialogs.Show(modal.Dialog{
		Title: text.Get("heroes.title"), Body: ui.Column(8, choice, table), Width: 480, Aside: reset, Focus: choice,
	})
}

// table always has ten places, so that the dialog keeps its size from one list to the next.
func (k *Keeper) table(heroes []storage.Result, columns []Column) fyne.CanvasObject {
	if !ui.OnPhone() { // there the date stands under the name
		columns = append(slices.Clone(columns), Column{Title: "heroes.date", Value: func(r storage.Result) string { return text.Date(r.When) }})
	}
	heading := ui.Style{Size: 11, Bold: true, Colour: ui.Muted}
	cells := []fyne.CanvasObject{ui.NewText("", heading), ui.NewText(text.Get("heroes.name"), heading)}
	heading.Align = fyne.TextAlignTrailing
	for _, column := range columns {
		cells = append(cells, ui.NewText(text.Get(column.Title), heading))
	}
	cells = append(cells, ui.NewText("", heading))
	for place := range storage.ListLength {
		style := ui.Style{Size: 13, Align: fyne.TextAlignTrailing, Colour: ui.Muted}
		cells = append(cells, ui.NewText(text.Number(place+1), style))
		if place < len(heroes) {
			cells = append(cells, k.row(heroes[place], columns)...)
			continue
		}
		cells = append(cells, ui.NewText("–", ui.Style{Colour: ui.Muted}))
		for range len(columns) + 1 {
			cells = append(cells, ui.NewText("", style))
		}
	}
	return ui.Table{Columns: len(columns) + 3, Wide: 1, ColumnGap: 8, RowGap: 3}.Of(cells...)
}

func (k *Keeper) row(hero storage.Result, columns []Column) []fyne.CanvasObject {
	name := &widget.Label{Text: hero.Name, Truncation: fyne.TextTruncateEllipsis}
	if strings.TrimSpace(hero.Name) == "" {
		name.Text = text.Get("heroes.anonymous")
	}
	style := ui.Style{Size: 13, Align: fyne.TextAlignTrailing}
	if hero.ID == k.latest {
		name.TextStyle.Bold, name.Importance = true, widget.HighImportance
		style.Bold, style.Colour = true, theme.ColorNamePrimary
	}
	cells := []fyne.CanvasObject{ui.Unpadded(name)}
	if ui.OnPhone() {
		cells[0] = ui.Column(0, cells[0], ui.NewText(text.Date(hero.When), ui.Style{Size: 11, Colour: ui.Muted}))
	}
	for _, column := range columns {
		cells = append(cells, ui.NewText(column.Value(hero), style))
	}
	if !hero.HasReplay {
		return append(cells, ui.NewText("", style))
	}
	watch := k.dialogs.NewButton("replay.watch", func() { k.watch(hero) })
	watch.Text, watch.Icon, watch.Importance = "", theme.MediaPlayIcon(), widget.LowImportance
	size := fyne.NewSize(26, 20)
	if ui.OnPhone() {
		size = fyne.NewSquareSize(ui.FingerSize)
	}
	return append(cells, container.NewGridWrap(size, watch))
}

func (k *Keeper) confirmReset(list List, done func()) {
	says := text.Fill("heroes.reset-question", text.Values{"Board": list.Title})
	k.dialogs.Ask(modal.Question{Title: "heroes.reset-title", Says: says, Yes: "heroes.reset-confirm", Grave: true}, func() {
		k.store.ResetHeroes(list.Key)
		done()
	})
}
