package raidenmatch

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"

	"recess/games/online/internal/rollback"
	"recess/games/online/internal/wire"
	"recess/games/raiden"
)

// The kinds of message of docs/reference/protocol-raiden.md. InputsKind and CheckKind go both ways.
const (
	FlightKind = "raiden_flight"
	CrewKind   = "raiden_crew"
	InputsKind = "raiden_inputs"
	CheckKind  = "raiden_check"
	MendKind   = "raiden_mend"
	EndKind    = "raiden_end"

	HaveKind = "raiden_have"
	TakeKind = "raiden_take"
)

// OutOfStep refuses inputs that leave a gap or pass the window, and a step that has not been played.
const OutOfStep wire.Reason = "out_of_step"

const (
	// Seats is the number of fighters.
	Seats = raiden.MaxFighters
	// Nobody is the pilot of a fighter that waits.
	Nobody = -1
	// maxMove bounds each part of a movement. It is above the speed of any fighter.
	maxMove = 32*raiden.Pixel - 1

	allButtons = 2*raiden.Continue - 1
	// chapterSteps is the most steps of one fighter in a message from the server.
	chapterSteps = 2400
)

// Steps has the number of inputs that the server has taken for each fighter.
type Steps [Seats]int

// Flight opens the match.
type Flight struct {
	Match int    `json:"match"`
	Seed  uint64 `json:"seed,string"`
	Rules int    `json:"rules"`
	Settings
	Crafts [Seats]raiden.Craft `json:"crafts"`
	// Start is when the first step is due on the room's clock.
	Start wire.Millis `json:"start_ms"`
	Mends int         `json:"mends,omitempty"`
	Crew
}

// Config returns the game that is flown.
func (f Flight) Config() raiden.Config {
	config := f.Settings.Config()
	config.Seed, config.Rules, config.Crafts = f.Seed, f.Rules, f.Crafts
	return config
}

// Crew says whose client gives each fighter's inputs from now on.
type Crew struct {
	// Pilots has a seat for each fighter, or Nobody.
	Pilots [Seats]int `json:"pilots"`
	// Shifts counts the changes of each fighter's pilot.
	Shifts [Seats]int `json:"shifts"`
	Steps  Steps      `json:"steps"`
}

// Inputs is a piece of one tape or of both.
type Inputs struct {
	Tapes []Piece `json:"tapes,omitempty"`
	// Lead is by how many steps the sender was ahead of its partner's inputs.
	Lead int `json:"lead,omitempty"`
	// Steps comes from the server.
	Steps Steps `json:"steps,omitzero"`
}

// Piece is one fighter's inputs for the steps after the first From.
type Piece struct {
	Seat int `json:"seat"`
	// Shift comes from a client.
	Shift int   `json:"shift,omitempty"`
	From  int   `json:"from"`
	Runs  []Run `json:"runs,omitempty"`
	// Packed comes from the server in the place of Runs: their numbers in order, each as a signed varint.
	Packed []byte `json:"packed,omitempty"`
}

// Run is a number of steps with one input: its x, its y and its buttons.
type Run [4]int32

// Add appends one step.
func (p *Piece) Add(input raiden.Input) {
	if last := len(p.Runs) - 1; last >= 0 && p.Runs[last].Input() == input {
		p.Runs[last][0]++
	} else {
		p.Runs = append(p.Runs, Run{1, input.Move.X, input.Move.Y, int32(input.Buttons)})
	}
}

// Len returns the number of steps.
func (p *Piece) Len() (steps int) {
	for _, run := range p.Runs {
		steps += run.Len()
	}
	return steps
}

// Len returns the number of steps.
func (r Run) Len() int { return int(r[0]) }

// Input returns the input of each step.
func (r Run) Input() raiden.Input {
	return raiden.Input{Move: raiden.Point{X: r[1], Y: r[2]}, Buttons: raiden.Buttons(r[3])}
}

// Check is the checksum of the agreed game after a number of steps.
type Check struct {
	Step int    `json:"step"`
	Sum  uint64 `json:"sum,string"`
	// Mends is the number of the latest Mend that its sender has heard.
	Mends int `json:"mends,omitempty"`
	// Last says that the game ends there, and Won that it was not lost.
	Last bool `json:"last,omitempty"`
	Won  bool `json:"won,omitempty"`
}

