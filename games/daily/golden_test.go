package daily_test

import (
	"fmt"
	"hash/crc32"
	"os"
	"strings"
	"testing"

	"recess/games/daily"
	"recess/games/mines/formats"
	"recess/games/raiden"
	"recess/games/snake"
	"recess/internal/must"
	"recess/internal/testkit"
)

// defined spells out a day field by field, so that a new field of a Config changes nothing.
func defined(day daily.Day) string {
	m, s, r := day.Mines, day.Snake.Config, day.Raiden
	return fmt.Sprintln(day.Date, "mines", m.Rules, m.Seed, m.Grade, must.Get(formats.Code(must.Get(m.Board())))) +
		fmt.Sprintln(day.Date, "snake", s.Rules, s.Seed, s.Mode, s.Speed, s.Pack, s.Level, s.Endless, s.Walls, day.Snake.Length, steered(s)) +
		fmt.Sprintln(day.Date, "raiden", r.Rules, r.Seed, r.Difficulty, r.Practice.Mission, r.Crafts[0], flown(r))
}

// steered and flown play by a script, and not by a bot, which may learn to play otherwise.
func steered(config snake.Config) string {
	game := must.Get(snake.New(config))
	for step := 0; step < 300 && !game.Finished(); step++ {
		game.Steer(snake.Turn{Direction: [...]snake.Direction{snake.North, snake.East}[step/5%2]})
		game.Step()
	}
	return fmt.Sprintf("%x", game.Checksum())
}

func flown(config raiden.Config) string {
	game := raiden.New(config)
	for step := range 15 * raiden.StepsPerSecond {
		game.Step(raiden.Input{Move: raiden.Point{X: int32(step/40%3-1) * 2 * raiden.Pixel}, Buttons: raiden.Fire})
	}
	return fmt.Sprintf("%x", game.Checksum())
}

// The golden week and the sums never change: players have played these days.
func TestGoldenDays(t *testing.T) {
	var got strings.Builder
	for date := goldenMonday; date < goldenMonday+7; date++ {
		got.WriteString(defined(daily.Of(date)))
	}
	if want := string(must.Get(os.ReadFile("testdata/week.txt"))); got.String() != want {
		t.Errorf("the week is now:\n%s", &got)
	}
}

func TestGoldenYears(t *testing.T) {
	sum := crc32.NewIEEE()
	every, want := testkit.Rounds[daily.Date](29, 1), testkit.Rounds[uint32](0xa2739b07, 0x66fc51fb)
	for date := must.Get(daily.ParseDate("2026-01-01")); date.Time().Year() < 2030; date += every {
		fmt.Fprint(sum, defined(daily.Of(date)))
	}
	if sum.Sum32() != want {
		t.Errorf("the days of 2026 to 2029 now sum to %#x", sum.Sum32())
	}
}

func TestGoldenDaysOnOtherProcessors(t *testing.T) {
	testkit.OnOtherProcessors(t, "TestGoldenDays", "TestGoldenYears")
}
