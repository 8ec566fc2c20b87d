package raiden

import (
	"bytes"
	"encoding/json"
	"reflect"
	"slices"
	"testing"
	"testing/fstest"

	"recess/internal/testkit"
)

var v1 = rulesetOf(1)

func TestAConfigChoosesItsRules(t *testing.T) {
	for asked := -1; asked <= LatestRules+1; asked++ {
		g, want := New(Config{Rules: asked}), min(max(asked, 1), LatestRules)
		restored, err := Restore(snapshotOf(t, g))
		if err != nil || g.Rules() != want || restored.Rules() != want {
			t.Errorf("rules %d gave %d, and came back with %v", asked, g.Rules(), err)
		}
	}
}

func snapshotOf(t *testing.T, g *Game) []byte {
	t.Helper()
	snapshot, err := g.Snapshot()
	if err != nil {
		t.Fatal(err)
	}
	return snapshot
}

func restoreBusy(t *testing.T) *Game {
	t.Helper()
	g, err := Restore(busySnapshot(t))
	if err != nil {
		t.Fatal(err)
	}
	return g
}

func TestVersion1KeepsItsConstantsAndItsBytes(t *testing.T) {
	if v1.missions() != Missions || v1.gunLevels != GunLevels || v1.homing.topLevel() != MissileLevels || v1.rocket.topLevel() != MissileLevels {
		t.Error("the constants are not version 1's")
	}
	if got := snapshotOf(t, restoreBusy(t)); !bytes.Equal(got, busySnapshot(t)) {
		t.Errorf("a released snapshot is written back as %s", got)
	}
}

// eachField calls visit with every number and truth in a value, and in the first item of each list.
func eachField(name string, v reflect.Value, visit func(name string, field reflect.Value)) {
	switch v.Kind() {
	case reflect.Struct:
		for i := range v.NumField() {
			eachField(name+"."+v.Type().Field(i).Name, v.Field(i), visit)
		}
	case reflect.Slice, reflect.Array:
		eachField(name, v.Index(0), visit)
	default:
		visit(name, v)
	}
}

func TestTheLatestRulesSumAndCopyEveryField(t *testing.T) {
	g, twin := New(Config{Rules: LatestRules}), &Game{}
	s := &g.state
	s.Enemies, s.Shots, s.Missiles, s.Bullets, s.Bonuses = []enemy{{}}, []shot{{}}, []missile{{}}, []bullet{{}}, []bonus{{}}
	eachField("state", reflect.ValueOf(s).Elem(), func(name string, field reflect.Value) {
		before := g.Checksum()
		switch {
		case field.CanInt():
			field.SetInt(field.Int() + 1)
		case field.CanUint():
			field.SetUint(field.Uint() + 1)
		default:
			field.SetBool(!field.Bool())
		}
		if g.Checksum() == before {
			t.Errorf("%s is not named in fields.go", name)
		}
		if twin.CopyFrom(g); twin.Checksum() != g.Checksum() {
			t.Errorf("%s is not copied", name)
		}
	})
}

func otherRules(t *testing.T) *ruleset {
	t.Helper()
	r := rules1()
	r.version, r.crafts[0].speed, r.startingLives, r.heavyDamage, r.enemySpecs[Scout].points = LatestRules+1, Pixel, 5, 50, 7
	err := r.loadStages(fstest.MapFS{
		"v/paths.json": {Data: []byte(`[{"name": "dive", "heading": 180, "legs": [{"speed": 100}]}]`)},
		"v/mission-1.json": {Data: []byte(`{"terrain": "snow", "fireRate": 100, "bulletSpeed": 100, "armour": 100,
			"waves": [{"enemy": "scout", "path": "dive", "place": 240, "count": 3, "gap": 30}],
			"boss": {"name": "condor", "parts": [{"name": "core", "size": [80, 80], "armour": 200}],
				"phases": [{"home": 150, "attacks": [{"rest": 60, "guns": [{"part": "core", "bullet": "orb", "speed": 90}]}]}]}}`)},
	}, "v")
	if err != nil {
		t.Fatal(err)
	}
	return r
}

