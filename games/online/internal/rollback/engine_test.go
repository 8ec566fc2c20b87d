package rollback

import (
	"math/rand/v2"
	"slices"
	"testing"

	"recess/games/raiden"
	"recess/games/raiden/bot"
	"recess/internal/testkit"
)

type inputs = [raiden.MaxFighters]raiden.Input

// script is a game of two bots as it truly goes.
type script struct {
	config raiden.Config
	inputs []inputs
	events [][]raiden.Event
	final  *raiden.Game
	// busiest is the step with the most on the field.
	busiest, things int
}

func count[T any](items func(func(T) bool)) (n int) {
	for range items {
		n++
	}
	return n
}

func write(config raiden.Config, steps int) *script {
	config.Rules, config.Fighters = raiden.LatestRules, raiden.MaxFighters
	s, pilots := &script{config: config, final: raiden.New(config)}, [...]bot.Pilot{{Player: 0}, {Player: 1}}
	for g := s.final; len(s.inputs) < steps && g.Status().Phase != raiden.Ending; {
		in := inputs{pilots[0].Input(g), pilots[1].Input(g)}
		if g.Fighter(0).Lives == 0 {
			in[0].Buttons |= raiden.Continue
		}
		s.inputs, s.events = append(s.inputs, in), append(s.events, slices.Clone(g.Step(in[:]...)))
		if things := count(g.Bullets()) + count(g.Enemies()) + count(g.Shots()) + count(g.Missiles()); things > s.things {
			s.busiest, s.things = len(s.inputs), things
		}
	}
	return s
}

// deliver has the server's word on both tapes reach a step. The first is given here.
func (s *script) deliver(e *Engine, step int) {
	e.Tapes[0].Acknowledge(step)
	for e.Tapes[1].Len() < step {
		e.Tapes[1].Settle(s.inputs[e.Tapes[1].Len()][1])
	}
}

// play goes through the script with the partner's inputs 8 to 15 steps late, and returns the events told in each frame.
func (s *script) play(t *testing.T) (*Engine, [][]raiden.Event) {
	t.Helper()
	e, random, told := New(s.config), rand.New(rand.NewPCG(1, 2)), [][]raiden.Event{}
	for step, in := range s.inputs {
		s.deliver(e, step-8-random.IntN(8))
		e.Reconcile()
		events := slices.Clone(e.Events())
		if !e.MayAdvance() {
			t.Fatalf("it waits at step %d", step)
		}
		e.Tapes[0].Give(in[0])
		e.Advance()
		told = append(told, append(events, e.Events()...))
	}
	s.deliver(e, len(s.inputs))
	e.Reconcile()
	return e, append(told, e.Events())
}

func TestLateInputsGiveTheTrueGameWithEachSoundAndExplosionOnce(t *testing.T) {
	s := write(raiden.Config{Seed: 7, Difficulty: raiden.Hard}, testkit.Rounds(12_000, MaxSteps))
	e, told := s.play(t)
	if e.Shown().Checksum() != s.final.Checksum() || e.Recorder().Game().Checksum() != s.final.Checksum() {
		t.Fatal("the game has gone another way")
	}
	tally := func(steps [][]raiden.Event, kind raiden.EventKind, counts func(raiden.Event) bool) (n int) {
		for _, event := range slices.Concat(steps...) {
			if event.Kind == kind && counts(event) {
				n++
			}
		}
		return n
	}
	partners := func(event raiden.Event) bool { return event.Player == 1 }
	for _, kind := range []raiden.EventKind{raiden.BombDropped, raiden.ShieldLost, raiden.FighterLost} {
		if got, want := tally(told, kind, partners), tally(s.events, kind, partners); got != want {
			t.Errorf("the partner's event %d was told %d times, and happened %d times", kind, got, want)
		}
	}

	all := func(raiden.Event) bool { return true }
	happened, shown, unseen := tally(s.events, raiden.EnemyDestroyed, all), tally(told, raiden.EnemyDestroyed, all), 0
	for step, events := range s.events {
		around := told[max(step-Window-lingerSteps, 0):min(step+Window+1, len(told))]
		for _, event := range events {
			near := func(other raiden.Event) bool {
				x, y := other.Pos.X-event.Pos.X, other.Pos.Y-event.Pos.Y
				return other.Enemy == event.Enemy && max(x, -x, y, -y) <= 100*raiden.Pixel
			}
			if event.Kind == raiden.EnemyDestroyed && tally(around, event.Kind, near) == 0 {
				unseen++
			}
		}
	}
	t.Logf("%d enemies destroyed, %d explosions shown, %d missing", happened, shown, unseen)
	if happened < 100 || unseen > 0 || shown < happened || 100*shown > 102*happened {
		t.Error("want every explosion, and at most 2 in 100 more from wrong guesses")
	}
}

