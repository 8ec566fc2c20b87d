// Package drill makes the positions of Minesweeper's lessons, and judges the answers.
// Each is a moment of a real game, at which nothing simpler than the lesson's topic gets any further.
package drill

import "recess/games/mines/solver"

// Topic is what a lesson teaches.
type Topic uint8

// The topics, in the order of the course.
const (
	OneNumber Topic = iota
	Chording
	OneOne
	OneTwo
	OneTwoOne
	OneTwoTwoOne
	Reduction
	Chains
	Counting
	Guessing
	// Topics is how many there are.
	Topics = iota
)

var patternTopics = [...]Topic{
	solver.NoPattern: OneTwo, // whose lesson tells how any two numbers overlap
	solver.OneOne:    OneOne, solver.OneTwo: OneTwo, solver.OneTwoOne: OneTwoOne, solver.OneTwoTwoOne: OneTwoTwoOne,
}

// Crux returns the hardest step of a route.
func Crux(route []solver.Hint) solver.Hint {
	crux := route[0]
	for _, step := range route {
		if step.Reason >= crux.Reason {
			crux = step
		}
	}
	return crux
}

// TopicOf returns the topic that it takes to see a route.
func TopicOf(route []solver.Hint) Topic {
	switch crux := Crux(route); {
	case crux.Kind == solver.Guess:
		return Guessing
	case crux.Reason == solver.MineCount:
		return Counting
	case crux.Reason == solver.Chain:
		return Chains
	case crux.Reduced:
		return Reduction
	case crux.Reason == solver.Overlap:
		return patternTopics[crux.Pattern]
	default:
		return OneNumber
	}
}
