package replay

import (
	"time"

	"recess/games/mines"
	"recess/games/replay/internal/foreign"
)

// grip is what a reader's mouse state machine holds of the left and right buttons.
type grip uint8

const (
	gripNone grip = iota
	gripLeft
	gripShift
	gripRight
	gripBoth
	// gripSpent is the left button, still held after a chord.
	gripSpent
)

// after returns the grip that an event leads to, and what the event does in a reader.
func (g grip) after(kind mines.InputKind) (grip, effect) {
	if kind == mines.MiddleUp {
		return g, chords
	}
	if next, listed := grips[gripEvent{g, kind}]; listed {
		return next.grip, next.effect
	}
	return g, noEffect
}

type gripEvent struct {
	grip grip
	kind mines.InputKind
}

var grips = map[gripEvent]struct {
	grip   grip
	effect effect
}{
	{gripNone, mines.LeftDown}:       {gripLeft, noEffect},
	{gripNone, mines.ShiftLeftDown}:  {gripShift, noEffect},
	{gripNone, mines.RightDown}:      {gripRight, marks},
	{gripLeft, mines.LeftUp}:         {gripNone, opens},
	{gripLeft, mines.RightDown}:      {gripBoth, noEffect},
	{gripShift, mines.LeftUp}:        {gripNone, chords},
	{gripShift, mines.RightDown}:     {gripBoth, noEffect},
	{gripRight, mines.LeftDown}:      {gripBoth, noEffect},
	{gripRight, mines.ShiftLeftDown}: {gripBoth, noEffect},
	{gripRight, mines.RightUp}:       {gripNone, noEffect},
	{gripBoth, mines.LeftUp}:         {gripRight, chords},
	{gripBoth, mines.RightUp}:        {gripSpent, chords},
	{gripSpent, mines.LeftUp}:        {gripNone, noEffect},
	{gripSpent, mines.RightDown}:     {gripBoth, noEffect},
}

// dialect is what a format's mouse can say.
type dialect uint8

const (
	plainMouse dialect = iota
	// shiftAndMarks has a click with Shift, and question marks that can be switched in mid-game.
	shiftAndMarks
)

// mimic is a mouse that repeats what a player did. It copies the player's own mouse for as long as
// that does the same in a reader, and otherwise lets go and makes a plain click.
type mimic struct {
	level   mines.Level
	dialect dialect

	at   time.Duration
	spot spot
	grip grip
	// press is the place in events of the press that led to gripLeft or gripShift.
	press  int
	events []foreign.Event
}

func (m *mimic) input(kind mines.InputKind, did effect) {
	switch kind {
	case mines.BothDown:
		m.copy(mines.LeftDown, noEffect)
		m.copy(mines.RightDown, noEffect)
	case mines.Cancel, mines.Reveal, mines.Mark:
		m.click(did)
	case mines.Undo, mines.Help:
		m.emit(mines.Move)
	case mines.ShiftLeftDown:
		if m.dialect == plainMouse {
			kind = mines.LeftDown
		}
		m.copy(kind, did)
	default:
		m.copy(kind, did)
	}
}

func (m *mimic) copy(kind mines.InputKind, did effect) {
	next, does := m.grip.after(kind)
	if does == chords && !m.level.Contains(m.spot.cell()) {
		does = noEffect
	}
	switch {
	case does != did:
		m.click(did)
	case next == m.grip && kind != mines.MiddleDown && kind != mines.MiddleUp:
		m.emit(mines.Move) // a second press, or a release with no press
	default:
		if m.grip == gripNone {
			m.press = len(m.events)
		}
		m.grip = next
		m.emit(kind)
	}
}

// click lets go of the buttons without effect, and then has an effect in the plainest way.
func (m *mimic) click(did effect) {
	if did == chords && (m.grip == gripLeft || m.grip == gripShift) {
		m.events[m.press].Kind, m.grip = mines.MiddleDown, gripNone
		m.emit(mines.MiddleUp)
		return
	}
	m.letGo()
	switch did {
	case opens:
		m.emit(mines.LeftDown, mines.LeftUp)
	case marks:
		m.emit(mines.RightDown, mines.RightUp)
	case chords:
		m.emit(mines.MiddleDown, mines.MiddleUp)
	default:
		m.emit(mines.Move)
	}
}

func (m *mimic) letGo() {
	switch m.grip {
	case gripLeft, gripShift:
		m.events[m.press].Kind = mines.Move // any release would count as a click
	case gripRight:
		m.emit(mines.RightUp)
	case gripSpent:
		m.emit(mines.LeftUp)
	case gripBoth:
		at := m.spot
		m.spot = spot{-1, -1}
		m.emit(mines.LeftUp, mines.RightUp)
		m.spot = at
	default:
	}
	m.grip = gripNone
}

// emit adds events in pixels. Every place off the board is the one point past its far corner.
func (m *mimic) emit(kinds ...mines.InputKind) {
	x, y := m.level.Columns*foreign.CellPixels, m.level.Rows*foreign.CellPixels
	if m.level.Contains(m.spot.cell()) {
		x, y = int(m.spot.x)*foreign.CellPixels/cellUnits, int(m.spot.y)*foreign.CellPixels/cellUnits
	}
	for _, kind := range kinds {
		m.events = append(m.events, foreign.Event{Kind: kind, At: m.at, X: x, Y: y})
	}
}
