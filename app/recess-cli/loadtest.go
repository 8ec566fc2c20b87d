package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"os"
	"os/signal"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/spf13/cobra"

	"recess/games/online"
	"recess/games/online/party"
)

const (
	maxLoadRooms    = 10_000
	maxLoadDuration = time.Hour
	// loadSetUpTime bounds the filling of all rooms, which comes before the measured time.
	loadSetUpTime = time.Minute
	// roomsFilledAtOnce keeps the connections under way well within a listener's backlog.
	roomsFilledAtOnce = 8
	// testerGCPercent is high, since the tester's own pauses for garbage would count as the server's lateness.
	testerGCPercent = 400
)

type loadOptions struct {
	server, game string
	rooms        int
	duration     time.Duration
	asJSON       bool
}

type loadReport struct {
	Rooms   int `json:"rooms"`
	Players int `json:"players"`
	// Dropped counts the players who lost their connection, or the server's state, even once.
	Dropped int `json:"dropped"`
	// Steps counts each step once for each player who got it.
	Steps       int     `json:"steps"`
	LateMedian  float64 `json:"step_late_p50_ms"`
	LateP99     float64 `json:"step_late_p99_ms"`
	LateWorst   float64 `json:"step_late_max_ms"`
	BytesPerSec int     `json:"bytes_per_player_per_s"`
	// BusiestBytesPerSec is that of the player who got the most.
	BusiestBytesPerSec int `json:"bytes_per_player_per_s_max"`
	// Diverged counts the rooms of Raiden whose checksums differed, and Advanced is the share of frames that made a step.
	Diverged *int     `json:"diverged,omitempty"`
	Advanced *float64 `json:"frames_advanced_percent,omitempty"`
}

func loadtestCommand() *cobra.Command {
	var o loadOptions
	command := &cobra.Command{
		Use:   "loadtest",
		Short: "Fill a server of yours with rooms of players, and measure how it keeps up",
		Long: "Fill a server of yours with rooms of players, and measure how it keeps up.\n" +
			"In a room of Snake, four play Two Hands with eight snakes at the fastest level, 70 ms a step.\n" +
			"In one of Raiden, two fly the campaign on Hard.\n" +
			"In one of Minesweeper, four race on Expert. Each move is a step, and is late until the standings count it.",
		Example: "  recess-cli loadtest --server 127.0.0.1:7654 --rooms 250 --duration 30s",
		Args:    cobra.NoArgs,
		RunE:    func(command *cobra.Command, _ []string) error { return o.run(command) },
	}
	command.Flags().StringVar(&o.server, "server", "", "`address` of the server")
	command.Flags().StringVar(&o.game, "game", loadGames[0].name, "`name` of the game: "+loadGameNames())
	command.Flags().IntVar(&o.rooms, "rooms", 10, "how many rooms")
	command.Flags().DurationVar(&o.duration, "duration", 30*time.Second, "how long to measure, once all rooms play")
	command.Flags().BoolVar(&o.asJSON, "json", false, "print JSON")
	return command
}

func loadGameNames() string {
	var names []string
	for _, game := range loadGames {
		names = append(names, game.name)
	}
	return strings.Join(names[:len(names)-1], ", ") + " or " + names[len(names)-1]
}

