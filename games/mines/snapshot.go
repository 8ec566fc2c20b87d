package mines

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"
)

const (
	snapshotVersion = 1
	// mineBit is added to a cell's cover in a snapshot.
	mineBit = 4
)

// snapshot is a saved game. Held buttons are left out, since no hand is on the mouse when it is restored.
type snapshot struct {
	Version       int           `json:"version"`
	Columns       int           `json:"columns"`
	Rows          int           `json:"rows"`
	Mines         int           `json:"mines"`
	Seed          uint64        `json:"seed,string"`
	Cells         []byte        `json:"cells"`
	QuestionMarks bool          `json:"question_marks"`
	ClickChords   bool          `json:"click_chords"`
	Clicks        [3]int        `json:"clicks"`
	Start         time.Duration `json:"start_ns"`
	Latest        time.Duration `json:"latest_ns"`
}

// MarshalBinary saves the game as a versioned snapshot.
func (g *Game) MarshalBinary() ([]byte, error) {
	level := g.Level()
	saved := snapshot{
		Version: snapshotVersion,
		Columns: level.Columns, Rows: level.Rows, Mines: level.Mines,
		Seed:          g.seed,
		Cells:         make([]byte, level.cells()),
		QuestionMarks: g.options.QuestionMarks, ClickChords: g.options.ClickChords,
		Clicks: [3]int{g.clicks.Left, g.clicks.Right, g.clicks.Double},
		Start:  g.start, Latest: g.latest,
	}
	for i, s := range g.board.squares {
		saved.Cells[i] = byte(s.cover)
		if s.mine {
			saved.Cells[i] |= mineBit
		}
	}
	return json.Marshal(saved)
}

// Restore returns the game that MarshalBinary saved.
func Restore(data []byte) (*Game, error) {
	var saved snapshot
	if err := json.Unmarshal(data, &saved); err != nil {
		return nil, fmt.Errorf("mines: the saved game is damaged: %w", err)
	}
	if saved.Version != snapshotVersion {
		return nil, fmt.Errorf("mines: the saved game has version %d, and only %d is known", saved.Version, snapshotVersion)
	}
	g, err := New(Level{Columns: saved.Columns, Rows: saved.Rows, Mines: saved.Mines}, saved.Seed)
	if err != nil {
		return nil, err
	}
	g.options = Options{QuestionMarks: saved.QuestionMarks, ClickChords: saved.ClickChords}
	g.clicks = Clicks{Left: saved.Clicks[0], Right: saved.Clicks[1], Double: saved.Clicks[2]}
	g.start, g.latest = saved.Start, saved.Latest
	if g.start < 0 || g.latest < g.start {
		return nil, errors.New("mines: the saved game ends before it starts")
	}
	if err := g.restoreCells(saved.Cells); err != nil {
		return nil, fmt.Errorf("mines: the saved game is damaged: %w", err)
	}
	return g, nil
}

func (g *Game) restoreCells(cells []byte) error {
	b := &g.board
	if len(cells) != len(b.squares) {
		return fmt.Errorf("it has %d cells, not %d", len(cells), len(b.squares))
	}
	mines := 0
	for i, cell := range cells {
		if cell&mineBit != 0 {
			b.layMine(i)
			mines++
		}
		switch c := cover(cell &^ mineBit); c {
		case opened:
			b.uncover(i)
		case flagged:
			b.mark(i, false)
		case plain, questioned:
			b.squares[i].cover = c
		default:
			return fmt.Errorf("cell %d has the unknown value %d", i, cell)
		}
	}
	g.laid = mines > 0 || b.safeOpen > 0
	if g.laid && mines != b.level.Mines {
		return fmt.Errorf("it has %d mines, not %d", mines, b.level.Mines)
	}
	return nil
}
