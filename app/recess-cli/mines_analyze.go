package main

import (
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"strings"

	"github.com/spf13/cobra"

	"recess/games/mines"
	"recess/games/mines/formats"
	"recess/games/mines/solver"
)

func analyzeCommand() *cobra.Command {
	var (
		total  int
		asJSON bool
	)
	command := &cobra.Command{
		Use:   "analyze FILE --mines N",
		Short: "Give each covered cell's chance of a mine, and the next step",
		Long: "Give each covered cell's chance of a mine, and the next step.\n\n" +
			"FILE, or - for standard input, has one line a row: 0 to 8 an open cell, F a flag, and\n" +
			"one of . x ? # a covered cell. A flag may be wrong, so it counts as covered.",
		Args: cobra.ExactArgs(1),
		RunE: func(command *cobra.Command, args []string) error {
			if !command.Flags().Changed("mines") {
				return errors.New("--mines is needed: the board's total of mines, flagged or not")
			}
			position, analysis, err := analyzeFile(args[0], command.InOrStdin(), total)
			if err != nil {
				return err
			}
			if asJSON {
				return writeAnalysisJSON(command.OutOrStdout(), position, analysis)
			}
			return writeAnalysisText(command.OutOrStdout(), position, analysis)
		},
	}
	command.Flags().IntVar(&total, "mines", 0, "the board's total of mines, flagged or not")
	command.Flags().BoolVar(&asJSON, "json", false, "print JSON")
	return command
}

func analyzeFile(name string, input io.Reader, total int) (position mines.Position, analysis *solver.Analysis, err error) {
	if name == "-" {
		name = "standard input"
	} else {
		file, err := os.Open(name)
		if err != nil {
			return position, nil, err
		}
		defer file.Close()
		input = file
	}
	if position, err = formats.ReadPosition(input, total); err == nil {
		analysis, err = solver.Analyze(position)
	}
	if fault := new(formats.Error); errors.As(err, &fault) && fault.Cause == formats.BadCharacter {
		err = fmt.Errorf("%w; use 0 to 8 for an open cell, F for a flag, and one of . x ? # for a covered cell", err)
	}
	// A file's own errors have its name already.
	if pathErr := new(fs.PathError); err != nil && !errors.As(err, &pathErr) {
		err = fmt.Errorf("%s: %w", name, err)
	}
	return position, analysis, err
}

type analysisReport struct {
	Exact bool `json:"exact"`
	// Probabilities are nil for an open cell.
	Probabilities [][]*float64 `json:"probabilities"`
}

func writeAnalysisJSON(out io.Writer, position mines.Position, analysis *solver.Analysis) error {
	report := analysisReport{Exact: analysis.Exact()}
	for row := range position.Level().Rows {
		chances := make([]*float64, position.Level().Columns)
		for column := range chances {
			if chance, covered := analysis.Chance(mines.Cell{Column: column, Row: row}); covered {
				chances[column] = &chance
			}
		}
		report.Probabilities = append(report.Probabilities, chances)
	}
	return json.NewEncoder(out).Encode(report)
}

func writeAnalysisText(out io.Writer, position mines.Position, analysis *solver.Analysis) error {
	var text strings.Builder
	for row := range position.Level().Rows {
		for column := range position.Level().Columns {
			c := mines.Cell{Column: column, Row: row}
			label := fmt.Sprintf("[%d]", position.Tile(c))
			if chance, covered := analysis.Chance(c); covered {
				label = chanceLabel(chance)
			}
			fmt.Fprintf(&text, "%5s", label)
		}
		text.WriteByte('\n')
	}
	text.WriteByte('\n')
	if !analysis.Exact() {
		text.WriteString("The position is too large to be exact: percentages are estimates, but safe and mine are proved.\n")
	}
	fmt.Fprintln(&text, hintSentence(analysis.Hint()))
	_, err := io.WriteString(out, text.String())
	return err
}

// chanceLabel never rounds a doubt to a certainty.
func chanceLabel(chance float64) string {
	switch {
	case chance == 0:
		return "safe"
	case chance == 1:
		return "mine"
	case chance < 0.01:
		return "<1%"
	case chance > 0.99:
		return ">99%"
	default:
		return fmt.Sprintf("%.0f%%", 100*chance)
	}
}

func hintSentence(hint solver.Hint) string {
	cells, numbers := listCells(hint.Cells), listCells(hint.Numbers)
	var claim string
	switch hint.Kind {
	case solver.Finished:
		return "Every safe cell is open."
	case solver.Guess:
		return fmt.Sprintf("No cell is known to be safe. Best guess: %s, with a %s chance of a mine.", cells, chanceLabel(hint.Chance))
	case solver.TooManyFlags:
		return fmt.Sprintf("The number at %s has too many flags beside it.", numbers)
	case solver.Safe:
		claim = "Safe"
	case solver.Mine:
		claim = "Mine"
	case solver.WrongFlag:
		claim = "Wrong flag"
	}
	switch hint.Reason {
	case solver.OneNumber:
		return fmt.Sprintf("%s: %s, by the number at %s.", claim, cells, numbers)
	case solver.MineCount:
		return fmt.Sprintf("%s: %s, by the count of mines left, %d.", claim, cells, hint.MinesLeft)
	default:
		return fmt.Sprintf("%s: %s, by the numbers at %s.", claim, cells, numbers)
	}
}

func listCells(cells []mines.Cell) string {
	const mostNamed = 8
	var names []string
	for _, c := range cells[:min(len(cells), mostNamed)] {
		names = append(names, "("+c.String()+")")
	}
	if len(cells) > mostNamed {
		names = append(names, fmt.Sprintf("and %d more", len(cells)-mostNamed))
	}
	return strings.Join(names, " ")
}
