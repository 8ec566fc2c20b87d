package minefield

// Lock says why a board that is in sight takes no input, while its clock runs on.
type Lock uint8

// The locks.
const (
	Unlocked Lock = iota
	Waiting
	// Stunned shows on the face.
	Stunned
	// GivenUp shows a lost game with no mine gone off.
	GivenUp
)

// SetLock locks or unlocks the board. The view and the cursor can still be moved.
func (f *Field) SetLock(lock Lock) {
	if f.lock != lock {
		f.lock = lock
		f.Refresh()
	}
}
