package room

import (
	"slices"
	"time"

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
	number int
	game   *snake.Game
	before snake.Game
	step   int
	start  time.Time // when step 0 was due
	pilots [snake.MaxPlayers]*bot.Bot
	// piloted says whom each pilot was made for.
	piloted [snake.MaxPlayers]*member
	stop    func()
}

func (m *match) due(step int) time.Time { return m.start.Add(time.Duration(step) * m.game.Interval()) }

func (r *Room) playing() bool { return r.latest != nil && !r.latest.game.Finished() }

func (r *Room) startMatch() {
	game, err := snake.New(r.settings.Config(len(r.seats), r.config.Seed()))
	if err != nil {
		panic(err) // the settings were checked as they came
	}
	next := &match{number: 1, game: game, start: r.config.Clock.Now()}
	if r.latest != nil {
		next.number = r.latest.number + 1
	}
	r.latest = next
	r.scheduleStep()
	r.config.Log.Info("match started", "players", len(r.seats), "level", r.settings.Level, "rounds", r.settings.Rounds)
	r.announce()
	r.broadcast(r.snapshot())
}

func (r *Room) snapshot() wire.Notice {
	snapshot := wire.Describe(r.latest.game, r.latest.step)
	snapshot.Match, snapshot.Start = r.latest.number, r.clockAt(r.latest.start)
	return wire.Notice{Snapshot: snapshot}
}

func (r *Room) queueTurn(m *member, turn wire.Steer) {
	if r.playing() && slices.Contains(r.seats, m) && turn.Step <= r.latest.step+maxStepsAhead && len(m.turns) < maxQueuedTurns {
		m.turns = append(m.turns, turn)
	}
}

func (r *Room) scheduleStep() {
	r.latest.stop = r.after(r.latest.due(r.latest.step+1).Sub(r.config.Clock.Now()), r.step)
}

func (r *Room) step() {
	m := r.latest
	r.active = r.config.Clock.Now()
	if backlog := r.active.Sub(m.due(m.step + 1)); backlog > maxBacklog {
		r.config.Log.Warn("match fell behind", "by", backlog)
		m.start = m.start.Add(backlog)
		r.broadcast(r.snapshot())
	}
	r.broadcast(wire.Notice{Step: m.advance(r.seats)})
	if m.game.Finished() {
		r.endMatch()
		return
	}
	r.scheduleStep()
	if r.seatWaiting() {
		r.announce()
	}
}

func (r *Room) endMatch() {
	r.config.Log.Info("match ended", "steps", r.latest.step)
	r.seats = slices.DeleteFunc(r.seats, func(m *member) bool { return m.substitute })
	for _, m := range r.seats {
		m.ready, m.turns = false, nil
	}
	r.seatWaiting()
	r.announce()
}

// advance makes one step, with the people's turns before it and the bots' after it.
func (m *match) advance(seats []*member) *wire.Step {
	m.step++
	var turns []wire.Turn
	for seat, player := range seats {
		turns = m.takeDueTurns(turns, seat, player)
	}
	m.before.CopyFrom(m.game)
	m.game.Step()
	changes := wire.Changes(&m.before, m.game, m.step)
	for seat, player := range seats {
		if player.peer != nil {
			continue
		}
		for _, turn := range m.pilot(seat, player).Turns(m.game) {
			m.game.Steer(turn)
			changes.BotTurns = append(changes.BotTurns, wire.TurnOf(turn))
		}
	}
	changes.Turns, changes.Check = turns, m.game.Checksum()
	return changes
}

// takeDueTurns lists even the turns that the rules ignore, so that their sender knows them to be dealt with.
func (m *match) takeDueTurns(taken []wire.Turn, seat int, player *member) []wire.Turn {
	count := 0
	for ; count < min(len(player.turns), maxTurnsAStep) && player.turns[count].Step <= m.step; count++ {
		asked := player.turns[count]
		turn := snake.Turn{Player: seat, Hand: snake.Hand(asked.Hand), Direction: snake.Direction(asked.To)}
		m.game.Steer(turn)
		taken = append(taken, wire.TurnOf(turn))
	}
	player.turns = slices.Delete(player.turns, 0, count)
	return taken
}

func (m *match) pilot(seat int, player *member) *bot.Bot {
	if m.piloted[seat] != player {
		m.pilots[seat], m.piloted[seat] = bot.New(seat, player.strength, m.game.Config().Seed), player
	}
	return m.pilots[seat]
}
