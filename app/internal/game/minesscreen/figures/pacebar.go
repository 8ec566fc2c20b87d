package figures

import (
	"strconv"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
)

const paceHeight = 24

// PaceBar fills as cells open, with a mark where the best game stood at the same time.
type PaceBar struct {
	*fyne.Container
	pace Pace
	// own and best are the shares of the safe cells that are open.
	own, best float32
	colour    fyne.ThemeColorName

	title             *ui.Text
	track, fill, mark *ui.Box
	gap               *ui.Readout
}

// NewPaceBar makes a bar, which is hidden.
func NewPaceBar() *PaceBar {
	b := &PaceBar{
		title: ui.NewText("", ui.Style{Size: 12, Colour: ui.Muted}), gap: ui.NewReadout("+000.0", ui.Style{Size: 13}),
		track: ui.NewBox(theme.ColorNameSeparator, 4), fill: ui.NewBox(theme.ColorNamePrimary, 4), mark: ui.NewBox(theme.ColorNameForeground, 1),
	}
	b.Container = container.New(ui.Arrange(b.arrange), b.title, b.track, b.fill, b.mark, b.gap)
	b.Hide()
	return b
}

// Against sets the game to keep up with. The zero Pace is none.
func (b *PaceBar) Against(pace Pace) {
	b.pace = pace
	b.title.SetText(text.Get("shared.no-best"))
	if b.mark.Hidden = len(pace.steps) == 0; !b.mark.Hidden {
		b.title.SetText(text.Fill("pace.best", text.Values{"Time": text.Seconds(pace.end().at)}))
	}
	b.Refresh()
}

// Set shows a game that has opened so many of its safe cells.
func (b *PaceBar) Set(played time.Duration, open, safeCells int) {
	gap, colour := "", theme.ColorNamePrimary
	b.own, b.best = float32(open)/float32(safeCells), 0
	if len(b.pace.steps) > 0 && open > 0 {
		b.best = float32(b.pace.openAt(played)) / float32(safeCells)
		lead := b.pace.lead(played, open).Round(100 * time.Millisecond)
		switch gap = strconv.FormatFloat(lead.Abs().Seconds(), 'f', 1, 64); {
		case lead > 0:
			gap = "–" + gap // the font has no minus sign
		case lead < 0:
			gap, colour = "+"+gap, theme.ColorNameError
		}
	}
	if colour != b.colour {
		b.colour = colour
		b.fill.SetColours(colour, "", 0)
		b.gap.SetStyle(colour, fyne.TextAlignTrailing)
	}
	b.gap.SetText(gap)
	b.arrange(nil, b.Size())
}

// Height is the room that the bar takes above the board.
func (b *PaceBar) Height() float32 {
	if b.Hidden {
		return 0
	}
	return paceHeight
}

// PlaceIn puts the bar along the top of a page.
func (b *PaceBar) PlaceIn(page fyne.Size) {
	const inset, top = 14, 6
	ui.Place(b.Container, inset, top, page.Width-2*inset, paceHeight-top)
}

func (b *PaceBar) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	const between, thickness, markWidth = 8, 8, 3
	title, gap := b.title.MinSize().Width, b.gap.MinSize().Width
	left, top := title+between, (size.Height-thickness)/2
	length := max(size.Width-left-gap-between/2, 0)
	ui.Place(b.title, 0, 0, title, size.Height)
	ui.Place(b.track, left, top, length, thickness)
	ui.Place(b.fill, left, top, length*b.own, thickness)
	ui.Place(b.mark, left+(length-markWidth)*b.best, 1, markWidth, size.Height-2)
	ui.Place(b.gap, size.Width-gap, 0, gap, size.Height)
}
