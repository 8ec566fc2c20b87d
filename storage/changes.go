package storage

import "encoding/gob"

// Changes that a locked file could not take wait on the disk, perhaps for a later
// version of Recess. So these names, and those of the types' fields, never change.
func init() {
	gob.RegisterName("setting", setting{})
	gob.RegisterName("result", newResult{})
	gob.RegisterName("name", newName{})
	gob.RegisterName("star", newStar{})
	gob.RegisterName("reset", reset{})
	gob.RegisterName("saved game", savedGame{})
	gob.RegisterName("handover", handover{})
	gob.RegisterName("item", newItem{})
	gob.RegisterName("item removal", itemRemoval{})
}
