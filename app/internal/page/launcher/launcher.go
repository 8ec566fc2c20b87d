// Package launcher is the first page: a card for each game, and one for the daily challenge.
package launcher

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/input"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/page/daily"
	"recess/app/internal/screen"
	"recess/widgets/keys"
	"recess/widgets/picture"
)

const (
	gap = 14
	// A card narrower than this has no room for its words, so the cards are stacked instead.
	narrowestCard = 190
	widestCard    = 420
	wordsHeight   = 104
)

// Launcher implements screen.Page.
type Launcher struct {
	games   []screen.Game
	choices ui.Choices
	content fyne.CanvasObject
	// daily is nil where no game has a challenge.
	daily fyne.CanvasObject
	// abreast is whether the games stand side by side, and lastGame the one that the highlight left for the challenge.
	abreast  bool
	lastGame int
	// Outdated reports whether the date has changed since the launcher was made.
	Outdated func() bool
}

// New makes the launcher, with the bests as they stand and the game of the given index highlighted.
func New(host *screen.Host, games []screen.Game, highlighted int, open func(screen.Game)) *Launcher {
	made := host.Today()
	l := &Launcher{games: games, Outdated: func() bool { return host.Today() != made }}
	objects := []fyne.CanvasObject{heading()}
	for _, game := range games {
		objects = append(objects, l.card(host, game, func() { open(game) }))
	}
	if challenge := daily.Of(host, games); challenge.Exists() {
		sheet := newSheet()
		l.daily = l.add(sheet, ui.Choice{Content: container.NewStack(sheet, challenge.Card()), HasButtons: true, Run: func() { challenge.Show(host.Today()) }})
		objects = slices.Insert(objects, 1, l.daily)
	}
	l.choices.Highlight(highlighted)
	l.content = container.New(ui.Arrange(l.arrange), objects...)
	return l
}

// Highlighted returns the game that Enter would open, or else the first.
func (l *Launcher) Highlighted() screen.Game { return l.games[l.choices.Current()%len(l.games)] }

// Content implements screen.Page.
func (l *Launcher) Content() fyne.CanvasObject { return l.content }

// Size implements screen.Page.
func (*Launcher) Size() fyne.Size { return fyne.NewSize(860, 516) }

// Keys implements screen.Page.
func (*Launcher) Keys() keys.Table { return nil }

// Act implements screen.Page.
func (l *Launcher) Act(event input.Event) bool {
	if _, y := input.Heading(event.Action); y == 0 || !l.abreast || l.daily == nil {
		return l.choices.Act(event)
	}
	// Up and down go between the row of games and the daily challenge, which is the last choice.
	switch current := l.choices.Current(); {
	case event.Stroke != input.Pressed:
	case current == len(l.games):
		l.choices.Highlight(l.lastGame)
	default:
		l.lastGame = current
		l.choices.Highlight(len(l.games))
	}
	return true
}

func heading() fyne.CanvasObject {
	return ui.Row(12, picture.New(fyne.NewSquareSize(56), picture.Logo), container.NewCenter(ui.Column(-3,
		ui.NewText(text.Get("app.name"), ui.Style{Size: 28, Bold: true}),
		ui.Prompt("launcher.prompt", "pad.launcher-prompt", ui.Buttons{"Choose": keys.South, "Menu": keys.Select}, ui.Style{Size: 13, Colour: ui.Muted}),
	)))
}

func (l *Launcher) card(host *screen.Host, game screen.Game, open func()) fyne.CanvasObject {
	best := ui.Fitted(text.Get("shared.no-best"), ui.Style{Size: 12, Colour: ui.Muted})
	if summary, ok := game.Best(host); ok {
		best = ui.Fitted(text.Fill("launcher.best", text.Values{"Result": summary}),
			ui.Style{Size: 12, Bold: true, Colour: theme.ColorNamePrimary})
	}
	name, tagline := ui.NewText(text.Get(game.Name), ui.Style{Size: 19, Bold: true}), ui.Paragraph(text.Get(game.Tagline))
	words := container.NewBorder(name, best, nil, nil, tagline)
	// placeWords leaves out the tagline, and then the best, where a card has no room for them.
	placeWords := func(x, y, width, height float32) {
		spare := height - name.MinSize().Height - best.MinSize().Height
		ui.SetShown(best, spare >= -theme.Padding())
		ui.SetShown(tagline, spare >= ui.HeightAt(tagline, width))
		if !best.Visible() {
			y, height = y+(height-name.MinSize().Height)/2, name.MinSize().Height
		}
		ui.Place(words, x, y, width, height)
	}
	sheet := newSheet()
	poster := picture.NewStill(picture.Rounded(game.Poster))

	card := container.New(ui.Arrange(func(_ []fyne.CanvasObject, size fyne.Size) {
		const inset = 8
		sheet.Resize(size)
		width, height := size.Width-2*inset, size.Height-2*inset
		if size.Width < 1.5*size.Height || ui.OnPhone() && size.Height >= 1.9*wordsHeight && size.Width < widestCard {
			const lowestPoster = 60
			brief := name.MinSize().Height + best.MinSize().Height + 2*inset
			below := max(wordsHeight, brief+ui.HeightAt(tagline, width-2*inset))
			if height-below < lowestPoster {
				below = brief
			}
			ui.Place(poster, inset, inset, width, height-below)
			placeWords(2*inset, size.Height-below, width-2*inset, below-1.5*inset)
			return
		}
		posterWidth := max(min(height*1.5, width-narrowestCard-inset), 0)
		shown := min(height, wordsHeight)
		if ui.OnPhone() {
			shown = min(height, 1.2*wordsHeight)
		}
		ui.Place(poster, inset, inset, posterWidth, height)
		placeWords(posterWidth+2.5*inset, (size.Height-shown)/2, width-posterWidth-1.5*inset, shown)
	}), sheet, poster, words)
	return l.add(sheet, ui.Choice{Content: card, Run: open})
}

func newSheet() *ui.Box { return ui.NewBox(theme.ColorNameOverlayBackground, 14) }

// add makes a card a choice, whose sheet shows the highlight.
func (l *Launcher) add(sheet *ui.Box, choice ui.Choice) fyne.CanvasObject {
	choice.Highlight = func(on bool) {
		if on && !ui.OnPhone() {
			sheet.SetColours(theme.ColorNameOverlayBackground, theme.ColorNamePrimary, 3)
		} else {
			sheet.SetColours(theme.ColorNameOverlayBackground, theme.ColorNameSeparator, 1)
		}
	}
	return l.choices.Add(choice)
}
