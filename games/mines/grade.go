package mines

import (
	"fmt"
	"slices"
	"strings"
)

// Grade is the hardest step that a board needs from its start cell, when the simplest is always taken first.
type Grade uint8

// The grades. Their values are stored.
const (
	// Ungraded promises nothing.
	Ungraded Grade = iota
	// Easy takes one number at a time.
	Easy
	// Medium takes two numbers that overlap.
	Medium
	// Hard takes more numbers together.
	Hard
	// Evil takes the count of mines.
	Evil
)

var gradeNames = []string{Ungraded: "ungraded", Easy: "easy", Medium: "medium", Hard: "hard", Evil: "evil"}

// String returns the grade's name in lower case.
func (g Grade) String() string {
	if g > Evil {
		return fmt.Sprintf("grade %d", uint8(g))
	}
	return gradeNames[g]
}

// ParseGrade returns the grade from Easy to Evil that has a name, in any case.
func ParseGrade(name string) (Grade, error) {
	if i := slices.Index(gradeNames, strings.ToLower(strings.TrimSpace(name))); i >= int(Easy) {
		return Grade(i), nil
	}
	return Ungraded, fmt.Errorf("mines: a grade is easy, medium, hard or evil, not %q", name)
}

func (g Grade) check(rule FirstClick) error {
	if g > Evil || g != Ungraded && rule != NoGuess {
		return fmt.Errorf("mines: first-click rule %d has no grade %d", rule, uint8(g))
	}
	return nil
}

// NewGraded starts a NoGuess game that waits for a board of a grade.
func NewGraded(level Level, grade Grade, seed uint64) (*Game, error) {
	if err := grade.check(NoGuess); err != nil {
		return nil, err
	}
	g, err := NewWithRule(level, NoGuess, seed)
	if err != nil {
		return nil, err
	}
	g.grade = grade
	return g, nil
}

// Grade returns the grade that the game was started with.
func (g *Game) Grade() Grade { return g.grade }
