package shell

import (
	"recess/app/internal/dialog/settings"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/widgets/look"
)

// applySettings sets what is the same for every page.
func (s *Shell) applySettings() {
	store := s.host.Settings
	text.SetLanguage(settings.Language.Get(store))
	effects, music := float64(settings.EffectsVolume.Get(store))/100, float64(settings.MusicVolume.Get(store))/100
	if settings.Mute.Get(store) {
		effects, music = 0, 0
	}
	s.host.Sound.SetVolumes(effects, music)
	wanted := look.Theme{
		Monochrome: settings.Monochrome.Get(store), Shade: settings.Shade.Get(store),
		ReducedMotion: settings.ReducedMotion.Get(store), Touch: ui.OnPhone(),
	}
	if s.app.Settings().Theme() != wanted {
		s.app.Settings().SetTheme(wanted)
	}
}

func (s *Shell) settingsChanged() {
	s.applySettings()
	for _, game := range s.Games {
		if opened := s.opened[game.ID]; opened != nil {
			opened.SettingsChanged()
		}
	}
	if !s.inLobby() {
		s.lobby.Refresh()
	}
	if annex, ok := s.annex(); ok {
		before := annex.Size()
		if annex.Refresh(); annex.Size() != before {
			s.restoreSize()
		}
	} else if s.id == launcherID {
		s.page = s.newLauncher(s.game().ID)
	}
	s.present()
}
