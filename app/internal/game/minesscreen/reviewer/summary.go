package reviewer

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/game/minesscreen/advice"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/mines"
	"recess/games/mines/solver/review"
	"recess/widgets/look"
)

// summary is the verdict, and luck against skill.
func summary(r *review.Review) fyne.CanvasObject {
	needless := r.Count(review.NeedlessGuess)
	accuracy := 1 - float64(needless)/float64(max(r.Moves, 1))
	tiles := ui.Flow(4,
		tile(percent(accuracy), "review.accuracy"),
		tile(percent(r.Survival(review.ForcedGuess, review.NeedlessGuess)), "review.survival"),
		tile(text.Number(r.Wasted)+"/"+text.Number(r.Clicks), "review.wasted"),
	)
	heading := ui.Column(0,
		ui.Fitted(text.Get(verdict(r)), ui.Style{Size: 19, Bold: true}),
		ui.Fitted(resultLine(r), ui.Style{Size: 13, Colour: ui.Muted}),
	)
	return ui.Column(8, heading, tiles, ui.Column(3, account("review.luck", luckLine(r)), account("review.skill", skillLine(r))))
}

func percent(share float64) string {
	return text.Fill("review.percent", text.Values{"Percent": advice.Percent(share)})
}

func tile(figure string, caption text.ID) fyne.CanvasObject {
	return container.NewStack(ui.NewBox(theme.ColorNameOverlayBackground, 10), ui.Pad(3, 6, ui.Column(0,
		ui.Fitted(figure, ui.Style{Size: 22, Bold: true, Align: fyne.TextAlignCenter, Colour: theme.ColorNamePrimary}),
		ui.NewText(text.Get(caption), ui.Style{Size: 12, Align: fyne.TextAlignCenter, Colour: ui.Muted}),
	)))
}

var results = map[mines.Status]text.ID{
	mines.Ready: "review.unfinished", mines.Playing: "review.unfinished", mines.Won: "review.won", mines.Lost: "review.lost",
}

// minesHit returns the last guess that met a mine, and how many did. A game goes on after one in a race, or by Undo.
func minesHit(r *review.Review) (last review.Moment, count int) {
	for _, m := range r.Moments {
		if m.Fatal {
			last, count = m, count+1
		}
	}
	return last, count
}

func resultLine(r *review.Review) string {
	result := text.Fill(results[r.Result], text.Values{"Time": text.Seconds(r.Time)})
	if _, hits := minesHit(r); hits > 0 && r.Result != mines.Lost {
		return text.Fill("review.result-with", text.Values{"Result": result, "Hits": text.Count("review.mines-hit", int64(hits))})
	}
	return result
}

func verdict(r *review.Review) text.ID {
	fatal, hits := minesHit(r)
	lost, avoidable := r.Result == mines.Lost, fatal.Kind == review.NeedlessGuess || fatal.Risk == 1
	switch {
	case avoidable && lost:
		return "review.verdict-avoidable"
	case avoidable:
		return "review.verdict-avoidable-hit"
	case fatal.Kind == review.ForcedGuess && riskier(&fatal):
		return "review.verdict-risky"
	case lost || hits > 0:
		return "review.verdict-unlucky"
	case r.Count(review.NeedlessGuess) > 0:
		return "review.verdict-lucky"
	case r.Count(review.ForcedGuess) > 0:
		return "review.verdict-sound"
	default:
		return "review.verdict-logic"
	}
}

func account(label text.ID, words string) fyne.CanvasObject {
	const labelWidth = 32
	name := ui.NewText(text.Get(label), ui.Style{Size: 12, Bold: true})
	prose := ui.NewProse(words, fyne.TextAlignLeading, look.SizeNameSmallText)
	prose.Colour = ui.Muted
	return container.NewBorder(nil, nil, container.NewGridWrap(fyne.NewSize(labelWidth, name.MinSize().Height), name), nil, ui.Unpadded(prose))
}

// luckLine is the risk that the board forced.
func luckLine(r *review.Review) string {
	forced := r.Count(review.ForcedGuess)
	values := text.Values{"Forced": text.Count("review.forced-guesses", int64(forced)), "Luck": advice.Percent(r.Survival(review.ForcedGuess))}
	switch {
	case forced == 0:
		return text.Get("review.odds-unforced")
	case r.Survival(review.ForcedGuess) == 1:
		return text.Fill("review.odds-spared", values)
	default:
		return text.Fill("review.odds-forced", values)
	}
}

// skillLine is the risk that the player chose.
func skillLine(r *review.Review) string {
	needless := r.Count(review.NeedlessGuess)
	values := text.Values{
		"Needless": text.Count("review.needless-guesses", int64(needless)), "Moves": text.Count("review.moves", int64(r.Moves)),
		"Percent": advice.Percent(r.Survival(review.ForcedGuess, review.NeedlessGuess)),
	}
	if needless == 0 {
		return text.Fill("review.odds-sound", values)
	}
	return text.Fill("review.odds-needless", values)
}
