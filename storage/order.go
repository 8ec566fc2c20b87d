package storage

// Order says which of two results is the better. In a tie the earlier one is.
type Order uint8

const (
	// ByTime ranks by least time.
	ByTime Order = iota
	// ByLevels ranks by most levels, then most points, then least time.
	ByLevels
	// ByPoints ranks by most points, then least time.
	ByPoints
)

// bestFirst is the order as the terms of an ORDER BY. Each has an index.
func (o Order) bestFirst() string {
	const byTime = "time_ns, played_ns, id"
	switch o {
	case ByLevels:
		return "levels DESC, points DESC, " + byTime
	case ByPoints:
		return "points DESC, " + byTime
	default:
		return byTime
	}
}

// isAhead is an SQL condition: that the row "other" comes before the row
// "this". Where more is better, the two swap sides.
func (o Order) isAhead() string {
	left, right := "other.time_ns, other.played_ns, other.id", "this.time_ns, this.played_ns, this.id"
	switch o {
	case ByLevels:
		left, right = "this.levels, this.points, "+left, "other.levels, other.points, "+right
	case ByPoints:
		left, right = "this.points, "+left, "other.points, "+right
	}
	return "(" + left + ") < (" + right + ")"
}
