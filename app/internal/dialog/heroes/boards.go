package heroes

import "recess/app/internal/kit/modal"

// Lists are a game's boards, with the one to open at and the figures of their results.
type Lists struct {
	Boards  []Board
	Current int
	Columns []Column
}

// NewSelect makes a dialog's choice among the boards.
func (l Lists) NewSelect(stack *modal.Stack, chosen func(Board)) *modal.Select {
	titles := make([]string, len(l.Boards))
	for i, board := range l.Boards {
		titles[i] = board.Title
	}
	return stack.NewSelect(titles, l.Current, func(index int) { chosen(l.Boards[index]) })
}
