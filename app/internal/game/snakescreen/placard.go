package snakescreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/game/snakescreen/levelmap"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/snake"
	"recess/internal/names"
)

var (
	placardTitle = ui.Style{Size: 20, Bold: true, Align: fyne.TextAlignCenter}
	placardLine  = ui.Style{Size: 13, Align: fyne.TextAlignCenter}
)

// showPlacard puts a level's name over its first countdown, and its tally over the break after it.
func (p *play) showPlacard() {
	var lines []fyne.CanvasObject
	switch game := p.game; {
	case p.config.Endless != 0:
	case game.Phase() == snake.PhaseCountdown && game.Tally().Time == 0 && game.Standing(0).LevelScore == 0:
		lines = p.nameLines()
	case game.Phase() == snake.PhaseCleared && p.config.Custom == nil && !p.config.Single:
		lines = tallyLines(game)
	}
	if p.placard.Objects = nil; lines != nil {
		p.placard.Objects = []fyne.CanvasObject{ui.Card(ui.Pad(8, -4, ui.Column(2, lines...)))}
	}
	p.placard.Refresh()
}

// placeHigh keeps a card above the countdown's number.
func placeHigh(cards []fyne.CanvasObject, size fyne.Size) {
	const margin = 8
	for _, card := range cards {
		own := card.MinSize()
		ui.Place(card, (size.Width-own.Width)/2, max(size.Height*0.16-own.Height/2, margin), own.Width, own.Height)
	}
}

func (p *play) levelTitle() string {
	return text.Fill("snake.level-title", text.Values{"Level": numberedName(p.config.Pack, p.game.Level())})
}

func (p *play) nameLines() []fyne.CanvasObject {
	if board := p.config.Custom; board != nil {
		if name := names.Clean(board.Name()); name != "" {
			return []fyne.CanvasObject{ui.NewText(ui.Shorten(name, placardTitle.Size, nameRoom), placardTitle)}
		}
		return nil
	}
	lines := []fyne.CanvasObject{ui.NewText(p.levelTitle(), placardTitle)}
	if tip, ok := levelTips[p.config.Pack][p.game.Level()]; ok {
		lines = append(lines, ui.NewText(text.Get(tip), placardLine))
	}
	return lines
}

func tallyLines(game *snake.Game) []fyne.CanvasObject {
	lines := []fyne.CanvasObject{ui.NewText(text.Fill("snake.level-cleared", text.Values{"Level": text.Number(game.Level())}), placardTitle)}
	tally := game.Tally()
	if tally.Stars == 0 {
		return lines
	}
	bonus := func(points int) fyne.CanvasObject {
		return ui.NewText("+"+text.Number(points), ui.Style{Bold: true, Align: fyne.TextAlignTrailing})
	}
	return append(lines, container.NewCenter(levelmap.Stars(tally.Stars, 30)), ui.Table{Columns: 2, ColumnGap: 16}.Of(
		ui.NewText(text.Fill("packs.time-bonus", text.Values{"Time": wholeSeconds(tally.Time), "Par": wholeSeconds(tally.Par)}), ui.Style{}), bonus(tally.TimeBonus),
		ui.NewText(text.Count("packs.lives-kept", int64(game.Standing(0).Lives)), ui.Style{}), bonus(tally.LivesBonus),
	))
}