func TestOtherRulesPlayBesideVersion1(t *testing.T) {
	const steps = 30 * StepsPerSecond
	alone, beside := New(Config{Seed: 1}), New(Config{Seed: 1})
	alone.run(steps, firing)

	rules := otherRules(t)
	other := rules.start(Config{Seed: 1})
	other.Step(Input{Move: Point{X: FighterSpeed}})
	if terrain, _ := other.Ground(); terrain != Snow || other.Fighter(0).Lives != 5 || other.Fighter(0).Pos.X != (startX+1)*Pixel {
		t.Fatalf("terrain %d, %+v", terrain, other.Fighter(0))
	}
	var kills []int
	for range steps {
		beside.Step(firing)
		for _, event := range other.Step(firing) {
			if event.Kind == EnemyDestroyed {
				kills = append(kills, event.Points)
			}
		}
	}

	if !bytes.Equal(snapshotOf(t, beside), snapshotOf(t, alone)) {
		t.Error("the game of version 1 went another way")
	}
	if status := other.Status(); !slices.Equal(kills, []int{7, 7, 7}) || status.Phase != Ending || status.Mission != other.Missions() {
		t.Errorf("the other game's kills gave %v, and it is at %+v", kills, status)
	}
	var saved savedGame
	if err := json.Unmarshal(snapshotOf(t, other)[snapshotHeader:], &saved); err != nil || saved.Rules != rules.version {
		t.Fatalf("it is saved as rules %d: %v", saved.Rules, err)
	}
	if restored, err := rules.restore(saved); err != nil || restored.Checksum() != other.Checksum() {
		t.Errorf("the other game does not come back: %v", err)
	}
}

func TestACopyGoesOnAsItsOriginalAndSharesNothing(t *testing.T) {
	g, kept := restoreBusy(t), otherRules(t).start(Config{Fighters: 2})
	kept.CopyFrom(g)
	before := snapshotOf(t, g)
	want, ahead := g.run(600, firing), g.Checksum()
	if !bytes.Equal(snapshotOf(t, kept), before) {
		t.Fatal("the copy changed with its original")
	}
	g.CopyFrom(kept)
	if got := g.run(600, firing); !reflect.DeepEqual(got, want) || g.Checksum() != ahead {
		t.Errorf("played again it gives %v, not %v", got, want)
	}
}

func TestARollbackAllocatesNothing(t *testing.T) {
	// Each run copies into a game that has never been busy, so none profits from the run before.
	const runs = 20
	agreed, games := crowd(v1.room.bullets, 100), make([]*Game, 1+runs)
	for i := range games {
		games[i] = New(Config{Rules: LatestRules})
	}
	agreed.rules = games[0].rules
	allocations := testing.AllocsPerRun(runs, func() {
		games[0].CopyFrom(agreed)
		games[0].Step(firing)
		games[0].Checksum()
		games = games[1:]
	})
	if allocations != 0 {
		t.Errorf("%v allocations", allocations)
	}
}

// The field fills most when nothing is shot down and nobody dies, and with shots when nothing is hit.
func TestNoPlayFillsHalfTheRoom(t *testing.T) {
	places := []Point{{0, Height}}
	if testkit.Proving() {
		places = append(places, Point{Width / 2, Height}, Point{Width, 0}, Point{Width / 2, Height / 2})
	}
	for version := 1; version <= LatestRules; version++ {
		r := rulesetOf(version)
		var peak room
		for _, place := range places {
			for _, input := range []Input{{}, firing} {
				for index := range r.missions() {
					flyHardest(r, index, place, input, &peak)
				}
			}
		}
		t.Logf("version %d: at most %+v in room for %+v", version, peak, r.room)
		if 2*peak.enemies > r.room.enemies || 2*peak.shots > r.room.shots || 2*peak.missiles > r.room.missiles ||
			2*peak.bullets > r.room.bullets || 2*peak.bonuses > r.room.bonuses {
			t.Errorf("version %d has too little room", version)
		}
	}
}

// flyHardest flies a mission of the hardest lap with two fighters that have every weapon and cannot be hit.
func flyHardest(r *ruleset, index int32, place Point, input Input, peak *room) {
	g := r.start(Config{Difficulty: Hard, Fighters: MaxFighters, Crafts: [...]Craft{Ox, Ox}, Practice: Practice{Mission: int(r.missions()), BossOnly: true}})
	s := &g.state
	g.beginMission(r.hardestLap*r.missions() + index)
	s.Mission.Points = mostPoints / 2
	for i := range s.Fighters {
		s.Fighters[i].Safe, s.Fighters[i].Pos.X, s.Fighters[i].Pos.Y = longestTimer, place.X*Pixel, place.Y*Pixel
	}
	for !s.Over {
		g.Step(input, input)
		*peak = room{
			max(peak.enemies, len(s.Enemies)), max(peak.shots, len(s.Shots)), max(peak.missiles, len(s.Missiles)),
			max(peak.bullets, len(s.Bullets)), max(peak.bonuses, len(s.Bonuses)),
		}
	}
}

func BenchmarkCopyAndChecksum(b *testing.B) {
	agreed, g := crowd(500, 50), New(Config{})
	b.ReportAllocs()
	for b.Loop() {
		g.CopyFrom(agreed)
		g.Checksum()
	}
}
