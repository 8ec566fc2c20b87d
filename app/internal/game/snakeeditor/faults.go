package snakeeditor

import (
	"slices"

	"recess/app/internal/kit/text"
	"recess/games/snake"
)

// faultWords has those that a drawing can have. The rest are faults of a file.
var faultWords = map[snake.Fault]text.ID{
	snake.FaultSecondStart:   "editor.fault.second-start",
	snake.FaultStrayArrow:    "editor.fault.stray-arrow",
	snake.FaultCramped:       "editor.fault.cramped",
	snake.FaultWalledOff:     "editor.fault.walled-off",
	snake.FaultNoRoom:        "editor.fault.no-room",
	snake.FaultLonePortal:    "editor.fault.lone-portal",
	snake.WarningNearWall:    "editor.fault.near-wall",
	snake.WarningBlindPortal: "editor.fault.blind-portal",
	snake.WarningPocket:      "editor.fault.pocket",
	snake.WarningDeadEnd:     "editor.fault.dead-end",
}

func describe(fault snake.LevelError) string {
	return text.Fill(faultWords[fault.Fault], text.Values{"Sign": string(fault.Sign)})
}

func (e *editor) faultPointedAt() int {
	return slices.IndexFunc(e.faults, func(f snake.LevelError) bool {
		return e.board.easel.Pointing && f.Column > 0 && f.Cell == e.board.easel.Cursor
	})
}

// verdict is the line under the board: any news, the fault under the cursor, or how the level stands.
func (e *editor) verdict() string {
	switch pointedAt := e.faultPointedAt(); {
	case e.news != "":
		return e.news
	case pointedAt >= 0:
		return describe(e.faults[pointedAt])
	case e.playable == nil:
		return describe(e.faults[0])
	case len(e.faults) > 0:
		return text.Fill("editor.playable-but", text.Values{"Fault": describe(e.faults[0])})
	case e.level.Key == "":
		return text.Get("editor.fresh")
	default:
		return text.Count("editor.ready", int64(e.playable.Seats()))
	}
}
