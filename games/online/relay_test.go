package online

import (
	"fmt"
	"math/rand/v2"
	"net"
	"slices"
	"sync"
	"testing"
	"time"
)

// relay is a bad network between clients and a server on loopback.
type relay struct {
	address Address
	// Each direction takes delay, give or take jitter, and keeps its order as TCP does.
	delay, jitter time.Duration

	mu           sync.Mutex
	stalledUntil time.Time
	down         bool
	// troubles holds the start and end of each stall and cut.
	troubles [][2]time.Time
	sockets  []net.Conn
}

func startRelay(t *testing.T, to Address, delay, jitter time.Duration) *relay {
	t.Helper()
	listener := listen(t)
	r := &relay{address: addressOf(listener), delay: delay, jitter: jitter}
	go func() {
		for {
			near, err := listener.Accept()
			if err != nil {
				return
			}
			far, err := net.Dial("tcp", fmt.Sprintf("127.0.0.1:%d", to.Port))
			if err != nil {
				near.Close()
				continue
			}
			r.mu.Lock()
			r.sockets = append(r.sockets, near, far)
			down := r.down
			r.mu.Unlock()
			if down {
				r.cut()
			}
			go r.carry(near, far)
			go r.carry(far, near)
		}
	}()
	t.Cleanup(func() {
		listener.Close()
		r.setDown(true)
	})
	return r
}

func (r *relay) carry(from, to net.Conn) {
	type packet struct {
		data []byte
		due  time.Time
	}
	packets := make(chan packet, 1024)
	go func() {
		defer to.Close()
		for p := range packets {
			time.Sleep(time.Until(p.due))
			time.Sleep(time.Until(r.stallEnd()))
			_, _ = to.Write(p.data) // the other direction notices a closed socket
		}
	}()
	defer close(packets)
	for {
		data := make([]byte, 4096)
		n, err := from.Read(data)
		if err != nil {
			return
		}
		packets <- packet{data[:n], time.Now().Add(r.delay - r.jitter + rand.N(2*r.jitter+1))}
	}
}

func (r *relay) stallEnd() time.Time {
	r.mu.Lock()
	defer r.mu.Unlock()
	return r.stalledUntil
}

// stall delivers nothing for a while, and then all that has piled up.
func (r *relay) stall(length time.Duration) {
	r.mu.Lock()
	defer r.mu.Unlock()
	r.stalledUntil = time.Now().Add(length)
	r.troubles = append(r.troubles, [2]time.Time{time.Now(), r.stalledUntil})
}

// cut breaks every connection, and loses what was under way.
func (r *relay) cut() {
	r.mu.Lock()
	defer r.mu.Unlock()
	for _, socket := range r.sockets {
		socket.Close()
	}
	r.sockets, r.troubles = nil, append(r.troubles, [2]time.Time{time.Now(), time.Now()})
}

// troubled reports whether a stall or a cut touched a turn made at some time: it
// caught the turn on its way, or the answers to those that it caught had yet to come back.
func (r *relay) troubled(at time.Time, step time.Duration) bool {
	r.mu.Lock()
	defer r.mu.Unlock()
	return slices.ContainsFunc(r.troubles, func(trouble [2]time.Time) bool {
		return at.After(trouble[0].Add(-r.delay-r.jitter)) && at.Before(trouble[1].Add(step+r.delay+r.jitter))
	})
}

// setDown cuts new connections too.
func (r *relay) setDown(down bool) {
	r.mu.Lock()
	r.down = down
	r.mu.Unlock()
	if down {
		r.cut()
	}
}
