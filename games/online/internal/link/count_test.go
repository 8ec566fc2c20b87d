package link_test

import (
	"encoding/json"
	"errors"
	"testing"
	"time"

	"recess/games/online/internal/link"
	"recess/games/online/internal/netsim"
	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
)

const oneWay, jitter = 75 * time.Millisecond, 20 * time.Millisecond

// The tests' games are all one: the players add to a sum, and whoever brings it to the goal wins.
var (
	duel, crowd = counting("duel", 2, 1), counting("crowd", 4, 2)
	joining     = link.Options{Games: []link.Game{crowd, duel}}
	hosting     = link.Options{Games: joining.Games, Create: true}
)

func newNetwork(t *testing.T) *netsim.Network {
	return netsim.New(t, 1, crowd.Served, duel.Served)
}

func counting(name string, seats, edition int) link.Game {
	return link.Game{
		Served: room.Game{
			Name: name, Edition: edition, FewestSeats: 2, MostSeats: seats, Choices: 2,
			Usual: goal{Game: name, Sum: 3}, Requests: []room.Request{{Kind: name + "_add", MaxBytes: 32, PerSecond: 10}},
		},
		Opening: name + "_sum",
		Follow:  func(*link.Match) link.Follower { return &sum{} },
	}
}

type goal struct {
	Game string
	Sum  int
}

func (g goal) Validate() error {
	if g.Sum < 1 || g.Game != "duel" && g.Game != "crowd" {
		return errors.New("no goal")
	}
	return nil
}

// Needs has the high goals come with the second edition.
func (g goal) Needs() int { return 1 + min(g.Sum/100, 1) }

func (g goal) Start(table room.Table) room.Match {
	return &count{goal: g, table: table, sum: sum{Match: table.Number(), Edition: table.Edition()}}
}

type sum struct {
	Match   int `json:"match"`
	Edition int
	Sum     int
}

func (s *sum) Hear(_ string, body []byte) error { return json.Unmarshal(body, s) }

type count struct {
	goal  goal
	table room.Table
	sum   sum
}

func (c *count) message() []byte                { return wire.Encode(c.goal.Game+"_sum", c.sum) }
func (c *count) Greet(_ int, send func([]byte)) { send(c.message()) }
func (*count) SeatChanged(int)                  {}
func (*count) TakesPlayers() bool               { return false }

func (c *count) Handle(seat int, _ string, body []byte) error {
	var more int
	if err := json.Unmarshal(body, &more); err != nil {
		return err
	}
	if more < 1 {
		return room.RefusalError(wire.NotNow)
	}
	c.sum.Sum += more
	if c.table.Broadcast(c.message()); c.sum.Sum >= c.goal.Sum {
		c.table.Finish(seat)
	}
	return nil
}
