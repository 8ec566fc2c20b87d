package main

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"recess/games/mines"
	"recess/games/mines/solver"
	"recess/games/mines/solver/review"
	"recess/games/replay"
	"recess/internal/progress"
)

func reviewCommand(games gameList) *cobra.Command {
	var asJSON bool
	command := &cobra.Command{
		Use:   "review FILE",
		Short: "Go through a replay: its guesses, wrong flags and hesitations, and luck against skill",
		Long: "Review goes through a replay of Minesweeper, Recess's own or another program's.\n\n" +
			"A guess opens a cell whose chance of a mine is above 0; the first click is none.\n" +
			"It is forced if no cell was certainly safe. Rows and columns count from 1.",
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			ctx, erase := showPercent(command)
			found, err := games.reviewPath(ctx, args[0])
			if erase(); err != nil {
				return err
			}
			if asJSON {
				return json.NewEncoder(command.OutOrStdout()).Encode(reviewReportOf(found))
			}
			return writeReviewText(command.OutOrStdout(), found)
		},
	}
	command.Flags().BoolVar(&asJSON, "json", false, "print one JSON object")
	return command
}

func (games gameList) reviewPath(ctx context.Context, path string) (found *review.Review, err error) {
	const opened = progress.Whole / 4
	file, err := games.openPath(progress.Part(ctx, 0, opened), path)
	switch {
	case err != nil:
		return nil, err
	case file.Replay == nil:
		err = errors.New("it is a board, with no moves to review")
	case file.Replay.Kind() != replay.Mines:
		err = fmt.Errorf("it is a replay of %s, and only Minesweeper has a review", games.of(file.Replay).Recorded.Name)
	default:
		found, err = review.Of(progress.Part(ctx, opened, progress.Whole), file.Replay)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", path, err)
	}
	return found, nil
}

// reviewReport is the JSON of a review. Its keys are public.
type reviewReport struct {
	Guesses        []guessReport      `json:"guesses"`
	WrongFlags     []moveReport       `json:"wrong_flags"`
	Hesitations    []hesitationReport `json:"hesitations"`
	Result         string             `json:"result"`
	TimeMS         int64              `json:"time_ms"`
	Moves          int                `json:"moves"`
	Survival       float64            `json:"survival"`
	ForcedSurvival float64            `json:"forced_survival"`
	Clicks         int                `json:"clicks"`
	WastedClicks   int                `json:"wasted_clicks"`
	Exact          bool               `json:"exact"`
}

type cellReport struct {
	Column int `json:"column"`
	Row    int `json:"row"`
}

type riskReport struct {
	cellReport
	Risk float64 `json:"risk"`
}

type moveReport struct {
	riskReport
	TimeMS int64 `json:"time_ms"`
}

type guessReport struct {
	moveReport
	Forced bool       `json:"forced"`
	Fatal  bool       `json:"fatal"`
	Best   riskReport `json:"best"`
}

type hesitationReport struct {
	moveReport
	WaitMS int64 `json:"wait_ms"`
}

func riskReportOf(c mines.Cell, risk float64) riskReport {
	return riskReport{cellReport{Column: c.Column + 1, Row: c.Row + 1}, risk}
}

func reviewReportOf(r *review.Review) reviewReport {
	report := reviewReport{
		Guesses: []guessReport{}, WrongFlags: []moveReport{}, Hesitations: []hesitationReport{},
		Result: minesResults[r.Result], TimeMS: r.Time.Milliseconds(), Moves: r.Moves, Clicks: r.Clicks, WastedClicks: r.Wasted,
		Survival: r.Survival(review.ForcedGuess, review.NeedlessGuess), ForcedSurvival: r.Survival(review.ForcedGuess), Exact: true,
	}
	for _, m := range r.Moments {
		report.Exact = report.Exact && !m.Estimated
		move := moveReport{riskReportOf(m.Cell, m.Risk), m.At.Milliseconds()}
		switch m.Kind {
		case review.WrongFlag:
			report.WrongFlags = append(report.WrongFlags, move)
		case review.Hesitation:
			report.Hesitations = append(report.Hesitations, hesitationReport{move, m.Wait.Milliseconds()})
		default:
			best := lastStep(m.Instead)
			for _, guess := range m.Guessed {
				move.riskReport = riskReportOf(guess.Cell, guess.Risk)
				report.Guesses = append(report.Guesses, guessReport{
					moveReport: move, Forced: m.Kind == review.ForcedGuess, Fatal: m.Fatal && guess.Cell == m.Cell,
					Best: riskReportOf(best.Cells[0], best.Chance),
				})
			}
		}
	}
	return report
}

