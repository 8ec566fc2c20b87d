package server

import (
	"syscall"
	"unsafe"
)

// writeAtOnce returns how much the system has taken. Go's sockets do not block, so the scheduler is not
// told of the call: it would hand the room's processor to another thread whenever the write wakes a reader.
func writeAtOnce(fd uintptr, data []byte) int {
	n, _, failure := syscall.RawSyscall(syscall.SYS_WRITE, fd, uintptr(unsafe.Pointer(unsafe.SliceData(data))), uintptr(len(data)))
	if failure != 0 {
		return 0
	}
	return int(n)
}
