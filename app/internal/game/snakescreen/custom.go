package snakescreen

import (
	"bytes"
	"errors"
	"fmt"
	"unicode"

	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/snake"
)

// customLevel is a level that the player has opened.
type customLevel struct {
	name  string
	board *snake.Board
	// pace is the built-in level whose look and pace it has.
	pace int
}

// Game implements screen.Setup.
func (customLevel) Game() screen.ID { return gameID }

// readLevel implements screen.Game.Read.
func readLevel(file screen.File) (screen.Setup, error) {
	board, err := snake.ParseLevel(file.Data)
	if fault := (*snake.LevelError)(nil); errors.As(err, &fault) {
		if !resemblesLevel(file.Data, fault) {
			return nil, screen.ErrOtherKind
		}
		return nil, errors.New(explain(fault))
	}
	return customLevel{name: file.Name, board: board, pace: 1}, nil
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

func explain(fault *snake.LevelError) string {
	sign := string(fault.Sign)
	if !unicode.IsPrint(fault.Sign) {
		sign = fmt.Sprintf("%U", fault.Sign)
	}
	return text.Fill(faultMessages[fault.Fault], text.Values{
		"Line": text.Number(fault.Line), "Column": text.Number(fault.Column), "Sign": sign,
		"Got": text.Number(fault.Got), "Want": text.Number(fault.Want), "Kilobytes": text.Number(snake.MaxLevelBytes >> 10),
	})
}

func (d *director) closeLevel() {
	d.custom = nil
	d.show(mainPage)
}
