package snake

import (
	"bytes"
	"cmp"
	"hash/crc32"
	"math/rand/v2"
	"slices"
	"testing"

	"recess/internal/testkit"
)

// seeds returns how many games a property is tried on.
func seeds() uint64 { return testkit.Rounds[uint64](60, 3000) }

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

var eightSnakes = Config{Mode: TwoHands, Practice: true, Players: MaxPlayers}

// variedConfig goes through the modes and the numbers of players, and picks the rest at random.
func variedConfig(seed uint64) Config {
	random := newRandom(seed)
	config := Config{
		Seed: seed, Players: int(seed%MaxPlayers) + 1, Mode: Mode(seed / MaxPlayers % 2),
		Speed: Speed(random.Uint64() % 2), Level: int(random.Uint64()%Levels) + 1,
	}
	config.Practice = config.Mode == TwoHands && random.Uint64()%3 == 0
	if config.Players > 1 {
		config.Rounds = int(random.Uint64()%2) + 1
	}
	return config
}

// anyConfig takes the versions of the rules by turns.
func anyConfig(seed uint64) Config {
	if seed%2 == 0 {
		return secondConfig(seed / 2)
	}
	return variedConfig(seed / 2)
}

// chooseTurn heads for the nearest fruit and looks one cell ahead, but now and then turns blindly.
func chooseTurn(g *Game, s *Snake, random *rand.Rand) Turn {
	turn := Turn{Player: s.Player(), Hand: s.hand, Direction: Direction(random.Uint64() % 4)}
	if random.Uint64()%200 == 0 {
		return turn
	}
	best := 1000
	for d := range directionCount {
		next := g.Board().Neighbour(s.dots[0].Cell, d)
		if g.Board().Obstacle(next) || covers(s.body(), next) {
			continue
		}
		for _, fruit := range g.liveFruits() {
			if far := distance(fruit.Cell.X, next.X) + distance(fruit.Cell.Y, next.Y); far < best {
				best, turn.Direction = far, d
			}
		}
	}
	return turn
}

func playStep(g *Game, random *rand.Rand) []Event {
	for s := range g.Snakes() {
		g.Steer(chooseTurn(g, s, random))
	}
	return g.Step()
}

// ledger follows a game by its events alone.
type ledger struct {
	points, livesLost [MaxPlayers]int
	kinds             map[EventKind]int
}

func (l *ledger) enter(g *Game, events []Event) {
	var crashed playerSet
	for _, event := range events {
		l.kinds[event.Kind]++
		switch {
		case event.Kind == EventAte:
			l.points[event.Player] += cmp.Or(event.Points, event.Fruit.Points())
		case event.Kind == EventLevelCleared:
			l.points[0] += g.Tally().TimeBonus + g.Tally().LivesBonus
		case event.Kind == EventCrashed && !crashed.has(event.Player):
			crashed.add(event.Player)
			l.livesLost[event.Player]++
		case event.Kind == EventLevelStarted && g.isMatch():
			clear(l.livesLost[:])
		}
	}
}

// The state is valid when bodies are connected, and snakes and fruits lie apart
// on cells that can be reached.
func TestEveryStepLeavesAValidStateThatTheEventsExplain(t *testing.T) {
	kinds := map[EventKind]int{}
	for seed := range seeds() {
		g, random, book := mustNew(t, anyConfig(seed)), newRandom(seed), ledger{kinds: kinds}
		interval := g.Interval()
		for !g.Finished() {
			book.enter(g, playStep(g, random))
			if err := g.validate(); err != nil {
				t.Fatalf("seed %d: %v%s", seed, err, draw(g))
			}
			if g.underWay() && !g.isEndless() && g.FruitCount() < g.fruitQuota() || g.isMatch() && !g.config.Tour && g.Interval() != interval {
				t.Fatalf("seed %d: %d fruits, steps of %v", seed, g.FruitCount(), g.Interval())
			}
			for i := range g.Players() {
				if got := g.Standing(i); got.Score != book.points[i] || got.Lives != g.Terms().Lives-book.livesLost[i] {
					t.Fatalf("seed %d: player %d has %+v, and the events say %+v", seed, i, got, book)
				}
			}
		}
	}
	for _, kind := range []EventKind{EventGameOver, EventLevelCleared, EventSplit, EventHalfDone, EventOut, EventMatchOver, EventPortal, EventGatesMoved, EventStreak} {
		if kinds[kind] == 0 {
			t.Errorf("the games are too alike: no event of kind %d", kind)
		}
	}
}

