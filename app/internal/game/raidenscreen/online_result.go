package raidenscreen

import (
	"cmp"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"
	"fyne.io/fyne/v2/theme"

	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/online/coop"
	"recess/games/raiden"
	"recess/widgets/picture"
)

// keptSteps is the shortest flight that goes into the history though it was not played to its end.
const keptSteps = 20 * raiden.StepsPerSecond

// keep puts the agreed game into the history, once, if this player had a seat in it.
func (s *sortie) keep() {
	if worthIt := s.state.Stage == coop.Over || s.state.Agreed >= keptSteps; !s.kept && s.seat >= 0 && worthIt {
		s.kept = true
		recorder := s.flight.Recorder()
		kind().Keep(s.host, listOf(configOf(s.game)), resultOf(recorder.Game()), recorder)
	}
}

func (s *sortie) Panel() ui.Panel {
	status := s.game.Status()
	panel := ui.Panel{Title: text.Get(endTitle(status)), Above: []fyne.CanvasObject{s.scores()}}
	explain := func(title, says text.ID) {
		panel.Title, panel.Above = text.Get(title), []fyne.CanvasObject{ui.Unpadded(ui.NewProse(text.Get(says), fyne.TextAlignCenter, theme.SizeNameText))}
	}
	switch {
	case s.state.Stage == coop.Diverged:
		explain("raiden.online.diverged", "raiden.online.diverged-says")
	case s.state.Stage == coop.Abandoned:
		explain("raiden.online.abandoned", "raiden.online.abandoned-says")
	case status.Phase == raiden.Ending:
		panel.Title = text.Get("raiden.course-cleared")
	case status.Course != raiden.ScoreAttack:
		panel.Subtitle = text.Fill("raiden.online.reached", text.Values{
			"Mission": text.Number(status.Mission), "Name": text.Get(missionNames[(status.Mission-1)%raiden.Missions]),
		})
	}
	if s.state.Agreed > 0 {
		panel.Options = []ui.Option{{Label: text.Get("replay.watch"), Run: s.watch}}
	}
	return panel
}

func (s *sortie) scores() fyne.CanvasObject {
	table := ui.Table{Columns: 3, ColumnGap: 10, RowGap: 2}.Of()
	addRow := func(mark fyne.CanvasObject, name string, points int64, bold bool) {
		table.Objects = append(table.Objects, mark,
			ui.NewText(name, ui.Style{Bold: bold}), ui.NewText(text.Number(points), ui.Style{Bold: bold, Align: fyne.TextAlignTrailing}))
	}
	for seat := range s.lineup {
		fighter := s.game.Fighter(seat)
		addRow(picture.New(fyne.NewSquareSize(28), seatPicture(fighter.Craft, seat)), s.name(seat, sentenceNameRoom), fighter.Score, false)
	}
	addRow(ui.Strut(24), text.Get("raiden.online.together"), s.game.Status().Score, true)
	return container.NewCenter(table)
}

func (s *sortie) watch() {
	recorded := s.host.Heroes.Replay(s.flight.Recorder(), s.host.Clock.Now())
	if s.seat >= 0 {
		recorded.Player = cmp.Or(s.lineup[s.seat].Name, recorded.Player)
	}
	s.host.Tell(screen.Watch{Replay: recorded})
}
