package foreign

import (
	"bytes"
	"cmp"
	"context"
	"fmt"
	"math"
	"slices"
	"time"

	"recess/games/mines"
)

// MVFSignature begins an MVF from version 0.97 on, but for some early ones.
const MVFSignature = "\x11Minesweeper Clone"

// mvfSample is the whole mouse at one moment. An MVF holds these, and not events.
type mvfSample struct {
	at   time.Duration
	x, y int
	// held is the left, right and middle button.
	held [3]bool
}

// mvfReader reads a replay of Minesweeper Clone.
type mvfReader struct {
	scanner
	game Game
	last mvfSample
}

// ReadMVF reads a replay of Minesweeper Clone, in any of its layouts.
func ReadMVF(_ context.Context, data []byte) (*Game, error) {
	r := mvfReader{scanner: scanner{rest: data}, game: Game{CellPixels: CellPixels, TimerAtZero: true}}
	switch {
	case bytes.HasPrefix(data, []byte{0, 0}):
		r.take(7)
		r.readShuffled(mvf097)
	case bytes.HasPrefix(data, []byte(MVFSignature[:2])):
		r.readSigned()
	default:
		r.read096()
	}
	return &r.game, r.err
}

// readSigned goes by the last digit of the year in the program's copyright.
func (r *mvfReader) readSigned() {
	const yearDigit, head097, head2006 = 27, 74, 71
	r.take(yearDigit)
	switch digit := r.u8(); digit {
	case '5', '8':
		r.take(head097 - yearDigit - 1)
		r.readShuffled(mvf097)
	case '6', '7':
		r.take(head2006 - yearDigit - 1)
		r.readShuffled(mvf2006)
	default:
		r.fail(&Error{Cause: UnsupportedMVF})
	}
}

// mvfLayout is what sets the two layouts with shuffled samples apart.
type mvfLayout struct {
	claimBytes, sampleBytes int
	// place has so many bits for each of y and x, which are stored with margin added.
	placeBits, margin int
	// time reads the bits that follow the place.
	time func(bits uint64) time.Duration
}

var (
	mvf097 = mvfLayout{claimBytes: 10, sampleBytes: 5, placeBits: 9, time: func(bits uint64) time.Duration {
		return millis(bits>>7&0x3ff*1000 + bits&0x7f*10)
	}}
	mvf2006 = mvfLayout{sampleBytes: 6, placeBits: 11, margin: 32, time: func(bits uint64) time.Duration {
		return millis(bits & (1<<22 - 1))
	}}
)

func (r *mvfReader) readShuffled(layout mvfLayout) {
	month, day, year := r.u8(), r.u8(), r.u16()
	date := time.Date(year, time.Month(month), day, r.u8(), r.u8(), r.u8(), 0, time.Local)
	if date.Day() == day && int(date.Month()) == month { // the day can be 0
		r.game.Date = plausible(date)
	}
	r.take(1) // the level
	const knownBoard = 3
	if mode := r.u8(); mode > knownBoard {
		r.fail(failure(UnsupportedRules, "mode %d", mode))
	}
	r.take(3 + layout.claimBytes) // the time, and the figures that the program claims
	r.game.QuestionMarks = r.u8() != 0
	r.game.Layout = r.mineList(1)
	r.game.Player = decodeName(r.take(r.u8()))
	places := mvfShuffle(r.u16(), 8*layout.sampleBytes)
	samples := r.take(int(r.unsigned(3)) * layout.sampleBytes)
	if len(samples)/layout.sampleBytes > MaxEvents {
		r.fail(&Error{Cause: TooLong})
	}
	for ; len(samples) > 0 && r.err == nil; samples = samples[layout.sampleBytes:] {
		var plain uint64
		for bit, place := range places {
			plain |= uint64(samples[place/8]>>(place%8)&1) << bit
		}
		r.follow(layout.sample(plain))
	}
}

