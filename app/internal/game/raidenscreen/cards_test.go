package raidenscreen

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/test"

	"recess/app/internal/apptest"
	"recess/app/internal/dialog/settings"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/games/raiden"
	"recess/widgets/arena"
)

// cardAndField returns where those are, and whether the card scrolls.
func cardAndField(a *apptest.App) (card, field ui.Area, scrolls bool) {
	ui.Walk(a.Window.Content(), func(object fyne.CanvasObject, spot ui.Spot) {
		if ui.IsCard(object) {
			card = ui.AreaAt(spot.At, object.Size())
		}
		switch object := object.(type) {
		case *arena.View:
			field = ui.AreaAt(object.FieldArea()).Moved(spot.At.X, spot.At.Y)
		case *container.Scroll:
			scrolls = scrolls || object.Content.Size().Height > object.Size().Height
		}
	})
	if card.Empty() || field.Empty() {
		a.T.Fatalf("the card is at %v, and the field at %v", card, field)
	}
	return card, field, scrolls
}

func TestTheStartCardLeavesTheDemoInView(t *testing.T) {
	c := start(t)
	usual := c.Canvas().Size()
	c.Press(fyne.KeyDown, fyne.KeyDown)
	for i, top := range []float32{1.0 / 6, 1.0 / 4} {
		c.Window.Resize(usual)
		if card, field, scrolls := cardAndField(c.App); scrolls || card.Bottom() > field.Y+top*field.Height {
			t.Errorf("for %d, the card is at %v over %v, and scrolls: %v", i+1, card, field, scrolls)
		}
		c.Expect("Pause")
		for _, size := range []fyne.Size{{Width: 640, Height: 360}, {Width: 1000, Height: 720}, {Width: 1280, Height: 680}} {
			c.Window.Resize(size)
			if card, field, scrolls := cardAndField(c.App); scrolls || !card.Shared(field).Empty() {
				t.Errorf("for %d at %v, the card is at %v over %v, and scrolls: %v", i+1, size, card, field, scrolls)
			}
		}
		c.Press(fyne.KeyRight)
	}
}

func TestTheArrowsOfASmallSettingStepEachWay(t *testing.T) {
	c := start(t)
	for _, size := range []fyne.Size{c.Canvas().Size(), {Width: 640, Height: 360}} {
		c.Window.Resize(size)
		at := c.Where("Kestrel, all-round")
		if test.TapCanvas(c.Canvas(), at.AddXY(-65, 0)); c.craft(0) != raiden.Ox {
			t.Fatalf("at %v, a step back gave %v", size, c.craft(0))
		}
		if test.TapCanvas(c.Canvas(), at.AddXY(65, 0)); c.craft(0) != raiden.Kestrel {
			t.Fatalf("at %v, a step on gave %v", size, c.craft(0))
		}
	}
}

func TestThePracticeCardFitsASmallPhone(t *testing.T) {
	for _, language := range []text.Language{text.Chinese, text.English} {
		t.Run(string(language), func(t *testing.T) {
			dir, upright := t.TempDir(), fyne.NewSize(360, 640)
			a := apptest.StartPhone(t, dir, upright, Game())
			settings.Language.Set(a.Store, language)
			reachedSetting.Set(a.Store, landmark{Mission: raiden.Missions, Boss: true, Phase: raiden.BossPhases(raiden.Missions)})
			a.Quit()
			a = apptest.StartPhone(t, dir, upright, Game())
			a.Touch(text.Get("shared.practice-more"))
			for mission := raiden.Missions; mission > 0; mission-- {
				for _, size := range []fyne.Size{{Width: 640, Height: 360}, upright} {
					a.SetScreen(size)
					if _, _, scrolls := cardAndField(a); scrolls || len(a.Faults()) > 0 {
						t.Errorf("mission %d at %v scrolls: %v; %q", mission, size, scrolls, a.Faults())
					}
				}
				name := a.Where(text.Numbered(mission, missionNames[mission-1]))
				test.TapCanvas(a.Canvas(), name.AddXY(-30, 0))
			}
		})
	}
}