// Mend has every client play the game again from its seed, since two checksums differed.
type Mend struct {
	Step  int `json:"step"`
	Mends int `json:"mends"`
}

// Cause is why a flight has ended.
type Cause string

// The causes.
const (
	Played    Cause = "played"    // to its end, won or lost
	Diverged  Cause = "diverged"  // the two games differ, and playing them again has not mended that
	Abandoned Cause = "abandoned" // nobody has flown for a long time
)

// End is the last message of a flight.
type End struct {
	Step  int   `json:"step"`
	Cause Cause `json:"cause"`
}

type message interface{ validate() error }

// With reads the body of a message, and gives it to act if it is safe to act on.
func With[M message](body []byte, act func(M) error) error {
	var m M
	if err := json.Unmarshal(body, &m); err != nil {
		return err
	}
	if err := m.validate(); err != nil {
		return err
	}
	return act(m)
}

// Bounded returns an input as a message can hold it.
func Bounded(in raiden.Input) raiden.Input {
	in.Move = raiden.Point{X: min(max(in.Move.X, -maxMove), maxMove), Y: min(max(in.Move.Y, -maxMove), maxMove)}
	in.Buttons &= allButtons
	return in
}

func within(name string, value, least, most int) error {
	if value < least || value > most {
		return fmt.Errorf("%s %d is not from %d to %d", name, value, least, most)
	}
	return nil
}

func validStep(step int) error { return within("step", step, 0, rollback.MaxSteps) }

func (s Steps) validate() error { return errors.Join(validStep(s[0]), validStep(s[1])) }
func (c Check) validate() error { return validStep(c.Step) }
func (m Mend) validate() error  { return validStep(m.Step) }
func (e End) validate() error   { return validStep(e.Step) }

func (p Crew) validate() error {
	return errors.Join(within("pilot", p.Pilots[0], Nobody, Seats-1), within("pilot", p.Pilots[1], Nobody, Seats-1), p.Steps.validate())
}

func (f Flight) validate() error {
	if !f.Start.Valid() {
		return errors.New("the start is out of range")
	}
	return errors.Join(within("rules", f.Rules, 1, raiden.LatestRules), f.Validate(), f.Crew.validate())
}

func (in Inputs) validate() error {
	if len(in.Tapes) > Seats || len(in.Tapes) == Seats && in.Tapes[0].Seat == in.Tapes[1].Seat {
		return errors.New("more than one piece for a fighter")
	}
	err := errors.Join(within("lead", in.Lead, -rollback.Window, rollback.Window), in.Steps.validate())
	for i := range in.Tapes {
		err = errors.Join(err, in.Tapes[i].validate())
	}
	return err
}

// pack moves the runs into Packed.
func (p *Piece) pack() {
	for _, run := range p.Runs {
		for _, number := range run {
			p.Packed = binary.AppendVarint(p.Packed, int64(number))
		}
	}
	p.Runs = nil
}

func (p *Piece) unpack() error {
	for packed := bytes.NewReader(p.Packed); packed.Len() > 0; {
		var run Run
		for i := range run {
			number, err := binary.ReadVarint(packed)
			if run[i] = int32(number); err != nil || int64(run[i]) != number {
				return errors.New("the packed runs are damaged")
			}
		}
		p.Runs = append(p.Runs, run)
	}
	p.Packed = nil
	return nil
}

// validate unpacks the piece too.
func (p *Piece) validate() error {
	if err := p.unpack(); err != nil {
		return err
	}
	for _, run := range p.Runs {
		if x, y := int64(run[1]), int64(run[2]); run[0] < 1 || run[0] > chapterSteps || max(x, -x, y, -y) > maxMove || run[3] < 0 || run[3] > int32(allButtons) {
			return fmt.Errorf("the run %v is out of range", run)
		}
	}
	return errors.Join(within("seat", p.Seat, 0, Seats-1), validStep(p.From), validStep(p.From+p.Len()))
}