func TestTheLedgerTellsAMovedEventOnceAndANewOneLate(t *testing.T) {
	blast := func(x int32) raiden.Event {
		return raiden.Event{Kind: raiden.EnemyDestroyed, Pos: raiden.Point{X: x * raiden.Pixel}}
	}
	l := newLedger()
	l.enter(10, []raiden.Event{blast(100), blast(300)})
	l.balance(11)
	l.take()

	l.reopen(5)
	l.enter(9, []raiden.Event{blast(110)})
	l.enter(10, []raiden.Event{blast(100)})
	l.balance(11)
	if got := l.take(); !slices.Equal(got, []raiden.Event{blast(110)}) {
		t.Errorf("after a rollback it told %v", got)
	}
	l.enter(14, []raiden.Event{blast(310), blast(300)})
	l.balance(15)
	if got := l.take(); len(got) != 1 {
		t.Errorf("of one that was put off and one that is new, it told %v", got)
	}
}

func TestItWaitsAtTheWindow(t *testing.T) {
	s := write(raiden.Config{}, 100)
	e := New(s.config)
	for e.Reconcile(); e.MayAdvance(); e.Advance() {
		e.Tapes[0].Give(s.inputs[e.Now()][0])
	}
	if s.deliver(e, 1); e.Now() != Window || !e.Reconcile() || !e.MayAdvance() {
		t.Errorf("it stopped at step %d, or does not go on", e.Now())
	}
}

func catchUp(e *Engine) int {
	frames := 1
	for !e.Reconcile() {
		frames++
	}
	return frames
}

func TestALeapAndARebuildAreSpreadOverFramesAndSilent(t *testing.T) {
	s := write(raiden.Config{Seed: 3}, 3*catchUpSteps)
	e := New(s.config)
	for _, in := range s.inputs {
		e.Tapes[0].Settle(in[0])
		e.Tapes[1].Settle(in[1])
	}
	for _, begin := range []func(){func() { e.Leap(e.Settled()) }, e.Rebuild} {
		begin()
		frames := catchUp(e)
		if events := e.Events(); frames != 3 || len(events) > 0 || e.Shown().Checksum() != s.final.Checksum() {
			t.Errorf("after %d frames and %d events, the step is %d", frames, len(events), e.Shown().Status().Steps)
		}
	}
}

// atBusiest returns an engine that is 12 steps ahead of the agreed one, around the fullest field of a script.
func (s *script) atBusiest() *Engine {
	e, agreed := New(s.config), s.busiest-6
	for _, in := range s.inputs[:agreed+12] {
		e.Tapes[0].Give(in[0])
	}
	s.deliver(e, agreed)
	e.Leap(agreed)
	catchUp(e)
	for range 12 {
		e.Advance()
	}
	return e
}

func rollBack(e *Engine) {
	e.Tapes[1].Withdraw()
	e.Reconcile()
	e.Events()
}

func TestARollbackAllocatesNothing(t *testing.T) {
	e := write(raiden.Config{Difficulty: raiden.Hard}, 3000).atBusiest()
	if allocations := testing.AllocsPerRun(10, func() { rollBack(e) }); allocations != 0 || e.Now()-e.Agreed() != 12 {
		t.Errorf("%v allocations for %d steps", allocations, e.Now()-e.Agreed())
	}
}

// BenchmarkRollback plays 12 steps again, at the fullest moment of whole campaigns on Hard with each craft.
func BenchmarkRollback(b *testing.B) {
	busiest := &script{}
	for craft := range raiden.Ox + 1 {
		s := write(raiden.Config{Difficulty: raiden.Hard, Crafts: [...]raiden.Craft{craft, craft}}, MaxSteps)
		if s.things > busiest.things {
			busiest = s
		}
	}
	e := busiest.atBusiest()
	b.ReportAllocs()
	for b.Loop() {
		rollBack(e)
	}
	b.ReportMetric(float64(busiest.things), "things")
	b.ReportMetric(100*b.Elapsed().Seconds()/float64(b.N)*raiden.StepsPerSecond, "%-of-a-frame")
}
