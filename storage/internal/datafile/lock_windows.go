package datafile

import (
	"errors"
	"path/filepath"
	"syscall"
)

const errSharingViolation = syscall.Errno(32)

// diskVFS is SQLite's name for this system's files.
const diskVFS = "win32"

// TryLockFolder locks an empty file, since Windows cannot lock a folder. It
// returns errBusy if another has it.
func TryLockFolder(dir string) (unlock func(), err error) {
	unlock, err = tryLockFile(filepath.Join(dir, "recess.lock"), true)
	if err != nil && !errors.Is(err, errBusy) {
		return func() {}, nil // a read-only folder, whose records can still be shown
	}
	return unlock, err
}

// tryLockFile holds a file open and unshared. It returns errBusy if another does.
func tryLockFile(path string, create bool) (unlock func(), err error) {
	name, err := syscall.UTF16PtrFromString(path)
	if err != nil {
		return nil, err
	}
	const unshared = 0
	var disposition uint32 = syscall.OPEN_EXISTING
	if create {
		disposition = syscall.OPEN_ALWAYS
	}
	handle, err := syscall.CreateFile(name, syscall.GENERIC_READ, unshared, nil,
		disposition, syscall.FILE_ATTRIBUTE_NORMAL, 0)
	switch {
	case errors.Is(err, errSharingViolation):
		return nil, errBusy
	case err != nil:
		return nil, err
	}
	return func() { _ = syscall.CloseHandle(handle) }, nil
}
