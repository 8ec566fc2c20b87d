package lobby_test

import (
	"sync/atomic"
	"time"

	"recess/games/online"
	"recess/games/online/party"
)

// haste is how many times faster than real time a match runs while a test waits it out.
const haste = 15

// hurrying holds for every server of the running test.
var hurrying atomic.Bool

// waitOut is await for words that come only once a round has been played to its end.
func (w window) waitOut(words ...string) {
	w.T.Helper()
	hurrying.Store(true)
	defer hurrying.Store(false)
	w.await(words...)
}

// hastySnake is the server's own Snake, at a table whose time can be hurried.
func hastySnake() party.Served {
	served := online.Snake().Served
	served.Usual = hastySettings{served.Usual.(online.SnakeSettings)}
	return served
}

type hastySettings struct{ online.SnakeSettings }

func (s hastySettings) Start(table party.Table) party.Referee {
	return s.SnakeSettings.Start(&hastyTable{Table: table})
}

type hastyTable struct {
	party.Table
	skipped time.Duration
}

func (t *hastyTable) Now() time.Duration { return t.Table.Now() + t.skipped }

func (t *hastyTable) After(delay time.Duration, call func()) func() {
	if hurrying.Load() && delay > 0 {
		t.skipped += delay - delay/haste
		delay /= haste
	}
	return t.Table.After(delay, call)
}
