package raiden

import (
	"bytes"
	"errors"
	"flag"
	"os"
	"regexp"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"recess/games/raiden/internal/fixed"
	"recess/internal/testkit"
)

// TestMain makes the quick run repeatable; the long one tries new cases each time.
func TestMain(m *testing.M) {
	settings := map[string]string{"rapid.seed": "1", "rapid.checks": "60", "rapid.nofailfile": "true"}
	if testkit.Proving() {
		settings = map[string]string{"rapid.checks": "3000", "rapid.nofailfile": "true"}
	}
	for name, value := range settings {
		if err := flag.Set(name, value); err != nil {
			panic(err)
		}
	}
	m.Run()
}

func anyInput(t *rapid.T) Input {
	return Input{
		Move:    Point{rapid.Int32().Draw(t, "x"), rapid.Int32().Draw(t, "y")},
		Buttons: Buttons(rapid.Uint8().Draw(t, "buttons")),
	}
}

func TestAnyInputsKeepTheRules(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		g := New(Config{
			Seed:       rapid.Uint64().Draw(t, "seed"),
			Difficulty: Difficulty(rapid.IntRange(0, 4).Draw(t, "difficulty")),
			Fighters:   rapid.IntRange(-1, 3).Draw(t, "fighters"),
			Rules:      rapid.IntRange(1, LatestRules).Draw(t, "rules"),
			Course:     Course(rapid.IntRange(0, 3).Draw(t, "course")),
			Crafts:     [...]Craft{Craft(rapid.IntRange(0, 3).Draw(t, "first")), Craft(rapid.IntRange(0, 3).Draw(t, "second"))},
			Practice: Practice{
				Mission: rapid.IntRange(-1, 9).Draw(t, "mission"), BossOnly: rapid.Bool().Draw(t, "boss"), MidBoss: rapid.Bool().Draw(t, "mid-boss"),
				BossPhase: rapid.IntRange(-1, 4).Draw(t, "phase"), Power: rapid.IntRange(-1, 6).Draw(t, "power"), SecondGun: rapid.Bool().Draw(t, "gun"),
			},
		})
		g.state.Practice = false
		if g.state.Course == Campaign {
			g.state.Mission.Index += Missions * rapid.Int32Range(0, 5).Draw(t, "lap")
		}
		g.state.Fighters[0].Lives = v1.maxLives
		var points int64
		for range 100 {
			first, second := anyInput(t), anyInput(t)
			for range 40 {
				for _, event := range g.Step(first, second) {
					points += int64(event.Points)
					checkFairness(t, g, event)
				}
			}
			if err := g.validate(); err != nil || g.Status().Score != points {
				t.Fatalf("state: %v; score %d, but the events gave %d", err, g.Status().Score, points)
			}
		}
	})
}

// checkFairness looks at the guns' centres, which lie a little behind their muzzles.
func checkFairness(t *rapid.T, g *Game, event Event) {
	if event.Kind != EnemyFired && event.Kind != BossFired {
		return
	}
	if !onField(fixed.Vec(event.Pos), 0) {
		t.Fatalf("fire from off the field: %+v", event)
	}
	// A boss's rows of muzzles reach far from its centre; TestNoBossFiresUnfairly has those.
	_, way, found := g.nearestFighter(fixed.Vec(event.Pos))
	if event.Kind == EnemyFired && found && way.Within(v1.pointBlank-2*v1.muzzleLength) {
		t.Fatalf("point-blank fire: %+v, %v away", event, way)
	}
}

func busySnapshot(t *testing.T) []byte {
	t.Helper()
	snapshot, err := os.ReadFile("testdata/rules-1.snapshot")
	if err != nil {
		t.Fatal(err)
	}
	return snapshot
}

func TestACutOrAlteredSnapshotIsRefused(t *testing.T) {
	good := busySnapshot(t)
	for i := range good {
		altered := slices.Clone(good)
		altered[i] ^= 1
		for _, bad := range [][]byte{altered, good[:i]} {
			if _, err := Restore(bad); !errors.Is(err, ErrDamagedSnapshot) {
				t.Fatalf("damage at byte %d gave %v", i, err)
			}
		}
	}
}

func TestASnapshotFromANewerVersionSaysSo(t *testing.T) {
	newerFormat := busySnapshot(t)
	newerRules := seal(bytes.Replace(newerFormat[snapshotHeader:], []byte(`"Rules":1`), []byte(`"Rules":99`), 1))
	newerFormat[len(snapshotMagic)]++
	for _, snapshot := range [][]byte{newerFormat, newerRules} {
		if _, err := Restore(snapshot); !errors.Is(err, ErrNewerSnapshot) {
			t.Errorf("got %v", err)
		}
	}
}

// Each kind of number in a snapshot is set to extremes, under a right checksum.
func TestAWronglyWrittenSnapshotIsRefusedOrPlays(t *testing.T) {
	miswrite(t, busySnapshot(t)[snapshotHeader:])
	g := New(Config{Rules: 2, Fighters: 2, Crafts: [...]Craft{Ox, Swift}, Practice: Practice{Mission: 3, MidBoss: true, NoDeaths: true, SecondGun: true}})
	g.run(300, Input{})
	g.place(Silo, 100, 100)
	g.dropBonus(Medal, fixed.Pixels(100, 100))
	g.run(3, firing)
	miswrite(t, snapshotOf(t, g)[snapshotHeader:])
}

func miswrite(t *testing.T, body []byte) {
	t.Helper()
	tried := map[string]bool{}
	var list string
	refused := 0
	for _, match := range regexp.MustCompile(`"(\w+)":(\[|-?\d+)`).FindAllSubmatchIndex(body, -1) {
		key := string(body[match[2]:match[3]])
		if body[match[4]] == '[' {
			list = key
			continue
		}
		if tried[list+key] {
			continue
		}
		tried[list+key] = true
		for _, value := range testkit.Rounds([]string{"-1", "0", "17", "2147483647"}, []string{"-2147483648", "-1", "0", "2", "17", "255", "1048576", "2147483647"}) {
			g, err := Restore(seal(slices.Concat(body[:match[4]], []byte(value), body[match[5]:])))
			if err != nil {
				refused++
				continue
			}
			g.run(120, firing)
			seen := len(slices.Collect(g.Enemies())) + len(slices.Collect(g.BossParts())) + len(slices.Collect(g.Warnings()))
			_, _, _ = g.Route(), g.Fighter(0), slices.Collect(g.Losses())
			if boss, _ := g.Boss(); boss.Phase < 1 || g.Status().Mission < 1 || seen > mostObjects {
				t.Errorf("%s.%s = %s gave %+v", list, key, value, g.Status())
			}
		}
	}
	if refused == 0 {
		t.Error("nothing was refused")
	}
}
