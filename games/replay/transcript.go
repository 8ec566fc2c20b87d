package replay

import (
	"context"

	"recess/games/mines"
	"recess/games/replay/internal/foreign"
	"recess/internal/progress"
)

// retold makes a writer of another program's replays take Recess's own.
func retold(write func(*foreign.Transcript) []byte, speaks dialect) writer {
	return func(ctx context.Context, f File) ([]byte, error) {
		transcript, err := transcribe(ctx, f.Replay, speaks)
		if err != nil {
			return nil, err
		}
		data := write(transcript)
		return data, checkSize(data)
	}
}

// effect is what an input did, or tried to do, to its cell.
type effect uint8

const (
	noEffect effect = iota
	opens
	marks
	chords
)

// transcribe plays a replay, and notes mouse events that do the same in a format's reader.
func transcribe(ctx context.Context, r *Replay, speaks dialect) (*foreign.Transcript, error) {
	m, err := newMinesMachine(r)
	if err != nil {
		return nil, err
	}
	if !untouched(m.game) {
		return nil, &Error{Cause: StartsMidGame}
	}
	t := &foreign.Transcript{TimerStart: maxClock, Fair: m.game.FirstClick() == mines.Fair}
	t.Player, t.Date, t.QuestionMarks = cleanName(r.Player), r.Date, m.game.Options().QuestionMarks
	mouse := mimic{level: m.game.Level(), dialect: speaks}
	for m.tape.more() {
		if err := progress.Report(ctx, len(r.recording.Tape)-m.Unread(), len(r.recording.Tape)); err != nil {
			return nil, err
		}
		wasReady := m.game.Status() == mines.Ready
		if err := mouse.follow(&m); err != nil {
			return nil, err
		}
		if wasReady && m.game.Status() != mines.Ready {
			t.TimerStart = mouse.at
		}
	}
	var laid bool
	if t.Layout, laid = m.game.Layout(); !laid {
		return nil, &Error{Cause: NoBoard}
	}
	if len(mouse.events) >= MaxSteps-1 {
		return nil, &Error{Cause: TooLong}
	}
	t.Events, t.Statistics, t.Won = mouse.events, m.game.Statistics(), m.game.Status() == mines.Won
	return t, nil
}

func untouched(game *mines.Game) bool {
	for row := range game.Level().Rows {
		for column := range game.Level().Columns {
			if game.Tile(mines.Cell{Column: column, Row: row}) != mines.Covered {
				return false
			}
		}
	}
	return true
}

// follow plays one entry of the tape, and does the same with the mouse.
func (m *mimic) follow(machine *minesMachine) error {
	game, ahead := machine.game, machine.tape
	entry := ahead.read()
	awaited, wasWaiting := game.Waiting()
	clicks, options, wasOver := game.Clicks(), game.Options(), game.Status().Over()
	tile := mines.Covered
	if cell := entry.spot.cell(); m.level.Contains(cell) {
		tile = game.Tile(cell)
	}

	machine.ForgetEvents()
	if _, err := machine.Step(); err != nil {
		return err
	}
	event := mines.Nothing
	if len(machine.events) > 0 {
		event = machine.events[0]
	}
	m.at, m.spot = entry.at, entry.spot
	switch {
	case event == mines.Undone:
		return &Error{Cause: UsesUndo}
	case wasOver:
	case entry.code == minesLay:
		m.spot = spotIn(awaited, entry.spot.pointer())
		m.click(opens)
	case entry.code.isInput():
		did := effectOf(clicks, game.Clicks())
		if m.leavesOut(did, event, tile, wasWaiting) {
			did = noEffect
		}
		m.input(mines.InputKind(entry.code), did)
	case m.dialect == shiftAndMarks && options.QuestionMarks != game.Options().QuestionMarks:
		m.emit(mines.Move)
		m.events[len(m.events)-1].SwitchesMarks = true
	}
	return nil
}

// effectOf reads what an input did from what it counted as, which spares a second copy of the rules.
func effectOf(before, after mines.Clicks) effect {
	switch {
	case after.Double > before.Double:
		return chords
	case after.Left > before.Left:
		return opens
	case after.Right > before.Right:
		return marks
	default:
		return noEffect
	}
}

// leavesOut is true of a click that would do more in the reader than it did in the game.
func (m *mimic) leavesOut(did effect, event mines.Event, tile mines.Tile, wasWaiting bool) bool {
	switch did {
	case opens:
		return wasWaiting || event == mines.NeedsLayout
	case marks:
		// Without question marks, the reader has had a blank there since the click before.
		return wasWaiting && event != mines.Marked || m.dialect == plainMouse && tile == mines.Question
	default:
		return false
	}
}
