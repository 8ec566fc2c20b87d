package datafile

import (
	"crypto/rand"
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"time"
)

const (
	presencePrefix = "recess.window-"
	draftPrefix    = "recess.draft-"
)

// Presence shows other processes that a [File] is open, by a lock on an empty
// file with its name. The system lets that go however the process ends.
type Presence struct {
	// Name sorts after the names of earlier processes.
	Name    string
	dir     string
	release func() // nil until it has entered
}

func newPresence(dataPath string) Presence {
	p := Presence{Name: fmt.Sprintf("%016X%s", time.Now().UnixNano(), rand.Text()[:10])}
	if dataPath != "" {
		p.dir = filepath.Dir(dataPath)
	}
	return p
}

func (p *Presence) pathOf(name string) string { return filepath.Join(p.dir, presencePrefix+name) }

// Enter makes the presence seen, and clears away the files of ended ones. It is
// called within a [Step], where nobody clears this file before it is held.
func (p *Presence) Enter() {
	if p.release != nil || p.dir == "" {
		return
	}
	for _, path := range append(p.leftBehind(presencePrefix), p.leftBehind(draftPrefix)...) {
		_ = os.Remove(path) // tidying is optional
	}
	// Where no file can be made, nothing can be saved. The next save tries again.
	p.release, _ = tryLockFile(p.pathOf(p.Name), true)
}

func (p *Presence) leave() {
	if p.release != nil {
		p.release()
		p.release = nil
		_ = os.Remove(p.pathOf(p.Name)) // or else the next to enter does
	}
}

// Sees reports whether the presence with a name is still there.
func (p *Presence) Sees(name string) bool {
	if p.dir == "" || strings.ContainsAny(name, `/\`) { // a restored name could be anything
		return false
	}
	release, err := tryLockFile(p.pathOf(name), false)
	if err == nil {
		release()
	}
	return errors.Is(err, errBusy)
}

// leftBehind returns the files that are named by a prefix and a presence that has ended.
func (p *Presence) leftBehind(prefix string) (paths []string) {
	entries, _ := os.ReadDir(p.dir) // no folder, no files
	for _, entry := range entries {
		if name, ok := strings.CutPrefix(entry.Name(), prefix); ok && !p.Sees(name) {
			paths = append(paths, filepath.Join(p.dir, entry.Name()))
		}
	}
	return paths
}
