package app

import (
	"runtime/debug"
	"time"
)

// How far the heap may grow between two collections, in per cent. Go's own 100 suits neither time.
const (
	// growthWhileStarting spares a start five collections, which would take a core from the fonts and the first pictures.
	growthWhileStarting = 800
	// growthInPlay is low, since most of the heap is fonts that stay, and play makes little garbage.
	growthInPlay = 40
)

// collectAfterStart holds the garbage collector back until the function that it returns is called, with the window on screen.
func collectAfterStart() (started func()) {
	const firstFrames = 500 * time.Millisecond
	debug.SetGCPercent(growthWhileStarting)
	return func() {
		time.AfterFunc(firstFrames, func() {
			debug.SetGCPercent(growthInPlay)
			debug.FreeOSMemory()
		})
	}
}
