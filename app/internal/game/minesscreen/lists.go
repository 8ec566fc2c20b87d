package minesscreen

import (
	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/text"
	"recess/storage"
)

func (s *minesScreen) ShowHeroes() {
	lists := s.Histories(nil)
	s.host.Heroes.Show(lists.All, lists.Current, lists.Columns)
}

// Histories implements screen.Historian.
func (s *minesScreen) Histories(played []string) heroes.Lists {
	lists := heroes.Lists{Columns: []heroes.Column{
		{Title: "heroes.time", Value: func(r storage.Result) string { return text.Seconds(r.Time) }},
	}}
	for i, v := range listedVariants(s.host, s.variant, played...) {
		lists.All = append(lists.All, v.list())
		if v == s.variant {
			lists.Current = i
		}
	}
	return lists
}
