package screen

import (
	"testing"

	"recess/games/replay"
)

type countedSaves struct {
	SavedGames
	count int
}

func (c *countedSaves) SaveGame(string, func() []byte) { c.count++ }

func TestAnUnrankedRunLeavesNoGameForARankedOneToResume(t *testing.T) {
	for unranked, want := range map[bool]int{false: 1, true: 0} {
		saves := &countedSaves{}
		Slot{Host: &Host{Saved: saves, Seeds: Seeds{Unranked: unranked}}, Game: "mines"}.Save(nil, replay.Capture{})
		if saves.count != want {
			t.Errorf("with Unranked = %v, %d games were saved", unranked, saves.count)
		}
	}
}
