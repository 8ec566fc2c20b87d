package room

import (
	"errors"
	"slices"
	"time"

	"recess/games/online/internal/wire"
)

// A person may say a phrase or change their name this often, and save up a few turns.
const chatterPause, chatterBurst = 2 * time.Second, 4

func (r *Room) handle(p Peer, request wire.Request) {
	m := r.find(func(m *member) bool { return m.peer == p })
	if m == nil {
		return
	}
	var refusal wire.Reason
	if play, ok := r.config.Games.PlayIn(request); ok {
		refusal = r.play(m, play)
	} else if request.Ping != nil {
		p.Send(wire.Notice{Pong: &wire.Pong{Sent: request.Ping.Sent, Clock: r.clockAt(r.config.Clock.Now())}}.Encode())
	} else if refusal = r.command(m, request); refusal == "" {
		r.active = r.config.Clock.Now()
	}
	switch refusal {
	case "":
	case wire.Malformed:
		p.Dismiss(refusal)
	default:
		p.Send(wire.Notice{Refused: refusal}.Encode())
	}
}

// play drops what is not for the match that is on: it may well have been on its way when another ended.
func (r *Room) play(m *member, play Play) wire.Reason {
	seat := slices.Index(r.seats, m)
	if !r.playing() || r.latest.game.Name != play.Game || seat < 0 {
		return ""
	}
	r.active = r.config.Clock.Now()
	var refusal RefusalError
	if err := r.latest.match.Handle(seat, play.Kind, play.Body); err != nil && !errors.As(err, &refusal) {
		return wire.Malformed
	}
	return wire.Reason(refusal)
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
	case request.Stand != nil:
		return r.stand(m)
	case request.Choose != nil:
		return r.choose(m, *request.Choose)
	case request.Rename != nil:
		return r.rename(m, *request.Rename)
	case request.Say != nil:
		return r.say(m, *request.Say)
	case request.Settings != nil:
		if _, err := r.game.ReadSettings(request.Settings); err != nil {
			return wire.Malformed
		}
		request.Pick = &wire.Pick{Game: r.game.Name, Settings: request.Settings}
	}
	return r.hostsCommand(m, request)
}

func (r *Room) hostsCommand(m *member, request wire.Request) wire.Reason {
	switch {
	case request.Pick == nil && request.AddBot == nil && request.Remove == nil && request.Start == nil && request.End == nil:
		return wire.Unknown
	case m != r.host:
		return wire.NotHost
	case request.Remove != nil:
		return r.expel(*request.Remove)
	case request.End != nil:
		return r.cutMatchShort()
	case r.playing():
		return wire.NotNow
	case request.Pick != nil:
		return r.pick(*request.Pick)
	case request.AddBot != nil:
		return r.addBot(*request.AddBot)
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

func (r *Room) stand(m *member) wire.Reason {
	seat := slices.Index(r.seats, m)
	switch {
	case m.waiting:
		m.waiting = false
	case seat < 0 || r.playing():
		return wire.NotNow
	default:
		if len(r.watchers) >= r.config.Watchers && r.find(func(m *member) bool { return m.waiting }) == nil {
			return wire.RoomFull
		}
		m.ready = false
		r.seats, r.watchers = slices.Delete(r.seats, seat, seat+1), append(r.watchers, m)
		r.seatWaiting()
	}
	r.announce()
	return ""
}

func (r *Room) choose(m *member, choice int) wire.Reason {
	if r.playing() {
		return wire.NotNow
	}
	if choice < 0 || choice >= r.game.Choices {
		return wire.BadSettings
	}
	m.choices[r.game.Name] = choice
	r.announce()
	return ""
}

func (r *Room) rename(m *member, name string) wire.Reason {
	if !m.chatter.AllowN(r.config.Clock.Now(), 1) {
		return wire.TooOften
	}
	m.name = name
	r.announce()
	return ""
}

func (r *Room) say(m *member, phrase wire.Phrase) wire.Reason {
	if !phrase.Known() {
		return wire.Unknown
	}
	if !m.chatter.AllowN(r.config.Clock.Now(), 1) {
		return wire.TooOften
	}
	r.broadcast(wire.Notice{Said: &wire.Said{ID: m.id, Phrase: phrase}})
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

func (r *Room) addBot(strength wire.Strength) wire.Reason {
	if len(r.seats) >= r.mostSeats {
		return wire.NotNow
	}
	r.seats = append(r.seats, r.newBot(strength))
	r.announce()
	return ""
}

func (r *Room) start() wire.Reason {
	holdsUp := func(m *member) bool { return m != r.host && m.peer != nil && !m.ready }
	if len(r.seats) < r.game.FewestSeats || slices.ContainsFunc(r.seats, holdsUp) {
		return wire.NotReady
	}
	r.startMatch()
	return ""
}

// cutMatchShort refuses while a client of the first release is there, which would wait for the next step for ever.
func (r *Room) cutMatchShort() wire.Reason {
	if !r.playing() {
		return wire.NotNow
	}
	if r.find(func(m *member) bool { return !m.isBot() && m.games == nil }) != nil {
		return wire.Unsupported
	}
	r.cutShort = true
	r.latest.Finish()
	return ""
}
