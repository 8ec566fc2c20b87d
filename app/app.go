// Package app is the Recess program: it reads the command line and wires the games, the store and the window together.
package app

import (
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"

	"fyne.io/fyne/v2"
	"github.com/BurntSushi/toml"

	"recess/app/internal/dialog/files"
	"recess/app/internal/game/minesscreen"
	"recess/app/internal/game/raidenscreen"
	"recess/app/internal/game/snakescreen"
	"recess/app/internal/kit/text"
	"recess/app/internal/platform/desk"
	"recess/app/internal/screen"
	"recess/app/internal/shell"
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
	if err == nil {
		err = newCommand(metadata.Version, func(o options) error { return run(metadata, o) }).Execute()
	}
	if err != nil {
		fmt.Fprintln(os.Stderr, "recess:", err)
		return 1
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
	var file *files.Opened
	if o.file != "" {
		opened, err := files.Open(games(), files.SourceAt(o.file))
		if err != nil {
			return err
		}
		file = &opened
	}
	text.Preload()
	window, desktop, err := desk.Open(metadata)
	if err != nil {
		return err
	}
	application := fyne.CurrentApp()
	dir := dataDir(application, o)
	logCrashes(dir)
	store := storage.Open(dir)
	store.KeepBackups()
	config := shell.Config{
		Games: games(), First: o.game, File: file, Store: store, Desktop: desktop, Clock: clock.Real{},
		Seed: rand.Uint64, Seeded: o.seeded, Ranked: true,
	}
	if o.seeded {
		// A known board must not reach the player's own lists.
		config.Seed, config.Ranked = func() uint64 { return o.seed }, o.dataDir != ""
	}
	s := shell.New(application, window, config)
	runWindow(window.ShowAndRun, store)
	s.Close()
	if err := store.Close(); err != nil {
		// The games ran, so this is a warning and not a failure.
		fmt.Fprintln(os.Stderr, "recess:", err)
	}
	return nil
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
