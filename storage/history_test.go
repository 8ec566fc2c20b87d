package storage_test

import (
	"bytes"
	"cmp"
	"context"
	"crypto/sha256"
	"math"
	"math/rand/v2"
	"slices"
	"testing"
	"time"

	"recess/internal/must"
	"recess/storage"
)

// mixedHistory fills a store with own and imported games of every kind, and returns them, newest first.
func mixedHistory(t *testing.T) (*storage.Store, []storage.Result) {
	s := storage.Open("")
	t.Cleanup(func() { _ = s.Close() }) // it was never saving
	chance := rand.New(rand.NewPCG(1, 2))
	for i := range 150 {
		bbbv := chance.IntN(6)
		id, _ := s.AddResult(beginner, storage.Result{
			Time: time.Duration(chance.IntN(20)) * time.Second, When: time.Unix(int64(i), 0), Points: chance.Int64N(9), Levels: chance.Int64N(3),
			Lost: i%3 == 0, GameOver: i%17 == 0, Unranked: i%4 == 0, Imported: i%8 == 0, NoFlags: chance.IntN(2) == 0,
			BBBV: bbbv, SolvedBBBV: bbbv, Clicks: chance.IntN(9),
		})
		s.Star(id, i%5 == 0)
	}
	return s, s.History(beginner, 0, 150)
}

var filters = []storage.Filter{
	{}, {Ranked: true}, {Imported: true}, {Ranked: true, NoFlags: true}, {Starred: true}, {Won: true}, {NotWon: true, NoFlags: true},
}

func passing(games []storage.Result, f storage.Filter) []storage.Result {
	return slices.DeleteFunc(slices.Clone(games), func(r storage.Result) bool {
		return f.Ranked && r.Unranked || f.Imported && !r.Imported || f.NoFlags && !r.NoFlags || f.Starred && !r.Starred ||
			f.Won && !r.Won() || f.NotWon && r.Won()
	})
}

func TestFindFiltersAndSortsAsASortByHand(t *testing.T) {
	s, games := mixedHistory(t)
	// Each key is least for the result that comes first, and not finite where the figure is undefined.
	keys := map[storage.Figure]func(storage.Result) float64{
		storage.Newest:         func(r storage.Result) float64 { return -float64(r.When.Unix()) },
		storage.LeastTime:      func(r storage.Result) float64 { return r.Time.Seconds() },
		storage.MostSpeed:      func(r storage.Result) float64 { return -float64(r.SolvedBBBV) / float64(r.Time) },
		storage.MostEfficiency: func(r storage.Result) float64 { return -float64(r.SolvedBBBV) / float64(r.Clicks) },
		storage.MostBBBV:       func(r storage.Result) float64 { return -float64(r.BBBV) },
		storage.MostPoints:     func(r storage.Result) float64 { return -float64(r.Points) },
		storage.MostLevels:     func(r storage.Result) float64 { return -float64(100*r.Levels + r.Points) },
	}
	for figure, key := range keys {
		for _, sign := range []float64{1, -1} {
			winsFirst := figure >= storage.LeastTime && figure <= storage.MostEfficiency
			order := func(r storage.Result) []float64 {
				value, behind := sign*key(r), 0.0
				if math.IsNaN(value) || math.IsInf(value, 0) {
					value = math.MaxFloat64
				}
				if winsFirst && !r.Won() {
					behind = 1
				}
				return []float64{behind, value}
			}
			for _, filter := range filters {
				want := passing(games, filter)
				slices.SortStableFunc(want, func(a, b storage.Result) int { return slices.Compare(order(a), order(b)) })
				got := s.Find(beginner, filter, storage.Sorting{By: figure, Reversed: sign < 0}, 3, 200)
				if !slices.EqualFunc(got, want[3:], sameResult) || s.Count(beginner, filter) != len(want) {
					t.Fatalf("by figure %d times %v, with %+v, the history is %v, want %v", figure, sign, filter, got, want[3:])
				}
			}
		}
	}
}

func TestSummariesAndBestsCoverOnlyWhatPassesTheFilter(t *testing.T) {
	s, games := mixedHistory(t)
	for _, filter := range filters {
		counted := passing(games, filter)
		slices.Reverse(counted)
		for i := range counted {
			counted[i].Unranked = counted[i].Unranked && !filter.Imported
		}
		want, scored := countByHand(counted)
		got := s.Summarize(beginner, filter)
		if got.Games != want.Games || got.Wins != want.Wins || got.LongestStreak != want.LongestStreak || got.BestSpeed != want.BestSpeed {
			t.Errorf("with %+v the statistics are %+v, want %+v", filter, got.Statistics, want)
		}
		sameID := func(a, b storage.Result) bool { return a.ID == b.ID }
		if slices.Reverse(got.Latest); !slices.EqualFunc(got.Latest, scored, sameID) {
			t.Errorf("with %+v the latest games are %v, want %v", filter, got.Latest, scored)
		}
		slices.SortStableFunc(scored, func(a, b storage.Result) int { return cmp.Or(cmp.Compare(a.BBBV, b.BBBV), cmp.Compare(a.Time, b.Time)) })
		scored = slices.DeleteFunc(scored, func(r storage.Result) bool { return r.BBBV == 0 })
		scored = slices.CompactFunc(scored, func(a, b storage.Result) bool { return a.BBBV == b.BBBV })
		if got := s.BestByBBBV(beginner, filter); !slices.EqualFunc(got, scored, sameID) {
			t.Errorf("with %+v the bests by 3BV are %v, want %v", filter, got, scored)
		}
	}
}

