package snakescreen

import (
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/game/action"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/snake"
	"recess/storage"
	"recess/widgets/keys"
	"recess/widgets/snakefield"
)

// asMatch makes a run that of a match.
func (p *play) asMatch(run *action.Run) {
	run.Outcome, run.Outro, run.List, run.Keys = p.matchOutcome, 1200*time.Millisecond, matches.Key, snakefield.MatchKeys()
	p.skipOffer = container.NewStack()
	run.Overlay = p.skipOffer
	p.offerSkip()
	names := p.names()
	if p.people == 1 {
		names[0] = "" // the replay's own name stands in
	}
	p.recorder.NameSeats(names)
}

// hearMatch lets nothing cover the board, which never stops, while anybody steers.
func (p *play) hearMatch(event snake.Event) {
	if event.Kind == snake.EventOut || event.Kind == snake.EventRoundOver {
		p.offerSkip()
	}
}

// offerSkip shows the way to the result for as long as only bots are left in the round.
func (p *play) offerSkip() {
	p.skipOffer.Objects = nil
	if p.source.OnlyBotsLeft() {
		says := text.ID("snake.you-are-out")
		if p.people > 1 {
			says = "match.all-out"
		}
		button := ui.NewButton(text.Get("action.snake.skip"), nil, p.source.SkipToResult)
		button.SetOn(true)
		card := ui.Column(8, ui.NewText(text.Get(says), ui.Style{Size: 18, Bold: true, Align: fyne.TextAlignCenter}), button)
		if !ui.OnPhone() {
			card.Add(p.tools.Host.Keyboard(snakefield.MatchKeys()).Hints(ui.Hint("snake.or-press", snakefield.SkipAction)))
		}
		p.skipOffer.Objects = []fyne.CanvasObject{container.New(ui.Arrange(placeLow), ui.Card(card))}
	}
	p.skipOffer.Refresh()
}

func placeLow(objects []fyne.CanvasObject, size fyne.Size) {
	own := objects[0].MinSize()
	ui.Place(objects[0], (size.Width-own.Width)/2, (size.Height-own.Height)*0.7, own.Width, own.Height)
}

func (p *play) matchOutcome() (action.Outcome, bool) {
	game := p.game
	betweenRounds := game.Phase() == snake.PhaseRoundOver && game.Round() < p.config.Rounds
	if !betweenRounds && !game.Finished() {
		return action.Outcome{Result: matchResult(game, 0), Advanced: game.Round() > 1}, false
	}
	you := 0
	if p.people > 1 {
		you = -1
	}
	outcome := action.Outcome{Title: verdict(game, p.names(), you), Summary: scoreboard(game, p.names())}
	outcome.Interlude, outcome.Result = betweenRounds, matchResult(game, 0)
	if betweenRounds {
		outcome.Sequel = action.Sequel{Label: text.Get("snake.next-round"), Run: p.nextRound}
		if p.config.Tour {
			next := text.Fill("match.next-up", text.Values{"Level": numberedName(p.config.Pack, game.Level()%snake.Levels+1)})
			outcome.Summary = append(outcome.Summary, ui.NewText(next, placardLine))
		}
	}
	return outcome, true
}

// matchResult is a match as one seat's history has it.
func matchResult(game *snake.Game, seat int) storage.Result {
	winner, won := game.Winner()
	standing := game.Standing(seat)
	return storage.Result{Levels: int64(standing.Wins), Points: int64(standing.Score), Time: game.Played(), GameOver: !won || winner != seat}
}

// nextRound skips the rest of the break, which the scoreboard has stood in for.
func (p *play) nextRound() action.Run {
	for p.game.Phase() == snake.PhaseRoundOver {
		p.recorder.Step()
	}
	return p.run()
}

func (p *play) names() []string {
	names := words(seatNames[:p.people]...)
	if p.people == 1 {
		names[0] = text.Get("snake.you")
	}
	for seat := p.people; seat < p.game.Players(); seat++ {
		names = append(names, text.Fill("shared.bot", text.Values{"Number": text.Number(seat + 1)}))
	}
	return names
}

var seatNames = []text.ID{"shared.player-one", "shared.player-two", "shared.player-three", "shared.player-four"}

// seatHints say who has which keys and which pad.
func (s setup) seatHints(pads int) (hints []ui.KeyHint) {
	for seat, actions := range snakefield.SeatKeys(s.config.Mode, s.people, pads) {
		hint := ui.KeyHint{Says: seatNames[seat]}
		if len(actions) > 0 {
			hint.Sets = [][]keys.Action{actions}
		}
		hints = append(hints, hint.Seated(seat, pads))
	}
	return hints
}
