package main

import (
	"encoding/json"
	"strings"
	"testing"
	"time"

	"recess/games/daily"
	"recess/games/mines/formats"
)

func runDaily(t *testing.T, args ...string) (stdout, stderr string, status int) {
	t.Helper()
	var out, failure strings.Builder
	status = run(t.Context(), append([]string{"daily"}, args...), strings.NewReader(""), &out, &failure)
	return out.String(), failure.String(), status
}

func TestDailyDefinesEachGameOfADate(t *testing.T) {
	out, _, _ := runDaily(t, "--date", "2027-01-04", "--json")
	var report dayReport
	if err := json.Unmarshal([]byte(out), &report); err != nil {
		t.Fatal(err)
	}
	date, _ := daily.ParseDate(report.Date)
	day := daily.Of(date)
	want, _ := day.Mines.Board()
	if board, err := formats.ParseCode(report.Mines.Board); err != nil || board != want {
		t.Errorf("the board %q is not the day's: %v", report.Mines.Board, err)
	}
	if report.Date != "2027-01-04" || report.Snake.Seed != day.Snake.Config.Seed || report.Raiden.Mission != day.Raiden.Practice.Mission || report.Raiden.Rules != 2 {
		t.Errorf("got %s", out)
	}
}

func TestDailyIsTodaysWithoutADate(t *testing.T) {
	before := time.Now().Format(time.DateOnly)
	out, _, _ := runDaily(t)
	if !strings.Contains(out, before) && !strings.Contains(out, time.Now().Format(time.DateOnly)) || strings.Count(out, "\n") != 4 {
		t.Errorf("got %q", out)
	}
}

func TestDailyRefusesWhatIsNoDate(t *testing.T) {
	for _, written := range []string{"", "2027-02-30", "tomorrow"} {
		if out, failure, status := runDaily(t, "--date", written); status == 0 || out != "" || !strings.Contains(failure, "YYYY-MM-DD") {
			t.Errorf("%q gave %d, %q and %q", written, status, out, failure)
		}
	}
}
