package room

import (
	"slices"

	"recess/games/online/internal/wire"
	"recess/games/snake"
	"recess/games/snake/bot"
)

// fewestPlayers counts bots too.
const fewestPlayers = 2

func (r *Room) handle(p Peer, request wire.Request) {
	m := r.find(func(m *member) bool { return m.peer == p })
	switch {
	case m == nil:
	case request.Ping != nil:
		p.Send(wire.Notice{Pong: &wire.Pong{Sent: request.Ping.Sent, Clock: r.clockAt(r.config.Clock.Now())}}.Encode())
	case request.Turn != nil:
		r.queueTurn(m, *request.Turn)
	default:
		if refusal := r.command(m, request); refusal != "" {
			p.Send(wire.Notice{Refused: refusal}.Encode())
		} else {
			r.active = r.config.Clock.Now()
		}
	}
}

func (r *Room) command(m *member, request wire.Request) wire.Reason {
	switch {
	case request.Leave != nil:
		r.remove(m, wire.Left)
		return ""
	case request.Ready != nil:
		return r.setReady(m, *request.Ready)
	case request.Sit != nil:
		return r.sit(m)
	case request.Settings == nil && request.AddBot == nil && request.Remove == nil && request.Start == nil:
		return wire.Unknown
	case m != r.host:
		return wire.NotHost
	case request.Remove != nil:
		return r.expel(*request.Remove)
	case r.playing():
		return wire.NotNow
	case request.Settings != nil:
		r.settings = *request.Settings
		r.announce()
		return ""
	case request.AddBot != nil:
		return r.addBot(bot.Strength(*request.AddBot))
	default:
		return r.start()
	}
}

func (r *Room) setReady(m *member, ready bool) wire.Reason {
	if r.playing() || !slices.Contains(r.seats, m) {
		return wire.NotNow
	}
	if m.ready != ready {
		m.ready = ready
		r.announce()
	}
	return ""
}

func (r *Room) sit(m *member) wire.Reason {
	if m.waiting || slices.Contains(r.seats, m) {
		return wire.NotNow
	}
	m.waiting = true
	r.seatWaiting()
	r.announce()
	return ""
}

func (r *Room) expel(id int) wire.Reason {
	m := r.find(func(m *member) bool { return m.id == id })
	if m == nil || m == r.host || m.isBot() && r.playing() {
		return wire.NotNow
	}
	r.remove(m, wire.Removed)
	return ""
}

func (r *Room) addBot(strength bot.Strength) wire.Reason {
	if len(r.seats) == snake.MaxPlayers {
		return wire.NotNow
	}
	r.seats = append(r.seats, r.newBot(strength))
	r.announce()
	return ""
}

func (r *Room) start() wire.Reason {
	holdsUp := func(m *member) bool { return m != r.host && m.peer != nil && !m.ready }
	if len(r.seats) < fewestPlayers || slices.ContainsFunc(r.seats, holdsUp) {
		return wire.NotReady
	}
	r.startMatch()
	return ""
}
