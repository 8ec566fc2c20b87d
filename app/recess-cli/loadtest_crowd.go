package main

import (
	"context"
	"crypto/tls"
	"fmt"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"recess/games/online"
	"recess/games/online/party"
)

// crowd is all the players of a load test. Each is the app's own client, steered by a bot.
type crowd struct {
	game loadGame
	// trust, if set, replaces the system's certificates.
	trust     *tls.Config
	measuring atomic.Bool
	late      lateness

	mu      sync.Mutex
	players []*loadPlayer
}

type loadPlayer struct {
	crowd   *crowd
	room    string
	client  *party.Client
	known   chan struct{} // closed once client is set
	changed chan struct{}
	moving  atomic.Bool
	// received counts the bytes read from the socket while measuring.
	received atomic.Int64
	// leaving ends the chores of each.
	leaving atomic.Bool
	chores  sync.WaitGroup

	// These belong to the client's goroutine, or to a chore, until the player has left.
	dropped, diverged, refused bool
	// picked and asked keep a request to the lobby from being made twice, and so refused.
	picked, asked  bool
	frames, waited int
}

// fillRoom returns the host of a new room whose match has been asked for.
func (c *crowd) fillRoom(ctx context.Context, address online.Address) (*loadPlayer, error) {
	address.Code = online.NewCode() + online.NewCode()
	var host *loadPlayer
	for seat := range c.game.seats {
		p := c.connect(address, seat == 0)
		if err := p.await(ctx, func(s party.Status) bool { return s.Link == party.Connected }); err != nil {
			return nil, err
		}
		if p.status().Served.Of(c.game.name) == 0 {
			return nil, fmt.Errorf("the server has no %s", c.game.name)
		}
		if seat == 0 {
			host = p
		}
	}
	return host, nil
}

func (c *crowd) connect(address online.Address, create bool) *loadPlayer {
	p := &loadPlayer{crowd: c, room: address.Code, known: make(chan struct{}), changed: make(chan struct{}, 1)}
	p.client = online.Join(address, party.Options{
		Name: "Load test", Create: create, Game: c.game.name, Games: []party.Game{c.game.follow(p)}, OnChange: p.onChange,
		HTTP: &http.Client{Transport: &http.Transport{DialContext: p.dial, TLSClientConfig: c.trust, DisableKeepAlives: true}},
	})
	close(p.known)
	c.mu.Lock()
	defer c.mu.Unlock()
	c.players = append(c.players, p)
	return p
}

func (c *crowd) leave() {
	var leaving sync.WaitGroup
	for _, p := range c.players {
		leaving.Add(1)
		go func() {
			defer leaving.Done()
			p.leaving.Store(true)
			p.client.Leave()
			p.chores.Wait()
		}()
	}
	leaving.Wait()
}

func (p *loadPlayer) status() party.Status {
	<-p.known
	return p.client.Status()
}

// each does a chore again and again, until the player leaves.
func (p *loadPlayer) each(period time.Duration, chore func()) {
	p.chores.Add(1)
	go func() {
		defer p.chores.Done()
		for due := time.Tick(period); !p.leaving.Load(); <-due {
			chore()
		}
	}()
}

func (p *loadPlayer) playing() {
	if !p.moving.Swap(true) {
		p.wake()
	}
}

func (p *loadPlayer) late(by time.Duration) {
	if p.crowd.measuring.Load() {
		p.crowd.late.add(by)
	}
}

func (p *loadPlayer) await(ctx context.Context, reached func(party.Status) bool) error {
	for {
		status := p.status()
		if status.Link == party.Ended {
			return fmt.Errorf("a player could not stay: %s", strings.ReplaceAll(string(status.Reason), "_", " "))
		}
		if reached(status) {
			return nil
		}
		select {
		case <-p.changed:
		case <-ctx.Done():
			return context.Cause(ctx)
		}
	}
}

func (p *loadPlayer) wake() {
	select {
	case p.changed <- struct{}{}:
	default:
	}
}

// onChange starts one match after another.
func (p *loadPlayer) onChange() {
	defer p.wake()
	status, game := p.status(), p.crowd.game
	_, seated := status.Seat()
	switch {
	case status.Link != party.Connected:
		p.dropped = p.dropped || status.Link == party.Reconnecting || p.crowd.measuring.Load()
		p.picked, p.asked = false, false
	case status.Playing:
		p.asked = false
	case p.asked || !seated:
	case status.You != status.Host:
		p.asked = true
		p.client.SetReady(true)
	case !p.picked:
		p.picked = true
		_ = p.client.Pick(game.name, game.settings) // which are valid
	case status.Settings == game.settings && status.CanStart() && len(status.Seats) == game.seats:
		p.asked = true
		p.client.Start()
	}
}

func (p *loadPlayer) dial(ctx context.Context, network, address string) (net.Conn, error) {
	socket, err := new(net.Dialer).DialContext(ctx, network, address)
	if err != nil {
		return nil, err
	}
	return meteredSocket{socket, p}, nil
}

type meteredSocket struct {
	net.Conn
	player *loadPlayer
}

func (s meteredSocket) Read(buffer []byte) (int, error) {
	n, err := s.Conn.Read(buffer)
	if s.player.crowd.measuring.Load() {
		s.player.received.Add(int64(n))
	}
	return n, err
}

const latenessUnit = 100 * time.Microsecond

// lateness counts steps by how late they were, rounded up. No connection outlives a longer delay than its last entry.
type lateness [10 * time.Second / latenessUnit]atomic.Int64

func (l *lateness) add(late time.Duration) {
	l[min(max(int((late+latenessUnit-1)/latenessUnit), 0), len(l)-1)].Add(1)
}

func (l *lateness) count() int {
	total := 0
	for i := range l {
		total += int(l[i].Load())
	}
	return total
}

// percentile is in milliseconds.
func (l *lateness) percentile(percent int) float64 {
	i := 0
	for wanted := (l.count()*percent+99)/100 - int(l[0].Load()); wanted > 0; wanted -= int(l[i].Load()) {
		i++
	}
	return float64(time.Duration(i)*latenessUnit) / float64(time.Millisecond)
}
