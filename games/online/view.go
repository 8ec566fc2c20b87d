package online

import (
	"time"

	"recess/games/online/internal/link"
	"recess/games/snake"
)

const (
	// maxCoast is how long the snakes go on past the last confirmed step, before the picture waits for news.
	maxCoast = 2*link.MaxLead + 50*time.Millisecond
	// The lead follows its aim by running this many times slower than time itself, too slowly to see.
	slew = 10
)

// View shows a match just so far ahead of the server that a turn reaches the
// server in time for the cell where the player saw it made. Its guess only moves
// the snakes on: every fruit eaten and every crash comes from the server.
//
// One goroutine uses it, and a client has one view at a time.
type View struct {
	of *SnakeMatch

	shown    snake.Game
	step     int // that is shown
	progress float64
	// aim is the timing's, smoothed, and ticked the time of the last tick.
	aim, ticked time.Duration
	events      []snake.Event
}

// View returns a view of the match.
func (m *SnakeMatch) View() *View {
	m.mu.Lock()
	defer m.mu.Unlock()
	v := &View{of: m, aim: m.match.Timing().Aim, ticked: m.match.Now()}
	m.replica.unseen = nil
	v.update()
	return v
}

// Match returns the number of the match, as in [Status].
func (v *View) Match() int { return v.of.match.Number }

// Game returns the state to show, which is only to be read. Its scores, lives and fruit are the server's.
func (v *View) Game() *snake.Game { return &v.shown }

// Guesses says that a rival's snake may be shown in another place from one tick to the next, once its turn is heard of.
func (*View) Guesses() bool { return true }

// Step returns the number of the step that is shown.
func (v *View) Step() int { return v.step }

// Progress returns the share of the wait for the next step that has gone by, from 0 to 1.
func (v *View) Progress() float64 { return v.progress }

// Tick brings the view up to the present, once for each frame. It returns the
// server's events since the last tick, and whether the step or the phase that is shown has changed.
func (v *View) Tick() (events []snake.Event, stepped bool) {
	v.of.mu.Lock()
	defer v.of.mu.Unlock()
	step, phase := v.step, v.shown.Phase()
	v.update()
	v.events = append(v.events[:0], v.of.replica.unseen...)
	v.of.replica.unseen = v.of.replica.unseen[:0]
	return v.events, v.step != step || v.shown.Phase() != phase
}

// Steer shows a turn of the player's own at once, and sends it for the step that comes next in the picture.
func (v *View) Steer(turn snake.Turn) {
	v.of.mu.Lock()
	defer v.of.mu.Unlock()
	match := v.of.match
	if seat, seated := match.Seat(); !seated || turn.Player != seat || !match.Connected() || !v.shown.Steer(turn) {
		return
	}
	if sendTurn(match, v.step+1, turn.Hand, turn.Direction) {
		v.of.replica.sent = append(v.of.replica.sent, sentTurn{v.step + 1, turn})
	}
}

func (v *View) update() {
	now, m := v.of.match.Now(), v.of.replica
	if gap, most := v.of.match.Timing().Aim-v.aim, (now-v.ticked)/slew; gap.Abs() > link.MaxLead {
		v.aim += gap
	} else {
		v.aim += min(max(gap, -most), most)
	}
	if v.ticked = now; m.astray && v.shown.Players() > 0 {
		return
	}

	ahead := min(max(now+v.aim-m.due(m.step), 0), maxCoast)
	if m.game.Finished() {
		ahead = 0
	}
	interval := m.game.Interval()
	v.step, v.progress = m.step+int(ahead/interval), float64(ahead%interval)/float64(interval)

	v.shown.CopyFrom(m.game)
	sent := m.sent
	for step := m.step + 1; ; step++ {
		for ; len(sent) > 0 && sent[0].step <= step; sent = sent[1:] {
			v.shown.Steer(sent[0].turn)
		}
		if step > v.step {
			return
		}
		v.shown.Coast()
	}
}
