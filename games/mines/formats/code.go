package formats

import (
	"encoding/base32"
	"encoding/binary"
	"hash/crc32"
	"strconv"
	"strings"
	"unicode"

	"recess/games/internal/bitmap"
	"recess/games/mines"
)

// MaxCodeCells is the largest board that has a code, which then still fits a chat message of
// 2,000 characters. A larger board goes by file.
const MaxCodeCells = 9600

const (
	codePrefix  = "MINES"
	codeVersion = 1
	// The head is the columns, the rows, and the start's column and row counted from 1, or 0 for none.
	headSize     = 4
	checksumSize = 4
	// codeAlphabet is Crockford's: one case, no look-alikes, and nothing that a chat program takes for markup.
	codeAlphabet = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"
)

var (
	codeEncoding = base32.NewEncoding(codeAlphabet).WithPadding(base32.NoPadding)
	lookAlikes   = map[rune]rune{'O': '0', 'I': '1', 'L': '1'}
)

// Code returns a board as one word to copy and paste. A board of over MaxCodeCells gets an *Error.
func Code(layout mines.Layout) (string, error) {
	level := layout.Level()
	cells := level.Columns * level.Rows
	if cells > MaxCodeCells {
		return "", &Error{Cause: TooLargeForCode, Got: cells, Want: MaxCodeCells}
	}
	data := append([]byte{byte(level.Columns), byte(level.Rows), 0, 0}, bitmap.Pack(layout)...)
	if start, ok := layout.Start(); ok {
		data[2], data[3] = byte(start.Column+1), byte(start.Row+1)
	}
	data = binary.BigEndian.AppendUint32(data, crc32.ChecksumIEEE(data))
	return codePrefix + strconv.Itoa(codeVersion) + "-" + codeEncoding.EncodeToString(data), nil
}

// ParseCode returns the board of a code. White space, case, and the quotes and punctuation that chat
// and mail programs add change nothing. Its error is an *Error.
func ParseCode(text string) (mines.Layout, error) {
	if len(text) > MaxTextBytes {
		return mines.Layout{}, &Error{Cause: TooLong, Want: MaxTextBytes}
	}
	body, err := codeBody(text)
	if err != nil {
		return mines.Layout{}, err
	}
	data, err := codeEncoding.DecodeString(body)
	end := len(data) - checksumSize
	if err != nil || end <= headSize || binary.BigEndian.Uint32(data[end:]) != crc32.ChecksumIEEE(data[:end]) {
		return mines.Layout{}, &Error{Cause: DamagedCode}
	}
	layout, ok := unpack(data[:headSize], data[headSize:end])
	if !ok {
		return mines.Layout{}, &Error{Cause: DamagedCode}
	}
	return layout, nil
}

// codeBody checks the prefix and version, and returns the characters of the alphabet that follow.
func codeBody(text string) (string, error) {
	var head, body strings.Builder
	inBody := false
	for s := range signs(text) {
		switch r := s.plain; {
		case unicode.Is(unicode.Dash, r) && !inBody && head.Len() > 0:
			if err := checkHead(head.String()); err != nil {
				return "", err
			}
			inBody = true
		case isDecoration(r):
		case !inBody:
			head.WriteRune(r)
		case strings.ContainsRune(codeAlphabet, r):
			body.WriteRune(r)
		case lookAlikes[r] != 0:
			body.WriteRune(lookAlikes[r])
		default:
			return "", s.unexpected()
		}
	}
	switch {
	case inBody:
		return body.String(), nil
	case head.Len() == 0:
		return "", &Error{Cause: Empty}
	default:
		return "", &Error{Cause: NotACode}
	}
}

func isDecoration(r rune) bool { return unicode.IsPunct(r) || r == '`' || r == '>' || r == '<' }

func checkHead(head string) error {
	digits, prefixed := strings.CutPrefix(head, codePrefix)
	version, err := strconv.Atoi(digits)
	switch {
	case !prefixed, err != nil, version < 1:
		return &Error{Cause: NotACode}
	case version > codeVersion:
		return &Error{Cause: NewerCode, Got: version, Want: codeVersion}
	default:
		return nil
	}
}

func unpack(head, bits []byte) (mines.Layout, bool) {
	columns, rows := int(head[0]), int(head[1])
	if len(bits) != bitmap.Size(columns, rows) || columns*rows > MaxCodeCells {
		return mines.Layout{}, false
	}
	layout, err := mines.NewLayout(columns, rows, bitmap.Mined(bits, columns, 8*len(bits)))
	if err == nil && (head[2] != 0 || head[3] != 0) {
		layout, err = layout.WithStart(mines.Cell{Column: int(head[2]) - 1, Row: int(head[3]) - 1})
	}
	return layout, err == nil
}
