package formats

import (
	"errors"
	"math/rand/v2"
	"strings"
	"testing"

	"recess/games/mines"
	"recess/internal/must"
)

func boardText(t *testing.T, layout mines.Layout) string {
	t.Helper()
	var text strings.Builder
	if err := WriteBoard(&text, layout); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

func positionText(t *testing.T, position mines.Position) string {
	t.Helper()
	var text strings.Builder
	if err := WritePosition(&text, position); err != nil {
		t.Fatal(err)
	}
	return text.String()
}

// spellings returns an ASCII text as people and their programs save it.
func spellings(text string) map[string]string {
	letters := strings.Split(text, "")
	return map[string]string{
		"plain":            text,
		"CRLF":             strings.ReplaceAll(text, "\n", "\r\n"),
		"CR":               strings.ReplaceAll(text, "\n", "\r"),
		"BOM":              "\ufeff" + text,
		"blank lines":      "\n \n" + strings.ReplaceAll(text, "\n", "\n\n"),
		"no last newline":  strings.TrimSpace(text),
		"lower case":       strings.ToLower(text),
		"spaces":           strings.Join(letters, " "),
		"tabs":             strings.Join(letters, "\t"),
		"no-break spaces":  strings.Join(letters, "\u00a0"),
		"full width":       strings.NewReplacer("1", "１", ".", "．", "F", "ｆ", "*", "＊").Replace(text),
		"UTF-16":           "\xff\xfe" + strings.Join(letters, "\x00") + "\x00",
		"UTF-16, high end": "\xfe\xff\x00" + strings.Join(letters, "\x00"),
	}
}

func TestSpellingChangesNothing(t *testing.T) {
	const position, board = "01F.\n012.\n", "*..S\n.*..\n"
	for name, text := range spellings(position) {
		if got, err := ReadPosition(strings.NewReader(text), 2); err != nil || positionText(t, got) != position {
			t.Errorf("position with %s: error %v, or other cells", name, err)
		}
	}
	for name, text := range spellings(board) {
		if got, err := ReadBoard(strings.NewReader(text)); err != nil || boardText(t, got) != board {
			t.Errorf("board with %s: error %v, or other cells", name, err)
		}
	}
}

func TestErrorsNamePlaceAndCause(t *testing.T) {
	board := func(text string) error { _, err := ReadBoard(strings.NewReader(text)); return err }
	position := func(text string) error { _, err := ReadPosition(strings.NewReader(text), 3); return err }
	code := func(text string) error { _, err := ParseCode(text); return err }
	_, tooLarge := Code(must.Get(mines.NewLayout(97, 99, nil)))
	messages := map[string]bool{}
	for _, c := range []struct {
		got  error
		want Error
	}{
		{board(" \r\n"), Error{Cause: Empty}},
		{board(strings.Repeat(" ", MaxTextBytes+1)), Error{Cause: TooLong, Want: MaxTextBytes}},
		{board("\ufeff..\r\n\r\n. x"), Error{Cause: BadCharacter, Line: 3, Column: 3, Found: 'x'}},
		{position(".*"), Error{Cause: BadCharacter, Line: 1, Column: 2, Found: '*'}},
		{position("...\n.."), Error{Cause: Ragged, Line: 2, Column: 3, Got: 2, Want: 3}},
		{position("..\n. . . ."), Error{Cause: Ragged, Line: 2, Column: 5, Got: 4, Want: 2}},
		{board(strings.Repeat(".", 256)), Error{Cause: TooWide, Line: 1, Column: 256, Want: 255}},
		{board(strings.Repeat(".\n", 256)), Error{Cause: TooTall, Line: 256, Column: 1, Want: 255}},
		{board("S*\n\n*S"), Error{Cause: SecondStart, Line: 3, Column: 2}},
		{board("**"), Error{Cause: NoSafeCell}},
		{position(".1F"), Error{Cause: BadMineCount, Got: 3, Want: 2}},
		{code("well-meant words"), Error{Cause: NotACode}},
		{code("MINES2-@"), Error{Cause: NewerCode, Got: 2, Want: 1}},
		{code("MINES1-0000"), Error{Cause: DamagedCode}},
		{code("MINES1-00\n0é"), Error{Cause: BadCharacter, Line: 2, Column: 2, Found: 'é'}},
		{tooLarge, Error{Cause: TooLargeForCode, Got: 9603, Want: MaxCodeCells}},
	} {
		var got *Error
		if !errors.As(c.got, &got) || *got != c.want || messages[got.Error()] {
			t.Fatalf("got %#v, want %#v with a message of its own", c.got, c.want)
		}
		messages[got.Error()] = true
	}
}

func TestBoardsSurviveTextAndCode(t *testing.T) {
	for seed := range uint64(200) {
		random := rand.New(rand.NewPCG(seed, 0))
		level := mines.Level{Columns: 5 + random.IntN(33), Rows: 5 + random.IntN(251)}
		if seed == 0 {
			level = mines.Level{Columns: 96, Rows: MaxCodeCells / 96}
		}
		level.Mines = 1 + random.IntN(level.MaxMines())
		start := mines.Cell{Column: random.IntN(level.Columns), Row: random.IntN(level.Rows)}
		layout := must.Get(mines.Scatter(level, mines.Safe, start, seed))
		code := must.Get(Code(layout))
		if must.Get(ParseCode(code)) != layout || len(code) > 2000 || must.Get(ReadBoard(strings.NewReader(boardText(t, layout)))) != layout {
			t.Fatalf("seed %d: the board changed, or its code of %d characters is too long", seed, len(code))
		}
	}
}

// A code that was once given out must open the same board for good.
const (
	releasedCode  = "MINES1-0M1G60M00SJQW31Y"
	releasedBoard = "*....\n..S..\n...**\n"
)

func TestCodeSurvivesChatPrograms(t *testing.T) {
	if code := must.Get(Code(must.Get(ReadBoard(strings.NewReader(releasedBoard))))); code != releasedCode {
		t.Fatalf("the code is now %s", code)
	}
	head, tail := releasedCode[:12], releasedCode[12:]
	for _, text := range []string{
		releasedCode, strings.ToLower(releasedCode), "  " + head + "\r\n" + tail + "\n", "> " + head + "\n> " + tail,
		"```\n" + releasedCode + "\n```", "“" + releasedCode + "”.", head + "\u200b\u00ad" + tail, head + "-\n" + tail,
		strings.Replace(releasedCode, "-", "–", 1), strings.ReplaceAll(releasedCode, "0", "O"),
	} {
		if layout, err := ParseCode(text); err != nil || boardText(t, layout) != releasedBoard {
			t.Errorf("%q: error %v, or another board", text, err)
		}
	}
}

func TestCutOrAlteredCodeNeverGivesAnotherBoard(t *testing.T) {
	want := must.Get(mines.Scatter(mines.Expert(), mines.Opening, mines.Cell{}, 1))
	code := must.Get(Code(want))
	for i := range len(code) {
		texts := []string{code[:i], code[:i] + code[i+1:]}
		for _, r := range codeAlphabet {
			texts = append(texts, code[:i]+string(r)+code[i+1:])
		}
		for _, text := range texts {
			if got, err := ParseCode(text); err == nil && got != want {
				t.Fatalf("%s gives another board", text)
			}
		}
	}
}

// refused fails the test if the error is not one that an app can translate.
func refused(t *testing.T, err error) bool {
	t.Helper()
	if typed := new(Error); err != nil && !errors.As(err, &typed) {
		t.Fatalf("untyped error %v", err)
	}
	return err != nil
}

func FuzzReadBoard(f *testing.F) {
	for _, text := range spellings(releasedBoard) {
		f.Add(text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		layout, err := ReadBoard(strings.NewReader(text))
		if !refused(t, err) && must.Get(ReadBoard(strings.NewReader(boardText(t, layout)))) != layout {
			t.Error("the board changes when written and read")
		}
	})
}

func FuzzReadPosition(f *testing.F) {
	for _, text := range spellings("01F.\n012.\n") {
		f.Add(text, 2)
	}
	f.Fuzz(func(t *testing.T, text string, total int) {
		position, err := ReadPosition(strings.NewReader(text), total)
		if refused(t, err) {
			return
		}
		if written := positionText(t, position); positionText(t, must.Get(ReadPosition(strings.NewReader(written), total))) != written {
			t.Error("the position changes when written and read")
		}
	})
}

func FuzzParseCode(f *testing.F) {
	f.Add(releasedCode)
	f.Fuzz(func(t *testing.T, text string) {
		layout, err := ParseCode(text)
		if !refused(t, err) && must.Get(ParseCode(must.Get(Code(layout)))) != layout {
			t.Error("the board changes when coded again")
		}
	})
}

// FuzzUnpack reaches what the checksum keeps from FuzzParseCode.
func FuzzUnpack(f *testing.F) {
	f.Add(byte(5), byte(3), byte(3), byte(2), []byte{0x80, 0x06})
	f.Add(byte(0), byte(0), byte(0), byte(0), []byte{1})
	f.Fuzz(func(t *testing.T, columns, rows, column, row byte, bits []byte) {
		layout, ok := unpack([]byte{columns, rows, column, row}, bits)
		if start, hasStart := layout.Start(); ok && hasStart && (layout.Mine(start) || !layout.Level().Contains(start)) {
			t.Errorf("the start at %v is not safe", start)
		}
	})
}
