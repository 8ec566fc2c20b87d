package online

import (
	"bytes"
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/coder/websocket"

	"recess/games/online/internal/wire"
	"recess/games/snake"
)

const (
	dialTime = 4 * time.Second
	// silenceTime is how long a connection may bring nothing, not even a pong, before it counts as cut.
	silenceTime = 3 * time.Second
	retryPause  = 250 * time.Millisecond

	// The first pings come quickly, so that the clock is known well before a countdown ends.
	quickPings, quickPingPause = 8, 60 * time.Millisecond
	pingPause                  = 500 * time.Millisecond
)

// usualHTTP follows no redirect, and goes through the system's proxy only for
// TLS, since a proxy cannot reach a game on the LAN.
var usualHTTP = &http.Client{
	CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	Transport: &http.Transport{DisableKeepAlives: true, Proxy: func(r *http.Request) (*url.URL, error) {
		if r.URL.Scheme != "https" {
			return nil, nil
		}
		return http.ProxyFromEnvironment(r)
	}},
}

func (c *Client) run(ctx context.Context) {
	defer close(c.done)
	defer c.stop()
	reason := c.stayConnected(ctx)
	c.change(func() {
		c.status.Link, c.status.Reason = Ended, reason
		if c.leaving {
			c.status.Reason = Left
		}
	})
}

func (c *Client) stayConnected(ctx context.Context) Reason {
	for {
		reason := c.converse(ctx)
		switch status := c.Status(); {
		case status.Link == Connecting, !mayPass(reason), ctx.Err() != nil:
			return reason
		case status.Link == Connected:
			c.change(func() { c.status.Link, c.status.Deadline = Reconnecting, time.Now().Add(c.welcome.Grace.Duration()) })
		case time.Now().After(status.Deadline):
			return ConnectionLost
		}
		select {
		case <-ctx.Done():
		case <-time.After(retryPause):
		}
	}
}

// mayPass reports whether it is worth coming back after a connection has ended for this reason.
func mayPass(reason Reason) bool {
	switch reason {
	case Unreachable, BadCertificate, NotAServer, ServerFull, AddressLimit, Reason(wire.TooSlow), Reason(wire.TooFast):
		return true
	}
	return false
}

// converse makes one connection, and returns why it ended.
func (c *Client) converse(ctx context.Context) Reason {
	ws, reason := c.dial(ctx)
	if ws == nil {
		return reason
	}
	ws.SetReadLimit(wire.MaxNoticeBytes)
	ctx, hangUp := context.WithCancel(ctx)
	outbox, written := make(chan wire.Request, outboxSize), make(chan struct{})
	go func() {
		defer close(written)
		c.write(ctx, ws, outbox)
		<-ctx.Done() // what has arrived may say why a write failed
		_ = ws.CloseNow()
	}()
	defer func() {
		c.mu.Lock()
		c.outbox = nil
		c.mu.Unlock()
		hangUp()
		<-written
	}()

	silence := time.AfterFunc(silenceTime, hangUp)
	defer silence.Stop()
	talk := conversation{client: c, outbox: outbox, began: c.now()}
	outbox <- wire.Request{Hello: &wire.Hello{
		Version: wire.Version, Rules: snake.RulesVersion,
		Name: wire.CleanName(c.options.Name), Create: c.options.Create, Token: c.welcome.Token,
	}}
	for inbox := new(bytes.Buffer); reason == ""; inbox.Reset() {
		_, message, err := ws.Reader(context.Background())
		if err == nil {
			_, err = inbox.ReadFrom(message)
		}
		if err != nil {
			return Unreachable
		}
		silence.Reset(silenceTime)
		reason = talk.hear(inbox.Bytes())
	}
	return reason
}

// dial settles on the first URL that works, for later connections too.
func (c *Client) dial(ctx context.Context) (*websocket.Conn, Reason) {
	options := &websocket.DialOptions{HTTPClient: c.options.HTTP}
	if options.HTTPClient == nil {
		options.HTTPClient = usualHTTP
	}
	reason := Unreachable
	for _, target := range c.urls {
		attempt, cancel := context.WithTimeout(ctx, dialTime)
		ws, response, err := websocket.Dial(attempt, target, options)
		cancel()
		if err == nil {
			c.urls = []string{target}
			return ws, ""
		}
		if reason == Unreachable {
			reason = diagnose(response, err)
		}
	}
	return nil, reason
}

func diagnose(response *http.Response, err error) Reason {
	var certificate *tls.CertificateVerificationError
	switch {
	case errors.As(err, &certificate):
		return BadCertificate
	case response == nil:
		return Unreachable
	}
	body, _ := io.ReadAll(response.Body) // the library has kept its start in memory
	if notice, err := wire.DecodeNotice(body); err == nil && notice.Bye != "" {
		return Reason(notice.Bye)
	}
	if response.StatusCode >= http.StatusInternalServerError { // a proxy with no server behind it
		return Unreachable
	}
	return NotAServer
}

// write sends the hello, and then requests and pings.
func (c *Client) write(ctx context.Context, ws *websocket.Conn, outbox <-chan wire.Request) {
	ping := time.NewTimer(quickPingPause)
	defer ping.Stop()
	var request wire.Request
	select {
	case request = <-outbox:
	case <-ctx.Done():
		return
	}
	for pings := 0; ; {
		message, err := json.Marshal(request)
		if err == nil && ws.Write(ctx, websocket.MessageText, message) != nil {
			return
		}
		select {
		case <-ctx.Done():
			return
		case request = <-outbox:
		case <-ping.C:
			request = wire.Request{Ping: &wire.Ping{Sent: float64(wire.ToMillis(c.now()))}}
			if pings++; pings < quickPings {
				ping.Reset(quickPingPause)
			} else {
				ping.Reset(pingPause)
			}
		}
	}
}
