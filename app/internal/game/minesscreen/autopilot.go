package minesscreen

import (
	"time"

	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/mines/solver"
)

// pilotPace is the time between two waves of the autopilot's moves, which lets the eye follow them.
const pilotPace = 70 * time.Millisecond

func (s *minesScreen) toggleAutopilot() {
	toggle := func() {
		s.coach.piloting = !s.coach.piloting
		s.SetPaused(false)
		s.advise()
		s.host.Tell(screen.MenuChanged{})
	}
	if s.coach.piloting {
		toggle()
	} else {
		s.warnFirst(toggle)()
	}
}

// pilot makes the moves that need one number each. Even none tells the player something, and so is help.
func (s *minesScreen) pilot(moves []solver.Move) {
	if !s.game.Helped() {
		s.field.ApplyHere(mines.Help)
	}
	if len(moves) == 0 {
		return
	}
	s.coach.cancel = s.host.Clock.After(pilotPace, func() {
		for _, move := range moves {
			// An earlier move may have opened the cell, and a click on a number would chord.
			if _, open := s.game.Tile(move.Cell).Count(); !open {
				s.field.Apply(move.Kind, move.Cell)
			}
		}
	})
}
