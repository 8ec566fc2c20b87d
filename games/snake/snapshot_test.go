package snake

import (
	"errors"
	"hash/crc32"
	"slices"
	"testing"
)

const smallLevel = `
	..............
	..##..........
	..............
	..............
	.........#....
	..............
	..............`

func midGameSnapshot(tb testing.TB) []byte {
	tb.Helper()
	g, random := mustNew(tb, Config{Seed: 1, Players: 2, Mode: TwoHands, Practice: true, Custom: mustParse(tb, smallLevel)}), newRandom(1)
	for range 20 {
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
		body[len(snapshotMagic)+offset] += LatestRules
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

func TestNoWrongValueInASnapshotBreaksTheRules(t *testing.T) { tryWrongValues(t, midGameSnapshot(t)) }

func tryWrongValues(t *testing.T, good []byte) {
	t.Helper()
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
	for seed := range uint64(5) {
		f.Add(unsealed(mustNew(f, secondConfig(seed)).Snapshot()))
	}
	f.Fuzz(func(t *testing.T, body []byte) { checkRestore(t, slices.Clone(body)) })
}

func TestTheLargestSnapshotIsSmall(t *testing.T) {
	config := eightSnakes
	config.Custom = v1.packs[0][0].board()
	g := mustNew(t, config)
	for s := range g.Snakes() {
		s.length, s.turnCount = v1.maxLength, queueDepth
	}
	c := coder{data: make([]byte, maxStateBytes)}
	if c.state(g); c.failed || len(g.Snapshot()) >= 600 {
		t.Errorf("the state fits its buffer: %t; the snapshot has %d bytes", !c.failed, len(g.Snapshot()))
	}
}

func TestACopyGoesItsOwnWayAndTheChecksumTells(t *testing.T) {
	g, twin := mustNew(t, eightSnakes), &Game{}
	run(g, "~..")
	before := g.Checksum()
	if allocations := testing.AllocsPerRun(10, func() { twin.CopyFrom(g); twin.Checksum() }); allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
	sums := map[uint32]bool{before: true, twin.Checksum(): true}
	for _, script := range []string{"^", ".", "L^", "."} {
		run(twin, script)
		sums[twin.Checksum()] = true
	}
	if len(sums) != 5 || g.Checksum() != before {
		t.Errorf("five states have %d checksums, and the original went from %x to %x", len(sums), before, g.Checksum())
	}
}
