package minesscreen

import (
	"slices"

	"fyne.io/fyne/v2"

	"recess/app/internal/kit/teach"
	"recess/app/internal/kit/ui"
	"recess/app/internal/platform/handset"
	"recess/games/mines"
	"recess/widgets/minefield"
)

var (
	openLesson  = teach.Lesson{Gesture: teach.Tap, Says: "teach.open"}
	flagLesson  = teach.Lesson{Gesture: teach.Hold, Says: "teach.flag", Words: teach.AtFoot}
	chordLesson = teach.Lesson{Gesture: teach.Tap, Says: "teach.chord", Words: teach.AtFoot}
	viewLessons = [...]teach.Lesson{
		minefield.Panned: {Gesture: teach.Drag, Says: "teach.pan"},
		minefield.Zoomed: {Gesture: teach.Pinch, Says: "teach.zoom"},
	}
)

// newTutor makes the tutor of gestures, which looks for a lesson whenever the board or the view has changed.
func (s *minesScreen) newTutor() *teach.Tutor {
	tutor := teach.New(s.host.Clock, s.host.Settings)
	tutor.OnFree = s.teach
	s.field.OnGesture = func(gesture minefield.Gesture) {
		tutor.Learnt(viewLessons[gesture])
		tutor.Hide() // its cell is on the move
	}
	return tutor
}

// feel answers a move with a vibration, and notes which gesture the player knows.
func (s *minesScreen) feel(event mines.Event) {
	if !ui.OnPhone() || s.coach.watching || s.coach.piloting && event != mines.Exploded {
		return
	}
	switch event {
	case mines.Marked:
		s.host.Vibrate(handset.Flag)
		s.tutor.Learnt(flagLesson)
	case mines.Exploded:
		s.host.Vibrate(handset.Crash)
	case mines.Opened:
		if s.tutor.Learnt(openLesson); s.game.Clicks().Double > 0 {
			s.tutor.Learnt(chordLesson)
		}
	default:
	}
}

func (s *minesScreen) setInSight(inSight bool) {
	s.inSight = inSight
	s.teach()
}

// teach offers the first lesson that is due and that the board in view can show.
func (s *minesScreen) teach() {
	if !ui.OnPhone() {
		return
	}
	// With help the board has marks of its own, and with Tap to Flag the gestures are others.
	plain := !s.game.Helped() && !s.game.Known() && !s.field.TapMarks
	if !s.inSight || s.Paused() || s.game.Status().Over() || !plain || !s.offerLesson() {
		s.tutor.Hide()
	}
}

func (s *minesScreen) offerLesson() bool {
	if s.game.Status() == mines.Ready {
		return s.offerAt(openLesson, func(mines.Cell) bool { return true })
	}
	if s.offerAt(flagLesson, s.plainMine) || s.game.Options().ClickChords && s.offerAt(chordLesson, s.readyToChord) {
		return true
	}
	for _, lesson := range viewLessons {
		if s.field.Scrolls() && s.offerAt(lesson, func(mines.Cell) bool { return true }) {
			return true
		}
	}
	return false
}

// offerAt gives a lesson on the cell that suits it nearest to the middle of the field.
func (s *minesScreen) offerAt(lesson teach.Lesson, suits func(mines.Cell) bool) bool {
	if !s.tutor.Due(lesson) {
		return false
	}
	size := s.field.Size()
	best, least := fyne.Position{}, float32(-1)
	for cell, at := range s.field.InView() {
		way := at.SubtractXY(size.Width/2, size.Height*0.6)
		if distance := way.X*way.X + way.Y*way.Y; (least < 0 || distance < least) && suits(cell) {
			best, least = at, distance
		}
	}
	return least >= 0 && s.tutor.Offer(lesson, best)
}

func (s *minesScreen) around(c mines.Cell) (cells []mines.Cell) {
	for i := range 9 {
		if next := (mines.Cell{Column: c.Column + i%3 - 1, Row: c.Row + i/3 - 1}); next != c && s.game.Level().Contains(next) {
			cells = append(cells, next)
		}
	}
	return cells
}

// needsAllAround reports whether a cell is a number with no more closed cells around it than that.
func (s *minesScreen) needsAllAround(c mines.Cell) bool {
	wanted, open := s.game.Tile(c).Count()
	for _, next := range s.around(c) {
		if _, open := s.game.Tile(next).Count(); !open {
			wanted--
		}
	}
	return open && wanted == 0
}

// provenMine goes by one number alone, which gives away nothing that needs thought.
func (s *minesScreen) provenMine(c mines.Cell) bool {
	return slices.ContainsFunc(s.around(c), s.needsAllAround)
}

func (s *minesScreen) plainMine(c mines.Cell) bool {
	return s.game.Tile(c) == mines.Covered && s.provenMine(c)
}

// readyToChord trusts no flag that is not proven, lest the lesson lose the game.
func (s *minesScreen) readyToChord(c mines.Cell) bool {
	wanted, open := s.game.Tile(c).Count()
	covered := false
	for _, next := range s.around(c) {
		switch tile := s.game.Tile(next); {
		case tile == mines.Flag && !s.provenMine(next):
			return false
		case tile == mines.Flag:
			wanted--
		case tile == mines.Covered:
			covered = true
		}
	}
	return open && wanted == 0 && covered
}
