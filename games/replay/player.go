package replay

import (
	"context"
	"sort"
	"time"

	"recess/internal/progress"
)

// Player is what a viewer needs of a [MinesPlayer], a [SnakePlayer] and a [RaidenPlayer] alike. Each also
// has Game, the state to draw, and Events, what the latest Advance or Step made happen.
//
// Making a player plays the whole replay once, so do that off the UI thread. In return every fault shows
// at once, nothing fails later, and a seek is quick in both directions.
type Player interface {
	// Duration is the time of the last step.
	Duration() time.Duration
	// Position is the time shown, from 0 to Duration.
	Position() time.Duration
	// Done reports whether every step has been played.
	Done() bool
	// Advance lets some of the game's time pass, and reports whether the game stepped.
	Advance(by time.Duration) (stepped bool)
	// Step goes to the next step, if there is one. In Minesweeper that is the next input but a move.
	Step() (stepped bool)
	// StepBack takes back one Step. It may replace the value that Game returns.
	StepBack()
	// Seek goes to a time, with no events. It may replace the value that Game returns.
	Seek(to time.Duration)
}

// Machine is a game and a place on its tape: all that a [Player] needs to know of a game.
type Machine interface {
	// Due returns the time of the next step, if there is one.
	Due() (at time.Duration, ok bool)
	// Step plays the next step with any checks that follow it, and adds to the events. A minor one is not
	// worth stopping at. Its error is an [*Error].
	Step() (minor bool, err error)
	// Unread returns the bytes of the tape that lie ahead.
	Unread() int
	// ForgetEvents is called before the steps whose events a viewer will ask for.
	ForgetEvents()
	// Keyframe returns a function that puts the machine back as it is now.
	Keyframe() (restore func() error, err error)
}

// Play returns the player of a machine that stands at the start of its tape. It plays that through, and goes back.
// An error is an [*Error], or that of the context.
func Play(ctx context.Context, m Machine) (Player, error) {
	t := &timeline{}
	if err := t.survey(ctx, m, usualKeyframes); err != nil {
		return nil, err
	}
	t.Seek(0)
	return t, nil
}

type keyframe struct {
	steps   int
	restore func() error
}

// keyframePlan has a keyframe every so many steps. A replay that would have more than most has them
// further apart, which bounds a player's memory.
type keyframePlan struct{ every, most int }

var usualKeyframes = keyframePlan{every: 256, most: 128}

// timeline is the [Player] of any machine.
type timeline struct {
	machine   Machine
	keyframes []keyframe
	// times has the time of each step, and stops the number of steps played after each that is not minor.
	times    []time.Duration
	stops    []int
	played   int
	position time.Duration
}

// survey plays to the end, and leaves the machine there.
func (t *timeline) survey(ctx context.Context, m Machine, plan keyframePlan) error {
	t.machine = m
	length := m.Unread()
	for {
		if t.played%plan.every == 0 {
			if err := t.addKeyframe(); err != nil {
				return err
			}
			if len(t.keyframes) > plan.most {
				t.thinKeyframes()
				plan.every *= 2
			}
		}
		at, ok := m.Due()
		if !ok {
			return nil
		}
		if at > MaxDuration || t.played >= MaxSteps {
			return &Error{Cause: TooLong}
		}
		if err := progress.Report(ctx, length-m.Unread(), length); err != nil {
			return err
		}
		minor, err := m.Step()
		if err != nil {
			return err
		}
		m.ForgetEvents()
		t.played, t.times = t.played+1, append(t.times, at)
		if !minor {
			t.stops = append(t.stops, t.played)
		}
	}
}

func (t *timeline) addKeyframe() error {
	restore, err := t.machine.Keyframe()
	t.keyframes = append(t.keyframes, keyframe{steps: t.played, restore: restore})
	return err
}

func (t *timeline) thinKeyframes() {
	kept := make([]keyframe, 0, len(t.keyframes))
	for i := 0; i < len(t.keyframes); i += 2 {
		kept = append(kept, t.keyframes[i])
	}
	t.keyframes = kept
}

// Duration implements [Player].
func (t *timeline) Duration() time.Duration { return t.timeAfter(len(t.times)) }

// Position implements [Player].
func (t *timeline) Position() time.Duration { return t.position }

// Done implements [Player].
func (t *timeline) Done() bool { return t.played == len(t.times) }

// Advance implements [Player].
func (t *timeline) Advance(by time.Duration) (stepped bool) {
	t.position += min(max(by, 0), t.Duration()-t.position)
	return t.playTo(max(t.played, t.stepsBy(t.position)))
}

// Step implements [Player].
func (t *timeline) Step() (stepped bool) {
	target := len(t.times)
	if next := sort.SearchInts(t.stops, t.played+1); next < len(t.stops) {
		target = t.stops[next]
	}
	t.position = t.timeAfter(target)
	return t.playTo(target)
}

// StepBack implements [Player].
func (t *timeline) StepBack() {
	target := 0
	if earlier := sort.SearchInts(t.stops, t.played); earlier > 0 {
		target = t.stops[earlier-1]
	}
	t.position = t.timeAfter(target)
	t.jumpTo(target)
}

// Seek implements [Player]. Time 0 is before any step, even one that is due then.
func (t *timeline) Seek(to time.Duration) {
	t.position = min(max(to, 0), t.Duration())
	if to <= 0 {
		t.jumpTo(0)
		return
	}
	t.jumpTo(t.stepsBy(t.position))
}

func (t *timeline) timeAfter(steps int) time.Duration {
	if steps == 0 {
		return 0
	}
	return t.times[steps-1]
}

func (t *timeline) stepsBy(at time.Duration) int {
	return sort.Search(len(t.times), func(i int) bool { return t.times[i] > at })
}

func (t *timeline) playTo(steps int) (stepped bool) {
	t.machine.ForgetEvents()
	stepped = t.played < steps
	for ; t.played < steps; t.played++ {
		_, _ = t.machine.Step() // the survey has played this very step without a fault
	}
	return stepped
}

func (t *timeline) jumpTo(steps int) {
	for i := len(t.keyframes) - 1; i >= 0; i-- {
		frame := t.keyframes[i]
		if frame.steps > steps {
			continue
		}
		if frame.steps <= t.played && t.played <= steps {
			break
		}
		// A snapshot that the rules refuse is passed over for an earlier one.
		if frame.restore() == nil {
			t.played = frame.steps
			break
		}
	}
	t.playTo(steps)
	t.machine.ForgetEvents()
}

// errUnchecked is for a tape that could otherwise end in any state unnoticed.
func errUnchecked() error { return damaged("it does not end with a state check") }
