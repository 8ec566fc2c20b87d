package daily_test

import (
	"testing"
	"time"

	"recess/games/daily"
	"recess/games/mines"
	"recess/games/mines/race"
	"recess/games/raiden"
	pilot "recess/games/raiden/bot"
	"recess/games/snake"
	snakebot "recess/games/snake/bot"
	"recess/internal/must"
	"recess/internal/testkit"
)

// try is how one bot's game went.
type try struct {
	cleared bool
	time    time.Duration
}

// sweep is cleared only if the board needs no guess.
func sweep(t *testing.T, m daily.Mines, strength race.Strength) try {
	t.Helper()
	layout := must.Get(m.Board())
	if !needsNoGuess(layout) {
		return try{}
	}
	moves := must.Get(race.Plan(layout, strength, m.Seed))
	return try{must.Get(race.Record(layout, moves)).Game().Status() == mines.Won, moves[len(moves)-1].At}
}

func steer(s daily.Snake, seed uint64) try {
	const longest = 10 * time.Minute
	game, bot := must.Get(snake.New(s.Config)), snakebot.New(0, snakebot.Hard, seed)
	for !game.Finished() && !s.Cleared(game) && game.Played() < longest {
		for _, turn := range bot.Turns(game) {
			game.Steer(turn)
		}
		game.Step()
	}
	return try{s.Cleared(game), game.Played()}
}

func fly(config raiden.Config, style pilot.Style) try {
	const longest = 10 * 60 * raiden.StepsPerSecond
	game, bot := raiden.New(config), pilot.Pilot{Style: style, Seed: config.Seed}
	for s := game.Status(); !s.Over && s.Steps < longest; s = game.Status() {
		game.Step(bot.Input(game))
	}
	s := game.Status()
	return try{s.Over && !s.Lost, time.Duration(s.Steps) * time.Second / raiden.StepsPerSecond}
}

type tally struct {
	days, cleared int
	time          time.Duration
}

func (t *tally) add(played try) {
	if t.days++; played.cleared {
		t.cleared, t.time = t.cleared+1, t.time+played.time
	}
}

func (t tally) mean() time.Duration {
	return (t.time / time.Duration(max(t.cleared, 1))).Round(time.Second)
}

// Run with -v for the figures of docs/reference/daily.md.
func TestBotsFinishEveryDayOfTheNextTwoYears(t *testing.T) {
	first, days := testkit.Rounds(goldenMonday, daily.DateOf(time.Now())), testkit.Rounds[daily.Date](2, 2*366)
	var week [7]struct{ mines, snake, raiden tally }
	for date := first; date < first+days; date++ {
		day, weekday := daily.Of(date), &week[date.OfWeek()]
		swept, steered, flown := sweep(t, day.Mines, race.Easy), steer(day.Snake, 0), fly(day.Raiden, pilot.AllRounder)
		if !swept.cleared || !steered.cleared || !flown.cleared {
			t.Errorf("%v: Minesweeper %v, Snake %v, Raiden %v, in %+v", date, swept.cleared, steered.cleared, flown.cleared, day)
		}
		weekday.mines.add(swept)
		weekday.snake.add(steered)
		weekday.raiden.add(flown)
	}
	for i, w := range week {
		t.Logf("%v: %v, %v and %v", time.Weekday((i+1)%7), w.mines.mean(), w.snake.mean(), w.raiden.mean())
	}
}

func TestRaidenGrowsHarderThroughTheWeek(t *testing.T) {
	testkit.OnlyWhenProving(t, "it flies 210 missions")
	var week [7]tally
	for date := goldenMonday; date < goldenMonday+30*7; date++ {
		week[date.OfWeek()].add(fly(daily.Of(date).Raiden, pilot.Person))
	}
	for i, w := range week {
		t.Logf("%v: the bot with a person's limits clears %d of %d", time.Weekday((i+1)%7), w.cleared, w.days)
	}
	if early, middle, late := week[0].cleared+week[1].cleared, week[3].cleared+week[4].cleared, week[5].cleared+week[6].cleared; early <= middle || middle <= late {
		t.Errorf("it clears %d at the start of the week, %d in the middle and %d at the weekend", early, middle, late)
	}
}
