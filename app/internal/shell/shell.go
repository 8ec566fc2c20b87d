// Package shell is the window: it shows one page at a time, and owns the menus, the keys and the theme.
package shell

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/desk"
	"recess/app/internal/dialogs"
	"recess/app/internal/files"
	"recess/app/internal/heroes"
	"recess/app/internal/launcher"
	"recess/app/internal/prefs"
	"recess/app/internal/screen"
	"recess/app/internal/text"
	"recess/storage"
	"recess/widgets/clock"
	"recess/widgets/look"
)

// launcherID stands for the launcher wherever a game's ID may.
const launcherID screen.ID = "launcher"

var (
	lastPage   = prefs.Setting[screen.ID]{Key: "app.page", Default: launcherID}
	monochrome = prefs.Setting[bool]{Key: "app.monochrome"}
	shade      = prefs.Setting[look.Shade]{Key: "app.shade"}
	fullScreen = prefs.Setting[bool]{Key: "app.full-screen"}
)

// Config is what a Shell is made from.
type Config struct {
	Games []screen.Game
	// First is the game to open. Without one, the window opens where it was left.
	First screen.ID
	// File, if set, is played at once, in the place of First.
	File    *files.Opened
	Store   *storage.Store
	Desktop desk.Desktop
	Clock   clock.Clock
	Seed    func() uint64
	// Ranked is whether results go on the Heroes Lists.
	Ranked bool
}

// Shell runs one window.
type Shell struct {
	Config
	app    fyne.App
	window fyne.Window
	host   *screen.Host
	// stage holds the content of the page.
	stage *fyne.Container
	menu  *fyne.MainMenu

	id   screen.ID
	page screen.Page
	// opened holds every game that was shown, so that switching loses none.
	opened map[screen.ID]screen.Screen

	// running is true while the window is on screen.
	running bool
	// keyWentDown tells a key's first TypedKey from its repeats.
	keyWentDown bool
	// cancelSizeSave is set while a changed size waits to be saved.
	cancelSizeSave  clock.Cancel
	pendingSizeSave func()
	cancelRepaint   clock.Cancel
}

// New fills a window, which is then ready to be shown.
func New(app fyne.App, window fyne.Window, config Config) *Shell {
	s := &Shell{
		Config: config, app: app, window: window, opened: map[screen.ID]screen.Screen{}, menu: fyne.NewMainMenu(),
		cancelRepaint: func() {},
	}
	store := watchedStore{Store: config.Store, used: s.reportTroublesSoon}
	stack := dialogs.NewStack(window.Canvas(), config.Clock)
	stack.OnOpen, stack.OnClosed, stack.OnFunctionKey = s.interrupt, s.attend, s.functionKeyInDialog
	s.host = &screen.Host{
		Clock: config.Clock, Settings: store, Dialogs: stack, Heroes: heroes.NewHall(store, stack, config.Ranked),
		Printed: config.Desktop.Printed, Seed: config.Seed,
		MenuOpen: s.menuOpen, MenuChanged: s.rebuildMenu, Refit: s.refit,
	}

	s.applyTheme()
	s.stage = container.New(&stageLayout{resized: s.resized})
	window.SetPadded(false)
	window.SetMaster()
	window.SetContent(s.stage)
	s.listenToKeys()
	if s.First == "" {
		s.First = lastPage.Get(store)
	}
	if s.File != nil {
		s.play(*s.File, nil)
	} else {
		s.show(s.First)
	}
	window.SetOnDropped(s.dropped)
	window.CenterOnScreen()

	app.Lifecycle().SetOnStarted(s.started)
	app.Lifecycle().SetOnExitedForeground(s.interrupt)
	app.Lifecycle().SetOnEnteredForeground(s.attend)
	return s
}

// started finishes what needs the window on screen: only then are its scale and its screen known.
func (s *Shell) started() {
	s.running = true
	s.Desktop.Attach()
	s.restoreSize()
	if fullScreen.Get(s.host.Settings) {
		s.window.SetFullScreen(true)
		s.rebuildMenu()
	}
	s.reportTroublesSoon()
}

// show switches to a game. Any other ID gives the launcher.
func (s *Shell) show(id screen.ID) {
	s.interrupt()
	s.saveSize()
	title := text.Get("app.name")
	if i := s.indexOf(id); i >= 0 {
		game := s.Games[i]
		if s.opened[id] == nil {
			s.opened[id] = game.Open(s.host)
		}
		s.id, s.page = id, s.opened[id]
		title = text.Fill("app.title", text.Values{"Game": text.Get(game.Name)})
	} else {
		s.page = launcher.New(s.host, s.Games, max(s.indexOf(s.id), 0), func(game screen.Game) { s.show(game.ID) })
		s.id = launcherID
	}
	s.window.SetTitle(title)
	s.stage.Objects = []fyne.CanvasObject{s.page.Content()}
	s.rebuildMenu()
	s.restoreSize()
	s.stage.Refresh()
	s.attend()
	lastPage.Set(s.host.Settings, s.id)
}

func (s *Shell) indexOf(id screen.ID) int {
	return slices.IndexFunc(s.Games, func(game screen.Game) bool { return game.ID == id })
}

// game returns the game on screen, or the one highlighted in the launcher.
func (s *Shell) game() screen.Game {
	if l, ok := s.page.(*launcher.Launcher); ok {
		return l.Highlighted()
	}
	return s.Games[s.indexOf(s.id)]
}

func (s *Shell) interrupt() {
	if current, ok := s.page.(screen.Screen); ok {
		current.Interrupt()
	}
}

func (s *Shell) attend() {
	if current, ok := s.page.(screen.Screen); ok && !s.host.Dialogs.Open() {
		current.Attend()
	}
}

func (s *Shell) menuOpen() bool {
	return s.window.Canvas().Focused() != nil && !s.host.Dialogs.Open()
}

func (s *Shell) applyTheme() {
	s.app.Settings().SetTheme(look.Theme{Monochrome: monochrome.Get(s.host.Settings), Shade: shade.Get(s.host.Settings)})
}

// Close saves what is still waiting, once the window has gone.
func (s *Shell) Close() {
	s.running = false
	s.saveSize()
}
