package solver

import (
	"context"
	"fmt"

	"recess/games/mines"
	"recess/games/mines/solver/internal/noguess"
)

// The generator gives up after the work of this many passes over the board, or after looking at this
// many cells, which takes under a second.
const (
	mostPasses = 5000
	mostWork   = 20_000_000
	// A grade above Easy may take all that work on any board, and this many passes over a large one.
	leastGradedPasses = 1500
)

// TooDenseError means that no board without a guess was found within the bound on work.
type TooDenseError struct {
	Level mines.Level
	// Suggested is fewer mines, at a density where boards are found readily.
	Suggested int
}

// Error says so in English.
func (e *TooDenseError) Error() string {
	return fmt.Sprintf("found no %d×%d board with %d mines that needs no guess; try %d mines",
		e.Level.Columns, e.Level.Rows, e.Level.Mines, e.Suggested)
}

// Generate returns a board that can be cleared from start by looking at no more than two numbers at a time.
// The same arguments give the same board, or the same *TooDenseError, on every machine.
// progress may be nil; it is told, up to a hundred times, what percentage of the bound on work is spent.
func Generate(ctx context.Context, level mines.Level, start mines.Cell, seed uint64, progress func(percent int)) (mines.Layout, error) {
	return GenerateGraded(ctx, level, mines.Ungraded, start, seed, progress)
}

// GenerateGraded is Generate for a board that needs the reasoning of a grade, and nothing harder.
// A level that CheckGrade refuses is refused at once. Above Easy, the error of a search in vain is a
// *GradeError too.
func GenerateGraded(ctx context.Context, level mines.Level, grade mines.Grade, start mines.Cell, seed uint64, progress func(percent int)) (mines.Layout, error) {
	layout, err := mines.Scatter(level, mines.Opening, start, seed)
	if err != nil {
		return mines.Layout{}, err
	}
	if err := CheckGrade(level, grade); err != nil {
		return mines.Layout{}, err
	}
	cells := level.Columns * level.Rows
	bound, told := min(mostPasses*cells, mostWork), 0
	if grade > mines.Easy {
		bound = max(mostWork, leastGradedPasses*cells)
	}
	mender := noguess.New(layout, seed)
	mended := mender.MendTo(grade, func(work int) bool {
		if percent := min(work/(bound/100), 100); percent > told && progress != nil {
			told = percent
			progress(percent)
		}
		return work < bound && ctx.Err() == nil
	})
	switch {
	case mended:
		return mender.Layout()
	case ctx.Err() != nil:
		return mines.Layout{}, ctx.Err()
	case grade > mines.Easy:
		return mines.Layout{}, newGradeError(level, grade)
	default:
		const easyPercent = 35
		return mines.Layout{}, &TooDenseError{Level: level, Suggested: max(min(cells*easyPercent/100, level.Mines*3/4), 1)}
	}
}
