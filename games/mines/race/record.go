package race

import (
	"recess/games/mines"
	"recess/games/replay"
)

// Record plays a lane's moves into a recorder, to be watched or played on. A mine shows as a move that is undone.
func Record(layout mines.Layout, moves []Move) (*replay.MinesRecorder, error) {
	game, err := mines.NewOnLayout(layout)
	if err != nil {
		return nil, err
	}
	recorder, err := replay.RecordMines(game)
	if err != nil {
		return nil, err
	}
	start, _ := layout.Start()
	for _, m := range append([]Move{{Cell: start}}, moves...) {
		if recorder.Apply(m.input(), replay.Pointer{X: -1}) == mines.Exploded {
			Recover(game, func(kind mines.InputKind, c mines.Cell) {
				recorder.Apply(mines.Input{Kind: kind, Cell: c}, replay.Pointer{X: -1})
			})
		}
	}
	return recorder, nil
}
