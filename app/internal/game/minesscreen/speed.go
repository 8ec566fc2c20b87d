package minesscreen

import (
	"context"
	"time"

	"fyne.io/fyne/v2"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/game/minesscreen/figures"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/replay"
	"recess/storage"
	"recess/widgets/clock"
)

// What a speed player asks for. All of it is off at first.
var (
	showsPace     = prefs.Setting[bool]{Key: "mines.pace"}
	races         = prefs.Setting[bool]{Key: "mines.race"}
	noFlags       = prefs.Setting[bool]{Key: "mines.no-flags"}
	smallBeginner = prefs.Setting[bool]{Key: "mines.beginner-8x8"}
)

// rankingBeginner is the Beginner of the rankings.
var rankingBeginner = namedLevel{mines.Level{Columns: 8, Rows: 8, Mines: 10}, "speed.beginner"}

// tickInterval is about four frames, and no round number, so that every digit of the time moves.
const tickInterval = 67 * time.Millisecond

// dials are the figures and the pace bar of the game in play.
type dials struct {
	panel *figures.Panel
	gauge figures.Gauge
	bar   *figures.PaceBar
	// paced is the result that the bar runs against, or 0 for none. It is nil until the bar has been told.
	paced              *storage.ResultID
	stopTick, stopPace clock.Cancel
}

func (s *minesScreen) newDials() dials {
	d := dials{panel: figures.NewPanel(s.host), bar: figures.NewPaceBar(), stopTick: func() {}, stopPace: func() {}}
	d.panel.Racing = s.clockRuns
	d.readSettings(s.host)
	s.host.Records.Then(s.measure) // at a start, the bests are still being read
	return d
}

func (d *dials) readSettings(host *screen.Host) {
	d.panel.ReadSettings(false)
	d.bar.Hidden, d.paced = !showsPace.Get(host.Settings), nil
}

// around returns the size of a field with the dials by it.
func (d *dials) around(field fyne.Size) fyne.Size {
	return d.panel.Around(field.AddWidthHeight(0, d.bar.Height()))
}

// placeIn lays the dials out, and returns the place that is left for the field.
func (d *dials) placeIn(page fyne.Size) (top float32, field fyne.Size) {
	page = d.panel.PlaceIn(page)
	d.bar.PlaceIn(page)
	return d.bar.Height(), page.SubtractWidthHeight(0, d.bar.Height())
}

func (s *minesScreen) clockRuns() bool { return s.game.Status() == mines.Playing && !s.Paused() }

func (s *minesScreen) canRank() bool {
	return !s.game.Status().Over() && !s.game.Helped() && !s.game.Known() && !s.host.Seeds.Unranked
}

// playedList is that of the game on the field.
func (s *minesScreen) playedList() heroes.List {
	if _, isDaily := s.day(); isDaily {
		return unlisted(screen.DailyList, "daily.title")
	}
	played := s.variant
	played.Level = s.game.Level()
	return played.list()
}

func safeCells(level mines.Level) int { return level.Columns*level.Rows - level.Mines }

// measure brings the dials up to date with a game that has changed.
func (s *minesScreen) measure() {
	if s.dials.panel.Visible() {
		s.dials.gauge.Survey(s.game, s.canRank())
	}
	if s.dials.bar.Visible() && (s.dials.paced == nil || !s.game.Status().Over()) {
		s.choosePace()
	}
	s.tick()
}

// tick goes on for as long as the clock runs and there is a dial to show it.
func (s *minesScreen) tick() {
	d := &s.dials
	d.stopTick()
	if d.panel.Visible() {
		d.panel.Set(d.gauge.At(s.field.Elapsed(), s.game.Clicks(), s.recorder.Path()))
	}
	if d.bar.Visible() {
		d.bar.Set(s.field.Elapsed(), s.game.OpenCells(), safeCells(s.game.Level()))
	}
	if s.clockRuns() && (d.panel.Visible() || d.bar.Visible()) {
		d.stopTick = s.host.Clock.After(tickInterval, s.tick)
	}
}

// choosePace runs the bar against the best game of the list: evenly at first, and by its replay once that is read.
func (s *minesScreen) choosePace() {
	d, cells := &s.dials, safeCells(s.game.Level())
	best, found := s.host.Heroes.Best(s.playedList().Key)
	if d.paced != nil && *d.paced == best.ID {
		return
	}
	d.stopPace()
	if d.paced = &best.ID; !found {
		d.bar.Against(figures.Pace{})
		return
	}
	d.bar.Against(figures.EvenPace(best.Time, cells))
	d.stopPace = s.host.Heroes.LoadReplay(best, func(r *replay.Replay, err error) {
		if err != nil {
			return
		}
		var (
			pace  figures.Pace
			whole bool
		)
		d.stopPace = s.host.Clock.Work(func() { pace, whole = figures.PaceOf(context.Background(), r, cells) }, func() {
			if whole {
				d.bar.Against(pace)
				s.tick()
			}
		})
	})
}

// marginLine says how a win compares with the best before it.
func marginLine(won, best time.Duration) string {
	switch {
	case won < best:
		return text.Fill("speed.beat", text.Values{"Time": text.Seconds(best - won)})
	case won > best:
		return text.Fill("speed.missed", text.Values{"Time": text.Seconds(won - best)})
	default:
		return text.Get("speed.tied")
	}
}

// levels are those of the Game menu.
func (s *minesScreen) levels() (levels []namedLevel) {
	for _, level := range offeredLevels() {
		if level.Level == mines.Beginner() && smallBeginner.Get(s.host.Settings) {
			level = rankingBeginner
		}
		levels = append(levels, level)
	}
	return levels
}

func (s *minesScreen) swapBeginner() {
	if now := s.variant.Level; now == mines.Beginner() || now == rankingBeginner.Level {
		s.chooseLevel(s.levels()[0].Level)
	}
}

func figuresCommand(host *screen.Host) screen.Command {
	command := screen.ToggleCommand("speed.figures", figures.Shown, host.Settings, func() { host.Tell(screen.SettingsChanged{}) })
	command.Action = figuresAction
	return command
}

func (s *minesScreen) speedMenu() screen.Command {
	toggle := func(label text.ID, setting prefs.Setting[bool]) screen.Command {
		return screen.ToggleCommand(label, setting, s.host.Settings, s.SettingsChanged)
	}
	return screen.Submenu(text.Get("speed.menu"),
		figuresCommand(s.host),
		screen.Command{Label: text.Get("speed.choose-figures"), Run: func() { figures.Choose(s.host) }},
		toggle("speed.pace", showsPace), toggle("speed.race", races), toggle("speed.no-flags", noFlags),
		screen.ToggleCommand("speed.small-beginner", smallBeginner, s.host.Settings, s.swapBeginner),
	)
}

// tapsFlag is false while flags are off, whatever Tap to Flag was left at.
func tapsFlag(host *screen.Host) bool {
	return ui.OnPhone() && tapFlags.Get(host.Settings) && !noFlags.Get(host.Settings)
}
