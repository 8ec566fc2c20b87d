package raidenscreen

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/game/action"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online/coop"
	"recess/games/online/party"
	"recess/games/raiden"
	"recess/games/snake"
	"recess/widgets/arena"
	"recess/widgets/raidenfield"
	"recess/widgets/sound"
)

// The widths, in bold body text, that a name may take in a readout and in a sentence.
const statusNameRoom, sentenceNameRoom = 76, 110

// sortie is a flight in a room. It implements screen.OnlineMatch.
type sortie struct {
	*action.Stage
	host   *screen.Host
	flight *coop.Flight
	game   *raiden.Game
	field  sortieField
	signs  *signs
	state  coop.State

	lineup [raiden.MaxFighters]party.Member
	// seat is this player's, or -1.
	you, seat     int
	kept, stopped bool
}

// sortieField takes in the network's news before each tick.
type sortieField struct {
	notedField
	sortie *sortie
}

func showSortie(host *screen.Host, status party.Status) screen.OnlineMatch {
	s := &sortie{host: host, flight: status.Match.Follower.(*coop.Flight), you: status.You, signs: newSigns()}
	s.Stage, s.game, s.state = action.NewStage(host, raidenfield.Keys(), s.ticked), s.flight.Game(), s.flight.State()
	field := newField(host, s.game, s.hear, func() {})
	field.SetSource(func(int) raiden.Input { return raiden.Input{} })
	field.SetStepper(func(...raiden.Input) []raiden.Event { return s.step() })
	s.field = sortieField{newNotedField(field, s.game, s.StatusChanged), s}
	s.takeLineup(status)
	s.signs.show(s.sign())
	s.showField()
	s.SetMoving(true)
	return s
}

func (s *sortie) showField() {
	s.field.FlyApart(s.seat)
	run := action.Run{Field: &s.field, Status: s.readouts, Overlay: container.NewStack(s.field.notices.layer, s.signs.layer)}
	if ui.OnPhone() && s.seat >= 0 {
		s.field.FireByItself()
		addTouchControls(&run, s.host)
	}
	s.Show(run)
}

// Tick implements arena.Field.
func (f *sortieField) Tick() {
	if s := f.sortie; s.flight.Correct() {
		f.Jump(s.game)
	} else {
		f.Correct(s.game)
	}
	f.Field.Tick()
	if f.sortie.state.Stage != coop.Countdown {
		f.follow()
	}
}

// Touch implements arena.Touchable.
func (f *sortieField) Touch(touch arena.Touch) { passTouch(f.Field, f.sortie.host.Settings, touch) }

func (s *sortie) step() []raiden.Event {
	asked := false
	events := s.flight.Step(func() raiden.Input {
		asked = true
		return s.field.PlayerInput(0)
	})
	if !asked && (s.seat < 0 || !s.state.Manned[s.seat] || s.state.Stage != coop.Flying) {
		s.field.PlayerInput(0) // or a bomb from before would fall at the first step
	}
	return events
}

func (s *sortie) hear(event raiden.Event) {
	if s.InFront() {
		s.host.Sound.Raiden(event)
		if event.Player == s.seat {
			feel(s.host, event)
		}
	}
}

func (s *sortie) ticked() {
	before, shown := s.state, s.signs.shown
	s.state = s.flight.State()
	s.signs.show(s.sign())
	if s.state.Manned != before.Manned {
		s.StatusChanged()
	}
	if !s.InFront() {
		return
	}
	switch {
	case s.signs.shown.count > 0 && s.signs.shown.count != shown.count:
		s.host.Sound.Snake(snake.Event{Kind: snake.EventCountdown})
	case before.Stage == coop.Countdown && s.state.Stage == coop.Flying:
		s.host.Sound.Snake(snake.Event{Kind: snake.EventGo})
	}
	// The agreed game has the music, which a rollback would start anew.
	if s.host.Sound.PauseMusic(s.state.Stage != coop.Flying); s.state.Stage == coop.Flying {
		s.host.Sound.SetMusic(sound.RaidenTrack(s.flight.Recorder().Game()))
	}
}

// takeLineup reports whether anything that shows has changed.
func (s *sortie) takeLineup(status party.Status) bool {
	before := s.lineup
	for seat, member := range status.Lineup[:min(len(status.Lineup), len(s.lineup))] {
		s.lineup[seat] = party.Member{ID: member.ID, Number: member.Number, Name: member.Name, Bot: member.Bot}
	}
	s.seat = party.IndexOf(s.lineup[:], s.you)
	return s.lineup != before
}

func (s *sortie) name(seat int, width float32) string {
	if seat == s.seat {
		return text.Get("snake.you")
	}
	return ui.Shorten(screen.MemberName(s.lineup[seat]), theme.TextSize(), width)
}

// readouts are those of two players here, with the players' names.
func (s *sortie) readouts() arena.Status {
	readouts := status(s.game, 0)
	for seat, i := range [...]int{0, len(readouts) - 1} {
		switch name := s.name(seat, statusNameRoom); {
		case seat == s.seat && s.field.captions.out[seat]:
		case !s.state.Manned[seat] && !s.lineup[seat].Bot && s.state.Stage < coop.Over:
			readouts[i].Caption = text.Fill("online.away", text.Values{"Name": name})
		default:
			readouts[i].Caption = name
		}
	}
	return readouts
}

func (s *sortie) Follow(status party.Status) screen.Moment {
	if s.state.Stage >= coop.Over {
		s.keep()
		s.stop()
		return screen.Over
	}
	if seat := s.seat; status.Live && s.takeLineup(status) {
		if s.seat != seat {
			s.showField()
		} else {
			s.StatusChanged()
		}
	}
	return screen.InPlay
}

// stop is called again and again, and must leave alone the music of whatever plays next.
func (s *sortie) stop() {
	if !s.stopped && s.InFront() {
		s.host.Sound.PauseMusic(true)
	}
	s.stopped = true
	s.SetMoving(false)
}

func (s *sortie) Interrupt(cause screen.Cause) {
	if cause == screen.Hidden && s.InFront() {
		s.host.Sound.PauseMusic(true)
	}
	s.Stage.Interrupt(cause)
}

func (s *sortie) SettingsChanged() {
	applyOptions(s.host.Settings, s.field.Field)
	s.Stage.SettingsChanged()
}

func (s *sortie) Close() {
	s.keep()
	s.stop()
	s.Stage.Close()
}

func (s *sortie) Hints() []fyne.CanvasObject {
	return []fyne.CanvasObject{s.host.Keyboard(raidenfield.Keys()).Hints(hints(s.host.Settings, 1)...)}
}
