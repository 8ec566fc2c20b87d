// Package shell is the window: it shows one page at a time, and owns the menus, the keys and the theme.
package shell

import (
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/dialog/files"
	"recess/app/internal/game/lobby"
	"recess/app/internal/kit/chores"
	"recess/app/internal/kit/input"
	"recess/app/internal/kit/keymap"
	"recess/app/internal/kit/menubar"
	"recess/app/internal/kit/modal"
	"recess/app/internal/kit/prefs"
	"recess/app/internal/kit/records"
	"recess/app/internal/kit/rove"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/page/launcher"
	"recess/app/internal/platform/desk"
	"recess/app/internal/platform/gamepad"
	"recess/app/internal/platform/handset"
	"recess/app/internal/screen"
	"recess/storage"
	"recess/widgets/clock"
	"recess/widgets/sound"
)

// launcherID stands for the launcher wherever a game's ID may.
const launcherID screen.ID = "launcher"

var (
	lastPage   = prefs.Setting[screen.ID]{Key: "app.page", Default: launcherID}
	fullScreen = prefs.Setting[bool]{Key: "app.full-screen"}
)

// Config is what a Shell is made from.
type Config struct {
	Games []screen.Game
	// First is the game to open. Without one, the window opens where it was left.
	First screen.ID
	// File, if set, is played at once, in the place of First.
	File *files.Opened
	// FileFault, if set, is why the file that was asked for is not played.
	FileFault error
	// LargeFile, in the place of File, is the path of one to open once the window shows.
	LargeFile string
	Store     *storage.Store
	Desktop   desk.Desktop
	// Phone is nil anywhere else.
	Phone handset.System
	Clock clock.Clock
	Seed  func() uint64
	// Pads is nil where there can be none.
	Pads gamepad.Source
	// Seeded is whether the command line gave the seed.
	Seeded bool
	// Ranked is whether results go on the Heroes Lists.
	Ranked bool
	// MacMenu is whether the menus go in the menu bar of macOS.
	MacMenu bool
}

// Shell runs one window.
type Shell struct {
	Config
	app    fyne.App
	window fyne.Window
	host   *screen.Host
	// pageArea holds the content of the page.
	pageArea *fyne.Container
	menu     *fyne.MainMenu
	// bar is nil except on a phone.
	bar *phoneBar
	// menuBar is nil on a phone and on a Mac.
	menuBar   *menubar.Bar
	lastFrame time.Time

	id   screen.ID
	page screen.Page
	// opened holds every game that was shown, so that switching loses none.
	opened map[screen.ID]screen.Screen
	// lobby holds the player's room, whichever page shows.
	lobby *lobby.Lobby
	// grownFor is what the latest match asked of the window. The player may then make it smaller.
	grownFor fyne.Size
	// loaded are the games whose saved games have been read.
	loaded map[screen.ID]bool
	// afterAnnex, if set, follows the leaving of the annex that is the page.
	afterAnnex func()
	// underAnnex, if set, brings back the annex from which that one was opened.
	underAnnex func()
	// chores is the work in the background that the player is not shown.
	chores           chores.Group
	backupOffered    bool
	dropExitQuestion func()

	// running is true while the window is on screen.
	running bool
	// rover is the ring on the page. While roving, it has the input that the page would play with.
	rover      *rove.Rover
	roving     bool
	cancelRing clock.Cancel
	toast      *ui.Toast
	// keyWentDown tells a key's first TypedKey from its repeats.
	keyWentDown bool
	// cancelSizeSave is set while a changed size waits to be saved.
	cancelSizeSave  clock.Cancel
	pendingSizeSave func()
	cancelRepaint   clock.Cancel
	// cancelLoading drops a page that is still being made ready.
	cancelLoading clock.Cancel
}

