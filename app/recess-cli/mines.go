package main

import (
	"errors"
	"fmt"
	"io"
	"math/rand/v2"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"recess/games/mines"
)

func minesCommand(games gameList) *cobra.Command {
	command := &cobra.Command{
		Use:   "mines",
		Short: "Generate, analyze and play Minesweeper boards, and review games",
		// Without these two, cobra answers a mistyped subcommand with help and success.
		Args: cobra.NoArgs,
		RunE: func(command *cobra.Command, _ []string) error { return command.Help() },
	}
	command.AddCommand(generateCommand(), analyzeCommand(), autoplayCommand(), reviewCommand(games))
	return command
}

// boardFlags are the flags that say which boards to make.
type boardFlags struct {
	size  string
	mines int
	seed  uint64
}

func (f *boardFlags) addTo(command *cobra.Command) {
	command.Flags().StringVar(&f.size, "size", "30x16", "`width`xheight, each from 5 to 255")
	command.Flags().IntVar(&f.mines, "mines", mines.Expert().Mines, "mines on a board")
	command.Flags().Uint64Var(&f.seed, "seed", 0, "the same seed gives the same result (default: a random one)")
}

// resolve returns the level, and picks a seed if none was given.
func (f *boardFlags) resolve(command *cobra.Command) (mines.Level, error) {
	if !command.Flags().Changed("seed") {
		f.seed = uint64(rand.Uint32())
	}
	width, height, _ := strings.Cut(strings.NewReplacer("X", "x", "×", "x", " ", "").Replace(f.size), "x")
	columns, widthErr := strconv.Atoi(width)
	rows, heightErr := strconv.Atoi(height)
	if widthErr != nil || heightErr != nil {
		return mines.Level{}, fmt.Errorf("--size is width by height, such as 30x16, not %q", f.size)
	}
	level := mines.Level{Columns: columns, Rows: rows, Mines: f.mines}
	if level != mines.Expert() && !command.Flags().Changed("mines") {
		return mines.Level{}, errors.New("--mines is needed along with --size")
	}
	return level, level.Check()
}

// boardRandom is the source of one board of a run. It owes nothing to the boards before it, so any core
// can make any board, and runs with neighbouring seeds share none.
func boardRandom(seed uint64, board int) *rand.Rand {
	const golden = 0x9e3779b97f4a7c15
	return rand.New(rand.NewPCG(seed, uint64(board)*golden))
}

// progressLine keeps one line of a terminal up to date, and writes nothing to a file or a pipe.
type progressLine struct {
	terminal io.Writer
	shownAt  time.Time
	width    int
}

func newProgressLine(stderr io.Writer) *progressLine {
	line := &progressLine{shownAt: time.Now()}
	if file, ok := stderr.(*os.File); ok {
		if info, err := file.Stat(); err == nil && info.Mode()&os.ModeCharDevice != 0 {
			line.terminal = file
		}
	}
	return line
}

func (p *progressLine) show(text func() string) {
	const interval = 200 * time.Millisecond
	if p.terminal == nil || time.Since(p.shownAt) < interval {
		return
	}
	padded := fmt.Sprintf("%-*s", p.width, text())
	fmt.Fprint(p.terminal, "\r", padded)
	p.shownAt, p.width = time.Now(), len(padded)
}

func (p *progressLine) erase() {
	if p.width > 0 {
		fmt.Fprint(p.terminal, "\r", strings.Repeat(" ", p.width), "\r")
		p.width = 0
	}
}
