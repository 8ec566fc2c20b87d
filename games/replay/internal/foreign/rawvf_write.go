package foreign

import (
	"fmt"
	"slices"
	"time"

	"recess/games/mines"
)

// rawvfWriterVersion is that of this writer, not of the app, so that a replay always gives the same file.
const rawvfWriterVersion = 1

// WriteRAWVF writes revision 6.1.
func WriteRAWVF(t *Transcript) []byte {
	level := t.Layout.Level()
	levelName := [...]string{"Custom", "Beginner", "Intermediate", "Expert"}[1+slices.Index(classicLevels[:], level)]
	marks := "Off"
	if t.QuestionMarks {
		marks = "On"
	}
	text := fmt.Appendf(nil, "RawVF_Version: Rev6.1\nProgram: %s\nVersion: %d\nPlayer: %s\n", programName, rawvfWriterVersion, t.Player)
	text = fmt.Appendf(text, "Level: %s\nWidth: %d\nHeight: %d\nMines: %d\n", levelName, level.Columns, level.Rows, level.Mines)
	text = fmt.Appendf(text, "Marks: %s\nTime: %s\nBBBV: %d\nMode: Classic\nBoard:\n", marks, seconds(t.Statistics.Time), t.Statistics.BBBV)
	for row := range level.Rows {
		for column := range level.Columns {
			sign := byte('0')
			if t.Layout.Mine(mines.Cell{Column: column, Row: row}) {
				sign = '*'
			}
			text = append(text, sign)
		}
		text = append(text, '\n')
	}
	text = append(text, "Events:\n"...)
	for _, e := range t.Events {
		name := rawvfMouse[e.Kind]
		if e.SwitchesMarks {
			name = rawvfSwitchMarks
		}
		column, row := e.X/CellPixels+1, e.Y/CellPixels+1
		text = fmt.Appendf(text, "%s %s %d %d (%d %d)\n", seconds(max(e.At-t.TimerStart, 0)), name, column, row, e.X, e.Y)
	}
	return text
}

func seconds(d time.Duration) string {
	return fmt.Sprintf("%d.%03d", d.Milliseconds()/1000, d.Milliseconds()%1000)
}