// New fills a window, which is then ready to be shown.
func New(app fyne.App, window fyne.Window, config Config) *Shell {
	s := &Shell{
		Config: config, app: app, window: window, opened: map[screen.ID]screen.Screen{}, menu: fyne.NewMainMenu(),
		cancelRepaint: func() {}, cancelLoading: func() {}, dropExitQuestion: func() {},
		loaded: map[screen.ID]bool{}, chores: chores.Group{Clock: config.Clock},
	}
	store := records.New(config.Store, config.Clock, s.reportTroublesSoon)
	stack := modal.NewStack(window.Canvas(), config.Clock)
	stack.OnOpen, stack.OnClosed, stack.OnFunctionKey = s.dialogOpens, s.attend, s.functionKeyInDialog
	s.host = &screen.Host{
		Clock: menuWatch{Clock: config.Clock, shell: s}, Settings: store, Dialogs: stack,
		Heroes: s.newKeeper(store, stack),
		Keys:   keymap.Map{Store: store, Layout: config.Desktop}, Sound: sound.New(), Records: store,
		Seeds: screen.Seeds{Next: config.Seed, Unranked: !config.Ranked}, Tell: s.hear,
	}
	s.host.Handset = handset.New(config.Phone, config.Clock)
	s.host.Input = input.New(front{s}, s.host.Keys, config.Clock)
	stack.Stray = s.host.Input.Stray
	ui.SetDevice(0)
	s.lobby = s.newLobby()

	s.applySettings()
	s.pageArea = container.New(&pageLayout{resized: s.resized})
	s.rover, s.toast = rove.New(window.Canvas(), s.pageArea, nil), ui.NewToast(config.Clock)
	window.SetPadded(false)
	window.SetMaster()
	if ui.OnPhone() {
		window.SetContent(s.withPhoneBar(s.pageArea))
	} else {
		window.SetContent(s.withMenuBar(s.pageArea))
	}
	s.listenToKeys()
	s.listenToAlt()
	config.Desktop.OnKeysNamed(s.settingsChanged)
	stack.OnTyping = config.Desktop.SetTyping
	if s.First == "" {
		s.First = lastPage.Get(store)
	}
	if s.File != nil {
		s.First = s.File.Game
	}
	s.loadRecords()
	store.Settle() // no window shows yet, and the store reads past a lock
	s.show(s.First)
	store.Settle()
	window.SetCloseIntercept(s.exit)
	window.SetOnDropped(s.dropped)
	window.CenterOnScreen()

	app.Lifecycle().SetOnStarted(s.started)
	app.Lifecycle().SetOnExitedForeground(s.loseFocus)
	app.Lifecycle().SetOnEnteredForeground(func() {
		s.gainFocus()
		s.host.Heroes.Reload() // another window may have added results
	})
	return s
}

// started finishes what needs the window on screen: only then are its scale and its screen known.
func (s *Shell) started() {
	s.running = true
	s.Desktop.Attach()
	s.watchPhoneFocus()
	s.startInput()
	s.restoreSize()
	if fullScreen.Get(s.host.Settings) {
		s.setFullScreen(true)
	}
	switch {
	case s.File != nil:
		s.play(*s.File)
	case s.FileFault != nil:
		s.host.Dialogs.Notice(text.Get("file.failure-title"), s.FileFault.Error())
	case s.LargeFile != "":
		s.open(files.SourceAt(s.LargeFile))
	default:
		s.lobby.OfferLostRoom()
	}
	s.reportTroublesSoon()
	s.lookForMissingResults()
	s.fillInOlderResults()
}

// show switches to a game. Any other ID gives the launcher.
func (s *Shell) show(id screen.ID) {
	if s.awaitsSavedGames(id, func() { s.show(id) }) {
		return
	}
	s.leavePage()
	if i := s.indexOf(id); i >= 0 {
		s.id, s.page = id, s.screenOf(s.Games[i])
	} else {
		s.id, s.page = launcherID, s.newLauncher(s.id)
		s.setDailiesAside()
	}
	s.restoreSize()
	s.present()
	s.attend()
	lastPage.Set(s.host.Settings, s.id)
}

func (s *Shell) screenOf(game screen.Game) screen.Screen {
	if s.opened[game.ID] == nil {
		s.opened[game.ID] = game.Open(s.host)
	}
	return s.opened[game.ID]
}

// bringUp shows a game or the launcher, unless it is the page already.
func (s *Shell) bringUp(id screen.ID) {
	if _, visiting := s.annex(); visiting || s.id != id {
		s.show(id)
	}
}

func (s *Shell) newLauncher(highlighted screen.ID) screen.Page {
	return launcher.New(s.host, s.Games, max(s.indexOf(highlighted), 0), func(game screen.Game) { s.show(game.ID) })
}

// present puts the page, its title and its menus in the window.
func (s *Shell) present() {
	title := text.Get("app.name")
	if annex, ok := s.annex(); ok {
		title = text.Fill(annex.Title(), text.Values{"Game": text.Get(s.game().Name)})
	} else if s.id != launcherID {
		title = text.Fill("app.title", text.Values{"Game": text.Get(s.game().Name)})
	}
	s.window.SetTitle(title)
	s.setRoving(false)
	s.tellOfDevices()
	s.pageArea.Objects = []fyne.CanvasObject{s.page.Content(), s.toast.Layer}
	s.rebuildMenu()
	s.pageArea.Refresh()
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

// Close saves what is still waiting, once the window has gone.
func (s *Shell) Close() {
	s.running = false
	s.lobby.Shut()
	for _, opened := range s.opened {
		if closer, ok := opened.(screen.Closer); ok {
			closer.Close()
		}
	}
	s.host.Sound.Close()
	for _, opened := range s.opened {
		opened.Save()
	}
	s.saveSize()
	s.host.Dialogs.StopWork()
	s.chores.Stop()
	s.host.Records.Finish()
}
