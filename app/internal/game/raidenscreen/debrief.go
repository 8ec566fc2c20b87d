package raidenscreen

import (
	"context"
	"path"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/records"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/raiden"
	"recess/games/replay"
	"recess/storage"
)

const stepLength = time.Second / raiden.StepsPerSecond

// missionShelf has the best score of each mission of each list, as an item's Merit.
func (d *director) missionShelf() *records.Shelf {
	return d.tools.Host.Records.Shelf("raiden-missions")
}

func missionKey(list string, index int) string { return path.Join(list, text.Number(index+1)) }

func (d *director) missionBests(list string) (bests [raiden.Missions]int64) {
	for i := range bests {
		item, _ := d.missionShelf().Get(missionKey(list, i))
		bests[i] = item.Merit
	}
	return bests
}

// keepBests is called at the end of each mission, and of the game.
func (f *flight) keepBests() {
	if f.unranked() || f.director.tools.Host.Seeds.Unranked {
		return
	}
	for i, points := range f.game.MissionScores() {
		if points > f.bests[i] {
			f.director.missionShelf().Put(storage.Item{Key: missionKey(listOf(f.config), i), Merit: points})
		}
	}
}

// debrief sets each mission's score against the best from before this game, and offers each lost life for practice.
func (f *flight) debrief(start func(screen.Request)) (parts []fyne.CanvasObject) {
	if f.config.Course != raiden.ScoreAttack {
		parts = f.missionTable()
	}
	if s := f.game.Status(); s.NoDeaths {
		hits := 0
		for player := range f.game.Players() {
			hits += f.game.Fighter(player).Hits
		}
		parts = append(parts, ui.NewText(text.Fill("raiden.hit-count", text.Values{"Hits": text.Number(hits)}), ui.Style{Bold: true, Align: fyne.TextAlignCenter}))
	}
	var spots []fyne.CanvasObject
	for _, loss := range spotsOf(slices.Collect(f.game.Losses())) {
		if loss.Step > f.recordedFrom {
			place := text.Values{"Mission": text.Number(loss.Mission), "Time": text.Minutes(time.Duration(loss.MissionSteps) * stepLength)}
			spots = append(spots, ui.NewButton(text.Fill("raiden.spot", place), nil, func() { f.practiseBefore(loss, start) }))
		}
	}
	if len(spots) > 0 {
		parts = append(parts, ui.Column(6, ui.NewText(text.Get("raiden.spots"), ui.Style{Size: 12, Colour: ui.Muted}), ui.Flow(6, spots...)))
	}
	return parts
}

// spotsOf makes one of the lives that two players lose in the same second.
func spotsOf(losses []raiden.Loss) []raiden.Loss {
	return slices.CompactFunc(losses, func(a, b raiden.Loss) bool {
		return a.Mission == b.Mission && a.MissionSteps/raiden.StepsPerSecond == b.MissionSteps/raiden.StepsPerSecond
	})
}

func (f *flight) missionTable() []fyne.CanvasObject {
	table := ui.Table{Columns: 3, ColumnGap: 10}.Of()
	addRow := func(name, points, against string, style ui.Style, colour fyne.ThemeColorName) {
		figure := ui.Style{Size: style.Size, Colour: style.Colour, Align: fyne.TextAlignTrailing}
		table.Objects = append(table.Objects, ui.NewText(name, style), ui.NewText(points, figure))
		figure.Colour = colour
		table.Objects = append(table.Objects, ui.NewText(against, figure))
	}
	s, title, names := f.game.Status(), text.ID("raiden.mission"), missionNames[:]
	if s.Course == raiden.BossRush {
		title, names = "raiden.tally.boss", bossNames[:]
	}
	addRow(text.Get(title), text.Get("status.score"), text.Get("raiden.against-best"), ui.Style{Size: 12, Colour: ui.Muted}, ui.Muted)
	heading := len(table.Objects)
	for i, points := range f.game.MissionScores() {
		against, colour := "–", ui.Muted
		switch best := f.bests[i]; {
		case points == 0, s.Practice && i != s.Mission-1: // the others came with a replay that was taken over
			continue
		case best > points:
			against = "−" + text.Number(best-points)
		case best > 0:
			against, colour = "+"+text.Number(points-best), theme.ColorNamePrimary
		}
		addRow(text.Numbered(i+1, names[i]), text.Number(points), against, ui.Style{Size: 13}, colour)
	}
	if len(table.Objects) == heading {
		return nil
	}
	return []fyne.CanvasObject{table}
}

// practiseBefore finds the moments before a loss in the game's own replay.
func (f *flight) practiseBefore(loss raiden.Loss, start func(screen.Request)) {
	host := f.director.tools.Host
	recording := f.recorder.Replay("", host.Clock.Now())
	var player *replay.RaidenPlayer
	var err error
	host.Dialogs.Work(modal.Work{
		Title: text.Get("shared.practice"), Says: text.Get("raiden.finding-spot"),
		Run: func(ctx context.Context) {
			if player, err = replay.PlayRaiden(ctx, recording); err == nil {
				seekBefore(player, loss.Step)
			}
		},
		Done: func(cancelled bool) {
			switch {
			case cancelled:
			case err != nil:
				host.Dialogs.Notice(text.Get("shared.practice"), screen.ExplainReplay(err).Error())
			default:
				start(takeOver(host, player))
			}
		},
	})
}

// seekBefore goes to five seconds before a step of the game. A replay's time also counts the waits for a
// continue, so the first guess may be early, and is never late.
func seekBefore(player *replay.RaidenPlayer, step int64) {
	step -= rewindSteps
	player.Seek(0)
	player.Seek(time.Duration(max(step-player.Game().Status().Steps, 0)) * stepLength)
	for player.Game().Status().Steps < step {
		if !player.Step() {
			return
		}
	}
}
