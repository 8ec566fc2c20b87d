package replay

import (
	"slices"
	"strings"
	"testing"
	"time"
)

// mvfMouse is the game of the other samples, as the states of a mouse. The last release is left to each layout.
var mvfMouse = []struct {
	ms, x, y            int
	left, right, middle int
}{
	{0, 20, 3, 1, 0, 0}, {0, 20, 3, 0, 0, 0}, {500, 3, 3, 0, 1, 0}, {510, 9, 3, 0, 0, 0}, {1200, 20, 3, 0, 0, 1}, {1250, 20, 3, 0, 0, 0},
}

// mvfDigits are those of the key 1234, worked out apart from the reader.
const mvfDigits = "159539035578429172656714578808745852964581081938"

func mvfShuffled(plain, size int) []byte {
	stored := make([]byte, size)
	for digit := byte('0'); digit <= '9'; digit++ {
		for place := range 8 * size {
			if mvfDigits[place] == digit {
				stored[place/8] |= byte(plain&1) << (place % 8)
				plain >>= 1
			}
		}
	}
	return stored
}

func mvfHead(yearDigit string, length int) []byte {
	return []byte(("\x11Minesweeper Clone\x092004-200" + yearDigit + strings.Repeat(".", length))[:length])
}

// mvfSample is in the layout of 2006 if its head has that layout's length, and else in that of 0.97.
func mvfSample(head []byte, mode byte) []byte {
	is2006 := len(head) == 71
	claims, samples := make([]byte, 3+10), be(3, len(mvfMouse))
	for _, m := range mvfMouse {
		buttons := m.right | m.middle<<1 | m.left<<2
		if is2006 {
			claims = claims[:3]
			samples = append(samples, mvfShuffled(buttons|(m.y+32)<<3|(m.x+32)<<14|m.ms<<25, 6)...)
		} else {
			samples = append(samples, mvfShuffled(buttons|m.y<<3|m.x<<12|m.ms%1000/10<<21|m.ms/1000<<28, 5)...)
		}
	}
	return slices.Concat(head, []byte{3, 4}, be(2, 2026), []byte{5, 6, 7, 4, mode}, claims,
		[]byte{0, 4, 3, 0, 1, 1, 1}, []byte("\x06"+gbkName), be(2, 1234), samples)
}

// mvf096Sample ends with the button still down, and then with bytes whose time runs backwards.
func mvf096Sample(tail string) []byte {
	data := []byte{4, 3, 0, 1, 0, 0, 0, 9}
	for _, m := range mvfMouse[:len(mvfMouse)-1] {
		data = slices.Concat(data, []byte{byte(m.ms / 1000), byte(m.ms % 1000 / 10), byte(m.left | m.middle<<1 | m.right<<2)}, be(2, m.x), be(2, m.y), []byte{9})
	}
	return slices.Concat(data, []byte{0, 5, 1, 0, 3, 0, 3, 0, 7}, be(2, 1), []byte{25}, []byte(tail))
}

var mvfName = "Jos\xe9" + strings.Repeat(" ", 96)

func mvfSamples() []sample {
	return []sample{
		{"0.97.mvf", mvfSample(mvfHead("5", 74), 1), "王嘉宁"},
		{"2008.MVF", mvfSample(mvfHead("8", 74), 2), "王嘉宁"},
		{"unsigned.mvf", mvfSample(make([]byte, 7), 3), "王嘉宁"},
		{"2006.mvf", mvfSample(mvfHead("6", 71), 1), "王嘉宁"},
		{"2007, with no extension", mvfSample(mvfHead("7", 71), 1), "王嘉宁"},
		{"0.96.mvf", mvf096Sample(mvfName + strings.Repeat("\x01\xfe", 11)), "José"},
		{"0.96, older.mvf", mvf096Sample(mvfName + "0123456789"), "José"},
		{"0.96, oldest.mvf", mvf096Sample("0123456789"), ""},
	}
}

func TestEveryLayoutOfMVFGivesTheSameGame(t *testing.T) {
	for _, s := range mvfSamples() {
		game, r := finalOf(t, s.name, s.data)
		if stats := game.Statistics(); tiles(game) != sampleWon || stats.Time != 1250*time.Millisecond || stats.Clicks.Total() != 3 {
			t.Errorf("%s: %s", s.name, minesSummary(game))
		}
		dated := r.Date.Format(time.DateTime) == someDate.Format(time.DateTime)
		if r.Player != s.player || dated == strings.HasPrefix(s.name, "0.96") {
			t.Errorf("%s: played by %q on %v", s.name, r.Player, r.Date)
		}
	}
}

func TestACutMVFSaysSo(t *testing.T) {
	for _, s := range mvfSamples()[:6] {
		for i := 1; i < len(s.data); i++ {
			_, err := Open(".mvf", s.data[:i])
			wantCause(t, s.name, err, Cut)
		}
	}
}

func TestMVFsThatAreRefused(t *testing.T) {
	whole := mvfSample(mvfHead("5", 74), 1)
	upToCount := whole[:len(whole)-3-5*len(mvfMouse)]
	for want, data := range map[Cause][]byte{
		UnsupportedMVF:   mvfSample(mvfHead("9", 74), 1),
		UnsupportedRules: mvfSample(mvfHead("5", 74), 4),
		TooLong:          slices.Concat(upToCount, be(3, MaxSteps+1), make([]byte, 5*(MaxSteps+1))),
		Damaged:          {4, 3, 0, 1, 4, 0},
	} {
		_, err := Open(".mvf", data)
		wantCause(t, "MVF", err, want)
	}
}

func FuzzMVF(f *testing.F) {
	var seeds [][]byte
	for _, s := range mvfSamples() {
		seeds = append(seeds, s.data)
	}
	fuzzOpen(f, ".mvf", seeds...)
}
