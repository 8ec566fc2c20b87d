package mines

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"time"
)

const (
	snapshotVersion = 1
	// mineBit is added to a cell's cover in a snapshot.
	mineBit = 4
	// A change takes three bytes: its cell, high byte first, then the cover before it and endsMoveBit.
	changeSize  = 3
	endsMoveBit = 4
)

// snapshot is a saved game. Held buttons are left out, since no hand is on the mouse when it is restored,
// and so is a click that waits for its layout.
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
	FirstClick    FirstClick    `json:"first_click"`
	Grade         Grade         `json:"grade,omitempty"`
	StartCell     *[2]int       `json:"start_cell,omitempty"`
	Helped        bool          `json:"helped"`
	Known         bool          `json:"known"`
	History       []byte        `json:"history,omitempty"`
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
		FirstClick: g.rule, Grade: g.grade, Helped: g.helped, Known: g.known,
		History: make([]byte, 0, changeSize*len(g.board.history)),
	}
	if start, ok := g.layout.Start(); ok {
		saved.StartCell = &[2]int{start.Column, start.Row}
	}
	for _, c := range g.board.history {
		last := byte(c.before)
		if c.endsMove {
			last |= endsMoveBit
		}
		saved.History = append(saved.History, byte(c.cell>>8), byte(c.cell), last)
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
	g, err := saved.emptyGame()
	if err != nil {
		return nil, err
	}
	g.options = Options{QuestionMarks: saved.QuestionMarks, ClickChords: saved.ClickChords}
	g.clicks = Clicks{Left: saved.Clicks[0], Right: saved.Clicks[1], Double: saved.Clicks[2]}
	g.start, g.latest = saved.Start, saved.Latest
	if g.start < 0 || g.latest < g.start {
		return nil, errors.New("mines: the saved game ends before it starts")
	}
	if err := g.restoreBoard(&saved); err != nil {
		return nil, fmt.Errorf("mines: the saved game is damaged: %w", err)
	}
	return g, nil
}

func (s *snapshot) emptyGame() (*Game, error) {
	level := Level{Columns: s.Columns, Rows: s.Rows, Mines: s.Mines}
	check := level.Check
	if s.Known {
		check = level.checkLayout
	}
	if err := cmp.Or(check(), s.FirstClick.check(), s.Grade.check(s.FirstClick)); err != nil {
		return nil, err
	}
	return &Game{board: newBoard(level), seed: s.Seed, rule: s.FirstClick, grade: s.Grade, helped: s.Helped, known: s.Known}, nil
}

func (g *Game) restoreBoard(saved *snapshot) error {
	b, cells := &g.board, saved.Cells
	if len(cells) != len(b.squares) {
		return fmt.Errorf("it has %d cells, not %d", len(cells), len(b.squares))
	}
	mines, laid := 0, g.known
	for i, cell := range cells {
		if cover(cell&^mineBit) > opened {
			return fmt.Errorf("cell %d has the unknown value %d", i, cell)
		}
		if cell&mineBit != 0 {
			mines++
		}
		laid = laid || mines > 0 || cover(cell) == opened
	}
	if laid {
		if mines != b.level.Mines {
			return fmt.Errorf("it has %d mines, not %d", mines, b.level.Mines)
		}
		layout := layoutOf(b.level, func(i int) bool { return cells[i]&mineBit != 0 })
		if start := saved.StartCell; start != nil {
			var err error
			if layout, err = layout.WithStart(Cell{Column: start[0], Row: start[1]}); err != nil {
				return err
			}
		}
		g.lay(layout)
	}
	for i, cell := range cells {
		b.setCover(i, cover(cell&^mineBit))
	}
	return b.restoreHistory(saved.History)
}

func (b *board) restoreHistory(history []byte) error {
	if len(history)%changeSize != 0 {
		return errors.New("its history is cut short")
	}
	for bytes := range slices.Chunk(history, changeSize) {
		c := change{
			cell:     uint16(bytes[0])<<8 | uint16(bytes[1]),
			before:   cover(bytes[2] &^ endsMoveBit),
			endsMove: bytes[2]&endsMoveBit != 0,
		}
		if int(c.cell) >= len(b.squares) || c.before >= opened {
			return errors.New("its history holds an impossible move")
		}
		b.history = append(b.history, c)
	}
	return nil
}
