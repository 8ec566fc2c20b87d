// Package figures shows the figures of the Minesweeper rankings beside a board, and the pace against a best game.
package figures

import (
	"strconv"

	"recess/app/internal/kit/text"
)

// figure is one line of the panel.
type figure struct {
	// key names the figure in the settings.
	key        string
	name, says text.ID
	value      func(Moment) string
	// telling is true of a figure that tells of cells still covered.
	telling bool
}

const (
	undefined = "–"
	withheld  = "?"
)

var all = []figure{
	{"time", "figure.time", "figure.time-says", func(m Moment) string { return text.BareSeconds(m.Time) }, false},
	{"estimate", "figure.estimate", "figure.estimate-says", estimate, true},
	{"3bv", "figure.bbbv", "figure.bbbv-says", bbbv, false},
	{"speed", "figure.speed", "figure.speed-says", decimal(Moment.Speed, 3), false},
	{"clicks", "figure.clicks", "figure.clicks-says", func(m Moment) string { return strconv.Itoa(m.Clicks.Total()) }, false},
	{"left", "figure.left", "figure.left-says", func(m Moment) string { return strconv.Itoa(m.Clicks.Left) }, false},
	{"right", "figure.right", "figure.right-says", func(m Moment) string { return strconv.Itoa(m.Clicks.Right) }, false},
	{"chords", "figure.chords", "figure.chords-says", func(m Moment) string { return strconv.Itoa(m.Clicks.Double) }, false},
	{"ioe", "figure.ioe", "figure.ioe-says", decimal(Moment.Efficiency, 3), false},
	{"correctness", "figure.correctness", "figure.correctness-says", decimal(Moment.Correctness, 3), false},
	{"throughput", "figure.throughput", "figure.throughput-says", decimal(Moment.Throughput, 3), false},
	{"zini", "figure.zini", "figure.zini-says", ofBoard(func(m Moment) int { return m.ZiNi }), true},
	{"rqp", "figure.rqp", "figure.rqp-says", decimal(Moment.RQP, 2), false},
	{"stnb", "figure.stnb", "figure.stnb-says", decimal(Moment.STNB, 1), true},
	{"openings", "figure.openings", "figure.openings-says", ofBoard(func(m Moment) int { return m.Openings }), true},
	{"islands", "figure.islands", "figure.islands-says", ofBoard(func(m Moment) int { return m.Islands }), true},
	{"path", "figure.path", "figure.path-says", func(m Moment) string { return strconv.FormatFloat(m.Path, 'f', 1, 64) }, false},
}

func (f figure) at(m Moment) string {
	if f.telling && m.Secret {
		return withheld
	}
	return f.value(m)
}

// explanation says what the figure is, and why it may be withheld.
func (f figure) explanation() string {
	if f.telling {
		return text.Fill("figure.waits", text.Values{"Says": text.Get(f.says)})
	}
	return text.Get(f.says)
}

func estimate(m Moment) string {
	if total, defined := m.EstimatedTime(); defined && m.Time > 0 {
		return text.BareSeconds(total)
	}
	return undefined
}

func bbbv(m Moment) string {
	switch {
	case m.Secret:
		return strconv.Itoa(m.SolvedBBBV) + "/" + withheld
	case m.BBBV == 0:
		return undefined
	default:
		return strconv.Itoa(m.SolvedBBBV) + "/" + strconv.Itoa(m.BBBV)
	}
}

func decimal(of func(Moment) (float64, bool), places int) func(Moment) string {
	return func(m Moment) string {
		if value, defined := of(m); defined {
			return strconv.FormatFloat(value, 'f', places, 64)
		}
		return undefined
	}
}

func ofBoard(count func(Moment) int) func(Moment) string {
	return func(m Moment) string {
		if m.BBBV == 0 {
			return undefined
		}
		return strconv.Itoa(count(m))
	}
}
