package statistics

import (
	"fmt"
	"math"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/layout"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/dialog/heroes"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/storage"
)

// nothing stands for a figure that no game has given yet.
const nothing = "–"

type figure struct{ name, value string }

// figures are a row of counts, one of bests and one of averages.
func figures(summary storage.Summary, order storage.Order, lists heroes.Lists) fyne.CanvasObject {
	stats := summary.Statistics
	counts := []figure{
		{text.Get("statistics.games"), text.Number(stats.Games)},
		{text.Get("statistics.win-rate"), winRate(stats)},
		{text.Get("statistics.streak"), text.Number(stats.Streak)},
		{text.Get("statistics.longest-streak"), text.Number(stats.LongestStreak)},
	}
	records := bests(stats, order, lists.Columns)
	if stats.Scored == 0 {
		for i := range records {
			records[i].value = nothing
		}
	}
	return ui.Column(4, tiles(counts), tiles(records), tiles(averages(summary.Latest, order)))
}

// averages are those of the latest scored games, where there have been so many.
func averages(latest []storage.Result, order storage.Order) (all []figure) {
	for _, count := range []int{5, 12, 100} {
		f := figure{name: text.Fill("statistics.average-of", text.Values{"Count": text.Number(count)}), value: nothing}
		if len(latest) >= count {
			f.value = average(latest[:count], order)
		}
		all = append(all, f)
	}
	return all
}

// average has the 3BV/s, if there is any, on a second line.
func average(games []storage.Result, order storage.Order) string {
	var (
		total         time.Duration
		points        int64
		speeds, timed float64
	)
	for _, game := range games {
		total, points = total+game.Time, points+game.Points
		if game.BBBV > 0 && game.Time > 0 {
			speeds, timed = speeds+float64(game.BBBV)/game.Time.Seconds(), timed+1
		}
	}
	if order != storage.ByTime {
		return text.Number(int64(math.Round(float64(points) / float64(len(games)))))
	}
	mean := text.Seconds((total / time.Duration(len(games))).Round(time.Millisecond))
	if timed == 0 {
		return mean
	}
	return mean + "\n" + text.Fill("statistics.speed", text.Values{"Speed": twoPlaces(speeds / timed)})
}

// winRate says 0% and 100% only if they are exact.
func winRate(stats storage.Statistics) string {
	if stats.Games == 0 {
		return nothing
	}
	rate := float64(stats.Wins) / float64(stats.Games)
	if stats.Wins > 0 && stats.Wins < stats.Games {
		rate = min(max(rate, 0.01), 0.99)
	}
	return percent(rate)
}

func percent(share float64) string {
	return text.Fill("statistics.percent", text.Values{"Number": text.Number(int(math.Round(100 * share)))})
}

func twoPlaces(value float64) string { return fmt.Sprintf("%.2f", value) }

func bests(stats storage.Statistics, order storage.Order, columns []heroes.Column) (all []figure) {
	if order == storage.ByTime {
		speed, efficiency := nothing, nothing
		if stats.BestSpeed > 0 { // a game of one click takes no time, and has none
			speed = twoPlaces(stats.BestSpeed)
		}
		if stats.BestEfficiency > 0 {
			efficiency = percent(stats.BestEfficiency)
		}
		return []figure{
			{text.Get("statistics.best-time"), text.Seconds(stats.BestTime)},
			{text.Get("statistics.best-speed"), speed},
			{text.Get("statistics.best-efficiency"), efficiency},
		}
	}
	best := storage.Result{Levels: stats.BestLevels, Points: stats.BestPoints}
	for _, column := range columns {
		if column.Title != "heroes.time" { // the shortest game is no feat here
			name := text.Fill("statistics.best-of", text.Values{"Figure": strings.ToLower(text.Get(column.Title))})
			all = append(all, figure{name, column.Value(best)})
		}
	}
	return all
}

func tiles(row []figure) fyne.CanvasObject {
	const between = 4
	all := make([]fyne.CanvasObject, len(row))
	for i, f := range row {
		value, second, _ := strings.Cut(f.value, "\n")
		lines := ui.Column(-2, ui.NewText(value, ui.Style{Size: 16, Bold: true, Align: fyne.TextAlignCenter}))
		if second != "" {
			lines.Add(ui.NewText(second, ui.Style{Size: 12, Align: fyne.TextAlignCenter}))
		}
		name := ui.NewText(f.name, ui.Style{Size: 11, Colour: ui.Muted, Align: fyne.TextAlignCenter})
		all[i] = container.NewStack(ui.NewBox(theme.ColorNameButton, 8), ui.Pad(0, 3, ui.Column(-2, lines, layout.NewSpacer(), name)))
	}
	evenly := container.New(ui.Arrange(func(tiles []fyne.CanvasObject, size fyne.Size) {
		step := (size.Width + between) / float32(len(tiles))
		for i, tile := range tiles {
			ui.Place(tile, float32(i)*step, 0, step-between, size.Height)
		}
	}), all...)
	return container.NewStack(ui.Strut(container.NewStack(all...).MinSize().Height), evenly)
}
