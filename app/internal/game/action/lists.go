package action

import (
	"slices"

	"recess/app/internal/dialog/heroes"
)

// ShowHeroes implements screen.Screen.
func (s *actionScreen) ShowHeroes() {
	current := s.director.List()
	if run := s.display.run; run.List != "" && !run.Unranked {
		current = run.List
	}
	lists := heroes.Lists{Columns: s.kind.Columns}
	for _, list := range s.kind.Lists {
		if list.Unlisted || list.IfPlayed && list.Key != current && s.Best(list.Key) == "" {
			continue
		}
		if list.Key == current {
			lists.Current = len(lists.All)
		}
		lists.All = append(lists.All, s.kind.list(list.Key))
	}
	s.Host.Heroes.Show(lists)
}

// Histories implements screen.Historian. One with no Heroes List shows once it has been played.
func (s *actionScreen) Histories(played []string) heroes.Lists {
	current := s.director.List()
	if run := s.display.run; run.List != "" {
		current = run.List
	}
	lists := heroes.Lists{Columns: s.kind.Columns}
	for _, list := range s.kind.Lists {
		if list.Key == current {
			lists.Current = len(lists.All)
		} else if (list.Unlisted || list.IfPlayed) && !slices.Contains(played, list.Key) {
			continue
		}
		lists.All = append(lists.All, s.kind.list(list.Key))
	}
	return lists
}
