package snakematch

import (
	"encoding/json"
	"slices"
	"time"

	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
	"recess/games/snake"
	"recess/games/snake/bot"
)

const (
	// A turn may be this far ahead of the match, with this many of its player's before it.
	maxStepsAhead, maxQueuedTurns = 32, 32
	// maxTurnsAStep fills the queues of both of a player's snakes.
	maxTurnsAStep = 4
	// maxBacklog is the most lost time that is made up for. After a longer hitch,
	// a burst of steps would drive every snake into a wall.
	maxBacklog = 500 * time.Millisecond
)

type match struct {
	table  room.Table
	game   *snake.Game
	before snake.Game
	step   int
	start  time.Duration // when step 0 was due
	seats  []seat
}

type seat struct {
	turns []Steer // not yet due
	pilot *bot.Bot
	// piloted is the member whom the pilot was made for.
	piloted int
}

// Start implements room.Settings.
func (s Settings) Start(table room.Table) room.Match {
	game, err := snake.New(s.Config(table.Edition(), table.Seats(), table.Seed()))
	if err != nil {
		panic(err) // the settings were checked as they came
	}
	m := &match{table: table, game: game, start: table.Now(), seats: make([]seat, table.Seats())}
	m.scheduleStep()
	return m
}

func (m *match) Greet(_ int, send func([]byte)) { send(m.snapshot()) }
func (m *match) SeatChanged(seat int)           { m.seats[seat].turns = nil }
func (m *match) TakesPlayers() bool             { return m.game.Phase() != snake.PhasePlaying }

func (m *match) Handle(seat int, _ string, body []byte) error {
	var turn Steer
	if err := json.Unmarshal(body, &turn); err != nil {
		return err
	}
	if s := &m.seats[seat]; turn.Step <= m.step+maxStepsAhead && len(s.turns) < maxQueuedTurns {
		s.turns = append(s.turns, turn)
	}
	return nil
}

func (m *match) snapshot() []byte {
	snapshot := Describe(m.game, m.step)
	snapshot.Match, snapshot.Start = m.table.Number(), wire.ToMillis(m.start)
	return wire.Encode(SnapshotKind, snapshot)
}

func (m *match) untilNextStep() time.Duration {
	return m.start + time.Duration(m.step+1)*m.game.Interval() - m.table.Now()
}

func (m *match) scheduleStep() { m.table.After(m.untilNextStep(), m.makeStep) }

func (m *match) makeStep() {
	if backlog := -m.untilNextStep(); backlog > maxBacklog {
		m.table.Log().Warn("match fell behind", "by", backlog)
		m.start += backlog
		m.table.Broadcast(m.snapshot())
	}
	m.table.Broadcast(wire.Encode(StepKind, m.advance()))
	if m.game.Level() != m.before.Level() { // a tour has moved on, to another board and pace
		m.start += time.Duration(m.step) * (m.before.Interval() - m.game.Interval())
		m.table.Broadcast(m.snapshot())
	}
	if !m.game.Finished() {
		m.scheduleStep()
		m.table.OfferSeats()
	} else if winner, won := m.game.Winner(); won {
		m.table.Finish(winner)
	} else {
		m.table.Finish()
	}
}

// advance makes one step, with the people's turns before it and the bots' after it.
func (m *match) advance() *Step {
	m.step++
	var turns []Turn
	for seat := range m.seats {
		turns = m.takeDueTurns(turns, seat)
	}
	m.before.CopyFrom(m.game)
	m.game.Step()
	changes := Changes(&m.before, m.game, m.step)
	for seat := range m.seats {
		if holder := m.table.Seat(seat); holder.Bot || holder.Away {
			for _, turn := range m.pilot(seat, holder).Turns(m.game) {
				m.game.Steer(turn)
				changes.BotTurns = append(changes.BotTurns, TurnOf(turn))
			}
		}
	}
	changes.Turns, changes.Check = turns, m.game.Checksum()
	return changes
}

// takeDueTurns lists even the turns that the rules ignore, so that their sender knows them to be dealt with.
func (m *match) takeDueTurns(taken []Turn, seat int) []Turn {
	s, count := &m.seats[seat], 0
	for ; count < min(len(s.turns), maxTurnsAStep) && s.turns[count].Step <= m.step; count++ {
		asked := s.turns[count]
		turn := snake.Turn{Player: seat, Hand: snake.Hand(asked.Hand), Direction: snake.Direction(asked.To)}
		m.game.Steer(turn)
		taken = append(taken, TurnOf(turn))
	}
	s.turns = slices.Delete(s.turns, 0, count)
	return taken
}

func (m *match) pilot(seat int, holder room.Seat) *bot.Bot {
	s := &m.seats[seat]
	if s.piloted != holder.ID {
		s.pilot, s.piloted = bot.New(seat, bot.Strength(holder.Strength), m.game.Config().Seed), holder.ID
	}
	return s.pilot
}
