// Package move renames files that another program may be looking at.
package move

import (
	"errors"
	"os"
	"runtime"
	"syscall"
	"time"
)

// File is os.Rename. On Windows a virus scanner opens each new file for a moment, during which it cannot be renamed,
// so there File goes on trying for about half a second.
func File(from, to string) error {
	if runtime.GOOS != "windows" {
		return os.Rename(from, to)
	}
	return whileHeld(func() error { return os.Rename(from, to) }, time.Sleep)
}

// Windows's errors for a file that is held open.
const accessDenied, sharingViolation syscall.Errno = 5, 32

func whileHeld(try func() error, sleep func(time.Duration)) error {
	const longestPause = 256 * time.Millisecond
	for pause := time.Millisecond; ; pause *= 2 {
		err := try()
		if held := errors.Is(err, accessDenied) || errors.Is(err, sharingViolation); !held || pause > longestPause {
			return err
		}
		sleep(pause)
	}
}