func (o *loadOptions) run(command *cobra.Command) error {
	address, err := online.ParseAddress(o.server)
	game := slices.IndexFunc(loadGames, func(g loadGame) bool { return g.name == o.game })
	switch {
	case game < 0:
		return fmt.Errorf("--game is %s, not %q", loadGameNames(), o.game)
	case o.server == "":
		return errors.New("--server is needed, such as 127.0.0.1:7654")
	case err != nil:
		return fmt.Errorf("--server %q: %w", o.server, err)
	case o.rooms < 1 || o.rooms > maxLoadRooms:
		return fmt.Errorf("--rooms is from 1 to %d, not %d", maxLoadRooms, o.rooms)
	case o.duration <= 0 || o.duration > maxLoadDuration:
		return fmt.Errorf("--duration is above zero and at most %v, not %v", maxLoadDuration, o.duration)
	}
	defer debug.SetGCPercent(debug.SetGCPercent(testerGCPercent))
	ctx, stop := signal.NotifyContext(command.Context(), os.Interrupt)
	defer stop()
	report, err := o.measure(ctx, &crowd{game: loadGames[game]}, address, newProgressLine(command.ErrOrStderr()))
	if err != nil {
		return err
	}
	if o.asJSON {
		return json.NewEncoder(command.OutOrStdout()).Encode(report)
	}
	_, err = fmt.Fprintf(command.OutOrStdout(),
		"%d rooms, %d players, %d dropped\n%d steps, late by %.1f ms at the median, %.1f ms at the 99th percentile, %.1f ms at worst\n"+
			"%d bytes a second to a player, %d to the busiest\n",
		report.Rooms, report.Players, report.Dropped, report.Steps, report.LateMedian, report.LateP99, report.LateWorst,
		report.BytesPerSec, report.BusiestBytesPerSec)
	if err == nil && report.Diverged != nil {
		_, err = fmt.Fprintf(command.OutOrStdout(), "%d rooms diverged, and %.2f%% of frames advanced\n", *report.Diverged, *report.Advanced)
	}
	return err
}

func (o *loadOptions) measure(ctx context.Context, crowd *crowd, address online.Address, progress *progressLine) (loadReport, error) {
	defer progress.erase()
	defer crowd.leave()
	if err := o.fill(ctx, crowd, address, progress); err != nil {
		return loadReport{}, err
	}

	began := time.Now()
	crowd.measuring.Store(true)
	over, second := time.After(o.duration), time.Tick(time.Second)
	for {
		select {
		case <-ctx.Done():
			return loadReport{}, errors.New("interrupted")
		case <-second:
			progress.show(func() string { return fmt.Sprintf("%v of %v", time.Since(began).Round(time.Second), o.duration) })
		case <-over:
			crowd.measuring.Store(false)
			measured := time.Since(began)
			crowd.leave()
			return crowd.report(o.rooms, measured), nil
		}
	}
}

// fill returns once the game is under way in every room.
func (o *loadOptions) fill(ctx context.Context, crowd *crowd, address online.Address, progress *progressLine) error {
	ctx, fail := context.WithCancelCause(ctx)
	defer fail(nil)
	ctx, cancel := context.WithTimeoutCause(ctx, loadSetUpTime, fmt.Errorf("the rooms did not all start within %v", loadSetUpTime))
	defer cancel()
	var rooms sync.WaitGroup
	slots := make(chan struct{}, roomsFilledAtOnce)
	for room := 0; room < o.rooms && ctx.Err() == nil; room++ {
		slots <- struct{}{}
		progress.show(func() string { return fmt.Sprintf("filling room %d of %d", room+1, o.rooms) })
		rooms.Add(1)
		go func() {
			defer rooms.Done()
			host, err := crowd.fillRoom(ctx, address)
			<-slots
			if err == nil {
				err = host.await(ctx, func(party.Status) bool { return host.moving.Load() })
			}
			if err != nil {
				fail(fmt.Errorf("room %d of %d: %w", room+1, o.rooms, err))
			}
		}()
	}
	rooms.Wait()
	return context.Cause(ctx)
}

// report is for a crowd that has left.
func (c *crowd) report(rooms int, measured time.Duration) loadReport {
	report := loadReport{
		Rooms: rooms, Players: len(c.players), Steps: c.late.count(),
		LateMedian: c.late.percentile(50), LateP99: c.late.percentile(99), LateWorst: c.late.percentile(100),
	}
	diverged, frames, waited := map[string]bool{}, 0, 0
	for _, p := range c.players {
		if frames, waited = frames+p.frames, waited+p.waited; p.diverged {
			diverged[p.room] = true
		}
		if p.dropped || p.refused {
			report.Dropped++
		}
		rate := int(float64(p.received.Load()) / measured.Seconds())
		report.BytesPerSec += rate
		report.BusiestBytesPerSec = max(report.BusiestBytesPerSec, rate)
	}
	report.BytesPerSec /= len(c.players)
	if c.game.name == "raiden" {
		rooms, advanced := len(diverged), 100*float64(frames-waited)/float64(max(frames, 1))
		report.Diverged, report.Advanced = &rooms, &advanced
	}
	return report
}
