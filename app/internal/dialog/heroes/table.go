package heroes

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/records"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/storage"
)

// Column is one of a game's figures in its lists, between the name and the date.
type Column struct {
	Title text.ID
	Value func(storage.Result) string
}

// widthForDates is the narrowest window in which the dates have a column. In a narrower one they stand under the names.
const widthForDates = 400

const dialogWidth = 500

// listDialog is the Heroes List dialog.
type listDialog struct {
	*Keeper
	lists        Lists
	list         List
	withoutFlags bool

	dialog modal.Dialog
	places *fyne.Container
	reset  *modal.Button
}

// Show opens a game's lists.
func (k *Keeper) Show(lists Lists) {
	w := &listDialog{Keeper: k, lists: lists, list: lists.All[lists.Current], places: container.NewStack()}
	w.reset = k.dialogs.NewButton("heroes.reset", w.confirmReset)
	choice := lists.NewSelect(k.dialogs, func(list List) {
		w.list = list
		w.load()
	})
	body := ui.Column(2, w.places)
	if lists.HasBBBV {
		filter := k.dialogs.NewCheck(false, func(on bool) {
			w.withoutFlags = on
			w.load()
		})
		filter.Text = text.Get("heroes.only-no-flags")
		body = ui.Column(2, filter, w.places)
	}
	w.dialog = modal.Dialog{Title: text.Get("heroes.title"), Head: choice, Body: body, Width: dialogWidth, Aside: w.reset, Focus: choice}
	w.fill(nil)
	w.open()
}

func (w *listDialog) open() {
	w.load()
	w.dialogs.Show(w.dialog)
}

func (w *listDialog) load() {
	list, read := w.list.Key, (*storage.Store).Heroes
	if w.withoutFlags {
		read = (*storage.Store).HeroesWithoutFlags
	}
	records.Ask(w.store, func(disk *storage.Store) []storage.Result { return read(disk, list) }, w.fill)
}

func (w *listDialog) fill(heroes []storage.Result) {
	w.places.Objects = []fyne.CanvasObject{w.table(heroes)}
	if len(heroes) == 0 || w.withoutFlags { // a reset takes more off the list than shows then
		w.reset.Disable()
	} else {
		w.reset.Enable()
	}
	w.dialogs.Refresh()
}

// table always has ten places, so that the dialog keeps its size from one list to the next.
func (w *listDialog) table(heroes []storage.Result) fyne.CanvasObject {
	columns, narrow := w.lists.ColumnsOf(w.list), ui.OnPhone() || w.dialogs.Room().Width < widthForDates
	if !narrow {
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
			cells = append(cells, w.row(heroes[place], columns, narrow)...)
			continue
		}
		cells = append(cells, ui.NewText("–", ui.Style{Colour: ui.Muted}))
		for range columns {
			cells = append(cells, ui.NewText("", style))
		}
		cells = append(cells, ui.Strut(watchSize().Height))
	}
	gap := float32(8)
	if w.dialogs.Room().Width > dialogWidth {
		gap = 14
	}
	return ui.Table{Columns: len(columns) + 3, Wide: 1, ColumnGap: gap, RowGap: 3}.Of(cells...)
}

func watchSize() fyne.Size {
	if ui.OnPhone() {
		return fyne.NewSquareSize(ui.FingerSize)
	}
	return fyne.NewSize(26, 20)
}

func (w *listDialog) row(hero storage.Result, columns []Column, narrow bool) []fyne.CanvasObject {
	name := &widget.Label{Text: shownName(hero.Name), Truncation: fyne.TextTruncateEllipsis}
	style := ui.Style{Size: 13, Align: fyne.TextAlignTrailing}
	if hero.ID == w.latest {
		name.TextStyle.Bold, name.Importance = true, widget.HighImportance
		style.Bold, style.Colour = true, theme.ColorNamePrimary
	}
	mark := NoFlagsMark()
	if !hero.NoFlags {
		mark.Hide()
	}
	var who fyne.CanvasObject = container.NewBorder(nil, nil, nil, mark, ui.Unpadded(name))
	if narrow {
		who = ui.Column(0, ui.Unpadded(name), ui.Row(4, ui.NewText(text.Date(hero.When), ui.Style{Size: 11, Colour: ui.Muted}), mark))
	}
	cells := []fyne.CanvasObject{who}
	for _, column := range columns {
		cells = append(cells, ui.NewText(column.Value(hero), style))
	}
	if !hero.HasReplay {
		return append(cells, ui.Strut(watchSize().Height))
	}
	watch := w.dialogs.NewButton("replay.watch", func() { w.config.Watch(hero, w.open) })
	watch.Text, watch.Icon, watch.Importance = "", theme.MediaPlayIcon(), widget.LowImportance
	return append(cells, container.NewGridWrap(watchSize(), watch))
}

// NoFlagsMark is the little label of a game in which no flag was set.
func NoFlagsMark() fyne.CanvasObject {
	label := ui.NewText(text.Get("heroes.no-flags-mark"), ui.Style{Size: 9, Bold: true, Align: fyne.TextAlignCenter})
	return container.NewCenter(container.NewStack(ui.NewBox(theme.ColorNameSelection, 4), ui.Pad(3, 1, label)))
}

func (w *listDialog) confirmReset() {
	list, says := w.list.Key, text.Fill("heroes.reset-question", text.Values{"Board": w.list.Title})
	w.dialogs.Ask(modal.Question{Title: "heroes.reset-title", Says: says, Yes: "heroes.reset-confirm", Grave: true}, func() {
		w.store.Write(func(disk *storage.Store) { disk.ResetHeroes(list) })
		w.Reload()
		w.load()
	})
}
