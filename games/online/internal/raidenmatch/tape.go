package raidenmatch

import "recess/games/online/internal/wire"

// tape is one fighter's inputs. It keeps them as the messages that a latecomer gets, so that however many
// come, they cost the server no more work or memory.
type tape struct {
	steps int
	// chapters have chapterSteps each, and open has the rest.
	chapters [][]byte
	open     Piece
}

func (t *tape) extend(runs []Run) {
	for _, run := range runs {
		for range run.Len() {
			t.open.Add(run.Input())
			if t.steps++; t.steps%chapterSteps == 0 {
				t.chapters, t.open = append(t.chapters, packed(t.open)), Piece{Seat: t.open.Seat, From: t.steps, Runs: t.open.Runs[:0]}
			}
		}
	}
}

// sendFrom may begin before the step.
func (t *tape) sendFrom(step int, send func([]byte)) {
	for _, chapter := range t.chapters[step/chapterSteps:] {
		send(chapter)
	}
	if len(t.open.Runs) > 0 {
		send(packed(t.open))
	}
}

func packed(piece Piece) []byte {
	piece.pack()
	return wire.Encode(InputsKind, Inputs{Tapes: []Piece{piece}})
}
