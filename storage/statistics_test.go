package storage_test

import (
	"fmt"
	"math"
	"slices"
	"testing"
	"time"

	"pgregory.net/rapid"

	"recess/storage"
)

func drawResult(t *rapid.T) storage.Result {
	few, seldom := rapid.IntRange(0, 9), rapid.SampledFrom([]bool{false, false, false, false, true})
	return storage.Result{
		Levels: int64(few.Draw(t, "levels")), Points: int64(few.Draw(t, "points")),
		Time: time.Duration(few.Draw(t, "time")) * time.Second, When: time.Unix(int64(few.Draw(t, "when")-2), 0),
		Lost: seldom.Draw(t, "lost"), Unranked: seldom.Draw(t, "unranked"), GameOver: seldom.Draw(t, "over"),
		BBBV: few.Draw(t, "3bv"), Clicks: few.Draw(t, "clicks"),
	}
}

// countByHand returns the statistics but for their progress, and the games that that covers.
func countByHand(games []storage.Result) (want storage.Statistics, scored []storage.Result) {
	for _, r := range games {
		want.Games++
		want.Streak++
		if r.Won() {
			want.Wins++
		} else {
			want.Streak = 0
		}
		want.LongestStreak = max(want.LongestStreak, want.Streak)
		if r.Lost || r.Unranked {
			continue
		}
		if scored = append(scored, r); len(scored) == 1 || r.Time < want.BestTime {
			want.BestTime = r.Time
		}
		want.BestLevels, want.BestPoints = max(want.BestLevels, r.Levels), max(want.BestPoints, r.Points)
		if r.Time > 0 {
			want.BestSpeed = max(want.BestSpeed, float64(r.BBBV)/r.Time.Seconds())
		}
		if r.Clicks > 0 {
			want.BestEfficiency = max(want.BestEfficiency, float64(r.BBBV)/float64(r.Clicks))
		}
	}
	want.Scored = len(scored)
	return want, scored
}

func checkPeriod(t *rapid.T, order storage.Order, got storage.Period, games []storage.Result) {
	var values []float64
	var mean float64
	for _, r := range games {
		value := float64(r.Points)
		if order == storage.ByTime {
			value = r.Time.Seconds()
		}
		values, mean = append(values, value), mean+value/float64(len(games))
	}
	best := slices.Max(values)
	if order == storage.ByTime {
		best = slices.Min(values)
	}
	if got.Best != best || math.Abs(got.Mean-mean) > 1e-9 ||
		!got.First.Equal(games[0].When) || !got.Last.Equal(games[len(games)-1].When) {
		t.Fatalf("the period of %v is %+v", games, got)
	}
}

func TestStatisticsAndHistoryAgreeWithACountByHand(t *testing.T) {
	t.Parallel()
	rapid.Check(t, func(t *rapid.T) {
		s := storage.Open("")
		defer s.Close()
		list := storage.List{Game: "game", Board: "board", Order: storage.Order(rapid.IntRange(0, 2).Draw(t, "order"))}
		win(s, "on another board", 1)
		games := make([]storage.Result, rapid.SampledFrom([]int{0, 1, 2, 5, 12, 12, 110}).Draw(t, "games"))
		for i := range games {
			games[i] = drawResult(t)
			games[i].ID, _ = s.AddResult(list, games[i])
		}
		slices.SortStableFunc(games, func(a, b storage.Result) int { return a.When.Compare(b.When) })

		got := s.Statistics(list)
		want, scored := countByHand(games)
		if len(got.Progress) != min(len(scored), 60) {
			t.Fatalf("%d games make %d periods", len(scored), len(got.Progress))
		}
		for _, period := range got.Progress {
			checkPeriod(t, list.Order, period, scored[:period.Games])
			scored = scored[period.Games:]
		}
		if got.Progress = nil; fmt.Sprint(got) != fmt.Sprint(want) || len(scored) > 0 {
			t.Fatalf("statistics are %+v, want %+v, with %d games in no period", got, want, len(scored))
		}

		slices.Reverse(games)
		skip := rapid.IntRange(0, len(games)).Draw(t, "skip")
		if got, want := s.History(list, skip, 7), games[skip:min(skip+7, len(games))]; !slices.EqualFunc(got, want, sameResult) {
			t.Fatalf("history is %v, want %v", got, want)
		}
	})
}
