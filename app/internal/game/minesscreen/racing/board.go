package racing

import (
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/platform/handset"
	"recess/games/mines"
	"recess/games/mines/race"
	"recess/games/replay"
	"recess/internal/must"
	"recess/widgets/minefield"
)

// board is the game on the field. It takes the player's clicks first, and the view is told what they did.
type board struct {
	// game is nil until the start.
	game *mines.Game
	// acting is set while the inputs are not the player's.
	acting  bool
	noFlags bool
	// marked is whether the mine that was hit is pointed out.
	marked bool
}

// newField shows a covered board.
func (m *match) newField(level mines.Level) *minefield.Field {
	field := minefield.New(must.Get(replay.RecordMines(must.Get(mines.New(level, 0)))), m.host.Clock)
	field.OnEvent = m.played
	field.SetLock(minefield.Waiting)
	return field
}

// lay puts the player's lane on the field, with the race's time.
func (m *match) lay() {
	var moves []race.Move
	if m.seated() {
		moves = m.view.Moves(m.state.Seat)
	}
	recorder := must.Get(race.Record(m.state.Layout, moves))
	recorder.SetOptions(mines.Options{ClickChords: m.ClickChords.Get(m.host.Settings)})
	recorder.Apply(mines.Input{Kind: mines.Cancel, At: m.state.Now}, replay.Pointer{})
	m.game = recorder.Game()
	if m.field.SetGame(recorder); ui.OnPad() {
		m.field.ShowCursor()
	}
}

func (m *match) followBoard() {
	if m.game == nil && m.state.Dealt && (m.state.Now >= 0 || m.state.Over) {
		m.lay()
	}
	if m.game != nil && !m.game.Status().Over() && m.own().State == race.Out && (m.seated() || m.state.Over) {
		m.showMines()
	}
	if m.marked && !m.stunned() {
		m.marked = false
		m.field.SetAdvice(minefield.Advice{})
	}
	m.lock()
}

func (m *match) lock() {
	switch {
	case m.stunned():
		m.field.SetLock(minefield.Stunned)
	case m.own().State == race.Out:
		m.field.SetLock(minefield.GivenUp)
	case m.game == nil || m.own().State != race.Racing || m.cover.Shown():
		m.field.SetLock(minefield.Waiting)
	default:
		m.field.SetLock(minefield.Unlocked)
	}
}

// act gives the field an input that is no move of the player's.
func (m *match) act(kind mines.InputKind, c mines.Cell) {
	m.acting = true
	m.field.SetLock(minefield.Unlocked)
	m.field.Apply(kind, c)
	m.acting = false
}

func (m *match) played(event mines.Event) {
	if m.acting {
		return
	}
	if _, err := m.view.Play(m.field.LastCell(), event == mines.Marked); err != nil {
		m.game = nil // the race has ended for the player in this very moment
		m.show()
		return
	}
	if m.audible() {
		m.host.Sound.Mines(event)
	}
	switch event {
	case mines.Exploded:
		m.field.SetAdvice(minefield.Advice{Sign: minefield.MineSign, Cells: race.Recover(m.game, m.act)})
		m.marked = true
		m.host.Vibrate(handset.Crash)
	case mines.Marked:
		m.host.Vibrate(handset.Flag)
	default:
	}
	m.show()
}

// showMines ends the game on the field as a loss does, which also stops its clock.
func (m *match) showMines() {
	level := m.game.Level()
	for i := 0; m.game.Status() != mines.Lost; i++ {
		if c := (mines.Cell{Column: i % level.Columns, Row: i / level.Columns}); m.state.Layout.Mine(c) {
			if m.game.Tile(c) == mines.Flag {
				m.act(mines.Mark, c)
			}
			m.act(mines.Reveal, c)
		}
	}
}

func (m *match) askToGiveUp() {
	if m.game != nil {
		m.host.Dialogs.Ask(modal.Question{Title: "race.give-up-title", Says: text.Get("race.give-up"), Yes: "panel.give-up"}, m.view.GiveUp)
	}
}

// keep records the game of a player who has made a move.
func (m *match) keep() {
	if m.seated() && len(m.view.Moves(m.state.Seat)) > 0 {
		m.Keep(m.host, must.Get(race.Record(m.state.Layout, m.view.Moves(m.state.Seat))))
	}
}
