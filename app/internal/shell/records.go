package shell

import (
	"recess/app/internal/dialog/backup"
	"recess/app/internal/dialog/statistics"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
)

func (s *Shell) statisticsCommand() screen.Command {
	return screen.Command{Label: text.Get("menu.statistics"), Action: screen.Statistics, Run: func() {
		if historian, ok := s.page.(screen.Historian); ok {
			store := watchedStore{Store: s.Store, used: s.reportTroublesSoon}
			statistics.Show(s.host, store, historian.Histories(store.PlayedBoards(string(s.id))))
			s.reportTroublesSoon()
		}
	}}
}

func (s *Shell) backupCommands() []screen.Command {
	return backup.Menu{Host: s.host, Store: s.Store, Picker: s.picker(), Finished: s.reportTroublesSoon}.Commands()
}
