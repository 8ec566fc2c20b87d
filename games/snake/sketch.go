package snake

import (
	"slices"
	"strings"
	"unicode"
)

// Sign is what a cell of a level is drawn with.
type Sign byte

// The signs that stand alone. [StartSign], [ArrowSign] and [PortalSign] give the others.
const (
	FreeSign     Sign = '.'
	ObstacleSign Sign = '#'
	// OpenGateSign is a gate that starts open, and ShutGateSign one that starts shut. They take turns.
	OpenGateSign Sign = '='
	ShutGateSign Sign = '+'
)

const (
	// PortalPairs is the number of letters that portals are drawn with.
	PortalPairs = 8
	// MaxNameLength is the most characters that a level's name keeps.
	MaxNameLength = 40
	// arrows holds the sign of each Direction.
	arrows = "^>v<"
)

// StartSign is the head of a player's snake, from 0.
func StartSign(player int) Sign { return Sign('1' + player) }

// ArrowSign shows the way that a start heads, in the cell that it heads for.
func ArrowSign(d Direction) Sign { return Sign(arrows[d]) }

// PortalSign is one end of a pair of portals, from 0 to PortalPairs-1: a capital, or for the far end its
// small letter. An end may have several cells. They lead to the other end's in reading order.
func PortalSign(pair int, far bool) Sign {
	if far {
		return Sign('a' + pair)
	}
	return Sign('A' + pair)
}

// Start undoes [StartSign].
func (s Sign) Start() (player int, ok bool) { return int(s) - '1', s >= '1' && s < '1'+MaxPlayers }

// Arrow undoes [ArrowSign].
func (s Sign) Arrow() (d Direction, ok bool) {
	i := strings.IndexByte(arrows, byte(s))
	return Direction(i), i >= 0
}

// Portal undoes [PortalSign].
func (s Sign) Portal() (pair int, far, ok bool) {
	if pair = int(s) - 'a'; within(pair, 0, PortalPairs-1) {
		return pair, true, true
	}
	pair = int(s) - 'A'
	return pair, false, within(pair, 0, PortalPairs-1)
}

func (s Sign) known() bool {
	_, start := s.Start()
	_, arrow := s.Arrow()
	_, _, portal := s.Portal()
	return start || arrow || portal || slices.Contains([]Sign{FreeSign, ObstacleSign, OpenGateSign, ShutGateSign}, s)
}

// Sketch is a level as it is drawn, with or without faults. It is a plain value: to
// assign it is to copy it, and == compares two. Its zero value has no cells.
type Sketch struct {
	// Name is written on one line, without spaces at its ends, up to MaxNameLength characters.
	Name    string
	Scenery Scenery

	width, height int8
	signs         [MaxHeight][MaxWidth]Sign
}

// Size returns the number of columns and rows.
func (s *Sketch) Size() (width, height int) { return int(s.width), int(s.height) }

// Resize keeps the top left corner, and adds free cells. A size out of range becomes the nearest in it.
func (s *Sketch) Resize(width, height int) {
	old := *s
	s.width, s.height = int8(min(max(width, 1), MaxWidth)), int8(min(max(height, 1), MaxHeight))
	s.signs = [MaxHeight][MaxWidth]Sign{}
	for cell := range cellsOf(s.width, s.height) {
		s.Set(cell, old.At(cell))
	}
}

// At returns the sign of a cell. Outside the sketch, that is FreeSign.
func (s *Sketch) At(c Cell) Sign {
	if !c.inside(s.width, s.height) {
		return FreeSign
	}
	return s.signs[c.Y][c.X]
}

// Set draws a sign. It ignores a cell outside the sketch, and a sign that means nothing.
func (s *Sketch) Set(c Cell, sign Sign) {
	if c.inside(s.width, s.height) && sign.known() {
		s.signs[c.Y][c.X] = sign
	}
}

// File returns the text of a level file, which [ReadSketch] reads back the same.
func (s *Sketch) File() []byte {
	var file []byte
	if name := tidyName(s.Name); name != "" {
		file = append(file, "; "+nameKey+": "+name+"\n"...)
	}
	if scenery := s.Scenery.String(); scenery != "" {
		file = append(file, "; "+sceneryKey+": "+scenery+"\n"...)
	}
	for _, row := range s.signs[:s.height] {
		file = append(append(file, string(row[:s.width])...), '\n')
	}
	return file
}

func tidyName(name string) string {
	letters := []rune(strings.TrimSpace(strings.Map(func(r rune) rune {
		if unicode.IsControl(r) || r == '\ufeff' {
			return ' '
		}
		return r
	}, name)))
	return strings.TrimSpace(string(letters[:min(len(letters), MaxNameLength)]))
}
