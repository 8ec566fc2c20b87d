//go:build !nosound && (android || darwin || windows)

package device

// mayExist leaves the search to oto, which is quiet on these systems.
func mayExist() bool { return true }
