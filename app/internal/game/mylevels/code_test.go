package mylevels

import (
	"errors"
	"math/rand/v2"
	"os"
	"slices"
	"strings"
	"testing"

	"golang.org/x/text/width"

	"recess/games/snake"
)

func sample(t testing.TB) (sketch snake.Sketch, code string) {
	t.Helper()
	file, fileErr := os.ReadFile("testdata/crossing.snake")
	stored, codeErr := os.ReadFile("testdata/crossing.code1.txt")
	sketch, err := snake.ReadSketch(file)
	if err := errors.Join(fileErr, codeErr, err); err != nil {
		t.Fatal(err)
	}
	return sketch, strings.TrimSpace(string(stored))
}

func TestTheFirstVersionOfTheCodeStaysAsItIs(t *testing.T) {
	sketch, code := sample(t)
	if read, err := FindCode(code); read != sketch || Code(sketch) != code {
		t.Errorf("%s is now written %s, and read with %v as\n%s", code, Code(sketch), err, read.File())
	}
}

func TestAnyLevelComesBackFromItsCode(t *testing.T) {
	var sketches []snake.Sketch
	var lengths []int
	for i := range snake.Packs * snake.Levels {
		sketches = append(sketches, snake.Pack(i/snake.Levels).Level(1+i%snake.Levels))
		lengths = append(lengths, len(Code(sketches[i])))
	}
	slices.Sort(lengths)
	t.Logf("the built-in levels take %d to %d characters, and the middle one %d", lengths[0], lengths[len(lengths)-1], lengths[len(lengths)/2])
	if longest := slices.Max(lengths); longest > 2000 {
		t.Errorf("a built-in level takes %d characters, which no chat message holds", longest)
	}

	const signs = "....##=+AaHh1234^>v<"
	random := rand.New(rand.NewPCG(1, 2))
	for range 200 {
		s := snake.Sketch{Name: strings.Repeat("蛇", random.IntN(snake.MaxNameLength+1)), Scenery: snake.Scenery(random.IntN(snake.Sceneries + 1))}
		s.Resize(1+random.IntN(snake.MaxWidth), 1+random.IntN(snake.MaxHeight))
		for range random.IntN(2000) {
			s.Set(cellAt(random.IntN(snake.MaxWidth*snake.MaxHeight), snake.MaxWidth), snake.Sign(signs[random.IntN(len(signs))]))
		}
		sketches = append(sketches, s)
	}
	for _, s := range sketches {
		if read, err := FindCode(Code(s)); read != s {
			t.Fatalf("%v, after\n%s", err, s.File())
		}
	}
}

func TestACodeIsFoundAsPeopleSendIt(t *testing.T) {
	sketch, code := sample(t)
	utf16 := "\xff\xfe" + strings.Join(strings.Split(code, ""), "\x00") + "\x00"
	for _, sent := range []string{
		"Try my level: `" + code + "`. It took me an hour!", strings.ToLower(code), "\ufeff" + code + "\r\n", utf16,
		"> " + code[:30] + "\r\n> " + code[30:], strings.Replace(code, "-", "–", 1), width.Widen.String(code),
		code[:7] + strings.ReplaceAll(code[7:], "0", "O"), code[:20] + "\u200b" + code[20:], "a SNAKE1-code: " + code,
	} {
		if read, err := Read([]byte(sent)); read != sketch {
			t.Errorf("%q gives %v", sent, err)
		}
	}
}

func TestACodeThatIsCutOrChangedIsRefused(t *testing.T) {
	_, code := sample(t)
	for i := len(codePrefix); i < len(code); i++ {
		changed := code[:i] + string(codeAlphabet[strings.IndexByte(codeAlphabet, code[i])^16]) + code[i+1:]
		for _, bad := range []string{code[:i], changed} {
			if _, err := FindCode(bad); !errors.Is(err, ErrDamagedCode) {
				t.Errorf("%s gives %v", bad, err)
			}
		}
	}
	for text, want := range map[string]error{"": ErrNoCode, "MINES1-00": ErrNoCode, "SNAKE2-" + code[7:]: ErrNewerCode} {
		if _, err := FindCode(text); !errors.Is(err, want) {
			t.Errorf("%q gives %v, want %v", text, err, want)
		}
	}
}

// FuzzUnpack goes past the checksum, which would stop nearly any input.
func FuzzUnpack(f *testing.F) {
	_, code := sample(f)
	f.Add(unseal(code[len(codePrefix):]))
	f.Add([]byte{41, 0, 99, 0})
	f.Add([]byte{2, 2, 0, 0, 1})
	f.Fuzz(func(t *testing.T, body []byte) {
		if s, ok := unpack(body); ok {
			if again, err := FindCode(Code(s)); again != s {
				t.Errorf("%v, after\n%s", err, s.File())
			}
		}
	})
}
