package taps

import (
	"bytes"
	"context"
	"time"

	"recess/games/replay"
)

// Recorded describes the game to package replay. A real game would take the next free Kind.
func Recorded() replay.Game { return replay.Game{Kind: 255, Name: Name, LatestRules: rulesVersion} }

var restorer replay.Restorer[Game] = restore

// A tape is a byte for each input. A replay's ends with check, and then a snapshot.
const check = 0xff

// Recorder records a game, which must change only through it.
type Recorder struct {
	Game      *Game
	recording replay.Recording
}

// Record starts a game.
func Record() *Recorder {
	game := &Game{}
	return &Recorder{Game: game, recording: Recorded().Record(rulesVersion, game.snapshot())}
}

// Resume takes up a saved game.
func Resume(saved []byte) (*Recorder, error) {
	game, recording, err := restorer.Resume(Recorded(), saved)
	if err != nil {
		return nil, err
	}
	return &Recorder{Game: game, recording: recording}, nil
}

// Tap counts a press of the key.
func (r *Recorder) Tap() { r.apply(tap) }

// Tick lets a sixtieth of a second pass.
func (r *Recorder) Tick() { r.apply(tick) }

func (r *Recorder) apply(in input) {
	if !r.Game.Over() {
		r.Game.apply(in)
		r.recording.Tape = append(r.recording.Tape, byte(in))
	}
}

// Replay returns the game so far.
func (r *Recorder) Replay(player string, date time.Time) *replay.Replay {
	return r.recording.Replay(player, date, r.Game.appendCheck)
}

// Capture takes what a saved game needs.
func (r *Recorder) Capture() replay.Capture {
	snapshot := r.Game.snapshot()
	return r.recording.Capture(func() ([]byte, error) { return snapshot, nil })
}

func (g *Game) appendCheck(tape []byte) []byte { return append(append(tape, check), g.snapshot()...) }

// Play returns a player at the start of a replay, and the game that it moves.
func Play(ctx context.Context, r *replay.Replay) (replay.Player, *Game, error) {
	game, tape, err := restorer.Start(Recorded(), r)
	if err != nil {
		return nil, nil, err
	}
	m := &machine{game: *game, tape: tape}
	if err := m.verify(); err != nil {
		return nil, nil, err
	}
	player, err := replay.Play(ctx, m)
	return player, &m.game, err
}

// machine implements replay.Machine.
type machine struct {
	game Game
	tape []byte
}

func (m *machine) Due() (time.Duration, bool) {
	return time.Duration(m.game.Ticks+1) * time.Second / ticksPerSecond, m.tape[0] != check
}

func (m *machine) Step() (minor bool, err error) {
	in := input(m.tape[0])
	m.game.apply(in)
	m.tape = m.tape[1:]
	return in == tap, m.verify()
}

// verify makes sure that an input comes next, or else the check of the present state.
func (m *machine) verify() error {
	switch {
	case len(m.tape) == 0:
		return &replay.Error{Cause: replay.Cut}
	case input(m.tape[0]) > tick && !bytes.Equal(m.tape, m.game.appendCheck(nil)):
		at, _ := m.Due()
		return &replay.Error{Cause: replay.Diverged, At: at}
	default:
		return nil
	}
}

func (m *machine) Unread() int { return len(m.tape) }
func (*machine) ForgetEvents() {}

func (m *machine) Keyframe() (func() error, error) {
	kept := *m
	return func() error {
		*m = kept
		return nil
	}, nil
}
