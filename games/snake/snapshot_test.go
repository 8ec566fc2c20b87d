package snake

import (
	"errors"
	"hash/crc32"
	"slices"
	"testing"
)

func midGameSnapshot(tb testing.TB) []byte {
	tb.Helper()
	g, random := mustNew(tb, Config{Seed: 1, Players: 2}), newRandom(1)
	for range 200 {
		playStep(g, random)
	}
	g.Steer(Turn{Direction: (g.snakes[0].dots[0].Heading + 1) % directionCount})
	return g.Snapshot()
}

func unsealed(snapshot []byte) []byte { return slices.Clone(snapshot[:len(snapshot)-crc32.Size]) }

func TestACutOrChangedSnapshotIsRefused(t *testing.T) {
	good := midGameSnapshot(t)
	for i := range good {
		changed := slices.Clone(good)
		changed[i] ^= 0x10
		body := unsealed(good)
		for _, bad := range [][]byte{good[:i], changed, seal(body[:min(i, len(body)-1)]), seal(append(unsealed(good), 0))} {
			if _, err := Restore(bad); !errors.Is(err, ErrDamagedSnapshot) {
				t.Fatalf("damage at byte %d gives %v", i, err)
			}
		}
	}
}

func TestASnapshotOfAnotherVersionSaysSo(t *testing.T) {
	for _, offset := range []int{0, 2} { // the format, then the rules
		body := unsealed(midGameSnapshot(t))
		body[len(snapshotMagic)+offset]++
		if _, err := Restore(seal(body)); !errors.Is(err, ErrSnapshotVersion) {
			t.Errorf("got %v", err)
		}
	}
}

// checkRestore gives the body a right checksum, so that only validation stands
// between it and the rules. What gets through must play on in good order.
func checkRestore(t *testing.T, body []byte) {
	t.Helper()
	g, err := Restore(seal(body))
	if err != nil {
		if !errors.Is(err, ErrDamagedSnapshot) && !errors.Is(err, ErrSnapshotVersion) {
			t.Fatalf("an error of no known kind: %v", err)
		}
		return
	}
	random := newRandom(0)
	for range 60 {
		playStep(g, random)
		if err := g.validate(); err != nil {
			t.Fatalf("%x was restored, and then: %v", body, err)
		}
	}
}

func TestNoWrongValueInASnapshotBreaksTheRules(t *testing.T) {
	good := midGameSnapshot(t)
	for i := range len(good) - crc32.Size {
		for _, value := range []byte{0, 1, 2, 3, 4, 5, 6, 30, 40, 101, 127, 128, 199, 200, 255} {
			body := unsealed(good)
			body[i] = value
			checkRestore(t, body)
		}
	}
}

func FuzzRestore(f *testing.F) {
	f.Add(unsealed(midGameSnapshot(f)))
	f.Fuzz(func(t *testing.T, body []byte) { checkRestore(t, slices.Clone(body)) })
}
