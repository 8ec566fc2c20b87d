package statistics

import (
	"fmt"
	"math"
	"strings"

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

// figures are a row of counts above a row of bests.
func figures(stats storage.Statistics, order storage.Order, columns []heroes.Column) fyne.CanvasObject {
	counts := []figure{
		{text.Get("statistics.games"), text.Number(stats.Games)},
		{text.Get("statistics.win-rate"), winRate(stats)},
		{text.Get("statistics.streak"), text.Number(stats.Streak)},
		{text.Get("statistics.longest-streak"), text.Number(stats.LongestStreak)},
	}
	records := bests(stats, order, columns)
	if stats.Scored == 0 {
		for i := range records {
			records[i].value = nothing
		}
	}
	return ui.Column(4, tiles(counts), tiles(records))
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
		if stats.BestEfficiency > 0 {
			speed, efficiency = twoPlaces(stats.BestSpeed), percent(stats.BestEfficiency)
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
		all[i] = container.NewStack(ui.NewBox(theme.ColorNameButton, 8), ui.Pad(0, 3, container.New(
			layout.NewCustomPaddedVBoxLayout(-2),
			ui.NewText(f.value, ui.Style{Size: 16, Bold: true, Align: fyne.TextAlignCenter}),
			ui.NewText(f.name, ui.Style{Size: 11, Colour: ui.Muted, Align: fyne.TextAlignCenter}),
		)))
	}
	evenly := container.New(ui.Arrange(func(tiles []fyne.CanvasObject, size fyne.Size) {
		step := (size.Width + between) / float32(len(tiles))
		for i, tile := range tiles {
			ui.Place(tile, float32(i)*step, 0, step-between, size.Height)
		}
	}), all...)
	return container.NewStack(ui.Strut(container.NewStack(all...).MinSize().Height), evenly)
}
