package mylevels

import (
	"bytes"
	"encoding/base32"
	"encoding/binary"
	"errors"
	"hash/crc32"
	"regexp"
	"strings"
	"unicode"

	"golang.org/x/text/width"

	"recess/games/snake"
)

// docs/reference/level-files.md describes the layout that this file reads and writes.
const (
	codePrefix = "SNAKE1-"
	// codeAlphabet is Crockford's, as in a code of Minesweeper.
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
	lengthSize   = 2
)

var (
	codeEncoding = base32.NewEncoding(codeAlphabet).WithPadding(base32.NoPadding)
	codeHead     = regexp.MustCompile(`SNAKE([1-9]\d*)\p{Pd}`)
	lookAlikes   = strings.NewReplacer("O", "0", "I", "1", "L", "1")
)

// The errors of FindCode.
var (
	ErrNoCode      = errors.New("mylevels: the text holds no code")
	ErrNewerCode   = errors.New("mylevels: the code is from a later version")
	ErrDamagedCode = errors.New("mylevels: the code is cut short or changed")
)

// expected guesses a cell's sign from those before it, and is wrong only at the corners of a box.
func expected(s *snake.Sketch, c snake.Cell) snake.Sign {
	above := s.At(snake.Cell{X: c.X, Y: c.Y - 1})
	if above == s.At(snake.Cell{X: c.X - 1, Y: c.Y - 1}) {
		return s.At(snake.Cell{X: c.X - 1, Y: c.Y})
	}
	return above
}

// secondGuess is the likeliest sign of a cell that is not as expected.
func secondGuess(expected snake.Sign) snake.Sign {
	if expected == snake.FreeSign {
		return snake.ObstacleSign
	}
	return snake.FreeSign
}

func cellAt(index, columns int) snake.Cell {
	return snake.Cell{X: int8(index % columns), Y: int8(index / columns)}
}

// Code returns a level as one word to copy and paste.
func Code(s snake.Sketch) string {
	s, _ = snake.ReadSketch(s.File()) // which tidies the name
	columns, rows := s.Size()
	body := append([]byte{byte(columns), byte(rows), byte(s.Scenery), byte(len(s.Name))}, s.Name...)
	var asExpected uint64
	for i := range columns * rows {
		cell := cellAt(i, columns)
		switch sign, guess := s.At(cell), expected(&s, cell); sign {
		case guess:
			asExpected++
		case secondGuess(guess):
			body, asExpected = binary.AppendUvarint(body, asExpected<<1), 0
		default:
			body, asExpected = append(binary.AppendUvarint(body, asExpected<<1|1), byte(sign)), 0
		}
	}
	data := append(binary.BigEndian.AppendUint16(nil, uint16(len(body))), body...)
	return codePrefix + codeEncoding.EncodeToString(binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data)))
}

// FindCode returns the level of the first sound code in a text. Case, white space, and the quotes and
// punctuation that chat and mail programs add change nothing.
func FindCode(text string) (snake.Sketch, error) {
	const mostTries = 8
	text = strings.Map(func(r rune) rune {
		if r == 0 || unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) {
			return -1
		}
		return unicode.ToUpper(r)
	}, width.Fold.String(text))
	err := ErrNoCode
	for _, head := range codeHead.FindAllStringSubmatchIndex(text, mostTries) {
		if text[head[2]:head[3]] != "1" {
			err = ErrNewerCode
		} else if sketch, ok := unpack(unseal(text[head[1]:])); ok {
			return sketch, nil
		} else {
			err = ErrDamagedCode
		}
	}
	return snake.Sketch{}, err
}

// unseal returns the body of the code that a text starts with, or nil.
func unseal(text string) []byte {
	letters := strings.Map(func(r rune) rune {
		if !strings.ContainsRune(codeAlphabet, r) {
			return -1
		}
		return r
	}, lookAlikes.Replace(text))
	first := func(size int) []byte {
		data, _ := codeEncoding.DecodeString(letters[:min(codeEncoding.EncodedLen(size), len(letters))])
		return append(data, make([]byte, size-len(data))...) // one that is cut short fails its checksum
	}
	end := lengthSize + int(binary.BigEndian.Uint16(first(lengthSize)))
	data := first(end + crc32.Size)
	if binary.BigEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return nil
	}
	return data[lengthSize:end]
}

func unpack(body []byte) (s snake.Sketch, ok bool) {
	const headSize = 4
	if len(body) < headSize || len(body) < headSize+int(body[3]) {
		return s, false
	}
	s.Resize(int(body[0]), int(body[1]))
	columns, rows := s.Size()
	rest := bytes.NewBuffer(body[headSize:])
	s.Scenery, s.Name = snake.Scenery(body[2]), string(rest.Next(int(body[3])))
	surprise, ended := binary.ReadUvarint(rest)
	for i := range columns * rows {
		cell := cellAt(i, columns)
		sign := expected(&s, cell)
		if ended != nil || surprise > 1 {
			surprise -= 2
		} else {
			if sign = secondGuess(sign); surprise == 1 {
				spelt, _ := rest.ReadByte()
				sign = snake.Sign(spelt)
			}
			surprise, ended = binary.ReadUvarint(rest)
		}
		if s.Set(cell, sign); s.At(cell) != sign {
			return s, false
		}
	}
	s, err := snake.ReadSketch(s.File())
	return s, err == nil && ended != nil && columns == int(body[0]) && rows == int(body[1])
}
