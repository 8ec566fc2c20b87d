// Package replay records games, saves them in mid-game and plays them back. It also reads and writes
// the replays and boards of other Minesweeper programs.
//
// A recorder stands between a widget and its game: it takes the inputs, and passes them on. From it come
// a [Replay] and a [Capture], which another goroutine may encode while the game goes on. A [Player]
// shows a replay. Recorders and players are not safe for concurrent use.
package replay

import "time"

// Extension is that of Recess's own replay files.
const Extension = ".recess"

// The limits. A file beyond one is refused, and a recording that reaches one keeps what it has.
const (
	// MaxBytes is the largest file, and the most that one may unpack to.
	MaxBytes = 32 << 20
	// MaxSteps is the most steps and inputs in a replay: over four and a half hours of Raiden Lite.
	MaxSteps = 1_000_000
	// MaxDuration is the longest replay.
	MaxDuration = 100 * time.Hour
)

// Replay is a recorded game. Any number of goroutines may encode and play it at once.
type Replay struct {
	// Player is the name of who played. Only its first 255 bytes are stored.
	Player string
	// Date is when the game was played, or the zero time if that is not known.
	Date time.Time

	recording
}

// recording is a game's first state and all that was done to it since.
type recording struct {
	kind  Kind
	rules int
	// start is the game's own snapshot, which holds its seed, settings and any custom level.
	start []byte
	// tape only ever grows, so a copy of the slice stays true while the recorder goes on.
	tape []byte
	// full says that the tape reached a limit, and was closed with a check before the game's end.
	full bool
}

// Kind returns which game the replay is of.
func (r *Replay) Kind() Kind { return r.kind }

// Encode returns the replay as a file of Recess's own format.
func (r *Replay) Encode() ([]byte, error) { return document{Replay: *r}.encode(replayFile) }

// Decode reads what [Replay.Encode] wrote. Whether the game plays out as recorded shows when a [Player]
// is made for it. Any error is an [*Error].
func Decode(data []byte) (*Replay, error) {
	doc, err := decode(data, replayFile)
	if err != nil {
		return nil, err
	}
	return &doc.Replay, nil
}

// closed returns a replay of the recording so far, which ends with a check of the present state.
func (r recording) closed(player string, date time.Time, appendCheck func([]byte) []byte) *Replay {
	if !r.full {
		r.tape = appendCheck(r.tape[:len(r.tape):len(r.tape)])
	}
	return &Replay{Player: player, Date: date, recording: r}
}

// Capture is a game and its recording at one moment. Only a recorder makes one.
type Capture struct {
	recording recording
	snapshot  func() ([]byte, error)
}

// Encode returns the saved game, for [ResumeMines], [ResumeSnake] or [ResumeRaiden]. It does the slow
// part of saving, and may run on any goroutine while the game goes on.
func (c Capture) Encode() ([]byte, error) {
	snapshot, err := c.snapshot()
	if err != nil {
		return nil, err
	}
	return document{Replay: Replay{recording: c.recording}, snapshot: snapshot}.encode(savedGame)
}
