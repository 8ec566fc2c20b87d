package replay

import (
	"testing"

	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/internal/must"
)

// guessBoldly opens what is safe, or else a mine that could have been safe, so that the rule Fair has to move it.
// It returns how often that was.
func guessBoldly(r *MinesRecorder, clicks int) (spared int) {
	for game := r.Game(); clicks > 0 && !game.Status().Over(); clicks-- {
		analysis, level := must.Get(solver.Analyze(game.Position())), game.Level()
		layout, _ := game.Layout()
		choice, rank := mines.Cell{}, 0
		for i := range level.Columns * level.Rows {
			c, worth := mines.Cell{Column: i % level.Columns, Row: i / level.Columns}, 1
			switch chance, covered := analysis.Chance(c); {
			case !covered || chance == 1:
				continue
			case chance == 0:
				worth = 3
			case layout.Mine(c):
				worth = 2
			}
			if worth > rank {
				choice, rank = c, worth
			}
		}
		if tap(r, mines.Reveal, choice.Column, choice.Row); rank == 2 {
			spared++
		}
	}
	return spared
}

func fairRecorder(seed uint64) *MinesRecorder {
	return must.Get(RecordMines(must.Get(mines.NewWithRule(mines.Level{Columns: 16, Rows: 12, Mines: 60}, mines.Fair, seed))))
}

func TestFairGameIsResumedReplayedAndWrittenWithItsFinalLayout(t *testing.T) {
	r := fairRecorder(3)
	spared := guessBoldly(r, 30)
	r = must.Get(ResumeMines(must.Get(r.Capture().Encode())))
	if spared += guessBoldly(r, 1000); spared < 2 || r.Game().Status() != mines.Won {
		t.Fatalf("%d guesses were spared, and the status is %d", spared, r.Game().Status())
	}
	recorded := throughFile(r.Replay("", someDate))
	if got := must.Get(PlayMines(t.Context(), recorded)).Final(); minesSummary(got) != minesSummary(r.Game()) {
		t.Errorf("the replay ends in %s", minesSummary(got))
	}
	final, _ := r.Game().Layout()
	for _, name := range []string{"a.evf", "a.rawvf"} {
		data := must.Get(File{Replay: recorded}.Export(t.Context(), name))
		if got := must.Get(PlayMines(t.Context(), must.Get(Open(name, data)).Replay)).Final(); minesSummary(got) != minesSummary(r.Game()) {
			t.Errorf("%s ends in %s", name, minesSummary(got))
		}
		const modeAt, forcedGuessesAreSafe = 9, 8
		if name == "a.evf" && data[modeAt] != forcedGuessesAreSafe {
			t.Errorf("the EVF has mode %d", data[modeAt])
		}
	}
	if board := must.Get(Open("a.txt", must.Get(File{Replay: recorded}.Export(t.Context(), "a.txt")))).Board; board != final {
		t.Error("the board is not the final one")
	}
}

func TestOnlyAFairGameNeedsTheSecondRules(t *testing.T) {
	graded := must.Get(RecordMines(must.Get(mines.NewGraded(mines.Beginner(), mines.Evil, 1))))
	if fair := fairRecorder(1); fair.recording.rules != 2 || graded.recording.rules != 1 {
		t.Errorf("they name the rules %d and %d", fair.recording.rules, graded.recording.rules)
	}
}

func TestFairReplayThatHitsThousandsOfMinesIsRefused(t *testing.T) {
	r := must.Get(RecordMines(must.Get(mines.NewWithRule(mines.Level{Columns: 5, Rows: 5, Mines: 23}, mines.Fair, 4))))
	tap(r, mines.Reveal, 0, 0) // a 3, so its neighbours are certain mines
	for range maxFairCounts + 1 {
		tap(r, mines.Reveal, 1, 1)
		tap(r, mines.Undo, 0, 0)
	}
	_, err := PlayMines(t.Context(), r.Replay("", someDate))
	wantCause(t, "the replay", err, TooLong)
}
