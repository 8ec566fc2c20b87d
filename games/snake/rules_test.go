package snake

import (
	"bytes"
	"hash/crc32"
	"testing"
	"testing/fstest"
	"time"
)

var v1 = rulesetOf(1)

func TestEveryRulesetFitsAGame(t *testing.T) {
	for i, r := range rulesets {
		if r.version != i+1 || r.startLength > startRoom || r.maxLength > mostDots || r.fruitsFor(maxSnakes) > mostFruits {
			t.Errorf("version %d is %+v", i+1, r)
		}
	}
}

func TestAConfigChoosesItsRules(t *testing.T) {
	for asked := range LatestRules + 1 {
		g, want := mustNew(t, Config{Rules: asked}), max(asked, 1)
		restored, err := Restore(g.Snapshot())
		if err != nil || g.Rules() != want || restored.Rules() != want || restored.Config() != g.Config() {
			t.Errorf("rules %d gave %d, and came back as %+v, %v", asked, g.Rules(), restored, err)
		}
	}
	for _, unknown := range []int{-1, LatestRules + 1} {
		if _, err := New(Config{Rules: unknown}); err == nil {
			t.Errorf("rules %d were taken", unknown)
		}
	}
}

func TestVersion1KeepsItsConstantsAndItsConfig(t *testing.T) {
	config := Config{Players: 1, Level: 1}
	g := mustNew(t, config)
	if want := (Terms{Levels, Lives, LevelGoal, HalfGoal, RoundTime}); g.Terms() != want || g.Config() != config {
		t.Errorf("%+v, %+v", g.Terms(), g.Config())
	}
}

func otherRules() *ruleset {
	r := rules1()
	r.version = LatestRules + 1
	r.packs = [][]level{levelsIn(fstest.MapFS{"l/a.txt": {Data: []byte(smallLevel)}, "l/b.txt": {Data: []byte(smallLevel + "\n..............")}}, "l")}
	// The goal is past what one byte holds, so the snapshot is laid out differently too.
	r.lives, r.levelGoal, r.points, r.moveMillis, r.startLength, r.maxLength = 9, 300, []int16{60, 50, 40}, []int16{100}, 4, 7
	return r
}

func TestOtherRulesPlayBesideVersion1(t *testing.T) {
	alone, beside := mustNew(t, Config{Seed: 1}), mustNew(t, Config{Seed: 1})
	for random := newRandom(1); !alone.Finished(); {
		playStep(alone, random)
	}

	rules := otherRules()
	other, err := rules.start(Config{Seed: 1})
	if err != nil || other.Interval() != 100*time.Millisecond || other.Snake(0, RightHand).Len() != 4 || other.Standing(0).Lives != 9 {
		t.Fatalf("%+v, %v", other, err)
	}
	for random, otherRandom := newRandom(1), newRandom(1); !beside.Finished() || !other.Finished(); {
		playStep(beside, random)
		playStep(other, otherRandom)
		snapshot := other.Snapshot()
		restored, err := rules.read(&coder{data: snapshot[:len(snapshot)-crc32.Size], at: len(snapshotMagic) + 4, reading: true})
		if err != nil || restored.Checksum() != other.Checksum() {
			t.Fatalf("the other game does not come back: %v%s", err, draw(other))
		}
	}

	if !bytes.Equal(beside.Snapshot(), alone.Snapshot()) {
		t.Error("the game of version 1 went another way")
	}
	if _, rows := other.Board().Size(); other.Phase() != PhaseEnding || other.Level() != 2 || rows != 8 || other.Standing(0).Score < 600 {
		t.Errorf("the other game ended in phase %d on level %d, with %+v", other.Phase(), other.Level(), other.Standing(0))
	}
}
