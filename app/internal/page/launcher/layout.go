package launcher

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/kit/ui"
	"recess/app/internal/page/daily"
)

// arrange sets the cards under the heading, side by side if there is room and else one under another.
// The daily challenge lies under them, or where that would crush them, beside the heading.
func (l *Launcher) arrange(objects []fyne.CanvasObject, size fyne.Size) {
	title, cards := objects[0], objects[len(objects)-len(l.games):]
	count, titleHeight := float32(len(cards)), title.MinSize().Height
	room := fyne.NewSize(size.Width-2*gap, size.Height-3*gap-titleHeight)
	upright := ui.OnPhone() && size.Height > size.Width

	card := fyne.NewSize(min((room.Width+gap)/count-gap, widestCard), 0)
	stacked, apart, least := card.Width < narrowestCard || upright, float32(gap), float32(200)
	if l.abreast = !stacked; stacked {
		apart, least = gap/2, count*90
	}
	var below float32
	for _, height := range []float32{daily.RowHeight, daily.HeightAt(room.Width)} {
		if l.daily != nil && room.Height-height-apart >= least {
			below = height + apart
		}
	}
	room.Height -= below

	card.Height = min(room.Height, card.Width*0.8+wordsHeight)
	step, all := fyne.NewPos(card.Width+gap, 0), fyne.NewSize(count*(card.Width+gap)-gap, card.Height)
	if stacked {
		card = fyne.NewSize(room.Width, min((room.Height+apart)/count-apart, room.Width/2.8))
		if upright { // they fill the screen, down to the thumbs
			card.Height = (room.Height+apart)/count - apart
		}
		step, all = fyne.NewPos(0, card.Height+apart), fyne.NewSize(card.Width, count*(card.Height+apart)-apart)
	}

	left, top := (size.Width-all.Width)/2, (size.Height-all.Height-below-titleHeight-gap)/2
	ui.Place(title, left, top, all.Width, titleHeight)
	for i, object := range cards {
		ui.Place(object, left+step.X*float32(i), top+titleHeight+gap+step.Y*float32(i), card.Width, card.Height)
	}
	switch {
	case l.daily == nil:
	case below > 0:
		ui.Place(l.daily, left, top+titleHeight+gap+all.Height+apart, all.Width, below-apart)
	default:
		right := left + all.Width
		if ui.OnPhone() { // whose menu button has the corner
			right -= ui.FingerSize + gap/2
		}
		width := min(right-left-title.MinSize().Width-gap, daily.BriefWidth)
		ui.Place(l.daily, right-width, top, width, titleHeight)
	}
}
