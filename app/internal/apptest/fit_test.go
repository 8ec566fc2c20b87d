package apptest

import (
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/game/minesscreen"
	"recess/app/internal/kit/ui"
)

func TestOverflowsFindsEachKindOfFault(t *testing.T) {
	line := func(repeats int) fyne.CanvasObject { return ui.NewText(strings.Repeat("word ", repeats), ui.Style{}) }
	tall := func() fyne.CanvasObject { return ui.Column(0, line(1), ui.Strut(900), line(1)) }
	a := Start(t, minesscreen.Game())
	a.Window.Resize(fyne.NewSize(640, 296))
	for name, c := range map[string]struct {
		content fyne.CanvasObject
		fault   string
	}{
		"scrolled": {container.NewVScroll(tall()), ""},
		"too tall": {tall(), "passes"},
		"too wide": {container.NewVScroll(line(40)), "passes"},
		"piled up": {container.NewStack(line(1), line(2)), "runs into"},
		"a slit":   {container.NewBorder(ui.Strut(260), nil, nil, nil, container.NewVScroll(tall())), "scroller"},
	} {
		a.keys.Overlays().Add(c.content)
		c.content.Resize(a.keys.Size())
		if faults := strings.Join(a.Overflows(), "; "); !strings.Contains(faults, c.fault) || c.fault == "" && faults != "" {
			t.Errorf("%s: the faults are %q", name, faults)
		}
		a.keys.Overlays().Remove(c.content)
	}
}
