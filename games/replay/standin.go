package replay

import (
	"time"

	"recess/games/mines"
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
func (g grip) after(kind mines.InputKind) (grip, deed) {
	if kind == mines.MiddleUp {
		return g, chords
	}
	if next, listed := grips[gripEvent{g, kind}]; listed {
		return next.grip, next.deed
	}
	return g, noDeed
}

type gripEvent struct {
	grip grip
	kind mines.InputKind
}

var grips = map[gripEvent]struct {
	grip grip
	deed deed
}{
	{gripNone, mines.LeftDown}:       {gripLeft, noDeed},
	{gripNone, mines.ShiftLeftDown}:  {gripShift, noDeed},
	{gripNone, mines.RightDown}:      {gripRight, marks},
	{gripLeft, mines.LeftUp}:         {gripNone, opens},
	{gripLeft, mines.RightDown}:      {gripBoth, noDeed},
	{gripShift, mines.LeftUp}:        {gripNone, chords},
	{gripShift, mines.RightDown}:     {gripBoth, noDeed},
	{gripRight, mines.LeftDown}:      {gripBoth, noDeed},
	{gripRight, mines.ShiftLeftDown}: {gripBoth, noDeed},
	{gripRight, mines.RightUp}:       {gripNone, noDeed},
	{gripBoth, mines.LeftUp}:         {gripRight, chords},
	{gripBoth, mines.RightUp}:        {gripSpent, chords},
	{gripSpent, mines.LeftUp}:        {gripNone, noDeed},
	{gripSpent, mines.RightDown}:     {gripBoth, noDeed},
}

// standIn is a mouse that repeats what a player did. It copies the player's own mouse for as long as
// that does the same in a reader, and otherwise lets go and makes a plain click.
type standIn struct {
	level            mines.Level
	hasShiftAndMarks bool

	at   time.Duration
	spot spot
	grip grip
	// press is the place in events of the press that led to gripLeft or gripShift.
	press  int
	events []foreignEvent
}

func (s *standIn) input(kind mines.InputKind, did deed) {
	switch kind {
	case mines.BothDown:
		s.copy(mines.LeftDown, noDeed)
		s.copy(mines.RightDown, noDeed)
	case mines.Cancel, mines.Reveal, mines.Mark:
		s.click(did)
	case mines.Undo, mines.Help:
		s.emit(mines.Move)
	case mines.ShiftLeftDown:
		if !s.hasShiftAndMarks {
			kind = mines.LeftDown
		}
		s.copy(kind, did)
	default:
		s.copy(kind, did)
	}
}

func (s *standIn) copy(kind mines.InputKind, did deed) {
	next, does := s.grip.after(kind)
	if does == chords && !s.level.Contains(s.spot.cell()) {
		does = noDeed
	}
	switch {
	case does != did:
		s.click(did)
	case next == s.grip && kind != mines.MiddleDown && kind != mines.MiddleUp:
		s.emit(mines.Move) // a second press, or a release with no press
	default:
		if s.grip == gripNone {
			s.press = len(s.events)
		}
		s.grip = next
		s.emit(kind)
	}
}

// click lets go of the buttons without effect, and then does a deed in the plainest way.
func (s *standIn) click(did deed) {
	if did == chords && (s.grip == gripLeft || s.grip == gripShift) {
		s.events[s.press].kind, s.grip = mines.MiddleDown, gripNone
		s.emit(mines.MiddleUp)
		return
	}
	s.letGo()
	switch did {
	case opens:
		s.emit(mines.LeftDown, mines.LeftUp)
	case marks:
		s.emit(mines.RightDown, mines.RightUp)
	case chords:
		s.emit(mines.MiddleDown, mines.MiddleUp)
	default:
		s.emit(mines.Move)
	}
}

func (s *standIn) letGo() {
	switch s.grip {
	case gripLeft, gripShift:
		s.events[s.press].kind = mines.Move // any release would count as a click
	case gripRight:
		s.emit(mines.RightUp)
	case gripSpent:
		s.emit(mines.LeftUp)
	case gripBoth:
		at := s.spot
		s.spot = spot{-1, -1}
		s.emit(mines.LeftUp, mines.RightUp)
		s.spot = at
	default:
	}
	s.grip = gripNone
}

// emit adds events in pixels. Every place off the board is the one point past its far corner.
func (s *standIn) emit(kinds ...mines.InputKind) {
	x, y := s.level.Columns*classicCellPixels, s.level.Rows*classicCellPixels
	if s.level.Contains(s.spot.cell()) {
		x, y = int(s.spot.x)*classicCellPixels/cellUnits, int(s.spot.y)*classicCellPixels/cellUnits
	}
	for _, kind := range kinds {
		s.events = append(s.events, foreignEvent{kind: kind, at: s.at, x: x, y: y})
	}
}
