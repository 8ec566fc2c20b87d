package raidenmatch

import (
	"errors"
	"fmt"
	"log/slog"
	"strings"
	"testing"
	"time"

	"recess/games/online/internal/rollback"
	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
)

// table seats two people, and keeps what the second is told.
type table struct {
	room.Table
	told     []string
	finished bool
}

func (*table) Number() int                          { return 1 }
func (*table) Seed() uint64                         { return 1 }
func (*table) Log() *slog.Logger                    { return slog.New(slog.DiscardHandler) }
func (*table) Seat(int) room.Seat                   { return room.Seat{} }
func (*table) Now() time.Duration                   { return 0 }
func (*table) After(time.Duration, func()) func()   { return func() {} }
func (t *table) Broadcast(message []byte)           { t.Send(1, message) }
func (t *table) BroadcastExcept(seat int, m []byte) { t.Send(1-seat, m) }
func (t *table) Finish(...int)                      { t.finished = true }

func (t *table) Send(seat int, message []byte) {
	if seat == 1 {
		t.told = append(t.told, string(message))
	}
}

func launched() (*match, *table) {
	t := &table{}
	m := start(Settings{Mode: Normal}, t)
	return m, t
}

func inputs(seat, shift, from int, runs string) string {
	return fmt.Sprintf(`{"tapes":[{"seat":%d,"shift":%d,"from":%d,"runs":[%s]}]}`, seat, shift, from, runs)
}

var errMalformed = errors.New("malformed")

var requests = []struct {
	name, kind, body string
	want             error
}{
	{"a gap", InputsKind, inputs(0, 1, 1, "[1,0,0,0]"), room.RefusalError(OutOfStep)},
	{"past the window", InputsKind, inputs(0, 1, 0, "[25,0,0,0]"), room.RefusalError(OutOfStep)},
	{"the partner's fighter", InputsKind, inputs(1, 1, 0, "[1,0,0,0]"), nil},
	{"an earlier shift", InputsKind, inputs(0, 0, 0, "[1,0,0,0]"), nil},
	{"no such seat", InputsKind, inputs(2, 1, 0, "[1,0,0,0]"), errMalformed},
	{"a run of no steps", InputsKind, inputs(0, 1, 0, "[0,0,0,0]"), errMalformed},
	{"half a packed run", InputsKind, `{"tapes":[{"seat":0,"shift":1,"packed":"AgA="}]}`, errMalformed},
	{"a leap", InputsKind, inputs(0, 1, 0, "[1,-2147483648,0,0]"), errMalformed},
	{"no such button", InputsKind, inputs(0, 1, 0, "[1,0,0,32]"), errMalformed},
	{"a check of the future", CheckKind, `{"step":60,"sum":"1"}`, room.RefusalError(OutOfStep)},
	{"an end before the start", CheckKind, `{"step":0,"sum":"1","last":true}`, room.RefusalError(OutOfStep)},
	{"the past, unasked", HaveKind, `[0,0]`, room.RefusalError(wire.NotNow)},
	{"the controls that one has", TakeKind, `{}`, room.RefusalError(wire.NotNow)},
}

func TestARequestThatIsNotInOrderChangesNothing(t *testing.T) {
	for _, r := range requests {
		m, table := launched()
		err := m.Handle(0, r.kind, []byte(r.body))
		if reason := room.RefusalError(""); err != nil && !errors.As(err, &reason) {
			err = errMalformed
		}
		if !errors.Is(err, r.want) || m.steps() != (Steps{}) || len(table.told) > 0 {
			t.Errorf("%s: got %v, steps %v and %q", r.name, err, m.steps(), table.told)
		}
	}
}

func TestInputsAreRelayedAsDocumented(t *testing.T) {
	m, table := launched()
	if err := m.Handle(0, InputsKind, []byte(`{"tapes":[{"seat":0,"shift":1,"from":0,"runs":[[2,1152,0,1]]}],"lead":3}`)); err != nil {
		t.Fatal(err)
	}
	const want = `{"raiden_inputs":{"tapes":[{"seat":0,"from":0,"runs":[[2,1152,0,1]]}],"lead":3,"steps":[2,0]}}`
	if got := strings.Join(table.told, "\n"); got != want {
		t.Errorf("got %s", got)
	}
}

func TestTheLongestFlightFitsAGreetingAndIsGivenOnceOnAConnection(t *testing.T) {
	m, table := launched()
	for seat := range m.fighters {
		for step := range rollback.MaxSteps {
			m.fighters[seat].tape.extend([]Run{{1, -maxMove, int32(step%2 - maxMove), int32(allButtons)}})
		}
	}
	m.Greet(1, func([]byte) {})
	first, second := m.Handle(1, HaveKind, []byte(`[0,0]`)), m.Handle(1, HaveKind, []byte(`[0,0]`))
	if first != nil || !errors.Is(second, room.RefusalError(wire.NotNow)) || len(table.told) != 2*rollback.MaxSteps/chapterSteps || len(table.told[0]) > wire.MaxNoticeBytes {
		t.Errorf("got %v, %v, and %d messages", first, second, len(table.told))
	}
	if size := len(strings.Join(table.told, "")); size > 3_500_000 {
		t.Errorf("the server holds %d bytes", size)
	}
	if err := m.Handle(0, InputsKind, []byte(inputs(0, 1, rollback.MaxSteps, "[1,0,0,0]"))); err == nil {
		t.Error("it took a step more")
	}
}

// FuzzHandle takes a request from each line: a digit for its seat and kind, and then its body.
func FuzzHandle(f *testing.F) {
	kinds := Game().Requests
	for _, r := range requests {
		for i := range 2 * len(kinds) {
			if kinds[i/2].Kind == r.kind {
				f.Add(fmt.Sprintf("0%s\n1%s\n%d%s", inputs(0, 1, 0, "[20,1,1,1]"), inputs(1, 1, 0, "[24,0,0,2]"), i, r.body))
			}
		}
	}
	f.Fuzz(func(t *testing.T, script string) {
		m, table := launched()
		for line := range strings.Lines(script) {
			which := int(line[0]-'0') % (2 * len(kinds))
			before, told := m.steps(), len(table.told)
			err := m.Handle(which%2, kinds[which/2].Kind, []byte(line[1:]))
			if steps := m.steps(); max(steps[0]-steps[1], steps[1]-steps[0]) > rollback.Window || err != nil && (steps != before || len(table.told) > told) {
				t.Fatalf("%q gave %v, with steps %v", line, err, steps)
			}
			if table.finished {
				return
			}
		}
	})
}
