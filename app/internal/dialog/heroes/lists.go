package heroes

import "recess/app/internal/kit/modal"

// Lists are a game's lists, with the one to open at and the figures of their results.
type Lists struct {
	All     []List
	Current int
	Columns []Column
	// HasBBBV is whether the results are Minesweeper's, which have a 3BV and may be without flags or imported.
	HasBBBV bool
}

// ColumnsOf returns the figures of one list's results.
func (l Lists) ColumnsOf(list List) []Column {
	if list.Columns != nil {
		return list.Columns
	}
	return l.Columns
}

// NewSelect makes a dialog's choice among the lists.
func (l Lists) NewSelect(stack *modal.Stack, chosen func(List)) *modal.Select {
	titles := make([]string, len(l.All))
	for i, list := range l.All {
		titles[i] = list.Title
	}
	return stack.NewSelect(titles, l.Current, func(index int) { chosen(l.All[index]) })
}
