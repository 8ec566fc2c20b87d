package server

import (
	"bufio"
	"net"
	"net/http"
	"sync"
	"syscall"
)

// socket is a connection whose Write never waits, so that a room can write to its players itself. Waking a
// goroutine for each message would cost about as much as the writing. What the system has no room for is kept for drain.
type socket struct {
	net.Conn
	raw syscall.RawConn // nil if the connection is not the system's own
	// filled has a signal when there is something to drain.
	filled chan struct{}

	mu       sync.Mutex
	kept     []byte
	draining bool
	// unwritten and attempt are fields so that Write allocates nothing.
	unwritten []byte
	attempt   func(fd uintptr) bool
}

func newSocket(conn net.Conn) *socket {
	s := &socket{Conn: conn, filled: make(chan struct{}, 1)}
	if own, ok := conn.(syscall.Conn); ok {
		s.raw, _ = own.SyscallConn() // without it, everything goes through drain
	}
	s.attempt = func(fd uintptr) bool {
		s.unwritten = s.unwritten[writeAtOnce(fd, s.unwritten):]
		return true
	}
	return s
}

// Write leaves any error for drain to find.
func (s *socket) Write(data []byte) (int, error) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.unwritten = data; s.raw != nil && !s.draining && len(s.kept) == 0 {
		_ = s.raw.Write(s.attempt)
	}
	if len(s.unwritten) > 0 {
		s.kept = append(s.kept, s.unwritten...)
		s.signal()
	}
	return len(data), nil
}

func (s *socket) signal() {
	select {
	case s.filled <- struct{}{}:
	default:
	}
}

// clear reports whether the system has taken all that was written.
func (s *socket) clear() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return !s.draining && len(s.kept) == 0
}

// drain waits until the socket is clear, and reports false if it has failed. One goroutine calls it.
func (s *socket) drain() bool {
	for {
		s.mu.Lock()
		data := s.kept
		s.kept, s.draining = nil, len(data) > 0
		s.mu.Unlock()
		if len(data) == 0 {
			return true
		}
		if _, err := s.Conn.Write(data); err != nil {
			return false
		}
	}
}

// upgrade hands a WebSocket a socket in the place of the request's connection.
type upgrade struct {
	http.ResponseWriter
	socket *socket
}

func (u *upgrade) Hijack() (net.Conn, *bufio.ReadWriter, error) {
	conn, buffers, err := http.NewResponseController(u.ResponseWriter).Hijack()
	if err != nil {
		return nil, nil, err
	}
	u.socket = newSocket(conn)
	buffers.Writer.Reset(u.socket)
	return u.socket, buffers, nil
}
