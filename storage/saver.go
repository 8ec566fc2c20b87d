package storage

import "sync"

// A saver writes saved games in the background, one at a time. Of the requests
// that wait for one game, only the latest is carried out.
type saver struct {
	// write stores a game, or drops it if data is empty. Once it holds the
	// store, it must ask isWanted: the game may have finished meanwhile.
	write func(game string, data []byte, isWanted func() bool)

	mu      sync.Mutex
	waiting map[string]func() []byte
	inHand  *string       // the game being written; nil once that is cancelled
	idle    chan struct{} // closed when the goroutine ends; nil if there is none
}

func (s *saver) request(game string, encode func() []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.idle == nil {
		s.waiting, s.idle = map[string]func() []byte{}, make(chan struct{})
		go s.work()
	}
	s.waiting[game] = encode
}

// cancel forgets every request so far for a game, even one that is being encoded.
func (s *saver) cancel(game string) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.waiting, game)
	if s.inHand != nil && *s.inHand == game {
		s.inHand = nil
	}
}

// flush waits until every request is carried out.
func (s *saver) flush() {
	s.mu.Lock()
	idle := s.idle
	s.mu.Unlock()
	if idle != nil {
		<-idle
	}
}

func (s *saver) work() {
	for game, encode := s.next(); encode != nil; game, encode = s.next() {
		s.write(game, encode(), s.isWanted)
	}
}

// next takes a request, or marks the saver idle and returns none.
func (s *saver) next() (game string, encode func() []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for game, encode := range s.waiting {
		delete(s.waiting, game)
		s.inHand = &game
		return game, encode
	}
	close(s.idle)
	s.inHand, s.idle = nil, nil
	return "", nil
}

func (s *saver) isWanted() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.inHand != nil
}
