package app

import (
	"slices"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/apptest"
	"recess/app/internal/dialog/settings"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/widgets/arena"
)

var (
	smallPhone, tallPhone, tablet = fyne.NewSize(360, 640), fyne.NewSize(390, 844), fyne.NewSize(820, 1180)

	menuButton, pauseButton = theme.MenuIcon().Name(), theme.MediaPauseIcon().Name()
)

func onItsSide(size fyne.Size) fyne.Size { return fyne.NewSize(size.Height, size.Width) }

// phoneIn opens a game from the launcher of a small phone.
func phoneIn(t *testing.T, game string) *apptest.App {
	t.Helper()
	a := apptest.StartPhone(t, t.TempDir(), smallPhone, games()...)
	a.Touch(menuButton, "All Games", game)
	return a
}

func mustNotShow(t *testing.T, a *apptest.App, words string) {
	t.Helper()
	if a.Shows(words) {
		t.Fatalf("%q shows among %q", words, a.Texts())
	}
}

func TestBackTakesOneStepAtATime(t *testing.T) {
	a := phoneIn(t, "Raiden Lite")
	back := func(to string) {
		t.Helper()
		if a.Back() {
			t.Fatalf("Back left the app on the way to %q", to)
		}
		a.Expect(to)
	}
	a.Touch("Practice…")
	back("Fighter")

	a.Touch("Play")
	a.Pass(time.Second)
	a.Touch(menuButton, "More", "About Recess")
	back("Paused")
	a.Touch(menuButton, "More")
	back("Heroes")
	a.Touch("Heroes", "Normal")
	a.Expect("Easy", "Hard")
	back("Heroes List")
	mustNotShow(t, a, "Hard")
	back("Paused")

	a.Touch("Resume")
	mustNotShow(t, a, "Paused")
	back("Paused")
	back("Pick a game")
	if !a.Back() {
		t.Error("Back stays in the launcher")
	}
	a.Touch("Raiden Lite")
	a.Expect("Paused")
}

func TestBackClosesADialogThatIsTypedIn(t *testing.T) {
	a := phoneIn(t, "Minesweeper")
	a.Touch(menuButton, "Custom…")
	if a.Window.Canvas().Focused() == nil {
		t.Fatal("the soft keyboard is not up")
	}
	if a.Back() || a.Shows("Columns") || a.Window.Canvas().Focused() != nil {
		t.Errorf("after Back, %q shows", a.Texts())
	}
}

func TestTheSoftKeyboardMovesNoButtonFromUnderTheFinger(t *testing.T) {
	for _, size := range []fyne.Size{smallPhone, tallPhone, onItsSide(smallPhone)} {
		a := apptest.StartPhone(t, t.TempDir(), size, games()...)
		a.Touch(menuButton, "Custom…")
		a.Type("12")
		a.Touch("Start") // the keyboard goes as the finger lands
		if stored, _ := a.Store.Setting("mines.level"); a.Shows("Columns") {
			t.Errorf("at %v the dialog stays, and the level is %s", size, stored)
		}
	}
}

func TestASwipeThatEndsOnAButtonDoesNotPressIt(t *testing.T) {
	for finger := range 2 {
		a := phoneIn(t, "Snake")
		a.Touch("Classic")
		a.Finger(finger).Down(fyne.NewPos(200, 300)).MoveTo(a.Where(pauseButton)).Up()
		mustNotShow(t, a, "Paused")

		// The card comes up under a thumb that is still steering.
		a.Back()
		resume := a.Where("Resume")
		a.Touch("Resume")
		thumb := a.Finger(finger).Down(resume)
		a.Back()
		thumb.Up()
		a.Expect("Paused")

		a.Finger(finger).Down(a.Where("Start Screen")).MoveTo(resume).Up()
		a.Finger(finger).Down(resume).MoveTo(resume.AddXY(90, 0)).Up()
		a.Expect("Paused")

		a.Touch(menuButton, "Help")
		a.Back()
		a.Touch(menuButton)
		a.Finger(finger).Down(a.Where("Heroes")).MoveTo(fyne.NewPos(100, 200)).Up()
		a.Expect("All Games")
	}
}