func (l mvfLayout) sample(plain uint64) mvfSample {
	const right, middle, left, buttonBits = 1, 2, 4, 3
	along := func(from int) int { return int(plain>>from&(1<<l.placeBits-1)) - l.margin }
	return mvfSample{
		held: [3]bool{plain&left != 0, plain&right != 0, plain&middle != 0},
		y:    along(buttonBits), x: along(buttonBits + l.placeBits),
		at: l.time(plain >> (buttonBits + 2*l.placeBits)),
	}
}

// mvfShuffle returns where each plain bit of a sample is stored, which the file's key decides.
func mvfShuffle(key, bits int) []int {
	a, b := math.Sqrt(float64(key)), math.Sqrt(float64(key+1000))
	c, d := math.Sqrt(a+1000), math.Sqrt(b+1000)
	var digits []byte
	for _, value := range []float64{math.Cos(c + 1000), math.Sin(math.Sqrt(b)), math.Cos(c), math.Sin(math.Sqrt(a) + 1000), math.Cos(d), math.Sin(d)} {
		digits = fmt.Appendf(digits, "%08d", int(math.Round(math.Abs(value)*1e8))%1e8)
	}
	places := make([]int, bits)
	for i := range places {
		places[i] = i
	}
	slices.SortStableFunc(places, func(p, q int) int { return cmp.Compare(digits[p], digits[q]) })
	return places
}

func (r *mvfReader) read096() {
	r.game.Layout = r.mineList(0)
	r.game.QuestionMarks = r.u8() != 0
	r.take(1)
	samples, end := r.readTail096()
	const sampleBytes, left, middle, right = 8, 1, 2, 4
	// Something else lies between the samples and the tail, and only their times tell where it begins.
	for len(samples.rest) >= sampleBytes && r.err == nil {
		at, buttons := millis(samples.unsigned(1)*1000+samples.unsigned(1)*10), samples.u8()
		if at < r.last.at || at > end {
			break
		}
		r.follow(mvfSample{at: at, x: samples.u16(), y: samples.u16(), held: [3]bool{buttons&left != 0, buttons&right != 0, buttons&middle != 0}})
		samples.take(1)
	}
	r.follow(mvfSample{at: end, x: r.last.x, y: r.last.y})
}

// readTail096 reads the game's time and the name from the end of the file, and returns what comes before.
func (r *mvfReader) readTail096() (samples scanner, end time.Duration) {
	const timeBytes, nameBytes, checksumBytes, oldChecksumDigits = 3, 100, 22, 10
	last := func(length, before int) []byte {
		return r.rest[max(len(r.rest)-before-length, 0):max(len(r.rest)-before, 0)]
	}
	// A name has no control character, and neither the samples nor the time are without one.
	isName := func(text []byte) bool {
		return !slices.ContainsFunc(bytes.TrimRight(text, "\x00"), func(b byte) bool { return b < ' ' })
	}
	name, checksum := nameBytes, checksumBytes
	if len(bytes.Trim(last(oldChecksumDigits, 0), "0123456789")) == 0 {
		if checksum = oldChecksumDigits; !isName(last(name, checksum)) {
			name = 0 // the oldest files have none
		}
	}
	if !isName(last(name, checksum)) {
		r.fail(&Error{Cause: Cut})
	}
	samples.rest = r.take(len(r.rest) - timeBytes - name - checksum)
	end = millis(r.unsigned(2)*1000 + r.unsigned(1)*10)
	r.game.Player = decodeName(bytes.TrimRight(r.take(name), " \x00"))
	return samples, end
}

// follow adds what happened between the sample before and this one: the move, the presses, the releases.
func (r *mvfReader) follow(now mvfSample) {
	add := func(kind mines.InputKind) { r.fail(r.game.add(Event{Kind: kind, At: now.at, X: now.x, Y: now.y})) }
	if now.x != r.last.x || now.y != r.last.y || now.held == r.last.held {
		add(mines.Move)
	}
	for button, press := range [...]mines.InputKind{mines.LeftDown, mines.RightDown, mines.MiddleDown} {
		if now.held[button] && !r.last.held[button] {
			add(press)
		}
	}
	for button, release := range [...]mines.InputKind{mines.LeftUp, mines.RightUp, mines.MiddleUp} {
		if !now.held[button] && r.last.held[button] {
			add(release)
		}
	}
	r.last = now
}
