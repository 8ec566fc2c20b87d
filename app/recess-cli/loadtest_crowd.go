package main

import (
	"context"
	"fmt"
	"math/rand/v2"
	"net"
	"net/http"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"recess/games/online"
	"recess/games/snake"
	"recess/games/snake/bot"
)

// heaviestMatch has the most snakes and the shortest step.
var heaviestMatch = online.Settings{Mode: snake.TwoHands, Split: true, Level: snake.Levels, Rounds: snake.MaxRounds}

// crowd is all the players of a load test. Each is the app's own client, steered by a bot.
type crowd struct {
	measuring atomic.Bool
	late      lateness

	mu      sync.Mutex
	players []*loadPlayer
}

type loadPlayer struct {
	crowd   *crowd
	client  *online.Client
	known   chan struct{} // closed once client is set
	changed chan struct{}
	moving  atomic.Bool
	// received counts the bytes read from the socket while measuring.
	received atomic.Int64

	// These belong to the client's goroutine until it has left.
	pilot   *bot.Bot
	dropped bool
}

// fillRoom returns the host of a new room whose match has been asked for.
func (c *crowd) fillRoom(ctx context.Context, address online.Address) (*loadPlayer, error) {
	address.Code = online.NewCode() + online.NewCode()
	var host *loadPlayer
	for seat := range snake.MaxPlayers {
		p := c.connect(address, seat == 0)
		if err := p.await(ctx, func(s online.Status) bool { return s.Link == online.Connected }); err != nil {
			return nil, err
		}
		if seat == 0 {
			host = p
		}
	}
	return host, nil
}

func (c *crowd) connect(address online.Address, create bool) *loadPlayer {
	p := &loadPlayer{crowd: c, known: make(chan struct{}), changed: make(chan struct{}, 1)}
	p.client = online.Connect(address, online.Options{
		Name: "Load test", Create: create, OnChange: p.onChange, OnStep: p.onStep,
		HTTP: &http.Client{Transport: &http.Transport{DialContext: p.dial, DisableKeepAlives: true}},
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
			p.client.Leave()
		}()
	}
	leaving.Wait()
}

func (p *loadPlayer) await(ctx context.Context, reached func(online.Status) bool) error {
	for {
		status := p.client.Status()
		if status.Link == online.Ended {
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
	<-p.known
	defer p.wake()
	status := p.client.Status()
	seat, seated := status.Seat()
	switch {
	case status.Link != online.Connected:
		p.dropped = p.dropped || status.Link == online.Reconnecting || p.crowd.measuring.Load()
	case status.Playing || !seated:
	case status.You != status.Host:
		if !status.Seats[seat].Ready {
			p.client.SetReady(true)
		}
	case status.Settings != heaviestMatch:
		_ = p.client.Configure(heaviestMatch) // which is valid
	case status.CanStart() && len(status.Seats) == snake.MaxPlayers:
		p.client.Start()
	}
}

func (p *loadPlayer) onStep(step online.Step) {
	if step.Whole {
		seat, _ := p.client.Status().Seat()
		p.pilot = bot.New(seat, bot.Medium, rand.Uint64())
	} else if p.crowd.measuring.Load() {
		p.crowd.late.add(step.Late)
	}
	if step.Game.Phase() == snake.PhasePlaying && !p.moving.Swap(true) {
		p.wake()
	}
	for _, turn := range p.pilot.Turns(step.Game) {
		p.client.Steer(step.Number+1, turn.Hand, turn.Direction)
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
