package main

import (
	"encoding/json"
	"fmt"
	"io"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"recess/games/daily"
	"recess/games/mines/formats"
	"recess/games/snake"
)

func dailyCommand() *cobra.Command {
	var (
		written string
		asJSON  bool
	)
	command := &cobra.Command{
		Use:   "daily",
		Short: "Show a date's daily challenge",
		Long: "Daily shows the three games of a date, which are the same for everyone.\n\n" +
			"The JSON holds the Minesweeper board itself. Its rows and columns count from 1.",
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) (err error) {
			date := daily.DateOf(time.Now())
			if command.Flags().Changed("date") {
				if date, err = daily.ParseDate(written); err != nil {
					return err
				}
			}
			report, err := dayReportOf(daily.Of(date))
			switch {
			case err != nil:
				return err
			case asJSON:
				return json.NewEncoder(command.OutOrStdout()).Encode(report)
			default:
				return report.writeText(command.OutOrStdout())
			}
		},
	}
	command.Flags().StringVar(&written, "date", "", "the date, as `YYYY-MM-DD` (default today, in this time zone)")
	command.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	return command
}

// dayReport is the JSON of a day. Its keys are public.
type dayReport struct {
	Date    string          `json:"date"`
	Weekday string          `json:"weekday"`
	Mines   minesDayReport  `json:"mines"`
	Snake   snakeDayReport  `json:"snake"`
	Raiden  raidenDayReport `json:"raiden"`
}

type minesDayReport struct {
	Rules   int        `json:"rules"`
	Seed    uint64     `json:"seed,string"`
	Columns int        `json:"columns"`
	Rows    int        `json:"rows"`
	Mines   int        `json:"mines"`
	Grade   string     `json:"grade"`
	Start   cellReport `json:"start"`
	Board   string     `json:"board"`
}

type snakeDayReport struct {
	Rules   int    `json:"rules"`
	Seed    uint64 `json:"seed,string"`
	Mode    string `json:"mode"`
	Pack    string `json:"pack,omitempty"`
	Level   int    `json:"level,omitempty"`
	Endless string `json:"endless,omitempty"`
	Walls   bool   `json:"walls"`
	Length  int    `json:"length,omitempty"`
}

type raidenDayReport struct {
	Rules      int    `json:"rules"`
	Seed       uint64 `json:"seed,string"`
	Difficulty string `json:"difficulty"`
	Mission    int    `json:"mission"`
	Fighter    string `json:"fighter"`
}

func dayReportOf(day daily.Day) (dayReport, error) {
	m, s, r := day.Mines, day.Snake.Config, day.Raiden
	layout, err := m.Board()
	if err != nil {
		return dayReport{}, err
	}
	code, err := formats.Code(layout)
	report := dayReport{
		Date: day.Date.String(), Weekday: day.Date.Time().Weekday().String(),
		Mines: minesDayReport{
			Rules: m.Rules, Seed: m.Seed, Columns: m.Level.Columns, Rows: m.Level.Rows, Mines: m.Level.Mines, Grade: m.Grade.String(),
			Start: cellReport{Column: m.Start.Column + 1, Row: m.Start.Row + 1}, Board: code,
		},
		Snake: snakeDayReport{
			Rules: s.Rules, Seed: s.Seed, Mode: snakeModes[s.Mode], Level: s.Level,
			Endless: [...]string{snake.Small: "small", snake.Medium: "medium", snake.Large: "large"}[s.Endless], Walls: s.Walls, Length: day.Snake.Length,
		},
		Raiden: raidenDayReport{
			Rules: r.Rules, Seed: r.Seed, Difficulty: raidenDifficulties[r.Difficulty], Mission: r.Practice.Mission,
			Fighter: raidenCrafts[r.Crafts[0]],
		},
	}
	if s.Endless == 0 {
		report.Snake.Pack = [...]string{snake.FirstPack: "journey", snake.PortalPack: "portals", snake.GatePack: "gates"}[s.Pack]
	}
	return report, err
}

func (d dayReport) writeText(out io.Writer) error {
	table, m, s, r := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), d.Mines, d.Snake, d.Raiden
	fmt.Fprintf(table, "Date\t%s, %s\n", d.Weekday, d.Date)
	fmt.Fprintf(table, "Minesweeper\t%d×%d with %d mines, no guessing, %s\n", m.Columns, m.Rows, m.Mines, m.Grade)
	switch {
	case s.Endless == "":
		fmt.Fprintf(table, "Snake\t%s, level %d of %s\n", s.Mode, s.Level, s.Pack)
	case s.Walls:
		fmt.Fprintf(table, "Snake\tendless, %s with walls, to a length of %d\n", s.Endless, s.Length)
	default:
		fmt.Fprintf(table, "Snake\tendless, %s, to a length of %d\n", s.Endless, s.Length)
	}
	fmt.Fprintf(table, "Raiden Lite\tmission %d on %s, in the %s\n", r.Mission, r.Difficulty, r.Fighter)
	return table.Flush()
}
