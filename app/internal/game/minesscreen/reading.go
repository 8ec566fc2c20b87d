package minesscreen

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/mines/formats"
	"recess/games/replay"
)

// readFile takes a board in any format, or a position. Text with no mine in it is no board.
func readFile(file screen.File) (screen.Setup, error) {
	opened, err := replay.Open(file.Name, file.Data)
	var fault *formats.Error
	switch {
	case err == nil && (opened.Format != replay.TextBoard || opened.Board.Level().Mines > 0):
		return knownBoard{opened.Board}, nil
	case errors.As(err, &fault):
		return nil, explain(fault)
	}
	if d, err := readDrawing(string(file.Data)); err == nil {
		return d, nil
	}
	return nil, screen.ErrOtherKind
}

// Doubtful implements screen.Doubtful. Play soon shows a 0, a high number or some number twice.
func (d drawing) Doubtful() bool {
	const highestLow = 4
	var seen [mines.Flag + 1]bool
	return !slices.ContainsFunc(d.tiles, func(t mines.Tile) bool {
		again := seen[t]
		seen[t] = true
		return t != mines.Covered && (t == 0 || t > highestLow || again)
	})
}

// readPasted takes a board or a position, with anything around it.
func readPasted(pasted string) (screen.Setup, error) {
	// A position comes first, since its rows of digits can pass for hex.
	d, positionErr := readDrawing(pasted)
	if positionErr == nil && slices.Contains(d.tiles, mines.Covered) && d.level.Rows > 1 {
		return d, nil
	}
	layout, err := formats.FindBoard(pasted)
	var fault *formats.Error
	switch {
	case !errors.As(err, &fault):
		return knownBoard{layout}, nil
	case fault.Cause != formats.NotABoard && fault.Cause != formats.Empty:
		return nil, explain(fault)
	case positionErr != nil && !errors.Is(positionErr, screen.ErrOtherKind):
		return nil, positionErr
	default:
		return nil, errors.New(text.Get("board.not-a-code"))
	}
}

var (
	// statedMines matches "99 mines", "mines: 99", "30x16/99" and their Chinese.
	statedMines = regexp.MustCompile(`(?i)(\d{1,5}) *(?:mines?\b|[颗个]?地?雷)|(?:mines|雷总?数?)[ :：=]+(\d{1,5})|\d[x×]\d+/(\d{1,5})`)
	// positionRow matches a line that begins as a row of a position does.
	positionRow = regexp.MustCompile(`(?im)^[>\s]*(?:[0-8.x?#f] ?){3}`)
)

// readDrawing reads a position. Its count of mines is the one that the text states, or else that of the standard
// level of its size, or else a fifth of its covered cells.
func readDrawing(pasted string) (drawing, error) {
	position, err := formats.ReadPosition(strings.NewReader(pasted), 0)
	var fault *formats.Error
	if errors.As(err, &fault) && len(positionRow.FindAllStringIndex(pasted, 2)) == 2 {
		if fault.Cause == formats.BadCharacter {
			return drawing{}, fill("study.bad-character", fault)
		}
		return drawing{}, explain(fault)
	}
	d := drawingOf(position)
	if err != nil || d.blank() {
		return drawing{}, screen.ErrOtherKind
	}
	covered := len(slices.DeleteFunc(slices.Clone(d.tiles), func(t mines.Tile) bool { return t < mines.Covered }))
	d.level.Mines, d.assumed = covered/5, true
	for _, standard := range append(slices.Clip(standardLevels), rankingBeginner) {
		if standard.Columns == d.level.Columns && standard.Rows == d.level.Rows {
			d.level.Mines = standard.Mines
		}
	}
	if stated := statedMines.FindStringSubmatch(pasted); stated != nil {
		count, _ := parseNumber(strings.Join(stated[1:], ""))
		d.level.Mines, d.assumed = min(count, len(d.tiles)), false
	}
	return d, nil
}

var causes = map[formats.Cause]text.ID{
	formats.TooLong: "board.too-long", formats.BadCharacter: "board.bad-character", formats.Ragged: "board.ragged",
	formats.TooWide: "board.too-wide", formats.TooTall: "board.too-tall", formats.SecondStart: "board.second-start",
	formats.NoSafeCell: "board.no-safe-cell", formats.NewerCode: "board.newer-code", formats.DamagedCode: "board.damaged-code",
	formats.ForeignSeed: "board.foreign-seed", formats.TooLargeBoard: "board.too-large", formats.MixedSigns: "study.mixed-signs",
}

// explain puts a reader's error in the player's language.
func explain(fault *formats.Error) error {
	if causes[fault.Cause] == "" {
		return fault
	}
	return fill(causes[fault.Cause], fault)
}

func fill(message text.ID, fault *formats.Error) error {
	return errors.New(text.Fill(message, text.Values{
		"Line": text.Number(fault.Line), "Column": text.Number(fault.Column), "Found": fmt.Sprintf("%q", fault.Found),
		"Got": text.Number(fault.Got), "Want": text.Number(fault.Want),
	}))
}
