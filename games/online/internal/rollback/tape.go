package rollback

import "recess/games/raiden"

// Tape is one fighter's inputs, one for each step from the first: those that the server has taken, and after
// them any that were made here and are still on their way.
type Tape struct {
	inputs  []raiden.Input
	settled int
	changed bool
}

// Len returns the number of inputs.
func (t *Tape) Len() int { return len(t.inputs) }

// Settled returns the number of inputs that the server has taken.
func (t *Tape) Settled() int { return t.settled }

// Give adds an input that was made here.
func (t *Tape) Give(input raiden.Input) { t.inputs = append(t.inputs, input) }

// Acknowledge settles inputs that were given, up to a number. It reports false if there are not so many.
func (t *Tape) Acknowledge(steps int) bool {
	if steps > len(t.inputs) {
		return false
	}
	if steps > t.settled {
		t.settled, t.changed = steps, true
	}
	return true
}

// Withdraw drops the inputs that the server has not taken.
func (t *Tape) Withdraw() { t.inputs, t.changed = t.inputs[:t.settled], true }

// Settle adds an input from the server, in the place of any that it has not taken.
func (t *Tape) Settle(input raiden.Input) {
	t.inputs, t.changed = append(t.inputs[:t.settled], input), true
	t.settled++
}

// At returns a step's input, or past the end a guess at it: keys stay down, and a finger or a mouse comes to rest.
func (t *Tape) At(step int) raiden.Input {
	switch {
	case step < len(t.inputs):
		return t.inputs[step]
	case len(t.inputs) == 0:
		return raiden.Input{}
	}
	guess := t.inputs[len(t.inputs)-1]
	guess.Buttons &^= raiden.Continue
	for ahead := len(t.inputs); guess.Buttons&raiden.Drag != 0 && ahead <= step; ahead++ {
		guess.Move = raiden.Point{X: guess.Move.X * 3 / 4, Y: guess.Move.Y * 3 / 4}
	}
	return guess
}

func (t *Tape) takeNews() (changed bool) {
	changed, t.changed = t.changed, false
	return changed
}