func TestBestsAreTheFirstHeroes(t *testing.T) {
	s, _ := mixedHistory(t)
	s.AddResult(storage.List{Game: "mines", Board: "only lost"}, storage.Result{Lost: true})
	s.AddResult(classic, storage.Result{Points: 5})
	bests := s.Bests("mines", "snake")
	for list, best := range bests {
		if !sameResult(best, s.Heroes(list)[0]) {
			t.Errorf("the best of %v is %v", list, best)
		}
	}
	if len(bests) != 6 {
		t.Errorf("there are %d bests, want two boards in three orders", len(bests))
	}
}

func TestHeroWithoutFlagsKeepsItsReplay(t *testing.T) {
	s := open(t, t.TempDir())
	s.SetSpareBytes(0)
	for i := range storage.ListLength {
		win(s, "flagger", i)
	}
	id, _ := s.AddResult(beginner, storage.Result{Name: "Ann", Time: time.Hour, NoFlags: true, Replay: []byte("slow")})
	expectReplay(t, s, id, "slow")
	if got := s.HeroesWithoutFlags(beginner); len(got) != 1 || got[0].ID != id {
		t.Errorf("the heroes without flags are %v", got)
	}
}

func TestImportAddsAFileOnceAndOffTheLists(t *testing.T) {
	var games []storage.Import
	for i := range 5 {
		games = append(games, storage.Import{
			List: beginner, Checksum: sha256.Sum256([]byte{byte(i)}), FileDate: march(9),
			Result: storage.Result{Time: time.Second, When: march(i), Replay: []byte("theirs")},
		})
	}
	games[0].Result.When = time.Time{}
	expectAdded := func(s *storage.Store, games []storage.Import, want int) {
		t.Helper()
		if added, err := s.Import(games); added != want || err != nil {
			t.Fatalf("%d games were added, want %d: %v", added, want, err)
		}
	}
	s, other := open(t, played(t)), open(t, t.TempDir())
	own, _ := s.AddResult(beginner, storage.Result{Lost: true, Replay: []byte("mine")})
	s.SetSpareBytes(int64(len("mine") + len("theirs")))
	expectAdded(s, games[:3], 3)
	if has := s.ImportedFiles(); !has(games[2].Checksum) || has(games[3].Checksum) {
		t.Error("the wrong files are known")
	}
	games[0].FileDate = march(20) // the folder was copied
	expectAdded(s, games, 2)
	expectAdded(other, games, 5)
	var backup bytes.Buffer
	must.Succeed(t, other.BackUp(&backup))
	restore(t, s, backup.Bytes(), 0)

	expectHeroes(t, s, "Ann")
	expectReplay(t, s, own, "mine")
	imported := s.Find(beginner, storage.Filter{Imported: true}, storage.Sorting{}, 0, 9)
	if len(imported) != 5 || !imported[0].When.Equal(march(9)) || !imported[1].HasReplay || imported[2].HasReplay {
		t.Errorf("the imported games are %+v", imported)
	}
}

func TestFillInGoesOnWhereItWasStopped(t *testing.T) {
	const results = 450
	dir := crowded(t, results)
	execSQL(t, dir, "INSERT INTO replays SELECT id, 1, 1, x'01' FROM results WHERE id % 2 = 0 AND NOT measured")
	s := open(t, dir)
	ctx, cancel := context.WithCancel(t.Context())
	seen := 0
	measure := func(r *storage.Result) {
		if seen++; seen == 101 {
			cancel()
		}
		r.NoFlags, r.BBBV = r.ID%4 == 0, int(r.Replay[0])
	}
	first, second := s.FillIn(ctx, "mines", measure), s.FillIn(t.Context(), "mines", measure)
	if first != 100 || second != results/2-100 || s.FillIn(t.Context(), "mines", measure) != 0 || seen != results/2+1 {
		t.Errorf("%d and then %d results were changed, of %d that were seen", first, second, seen)
	}
	if got := s.Count(beginner, storage.Filter{NoFlags: true}); got != results/4 {
		t.Errorf("%d results have no flags", got)
	}
	s.SetSpareBytes(0)
	s.AddResult(beginner, storage.Result{Lost: true, Replay: []byte("crowds the others out")})
	expectReplay(t, s, s.HeroesWithoutFlags(beginner)[9].ID, "\x01")
}
