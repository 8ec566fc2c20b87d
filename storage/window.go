package storage

import (
	"crypto/rand"
	"errors"
	"os"
	"path/filepath"
	"strings"
)

const windowPrefix = "recess.window-"

// A window is an open store as the others see it: the owner of saved games.
// It shows that it is alive by holding a lock on a file with its name, which
// the system lets go however the process ends.
type window struct {
	dir, name string
	release   func() // nil until it has entered
}

func newWindow(dataPath string) window {
	w := window{name: rand.Text()}
	if dataPath != "" {
		w.dir = filepath.Dir(dataPath)
	}
	return w
}

func (w *window) pathOf(name string) string { return filepath.Join(w.dir, windowPrefix+name) }

// enter makes the window seen, and clears away the files of dead ones. The
// caller holds the folder's lock, so nobody clears this file before it is held.
func (w *window) enter() {
	if w.release != nil || w.dir == "" {
		return
	}
	entries, _ := os.ReadDir(w.dir) // tidying is optional
	for _, entry := range entries {
		if name, ok := strings.CutPrefix(entry.Name(), windowPrefix); ok && !w.sees(name) {
			_ = os.Remove(w.pathOf(name))
		}
	}
	// Where no file can be made, no game can be saved. The next save tries again.
	w.release, _ = tryLockFile(w.pathOf(w.name), true)
}

func (w *window) leave() {
	if w.release != nil {
		w.release()
		w.release = nil
		_ = os.Remove(w.pathOf(w.name)) // or else the next window does
	}
}

// sees reports whether the window with a name is alive.
func (w *window) sees(name string) bool {
	if w.dir == "" || strings.ContainsAny(name, `/\`) { // a restored name could be anything
		return false
	}
	release, err := tryLockFile(w.pathOf(name), false)
	if err == nil {
		release()
	}
	return errors.Is(err, errBusy)
}
