package replay

import (
	"fmt"
	"slices"
	"time"

	"recess/games/mines"
)

// rawvfWriterVersion is that of this writer, not of the app, so that a replay always gives the same file.
const rawvfWriterVersion = 1

func writeRAWVF(t *transcript) []byte {
	level := t.layout.Level()
	levelName := [...]string{"Custom", "Beginner", "Intermediate", "Expert"}[1+slices.Index(classicLevels[:], level)]
	marks := "Off"
	if t.questionMarks {
		marks = "On"
	}
	text := fmt.Appendf(nil, "RawVF_Version: Rev6.1\nProgram: %s\nVersion: %d\nPlayer: %s\n", programName, rawvfWriterVersion, t.player)
	text = fmt.Appendf(text, "Level: %s\nWidth: %d\nHeight: %d\nMines: %d\n", levelName, level.Columns, level.Rows, level.Mines)
	text = fmt.Appendf(text, "Marks: %s\nTime: %s\nBBBV: %d\nMode: Classic\nBoard:\n", marks, seconds(t.statistics.Time), t.statistics.BBBV)
	for row := range level.Rows {
		for column := range level.Columns {
			sign := byte('0')
			if t.layout.Mine(mines.Cell{Column: column, Row: row}) {
				sign = '*'
			}
			text = append(text, sign)
		}
		text = append(text, '\n')
	}
	text = append(text, "Events:\n"...)
	for _, e := range t.events {
		name := rawvfMouse[e.kind]
		if e.switchesMarks {
			name = rawvfSwitchMarks
		}
		column, row := e.x/classicCellPixels+1, e.y/classicCellPixels+1
		text = fmt.Appendf(text, "%s %s %d %d (%d %d)\n", seconds(max(e.at-t.timerStart, 0)), name, column, row, e.x, e.y)
	}
	return text
}

func seconds(d time.Duration) string {
	return fmt.Sprintf("%d.%03d", d.Milliseconds()/1000, d.Milliseconds()%1000)
}
