package formats

import (
	"crypto/sha1"
	"crypto/subtle"
	"encoding/hex"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"recess/games/internal/bitmap"
	"recess/games/mines"
)

const hexDigits = "0123456789ABCDEF"

// tathamID matches the size and the options, and then either a seed, or all up to the first digit of the mines.
var tathamID = regexp.MustCompile(`(\d+)X(\d+)(?:[NXY]\d+%?|A)*(?:(#\w|:R\d)|:(?:(\d+),(\d+),)?([MU]?)([0-9A-F]))`)

func tathamLength(cells int) int { return (cells + 3) / 4 }

// TathamID returns a board as the game ID of Simon Tatham's Mines, masked as his are, so that it shows no mine.
func TathamID(layout mines.Layout) string {
	level, bits := layout.Level(), bitmap.Pack(layout)
	id, cells := fmt.Sprintf("%dx%d:", level.Columns, level.Rows), level.Columns*level.Rows
	if start, ok := layout.Start(); ok {
		id += fmt.Sprintf("%d,%d,", start.Column, start.Row)
	}
	first, second := bits[:len(bits)/2], bits[len(bits)/2:]
	mask(first, second)
	mask(second, first)
	clearPast(bits, cells)
	return id + "m" + hex.EncodeToString(bits)[:tathamLength(cells)]
}

func findTatham(plain string) (mines.Layout, error) {
	const (
		width = iota + 1
		height
		seed
		startColumn
		startRow
		masking
		firstDigit
	)
	at := tathamID.FindStringSubmatchIndex(plain)
	if at == nil {
		return refuse(NotABoard)
	}
	part := func(group int) string { return plain[max(at[2*group], 0):max(at[2*group+1], 0)] }
	number := func(group int) int {
		value, _ := strconv.Atoi(part(group)) // too many digits give the largest number
		return value
	}
	if part(seed) != "" {
		return refuse(ForeignSeed)
	}
	layout, err := readTatham(number(width), number(height), plain[at[2*firstDigit]:], part(masking) == "M")
	if err != nil || part(startColumn) == "" {
		return layout, err
	}
	if layout, err = layout.WithStart(mines.Cell{Column: number(startColumn), Row: number(startRow)}); err != nil {
		return refuse(DamagedCode)
	}
	return layout, nil
}

func readTatham(columns, rows int, rest string, masked bool) (mines.Layout, error) {
	if err := checkSides(columns, rows); err != nil {
		return mines.Layout{}, err
	}
	digits, whole := unwrap(rest, hexDigits, tathamLength(columns*rows))
	bits, err := hex.DecodeString(digits + strings.Repeat("0", len(digits)%2))
	if !whole || err != nil {
		return refuse(DamagedCode)
	}
	if first, second := bits[:len(bits)/2], bits[len(bits)/2:]; masked {
		mask(second, first)
		clearPast(bits, columns*rows)
		mask(first, second)
	}
	clearPast(bits, columns*rows)
	return layoutOfBits(columns, rows, bits)
}

// mask XORs one half of the bits with a stream that is made from the other.
func mask(half, other []byte) {
	for block := 0; len(half) > 0; block++ {
		stream := sha1.Sum(strconv.AppendInt(slices.Clone(other), int64(block), 10))
		half = half[subtle.XORBytes(half, half, stream[:]):]
	}
}

func clearPast(bits []byte, cells int) { bits[len(bits)-1] &= 0xff << (8*len(bits) - cells) }
