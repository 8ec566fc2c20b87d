package link

import (
	"bytes"
	"cmp"
	"context"
	"crypto/tls"
	"errors"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/coder/websocket"

	"recess/games/online/internal/wire"
)

const (
	dialTime = 4 * time.Second
	// outboxSize holds an input for each frame of a stall that falls just short of a cut.
	outboxSize = 256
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

// WebSockets returns the real transport, which tries some URLs in order. A nil web is the usual way to connect.
func WebSockets(web *http.Client, urls []string) Transport {
	return &webSockets{http: cmp.Or(web, usualHTTP), urls: urls}
}

type webSockets struct {
	http *http.Client
	urls []string
}

func (w *webSockets) Dial(ctx context.Context, talk *Conversation) {
	go func() { talk.Closed(w.converse(ctx, talk)) }()
}

// converse makes one connection, and returns why it ended.
func (w *webSockets) converse(ctx context.Context, talk *Conversation) wire.Reason {
	ws, reason := w.connect(ctx)
	if ws == nil {
		return reason
	}
	ws.SetReadLimit(wire.MaxNoticeBytes)
	ctx, cancel := context.WithCancel(ctx)
	s, written := &socket{ws: ws, outbox: make(chan []byte, outboxSize), cancel: cancel}, make(chan struct{})
	go func() {
		defer close(written)
		s.write(ctx) // if that fails, what has arrived may still say why
	}()
	context.AfterFunc(ctx, func() { _ = ws.CloseNow() })
	defer func() {
		cancel()
		_ = ws.CloseNow()
		<-written
	}()

	talk.Opened(s)
	for inbox := new(bytes.Buffer); reason == ""; inbox.Reset() {
		_, message, err := ws.Reader(context.Background())
		if err == nil {
			_, err = inbox.ReadFrom(message)
		}
		if err != nil {
			return Unreachable
		}
		reason = talk.Hear(inbox.Bytes())
	}
	return reason
}

// connect settles on the first URL that works, for later connections too.
func (w *webSockets) connect(ctx context.Context) (*websocket.Conn, wire.Reason) {
	options := &websocket.DialOptions{HTTPClient: w.http}
	reason := Unreachable
	for _, target := range w.urls {
		attempt, cancel := context.WithTimeout(ctx, dialTime)
		ws, response, err := websocket.Dial(attempt, target, options)
		cancel()
		if err == nil {
			w.urls = []string{target}
			return ws, ""
		}
		if reason == Unreachable {
			reason = diagnose(response, err)
		}
	}
	return nil, reason
}

func diagnose(response *http.Response, err error) wire.Reason {
	var certificate *tls.CertificateVerificationError
	switch {
	case errors.As(err, &certificate):
		return BadCertificate
	case response == nil:
		return Unreachable
	}
	body, _ := io.ReadAll(response.Body) // the library has kept its start in memory
	if notice, err := wire.DecodeNotice(body); err == nil && notice.Bye != "" {
		return notice.Bye
	}
	if response.StatusCode >= http.StatusInternalServerError { // a proxy with no server behind it
		return Unreachable
	}
	return NotAServer
}

// socket is a Line on a WebSocket.
type socket struct {
	ws     *websocket.Conn
	outbox chan []byte
	cancel context.CancelFunc
}

func (s *socket) HangUp() { s.cancel() }

func (s *socket) Send(message []byte) bool {
	select {
	case s.outbox <- message:
		return true
	default:
		return false
	}
}

func (s *socket) write(ctx context.Context) {
	for {
		select {
		case <-ctx.Done():
			return
		case message := <-s.outbox:
			if s.ws.Write(context.Background(), websocket.MessageText, message) != nil {
				return
			}
		}
	}
}
