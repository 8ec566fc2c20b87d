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
	// outbox holds what is sent while the socket is not clear. queued counts that, until it has been written.
	outbox chan []byte
	queued atomic.Int32
	// sending keeps a message from coming after the last.
	sending sync.Mutex
	// roundTrip is the latest time that a probe took.
	roundTrip atomic.Int64

	once      sync.Once
	dismissed chan struct{}
	reason    wire.Reason // set before dismissed is closed; empty if the connection broke
}

func accept(w http.ResponseWriter, r *http.Request, quota *quota, monitor Monitor) (*conn, error) {
	c := &conn{
		quota: quota, monitor: monitor,
		outbox: make(chan []byte, outboxSize), dismissed: make(chan struct{}),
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
	if !c.sending.TryLock() { // a room sends one message at a time, so the connection is ending
		return
	}
	defer c.sending.Unlock()
	select {
	case <-c.dismissed:
		return
	default:
	}
	switch {
	case c.queued.Load() == 0 && c.socket.clear():
		if !c.write(message) {
			c.Dismiss("")
		}
	case c.queued.Add(1) <= outboxSize:
		c.outbox <- message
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

func (c *conn) write(message []byte) bool {
	c.monitor.Sent(len(message))
	return c.ws.Write(context.Background(), websocket.MessageText, message) == nil
}

// keepWriting does all the writing that has to wait, and closes the connection.
func (c *conn) keepWriting() {
	defer c.socket.Close()
	defer c.ws.CloseNow() //nolint:errcheck // it is closed either way
	for c.socket.drain() {
		select {
		case <-c.socket.filled:
		case message := <-c.outbox:
			if !c.write(message) {
				c.Dismiss("")
			}
			c.queued.Add(-1)
		case <-c.dismissed:
			c.part()
			return
		}
	}
	c.Dismiss("")
}

func (c *conn) part() {
	c.sending.Lock() // for good
	for range len(c.outbox) {
		if !c.write(<-c.outbox) || !c.socket.drain() {
			return
		}
	}
	if c.reason != "" && c.write(wire.Notice{Bye: c.reason}.Encode()) && c.socket.drain() {
		parted := make(chan struct{})
		c.start(func() { // Close waits for the answer to a frame that may need draining
			c.ws.Close(websocket.StatusNormalClosure, string(c.reason))
			close(parted)
		})
		for c.socket.drain() {
			select {
			case <-c.socket.filled:
			case <-parted:
				return
			}
		}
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
