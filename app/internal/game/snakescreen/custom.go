package snakescreen

import (
	"cmp"
	"errors"
	"path"
	"strings"

	"recess/app/internal/game/mylevels"
	"recess/app/internal/game/snakeeditor"
	"recess/app/internal/kit/text"
	"recess/app/internal/screen"
	"recess/games/snake"
	"recess/internal/names"
	"recess/widgets/arena"
	"recess/widgets/snakefield"
)

// customLevel is one of My Levels, or a level that the player has opened.
type customLevel struct {
	name   string
	sketch snake.Sketch
	board  *snake.Board
	// pace is the built-in level whose pace it has, and whose look unless it has a scenery.
	pace int
}

// Game implements screen.Setup.
func (customLevel) Game() screen.ID { return gameID }

// readLevel implements screen.Game.Read.
func readLevel(file screen.File) (screen.Setup, error) {
	sketch, err := mylevels.Read(file.Data)
	if err != nil {
		return nil, err
	}
	board, faults := sketch.Check()
	if board == nil {
		fault := &faults[0]
		if _, err := snake.ReadSketch(file.Data); err == nil { // it is no code, and so has lines of its own
			_, err = snake.ParseLevel(file.Data)
			errors.As(err, &fault)
		}
		return nil, errors.New(mylevels.Explain(fault))
	}
	return customLevel{name: cmp.Or(names.Clean(sketch.Name), file.Name), sketch: sketch, board: board, pace: 1}, nil
}

func (d *director) closeLevel() {
	d.custom = nil
	d.show(mainPage)
}

func (d *director) workshop() snakeeditor.Workshop {
	host := d.tools.Host
	return snakeeditor.Workshop{
		Host: host, Game: gameID, Mode: d.settings.Mode, Speed: d.settings.Speed,
		Status:   func(source snakefield.Source) arena.Status { return status(source, nil) },
		PackName: packName, LevelName: builtInName,
		Play: func(level mylevels.Level) {
			host.Tell(host.Request(customLevel{name: level.Title(), sketch: level.Sketch, board: level.Board, pace: 1}, screen.PracticeSlot))
		},
	}
}

func (d *director) openMyLevels() { snakeeditor.Open(d.workshop()) }

// editLevel closes the open level, which would else be played as it was before. One from a file joins My Levels.
func (d *director) editLevel() {
	store, sketch := d.tools.Host.Records, d.custom.sketch
	if mylevels.Find(store, sketch).Key == "" && sketch.Name == "" {
		letters := []rune(strings.TrimSuffix(d.custom.name, path.Ext(d.custom.name)))
		sketch.Name = strings.TrimSpace(string(letters[:min(len(letters), snake.MaxNameLength)]))
	}
	level := mylevels.Find(store, sketch)
	mylevels.Keep(store, &level)
	d.closeLevel()
	d.openMyLevels()
	snakeeditor.Edit(d.workshop(), level)
}

// ownLevels adds the way to My Levels, or to the editor for a level that is open.
func (r *rows) ownLevels() {
	if d := r.director; d.custom == nil {
		r.button(text.Get("editor.library-more"), "", d.openMyLevels)
	} else {
		r.button(text.Get("editor.keep-and-edit"), "", d.editLevel)
	}
}
