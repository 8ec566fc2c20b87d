package formats

import (
	"cmp"
	"encoding/base32"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"recess/games/internal/bitmap"
	"recess/games/mines"
)

const (
	linkStart    = "https://llamasweeper.com/#/game/zini-explorer?"
	linkDigits   = "0123456789ABCDEFGHIJKLMNOPQRSTUV"
	cellsInDigit = 5
)

var (
	linkSize     = regexp.MustCompile(`(?:^|[^A-Z0-9])B=(\d+)`)
	linkMines    = regexp.MustCompile(`(?:^|[^A-Z0-9])M=`)
	linkLevels   = []mines.Level{mines.Beginner(), mines.Intermediate(), mines.Expert()}
	linkEncoding = base32.HexEncoding.WithPadding(base32.NoPadding)
)

func linkLength(columns, rows int) int { return (columns*rows + cellsInDigit - 1) / cellsInDigit }

// LlamasweeperLink returns the address of a board in Llamasweeper. It has no start cell.
func LlamasweeperLink(layout mines.Layout) string {
	level := layout.Level()
	digits := len(strconv.Itoa(max(level.Columns, level.Rows)))
	size := fmt.Sprintf("%0*d%0*d", digits, level.Columns, digits, level.Rows)
	for i, standard := range linkLevels {
		if standard.Columns == level.Columns && standard.Rows == level.Rows {
			size = strconv.Itoa(i + 1)
		}
	}
	mined := linkEncoding.EncodeToString(bitmap.Pack(layout))[:linkLength(level.Columns, level.Rows)]
	return linkStart + "b=" + size + "&m=" + strings.ToLower(mined)
}

func findLink(plain string) (mines.Layout, error) {
	for start := 0; ; {
		at := linkSize.FindStringSubmatchIndex(plain[start:])
		if at == nil {
			return refuse(NotABoard)
		}
		// The two values are in one word, in either order.
		from, to := start+strings.LastIndexAny(plain[start:start+at[2]], " \n")+1, len(plain)
		if gap := strings.IndexAny(plain[from:], " \n"); gap >= 0 {
			to = from + gap
		}
		if mined := linkMines.FindStringIndex(plain[from:to]); mined != nil {
			return readLink(plain[start+at[2]:start+at[3]], plain[from+mined[1]:])
		}
		start = to
	}
}

func readLink(size, rest string) (mines.Layout, error) {
	columns, _ := strconv.Atoi(size[:len(size)/2]) // too many digits give the largest number
	rows, _ := strconv.Atoi(size[len(size)/2:])
	if len(size) == 1 && rows >= 1 && rows <= len(linkLevels) {
		columns, rows = linkLevels[rows-1].Columns, linkLevels[rows-1].Rows
	}
	if err := checkSides(columns, rows); err != nil {
		return mines.Layout{}, err
	}
	digits, whole := unwrap(rest, linkDigits, linkLength(columns, rows))
	const group = 8 // digits that make whole bytes
	bits, err := linkEncoding.DecodeString(digits + strings.Repeat("0", group-cmp.Or(len(digits)%group, group)))
	if !whole || err != nil {
		return refuse(DamagedCode)
	}
	return layoutOfBits(columns, rows, bits)
}
