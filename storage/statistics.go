package storage

import (
	"database/sql"
	"strings"
	"time"

	"recess/storage/internal/datafile"
)

// maxPeriods bounds [Statistics.Progress].
const maxPeriods = 60

// Statistics sum up the history of a board. Resetting its Heroes List does not
// change them.
type Statistics struct {
	Games, Wins int
	// Streak is the number of wins since the last game that was not won.
	Streak, LongestStreak int
	// Scored counts the games that were neither lost nor unranked. The fields
	// below cover only those.
	Scored int
	// Each best is the best of its kind, whichever game it came from.
	BestTime               time.Duration
	BestLevels, BestPoints int64
	// BestSpeed is in 3BV a second, and BestEfficiency in 3BV a click.
	BestSpeed, BestEfficiency float64
	// Progress splits the games, oldest first, into at most 60 even periods.
	Progress []Period
}

// Period is a run of games. Best and Mean are in seconds for a list that ranks
// [ByTime], and otherwise in points.
type Period struct {
	First, Last time.Time
	Games       int
	Best, Mean  float64
	// BestSpeed and MeanSpeed are in 3BV a second, of the games that took any time.
	BestSpeed, MeanSpeed float64
}

// Summary is the statistics of some of a board's games.
type Summary struct {
	Statistics
	// Latest are the last 100 scored games, newest first.
	Latest []Result
}

// Statistics returns the statistics of all the games of a board, unranked ones too.
func (s *Store) Statistics(list List) Statistics { return s.Summarize(list, Filter{}).Statistics }

// Summarize returns the statistics of the games that pass a filter. Imported
// games are scored if the filter asks for them, though they are unranked.
func (s *Store) Summarize(list List, filter Filter) (summary Summary) {
	const latestGames = 100
	const ofBoard = "INDEXED BY results_by_date WHERE game = ? AND board = ?"
	var briefs string
	s.read(func(tx *sql.Tx) error {
		err := tx.QueryRow("SELECT coalesce(group_concat(brief, ''), '') FROM results "+ofBoard+filter.conditions(),
			list.Game, list.Board).Scan(&briefs)
		if err == nil {
			summary.Latest, err = datafile.Collect(tx, scanResult,
				selectResults+ofBoard+filter.scoredConditions()+" ORDER BY played_ns DESC, id DESC LIMIT ?", list.Game, list.Board, latestGames)
		}
		return err
	})
	scored := summary.countGames(briefs, filter)
	periods := min(len(scored), maxPeriods)
	for i := range periods {
		summary.addPeriod(scored[len(scored)*i/periods:len(scored)*(i+1)/periods], list.Order)
	}
	return summary
}

// A brief is what statistics need of a game. The index by date holds it as text, so that SQLite
// hands over a whole history as one string: that is many times quicker than rows, or its own sums.
type brief struct {
	played                       int64
	time                         time.Duration
	bbbv, clicks, points, levels int64
}

// briefReader reads the numbers of briefs, each in lower-case hexadecimal before a space.
type briefReader struct{ rest string }

func (r *briefReader) number() (n int64) {
	i := 0
	for ; i < len(r.rest) && r.rest[i] != ' '; i++ {
		n = n<<4 | int64(r.rest[i]&0xf+r.rest[i]>>6*9)
	}
	r.rest = r.rest[min(i+1, len(r.rest)):]
	return n
}

// countGames returns the scored games.
func (s *Statistics) countGames(briefs string, filter Filter) []brief {
	const numbersInBrief = 9
	scored := make([]brief, 0, strings.Count(briefs, " ")/numbersInBrief)
	for r := (briefReader{briefs}); r.rest != ""; s.Games++ {
		lost, gameOver, unranked := r.number() != 0, r.number() != 0, r.number() != 0
		game := brief{r.number(), time.Duration(r.number()), r.number(), r.number(), r.number(), r.number()}
		if lost || gameOver {
			s.Streak = 0
		} else {
			s.Wins, s.Streak, s.LongestStreak = s.Wins+1, s.Streak+1, max(s.LongestStreak, s.Streak+1)
		}
		if !lost && (!unranked || filter.Imported) {
			scored = append(scored, game)
		}
	}
	s.Scored = len(scored)
	return scored
}

// addPeriod finds the bests on the way.
func (s *Statistics) addPeriod(games []brief, order Order) {
	period := Period{First: time.Unix(0, games[0].played), Last: time.Unix(0, games[len(games)-1].played), Games: len(games)}
	bestTime, bestPoints := games[0].time, games[0].points
	var nanoseconds, points, speeds, timed float64
	for _, game := range games {
		bestTime, bestPoints, s.BestLevels = min(bestTime, game.time), max(bestPoints, game.points), max(s.BestLevels, game.levels)
		nanoseconds, points = nanoseconds+float64(game.time), points+float64(game.points)
		if game.time > 0 {
			speed := float64(game.bbbv) * float64(time.Second) / float64(game.time)
			period.BestSpeed, speeds, timed = max(period.BestSpeed, speed), speeds+speed, timed+1
		}
		if game.clicks > 0 {
			s.BestEfficiency = max(s.BestEfficiency, float64(game.bbbv)/float64(game.clicks))
		}
	}
	period.Best, period.Mean, period.MeanSpeed = float64(bestPoints), points/float64(len(games)), speeds/max(timed, 1)
	if order == ByTime {
		period.Best, period.Mean = bestTime.Seconds(), nanoseconds/float64(len(games))/float64(time.Second)
	}
	if len(s.Progress) == 0 {
		s.BestTime, s.BestPoints = bestTime, bestPoints
	}
	s.BestTime, s.BestPoints, s.BestSpeed = min(s.BestTime, bestTime), max(s.BestPoints, bestPoints), max(s.BestSpeed, period.BestSpeed)
	s.Progress = append(s.Progress, period)
}
