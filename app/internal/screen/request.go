package screen

// Setup is a game's own account of what to play: a size, a mode, a board from a file. Only that game looks inside.
type Setup interface {
	Game() ID
}

// Doubtful is a Setup from a file that may only look like one of its game's.
type Doubtful interface {
	// Doubtful reports whether the file is rather left to any other game that claims it.
	Doubtful() bool
}

// Request starts a game, whether a menu, a panel, a file or the viewer asks for it. Told to the window,
// it brings up the Setup's game and reaches that screen's Start.
type Request struct {
	Seed  uint64
	Setup Setup
	// Slot is where the game is saved as it goes. It takes the place of the game in that slot alone.
	Slot SlotName
}

// Request makes a request with a new seed.
func (h *Host) Request(setup Setup, slot SlotName) Request {
	return Request{Seed: h.Seeds.Next(), Setup: setup, Slot: slot}
}