func lastStep(route []solver.Hint) solver.Hint { return route[len(route)-1] }

func writeReviewText(out io.Writer, r *review.Review) error {
	table, report := tabwriter.NewWriter(out, 0, 0, 2, ' ', 0), reviewReportOf(r)
	for _, m := range r.Moments {
		lines := momentLines(m)
		fmt.Fprintf(table, "%s\t%s\n", secondsLabel(m.At), strings.Join(lines, "\n\t"))
	}
	if len(r.Moments) > 0 {
		fmt.Fprintln(table)
	}
	needless := r.Count(review.NeedlessGuess)
	fmt.Fprintf(table, "Result\t%s, %s\n", report.Result, secondsLabel(r.Time))
	fmt.Fprintf(table, "Skill\t%d of %d moves took no needless risk\n", r.Moves-needless, r.Moves)
	fmt.Fprintf(table, "Guesses\t%d forced, %d needless\n", r.Count(review.ForcedGuess), needless)
	fmt.Fprintf(table, "Luck\t%s to live through them; %s through the forced ones alone\n", oddsLabel(report.Survival), oddsLabel(report.ForcedSurvival))
	fmt.Fprintf(table, "Wrong flags\t%d\n", r.Count(review.WrongFlag))
	fmt.Fprintf(table, "Wasted clicks\t%d of %d\n", r.Wasted, r.Clicks)
	if !report.Exact {
		fmt.Fprintln(table, "Note\tSome positions were too tangled to count, so their risks are estimates.")
	}
	return table.Flush()
}

func secondsLabel(d time.Duration) string { return fmt.Sprintf("%.2f s", d.Seconds()) }

func oddsLabel(chance float64) string {
	if chance == 0 || chance == 1 {
		return fmt.Sprintf("%.0f%%", 100*chance)
	}
	return chanceLabel(chance)
}

// momentLines explains the cell that was clicked first, and then what else there was.
func momentLines(m review.Moment) []string {
	var headline string
	switch m.Kind {
	case review.WrongFlag:
		headline = fmt.Sprintf("Wrong flag at %v, whose chance of a mine was %s.", m.Cell, oddsLabel(m.Risk))
	case review.Hesitation:
		headline = fmt.Sprintf("Hesitation of %s, before %v.", secondsLabel(m.Wait), m.Cell)
	case review.ForcedGuess:
		headline = fmt.Sprintf("Forced guess at %v, with a risk of %s.", m.Cell, oddsLabel(m.Risk))
	default:
		headline = fmt.Sprintf("Needless guess at %v, with a risk of %s.", m.Cell, oddsLabel(m.Risk))
	}
	if m.Chord {
		headline += " It came of a chord."
	}
	if m.Fatal {
		headline += " It was a mine."
	} else if m.Spared {
		headline += " Fair guesses made it safe."
	}
	lines := []string{headline}
	for _, route := range [][]solver.Hint{m.Proof, m.Instead} {
		if len(route) > 0 {
			lines = append(lines, routeSentence(route))
		}
	}
	return lines
}

// routeSentence gives the last step of a route, and the unflagged mines that it builds on.
func routeSentence(route []solver.Hint) string {
	var mined []mines.Cell
	for _, step := range route[:len(route)-1] {
		mined = append(mined, step.Cells...)
	}
	sentence := hintSentence(lastStep(route))
	if len(mined) > 0 {
		sentence = strings.TrimSuffix(sentence, ".") + ", given the mines at " + listCells(mined) + "."
	}
	return sentence
}
