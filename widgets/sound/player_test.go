package sound

import (
	"math"
	"slices"
	"testing"
	"time"

	"recess/games/mines"
	"recess/games/raiden"
	"recess/games/snake"
	"recess/internal/testkit"
	"recess/widgets/sound/internal/listen"
	"recess/widgets/sound/internal/mixer"
)

// newUnplugged returns a player at full volume whose mixer no device reads.
func newUnplugged() *Player {
	p := &Player{mixer: mixer.New(), stop: func() {}}
	p.SetVolumes(1, 1)
	return p
}

func everyRaidenEvent() (events []raiden.Event) {
	middle := raiden.Point{X: raiden.Width / 2}
	for kind := range raiden.CourseFinished + 1 {
		events = append(events, raiden.Event{Kind: kind, Pos: middle})
	}
	for bonus := range raiden.ArcBonus + 1 {
		events = append(events, raiden.Event{Kind: raiden.BonusCollected, Bonus: bonus, Pos: middle})
	}
	for _, rich := range richMedals {
		events = append(events, raiden.Event{Kind: raiden.BonusCollected, Bonus: raiden.Medal, Points: rich.points, Pos: middle})
	}
	for _, enemy := range []raiden.EnemyKind{raiden.Tank, raiden.Gunship} {
		events = append(events, raiden.Event{Kind: raiden.EnemyDestroyed, Enemy: enemy, Pos: middle})
	}
	return events
}

// checkEffects holds that each event is heard, ends, and needs no limiting; or is silent, if it should be.
func checkEffects[Event comparable](t *testing.T, play func(*Player, Event), events []Event, silent func(Event) bool) {
	t.Helper()
	for _, event := range events {
		p := newUnplugged()
		play(p, event)
		peak := listen.ToTheEnd(t, p.mixer).Peak()
		if silent(event) && peak != 0 || !silent(event) && !(peak > 0.04 && peak < mixer.Ceiling-0.01) {
			t.Errorf("%T %+v peaks at %.3f", event, event, peak)
		}
	}
}

func TestEveryEventHasAnEffect(t *testing.T) {
	var minesEvents []mines.Event
	for event := range mines.Undone + 1 {
		minesEvents = append(minesEvents, event)
	}
	checkEffects(t, (*Player).Mines, minesEvents, func(e mines.Event) bool { return e == mines.Nothing || e == mines.NeedsLayout })

	snakeEvents := []snake.Event{{Kind: snake.EventAte, Fruit: snake.Orange}, {Kind: snake.EventAte, Fruit: snake.Red}, {Kind: snake.EventAte, Fruit: snake.Golden}}
	for kind := range snake.EventStreakLost + 1 {
		snakeEvents = append(snakeEvents, snake.Event{Kind: kind})
	}
	checkEffects(t, (*Player).Snake, snakeEvents, func(e snake.Event) bool { return e.Kind == snake.EventLevelStarted })

	checkEffects(t, (*Player).Raiden, everyRaidenEvent(), func(e raiden.Event) bool { return e.Kind == raiden.MissionStarted })
}

func TestEffectComesFromItsSideOfTheField(t *testing.T) {
	p := newUnplugged()
	p.Raiden(raiden.Event{Kind: raiden.EnemyDestroyed, Pos: raiden.Point{X: -1000}})
	if left, right := listen.ToTheEnd(t, p.mixer).Levels(); left < 2*right || left > 4*right {
		t.Errorf("left %.4f, right %.4f", left, right)
	}
}

func TestVolumeIsSquaredAndKeptInRange(t *testing.T) {
	peakAt := func(volume float64) float32 {
		p := newUnplugged()
		p.SetVolumes(volume, 0)
		p.Sample()
		return listen.ToTheEnd(t, p.mixer).Peak()
	}
	full := peakAt(1)
	for volume, share := range map[float64]float32{0.5: 0.25, 7: 1, 0: 0, -1: 0, math.NaN(): 0} {
		if got := peakAt(volume); full == 0 || got != full*share {
			t.Errorf("volume %v peaks at %v of %v", volume, got, full)
		}
	}
}

