package shell

import "recess/app/internal/screen"

// hear acts on what a page or a dialog tells.
func (s *Shell) hear(event screen.Event) {
	switch event := event.(type) {
	case screen.Request:
		game := event.Setup.Game()
		if s.awaitsSavedGames(game, func() { s.hear(event) }) {
			return
		}
		s.bringUp(game)
		if _, isDaily := event.Slot.Day(); isDaily {
			lastPage.Set(s.host.Settings, launcherID) // which offers the game again
		}
		s.opened[game].Start(event)
	case screen.ShowDaily:
		s.challenge().Show(event.Date)
	case screen.PlayOnline:
		s.lobby.Open(event)
	case screen.MenuChanged:
		s.rebuildMenu()
	case screen.SettingsChanged:
		s.settingsChanged()
	case screen.Resized:
		s.refit(event.Game)
	case screen.Visit:
		s.visitOver(event.Game, event.Annex)
	case screen.Return:
		s.leaveAnnex()
	case screen.Watch:
		s.watch(event.Replay, nil)
	case screen.WatchShow:
		s.view(readyReplay{replay: event.Replay, game: event.Game, open: func(*screen.Host) screen.Show { return event.Show }}, nil)
	case screen.WatchResult:
		s.watchStored(event.Result, event.Back)
	case screen.SaveFile:
		s.saveFile(event.File, event.Saved)
	}
}