func TestASlowOrRollingPressCounts(t *testing.T) {
	a := phoneIn(t, "Snake")
	thumb := a.Finger(0).Down(a.Where("Practice…"))
	a.Pass(time.Second)
	thumb.MoveTo(a.Where("Practice…").AddXY(5, 4)).Up()
	a.Expect("Back")
}

func TestAMenuClosesByATapBesideItOrAPull(t *testing.T) {
	a := phoneIn(t, "Minesweeper")
	a.Touch(menuButton)
	a.Finger(0).Down(fyne.NewPos(180, 200)).Up()
	mustNotShow(t, a, "All Games")

	a.Touch(menuButton)
	title := a.Where("Minesweeper")
	a.Finger(0).Down(title).Up()
	a.Expect("All Games")
	a.Finger(0).Down(title).MoveTo(title.AddXY(0, 100)).Up()
	mustNotShow(t, a, "All Games")
}

func TestSettingsScrollFromAnyRowAndChangeNothing(t *testing.T) {
	a := phoneIn(t, "Raiden Lite")
	a.Touch(menuButton, "Settings")
	before := a.Where("Light")
	a.Finger(0).Down(before).MoveTo(before.SubtractXY(0, 300)).Up()
	volume := a.Where("Music volume").AddXY(170, 0)
	a.Finger(0).Down(volume).MoveTo(volume.AddXY(0, 30)).Up()
	if a.Where("Music volume").Y < volume.Y+20 || settings.MusicVolume.Get(a.Store) != settings.MusicVolume.Default || settings.Shade.Get(a.Store) != 0 {
		t.Errorf("the volume is %d, and the shade %d", settings.MusicVolume.Get(a.Store), settings.Shade.Get(a.Store))
	}

	at := a.Where("Dark")
	if a.Touch("Dark"); settings.Shade.Get(a.Store) == 0 || a.Where("Dark") != at {
		t.Errorf("the shade is %d, and its row went from %v to %v", settings.Shade.Get(a.Store), at, a.Where("Dark"))
	}
	if a.Touch("Colour"); !settings.Monochrome.Get(a.Store) {
		t.Error("the switch does nothing")
	}
	a.Touch("简体中文")
	a.Expect("设置")
}

func TestEveryKindOfCommandFindsItsPlaceOnAPhone(t *testing.T) {
	var ran []string
	command := func(kind screen.CommandKind, label string) screen.Command {
		return screen.Command{Kind: kind, Label: label, Checked: slices.Contains(ran, label), Run: func() { ran = append(ran, label) }}
	}
	a := apptest.StartPhone(t, t.TempDir(), tallPhone, gameWithOptions(func() []screen.Command {
		return []screen.Command{
			command(screen.OnOff, "Gloss"), screen.Group("Tint", command(screen.Choice, "Ochre"), command(screen.Choice, "Umber")),
			screen.Submenu("Varnish", command(screen.OnOff, "Matt"), command(screen.Once, "Stir")),
			screen.Submenu("Brushes", command(screen.Once, "Rinse")),
			{Label: "Easel", DesktopOnly: true, Run: func() {}},
		}
	}))
	a.Touch(menuButton)
	mustNotShow(t, a, "Gloss")
	a.Touch("Settings", "Gloss", "Umber")
	a.Touch("Varnish", "Matt", "Stir")
	a.Back()
	a.Expect("Tint")
	a.Back()
	a.Touch(menuButton, "More")
	mustNotShow(t, a, "Easel")
	if a.Touch("Brushes", "Rinse"); !slices.Equal(ran, []string{"Gloss", "Umber", "Matt", "Stir", "Rinse"}) || a.Shows("Brushes") {
		t.Errorf("%q ran, and %q shows", ran, a.Texts())
	}
}

func viewOf(a *apptest.App) (view *arena.View, area ui.Area) {
	content := a.Window.Canvas().Content()
	ui.Walk(content, func(object fyne.CanvasObject, spot ui.Spot) {
		if found, ok := object.(*arena.View); ok {
			view, area = found, ui.AreaAt(spot.At.Add(content.Position()), found.Size())
		}
	})
	return view, area
}

