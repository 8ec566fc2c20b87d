// Package headless is the contract between recess-cli and a game, as package screen is the window's.
package headless

import (
	"context"
	"fmt"
	"time"

	"recess/games/online/party"
	"recess/games/replay"
)

// Game is all that recess-cli needs to know of a game. One with no replays, or no room, leaves that part zero.
type Game struct {
	Recorded replay.Game
	// Inspect plays a replay through. What it returns embeds common, with the TimeMS filled in.
	Inspect func(ctx context.Context, common Common, r *replay.Replay) (Findings, error)
	// Room is what a standing server plays.
	Room party.Served
}

// Findings are what a file turns out to hold. Their JSON keys are public.
type Findings interface {
	Print(row func(label, value string))
}

// Common is the part of the Findings that every file has.
type Common struct {
	Format string    `json:"format"`
	Game   string    `json:"game"`
	Player string    `json:"player"`
	Date   time.Time `json:"date,omitzero"`
	TimeMS int64     `json:"time_ms"`
}

// Print gives all but the time, which each game puts among its own rows.
func (c Common) Print(row func(label, value string)) {
	row("Format", c.Format)
	row("Game", c.Game)
	if c.Player != "" {
		row("Player", c.Player)
	}
	if !c.Date.IsZero() {
		row("Date", c.Date.Local().Format(time.DateTime))
	}
}

// Seconds writes a time for a row.
func Seconds(ms int64) string { return fmt.Sprintf("%d.%03d s", ms/1000, ms%1000) }
