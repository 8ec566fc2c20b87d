package app

import (
	"os"
	"path/filepath"
	"runtime/debug"
	"time"
)

const (
	crashLog, olderCrashLog = "crash.log", "crash.old.log"
	// crashLogLimit is the size at which the log takes the place of the older one.
	crashLogLimit = 256 << 10
	// lastWritesPatience bounds the wait for a store that the fault may have left stuck.
	lastWritesPatience = 3 * time.Second
)

// logCrashes has the runtime add its report of any crash to the log in dir. Without a folder to
// write in, the report goes only to standard error, and the store tells the player of the folder.
func logCrashes(dir string) {
	if dir == "" || os.MkdirAll(dir, 0o700) != nil {
		return
	}
	path := filepath.Join(dir, crashLog)
	if info, err := os.Stat(path); err == nil && info.Size() >= crashLogLimit {
		_ = os.Rename(path, filepath.Join(dir, olderCrashLog)) // on Windows, not while another window is open
	}
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_APPEND|os.O_CREATE, 0o600)
	if err != nil {
		return
	}
	_ = debug.SetCrashOutput(file, debug.CrashOptions{}) // which keeps a descriptor of its own
	_ = file.Close()
}

// runWindow runs the UI thread. If that panics, the store finishes the writes it was given before the panic goes on.
// The games are not asked to save again: one may be half way through a step, and would crash at every resume.
func runWindow(loop func(), finishWrites func()) {
	returned := false
	defer func() {
		if returned {
			return
		}
		closed := make(chan struct{})
		go func() {
			finishWrites()
			close(closed)
		}()
		select {
		case <-closed:
		case <-time.After(lastWritesPatience):
		}
	}()
	loop()
	returned = true
}
