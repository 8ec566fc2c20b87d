package snakescreen

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/snake"
)

// nameRoom keeps a file's name within a panel.
const nameRoom = 240

// rows builds the options of a panel. A setting that changes shows the page again.
type rows struct {
	director *director
	options  []ui.Option
}

func (r *rows) button(label, note string, run func()) {
	r.options = append(r.options, ui.Option{Label: label, Note: note, Run: run})
}

// beside adds a button to the row of the last.
func (r *rows) beside(label string, run func()) {
	r.options = append(r.options, ui.Option{Label: label, Run: run, Beside: true})
}

// pairFrom sets the options from an index on two to a row on a phone, whose rows are a finger high.
func (r *rows) pairFrom(first int) {
	if !ui.OnPhone() {
		return
	}
	for i := first; i+1 < len(r.options); i += 2 {
		r.options[i].Stacked, r.options[i+1].Stacked, r.options[i+1].Beside = true, true, true
	}
}

func (r *rows) setting(label text.ID, values []string, selected int, set func(s *settings, index int)) {
	d, row := r.director, len(r.options)
	r.options = append(r.options, ui.Option{Label: text.Get(label), Values: values, Selected: selected, Changed: func(index int) {
		d.change(func(s *settings) { set(s, index) })
		d.showAgain(row)
	}})
}

// number is a setting with the values from least to most.
func (r *rows) number(label text.ID, name func(int) string, least, most, value int, set func(*settings, int)) {
	var values []string
	for n := least; n <= most; n++ {
		values = append(values, name(n))
	}
	r.setting(label, values, value-least, func(s *settings, index int) { set(s, least+index) })
}

func (r *rows) speed() {
	r.setting("shared.speed", words(speedNames[speeds[0]], speedNames[speeds[1]], speedNames[speeds[2]]),
		slices.Index(speeds[:], r.director.settings.Speed), func(s *settings, index int) { s.Speed = speeds[index] })
}

// level chooses a built-in level, or for the player's own the one whose look and pace it borrows.
func (r *rows) level(most, value int, set func(*settings, int)) {
	if custom := r.director.custom; custom != nil {
		label := text.ID("snake.plays-like")
		if custom.sketch.Scenery != 0 {
			label = "editor.pace"
		}
		r.number(label, levelName, 1, snake.Levels, custom.pace, func(_ *settings, n int) { custom.pace = n })
		return
	}
	r.number("status.level", func(n int) string { return numberedName(r.director.settings.Pack, n) }, 1, most, value, set)
}

func words(ids ...text.ID) []string { return text.All(ids) }

func (d *director) mainPanel() ui.Panel {
	r := rows{director: d}
	for _, mode := range modes {
		best := ""
		if d.custom == nil {
			best = d.tools.Best(listOf(snake.Config{Rules: snake.LatestRules, Mode: mode, Speed: d.settings.Speed}).Key)
		}
		r.button(modeName(mode), best, func() {
			d.change(func(s *settings) { s.Mode = mode })
			d.playUsual()
		})
	}
	r.pairFrom(0)
	if d.custom == nil {
		r.button(text.Get("endless.more"), "", func() { d.show(endlessPage) })
		r.beside(text.Get("packs.more"), func() { d.show(levelsPage) })
	}
	r.button(text.Get("shared.practice-more"), "", func() { d.show(practicePage) })
	if d.seats() > 1 {
		r.beside(text.Get("snake.match-more"), func() { d.show(matchPage) })
	}
	if r.ownLevels(); d.custom == nil {
		r.beside(text.Get("online.play"), d.playOnline)
	}
	r.speed()
	panel := ui.Panel{Title: text.Get("snake.name"), Prompts: d.custom == nil, Default: slices.Index(modes[:], d.settings.Mode)}
	if d.custom == nil {
		panel.Below = d.keyHints()
	} else {
		r.level(0, 0, nil)
		r.pairFrom(len(r.options) - 2)
		r.button(text.Get("snake.close-level"), "", d.closeLevel)
		panel.Title, panel.Subtitle, panel.Back = text.Get("snake.own-level"), ui.Shorten(d.custom.name, theme.TextSize(), nameRoom), d.closeLevel
	}
	panel.Options = r.options
	return panel
}

func (d *director) keyHints() []fyne.CanvasObject {
	return d.tools.KeyHints(d.usualSetup().hints(d.tools.Host.Input.Pads())...)
}

func (d *director) back() { d.show(mainPage) }

func (d *director) practicePanel() ui.Panel {
	r := rows{director: d}
	r.button(text.Get("shared.start"), "", d.playUsual)
	if d.custom == nil {
		r.pack()
	}
	r.level(d.reached(), d.practiceLevel(), func(s *settings, n int) { s.PracticeLevel = n })
	r.speed()
	r.button(text.Get("button.back"), "", d.back)
	return ui.Panel{
		Title: text.Get("shared.practice"), Subtitle: text.Get("snake.practice-is"),
		Options: r.options, Back: d.back, Below: d.keyHints(),
	}
}
