package minesscreen

import (
	"errors"
	"slices"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"recess/app/internal/apptest"
	"recess/app/internal/kit/ui"
	"recess/app/internal/platform/handset"
	"recess/app/internal/platform/handset/handsettest"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/replay"
	"recess/widgets/keys"
	"recess/widgets/minefield"
)

// phone is the app on a phone, with its Minesweeper screen.
type phone struct {
	*apptest.App
	*minesScreen
}

func startPhone(t *testing.T, dir string) *phone {
	p, game := &phone{}, Game()
	game.Open = func(host *screen.Host) screen.Screen {
		p.minesScreen = open(host)
		return p.minesScreen
	}
	p.App = apptest.StartPhone(t, dir, fyne.NewSize(390, 844), game)
	p.Pass(time.Second / 10)
	return p
}

func (p *phone) onScreen(inField fyne.Position) fyne.Position {
	return inField.Add(fyne.CurrentApp().Driver().AbsolutePositionForObject(p.field))
}

// find returns where on the screen a cell of some kind is, away from the sides.
func (p *phone) find(suits func(mines.Cell) bool) fyne.Position {
	p.T.Helper()
	for cell, at := range p.field.InView() {
		if at.X > 40 && at.X < 350 && suits(cell) {
			return p.onScreen(at)
		}
	}
	p.T.Fatal("no such cell is in view")
	return fyne.Position{}
}

func (p *phone) press(at fyne.Position, duration time.Duration) {
	finger := p.Finger(0).Down(at)
	p.Pass(duration)
	finger.Up()
	p.Pass(time.Second / 2)
}

const tapTime, holdTime = 50 * time.Millisecond, 500 * time.Millisecond

var midScreen = fyne.NewPos(195, 420)

// begin opens a first cell with room around it.
func (p *phone) begin(level mines.Level) {
	p.chooseVariant(variant{Level: level, rule: mines.Opening})
	p.press(midScreen, tapTime)
}

func (p *phone) pinch(by float32) {
	left, right := p.Finger(0).Down(midScreen.AddXY(-50, 0)), p.Finger(1).Down(midScreen.AddXY(50, 0))
	for step := float32(1); step <= 10; step++ {
		left.MoveTo(midScreen.AddXY(-50-by*step/10, 0))
		right.MoveTo(midScreen.AddXY(50+by*step/10, 0))
	}
	left.Up()
	right.Up()
}

func TestTheFirstGameTeachesEachGestureOnce(t *testing.T) {
	dir := t.TempDir()
	p := startPhone(t, dir)
	p.Expect("Tap a cell to open it")
	p.begin(mines.Expert())
	for p.Expect("Hold on a mine"); !p.Shows("Tap a number"); {
		p.press(p.find(p.plainMine), holdTime)
	}
	if flags := mines.Expert().Mines - p.game.MinesLeft(); !slices.Equal(p.Handset.Pulses, slices.Repeat([]handset.Pulse{handset.Flag}, flags)) {
		t.Errorf("%d flags gave the pulses %v", flags, p.Handset.Pulses)
	}
	p.press(p.find(p.readyToChord), tapTime)
	p.Expect("Drag to move")
	p.Pass(9 * time.Second) // a lesson that is not followed makes way
	p.Expect("Pinch or double-tap")
	p.pinch(25)
	p.Quit()

	p = startPhone(t, dir)
	if p.Touch("Resume"); p.game.Status() != mines.Playing || p.Paused() || len(p.tutor.Layer().(*fyne.Container).Objects) > 0 {
		t.Errorf("the next run shows %q", p.Texts())
	}
}

func TestAPinchedAndPannedViewComesBackPaused(t *testing.T) {
	dir := t.TempDir()
	p := startPhone(t, dir)
	p.begin(mines.Level{Columns: 100, Rows: 100, Mines: 2000})
	before, clicks := p.field.View(), p.game.Clicks()
	p.pinch(25)
	p.Finger(0).Down(midScreen).MoveTo(midScreen.AddXY(-132, 198)).Up()
	left := p.field.View()
	if left.Zoom != 66 || left.Column < before.Column+1.5 || left.Row > before.Row-2 || p.game.Clicks() != clicks {
		t.Fatalf("the view went from %+v to %+v, and the clicks from %v to %v", before, left, clicks, p.game.Clicks())
	}
	p.Quit()
	if p = startPhone(t, dir); p.field.View() != left || !p.Paused() {
		t.Errorf("%+v came back as %+v, paused: %v", left, p.field.View(), p.Paused())
	}
}

func TestNeitherTheFaceNorHintCostsAGameByOneSlip(t *testing.T) {
	p := startPhone(t, t.TempDir())
	p.begin(mines.Expert())
	game := p.game
	if p.press(p.onScreen(fyne.NewPos(195, 30)), tapTime); p.game != game || !p.Paused() {
		t.Fatal("the face did not pause")
	}
	p.Touch("Resume")
	if gap := p.Where("Tap to Flag").X - p.Where("Hint").X; gap < 200 {
		t.Errorf("Hint is %v from the flag switch", gap)
	}
	p.Touch("Hint")
	p.Expect("will not rank")
	if p.Touch("Cancel"); game.Helped() {
		t.Fatal("a hint that was declined counts")
	}
	p.Touch("Hint", "Take Help", "Hint")
	if !game.Helped() || p.Paused() || p.Shows("Take Help") {
		t.Errorf("after two hints the screen shows %q", p.Texts())
	}
}

