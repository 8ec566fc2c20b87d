package mylevels

import (
	"bytes"
	"errors"
	"fmt"
	"unicode"

	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/snake"
)

// Read understands a level's file, or a text that holds its code, and leaves what is drawn in it to Sketch.Check.
// Its error is screen.ErrOtherKind, or else in the player's language.
func Read(data []byte) (snake.Sketch, error) {
	sketch, err := snake.ReadSketch(data)
	var fault *snake.LevelError
	if !errors.As(err, &fault) {
		return sketch, err
	}
	switch sketch, err := FindCode(string(data[:min(len(data), snake.MaxLevelBytes)])); {
	case err == nil:
		return sketch, nil
	case errors.Is(err, ErrNewerCode):
		return sketch, errors.New(text.Get("editor.code-newer"))
	case errors.Is(err, ErrDamagedCode):
		return sketch, errors.New(text.Get("editor.code-damaged"))
	case resemblesLevel(data, fault):
		return sketch, errors.New(Explain(fault))
	default:
		return sketch, screen.ErrOtherKind
	}
}

// resemblesLevel tells a faulty level from a stray file: it has a stretch of walls or of free cells.
func resemblesLevel(data []byte, fault *snake.LevelError) bool {
	const enoughToTell = 4 << 10
	head := bytes.ReplaceAll(data[:min(len(data), enoughToTell)], []byte{0}, nil) // the zeros of UTF-16
	if bytes.ContainsFunc(head, func(r rune) bool { return r < '\t' }) {
		return false
	}
	switch {
	case fault.Fault != snake.FaultUnknownSign && fault.Fault != snake.FaultTooLarge:
		return true
	case bytes.Contains(head, []byte("#")):
		return bytes.Contains(head, []byte("..")) || bytes.Contains(head, []byte("###"))
	default:
		return bytes.Contains(head, []byte("....."))
	}
}

var faultMessages = [...]text.ID{
	snake.FaultTooLarge:    "snake.fault.too-large",
	snake.FaultEmpty:       "snake.fault.empty",
	snake.FaultTooWide:     "snake.fault.too-wide",
	snake.FaultTooTall:     "snake.fault.too-tall",
	snake.FaultRagged:      "snake.fault.ragged",
	snake.FaultUnknownSign: "snake.fault.unknown-sign",
	snake.FaultSecondStart: "snake.fault.second-start",
	snake.FaultStrayArrow:  "snake.fault.stray-arrow",
	snake.FaultCramped:     "snake.fault.cramped",
	snake.FaultWalledOff:   "snake.fault.walled-off",
	snake.FaultNoRoom:      "snake.fault.no-room",
	snake.FaultLonePortal:  "snake.fault.lone-portal",
}

// Explain says in the player's language what is wrong with a level's file, and where.
func Explain(fault *snake.LevelError) string {
	sign := string(fault.Sign)
	if !unicode.IsPrint(fault.Sign) {
		sign = fmt.Sprintf("%U", fault.Sign)
	}
	return text.Fill(faultMessages[fault.Fault], text.Values{
		"Line": text.Number(fault.Line), "Column": text.Number(fault.Column), "Sign": sign,
		"Got": text.Number(fault.Got), "Want": text.Number(fault.Want), "Kilobytes": text.Number(snake.MaxLevelBytes >> 10),
	})
}
