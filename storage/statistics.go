package storage

import (
	"database/sql"
	"math"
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
	s.read(func(tx *sql.Tx) (err error) {
		summary = Summary{}
		if err := summary.countGames(tx, list, filter); err != nil || summary.Scored == 0 {
			return err
		}
		if err := summary.followProgress(tx, list, filter); err != nil {
			return err
		}
		summary.Latest, err = datafile.Collect(tx, scanResult, selectResults+"INDEXED BY results_by_date WHERE game = ? AND board = ?"+
			filter.scoredConditions()+" ORDER BY played_ns DESC, id DESC LIMIT ?", list.Game, list.Board, min(summary.Scored, latestGames))
		return err
	})
	return summary
}

// countGames has SQLite spell out the games, a digit each: that is many times
// quicker than fetching a row for each.
func (s *Statistics) countGames(tx *sql.Tx, list List, filter Filter) error {
	var outcomes string
	err := tx.QueryRow(`SELECT coalesce(group_concat(iif(lost OR game_over, '0', '1'), ''), ''),
			count(*) FILTER (WHERE true`+filter.scoredConditions()+`)
		FROM results INDEXED BY results_by_date WHERE game = ? AND board = ?`+filter.conditions(),
		list.Game, list.Board).Scan(&outcomes, &s.Scored)
	s.Games = len(outcomes)
	for streak := range strings.SplitSeq(outcomes, "0") {
		s.Streak = len(streak)
		s.Wins += s.Streak
		s.LongestStreak = max(s.LongestStreak, s.Streak)
	}
	return err
}

// followProgress walks the scored games a period at a time, and finds the bests on the way.
func (s *Statistics) followProgress(tx *sql.Tx, list List, filter Filter) error {
	// This selects the first ?5 scored games after the one played at ?3 with the ID ?4.
	scoredAfter := `FROM results INDEXED BY results_by_date WHERE game = ?1 AND board = ?2 AND (played_ns, id) > (?3, ?4)` +
		filter.scoredConditions() + ` ORDER BY played_ns, id LIMIT ?5`
	periods := min(s.Scored, maxPeriods)
	last, lastID := int64(math.MinInt64), ResultID(0)
	for i := range periods {
		games := s.Scored*(i+1)/periods - s.Scored*i/periods
		var (
			first                           int64
			best                            Statistics
			meanTime, meanPoints, meanSpeed float64
		)
		args := []any{list.Game, list.Board, last, lastID, games}
		err := tx.QueryRow(`SELECT min(played_ns), min(time_ns), avg(time_ns), max(points), avg(points), max(levels),
				coalesce(max(speed), 0), coalesce(avg(speed), 0), coalesce(max(bbbv * 1.0 / clicks), 0)
			FROM (SELECT played_ns, time_ns, points, levels, bbbv, clicks, bbbv * 1e9 / time_ns AS speed `+scoredAfter+`)`, args...).Scan(
			&first, &best.BestTime, &meanTime, &best.BestPoints, &meanPoints, &best.BestLevels,
			&best.BestSpeed, &meanSpeed, &best.BestEfficiency)
		if err == nil {
			err = tx.QueryRow(`SELECT played_ns, id `+scoredAfter+` OFFSET ?5 - 1`, args...).Scan(&last, &lastID)
		}
		if err != nil {
			return err
		}
		period := Period{time.Unix(0, first), time.Unix(0, last), games, float64(best.BestPoints), meanPoints, best.BestSpeed, meanSpeed}
		if list.Order == ByTime {
			period.Best, period.Mean = best.BestTime.Seconds(), meanTime/float64(time.Second)
		}
		s.add(period, best)
	}
	return nil
}

func (s *Statistics) add(period Period, best Statistics) {
	if len(s.Progress) == 0 || best.BestTime < s.BestTime {
		s.BestTime = best.BestTime
	}
	if len(s.Progress) == 0 || best.BestPoints > s.BestPoints {
		s.BestPoints = best.BestPoints
	}
	s.BestLevels = max(s.BestLevels, best.BestLevels)
	s.BestSpeed = max(s.BestSpeed, best.BestSpeed)
	s.BestEfficiency = max(s.BestEfficiency, best.BestEfficiency)
	s.Progress = append(s.Progress, period)
}