func TestTracksDifferAndLeaveRoomForEffects(t *testing.T) {
	var heard []listen.Recording
	for mission := 1; mission <= raiden.Missions; mission++ {
		for _, boss := range []bool{false, true} {
			p, track := newUnplugged(), MissionTrack(mission, boss)
			if MissionTrack(mission+raiden.Missions, boss) != track {
				t.Errorf("mission %d has other music on the second lap", mission)
			}
			p.SetMusic(track)
			length := 3 * time.Second
			if testkit.Proving() {
				length += track.song().Length
			}
			r := listen.For(t, p.mixer, length)
			if level, _ := r.Levels(); level < 0.07 || level > 0.15 || !(r.Peak() < mixer.Ceiling-0.01) {
				t.Errorf("track %d has a level of %.3f and a peak of %.3f", track, level, r.Peak())
			}
			opening := slices.Clone(r[:20000])
			if slices.ContainsFunc(heard, func(earlier listen.Recording) bool { return slices.Equal(earlier, opening) }) {
				t.Errorf("track %d is like an earlier one", track)
			}
			heard = append(heard, opening)
		}
	}
}

func TestSameTrackAgainPlaysOn(t *testing.T) {
	once, often := newUnplugged(), newUnplugged()
	once.SetMusic(MissionTrack(1, false))
	for range 10 {
		often.SetMusic(MissionTrack(1, false))
		if !slices.Equal(listen.For(t, once.mixer, 50*ms), listen.For(t, often.mixer, 50*ms)) {
			t.Fatal("the track started again")
		}
	}
}

func TestMusicFallsSilent(t *testing.T) {
	for name, silence := range map[string]func(*Player){
		"NoMusic": func(p *Player) { p.SetMusic(NoMusic) },
		"a pause": func(p *Player) { p.PauseMusic(true) },
		"Close":   (*Player).Close,
	} {
		p := newUnplugged()
		p.SetMusic(MissionTrack(1, true))
		listen.For(t, p.mixer, time.Second)
		silence(p)
		if r := listen.ToTheEnd(t, p.mixer); r[len(r)-10000:].Peak() != 0 {
			t.Errorf("after %s the stream stops in mid-sound", name)
		}
	}
}

func TestEverythingAtOnceDoesNotClip(t *testing.T) {
	p := newUnplugged()
	p.SetMusic(MissionTrack(8, true))
	for range 30 {
		for _, event := range everyRaidenEvent() {
			p.Raiden(event)
		}
		if peak := listen.For(t, p.mixer, 16*ms).Peak(); !(peak < mixer.Ceiling+0.001) {
			t.Fatalf("the peak is %v", peak)
		}
	}
}

// fight makes one second of a boss fight, with every gun firing.
func fight(p *Player, block []byte) {
	for i := range 1000 {
		if i%16 == 0 {
			for _, kind := range []raiden.EventKind{
				raiden.VulcanFired, raiden.MissileLaunched, raiden.MissileExploded, raiden.BossFired, raiden.BossHit, raiden.EnemyDestroyed,
			} {
				p.Raiden(raiden.Event{Kind: kind})
			}
			p.SetMusic(MissionTrack(8, true))
		}
		_, _ = p.mixer.Read(block) // fails only for want of room
	}
}

func TestPlayingAllocatesNothing(t *testing.T) {
	p, block := newUnplugged(), make([]byte, mixer.BlockBytes)
	fight(p, block)
	if allocations := testing.AllocsPerRun(5, func() { fight(p, block) }); allocations > 0 {
		t.Errorf("%v allocations a second", allocations)
	}
}

func BenchmarkSecondOfBossFight(b *testing.B) {
	p, block := newUnplugged(), make([]byte, mixer.BlockBytes)
	for b.Loop() {
		fight(p, block)
	}
}

func BenchmarkChangeOfTrack(b *testing.B) {
	for b.Loop() {
		MissionTrack(8, true).song()
	}
}

func TestTheMusicFollowsAMissionsScenes(t *testing.T) {
	game := raiden.New(raiden.Config{Rules: raiden.LatestRules, Practice: raiden.Practice{Mission: 1, NoDeaths: true}})
	var tracks []Track
	for game.Route().Flown < game.Route().Length {
		game.Step()
		if track := RaidenTrack(game); track != NoMusic && !slices.Contains(tracks, track) {
			tracks = append(tracks, track)
		}
	}
	if len(tracks) != 4 || slices.Contains(tracks, MissionTrack(1, true)) {
		t.Fatalf("the waves, mid-boss, rest and set piece had the tracks %v", tracks)
	}
	for _, track := range tracks {
		p := newUnplugged()
		p.SetMusic(track)
		if peak := listen.For(t, p.mixer, 1000*ms).Peak(); !(peak > 0.02 && peak < mixer.Ceiling) {
			t.Errorf("track %d peaks at %.3f", track, peak)
		}
	}
}
