package replay

import (
	"math/rand/v2"
	"testing"
	"time"

	"recess/games/mines"
	"recess/games/raiden"
	"recess/games/snake"
	"recess/internal/must"
)

const longGame = 30 * time.Minute

func longMines() recorder {
	r := must.Get(RecordMines(must.Get(mines.New(mines.Level{Columns: 255, Rows: 255, Mines: 10_000}, 1))))
	random := rand.New(rand.NewPCG(1, 2))
	sweep(r, 20_000)
	for range longGame / moveInterval {
		pointer := Pointer{X: random.Float32(), Y: random.Float32()}
		r.Apply(mines.Input{Kind: mines.Move, At: r.Game().Clock() + moveInterval}, pointer)
	}
	return r
}

func longSnake() recorder {
	r := RecordSnake(must.Get(snake.New(snake.Config{Seed: 1, Players: 4, Rounds: snake.MaxRounds})))
	steerSnakes(r, int(longGame/r.Game().Interval()), nil)
	return r
}

func longRaiden() recorder {
	r := must.Get(RecordRaiden(raiden.New(raiden.Config{Seed: 1, Difficulty: raiden.Hard})))
	flyOn(r, func(s raiden.Status) bool {
		return raidenTime(int(s.Steps)) > longGame && s.Phase == raiden.BossFight && s.PhaseSteps > 300
	})
	return r
}

// BenchmarkLongGames measures, after half an hour of play, what the UI thread does (capture and seek)
// and what another goroutine does (encode and open).
func BenchmarkLongGames(b *testing.B) {
	for _, record := range []func() recorder{longMines, longSnake, longRaiden} {
		r := record()
		replay, capture := r.Replay("", someDate), r.Capture()
		name, p := replay.Kind().String(), must.Get(play(b, replay))
		b.Run(name+"/capture", func(b *testing.B) {
			for b.Loop() {
				r.Capture()
			}
		})
		b.Run(name+"/encode", func(b *testing.B) {
			for b.Loop() {
				must.Get(capture.Encode())
			}
			b.ReportMetric(float64(len(must.Get(replay.Encode()))), "replay-bytes")
		})
		b.Run(name+"/open", func(b *testing.B) {
			for b.Loop() {
				must.Get(play(b, replay))
			}
		})
		b.Run(name+"/seek", func(b *testing.B) {
			random := rand.New(rand.NewPCG(1, 2))
			for b.Loop() {
				p.Seek(time.Duration(random.Int64N(int64(p.Duration()))))
			}
		})
	}
}
