// Package app is the Recess program: it reads the command line and wires the games, the store and the window together.
package app

import (
	"cmp"
	"context"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"runtime"
	"strings"

	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"

	"recess/app/internal/dialog/files"
	"recess/app/internal/dialog/settings"
	"recess/app/internal/game/minesscreen"
	"recess/app/internal/game/raidenscreen"
	"recess/app/internal/game/snakescreen"
	"recess/app/internal/kit/text"
	"recess/app/internal/platform/desk"
	"recess/app/internal/platform/gamepad"
	"recess/app/internal/platform/handset/native"
	"recess/app/internal/platform/tell"
	"recess/app/internal/screen"
	"recess/app/internal/shell"
	"recess/internal/names"
	"recess/storage"
	"recess/widgets/clock"
)

// games lists the games in the order of the launcher.
func games() []screen.Game {
	return []screen.Game{
		minesscreen.Game(),
		snakescreen.Game(),
		raidenscreen.Game(),
	}
}

// Main runs Recess with the process's arguments, given the contents of FyneApp.toml and Icon.png.
// It returns the exit status.
func Main(manifest, icon []byte) int {
	metadata, err := readMetadata(manifest, icon)
	var answer strings.Builder
	if err == nil {
		command := newCommand(metadata.Version, func(o options) error { return run(metadata, o) })
		command.SetOut(&answer)
		err = command.Execute()
	}
	if err != nil {
		tell.Failure(metadata.Name, names.Clean(err.Error()))
		return 1
	}
	if answer.Len() > 0 {
		tell.Answer(metadata.Name, answer.String())
	}
	return 0
}

func readMetadata(manifest, icon []byte) (fyne.AppMetadata, error) {
	var file struct {
		Details struct {
			ID, Name, Version string
			Build             int
		}
		Migrations map[string]bool
	}
	if err := toml.Unmarshal(manifest, &file); err != nil {
		return fyne.AppMetadata{}, fmt.Errorf("FyneApp.toml: %w", err)
	}
	details := file.Details
	return fyne.AppMetadata{
		ID: details.ID, Name: details.Name, Version: details.Version, Build: details.Build,
		Icon: fyne.NewStaticResource("Icon.png", icon), Migrations: file.Migrations,
	}, nil
}

func run(metadata fyne.AppMetadata, o options) error {
	started := collectAfterStart()
	text.Preload()
	window, desktop, err := desk.Open(metadata)
	if err != nil {
		_, fault := openFile(o.file)
		return cmp.Or(fault, err)
	}
	application := fyne.CurrentApp()
	dir := dataDir(application, o)
	logCrashes(dir)
	store := storage.Open(dir)
	store.KeepBackups()
	config := shell.Config{
		Games: games(), First: o.game, Store: store, Desktop: desktop, Phone: native.New(window), Pads: gamepad.System(), Clock: clock.Real{},
		Seed: rand.Uint64, Seeded: o.seeded, Ranked: true, MacMenu: runtime.GOOS == "darwin",
	}
	if o.seeded {
		// A known board must not reach the player's own lists.
		config.Seed, config.Ranked = func() uint64 { return o.seed }, o.dataDir != ""
	}
	text.SetLanguage(settings.Language.Get(store)) // in which a file's fault is put
	if info, err := os.Stat(o.file); err == nil && info.Size() > quickFileBytes {
		config.LargeFile = o.file
	} else if config.File, config.FileFault = openFile(o.file); config.FileFault != nil {
		fmt.Fprintln(os.Stderr, "recess:", names.Clean(config.FileFault.Error()))
	}
	s := shell.New(application, window, config)
	runWindow(func() {
		if err = desk.Show(window); err == nil {
			started()
			application.Run()
		}
	}, func() {
		s.Records().Finish()
		_ = store.Close() // the panic is the news
	})
	s.Close()
	if err := store.Close(); err != nil {
		// The games ran, so this is a warning and not a failure.
		fmt.Fprintln(os.Stderr, "recess:", err)
	}
	return err
}

// quickFileBytes is the most that is read before the window shows, so that this can open at the file's game.
const quickFileBytes = 1 << 20

// openFile returns nil where there is no path.
func openFile(path string) (*files.Opened, error) {
	if path == "" {
		return nil, nil
	}
	opened, err := files.Open(context.Background(), games(), files.SourceAt(path))
	if err != nil {
		return nil, err
	}
	return &opened, nil
}

// dataDir returns "" where there is no folder to be had, which the store reports as not saving.
func dataDir(application fyne.App, o options) string {
	if o.dataDir != "" {
		return o.dataDir
	}
	if fyne.CurrentDevice().IsMobile() {
		return filepath.FromSlash(application.Storage().RootURI().Path())
	}
	dir, err := storage.DefaultDir()
	if err != nil {
		return ""
	}
	return dir
}
