package replay

import (
	"cmp"
	"errors"
	"time"
)

// Recording is a game's first state and all that was done to it since. A game's recorder keeps one.
type Recording struct {
	// Tape has the inputs and the state checks, in the game's own code. It only ever grows, so a copy of the
	// slice stays true while the recorder goes on.
	Tape []byte
	// Full says that the tape reached a limit, and was closed with a check before the game's end.
	Full bool

	kind  Kind
	rules int
	// start is the game's own snapshot, which holds its seed, settings and any custom level.
	start []byte
}

// Record begins a recording at a snapshot of a game, which is played under a version of its rules.
func (g Game) Record(rules int, start []byte) Recording {
	return Recording{kind: g.Kind, rules: rules, start: start}
}

// Replay returns the recording so far, ended with a check of the present state. The recording can go on.
func (r Recording) Replay(player string, date time.Time, appendCheck func(tape []byte) []byte) *Replay {
	if !r.Full {
		r.Tape = appendCheck(r.Tape[:len(r.Tape):len(r.Tape)])
	}
	return &Replay{Player: player, Date: date, recording: r}
}

// Capture pairs the recording so far with the game's present state, which snapshot gives later, on any goroutine.
func (r Recording) Capture(snapshot func() ([]byte, error)) Capture {
	return Capture{recording: r, snapshot: snapshot}
}

// Restorer makes a game's state from a snapshot, and says which version of its rules that is played under.
// Its error means that the snapshot is damaged, unless it is an [*Error] for NewerRules.
type Restorer[State any] func(snapshot []byte) (state *State, rules int, err error)

// Start returns the state in which a replay of a game starts, and its tape, which is only to be read.
// Any error is an [*Error].
func (restore Restorer[State]) Start(game Game, r *Replay) (*State, []byte, error) {
	state, err := restore.in(game, &r.recording, r.recording.start)
	return state, r.recording.Tape, err
}

// Resume takes up a game's state and its recording from what [Capture.Encode] wrote. Any error is an [*Error].
func (restore Restorer[State]) Resume(game Game, saved []byte) (*State, Recording, error) {
	doc, err := decode(saved, savedGame)
	if err != nil {
		return nil, Recording{}, err
	}
	state, err := restore.in(game, &doc.recording, doc.snapshot)
	return state, doc.recording, err
}

// in returns the state in one of a recording's snapshots, if the recording is of this game.
func (restore Restorer[State]) in(game Game, r *Recording, snapshot []byte) (*State, error) {
	if r.kind != game.Kind {
		return nil, failure(Unrecognised, "it is a game of %s, not of %s", cmp.Or(r.kind.Game().Name, "another kind"), game.Name)
	}
	if err := (Games{game}).check(r); err != nil {
		return nil, err
	}
	return restore.under(r.rules, snapshot)
}

// under returns the state in a snapshot, which must be of the rules that its recording names.
func (restore Restorer[State]) under(rules int, snapshot []byte) (*State, error) {
	state, found, err := restore(snapshot)
	switch fault := new(Error); {
	case errors.As(err, &fault) && fault.Cause == NewerRules:
		return nil, &Error{Cause: NewerRules, Version: rules, detail: fault.detail}
	case err != nil:
		return nil, &Error{Cause: Damaged, detail: err}
	case found != rules:
		return nil, damaged("it names rules %d, but holds a game of rules %d", rules, found)
	default:
		return state, nil
	}
}
