package storage

import (
	"errors"
	"path/filepath"
	"syscall"
)

const errSharingViolation = syscall.Errno(32)

// tryLockFolder holds an empty file open and unshared, since Windows cannot
// lock a folder. It returns errBusy if another has it.
func tryLockFolder(dir string) (unlock func(), err error) {
	name, err := syscall.UTF16PtrFromString(filepath.Join(dir, "recess.lock"))
	if err != nil {
		return nil, err
	}
	const unshared = 0
	handle, err := syscall.CreateFile(name, syscall.GENERIC_READ, unshared, nil,
		syscall.OPEN_ALWAYS, syscall.FILE_ATTRIBUTE_NORMAL, 0)
	switch {
	case err == nil:
		return func() { _ = syscall.CloseHandle(handle) }, nil
	case errors.Is(err, errSharingViolation):
		return nil, errBusy
	default:
		// A read-only folder, whose records can still be shown.
		return func() {}, nil
	}
}
