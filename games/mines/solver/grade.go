package solver

import (
	"fmt"

	"recess/games/mines"
)

// gradeLimits has, for each grade that needs them, the mines between which a search finds a board.
var gradeLimits = map[mines.Grade]struct{ fewest, fewestPerMille, mostPerMille int }{
	mines.Medium: {3, 10, 500},
	mines.Hard:   {5, 40, 400},
	mines.Evil:   {3, 20, 400},
}

// GradeError means that a level has no board of a grade: its mines are not from Fewest to Most, or else
// none was found within the bound on work.
type GradeError struct {
	Level        mines.Level
	Grade        mines.Grade
	Fewest, Most int
	// Suggested is the mines at which that size holds every grade most readily.
	Suggested int
}

// OutOfRange reports whether the level was refused without a search.
func (e *GradeError) OutOfRange() bool { return e.Level.Mines < e.Fewest || e.Level.Mines > e.Most }

// Error says so in English.
func (e *GradeError) Error() string {
	board := fmt.Sprintf("%v board of %d×%d", e.Grade, e.Level.Columns, e.Level.Rows)
	switch {
	case e.OutOfRange():
		return fmt.Sprintf("there is no %s with %s: that grade takes %d to %d mines", board, countMines(e.Level.Mines), e.Fewest, e.Most)
	case e.Suggested == e.Level.Mines:
		return fmt.Sprintf("found no %s with %d mines from this start; try another seed or size", board, e.Level.Mines)
	default:
		return fmt.Sprintf("found no %s with %d mines; try %d mines", board, e.Level.Mines, e.Suggested)
	}
}

func countMines(n int) string {
	if n == 1 {
		return "1 mine"
	}
	return fmt.Sprintf("%d mines", n)
}

func newGradeError(level mines.Level, grade mines.Grade) *GradeError {
	const readyPercent = 20
	limits, cells := gradeLimits[grade], level.Columns*level.Rows
	return &GradeError{
		Level: level, Grade: grade, Suggested: cells * readyPercent / 100,
		Fewest: max(limits.fewest, cells*limits.fewestPerMille/1000), Most: cells * limits.mostPerMille / 1000,
	}
}

// CheckGrade says at once if a level has too few or too many mines for a grade, with a *GradeError.
func CheckGrade(level mines.Level, grade mines.Grade) error {
	if grade <= mines.Easy {
		return nil
	}
	if _, known := gradeLimits[grade]; !known {
		return fmt.Errorf("solver: there is no %v", grade)
	}
	if err := newGradeError(level, grade); err.OutOfRange() {
		return err
	}
	return nil
}
