package race_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"recess/games/mines"
	"recess/games/mines/race"
	"recess/games/replay"
	"recess/internal/must"
	"recess/internal/testkit"
)

func cell(column, row int) mines.Cell { return mines.Cell{Column: column, Row: row} }

// walled has mines down its third column, but for a gap at the bottom. Its start opens the two columns before them.
func walled() mines.Layout {
	return must.Get(must.Get(mines.NewLayout(5, 3, []mines.Cell{cell(2, 0), cell(2, 1)})).WithStart(cell(0, 0)))
}

func finish(at time.Duration) []race.Move {
	return []race.Move{{At: at, Cell: cell(4, 0)}, {At: at, Cell: cell(2, 2)}}
}

func playAll(t *testing.T, play func(race.Move) (mines.Event, error), moves ...race.Move) {
	t.Helper()
	for _, m := range moves {
		if _, err := play(m); err != nil {
			t.Fatalf("%+v: %v", m, err)
		}
	}
}

func TestAMineCostsThePenaltyAndNotTheRace(t *testing.T) {
	lane := must.Get(race.NewLane(walled()))
	if event := must.Get(lane.Play(race.Move{At: time.Second, Cell: cell(2, 0)})); event != mines.Exploded {
		t.Fatalf("the mine gave %v", event)
	}
	free := time.Second + race.Penalty
	if _, err := lane.Play(finish(free - time.Millisecond)[0]); !errors.Is(err, race.ErrEarly) {
		t.Errorf("a move in the penalty gave %v", err)
	}
	if event := must.Get(lane.Play(race.Move{At: free, Cell: cell(2, 0)})); event != mines.Nothing {
		t.Errorf("the mine is not flagged: a second click gave %v", event)
	}
	playAll(t, lane.Play, finish(free)...)
	if got, want := lane.Standing(), (race.Standing{State: race.Finished, Percent: 100, Mines: 1, StoppedUntil: free, Time: free}); got != want {
		t.Errorf("got %+v, want %+v", got, want)
	}
}

func TestAWrongChordIsTakenBackWhole(t *testing.T) {
	lane := must.Get(race.NewLane(walled()))
	playAll(t, lane.Play, race.Move{Cell: cell(2, 2), Flag: true}, race.Move{Cell: cell(1, 2)})
	game := must.Get(race.Record(walled(), lane.Moves())).Game()
	if s := lane.Standing(); s.Mines != 1 || s.Percent != 0 || game.Status() != mines.Playing || game.Tile(cell(2, 1)) != mines.Flag {
		t.Errorf("the lane stands at %+v, and its record is %v with %v on the mine", s, game.Status(), game.Tile(cell(2, 1)))
	}
}

func TestMovesThatAreRefused(t *testing.T) {
	lane := must.Get(race.NewLane(walled()))
	flag := race.Move{At: time.Second, Cell: cell(4, 2), Flag: true}
	playAll(t, lane.Play, flag)
	refuses := func(m race.Move, want error) {
		t.Helper()
		before := len(lane.Moves())
		if _, err := lane.Play(m); !errors.Is(err, want) || len(lane.Moves()) != before {
			t.Errorf("%+v gave %v, want %v", m, err, want)
		}
	}
	refuses(race.Move{At: time.Second, Cell: cell(5, 0)}, race.ErrOffBoard)
	refuses(race.Move{At: time.Second - 1}, race.ErrEarly)
	refuses(race.Move{At: race.TimeLimit + 1}, race.ErrLate)
	playAll(t, lane.Play, slices.Repeat([]race.Move{flag}, race.MaxMoves-1)...)
	refuses(flag, race.ErrTooMany)
	lane.Retire()
	refuses(flag, race.ErrStopped)
}

func TestPlacesGoByTimeAndThenByProgress(t *testing.T) {
	done := func(at time.Duration) race.Standing {
		return race.Standing{State: race.Finished, Percent: 100, Time: at}
	}
	standings := []race.Standing{{State: race.Out, Percent: 99}, done(9), done(7), {Percent: 12}, done(7)}
	for seat, want := range []int{4, 3, 1, 5, 1} {
		if got := race.Place(standings, seat); got != want {
			t.Errorf("seat %d is in place %d, want %d", seat, got, want)
		}
	}
	if got := race.Winners(standings); !slices.Equal(got, []int{2, 4}) || race.Winners(standings[:1]) != nil {
		t.Errorf("the winners are %v, and of one who is out %v", got, race.Winners(standings[:1]))
	}
}

