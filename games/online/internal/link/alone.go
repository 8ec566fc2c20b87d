package link

import (
	"context"
	"log/slog"
	"math"
	"sync"
	"time"

	"recess/games/online/internal/clock"
	"recess/games/online/internal/room"
	"recess/games/online/internal/wire"
)

// Alone makes a room for one person and bots, with no socket. Its messages are
// delivered by the clock's calls, and its Leave does not wait for those.
func Alone(options Options, c clock.Clock, seed func() uint64) *Client {
	options.Create = true
	return Connect(options, &alone{config: room.Config{
		Games: served(options.Games), Watchers: 1, Idle: math.MaxInt64, Grace: time.Hour,
		Clock: c, Seed: seed, Log: slog.New(slog.DiscardHandler), OnClose: func() {},
	}}, c)
}

// alone is the Transport of Alone. Both ends hold a lock as they send, so all goes through a queue.
type alone struct {
	config room.Config
	// delivering guards room, and keeps the queue in order.
	delivering sync.Mutex
	room       *room.Room

	mu    sync.Mutex
	queue []func()
}

func (a *alone) later(call func()) {
	a.mu.Lock()
	defer a.mu.Unlock()
	if a.queue = append(a.queue, call); len(a.queue) == 1 {
		a.config.Clock.After(0, a.deliver)
	}
}

func (a *alone) deliver() {
	a.delivering.Lock()
	defer a.delivering.Unlock()
	for {
		a.mu.Lock()
		calls := a.queue
		a.queue = nil
		a.mu.Unlock()
		if len(calls) == 0 {
			return
		}
		for _, call := range calls {
			call()
		}
	}
}

// finish closes the room, even one that had yet to open.
func (a *alone) finish() {
	a.deliver()
	a.later(func() { a.room.Close(wire.Left) })
	a.deliver()
}

func (a *alone) Dial(_ context.Context, talk *Conversation) {
	a.later(func() { talk.Opened(&aloneLine{alone: a, talk: talk}) })
}

type aloneLine struct {
	*alone
	talk   *Conversation
	closed bool
}

func (l *aloneLine) HangUp() { l.later(func() { l.close(Unreachable) }) }

func (l *aloneLine) Send(message []byte) bool {
	l.later(func() {
		switch request, _ := wire.DecodeRequest(message); { // one that is not read is refused as unknown
		case request.Hello == nil:
			l.room.Handle(alonePeer{l}, request)
		case l.room == nil:
			l.room = room.Open(l.config, alonePeer{l}, *request.Hello)
		default:
			l.close(l.room.Admit(alonePeer{l}, *request.Hello))
		}
	})
	return true
}

func (l *aloneLine) close(reason wire.Reason) {
	if reason != "" && !l.closed {
		l.closed = true
		l.talk.Closed(reason)
	}
}

// alonePeer is the room's end of a line.
type alonePeer struct{ *aloneLine }

func (p alonePeer) Dismiss(reason wire.Reason) { p.later(func() { p.close(reason) }) }
func (alonePeer) RoundTrip() time.Duration     { return 0 }

func (p alonePeer) Send(message []byte) {
	p.later(func() {
		if !p.closed {
			p.close(p.talk.Hear(message))
		}
	})
}
