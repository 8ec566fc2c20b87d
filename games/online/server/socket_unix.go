//go:build unix && !linux

package server

import "syscall"

// writeAtOnce returns how much the system has taken. Go's sockets do not block.
func writeAtOnce(fd uintptr, data []byte) int {
	n, _ := syscall.Write(int(fd), data)
	return max(n, 0)
}