func TestTapToFlagDoesWhatTheLineSays(t *testing.T) {
	p := startPhone(t, t.TempDir())
	p.Touch("Tap to Flag")
	p.Expect("The first tap opens a cell")
	p.begin(mines.Expert())
	if p.press(p.find(p.plainMine), tapTime); p.game.Status() != mines.Playing || p.game.MinesLeft() != 98 {
		t.Errorf("after two taps the game is %v, with %d mines left", p.game.Status(), p.game.MinesLeft())
	}
}

func TestFitScreenShowsWholeEitherWayUpAndHasItsOwnList(t *testing.T) {
	p := startPhone(t, t.TempDir())
	for _, size := range []fyne.Size{{Width: 360, Height: 640}, {Width: 390, Height: 844}, {Width: 600, Height: 960}, {Width: 820, Height: 1180}} {
		p.SetScreen(size)
		p.chooseLevel(screenLevel())
		if p.field.Scrolls() {
			t.Errorf("%v scrolls on %v", p.game.Level(), size)
		}
		if p.SetScreen(fyne.NewSize(size.Height, size.Width)); p.field.Scrolls() {
			t.Errorf("%v scrolls on %v, on its side", p.game.Level(), size)
		}
	}
	menu := theme.MenuIcon().Name()
	p.Touch(menu, "Beginner", menu, "Fit Screen")
	p.ShowHeroes()
	p.Expect("Fit Screen, 15×17")
}

func TestABoardOpensWholeOnlyIfAFingerCanHitItsCells(t *testing.T) {
	p := startPhone(t, t.TempDir())
	for _, c := range []struct {
		level   mines.Level
		screen  fyne.Size
		scrolls bool
	}{
		{mines.Expert(), fyne.NewSize(1180, 820), true},
		{mines.Intermediate(), fyne.NewSize(1180, 820), false},
		{mines.Beginner(), fyne.NewSize(640, 360), false},
	} {
		p.SetScreen(c.screen)
		if p.chooseLevel(c.level); p.field.Scrolls() != c.scrolls {
			t.Errorf("%v on %v scrolls: %v", c.level, c.screen, !c.scrolls)
		}
	}
}

func TestTheShadePausesAndASystemThatFailsStopsNothing(t *testing.T) {
	p := startPhone(t, t.TempDir())
	p.Handset.Err = errors.New("no JVM")
	p.begin(mines.Expert())
	if p.press(p.find(p.plainMine), holdTime); p.Paused() || p.game.MinesLeft() != 98 {
		t.Fatal("the game did not go on")
	}
	p.Handset.Err, p.Handset.Shaded = nil, true
	p.Pass(time.Second / 2)
	p.Expect("Paused")
}

func TestTheScreenStaysOnWhileAReplayRuns(t *testing.T) {
	p := startPhone(t, t.TempDir())
	p.begin(mines.Expert())
	p.Pass(3 * time.Second)
	if p.press(p.find(p.plainMine), tapTime); p.Handset.Held[handset.Awake] || !slices.Equal(p.Handset.Pulses, []handset.Pulse{handset.Crash}) {
		t.Fatalf("after a loss: %+v", p.Handset)
	}
	p.watchReplay()
	if p.Pass(time.Second); !p.Handset.Held[handset.Awake] {
		t.Error("the screen may sleep in a replay")
	}
	if p.Pass(5 * time.Second); p.Handset.Held[handset.Awake] {
		t.Error("the screen stays on after the replay")
	}
}

func TestWhatThePickerSavesUnderAnyNameOpensAgain(t *testing.T) {
	p := startPhone(t, t.TempDir())
	p.begin(mines.Beginner())
	p.press(p.find(p.plainMine), tapTime)
	file := replay.File{Replay: p.recorder.Replay("", p.Clock.Now())}
	for name, shows := range map[string]string{"lost.recess": "Play This Board", "lost.evf": "Play This Board", "lost.mbf": "This board is known"} {
		data, err := file.Export(t.Context(), name)
		if err != nil {
			t.Fatal(err)
		}
		saved := &handsettest.Stream{Scheme: "content", Name: "msf%3A1042"}
		p.host.Tell(screen.SaveFile{File: screen.File{Name: name, Data: data}, Saved: func() {}})
		p.Handset.Write(saved, nil)
		p.Pass(time.Second)
		p.Expect(name)
		p.App.Back()

		saved.Name = "filename"
		p.Touch(theme.MenuIcon().Name(), "More", "Open…")
		p.Handset.Read(saved, nil)
		p.Pass(time.Second)
		p.Expect(shows)
	}
}

func TestAFinishedGameOffersNoPause(t *testing.T) {
	p := startPhone(t, t.TempDir())
	isPause := func(object fyne.CanvasObject) bool {
		icon, ok := object.(*widget.Icon)
		return ok && icon.Resource == theme.MediaPauseIcon()
	}
	pauses := func() (shows bool) {
		ui.Walk(p.Window.Content(), func(object fyne.CanvasObject, _ ui.Spot) {
			if button, ok := object.(*ui.Button); ok {
				shows = shows || slices.ContainsFunc(test.LaidOutObjects(button), isPause)
			}
		})
		return shows
	}
	clipboard().SetContent("*.S\n...")
	if p.paste(); !pauses() {
		t.Fatal("a game in play has no Pause")
	}
	p.field.ShowCursor()
	for _, action := range []keys.Action{minefield.LeapUp, minefield.LeapLeft, minefield.Reveal} {
		p.field.Press(action)
	}
	if p.Pass(time.Second); p.game.Status() != mines.Lost || pauses() {
		t.Errorf("the game is %v, and Pause shows: %v", p.game.Status(), pauses())
	}
}
