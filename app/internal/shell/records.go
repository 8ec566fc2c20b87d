package shell

import (
	"recess/app/internal/dialog/backup"
	"recess/app/internal/dialog/heroes"
	"recess/app/internal/dialog/statistics"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/records"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
)

// Records returns the store as the window uses it.
func (s *Shell) Records() *records.Store { return s.host.Records }

func (s *Shell) newKeeper(store *records.Store, stack *modal.Stack) *heroes.Keeper {
	var games []string
	for _, game := range s.Games {
		games = append(games, string(game.ID))
	}
	return heroes.NewKeeper(heroes.Config{
		Records: store, Dialogs: stack, Games: games, Replays: screen.Recorded(s.Games),
		Ranked: s.Ranked, Watch: s.watchStored, Recorded: s.lookForMissingResults,
	})
}

// loadRecords reads what is kept in memory.
func (s *Shell) loadRecords() {
	s.host.Records.LoadShelves()
	s.host.Heroes.Reload()
}

// recordsChanged follows work that has written to the store behind the pages' backs.
func (s *Shell) recordsChanged() {
	s.loadRecords()
	s.fillInOlderResults()
	s.host.Records.Then(s.settingsChanged)
}

// awaitsSavedGames reports whether a game cannot be opened yet, and then calls again once it can.
func (s *Shell) awaitsSavedGames(id screen.ID, again func()) bool {
	if s.Seeded || s.loaded[id] || s.indexOf(id) < 0 {
		return false
	}
	s.interrupt(screen.Hidden)
	s.cancelLoading()
	s.host.Records.LoadSaved(string(id))
	s.host.Records.Then(func() { s.loaded[id] = true })
	s.cancelLoading = s.host.Records.Then(again)
	return true
}

func (s *Shell) statisticsCommand() screen.Command {
	return screen.Command{Label: text.Get("menu.statistics"), Action: screen.Statistics, Run: func() {
		if historian, ok := s.page.(screen.Historian); ok {
			statistics.Show(s.host, historian.Histories(s.host.Heroes.Tried(string(s.id))))
		}
	}}
}

func (s *Shell) backups() backup.Menu {
	return backup.Menu{Host: s.host, Store: s.Store, Picker: s.picker(), Chores: &s.chores, Changed: s.recordsChanged}
}

// lookForMissingResults offers a backup at most once a run.
func (s *Shell) lookForMissingResults() {
	if s.backupOffered {
		return
	}
	s.backups().FindMissing(func(offer func()) {
		if !s.backupOffered {
			s.backupOffered = true
			offer()
		}
	})
}
