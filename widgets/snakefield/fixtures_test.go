package snakefield

import (
	"image"
	"math"
	"strings"
	"testing"

	"recess/games/replay"
	"recess/games/snake"
	"recess/games/snake/bot"
	"recess/internal/testkit"
	"recess/widgets/look"
)

var openGate, shutGate, portal = snake.Cell{X: 5, Y: 5}, snake.Cell{X: 9, Y: 5}, snake.Cell{X: 14, Y: 20}

// fixtureField has a snake that runs through a pair of portals for good.
func fixtureField(t *testing.T, scenery snake.Scenery) *Field {
	t.Helper()
	sketch := snake.Sketch{Scenery: scenery}
	sketch.Resize(snake.MaxWidth, snake.MaxHeight)
	for cell, sign := range map[snake.Cell]snake.Sign{
		openGate: snake.OpenGateSign, shutGate: snake.ShutGateSign, {X: 10, Y: 20}: '1', {X: 11, Y: 20}: '>', portal: 'A', {X: 25, Y: 25}: 'a',
	} {
		sketch.Set(cell, sign)
	}
	board, faults := sketch.Check()
	if board == nil {
		t.Fatal(faults)
	}
	return New(&unrecorded{game: newGame(t, snake.Config{Rules: snake.LatestRules, Seed: 1, Custom: board})}, []int{0}, nil)
}

// inGrey lays a cell at the corner and takes its hue away, which is worse than any colour blindness.
func inGrey(frame *image.RGBA, cell snake.Cell) *image.RGBA {
	from, grey := around(frame, cell), newFrame(20, 20)
	for i := range 20 * 20 {
		c := from.RGBAAt(from.Rect.Min.X+i%20, from.Rect.Min.Y+i/20)
		c.R = uint8((299*int(c.R) + 587*int(c.G) + 114*int(c.B)) / 1000)
		c.G, c.B = c.R, c.R
		grey.SetRGBA(i%20, i/20, c)
	}
	return grey
}

func TestPortalsAndGatesNeedNoHueOnAnyGround(t *testing.T) {
	for scenery := snake.Scenery(1); scenery <= snake.Sceneries; scenery++ {
		if !testkit.Proving() && scenery > 1 && scenery <= snake.Levels {
			continue
		}
		f := fixtureField(t, scenery)
		for _, l := range allLooks {
			if l.Monochrome && scenery > 1 { // all have the same greys
				continue
			}
			frame := painted(f, l)
			for cell, least := range map[snake.Cell]int{openGate: 12, shutGate: 30, portal: 30} {
				if share := unlike(inGrey(frame, cell), inGrey(f.backdrop.picture, cell)); share < least {
					t.Errorf("%v, %+v: %v stands out in %d%% of its cell", scenery, l, cell, share)
				}
			}
			if share := unlike(inGrey(frame, openGate), inGrey(frame, shutGate)); share < 35 {
				t.Errorf("%v, %+v: an open and a shut gate differ in %d%%", scenery, l, share)
			}
		}
	}
}

func TestEachPairOfPortalsHasARuneOfItsOwn(t *testing.T) {
	for a := range snake.PortalPairs {
		for b := range a {
			one, other := SignPicture(snake.PortalSign(a, false), 1, 32, monochromes[0]), SignPicture(snake.PortalSign(b, true), 1, 32, monochromes[0])
			mark := image.Rect(10, 10, 22, 22)
			if share := unlike(one.SubImage(mark).(*image.RGBA), other.SubImage(mark).(*image.RGBA)); share < 12 {
				t.Errorf("pairs %d and %d differ in %d%% of a rune", a, b, share)
			}
		}
	}
}

func TestAGateCountsItsBeatsDownAndWarnsBeforeItShuts(t *testing.T) {
	f := fixtureField(t, 1)
	playUntil(t, f, (*Field).Tick, inPhase(f, snake.PhasePlaying))
	painted(f, look.Look{})
	var seen strings.Builder
	for last := (gatePose{}); seen.Len() < 9; f.Tick() {
		pose := f.poseOfGate(openGate)
		if pose.beats != last.beats {
			seen.WriteByte(map[bool]string{false: " 1234", true: " abcd"}[pose.shut][pose.beats])
		}
		if pose.shut && !last.shut && last.height < 0.4 {
			t.Errorf("it shut from a height of %.2f", last.height)
		}
		last = pose
	}
	if seen.String() != "4321dcba4" {
		t.Errorf("the beats were %s", &seen)
	}
}

func TestASnakeIsSeenInBothPortalsThatItLiesAcross(t *testing.T) {
	f, l := fixtureField(t, 1), look.Look{ReducedMotion: true}
	empty := painted(f, l)
	playUntil(t, f, (*Field).Tick, func() bool { return head(f).Cell.X == 27 && f.stepTicks == 2 })
	if frame := painted(f, l); unlike(around(frame, portal), around(empty, portal)) < 15 {
		t.Error("no dot sinks into the portal")
	}
	playUntil(t, f, (*Field).Tick, func() bool { return f.stepTicks == 8 })
	if exit := (snake.Cell{X: 25, Y: 25}); unlike(around(painted(f, l), exit), around(empty, exit)) < 15 {
		t.Error("no dot rises from the other end")
	}
}

func TestPortalsAndGatesAllocateNothing(t *testing.T) {
	open := func() *Field { return fixtureField(t, 1) }
	if n := allocationsOnceWarm(open, func(f *Field) bool { return f.ticks > 700 }); n != 0 {
		t.Errorf("%v allocations", n)
	}
}

func TestAHandsBubbleIsWholeAndClearOfItsHeadOnEveryLevel(t *testing.T) {
	for i := range snake.Packs * snake.Levels {
		config := eightSnakes
		config.Rules, config.Pack, config.Level = snake.LatestRules, snake.Pack(i/snake.Levels), 1+i%snake.Levels
		for player := range snake.MaxPlayers {
			f := New(NewLocal(replay.RecordSnake(newGame(t, config))), []int{player}, nil)
			for g, s := range f.snakes() {
				head, radius := centre(s.Dot(0).Cell), f.handSize()/2
				at := f.bubbleOf(g, head, 1)
				if f.isOwn(s) && (math.Min(math.Min(at.x, at.y), math.Min(40-at.x, 30-at.y)) < radius-1e-9 || at.minus(head).length() < radius+0.5) {
					t.Errorf("pack %d, level %d: the bubble of a head at %v is at %v", config.Pack, config.Level, head, at)
				}
			}
		}
	}
}

func TestSkippingToTheResultChangesNothingButTheWait(t *testing.T) {
	var games [2]*snake.Game
	var waits [2]int
	for i := range games {
		config := snake.Config{Rules: snake.LatestRules, Seed: 1, Players: 3, Level: 4} // where every straight way ends at a tree
		local := NewLocal(replay.RecordSnake(newGame(t, config)), bot.New(1, bot.Easy, 1), bot.New(2, bot.Easy, 1))
		f := New(local, []int{0}, nil)
		f.Press(SkipAction) // too early to count
		playUntil(t, f, (*Field).Tick, local.OnlyBotsLeft)
		if waits[i] = -f.ticks; i == 1 {
			f.Press(SkipAction)
		}
		playUntil(t, f, (*Field).Tick, inPhase(f, snake.PhaseRoundOver))
		games[i], waits[i] = f.game, waits[i]+f.ticks
	}
	if games[0].Checksum() != games[1].Checksum() || waits[1] > 30 || waits[0] < 200 {
		t.Errorf("it took %v ticks, to the checksums %x and %x", waits, games[0].Checksum(), games[1].Checksum())
	}
}
