package replay

import (
	"strings"
	"time"
	"unicode/utf8"

	"golang.org/x/text/encoding/charmap"
	"golang.org/x/text/encoding/simplifiedchinese"

	"recess/games/mines"
)

// classicCellPixels is the size of a cell where a format states none, and in every file that is written.
const classicCellPixels = 16

// foreignEvent is something that happened in another program's replay.
type foreignEvent struct {
	// kind is that of a mouse input, or mines.Mark for a flag that was there before the game.
	kind mines.InputKind
	// switchesMarks makes the event a switch of the question marks, in the place of an input.
	switchesMarks bool
	at            time.Duration
	// x and y are pixels from the board's top left corner.
	x, y int
}

// foreignGame is what every reader of another program's replay gives.
type foreignGame struct {
	layout        mines.Layout
	questionMarks bool
	cellPixels    int
	player        string
	date          time.Time
	events        []foreignEvent
	// timerAtZero says that the format's times are those of the game's timer.
	timerAtZero bool
}

// mouseCodes are the events that RMV and EVF both number from 1.
var mouseCodes = [...]mines.InputKind{
	1: mines.Move, mines.LeftDown, mines.LeftUp, mines.RightDown, mines.RightUp, mines.MiddleDown, mines.MiddleUp,
}

func millis(n uint64) time.Duration { return time.Duration(n) * time.Millisecond }

func importReplay(format Format, data []byte) (*Replay, error) {
	read := map[Format]func([]byte) (*foreignGame, error){AVF: readAVF, RMV: readRMV, EVF: readEVF, RAWVF: readRAWVF}
	game, err := read[format](data)
	if err != nil {
		return nil, err
	}
	return game.record()
}

func (f *foreignGame) add(e foreignEvent) error {
	if len(f.events) >= MaxSteps {
		return &Error{Cause: TooLong}
	}
	f.events = append(f.events, e)
	return nil
}

// record plays the events through the game's own rules.
func (f *foreignGame) record() (*Replay, error) {
	game, err := mines.NewOnLayout(f.layout)
	if err != nil {
		return nil, &Error{Cause: Damaged, detail: err}
	}
	game.SetOptions(mines.Options{QuestionMarks: f.questionMarks})
	if f.timerAtZero {
		f.openAtZero(game.Clone())
	}
	r, err := RecordMines(game)
	if err != nil {
		return nil, err
	}
	var earliest time.Duration
	for _, e := range f.events {
		earliest = min(earliest, e.at)
	}
	for _, e := range f.events {
		if game.Status().Over() {
			break
		}
		if e.kind == mines.Move && !e.switchesMarks && r.trail.entries == 0 {
			continue
		}
		e.at -= earliest
		f.play(r, e)
	}
	if r.recording.full {
		return nil, &Error{Cause: TooLong}
	}
	return r.Replay(cleanName(f.player), f.date), nil
}

func (f *foreignGame) play(r *MinesRecorder, e foreignEvent) {
	if e.switchesMarks {
		r.SetOptions(switchMarks(r.game.Options()))
		return
	}
	place := f.spotOf(e)
	if cell := place.cell(); e.kind == mines.Mark && (!r.game.Level().Contains(cell) || r.game.Tile(cell) != mines.Covered) {
		return
	}
	// Every move is kept, where Apply would thin them, so that a conversion loses none.
	entry := minesEntry{code: minesCode(e.kind), at: r.clock(e.at), spot: place}
	r.write(entry)
	r.game.Apply(mines.Input{Kind: e.kind, Cell: place.cell(), At: entry.at})
}

func switchMarks(o mines.Options) mines.Options {
	o.QuestionMarks = !o.QuestionMarks
	return o
}

// openAtZero moves the click that opens the first cell to time 0. The game's timer starts with that click,
// and must agree with the other program's, which may have noted it a little late.
func (f *foreignGame) openAtZero(game *mines.Game) {
	for i, e := range f.events {
		if e.switchesMarks {
			game.SetOptions(switchMarks(game.Options()))
			continue
		}
		if game.Apply(mines.Input{Kind: e.kind, Cell: f.spotOf(e).cell()}); game.Status() == mines.Ready {
			continue
		}
		for earlier := range i {
			f.events[earlier].at = min(f.events[earlier].at, 0)
		}
		f.events[i].at = 0
		return
	}
}

func (f *foreignGame) spotOf(e foreignEvent) spot {
	along := func(pixel int) int32 {
		// Measuring from the farthest cell makes the division round down on both sides of the edge.
		farthest := farthestCell * f.cellPixels
		return int32((min(max(pixel, -farthest), farthest)+farthest)*cellUnits/f.cellPixels - farthestCell*cellUnits)
	}
	return spot{along(e.x), along(e.y)}
}

// checkMode refuses the modes of RMV and EVF in which a click does something else.
func checkMode(mode int) error {
	const lastPlainMode, noRule = 10, 0xffff
	if mode > lastPlainMode && mode != noRule {
		return failure(UnsupportedRules, "mode %d", mode)
	}
	return nil
}

// guessText decodes a name that was written in its player's Windows code page, whichever that was.
func guessText(raw []byte) string {
	if utf8.Valid(raw) {
		return string(raw)
	}
	raw = raw[:min(len(raw), 2*maxNameBytes)]
	if text, err := simplifiedchinese.GB18030.NewDecoder().String(string(raw)); err == nil && !strings.ContainsRune(text, utf8.RuneError) {
		return text
	}
	var text strings.Builder
	for _, b := range raw {
		text.WriteRune(charmap.Windows1252.DecodeByte(b))
	}
	return text.String()
}
