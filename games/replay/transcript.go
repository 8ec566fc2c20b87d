package replay

import (
	"context"
	"time"

	"recess/games/mines"
)

const programName = "Recess"

// transcript is a game of Minesweeper retold with a mouse alone, for a format that knows nothing else.
type transcript struct {
	layout        mines.Layout
	statistics    mines.Statistics
	won           bool
	questionMarks bool
	player        string
	date          time.Time
	events        []foreignEvent
	// timerStart is when the first cell opened, on the clock of the events.
	timerStart time.Duration
}

// deed is what an input did, or tried to do, to its cell.
type deed uint8

const (
	noDeed deed = iota
	opens
	marks
	chords
)

// transcribe plays a replay, and notes mouse events that do the same in a format's reader.
func transcribe(ctx context.Context, r *Replay, format Format) (*transcript, error) {
	m, err := newMinesMachine(r)
	if err != nil {
		return nil, err
	}
	if !untouched(m.game) {
		return nil, &Error{Cause: StartsMidGame}
	}
	t := &transcript{player: cleanName(r.Player), date: r.Date, questionMarks: m.game.Options().QuestionMarks, timerStart: maxClock}
	mouse := standIn{level: m.game.Level(), hasShiftAndMarks: format == RAWVF}
	for m.tape.more() {
		if err := ctx.Err(); err != nil {
			return nil, err
		}
		wasReady := m.game.Status() == mines.Ready
		if err := mouse.follow(&m); err != nil {
			return nil, err
		}
		if wasReady && m.game.Status() != mines.Ready {
			t.timerStart = mouse.at
		}
	}
	var laid bool
	if t.layout, laid = m.game.Layout(); !laid {
		return nil, &Error{Cause: NoBoard}
	}
	if len(mouse.events) >= MaxSteps-1 {
		return nil, &Error{Cause: TooLong}
	}
	t.events, t.statistics, t.won = mouse.events, m.game.Statistics(), m.game.Status() == mines.Won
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
func (s *standIn) follow(m *minesMachine) error {
	game, ahead := m.game, m.tape
	entry := ahead.read()
	awaited, wasWaiting := game.Waiting()
	clicks, options, wasOver := game.Clicks(), game.Options(), game.Status().Over()
	tile := mines.Covered
	if cell := entry.spot.cell(); s.level.Contains(cell) {
		tile = game.Tile(cell)
	}

	m.forgetEvents()
	if _, err := m.step(); err != nil {
		return err
	}
	event := mines.Nothing
	if len(m.events) > 0 {
		event = m.events[0]
	}
	s.at, s.spot = entry.at, entry.spot
	switch {
	case event == mines.Undone:
		return &Error{Cause: UsesUndo}
	case wasOver:
	case entry.code == minesLay:
		s.spot = spotIn(awaited, entry.spot.pointer())
		s.click(opens)
	case entry.code.isInput():
		did := deedOf(clicks, game.Clicks())
		if s.leavesOut(did, event, tile, wasWaiting) {
			did = noDeed
		}
		s.input(mines.InputKind(entry.code), did)
	case s.hasShiftAndMarks && options.QuestionMarks != game.Options().QuestionMarks:
		s.emit(mines.Move)
		s.events[len(s.events)-1].switchesMarks = true
	}
	return nil
}

// deedOf reads what an input did from what it counted as, which spares a second copy of the rules.
func deedOf(before, after mines.Clicks) deed {
	switch {
	case after.Double > before.Double:
		return chords
	case after.Left > before.Left:
		return opens
	case after.Right > before.Right:
		return marks
	default:
		return noDeed
	}
}

// leavesOut is true of a click that would do more in the reader than it did in the game.
func (s *standIn) leavesOut(did deed, event mines.Event, tile mines.Tile, wasWaiting bool) bool {
	switch did {
	case opens:
		return wasWaiting || event == mines.NeedsLayout
	case marks:
		// Without question marks, the reader has had a blank there since the click before.
		return wasWaiting && event != mines.Marked || !s.hasShiftAndMarks && tile == mines.Question
	default:
		return false
	}
}
