package daily

import (
	"fmt"
	"time"
)

// Date is a day of the calendar, in no time zone: the days since 1 January 1970. The next is one more.
type Date int32

const secondsADay = 24 * 60 * 60

// DateOf returns the day that a time has in its own zone.
func DateOf(t time.Time) Date {
	year, month, day := t.Date()
	return Date(time.Date(year, month, day, 0, 0, 0, 0, time.UTC).Unix() / secondsADay)
}

// ParseDate reads what String writes.
func ParseDate(written string) (Date, error) {
	t, err := time.Parse(time.DateOnly, written)
	if err != nil {
		return 0, fmt.Errorf("daily: a date is a day of the calendar, written YYYY-MM-DD, not %.40q", written)
	}
	return DateOf(t), nil
}

// Time returns the date's midnight in UTC, for its year, month and weekday.
func (d Date) Time() time.Time { return time.Unix(int64(d)*secondsADay, 0).UTC() }

// String writes the date as YYYY-MM-DD.
func (d Date) String() string { return d.Time().Format(time.DateOnly) }

// OfWeek counts the days since Monday.
func (d Date) OfWeek() int { return (int(d.Time().Weekday()) + 6) % 7 }