func TestTheOrderOfThePlayersNeverMatters(t *testing.T) {
	for seed := range seeds() {
		config, random := variedConfig(seed*MaxPlayers+3), newRandom(seed)
		config.Rules, config.Pack = int(1+seed%2), Pack(seed%2*(seed%Packs))
		g, seatOf := mustNew(t, config), random.Perm(MaxPlayers)
		reseated := *g.board
		for player, seat := range seatOf {
			reseated.starts[seat] = g.board.starts[player]
		}
		config.Custom = &reseated
		twin := mustNew(t, config)
		for !g.Finished() {
			for s := range g.Snakes() {
				turn := chooseTurn(g, s, random)
				g.Steer(turn)
				turn.Player = seatOf[turn.Player]
				twin.Steer(turn)
			}
			g.Step()
			twin.Step()
			winner, won := g.Winner()
			twinWinner, twinWon := twin.Winner()
			same := g.phase == twin.phase && slices.Equal(g.liveFruits(), twin.liveFruits()) &&
				won == twinWon && (!won || seatOf[winner] == twinWinner)
			for player, seat := range seatOf {
				same = same && g.Standing(player) == twin.Standing(seat) &&
					alike(g.slot(player, RightHand), twin.slot(seat, RightHand)) && alike(g.slot(player, LeftHand), twin.slot(seat, LeftHand))
			}
			if !same {
				t.Fatalf("seed %d, seats %v: the games differ%s\n%s", seed, seatOf, draw(g), draw(twin))
			}
		}
	}
}

func alike(a, b *Snake) bool { return a.ghost == b.ghost && slices.Equal(a.body(), b.body()) }

func TestAGameRestoredAtEveryStepGoesOnIdentically(t *testing.T) {
	for seed := range seeds() / 4 {
		g, twin, random := mustNew(t, anyConfig(seed)), mustNew(t, anyConfig(seed)), newRandom(seed)
		for !g.Finished() {
			for s := range g.Snakes() {
				turn := chooseTurn(g, s, random)
				g.Steer(turn)
				twin.Steer(turn)
			}
			var err error
			if twin, err = Restore(twin.Snapshot()); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			if !slices.Equal(g.Step(), twin.Step()) || g.Checksum() != twin.Checksum() || !bytes.Equal(g.Snapshot(), twin.Snapshot()) {
				t.Fatalf("seed %d: the games differ%s\n%s", seed, draw(g), draw(twin))
			}
		}
	}
}

// If this fails, saved games and replays would change: make a new version of the rules.
func TestKnownGamesStayTheSame(t *testing.T) {
	var sum uint32
	for seed := range uint64(8) {
		g, random := mustNew(t, variedConfig(seed)), newRandom(seed)
		for !g.Finished() {
			playStep(g, random)
		}
		snapshot := g.Snapshot()
		sum = crc32.Update(sum, crc32.IEEETable, snapshot[:len(snapshot)-crc32.Size])
	}
	if want := uint32(0x46b132b8); sum != want {
		t.Errorf("the games sum to %#x, want %#x", sum, want)
	}
}

func TestWholeGamesAllocateNothing(t *testing.T) {
	// AllocsPerRun plays one game to warm up. It rounds down the mean of the others, which leaves out the runtime's own.
	const runs = 4
	for _, level := range slices.Concat(rulesetOf(LatestRules).packs...) {
		level.board() // as when the window has shown it
	}
	for seed := range uint64(16) {
		games, random := make([]*Game, 1+runs), newRandom(seed)
		for i := range games {
			games[i] = mustNew(t, anyConfig(seed))
		}
		allocations := testing.AllocsPerRun(runs, func() {
			for !games[0].Finished() {
				playStep(games[0], random)
			}
			games = games[1:]
		})
		if allocations != 0 {
			t.Errorf("seed %d: %v allocations", seed, allocations)
		}
	}
}

// BenchmarkStep runs eight snakes along the open lanes of the first level.
func BenchmarkStep(b *testing.B) {
	start, g := mustNew(b, eightSnakes), &Game{}
	run(start, "~")
	b.ReportAllocs()
	for b.Loop() {
		if g.phase != PhasePlaying || g.FruitCount() < mostFruits || g.Played() > RoundTime/8 {
			g.CopyFrom(start)
		}
		g.Step()
	}
}

func BenchmarkCopyAndChecksum(b *testing.B) {
	start, g := mustNew(b, eightSnakes), &Game{}
	b.ReportAllocs()
	for b.Loop() {
		g.CopyFrom(start)
		g.Checksum()
	}
}
