package storage_test

import (
	"cmp"
	"math"
	"reflect"
	"slices"
	"strings"
	"testing"
	"time"

	"pgregory.net/rapid"

	"recess/storage"
)

func sameResult(a, b storage.Result) bool {
	sameMoment := a.When.Equal(b.When)
	a.When = b.When
	return sameMoment && reflect.DeepEqual(a, b)
}

func compareIn(order storage.Order) func(a, b storage.Result) int {
	return func(a, b storage.Result) int {
		levels, points := cmp.Compare(b.Levels, a.Levels), cmp.Compare(b.Points, a.Points)
		rest := cmp.Or(cmp.Compare(a.Time, b.Time), a.When.Compare(b.When))
		return map[storage.Order]int{
			storage.ByTime:   rest,
			storage.ByPoints: cmp.Or(points, rest),
			storage.ByLevels: cmp.Or(levels, points, rest),
		}[order]
	}
}

func TestRanksAndHeroesAgreeWithAStableSort(t *testing.T) {
	few := rapid.Int64Range(0, 2) // so that ties are common
	rapid.Check(t, func(t *rapid.T) {
		s := storage.Open("")
		defer s.Close()
		order := rapid.SampledFrom([]storage.Order{storage.ByTime, storage.ByLevels, storage.ByPoints}).Draw(t, "order")
		list := storage.List{Game: "game", Board: "board", Order: order}

		var want []storage.Result
		for range rapid.IntRange(1, 25).Draw(t, "results") {
			r := storage.Result{
				Levels: few.Draw(t, "levels"),
				Points: few.Draw(t, "points"),
				Time:   time.Duration(few.Draw(t, "time")),
				When:   time.Unix(few.Draw(t, "when"), 0),
			}
			var rank int
			r.ID, rank = s.AddResult(list, r)
			want = append(want, r)
			slices.SortStableFunc(want, compareIn(order))
			if place := slices.IndexFunc(want, func(other storage.Result) bool { return other.ID == r.ID }) + 1; rank != place {
				t.Fatalf("rank is %d, want %d", rank, place)
			}
		}
		want = want[:min(len(want), storage.ListLength)]
		if got := s.Heroes(list); !slices.EqualFunc(got, want, sameResult) {
			t.Fatalf("heroes are %v, want %v", got, want)
		}
	})
}

func TestResultComesBackExactly(t *testing.T) {
	dir := t.TempDir()
	s := open(t, dir)
	var want []storage.Result
	for i, name := range []string{
		"", " Zoë ", "Zoe\u0308", "李雷", "ليلى", "👩‍🚀", "007", "'); --", "a\x00b\n\xff", strings.Repeat("long", 5000),
	} {
		r := storage.Result{Name: name, Levels: 3, Points: math.MaxInt64, Time: time.Duration(i), When: time.Now()}
		r.ID, _ = s.AddResult(beginner, r)
		want = append(want, r)
	}
	if got := open(t, dir).Heroes(beginner); !slices.EqualFunc(got, want, sameResult) {
		t.Errorf("heroes are %v, want %v", got, want)
	}
}

func TestResultWithNoDateIsFromNow(t *testing.T) {
	start := time.Now()
	if when := open(t, played(t)).Heroes(beginner)[0].When; when.Before(start) {
		t.Errorf("the date is %v, before the test began", when)
	}
}

func TestResetEmptiesOneListAndKeepsTheHistory(t *testing.T) {
	dir := played(t)
	s := open(t, dir)
	expert := storage.List{Game: "mines", Board: "30x16/99/safe"}
	namesake := storage.List{Game: "snake", Board: beginner.Board}
	for _, list := range []storage.List{expert, namesake} {
		if _, rank := s.AddResult(list, storage.Result{Time: time.Hour}); rank != 1 {
			t.Errorf("the first result of %v has rank %d", list, rank)
		}
	}
	if got, want := s.Boards("mines"), []string{expert.Board, beginner.Board}; !slices.Equal(got, want) {
		t.Errorf("boards are %q, want %q", got, want)
	}

	s.ResetHeroes(beginner)
	expectHeroes(t, open(t, dir))
	if got := s.Boards("mines"); !slices.Equal(got, []string{expert.Board}) || len(s.Heroes(namesake)) != 1 {
		t.Errorf("the reset left the boards %q and the heroes %v", got, s.Heroes(namesake))
	}
	if _, rank := win(s, "Bob", 99); rank != 1 {
		t.Errorf("rank after a reset is %d, want 1", rank)
	}
	if n := queryInt(t, dir, "SELECT count(*) FROM results"); n != 4 {
		t.Errorf("the file has %d results, want 4", n)
	}
}
