package racing

import (
	"cmp"
	"context"
	"slices"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/mines"
	"recess/games/mines/race"
	"recess/games/replay"
	"recess/internal/must"
	"recess/widgets/arena"
	"recess/widgets/minefield"
)

// sideBySide is a screen.Show of every seat's game.
type sideBySide struct {
	*match
	reel    *reel
	boards  []*watched
	content *fyne.Container
}

// watched is one seat's part.
type watched struct {
	field *minefield.Field
	lane  *lane
	moves []race.Move
	// standings has the start's, and then that after each move.
	standings []race.Standing
	// drawn is how many moves the field shows, and whether the last is pointed out.
	drawn   int
	stunned bool
}

// watch opens the viewer. The replay that can be saved from there is the player's own, or else the winner's.
func (m *match) watch() {
	show, saved := &sideBySide{match: m, reel: &reel{}}, m.state.Seat
	if !m.seated() {
		saved = append(race.Winners(m.state.Standings), 0)[0]
	}
	event := screen.WatchShow{Game: m.ID, Show: show}
	show.content = container.New(ui.Arrange(show.arrange))
	for seat := range m.members {
		recording, player, w := m.replayOf(seat)
		if seat == saved {
			event.Replay = recording
		}
		show.reel.add(player, w.moves)
		show.boards = append(show.boards, w)
		show.content.Objects = append(show.content.Objects, w.field, w.lane.Container)
	}
	show.SettingsChanged()
	m.host.Tell(event)
}

func (m *match) replayOf(seat int) (*replay.Replay, *replay.MinesPlayer, *watched) {
	w, lane := &watched{drawn: -1}, must.Get(race.NewLane(m.state.Layout))
	w.standings = []race.Standing{lane.Standing()}
	for _, move := range m.view.Moves(seat) {
		if _, err := lane.Play(move); err == nil {
			w.standings = append(w.standings, lane.Standing())
		}
	}
	w.moves = lane.Moves()
	recording := must.Get(race.Record(m.state.Layout, w.moves)).Replay(screen.MemberName(m.members[seat]), m.ended)
	player := must.Get(replay.PlayMines(context.Background(), recording))
	w.field = minefield.NewForReplay(player, m.host.Clock)
	w.lane = newLane(m.nameOf(seat), seat == m.state.Seat, w.field.Swatch(mines.HitMine))
	return recording, player, w
}

// arrange takes as many columns as give the largest cells.
func (s *sideBySide) arrange(_ []fyne.CanvasObject, size fyne.Size) {
	const rim = 8 // a bare field's own margins
	seats, across, cell := len(s.boards), 1, float32(0)
	var room fyne.Size
	for columns := 1; columns <= seats; columns++ {
		each := fyne.NewSize((size.Width-gap)/float32(columns)-gap, (size.Height-gap)/float32((seats+columns-1)/columns))
		if fits := min((each.Width-rim)/s.columns, (each.Height-laneHeight-rim)/s.rows); columns == 1 || fits > cell {
			across, cell, room = columns, fits, each
		}
	}
	board := fyne.NewSize(cell*s.columns+rim, cell*s.rows+rim)
	step := fyne.NewSize(max(board.Width, min(narrowestLane, room.Width))+gap, board.Height+laneHeight)
	left, top := (size.Width-float32(across)*step.Width+gap)/2, (size.Height-float32((seats+across-1)/across)*step.Height+gap)/2
	for i, w := range s.boards {
		x, y := left+float32(i%across)*step.Width, top+float32(i/across)*step.Height
		ui.Place(w.lane.Container, x+rim/2, y, step.Width-gap-rim, laneHeight)
		ui.Place(w.field, x, y+laneHeight-rim/4, step.Width-gap, board.Height)
	}
}

// SettingsChanged implements screen.Adjustable.
func (s *sideBySide) SettingsChanged() {
	preferences := s.Preferences(s.host)
	preferences.Bare, preferences.Touch = true, false
	for _, w := range s.boards {
		w.field.SetPreferences(preferences)
	}
	s.Jumped()
	s.Draw()
}

// Draw implements screen.Show. It paints only the boards that have changed, or whose trail still fades.
func (s *sideBySide) Draw() {
	const fading = 2100 * time.Millisecond
	now, standings := s.reel.Position(), make([]race.Standing, len(s.boards))
	for seat, w := range s.boards {
		made, _ := slices.BinarySearchFunc(w.moves, now+1, func(m race.Move, at time.Duration) int { return cmp.Compare(m.At, at) })
		standings[seat] = w.standings[made]
		if last := s.state.Standings[seat]; made == len(w.moves) && (last.State != race.Out || now >= min(s.retired[seat], s.reel.Duration())) {
			standings[seat] = last
		}
		stunned := made > 0 && now < standings[seat].StoppedUntil
		if made != w.drawn || stunned != w.stunned {
			w.field.SetAdvice(s.adviceOf(w, made, stunned))
		}
		if made != w.drawn || made > 0 && now-w.moves[made-1].At < fading {
			w.field.Follow()
		}
		w.drawn, w.stunned = made, stunned
	}
	for seat, w := range s.boards {
		w.lane.set(standings, seat, now)
	}
}

// adviceOf points out the mine that was clicked, or the number whose chord hit one.
func (s *sideBySide) adviceOf(w *watched, made int, stunned bool) minefield.Advice {
	if !stunned {
		return minefield.Advice{}
	}
	clicked := []mines.Cell{w.moves[made-1].Cell}
	if s.state.Layout.Mine(clicked[0]) {
		return minefield.Advice{Sign: minefield.MineSign, Cells: clicked}
	}
	return minefield.Advice{Numbers: clicked}
}

// Tick implements screen.Show. Of all the moves, only mines and finishes sound.
func (s *sideBySide) Tick() {
	if !s.reel.Advance(time.Second/arena.TicksPerSecond) || !s.Sounds.Get(s.host.Settings) {
		return
	}
	for _, player := range s.reel.players {
		for _, event := range player.Events() {
			if event == mines.Exploded || event == mines.Cleared {
				s.host.Sound.Mines(event)
			}
		}
	}
}

// Jumped implements screen.Show.
func (s *sideBySide) Jumped() {
	for _, w := range s.boards {
		w.drawn = -1
	}
}

// Times implements screen.Timed.
func (s *sideBySide) Times() (played, whole time.Duration) {
	return s.reel.Position(), s.reel.Duration()
}

func (s *sideBySide) Content() fyne.CanvasObject { return s.content }
func (*sideBySide) Size() fyne.Size              { return fyne.NewSize(1000, 600) }
func (s *sideBySide) Player() replay.Player      { return s.reel }
func (*sideBySide) Commands() []screen.Command   { return nil }
func (*sideBySide) Close()                       {}
