package lessons

import (
	"recess/app/internal/game/minesscreen/drill"
	"recess/app/internal/screen"
	"recess/widgets/clock"
)

// supply makes puzzles off the UI thread, one ahead of the player, since a rare pattern takes a while to find.
type supply struct {
	host  *screen.Host
	topic drill.Topic
	ready *drill.Puzzle
	// waiting takes the puzzle that is being made.
	waiting func(drill.Puzzle)
	// cancel is set while one is being made.
	cancel clock.Cancel
}

// next calls take with a puzzle, now or once there is one.
func (s *supply) next(topic drill.Topic, take func(drill.Puzzle)) {
	if topic != s.topic {
		s.stop()
		s.topic = topic
	}
	s.waiting = take
	s.handOver()
}

func (s *supply) handOver() {
	if ready, take := s.ready, s.waiting; ready != nil && take != nil {
		s.ready, s.waiting = nil, nil
		take(*ready)
	}
	if s.ready != nil || s.cancel != nil {
		return
	}
	var made drill.Puzzle
	topic, seed := s.topic, s.host.Seeds.Next()
	s.cancel = s.host.Clock.Work(func() { made = drill.Make(topic, seed) }, func() {
		s.ready, s.cancel = &made, nil
		s.handOver()
	})
}

func (s *supply) stop() {
	if s.cancel != nil {
		s.cancel()
	}
	s.ready, s.waiting, s.cancel = nil, nil, nil
}
