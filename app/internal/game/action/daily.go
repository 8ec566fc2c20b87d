package action

import (
	"fyne.io/fyne/v2"

	"recess/app/internal/kit/diary"
	"recess/app/internal/kit/text"
	"recess/app/internal/kit/ui"
	"recess/app/internal/screen"
	"recess/games/daily"
	"recess/storage"
)

// Challenger is the Director of a game that has a Daily.
type Challenger interface {
	// Challenge returns a day's game: a new one, or else the one that was saved. It is cleared unless its Result is a GameOver.
	Challenge(day daily.Day, saved []byte) (Run, error)
}

var dailyList = List{Key: screen.DailyList, Name: "daily.title", Unlisted: true}

// challenge shows a day's game, paused, so that no first try begins before the player is ready.
func (s *actionScreen) challenge(request screen.Request) {
	director, ok := s.director.(Challenger)
	date, isDaily := request.Slot.Day()
	if !ok || !isDaily {
		return
	}
	game := s.games[request.Slot]
	begin := func(_, saved []byte) error {
		run, err := director.Challenge(daily.Of(date), saved)
		if err == nil {
			game = s.newGame(forTheDay(run), request)
			game.phase, game.counts = paused, s.Host.Diary().Counts(date, string(s.kind.Game.ID))
		}
		return err
	}
	if (game == nil || !game.underWay()) && !s.slot(request.Slot).Resume(begin) {
		if err := begin(nil, nil); err != nil {
			panic(err) // every day's game is one that the rules take
		}
	}
	if s.activity == Activity(game) {
		return
	}
	if before, local := s.activity.(*localGame); local {
		_, alsoDaily := before.day()
		before.spared = !alsoDaily
	}
	s.showGame(game, paused)
}

// forTheDay gives a run the daily history, and takes away its ways to play on.
func forTheDay(run Run) Run {
	own := run.Outcome
	run.List, run.Unranked, run.Note = dailyList.Key, true, []byte{}
	run.Outcome = func() (Outcome, bool) {
		outcome, over := own()
		outcome.Sequel, outcome.Onward, outcome.Debrief = Sequel{}, nil, nil
		return outcome, over
	}
	return run
}

// SetDailyAside implements screen.Challenger.
func (s *actionScreen) SetDailyAside() {
	game, local := s.activity.(*localGame)
	if !local {
		return
	}
	if _, isDaily := game.day(); isDaily {
		s.showWaitingOrStart()
	}
}

func (g *localGame) day() (daily.Date, bool) { return g.slot.Name.Day() }

// noteTry enters a daily game in the diary: as begun, or with a result as ended.
func (g *localGame) noteTry(result *storage.Result) {
	switch date, isDaily := g.day(); {
	case !isDaily:
	case result == nil:
		g.Host.Diary().Begin(date, string(g.slot.Game))
	default:
		try := diary.Try{Cleared: result.Won(), Millis: result.Time.Milliseconds(), Points: result.Points}
		g.Host.Diary().End(date, string(g.slot.Game), try, g.Host.Clock.Now().Unix())
	}
}

// tryAgain is New in a daily game.
func (g *localGame) tryAgain() {
	again := func() {
		g.giveUp()
		g.Host.Tell(g.request)
	}
	if g.counts && g.worthKeeping() {
		g.Host.AskToGiveUpTry(again)
	} else {
		again()
	}
}

func (g *localGame) dailyOption(date daily.Date) ui.Option {
	return ui.Option{Label: text.Get("daily.item"), Run: func() { g.Host.Tell(screen.ShowDaily{Date: date}) }}
}

// dailyPause makes a pause panel say what the day's game is. Before its first step it is that game's start screen.
func (g *localGame) dailyPause(panel ui.Panel, date daily.Date) ui.Panel {
	panel.Subtitle = screen.TryLine(date, g.counts)
	panel.Above = []fyne.CanvasObject{ui.Fitted(g.kind.Game.Daily.Describe(daily.Of(date)), ui.Style{Size: 14, Bold: true, Align: fyne.TextAlignCenter})}
	resume := panel.Options[0]
	if g.result().Time == 0 {
		panel.Title, resume.Label = text.Get(g.kind.Game.Name), text.Get("shared.play")
		panel.Options = []ui.Option{resume, g.dailyOption(date)}
	} else {
		panel.Options = []ui.Option{resume, {Label: text.Get("shared.restart"), Run: g.New}, g.dailyOption(date)}
	}
	return panel
}

// dailyResult leads from a result on to the day's other games.
func (g *localGame) dailyResult(panel ui.Panel, date daily.Date) ui.Panel {
	panel.Subtitle = screen.TryLine(date, g.counts)
	panel.Options[0].Label = text.Get("shared.practise")
	panel.Options = append([]ui.Option{g.dailyOption(date)}, panel.Options...)
	return panel
}
