package input

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"

	"recess/widgets/keys"
)

const (
	// quiet is the pause that ends a burst.
	quiet = 600 * time.Millisecond
	// stillPlaying is how lately the player must have played for a dialog to come as a surprise.
	stillPlaying = 5 * time.Second
)

// burst is a run of presses in play. A game ends before its player's fingers do: for as long as they go on
// with no pause, the game's keys and buttons reach neither the result nor the name.
type burst struct {
	// table holds the keys and buttons of that play. It is nil once the player has pressed something else.
	table keys.Table
	last  time.Time
	// lastEnter is when Enter was last used in play. One who plays with other keys means it when they press Enter.
	lastEnter time.Time
}

func (b *burst) begin(table keys.Table, now time.Time) { b.table, b.last = table, now }

func (b *burst) end() { b.table = nil }

func (b *burst) noteKey(key keys.Key, now time.Time) {
	if key.Name == fyne.KeyReturn {
		b.lastEnter = now
	}
}

// follow counts holding and letting go as play too.
func (b *burst) follow(action keys.Action, now time.Time) {
	if slices.ContainsFunc(b.table, func(binding keys.Binding) bool { return binding.Action == action }) {
		b.last = now
	}
}

func (b *burst) hasKey(key keys.Key, now time.Time) bool {
	_, bound := b.table.Action(key)
	if key.Name == fyne.KeyReturn {
		if bound = bound && b.last.Sub(b.lastEnter) < stillPlaying; bound {
			b.lastEnter = now
		}
	}
	return bound
}

// swallows takes a press outside play, and reports whether it is part of the burst. One that only moves
// the highlight does not prolong it, or a quick player could never start to navigate.
func (b *burst) swallows(inPlay bool, leadsTo keys.Action, now time.Time) bool {
	if !inPlay || now.Sub(b.last) >= quiet {
		b.end()
		return false
	}
	if x, y := Heading(leadsTo); x == 0 && y == 0 {
		b.last = now
	}
	return true
}

// Surprise says that a dialog is opening. If that breaks into play, a press that is already on its way is stray.
func (l *Layer) Surprise() {
	if now := l.clock.Now(); now.Sub(l.burst.last) < stillPlaying {
		l.burst.last = now
	}
}
