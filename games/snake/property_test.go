package snake

import (
	"bytes"
	"hash/crc32"
	"math/rand/v2"
	"os"
	"slices"
	"testing"
)

// seeds returns how many games a property is tried on.
func seeds() uint64 {
	if os.Getenv("RECESS_PROVE") == "1" {
		return 3000
	}
	return 40
}

func newRandom(seed uint64) *rand.Rand { return rand.New(rand.NewPCG(seed, 0)) }

func variedConfig(seed uint64) Config {
	return Config{Seed: seed, Players: int(seed%MaxPlayers) + 1, Speed: Speed(seed / MaxPlayers % 2)}
}

// chooseTurn heads for the nearest fruit and looks one cell ahead, but now and
// then turns blindly. Its games reach every level, and end in both ways.
func chooseTurn(g *Game, player int, random *rand.Rand) Turn {
	turn := Turn{Player: player, Hand: Hand(random.Uint64() % handCount), Direction: Direction(random.Uint64() % 4)}
	s := g.Snake(player, RightHand)
	if s == nil || random.Uint64()%200 == 0 {
		return turn
	}
	best := 1000
	for d := range directionCount {
		next := g.Board().Neighbour(s.dots[0].Cell, d)
		if g.Board().Obstacle(next) || covers(s.dots, next) {
			continue
		}
		for _, fruit := range g.fruits {
			dx, dy := int(fruit.Cell.X-next.X), int(fruit.Cell.Y-next.Y)
			if distance := max(dx, -dx) + max(dy, -dy); distance < best {
				best, turn.Direction = distance, d
			}
		}
	}
	return turn
}

func playStep(g *Game, random *rand.Rand) []Event {
	for player := range g.Players() {
		g.Steer(chooseTurn(g, player, random))
	}
	return g.Step()
}

// The state is valid when bodies are connected, and snakes and fruits lie apart
// on cells that can be reached.
func TestEveryStepLeavesAValidStateThatTheEventsExplain(t *testing.T) {
	var endings, gameOvers int
	for seed := range seeds() {
		g, random := mustNew(t, variedConfig(seed)), newRandom(seed)
		var points, crashes [MaxPlayers]int
		for !g.Finished() {
			for _, event := range playStep(g, random) {
				switch event.Kind {
				case EventAte:
					points[event.Player] += event.Fruit.Points()
				case EventCrashed:
					crashes[event.Player]++
				case EventEnding:
					endings++
				case EventGameOver:
					gameOvers++
				default:
				}
			}
			if err := g.validate(); err != nil {
				t.Fatalf("seed %d: %v%s", seed, err, draw(g))
			}
			if g.FruitCount() < fruitQuota(len(g.snakes)) {
				t.Fatalf("seed %d: only %d fruits", seed, g.FruitCount())
			}
			for i := range g.Players() {
				if got := g.Standing(i); got.Score != points[i] || got.Lives != 3-crashes[i] {
					t.Fatalf("seed %d: player %d has %+v after %d points and %d crashes", seed, i, got, points[i], crashes[i])
				}
			}
		}
	}
	if endings == 0 || gameOvers == 0 {
		t.Errorf("the games are too alike: %d endings and %d game overs", endings, gameOvers)
	}
}

func TestTheOrderOfThePlayersNeverMatters(t *testing.T) {
	for seed := range seeds() {
		config, random := Config{Seed: seed, Players: MaxPlayers}, newRandom(seed)
		g, seatOf := mustNew(t, config), random.Perm(MaxPlayers)
		twin := newGame(config, reseated(g.levels, seatOf))
		for !g.Finished() {
			for player, seat := range seatOf {
				turn := chooseTurn(g, player, random)
				g.Steer(turn)
				turn.Player = seat
				twin.Steer(turn)
			}
			g.Step()
			twin.Step()
			same := g.phase == twin.phase && slices.Equal(g.fruits, twin.fruits)
			for player, seat := range seatOf {
				same = same && g.Standing(player) == twin.Standing(seat) && alike(g.Snake(player, RightHand), twin.Snake(seat, RightHand))
			}
			if !same {
				t.Fatalf("seed %d, seats %v: the games differ%s\n%s", seed, seatOf, draw(g), draw(twin))
			}
		}
	}
}

func reseated(levels []*Board, seatOf []int) []*Board {
	var result []*Board
	for _, level := range levels {
		board := *level
		board.starts = make([]Dot, len(seatOf))
		for player, seat := range seatOf {
			board.starts[seat] = level.starts[player]
		}
		result = append(result, &board)
	}
	return result
}

func alike(a, b *Snake) bool {
	if a == nil || b == nil {
		return a == b
	}
	return a.ghost == b.ghost && slices.Equal(a.dots, b.dots)
}

func TestAGameRestoredAtEveryStepGoesOnIdentically(t *testing.T) {
	for seed := range seeds() / 5 {
		g, twin, random := mustNew(t, variedConfig(seed)), mustNew(t, variedConfig(seed)), newRandom(seed)
		for !g.Finished() {
			for player := range g.Players() {
				turn := chooseTurn(g, player, random)
				g.Steer(turn)
				twin.Steer(turn)
			}
			var err error
			if twin, err = Restore(twin.Snapshot()); err != nil {
				t.Fatalf("seed %d: %v", seed, err)
			}
			if !slices.Equal(g.Step(), twin.Step()) || g.Played() != twin.Played() || !bytes.Equal(g.Snapshot(), twin.Snapshot()) {
				t.Fatalf("seed %d: the games differ%s\n%s", seed, draw(g), draw(twin))
			}
		}
	}
}

// If this fails, saved games and replays would change: raise RulesVersion or snapshotFormat.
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
	if want := uint32(0xf4121f0a); sum != want {
		t.Errorf("the games sum to %#x, want %#x", sum, want)
	}
}

func TestWholeGamesAllocateNothing(t *testing.T) {
	// AllocsPerRun plays one game to warm up, and then measures the other.
	for seed := range uint64(8) {
		games, random := []*Game{mustNew(t, variedConfig(seed)), mustNew(t, variedConfig(seed))}, newRandom(seed)
		allocations := testing.AllocsPerRun(1, func() {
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

// BenchmarkStep runs four snakes along the open lanes of the first level.
func BenchmarkStep(b *testing.B) {
	g := mustNew(b, Config{Players: MaxPlayers})
	b.ReportAllocs()
	for b.Loop() {
		if g.Step(); g.phase == PhaseCleared {
			g.setUpLevel()
		}
	}
}
