package formats

import (
	"encoding/binary"
	"encoding/hex"
	"fmt"
	"regexp"
	"strings"

	"recess/games/internal/bitmap"
	"recess/games/mines"
)

// HexMBF returns the bytes of a board's MBF file in hex. It has no start cell.
func HexMBF(layout mines.Layout) string { return fmt.Sprintf("% x", bitmap.List(layout)) }

// hexRun matches words of whole bytes that follow one another, and make up a header at least.
var hexRun = regexp.MustCompile(`\b(?:[0-9A-F]{2}\s?){3,}[0-9A-F]{2}\b`)

const mbfHeader = 4

func findHex(plain string) (mines.Layout, error) {
	cause := NotABoard
	for _, run := range hexRun.FindAllString(plain, -1) {
		// A word or two before the board may pass for hex, as "be" and "30" do.
		for range 3 {
			layout, err := readHex(run)
			if err == nil && (layout.Level().Mines > 0 || run == strings.TrimSpace(plain)) {
				return layout, nil
			}
			if causeOf(err) == DamagedCode {
				cause = DamagedCode
			}
			run = run[strings.IndexAny(run, " \n")+1:]
		}
	}
	return refuse(cause)
}

// readHex reads the board that a run begins with.
func readHex(run string) (mines.Layout, error) {
	data, _ := hex.DecodeString(strings.Join(strings.Fields(run), "")) // the run is whole bytes
	if len(data) < mbfHeader {
		return refuse(NotABoard)
	}
	columns, rows, count := int(data[0]), int(data[1]), int(binary.BigEndian.Uint16(data[2:]))
	if count >= columns*rows {
		return refuse(NotABoard)
	}
	var mined []mines.Cell
	for pairs := data[mbfHeader:]; len(pairs) >= 2 && len(mined) < count; pairs = pairs[2:] {
		mined = append(mined, mines.Cell{Column: int(pairs[0]), Row: int(pairs[1])})
	}
	layout, err := mines.NewLayout(columns, rows, mined)
	switch {
	case err == nil && len(mined) == count && endsAfter(run, 2*(mbfHeader+2*count)):
		return layout, nil
	case len(mined) == 0:
		return refuse(NotABoard) // any number of eight digits would be a board cut short
	default:
		return refuse(DamagedCode)
	}
}

// endsAfter reports whether no more than words, such as "bad", follow so many digits on their line.
func endsAfter(run string, digits int) bool {
	for ; digits > 0; run = run[1:] {
		if run[0] > ' ' {
			digits--
		}
	}
	rest, _, _ := strings.Cut(run, "\n")
	return rest == "" || rest[0] == ' ' && !strings.ContainsAny(rest, "0123456789")
}
