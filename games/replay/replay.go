// Package replay records games, saves them in mid-game and plays them back. It also reads and writes
// the replays and boards of other Minesweeper programs.
//
// A recorder stands between a widget and its game: it takes the inputs, and passes them on. From it come
// a [Replay] and a [Capture], which another goroutine may encode while the game goes on. A [Player]
// shows a replay. Recorders and players are not safe for concurrent use.
//
// The three recorders and players here are made of a [Game], a [Recording], a [Restorer] and a [Machine].
// A further game makes its own of the same parts, in its own package.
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

	recording Recording
}

// Kind returns which game the replay is of.
func (r *Replay) Kind() Kind { return r.recording.kind }

// Encode returns the replay as a file of Recess's own format.
func (r *Replay) Encode() ([]byte, error) { return document{Replay: *r}.encode(replayFile) }

// Decode reads what [Replay.Encode] wrote. Whether the game plays out as recorded shows when a [Player]
// is made for it. Any error is an [*Error].
func Decode(data []byte) (*Replay, error) { return ownGames.Decode(data) }

// Decode is the package's [Decode], for these games.
func (games Games) Decode(data []byte) (*Replay, error) {
	doc, err := decode(data, replayFile)
	if err == nil {
		err = games.check(&doc.recording)
	}
	if err != nil {
		return nil, err
	}
	return &doc.Replay, nil
}

// Capture is a game and its recording at one moment. Only a recorder makes one.
type Capture struct {
	recording Recording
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
