package replay

import (
	"bytes"
	"encoding/binary"
	"hash/crc32"
	"testing"
	"time"

	"recess/games/mines"
	"recess/games/replay/internal/foreign"
	"recess/internal/must"
)

// fuzzOpen wants a typed error or a file that plays, and that keeps its figures when it is converted.
func fuzzOpen(f *testing.F, extension string, seeds ...[]byte) {
	for _, s := range samples() {
		if identify(s.name, s.data) == formatNamed(extension) {
			seeds = append(seeds, s.data)
		}
	}
	for _, seed := range seeds {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		file, err := Open(extension, data)
		switch {
		case err != nil:
			wantTyped(t, err)
		case file.Replay == nil:
			if again := must.Get(Open(extension, must.Get(file.Export(t.Context(), extension)))); again.Board != file.Board {
				t.Fatal("the board changed")
			}
		case file.Format == Recess:
			exercise(t, file.Replay)
		default:
			wantSameAfterConverting(t, file, must.Get(PlayMines(t.Context(), file.Replay)).Final())
		}
	})
}

func wantTyped(t *testing.T, err error) {
	if causeOf(err) == 0 {
		t.Fatalf("the error has no cause: %v", err)
	}
}

func wantSameAfterConverting(t *testing.T, file File, original *mines.Game) {
	for _, to := range []string{".recess", ".evf", ".rawvf"} {
		if game, _ := finalOf(t, to, must.Get(file.Export(t.Context(), to))); figuresOf(game) != figuresOf(original) {
			t.Fatalf("as %s: %s, not %s", to, figuresOf(game), figuresOf(original))
		}
	}
}

func exercise(t *testing.T, r *Replay) {
	p, err := play(t, r)
	if err != nil {
		wantTyped(t, err)
		return
	}
	p.Seek(p.Duration() / 2)
	p.StepBack()
	if p.Advance(MaxDuration); !p.Done() {
		t.Fatal("it does not end")
	}
	if _, err := (File{Replay: r}).Export(t.Context(), ".evf"); err != nil {
		wantTyped(t, err)
	}
}

func FuzzAVF(f *testing.F)       { fuzzOpen(f, ".avf") }
func FuzzRMV(f *testing.F)       { fuzzOpen(f, ".rmv") }
func FuzzEVF(f *testing.F)       { fuzzOpen(f, ".evf") }
func FuzzRAWVF(f *testing.F)     { fuzzOpen(f, ".rawvf") }
func FuzzMBF(f *testing.F)       { fuzzOpen(f, ".mbf", foreign.WriteMBF(boardOf(sampleBoard))) }
func FuzzTextBoard(f *testing.F) { fuzzOpen(f, ".txt", []byte("*.S\n...\n")) }
func FuzzContainer(f *testing.F) { fuzzOpen(f, Extension, must.Get(smallReplays()[1].Encode())) }

// FuzzReplay changes what is inside a file, since no changed file would get past its checksum.
func FuzzReplay(f *testing.F) {
	for _, r := range smallReplays() {
		f.Add(uint8(r.recording.kind), r.recording.start, r.recording.Tape)
	}
	f.Fuzz(func(t *testing.T, kind uint8, start, tape []byte) {
		// Raiden Lite's snapshot has a checksum of its own, after its name and format.
		if at := len("RAIDEN") + 1; Kind(kind) == Raiden && len(start) > at+crc32.Size {
			start = bytes.Clone(start)
			binary.BigEndian.PutUint32(start[at:], crc32.ChecksumIEEE(start[at+crc32.Size:]))
		}
		exercise(t, &Replay{recording: Recording{kind: Kind(kind), rules: 1, start: start, Tape: tape}})
	})
}

func FuzzSavedGame(f *testing.F) {
	m, s, r := smallRecorders()
	for _, capture := range []Capture{m.Capture(), s.Capture(), r.Capture()} {
		kind, body, err := unseal(must.Get(capture.Encode()), savedGame)
		f.Add(uint8(kind), bytes.Clone(must.Get(body, err)))
	}
	f.Fuzz(func(t *testing.T, kind uint8, body []byte) {
		replay, err := resumeAndPlayOn(Kind(kind), must.Get(seal(savedGame, Kind(kind), body)))
		if err != nil {
			wantTyped(t, err)
			return
		}
		exercise(t, replay)
	})
}

// resumeAndPlayOn makes a few more inputs, which owe nothing to the bots.
func resumeAndPlayOn(kind Kind, saved []byte) (*Replay, error) {
	switch kind {
	case Mines:
		r, err := ResumeMines(saved)
		if err != nil {
			return nil, err
		}
		sweep(r, 3)
		return r.Replay("", time.Time{}), nil
	case Snake:
		r, err := ResumeSnake(saved)
		if err != nil {
			return nil, err
		}
		for range 20 {
			r.Step()
		}
		return r.Replay("", time.Time{}), nil
	default:
		r, err := ResumeRaiden(saved)
		if err != nil {
			return nil, err
		}
		for range 20 {
			r.Step()
		}
		return r.Replay("", time.Time{}), nil
	}
}
