package snake

// Scenery is the look of a level, from 1 to Sceneries. The first twelve are those of the first
// pack's levels. Zero is that of the level whose pace a board is played at.
type Scenery uint8

// Sceneries is the number of sceneries.
const Sceneries = 18

var sceneryNames = [Sceneries + 1]string{
	"", "meadow", "lagoon", "citadel", "orchard", "glacier", "dunes", "harbour", "canyon", "garden", "foundry", "stars", "volcano",
	"crystal", "aurora", "nebula", // of the portals
	"canal", "clockwork", "neon", // of the gates
}

// String returns the word for a scenery in a level file, which is empty for zero or an unknown one.
func (s Scenery) String() string {
	if s > Sceneries {
		return ""
	}
	return sceneryNames[s]
}

// Scenery returns the look of the present level, which is never zero.
func (g *Game) Scenery() Scenery {
	if g.board.scenery == 0 {
		return Scenery(g.level)
	}
	return g.board.scenery
}
