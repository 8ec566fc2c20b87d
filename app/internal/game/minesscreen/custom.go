package minesscreen

import (
	"strconv"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"
	"golang.org/x/text/width"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/mines"
)

// parseNumber reads a whole number as people type it: with spaces anywhere, and in full-width digits.
func parseNumber(typed string) (int, bool) {
	number, err := strconv.Atoi(strings.Join(strings.Fields(width.Narrow.String(typed)), ""))
	return number, err == nil
}

// numberField is an entry with its range beside it, which turns into the message for a bad value.
type numberField struct {
	entry *modal.Entry
	note  *ui.Text
}

func (f numberField) check(least, most int) (int, bool) {
	number, ok := parseNumber(f.entry.Text)
	ok = ok && number >= least && number <= most
	note, colour := text.ID("custom.range"), ui.Muted
	if !ok {
		note, colour = "custom.out-of-range", theme.ColorNameError
	}
	f.note.SetText(text.Fill(note, text.Values{"Least": text.Number(least), "Most": text.Number(most)}))
	f.note.SetColour(colour)
	return number, ok
}

// newNumberField makes a field, and adds its row to the cells of a table of three columns.
func newNumberField(stack *modal.Stack, cells *[]fyne.CanvasObject, label text.ID, value int) numberField {
	f := numberField{entry: stack.NewEntry(text.Number(value)), note: ui.NewText("", ui.Style{Size: 12})}
	f.entry.Digits = true
	*cells = append(*cells, ui.NewText(text.Get(label), ui.Style{}),
		container.NewGridWrap(fyne.NewSize(72, f.entry.MinSize().Height), f.entry), f.note)
	return f
}

// askCustom opens the Custom dialog, filled in with the current level.
func askCustom(stack *modal.Stack, current mines.Level, chosen func(mines.Level)) {
	askLevel(stack, "custom.title", "shared.start", current, chosen)
}

func askLevel(stack *modal.Stack, title, confirm text.ID, current mines.Level, chosen func(mines.Level)) {
	var cells []fyne.CanvasObject
	field := func(label text.ID, value int) numberField { return newNumberField(stack, &cells, label, value) }
	rows, columns, count := field("shared.rows", current.Rows), field("shared.columns", current.Columns), field("custom.mines", current.Mines)

	// read returns the level, or else the first entry that is wrong.
	read := func() (level mines.Level, wrong *modal.Entry) {
		var rowsOK, columnsOK, countOK bool
		level.Rows, rowsOK = rows.check(mines.MinSide, mines.MaxSide)
		level.Columns, columnsOK = columns.check(mines.MinSide, mines.MaxSide)
		limit := level
		if !rowsOK || !columnsOK {
			limit = mines.Level{Columns: mines.MaxSide, Rows: mines.MaxSide}
		}
		level.Mines, countOK = count.check(1, limit.MaxMines())
		switch {
		case !rowsOK:
			wrong = rows.entry
		case !columnsOK:
			wrong = columns.entry
		case !countOK:
			wrong = count.entry
		}
		return level, wrong
	}
	for _, f := range []numberField{rows, columns, count} {
		f.entry.OnChanged = func(string) { read() }
	}
	read()

	stack.Show(modal.Dialog{
		Title: text.Get(title), Width: 340, Focus: rows.entry, Confirm: confirm, Dismiss: "button.cancel",
		Body: ui.Table{Columns: 3, Wide: 2, ColumnGap: 10, RowGap: 8}.Of(cells...),
		OnConfirm: func() bool {
			level, wrong := read()
			if wrong != nil {
				stack.Focus(wrong)
				return false
			}
			chosen(level)
			return true
		},
	})
}
