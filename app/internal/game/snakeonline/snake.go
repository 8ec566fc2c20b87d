// Package snakeonline is what Snake brings to a room: its settings, and the screen of a match.
package snakeonline

import (
	"image"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online"
	"recess/games/online/party"
	"recess/games/replay"
	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/look"
	"recess/widgets/picture"
	"recess/widgets/snakefield"
)

// Snake is what online play has in common with a match on one keyboard.
type Snake struct {
	Status     func(source snakefield.Source, names []string) arena.Status
	Verdict    func(game *snake.Game, names []string, you int) string
	Scoreboard func(game *snake.Game, names []string) []fyne.CanvasObject
	PackName   func(snake.Pack) string
	// LevelName has the level's number.
	LevelName func(snake.Pack, int) string
	Hints     func(snake.Mode) []ui.KeyHint
	// Keep puts a finished match into the history, as one seat saw it.
	Keep func(host *screen.Host, recorder *replay.SnakeRecorder, seat int)
}

// Online describes the game to the lobby.
func (s Snake) Online() *screen.Online {
	return &screen.Online{
		Game: online.Snake(), Summary: s.summary, Choices: s.choices, Backdrop: backdrop, Show: s.show,
		SeatPicture: func(seat, _ int) picture.Painter {
			return picture.Square(func(side int, l look.Look) *image.RGBA { return snakefield.PlayerPicture(seat, side, l) })
		},
	}
}

// backdrop is the board of the next match, standing still.
func backdrop(_ *screen.Host, settings party.Settings) fyne.CanvasObject {
	const players, seed = 2, 1
	game, err := snake.New(settings.(online.SnakeSettings).Config(online.Snake().Served.Edition, players, seed))
	if err != nil {
		panic(err) // the settings were checked as they came
	}
	field := snakefield.New(snakefield.NewLocal(replay.RecordSnake(game)), nil, nil)
	board := picture.New(fyne.Size{}, field.Paint)
	return container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		shape, upright := field.Shape(), ui.OnPhone() && size.Height > size.Width
		if upright {
			shape.X, shape.Y = shape.Y, shape.X
		}
		if ui.OnPhone() {
			field.SetTurned(upright)
		}
		cell := min(size.Width/float32(shape.X), size.Height/float32(shape.Y))
		width, height := cell*float32(shape.X), cell*float32(shape.Y)
		above := (size.Height - height) / 2
		if upright { // where the panel leaves most of it in sight
			above = min(above, ui.FingerSize+8)
		}
		ui.Place(board, (size.Width-width)/2, above, width, height)
	}), board)
}
