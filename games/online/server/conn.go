package server

import (
	"bytes"
	"cmp"
	"context"
	"io"
	"net/http"
	"sync"
	"sync/atomic"
	"time"

	"github.com/coder/websocket"

	"recess/games/online/internal/wire"
)

const (
	// outboxSize holds over half a minute of the fastest steps.
	outboxSize = 512
	// partingTime is how long a dismissed client has to take its last messages.
	partingTime   = time.Second
	probeInterval = 2 * time.Second
)

// conn is a [room.Peer] on a WebSocket.
type conn struct {
	ws      *websocket.Conn
	socket  *socket
	monitor Monitor
	quota   *quota
	inbox   bytes.Buffer
	workers sync.WaitGroup
	// roundTrip is the latest time that a probe took.
	roundTrip atomic.Int64

	mu sync.Mutex
	// outbox holds what is sent while the socket is not clear. The messages stay shared with the room's other connections.
	outbox [][]byte

	once      sync.Once
	dismissed chan struct{}
	reason    wire.Reason // set before dismissed is closed; empty if the connection broke
}

func accept(w http.ResponseWriter, r *http.Request, quota *quota, monitor Monitor) (*conn, error) {
	c := &conn{
		quota: quota, monitor: monitor,
		dismissed: make(chan struct{}),
	}
	var err error
	upgraded := &upgrade{ResponseWriter: w}
	c.ws, err = websocket.Accept(upgraded, r, &websocket.AcceptOptions{
		OnPingReceived: func(context.Context, []byte) bool { return c.withinRate() },
		OnPongReceived: func(context.Context, []byte) { c.withinRate() },
	})
	if err != nil {
		return nil, err
	}
	c.ws.SetReadLimit(-1) // receive has its own, and says why
	c.socket = upgraded.socket
	c.start(c.keepWriting)
	return c, nil
}

func (c *conn) start(work func()) {
	c.workers.Add(1)
	go func() {
		defer c.workers.Done()
		work()
	}()
}

func (c *conn) Send(message []byte) {
	c.mu.Lock()
	defer c.mu.Unlock()
	select {
	case <-c.dismissed:
		return
	default:
	}
	switch {
	case len(c.outbox) == 0 && c.socket.clear():
		c.write(message)
	case len(c.outbox) < outboxSize:
		c.outbox = append(c.outbox, message)
		c.socket.signal()
	default:
		c.Dismiss(wire.TooSlow)
	}
}

// Dismiss ends the connection after a last message. Only the first reason counts.
func (c *conn) Dismiss(reason wire.Reason) {
	c.once.Do(func() {
		c.reason = reason
		close(c.dismissed)
		c.monitor.Ended(cmp.Or(string(reason), "broken"))
		_ = c.socket.SetDeadline(time.Now().Add(partingTime)) // fails only if it is closed already
	})
}

func (c *conn) RoundTrip() time.Duration { return time.Duration(c.roundTrip.Load()) }

// finish returns once nothing is left of the connection.
func (c *conn) finish() {
	c.Dismiss("")
	c.workers.Wait()
}

// write never waits.
func (c *conn) write(message []byte) {
	c.monitor.Sent(len(message))
	if c.ws.Write(context.Background(), websocket.MessageText, message) != nil {
		c.Dismiss("")
	}
}

// flush waits until all that was sent has gone out, and reports false if the socket has failed.
func (c *conn) flush() bool {
	for c.socket.drain() {
		c.mu.Lock()
		if len(c.outbox) == 0 {
			c.outbox = nil
			c.mu.Unlock()
			return true
		}
		c.write(c.outbox[0])
		c.outbox = c.outbox[1:]
		c.mu.Unlock()
	}
	return false
}

// flushUntil does all the writing that has to wait.
func (c *conn) flushUntil(end <-chan struct{}) bool {
	for c.flush() {
		select {
		case <-c.socket.filled:
		case <-end:
			return c.flush()
		}
	}
	return false
}

func (c *conn) keepWriting() {
	defer c.socket.Close()
	defer c.ws.CloseNow() //nolint:errcheck // it is closed either way
	if !c.flushUntil(c.dismissed) {
		c.Dismiss("")
	} else if c.reason != "" {
		c.write(wire.Notice{Bye: c.reason}.Encode())
		closed := make(chan struct{})
		c.start(func() {
			defer close(closed)
			c.ws.Close(websocket.StatusNormalClosure, string(c.reason))
		})
		c.flushUntil(closed)
	}
}

// keepProbing measures the round trip with WebSocket pings. Since the answer
// comes only after all that was sent before, it also finds a client that has stopped reading.
func (c *conn) keepProbing() {
	c.start(func() {
		for {
			sent := time.Now()
			overdue := time.AfterFunc(c.quota.Idle, func() { c.Dismiss(wire.TooSlow) })
			err := c.ws.Ping(context.Background())
			overdue.Stop()
			if err != nil {
				c.Dismiss("")
				return
			}
			c.roundTrip.Store(int64(time.Since(sent)))
			select {
			case <-c.dismissed:
				return
			case <-time.After(min(probeInterval, c.quota.Idle)):
			}
		}
	})
}

func (c *conn) withinRate() bool {
	allowed := c.quota.general.Allow()
	if !allowed {
		c.Dismiss(wire.TooFast)
	}
	return allowed
}

func (c *conn) receiveHello() (wire.Hello, bool) {
	overdue := time.AfterFunc(c.quota.Idle, func() { c.Dismiss(wire.TooSlow) })
	defer overdue.Stop()
	request, ok := c.receive()
	if !ok || request.Hello == nil {
		c.Dismiss(wire.Malformed)
		return wire.Hello{}, false
	}
	return *request.Hello, true
}

// receive waits for the next request, which is good until the next call.
// When there is none to come, the connection has been dismissed.
func (c *conn) receive() (wire.Request, bool) {
	kind, message, err := c.ws.Reader(context.Background())
	if err == nil {
		c.inbox.Reset()
		_, err = c.inbox.ReadFrom(io.LimitReader(message, int64(c.quota.largest)+1))
	}
	var request wire.Request
	switch {
	case err != nil:
		c.Dismiss("")
	case c.inbox.Len() > c.quota.largest:
		c.Dismiss(wire.TooLarge)
	default:
		c.monitor.Received(c.inbox.Len())
		request, err = wire.DecodeRequest(c.inbox.Bytes())
		if passed := c.quota.take(request, c.inbox.Len()); passed != "" {
			c.Dismiss(passed)
		} else if err != nil || kind != websocket.MessageText {
			c.Dismiss(wire.Malformed)
		}
	}
	select {
	case <-c.dismissed:
		return wire.Request{}, false
	default:
		return request, true
	}
}
