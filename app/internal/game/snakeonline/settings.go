package snakeonline

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2/theme"

	"recess/app/internal/game/mylevels"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online"
	"recess/games/online/party"
	"recess/games/snake"
)

const (
	mostRounds = 9
	// titleRoom is the width that the name of a level may take.
	titleRoom = 130
	// packsEdition brought the packs, tours, the host's own levels and the Fast speed.
	packsEdition = 2
)

// ways are the modes as the host chooses between them.
var ways = []struct {
	mode  snake.Mode
	split bool
	name  text.ID
}{
	{snake.TwoHands, false, "snake.two-hands"},
	{snake.TwoHands, true, "online.from-the-split"},
	{snake.Classic, false, "snake.classic"},
}

var speeds = [...]text.ID{snake.Normal: "snake.speed.normal", snake.Relaxed: "snake.speed.relaxed", snake.Fast: "snake.speed.fast"}

func wayOf(settings online.SnakeSettings) int {
	for i, way := range ways {
		if way.mode == settings.Mode && way.split == settings.Split {
			return i
		}
	}
	return 0
}

func titleOf(level mylevels.Level) string {
	return ui.Shorten(level.Title(), theme.TextSize(), titleRoom)
}

func (s Snake) summary(settings party.Settings) string {
	set := settings.(online.SnakeSettings)
	parts := []string{text.Get(ways[wayOf(set)].name)}
	if set.Pack != snake.FirstPack {
		parts = append(parts, s.PackName(set.Pack))
	}
	switch level := (text.Values{"Level": s.LevelName(set.Pack, set.Level)}); {
	case set.Own != "":
		sketch, _ := snake.ReadSketch([]byte(set.Own)) // the settings were checked as they came
		parts = append(parts, titleOf(mylevels.Level{Sketch: sketch}))
	case set.Tour:
		parts = append(parts, text.Fill("online.from-level", level))
	default:
		parts = append(parts, text.Fill("snake.level-title", level))
	}
	parts = append(parts, text.Count("online.rounds", int64(set.Rounds)))
	if set.Speed != snake.Normal {
		parts = append(parts, text.Get(speeds[set.Speed]))
	}
	return strings.Join(parts, " · ")
}

// rows builds the host's options, each of which changes a copy of the settings.
type rows struct {
	screen.Choosing
	set     online.SnakeSettings
	options []ui.Option
}

func (r *rows) add(label text.ID, count, selected int, name func(int) string, choose func(int)) {
	option := ui.Option{Label: text.Get(label), Selected: min(selected, count-1), Changed: func(index int) {
		choose(index)
		r.Set(r.set)
	}}
	for i := range count {
		option.Values = append(option.Values, name(i))
	}
	r.options = append(r.options, option)
}

func fromOne(i int) string { return text.Number(i + 1) }

func (s Snake) choices(c screen.Choosing) []ui.Option {
	r := &rows{Choosing: c, set: c.Settings.(online.SnakeSettings)}
	set, speedCount := &r.set, int(snake.Fast)
	r.add("shared.mode", len(ways), wayOf(*set), func(i int) string { return text.Get(ways[i].name) },
		func(i int) { set.Mode, set.Split = ways[i].mode, ways[i].split })
	own := r.ownLevels()
	if c.Edition >= packsEdition {
		speedCount = len(speeds)
		s.addPacks(r, own)
	}
	if set.Own != "" {
		chosen := slices.IndexFunc(own, func(l mylevels.Level) bool { return string(l.Sketch.File()) == set.Own })
		r.add("status.level", len(own), chosen, func(i int) string { return titleOf(own[i]) }, func(i int) { set.Own = string(own[i].Sketch.File()) })
		r.add("snake.plays-like", snake.Levels, set.Level-1, fromOne, func(i int) { set.Level = i + 1 })
	} else {
		r.add("status.level", snake.Levels, set.Level-1, func(i int) string { return s.LevelName(set.Pack, i+1) }, func(i int) { set.Level = i + 1 })
	}
	if tours := []text.ID{"match.same-level", "match.next-level"}; c.Edition >= packsEdition && set.Own == "" {
		r.add("match.each-round", len(tours), slices.Index([]bool{false, true}, set.Tour), func(i int) string { return text.Get(tours[i]) },
			func(i int) { set.Tour = i == 1 })
	}
	r.add("snake.rounds", mostRounds, set.Rounds-1, fromOne, func(i int) { set.Rounds = i + 1 })
	r.add("shared.speed", speedCount, int(set.Speed), func(i int) string { return text.Get(speeds[i]) }, func(i int) { set.Speed = snake.Speed(i) })
	return r.options
}

// ownLevels are those of My Levels that seat everyone, and the room's present one, which an earlier host may have brought.
func (r *rows) ownLevels() []mylevels.Level {
	own := slices.DeleteFunc(mylevels.Playable(r.Host.Records), func(l mylevels.Level) bool { return l.Board.Seats() < max(r.Players, 2) })
	if sketch, err := snake.ReadSketch([]byte(r.set.Own)); err == nil && !slices.ContainsFunc(own, func(l mylevels.Level) bool { return string(l.Sketch.File()) == r.set.Own }) {
		own = append(own, mylevels.Level{Sketch: sketch})
	}
	return own
}

// addPacks offers the host's own levels as one more pack.
func (s Snake) addPacks(r *rows, own []mylevels.Level) {
	set, count, selected := &r.set, snake.Packs+min(len(own), 1), int(r.set.Pack)
	if set.Own != "" {
		selected = snake.Packs
	}
	name := func(i int) string {
		if i == snake.Packs {
			return text.Get("editor.library")
		}
		return s.PackName(snake.Pack(i))
	}
	r.add("match.pack", count, selected, name, func(i int) {
		if set.Pack, set.Own = snake.Pack(i), ""; i == snake.Packs {
			set.Pack, set.Tour, set.Own = snake.FirstPack, false, string(own[0].Sketch.File())
		}
	})
}