func TestBotsKeepPaceUntilNoPersonRaces(t *testing.T) {
	layout := must.Get(race.Deal(t.Context(), race.Settings{Level: mines.Intermediate(), Grade: mines.Easy}, 1))
	r := must.Get(race.New(layout, 1, race.Person, race.Medium))
	r.Advance(20 * time.Second)
	if s := r.Standings()[1]; s.State != race.Racing || s.Percent == 0 || r.Over() {
		t.Fatalf("after 20 s the bot stands at %+v", s)
	}
	r.Retire(0)
	r.Advance(20 * time.Second)
	if s := r.Standings()[1]; s.State != race.Finished || s.Time < 40*time.Second || !r.Over() {
		t.Errorf("alone, the bot stands at %+v", s)
	}
}

func TestTheTimeLimitEndsARace(t *testing.T) {
	r := must.Get(race.New(walled(), 1, race.Person, race.Person))
	if r.Advance(race.TimeLimit - 1); r.Over() {
		t.Fatal("the race did not wait for its players")
	}
	if r.Advance(race.TimeLimit); !r.Over() || r.Standings()[1].State != race.Out {
		t.Errorf("at the limit: %+v", r.Standings())
	}
}

func TestAFinisherWaitsOnlyForThoseWhoStillMove(t *testing.T) {
	r := must.Get(race.New(walled(), 1, race.Person, race.Person, race.Person))
	playAll(t, func(m race.Move) (mines.Event, error) { return r.Play(0, m) }, finish(time.Second)...)
	must.Get(r.Play(1, race.Move{At: 2 * time.Second, Cell: cell(2, 0), Flag: true}))
	r.Advance(time.Second + race.Patience)
	if s := r.Standings(); s[0].State != race.Finished || s[1].State != race.Racing || s[2].State != race.Out {
		t.Errorf("a minute after the first finish: %+v", s)
	}
}

func TestBadSettingsAndSeatsAreRefused(t *testing.T) {
	for _, s := range []race.Settings{{}, {Level: mines.Expert()}, {Level: mines.Level{Columns: 255, Rows: 255, Mines: 9000}, Grade: mines.Evil}} {
		if _, err := race.Deal(t.Context(), s, 1); err == nil {
			t.Errorf("%+v was dealt", s)
		}
	}
	for _, seats := range [][]race.Strength{{race.Person}, make([]race.Strength, 5), {race.Person, race.Hard + 1}} {
		if _, err := race.New(walled(), 1, seats...); err == nil {
			t.Errorf("%v had a race", seats)
		}
	}
}

// Run with -v for the times of docs/reference/protocol-mines.md.
func TestBotsClearEveryBoardInOrderOfStrength(t *testing.T) {
	boards := testkit.Rounds(1, 100)
	for _, level := range race.Levels() {
		for grade := mines.Easy; grade <= mines.Evil; grade++ {
			var total [race.Hard + 1]time.Duration
			for seed := range uint64(boards) {
				layout := must.Get(race.Deal(t.Context(), race.Settings{Level: level, Grade: grade}, seed))
				for strength := race.Easy; strength <= race.Hard; strength++ {
					end := must.Get(replay.PlayMines(t.Context(), must.Get(race.Record(layout, must.Get(race.Plan(layout, strength, seed)))).Replay("", time.Time{}))).Final()
					if end.Status() != mines.Won {
						t.Fatalf("%v %v, seed %d: the replay of bot %d ends %v", level, grade, seed, strength, end.Status())
					}
					total[strength] += end.Elapsed(0) / time.Duration(boards)
				}
			}
			t.Logf("%v %v: %.0f, %.0f and %.0f s", level, grade, total[race.Easy].Seconds(), total[race.Medium].Seconds(), total[race.Hard].Seconds())
			if total[race.Easy] <= total[race.Medium] || total[race.Medium] <= total[race.Hard] {
				t.Errorf("%v %v: the bots take %v", level, grade, total[race.Easy:])
			}
		}
	}
}

func BenchmarkDealWithThreeBots(b *testing.B) {
	for _, grade := range []mines.Grade{mines.Easy, mines.Evil} {
		b.Run(fmt.Sprint(grade), func(b *testing.B) {
			for seed := uint64(0); b.Loop(); seed++ {
				layout := must.Get(race.Deal(context.Background(), race.Settings{Level: mines.Expert(), Grade: grade}, seed))
				must.Get(race.New(layout, seed, race.Person, race.Easy, race.Medium, race.Hard))
			}
		})
	}
}
