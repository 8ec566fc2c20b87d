package snakescreen

import (
	"slices"
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/game/action"
	"recess/app/internal/game/snakescreen/levelmap"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/snake"
)

func (d *director) progress() levelmap.Progress { return levelmap.ProgressIn(d.tools.Host.Records) }

func (d *director) reached() int { return d.progress().Reached(d.settings.Pack) }

// wholePack is the run through the pack that the map shows.
func (d *director) wholePack() setup {
	s := d.plainSetup()
	s.config.Pack = d.settings.Pack
	return s
}

func (d *director) levelsPanel() ui.Panel {
	r, chosen := rows{director: d}, d.usualSetup()
	chart := levelmap.Map{Progress: d.progress(), Config: chosen.config, Choose: func(level int) {
		if level == chosen.config.Level {
			d.playUsual()
			return
		}
		d.change(func(s *settings) { s.Level = level })
		d.showAgain(0)
	}}
	r.button(text.Get("shared.start"), timesLine(d.progress().BestTime(chosen.config), newPlay(d.tools, chosen, 0).game.Tally().Par), d.playUsual)
	r.options[0].Stacked = ui.OnPhone()
	r.pack()
	r.level(d.reached(), chosen.config.Level, func(s *settings, n int) { s.Level = n })
	r.setting("shared.mode", []string{modeName(modes[0]), modeName(modes[1])}, slices.Index(modes[:], d.settings.Mode),
		func(s *settings, index int) { s.Mode = modes[index] })
	r.speed()
	r.button(text.Get("packs.play-all"), "", func() { d.tools.Host.Tell(d.request(d.wholePack())) })
	r.beside(text.Get("button.back"), d.back)
	r.pairFrom(1)
	return ui.Panel{
		Title:    packName(d.settings.Pack),
		Subtitle: text.Fill("packs.stars-of", text.Values{"Won": text.Number(chart.Stars()), "All": text.Number(snake.Levels * levelmap.MostStars)}),
		Above:    []fyne.CanvasObject{chart.Object()},
		Options:  r.options, Back: d.back, Form: ui.Wide,
	}
}

// pack moves on to the level that was reached last in the new pack.
func (r *rows) pack() {
	d := r.director
	r.number("match.pack", func(n int) string { return packName(snake.Pack(n)) }, 0, snake.Packs-1, int(d.settings.Pack), func(s *settings, n int) {
		s.Pack = snake.Pack(n)
		s.Level = d.progress().Reached(s.Pack)
	})
}

func timesLine(best, par time.Duration) string {
	if best == 0 {
		return text.Fill("packs.par", text.Values{"Par": wholeSeconds(par)})
	}
	return text.Fill("packs.best-and-par", text.Values{"Best": tenths(best), "Par": wholeSeconds(par)})
}

func tenths(d time.Duration) string { return strconv.FormatFloat(d.Seconds(), 'f', 1, 64) }

func wholeSeconds(d time.Duration) string { return text.Number(int(d / time.Second)) }

// keepProgress is called as a level is cleared.
func (p *play) keepProgress() {
	if p.daily || p.config.Custom != nil || p.config.Endless != 0 {
		return
	}
	progress := levelmap.ProgressIn(p.tools.Host.Records)
	if progress.Open(p.game); !p.tools.Host.Seeds.Unranked {
		progress.Keep(p.game)
	}
}

// singleOutcome says what each star was for, and leads on to the next level.
func (p *play) singleOutcome() (action.Outcome, bool) {
	outcome := action.Outcome{Title: text.Get("panel.game-over"), Result: p.result()}
	if !p.game.Finished() {
		return outcome, false
	}
	name := ui.NewText(p.levelTitle(), ui.Style{Size: 15, Bold: true, Align: fyne.TextAlignCenter})
	outcome.Summary = []fyne.CanvasObject{name}
	if p.game.Phase() != snake.PhaseEnding {
		return outcome, true
	}
	tally, feats := p.game.Tally(), ui.Column(3)
	for _, feat := range []struct {
		won  bool
		says string
	}{
		{true, text.Fill("packs.cleared-in", text.Values{"Time": tenths(tally.Time)})},
		{tally.LivesLost == 0, text.Get("shared.no-life-lost")},
		{tally.Time <= tally.Par, text.Fill("packs.within-par", text.Values{"Par": wholeSeconds(tally.Par)})},
	} {
		style := ui.Style{Bold: feat.won}
		if !feat.won {
			style.Colour = ui.Muted
		}
		feats.Add(ui.Row(8, levelmap.Star(feat.won, 26), ui.NewText(feat.says, style)))
	}
	outcome.Title, outcome.Summary = text.Get("snake.own-level-cleared"), append(outcome.Summary, container.NewCenter(feats))
	if p.daily {
		return outcome, true
	}
	switch best, style := levelmap.ProgressIn(p.tools.Host.Records).BestTime(p.game.Config()), (ui.Style{Size: 13, Align: fyne.TextAlignCenter}); {
	case best == tally.Time:
		style.Bold, style.Colour = true, theme.ColorNamePrimary
		outcome.Summary = append(outcome.Summary, ui.NewText(text.Get("heroes.new-best"), style))
	case best > 0:
		outcome.Summary = append(outcome.Summary, ui.NewText(text.Fill("packs.best", text.Values{"Best": tenths(best)}), style))
	}
	if next := p.setup; p.game.Level() < snake.Levels {
		next.config.Level = p.game.Level() + 1
		outcome.Onward = []ui.Option{{Label: text.Get("packs.next-level"), Run: func() { p.tools.Host.Tell(p.tools.Host.Request(next, next.slot())) }}}
	}
	return outcome, true
}
