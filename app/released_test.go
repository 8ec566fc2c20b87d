package app

import (
	"testing"

	"recess/app/internal/flagtest"
)

func TestReleasedFlagsStay(t *testing.T) {
	flagtest.Keeps(t, newCommand("1", nil), "testdata/released-flags.txt")
}

func TestTheReleasedCommandLineMeansTheSame(t *testing.T) {
	for _, game := range []string{"mines", "snake", "raiden"} {
		var got options
		command := newCommand("1", func(o options) error {
			got = o
			return nil
		})
		command.SetArgs([]string{"--game", game, "--seed", "18446744073709551615", "--data-dir", "folder", "file"})
		err := command.Execute()
		if err != nil || string(got.game) != game || !got.seeded || got.seed != 1<<64-1 || got.dataDir != "folder" || got.file != "file" {
			t.Errorf("--game %s gives %+v, %v", game, got, err)
		}
	}
}
