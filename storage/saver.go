package storage

import "sync"

// A saver writes saved games in the background, one at a time. Of the requests
// that wait for one slot, only the latest is carried out.
type saver struct {
	// write stores a game, or drops it if data is empty. Once it holds the
	// store, it must ask isWanted: the game may have finished meanwhile.
	write func(slot Slot, data []byte, isWanted func() bool)

	mu      sync.Mutex
	waiting map[Slot]func() []byte
	inHand  *Slot         // the game being written; nil once that is cancelled
	idle    chan struct{} // closed when the goroutine ends; nil if there is none
}

func (s *saver) request(slot Slot, encode func() []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.idle == nil {
		s.waiting, s.idle = map[Slot]func() []byte{}, make(chan struct{})
		go s.work()
	}
	s.waiting[slot] = encode
}

// cancel forgets every request so far for a slot, even one that is being encoded.
func (s *saver) cancel(slot Slot) {
	s.mu.Lock()
	defer s.mu.Unlock()
	delete(s.waiting, slot)
	if s.inHand != nil && *s.inHand == slot {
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
	for slot, encode := s.next(); encode != nil; slot, encode = s.next() {
		s.write(slot, encode(), s.isWanted)
	}
}

// next takes a request, or marks the saver idle and returns none.
func (s *saver) next() (slot Slot, encode func() []byte) {
	s.mu.Lock()
	defer s.mu.Unlock()
	for slot, encode := range s.waiting {
		delete(s.waiting, slot)
		s.inHand = &slot
		return slot, encode
	}
	close(s.idle)
	s.inHand, s.idle = nil, nil
	return Slot{}, nil
}

func (s *saver) isWanted() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.inHand != nil
}