func TestActionGamesFillTheScreenAndKeepTheirShape(t *testing.T) {
	for _, game := range []string{"Snake", "Raiden Lite"} {
		a := phoneIn(t, game)
		var shapes []float32
		for _, size := range []fyne.Size{smallPhone, onItsSide(tallPhone), tallPhone} {
			a.SetScreen(size)
			view, area := viewOf(a)
			_, field := view.FieldArea()
			if shapes = append(shapes, max(field.Width/field.Height, field.Height/field.Width)); area != ui.AreaAt(fyne.Position{}, size) {
				t.Errorf("%s has %v of a screen of %v", game, area, size)
			}
		}
		if slices.Max(shapes)-slices.Min(shapes) > 0.01 {
			t.Errorf("%s has fields of the shapes %v", game, shapes)
		}
		picture, blank := a.Canvas().Capture(), theme.Color(theme.ColorNameBackground)
		for y := range int(tallPhone.Height) {
			if picture.At(1, y) == picture.ColorModel().Convert(blank) {
				t.Fatalf("%s leaves row %d blank", game, y)
			}
		}
	}
}

func TestTurningThePhonePauses(t *testing.T) {
	a := phoneIn(t, "Snake")
	a.Touch("Classic")
	a.SetScreen(onItsSide(smallPhone))
	a.Expect("Paused")
}

func TestFaultsAreFound(t *testing.T) {
	at := func(object fyne.CanvasObject, x, y, width, height float32) fyne.CanvasObject {
		ui.Place(object, x, y, width, height)
		return object
	}
	button := func(label string) fyne.CanvasObject { return ui.NewButton(label, nil, func() {}) }
	for want, objects := range map[string][]fyne.CanvasObject{
		"too small":            {at(button("Low"), 100, 300, 80, 30)},
		"passes its control":   {at(button("Far too many words"), 100, 300, 50, 50)},
		"overlaps":             {at(button("One"), 100, 300, 80, 50), at(ui.NewText("Two", ui.Style{}), 150, 310, 80, 20)},
		"passes the safe area": {at(button("Foot"), 100, 570, 80, 44)},
		"covers the counters":  {at(canvas.NewRectangle(theme.Color(theme.ColorNamePrimary)), 20, 60, 100, 100)},
		"2 cards":              {at(ui.Card(ui.Strut(9)), 0, 200, 50, 50), at(ui.Card(ui.Strut(9)), 0, 300, 50, 50)},
	} {
		a := phoneIn(t, "Minesweeper")
		if faults := a.Faults(); len(faults) > 0 {
			t.Fatal(faults)
		}
		content, _ := a.Window.Canvas().Content().(*fyne.Container)
		content.Objects = append(content.Objects, container.NewWithoutLayout(objects...))
		if faults := a.Faults(); !slices.ContainsFunc(faults, func(fault string) bool { return strings.Contains(fault, want) }) {
			t.Errorf("%q is not among %q", want, faults)
		}
	}
}

func TestAReplayOnAShortPhoneHasItsCommandsInTheSheetAndACrossToLeave(t *testing.T) {
	a := phoneIn(t, "Minesweeper")
	scenes()["replay of mines"](a)
	a.Expect("Minesweeper Replay")
	mustNotShow(t, a, "Probabilities")
	a.Touch(theme.MoreHorizontalIcon().Name(), "Probabilities")
	a.SetScreen(tallPhone)
	a.Expect("Probabilities", "Play This Board")
	a.Touch(theme.CancelIcon().Name())
	mustNotShow(t, a, "Replay")
}

func TestAFingerStartsADailyGameFromTheLauncher(t *testing.T) {
	a := apptest.StartPhone(t, t.TempDir(), fyne.NewSize(360, 640), games()...)
	a.Touch(menuButton, "All Games", "Daily Challenge")
	a.Expect("The same three games")
	a.Back()
	a.Finger(0).Down(fyne.NewPos(290, 598)).Up()
	a.Pass(time.Second / 10)
	a.Expect("Raiden Lite", "first try")
	mustNotShow(t, a, "The same three games")
}
