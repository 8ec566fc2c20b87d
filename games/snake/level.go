package snake

import (
	"embed"
	"errors"
	"fmt"
	"io/fs"
	"strings"
	"sync"
)

//go:embed levels/*.txt
var levelFiles embed.FS

// builtInLevels returns the game's levels in the order of their file names.
// They are part of the rules: to change one is to change RulesVersion.
var builtInLevels = sync.OnceValues(func() ([]*Board, error) {
	files, err := fs.ReadDir(levelFiles, "levels")
	if err != nil {
		return nil, fmt.Errorf("snake: %w", err)
	}
	levels := make([]*Board, len(files))
	for i, file := range files {
		text, err := levelFiles.ReadFile("levels/" + file.Name())
		if err == nil {
			levels[i], err = parseLevel(string(text))
		}
		if err != nil {
			return nil, fmt.Errorf("snake: level %s: %w", file.Name(), err)
		}
	}
	return levels, nil
})

// arrows holds the sign of each Direction.
const arrows = "^>v<"

// drawnRow is one row of a level, with its place in the file for messages.
type drawnRow struct {
	line  int
	signs []rune
}

// parseLevel reads a level drawn one line a row: '.' is a free cell, '#' an
// obstacle, and '1' to '4' the head of a player's snake, with one of ^ > v <
// in the cell that it heads for. The snake's body lies straight behind it.
func parseLevel(text string) (*Board, error) {
	rows, err := splitRows(text)
	if err != nil {
		return nil, err
	}
	board := &Board{width: int8(len(rows[0].signs)), height: int8(len(rows))}
	heads, err := board.readSigns(rows)
	if err != nil {
		return nil, err
	}
	board.flood(heads[0])
	var taken cellSet
	for i, head := range heads {
		if err := board.addStart(rows, head, &taken); err != nil {
			return nil, fmt.Errorf("line %d: start %d %w", rows[head.Y].line, i+1, err)
		}
	}
	return board, nil
}

// splitRows drops what editors add unasked: a byte order mark, carriage
// returns, spaces around a row and blank lines.
func splitRows(text string) ([]drawnRow, error) {
	var rows []drawnRow
	line := 0
	for raw := range strings.Lines(strings.TrimPrefix(text, "\ufeff")) {
		line++
		signs := []rune(strings.TrimSpace(raw))
		switch {
		case len(signs) == 0:
			continue
		case len(signs) > maxWidth:
			return nil, fmt.Errorf("line %d: the row has %d cells, and the limit is %d", line, len(signs), maxWidth)
		case len(rows) == maxHeight:
			return nil, fmt.Errorf("line %d: the limit is %d rows", line, maxHeight)
		case len(rows) > 0 && len(signs) != len(rows[0].signs):
			return nil, fmt.Errorf("line %d: the row has %d cells, but the first has %d", line, len(signs), len(rows[0].signs))
		}
		rows = append(rows, drawnRow{line, signs})
	}
	if len(rows) == 0 {
		return nil, errors.New("the level is empty")
	}
	return rows, nil
}

// readSigns records the obstacles and returns the heads in the players' order.
func (b *Board) readSigns(rows []drawnRow) ([]Cell, error) {
	var heads [MaxPlayers]Cell
	var found [MaxPlayers]bool
	count := 1
	for y, row := range rows {
		for x, sign := range row.signs {
			cell := Cell{int8(x), int8(y)}
			switch {
			case sign == '#':
				b.obstacles.add(cell)
			case sign >= '1' && sign < '1'+MaxPlayers:
				seat := int(sign - '1')
				if found[seat] {
					return nil, fmt.Errorf("line %d: a second start %c", row.line, sign)
				}
				heads[seat], found[seat], count = cell, true, max(count, seat+1)
			case sign != '.' && !strings.ContainsRune(arrows, sign):
				return nil, fmt.Errorf("line %d: unknown sign %q in column %d", row.line, sign, x+1)
			}
		}
	}
	for seat := range count {
		if !found[seat] {
			return nil, fmt.Errorf("the level has no start %d", seat+1)
		}
	}
	return heads[:count], nil
}

// flood marks every cell that a snake can get to from the given one.
func (b *Board) flood(from Cell) {
	if b.obstacles.has(from) || b.reachable.has(from) {
		return
	}
	b.reachable.add(from)
	for d := range directionCount {
		b.flood(b.Neighbour(from, d))
	}
}

// addStart checks that a snake fits behind the head, clear of those in taken.
func (b *Board) addStart(rows []drawnRow, head Cell, taken *cellSet) error {
	start, arrowsFound := Dot{Cell: head}, 0
	for d := range directionCount {
		if ahead := b.Neighbour(head, d); rows[ahead.Y].signs[ahead.X] == rune(arrows[d]) {
			start.Heading = d
			arrowsFound++
		}
	}
	if arrowsFound != 1 {
		return errors.New("needs one arrow beside it that points away from it")
	}
	if !b.reachable.has(head) {
		return errors.New("is walled off from start 1")
	}
	for range startLength {
		if b.obstacles.has(head) || taken.has(head) {
			return fmt.Errorf("has no room for a snake of %d", startLength)
		}
		taken.add(head)
		head = b.Neighbour(head, start.Heading.Opposite())
	}
	b.starts = append(b.starts, start)
	return nil
}
