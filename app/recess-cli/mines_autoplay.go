package main

import (
	"cmp"
	"context"
	"encoding/json"
	"fmt"
	"math"
	"runtime"
	"sync"
	"sync/atomic"

	"github.com/spf13/cobra"

	"recess/games/mines"
	"recess/games/mines/solver"
)

type autoplayOptions struct {
	boardFlags
	games      int
	firstClick string
	asJSON     bool
}

type autoplayReport struct {
	Games int    `json:"games"`
	Wins  int    `json:"wins"`
	Seed  uint64 `json:"seed"`
}

func autoplayCommand() *cobra.Command {
	var options autoplayOptions
	command := &cobra.Command{
		Use:     "autoplay",
		Short:   "Let the solver play random boards, on every core, and count its wins",
		Example: "  recess-cli mines autoplay --size 30x16 --mines 99 --games 10000",
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return options.run(command) },
	}
	options.addTo(command)
	command.Flags().IntVar(&options.games, "games", 1000, "how many games")
	command.Flags().StringVar(&options.firstClick, "first-click", "safe", "`rule` for the first click: safe or opening")
	command.Flags().BoolVar(&options.asJSON, "json", false, "print JSON")
	return command
}

func (o *autoplayOptions) run(command *cobra.Command) error {
	level, err := o.resolve(command)
	if err != nil {
		return err
	}
	rule, known := map[string]mines.FirstClick{"safe": mines.Safe, "opening": mines.Opening}[o.firstClick]
	if !known {
		return fmt.Errorf("--first-click is safe or opening, not %q", o.firstClick)
	}
	if o.games < 1 {
		return fmt.Errorf("--games is at least 1, not %d", o.games)
	}
	report, err := o.play(command.Context(), level, rule, newProgressLine(command.ErrOrStderr()))
	if err != nil {
		return err
	}
	if o.asJSON {
		return json.NewEncoder(command.OutOrStdout()).Encode(report)
	}
	low, high := wilsonInterval(report.Wins, report.Games)
	_, err = fmt.Fprintf(command.OutOrStdout(), "won %d of %d games: %.2f%% (95%% interval %.2f%% to %.2f%%), seed %d\n",
		report.Wins, report.Games, 100*float64(report.Wins)/float64(report.Games), 100*low, 100*high, report.Seed)
	return err
}

func (o *autoplayOptions) play(ctx context.Context, level mines.Level, rule mines.FirstClick, progress *progressLine) (autoplayReport, error) {
	defer progress.erase()
	var (
		taken   atomic.Int64
		workers sync.WaitGroup
		lock    sync.Mutex
		failure error
	)
	report := autoplayReport{Seed: o.seed}
	record := func(won bool, err error) {
		lock.Lock()
		defer lock.Unlock()
		failure = cmp.Or(failure, err)
		report.Games++
		if won {
			report.Wins++
		}
		progress.show(func() string { return fmt.Sprintf("%d of %d games, %d won", report.Games, o.games, report.Wins) })
	}
	for range min(runtime.GOMAXPROCS(0), o.games) {
		workers.Add(1)
		go func() {
			defer workers.Done()
			var player solver.Autoplayer
			for game := taken.Add(1); game <= int64(o.games) && ctx.Err() == nil; game = taken.Add(1) {
				layout, err := mines.Scatter(level, rule, rule.BestStart(level), boardRandom(o.seed, int(game)).Uint64())
				record(err == nil && player.Wins(layout), err)
			}
		}()
	}
	workers.Wait()
	return report, cmp.Or(failure, ctx.Err())
}

// wilsonInterval is the 95% confidence interval of a win rate.
func wilsonInterval(wins, games int) (low, high float64) {
	const z = 1.96
	w, n := float64(wins), float64(games)
	centre := (w + z*z/2) / (n + z*z)
	radius := z * math.Sqrt(w*(n-w)/n+z*z/4) / (n + z*z)
	return max(centre-radius, 0), min(centre+radius, 1)
}
