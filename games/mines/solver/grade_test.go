package solver_test

import (
	"errors"
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"strings"
	"testing"

	"recess/games/mines"
	"recess/games/mines/formats"
	"recess/games/mines/solver"
	"recess/internal/must"
	"recess/internal/testkit"
)

var grades = []mines.Grade{mines.Easy, mines.Medium, mines.Hard, mines.Evil}

// graded generates a board from a random start.
func graded(tb testing.TB, level mines.Level, grade mines.Grade, seed uint64) mines.Layout {
	tb.Helper()
	layout, err := solver.GenerateGraded(tb.Context(), level, grade, randomCell(rand.New(rand.NewPCG(seed, 7)), level), seed, nil)
	if err != nil {
		tb.Fatalf("seed %d: %v", seed, err)
	}
	return layout
}

func TestCheckerGradesDrawnBoards(t *testing.T) {
	for picture, want := range map[string]mines.Grade{
		"S... .... ...*":                mines.Easy,
		"S.. ... *.* ...":               mines.Medium,   // 1 2 1
		"S... .... ..** ..*.":           mines.Evil,     // the corner is walled in
		"S. .. *. ..":                   mines.Ungraded, // the count opens the last row, which tells nothing
		"*.S.* ..... .**.. ..... ..*..": mines.Hard,
	} {
		layout := must.Get(formats.ReadBoard(strings.NewReader(strings.Join(strings.Fields(picture), "\n"))))
		if got := gradeOf(layout, mines.Evil); got != want {
			t.Errorf("%s is graded %v, not %v", picture, got, want)
		}
	}
}

func TestBoardsNeedTheirGradeAndNothingHarder(t *testing.T) {
	for _, level := range []mines.Level{mines.Beginner(), mines.Intermediate(), mines.Expert()} {
		for _, grade := range grades {
			var layouts []mines.Layout
			clicks, ordinaryClicks := 0, 0
			for seed := range testkit.Rounds[uint64](25, 1000) {
				layout := graded(t, level, grade, seed)
				start, _ := layout.Start()
				if got := gradeOf(layout, mines.Evil); got != grade || layout.Level() != level || numberAt(layout, start) != 0 {
					t.Fatalf("%+v, seed %d: a board made as %v is %v", level, seed, grade, got)
				}
				layouts, clicks = append(layouts, layout), clicks+threeBV(layout)
				ordinaryClicks += threeBV(must.Get(mines.Scatter(level, mines.Opening, start, ^seed)))
			}
			shares := lineShares(layouts)
			t.Logf("%+v, %v: lines hold %.2f to %.2f of their share; 3BV is %.2f of the ordinary",
				level, grade, slices.Min(shares), slices.Max(shares), float64(clicks)/float64(ordinaryClicks))
			if slices.Min(shares) < testkit.Rounds(0.4, 0.65) || slices.Max(shares) > testkit.Rounds(1.6, 1.45) {
				t.Error("the boards are biased")
			}
		}
	}
}

func TestAnyLevelGivesItsGradeOrSaysWhyNot(t *testing.T) {
	made, refused, missed := 0, 0, 0
	for seed := range testkit.Rounds[uint64](40, 1000) {
		random := rand.New(rand.NewPCG(seed, 9))
		level, grade := mines.Level{Columns: 6 + random.IntN(10), Rows: 5 + random.IntN(8)}, grades[1+seed%3]
		level.Mines = 1 + random.IntN(level.MaxMines()*2/3)
		layout, err := solver.GenerateGraded(t.Context(), level, grade, randomCell(random, level), seed, nil)
		failure := new(solver.GradeError)
		switch {
		case err == nil && gradeOf(layout, mines.Evil) == grade && layout.Level() == level:
			made++
		case !errors.As(err, &failure):
			t.Fatalf("seed %d, %+v: error %v, or the board is not %v", seed, level, err, grade)
		case failure.OutOfRange():
			refused++
			level.Mines = failure.Suggested
			if err := solver.CheckGrade(level, grade); err != nil {
				t.Errorf("the suggestion is refused too: %v", err)
			}
		default:
			missed++
		}
	}
	if t.Logf("%d made, %d refused at once, %d searched for in vain", made, refused, missed); refused == 0 || missed*20 > made {
		t.Error("the limits do not match what the search can find")
	}
}

func TestLevelOutOfRangeIsRefusedBeforeAnySearch(t *testing.T) {
	_, err := solver.GenerateGraded(t.Context(), mines.Level{Columns: 30, Rows: 16, Mines: 1}, mines.Hard, mines.Cell{}, 1, func(int) {
		t.Error("it searched")
	})
	if want := "there is no hard board of 30×16 with 1 mine: that grade takes 19 to 192 mines"; err == nil || err.Error() != want {
		t.Errorf("got %v", err)
	}
}

// A date or a race names a board by its seed, so these never change.
func TestSeedGivesOneGradedBoardEverywhere(t *testing.T) {
	var sums []string
	for _, grade := range grades {
		sum := crc32.NewIEEE()
		for seed := range uint64(20) {
			fmt.Fprint(sum, must.Get(formats.Code(graded(t, []mines.Level{mines.Beginner(), mines.Expert()}[seed%2], grade, seed))))
		}
		sums = append(sums, fmt.Sprintf("%08x", sum.Sum32()))
	}
	if got, want := strings.Join(sums, " "), "a813779b 0d31a925 c45f7baf a0257edf"; got != want {
		t.Errorf("got %s", got)
	}
}
