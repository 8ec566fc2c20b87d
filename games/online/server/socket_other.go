//go:build !unix

package server

// writeAtOnce takes nothing, since a write may wait here.
func writeAtOnce(uintptr, []byte) int { return 0 }
