package screen

import "recess/app/internal/dialog/heroes"

// Historian is a Screen with a Statistics window.
type Historian interface {
	// Histories are the boards of its Heroes Lists, and those of the played boards that it knows.
	Histories(played []string) heroes.Lists
}
