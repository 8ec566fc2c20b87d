package action

import (
	"slices"

	"recess/app/internal/dialog/heroes"
)

// Histories implements screen.Historian. A board with no Heroes List shows once it has been played.
func (s *Stage) Histories(played []string) heroes.Lists {
	current := s.director.Board()
	if s.phase != atStart && s.run.Board != "" {
		current = s.run.Board
	}
	lists := heroes.Lists{Columns: s.kind.Columns}
	for _, board := range s.kind.Boards {
		if board.Key == current {
			lists.Current = len(lists.Boards)
		} else if board.Unlisted && !slices.Contains(played, board.Key) {
			continue
		}
		lists.Boards = append(lists.Boards, s.kind.list(board.Key))
	}
	return lists
}
