package minesscreen

import (
	"recess/app/internal/game/minesscreen/drill"
	"recess/app/internal/game/minesscreen/lessons"
	"recess/app/internal/game/minesscreen/reviewer"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/games/replay"
	"recess/widgets/minefield"
)

func (s *minesScreen) review() {
	openReview(s.host, s.host.Heroes.Replay(s.recorder, s.host.Clock.Now()))
}

func openReview(host *screen.Host, r *replay.Replay) {
	reviewer.Open(reviewer.Room{
		Host: host, Game: gameID, Keys: allKeys(), Hint: hintAction, Chances: chancesAction, Shader: &shader{analyst{clock: host.Clock}},
		Preferences: func() minefield.Preferences { return preferences(host) },
		Sound: func(event mines.Event) {
			if sounds.Get(host.Settings) {
				host.Sound.Mines(event)
			}
		},
		Teach: func(topic drill.Topic) { lessons.Open(classroom(host), topic) },
		PlayOn: func(game *mines.Game) {
			host.Tell(host.Request(purposeful{midGame{game}, purpose{playedOn: true}}, screen.PracticeSlot))
		},
	}, r)
}

// shader is a reviewer.Shader.
type shader struct{ analyst }

func (s *shader) Stop() { s.cancel() }

func (s *shader) Shade(position mines.Position, show func(minefield.Chances)) {
	s.ask(position, func(analysis *solver.Analysis) func() { return func() { show(analysis.Chance) } })
}

// midGame is a moment of an earlier game, to play on from.
type midGame struct{ game *mines.Game }

func (midGame) Game() screen.ID { return gameID }

func (m midGame) deal(_ uint64, now variant) (*mines.Game, variant) {
	game := m.game.Clone()
	game.StopWaiting()
	game.Apply(mines.Input{Kind: mines.Cancel})
	game.Apply(mines.Input{Kind: mines.Help})
	switch {
	case game.Level().Check() != nil:
	case game.Known():
		now.Level = game.Level()
	default:
		now = variantOf(game)
	}
	return game, now
}
