//go:build unix

package datafile

import (
	"errors"
	"os"
	"syscall"
)

// diskVFS is SQLite's name for this system's files.
const diskVFS = "unix"

// TryLockFolder locks the folder itself, which needs no right to write and
// leaves nothing behind after a crash. It returns errBusy if another has it.
func TryLockFolder(dir string) (unlock func(), err error) {
	return tryLockFile(dir, false)
}

// tryLockFile returns errBusy if another has the file locked.
func tryLockFile(path string, create bool) (unlock func(), err error) {
	flags := os.O_RDONLY
	if create {
		flags |= os.O_CREATE
	}
	file, err := os.OpenFile(path, flags, 0o600)
	if err != nil {
		return nil, err
	}
	fd := int(file.Fd())
	// Any other error is from a file system without such locks, as some
	// network ones are. SQLite's locks still guard the transactions there.
	if err := syscall.Flock(fd, syscall.LOCK_EX|syscall.LOCK_NB); errors.Is(err, syscall.EWOULDBLOCK) {
		file.Close()
		return nil, errBusy
	}
	return func() {
		// Closing is not enough while a child between fork and exec shares fd.
		_ = syscall.Flock(fd, syscall.LOCK_UN)
		file.Close()
	}, nil
}
