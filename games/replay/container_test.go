package replay

import (
	"bytes"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"recess/games/raiden"
	"recess/internal/must"
)

func TestAFileKeepsGameNameAndDate(t *testing.T) {
	for _, r := range smallReplays() {
		file := must.Get(Open("no extension", must.Get(r.Encode())))
		if got := file.Replay; file.Format != Recess || got.Kind() != r.Kind() || got.Player != "Zoë" || !got.Date.Equal(someDate) {
			t.Errorf("%v came back as %v by %q on %v", r.Kind(), got.Kind(), got.Player, got.Date)
		}
	}
	r := smallReplays()[0]
	r.Player, r.Date = "\x1b"+strings.Repeat("名", 200), time.Time{}
	if got := throughFile(r); got.Player != strings.Repeat("名", 84) || !utf8.ValidString(got.Player) || !got.Date.IsZero() {
		t.Errorf("got %q on %v", got.Player, got.Date)
	}
}

func TestEveryCutAndEveryChangedByteIsNoticed(t *testing.T) {
	data := must.Get(smallReplays()[1].Encode())
	for i := 1; i < len(data); i++ {
		_, err := Open("x.recess", data[:i])
		wantCause(t, "cut", err, Cut)
		changed := slices.Clone(data)
		changed[i] ^= 0x10
		if _, err := Open("x.recess", changed); causeOf(err) == 0 {
			t.Fatalf("a change to byte %d gives the error %v", i, err)
		}
	}
}

func TestFilesThatAreRefused(t *testing.T) {
	newerFormat := must.Get(smallReplays()[0].Encode())
	newerFormat[len(magic)]++
	_, saver, _ := smallRecorders()
	for name, c := range map[string]struct {
		data []byte
		want Cause
	}{
		"empty":        {nil, Empty},
		"oversized":    {make([]byte, MaxBytes+1), TooLarge},
		"bomb":         {must.Get(seal(savedGame, Snake, make([]byte, MaxBytes+1))), TooLarge},
		"newer format": {newerFormat, NewerFormat},
		"a replay":     {must.Get(smallReplays()[1].Encode()), Unrecognised},
		"another game": {must.Get(must.Get(RecordRaiden(raiden.New(raiden.Config{}))).Capture().Encode()), Unrecognised},
		"more behind":  {append(must.Get(saver.Capture().Encode()), 0), Damaged},
	} {
		_, err := ResumeSnake(c.data)
		wantCause(t, name, err, c.want)
	}
}

func TestReplaysThatAreRefused(t *testing.T) {
	idleStep := map[Kind][]byte{Mines: {0, 0, 0, 0}, Snake: {snakeStep}, Raiden: {0}}
	for _, r := range smallReplays() {
		newer, endless, unchecked := *r, *r, *r
		newer.recording.rules = r.Kind().Game().LatestRules + 1
		_, err := Decode(must.Get(newer.Encode()))
		wantCause(t, "newer rules", err, NewerRules)

		endless.recording.Tape = bytes.Repeat(idleStep[r.Kind()], MaxSteps+1)
		_, err = play(t, &endless)
		wantCause(t, "endless", err, TooLong)

		unchecked.recording.Tape = idleStep[r.Kind()]
		_, err = play(t, &unchecked)
		wantCause(t, "unchecked", err, Damaged)
	}
}

func TestEveryCauseHasWords(t *testing.T) {
	for cause := Unrecognised; cause <= StartsMidGame; cause++ {
		if (&Error{Cause: cause}).Error() == "" {
			t.Errorf("cause %d has none", cause)
		}
	}
}
